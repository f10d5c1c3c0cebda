#include "benchmarks/gemmi/problem.hpp"

namespace bench
{
namespace
{
class gemmi : public contender
{
public:
    explicit gemmi(dense_by_sparse_problem& operands) : p_(operands) {}

    void prepare() override { p_.restore(); }

    void call() override
    {
        check(TYPED(gemmi)(p_.run.type, p_.run.handle, rocsparse_operation_none,
                           rocsparse_operation_transpose, rows_, p_.b.rows, p_.b.cols, p_.b.nnz,
                           p_.alpha.pointer(), p_.a.data(), rows_, descr_.get(), p_.b.values.data(),
                           p_.b.offsets, p_.b.col_ind, p_.beta.pointer(), p_.c.data(), rows_),
              "gemmi");
    }

protected:
    dense_by_sparse_problem& p_;
    int32_t rows_ = static_cast<int32_t>(p_.shape_a.rows);

private:
    clients::mat_descr descr_{p_.b.stored_as.base};
};

class gemvi : public gemmi
{
public:
    using gemmi::gemmi;

    void call() override
    {
        check(TYPED(gemvi)(p_.run.type, p_.run.handle, rocsparse_operation_none, rows_, p_.b.cols,
                           p_.alpha.pointer(), p_.a.data(), rows_, p_.b.nnz, p_.b.values.data(),
                           p_.b.col_ind, p_.beta.pointer(), p_.c.data(), p_.b.stored_as.base,
                           nullptr),
              "gemvi");
    }
};

const registration added = []
{
    add_routine(
        {.name = "gemmi", .run = run_case<gemmi_problem, gemmi>, .k = meaning_of_k::columns});
    add_routine({.name = "gemvi", .run = run_case<gemvi_problem, gemvi>, .takes_sizes = true});
};
} // namespace
} // namespace bench
