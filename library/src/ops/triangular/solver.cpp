#include "ops/triangular/solver.hpp"

#include <utility>

namespace rocsparse::triangular
{

solver::solver(const solver& other) : plans_(other.plans_), latest_upper_(other.latest_upper_)
{
    if(other.pivots_.size() == 0)
        return;
    pivots_ = device_memory(other.pivots_.size());
    // There is no stream to order the copy with, and a solve may still be writing its pivot.
    check(hipDeviceSynchronize());
    check(hipMemcpy(pivots_.data(), other.pivots_.data(), pivots_.size(), hipMemcpyDeviceToDevice));
    check(hipDeviceSynchronize());
}

void solver::adopt(const context& on, part which, bool unit_diagonal,
                   const std::function<shared_plan()>& provide)
{
    device_memory first_pivots =
        pivots_.size() == 0 ? device_memory(triangles * sizeof(pivot_word)) : device_memory();
    shared_plan analysed = provide();
    if(pivots_.size() == 0)
        pivots_ = std::move(first_pivots);
    const int64_t missing = unit_diagonal ? -1 : analysed->first_missing_diagonal;
    const pivot_word pivot = missing < 0 ? no_pivot : missing + analysed->pattern.base;
    on.copy(start_solve(which.upper), &pivot, 1, hipMemcpyHostToDevice);
    on.synchronize();
    plans_[which.upper][which.transposed] = std::move(analysed);
}

pivot_word* solver::start_solve(bool upper)
{
    latest_upper_ = upper;
    return pivots_.data<pivot_word>() + upper;
}

int64_t solver::zero_pivot(const context& on, bool upper) const
{
    if(!plans_[upper][0] && !plans_[upper][1])
        return -1;
    return static_cast<int64_t>(on.read(pivots_.data<pivot_word>() + upper));
}

} // namespace rocsparse::triangular
