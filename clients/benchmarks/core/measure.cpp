#include "benchmarks/core/measure.hpp"

#include "benchmarks/core/progress.hpp"
#include "benchmarks/core/routine.hpp"

#include <set>

namespace bench
{
const flag<int32_t>
    flags::iterations({.names = "-i,--iters",
                       .group = "Run",
                       .help = "Timed calls; without this flag, slow cases stop early",
                       .usual = "10",
                       .lowest = 1});
const flag<bool> flags::verify({"-v,--verify", "Run", "Check the result on the host", "0",
                                arity::one, "0|1"});
const flag<bool> flags::compare({"--compare", "Run", "Time NVIDIA's library too, with -v 1",
                                 nullptr, arity::none});
const flag<bool> flags::time_analysis({"--time_analysis", "Run",
                                       "Give the analysis's time in place of the call's", nullptr,
                                       arity::none});

namespace
{
// Repetitions that the user did not ask for stop once they have taken this long.
constexpr double budget_us = 250e3;

double median(std::vector<double> times)
{
    std::sort(times.begin(), times.end());
    return (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2;
}

std::vector<double> repeat(int fewest, int most, const std::function<double()>& sample)
{
    std::vector<double> times;
    double total = 0;
    for(int done = 0; done < most && (done < fewest || total < budget_us); ++done)
        total += times.emplace_back(sample());
    return times;
}

double free_device_memory()
{
    size_t available = 0;
    size_t total = 0;
    check(hipDeviceSynchronize());
    check(hipMemGetInfo(&available, &total));
    return static_cast<double>(available);
}

class method
{
public:
    explicit method(problem& operands) : operands_(operands), run_(operands.run) {}

    measurement time(contender& subject) const
    {
        measurement figures;
        figures.name = subject.name();
        figures.version = subject.version();
        subject.clear();
        if(subject.has_analysis() && !run_[flags::once])
        {
            run_.status.begin_stage("timing the analysis of " + figures.name);
            figures.analysis_us = time_analysis(subject);
        }
        run_.status.begin_stage("timing " + figures.name);
        const std::vector<double> times = time_calls(subject);
        figures.time_us = median(times);
        figures.iterations = static_cast<int>(times.size());
        figures.scratch_bytes = subject.scratch_bytes();
        figures.colors = subject.colors();
        return figures;
    }

    void verify(measurement& figures, result& outcome) const
    {
        if(!run_[flags::verify])
            return;
        run_.status.begin_stage("checking the result of " + figures.name);
        figures.verdict = operands_.verify();
        const char* const cause =
            std::isnan(figures.verdict->error)
                ? " holds NaN or Inf. If the input holds them, or the solution "
                  "overflows, try -r d or --dominant"
                : " is further off than rounding explains";
        if(figures.failed())
            outcome.notes.push_back("verification failed: the result of " + figures.name + cause);
    }

    // A peer is made only when its turn comes, and checked only if it would count.
    void compare(result& outcome) const
    {
        std::string why_no_peer = "this routine has no peer";
        for(const peer& next : known().peers)
        {
            if(*next.problem_type != typeid(operands_))
                continue;
            try
            {
                measurement figures = time(*next.make(operands_, next.algorithm));
                const bool has_right_one = outcome.peer && !outcome.peer->failed();
                if(has_right_one && outcome.peer->time_us <= figures.time_us)
                    continue;
                verify(figures, outcome);
                if(!has_right_one || !figures.failed())
                    outcome.peer = figures;
            }
            catch(const not_offered& reason)
            {
                why_no_peer = std::string("no comparison with the peer: ") + reason.what();
            }
        }
        if(!outcome.peer)
            outcome.notes.push_back(why_no_peer);
    }

private:
    // An analysis works on the host too, so the host's clock times it.
    double time_analysis(contender& subject) const
    {
        const auto sample = [&]
        {
            subject.clear();
            check(hipDeviceSynchronize());
            const auto start = std::chrono::steady_clock::now();
            subject.analyse();
            check(hipStreamSynchronize(run_.stream), "the analysis");
            return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now()
                                                             - start)
                .count();
        };

        // The first analysis is a warm-up. A very slow one counts instead of being repeated, unless
        // it may have been slow because it loaded the code.
        static std::set<std::string> loaded;
        const bool loads_code = loaded.insert(run_.name + subject.name()).second;
        const double first = sample();
        if(first > budget_us && !loads_code && may_stop_early_)
            return first;
        const int most = std::min(iterations_, 5);
        return median(repeat(may_stop_early_ ? 1 : most, most, sample));
    }

    std::vector<double> time_calls(contender& subject) const
    {
        const clients::event start;
        const clients::event stop;
        const bool with_analysis = subject.has_analysis() && run_[flags::once];
        const auto sample = [&]
        {
            if(with_analysis)
                subject.clear();
            subject.prepare();
            // On an idle stream, launch costs count the same however long the preparation took.
            check(hipStreamSynchronize(run_.stream));
            check(hipEventRecord(start, run_.stream));
            if(with_analysis)
                subject.analyse();
            subject.call();
            check(hipEventRecord(stop, run_.stream));
            check(hipEventSynchronize(stop), "the timed call");
            float milliseconds = 0;
            check(hipEventElapsedTime(&milliseconds, start, stop));
            return 1e3 * milliseconds;
        };
        sample();
        return repeat(may_stop_early_ ? 3 : iterations_, iterations_, sample);
    }

    problem& operands_;
    const context& run_;
    int iterations_ = run_[flags::iterations];
    bool may_stop_early_ = run_.read(flags::iterations).typed_as == nullptr;
};

// For --time_analysis: the analysis's time takes the place of the call's.
void promote_analysis(measurement& figures)
{
    figures.time_us = std::exchange(figures.analysis_us, std::nullopt).value_or(figures.time_us);
}
} // namespace

result measure(problem& operands, contender& ours)
{
    const context& run = operands.run;
    result outcome;
    operands.describe(outcome);
    const auto options = run.values_read();
    outcome.options.insert(options.begin(), options.end());

    const method steps(operands);
    outcome.ours = steps.time(ours);
    steps.verify(outcome.ours, outcome);
    ours.report(outcome);
    if(run.has(flags::output))
    {
        run.status.begin_stage("writing the result");
        operands.write_result(run[flags::output]);
    }
    if(ours.has_analysis())
    {
        outcome.options[&flags::once] = run.read(flags::once);
        const double before = free_device_memory();
        ours.clear();
        outcome.memory_bytes = std::max(0.0, free_device_memory() - before);
        outcome.memory_ratio =
            *outcome.memory_bytes / (4.0 * (outcome.m + 1) + (4.0 + run.type.bytes) * outcome.nnz);
    }
    if(run[flags::compare])
        steps.compare(outcome);

    if(outcome.ours.analysis_us && run[flags::time_analysis])
    {
        promote_analysis(outcome.ours);
        if(outcome.peer)
            promote_analysis(*outcome.peer);
        outcome.options[&flags::time_analysis] = run.read(flags::time_analysis);
        outcome.flops = 0;
    }
    return outcome;
}
} // namespace bench
