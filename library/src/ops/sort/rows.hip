// Two launches. The first cuts the entries at equal strides and finds the row at each cut. In the
// second, a block sorts the rows from its cut's up to the next cut's. If the first of them is too
// long for that, the blocks of all the cuts inside it sort it together.
#include "ops/sort/long_rows.hpp"
#include "ops/sort/short_rows.hpp"

namespace rocsparse::sort
{
namespace
{

// What a tile holds beyond the stride is room for the part of its first row before the cut.
constexpr int min_stride = 256;
constexpr int max_stride = tile_capacity - tile_threads;

// A small matrix gets a small stride, so that it still fills the device.
constexpr int wanted_tiles = 1024;

struct alignas(16) cut
{
    int row;
    span entries;
};

struct workspace
{
    int stride;
    int tiles;
    cut* cuts;
    row_progress* progress; // for each cut; a long row uses its first cut's
    entry_arrays spare;

    workspace(arena& memory, int entries)
        : stride(
            std::clamp(align_up(entries / wanted_tiles, tile_threads), min_stride, max_stride)),
          tiles(ceil_div(entries, stride)), cuts(memory.take<cut>(tiles + 1)),
          progress(memory.take<row_progress>(tiles)), spare{memory.take<int>(entries),
                                                            memory.take<int>(entries)}
    {
    }

    DEVICE uint32_t cuts_before(uint32_t entry) const { return (entry + stride - 1) / stride; }
};

void find_cuts(const context& on, const csr_pattern<int, int>& pattern, const workspace& work)
{
    prim::for_each(
        on, pattern.rows,
        [=] __device__(int64_t row)
        {
            const cut here{static_cast<int>(row), {pattern.begin(row), pattern.end(row)}};
            const uint32_t end = smaller<uint32_t>(work.cuts_before(here.entries.end), work.tiles);
            NO_UNROLL
            for(uint32_t number = work.cuts_before(here.entries.begin); number < end; ++number)
            {
                work.cuts[number] = here;
                work.progress[number] = {};
            }
            if(row == 0)
                work.cuts[work.tiles] = {pattern.rows, {pattern.entries, pattern.entries}};
        });
}

__global__ __launch_bounds__(tile_threads,
                             tiles_per_processor) void rows_kernel(csr_pattern<int, int> pattern,
                                                                   entry_arrays arrays,
                                                                   workspace work)
{
    const cut start = work.cuts[blockIdx.x];
    const cut stop = work.cuts[blockIdx.x + 1];
    const span first_row = start.entries;
    const bool is_long =
        larger(first_row.end, stop.entries.begin) - first_row.begin > tile_capacity;
    sort_tile(pattern, arrays, {is_long ? start.row + 1 : start.row, stop.row},
              {is_long ? first_row.end : first_row.begin, stop.entries.begin});
    if(is_long)
        help_sort_row(arrays.from(first_row.begin), work.spare.from(first_row.begin),
                      first_row.end - first_row.begin,
                      &work.progress[work.cuts_before(first_row.begin)]);
}

} // namespace

size_t rows_buffer_size(int entries)
{
    return workspace_size<workspace>(entries);
}

void rows(const context& on, const csr_pattern<int, int>& pattern, entry_arrays arrays,
          void* buffer)
{
    if(pattern.entries == 0)
        return;
    arena memory(buffer);
    workspace work(memory, pattern.entries);
    if(!arrays.permutation)
        work.spare.permutation = nullptr;
    find_cuts(on, pattern, work);
    prim::launch(on, "sort_rows", rows_kernel, {work.tiles, tile_threads}, pattern, arrays, work);
}

} // namespace rocsparse::sort
