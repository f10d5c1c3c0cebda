// The syntax of a Matrix Market file: its header, then its stored entries one by one.
#pragma once

#include "common/line_reader.hpp"

#include <complex>

namespace clients::matrix_market
{
enum class field_kind
{
    real,
    complex,
    pattern
};
enum class symmetry_kind
{
    general,
    symmetric,
    skew,
    hermitian
};

struct file_header
{
    bool is_array = false;
    field_kind field = field_kind::real;
    symmetry_kind symmetry = symmetry_kind::general;
    int32_t rows = 0;
    int32_t cols = 0;
    int64_t entries = 0; // as the file claims
    int64_t banner_line = 0;
    int64_t size_line = 0;
};

// Indices start at 0.
template <typename Value>
struct entry
{
    int32_t row;
    int32_t col;
    Value value;
};

class parser
{
public:
    // Reads the header. With `single_precision`, a finite value must fit in a float.
    explicit parser(const std::string& path, bool single_precision = false);

    [[nodiscard]] const file_header& header() const { return header_; }
    [[nodiscard]] const line_reader& lines() const { return lines_; }
    [[nodiscard]] bool single_precision() const { return single_precision_; }

    // Gives nothing at the end of the file, once the count of entries has been found right.
    std::optional<entry<std::complex<double>>> next();

    // For a fault of the matrix as a whole.
    [[noreturn]] void fail_at_sizes(const std::string& cause) const
    {
        lines_.fail_at(header_.size_line, cause);
    }
    void require_index_for_both_triangles(int64_t entries) const;

private:
    void read_banner();
    void read_sizes();
    bool next_line();
    bool next_data_line();
    bool line_has_more();
    void end_line(const char* after);
    std::string_view word(const char* what);
    int64_t whole_number(const char* what);
    int32_t size(const char* what);
    int32_t index(const char* what, int32_t count);
    double number(const char* what);
    [[nodiscard]] double unusual_number(std::string_view text, const char* what) const;
    [[nodiscard]] int32_t first_array_row(int32_t col) const;

    line_reader lines_;
    bool single_precision_;
    file_header header_;
    std::string_view rest_; // of the current line
    int64_t text_allowed_;  // bytes that may yet come with no entry
    int64_t entries_read_ = 0;
    int32_t array_row_ = 0;
    int32_t array_col_ = 0;
};
} // namespace clients::matrix_market
