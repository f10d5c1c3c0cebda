#include "benchmarks/driver/report.hpp"

#include <algorithm>
#include <cmath>

namespace bench
{
namespace
{
void include(std::optional<speedup_range>& figures, std::optional<double> speedup,
             const std::string& matrix)
{
    if(!speedup)
        return;
    speedup_range next = figures.value_or(speedup_range{1, *speedup, matrix, 0});
    ++next.matrices;
    next.geometric_mean *= std::pow(*speedup / next.geometric_mean, 1.0 / next.matrices);
    if(*speedup < next.minimum)
    {
        next.minimum = *speedup;
        next.worst_matrix = matrix;
    }
    figures = next;
}
} // namespace

std::vector<summary> summarize(const std::vector<result>& results)
{
    std::vector<summary> summaries;
    for(const result& one : results)
    {
        if(!one.speedup())
            continue;
        const auto is_alike = [&](const summary& known)
        {
            const result& first = *known.first;
            return first.label == one.label && first.k == one.k && first.suite == one.suite
                   && first.precision == one.precision;
        };
        auto group = std::find_if(summaries.begin(), summaries.end(), is_alike);
        if(group == summaries.end())
            group = summaries.insert(group, {&one, {}, {}});
        include(group->speedup, one.speedup(), one.matrix);
        include(group->analysis_speedup, one.analysis_speedup(), one.matrix);
    }
    return summaries;
}
} // namespace bench
