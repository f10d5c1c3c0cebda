#include "benchmarks/triangular_problem.hpp"

#include "benchmarks/dense_operands.hpp"
#include "benchmarks/routine.hpp"
#include "common/matrix_market.hpp"
#include "reference/backward_error.hpp"

#include <future>

namespace bench
{
namespace
{
using clients::dense_matrix;
namespace reference = clients::reference;

template <typename T>
triangle<T> make_triangle(const context& run, reference::triangular_form form)
{
    const clients::csr_matrix<T>& matrix = run.matrices.matrix<T>();
    run.matrices.require_square(matrix, run.routine);
    clients::csr_matrix<T> host = clients::triangle_of(matrix, form.fill);

    auto counting =
        std::async(std::launch::async, [&] { return reference::level_count(host, form.fill); });
    clients::device_csr<T> device(host, run.chosen.base);
    const std::optional<int32_t> zero_pivot = reference::zero_pivot(host, form);
    const int32_t levels = counting.get();
    return {std::move(host), std::move(device), levels, zero_pivot};
}
} // namespace

template <typename T>
triangular_problem<T>::triangular_problem(const context& setting, bool single_vector)
    : run(setting), form{run.chosen.transpose_a, run.chosen.fill, run.chosen.diag},
      alpha(clients::make_scalar<T>(run.chosen.alpha, run.chosen.alpha_imaginary)),
      a(run.matrices.cached([this] { return make_triangle<T>(run, form); })),
      descr(run.chosen.base, form.fill, form.diag),
      b_operation(single_vector ? rocsparse_operation_none : run.chosen.transpose_b),
      generic(!routines().at(run.routine).formats.empty()),
      host_b(right_hand_sides<T>(run, a.host.rows, single_vector,
                                 b_operation != rocsparse_operation_none,
                                 generic && run.order_b == rocsparse_order_row)),
      host_y(shape_in_order(host_b, generic ? run.order_c : host_b.order)), b(host_b.values),
      y(host_y.ld * (host_y.column_major() ? host_y.cols : host_y.rows)),
      single_vector_(single_vector)
{
}

template <typename T>
void triangular_problem<T>::describe(result& outcome) const
{
    outcome.m = outcome.n = a.host.rows;
    outcome.nnz = a.host.nnz();
    outcome.matrix_nnz = run.matrices.matrix<T>().nnz();
    outcome.levels = a.levels;
    outcome.flops = flops_per_term<T> * a.host.nnz() * static_cast<double>(host_b.cols);
    outcome.bytes = static_cast<double>(a.device.bytes() + b.bytes() + y.bytes());
    outcome.options = {{"alpha", run.chosen.alpha},
                       {"transposeA", spelling(form.operation)},
                       {"uplo", spelling(form.fill)},
                       {"diag", spelling(form.diag)},
                       {"indexbaseA", spelling(run.chosen.base)}};
    if(!generic)
        outcome.options["apolicy"] = spelling(run.chosen.analysis_policy);
    if(clients::is_complex<T>)
        outcome.options["alphai"] = run.chosen.alpha_imaginary;
    if(!single_vector_)
    {
        outcome.k = host_b.cols;
        outcome.options["transposeB"] = spelling(b_operation);
    }
}

template <typename T>
const dense_matrix<T>& triangular_problem<T>::fetch_result()
{
    host_y.values.resize(y.size());
    y.download(host_y.values);
    return host_y;
}

template <typename T>
reference::verdict triangular_problem<T>::verify()
{
    return reference::backward_error(a.host, form, alpha, host_b, fetch_result(),
                                     b_operation == rocsparse_operation_conjugate_transpose);
}

template <typename T>
void triangular_problem<T>::write_result(const std::string& path)
{
    if(generic || b_operation == rocsparse_operation_none)
        clients::write_dense(path, fetch_result());
    else
        clients::write_dense(path, clients::transposed(fetch_result()));
}

template <typename T>
void triangular_problem<T>::report_pivot(rocsparse_status status, rocsparse_int position,
                                         result& outcome) const
{
    const int base = run.chosen.base == rocsparse_index_base_one ? 1 : 0;
    if(status == rocsparse_status_zero_pivot)
    {
        outcome.zero_pivot = position;
        outcome.notes.push_back(
            "zero pivot at position " + std::to_string(position) + ": row "
            + std::to_string(position - base + 1)
            + ", counted from 1, is the first whose diagonal is missing or zero. Such rows were "
              "divided by 1; --diag U or --dominant avoids them");
    }
    else
        clients::check(status, "asking for the zero pivot");

    const int64_t expected = a.zero_pivot ? *a.zero_pivot + base : -1;
    // With no right-hand side nothing is solved, so no pivot is looked at.
    if(outcome.ours.verdict && host_b.cols > 0 && outcome.zero_pivot.value_or(-1) != expected)
    {
        outcome.ours.verdict->passed = false;
        outcome.notes.push_back("verification failed: the zero pivot's position should be "
                                + std::to_string(expected));
    }
}

#define INSTANTIATE(T) template class triangular_problem<T>;
CLIENTS_FOR_EACH_PRECISION(INSTANTIATE)
} // namespace bench
