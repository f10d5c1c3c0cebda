#include "benchmarks/triangular/problem.hpp"

#include "reference/backward_error.hpp"

namespace bench
{
namespace
{
namespace reference = clients::reference;

const host_matrix& triangle_to_solve(const context& run)
{
    run.matrices.require_square(run.name);
    return run.matrices.triangle(run.matrix(), run[flags::fill]);
}

dense_shape shape_of_y(const context& run, dense_shape op_b, bool single_vector)
{
    return {op_b.rows, op_b.cols,
            run.is_generic() && !single_vector ? run[flags::order_c] : op_b.order};
}

template <typename T>
struct dense_view : dense_shape
{
    const T* values;

    T operator()(int64_t row, int64_t col) const { return values[offset(row, col)]; }
};
} // namespace

solve_problem::solve_problem(const context& setting, bool is_single_vector, bool has_blocks)
    : problem(setting), single_vector(is_single_vector), form{run[flags::transpose_a],
                                                              run[flags::fill], run[flags::diag]},
      alpha(run.alpha()), host_a(triangle_to_solve(run)),
      a(run.matrices.uploaded(host_a, run.sparse_storage())),
      blocks(blocks_if(has_blocks, run, host_a.pattern())),
      scalars(blocks ? blocks->expanded : host_a),
      zero_pivot(with_type(run.type,
                           [this]<typename T>(T)
                           {
                               const auto row = reference::zero_pivot(scalars.as<T>(), form);
                               return row && blocks ? *row / blocks->dim : row;
                           })),
      b_operation(single_vector ? rocsparse_operation_none : run[flags::transpose_b]),
      host_b(right_hand_sides(run, scalars->rows, single_vector, b_operation,
                              single_vector ? rocsparse_order_column
                                            : run.dense_order(flags::order_b))),
      y_shape(shape_of_y(run, host_b.shape.after(b_operation), single_vector)), b(host_b.values),
      y(b.bytes())
{
}

void solve_problem::describe(result& outcome) const
{
    outcome.set_sizes(scalars.pattern());
    outcome.matrix_nnz = run.matrix()->nnz();
    outcome.levels = run.matrices.levels(form.fill);
    outcome.flops = run.type.flops_per_term() * scalars->nnz() * static_cast<double>(y_shape.cols);
    outcome.bytes = static_cast<double>(a->offsets.bytes + a->row_ind.bytes + a->col_ind.bytes
                                        + (blocks ? blocks->values : a->values).bytes() + b.bytes()
                                        + y.bytes());
    if(!single_vector)
        outcome.k = y_shape.cols;
}

verdict solve_problem::verify()
{
    // The workload keeps transposes only of its own matrices, and expanded blocks are not among
    // them.
    const host_matrix op_a = blocks && form.transposes()
                                 ? applied(scalars, form.operation)
                                 : run.matrices.applied(scalars, form.operation);
    const bool lower = (form.fill == rocsparse_fill_mode_lower) != form.transposes();
    const reference::triangular_form plain{
        rocsparse_operation_none, lower ? rocsparse_fill_mode_lower : rocsparse_fill_mode_upper,
        form.diag};
    const host_bytes solution = y.to_host();
    return with_type(
        run.type,
        [&]<typename T>(T)
        {
            return reference::backward_error_by_rows(
                op_a.as<T>(), plain, alpha.as<T>(),
                dense_view<T>{host_b.shape.after(b_operation), values_in<T>(host_b.values)},
                b_operation == rocsparse_operation_conjugate_transpose,
                dense_view<T>{y_shape, values_in<T>(solution)});
        });
}

void solve_problem::write_result(const std::string& path)
{
    write_dense(path, y.to_host(), run.is_generic() ? y_shape : host_b.shape, run.type);
}

void solve_problem::report_pivot(rocsparse_status status, rocsparse_int position,
                                 result& outcome) const
{
    const int base = a->stored_as.base;
    if(status == rocsparse_status_zero_pivot)
    {
        outcome.zero_pivot = position;
        outcome.notes.push_back(
            "zero pivot at position " + std::to_string(position)
            + (blocks ? ": block row " : ": row ") + std::to_string(position - base + 1)
            + ", counted from 1, is the first whose diagonal is missing or zero. Such rows were "
              "divided by 1; --diag U or --dominant avoids them");
    }
    else
        check(status, "asking for the zero pivot");

    const int64_t expected = zero_pivot ? *zero_pivot + base : -1;
    // With no right-hand side nothing is solved, so no pivot is looked at.
    if(outcome.ours.verdict && y_shape.cols > 0 && outcome.zero_pivot.value_or(-1) != expected)
    {
        outcome.ours.verdict->passed = false;
        outcome.notes.push_back("verification failed: the zero pivot's position should be "
                                + std::to_string(expected));
    }
}
} // namespace bench
