#include "common/matrix_market_parser.hpp"

#include "common/error.hpp"
#include "common/limits.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <cstdlib>

namespace clients::matrix_market
{
namespace
{
// No run of lines may have more bytes than the first of these, plus the second for each entry in
// it. That stops an endless stream of blanks and comments, or a small gzip file that unpacks to
// one.
constexpr int64_t most_spare_text = 8 << 20;
constexpr int64_t most_text_per_entry = 1 << 10;

bool is_blank(char letter)
{
    return letter == ' ' || letter == '\t';
}

void skip_blanks(std::string_view& text)
{
    while(!text.empty() && is_blank(text.front()))
        text.remove_prefix(1);
}

std::string lower_case(std::string_view text)
{
    std::string lowered(text);
    for(char& letter : lowered)
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return lowered;
}

// std::from_chars on all of the text, which may also start with a plus sign.
template <typename Number>
std::errc parse(std::string_view text, Number& number)
{
    if(text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    const auto [end, status] = std::from_chars(text.data(), text.data() + text.size(), number);
    return end == text.data() + text.size() ? status : std::errc::invalid_argument;
}

// The fast way for nearly every word: if it is a plain number, this takes it off in one pass.
template <typename Number>
bool take_plain(std::string_view& text, Number& number)
{
    skip_blanks(text);
    const char* const last = text.data() + text.size();
    const auto [end, status] = std::from_chars(text.data(), last, number);
    if(status != std::errc{} || (end != last && !is_blank(*end)))
        return false;
    text = {end, last};
    return true;
}

std::optional<field_kind> field_named(std::string_view name)
{
    if(name == "real" || name == "double" || name == "integer" || name == "unsigned-integer")
        return field_kind::real;
    if(name == "complex")
        return field_kind::complex;
    if(name == "pattern")
        return field_kind::pattern;
    return std::nullopt;
}

std::optional<symmetry_kind> symmetry_named(std::string_view name)
{
    if(name == "general")
        return symmetry_kind::general;
    if(name == "symmetric")
        return symmetry_kind::symmetric;
    if(name == "skew-symmetric")
        return symmetry_kind::skew;
    if(name == "hermitian")
        return symmetry_kind::hermitian;
    return std::nullopt;
}
} // namespace

parser::parser(const std::string& path, bool single_precision)
    : lines_(path), single_precision_(single_precision), text_allowed_(most_spare_text)
{
    read_banner();
    read_sizes();
    array_row_ = first_array_row(0);
}

std::optional<entry<std::complex<double>>> parser::next()
{
    const auto promise = [this]
    {
        return "line " + std::to_string(header_.size_line) + " promises "
               + std::to_string(header_.entries);
    };
    if(!next_data_line())
    {
        if(entries_read_ < header_.entries)
            lines_.fail("too few entries: the file ends after " + std::to_string(entries_read_)
                        + ", but " + promise());
        return std::nullopt;
    }
    if(++entries_read_ > header_.entries)
        lines_.fail("too many entries: " + promise());
    text_allowed_ = std::min(text_allowed_ + most_text_per_entry, most_spare_text);

    const int32_t row = header_.is_array ? array_row_ : index("row index", header_.rows);
    const int32_t col = header_.is_array ? array_col_ : index("column index", header_.cols);
    if(header_.is_array && ++array_row_ == header_.rows)
        array_row_ = first_array_row(++array_col_);

    const double real = header_.field == field_kind::pattern ? 1 : number("value");
    const double imaginary = header_.field == field_kind::complex ? number("imaginary part") : 0;
    end_line(header_.field == field_kind::pattern ? "the indices of a pattern entry" : "the value");
    return entry<std::complex<double>>{row, col, {real, imaginary}};
}

void parser::require_index_for_both_triangles(int64_t entries) const
{
    if(const auto excess = index_excess(static_cast<double>(entries)))
        fail_at_sizes("with both triangles, the number of entries " + *excess);
}

void parser::read_banner()
{
    // Blank lines and comments may come first.
    constexpr std::string_view tag = "%matrixmarket";
    std::string comment;
    while(!comment.starts_with(tag))
    {
        if(!next_line() || line_has_more())
            lines_.fail("no Matrix Market banner; the file must start with a line such as "
                        "'%%MatrixMarket matrix coordinate real general'");
        if(rest_.starts_with("%%"))
            rest_.remove_prefix(1);
        comment = lower_case(rest_);
    }
    rest_.remove_prefix(tag.size());
    header_.banner_line = lines_.line();

    if(const std::string object = lower_case(word("banner's object")); object != "matrix")
        lines_.fail("the banner's object is " + excerpt(object)
                    + ", not 'matrix'; store a vector as a matrix with one column");

    const std::string format = lower_case(word("banner's format"));
    header_.is_array = format == "array";
    if(!header_.is_array && format != "coordinate")
        lines_.fail("the banner's format is " + excerpt(format) + ", not coordinate or array");

    std::string name = lower_case(word("banner's field"));
    if(const auto field = field_named(name))
    {
        header_.field = *field;
        name = lower_case(word("banner's symmetry"));
    }
    else if(!symmetry_named(name))
        lines_.fail("the banner's field is " + excerpt(name)
                    + ", not real, integer, complex or pattern");

    if(const auto symmetry = symmetry_named(name))
        header_.symmetry = *symmetry;
    else
        lines_.fail("the banner's symmetry is " + excerpt(name)
                    + ", not general, symmetric, skew-symmetric or hermitian");
    if(header_.is_array && header_.field == field_kind::pattern)
        lines_.fail("an array cannot have the field 'pattern'");
    end_line("the banner");
}

void parser::read_sizes()
{
    if(!next_data_line())
        lines_.fail("the file ends before the line with the sizes");
    header_.size_line = lines_.line();
    header_.rows = size("number of rows");
    header_.cols = size("number of columns");
    const int64_t rows = header_.rows;
    if(header_.symmetry != symmetry_kind::general && rows != header_.cols)
        lines_.fail("a matrix with a symmetry must be square");

    if(!header_.is_array)
        header_.entries = size("number of entries");
    else if(const auto excess = index_excess(1.0 * header_.rows * header_.cols))
        lines_.fail("the number of entries " + *excess);
    else if(header_.symmetry == symmetry_kind::general)
        header_.entries = rows * header_.cols;
    else
        header_.entries =
            rows * (header_.symmetry == symmetry_kind::skew ? rows - 1 : rows + 1) / 2;
    if(header_.symmetry != symmetry_kind::general)
        require_index_for_both_triangles(2 * header_.entries - rows); // if the diagonal is full
    end_line("the sizes");
}

bool parser::next_line()
{
    const auto line = lines_.next();
    if(!line)
        return false;
    rest_ = {line->begin(), line->end()}; // copying the view as a whole stalls on its stores
    text_allowed_ -= static_cast<int64_t>(rest_.size()) + 1;
    if(text_allowed_ < 0)
        lines_.fail("too many blanks and comments: over 8 MiB, beyond 1 KiB for each entry");
    return true;
}

bool parser::next_data_line()
{
    while(next_line())
        if(line_has_more())
            return true;
    return false;
}

// Skips blanks, and says whether anything but a comment follows.
bool parser::line_has_more()
{
    skip_blanks(rest_);
    return !rest_.empty() && rest_.front() != '%';
}

void parser::end_line(const char* after)
{
    if(line_has_more())
        lines_.fail("unexpected " + excerpt(rest_) + " after " + after);
}

std::string_view parser::word(const char* what)
{
    if(!line_has_more())
        lines_.fail(std::string("the ") + what + " is missing");
    size_t length = 1;
    while(length < rest_.size() && !is_blank(rest_[length]))
        ++length;
    const std::string_view text = rest_.substr(0, length);
    rest_.remove_prefix(length);
    return text;
}

int64_t parser::whole_number(const char* what)
{
    if(uint32_t plain = 0; take_plain(rest_, plain))
        return plain;
    const std::string_view text = word(what);
    int64_t value = 0;
    if(const std::errc status = parse(text, value); status != std::errc{})
        lines_.fail(std::string("the ") + what + " " + excerpt(text)
                    + (status == std::errc::result_out_of_range ? " is beyond the index type"
                                                                : " is not a whole number"));
    return value;
}

int32_t parser::size(const char* what)
{
    const int64_t value = whole_number(what);
    const auto fault = value < 0 ? "is negative" : index_excess(static_cast<double>(value));
    if(fault)
        lines_.fail(std::string("the ") + what + ", " + std::to_string(value) + ", " + *fault);
    return static_cast<int32_t>(value);
}

int32_t parser::index(const char* what, int32_t count)
{
    const int64_t value = whole_number(what);
    if(value < 1 || value > count)
        lines_.fail(std::string("the ") + what + " " + std::to_string(value)
                    + " is out of range: indices run from 1 to " + std::to_string(count));
    return static_cast<int32_t>(value - 1);
}

double parser::number(const char* what)
{
    skip_blanks(rest_);
    const std::string_view from = rest_;
    double value = 0;
    if(!take_plain(rest_, value))
        if(const std::string_view text = word(what); parse(text, value) != std::errc{})
            value = unusual_number(text, what);
    if(single_precision_ && std::isinf(static_cast<float>(value)) && !std::isinf(value))
        lines_.fail(std::string("the ") + what + " "
                    + excerpt(from.substr(0, from.size() - rest_.size()))
                    + " is too large for single precision");
    return value;
}

// Fortran's exponent letter, a magnitude outside a double's range, or junk.
double parser::unusual_number(std::string_view text, const char* what) const
{
    std::string respelled = lower_case(text);
    std::replace(respelled.begin(), respelled.end(), 'd', 'e');
    double value = 0;
    const std::errc status = parse(respelled, value);
    if(status == std::errc::invalid_argument)
        lines_.fail(std::string("the ") + what + " " + excerpt(text) + " is not a number");
    if(status == std::errc::result_out_of_range)
    {
        value = std::strtod(respelled.c_str(), nullptr); // tells underflow from overflow
        if(std::isinf(value))
            lines_.fail(std::string("the ") + what + " " + excerpt(text)
                        + " is too large for double precision");
    }
    return value;
}

// An array with a symmetry stores the lower triangle, without the diagonal if it is skew.
int32_t parser::first_array_row(int32_t col) const
{
    if(header_.symmetry == symmetry_kind::general)
        return 0;
    return header_.symmetry == symmetry_kind::skew ? col + 1 : col;
}
} // namespace clients::matrix_market
