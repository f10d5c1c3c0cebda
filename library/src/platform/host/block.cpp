#include "block.hpp"

#include <algorithm>
#include <bit>
#include <span>

namespace hip_emulator
{

std::string stop::describe() const
{
    if(!kind)
        return "has exited";
    constexpr std::array names{"shuffle", "ballot", "any", "wave_sync", "pause", "block_sync"};
    return std::string("is at ") + names.at(static_cast<std::size_t>(*kind)) + " (" + site.file
           + ":" + std::to_string(site.line) + ")";
}

void poll_list::clear()
{
    size_ = 0;
    signature_ = 0;
}

void poll_list::add(const void* address, std::size_t bytes, std::uint64_t seen)
{
    signature_ += random_bits(reinterpret_cast<std::uintptr_t>(address) + std::rotl(seen, 32))();
    if(size_ > capacity || (size_ > 0 && polls_[size_ - 1].address == address))
        return;
    if(size_ < capacity)
        polls_[size_] = {address, bytes, seen};
    ++size_;
}

bool poll_list::worth_polling_again() const
{
    const auto changed = [](const poll& word)
    {
        if(word.bytes == sizeof(std::uint32_t))
            return word.seen
                   != __atomic_load_n(static_cast<const std::uint32_t*>(word.address),
                                      __ATOMIC_RELAXED);
        return word.seen
               != __atomic_load_n(static_cast<const std::uint64_t*>(word.address),
                                  __ATOMIC_RELAXED);
    };
    return size_ == 0 || size_ > capacity
           || std::any_of(polls_.data(), polls_.data() + size_, changed);
}

std::string wave_state::describe(unsigned lane) const
{
    return "thread " + std::to_string(first_thread + lane) + " of block "
           + std::to_string(block->number) + " " + lanes[lane].at.describe();
}

std::optional<std::string> wave_state::mismatch() const
{
    for(unsigned lane = 1; lane < size; ++lane)
        if(lanes[lane].at != lanes[0].at)
            return describe(0) + ", but " + describe(lane);
    return std::nullopt;
}

void wave_state::exchange(int wave_size)
{
    const std::span present(lanes.data(), size);
    if(lanes[0].at.kind == collective::shuffle)
    {
        for(lane_state& lane : present)
        {
            const auto source = static_cast<unsigned>(lane.source_lane & (wave_size - 1));
            lane.result = source < size ? lanes[source].operand : poison;
        }
        return;
    }
    std::uint64_t votes = 0;
    for(unsigned lane = 0; lane < size; ++lane)
        votes |= static_cast<std::uint64_t>(lanes[lane].operand != 0) << lane;
    for(lane_state& lane : present)
        lane.result = votes;
}

void block_state::start(const kernel& launched, std::uint64_t block_number)
{
    const auto threads = static_cast<unsigned>(volume(launched.block));
    const auto wave_size = static_cast<unsigned>(launched.wave_size);
    number = block_number;
    index = coordinates(number, launched.grid);
    active_waves = (threads + wave_size - 1) / wave_size;
    waves.resize(active_waves);
    unsigned first_thread = 0;
    for(wave_state& wave : waves)
    {
        wave.block = this;
        wave.first_thread = first_thread;
        wave.size = std::min(wave_size, threads - first_thread);
        wave.status = wave_status::ready;
        wave.polls.clear();
        first_thread += wave_size;
    }
    shared.clear();
    shared_bytes = 0;
    if(launched.dynamic_shared_bytes > 0)
        shared_memory(nullptr, launched.dynamic_shared_bytes);
}

std::optional<std::string> block_state::mismatch() const
{
    for(const wave_state& wave : waves)
        if(wave.lanes[0].at != waves[0].lanes[0].at)
            return waves[0].describe(0) + ", but " + wave.describe(0);
    return std::nullopt;
}

void* block_state::shared_memory(const void* key, std::size_t bytes)
{
    for(const shared_variable& variable : shared)
        if(variable.key == key)
            return variable.memory.get();
    shared_bytes += bytes;
    shared.push_back({key, allocate_poisoned(bytes)});
    return shared.back().memory.get();
}

} // namespace hip_emulator
