// Checks that refuse a size before anything is allocated for it. Sizes are doubles so that the
// products that callers pass cannot overflow.
#pragma once

#include <optional>
#include <string>

namespace clients
{
// These give the end of a sentence about an excessive size, or nothing if the size is fine.
std::optional<std::string> index_excess(double count);
std::optional<std::string> memory_excess(double bytes);

// These throw an input_error about `subject` instead.
void require_index(const std::string& subject, double count);
void require_memory(const std::string& subject, double bytes);
} // namespace clients
