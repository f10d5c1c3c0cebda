#include "benchmarks/dense_operands.hpp"

#include "common/limits.hpp"
#include "common/matrix_market.hpp"

namespace bench
{
using clients::dense_matrix;

namespace
{
template <typename T>
dense_matrix<T> in_order(dense_matrix<T> matrix, rocsparse_order order)
{
    if(matrix.order == order)
        return matrix;
    dense_matrix<T> result(matrix.rows, matrix.cols, order);
    for(int64_t col = 0; col < matrix.cols; ++col)
        for(int64_t row = 0; row < matrix.rows; ++row)
            result(row, col) = matrix(row, col);
    return result;
}
} // namespace

template <typename T>
dense_matrix<T> right_hand_sides(const context& run, int32_t m, bool single_vector, bool transposed,
                                 bool by_row)
{
    const rocsparse_order order =
        transposed != by_row ? rocsparse_order_row : rocsparse_order_column;
    const std::string& path = run.chosen.rhs_file;
    const int32_t k = single_vector ? 1 : run.k;
    if(path.empty())
    {
        clients::require_memory("a dense operand of this size, with its result,",
                                2.0 * m * k * sizeof(T));
        return clients::random_dense<T>(m, k, 2, order);
    }

    dense_matrix<T> b = clients::read_dense<T>(path);
    const std::string found = std::to_string(b.rows) + " x " + std::to_string(b.cols);
    if(transposed || (single_vector && b.rows == 1))
        b = clients::transposed(std::move(b));
    const bool any_k = !single_vector && run.chosen.k.empty();
    if(b.rows != m || (b.cols != k && !any_k))
    {
        const std::string rows = std::to_string(m);
        const std::string cols = any_k ? "k" : std::to_string(k);
        throw clients::input_error(clients::printable(path) + ": the operand is " + found + ", but "
                                   + run.routine + " needs "
                                   + (transposed ? cols + " x " + rows : rows + " x " + cols)
                                   + " for this matrix");
    }
    return in_order(std::move(b), order);
}

#define INSTANTIATE(T)                                                                             \
    template dense_matrix<T> right_hand_sides(const context&, int32_t, bool, bool, bool);
CLIENTS_FOR_EACH_PRECISION(INSTANTIATE)
} // namespace bench
