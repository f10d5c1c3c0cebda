#include "benchmarks/result.hpp"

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
        auto group = std::find_if(summaries.begin(), summaries.end(),
                                  [&](const summary& known)
                                  {
                                      return known.label == one.label && known.k == one.k
                                             && known.suite == one.suite
                                             && known.precision == one.precision;
                                  });
        if(group == summaries.end())
            group = summaries.insert(
                group, {one.routine, one.label, one.k, {}, {}, one.suite, one.precision});
        include(group->speedup, one.speedup(), one.matrix);
        include(group->analysis_speedup, one.analysis_speedup(), one.matrix);
    }
    return summaries;
}
} // namespace bench
