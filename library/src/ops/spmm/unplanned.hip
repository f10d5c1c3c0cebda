// Products with no plan and no buffer. C is column-major, so neighbouring lanes take neighbouring
// rows or entries, and each keeps a few columns.
#include "device/atomic.hpp"
#include "ops/spmm/access.hpp"
#include "ops/spmm/row_list.hpp"
#include "prim/search.hpp"

namespace rocsparse::spmm
{

using pattern32 = csr_pattern<int32_t, int32_t>;

template <class T>
inline constexpr int strip_columns = 2 * pack<T>::size;

// A row with more entries than this for each of its lanes is left to the whole block.
inline constexpr int most_entries_per_lane = 64;

// The sums of one row of C, in one strip of columns.
template <class T>
struct strip_sums
{
    const dense_operands<T>& dense;
    int64_t first_column;
    T of[strip_columns<T>] = {};

    DEVICE void add(const pattern32& pattern, const T* values, int64_t entry, int64_t end, int step)
    {
        for(; entry < end; entry += step)
        {
            const T value = values[entry];
            const int64_t row = pattern.column(entry);
            UNROLL
            for(int c = 0; c < strip_columns<T>; ++c)
            {
                const T element = dense.B(row, smaller(first_column + c, dense.B.columns - 1));
                of[c] = multiply_add(value, conjugate_if(dense.conjugate_B, element), of[c]);
            }
        }
    }

    DEVICE void write(int64_t row) const
    {
        const T alpha = dense.alpha.get();
        const T beta = dense.beta.get();
        UNROLL
        for(int c = 0; c < strip_columns<T>; ++c)
            if(const int64_t column = first_column + c; column < dense.C.columns)
                dense.C(row, column) = combine(alpha, of[c], beta, dense.C(row, column));
    }
};

// Gives each row a group of `lanes` lanes, a power of two up to 32.
template <class T>
__global__ __launch_bounds__(prim::default_threads) void rows_kernel(pattern32 pattern,
                                                                     const T* values, int lanes,
                                                                     unsigned row_blocks,
                                                                     dense_operands<T> dense)
{
    const int rows_per_block = prim::default_threads / lanes;
    const int64_t first_row = int64_t{blockIdx.x % row_blocks} * rows_per_block;
    const int64_t first_column = int64_t{blockIdx.x / row_blocks} * strip_columns<T>;
    const int lane = block::thread() % lanes;
    const int64_t row = first_row + block::thread() / lanes;

    auto& long_rows = block::shared<row_list<prim::default_threads>>();
    if(block::thread() == 0)
        long_rows.count = 0;
    block::sync();

    strip_sums<T> sums{dense, first_column};
    const bool present = row < pattern.rows;
    const bool is_long =
        present && pattern.end(row) - pattern.begin(row) > most_entries_per_lane * lanes;
    if(present && !is_long)
        sums.add(pattern, values, int64_t{pattern.begin(row)} + lane, pattern.end(row), lanes);
    for(int distance = 1; distance < lanes; distance *= 2)
    {
        UNROLL
        for(T& sum : sums.of)
            sum += wave::shuffle_xor(sum, distance);
    }
    if(lane == 0 && is_long)
        long_rows.add(static_cast<int>(row - first_row));
    else if(lane == 0 && present)
        sums.write(row);
    block::sync();

    for(int place = 0; place < long_rows.count; ++place)
    {
        const int64_t long_row = first_row + long_rows.rows[place];
        strip_sums<T> shares{dense, first_column};
        shares.add(pattern, values, int64_t{pattern.begin(long_row)} + block::thread(),
                   pattern.end(long_row), prim::default_threads);
        UNROLL
        for(T& share : shares.of)
            share = block::reduce(share, T(0), plus{});
        if(block::thread() == 0)
            shares.write(long_row);
    }
}

template <class T>
void multiply_rows(const context& on, const pattern32& pattern, const T* values,
                   dense_operands<T> dense)
{
    constexpr int usual_entries_per_lane = 8;
    const int lanes =
        1 << std::min(5, ceil_log2(pattern.entries / pattern.rows / usual_entries_per_lane));
    const int64_t row_blocks = ceil_div(pattern.rows, prim::default_threads / lanes);
    const int64_t columns_per_grid =
        std::max<int64_t>(1, prim::max_blocks(prim::default_threads) / row_blocks)
        * strip_columns<T>;
    for(int64_t first = 0; first < dense.C.columns; first += columns_per_grid)
    {
        const dense_operands<T> slab = dense.slab(first, columns_per_grid);
        prim::launch(on, "csrmm_rows", rows_kernel<T>,
                     {row_blocks * ceil_div(slab.C.columns, strip_columns<T>)}, pattern, values,
                     lanes, static_cast<unsigned>(row_blocks), slab);
    }
}

template <class T>
void scatter_entries(const context& on, pattern32 pattern, const T* values, bool conjugate,
                     dense_operands<T> dense)
{
    prim::for_each_entry(
        on, pattern,
        [=] __device__(int32_t row, int32_t entry)
        {
            const T factor = dense.alpha.get() * conjugate_if(conjugate, values[entry]);
            const int64_t target = pattern.column(entry);
            for(int64_t column = 0; column < dense.C.columns; ++column)
                atomic::add(&dense.C(target, column),
                            factor * conjugate_if(dense.conjugate_B, dense.B(row, column)));
        });
}

template <class T>
void scale(const context& on, const dense_operands<T>& dense)
{
    const dense_view<T> C = dense.C.transposed(dense.C.row_stride != 1);
    prim::for_each(on, C.rows * C.columns,
                   [=, beta = dense.beta] __device__(int64_t index)
                   {
                       T& element = C(index % C.rows, index / C.rows);
                       element = beta.get() == T(0) ? T(0) : beta.get() * element;
                   });
}

template <class T>
void compute_unplanned(const context& on, rocsparse_operation operation, const pattern32& pattern,
                       const T* values, const dense_operands<T>& dense)
{
    if(operation == rocsparse_operation_none)
        return multiply_rows(on, pattern, values, dense);
    scale(on, dense);
    scatter_entries(on, pattern, values, operation == rocsparse_operation_conjugate_transpose,
                    dense);
}

#define INSTANTIATE(T)                                                                             \
    template void scale(const context&, const dense_operands<T>&);                                 \
    template void compute_unplanned(const context&, rocsparse_operation, const pattern32&,         \
                                    const T*, const dense_operands<T>&);
FOR_EACH_VALUE_TYPE(INSTANTIATE)

} // namespace rocsparse::spmm
