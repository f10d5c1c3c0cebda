#pragma once

#include <string_view>

// Reads the text as a Matrix Market file in every way, and throws if the reader errs.
void check_reader_invariants(std::string_view text);
