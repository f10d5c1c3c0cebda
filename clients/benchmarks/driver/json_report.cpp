#include "benchmarks/driver/report.hpp"
#include "common/error.hpp"

#include <nlohmann/json.hpp>

#include <fstream>

namespace bench
{
namespace
{
using json = nlohmann::ordered_json;

template <typename Value>
json or_null(const std::optional<Value>& value)
{
    return value ? json(*value) : json();
}

json or_null(const std::string& text)
{
    return text.empty() ? json() : json(text);
}

json as_json(const measurement& figures)
{
    const auto& verdict = figures.verdict;
    return {{"analysis_us", or_null(figures.analysis_us)},
            {"time_us", figures.time_us},
            {"iterations", figures.iterations},
            {"scratch_bytes", or_null(figures.scratch_bytes)},
            {"colors", or_null(figures.colors)},
            {"error", verdict ? json(verdict->error) : json()},
            {"passed", verdict ? json(verdict->passed) : json()}};
}

json as_json(const result& outcome, const run_facts& facts)
{
    std::map<std::string, json> by_name{{"dominant", facts.dominant}};
    for(const auto& [which, value] : outcome.options)
        by_name[which->name()] = which->is_number() && which->takes != arity::none
                                     ? json(value.number)
                                     : json(value.text);

    json peer;
    if(outcome.peer)
    {
        peer = {{"name", outcome.peer->name}, {"version", or_null(outcome.peer->version)}};
        peer.update(as_json(*outcome.peer));
    }

    json object{{"routine", outcome.routine},
                {"case", outcome.label},
                {"precision", std::string{outcome.precision}},
                {"matrix", outcome.matrix},
                {"suite", or_null(outcome.suite)},
                {"options", by_name},
                {"m", outcome.m},
                {"n", outcome.n},
                {"k", or_null(outcome.k)},
                {"nnz", outcome.nnz},
                {"matrix_nnz", outcome.matrix_nnz},
                {"levels", or_null(outcome.levels)}};
    object.update(as_json(outcome.ours));
    object.update({{"bytes", static_cast<int64_t>(outcome.bytes)},
                   {"memory_bytes", or_null(outcome.memory_bytes)},
                   {"memory_ratio", or_null(outcome.memory_ratio)},
                   {"gflop_per_s", outcome.gflops()},
                   {"gb_per_s", outcome.gigabytes_per_second()},
                   {"peer", peer},
                   {"speedup", or_null(outcome.speedup())},
                   {"analysis_speedup", or_null(outcome.analysis_speedup())},
                   {"zero_pivot", or_null(outcome.zero_pivot)},
                   {"notes", outcome.notes}});
    return object;
}

json as_json(const std::optional<speedup_range>& figures)
{
    if(!figures)
        return {};
    return {{"geometric_mean", figures->geometric_mean},
            {"minimum", figures->minimum},
            {"worst_matrix", figures->worst_matrix},
            {"matrices", figures->matrices}};
}
} // namespace

void write_json(const std::string& path, const run_facts& facts, const std::vector<result>& results)
{
    json report{{"device", facts.device},
                {"suite", or_null(facts.suites)},
                {"results", json::array()},
                {"summary", json::array()}};
    for(const result& outcome : results)
        report["results"].push_back(as_json(outcome, facts));
    for(const summary& figures : summarize(results))
        report["summary"].push_back({{"routine", figures.first->routine},
                                     {"case", figures.first->label},
                                     {"suite", or_null(figures.first->suite)},
                                     {"precision", std::string{figures.first->precision}},
                                     {"k", or_null(figures.first->k)},
                                     {"speedup", as_json(figures.speedup)},
                                     {"analysis_speedup", as_json(figures.analysis_speedup)}});

    std::ofstream out(path);
    // A file's name need not be UTF-8.
    out << report.dump(2, ' ', false, json::error_handler_t::replace) << '\n';
    if(!out.flush())
        throw clients::file_error(path, "cannot write");
}
} // namespace bench
