#include "ops/spmm/bundle.hpp"
#include "ops/spmm/tile.hpp"
#include "prim/launch.hpp"
#include "prim/transpose.hpp"

namespace rocsparse::spmm
{

// Wide products go by slabs of columns, so that the buffer stops growing.
template <class T>
inline constexpr int64_t slab_columns = 8 * panel_packs* pack<T>::size;

template <class T>
struct workspace
{
    // Reading a few rows of B where they are is cheaper than copying all.
    static constexpr int64_t most_rows_per_entry = 4;

    workspace(arena& memory, int64_t tiles, int64_t entries, const dense_operands<T>& dense)
        : columns(std::min(dense.C.columns, slab_columns<T>)),
          copies_B(columns > 1 && dense.B.column_stride != 1
                   && dense.B.rows <= most_rows_per_entry * entries),
          copies_C(columns > 1 && dense.C.column_stride != 1),
          carries(memory.take<pack<T>>(tiles * ceil_div(columns, pack<T>::size))),
          B(memory.take<T>(copies_B ? dense.B.rows * columns : 0)),
          C(memory.take<T>(copies_C ? dense.C.rows * columns : 0))
    {
    }

    int64_t columns;
    bool copies_B;
    bool copies_C;
    pack<T>* carries;
    // Row-major stand-ins for slabs that are not.
    T* B;
    T* C;
};

template <class T>
size_t buffer_size(const context& on, int64_t entries, const dense_operands<T>& dense)
{
    const tile_shape shape(on.device, dense.C.rows, entries, sizeof(T));
    return workspace_size<workspace<T>>(shape.count, entries, dense);
}

// target = alpha source + beta target, for matrices of opposite orders.
template <class T>
void reorder(const context& on, scalar<T> alpha, dense_view<const T> source, scalar<T> beta,
             dense_view<T> target)
{
    prim::transpose<T>(
        on, source.rows, source.columns, source.column_stride == 1,
        [=] __device__(int64_t row, int64_t column) { return source(row, column); },
        target.column_stride == 1,
        [=] __device__(int64_t row, int64_t column, T value)
        { target(row, column) = combine(alpha.get(), value, beta.get(), target(row, column)); });
}

// Adds to each cut row what the tiles before its last left in `carries`, in their order.
template <class T>
__global__ __launch_bounds__(prim::default_threads) void carries_kernel(
    const cut_row* cut_rows, int64_t cuts, const pack<T>* carries, scalar<T> alpha, dense_view<T> C)
{
    const int64_t number = grid::thread() / C.columns;
    if(number >= cuts)
        return;
    const cut_row cut = cut_rows[number];
    const int64_t column = grid::thread() - number * C.columns;
    const int64_t packs = ceil_div(C.columns, pack<T>::size);
    const pack<T>* parts = carries + cut.first_tile * packs + column / pack<T>::size;
    platform::wait_for_previous_kernel();

    constexpr int batch = 16;
    const T finished = C(cut.row, column);
    T sum = 0;
    NO_UNROLL
    for(int64_t first = 0; first < cut.tiles; first += batch)
    {
        T loaded[batch] = {};
        UNROLL
        for(int k = 0; k < batch; ++k)
            if(first + k < cut.tiles)
                loaded[k] = parts[(first + k) * packs].of[column % pack<T>::size];
        UNROLL
        for(const T part : loaded)
            sum += part;
    }
    C(cut.row, column) = multiply_add(alpha.get(), sum, finished);
}

template <class Access, class I, class J, class T>
void multiply_tiles(const context& on, const csr_pattern<I, J>& pattern, const tiling& tiles,
                    sparse_values<I, T> values, const dense_operands<T>& dense, pack<T>* carries)
{
    const tile_arguments<Access, T> arguments{panel_operands<Access, T>(dense),
                                              static_cast<unsigned>(tiles.tiles),
                                              tiles.boundaries.data<boundary>(), carries};
    prim::launch(on, "spmm_tiles", tile_kernel<I, J, Access, T>,
                 {tiles.tiles * arguments.dense.panels(), threads}, pattern, values, arguments);
    prim::launch(on, {.starts_early = true}, "spmm_carries", carries_kernel<T>,
                 {ceil_div(tiles.cuts * dense.C.columns, prim::default_threads)},
                 tiles.cut_rows.data<cut_row>(), tiles.cuts, carries, dense.alpha, dense.C);
}

template <class I, class J, class T>
void multiply_bundles(const context& on, const csr_pattern<I, J>& pattern, const bundling& bundles,
                      sparse_values<I, T> values, const dense_operands<T>& dense)
{
    const int64_t panel_blocks = ceil_div(bundles.bundles, block_bundles);
    const bundle_arguments<I, T> arguments{.dense = panel_operands<packed_access<T>, T>(dense),
                                           .A = values,
                                           .row_offsets = pattern.offsets,
                                           .base = pattern.base,
                                           .rows = pattern.rows,
                                           .bundles = bundles.bundles,
                                           .offsets = bundles.offsets.data<int64_t>(),
                                           .columns = bundles.first_column(),
                                           .panel_blocks = static_cast<unsigned>(panel_blocks)};
    prim::launch(on, "spmm_bundles", bundle_kernel<I, T>,
                 {panel_blocks * arguments.dense.panels(), bundle_threads}, arguments);
}

template <class I, class J, class T>
void compute(const context& on, const csr_pattern<I, J>& pattern, const division& parts,
             sparse_values<I, T> values, const dense_operands<T>& dense, void* buffer)
{
    const tiling& tiles = parts.tiles;
    arena memory(buffer);
    const workspace<T> work(memory, tiles.tiles, pattern.entries, dense);
    const scalar<T> one{T(1)};
    const scalar<T> zero{T(0)};
    for(int64_t first = 0; first < dense.C.columns; first += work.columns)
    {
        dense_operands<T> slab = dense.slab(first, work.columns);
        const dense_view<T> result = slab.C;
        const int64_t columns = result.columns;
        if(work.copies_B)
        {
            const dense_view<T> copy{work.B, slab.B.rows, columns, columns, 1};
            reorder(on, one, slab.B, zero, copy);
            slab.B = copy.read_only();
        }
        if(work.copies_C)
            slab = {
                one, slab.B, slab.conjugate_B, zero, {work.C, result.rows, columns, columns, 1}};

        if(!packed_access<T>::can_reach(slab.B) || !packed_access<T>::can_reach(slab.C.read_only()))
            multiply_tiles<strided_access<T>>(on, pattern, tiles, values, slab, work.carries);
        else if(parts.bundles.bundles > 0)
            multiply_bundles(on, pattern, parts.bundles, values, slab);
        else
            multiply_tiles<packed_access<T>>(on, pattern, tiles, values, slab, work.carries);

        if(work.copies_C)
            reorder(on, dense.alpha, slab.C.read_only(), dense.beta, result);
    }
}

#define INSTANTIATE_COMPUTE(I, J, T)                                                               \
    template void compute(const context&, const csr_pattern<I, J>&, const division&,               \
                          sparse_values<I, T>, const dense_operands<T>&, void*);
#define INSTANTIATE(T)                                                                             \
    template size_t buffer_size(const context&, int64_t, const dense_operands<T>&);                \
    FOR_EACH_INDEX_PAIR(INSTANTIATE_COMPUTE, T)
FOR_EACH_VALUE_TYPE(INSTANTIATE)

} // namespace rocsparse::spmm
