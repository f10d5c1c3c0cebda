#include "benchmarks/measure.hpp"

#include "common/objects.hpp"

#include <set>

namespace bench
{
namespace
{
using clients::check;

// Repetitions that the user did not ask for stop once they have taken this long.
constexpr double budget_us = 250e3;

double median(std::vector<double> times)
{
    std::sort(times.begin(), times.end());
    return (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2;
}

template <typename Sample>
std::vector<double> repeat(int fewest, int most, const Sample& sample)
{
    std::vector<double> times;
    double total = 0;
    for(int done = 0; done < most && (done < fewest || total < budget_us); ++done)
        total += times.emplace_back(sample());
    return times;
}

// An analysis works on the host too, so the host's clock times it.
double time_analysis(const context& run, contender& subject)
{
    const auto sample = [&]
    {
        subject.clear();
        check(hipDeviceSynchronize());
        const auto start = std::chrono::steady_clock::now();
        subject.analyse();
        check(hipStreamSynchronize(run.stream), "the analysis");
        return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start)
            .count();
    };

    // The first analysis is a warm-up. A very slow one counts instead of being repeated, unless it
    // may have been slow because it loaded the code.
    static std::set<std::string> loaded;
    const bool loads_code = loaded.insert(run.routine + subject.name()).second;
    const double first = sample();
    if(first > budget_us && !loads_code && run.chosen.may_stop_early)
        return first;
    const int most = std::min(run.chosen.iterations, 5);
    return median(repeat(run.chosen.may_stop_early ? 1 : most, most, sample));
}

std::vector<double> time_runs(const context& run, contender& subject)
{
    const clients::event start;
    const clients::event stop;
    const bool with_analysis = run.chosen.once && subject.has_analysis();
    const auto sample = [&]
    {
        if(with_analysis)
            subject.clear();
        subject.prepare();
        // On an idle stream, launch costs count the same however long the preparation took.
        check(hipStreamSynchronize(run.stream));
        check(hipEventRecord(start, run.stream));
        if(with_analysis)
            subject.analyse();
        subject.run();
        check(hipEventRecord(stop, run.stream));
        check(hipEventSynchronize(stop), "the timed call");
        float milliseconds = 0;
        check(hipEventElapsedTime(&milliseconds, start, stop));
        return 1e3 * milliseconds;
    };
    sample();
    return repeat(run.chosen.may_stop_early ? 3 : run.chosen.iterations, run.chosen.iterations,
                  sample);
}

measurement time_one(const context& run, contender& subject)
{
    measurement figures;
    figures.name = subject.name();
    figures.version = subject.version();
    if(subject.has_analysis() && !run.chosen.once)
    {
        run.status.begin_stage("timing the analysis of " + figures.name);
        figures.analysis_us = time_analysis(run, subject);
    }
    run.status.begin_stage("timing " + figures.name);
    const std::vector<double> times = time_runs(run, subject);
    figures.time_us = median(times);
    figures.iterations = static_cast<int>(times.size());
    return figures;
}

void verify(const context& run, problem& operands, measurement& figures)
{
    if(!run.chosen.verify)
        return;
    run.status.begin_stage("checking the result of " + figures.name);
    figures.verdict = operands.verify();
}

double free_device_memory()
{
    size_t available = 0;
    size_t total = 0;
    check(hipDeviceSynchronize());
    check(hipMemGetInfo(&available, &total));
    return static_cast<double>(available);
}

void promote_analysis(measurement& figures)
{
    figures.time_us = std::exchange(figures.analysis_us, std::nullopt).value_or(figures.time_us);
}

void explain_failure(const measurement& figures, result& outcome)
{
    if(!figures.verdict || figures.verdict->passed)
        return;
    const char* const cause = std::isnan(figures.verdict->error)
                                  ? " holds NaN or Inf. If the input holds them, or the solution "
                                    "overflows, try -r d or --dominant"
                                  : " is further off than rounding explains";
    outcome.notes.push_back("verification failed: the result of " + figures.name + cause);
}
} // namespace

void refuse_operand_files(const context& run)
{
    if(!run.chosen.rhs_file.empty() || !run.chosen.output_file.empty())
        throw clients::input_error(run.routine + " takes neither --rhs nor --output");
}

result measure(const context& run, problem& operands, contender& ours,
               const std::vector<peer_maker>& peers)
{
    result outcome;
    operands.describe(outcome);
    outcome.ours = time_one(run, ours);
    verify(run, operands, outcome.ours);
    explain_failure(outcome.ours, outcome);
    ours.report(outcome);
    const double free_before = free_device_memory();
    ours.clear();
    if(ours.has_analysis())
        outcome.memory_bytes = std::max(0.0, free_device_memory() - free_before);
    if(!run.chosen.output_file.empty())
    {
        run.status.begin_stage("writing the result");
        operands.write_result(run.chosen.output_file);
    }

    std::string why_no_peer = "this routine has no peer";
    for(const peer_maker& make : peers)
    {
        try
        {
            measurement figures = time_one(run, *make());
            if(outcome.peer && !outcome.peer->failed() && outcome.peer->time_us <= figures.time_us)
                continue;
            verify(run, operands, figures);
            explain_failure(figures, outcome);
            const auto rank = [](const measurement& one) {
                return std::pair{one.failed(), one.time_us};
            };
            if(!outcome.peer || rank(figures) < rank(*outcome.peer))
                outcome.peer = figures;
        }
        catch(const not_offered& reason)
        {
            why_no_peer = std::string("no comparison with the peer: ") + reason.what();
        }
    }
    if(run.chosen.compare && !outcome.peer)
        outcome.notes.push_back(why_no_peer);
    if(run.chosen.once)
        outcome.options["once"] = "1";
    if(run.times_analysis)
    {
        promote_analysis(outcome.ours);
        if(outcome.peer)
            promote_analysis(*outcome.peer);
    }
    return outcome;
}
} // namespace bench
