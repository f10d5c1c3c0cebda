// The product by strips. A group computes all 32 dot products of a strip from twelve rows of the
// factors, and stores those that are entries.
#pragma once

#include "ops/sddmm/core.hpp"

namespace rocsparse::sddmm
{

inline constexpr int strip_threads = prim::default_threads;
inline constexpr int strip_tile = strip_threads / group_lanes;

template <class T, bool LongRows>
inline constexpr int strip_blocks_per_processor = (sizeof(T) > 4 ? 1 : 2) + (LongRows ? 0 : 1);

// Adds this lane's packs to the sums of a strip. Rows that are not long have one pack for a lane.
template <bool LongRows, class Core, class T>
DEVICE void add_strip(const Core& core, const uint32_t (&left)[strip_rows],
                      const uint32_t (&right)[group_lanes], T (&sums)[strip_rows][group_lanes])
{
    NO_UNROLL
    for(uint32_t number = wave::lane<group_lanes>(); number < core.packs; number += group_lanes)
    {
        pack<T> a[strip_rows];
        pack<T> b[group_lanes];
        UNROLL
        for(int row = 0; row < strip_rows; ++row)
            a[row] = platform::load_early<LongRows>(core.left.packs + (left[row] + number));
        UNROLL
        for(int column = 0; column < group_lanes; ++column)
            b[column] = platform::load_early<LongRows>(core.right.packs + (right[column] + number));
        UNROLL
        for(int column = 0; column < group_lanes; ++column)
        {
            UNROLL
            for(int row = 0; row < strip_rows; ++row)
                core.add_products(sums[row][column], a[row], b[column]);
        }
        if constexpr(!LongRows)
            break;
    }
}

// Stores this lane's column of a strip.
template <class T>
DEVICE void store_strip(const output<T>& result, uint32_t present, const strip_entries& first,
                        const T (&totals)[strip_rows])
{
    const int lane = wave::lane<group_lanes>();
    const auto store = [&](auto read_old)
    {
        UNROLL
        for(int row = 0; row < strip_rows; ++row)
        {
            const uint32_t before = ((1U << lane) - 1) << (row * group_lanes);
            const uint32_t entry = first.of_row[row] + wave::count(present & before);
            if(present >> (row * group_lanes + lane) & 1)
                result.write(entry, totals[row], read_old(entry));
        }
    };
    // One branch for all the rows takes fewer instructions than one for each.
    if(result.beta == T(0))
        store([](uint32_t) { return T(0); });
    else
        store([&](uint32_t entry) { return result.values[entry]; });
}

// A block takes a run of tiles, and fetches the columns of each while it computes the one before.
template <class T, bool LongRows>
__global__
LAUNCH_BOUNDS(strip_threads, (strip_blocks_per_processor<T, LongRows>)) void strip_kernel(
    strip_list strips, core<packed_reader<T>, T, false> core, product<T> problem, unsigned run)
{
    const unsigned first = blockIdx.x * run * strip_tile;
    unsigned strip = first + threadIdx.x / group_lanes;
    strip_header header{};
    uint32_t column = 0;
    const auto fetch = [&](unsigned wanted)
    {
        wanted = smaller(wanted, strips.count - 1);
        header = strips.headers[wanted];
        column = strips.columns[wanted * group_lanes + wave::lane<group_lanes>()];
    };
    fetch(strip);

    const output<T> result(problem, 0);
    const auto last_row = static_cast<uint32_t>(problem.left.view.rows - 1);
    for(auto left =
            static_cast<int>(smaller<unsigned>(run, ceil_div(strips.count - first, strip_tile)));
        left > 0; --left, strip += strip_tile)
    {
        uint32_t left_rows[strip_rows];
        uint32_t right_rows[group_lanes];
        UNROLL
        for(int row = 0; row < strip_rows; ++row)
            left_rows[row] = core.left.locate(0, smaller(header.first_row + row, last_row));
        UNROLL
        for(int lane = 0; lane < group_lanes; ++lane)
            right_rows[lane] = wave::shuffle<group_lanes>(core.right.locate(0, column), lane);
        const uint32_t present = strip < strips.count ? header.present : 0;
        if(left > 1)
            fetch(strip + strip_tile);
        const strip_entries entries =
            platform::load_early(strips.first_entries + smaller(strip, strips.count - 1));

        T sums[strip_rows][group_lanes] = {};
        add_strip<LongRows>(core, left_rows, right_rows, sums);
        T totals[strip_rows];
        UNROLL
        for(int row = 0; row < strip_rows; ++row)
            totals[row] = wave::sum_transposed(sums[row]);
        store_strip(result, present, entries, totals);
    }
}

template <class T>
void launch(const context& on, const strip_list& strips, const product<T>& problem)
{
    const core<packed_reader<T>, T, false> factors(problem);
    const bool long_rows = factors.packs > group_lanes;
    const int64_t tiles = ceil_div(int64_t{strips.count}, strip_tile);
    const int64_t run = tiles_per_block(
        on, tiles,
        long_rows ? strip_blocks_per_processor<T, true> : strip_blocks_per_processor<T, false>, 8);
    prim::launch(on, "sddmm_strips", long_rows ? strip_kernel<T, true> : strip_kernel<T, false>,
                 {ceil_div(tiles, run), strip_threads}, strips, factors, problem,
                 static_cast<unsigned>(run));
}

} // namespace rocsparse::sddmm
