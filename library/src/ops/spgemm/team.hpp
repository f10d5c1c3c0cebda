#pragma once

#include "ops/spgemm/tuning.hpp"
#include "prim/launch.hpp"

namespace rocsparse::spgemm
{

// The threads that share a row: a wave, or the block.
template <int Wave, int Size = Wave>
struct team
{
    static constexpr int wave_size = Wave;
    static constexpr int size = Size;
    static constexpr bool is_wave = Size == Wave;

    static DEVICE int thread() { return wave::lane<Size>(); }
    static DEVICE int64_t number()
    {
        return is_wave ? wave::uniform(grid::thread() / Size) : blockIdx.x;
    } // in the grid
    static DEVICE int in_block() { return is_wave ? wave::uniform(block::thread() / Size) : 0; }
    static DEVICE void sync() { is_wave ? wave::sync() : block::sync(); }
    static DEVICE bool any(bool vote) { return is_wave ? wave::any(vote) : count(vote).total > 0; }

    template <class T>
    static DEVICE block::prefix<T> sum(T value)
    {
        if constexpr(!is_wave)
            return block::scan(value, T{0}, plus{});
        const T through = wave::inclusive_scan<Wave>(value, plus{});
        return {through - value, wave::shuffle<Wave>(through, Wave - 1)};
    }

    static DEVICE block::prefix<int> count(bool vote)
    {
        if constexpr(!is_wave)
            return sum(vote ? 1 : 0);
        const wave::mask votes = wave::ballot(vote);
        return {wave::count(votes & wave::lanes_below(thread())), wave::count(votes)};
    }

    // One wave after the other.
    template <class Body>
    static DEVICE void take_turns(Body body)
    {
        NO_UNROLL
        for(int turn = 0; turn < Size / Wave; ++turn, sync())
            if(thread() / Wave == turn)
                body();
    }
};

// For a kernel whose teams each take items of a list. That may be empty, and then each block costs.
inline prim::grid_shape list_grid(const context& on, int threads, int64_t entries_of_A)
{
    const int64_t resident = on.device.resident_blocks(threads);
    return {resident
                * std::clamp<int64_t>(entries_of_A / (resident * threads * entries_per_list_thread),
                                      1, most_list_rounds),
            threads};
}

} // namespace rocsparse::spgemm
