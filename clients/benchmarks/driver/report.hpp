// Results as a table and as JSON.
#pragma once

#include "benchmarks/core/result.hpp"

namespace bench
{
struct speedup_range
{
    double geometric_mean;
    double minimum;
    std::string worst_matrix;
    int matrices;
};

// The speed-ups of one label, precision and k over the matrices of one suite.
struct summary
{
    const result* first;
    std::optional<speedup_range> speedup;
    std::optional<speedup_range> analysis_speedup;
};

std::vector<summary> summarize(const std::vector<result>& results);

// Prints to stdout, a row as soon as it is known.
class table
{
public:
    table(bool with_peer, size_t longest_label, size_t longest_matrix_name);

    void print(const result& outcome);
    static void print(const std::vector<summary>& summaries);

private:
    bool compare_;
    int routine_width_;
    int matrix_width_;
    bool has_heading_ = false;
};

// What all results of a run share.
struct run_facts
{
    std::string device;
    std::string suites; // with commas between them
    bool dominant;
};

void write_json(const std::string& path, const run_facts& facts,
                const std::vector<result>& results);
} // namespace bench
