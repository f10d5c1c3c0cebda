// The state of a resident block, and the rules of its collectives.
#pragma once

#include "device.hpp"
#include "fiber.hpp"
#include "grid.hpp"
#include "poison.hpp"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace hip_emulator
{

// Where a lane has stopped: at a collective, or with none at the kernel's end.
struct stop
{
    std::optional<collective> kind;
    call_site site{nullptr, 0};

    bool operator==(const stop& other) const
    {
        return kind == other.kind && site.line == other.site.line;
    }
    std::string describe() const;
};

struct lane_state
{
    fiber* suspended = nullptr; // A lane owns a fiber only from its first collective on.
    stop at;
    int source_lane = 0;
    std::uint64_t operand = 0;
    std::uint64_t result = 0;
};

// The words that a wave has polled since it last rested.
class poll_list
{
public:
    void clear();
    void add(const void* address, std::size_t bytes, std::uint64_t seen);
    bool worth_polling_again() const;

    // A hash of the addresses and values, whatever the order of the lanes.
    std::uint64_t signature() const { return signature_; }

private:
    struct poll
    {
        const void* address;
        std::size_t bytes;
        std::uint64_t seen;
    };
    static constexpr std::size_t capacity = 256;

    std::array<poll, capacity> polls_{};
    std::size_t size_ = 0; // Above the capacity once a poll was dropped.
    std::uint64_t signature_ = 0;
};

enum class wave_status
{
    ready,
    paused,
    at_barrier,
    finished
};

struct block_state;

struct wave_state
{
    block_state* block = nullptr;
    unsigned first_thread = 0;
    unsigned size = 0; // Less than the wave size in the last wave of an odd-sized block.
    wave_status status = wave_status::ready;
    std::array<lane_state, max_wave_size> lanes;
    poll_list polls;

    // With every lane stopped: how they disagree, if they do.
    std::optional<std::string> mismatch() const;

    // With every lane at the same collective: gives each its result.
    void exchange(int wave_size);

    std::string describe(unsigned lane) const;
};

struct block_state
{
    struct shared_variable
    {
        const void* key;
        owned_memory memory;
    };

    std::uint64_t number = 0;
    dim3 index;
    std::vector<wave_state> waves;
    std::size_t active_waves = 0; // Neither at the barrier nor finished.
    std::vector<shared_variable> shared;
    std::size_t shared_bytes = 0;

    void start(const kernel& launched, std::uint64_t block_number);

    // With no wave active: how they disagree, if they do.
    std::optional<std::string> mismatch() const;

    void* shared_memory(const void* key, std::size_t bytes);
};

} // namespace hip_emulator
