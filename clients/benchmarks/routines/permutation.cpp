// The identity permutation, and the inverse of a random one.
#include "benchmarks/exact_problem.hpp"
#include "benchmarks/routine.hpp"
#include "benchmarks/self_calling.hpp"
#include "benchmarks/vector_size.hpp"
#include "common/sparse_vector.hpp"

namespace bench
{
namespace
{
using namespace clients;

template <typename J>
struct permutation_problem : exact_problem
{
    explicit permutation_problem(const context& setting) : exact_problem(setting) {}

    void prepare() { q.poison(run.stream); }

    rocsparse_status call()
    {
        if constexpr(sizeof(J) == 8)
            return rocsparse_set_identity_permutation(run.handle, n, q.data(),
                                                      rocsparse_indextype_i64);
        else if(inverts)
            return rocsparse_inverse_permutation(run.handle, n, p.data(), q.data(), base);
        else
            return rocsparse_create_identity_permutation(run.handle, n, q.data());
    }

    void describe(result& outcome) const override
    {
        outcome.m = outcome.n = outcome.nnz = outcome.matrix_nnz = n;
        outcome.bytes = static_cast<double>(p.bytes() + q.bytes());
        outcome.options = {{"indextype", sizeof(J) == 8 ? "d" : "s"},
                           {"indexbaseA", spelling(base)}};
    }

    reference::verdict verify() override
    {
        const host_vector<J> actual = q.to_host();
        return judge(n,
                     [&](int32_t i) { return actual[inverts ? given[i] - base : i] == i + base; });
    }

    bool inverts = run.routine == "inverse_permutation";
    rocsparse_index_base base = inverts ? run.chosen.base : rocsparse_index_base_zero;
    int32_t n = checked_size(run, run.chosen.n.value_or(run.chosen.m));
    host_vector<J> given = inverts ? random_positions<J>(n, n, base) : host_vector<J>();
    device_array<J> p{given};
    device_array<J> q{static_cast<size_t>(n)};
};

result run_permutation(const context& run)
{
    if(run.routine == "identity" && run.chosen.index_width == index_width::i64_i64)
        return run_case<self_calling<permutation_problem<int64_t>>>(run);
    return run_case<self_calling<permutation_problem<int32_t>>>(run);
}

const bool added = []
{
    for(const char* name : {"identity", "inverse_permutation"})
        routines()[name] = {{.name = name}, {{untyped, run_permutation}}};
    return true;
}();
} // namespace
} // namespace bench
