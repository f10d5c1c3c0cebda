#include "options.hpp"

#include "common/error.hpp"

#include <getopt.h>

#include <charconv>
#include <cmath>
#include <iostream>

namespace krylov
{
namespace
{
using clients::excerpt;
using clients::input_error;

constexpr const char* usage = R"(Usage: sample-krylov MATRIX.mtx [FLAG...]
Solves A x = b for a real square matrix in a Matrix Market file, plain or gzip.

  --method NAME         cg, with IC(0), or bicgstab, with ILU(0); the default is cg
                        for a symmetric matrix with a positive diagonal
  --blockdim N          precondition with block IC(0) or block ILU(0), on the
                        N x N blocks that hold an entry
  --reorder NAME        none, the default, or colour: solve with the rows sorted by
                        colour, which leaves the solves few levels
  --rhs FILE            b, as a Matrix Market vector; the default is all ones
  --output FILE         where to write x, even if it misses the tolerance
  --tolerance NUMBER    the goal for |b - A x| / |b|; the default is 1e-8
  --max-iterations N    the default is 1000

Exit status: 0 converged, 1 not converged, 2 bad input, 3 zero pivot, 4 breakdown,
5 any other failure.
)";

template <typename Number>
Number positive_number(const std::string& flag, std::string_view text)
{
    Number number = 0;
    const char* const end = text.data() + text.size();
    if(std::from_chars(text.data(), end, number).ptr != end || !std::isfinite(number)
       || number <= 0)
        throw input_error(flag + " takes a positive "
                          + (std::is_integral_v<Number> ? "32-bit integer" : "number") + ", not "
                          + excerpt(text));
    return number;
}

method method_named(std::string_view name)
{
    if(name != "cg" && name != "bicgstab")
        throw input_error("--method takes cg or bicgstab, not " + excerpt(name));
    return name == "cg" ? method::cg : method::bicgstab;
}

bool names_color_order(std::string_view name)
{
    if(name != "none" && name != "colour" && name != "color")
        throw input_error("--reorder takes none or colour, not " + excerpt(name));
    return name != "none";
}
} // namespace

std::optional<options> parse_command_line(int argc, char** argv)
{
    constexpr option flags[] = {{"method", required_argument, nullptr, 'm'},
                                {"blockdim", required_argument, nullptr, 'd'},
                                {"reorder", required_argument, nullptr, 'r'},
                                {"rhs", required_argument, nullptr, 'b'},
                                {"output", required_argument, nullptr, 'o'},
                                {"tolerance", required_argument, nullptr, 't'},
                                {"max-iterations", required_argument, nullptr, 'i'},
                                {"help", no_argument, nullptr, 'h'},
                                {}};
    options chosen;
    for(int flag = 0; (flag = getopt_long(argc, argv, ":h", flags, nullptr)) != -1;)
        switch(flag)
        {
        case 'm':
            chosen.forced_method = method_named(optarg);
            break;
        case 'd':
            chosen.block_dim = positive_number<int>("--blockdim", optarg);
            break;
        case 'r':
            chosen.reorders_by_color = names_color_order(optarg);
            break;
        case 'b':
            chosen.rhs_file = optarg;
            break;
        case 'o':
            chosen.output_file = optarg;
            break;
        case 't':
            chosen.tolerance = positive_number<double>("--tolerance", optarg);
            break;
        case 'i':
            chosen.max_iterations = positive_number<int>("--max-iterations", optarg);
            break;
        case 'h':
            std::cout << usage;
            return std::nullopt;
        case ':':
            throw input_error(excerpt(argv[optind - 1]) + " needs a value");
        default:
            const std::string unknown =
                optopt == 0 ? argv[optind - 1] : std::string{'-', static_cast<char>(optopt)};
            throw input_error("there is no flag " + excerpt(unknown) + "; see --help");
        }

    if(optind != argc - 1)
        throw input_error("name one matrix file; see --help");
    chosen.matrix_file = argv[optind];
    return chosen;
}
} // namespace krylov
