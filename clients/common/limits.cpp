#include "common/limits.hpp"

#include "common/error.hpp"

#include <unistd.h>

#include <cmath>
#include <cstdint>
#include <limits>

namespace clients
{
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
    const double memory =
        static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
    if(bytes <= memory)
        return std::nullopt;
    const auto gigabytes = [](double size)
    {
        // The size may be beyond every integer type.
        const std::string digits = std::to_string(std::round(size / 1e9));
        return digits.substr(0, digits.find('.')) + " GB";
    };
    return "needs " + gigabytes(bytes) + ", beyond this machine's memory of " + gigabytes(memory);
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
