#include "benchmarks/driver/report.hpp"
#include "common/error.hpp"

#include <algorithm>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <utility>

namespace bench
{
namespace
{
struct cell
{
    const char* heading;
    int width; // negative to align left
    std::string text;
};

std::string fixed(std::optional<double> number, int decimals)
{
    if(!number)
        return "-";
    std::ostringstream text;
    text << std::fixed << std::setprecision(decimals) << *number;
    return text.str();
}

std::string whole(std::optional<int64_t> number)
{
    return number ? std::to_string(*number) : "-";
}

std::string error_text(const result& outcome)
{
    if(!outcome.ours.verdict)
        return "-";
    std::ostringstream text;
    text << std::scientific << std::setprecision(1) << std::abs(outcome.ours.verdict->error);
    return text.str();
}

template <typename Text>
void print_line(const std::vector<cell>& cells, Text cell::*part)
{
    std::ostringstream line;
    for(const cell& one : cells)
        line << (&one == cells.data() ? "" : "  ") << (one.width < 0 ? std::left : std::right)
             << std::setw(std::abs(one.width)) << one.*part;
    std::cout << line.str() << '\n';
}

void print_range(const std::string& subject, const std::optional<speedup_range>& figures)
{
    if(figures)
        std::cout << subject << ": speed-up over " << figures->matrices
                  << " matrices: geometric mean " << fixed(figures->geometric_mean, 2)
                  << ", minimum " << fixed(figures->minimum, 2) << " ("
                  << clients::printable(figures->worst_matrix) << ")\n";
}
} // namespace

table::table(bool with_peer, size_t longest_label, size_t longest_matrix_name)
    : compare_(with_peer), routine_width_(std::max(7, static_cast<int>(longest_label))),
      matrix_width_(std::max(8, static_cast<int>(longest_matrix_name)))
{
}

void table::print(const result& outcome)
{
    std::vector<cell> cells{{"routine", -routine_width_, outcome.label},
                            {"r", 1, {outcome.precision}},
                            {"matrix", -matrix_width_, clients::printable(outcome.matrix)},
                            {"m", 8, whole(outcome.m)},
                            {"nnz", 9, whole(outcome.nnz)},
                            {"k", 4, whole(outcome.k)},
                            {"levels", 7, whole(outcome.levels)},
                            {"memory", 6, fixed(outcome.memory_ratio, 2)},
                            {"analysis us", 11, fixed(outcome.ours.analysis_us, 1)},
                            {"time us", 10, fixed(outcome.ours.time_us, 1)},
                            {"GFlop/s", 8, fixed(outcome.gflops(), 2)},
                            {"GB/s", 7, fixed(outcome.gigabytes_per_second(), 2)}};
    if(compare_)
    {
        const auto& peer = outcome.peer;
        cells.insert(cells.end(), {{"peer analysis", 13, peer ? fixed(peer->analysis_us, 1) : "-"},
                                   {"speed-up", 8, fixed(outcome.analysis_speedup(), 2)},
                                   {"peer time", 10, peer ? fixed(peer->time_us, 1) : "-"},
                                   {"speed-up", 8, fixed(outcome.speedup(), 2)},
                                   {"peer", -29, peer ? peer->name + " " + peer->version : "-"}});
    }
    cells.push_back({"error", 7, error_text(outcome)});
    if(outcome.ours.verdict)
        cells.push_back({"check", 6, outcome.failed() ? "FAILED" : "passed"});

    if(!std::exchange(has_heading_, true))
        print_line(cells, &cell::heading);
    print_line(cells, &cell::text);
    if(outcome.ours.scratch_bytes)
    {
        std::cout << "  scratch: " << *outcome.ours.scratch_bytes << " bytes";
        if(outcome.peer && outcome.peer->scratch_bytes)
            std::cout << ", the peer's " << *outcome.peer->scratch_bytes;
        std::cout << '\n';
    }
    if(outcome.ours.colors)
    {
        std::cout << "  colours: " << *outcome.ours.colors;
        if(outcome.peer)
            std::cout << ", the peer's " << whole(outcome.peer->colors);
        std::cout << '\n';
    }
    for(const std::string& note : outcome.notes)
        std::cout << "  " << note << '\n';
    std::cout.flush();
}

// The suite and the precision are named where the run has several.
void table::print(const std::vector<summary>& summaries)
{
    bool several_suites = false;
    bool several_precisions = false;
    for(const summary& one : summaries)
        for(const summary& other : summaries)
        {
            several_suites = several_suites || one.first->suite != other.first->suite;
            several_precisions = several_precisions
                                 || (one.first->label == other.first->label
                                     && one.first->precision != other.first->precision);
        }
    for(const summary& figures : summaries)
    {
        const result& first = *figures.first;
        std::string subject = first.label + (first.k ? " k=" + whole(first.k) : "");
        if(several_precisions)
            subject += std::string(" r=") + first.precision;
        if(several_suites)
            subject += " on " + first.suite;
        print_range(subject, figures.speedup);
        print_range(subject + " analysis", figures.analysis_speedup);
    }
}
} // namespace bench
