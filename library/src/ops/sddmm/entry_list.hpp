// CSR, CSC and COO: an entry for each thread, in the order of storage. A block takes a run of
// tiles, and fetches the indices of each while it computes the one before.
#pragma once

#include "ops/sddmm/core.hpp"
#include "prim/search.hpp"

namespace rocsparse::sddmm
{

inline constexpr int list_tile = prim::default_threads;

// The rows are given, or searched for in `compressed`.
template <class I, class J>
struct entry_list
{
    using position = std::make_unsigned_t<I>;

    csr_pattern<I, J> compressed;
    const J* rows;
    unsigned stride; // of the rows and the columns
    bool rows_are_batched;

    DEVICE void go_to_batch(const batch_layout& batches, unsigned batch)
    {
        compressed.offsets += batch * batches.offsets_stride;
        compressed.indices += batch * batches.indices_stride;
        if(rows_are_batched)
            rows += batch * batches.indices_stride;
    }

    // Moves `row` and `column`, which include the base, on to a later entry.
    DEVICE void fetch(position entry, J& row, J& column) const
    {
        entry = smaller<position>(entry, compressed.entries - 1);
        column = platform::load_streaming(compressed.indices + entry * stride);
        if(rows)
        {
            row = platform::load_streaming(rows + entry * stride);
            return;
        }
        // Unless many rows are empty, a tile spans no more rows than it has entries.
        const J previous = row - compressed.base;
        const J last = compressed.rows - 1;
        const J near = previous + smaller<J>(list_tile, last - previous);
        const bool is_near = static_cast<position>(compressed.end(near)) > entry;
        row = prim::row_of_entry(compressed, entry, previous, is_near ? near : last)
              + compressed.base;
    }
};

template <class Offset>
struct list_stage
{
    group_rows<Offset> groups[list_tile / group_lanes];
};

template <class Core, class I, class J>
__global__ LAUNCH_BOUNDS(list_tile, Core::blocks_per_processor) void list_kernel(
    entry_list<I, J> list, Core core, product<typename Core::value> problem, unsigned run,
    unsigned blocks_per_batch)
{
    using T = typename Core::value;
    using position = std::make_unsigned_t<I>;
    auto& rows =
        block::shared<list_stage<typename Core::offset>>().groups[threadIdx.x / group_lanes];
    const unsigned batch = problem.batches.count == 1 ? 0 : blockIdx.x / blocks_per_batch;
    list.go_to_batch(problem.batches, batch);

    const auto entries = static_cast<position>(list.compressed.entries);
    const position first = position{blockIdx.x - batch * blocks_per_batch} * run * list_tile;
    position entry = first + threadIdx.x;
    const int base = list.compressed.base;
    J row = base;
    J column = base;
    list.fetch(entry, row, column);

    const output<T> result(problem, batch);
    for(auto left = static_cast<int>(smaller<position>(run, ceil_div(entries - first, list_tile)));
        left > 0; --left, entry += list_tile)
    {
        core.stage(rows, threadIdx.x, batch, row - base, column - base);
        wave::sync();
        if(left > 1)
            list.fetch(entry + list_tile, row, column);
        const T old = entry < entries ? result.read(entry) : T(0);
        const T sum = core.dot_products(rows);
        wave::sync();
        if(entry < entries)
            result.write(entry, sum, old);
    }
}

template <class Core, class I, class J, class T>
void launch(const context& on, const entry_list<I, J>& list, const Core& core,
            const product<T>& problem)
{
    const int64_t tiles = ceil_div(int64_t{list.compressed.entries}, list_tile);
    // The more entries a row has, the fewer rows a run spans.
    const int64_t row_entries =
        list.compressed.entries / std::max<int64_t>(list.compressed.rows, 1);
    const int64_t longest = std::clamp<int64_t>(row_entries / 3, 4, 10) / (Core::width > 1 ? 2 : 1);
    const int64_t run =
        tiles_per_block(on, tiles * problem.batches.count, Core::blocks_per_processor, longest);
    const int64_t blocks = ceil_div(tiles, run);
    prim::launch(on, "sddmm", list_kernel<Core, I, J>, {blocks * problem.batches.count, list_tile},
                 list, core, problem, static_cast<unsigned>(run), static_cast<unsigned>(blocks));
}

} // namespace rocsparse::sddmm
