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
// separate loops, so that all the loads are in flight together.
template <class A, class X>
struct thread_share
{
    int64_t first;
    int remaining;
    A values[thread_entries] = {};
    X x[thread_entries] = {};

    DEVICE thread_share(int64_t first_entry, int entries)
        : first(first_entry + block::thread()), remaining(entries - block::thread())
    {
    }

    template <class Visit>
    DEVICE void for_each(Visit visit) const
    {
        UNROLL
        for(int k = 0; k < thread_entries; ++k)
            if(k * tile_threads < remaining)
                visit(k);
    }

    template <class T>
    DEVICE void load(const T* array, T (&loaded)[thread_entries]) const
    {
        const T* mine = array + first;
        for_each([&](int k) { loaded[k] = load_once(mine + k * tile_threads); });
    }

    template <class I>
    DEVICE void gather_values(const A* source, const I* positions, bool hermitian)
    {
        I at[thread_entries] = {};
        load(positions, at);
        for_each(
            [&](int k) {
                values[k] =
                    conjugate_if(hermitian && at[k] < 0, source[at[k] < 0 ? ~at[k] : at[k]]);
            });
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
        J at[thread_entries] = {};
        load(columns, at);
        for_each([&](int k) { x[k] = source[at[k] - base]; });
    }

    DEVICE void gather_x(const X* source, index_array columns)
    {
        with_indices(columns, [&](const auto* typed) { gather_x(source, typed, columns.base); });
    }

    DEVICE void gather_x(const X* source, const narrow_columns& columns)
    {
        for_each([&](int k) { x[k] = source[columns.of[k]]; });
    }
};

template <class Y>
struct tile_storage
{
    Y terms[tile_entries];
    uint16_t row_bounds[tile_rows + 1];

    DEVICE Y sum(int first, int end, int step) const
    {
        Y total{0};
        for(int entry = first; entry < end; entry += step)
            total += terms[entry];
        return total;
    }
};

// Each group of full width adds up, one by one, the rows that its lanes name. -1 names none.
template <class Y>
DEVICE void add_outsize_rows(const tile_storage<Y>& storage, int row, row_writer<Y> write)
{
    constexpr int width = block::group_width;
    const int lane = wave::lane<width>();
    while(wave::any(row >= 0))
    {
        const int chosen = wave::reduce<width>(row, maximum{});
        Y sum{0};
        if(chosen >= 0)
            sum = storage.sum(storage.row_bounds[chosen] + lane, storage.row_bounds[chosen + 1],
                              width);
        sum = wave::reduce<width>(sum, plus{});
        if(chosen >= 0 && lane == 0)
            write(chosen, sum);
        row = row == chosen ? -1 : row;
    }
}

template <class Y>
DEVICE void add_rows(const tile_storage<Y>& storage, int rows, int log_lanes, row_writer<Y> write)
{
    const int lanes = 1 << log_lanes;
    const int lane = block::thread() & (lanes - 1);
    NO_UNROLL
    for(int first_row = 0; first_row < rows; first_row += tile_threads)
    {
        const int row = first_row + (block::thread() >> log_lanes);
        const int begin = storage.row_bounds[smaller(row, rows)];
        const int end = storage.row_bounds[smaller(row + 1, rows)];
        const bool is_outsize = end - begin > max_lane_terms * lanes;
        Y sum = storage.sum(begin + lane, is_outsize ? begin : end, lanes);
        NO_UNROLL
        for(int distance = 1; distance < lanes; distance *= 2)
            sum += wave::shuffle_xor(sum, distance);
        if(row < rows && lane == 0 && !is_outsize)
            write(row, sum);
        add_outsize_rows(storage, is_outsize ? row : -1, write);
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

    uint16_t row_ends[thread_rows] = {};
    const uint16_t* my_row_ends = view.row_ends + mine.first_row + block::thread();
    UNROLL
    for(int k = 0; k < thread_rows; ++k)
        if(k * tile_threads + block::thread() < mine.rows)
            row_ends[k] = my_row_ends[k * tile_threads];

    thread_share<A, X> share(mine.first_entry, mine.entries);
    share.load_values(operands, view.positions);
    if(view.narrow && mine.first_column >= 0)
        share.gather_x(operands.x + mine.first_column, narrow);
    else
        share.gather_x(operands.x, view.columns);

    auto& storage = block::shared<tile_storage<Y>>();
    if(block::thread() == 0)
        storage.row_bounds[0] = 0;
    UNROLL
    for(int k = 0; k < thread_rows; ++k)
        storage.row_bounds[k * tile_threads + block::thread() + 1] = row_ends[k];
    UNROLL
    for(int k = 0; k < thread_entries; ++k)
        storage.terms[k * tile_threads + block::thread()] =
            term(operands, share.values[k], share.x[k]);
    block::sync();
    add_rows(storage, mine.rows, mine.log_row_lanes,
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
            sum += term(operands, share.values[k], share.x[k]);
    }
    sum = block::reduce(sum, Y{0}, plus{});
    if(block::thread() != 0)
        return;
    if(mine.rows == 0)
        partials[mine.first_row] = sum;
    else
        writer_for(operands.alpha, operands.beta, operands.y)(mine.first_row, sum);
}

template <class A, class X, class Y>
__global__ __launch_bounds__(tile_threads) void tile_kernel(tiling view, problem<A, X, Y> operands,
                                                            Y* partials)
{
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
    prim::launch(on, "spmv_tiles", tile_kernel<A, X, Y>, {view.tile_count, tile_threads}, view,
                 operands, on.scratch<Y>());
    finish_hubs(on, view.hubs, view.hub_count, operands);
}

#define INSTANTIATE(A, X, Y)                                                                       \
    template void multiply(const context&, const plan&, index_array, const problem<A, X, Y>&);
FOR_EACH_SPMV_PRECISION(INSTANTIATE)

} // namespace rocsparse::spmv
