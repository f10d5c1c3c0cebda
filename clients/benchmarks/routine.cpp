#include "benchmarks/routine.hpp"

namespace bench
{
std::map<std::string, routine>& routines()
{
    static std::map<std::string, routine> known;
    return known;
}

std::vector<std::string> routine_names()
{
    std::vector<std::string> names;
    for(const auto& known : routines())
        names.push_back(known.first);
    return names;
}
} // namespace bench
