#include "benchmarks/driver/jobs.hpp"

#include "benchmarks/core/measure.hpp"
#include "benchmarks/driver/sources.hpp"

namespace bench
{
namespace
{
using clients::input_error;
using origin = matrix_source::origin;

const flag<std::string> functions({"-f,--function", "Operation", "Routines", nullptr, arity::list});
const flag<std::string> cases({"--case", "Operation", "Named cases, with -v 1", nullptr,
                               arity::list});

// The flags that --suite and --case imply.
constexpr const char* published_method = "-r d --format csr -v 1 -i 21";

// The flags that rocSPARSE's users type, under our names.
settings translated(settings chosen, const routine& subject, origin matrices)
{
    if(!chosen.has(flags::format) && subject.name != "sparse_to_sparse")
        chosen.set(flags::format, chosen.given(flags::format_b));
    // The default format is COO, for the routines that take it.
    const auto& formats = subject.formats;
    if(!formats.empty() && std::count(formats.begin(), formats.end(), rocsparse_format_coo) == 0)
        chosen.suggest("--format csr");
    if(subject.k == meaning_of_k::columns && matrices != origin::random && !chosen.has(flags::k))
        chosen.set(flags::k, chosen.given(flags::n));
    return chosen;
}

// A job for each value of a list.
std::vector<job> spread(const std::vector<job>& jobs, const any_flag& list)
{
    std::vector<job> more;
    for(const job& one : jobs)
    {
        if(!one.flags.has(list))
            more.push_back(one);
        for(const flag_value& value : one.flags.given(list))
            more.emplace_back(one).flags.set(list, {value});
    }
    return more;
}

bool takes_short_factors(const job& one)
{
    return one.subject->takes_short_factors && one.flags[flags::format] != rocsparse_format_bsr
           && one.flags[flags::format] != rocsparse_format_bell;
}

void add_jobs(const job& first, bool shows_format, std::vector<job>& jobs)
{
    const routine& subject = *first.subject;
    std::vector<job> added{first};
    if(subject.has_values)
        added = spread(added, flags::precision);
    if(subject.k != meaning_of_k::none)
        added = spread(added, flags::k);
    if(!subject.formats.empty())
        added = spread(added, flags::format);
    for(job& one : added)
    {
        if(one.flags.has(flags::compare))
            one.flags.suggest("-v 1");
        if(one.type().has_short_factors() && !takes_short_factors(one))
            throw input_error("-r " + std::string{one.type().letter}
                              + " is for spmv, spmm and sddmm, in the formats without blocks");
        if(!subject.formats.empty())
        {
            const std::string format = one.flags.read(flags::format).text;
            if(std::count(subject.formats.begin(), subject.formats.end(), one.flags[flags::format])
               == 0)
                throw input_error(subject.name + " does not take --format " + format);
            one.label += shows_format ? " " + format : "";
        }
        jobs.push_back(one);
    }
}

// A suite runs the routine's own cases, unless flags describe another. The first case then fills in
// what they leave open.
std::vector<preset> presets_in_suite(const routine& subject, const settings& chosen)
{
    if(subject.in_suite.empty())
        return {{"", ""}};
    if((subject.k != meaning_of_k::none && chosen.has(flags::k)) || chosen.has(flags::order)
       || chosen.has(flags::order_b) || chosen.has(flags::order_c))
        return {{"", subject.in_suite.front().flags}};
    return subject.in_suite;
}

void add_function(const std::string& name, const settings& given, origin matrices,
                  std::vector<job>& jobs)
{
    const auto other_name = known().aliases.find(name);
    const bool is_alias = other_name != known().aliases.end();
    const auto found = known().routines.find(is_alias ? other_name->second.routine : name);
    if(found == known().routines.end())
        throw input_error("--function: there is no routine " + clients::excerpt(name)
                          + "; see --help");
    const routine& subject = found->second;
    settings chosen = translated(given, subject, matrices);
    if(is_alias)
        chosen.impose(other_name->second.flags);
    if(!chosen.has(flags::suite))
        return add_jobs({&subject, name, name, chosen}, !is_alias, jobs);

    for(const preset& usual : presets_in_suite(subject, chosen))
    {
        job first{&subject, name, is_alias || *usual.name == '\0' ? name : usual.name, chosen};
        first.flags.suggest(usual.flags);
        first.flags.suggest(published_method);
        add_jobs(first, !is_alias, jobs);
    }
}

void add_case(const std::string& name, const settings& given, origin matrices,
              std::vector<job>& jobs)
{
    for(const auto& [function, subject] : known().routines)
        for(const preset& named : subject.cases)
            if(named.name == name)
            {
                job first{&subject, function, name, translated(given, subject, matrices)};
                const bool shows_format = first.flags.has(flags::format);
                first.flags.suggest(named.flags);
                first.flags.suggest(published_method);
                return add_jobs(first, shows_format, jobs);
            }
    throw input_error("--case: there is no case " + clients::excerpt(name) + "; see --help");
}

void require_fit(const routine& subject, const matrix_source& source)
{
    if(source.from == origin::flags && source.suite != subject.suite_of_sizes)
        throw input_error(subject.name + " does not take the " + source.suite
                          + " matrices of this run");
    if(subject.takes_sizes && source.from != origin::flags && source.from != origin::random)
        throw input_error(subject.name + " takes sizes, and no matrix");
}

std::string paragraph(const std::string& title, std::vector<std::string> names)
{
    constexpr size_t width = 100;
    std::sort(names.begin(), names.end());
    std::string text = title + ":";
    for(const std::string& name : names)
        text += (text.size() - text.rfind('\n') + name.size() > width ? "\n  " : " ") + name;
    return text + "\n";
}
} // namespace

value_type job::type() const
{
    return value_type(subject->has_values ? flags[flags::precision].front() : untyped);
}

std::vector<job> list_jobs(const settings& chosen, const std::vector<matrix_source>& sources)
{
    std::vector<job> jobs;
    for(const std::string& name : chosen.read_all(functions))
        add_function(name, chosen, sources.front().from, jobs);
    for(const std::string& name : chosen.read_all(cases))
        add_case(name, chosen, sources.front().from, jobs);
    if(jobs.empty())
        throw input_error("name a routine with -f, or a case with --case; see --help");
    for(const job& one : jobs)
        for(const matrix_source& source : sources)
            require_fit(*one.subject, source);
    return jobs;
}

std::string describe_names()
{
    std::vector<std::string> routine_names;
    std::vector<std::string> case_names;
    std::vector<std::string> suite_names;
    for(const auto& [name, subject] : known().routines)
    {
        routine_names.push_back(name);
        for(const preset& named : subject.cases)
            case_names.emplace_back(named.name);
    }
    for(const auto& other_name : known().aliases)
        routine_names.push_back(other_name.first);
    for(const auto& one : known().suites)
        suite_names.push_back(one.first);
    return paragraph("Routines", routine_names) + paragraph("Cases", case_names)
           + paragraph("Suites", suite_names);
}
} // namespace bench
