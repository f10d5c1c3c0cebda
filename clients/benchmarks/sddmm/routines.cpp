#include "benchmarks/sddmm/problem.hpp"

namespace bench
{
namespace
{
const flag<rocsparse_sddmm_alg> algorithm({.names = "--sddmm_alg",
                                           .group = "Products",
                                           .help = "A rocsparse_sddmm_alg",
                                           .usual = "0",
                                           .highest = rocsparse_sddmm_alg_dense});

class sddmm : public staged_contender
{
public:
    explicit sddmm(sddmm_problem& operands) : staged_contender(usage_for(operands)), p_(operands) {}

    void prepare() override { p_.restore(p_.c); }

private:
    static usage usage_for(const sddmm_problem& operands)
    {
        if(operands.once)
            return usage::bare;
        return operands.run[flags::preprocess] ? usage::planned : usage::unplanned;
    }

    [[nodiscard]] clients::dnmat_descr describe(const sddmm_problem::factor& factor) const
    {
        return describe_dense(factor.device, factor.shape, p_.run.type.of_factors(),
                              factor.shape.size() > 0 ? p_.members : 1);
    }

    template <typename Function, typename Last>
    rocsparse_status with_operands(Function function, Last last)
    {
        return function(p_.run.handle, p_.a.operation, p_.b.operation, p_.alpha.pointer(), a_, b_,
                        p_.beta.pointer(), c_, p_.run.type.id, algorithm_, last);
    }

    void renew() override { c_ = p_.c->describe(p_.output.data()); }
    void destroy() override { c_ = {}; }

    // --preprocess 0 also goes without the buffer, which is optional.
    size_t buffer_size() override
    {
        size_t bytes = 0;
        if(has_analysis() || p_.once)
            check(with_operands(rocsparse_sddmm_buffer_size, &bytes), "sddmm_buffer_size");
        return bytes;
    }

    void preprocess(any_pointer buffer) override
    {
        check(with_operands(rocsparse_sddmm_preprocess, buffer), "sddmm_preprocess");
    }
    void compute(any_pointer buffer) override
    {
        check(with_operands(rocsparse_sddmm, buffer), "sddmm");
    }

    sddmm_problem& p_;
    rocsparse_sddmm_alg algorithm_ = p_.run[algorithm];
    clients::dnmat_descr a_ = describe(p_.a);
    clients::dnmat_descr b_ = describe(p_.b);
    clients::spmat_descr c_;
};

constexpr preset narrow{"sddmm32", "-r s -k 32 --order row"};
constexpr preset by_column{"sddmm32_colmajor", "-r s -k 32"};
constexpr preset wide{"sddmm128", "-r s -k 128 --order row"};

const registration added = []
{
    add_routine({.name = "sddmm",
                 .run = run_case<sddmm_problem, sddmm>,
                 .k = meaning_of_k::inner_dimension,
                 .formats = all_formats(),
                 .takes_short_factors = true,
                 .cases = {narrow,
                           by_column,
                           wide,
                           {"sddmm32_once", "-r s -k 32 --order row --once"},
                           {"sddmm64_half", "-r h -k 64 --order row"}},
                 .in_suite = {narrow, by_column, wide}});
};
} // namespace
} // namespace bench
