#include "benchmarks/factorization/problem.hpp"

#include "reference/factorization.hpp"

namespace bench
{
namespace reference = clients::reference;

factorization_problem::factorization_problem(const context& setting)
    : problem(setting), is_cholesky(run.name == "csric0"),
      a(run.matrices.uploaded(run.matrix(), run.sparse_storage())), factors(a->values.bytes())
{
    run.matrices.require_square(run.name);
}

void factorization_problem::describe(result& outcome) const
{
    outcome.set_sizes(run.matrix().pattern());
    outcome.levels = run.matrices.levels(rocsparse_fill_mode_lower);

    // The updates depend on how rows overlap, so only one operation on each entry is counted.
    const double entries = is_cholesky ? 0.5 * a->nnz + 0.5 * a->rows : a->nnz;
    outcome.flops = run.type.flops_per_term() * entries;
    outcome.bytes =
        static_cast<double>(a->offsets.bytes) + entries * (sizeof(int32_t) + 2.0 * run.type.bytes);
}

verdict factorization_problem::verify()
{
    const auto kind = is_cholesky ? reference::factorization::ic0 : reference::factorization::ilu0;
    return with_type(run.type,
                     [&]<typename T>(T)
                     {
                         const clients::host_vector<T> values = factors.to_host<T>();
                         verified_zero_pivot_ =
                             reference::first_zero_pivot(run.matrix().pattern(), values);
                         return reference::factorization_error(kind, run.matrix().as<T>(), values);
                     });
}

void factorization_problem::write_result(const std::string& path)
{
    write_dense(path, factors.to_host(), {a->nnz, 1}, run.type);
}

void factorization_problem::report_pivots(rocsparse_int zero, rocsparse_int singular,
                                          result& outcome)
{
    const int base = a->stored_as.base;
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
} // namespace bench
