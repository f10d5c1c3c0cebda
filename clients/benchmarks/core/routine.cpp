#include "benchmarks/core/routine.hpp"

namespace bench
{
registry& known()
{
    static registry all;
    return all;
}

void add_routine(const routine& added)
{
    known().routines.emplace(added.name, added);
}

void add_aliases(const std::vector<alias>& added)
{
    for(const alias& one : added)
        known().aliases.emplace(one.name, one);
}

void add_suite(const suite& added)
{
    known().suites.emplace(added.name, added);
}
} // namespace bench
