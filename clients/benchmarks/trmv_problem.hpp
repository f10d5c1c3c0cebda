// x = op(A) x with dense triangles, shared by the three forms of trmv and their peers.
#pragma once

#include "benchmarks/measure.hpp"
#include "common/device_array.hpp"
#include "reference/trmv.hpp"

namespace bench
{
// The matrices are stored in full, zeros and unit diagonals too, so a general product agrees.
template <typename T>
class trmv_problem : public problem
{
public:
    explicit trmv_problem(const context& setting);

    void describe(result& outcome) const override;
    clients::reference::verdict verify() override { return host_.judge(x.to_host()); }
    void write_result(const std::string& /*path*/) override {}

    void restore() { x.copy_from(original_x, run.stream); }

    const context& run;
    const clients::reference::trmv_shape shape;

private:
    const clients::reference::trmv_operands<T> host_;

public:
    const clients::device_array<T> a{host_.a};
    const clients::device_array<T> original_x{host_.x};
    clients::device_array<T> x{host_.x.size()};
};
} // namespace bench
