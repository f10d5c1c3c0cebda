#pragma once

#include "ops/triangular/triangular.hpp"

#include <array>
#include <functional>

namespace rocsparse::triangular
{

// Device memory for pivots, which is copied with its info object.
struct pivot_memory : device_memory
{
    using device_memory::device_memory;
    pivot_memory() = default;
    pivot_memory(const pivot_memory& other) : device_memory(other.clone()) {}
    pivot_memory(pivot_memory&&) = default;
    pivot_memory& operator=(pivot_memory&&) = default;
};

// What one routine keeps between calls: a plan for each part of the matrix, and each triangle's
// pivot.
class solver
{
public:
    const shared_plan& plan_for(part which) const { return plans_[which.upper][which.transposed]; }

    // Keeps the plan that `provide` gives, with a missing diagonal as the pivot. Blocks, and
    // changes nothing if it fails.
    void adopt(const context& on, part which, bool unit_diagonal,
               const std::function<shared_plan()>& provide);

    // Where a solve with this triangle is to leave its pivot.
    pivot_word* start_solve(bool upper);

    // The pivot of the triangle's latest analysis or solve, or -1. Blocks.
    int64_t zero_pivot(const context& on, bool upper) const;

    bool latest_was_upper() const { return latest_upper_; }

private:
    static constexpr int triangles = 2;

    std::array<std::array<shared_plan, 2>, triangles> plans_;
    pivot_memory pivots_;
    bool latest_upper_ = false;
};

} // namespace rocsparse::triangular
