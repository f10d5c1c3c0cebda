#include "benchmarks/spgemm/second_matrix.hpp"

#include "reference/spgemm.hpp"

namespace bench
{
namespace
{
using clients::csr_pattern;
using clients::input_error;

enum class galerkin_step
{
    none,
    ap,
    rap
};

const flag<std::string>
    file({.names = "--mtxB",
          .group = "Matrix",
          .help = "The second matrix of a sparse product or sum, in Matrix Market",
          .names_operand_file = true});
const flag<galerkin_step> step({"--galerkin", "Matrix",
                                "Multiply A P, or R (A P), of a smoothed aggregation", "none",
                                arity::one, "none|AP|RAP"});

// Consecutive rows of A that make one row of the coarse level.
constexpr int32_t aggregate = 8;

host_matrix read_second(const context& run, int32_t rows, std::optional<int32_t> cols)
{
    const std::string path = run[file];
    // Read once for the whole run, as it may be a pipe.
    static const host_matrix second =
        std::visit([](auto matrix) { return host_matrix(std::move(matrix)); },
                   clients::read_matrix_market(path, run.matrices.limits));
    if(second->rows != rows || second->cols != cols.value_or(second->cols))
        throw input_error(clients::printable(path) + ": a matrix of " + std::to_string(second->rows)
                          + " x " + std::to_string(second->cols) + " does not fit "
                          + run.matrices.label() + " in " + run.name);
    return converted(second, run.type);
}

csr_pattern<> product_of(const csr_pattern<>& left, const csr_pattern<>& right)
{
    return clients::reference::pattern_of({&left, &right}, left.rows, right.cols);
}

std::pair<host_matrix, host_matrix> galerkin_factors(const context& run)
{
    run.matrices.require_square("--galerkin");
    const csr_pattern<>& a = run.matrix().pattern();
    csr_pattern<> aggregates{a.rows, (a.rows + aggregate - 1) / aggregate, {0}, {}};
    for(int32_t row = 0; row < a.rows; ++row)
    {
        aggregates.col_ind.push_back(row / aggregate);
        aggregates.row_ptr.push_back(row + 1);
    }
    const host_matrix p = with_dominant_values(product_of(a, aggregates), run.type);
    if(run[step] == galerkin_step::ap)
        return {run.matrix(), p};
    return {applied(p, rocsparse_operation_transpose),
            with_dominant_values(product_of(a, p.pattern()), run.type)};
}
} // namespace

std::pair<host_matrix, host_matrix> factors_of(const context& run)
{
    const host_matrix& a = run.matrix();
    if(run.has(file))
        return {a, read_second(run, a->cols, std::nullopt)};
    if(run[step] != galerkin_step::none)
        return galerkin_factors(run);
    return {a, a->rows == a->cols ? a : run.matrices.applied(a, rocsparse_operation_transpose)};
}

host_matrix addend_of(const context& run)
{
    const csr_pattern<>& a = run.matrix().pattern();
    if(run.has(file))
        return read_second(run, a.rows, a.cols);
    // A with its rows moved up by one.
    const int32_t dropped = a.rows > 0 ? a.row_length(0) : 0;
    csr_pattern<> moved{a.rows, a.cols, {0}, {a.col_ind.begin() + dropped, a.col_ind.end()}};
    for(int32_t row = 1; row <= a.rows; ++row)
        moved.row_ptr.push_back(a.row_ptr[std::min(row + 1, a.rows)] - dropped);
    return with_dominant_values(std::move(moved), run.type);
}
} // namespace bench
