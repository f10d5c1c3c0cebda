// The tridiagonal and pentadiagonal solvers.
#include "benchmarks/banded/problem.hpp"

namespace bench
{
namespace
{
class solver : public contender
{
public:
    explicit solver(banded_problem& operands) : p_(operands)
    {
        size_t bytes = 0;
        call_with(&bytes);
        buffer_ = device_memory(bytes);
    }

    void prepare() override { p_.restore(); }
    void call() override { call_with(buffer_.data().address); }
    [[nodiscard]] std::optional<size_t> scratch_bytes() const override { return buffer_.bytes(); }

private:
    template <typename Last>
    void call_with(Last last)
    {
        with_type(p_.run.type,
                  [&]<typename T>(T)
                  {
                      std::array<T*, 5> diagonals{};
                      for(size_t k = 0; k < diagonals.size(); ++k)
                          diagonals[k] = p_.diagonals[k].data();
                      T* const x = p_.x.data();
                      check(p_.call(p_.run.handle, diagonals, x, last));
                  });
    }

    banded_problem& p_;
    device_memory buffer_;
};

// Members of the family "columns" are only for the solvers with one matrix and many right-hand
// sides, and those of "batch" only for the batched solvers.
suite banded_suite()
{
    suite banded{"banded", {}};
    const auto add = [&](int rows, int count, const char* family)
    {
        const std::string m = std::to_string(rows);
        const std::string n = std::to_string(count);
        banded.members.push_back({.from = matrix_source::origin::flags,
                                  .name = m + ":" + n,
                                  .family = family,
                                  .flags = "-m " + m + " -n " + n + " --batch_count " + n});
    };
    add(1 << 24, 1, "columns");
    add(100000, 1, "columns");
    add(16384, 256, "columns");
    add(500, 20000, "");
    add(64, 262144, "batch");
    add(8192, 512, "batch");
    return banded;
}

const registration added = []
{
    const std::map<banded_form, preset> cases{
        {banded_form::gtsv, {"gtsv", ""}},
        {banded_form::no_pivot, {"gtsv_no_pivot", ""}},
        {banded_form::strided, {"gtsv_strided", ""}},
        {banded_form::interleaved, {"gtsv_interleaved", "--gtsv_interleaved_alg lu"}},
        {banded_form::gpsv, {"gpsv_interleaved", ""}}};
    for(const auto& [name, form] : banded_forms())
        add_routine(
            {.name = name,
             .run = run_case<banded_problem, solver>,
             .takes_sizes = true,
             .suite_of_sizes = "banded",
             .cases = {cases.at(form)},
             .in_suite = {cases.at(form)},
             .suite_omits = {clients::banded_call{form}.shares_matrix() ? "batch" : "columns"}});
    add_suite(banded_suite());
};
} // namespace
} // namespace bench
