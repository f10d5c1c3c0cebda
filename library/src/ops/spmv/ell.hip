// Neighbouring threads take neighbouring rows. If the rows are too few to fill the device, each is
// shared by several lanes of a block, and then by several blocks.
#include "ops/spmv/tile.hpp"

namespace rocsparse::spmv
{
namespace
{

constexpr int ell_threads = prim::default_threads;
using tuning::slots_in_flight;

struct ell_shape
{
    int64_t rows;
    int64_t columns;
    int64_t width;
    int log_block_rows;
    int pieces; // blocks to a row

    ell_shape(const context& on, int64_t rows, int64_t columns, int64_t width)
        : rows(rows), columns(columns), width(width)
    {
        const int64_t row_threads = std::max<int64_t>(
            1, std::min(on.device.resident_blocks(ell_threads) * ell_threads / rows,
                        width / slots_in_flight));
        // Eight rows side by side make a whole memory access.
        const int log_lanes =
            std::min(ceil_log2(row_threads), ceil_log2(ell_threads) - std::min(ceil_log2(rows), 3));
        log_block_rows = ceil_log2(ell_threads) - log_lanes;
        pieces = static_cast<int>(std::max<int64_t>(
            1, std::min(row_threads >> log_lanes, product::most_cuts(on) / rows)));
    }
};

template <class J, class A, class X, class Y>
DEVICE Y add_slots(const ell_pattern<J>& pattern, const problem<A, X, Y>& operands, int64_t first,
                   int64_t step)
{
    const int64_t end = int64_t{pattern.rows} * pattern.width;
    Y sum{0};
    NO_UNROLL
    for(; first < end; first += slots_in_flight * step)
    {
        J indices[slots_in_flight];
        A values[slots_in_flight] = {};
        X x[slots_in_flight] = {};
        UNROLL
        for(int k = 0; k < slots_in_flight; ++k)
            indices[k] =
                first + k * step < end ? load_once(pattern.indices + first + k * step) : -1;
        UNROLL
        for(int k = 0; k < slots_in_flight; ++k)
            if(!pattern.is_padding(indices[k]))
            {
                values[k] = load_once(operands.values + first + k * step);
                x[k] = operands.x[indices[k] - pattern.base];
            }
        UNROLL
        for(int k = 0; k < slots_in_flight; ++k)
            sum += term(operands, values[k], x[k]);
    }
    return sum;
}

template <class Y>
struct lane_sums
{
    Y of[ell_threads];
};

// Gives the first lane of each row the sum over its lanes.
template <class Y>
DEVICE Y add_lanes(Y sum, int block_rows)
{
    Y* sums = block::shared<lane_sums<Y>>().of;
    for(int half = ell_threads / 2; half >= block_rows; half /= 2)
    {
        if(half <= block::thread() && block::thread() < 2 * half)
            sums[block::thread()] = sum;
        block::sync();
        if(block::thread() < half)
            sum += sums[block::thread() + half];
    }
    return sum;
}

template <class A, class X, class Y>
__global__ __launch_bounds__(ell_threads) void ell_kernel(ell_shape shape, index_array indices,
                                                          problem<A, X, Y> operands,
                                                          product_scratch scratch)
{
    if(only_scales(operands))
        return;
    const int block_rows = 1 << shape.log_block_rows;
    const int lanes = ell_threads >> shape.log_block_rows;
    const int lane = block::thread() >> shape.log_block_rows;
    const auto piece = static_cast<int>(blockIdx.x % shape.pieces);
    const int64_t row =
        int64_t{blockIdx.x / shape.pieces} * block_rows + (block::thread() & (block_rows - 1));

    Y sum{0};
    if(row < shape.rows)
        with_indices(indices,
                     [&]<class J>(const J* typed)
                     {
                         const ell_pattern<J> pattern{
                             static_cast<J>(shape.rows), static_cast<J>(shape.columns),
                             static_cast<J>(shape.width), typed, indices.base};
                         sum =
                             add_slots(pattern, operands, (piece * lanes + lane) * shape.rows + row,
                                       shape.pieces * lanes * shape.rows);
                     });
    sum = add_lanes(sum, block_rows);

    const bool has_total = lane == 0 && row < shape.rows;
    if(shape.pieces > 1)
    {
        Y* partials = static_cast<Y*>(scratch.partials);
        if(has_total)
            partials[row * shape.pieces + piece] = sum;
        if(!product::arrives_last(scratch.counters + blockIdx.x / shape.pieces, piece, shape.pieces,
                                  has_total))
            return;
        sum = Y{0};
        for(int other = lane; row < shape.rows && other < shape.pieces; other += lanes)
            sum += partials[row * shape.pieces + other];
        sum = add_lanes(sum, block_rows);
    }
    if(has_total)
        row_writer<Y>{operands}(row, sum);
}

} // namespace

template <class A, class X, class Y>
void multiply_ell(const context& on, const any_pattern& pattern, const problem<A, X, Y>& operands)
{
    // Clang 15 loses a kernel that is named before the types of its parameters are complete.
    static_assert(std::is_trivially_copyable_v<problem<A, X, Y>>);
    const ell_shape shape(on, pattern.rows, pattern.columns, pattern.width);
    prim::launch(on, "spmv_ell", ell_kernel<A, X, Y>,
                 {ceil_div(pattern.rows, 1 << shape.log_block_rows) * shape.pieces, ell_threads},
                 shape, pattern.indices, operands, on.products());
}

SPMV_PRECISIONS(INSTANTIATE, multiply_ell)

} // namespace rocsparse::spmv
