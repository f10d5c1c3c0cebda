// csr2csc, against std::stable_sort. The CSC arrays of a matrix are the CSR arrays of its
// transpose.
#include "common/api/sort.hpp"
#include "tests/support/argument_sweep.hpp"
#include "tests/support/launches.hpp"
#include "tests/support/patterns.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/seeds.hpp"
#include "tests/support/unsorted.hpp"

namespace tests
{
namespace
{
constexpr auto numeric = rocsparse_action_numeric;
constexpr auto symbolic = rocsparse_action_symbolic;
constexpr auto one = rocsparse_index_base_one;

struct conversion_style
{
    rocsparse_index_base base = rocsparse_index_base_zero;
    rocsparse_action action = numeric;
    placement place = placement::aligned;
    bool captured = false;
};

template <typename T>
csr_matrix<T> sorted_by_column(const csr_matrix<T>& a)
{
    const index_list rows = row_of_each_entry(a);
    const index_list order = stable_order(a.col_ind, rows);
    index_list offsets(a.cols + 1, 0);
    for(const int32_t column : a.col_ind)
        ++offsets[column + 1];
    std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
    return {{a.cols, a.rows, offsets, gathered(rows, order)}, gathered(a.values, order)};
}

template <typename T>
void expect_conversion(const csr_matrix<T>& a, const csr_matrix<T>& expected,
                       const conversion_style& style)
{
    SCOPED_TRACE(testing::Message()
                 << a.rows << " x " << a.cols << " with " << a.nnz() << " entries, base "
                 << style.base << ", action " << style.action);
    const context on;
    const guarded_array row_ptr(on.stream, based(a.row_ptr, style.base), style.place);
    const guarded_array col_ind(on.stream, based(a.col_ind, style.base), style.place);
    const guarded_array csr_val(on.stream, a.values, style.place);
    const host_vector<T> unset(a.nnz(), quiet_nan<T>());
    guarded_array col_ptr(on.stream, index_list(a.cols + 1, -1), style.place);
    guarded_array row_ind(on.stream, index_list(a.nnz(), -1), style.place);
    guarded_array csc_val(on.stream, unset, style.place);

    size_t bytes = 0;
    check(rocsparse_csr2csc_buffer_size(on.handle, a.rows, a.cols, a.nnz(), row_ptr.data(),
                                        col_ind.data(), style.action, &bytes));
    scratch buffer(on.stream, bytes, style.place);
    buffer.run(
        style.captured,
        [&]
        {
            check(csr2csc<T>(on.handle, a.rows, a.cols, a.nnz(), csr_val.data(), row_ptr.data(),
                             col_ind.data(), csc_val.data(), row_ind.data(), col_ptr.data(),
                             style.action, style.base, buffer.data()));
        },
        [&]
        {
            EXPECT_TRUE(same_indices(col_ptr.to_host(), based(expected.row_ptr, style.base)));
            EXPECT_TRUE(same_indices(row_ind.to_host(), based(expected.col_ind, style.base)));
            EXPECT_TRUE(
                same_bits(csc_val.to_host(), style.action == numeric ? expected.values : unset));
            col_ptr.upload(index_list(col_ptr.size(), -1));
            row_ind.upload(index_list(row_ind.size(), -1));
            csc_val.upload(unset);
        });
    EXPECT_TRUE(same_indices(col_ind.to_host(), based(a.col_ind, style.base)));
}

// There, and back to the matrix with its rows sorted.
template <typename T = float>
void expect_round_trip(const csr_pattern<>& pattern, const conversion_style& style = {})
{
    const csr_matrix<T> a{pattern, random_vector<T>(pattern.nnz(), 5)};
    const csr_matrix<T> by_column = sorted_by_column(a);
    expect_conversion(a, by_column, style);
    const index_list order = stable_order(row_of_each_entry(a), a.col_ind);
    expect_conversion<T>(
        by_column,
        {{a.rows, a.cols, a.row_ptr, gathered(a.col_ind, order)}, gathered(a.values, order)},
        style);
}

const index_list mixed_lengths{0, 3, 0, 1, 40, 2, 2500, 0, 0, 7, 300, 5, 0};

TEST(csr2csc, converts_an_example)
{
    expect_conversion<float>({{2, 4, {0, 2, 5}, {2, 0, 0, 2, 1}}, {1, 2, 3, 4, 5}},
                             {{4, 2, {0, 2, 3, 5, 5}, {0, 1, 1, 0, 1}}, {2, 3, 5, 1, 4}}, {});
}

TEST(csr2csc, every_precision_and_style)
{
    const csr_pattern<> a = random_rows(mixed_lengths, 512);
    for_each_precision(
        [&]<typename T>(T)
        {
            expect_round_trip<T>(a);
            expect_round_trip<T>(a, {.base = one, .place = placement::misaligned});
            expect_round_trip<T>(a, {.base = one, .action = symbolic});
        });
}

// Columns behind the last offset are outside the matrix.
TEST(csr2csc, counts_a_small_matrix_sorts_a_large_one_and_leaves_out_padding)
{
    for(const bool is_large : {false, true})
    {
        const csr_pattern<> pattern =
            random_rows(index_list(is_large ? sized(9000, 500000) : 90, 10), 3000);
        const csr_matrix<float> a{pattern, random_vector<float>(pattern.nnz(), 5)};
        const csr_matrix<float> expected = sorted_by_column(a);
        const auto padded = [](csr_matrix<float> matrix, int32_t index)
        {
            matrix.col_ind.insert(matrix.col_ind.end(), 1500, index);
            matrix.values.insert(matrix.values.end(), 1500, quiet_nan<float>());
            return matrix;
        };
        const launches launched;
        expect_conversion(a, expected, {.base = one});
        expect_conversion(padded(a, 1 << 30), padded(expected, -1), {.captured = true});
        EXPECT_TRUE(launched.number("transpose_ranks", is_large ? 0 : 2));
    }
}

TEST(csr2csc, every_shape)
{
    for(size_t kind = 0; kind < shape_names.size(); ++kind)
    {
        SCOPED_TRACE(shape_names.at(kind));
        expect_round_trip(make_pattern(static_cast<shape>(kind), sized(600, 50000)));
    }
}

// Few columns make huge ones full of duplicates, and many make long runs of empty ones.
TEST(csr2csc, any_number_of_columns)
{
    for(const int32_t columns : {1, 2, 255, 256, 257, 1 << 16, sized(100000, 20000000)})
        expect_round_trip(random_rows(mixed_lengths, columns), {.base = one});
}

TEST(csr2csc, huge_rows_and_columns)
{
    constexpr int32_t huge = sized(100000, 3000000);
    expect_round_trip(random_rows({1, huge, 0}, huge));
}

TEST(csr2csc, random_problems)
{
    for_each_seed(10,
                  [](random_stream& random)
                  {
                      index_list lengths(any_size(random, sized(300, 30000)));
                      for(int32_t& length : lengths)
                          length = random.below(random.below(100) == 0 ? 3000 : 10);
                      const int32_t columns = any_size(random, sized(3000, 300000));
                      const conversion_style style{either<rocsparse_index_base>(random),
                                                   either<rocsparse_action>(random),
                                                   either<placement>(random), either(random)};
                      const csr_pattern<> a = random_rows(lengths, columns, random.bits());
                      if(either(random))
                          expect_round_trip<float>(a, style);
                      else
                          expect_round_trip<rocsparse_double_complex>(a, style);
                  });
}

TEST(csr2csc, can_be_captured)
{
    for(const auto action : {numeric, symbolic})
        expect_round_trip<double>(random_rows(mixed_lengths, 700),
                                  {.action = action, .captured = true});
}

TEST(csr2csc, tiny_problems)
{
    for(const index_list& lengths : {index_list{}, {0, 0}, {1}, {0, 2}})
        expect_round_trip(random_rows(lengths, 3), {.base = one});
}

TEST(csr2csc, symbolic_needs_no_values)
{
    const context on;
    const guarded_array row_ptr(on.stream, index_list{0, 1, 2});
    const guarded_array col_ind(on.stream, index_list{1, 0});
    const guarded_array col_ptr(on.stream, index_list(3, -1));
    const guarded_array row_ind(on.stream, index_list(2, -1));
    size_t bytes = 0;
    check(rocsparse_csr2csc_buffer_size(on.handle, 2, 2, 2, row_ptr.data(), col_ind.data(),
                                        symbolic, &bytes));
    const scratch buffer(on.stream, bytes);
    EXPECT_STATUS(success,
                  rocsparse_scsr2csc(on.handle, 2, 2, 2, nullptr, row_ptr.data(), col_ind.data(),
                                     nullptr, row_ind.data(), col_ptr.data(), symbolic,
                                     rocsparse_index_base_zero, buffer.data()));
    EXPECT_TRUE(same_indices(row_ind.to_host(), {1, 0}));
}

TEST(csr2csc, empty_problems_need_only_the_column_offsets)
{
    const context on;
    const auto convert = [&](int32_t m, int32_t n, int32_t* col_ptr)
    {
        return rocsparse_dcsr2csc(on.handle, m, n, 0, nullptr, nullptr, nullptr, nullptr, nullptr,
                                  col_ptr, numeric, one, nullptr);
    };
    const guarded_array col_ptr(on.stream, index_list(4, -1));
    EXPECT_STATUS(success, convert(2, 3, col_ptr.data()));
    EXPECT_TRUE(same_indices(col_ptr.to_host(), {1, 1, 1, 1}));
    EXPECT_STATUS(success, convert(0, 0, nullptr));
    EXPECT_STATUS(success, convert(2, 0, nullptr));
}

TEST(csr2csc, checks_each_argument)
{
    const context on;
    sweep_arguments(rocsparse_csr2csc_buffer_size, on.handle, 4, 5, 6, unread, unread, numeric,
                    unread);
    for_each_precision(
        [&]<typename T>(T)
        {
            sweep_arguments(csr2csc<T>, on.handle, 4, 5, 6, unread, unread, unread, unread, unread,
                            unread, numeric, one, unread);
        });
}
} // namespace
} // namespace tests
