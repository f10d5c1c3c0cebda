#include "benchmarks/driver/command_line.hpp"

#include "common/error.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace bench
{
namespace
{
// Explains the flags of rocSPARSE's benchmark that this one lacks. It runs before the parser, which
// would stumble over their arguments.
void refuse_foreign_flag(std::string_view argument)
{
    const std::string name(argument.substr(0, argument.find('=')));
    if(name == "--rocsparseio" || name == "--bsmtx")
        throw clients::input_error(
            name
            + " files are not read; convert the matrix, and use --mtx, --rocalution or --smtx");
    if(name.starts_with("--bench-"))
        throw clients::input_error(clients::printable(name)
                                   + ": there are no sweeps; give lists to -f, -r, -k, --format, "
                                     "--generate or --mtx instead, and --json for the figures");
}

// The three main groups come first and the others by name. In each, flags with a short name lead.
std::vector<const any_flag*> in_order_of_help()
{
    const auto rank = [](const any_flag* one)
    {
        const std::string group = one->group;
        return (group == "Operation" ? "0"
                : group == "Matrix"  ? "1"
                : group == "Run"     ? "2"
                                     : group)
               + (one->names[1] == '-' ? "1" : "0");
    };
    std::vector<const any_flag*> sorted = all_flags();
    std::stable_sort(sorted.begin(), sorted.end(),
                     [&](const any_flag* a, const any_flag* b) { return rank(a) < rank(b); });
    return sorted;
}

CLI::Option* add_flag(CLI::App& app, const any_flag& added)
{
    if(added.takes == arity::none)
        return app
            .add_flag_function(
                added.names, [](int64_t) {}, added.help)
            ->group(added.group);

    CLI::Option* const option =
        app.add_option(added.names, CLI::callback_t{}, added.help)->group(added.group);
    const char* const kind = added.holds == any_flag::kind::text ? "TEXT" : "NUMBER";
    std::string form = added.choices != nullptr ? added.choices : kind;
    if(added.takes != arity::one)
    {
        option->expected(1, CLI::detail::expected_max_vector_size)->allow_extra_args();
        form += added.takes == arity::list ? ",..." : " ...";
    }
    if(added.takes == arity::list)
        option->delimiter(',');
    return option->option_text(added.usual != nullptr ? form + " [" + added.usual + "]" : form);
}

std::string version_text()
{
    return "rocsparse-bench " + std::to_string(ROCSPARSE_VERSION_MAJOR) + "."
           + std::to_string(ROCSPARSE_VERSION_MINOR) + "."
           + std::to_string(ROCSPARSE_VERSION_PATCH);
}
} // namespace

std::optional<settings> parse_command_line(int argc, const char* const* argv,
                                           const std::string& footer)
{
    std::for_each(argv + std::min(argc, 1), argv + argc, refuse_foreign_flag);
    CLI::App app("Times and checks the library's routines.", "rocsparse-bench");
    app.footer(footer);
    app.set_version_flag("--version", version_text());
    const std::vector<const any_flag*> flags = in_order_of_help();
    std::vector<const CLI::Option*> options(flags.size());
    for(size_t at = 0; at < flags.size(); ++at)
        options[at] = add_flag(app, *flags[at]);
    try
    {
        app.parse(argc, argv);
    }
    catch(const CLI::Success& request)
    {
        app.exit(request);
        return std::nullopt;
    }
    catch(const CLI::ParseError& error)
    {
        throw clients::input_error(clients::printable(error.what()) + "; see --help");
    }

    settings chosen;
    for(size_t at = 0; at < flags.size(); ++at)
    {
        const any_flag& given = *flags[at];
        std::vector<flag_value> values;
        for(const std::string& text : options[at]->results())
            if(given.takes != arity::none || CLI::detail::to_flag_value(text) > 0)
                values.emplace_back(given.parse(given.takes == arity::none ? "1" : text)).typed_as =
                    &given;
        chosen.set(given, values);
    }
    return chosen;
}
} // namespace bench
