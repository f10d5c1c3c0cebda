#include "benchmarks/report.hpp"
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

json as_json(const measurement& figures)
{
    const auto& verdict = figures.verdict;
    return {{"analysis_us", or_null(figures.analysis_us)},
            {"time_us", figures.time_us},
            {"iterations", figures.iterations},
            {"error", verdict ? json(verdict->error) : json()},
            {"passed", verdict ? json(verdict->passed) : json()}};
}

json as_json(const result& outcome, const options& chosen)
{
    json flags{{"dominant", chosen.dominant}};
    for(const auto& flag : outcome.options)
        std::visit([&](const auto& value) { flags[flag.first] = value; }, flag.second);

    json peer;
    if(outcome.peer)
    {
        peer = {{"name", outcome.peer->name}, {"version", outcome.peer->version}};
        peer.update(as_json(*outcome.peer));
    }

    json object{{"routine", outcome.routine},
                {"case", outcome.label},
                {"precision", std::string{outcome.precision}},
                {"matrix", outcome.matrix},
                {"suite", outcome.suite.empty() ? json() : json(outcome.suite)},
                {"options", flags},
                {"m", outcome.m},
                {"n", outcome.n},
                {"k", or_null(outcome.k)},
                {"nnz", outcome.nnz},
                {"matrix_nnz", outcome.matrix_nnz},
                {"levels", or_null(outcome.levels)}};
    object.update(as_json(outcome.ours));
    object.update({{"bytes", static_cast<int64_t>(outcome.bytes)},
                   {"memory_bytes", or_null(outcome.memory_bytes)},
                   {"memory_ratio", or_null(outcome.memory_ratio())},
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

void write_json(const options& chosen, const std::string& device,
                const std::vector<result>& results)
{
    json report{{"device", device},
                {"suite", chosen.suite.empty() ? json() : json(chosen.suite)},
                {"results", json::array()},
                {"summary", json::array()}};
    for(const result& outcome : results)
        report["results"].push_back(as_json(outcome, chosen));
    for(const summary& figures : summarize(results))
        report["summary"].push_back(
            {{"routine", figures.routine},
             {"case", figures.label},
             {"suite", figures.suite.empty() ? json() : json(figures.suite)},
             {"precision", std::string{figures.precision}},
             {"k", or_null(figures.k)},
             {"speedup", as_json(figures.speedup)},
             {"analysis_speedup", as_json(figures.analysis_speedup)}});

    std::ofstream out(chosen.json_file);
    // A file's name need not be UTF-8.
    out << report.dump(2, ' ', false, json::error_handler_t::replace) << '\n';
    if(!out.flush())
        throw clients::file_error(chosen.json_file, "cannot write");
}
} // namespace bench
