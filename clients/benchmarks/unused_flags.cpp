#include "benchmarks/unused_flags.hpp"

#include <set>

namespace bench
{
namespace
{
using origin = matrix_source::origin;

bool is_used(const std::string& flag, const options& chosen, origin matrices, const result& outcome)
{
    // A case lists these among its options if they apply to it.
    static const std::set<std::string> listed{
        "alpha",  "alphai",  "apolicy",    "batch_count", "beta", "betai", "diag",
        "format", "incx",    "indexbaseA", "indextype",   "lda",  "order", "orderB",
        "orderC", "storage", "transposeA", "transposeB",  "uplo"};

    if(chosen.suite == "dense"
       && (flag == "sizem" || flag == "transposeA" || flag == "batch_count"))
        return false;
    if(listed.contains(flag))
        return outcome.options.contains(flag);
    if(flag == "sizek")
        return outcome.k.has_value();
    if(flag == "sizem")
        return matrices == origin::random || matrices == origin::dense;
    if(flag == "sizen" || flag == "sizennz")
        return matrices == origin::random;
    if(flag == "dominant")
        return matrices != origin::dense;
    if(flag == "matrices-dir")
        return chosen.suite.find("real") != std::string::npos;
    if(flag == "preprocess")
        return chosen.preprocess == outcome.ours.analysis_us.has_value();
    if(flag == "rhs")
        return outcome.routine != "csrilu0" && outcome.routine != "csric0";
    return true;
}
} // namespace

std::vector<std::string> unused_flags(const options& chosen, origin matrices,
                                      const std::vector<result>& results)
{
    std::vector<std::string> unused;
    for(const std::string& flag : chosen.given_flags)
    {
        const auto uses_it = [&](const result& outcome)
        { return is_used(flag, chosen, matrices, outcome); };
        if(!results.empty() && std::none_of(results.begin(), results.end(), uses_it))
            unused.push_back(flag);
    }
    return unused;
}
} // namespace bench
