#include "common/limits_cgroup.hpp"

#include <algorithm>
#include <fstream>
#include <limits>

namespace clients
{
namespace
{
constexpr double unlimited = std::numeric_limits<double>::infinity();

// A container may see its own group as the top one, so missing folders are passed over.
double lowest_limit(const std::string& top, const std::string& group, const char* file_name)
{
    double lowest = unlimited;
    const std::string path = group + "/";
    for(size_t end = path.find('/'); end != std::string::npos; end = path.find('/', end + 1))
        if(double bytes = 0; std::ifstream(top + path.substr(0, end + 1) + file_name) >> bytes)
            lowest = std::min(lowest, bytes);
    return lowest;
}
} // namespace

double cgroup_memory_limit(const std::string& root)
{
    const std::string top = root + "/sys/fs/cgroup";
    std::ifstream groups(root + "/proc/self/cgroup");
    double lowest = unlimited;
    std::string number, controller, group;
    while(std::getline(groups, number, ':') && std::getline(groups, controller, ':')
          && std::getline(groups, group))
    {
        if(controller.empty())
            lowest = std::min(lowest, lowest_limit(top, group, "memory.max"));
        if(controller == "memory")
            lowest =
                std::min(lowest, lowest_limit(top + "/memory", group, "memory.limit_in_bytes"));
    }
    return lowest;
}
} // namespace clients
