// A dense matrix times a sparse matrix or a sparse vector.
#include "common/api/gemmi.hpp"
#include "common/generators.hpp"
#include "reference/gemmi.hpp"
#include "tests/support/argument_sweep.hpp"
#include "tests/support/examples.hpp"
#include "tests/support/guarded.hpp"
#include "tests/support/launches.hpp"
#include "tests/support/seeds.hpp"
#include "tests/support/unsorted.hpp"

namespace tests
{
namespace
{
constexpr auto none = rocsparse_operation_none;
constexpr auto transpose = rocsparse_operation_transpose;

template <typename T>
struct dense_case
{
    dense_matrix<T> a;
    csr_matrix<T> b;
    dense_matrix<T> c;
    T alpha{1};
    T beta{0};
    bool as_vector = false;
    rocsparse_index_base base = rocsparse_index_base_zero;
    rocsparse_pointer_mode mode = rocsparse_pointer_mode_host;
};

// Under capture, so the call neither allocates nor blocks.
template <typename T>
host_vector<T> multiply(const dense_case<T>& given)
{
    const context device;
    check(rocsparse_set_pointer_mode(device.handle, given.mode));
    const guarded_array<T> a(device.stream, given.a.values, placement::misaligned);
    const guarded_array<T> c(device.stream, given.c.values, placement::misaligned);
    const device_csr<T> b(given.b, given.base);
    scalar<T> alpha(device.stream, given.mode, given.alpha);
    scalar<T> beta(device.stream, given.mode, given.beta);
    const mat_descr descr(given.base);
    const auto m = static_cast<int32_t>(given.a.rows);
    const auto lda = static_cast<int32_t>(given.a.ld);
    const auto call = [&]
    {
        check(given.as_vector ? gemvi<T>(device.handle, none, m, b.cols, alpha.data(), a.data(),
                                         lda, b.nnz, b.values.data(), b.col_ind.data(), beta.data(),
                                         c.data(), given.base, nullptr)
                              : gemmi<T>(device.handle, none, transpose, m, b.rows, b.cols, b.nnz,
                                         alpha.data(), a.data(), lda, descr, b.values.data(),
                                         b.row_ptr.data(), b.col_ind.data(), beta.data(), c.data(),
                                         static_cast<int32_t>(given.c.ld)));
    };
    captured_graph(device.stream, call).replay();
    return c.to_host();
}

template <typename T>
void expect_right(random_stream& random, int32_t m, const index_list& lengths, int32_t k,
                  bool as_vector)
{
    csr_pattern<> pattern = random_rows(lengths, k, random.bits());
    const int32_t nnz = pattern.nnz();
    const dense_case<T> given{random_dense<T>(m, k, 1, rocsparse_order_column, 2),
                              {std::move(pattern), random_vector<T>(nnz, 2)},
                              random_dense<T>(m, std::ssize(lengths), 3, rocsparse_order_column, 1),
                              random.value<T>(),
                              either(random) ? random.value<T>() : T{0},
                              as_vector,
                              either<rocsparse_index_base>(random),
                              either<rocsparse_pointer_mode>(random)};
    const host_vector<T> after = multiply(given);
    const reference::dense_by_sparse<T> exact{m,
                                              given.a.values.data(),
                                              given.a.ld,
                                              given.b,
                                              given.b.values.data(),
                                              widen(given.alpha),
                                              widen(given.beta)};
    EXPECT_TRUE(exact.judge(given.c.values.data(), after.data(), given.c.ld).passed);
    for(size_t padding = m; padding < after.size(); padding += m + 1)
        EXPECT_TRUE(std::isnan(magnitude(after[padding])));
    EXPECT_TRUE(same_bits(multiply(given), after));
}

using doubles = host_vector<double>;

TEST(gemmi, example)
{
    const csr_matrix<double> b{{2, 2, {0, 1, 3}, {0, 0, 1}}, {4, 5, 6}};
    EXPECT_EQ(multiply<double>({columns_of(2, {1, 0, 2, 3}), b, {2, 2}}), (doubles{4, 0, 17, 18}));
    // With alpha = 0 or k = 0, A is not read.
    const dense_matrix<double> c = columns_of(2, {1, 2, 3, 4});
    EXPECT_EQ(multiply<double>({{2, 2}, b, c, 0, 2}), (doubles{2, 4, 6, 8}));
    EXPECT_EQ(multiply<double>({{2, 0}, {{2, 0, {0, 0, 0}, {}}, {}}, c, 1, 2}),
              (doubles{2, 4, 6, 8}));
}

TEST(gemvi, example)
{
    const csr_matrix<double> x{{1, 3, {0, 2}, {0, 2}}, {10, 100}};
    const dense_matrix<double> y = columns_of(2, {1, 1});
    EXPECT_EQ(multiply<double>(
                  {columns_of(2, {1, 4, 2, 5, 3, 6}), x, y, 1, 2, true, rocsparse_index_base_one}),
              (doubles{312, 642}));
    EXPECT_EQ(multiply<double>({{2, 3}, x, y, 0, 2, true}), (doubles{2, 2}));
    EXPECT_EQ(multiply<double>({{2, 3}, {{1, 3, {0, 0}, {}}, {}}, y, 1, 3, true}), (doubles{3, 3}));
}

TEST(gemmi, sums_in_stored_order_with_fused_multiply_adds)
{
    const dense_case<float> given{random_dense<float>(9, 50, 1),
                                  {random_rows({40}, 50), random_vector<float>(40, 2)},
                                  random_dense<float>(9, 1, 3),
                                  0.3F,
                                  0.7F};
    host_vector<float> expected = given.c.values;
    for(int32_t row = 0; row < 9; ++row)
    {
        float sum = 0;
        for(int32_t at = 0; at < 40; ++at)
            sum = std::fma(given.b.values[at], given.a(row, given.b.col_ind[at]), sum);
        expected[row] = std::fma(given.beta, expected[row], given.alpha * sum);
    }
    EXPECT_TRUE(same_bits(multiply(given), expected));
}

TEST(gemmi_gemvi, random_problems)
{
    for_each_seed(sized(5, 50),
                  [](random_stream& random)
                  {
                      for_each_precision(
                          [&]<typename T>(T)
                          {
                              const int32_t k = any_size(random, 200);
                              index_list lengths(any_size(random, 20));
                              for(int32_t& length : lengths)
                                  length = random.below(k + 1);
                              expect_right<T>(random, any_size(random, 150), lengths, k, false);
                              expect_right<T>(random, any_size(random, 150), {lengths[0]}, k, true);
                          });
                  });
}

TEST(gemvi, blocks_share_a_long_vector)
{
    random_stream random(1);
    const launches launched;
    expect_right<double>(random, 5, {3000}, 4000, true);
    EXPECT_TRUE(launched.include("gemvi"));
    EXPECT_TRUE(launched.include("for_each"));
}

TEST(gemmi_gemvi, arguments)
{
    const context device;
    rocsparse_handle handle = device.handle;
    const mat_descr descr;
    const auto base = rocsparse_index_base_zero;
    size_t bytes = 0;
    sweep_arguments(rocsparse_dgemmi, handle, none, transpose, 3, 2, 2, 2, unread, unread,
                    at_least{3}, descr.get(), unread, unread, unread, unread, unread, at_least{3});
    sweep_arguments(rocsparse_dgemvi, handle, none, 3, at_least{2}, unread, unread, at_least{3}, 2,
                    unread, unread, unread, unread, base, unchecked<void*>(nullptr));
    sweep_arguments(rocsparse_dgemvi_buffer_size, handle, none, 3, 2, 2, &bytes);
    EXPECT_STATUS(success, rocsparse_zgemvi_buffer_size(handle, none, 3, 2, 2, &bytes));
    EXPECT_GT(bytes, 0);

    const auto by_vector = [&](int32_t lda)
    {
        return rocsparse_dgemvi(handle, transpose, 3, 5, unread, unread, lda, 2, unread, unread,
                                unread, unread, base, nullptr);
    };
    EXPECT_STATUS(invalid_size, by_vector(4));
    EXPECT_STATUS(not_implemented, by_vector(5));
    const auto by_matrix = [&](rocsparse_operation of_a, rocsparse_operation of_b, int32_t m)
    {
        return rocsparse_dgemmi(handle, of_a, of_b, m, 2, 2, 2, unread, unread, 3, descr, unread,
                                unread, unread, unread, unread, 3);
    };
    EXPECT_STATUS(success, by_matrix(none, transpose, 0));
    EXPECT_STATUS(not_implemented, by_matrix(transpose, transpose, 3));
    EXPECT_STATUS(not_implemented, by_matrix(none, none, 3));
    check(rocsparse_set_mat_type(descr, rocsparse_matrix_type_symmetric));
    EXPECT_STATUS(not_implemented, by_matrix(none, transpose, 3));
}
} // namespace
} // namespace tests
