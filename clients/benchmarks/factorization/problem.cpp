#include "benchmarks/factorization/problem.hpp"

#include "reference/factorization.hpp"

namespace bench
{
namespace reference = clients::reference;

factorization_problem::factorization_problem(const context& setting, bool has_blocks)
    : problem(setting), is_cholesky(run.name.ends_with("ic0")),
      a(run.matrices.uploaded(run.matrix(), run.sparse_storage())),
      blocks(blocks_if(has_blocks, run, run.matrix().pattern())),
      factors((blocks ? blocks->values : a->values).bytes())
{
    run.matrices.require_square(run.name);
}

void factorization_problem::describe(result& outcome) const
{
    outcome.set_sizes(scalars().pattern());
    outcome.matrix_nnz = a->nnz;
    outcome.levels = run.matrices.levels(rocsparse_fill_mode_lower);

    // The updates depend on how rows overlap, so only one operation on each entry is counted.
    const double entries = is_cholesky ? 0.5 * a->nnz + 0.5 * a->rows : a->nnz;
    const double block_size = blocks ? 1.0 * blocks->dim * blocks->dim : 1;
    outcome.flops = run.type.flops_per_term() * entries * block_size;
    outcome.bytes = static_cast<double>(a->offsets.bytes)
                    + entries * (sizeof(int32_t) + 2.0 * block_size * run.type.bytes);
}

verdict factorization_problem::verify()
{
    const auto kind = is_cholesky ? reference::factorization::ic0 : reference::factorization::ilu0;
    return with_type(run.type,
                     [&]<typename T>(T)
                     {
                         clients::host_vector<T> values = factors.to_host<T>();
                         if(blocks)
                             values = blocks->expansion.to_entries(values);
                         verified_zero_pivot_ =
                             reference::first_zero_pivot(scalars().pattern(), values);
                         if(blocks && verified_zero_pivot_)
                             *verified_zero_pivot_ /= blocks->dim;
                         return reference::factorization_error(kind, scalars().as<T>(), values);
                     });
}

void factorization_problem::write_result(const std::string& path)
{
    write_dense(path, factors.to_host(), {scalars()->nnz(), 1}, run.type);
}

void factorization_problem::report_pivots(rocsparse_int zero, rocsparse_int singular,
                                          result& outcome)
{
    const int base = a->stored_as.base;
    const auto row_at = [this, base](rocsparse_int position)
    {
        return "at position " + std::to_string(position) + (blocks ? ": block row " : ": row ")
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
