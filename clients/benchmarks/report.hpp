// Results as a table and as JSON.
#pragma once

#include "benchmarks/options.hpp"
#include "benchmarks/result.hpp"

namespace bench
{
// Prints to stdout, a row as soon as it is known.
class table
{
public:
    table(const options& chosen, size_t longest_label, size_t longest_matrix_name);

    void print(const result& outcome);
    static void print(const summary& figures);

private:
    bool compare_;
    int routine_width_;
    int matrix_width_;
    bool has_heading_ = false;
};

void write_json(const options& chosen, const std::string& device,
                const std::vector<result>& results);
} // namespace bench
