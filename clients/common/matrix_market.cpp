#include "common/matrix_market.hpp"

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/matrix_file.hpp"
#include "common/matrix_market_assembly.hpp"

#include <array>
#include <charconv>
#include <fstream>

namespace clients
{
namespace
{
using matrix_market::bytes_to_read;
using matrix_market::field_kind;
using matrix_market::file_header;
using matrix_market::parser;
using matrix_market::read_entries;

template <typename T>
csr_matrix<T> read_values(parser& file)
{
    if(!is_complex<T> && file.header().field == field_kind::complex)
        file.lines().fail_at(
            file.header().banner_line,
            "the file is complex, but the precision is real; use precision c or z");
    csr_matrix<wide_t<T>> wide = read_entries<wide_t<T>>(file);
    if constexpr(std::is_same_v<T, wide_t<T>>)
        return wide;
    else
    {
        host_vector<T> values(wide.values.size());
        std::transform(wide.values.begin(), wide.values.end(), values.begin(), narrow<T>);
        return {without_values(std::move(wide)), std::move(values)};
    }
}

template <typename T>
dense_matrix<T> as_dense(const csr_matrix<T>& stored)
{
    dense_matrix<T> dense(stored.rows, stored.cols);
    std::fill(dense.values.begin(), dense.values.end(), make_scalar<T>(0));
    for(int32_t row = 0; row < stored.rows; ++row)
        for(int32_t at = stored.row_ptr[row]; at < stored.row_ptr[row + 1]; ++at)
            dense(row, stored.col_ind[at]) = stored.values[at];
    return dense;
}

// Memory may run out below the limit too, since the process holds other things.
template <typename Read>
auto within_memory(const parser& file, double bytes, Read read)
{
    if(const auto excess = memory_excess(bytes))
        file.fail_at_sizes("a matrix of this size " + *excess);
    try
    {
        return read();
    }
    catch(const std::bad_alloc&)
    {
        file.fail_at_sizes("a matrix of this size is beyond the memory that is left");
    }
}

template <typename T>
csr_matrix<T> read_sparse(parser& file)
{
    return within_memory(file, bytes_to_read<wide_t<T>>(file.header()),
                         [&] { return read_values<T>(file); });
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

template <typename T>
csr_matrix<T> read_csr(const std::string& path)
{
    parser file(path, is_single<T>);
    return read_sparse<T>(file);
}

file_matrix read_matrix_market(const std::string& path, value_limits limits)
{
    parser file(path, limits.single);
    if(limits.real || file.header().field != field_kind::complex)
        return read_sparse<double>(file);
    return read_sparse<rocsparse_double_complex>(file);
}

csr_pattern<> read_pattern(const std::string& path)
{
    return std::visit([](auto matrix) { return without_values(std::move(matrix)); },
                      read_matrix_market(path));
}

template <typename T>
dense_matrix<T> read_dense(const std::string& path, bool single)
{
    parser file(path, single);
    const file_header& header = file.header();
    // Even a column of no rows takes one element.
    const double dense_bytes = 1.0 * std::max(header.rows, 1) * header.cols * sizeof(T);
    return within_memory(file, bytes_to_read<wide_t<T>>(header) + dense_bytes,
                         [&] { return as_dense(read_values<T>(file)); });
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
    template dense_matrix<T> read_dense(const std::string&, bool);                                 \
    template void write_dense(const std::string&, const dense_matrix<T>&);
CLIENTS_FOR_EACH_PRECISION(INSTANTIATE)
} // namespace clients
