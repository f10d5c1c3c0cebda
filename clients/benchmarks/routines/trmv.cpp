// The three forms of the dense triangular product.
#include "common/api/trmv.hpp"

#include "benchmarks/routine.hpp"
#include "benchmarks/trmv_problem.hpp"

namespace bench
{
namespace
{
using namespace clients;

const std::map<std::string, trmv_form> forms{{"trmv", trmv_form::single},
                                             {"trmv_batched", trmv_form::batched},
                                             {"trmv_strided_batched", trmv_form::strided_batched}};

template <typename T>
class trmv : public direct_contender
{
public:
    using problem_type = trmv_problem<T>;

    explicit trmv(problem_type& p)
        : p_(p), handle_(make_blas_handle(p.run.stream)),
          call_(handle_, forms.at(p.run.routine), p.shape, p.a.data(), p.x.data())
    {
    }

    [[nodiscard]] std::string name() const override { return "rocblas-trmv"; }
    void prepare() override { p_.restore(); }
    void run() override { call_(); }

private:
    problem_type& p_;
    blas_handle handle_;
    trmv_call<T> call_;
};

const bool added = []
{
    for(const auto& form : forms)
        add_routine<trmv>({.name = form.first, .dense = true});
    return true;
}();
} // namespace
} // namespace bench
