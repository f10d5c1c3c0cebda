// The reader's invariants for any bytes. scripts/fuzz gives them to libFuzzer, and
// matrix_market_test.cpp holds its own files against them.
#include "tests/common/matrix_market_fuzz.hpp"

#include "common/error.hpp"
#include "common/matrix_market.hpp"
#include "common/matrix_market_parser.hpp"

#include <sys/mman.h>
#include <unistd.h>
#include <zlib.h>

#include <cstdlib>
#include <map>

namespace
{
using namespace clients;
using complex = rocsparse_double_complex;
using matrix_market::symmetry_kind;

void require(bool holds, const char* invariant)
{
    if(!holds)
        throw std::logic_error(std::string("this does not hold: ") + invariant);
}

class memory_file
{
    int descriptor_ = memfd_create("matrix", 0);

public:
    const std::string path = "/proc/self/fd/" + std::to_string(descriptor_);

    // zlib's mode "wT" writes plain text.
    memory_file(std::string_view text, const char* mode)
    {
        gzFile out = gzopen(path.c_str(), mode);
        gzwrite(out, text.data(), static_cast<unsigned>(text.size()));
        require(gzclose(out) == Z_OK, "a scratch file can be written");
    }
    memory_file(const memory_file&) = delete;
    ~memory_file() { close(descriptor_); }
};

template <typename Result>
struct outcome
{
    std::optional<Result> result;
    std::string refusal; // from the line number on
};

template <typename Read>
auto attempt(Read read, const memory_file& file) -> outcome<decltype(read(file.path))>
{
    try
    {
        return {read(file.path), {}};
    }
    catch(const input_error& error)
    {
        const std::string message = error.what();
        require(message.starts_with(file.path + ":"), "a refusal names the file");
        const std::string refusal = message.substr(file.path.size() + 1);
        require(std::atoi(refusal.c_str()) > 0, "a refusal names the line");
        require(refusal.size() < 400 && printable(refusal) == refusal,
                "a refusal is one short line");
        return {std::nullopt, refusal};
    }
}

bool same(complex a, complex b)
{
    const auto same_part = [](double x, double y)
    { return x == y || (std::isnan(x) && std::isnan(y)); };
    return same_part(a.x, b.x) && same_part(a.y, b.y);
}

bool all_same(const host_vector<complex>& a, const host_vector<complex>& b)
{
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), same);
}

void check_structure(const csr_matrix<complex>& a)
{
    require(a.rows >= 0 && a.cols >= 0 && a.row_ptr.size() == a.rows + size_t{1}
                && a.values.size() == a.col_ind.size(),
            "the arrays have their sizes");
    require(a.row_ptr.front() == 0 && a.row_ptr.back() == a.nnz()
                && std::is_sorted(a.row_ptr.begin(), a.row_ptr.end()),
            "the row pointers rise from 0 to nnz");
    for(int32_t row = 0; row < a.rows; ++row)
        for(int32_t at = a.row_ptr[row], previous = -1; at < a.row_ptr[row + 1];
            previous = a.col_ind[at++])
            require(previous < a.col_ind[at] && a.col_ind[at] < a.cols,
                    "a row's columns rise, inside the matrix");
}

// The matrix as its definition gives it, with none of the reader's sorting and merging.
void check_entries(const csr_matrix<complex>& a, const memory_file& file)
{
    matrix_market::parser stored(file.path);
    const symmetry_kind symmetry = stored.header().symmetry;
    using entry_map = std::map<std::pair<int32_t, int32_t>, std::complex<double>>;
    entry_map sums;
    while(const auto item = stored.next())
        sums[{item->row, item->col}] += item->value;
    if(symmetry != symmetry_kind::general)
        for(const auto& [at, value] : entry_map(sums))
        {
            const auto image = symmetry == symmetry_kind::skew        ? -value
                               : symmetry == symmetry_kind::hermitian ? std::conj(value)
                                                                      : value;
            const auto twin = sums.insert({{at.second, at.first}, image}).first;
            require(at.first == at.second
                        || same(narrow<complex>(twin->second), narrow<complex>(image)),
                    "the triangles agree");
        }

    require(sums.size() == a.values.size(), "no entry is lost or invented");
    int32_t next = 0;
    for(const auto& [at, value] : sums)
    {
        require(a.row_ptr[at.first] <= next && next < a.row_ptr[at.first + 1]
                    && a.col_ind[next] == at.second && same(a.values[next], narrow<complex>(value)),
                "each entry has its place and its value");
        ++next;
    }
}

void check_other_forms(const csr_matrix<complex>& a, const memory_file& file)
{
    require(read_pattern(file.path) == a, "the pattern is the matrix's");
    if(const auto single = attempt(read_csr<float>, file).result)
        require(std::equal(a.values.begin(), a.values.end(), single->values.begin(),
                           single->values.end(),
                           [](complex wide, float value)
                           {
                               return std::isinf(value) == std::isinf(wide.x)
                                      && same({value, 0}, {static_cast<float>(wide.x), wide.y});
                           }),
                "single precision rounds the same values, and none to infinity");

    if((a.rows + 1.0) * a.cols > 4096)
        return;
    const dense_matrix<complex> dense = read_dense<complex>(file.path);
    for(int32_t row = 0; row < a.rows; ++row)
        for(int32_t at = a.row_ptr[row]; at < a.row_ptr[row + 1]; ++at)
            require(same(dense(row, a.col_ind[at]), a.values[at]),
                    "the dense form has the entries");
    const memory_file copy("", "wT");
    write_dense(copy.path, dense);
    const dense_matrix<complex> again = read_dense<complex>(copy.path);
    require(again.rows == a.rows && again.cols == a.cols && all_same(again.values, dense.values),
            "what is written reads back the same");
}
} // namespace

void check_reader_invariants(std::string_view text)
{
    const memory_file plain(text, "wT");
    // A few bytes may rightly ask for gigabytes of row pointers.
    const auto rows_of = [](const std::string& path)
    { return matrix_market::parser(path).header().rows; };
    if(attempt(rows_of, plain).result.value_or(0) > 10000)
        return;

    const auto found = attempt(read_csr<complex>, plain);
    if(!text.starts_with("\x1f\x8b"))
    {
        const auto unpacked = attempt(read_csr<complex>, memory_file(text, "w1"));
        require(unpacked.refusal == found.refusal && unpacked.result == found.result
                    && (!found.result || all_same(unpacked.result->values, found.result->values)),
                "gzip gives the same as plain text");
    }
    if(!found.result)
        return;
    check_structure(*found.result);
    check_entries(*found.result, plain);
    check_other_forms(*found.result, plain);
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    check_reader_invariants({reinterpret_cast<const char*>(data), size});
    return 0;
}
