#include "ops/spmm/plan.hpp"
#include "ops/spmv/spmv.hpp"

namespace rocsparse::spmm
{
namespace
{

template <class T>
struct workspace
{
    static constexpr int pack_size = dense_operand<accumulator_t<T>>::pack_size;

    template <class Result>
    workspace(arena& memory, const context& on, const sparse_operand& A,
              const problem<T, Result>& operands)
        : bounds(bounds_of(on, operands.C.view.rows, A.stored.entries, sizeof(T))),
          slab(std::min(
              product::packed_copy<T>::slab_columns(operands.B, A.batch.count, A.stored.entries),
              most_packs(bounds, A.batch.count) * pack_size)),
          B(memory, operands.B, A.batch.count, A.stored.entries, slab),
          is_unsorted(memory.take<int>(1))
    {
        support.partial_bytes = partial_bytes(bounds, A.batch.count, ceil_div(slab, pack_size),
                                              pack_size * sizeof(accumulator_t<T>));
        support.partials = memory.take<std::byte>(static_cast<int64_t>(support.partial_bytes));
        support.table = memory.take<product::boundary>(bounds.tiles + 1);
        support.follows_copy = B.exists();
        if(A.stored.is_coo() && !A.transposed)
            offsets =
                memory.take<std::byte>((A.batch.indices_stride == 0 ? 1 : A.batch.count)
                                       * (A.stored.rows + 1) * (A.stored.indices.is_wide ? 8 : 4));
    }

    product::tile_bounds bounds;
    int64_t slab; // columns of B and C to work on at a time
    product::packed_copy<T> B;
    int* is_unsorted;
    tile_support support;
    void* offsets = nullptr;
};

// C = beta C.
template <class T, class Result>
void scale(const context& on, int64_t members, problem<T, Result> operands)
{
    sparse_rows empty{{}, {}, {members}};
    empty.pattern.rows = operands.C.view.rows;
    operands.alpha = {};
    const int64_t slab = most_packs(bounds_of(on, empty.pattern.rows, 0, sizeof(T)), members)
                         * workspace<T>::pack_size;
    if(operands.beta.may_be_other_than(1))
        for(int64_t first = 0; first < operands.C.view.columns; first += slab)
            multiply_tiles(on, empty, operands.some_columns(first, slab), {});
}

// Whether SpMV can take it, and keeps the same promises.
template <class T, class Result>
bool is_vector_product(const sparse_operand& A, const plan* analysed,
                       const problem<T, Result>& operands)
{
    return operands.C.view.columns == 1 && A.batch.count == 1 && operands.B.view.row_stride == 1
           && operands.C.view.row_stride == 1 && !operands.B.conjugate
           && !(analysed && analysed->rows.positions.data);
}

template <class T, class Result>
bool suits_bundles(const sparse_operand& A, const plan& analysed, const problem<T, Result>& slab)
{
    return analysed.bundles.bundles > 0 && A.batch.count == 1 && slab.B.is_packed_and_small(1)
           && slab.C.is_packed_and_small(1)
           && slab.B.view.columns >= tuning::least_wide_packs * workspace<T>::pack_size;
}

} // namespace

template <class T, class Result>
size_t buffer_size(const context& on, const sparse_operand& A, const problem<T, Result>& operands)
{
    const bool is_empty = operands.C.view.rows == 0 || operands.C.view.columns == 0;
    return is_empty ? arena().size() : workspace_size<workspace<T>>(on, A, operands);
}

template <class T, class Result>
void multiply(const context& on, const sparse_operand& A, const plan* analysed,
              const problem<T, Result>& operands, void* buffer)
{
    if(operands.C.view.rows == 0 || operands.C.view.columns == 0)
        return;
    if(A.stored.entries == 0 || !operands.alpha.may_be_other_than(0))
        return scale(on, A.batch.count, operands);
    if constexpr(!is_16_bit<Result>)
    {
        if(is_vector_product(A, analysed, operands))
            return spmv::multiply(
                on, A.stored,
                A.transposed ? spmv::arrangement::transposed : spmv::arrangement::plain, nullptr,
                spmv::problem<T, T, Result>{operands.values, operands.conjugate, false,
                                            operands.alpha, operands.B.view.data, operands.beta,
                                            operands.C.view.data, operands.C.view.rows});
        if(!analysed && A.transposed)
        {
            scale(on, A.batch.count, operands);
            return scatter(on, A, operands);
        }
    }

    arena memory(buffer);
    const workspace<T> work(memory, on, A, operands);
    tile_support support =
        buffer ? work.support
               : tile_support{on.products().partials, product_scratch::partial_bytes};
    support.is_void = !analysed && A.stored.is_coo() ? work.is_unsorted : nullptr;
    sparse_rows rows = analysed          ? analysed->rows
                       : support.is_void ? compress(on, A, work.offsets, work.is_unsorted)
                                         : sparse_rows{A.stored, {}, A.batch};
    rows.batch.count = A.batch.count;
    rows.batch.values_stride = A.batch.values_stride;

    const int64_t columns =
        buffer ? work.slab : most_packs(work.bounds, A.batch.count) * work.pack_size;
    for(int64_t first = 0; first < operands.C.view.columns; first += columns)
    {
        problem<T, Result> slab = operands.some_columns(first, columns);
        if(buffer)
            slab.B = work.B.fill(on, slab.B, slab.alpha);
        if(analysed && suits_bundles(A, *analysed, slab))
            multiply_bundles(on, *analysed, slab);
        else
            multiply_tiles(on, rows, slab, support);
    }
    if constexpr(!is_16_bit<Result>)
        if(support.is_void)
            scatter(on, A, operands, work.is_unsorted);
}

PRODUCT_PRECISIONS(INSTANTIATE, buffer_size)
PRODUCT_PRECISIONS(INSTANTIATE, multiply)

} // namespace rocsparse::spmm
