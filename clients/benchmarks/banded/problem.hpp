// Dominant banded systems, shared by the five solvers and their peers.
#pragma once

#include "benchmarks/core/routine.hpp"
#include "reference/banded.hpp"

namespace bench
{
using clients::banded_form;

inline const std::map<std::string, banded_form>& banded_forms()
{
    static const std::map<std::string, banded_form> forms{
        {"gtsv", banded_form::gtsv},
        {"gtsv_no_pivot", banded_form::no_pivot},
        {"gtsv_no_pivot_strided_batch", banded_form::strided},
        {"gtsv_interleaved_batch", banded_form::interleaved},
        {"gpsv_interleaved_batch", banded_form::gpsv}};
    return forms;
}

class banded_problem : public problem
{
public:
    explicit banded_problem(const context& setting);

    void describe(result& outcome) const override;
    verdict verify() override { return judge_(); }
    void write_result(const std::string& /*path*/) override {}

    void restore();

    const clients::banded_call call;
    std::array<device_memory, 5> diagonals; // from the lowest; a tridiagonal matrix has three
    device_memory x;

private:
    std::array<device_memory, 5> original_diagonals_; // where a solver may overwrite them
    device_memory rhs_;
    std::function<verdict()> judge_; // holds the host's operands
};
} // namespace bench
