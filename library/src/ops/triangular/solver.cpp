#include "ops/triangular/solver.hpp"

#include <utility>

namespace rocsparse::triangular
{

void solver::adopt(const context& on, part which, bool unit_diagonal,
                   const std::function<shared_plan()>& provide)
{
    pivot_memory first_pivots =
        pivots_.size() == 0 ? pivot_memory(triangles * sizeof(pivot_word)) : pivot_memory();
    shared_plan analysed = provide();
    if(pivots_.size() == 0)
        pivots_ = std::move(first_pivots);
    const int64_t missing = unit_diagonal ? -1 : analysed->dependencies->first_missing_diagonal;
    const pivot_word pivot = missing + analysed->pattern().base;
    // The usual case needs no copy from the host, which is slower.
    if(missing < 0)
        on.set_bytes(start_solve(which.upper), 1, static_cast<unsigned char>(no_pivot));
    else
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
