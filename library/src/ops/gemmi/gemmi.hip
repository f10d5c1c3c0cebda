#include "ops/gemmi/gemmi.hpp"

#include "ops/gemmi/tuning.hpp"
#include "prim/for_each.hpp"

#include <cmath>

namespace rocsparse::gemmi
{

namespace
{

// Unlike multiply_add(), it leaves the compiler no choice.
template <class T>
DEVICE T fused(T a, T b, T sum)
{
    if constexpr(is_complex<T>)
        return {std::fma(-a.y, b.y, std::fma(a.x, b.x, sum.x)),
                std::fma(a.x, b.y, std::fma(a.y, b.x, sum.y))};
    else
        return std::fma(a, b, sum);
}

template <class T>
DEVICE void finish(T& result, T alpha, T sum, T beta)
{
    result = beta == T{0} ? alpha * sum : fused(beta, result, alpha * sum);
}

inline constexpr int block_slices = prim::default_threads / block_rows;

// A block sums part blockIdx % parts of the entries for its rows. With more than one part, the sums
// go to `partials`.
template <class T>
__global__ __launch_bounds__(prim::default_threads) void by_vector_kernel(
    scalar<T> alpha, dense_view<const T> A, int32_t entries, const int32_t* indices, int base,
    const T* values, scalar<T> beta, T* y, int parts, T* partials)
{
    auto& sums = block::shared<T[block_slices][block_rows]>();
    const int lane = block::thread() % block_rows;
    const int slice = block::thread() / block_rows;
    const int64_t part = blockIdx.x % parts;
    const int64_t row = int64_t{blockIdx.x / parts} * block_rows + lane;
    T sum{0};
    if(row < A.rows && entries > 0 && alpha.get() != T{0})
        for(int64_t at = part * block_slices + slice; at < entries;
            at += int64_t{parts} * block_slices)
            sum = multiply_add(values[at], A(row, indices[at] - base), sum);
    sums[slice][lane] = sum;
    block::sync();
    if(slice > 0 || row >= A.rows)
        return;
    for(int other = 1; other < block_slices; ++other)
        sum += sums[other][lane];
    if(parts > 1)
        partials[part * A.rows + row] = sum;
    else
        finish(y[row], entries > 0 ? alpha.get() : T{0}, sum, beta.get());
}

} // namespace

template <class T>
void by_matrix(const context& on, scalar<T> alpha, dense_view<const T> A,
               const csr_pattern<int32_t, int32_t>& B, const T* B_values, scalar<T> beta,
               dense_view<T> C)
{
    // A thread's rows lie `stride` apart, so that neighbouring threads read neighbouring rows.
    const int64_t stride = ceil_div(C.rows, thread_rows);
    prim::for_each(
        on, stride * C.columns,
        [=] __device__(int64_t index)
        {
            const int64_t first = index % stride;
            const int64_t column = index / stride;
            const T factor = B.entries > 0 ? alpha.get() : T{0};
            T sums[thread_rows] = {};
            const int32_t end = factor != T{0} ? B.end(column) : 0;
            for(int32_t at = factor != T{0} ? B.begin(column) : 0; at < end; ++at)
            {
                UNROLL
                for(int item = 0; item < thread_rows; ++item)
                    sums[item] = fused(B_values[at],
                                       A(smaller(first + item * stride, C.rows - 1), B.column(at)),
                                       sums[item]);
            }
            UNROLL
            for(int item = 0; item < thread_rows; ++item)
                if(first + item * stride < C.rows)
                    finish(C(first + item * stride, column), factor, sums[item], beta.get());
        });
}

template <class T>
void by_vector(const context& on, scalar<T> alpha, dense_view<const T> A, int32_t entries,
               const int32_t* x_indices, int base, const T* x_values, scalar<T> beta, T* y)
{
    if(A.rows == 0)
        return;
    const int64_t row_blocks = ceil_div(A.rows, block_rows);
    const auto parts = static_cast<int>(std::max<int64_t>(
        1, std::min({on.device.resident_blocks(prim::default_threads) / row_blocks,
                     int64_t{entries} / (int64_t{block_slices} * least_thread_entries),
                     int64_t{product_scratch::partial_bytes / sizeof(T)} / A.rows})));
    T* const partials = static_cast<T*>(on.products().partials);
    prim::launch(on, "gemvi", by_vector_kernel<T>, {row_blocks * parts}, alpha, A, entries,
                 x_indices, base, x_values, beta, y, parts, partials);
    if(parts > 1)
        prim::for_each(on, A.rows,
                       [=] __device__(int64_t row)
                       {
                           T sum{0};
                           for(int part = 0; part < parts; ++part)
                               sum += partials[part * A.rows + row];
                           finish(y[row], alpha.get(), sum, beta.get());
                       });
}

INSTANTIATE_FOR_VALUES(by_matrix)
INSTANTIATE_FOR_VALUES(by_vector)

} // namespace rocsparse::gemmi
