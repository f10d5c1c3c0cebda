// Two launches. The first cuts the entries at equal strides and finds the row at each cut. In the
// second, a block sorts the rows from its cut's up to the next cut's. If the first of them is too
// long for that, the blocks of all the cuts inside it sort it together.
#include "ops/sort/long_rows.hpp"
#include "ops/sort/short_rows.hpp"
#include "prim/launch.hpp"

namespace rocsparse::sort
{
namespace
{

int stride_for(const device_properties& device, int entries)
{
    const int wanted_tiles = wanted_tiles_per_processor * device.processors;
    return std::clamp(align_up(entries / wanted_tiles, block::group_width), min_stride, max_stride);
}

struct workspace
{
    int stride;
    int tiles;
    found_row* cuts;
    row_progress* progress; // for each cut; a long row uses its first cut's
    entry_arrays spare;

    workspace(arena& memory, int entries, int stride)
        : stride(stride), tiles(ceil_div(entries, stride)), cuts(memory.take<found_row>(tiles + 1)),
          progress(memory.take<row_progress>(tiles)), spare{memory.take<int>(entries),
                                                            memory.take<int>(entries)}
    {
    }

    DEVICE uint32_t cuts_before(uint32_t entry) const { return (entry + stride - 1) / stride; }
};

__global__ __launch_bounds__(cut_threads) void cuts_kernel(csr_pattern<int, int> pattern,
                                                           workspace work)
{
    platform::let_next_kernel_start();
    const auto number = static_cast<int>(grid::thread());
    if(number > work.tiles)
        return;
    // The padding behind the last offset stays as it is.
    const auto entries = static_cast<int>(
        smaller<uint32_t>(unchecked_begin(pattern, pattern.rows), pattern.entries));
    const uint32_t entry = static_cast<uint32_t>(number) * work.stride;
    const found_row found =
        find_row<cut_search_ways>(pattern, {0, pattern.rows}, {0, entries}, entry);
    work.cuts[number] = entry < static_cast<uint32_t>(entries)
                            ? found
                            : found_row{pattern.rows, {entries, entries}};
    if(number < work.tiles)
        work.progress[number] = {};
}

__global__ LAUNCH_BOUNDS(tile_threads,
                         tiles_per_processor) void rows_kernel(csr_pattern<int, int> pattern,
                                                               entry_arrays arrays, workspace work)
{
    platform::wait_for_previous_kernel();
    const found_row start = work.cuts[blockIdx.x];
    const found_row stop = work.cuts[blockIdx.x + 1];
    const span first_row = start.entries;
    const bool is_long =
        larger(first_row.end, stop.entries.begin) - first_row.begin > tile_capacity;
    sort_tile(pattern, arrays, {is_long ? start.row + 1 : start.row, stop.row},
              {is_long ? first_row.end : first_row.begin, stop.entries.begin});
    if(!is_long)
        return;
    const uint32_t first_cut = work.cuts_before(first_row.begin);
    help_sort_row(arrays.from(first_row.begin), work.spare.from(first_row.begin),
                  first_row.end - first_row.begin,
                  static_cast<int>(work.cuts_before(first_row.end) - first_cut),
                  &work.progress[first_cut]);
}

} // namespace

size_t rows_buffer_size(int entries)
{
    // Enough for any device.
    return workspace_size<workspace>(entries, min_stride);
}

void rows(const context& on, const csr_pattern<int, int>& pattern, entry_arrays arrays,
          void* buffer)
{
    if(pattern.entries == 0)
        return;
    arena memory(buffer);
    workspace work(memory, pattern.entries, stride_for(on.device, pattern.entries));
    if(!arrays.permutation)
        work.spare.permutation = nullptr;
    prim::launch(on, "sort_cuts", cuts_kernel, {work.tiles / cut_threads + 1, cut_threads}, pattern,
                 work);
    prim::launch(on, {.starts_early = true}, "sort_rows", rows_kernel, {work.tiles, tile_threads},
                 pattern, arrays, work);
}

} // namespace rocsparse::sort
