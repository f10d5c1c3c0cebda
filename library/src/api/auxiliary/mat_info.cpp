#include "api/mat_info.hpp"

#include "api/entry.hpp"
#include "core/descriptors.hpp"

#include <algorithm>

using namespace rocsparse;

size_t rocsparse::shared_buffer_size(const triangular::block_pattern& A, size_t value_size)
{
    return std::max(triangular::buffer_size(A, 1, value_size),
                    factorization::buffer_size(A.entries(), value_size));
}

triangular::block_pattern rocsparse::checked_pattern(triangular::block_pattern given, int base)
{
    // Far beyond any memory, and low enough that no size of a buffer overflows.
    constexpr int64_t most_values = int64_t{1} << 50;
    auto& A = given.blocks;
    require(std::max(A.rows, A.entries) <= most_values / given.block_size(),
            rocsparse_status_invalid_size, "the blocks have too many values");
    A.entries = A.rows > 0 ? A.entries : 0;
    A.base = base;
    return given;
}

dependency::shared_plan
_rocsparse_mat_info::matching_dependencies(dependency::part which,
                                           const dependency::pattern_identity& pattern) const
{
    // The newest, because a forced analysis may mean that the pattern has changed in place.
    dependency::shared_plan newest;
    const auto consider = [&](const dependency::shared_plan& plan)
    {
        if(plan && plan->pattern == pattern && (!newest || plan->made > newest->made))
            newest = plan;
    };
    for(const triangular::solver* routine : {&csrsv, &csrsm, &bsrsv, &bsrsm})
        if(const triangular::shared_plan& plan = routine->plan_for(which))
            consider(plan->dependencies);
    if(!which.upper && !which.transposed)
        for(const factorization::factorizer* routine : {&csrilu0, &csric0, &bsrilu0, &bsric0})
            consider(routine->dependencies());
    return newest;
}

triangular::shared_plan _rocsparse_mat_info::solve_plan_on(const dependency::shared_plan& known,
                                                           dependency::part which, int64_t columns,
                                                           int block_dim) const
{
    for(const triangular::solver* routine : {&csrsv, &csrsm, &bsrsv, &bsrsm})
        if(const triangular::shared_plan& plan = routine->plan_for(which);
           plan && plan->dependencies == known && plan->suits(columns)
           && plan->block_dim() == block_dim)
            return plan;
    return nullptr;
}

rocsparse_status rocsparse_create_mat_info(rocsparse_mat_info* info)
{
    return entry(CALL(info), [&] { *info = new _rocsparse_mat_info; });
}

rocsparse_status rocsparse_copy_mat_info(rocsparse_mat_info dest, const rocsparse_mat_info src)
{
    return entry(CALL(dest, src),
                 [&]
                 {
                     require(dest != src, rocsparse_status_invalid_pointer, "dest is src");
                     // In two steps, so that a failed allocation leaves dest as it was.
                     *dest = _rocsparse_mat_info(*src);
                 });
}

rocsparse_status rocsparse_destroy_mat_info(rocsparse_mat_info info)
{
    return entry(CALL(unchecked(info)), [&] { delete info; });
}
