// The cases that a command line asks for on each matrix.
#pragma once

#include "benchmarks/core/routine.hpp"

namespace bench
{
struct job
{
    const routine* subject;
    std::string function; // as -f names it
    std::string label;    // what it is shown and summarised as, such as "csrsv" or "sddmm32 csr"
    settings flags;       // with one value for each list

    [[nodiscard]] value_type type() const;
};

// Throws input_error for an unknown name, and for a format or a matrix that a routine does not
// take.
std::vector<job> list_jobs(const settings& chosen, const std::vector<matrix_source>& sources);

// The names that -f, --case and --suite take, as a paragraph each.
std::string describe_names();
} // namespace bench
