#include "api/mat_info.hpp"

#include "api/entry.hpp"

#include <algorithm>

using namespace rocsparse;

size_t rocsparse::shared_buffer_size(int64_t rows, int64_t entries, size_t value_size)
{
    return std::max(triangular::buffer_size(rows, entries, 1, value_size),
                    factorization::buffer_size(entries, value_size));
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
    for(const triangular::solver* routine : {&csrsv, &csrsm})
        if(const triangular::shared_plan& plan = routine->plan_for(which))
            consider(plan->dependencies);
    if(!which.upper && !which.transposed)
    {
        consider(csrilu0.dependencies());
        consider(csric0.dependencies());
    }
    return newest;
}

triangular::shared_plan _rocsparse_mat_info::solve_plan_on(const dependency::shared_plan& known,
                                                           dependency::part which,
                                                           int64_t columns) const
{
    for(const triangular::solver* routine : {&csrsv, &csrsm})
        if(const triangular::shared_plan& plan = routine->plan_for(which);
           plan && plan->dependencies == known && plan->suits(columns))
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
