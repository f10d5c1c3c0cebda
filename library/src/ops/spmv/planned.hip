// A block loads its tile's entries side by side, whatever their rows, and leaves their terms in
// shared memory. Groups of lanes then add up the rows.
#include "ops/spmv/terms.hpp"

namespace rocsparse::spmv
{
namespace
{

// A row that would give each lane of its group more terms than this gets a full-width group.
constexpr int max_lane_terms = 32;

// One thread's part of up to tile_entries consecutive entries. Loads and their uses stand in
// separate loops, so that all the loads are in flight together. Past the last entry it reads that
// one again, which costs less than a condition on every load.
template <class A, class X>
struct thread_share
{
    int64_t first;
    unsigned last;
    A values[thread_entries];
    X x[thread_entries];

    DEVICE thread_share(int64_t first_entry, int entries)
        : first(first_entry), last(larger(entries - 1, 0))
    {
    }

    DEVICE unsigned place(int k) const { return place_in_tile(first, threadIdx.x, k); }

    template <class T>
    DEVICE void load(const T* array, T (&loaded)[thread_entries]) const
    {
        const T* start = array + first;
        UNROLL
        for(int k = 0; k < thread_entries; ++k)
            loaded[k] = load_once(start + smaller(place(k), last));
    }

    template <class I>
    DEVICE void gather_values(const A* source, const I* positions, bool hermitian)
    {
        I at[thread_entries];
        load(positions, at);
        UNROLL
        for(int k = 0; k < thread_entries; ++k)
            values[k] = conjugate_if(hermitian && at[k] < 0, source[larger<I>(at[k], ~at[k])]);
    }

    template <class Y>
    DEVICE void load_values(const problem<A, X, Y>& operands, index_array positions)
    {
        if(positions.data)
            with_indices(positions, [&](const auto* typed)
                         { gather_values(operands.values, typed, operands.hermitian); });
        else
            load(operands.values, values);
    }

    template <class J>
    DEVICE void gather_x(const X* source, const J* columns, int base)
    {
        J at[thread_entries];
        load(columns, at);
        UNROLL
        for(int k = 0; k < thread_entries; ++k)
            x[k] = source[at[k] - base];
    }

    DEVICE void gather_x(const X* source, index_array columns)
    {
        with_indices(columns, [&](const auto* typed) { gather_x(source, typed, columns.base); });
    }

    DEVICE void gather_x(const X* source, const narrow_columns& columns)
    {
        UNROLL
        for(int k = 0; k < thread_entries; ++k)
            x[k] = source[platform::opaque(columns.of[k / 2] >> (k % 2 * 16) & UINT16_MAX)];
    }
};

template <class Y>
struct tile_storage
{
    Y terms[tile_entries];
    row_end_group row_ends[tile_threads];
};

// The rows of a tile whose terms are in shared memory, counted from its first.
template <class Y>
struct staged_rows
{
    const tile_storage<Y>& storage;
    unsigned skipped; // rows of the first group that belong to earlier tiles
    int count;

    DEVICE int begin(int row) const
    {
        if(row == 0)
            return 0;
        const unsigned before = skipped + smaller(row, count) - 1;
        return storage.row_ends[before / row_end_group::size].of[before % row_end_group::size];
    }

    DEVICE Y sum(int first, int end, int step) const
    {
        Y total{0};
        NO_UNROLL
        for(; first + 3 * step < end; first += 4 * step)
            total += (storage.terms[first] + storage.terms[first + step])
                     + (storage.terms[first + 2 * step] + storage.terms[first + 3 * step]);
        UNROLL
        for(int k = 0; k < 3; ++k)
            if(first + k * step < end)
                total += storage.terms[first + k * step];
        return total;
    }
};

// Each group of full width adds up, one by one, the rows that its lanes name. -1 names none.
template <class Y>
DEVICE void add_outsize_rows(const staged_rows<Y>& rows, int row, row_writer<Y> write)
{
    constexpr int width = block::group_width;
    const int lane = wave::lane<width>();
    while(wave::any(row >= 0))
    {
        const int chosen = wave::reduce<width>(row, maximum{});
        Y sum{0};
        if(chosen >= 0)
            sum = rows.sum(rows.begin(chosen) + lane, rows.begin(chosen + 1), width);
        sum = wave::reduce<width>(sum, plus{});
        if(chosen >= 0 && lane == 0)
            write(chosen, sum);
        row = row == chosen ? -1 : row;
    }
}

template <class Y>
DEVICE void add_rows(const staged_rows<Y>& rows, int log_lanes, row_writer<Y> write)
{
    const int lanes = 1 << log_lanes;
    const int lane = block::thread() & (lanes - 1);
    NO_UNROLL
    for(int first_row = 0; first_row < rows.count; first_row += tile_threads)
    {
        const int row = first_row + (block::thread() >> log_lanes);
        const int begin = rows.begin(row);
        const int end = rows.begin(row + 1);
        const bool is_outsize = end - begin > max_lane_terms * lanes;
        Y sum = rows.sum(begin + lane, is_outsize ? begin : end, lanes);
        NO_UNROLL
        for(int distance = 1; distance < lanes; distance *= 2)
            sum += wave::shuffle_xor(sum, distance);
        if(row < rows.count && lane == 0 && !is_outsize)
            write(row, sum);
        add_outsize_rows(rows, is_outsize ? row : -1, write);
    }
}

template <class A, class X, class Y>
DEVICE void multiply_short_rows(const tiling& view, const problem<A, X, Y>& operands)
{
    // Their place does not depend on the tile's description, so the two loads overlap.
    narrow_columns narrow{};
    if(view.narrow)
        narrow = load_once(view.narrow + (blockIdx.x - view.long_tiles) * tile_threads
                           + block::thread());
    const tile mine = view.tiles[blockIdx.x];

    const auto first_row = static_cast<uint64_t>(mine.first_row);
    const auto skipped = static_cast<unsigned>(first_row % row_end_group::size);
    const unsigned last_group = (skipped + mine.rows - 1) / row_end_group::size;
    const row_end_group row_ends = load_once(view.row_ends + first_row / row_end_group::size
                                             + smaller<unsigned>(threadIdx.x, last_group));

    thread_share<A, X> share(mine.first_entry, mine.entries);
    if(view.narrow && mine.first_column >= 0)
        share.gather_x(operands.x + mine.first_column, narrow);
    else
        share.gather_x(operands.x, view.columns);
    share.load_values(operands, view.positions);

    auto& storage = block::shared<tile_storage<Y>>();
    storage.row_ends[block::thread()] = row_ends;
    UNROLL
    for(int k = 0; k < thread_entries; ++k)
        storage.terms[share.place(k)] = term(operands, share.values[k], share.x[k]);
    block::sync();
    add_rows(staged_rows<Y>{storage, skipped, mine.rows}, mine.log_row_lanes,
             writer_for(operands.alpha, operands.beta, operands.y + mine.first_row));
}

template <class A, class X, class Y>
DEVICE void multiply_long_row(const tiling& view, const problem<A, X, Y>& operands, Y* partials)
{
    const tile mine = view.tiles[blockIdx.x];
    Y sum{0};
    NO_UNROLL
    for(int done = 0; done < mine.entries; done += tile_entries)
    {
        thread_share<A, X> share(mine.first_entry + done, mine.entries - done);
        share.load_values(operands, view.positions);
        share.gather_x(operands.x, view.columns);
        UNROLL
        for(int k = 0; k < thread_entries; ++k)
        {
            const Y addend = term(operands, share.values[k], share.x[k]);
            sum += share.place(k) <= share.last ? addend : Y{0};
        }
    }
    sum = block::reduce(sum, Y{0}, plus{});
    if(block::thread() != 0)
        return;
    if(mine.rows == 0)
        partials[mine.first_row] = sum;
    else
        writer_for(operands.alpha, operands.beta, operands.y)(mine.first_row, sum);
}

// As many as fit without spilling registers. The emulator has no use for it.
template <class A, class Y>
[[maybe_unused]] inline constexpr int tiles_per_processor = sizeof(Y) > 8                  ? 6
                                                            : std::is_same_v<A, real_t<A>> ? 10
                                                                                           : 9;

template <class A, class X, class Y>
__global__ LAUNCH_BOUNDS(tile_threads,
                         (tiles_per_processor<A, Y>)) void tile_kernel(tiling view,
                                                                       problem<A, X, Y> operands,
                                                                       Y* partials)
{
    platform::let_next_kernel_start();
    if(blockIdx.x < view.long_tiles)
        multiply_long_row(view, operands, partials);
    else
        multiply_short_rows(view, operands);
}

} // namespace

template <class A, class X, class Y>
void multiply(const context& on, const plan& analysed, index_array columns,
              const problem<A, X, Y>& operands)
{
    tiling view = analysed.view;
    if(!view.columns.data)
        view.columns = columns;
    // The cache's gain is lost on a grid that is nearly resident at once, and on wider terms, which
    // would leave room for too few blocks.
    const bool favours_cache = analysed.is_scattered && sizeof(Y) <= 8
                               && view.tile_count > 2 * on.device.resident_blocks(tile_threads);
    prim::launch(on, {.favours_cache = favours_cache}, "spmv_tiles", tile_kernel<A, X, Y>,
                 {view.tile_count, tile_threads}, view, operands, on.scratch<Y>());
    finish_hubs(on, view.hubs, view.hub_count, operands);
}

#define INSTANTIATE(A, X, Y)                                                                       \
    template void multiply(const context&, const plan&, index_array, const problem<A, X, Y>&);
FOR_EACH_SPMV_PRECISION(INSTANTIATE)

} // namespace rocsparse::spmv
