// What one case measured.
#pragma once

#include "reference/verdict.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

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
    std::optional<clients::reference::verdict> verdict;

    [[nodiscard]] bool failed() const { return verdict && !verdict->passed; }
};

// One multiplication and one addition.
template <typename T>
inline constexpr double flops_per_term = clients::is_complex<T> ? 8 : 2;

struct result
{
    std::string routine;
    std::string label; // tells the routine's variants and formats apart
    std::string matrix;
    std::string suite;
    char precision = 's';
    std::map<std::string, std::variant<std::string, double>> options; // by the name of the flag

    int64_t m = 0;
    int64_t n = 0;
    std::optional<int64_t> k;
    int64_t nnz = 0; // that the routine is given
    int64_t matrix_nnz = 0;
    std::optional<int64_t> levels;
    double flops = 0;
    double bytes = 0; // that any implementation must read or write

    std::optional<double> memory_bytes; // of our plan and buffer
    measurement ours;
    std::optional<measurement> peer;
    std::optional<int64_t> zero_pivot;
    std::vector<std::string> notes;

    [[nodiscard]] bool failed() const { return ours.failed() || (peer && peer->failed()); }
    [[nodiscard]] double gflops() const { return flops / ours.time_us / 1e3; }
    [[nodiscard]] double gigabytes_per_second() const { return bytes / ours.time_us / 1e3; }

    // Relative to the matrix in CSR with 32-bit indices.
    [[nodiscard]] std::optional<double> memory_ratio() const
    {
        if(!memory_bytes)
            return std::nullopt;
        const double value = precision == 's' ? 4 : precision == 'z' ? 16 : 8;
        return *memory_bytes
               / (4.0 * static_cast<double>(m + 1) + (4 + value) * static_cast<double>(nnz));
    }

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

struct speedup_range
{
    double geometric_mean;
    double minimum;
    std::string worst_matrix;
    int matrices;
};

// The speed-ups of one label and k over all matrices.
struct summary
{
    std::string routine;
    std::string label;
    std::optional<int64_t> k;
    std::optional<speedup_range> speedup;
    std::optional<speedup_range> analysis_speedup;
    std::string suite;
    char precision;
};

std::vector<summary> summarize(const std::vector<result>& results);
} // namespace bench
