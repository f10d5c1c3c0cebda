// The two formats that store the arrays of CSR as they are. The arrays grow with what is read, so a
// header's claim costs no memory.
#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/line_reader.hpp"
#include "common/matrix_file.hpp"

#include <bit>
#include <cstring>

namespace clients
{
namespace
{
using std::to_string;

// What the formats share: the order of their parts, and the checks on each.
class csr_file
{
public:
    explicit csr_file(const std::string& path) : input_(path), name_(printable(path)) {}
    virtual ~csr_file() = default;

protected:
    virtual int64_t next_number(const char* part) = 0;

    // How a message starts.
    [[nodiscard]] virtual std::string place() const { return name_; }

    [[noreturn]] void fail(const std::string& cause) const
    {
        throw input_error(place() + ": " + cause);
    }

    csr_pattern<> read_pattern()
    {
        csr_pattern<> pattern;
        pattern.rows = read_size("rows");
        pattern.cols = read_size("columns");
        const int32_t nnz = read_size("entries");
        // An array that grows is held twice, and sorting a row copies it.
        constexpr double bytes_per_entry = 48;
        if(const auto excess = memory_excess(12.0 * pattern.rows + bytes_per_entry * nnz))
            fail("the header is corrupt, or a matrix of its size " + *excess);

        if(const int64_t first = next_number("offsets"); first != 0)
            fail("the first offset is " + to_string(first) + ", not 0");
        for(int32_t row = 0; row < pattern.rows; ++row)
        {
            const int64_t end = next_number("offsets");
            if(end < pattern.row_ptr.back() || end > nnz)
                fail("offset " + to_string(row + 1) + " is " + to_string(end)
                     + ", but it must lie between the one before and the number of entries, "
                     + to_string(nnz));
            pattern.row_ptr.push_back(static_cast<int32_t>(end));
        }
        if(pattern.row_ptr.back() != nnz)
            fail("the last offset is " + to_string(pattern.row_ptr.back())
                 + ", but the header promises " + to_string(nnz) + " entries");

        for(int32_t at = 0; at < nnz; ++at)
        {
            const int64_t col = next_number("column indices");
            if(col < 0 || col >= pattern.cols)
                fail("the column index " + to_string(col) + " is out of range: the matrix has "
                     + to_string(pattern.cols) + " columns, counted from 0");
            pattern.col_ind.push_back(static_cast<int32_t>(col));
        }
        return pattern;
    }

    // Sorts each row and adds up its duplicates, in place and in the file's order.
    template <typename T>
    csr_matrix<T> assembled(csr_matrix<T> matrix, value_limits limits) const
    {
        const double largest =
            limits.single ? std::numeric_limits<float>::max() : std::numeric_limits<double>::max();
        const auto size_of = [](wide_t<T> value)
        { return std::max(std::abs(std::real(value)), std::abs(std::imag(value))); };
        std::vector<std::pair<int32_t, int32_t>> by_column;
        std::vector<T> given;
        int32_t kept = 0;
        for(int32_t row = 0, first = 0; row < matrix.rows; ++row)
        {
            const int32_t end = matrix.row_ptr[row + 1];
            given.assign(matrix.values.begin() + first, matrix.values.begin() + end);
            by_column.clear();
            for(int32_t at = first; at < end; ++at)
                by_column.emplace_back(matrix.col_ind[at], at - first);
            std::sort(by_column.begin(), by_column.end());

            for(auto next = by_column.begin(); next != by_column.end(); ++kept)
            {
                const int32_t col = next->first;
                wide_t<T> sum = widen(given[next->second]);
                bool finite = std::isfinite(size_of(sum));
                for(++next; next != by_column.end() && next->first == col; ++next)
                {
                    finite = finite && std::isfinite(size_of(widen(given[next->second])));
                    sum += widen(given[next->second]);
                }
                if(finite && size_of(sum) > largest)
                    fail("the value in row " + to_string(row) + " and column " + to_string(col)
                         + ", counted from 0, is too large for the precision");
                matrix.col_ind[kept] = col;
                matrix.values[kept] = narrow<T>(sum);
            }
            matrix.row_ptr[row + 1] = kept;
            first = end;
        }
        matrix.col_ind.resize(kept);
        matrix.values.resize(kept);
        return matrix;
    }

    line_reader input_;

private:
    int32_t read_size(const std::string& counted)
    {
        const int64_t size = next_number("header");
        const auto fault = size < 0 ? "is negative" : index_excess(static_cast<double>(size));
        if(fault)
            fail("the number of " + counted + ", " + to_string(size) + ", " + *fault);
        return static_cast<int32_t>(size);
    }

    std::string name_;
};

class rocalution_file final : csr_file
{
public:
    using csr_file::csr_file;

    file_matrix read(value_limits limits)
    {
        constexpr std::string_view banner = "#rocALUTION binary csr file\n";
        if(input_.take(banner.size()) != banner)
            fail("a binary CSR file must start with the line '#rocALUTION binary csr file'");
        next_number("header"); // the version of the program that wrote it
        csr_matrix<double> real{read_pattern(), {}};
        const size_t nnz = real.col_ind.size();
        read_doubles(real.values, nnz, "values");
        if(input_.at_end())
            return assembled(std::move(real), limits);

        if(nnz != 0)
            read_doubles(
                real.values, nnz,
                "values: there are too many for a real matrix, and too few for a complex one");
        if(!input_.at_end())
            fail("the file goes on after its values");
        if(limits.real)
            fail("the file is complex, but the precision is real; use precision c or z");
        host_vector<rocsparse_double_complex> pairs(nnz);
        for(size_t at = 0; at < nnz; ++at)
            pairs[at] = {real.values[2 * at], real.values[2 * at + 1]};
        return assembled<rocsparse_double_complex>(
            {without_values(std::move(real)), std::move(pairs)}, limits);
    }

private:
    template <typename Number>
    Number next(const char* part)
    {
        static_assert(std::endian::native == std::endian::little);
        const std::string_view bytes = input_.take(sizeof(Number));
        if(bytes.size() < sizeof(Number))
            fail(std::string("the file is truncated: it ends within the ") + part);
        Number number{};
        std::memcpy(&number, bytes.data(), sizeof(Number));
        return number;
    }

    int64_t next_number(const char* part) override { return next<int32_t>(part); }

    void read_doubles(host_vector<double>& values, size_t count, const char* part)
    {
        for(; count > 0; --count)
            values.push_back(next<double>(part));
    }
};

// Its lines are as long as its arrays, so it is read letter by letter.
class smtx_file final : csr_file
{
public:
    using csr_file::csr_file;

    file_matrix read(value_limits limits)
    {
        advance();
        csr_matrix<double> matrix{read_pattern(), {}};
        skip_separators();
        if(letter_ != end_of_file)
            fail("the file goes on after its " + to_string(matrix.nnz()) + " column indices");
        matrix.values.assign(matrix.col_ind.size(), 1);
        return assembled(std::move(matrix), limits);
    }

private:
    static constexpr int end_of_file = -1;
    // Without these limits, an endless stream of blanks or digits would be read for ever.
    static constexpr int most_separators = 1 << 10;
    static constexpr size_t most_digits = 18;

    [[nodiscard]] std::string place() const override
    {
        return csr_file::place() + ":" + to_string(line_);
    }

    int64_t next_number(const char* part) override
    {
        skip_separators();
        if(letter_ == end_of_file)
            fail(std::string("the file is truncated: it ends within the ") + part);
        std::string word;
        for(; letter_ != end_of_file && !at_separator() && word.size() <= most_digits; advance())
            word += static_cast<char>(letter_);
        if(word.size() > most_digits || word.find_first_not_of("0123456789") != std::string::npos)
            fail(excerpt(word) + " in the " + part + " is not a whole number from 0 to 2147483646");
        return std::stoll(word);
    }

    void skip_separators()
    {
        for(int count = 0; at_separator(); advance())
            if(++count > most_separators)
                fail("too many blanks: over 1 KiB between two numbers");
    }

    [[nodiscard]] bool at_separator() const
    {
        return letter_ == ' ' || letter_ == ',' || letter_ == '\t' || letter_ == '\n'
               || letter_ == '\r';
    }

    void advance()
    {
        const std::string_view next = input_.take(1);
        if(!next.empty() && (letter_ == '\n' || (letter_ == '\r' && next != "\n")))
            ++line_;
        letter_ = next.empty() ? end_of_file : static_cast<unsigned char>(next.front());
    }

    int letter_ = 0;
    int64_t line_ = 1;
};
} // namespace

file_matrix read_rocalution(const std::string& path, value_limits limits)
{
    return rocalution_file(path).read(limits);
}

file_matrix read_smtx(const std::string& path, value_limits limits)
{
    return smtx_file(path).read(limits);
}
} // namespace clients
