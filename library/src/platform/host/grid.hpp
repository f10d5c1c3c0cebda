#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <hip/hip_runtime.h>
#include <mutex>
#include <optional>
#include <string>

namespace hip_emulator
{

// SplitMix64: a step costs less than a lane's switch, and seeding costs nothing.
class random_bits
{
public:
    using result_type = std::uint64_t;

    explicit random_bits(std::uint64_t seed = 0) : state_(seed) {}

    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return UINT64_MAX; }

    result_type operator()()
    {
        result_type bits = state_ += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

private:
    std::uint64_t state_;
};

inline std::uint64_t volume(dim3 extent)
{
    return std::uint64_t{extent.x} * extent.y * extent.z;
}

// The coordinates of an extent's n-th point, with x running fastest.
inline dim3 coordinates(std::uint64_t n, dim3 extent)
{
    if(n < extent.x)
        return {static_cast<unsigned>(n), 0, 0};
    return {static_cast<unsigned>(n % extent.x), static_cast<unsigned>(n / extent.x % extent.y),
            static_cast<unsigned>(n / extent.x / extent.y)};
}

// A kernel as it was launched.
struct kernel
{
    std::string name;
    dim3 grid;
    dim3 block;
    std::size_t dynamic_shared_bytes;
    bool interleave_blocks;
    int wave_size;
    std::uint64_t seed;
    std::function<void()> body;
};

// One run of a kernel: what the OS threads that work on it share.
class grid
{
public:
    explicit grid(const kernel& launched);

    const kernel& launched() const { return kernel_; }

    // The next block, in an order that the seed shuffles.
    std::optional<std::uint64_t> take_block();

    void join();
    void leave();

    // An epoch ends whenever anything happens that might end a wait.
    std::uint64_t epoch() const { return epoch_; }
    void end_epoch() { ++epoch_; }

    // A worker says, once per epoch, that it has long been polling in vain. True if all have.
    bool all_stuck(std::uint64_t epoch);

    // Stops the run. Only the first fault is reported.
    void fail(hipError_t error, const std::string& fault);
    hipError_t error() const { return error_; }

private:
    const kernel& kernel_;
    std::uint64_t blocks_;
    std::uint64_t stride_;
    std::atomic<std::uint64_t> epoch_ = 0;
    std::atomic<hipError_t> error_ = hipSuccess;

    std::mutex mutex_;
    std::uint64_t next_block_;
    std::uint64_t blocks_taken_ = 0;
    int workers_ = 0;
    int stuck_workers_ = 0;
    std::uint64_t stuck_epoch_ = 0;
};

// Runs blocks of the grid on the calling OS thread, until none is left or the kernel faults.
void work_on(grid& run) noexcept;

} // namespace hip_emulator
