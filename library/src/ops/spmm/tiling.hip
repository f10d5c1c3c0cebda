#include "ops/spmm/tiling.hpp"
#include "prim/search.hpp"

namespace rocsparse::spmm
{

tile_shape::tile_shape(const device_properties& device, int64_t rows, int64_t entries,
                       size_t value_bytes)
{
    constexpr int64_t least_work = 128;
    constexpr int tiles_per_processor = 7;
    // Beyond this, a tile that took a whole row would hold the others up.
    constexpr int most_extra_entries = 384;
    const int64_t total = entries + row_work * rows;
    work = static_cast<int>(
        std::clamp<int64_t>(ceil_div(total, tiles_per_processor * device.processors), least_work,
                            most_tile_work(value_bytes)));
    capacity = std::min(tile_capacity(value_bytes), work + most_extra_entries);
    count = ceil_div(total, work);
}

// The boundary after that much work, moved on to the end of its row if the tile has room for it.
template <class I, class J>
DEVICE boundary place_boundary(const csr_pattern<I, J>& pattern, int64_t work, int room)
{
    const auto work_before = [&](int64_t row) { return pattern.begin(row) + row_work * row; };
    const int64_t row = prim::partition_point<int64_t>(
        0, pattern.rows, [&](int64_t other) { return work_before(other + 1) <= work; });
    const int64_t inside = work - work_before(row);
    if(row == pattern.rows || inside == 0)
        return {row, pattern.begin(row)};
    const int64_t entry = pattern.begin(row) + inside;
    return pattern.end(row) - entry <= room ? boundary{row + 1, pattern.end(row)}
                                            : boundary{row, entry};
}

// The kernel's shared memory relies on this.
static void require_fitting_tiles(const std::vector<boundary>& boundaries, int64_t entries,
                                  tile_shape shape)
{
    bool fits = boundaries.front().entry == 0 && boundaries.back().entry <= entries;
    for(size_t tile = 1; tile < boundaries.size(); ++tile)
    {
        const int64_t rows = boundaries[tile].row - boundaries[tile - 1].row;
        const int64_t held = boundaries[tile].entry - boundaries[tile - 1].entry;
        fits = fits && 0 <= rows && rows <= shape.work / row_work + 1 && 0 <= held
               && held <= shape.capacity;
    }
    require(fits, rocsparse_status_invalid_value, "the offsets decrease or are out of range");
}

// `cut` tells for each boundary whether it lies inside its row.
static std::vector<cut_row> list_cut_rows(const std::vector<boundary>& boundaries,
                                          const std::vector<char>& cut)
{
    std::vector<cut_row> rows;
    for(size_t next = 1; next < boundaries.size(); ++next)
    {
        if(!cut[next])
            continue;
        if(rows.empty() || rows.back().row != boundaries[next].row)
            rows.push_back({boundaries[next].row, static_cast<int64_t>(next - 1), 0});
        ++rows.back().tiles;
    }
    return rows;
}

template <class I, class J>
tiling divide(const context& on, const csr_pattern<I, J>& pattern, tile_shape shape)
{
    tiling result;
    result.tiles = ceil_div(pattern.entries + row_work * int64_t{pattern.rows}, shape.work);
    const int64_t count = result.tiles + 1;
    result.boundaries = device_memory(count * sizeof(boundary));
    auto* boundaries = result.boundaries.data<boundary>();
    temporaries memory(on, count);
    char* cut = memory.take<char>(count);
    prim::for_each(on, count,
                   [=] __device__(int64_t tile)
                   {
                       const boundary start =
                           place_boundary(pattern, tile * shape.work, shape.capacity - shape.work);
                       boundaries[tile] = start;
                       cut[tile] = start.entry > pattern.begin(start.row) ? 1 : 0;
                   });

    const std::vector<boundary> placed = on.read(boundaries, count);
    require_fitting_tiles(placed, pattern.entries, shape);
    const std::vector<cut_row> cut_rows = list_cut_rows(placed, on.read(cut, count));
    result.cuts = static_cast<int64_t>(cut_rows.size());
    if(result.cuts > 0)
    {
        result.cut_rows = device_memory(cut_rows.size() * sizeof(cut_row));
        on.copy(result.cut_rows.data<cut_row>(), cut_rows.data(), result.cuts,
                hipMemcpyHostToDevice);
        on.synchronize();
    }
    return result;
}

#define INSTANTIATE(I, J)                                                                          \
    template tiling divide(const context&, const csr_pattern<I, J>&, tile_shape);
FOR_EACH_INDEX_PAIR(INSTANTIATE)

} // namespace rocsparse::spmm
