#include "benchmarks/jobs.hpp"

#include "common/error.hpp"

namespace bench
{
namespace
{
// A suite's own variants, unless flags describe others. The first fills in what those leave open.
std::vector<variant> list_variants(const routine& subject, const options& chosen)
{
    const bool suite = !chosen.suite.empty() && !subject.suite.empty();
    const bool k_given = subject.uses_k && !chosen.k.empty();
    if(suite && !k_given && !chosen.order && !chosen.order_b && !chosen.order_c)
        return subject.suite;

    variant settings = suite ? subject.suite.front() : variant{};
    settings.name.clear();
    settings.order = chosen.order.value_or(settings.order);
    settings.order_b = chosen.order_b.value_or(settings.order_b);
    settings.order_c = chosen.order_c.value_or(settings.order_c);
    std::vector<variant> variants;
    for(const int32_t k : k_given ? chosen.k : std::vector{settings.k})
        variants.emplace_back(settings).k = k;
    return variants;
}

std::vector<rocsparse_format> list_formats(const routine& subject, const options& chosen)
{
    if(subject.formats.empty())
        return {rocsparse_format_csr};
    if(chosen.formats.empty())
        return {chosen.suite.empty() ? rocsparse_format_coo : rocsparse_format_csr};
    for(const rocsparse_format format : chosen.formats)
        if(std::count(subject.formats.begin(), subject.formats.end(), format) == 0)
            throw clients::input_error(subject.name + " does not take --format "
                                       + spelling(format));
    return chosen.formats;
}
} // namespace

std::string job::label() const
{
    const std::string& name = settings.name.empty() ? subject.name : settings.name;
    return subject.formats.empty() || (is_named && chosen.formats.empty())
               ? name
               : name + " " + spelling(settings.format);
}

std::vector<job> list_jobs(const options& chosen)
{
    std::vector<job> jobs;
    const auto precisions = [&](const routine& subject, char usual)
    {
        if(subject.by_precision.contains(untyped))
            return std::vector{untyped};
        return chosen.precisions.empty() ? std::vector{usual} : chosen.precisions;
    };
    for(const std::string& name : chosen.functions)
    {
        const routine& subject = routines().at(name);
        for(const char precision :
            precisions(subject, chosen.suite.empty() ? 's' : subject.suite_precision))
            for(variant settings : list_variants(subject, chosen))
                for(const rocsparse_format format : list_formats(subject, chosen))
                {
                    settings.format = format;
                    jobs.push_back({subject, precision, settings, chosen});
                }
    }
    const auto add_case = [&](const routine& subject, variant settings)
    {
        options own = chosen;
        own.once = chosen.once || settings.once;
        if(settings.transposed && own.transpose_a == rocsparse_operation_none)
            own.transpose_a = rocsparse_operation_transpose;
        settings.order = chosen.order.value_or(settings.order);
        settings.order_b = chosen.order_b.value_or(settings.order_b);
        settings.order_c = chosen.order_c.value_or(settings.order_c);
        const auto widths =
            subject.uses_k && !chosen.k.empty() ? chosen.k : std::vector{settings.k};
        const auto formats =
            chosen.formats.empty() ? std::vector{settings.format} : list_formats(subject, chosen);
        for(const char precision : precisions(subject, settings.precision))
            for(const int32_t k : widths)
                for(const rocsparse_format format : formats)
                {
                    settings.k = k;
                    settings.format = format;
                    jobs.push_back({subject, precision, settings, own, true});
                }
    };
    for(const std::string& name : chosen.cases)
        for(const auto& known : routines())
            for(const variant& settings : known.second.cases)
                if(settings.name == name)
                    add_case(known.second, settings);
    return jobs;
}
} // namespace bench
