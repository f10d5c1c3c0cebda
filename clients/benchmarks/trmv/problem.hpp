// x = op(A) x with dense triangles, shared by the three forms of trmv and their peers.
#pragma once

#include "benchmarks/core/routine.hpp"
#include "reference/trmv.hpp"

namespace bench
{
// The matrices are stored in full, zeros and unit diagonals too, so a general product agrees.
class trmv_problem : public problem
{
public:
    explicit trmv_problem(const context& setting);

    void describe(result& outcome) const override;
    verdict verify() override { return judge_(); }
    void write_result(const std::string& /*path*/) override {}

    void restore() { x.copy_from(original_x, run.stream); }

    const clients::reference::trmv_shape shape;
    device_memory a;
    device_memory original_x;
    device_memory x;

private:
    std::function<verdict()> judge_; // holds the host's operands
};
} // namespace bench
