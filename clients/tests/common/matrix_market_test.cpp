#include "common/error.hpp"
#include "common/matrix_market.hpp"
#include "tests/common/matrix_market_fuzz.hpp"

#include <gmock/gmock.h>
#include <unistd.h>
#include <zlib.h>

#include <fstream>

namespace
{
using namespace clients;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;
using complex = std::complex<double>;

class matrix_market : public testing::Test
{
protected:
    void TearDown() override { unlink(path.c_str()); }

    const std::string& file(const std::string& text)
    {
        std::ofstream(path, std::ios::binary) << text;
        return path;
    }

    const std::string& gzip_file(const std::string& text)
    {
        gzFile out = gzopen(path.c_str(), "wb");
        gzwrite(out, text.data(), static_cast<unsigned>(text.size()));
        gzclose(out);
        return path;
    }

    // The elements, row by row.
    std::vector<complex> elements(const std::string& text)
    {
        check_reader_invariants(text);
        const auto matrix = read_dense<rocsparse_double_complex>(file(text));
        std::vector<complex> all(matrix.rows * matrix.cols);
        for(int64_t at = 0; at < std::ssize(all); ++at)
            all[at] = widen(matrix(at / matrix.cols, at % matrix.cols));
        return all;
    }

    template <typename T>
    void expect_round_trip()
    {
        const auto written = random_dense<T>(7, 3, 1, rocsparse_order_row, 2);
        write_dense(path, written);
        EXPECT_TRUE(read_dense<T>(path).values == random_dense<T>(7, 3, 1).values)
            << precision_letter<T>;
    }

    const std::string path =
        testing::TempDir() + "matrix_market_" + std::to_string(getpid()) + ".mtx";
};

std::string banner(const std::string& words)
{
    return "%%MatrixMarket matrix " + words + "\n";
}

const std::string general = banner("coordinate real general");

TEST_F(matrix_market, sorts_rows_adds_duplicates_and_keeps_zeros)
{
    const auto matrix =
        read_csr<double>(file(general + "3 4 5\n3 4 1\n1 3 0\n3 1 2\n1 2 5\n3 4 6\n"));
    EXPECT_EQ(matrix.cols, 4);
    EXPECT_THAT(matrix.row_ptr, ElementsAre(0, 2, 2, 4));
    EXPECT_THAT(matrix.col_ind, ElementsAre(1, 2, 0, 3));
    EXPECT_THAT(matrix.values, ElementsAre(5, 0, 2, 7));
    EXPECT_TRUE(read_pattern(path) == matrix);
}

TEST_F(matrix_market, reads_every_spelling_alike)
{
    const std::vector<std::string> spellings{
        general + "2 2 2\n1 1 25\n2 1 0.45",
        "\xef\xbb\xbf" + general + "2 2 2\n1 1 25\n2 1 0.45\n",
        "%%MatrixMarket matrix coordinate real general\r\n2 2 2\r\n1 1 25\r\n2 1 0.45\r\n",
        "%%MatrixMarket matrix coordinate real general\r2 2 2\r1 1 25\r2 1 0.45\r",
        "\n% first\n  %matrixmarket MATRIX Coordinate GENERAL\n2 2 2\n1 1 25\n2 1 0.45\n",
        general + "%\n\n 2\t2  2 \n% between\n\t2 1 .45 % behind\n\n+1 1 +2.5D+01\n%last",
        banner("coordinate integer general") + "2 2 3\n1 1 25\n2 1 45e-2\n2 2 1e-999\n",
        banner("array real general") + "2 2\n25\n0.45\n0\n0\n"};
    for(const std::string& text : spellings)
        EXPECT_THAT(elements(text), ElementsAre(25.0, 0.0, 0.45, 0.0)) << text;
}

TEST_F(matrix_market, reads_scipys_unsigned_integers)
{
    EXPECT_THAT(elements(banner("coordinate unsigned-integer general") + "2 2 2\n1 1 3\n2 2 7\n"),
                ElementsAre(3.0, 0.0, 0.0, 7.0));
}

TEST_F(matrix_market, says_to_unpack_an_archive)
{
    const auto at_257 = [](std::string start, const std::string& magic)
    { return start.append(257 - start.size(), ' ') + magic; };
    const std::string tar = at_257("a.mtx", {"ustar\0", 6}) + general + "1 1 0\n";
    EXPECT_THAT([&] { read_pattern(gzip_file(tar)); },
                ThrowsMessage<input_error>(HasSubstr("a tar archive; unpack it")));
    for(const std::string start : {"PK\3\4", "BZh9", "\xfd\x37zXZ"})
        EXPECT_THAT([&] { read_pattern(file(start)); },
                    ThrowsMessage<input_error>(HasSubstr("unpack it")));
    EXPECT_EQ(read_pattern(file(at_257(general + "%", "ustard\n1 1 0\n"))).rows, 1);
}

TEST_F(matrix_market, expands_symmetry)
{
    const std::string symmetric = banner("coordinate real symmetric");
    for(const char* body :
        {"2 2 2\n1 1 1\n2 1 3\n", "2 2 2\n1 1 1\n1 2 3\n", "2 2 4\n1 1 1\n1 2 3\n2 1 1\n2 1 2\n"})
        EXPECT_THAT(elements(symmetric + body), ElementsAre(1.0, 3.0, 3.0, 0.0)) << body;

    const std::vector<std::pair<std::string, std::vector<complex>>> cases{
        {banner("coordinate pattern symmetric") + "2 2 1\n2 1\n", {0, 1, 1, 0}},
        {banner("coordinate real skew-symmetric") + "2 2 1\n1 2 3\n", {0, 3, -3, 0}},
        {banner("coordinate complex hermitian") + "2 2 1\n2 1 3 4\n", {0, {3, -4}, {3, 4}, 0}},
        {banner("coordinate complex symmetric") + "2 2 1\n2 1 3 4\n", {0, {3, 4}, {3, 4}, 0}},
        {banner("array real symmetric") + "2 2\n1\n2\n3\n", {1, 2, 2, 3}},
        {banner("array real skew-symmetric") + "3 3\n1\n2\n3\n", {0, -1, -2, 1, 0, -3, 2, 3, 0}}};
    for(const auto& [text, expected] : cases)
        EXPECT_EQ(elements(text), expected) << text;
}

TEST_F(matrix_market, reads_nan_and_infinity)
{
    const auto matrix = read_csr<float>(file(general + "1 2 2\n1 1 NaN\n1 2 -Inf\n"));
    EXPECT_THAT(matrix.values,
                ElementsAre(testing::IsNan(), -std::numeric_limits<float>::infinity()));
}

TEST_F(matrix_market, names_the_line_and_the_cause_of_a_fault)
{
    const std::vector<std::pair<std::string, std::string>> faults{
        {"", ":1: no Matrix Market banner"},
        {"2 2 1\n1 1 1\n", ":1: no Matrix Market banner"},
        {"\xff\xfe%", ":1: the text is UTF-16"},
        {"%%MatrixMarket vector coordinate real general\n", ":1: the banner's object is 'vector'"},
        {banner("sparse real general"), ":1: the banner's format is 'sparse'"},
        {banner("coordinate boolean general"), ":1: the banner's field is 'boolean'"},
        {banner("coordinate real lower"), ":1: the banner's symmetry is 'lower'"},
        {banner("array pattern general"), ":1: an array cannot"},
        {banner("coordinate complex general") + "1 1 0\n", ":1: the file is complex"},
        {general, ":1: the file ends before"},
        {general + "2 2\n", ":2: the number of entries is missing"},
        {general + "-2 2 0\n", ":2: the number of rows, -2, is negative"},
        {general + "3000000000 2 0\n", ":2: the number of rows, 3000000000, is beyond"},
        {general + "2 2 99999999999999999999\n",
         ":2: the number of entries '99999999999999999999' is beyond"},
        {banner("array real general") + "100000 100000\n", ":2: the number of entries is beyond"},
        {banner("coordinate real symmetric") + "2 3 0\n", ":2: a matrix with a symmetry must be"},
        {general + "2 2 1\n0 1 1\n", ":3: the row index 0 is out of range"},
        {general + "2 2 1\r\n\r\n1 3 1\r\n", ":4: the column index 3 is out of range"},
        {general + "2 2 1\n1.5 1 1\n", ":3: the row index '1.5' is not a whole number"},
        {general + "2 2 1\n1 1\n", ":3: the value is missing"},
        {general + "2 2 1\n1 1 1,5\n", ":3: the value '1,5' is not a number"},
        {general + "2 2 1\n1 1 +\n", ":3: the value '+' is not a number"},
        {general + "2 2 1\n1 1 \x1b[0m\n", ":3: the value '\\x1b[0m' is not a number"},
        {general + "2 2 1\n1 1 1\u00a0\n", ":3: the value '1\u00a0' (with a no-break space)"},
        {general + "2 2 1\n1 1 1e39\n", ":3: the value '1e39' is too large for single"},
        {general + "2 2 1\n1 1 1e999\n", ":3: the value '1e999' is too large for double"},
        {general + "2 2 1\n1 1 1 2\n", ":3: unexpected '2' after the value"},
        {general + "2 2 2\n1 1 1\n", ":3: too few entries"},
        {general + "2 2 1\n1 1 1\n2 2 1\n", ":4: too many entries"},
        {general + std::string(1 << 21, '1'), ":2: the line is too long"},
        {banner("coordinate real symmetric") + "9 9 2000000000\n", ":2: with both triangles"},
        {general + "2 2 2\n2 1 3e38\n2 1 3e38\n",
         ":2: the entries at (2, 1) add up to a value too"},
        {banner("coordinate real symmetric") + "2 2 2\n1 2 1\n2 1 2\n",
         ":3: the two triangles disagree"}};
    for(const auto& fault : faults)
    {
        EXPECT_THAT([&] { read_csr<float>(file(fault.first)); },
                    ThrowsMessage<input_error>(HasSubstr(path + fault.second)));
        check_reader_invariants(fault.first);
    }
    EXPECT_THAT([&] { read_csr<double>(file(general + "1 1 2\n1 1 1e308\n1 1 1e308\n")); },
                ThrowsMessage<input_error>(HasSubstr("add up to a value too large")));
}

TEST_F(matrix_market, assembles_shuffled_entries_of_short_and_long_rows)
{
    for(const char* symmetry : {"general", "symmetric", "skew-symmetric"})
    {
        std::string text = banner(std::string("coordinate real ") + symmetry) + "8192 8192 3000\n";
        random_stream random(1, 0);
        for(int entry = 0; entry < 3000; ++entry)
        {
            const auto row = entry % 3 == 0 ? 4097 : 1 + random.below(8192);
            const auto col = 1 + random.below(entry % 3 == 0 ? 200 : row);
            // The parity chooses the triangle, so the two never disagree.
            text += std::to_string((row + col) % 2 == 0 ? row : col) + " "
                    + std::to_string((row + col) % 2 == 0 ? col : row) + " 0."
                    + std::to_string(entry) + "\n";
        }
        EXPECT_GT(read_pattern(file(text)).nnz(), 2000);
        check_reader_invariants(text);
    }
}

TEST_F(matrix_market, bounds_blanks_and_comments_by_the_entries_among_them)
{
    const auto padded = [&](int entries, size_t blanks)
    {
        std::string text = general + "1 1 " + std::to_string(entries) + "\n";
        for(int entry = 0; entry < entries; ++entry)
            text += "1 1 1" + std::string(blanks, ' ') + "\n";
        return text;
    };
    EXPECT_THAT(read_csr<double>(file(padded(9000, 1000))).values, ElementsAre(9000));
    EXPECT_THAT(read_csr<double>(file(padded(8, 1000000))).values, ElementsAre(8));
    EXPECT_THAT([&] { read_pattern(file(padded(9, 1000000))); },
                ThrowsMessage<input_error>(HasSubstr(":11: too many blanks and comments")));
}

TEST_F(matrix_market, refuses_a_dense_matrix_beyond_memory)
{
    EXPECT_THAT([&] { read_dense<double>(file(general + "90000000 90000000 0\n")); },
                ThrowsMessage<input_error>(HasSubstr("beyond this machine's memory")));
}

TEST_F(matrix_market, reports_files_that_cannot_be_used)
{
    EXPECT_THROW(read_pattern(path), input_error);
    EXPECT_THROW(read_pattern(testing::TempDir()), input_error);
    EXPECT_THROW(write_dense(path + "/below.mtx", dense_matrix<float>(1, 1)), input_error);
}

TEST_F(matrix_market, streams_gzip_across_many_buffers)
{
    constexpr int count = 200000;
    std::string text = general + std::to_string(count) + " 1 " + std::to_string(count) + "\r\n";
    for(int row = count; row > 0; --row)
        text += std::to_string(row) + " 1 " + std::to_string(row) + "\r\n";
    host_vector<double> expected(count);
    std::iota(expected.begin(), expected.end(), 1);
    EXPECT_TRUE(read_csr<double>(gzip_file(text)).values == expected);

    ASSERT_EQ(truncate(path.c_str(), 20000), 0);
    EXPECT_THAT([&] { read_pattern(path); }, ThrowsMessage<input_error>(HasSubstr("cut short")));
}

TEST_F(matrix_market, written_arrays_read_back_exactly)
{
    expect_round_trip<float>();
    expect_round_trip<double>();
    expect_round_trip<rocsparse_float_complex>();
    expect_round_trip<rocsparse_double_complex>();
}
} // namespace
