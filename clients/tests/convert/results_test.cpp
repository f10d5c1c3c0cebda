// Every conversion against the reference, to the bit. Each runs both ways between the same arrays,
// which makes a round trip.
#include "common/api/conversion.hpp"
#include "reference/conversion.hpp"
#include "tests/convert/converted_matrix.hpp"
#include "tests/support/choices.hpp"
#include "tests/support/conversion_case.hpp"
#include "tests/support/patterns.hpp"
#include "tests/support/seeds.hpp"
#include "tests/support/set_pointers.hpp"

namespace tests
{
namespace
{
constexpr auto zero_based = rocsparse_index_base_zero;
constexpr auto one_based = rocsparse_index_base_one;

struct sample
{
    int32_t rows;
    int32_t cols;
    double density;
};

// Empty ones, small ones, and those whose rows or columns span tiles and blocks.
constexpr int32_t huge = sized(5000, 3000000);
constexpr std::array<sample, 10> samples{{{0, 0, 0},
                                          {0, 3, 0},
                                          {3, 0, 0},
                                          {4, 5, 0},
                                          {1, 1, 1},
                                          {37, 21, 0.3},
                                          {19, 300, 0.1},
                                          {1, huge, 0.5},
                                          {huge, 1, 0.5},
                                          {huge / 2, 3, 0.002}}};

// Has a full row, NaN among its nonzeros, and -0 among its zeros.
template <typename T>
dense_matrix<T> draw(sample kind, rocsparse_order order)
{
    dense_matrix<T> dense = random_dense<T>(kind.rows, kind.cols, 1, order, kind.rows % 2 * 3);
    random_stream random(kind.rows, kind.cols);
    for(int32_t row = 0; row < kind.rows; ++row)
        for(int32_t col = 0; col < kind.cols; ++col)
        {
            const bool rare = random.below(8) == 0;
            if(random.fraction() >= kind.density && row != 17)
                dense(row, col) = rare ? make_scalar<T>(-0.0, -0.0) : T{};
            else if(rare)
                dense(row, col) =
                    col % 2 == 0 ? quiet_nan<T>() : make_scalar<T>(is_complex<T> ? 0 : 1, 1);
        }
    return dense;
}

template <typename T>
struct forms
{
    dense_matrix<T> given;
    csr_matrix<T> sparse = reference::nonzeros_of(given);
    dense_matrix<T> restored = reference::to_dense(sparse, given.order, given.rows % 2 * 3);
};

std::string name_of(sample kind)
{
    return std::to_string(kind.rows) + " x " + std::to_string(kind.cols);
}

template <typename T>
void convert_between_sparse(conversion_case& c, const csr_matrix<T>& a, rocsparse_index_base base,
                            rocsparse_index_base ell_base)
{
    const converted_matrix<T> csr(a, rocsparse_format_csr, {.base = base});
    const converted_matrix<T> coo(a, rocsparse_format_coo, {.base = base});
    const converted_matrix<T> ell(a, rocsparse_format_ell, {.base = ell_base});
    const device_buffer& offsets = csr.pattern.offsets;
    const mat_descr descr(base);
    const mat_descr ell_descr(ell_base);
    const int32_t width = longest_row(a);
    c.expect("coo2csr", rocsparse_coo2csr, c.in(coo.pattern.row_ind), a.nnz(), a.rows,
             c.out(offsets), base);
    c.expect("csr2coo", rocsparse_csr2coo, c.in(offsets), a.nnz(), a.rows,
             c.out(coo.pattern.row_ind), base);
    c.expect_count("csr2ell_width", width, rocsparse_csr2ell_width, a.rows, descr, c.in(offsets),
                   ell_descr);
    c.expect("csr2ell", csr2ell<T>, a.rows, descr, c.in(a.values), c.in(offsets),
             c.in(csr.pattern.col_ind), ell_descr, width, c.out(ell.values.to_host()),
             c.out(ell.pattern.col_ind));
    c.expect_count("ell2csr_nnz", a.nnz(), rocsparse_ell2csr_nnz, a.rows, a.cols, ell_descr, width,
                   c.in(ell.pattern.col_ind), descr, c.out(offsets));
    c.expect("ell2csr", ell2csr<T>, a.rows, a.cols, ell_descr, width, c.in(ell.values.to_host()),
             c.in(ell.pattern.col_ind), descr, c.out(a.values), c.in(offsets),
             c.out(csr.pattern.col_ind));
}

template <typename T>
void convert_with_dense(conversion_case& c, const forms<T>& a, rocsparse_index_base base)
{
    const mat_descr descr(base);
    const int32_t m = a.sparse.rows;
    const int32_t n = a.sparse.cols;
    const auto ld = static_cast<int32_t>(a.given.ld);
    for(const bool by_column : {false, true})
    {
        SCOPED_TRACE(by_column ? "CSC" : "CSR");
        const converted_matrix<T> b(
            a.sparse, by_column ? rocsparse_format_csc : rocsparse_format_csr, {.base = base});
        const device_buffer& indices = by_column ? b.pattern.row_ind : b.pattern.col_ind;
        const host_vector<int32_t> counts = reference::lengths_between(b.layout.offsets);
        const host_vector<T> values = b.values.to_host();
        c.expect_count("nnz", a.sparse.nnz(), nnz<T>,
                       by_column ? rocsparse_direction_column : rocsparse_direction_row, m, n,
                       descr, c.in(a.given.values), ld, c.out(counts));
        c.expect("from dense", by_column ? dense2csc<T> : dense2csr<T>, m, n, descr,
                 c.in(a.given.values), ld, c.in(counts), c.out(values), c.out(b.pattern.offsets),
                 c.out(indices));
        c.expect("to dense", by_column ? csc2dense<T> : csr2dense<T>, m, n, descr, c.in(values),
                 c.in(b.pattern.offsets), c.in(indices), c.out_dense(a.restored), ld);
    }
    const device_pattern coo(make_layout(a.sparse, rocsparse_format_coo), {.base = base});
    c.expect("dense2coo", dense2coo<T>, m, n, descr, c.in(a.given.values), ld,
             c.in(reference::lengths_between(a.sparse.row_ptr)), c.out(a.sparse.values),
             c.out(coo.row_ind), c.out(coo.col_ind));
    c.expect("coo2dense", coo2dense<T>, m, n, a.sparse.nnz(), descr, c.in(a.sparse.values),
             c.in(coo.row_ind), c.in(coo.col_ind), c.out_dense(a.restored), ld);
}

TEST(conversion, matches_the_reference)
{
    conversion_case c;
    int precision = 0;
    for_each_precision(
        [&]<typename T>(T)
        {
            // Each sample meets all four pairs of base and capture.
            int turn = precision++;
            for(const sample kind : samples)
            {
                SCOPED_TRACE(name_of(kind));
                const forms<T> a{draw<T>(kind, rocsparse_order_column)};
                const auto base = ++turn % 2 == 0 ? zero_based : one_based;
                c.captured = turn % 4 < 2;
                convert_between_sparse(c, a.sparse, base, turn % 3 == 0 ? zero_based : one_based);
                convert_with_dense(c, a, base);
            }
        });
}

void set_output_arrays(conversion_case& c, rocsparse_spmat_descr descr,
                       const device_pattern& expected, void* values)
{
    const size_t alignment = expected.style.width == index_width::i32_i32 ? 4 : 8;
    void* offsets = c.out(expected.offsets.to_host(), alignment);
    void* rows = c.out(expected.row_ind.to_host(), alignment);
    void* cols = c.out(expected.col_ind.to_host(), alignment);
    check(set_pointers(descr, expected.format, offsets, rows, cols, values));
}

template <typename T>
void convert_generically(conversion_case& c, const forms<T>& a, rocsparse_format format,
                         index_style style)
{
    SCOPED_TRACE(format_name(format));
    constexpr auto algorithm = rocsparse_dense_to_sparse_alg_default;
    const converted_matrix<T> expected(a.sparse, format, style);
    const device_pattern empty(make_layout(empty_pattern(a.sparse.rows, a.sparse.cols), format),
                               style);
    const spmat_descr sparse = empty.describe<T>(nullptr);
    const dnmat_descr dense = describe_dense(c.in(a.given.values), a.given);

    size_t bytes = 0;
    check(rocsparse_dense_to_sparse(c.handle, dense, sparse, algorithm, &bytes, nullptr));
    guarded_bytes buffer(c.stream, bytes, 1);
    check(rocsparse_dense_to_sparse(c.handle, dense, sparse, algorithm, nullptr, buffer.data()));
    std::array<int64_t, 3> size{};
    check(rocsparse_spmat_get_size(sparse, size.data(), &size[1], &size[2]));
    ASSERT_EQ(size[2], expected.pattern.positions);
    buffer.fill(0xa5);
    set_output_arrays(c, sparse, expected.pattern, c.out(expected.values.to_host()));
    c.expect("dense_to_sparse", rocsparse_dense_to_sparse, dense, sparse, algorithm, &bytes,
             buffer.data());

    sparse_layout layout = make_layout(a.sparse, format);
    scramble(layout, 1);
    const device_sparse<T> scrambled(layout, a.sparse.values, style);
    c.expect("sparse_to_dense", rocsparse_sparse_to_dense, scrambled.descr,
             describe_dense(c.out_dense(a.restored), a.restored),
             rocsparse_sparse_to_dense_alg_default, &bytes, buffer.data());
}

TEST(conversion, generic_calls_match_the_reference)
{
    conversion_case c;
    random_stream random(1);
    int turn = 0;
    for(const sample kind : samples)
        for(const auto order : both_orders)
            for(const rocsparse_format format : all_formats)
            {
                SCOPED_TRACE(name_of(kind));
                const index_style style{all_index_widths.at(++turn % 3),
                                        random.below(2) == 0 ? zero_based : one_based};
                c.captured = random.below(2) == 0;
                if(random.below(2) == 0)
                    convert_generically(c, forms<double>{draw<double>(kind, order)}, format, style);
                else
                    convert_generically(
                        c,
                        forms<rocsparse_float_complex>{draw<rocsparse_float_complex>(kind, order)},
                        format, style);
            }
}

template <typename T>
void convert_at_random(random_stream& random)
{
    const sample kind{any_size(random, sized(70, 900)), any_size(random, sized(70, 900)),
                      std::pow(random.fraction(), 3)};
    SCOPED_TRACE(name_of(kind));
    conversion_case c;
    c.captured = either(random);
    const index_style style{pick(random, all_index_widths), either<rocsparse_index_base>(random)};
    const forms<T> a{draw<T>(kind, rocsparse_order_column)};
    convert_between_sparse(c, a.sparse, style.base, either<rocsparse_index_base>(random));
    convert_with_dense(c, a, style.base);
    const forms<T> b{draw<T>(kind, either<rocsparse_order>(random))};
    convert_generically(c, b, pick(random, all_formats), style);
}

TEST(conversion, random_problems)
{
    for_each_seed(10,
                  [](random_stream& random)
                  {
                      (either(random) ? convert_at_random<double>
                                      : convert_at_random<rocsparse_float_complex>)(random);
                  });
}

TEST(conversion, keeps_the_last_duplicate_and_ignores_entries_outside)
{
    conversion_case c;
    const mat_descr descr;
    const int32_t count = sized(3000, 3000000);
    host_vector<int32_t> rows(count, 1);
    host_vector<int32_t> cols(count, 0);
    host_vector<float> values = random_vector<float>(count, 1);
    rows.insert(rows.end(), {0, -1, 2, 0, 0});
    cols.insert(cols.end(), {1, 0, 0, -1, 2});
    values.insert(values.end(), {-0.0F, 1, 2, 3, 4});
    c.expect("coo2dense", rocsparse_scoo2dense, 2, 2, count + 5, descr, c.in(values), c.in(rows),
             c.in(cols), c.out<float>({0, values[count - 1], -0.0F, 0}), 2);
    c.expect("csr2dense", rocsparse_scsr2dense, 1, 2, descr, c.in<float>({1, 2, 3, 4}),
             c.in<int32_t>({0, 4}), c.in<int32_t>({1, 0, 1, 2}), c.out<float>({2, 3}), 1);
}

TEST(conversion, ell_may_be_of_any_width_and_padded_anywhere)
{
    conversion_case c;
    const mat_descr descr;
    const host_vector<int32_t> offsets{0, 2, 3};
    c.expect("narrow", rocsparse_scsr2ell, 2, descr, c.in<float>({1, 2, 3}), c.in(offsets),
             c.in<int32_t>({2, 0, 1}), descr, 1, c.out<float>({1, 3}), c.out<int32_t>({2, 1}));
    c.expect("no entries", rocsparse_scsr2ell, 1, descr, nullptr, c.in<int32_t>({0, 0}), nullptr,
             descr, 2, c.out<float>({0, 0}), c.out<int32_t>({-1, -1}));
    const host_vector<int32_t> slots{-5, 3, 2, -1, 0, 1};
    c.expect_count("count", 3, rocsparse_ell2csr_nnz, 2, 3, descr, 3, c.in(slots), descr,
                   c.out(offsets));
    c.expect("fill", rocsparse_sell2csr, 2, 3, descr, 3, c.in<float>({9, 9, 1, 9, 2, 3}),
             c.in(slots), descr, c.out<float>({1, 2, 3}), c.in(offsets), c.out<int32_t>({2, 0, 1}));
}

TEST(conversion, dense_to_sparse_stays_inside_too_small_a_matrix)
{
    conversion_case c;
    const dense_matrix<float> full = random_dense<float>(2, 2, 1);
    const dnmat_descr dense = describe_dense(c.in(full.values), full);
    const auto sparse = make_descr<spmat_descr>(
        rocsparse_create_csr_descr, 2, 2, 1, c.out<int32_t>({0, 1, 1}), c.out<int32_t>({0}),
        c.out<float>({full(0, 0)}), rocsparse_indextype_i32, rocsparse_indextype_i32, zero_based,
        datatype<float>);
    size_t bytes = 0;
    check(rocsparse_dense_to_sparse(c.handle, dense, sparse, {}, &bytes, nullptr));
    const guarded_bytes buffer(c.stream, bytes);
    c.expect("fill", rocsparse_dense_to_sparse, dense, sparse,
             rocsparse_dense_to_sparse_alg_default, &bytes, buffer.data());
}

TEST(conversion, takes_more_than_2_to_the_31_elements)
{
    if(emulated)
        GTEST_SKIP() << "needs a GPU";
    conversion_case c;
    const mat_descr descr;
    constexpr int32_t m = 50000;
    device_array<float> dense(size_t{m} * m);
    const host_vector<float> values{1, 2, 3};
    const host_vector<int32_t> rows{0, m - 1, m - 1};
    const host_vector<int32_t> cols{m - 1, 0, m - 1};
    host_vector<int32_t> counts(m, 0);
    counts.front() = 1;
    counts.back() = 2;
    dense.poison(c.stream);
    c.expect("coo2dense", rocsparse_scoo2dense, m, m, 3, descr, c.in(values), c.in(rows),
             c.in(cols), dense.data(), m);
    c.expect_count("nnz", 3, rocsparse_snnz, rocsparse_direction_row, m, m, descr, dense.data(), m,
                   c.out(counts));
    c.expect("dense2coo", rocsparse_sdense2coo, m, m, descr, dense.data(), m, c.in(counts),
             c.out(values), c.out(rows), c.out(cols));

    // All NaN: too many to count.
    dense.poison(c.stream);
    const device_array<int32_t> per_row(m);
    int32_t total = 0;
    EXPECT_STATUS(invalid_size, rocsparse_snnz(c.handle, rocsparse_direction_row, m, m, descr,
                                               dense.data(), m, per_row.data(), &total));
    c.captured = true;
    c.expect_count("nnz", -1, rocsparse_snnz, rocsparse_direction_row, m, m, descr, dense.data(), m,
                   c.out(host_vector<int32_t>(m, m)));
}
} // namespace
} // namespace tests
