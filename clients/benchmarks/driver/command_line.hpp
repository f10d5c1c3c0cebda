#pragma once

#include "benchmarks/core/flag.hpp"

#include <optional>

namespace bench
{
// Gives nothing once it has answered --help, which ends with `footer`, or --version. Throws
// input_error for a bad flag.
std::optional<settings> parse_command_line(int argc, const char* const* argv,
                                           const std::string& footer);
} // namespace bench
