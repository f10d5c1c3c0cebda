#include "benchmarks/jobs.hpp"
#include "benchmarks/report.hpp"
#include "benchmarks/unused_flags.hpp"
#include "common/objects.hpp"

#include <malloc.h>

#include <iostream>

namespace bench
{
namespace
{
using clients::check;
using clients::input_error;

enum exit_status
{
    success,
    failed_verification,
    bad_input,
    other_failure
};

// Makes the device current and gives its name.
std::string select_device(int device)
{
    int count = 0;
    check(hipGetDeviceCount(&count), "looking for a device");
    if(device >= count)
        throw input_error("there is no device " + std::to_string(device) + ": this machine has "
                          + std::to_string(count) + ", numbered from 0");
    check(hipSetDevice(device));
    hipDeviceProp_t properties{};
    check(hipGetDeviceProperties(&properties, device));
    return properties.name;
}

std::vector<result> run_cases(const options& chosen, const std::vector<matrix_source>& sources,
                              const std::vector<job>& jobs, const std::string& device)
{
    const clients::stream stream;
    const clients::handle handle;
    check(rocsparse_set_stream(handle, stream));

    size_t longest_name = 0;
    size_t longest_label = 0;
    for(const matrix_source& source : sources)
    {
        longest_name = std::max(longest_name, clients::printable(source.name).size());
        for(const job& next : jobs)
            longest_label = std::max(longest_label, (next.label() + source.label_suffix).size());
    }
    table rows(chosen, longest_label, longest_name);
    progress status;
    std::vector<result> results;
    size_t begun = 0;
    for(const matrix_source& source : sources)
    {
        workload matrices(source, chosen);
        for(const job& next : jobs)
        {
            const std::string title = next.label() + " on " + matrices.label();
            status.begin_case("[" + std::to_string(++begun) + "/"
                              + std::to_string(sources.size() * jobs.size()) + "] " + title);
            const context run{next.settings, next.chosen, next.subject.name, matrices, handle,
                              stream,        status};
            try
            {
                if(!chosen.suite.empty() && next.subject.omits(source.family))
                    throw skipped("the suite leaves it out for this routine");
                results.push_back(next.subject.by_precision.at(next.precision)(run));
                result& outcome = results.back();
                outcome.routine = next.subject.name;
                outcome.label = next.label() + source.label_suffix;
                outcome.precision = next.precision;
                outcome.matrix = source.name;
                outcome.suite = source.suite;
                rows.print(outcome);
            }
            catch(const skipped& reason)
            {
                std::cout << "  skipped " << title << ": " << reason.what() << std::endl;
            }
            // After each case, so that a run that is cut short keeps its figures.
            if(!chosen.json_file.empty())
                write_json(chosen, device, results);
        }
    }
    return results;
}

exit_status run(const options& chosen)
{
    const std::vector<matrix_source> sources = matrix_sources(chosen);
    const std::vector<job> jobs = list_jobs(chosen);
    if(!chosen.output_file.empty() && sources.size() * jobs.size() > 1)
        throw input_error(
            "--output holds one result: give one matrix, one routine, one format and one k");

    const std::string device = select_device(chosen.device);
    std::cout << "device " << chosen.device << ": " << device << std::endl;
    const std::vector<result> results = run_cases(chosen, sources, jobs, device);
    if(sources.size() > 1)
        for(const summary& figures : summarize(results))
            table::print(figures);
    for(const std::string& flag : unused_flags(chosen, sources.front().from, results))
        std::cerr << "rocsparse-bench: --" << flag << " had no effect on these cases\n";

    const auto failures = std::count_if(results.begin(), results.end(),
                                        [](const result& outcome) { return outcome.failed(); });
    if(failures == 0)
        return success;
    std::cerr << "rocsparse-bench: verification failed in " << failures << " of " << results.size()
              << " cases\n";
    return failed_verification;
}

exit_status fail(const char* message, exit_status status)
{
    std::cerr << "rocsparse-bench: " << message << '\n';
    return status;
}
} // namespace
} // namespace bench

int main(int argc, char** argv)
{
    // Freed memory stays with the process: on large matrices, faulting in fresh pages for every
    // case would take longer than the measurements.
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, -1);
    try
    {
        const auto chosen = bench::parse_command_line(argc, argv);
        return chosen ? bench::run(*chosen) : bench::success;
    }
    catch(const clients::input_error& error)
    {
        return bench::fail(error.what(), bench::bad_input);
    }
    catch(const std::bad_alloc&)
    {
        return bench::fail("the problem is beyond this machine's memory", bench::bad_input);
    }
    catch(const std::exception& error)
    {
        return bench::fail(error.what(), bench::other_failure);
    }
}
