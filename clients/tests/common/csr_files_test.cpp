#include "common/error.hpp"
#include "common/matrix_file.hpp"

#include <gmock/gmock.h>
#include <unistd.h>

#include <fstream>

namespace
{
using namespace clients;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

class csr_files : public testing::Test
{
protected:
    void TearDown() override { unlink(path.c_str()); }

    const std::string& file(const std::string& bytes)
    {
        std::ofstream(path, std::ios::binary) << bytes;
        return path;
    }

    template <typename Read>
    void expect_fault(Read read, const std::string& bytes, const std::string& cause,
                      value_limits limits = {})
    {
        EXPECT_THAT([&] { read(file(bytes), limits); },
                    ThrowsMessage<input_error>(testing::AllOf(HasSubstr(path), HasSubstr(cause))));
    }

    const std::string path = testing::TempDir() + "csr_file_" + std::to_string(getpid());
};

template <typename Number>
std::string bytes_of(const std::vector<Number>& numbers)
{
    const auto* const first = reinterpret_cast<const char*>(numbers.data());
    return {first, first + numbers.size() * sizeof(Number)};
}

// The sizes, offsets and columns, and then the values.
std::string binary(const std::vector<int32_t>& numbers, const std::vector<double>& values = {})
{
    return "#rocALUTION binary csr file\n" + bytes_of<int32_t>({10602}) + bytes_of(numbers)
           + bytes_of(values);
}

const std::vector<int32_t> unsorted{3, 4, 4, 0, 3, 3, 4, 2, 0, 2, 3};

TEST_F(csr_files, a_binary_file_is_sorted_and_its_duplicates_add_up)
{
    const auto matrix = std::get<0>(read_rocalution(file(binary(unsorted, {1, 0, 4, 8}))));
    EXPECT_EQ(matrix.cols, 4);
    EXPECT_THAT(matrix.row_ptr, ElementsAre(0, 2, 2, 3));
    EXPECT_THAT(matrix.col_ind, ElementsAre(0, 2, 3));
    EXPECT_THAT(matrix.values, ElementsAre(0, 5, 8));
    EXPECT_EQ(std::get<0>(read_rocalution(file(binary({0, 7, 0, 0})))).cols, 7);
}

TEST_F(csr_files, twice_the_values_are_complex)
{
    const std::string bytes = binary(unsorted, {1, 2, 3, 4, 5, 6, 7, 8});
    const auto matrix = std::get<1>(read_rocalution(file(bytes)));
    ASSERT_EQ(matrix.nnz(), 3);
    EXPECT_EQ(widen(matrix.values[1]), std::complex<double>(6, 8));
    expect_fault(read_rocalution, bytes, "the file is complex", {.real = true});
}

TEST_F(csr_files, a_binary_file_cut_anywhere_is_refused)
{
    const std::string whole = binary(unsorted, {1, 2, 3, 4, 5, 6, 7, 8});
    for(size_t size = 0; size < whole.size(); ++size)
        if(size != whole.size() - 4 * sizeof(double)) // which leaves a real matrix
            expect_fault(read_rocalution, whole.substr(0, size),
                         size < 28 ? "must start with" : "truncated");
}

TEST_F(csr_files, a_corrupt_binary_file_names_its_fault)
{
    const std::vector<std::pair<std::string, std::string>> faults{
        {"%%MatrixMarket matrix coordinate real general\n", "must start with the line"},
        {binary({-1, 1, 0}), "the number of rows, -1, is negative"},
        {binary({1, 1, INT32_MAX}), "beyond the 32-bit index type"},
        {binary({1, 1, 1, 1, 2, 0}, {1}), "the first offset is 1"},
        {binary({2, 2, 2, 0, 2, 1, 0, 1}, {1, 1}), "offset 2 is 1"},
        {binary({1, 2, 1, 0, 2, 0, 1}, {1, 1}), "offset 1 is 2"},
        {binary({1, 2, 2, 0, 1, 0, 1}, {1, 1}), "the last offset is 1"},
        {binary({1, 2, 1, 0, 1, 2}, {1}), "the column index 2 is out of range"},
        {binary({1, 2, 1, 0, 1, -1}, {1}), "the column index -1 is out of range"},
        {binary({1, 2, 1, 0, 1, 0}, {1, 2, 3}), "goes on after its values"},
        {binary({1, 1, 0, 0, 0}, {1}), "goes on after its values"},
        {binary({1, 1, 2, 0, 2, 0, 0}, {1e308, 1e308}), "too large for the precision"},
        {binary({9000000, 9, 9000000, 0, 1}), "truncated: it ends within the offsets"}};
    for(const auto& [bytes, cause] : faults)
        expect_fault(read_rocalution, bytes, cause);
    expect_fault(read_rocalution, binary({1, 1, 1, 0, 1, 0}, {1e39}), "too large for the precision",
                 {.single = true});
}

TEST_F(csr_files, any_spoilt_byte_gives_an_error_or_a_sound_matrix)
{
    const std::string whole = binary(unsorted, {1, 2, 3, 4});
    int accepted = 0;
    for(size_t at = 0; at < whole.size(); ++at)
        for(const int bit : {0, 1, 7})
            try
            {
                std::string spoilt = whole;
                spoilt[at] = static_cast<char>(spoilt[at] ^ 1 << bit);
                const auto a = std::get<0>(read_rocalution(file(spoilt)));
                EXPECT_TRUE(std::is_sorted(a.row_ptr.begin(), a.row_ptr.end()));
                EXPECT_EQ(a.row_ptr.at(a.rows), a.nnz());
                for(const int32_t col : a.col_ind)
                    EXPECT_TRUE(0 <= col && col < a.cols) << at;
                ++accepted;
            }
            catch(const input_error& error)
            {
                EXPECT_THAT(error.what(), HasSubstr(path));
            }
    EXPECT_GE(accepted, 3 * 4 * sizeof(double));
}

TEST_F(csr_files, smtx_reads_alike_in_every_spelling)
{
    for(const char* text : {"2, 3, 3\n0 2 3\n2 0 1\n", "2 3 3\n0 2 3 \n0 2 1",
                            "\xef\xbb\xbf\t2,3,3\r\n0 2 3\r\n0 2 1\r\n\r\n"})
    {
        const auto matrix = std::get<0>(read_smtx(file(text)));
        EXPECT_EQ(matrix.cols, 3);
        EXPECT_THAT(matrix.row_ptr, ElementsAre(0, 2, 3));
        EXPECT_THAT(matrix.col_ind, ElementsAre(0, 2, 1));
        EXPECT_THAT(matrix.values, ElementsAre(1, 1, 1));
    }
}

TEST_F(csr_files, smtx_takes_lines_of_any_length)
{
    constexpr int count = 200000;
    std::string text = "1, 200000, 200000\n0 200000\n";
    for(int col = 0; col < count; ++col)
        text += std::to_string(col) + " ";
    const auto matrix = std::get<0>(read_smtx(file(text)));
    ASSERT_EQ(matrix.nnz(), count);
    EXPECT_EQ(matrix.col_ind.back(), count - 1);
}

TEST_F(csr_files, smtx_names_the_line_and_the_cause_of_a_fault)
{
    const std::vector<std::pair<std::string, std::string>> faults{
        {"", ":1: the file is truncated: it ends within the header"},
        {"1, 2, 1\n0 1\n", ":2: the file is truncated: it ends within the column indices"},
        {"1, 2, 1\r\n1 2\r\n1\r\n", ":2: the first offset is 1"},
        {"1, 2, 1\n0 1\n2\n", ":3: the column index 2 is out of range"},
        {"1, 2, 1\n0 1\n0.5\n", ":3: '0.5' in the column indices is not a whole number"},
        {"1, 2, 1\n0 1\n0\n7.5\n", ":4: the file goes on"},
        {"1, 2, 3000000000\n", ":1: the number of entries, 3000000000, is beyond"},
        {std::string(99, '1'), ":1: '1111111111111111111' in the header"},
        {"1" + std::string(2000, ' '), ":1: too many blanks"}};
    for(const auto& [text, cause] : faults)
        expect_fault(read_smtx, text, cause);
}
} // namespace
