#include "benchmarks/factorization_problem.hpp"

#include "common/matrix_market.hpp"
#include "reference/triangular.hpp"

namespace bench
{
namespace reference = clients::reference;

template <typename T>
factorization_problem<T>::factorization_problem(const context& setting)
    : run(setting), kind(run.routine == "csric0" ? factorization::ic0 : factorization::ilu0),
      host(run.matrices.matrix<T>()), a(host, run.chosen.base), original_(a.values.size())
{
    run.matrices.require_square(host, run.routine);
    original_.copy_from(a.values, run.stream);
}

template <typename T>
void factorization_problem<T>::describe(result& outcome) const
{
    outcome.m = outcome.n = host.rows;
    outcome.nnz = outcome.matrix_nnz = host.nnz();
    outcome.levels = reference::level_count(host, rocsparse_fill_mode_lower);

    // The updates depend on how rows overlap, so only one operation on each entry is counted.
    const double entries =
        kind == factorization::ic0 ? (0.5 * host.nnz() + 0.5 * host.rows) : host.nnz();
    outcome.flops = flops_per_term<T> * entries;
    outcome.bytes =
        static_cast<double>(a.row_ptr.bytes()) + entries * (sizeof(int32_t) + 2 * sizeof(T));
    outcome.options = {{"indexbaseA", spelling(run.chosen.base)},
                       {"apolicy", spelling(run.chosen.analysis_policy)}};
}

template <typename T>
reference::verdict factorization_problem<T>::verify()
{
    const clients::host_vector<T> values = a.values.to_host();
    verified_zero_pivot_ = reference::first_zero_pivot(host, values);
    return reference::factorization_error(kind, host, values);
}

template <typename T>
void factorization_problem<T>::write_result(const std::string& path)
{
    clients::write_dense(path, clients::column_matrix(a.values.to_host()));
}

template <typename T>
void factorization_problem<T>::report_pivots(rocsparse_int zero, rocsparse_int singular,
                                             result& outcome)
{
    const int base = run.chosen.base == rocsparse_index_base_one ? 1 : 0;
    const auto row_at = [base](rocsparse_int position)
    {
        return "at position " + std::to_string(position) + ": row "
               + std::to_string(position - base + 1)
               + ", counted from 1, is the first whose pivot is ";
    };
    has_singular_pivot = singular != -1;
    if(singular != zero)
        outcome.notes.push_back("singular pivot " + row_at(singular)
                                + "negative, so L is no Cholesky factor; --dominant avoids that");
    if(zero != -1)
    {
        outcome.zero_pivot = zero;
        outcome.notes.push_back(
            "zero pivot " + row_at(zero)
            + "missing or zero. Later rows divided by 1 instead; --dominant avoids that");
    }

    const int32_t expected = verified_zero_pivot_ ? *verified_zero_pivot_ + base : -1;
    if(outcome.ours.verdict && zero != expected)
    {
        outcome.ours.verdict->passed = false;
        outcome.notes.push_back("verification failed: the factors have their first zero pivot at "
                                + std::to_string(expected));
    }
}

#define INSTANTIATE(T) template class factorization_problem<T>;
CLIENTS_FOR_EACH_PRECISION(INSTANTIATE)
} // namespace bench
