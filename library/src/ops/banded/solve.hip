// The kernels that work on rows, and the launches of all levels.
#include "ops/banded/partition.hpp"
#include "ops/banded/tree.hpp"

namespace rocsparse::banded
{
namespace
{

template <class T>
union tile_memory
{
    // The three diagonals and x, by thread. The odd length spreads the threads over the banks.
    T staged[4][row_threads][held_rows<T> + 1];
    tree<T, 2> links;
};

// A block loads for only a part of its time, so it asks the cache for the rows of a later one.
template <class T>
DEVICE void prefetch_later_tile(const batch<T>& given, const tiling& tiles)
{
    const place later(tiles, block::thread(), false, blockIdx.x + tiles.lookahead);
    const int64_t row = later.partition * held_rows<T>;
    if(later.system >= given.systems || row >= given.rows)
        return;
    UNROLL
    for(int k = 0; k < 3; ++k)
        platform::prefetch(given.diagonals[k] + row + later.system * given.matrix_stride);
    platform::prefetch(given.x + row + later.system * given.x_stride);
}

// Three diagonals: a block holds a tile on chip, so a system that fits one is read only once.
template <method How, class T>
__global__ LAUNCH_BOUNDS(row_threads, least_resident_tiles<T>) void tile_kernel(batch<T> given,
                                                                                tiling tiles,
                                                                                level<T, 2> above)
{
    constexpr int rows = held_rows<T>;
    auto& memory = block::shared<tile_memory<T>>();
    const int own = block::thread();
    const bool interleaved = given.row_stride > 1;
    // Neighbouring threads move neighbouring addresses, each an `item` of the thread `owner`.
    const auto for_moved_rows = [&](int mover, auto move)
    {
        UNROLL
        for(int turn = 0; turn < rows; ++turn)
        {
            const int owner = interleaved ? mover : (turn * row_threads + mover) / rows;
            const int item = interleaved ? turn : mover % rows;
            const place there(tiles, owner, interleaved);
            move(turn, owner, item, there.system, there.partition * rows + item);
        }
    };
    values<T, 4> loaded[rows]; // all loads are under way before the first is waited for
    for_moved_rows(own, [&](int turn, int, int, int64_t system, int64_t row)
                   { loaded[turn] = load_row<2>(given, system, row); });
    if(!interleaved)
        prefetch_later_tile(given, tiles);
    for_moved_rows(own,
                   [&](int turn, int owner, int item, int64_t, int64_t)
                   {
                       UNROLL
                       for(int k = 0; k < 4; ++k)
                           memory.staged[k][owner][item] = loaded[turn][k];
                   });
    block::sync();

    const auto own_row = [&, &staged = memory.staged](int item) -> values<T, 4>
    {
        return {staged[0][own][item], staged[1][own][item], staged[2][own][item],
                staged[3][own][item]};
    };
    window<How, T, 2> open(own_row);
    typename window<How, T, 2>::equation pivots[rows - 2];
    UNROLL
    for(int item = 1; item < rows - 1; ++item)
        pivots[item - 1] = open.advance(own_row(item + 1));
    block::sync();

    auto& node = memory.links.at(place(tiles, own, interleaved).node);
    node.equations = open.remainder();
    if(!memory.links.template solve<How>(tiles, above))
        return;
    ends<T, 2> known = node.solved;
    block::sync();

    auto& x = memory.staged[0];
    x[own][0] = known.left[1];
    x[own][rows - 1] = known.right[0];
    UNROLL
    for(int item = rows - 2; item > 0; --item)
        x[own][item] = open.retreat(pivots[item - 1], known);
    block::sync();
    // Opaque, so that the addresses are computed anew and hold no registers until here.
    for_moved_rows(platform::opaque(own) % row_threads,
                   [&](int, int owner, int item, int64_t system, int64_t row)
                   {
                       if(system < given.systems && row < given.rows)
                           given.x[row * given.row_stride + system * given.x_stride] =
                               x[owner][item];
                   });
}

// Five diagonals have too large pivot rows to hold. A thread streams through a long partition,
// loads a row ahead, and keeps them in the batch. Neighbouring threads have neighbouring systems.
template <class T>
__global__ __launch_bounds__(row_threads) void stream_kernel(batch<T> given, int64_t rows,
                                                             level<T, 4> above, bool substitutes,
                                                             bool prefetches)
{
    constexpr int width = 4, half = 2;
    const int64_t system = grid::thread() % given.systems;
    const int64_t partition = grid::thread() / given.systems;
    if(partition >= above.count)
        return;
    // A whole system is padded at both ends, whose unknowns are then known to be 0.
    const bool is_whole = above.count == 1, reduces = !is_whole && !substitutes;
    const int64_t first = is_whole ? -half : partition * rows;
    const int64_t inner_end = is_whole ? given.rows : first + rows - half;
    ends<T, width> known{};
    if(substitutes)
        known = above.solved[system * above.count + partition];
    // Value k of a pivot row, for k from 1; the last is its right-hand side.
    const auto kept = [&](int64_t row, int k) -> T&
    {
        return (k > width ? given.x
                          : const_cast<T*>(given.diagonals[k]))[row * given.row_stride + system];
    };

    const auto prefetch = [&](int64_t row, int first_value)
    {
        UNROLL
        for(int k = first_value; k <= width + 1; ++k)
            if(prefetches && larger<int64_t>(first, 0) <= row
               && row < smaller(inner_end + half, given.rows))
                platform::prefetch(&kept(row, k));
    };

    const auto load = [&](int64_t row) { return load_row<width>(given, system, row); };
    window<method::rotations, T, width> open([&](int at) { return load(first + at); });
    values<T, width + 2> next = load(first + width);
    for(int64_t row = first + half; row < inner_end; ++row)
    {
        const auto current = next;
        next = load(row + 1 < inner_end ? row + 1 + half : -1);
        prefetch(row + half + prefetched_rows, 0);
        auto pivot = open.advance(current);
        ends<T, width> left_alone{known.left, {}};
        pivot[width + 1] = open.retreat(pivot, left_alone);
        UNROLL
        for(int k = 1; k < next.size; ++k)
            if(!reduces && row < given.rows)
                kept(row, k) = pivot[k];
    }
    if(reduces)
    {
        above.links[system * above.count + partition] = open.remainder();
        return;
    }

    UNROLL
    for(int k = 0; k < half; ++k)
    {
        if(!is_whole && first + k < given.rows)
            kept(first + k, width + 1) = known.left[half + k];
        if(inner_end + k < given.rows)
            kept(inner_end + k, width + 1) = known.right[k];
    }
    values<T, width + 1> unknowns{};
    unknowns.copy(0, known.right, 0, width);
    const int64_t end = smaller(inner_end, given.rows);
    for(int64_t row = end; row >= first + half; --row)
    {
        const auto pivot = next;
        prefetch(row - prefetched_rows, 1);
        UNROLL
        for(int k = 1; k < next.size; ++k)
            if(row > first + half)
                next[k] = kept(row - 1, k);
        if(row < end)
            kept(row, width + 1) = unknowns[0] = substitute(pivot, 0, unknowns);
        unknowns.copy(1, decltype(unknowns){unknowns}, 0, width);
    }
}

// The workspace: all levels above the rows, of which the lowest has `count` links a system.
template <class T, int Width>
struct levels
{
    static constexpr int threads = tree_threads<T, Width>;
    level<T, Width> of[ceil_div(31, ceil_log2(threads)) + 1];
    int top = 0;

    levels(arena& memory, int64_t systems, int64_t count)
    {
        for(; count > 1; count = ceil_div(count, threads))
            of[top++] = {count, memory.take<link<T, Width>>(systems * count),
                         memory.take<ends<T, Width>>(systems * count)};
    }
};

// Goes up from the rows to the top level, and down again.
template <method How, class T, int Width, class OnRows>
void solve_levels(const context& on, arena memory, int64_t systems, int64_t count, OnRows on_rows)
{
    const levels<T, Width> all(memory, systems, count);
    const auto below = [&](int at, bool substitutes)
    {
        if(at == 0)
            return on_rows(all.of[0], substitutes);
        tiling tiles(all.threads, all.of[at - 1].count, systems);
        tiles.substitutes = substitutes;
        prim::launch(on, "banded_links", links_kernel<How, T, Width>,
                     {tiles.groups() * all.of[at].count, all.threads}, all.of[at - 1], tiles,
                     all.of[at]);
    };
    for(int at = 0; at <= all.top; ++at)
        below(at, false);
    for(int at = all.top - 1; at >= 0; --at)
        below(at, true);
}

template <class T>
tiling row_tiling(const batch<T>& given)
{
    static_assert(row_threads * held_rows<T> >= most_rows_without_buffer);
    const int64_t side_by_side = given.row_stride > 1 ? least_interleaved_bytes / sizeof(T) : 1;
    return {row_threads, ceil_div(given.rows, held_rows<T>), given.systems,
            std::min(given.systems, side_by_side)};
}

// Of a tile, or of a streamed partition.
template <class T>
int64_t rows_per_link(const context& on, const batch<T>& given)
{
    if(given.width == 2)
        return held_rows<T> << row_tiling(given).partition_bits;
    const int64_t threads = int64_t{on.device.processors} * streaming_threads_per_processor;
    const int64_t parts =
        std::min(threads / std::max<int64_t>(given.systems, 1), given.rows / least_streamed_rows);
    return parts > 1 ? std::min(ceil_div(given.rows, parts), most_streamed_rows) : given.rows;
}

} // namespace

template <class T>
size_t batch<T>::buffer_size(const context& on) const
{
    const int64_t count = ceil_div(rows, rows_per_link(on, *this));
    return width == 2 ? workspace_size<levels<T, 2>>(systems, count)
                      : workspace_size<levels<T, 4>>(systems, count);
}

template <class T>
void batch<T>::solve(const context& on, method how, void* buffer) const
{
    const int64_t length = rows_per_link(on, *this), count = ceil_div(rows, length);
    const auto stream = [&](const level<T, 4>& above, bool substitutes)
    {
        prim::launch(on, "banded_stream", stream_kernel<T>,
                     {ceil_div(systems * count, row_threads), row_threads}, *this, length, above,
                     substitutes, systems * count / on.device.processors < prefetching_threads);
    };
    const auto by_tiles = [&](auto number)
    {
        constexpr auto chosen = static_cast<method>(decltype(number)::value);
        tiling tiles = row_tiling(*this);
        tiles.lookahead = prefetched_tiles * on.device.processors;
        const auto tile = [&](const level<T, 2>& above, bool substitutes)
        {
            tiles.substitutes = substitutes;
            prim::launch(on, "banded_tile", tile_kernel<chosen, T>,
                         {tiles.groups() * count, row_threads}, *this, tiles, above);
        };
        solve_levels<chosen, T, 2>(on, arena(buffer), systems, count, tile);
    };
    if(width == 2)
        prim::with_constant<int(method::no_pivoting), int(method::row_swaps),
                            int(method::rotations)>(int(how), by_tiles);
    else
        solve_levels<method::rotations, T, 4>(on, arena(buffer), systems, count, stream);
}

#define INSTANTIATE_BATCH(T) template struct batch<T>;
FOR_EACH_VALUE_TYPE(INSTANTIATE_BATCH)

} // namespace rocsparse::banded
