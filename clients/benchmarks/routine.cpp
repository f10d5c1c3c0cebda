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

std::vector<std::string> case_names()
{
    std::vector<std::string> names;
    for(const auto& known : routines())
        for(const variant& named : known.second.cases)
            names.push_back(named.name);
    return names;
}
} // namespace bench
