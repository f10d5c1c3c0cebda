#include "ops/product/dense_operand.hpp"

#include "prim/for_each.hpp"
#include "prim/transpose.hpp"

namespace rocsparse::product
{

template <class T>
dense_operand<const T> copy_rows(const context& on, dense_operand<const T> slab, int64_t members,
                                 scalar<accumulator_t<T>> alpha, T* values)
{
    const int64_t rows = slab.view.rows;
    const int64_t width = align_up(slab.view.columns, slab.pack_size);
    prim::transpose<T>(
        on, members * rows, width, slab.view.column_stride == 1,
        [=] __device__(int64_t row, int64_t column)
        {
            if(column >= slab.view.columns || alpha.get() == accumulator_t<T>(0))
                return T{};
            const int64_t member = members == 1 ? 0 : row / rows;
            return (&slab.view(row - member * rows, column))[member * slab.batch_stride];
        },
        true,
        [=] __device__(int64_t row, int64_t column, T value)
        { values[row * width + column] = value; });
    return {{values, rows, width, width, 1}, members == 1 ? 0 : rows * width, slab.conjugate};
}

template <class T>
dense_operand<const T> packed_copy<T>::fill(const context& on, const operand& slab,
                                            scalar<accumulator_t<T>> alpha) const
{
    return members_ == 0 ? slab : copy_rows(on, slab, members_, alpha, values_);
}

template <class T>
void round_into(const context& on, dense_operand<T> C, int64_t members, const float* sums,
                scalar<float> beta)
{
    const dense_view<T> lines = C.view.transposed(C.view.row_stride <= C.view.column_stride);
    prim::for_each(on, members * lines.rows * lines.columns,
                   [=] __device__(int64_t index)
                   {
                       const int64_t line = index / lines.columns;
                       T& element =
                           (&lines(line % lines.rows,
                                   index % lines.columns))[line / lines.rows * C.batch_stride];
                       const float sum = sums ? sums[index] : 0;
                       element = T(beta.get() == 0 ? sum : beta.get() * element + sum);
                   });
}

#define INSTANTIATE_COPY(T) template class packed_copy<T>;
FOR_EACH_VALUE_TYPE(INSTANTIATE_COPY)
INSTANTIATE_COPY(float16)
INSTANTIATE_COPY(bfloat16)
INSTANTIATE(round_into, float16)
INSTANTIATE(round_into, bfloat16)

} // namespace rocsparse::product
