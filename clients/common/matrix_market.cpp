#include "common/matrix_market.hpp"

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/matrix_market_parser.hpp"

#include <array>
#include <charconv>
#include <deque>
#include <fstream>
#include <tuple>

namespace clients
{
namespace
{
using matrix_market::entry;
using matrix_market::field_kind;
using matrix_market::file_header;
using matrix_market::parser;
using matrix_market::symmetry_kind;

// W is double or std::complex<double> throughout. A deque grows without copying what it holds.
template <typename W>
using entry_list = std::deque<entry<W>>;

// An entry from above the diagonal of a file with a symmetry, moved to its place below.
template <typename W>
struct upper_entry : entry<W>
{
    int64_t line;
};

template <typename W>
W as(std::complex<double> value)
{
    if constexpr(std::is_same_v<W, double>)
        return value.real();
    else
        return value;
}

template <typename W>
entry<W> mirrored(const entry<W>& stored, symmetry_kind symmetry)
{
    if(symmetry == symmetry_kind::hermitian)
        return {stored.col, stored.row, as<W>(std::conj(stored.value))};
    return {stored.col, stored.row, symmetry == symmetry_kind::skew ? -stored.value : stored.value};
}

bool same_value(std::complex<double> a, std::complex<double> b)
{
    const auto same = [](double x, double y) { return x == y || (std::isnan(x) && std::isnan(y)); };
    return same(a.real(), b.real()) && same(a.imag(), b.imag());
}

// Sorts a range of entries by position and adds up duplicates, in the file's order.
template <typename Iterator>
Iterator sort_and_merge(Iterator first, Iterator last)
{
    const auto before = [](const auto& a, const auto& b)
    { return std::tie(a.row, a.col) < std::tie(b.row, b.col); };
    if(!std::is_sorted(first, last, before))
        std::stable_sort(first, last, before);
    Iterator end = first;
    for(Iterator at = first; at != last; ++at)
        if(end != first && !before(end[-1], *at))
            end[-1].value += at->value;
        else
            *end++ = *at;
    return end;
}

template <typename W>
csr_matrix<W> assemble(const parser& file, const entry_list<W>& entries)
{
    const file_header& header = file.header();
    const auto for_expanded = [&](auto visit)
    {
        for(const entry<W>& stored : entries)
        {
            visit(stored);
            if(header.symmetry != symmetry_kind::general && stored.row != stored.col)
                visit(mirrored(stored, header.symmetry));
        }
    };
    csr_matrix<W> matrix{{header.rows, header.cols, host_vector<int32_t>(header.rows + 1, 0), {}},
                         {}};
    host_vector<int32_t>& offsets = matrix.row_ptr;
    size_t count = 0;
    for_expanded(
        [&](const entry<W>& item)
        {
            ++offsets[item.row + 1];
            ++count;
        });
    if(const auto excess = index_excess(static_cast<double>(count)))
        file.lines().fail_at(header.size_line,
                             "with both triangles, the number of entries " + *excess);

    // offsets[row + 1] moves from the row's start to its end, and then to its end after merging.
    std::exclusive_scan(offsets.begin(), offsets.end(), offsets.begin(), 0);
    host_vector<entry<W>> by_row(count);
    for_expanded([&](const entry<W>& item) { by_row[offsets[item.row + 1]++] = item; });

    matrix.col_ind.reserve(count);
    matrix.values.reserve(count);
    auto first = by_row.begin();
    for(int32_t row = 0; row < header.rows; ++row)
    {
        const auto last = by_row.begin() + offsets[row + 1];
        std::for_each(first, sort_and_merge(first, last),
                      [&](const entry<W>& item)
                      {
                          matrix.col_ind.push_back(item.col);
                          matrix.values.push_back(item.value);
                      });
        offsets[row + 1] = matrix.nnz();
        first = last;
    }
    return matrix;
}

// A file with a symmetry may give an entry in either triangle, or in both if they agree.
template <typename W>
void adopt_upper_entries(const parser& file, std::vector<upper_entry<W>> upper,
                         entry_list<W>& entries)
{
    const csr_matrix<W> lower = assemble(file, entries);
    upper.erase(sort_and_merge(upper.begin(), upper.end()), upper.end());
    for(const upper_entry<W>& item : upper)
    {
        const auto columns = lower.col_ind.begin();
        const auto last = columns + lower.row_ptr[item.row + 1];
        const auto twin = std::lower_bound(columns + lower.row_ptr[item.row], last, item.col);
        const auto position = [](int32_t i, int32_t j)
        { return "(" + std::to_string(i + 1) + ", " + std::to_string(j + 1) + ")"; };
        if(twin == last || *twin != item.col)
            entries.push_back(item);
        else if(!same_value(lower.values[twin - columns], item.value))
            file.lines().fail_at(
                item.line,
                "the two triangles disagree: entries " + position(item.col, item.row) + " and "
                    + position(item.row, item.col)
                    + " do not have the banner's symmetry; call it 'general' to keep both");
    }
}

void require_memory(const parser& file, double bytes)
{
    if(const auto excess = memory_excess(bytes))
        file.lines().fail_at(file.header().size_line, "a matrix of this size " + *excess);
}

template <typename W>
csr_matrix<W> read_entries(parser& file)
{
    const file_header& header = file.header();
    // At the peak, each entry is held as read, grouped by row, and in the result. The row
    // pointers are held here and in the caller's first copy.
    require_memory(file, 3.0 * sizeof(entry<W>) * static_cast<double>(header.entries)
                             + 2.0 * sizeof(int32_t) * header.rows);

    entry_list<W> entries;
    std::vector<upper_entry<W>> upper;
    while(const auto next = file.next())
    {
        const entry<W> item{next->row, next->col, as<W>(next->value)};
        if(header.symmetry != symmetry_kind::general && item.col > item.row)
            upper.push_back({mirrored(item, header.symmetry), file.lines().line()});
        else
            entries.push_back(item);
    }
    if(!upper.empty())
        adopt_upper_entries(file, std::move(upper), entries);
    return assemble(file, entries);
}

template <typename T>
csr_matrix<T> read_values(parser& file)
{
    if(!is_complex<T> && file.header().field == field_kind::complex)
        file.lines().fail_at(
            file.header().banner_line,
            "the file is complex, but the precision is real; use precision c or z");
    csr_matrix<wide_t<T>> wide = read_entries<wide_t<T>>(file);
    host_vector<T> values(wide.values.size());
    std::transform(wide.values.begin(), wide.values.end(), values.begin(), narrow<T>);
    return {without_values(std::move(wide)), std::move(values)};
}

// The shortest text that reads back as the same number.
template <typename Real>
void write_number(std::ostream& out, Real number, char after)
{
    std::array<char, 32> text{};
    char* const end = std::to_chars(text.data(), &text.back(), number).ptr;
    *end = after;
    out.write(text.data(), end + 1 - text.data());
}
} // namespace

bool is_complex_file(const std::string& path)
{
    return parser(path).header().field == field_kind::complex;
}

template <typename T>
csr_matrix<T> read_csr(const std::string& path)
{
    parser file(path, is_single<T>);
    return read_values<T>(file);
}

csr_pattern<> read_pattern(const std::string& path)
{
    parser file(path);
    if(file.header().field == field_kind::complex)
        return without_values(read_entries<std::complex<double>>(file));
    return without_values(read_entries<double>(file));
}

template <typename T>
dense_matrix<T> read_dense(const std::string& path)
{
    parser file(path, is_single<T>);
    require_memory(file, 1.0 * file.header().rows * file.header().cols * sizeof(T));
    const csr_matrix<T> stored = read_values<T>(file);
    dense_matrix<T> dense(stored.rows, stored.cols);
    std::fill(dense.values.begin(), dense.values.end(), make_scalar<T>(0));
    for(int32_t row = 0; row < stored.rows; ++row)
        for(int32_t at = stored.row_ptr[row]; at < stored.row_ptr[row + 1]; ++at)
            dense(row, stored.col_ind[at]) = stored.values[at];
    return dense;
}

template <typename T>
void write_dense(const std::string& path, const dense_matrix<T>& matrix)
{
    std::ofstream out(path);
    out << "%%MatrixMarket matrix array " << (is_complex<T> ? "complex" : "real") << " general\n"
        << matrix.rows << ' ' << matrix.cols << '\n';
    for(int64_t col = 0; col < matrix.cols && out; ++col)
        for(int64_t row = 0; row < matrix.rows; ++row)
            if constexpr(is_complex<T>)
            {
                write_number(out, matrix(row, col).x, ' ');
                write_number(out, matrix(row, col).y, '\n');
            }
            else
                write_number(out, matrix(row, col), '\n');
    if(!out.flush())
        throw file_error(path, "cannot write");
}

#define INSTANTIATE(T)                                                                             \
    template csr_matrix<T> read_csr(const std::string&);                                           \
    template dense_matrix<T> read_dense(const std::string&);                                       \
    template void write_dense(const std::string&, const dense_matrix<T>&);
CLIENTS_FOR_EACH_PRECISION(INSTANTIATE)
} // namespace clients
