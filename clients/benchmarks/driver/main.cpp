#include "benchmarks/core/measure.hpp"
#include "benchmarks/core/progress.hpp"
#include "benchmarks/driver/command_line.hpp"
#include "benchmarks/driver/jobs.hpp"
#include "benchmarks/driver/report.hpp"
#include "benchmarks/driver/sources.hpp"
#include "common/generators.hpp"

#include <malloc.h>
#include <sys/stat.h>

#include <iostream>

namespace bench
{
namespace
{
using clients::input_error;

enum exit_status
{
    success,
    failed_verification,
    bad_input,
    other_failure
};

const flag<int32_t> device_number({"-d,--device", "Run", "Device number", "0"});
const flag<std::string> json_file({"--json", "Run", "Write the measurements as JSON"});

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

// Compares inodes, so that links and other spellings of a path are seen through.
bool is_same_regular_file(const std::string& one, const std::string& other)
{
    struct stat a
    {
    };
    struct stat b
    {
    };
    return stat(one.c_str(), &a) == 0 && stat(other.c_str(), &b) == 0 && S_ISREG(a.st_mode)
           && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

// Refuses to write over an input file. Only --output may name the file of --rhs, to solve in place.
void refuse_overwriting(const settings& chosen, const std::vector<matrix_source>& sources)
{
    const auto refuse =
        [&](const flag<std::string>& written, const std::string& path, const char* content)
    {
        for(const flag_value& target : chosen.given(written))
            if(is_same_regular_file(target.text, path))
                throw input_error(clients::printable(target.text) + ": --" + written.name()
                                  + " would overwrite the " + content + "'s file");
    };
    for(const matrix_source& source : sources)
    {
        refuse(flags::output, source.path, "matrix");
        refuse(json_file, source.path, "matrix");
    }
    for(const any_flag* one : all_flags())
        if(one->names_operand_file)
            for(const flag_value& operand : chosen.given(*one))
                refuse(json_file, operand.text, "operand");
}

clients::value_limits limits_of(const std::vector<job>& jobs)
{
    clients::value_limits limits;
    for(const job& one : jobs)
        if(one.subject->has_values)
        {
            limits.real = limits.real || !one.type().is_complex;
            limits.single = limits.single || one.type().is_single;
        }
    return limits;
}

table make_table(const settings& chosen, const std::vector<matrix_source>& sources,
                 const std::vector<job>& jobs)
{
    size_t longest_name = 0;
    size_t longest_label = 0;
    for(const matrix_source& source : sources)
    {
        longest_name = std::max(longest_name, clients::printable(source.name).size());
        for(const job& next : jobs)
            longest_label = std::max(longest_label, (next.label + source.label_suffix).size());
    }
    return {chosen[flags::compare], longest_label, longest_name};
}

result run_job(const job& next, workload& matrices, rocsparse_handle handle, hipStream_t stream,
               progress& status)
{
    const routine& subject = *next.subject;
    const matrix_source& source = matrices.source;
    if(!source.suite.empty()
       && std::count(subject.suite_omits.begin(), subject.suite_omits.end(), source.family) != 0)
        throw skipped("the suite leaves it out for this routine");
    context run{next.flags, subject, subject.name, next.type(), matrices, handle, stream, status};
    run.impose(source.flags);
    run.forget_reads();

    result outcome = subject.run(run);
    outcome.routine = next.function;
    outcome.label = next.label + source.label_suffix;
    outcome.precision = run.type.letter;
    outcome.suite = source.suite;
    if(outcome.matrix.empty())
        outcome.matrix = source.name;
    return outcome;
}

std::vector<result> run_jobs(const settings& chosen, const std::vector<matrix_source>& sources,
                             const std::vector<job>& jobs, const run_facts& facts)
{
    const clients::stream stream;
    const clients::handle handle;
    check(rocsparse_set_stream(handle, stream));
    table rows = make_table(chosen, sources, jobs);
    progress status;
    std::vector<result> results;
    size_t begun = 0;
    for(const matrix_source& source : sources)
    {
        workload matrices(source, chosen, limits_of(jobs));
        for(const job& next : jobs)
        {
            const std::string title = next.label + " on " + matrices.label();
            status.begin_case("[" + std::to_string(++begun) + "/"
                              + std::to_string(sources.size() * jobs.size()) + "] " + title);
            try
            {
                rows.print(results.emplace_back(run_job(next, matrices, handle, stream, status)));
            }
            catch(const skipped& reason)
            {
                std::cout << "  skipped " << title << ": " << reason.what() << std::endl;
            }
            // After each case, so that a run that is cut short keeps its figures.
            if(chosen.has(json_file))
                write_json(chosen[json_file], facts, results);
        }
    }
    return results;
}

// Flags that no case read get a note and no error, so that one command can serve many routines.
void name_unused_flags(const settings& chosen)
{
    for(const any_flag* one : all_flags())
        if(chosen.has(*one) && chosen.given(*one).front().typed_as != nullptr && !one->had_effect)
            std::cerr << "rocsparse-bench: --" << one->name() << " had no effect on these cases\n";
}

exit_status run(settings chosen)
{
    if(chosen[flags::compare] && known().peers.empty())
        throw input_error("--compare needs a build for the nvidia platform");
    std::string suites;
    for(const std::string& name : chosen.read_all(flags::suite))
        suites += (suites.empty() ? "" : ",") + name;
    if(!suites.empty())
        chosen.suggest("--dominant");

    const std::vector<matrix_source> sources = matrix_sources(chosen);
    const std::vector<job> jobs = list_jobs(chosen, sources);
    if(chosen.has(flags::output) && sources.size() * jobs.size() > 1)
        throw input_error("--output holds one result: give one matrix, one routine, one precision, "
                          "one format and one k");
    refuse_overwriting(chosen, sources);

    const run_facts facts{select_device(chosen[device_number]), suites,
                          chosen.has(flags::dominant)};
    std::cout << "device " << chosen[device_number] << ": " << facts.device << std::endl;
    const std::vector<result> results = run_jobs(chosen, sources, jobs, facts);
    if(sources.size() > 1)
        table::print(summarize(results));
    if(!results.empty())
        name_unused_flags(chosen);

    const auto failures = std::count_if(results.begin(), results.end(),
                                        [](const result& outcome) { return outcome.failed(); });
    if(failures == 0)
        return success;
    std::cerr << "rocsparse-bench: verification failed in " << failures << " of " << results.size()
              << " cases\n";
    return failed_verification;
}

std::string help_footer()
{
    return describe_names() + "Families: " + clients::generator_families()
           + "\n\nExit status: 1 for a failed verification, 2 for bad input, 3 for any other "
             "failure.";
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
        const auto chosen = bench::parse_command_line(argc, argv, bench::help_footer());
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
