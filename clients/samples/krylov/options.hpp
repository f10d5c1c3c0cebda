// What the command line asks for.
#pragma once

#include <optional>
#include <string>

namespace krylov
{
enum class method
{
    cg,      // with IC(0)
    bicgstab // with ILU(0)
};

struct options
{
    std::string matrix_file;
    std::string rhs_file;
    std::string output_file;
    std::optional<method> forced_method;
    std::optional<int> block_dim; // of the preconditioner, which is otherwise in CSR
    bool reorders_by_color = false;
    double tolerance = 1e-8;
    int max_iterations = 1000;
};

// Gives nothing once it has answered --help. Throws clients::input_error for a bad flag.
std::optional<options> parse_command_line(int argc, char** argv);
} // namespace krylov
