#include "common/limits.hpp"

#include "common/error.hpp"
#include "common/limits_cgroup.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

namespace clients
{
namespace
{
double usable_memory()
{
    static const double cgroup_limit = cgroup_memory_limit();
    double bytes = std::min(cgroup_limit, static_cast<double>(sysconf(_SC_PHYS_PAGES))
                                              * static_cast<double>(sysconf(_SC_PAGESIZE)));
    for(const auto resource : {RLIMIT_AS, RLIMIT_DATA})
        if(rlimit limit{}; getrlimit(resource, &limit) == 0)
            bytes = std::min(bytes, static_cast<double>(limit.rlim_cur));
    return bytes;
}

std::string size_text(double bytes)
{
    const bool large = bytes >= 1e10;
    // The size may be beyond every integer type.
    const std::string digits = std::to_string(std::round(bytes / (large ? 1e9 : 1e6)));
    return digits.substr(0, digits.find('.')) + (large ? " GB" : " MB");
}
} // namespace

std::optional<std::string> index_excess(double count)
{
    // One is kept back: the last row pointer is nnz + 1 when indices start at 1.
    constexpr int32_t most = std::numeric_limits<int32_t>::max() - 1;
    if(count <= most)
        return std::nullopt;
    return "is beyond the 32-bit index type (at most " + std::to_string(most) + ")";
}

std::optional<std::string> memory_excess(double bytes)
{
    const double memory = usable_memory();
    if(bytes <= memory)
        return std::nullopt;
    return "needs " + size_text(bytes) + ", beyond this machine's memory (this process may use "
           + size_text(memory) + ")";
}

void require_index(const std::string& subject, double count)
{
    if(const auto excess = index_excess(count))
        throw input_error(subject + " " + *excess);
}

void require_memory(const std::string& subject, double bytes)
{
    if(const auto excess = memory_excess(bytes))
        throw input_error(subject + " " + *excess);
}
} // namespace clients
