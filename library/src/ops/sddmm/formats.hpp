// How each format yields its entries: a tile at a time, one for each thread of a block. A block
// takes a run of consecutive tiles, and fetches the indices of each while it computes the one
// before.
#pragma once

#include "ops/sddmm/sddmm.hpp"
#include "prim/search.hpp"

namespace rocsparse::sddmm
{

inline constexpr int tile_entries = prim::default_threads;

// A place without an entry has a valid row and column all the same, so that no load needs a test.
template <class J>
struct sample
{
    J row;
    J column;
    int64_t position;
    bool exists;
};

// Entries in the order of storage. Their rows are given, or searched for in `compressed`.
template <class I, class J>
struct entry_list
{
    using position = std::make_unsigned_t<I>;
    static constexpr bool reorders = false;

    csr_pattern<I, J> compressed;
    const J* rows;
    unsigned stride; // of the rows and the columns
    bool rows_are_batched;

    // The thread's entry, and its indices as they are stored.
    position entry = 0;
    J row = 0;
    J column = 0;

    int64_t tiles() const { return ceil_div(int64_t{compressed.entries}, tile_entries); }
    int64_t runs_abreast() const { return 1; }

    DEVICE unsigned place() const { return threadIdx.x; }

    DEVICE void start(const batch_layout& batches, unsigned batch, int64_t tile,
                      unsigned /*abreast*/)
    {
        compressed.offsets += batch * batches.offsets_stride;
        compressed.indices += batch * batches.indices_stride;
        if(rows_are_batched)
            rows += batch * batches.indices_stride;
        entry = static_cast<position>(tile) * tile_entries + threadIdx.x;
        row = compressed.base;
        fetch();
    }

    DEVICE void advance()
    {
        entry += tile_entries;
        fetch();
    }

    DEVICE sample<J> current() const
    {
        return {row - compressed.base, column - compressed.base, static_cast<int64_t>(entry),
                entry < static_cast<position>(compressed.entries)};
    }

private:
    DEVICE void fetch()
    {
        const position at = smaller<position>(entry, compressed.entries - 1);
        column = platform::load_streaming(compressed.indices + at * stride);
        if(rows)
            row = platform::load_streaming(rows + at * stride);
        else
            row = search(at, row - compressed.base) + compressed.base;
    }

    // Unless many rows are empty, the entry is at most a tile's rows below the last.
    DEVICE J search(position at, J previous) const
    {
        const J last = compressed.rows - 1;
        const J near = previous + smaller<J>(tile_entries, last - previous);
        return prim::row_of_entry(compressed, at, previous,
                                  static_cast<position>(compressed.end(near)) > at ? near : last);
    }
};

// A tile is a rectangle of rows and slots. It is read and written by slots, as it is stored, and
// computed by rows. A run goes down the rows; wide matrices have several abreast.
template <class J>
struct ell_tiles
{
    using unsigned_index = std::make_unsigned_t<J>;
    static constexpr bool reorders = true;
    static constexpr int max_slots = 32;

    ell_pattern<J> pattern;
    unsigned slots;
    unsigned rows;

    // The thread's entry, and its column as it is stored. Without a slot it has no rows either.
    unsigned_index row = 0;
    unsigned_index end_row = 0;
    int64_t slot_start = 0;
    J column = 0;

    explicit ell_tiles(const ell_pattern<J>& pattern)
        : pattern(pattern), slots(static_cast<unsigned>(ceil_div(pattern.width, runs_abreast()))),
          rows(tile_entries / slots)
    {
    }

    int64_t tiles() const { return ceil_div(pattern.rows, rows); }
    int64_t runs_abreast() const { return ceil_div(pattern.width, max_slots); }

    DEVICE unsigned place() const
    {
        return threadIdx.x < rows * slots ? threadIdx.x % rows * slots + threadIdx.x / rows
                                          : threadIdx.x;
    }

    DEVICE void start(const batch_layout& batches, unsigned batch, int64_t tile, unsigned abreast)
    {
        const int64_t slot = int64_t{abreast} * slots + threadIdx.x / rows;
        row = static_cast<unsigned_index>(tile) * rows + threadIdx.x % rows;
        end_row = threadIdx.x < rows * slots && slot < pattern.width ? pattern.rows : 0;
        slot_start = slot * pattern.rows;
        pattern.indices += batch * batches.indices_stride + slot_start;
        fetch();
    }

    DEVICE void advance()
    {
        row += rows;
        fetch();
    }

    DEVICE sample<J> current() const
    {
        const bool exists = !pattern.is_padding(column);
        return {row < end_row ? static_cast<J>(row) : 0, exists ? column - pattern.base : 0,
                slot_start + static_cast<int64_t>(row), exists};
    }

private:
    DEVICE void fetch()
    {
        column = row < end_row ? platform::load_streaming(pattern.indices + row) : -1;
    }
};

} // namespace rocsparse::sddmm
