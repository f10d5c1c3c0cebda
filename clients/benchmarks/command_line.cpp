#include "benchmarks/options.hpp"
#include "benchmarks/routine.hpp"
#include "common/error.hpp"
#include "common/generators.hpp"

#include <CLI/CLI.hpp>

namespace bench
{
namespace
{
constexpr int32_t largest = std::numeric_limits<int32_t>::max() - 1;

template <typename Enum>
void add_choice(CLI::App& app, const char* flag, Enum& value, const std::vector<Enum>& choices,
                const char* help)
{
    std::vector<std::string> names(choices.size());
    std::transform(choices.begin(), choices.end(), names.begin(),
                   [](Enum choice) { return spelling(choice); });
    const auto assign = [&value, choices](const std::string& name)
    {
        value = *std::find_if(choices.begin(), choices.end(),
                              [&](Enum choice) { return spelling(choice) == name; });
    };
    app.add_option_function<std::string>(flag, assign, help)
        ->transform(CLI::IsMember(names, CLI::ignore_case))
        ->default_str(spelling(value));
}

// Accepts the choices' names and their numbers, and passes the number on.
template <typename Choices>
CLI::Validator name_or_number(const Choices& choices)
{
    std::vector<std::pair<std::string, std::string>> numbers(choices.size());
    std::transform(choices.begin(), choices.end(), numbers.begin(),
                   [](auto choice) {
                       return std::pair{spelling(choice), std::to_string(choice)};
                   });
    return CLI::CheckedTransformer(numbers, CLI::ignore_case);
}

void add_generic_flags(CLI::App& app, options& chosen)
{
    app.option_defaults()->group("Generic routines");
    app.add_option("--format", chosen.formats, "Sparse formats, with commas between them")
        ->delimiter(',')
        ->transform(name_or_number(clients::all_formats))
        ->default_str("coo");
    const auto add_order = [&](const char* flag, auto& order, const char* help)
    {
        app.add_option(flag, order, help)
            ->transform(name_or_number(std::array{rocsparse_order_row, rocsparse_order_column}))
            ->default_str("column");
    };
    add_order("--order", chosen.order, "Order of a dense A");
    add_order("--orderB", chosen.order_b, "Order of a dense B");
    add_order("--orderC", chosen.order_c, "Order of a dense C");
    add_choice(app, "--indextype", chosen.index_width,
               std::vector(clients::all_index_widths.begin(), clients::all_index_widths.end()),
               "Bits of offsets and indices: 32 and 32, 64 and 32, or 64 and 64");
    app.add_option("--batch_count", chosen.batch_count, "Members of a strided batch")
        ->check(CLI::Range(1, largest))
        ->capture_default_str();
    app.add_option("--preprocess", chosen.preprocess, "Preprocess for SDDMM and csrmv")
        ->check(CLI::IsMember({"0", "1"}))
        ->default_str("1");
}

void add_dense_flags(CLI::App& app, options& chosen)
{
    app.option_defaults()->group("Dense routines");
    app.add_option("--lda", chosen.lda, "Distance between the columns of A (m)")
        ->check(CLI::Range(1, largest));
    app.add_option("--incx", chosen.incx, "Distance between the elements of x; not 0")
        ->capture_default_str();
}

void add_matrix_flags(CLI::App& app, options& chosen)
{
    app.option_defaults()->group("Matrix");
    const CLI::Range size(0, largest);
    auto* const files = app.add_option("--mtx", chosen.files, "Matrix Market files, plain or gzip");
    auto* const generated = app.add_option("--generate", chosen.generated,
                                           "family:size,... from " + clients::generator_families())
                                ->delimiter(',')
                                ->excludes(files);
    auto* const suite =
        app.add_option("--suite", chosen.suites,
                       "Set matrices, with --dominant -v 1, up to 21 iterations, "
                       "and each routine's usual cases")
            ->delimiter(',')
            ->check(CLI::IsMember({"large", "real", "meshes", "products", "blocks", "dense"}))
            ->excludes(files, generated);
    app.add_option("--matrices-dir", chosen.matrices_dir, "Where --suite real finds its files")
        ->needs(suite);
    for(const int axis : {0, 1, 2})
    {
        const auto assign = [&chosen, axis](int32_t points)
        {
            auto grid = chosen.grid.value_or(std::array{1, 1, 1});
            grid.at(axis) = std::max(points, 1);
            chosen.grid = grid;
        };
        app.add_option_function<int32_t>(std::string("--dim") + "xyz"[axis], assign,
                                         "Grid points of a Laplacian")
            ->check(CLI::Range(axis == 2 ? 0 : 1, largest))
            ->excludes(files, generated, suite);
    }
    app.add_option("-m,--sizem", chosen.m, "Rows of a random matrix")
        ->check(size)
        ->capture_default_str();
    app.add_option("-n,--sizen", chosen.n, "Its columns (m)")->check(size);
    app.add_option("-z,--sizennz", chosen.nnz, "Its entries (8 a row)")->check(size);
    app.add_flag("--dominant", chosen.dominant,
                 "Use the pattern of A + A^T + I, with diagonally dominant values");
}

void add_operation_flags(CLI::App& app, options& chosen)
{
    app.option_defaults()->group("Operation");
    app.add_option("-f,--function", chosen.functions, "Routines, with commas between them")
        ->delimiter(',')
        ->check(CLI::IsMember(routine_names()));
    app.add_option("--case", chosen.cases, "Named cases, with commas between them")
        ->delimiter(',')
        ->check(CLI::IsMember(case_names()));
    app.add_option("-r,--precision", chosen.precisions, "Value types, with commas between several")
        ->delimiter(',')
        ->check(CLI::IsMember({"s", "d", "c", "z"}))
        ->default_str("s");
    app.add_option("-k,--sizek", chosen.k,
                   "Right-hand sides or inner dimension, with commas between several")
        ->delimiter(',')
        ->check(CLI::Range(0, largest))
        ->default_str("128");
    app.add_option("--alpha", chosen.alpha, "The scalar alpha")->capture_default_str();
    app.add_option("--alphai", chosen.alpha_imaginary, "Its imaginary part")->capture_default_str();
    app.add_option("--beta", chosen.beta, "The scalar beta")->capture_default_str();
    app.add_option("--betai", chosen.beta_imaginary, "Its imaginary part")->capture_default_str();

    const std::vector operations{rocsparse_operation_none, rocsparse_operation_transpose,
                                 rocsparse_operation_conjugate_transpose};
    add_choice(app, "--transposeA", chosen.transpose_a, operations, "Operation on A");
    add_choice(app, "--transposeB", chosen.transpose_b, operations, "Operation on B");
    add_choice(app, "--uplo", chosen.fill, {rocsparse_fill_mode_lower, rocsparse_fill_mode_upper},
               "Lower or upper triangle");
    add_choice(app, "--diag", chosen.diag, {rocsparse_diag_type_non_unit, rocsparse_diag_type_unit},
               "Non-unit or unit diagonal");
    add_choice(app, "--indexbaseA", chosen.base,
               {rocsparse_index_base_zero, rocsparse_index_base_one}, "Index base");
    add_choice(app, "--storage", chosen.storage,
               {rocsparse_storage_mode_sorted, rocsparse_storage_mode_unsorted},
               "What a check is given: sorted (0) or shuffled (1) entries");
    add_choice(app, "--apolicy", chosen.analysis_policy,
               {rocsparse_analysis_policy_reuse, rocsparse_analysis_policy_force},
               "Analysis policy: reuse or force");
    app.add_option("--rhs", chosen.rhs_file,
                   "The dense operand, as a Matrix Market array (random)");
}

void add_run_flags(CLI::App& app, options& chosen)
{
    app.option_defaults()->group("Run");
    app.add_option("-i,--iters", chosen.iterations,
                   "Timed calls; without this flag, slow cases stop early")
        ->check(CLI::Range(1, largest))
        ->capture_default_str();
    app.add_option("-v,--verify", chosen.verify, "Check the result on the host")
        ->check(CLI::IsMember({"0", "1"}))
        ->default_str("0");
    app.add_flag("--once", chosen.once, "Time a bare call: nothing is analysed beforehand");
    app.add_flag("--compare", chosen.compare, "Time NVIDIA's library too, with -v 1");
    app.add_option("-d,--device", chosen.device, "Device number")
        ->check(CLI::Range(0, largest))
        ->capture_default_str();
    app.add_option("--output", chosen.output_file, "Write the result as a Matrix Market array");
    app.add_option("--json", chosen.json_file, "Write the measurements as JSON");
}

// Defaults and rules that depend on other flags.
void settle(const CLI::App& app, options& chosen)
{
    for(const std::string& name : chosen.suites)
        chosen.suite += (chosen.suite.empty() ? "" : ",") + name;
    const bool suite = !chosen.suite.empty();
    chosen.dominant = chosen.dominant || suite;
    chosen.may_stop_early = app.count("--iters") == 0;
    if((suite || !chosen.cases.empty()) && chosen.may_stop_early)
        chosen.iterations = 21;
    if(app.count("--verify") == 0)
        chosen.verify = suite || chosen.compare || !chosen.cases.empty();

    if(chosen.suites.size() > 1
       && std::count(chosen.suites.begin(), chosen.suites.end(), "dense") != 0)
        throw clients::input_error("--suite dense runs alone");
    if(chosen.functions.empty() && chosen.cases.empty())
        throw clients::input_error("name a routine with -f, or a case with --case; see --help");
    if(chosen.incx == 0)
        throw clients::input_error("--incx must not be 0");
#ifndef ROCSPARSE_BENCH_PEER
    if(chosen.compare)
        throw clients::input_error("--compare needs a build for the nvidia platform");
#endif
}
} // namespace

std::optional<options> parse_command_line(int argc, const char* const* argv)
{
    options chosen;
    CLI::App app("Times and checks the library's routines.", "rocsparse-bench");
    app.footer(
        "Exit status: 1 for a failed verification, 2 for bad input, 3 for any other failure.");
    add_operation_flags(app, chosen);
    add_generic_flags(app, chosen);
    add_dense_flags(app, chosen);
    add_matrix_flags(app, chosen);
    add_run_flags(app, chosen);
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
    for(const CLI::Option* flag : app.get_options())
        if(flag->count() > 0)
            chosen.given_flags.push_back(flag->get_lnames().front());
    settle(app, chosen);
    return chosen;
}
} // namespace bench
