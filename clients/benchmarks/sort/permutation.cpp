// The identity permutation, and the inverse of a random one.
#include "benchmarks/core/routine.hpp"
#include "common/sparse_vector.hpp"

namespace bench
{
namespace
{
class permutation : public exact_problem, public contender
{
public:
    using exact_problem::exact_problem;

    void prepare() override { q_.poison(run.stream); }

    void call() override
    {
        if(inverts_)
            check(rocsparse_inverse_permutation(run.handle, n_, p_.data(), q_.data(), base_),
                  "inverse_permutation");
        else if(wide_)
            check(rocsparse_set_identity_permutation(run.handle, n_, q_.data(),
                                                     rocsparse_indextype_i64),
                  "set_identity_permutation");
        else
            check(rocsparse_create_identity_permutation(run.handle, n_, q_.data()),
                  "create_identity_permutation");
    }

    void describe(result& outcome) const override
    {
        outcome.m = outcome.n = outcome.nnz = outcome.matrix_nnz = n_;
        outcome.bytes = static_cast<double>(p_.bytes() + q_.bytes());
        outcome.options = {{&flags::index_width, {wide_ ? "d" : "s"}},
                           {&flags::base, {std::to_string(base_)}}};
    }

    verdict verify() override
    {
        const host_bytes q = q_.to_host();
        return judge(n_,
                     [&](int32_t i)
                     {
                         const int32_t at = inverts_ ? given_[i] : i;
                         return (wide_ ? values_in<int64_t>(q)[at] : values_in<int32_t>(q)[at])
                                == i + base_;
                     });
    }

private:
    bool inverts_ = run.name == "inverse_permutation";
    bool wide_ = !inverts_ && run[flags::index_width] == clients::index_width::i64_i64;
    rocsparse_index_base base_ = inverts_ ? run[flags::base] : rocsparse_index_base_zero;
    int32_t n_ = run.checked_length(run.has(flags::n) ? run[flags::n] : run[flags::m]);
    clients::host_vector<int32_t> given_ =
        clients::random_positions<int32_t>(inverts_ ? n_ : 0, inverts_ ? n_ : 0, 0);
    device_memory p_ = upload_indices(given_, base_);
    device_memory q_{n_ * (wide_ ? sizeof(int64_t) : sizeof(int32_t))};
};

void add_permutation(const char* name)
{
    add_routine(
        {.name = name, .run = run_alone<permutation>, .has_values = false, .takes_sizes = true});
}

const registration added = []
{
    add_permutation("identity");
    add_permutation("inverse_permutation");
};
} // namespace
} // namespace bench
