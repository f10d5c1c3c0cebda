// The cases that a command line asks for on each matrix.
#pragma once

#include "benchmarks/routine.hpp"

namespace bench
{
struct job
{
    const routine& subject;
    char precision;
    variant settings;
    options chosen;
    bool is_named = false;

    // What the job is shown and summarised as, such as "csrsv" or "sddmm32 csr".
    [[nodiscard]] std::string label() const;
};

// Throws input_error for a format that a routine does not take.
std::vector<job> list_jobs(const options& chosen);
} // namespace bench
