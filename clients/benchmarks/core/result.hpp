// What one case measured.
#pragma once

#include "benchmarks/core/flag.hpp"
#include "reference/verdict.hpp"

#include <optional>

namespace bench
{
// One implementation's figures. Times are medians, in microseconds.
struct measurement
{
    std::string name;
    std::string version; // of a peer's library
    std::optional<double> analysis_us;
    double time_us = 0;
    int iterations = 0;
    std::optional<size_t> scratch_bytes;
    std::optional<int32_t> colors;
    std::optional<clients::reference::verdict> verdict;

    [[nodiscard]] bool failed() const { return verdict && !verdict->passed; }
};

struct result
{
    std::string routine;
    std::string label; // tells the routine's cases and formats apart
    std::string matrix;
    std::string suite;
    char precision = 's';
    std::map<const any_flag*, flag_value> options; // those that the case has read

    int64_t m = 0;
    int64_t n = 0;
    std::optional<int64_t> k;
    int64_t nnz = 0; // that the routine is given
    int64_t matrix_nnz = 0;
    std::optional<int64_t> levels;
    double flops = 0;
    double bytes = 0; // that any implementation must read or write

    // Of our plan and buffer. The ratio is to the matrix in CSR with 32-bit indices.
    std::optional<double> memory_bytes;
    std::optional<double> memory_ratio;

    measurement ours;
    std::optional<measurement> peer;
    std::optional<int64_t> zero_pivot;
    std::vector<std::string> notes;

    // Sets the sizes from a pattern.
    template <typename Pattern>
    void set_sizes(const Pattern& pattern)
    {
        m = pattern.rows;
        n = pattern.cols;
        nnz = matrix_nnz = pattern.nnz();
    }

    [[nodiscard]] bool failed() const { return ours.failed() || (peer && peer->failed()); }
    [[nodiscard]] double gflops() const { return flops / ours.time_us / 1e3; }
    [[nodiscard]] double gigabytes_per_second() const { return bytes / ours.time_us / 1e3; }

    // A wrong result has no speed-up.
    [[nodiscard]] std::optional<double> speedup() const
    {
        if(!peer || failed())
            return std::nullopt;
        return peer->time_us / ours.time_us;
    }

    [[nodiscard]] std::optional<double> analysis_speedup() const
    {
        if(!peer || failed() || !peer->analysis_us || !ours.analysis_us)
            return std::nullopt;
        return *peer->analysis_us / *ours.analysis_us;
    }
};
} // namespace bench
