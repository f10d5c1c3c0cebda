// Tiles for products that finish each row once. Entries and rows both count as work, and a tile has
// the rows that begin within its share. Only hubs are cut between tiles.
#pragma once

#include "ops/product/hubs.hpp"
#include "ops/product/tile_search.hpp"

namespace rocsparse::product
{

struct merge_path
{
    tile_bounds bounds;
    int longest_rest;  // a row is cut only where more entries than this remain
    int log_cut_tiles; // cuts lie so many tiles apart that their partial sums fit

    merge_path(const tile_bounds& bounds, int longest_rest, int64_t most_cuts)
        : bounds(bounds), longest_rest(longest_rest),
          log_cut_tiles(ceil_log2(ceil_div(bounds.tiles, larger<int64_t>(most_cuts, 1))))
    {
    }

    // Cut 0 is the start, which divides no row.
    HOST_DEVICE int64_t cuts() const { return ((bounds.tiles - 1) >> log_cut_tiles) + 1; }
};

// Entries of one row, for the whole block.
struct long_row
{
    int64_t row;
    int64_t begin;
    int64_t end;
    hub_piece piece;
};

// Whole rows, whose entries fit the capacity.
struct short_rows
{
    int64_t first_row;
    int64_t first_entry;
    int rows;
    int entries;
};

// A block's tile: the end or middle of a hub, short rows, and a long row or the start of a hub. Any
// may be missing. The capacity is no less than the work of a tile.
template <class Begin>
class merge_tile
{
public:
    // The whole block constructs it, which is a barrier. begin_of(row) is a row's first entry.
    DEVICE merge_tile(const merge_path& path, int64_t tile, int capacity, Begin begin_of)
        : path_(path), tile_(tile), capacity_(capacity), begin_of_(begin_of),
          ends_(find_ends(path.bounds, tile, begin_of))
    {
    }

    DEVICE short_rows whole() const
    {
        const boundary start = ends_.at[0];
        boundary stop = ends_.at[1];
        if(has_tail())
            stop = {stop.row - 1, begin_of_(stop.row - 1)};
        return {start.row, start.entry, static_cast<int>(stop.row - start.row),
                static_cast<int>(stop.entry - start.entry)};
    }

    // The head is side 0, and the tail side 1.
    DEVICE bool has_long_row(int side) const { return side == 0 ? has_head() : has_tail(); }

    DEVICE long_row long_row_at(int side) const
    {
        const int64_t row = ends_.at[side].row - 1;
        const int64_t begin = begin_of_(row);
        const int64_t end = ends_.at[side].entry;
        // Cut c stands at entry c spacing + shift, and those inside the row count.
        const int64_t shift = ends_.origin - row * path_.bounds.row_work;
        const auto last_cut_to = [&](int64_t entry)
        {
            const int64_t tile = divide(larger<int64_t>(entry - shift, 0), path_.bounds.tile_work);
            return static_cast<int>(smaller(tile >> path_.log_cut_tiles, path_.cuts() - 1));
        };
        const auto entry_at = [&](int64_t cut)
        { return (cut << path_.log_cut_tiles) * path_.bounds.tile_work + shift; };
        const int first_cut = last_cut_to(begin) + 1;
        const int cuts = larger(last_cut_to(end - path_.longest_rest - 1) + 1 - first_cut, 0);
        const int number =
            side == 0 ? static_cast<int>(tile_ >> path_.log_cut_tiles) + 1 - first_cut : 0;
        return {row,
                number == 0 ? begin : entry_at(first_cut + number - 1),
                number == cuts ? end : entry_at(first_cut + number),
                {first_cut, cuts, number}};
    }

private:
    // Small numbers are spared the slow division.
    DEVICE static int64_t divide(int64_t number, int divisor)
    {
        return number <= UINT32_MAX ? static_cast<uint32_t>(number) / static_cast<uint32_t>(divisor)
                                    : number / divisor;
    }

    // Whether so many entries of a row lie beyond one end of the tile that it is a hub.
    DEVICE bool crosses_hub(int side) const { return ends_.rest[side] > path_.longest_rest; }

    DEVICE bool has_head() const
    {
        return (tile_ & ((int64_t{1} << path_.log_cut_tiles) - 1)) == 0 && crosses_hub(0);
    }

    DEVICE bool has_tail() const
    {
        return ends_.at[0].row < ends_.at[1].row
               && (ends_.at[1].entry - ends_.at[0].entry > capacity_ || crosses_hub(1));
    }

    const merge_path& path_;
    int64_t tile_;
    int capacity_;
    Begin begin_of_;
    const tile_ends& ends_;
};

} // namespace rocsparse::product
