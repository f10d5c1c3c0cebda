// The three forms of the dense triangular product.
#include "benchmarks/trmv/problem.hpp"
#include "common/api/trmv.hpp"

namespace bench
{
namespace
{
using clients::trmv_form;

const std::map<std::string, trmv_form> forms{{"trmv", trmv_form::single},
                                             {"trmv_batched", trmv_form::batched},
                                             {"trmv_strided_batched", trmv_form::strided_batched}};

class trmv : public contender
{
public:
    explicit trmv(trmv_problem& operands) : p_(operands)
    {
        with_type(p_.run.type,
                  [this]<typename T>(T)
                  {
                      const auto bound = std::make_shared<clients::trmv_call<T>>(
                          handle_, forms.at(p_.run.name), p_.shape, p_.a.data(), p_.x.data());
                      call_ = [bound] { (*bound)(); };
                  });
    }

    [[nodiscard]] std::string name() const override { return "rocblas-trmv"; }
    void prepare() override { p_.restore(); }
    void call() override { call_(); }

private:
    trmv_problem& p_;
    clients::blas_handle handle_ = clients::make_blas_handle(p_.run.stream);
    std::function<void()> call_;
};

const registration added = []
{
    for(const auto& form : forms)
        add_routine({.name = form.first,
                     .run = run_case<trmv_problem, trmv>,
                     .takes_sizes = true,
                     .suite_of_sizes = "dense"});
};
} // namespace
} // namespace bench
