// check_matrix_* and check_spmat: named examples, and random corruption against a reference.
#include "common/api/check.hpp"
#include "common/generators.hpp"
#include "common/generic_matrix.hpp"
#include "reference/check.hpp"
#include "tests/support/argument_sweep.hpp"
#include "tests/support/check_spmat.hpp"
#include "tests/support/patterns.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/unsorted.hpp"

namespace tests
{
namespace
{
using reference::matrix_claims;

constexpr auto no_fault = rocsparse_data_status_success;
constexpr auto bad_offsets = rocsparse_data_status_invalid_offset_ptr;
constexpr auto bad_index = rocsparse_data_status_invalid_index;
constexpr auto bad_order = rocsparse_data_status_invalid_sorting;
constexpr auto duplicate = rocsparse_data_status_duplicate_entry;
constexpr auto bad_fill = rocsparse_data_status_invalid_fill;
constexpr auto unset = static_cast<rocsparse_data_status>(-1);

constexpr auto csr = rocsparse_format_csr;
constexpr auto ell = rocsparse_format_ell;
constexpr auto one = rocsparse_index_base_one;
constexpr auto general = rocsparse_matrix_type_general;
constexpr auto triangular = rocsparse_matrix_type_triangular;
constexpr auto lower = rocsparse_fill_mode_lower;
constexpr auto unsorted = rocsparse_storage_mode_unsorted;
constexpr auto sizing = rocsparse_check_spmat_stage_buffer_size;
constexpr auto compute = rocsparse_check_spmat_stage_compute;
constexpr double infinity = std::numeric_limits<double>::infinity();

// The layout's arrays go to the device as they are, so they are in the index base already.
template <typename T = float>
struct subject
{
    sparse_layout layout;
    matrix_claims claimed;
    host_vector<T> values;

    subject(const csr_pattern<>& pattern, rocsparse_format format, matrix_claims claims = {})
        : layout(make_layout(pattern, format)), claimed(claims),
          values(layout.positions(), quiet_nan<T>())
    {
        layout.store(random_vector<T>(pattern.nnz(), 1).data(), values.data());
        for(index_list* array : {&layout.offsets, &layout.row_ind, &layout.col_ind})
            for(int32_t& index : *array)
                index += index >= 0 ? claimed.base : 0;
    }
};

template <typename T>
rocsparse_data_status check_generic(const context& on, const subject<T>& a,
                                    index_width width = index_width::i32_i32)
{
    device_pattern pattern(a.layout, {width});
    pattern.style.base = a.claimed.base;
    const guarded_array values(on.stream, a.values);
    return check_described(on, pattern.describe(values.data()), a.claimed);
}

// COO AoS has no typed entry, and goes to that of COO.
template <typename T>
rocsparse_data_status check_typed(const context& on, const subject<T>& a)
{
    const guarded_array offsets(on.stream, a.layout.offsets, placement::misaligned);
    const guarded_array rows(on.stream, a.layout.row_ind, placement::misaligned);
    const guarded_array cols(on.stream, a.layout.col_ind, placement::misaligned);
    const guarded_array values(on.stream, a.values, placement::misaligned);
    const auto run = [&](auto query, auto function, const auto&... indices)
    {
        const auto call = [&](auto stage, auto... rest)
        {
            const auto count = a.layout.format == ell ? a.layout.ell_width : a.layout.positions();
            check(stage(on.handle, a.layout.rows, a.layout.cols, static_cast<int32_t>(count),
                        values.data(), indices.data()..., a.claimed.base, a.claimed.type,
                        a.claimed.fill, a.claimed.storage, rest...));
        };
        size_t bytes = 0;
        call(query, &bytes);
        const scratch buffer(on.stream, bytes);
        rocsparse_data_status fault = unset;
        call(function, &fault, buffer.data());
        return fault;
    };
    switch(a.layout.format)
    {
    case csr:
        return run(check_matrix_csr_buffer_size<T>, check_matrix_csr<T>, offsets, cols);
    case rocsparse_format_csc:
        return run(check_matrix_csc_buffer_size<T>, check_matrix_csc<T>, offsets, rows);
    case ell:
        return run(check_matrix_ell_buffer_size<T>, check_matrix_ell<T>, cols);
    default:
        return run(check_matrix_coo_buffer_size<T>, check_matrix_coo<T>, rows, cols);
    }
}

template <typename T>
void expect_fault(rocsparse_data_status expected, const subject<T>& a)
{
    SCOPED_TRACE(testing::Message() << format_name(a.layout.format) << ", base " << a.claimed.base
                                    << ", storage " << a.claimed.storage);
    const context on;
    EXPECT_EQ(check_typed(on, a), expected);
    for(const index_width width : all_index_widths)
        EXPECT_EQ(check_generic(on, a, width), expected) << "width " << static_cast<int>(width);
}

const csr_pattern<> triangle = pattern_of({{0}, {}, {0, 1, 2}, {1, 3}});

// The indices that are sorted within a row, or in CSC within a column.
index_list& minor_indices(sparse_layout& layout)
{
    return layout.format == rocsparse_format_csc ? layout.row_ind : layout.col_ind;
}

TEST(check, names_bad_offsets)
{
    for(const auto format : {csr, rocsparse_format_csc})
        for(size_t at = 0; at < triangle.row_ptr.size(); ++at)
            for(const int32_t offset : {INT32_MIN, 0, 8, INT32_MAX})
            {
                subject a(triangle, format, {.base = one});
                a.layout.offsets[at] = offset;
                expect_fault(bad_offsets, a);
            }
    subject a(triangle, csr);
    a.layout.offsets = {1, 1, 1, 4, 6};
    expect_fault(bad_offsets, a);
    a.layout.offsets = {0, 1, 1, 4, 5};
    expect_fault(bad_offsets, a);
}

TEST(check, names_bad_indices)
{
    for(const auto format : all_formats)
        for(const int32_t index : {INT32_MIN, 0, 5, INT32_MAX})
        {
            subject a(triangle, format, {.base = one, .storage = unsorted});
            minor_indices(a.layout)[0] = index;
            expect_fault(bad_index, a);
        }
}

TEST(check, names_disorder_and_duplicates)
{
    const csr_pattern<> reversed = pattern_of({{2, 0}, {}, {2, 1}});
    const csr_pattern<> apart = pattern_of({{1}, {2, 0, 2}, {}});
    for(const auto format : all_formats)
    {
        expect_fault(duplicate, subject(pattern_of({{0}, {1, 1}}), format));
        expect_fault(duplicate, subject(apart, format, {.storage = unsorted}));
        expect_fault(no_fault, subject(reversed, format, {.storage = unsorted}));
        // Laying out CSC sorts the entries.
        if(format != rocsparse_format_csc)
            expect_fault(bad_order, subject(reversed, format));
    }
}

TEST(check, names_the_wrong_triangle)
{
    for(const auto format : all_formats)
        for(const auto type :
            {general, rocsparse_matrix_type_symmetric, rocsparse_matrix_type_hermitian, triangular})
        {
            expect_fault(no_fault, subject(triangle, format, {.type = type}));
            expect_fault(type == general ? no_fault : bad_fill,
                         subject(triangle, format, {one, type, rocsparse_fill_mode_upper}));
        }
}

TEST(check, names_values_that_are_not_finite)
{
    for_each_precision(
        []<typename T>(T)
        {
            for(const auto format : all_formats)
            {
                subject<T> a(triangle, format);
                a.values[0] = make_scalar<T>(std::numeric_limits<real_t<T>>::max());
                expect_fault(no_fault, a);
                a.values[0] = make_scalar<T>(is_complex<T> ? 1 : -infinity, infinity);
                expect_fault(rocsparse_data_status_inf, a);
                a.values[3] = make_scalar<T>(std::nan(""), 1);
                expect_fault(rocsparse_data_status_nan, a);
            }
        });
}

TEST(check, ell_padding_comes_last_in_sorted_storage)
{
    subject a(pattern_of({{0, 1}, {0, 1}}), ell);
    a.layout.col_ind = {-1, -1, 1, -1};
    expect_fault(bad_order, a);
    a.claimed.storage = unsorted;
    expect_fault(no_fault, a);
}

// Changes one element of one array, to something near its neighbour or to anything.
void corrupt(subject<>& a, random_stream& random)
{
    const std::array arrays{&a.layout.offsets, &a.layout.row_ind, &a.layout.col_ind};
    index_list& array = *arrays.at(random.below(3));
    if(array.empty())
    {
        if(!a.values.empty())
            a.values[random.below(a.values.size())] = random.below(2) ? NAN : INFINITY;
        return;
    }
    const size_t at = random.below(array.size());
    const std::array<int32_t, 5> choices{array[at - (at > 0)], array[random.below(array.size())],
                                         random.below(a.layout.cols + 3) - 1, -1,
                                         static_cast<int32_t>(random.bits())};
    array[at] = choices.at(random.below(choices.size()));
}

TEST(check, agrees_with_the_reference_on_random_corruption)
{
    const context on;
    std::array<int, bad_fill + 1> seen{};
    for(int seed = 0; seed < 1000; ++seed)
    {
        SCOPED_TRACE(seed);
        random_stream random(seed);
        const matrix_claims claimed{static_cast<rocsparse_index_base>(random.below(2)),
                                    random.below(4) == 0 ? triangular : general,
                                    static_cast<rocsparse_fill_mode>(random.below(2)),
                                    static_cast<rocsparse_storage_mode>(random.below(2))};
        const int32_t m = 1 + random.below(40);
        const int32_t n = claimed.type == general ? 1 + random.below(40) : m;
        csr_matrix<float> matrix =
            with_dominant_values<float>(random_pattern(m, n, random.below(m * n + 1), seed));
        if(claimed.type != general)
            matrix = triangle_of(matrix, claimed.fill);
        if(claimed.storage == unsorted)
            shuffle_rows(matrix, seed);
        subject a(matrix, all_formats.at(seed % all_formats.size()), claimed);
        for(int changes = random.below(4); changes > 0; --changes)
            corrupt(a, random);

        const rocsparse_data_status expected = reference::find_fault(a.layout, a.values, claimed);
        ++seen.at(expected);
        EXPECT_EQ(check_typed(on, a), expected);
        EXPECT_EQ(check_generic(on, a, all_index_widths.at(seed % 3)), expected);
    }
    EXPECT_EQ(std::count(seen.begin(), seen.end(), 0), 0) << "a kind of fault never came up";
}

TEST(check, looks_at_the_last_of_many_rows)
{
    const int32_t m = sized(70000, 5000000);
    const context on;
    for(const auto format : all_formats)
    {
        subject a(make_pattern(shape::diagonal, m), format);
        EXPECT_EQ(check_typed(on, a), no_fault);
        minor_indices(a.layout).back() = m;
        EXPECT_EQ(check_typed(on, a), bad_index);
    }
}

TEST(check, finds_duplicates_at_the_two_ends_of_a_huge_row)
{
    const int32_t n = sized(50000, 5000000);
    const context on;
    for(const auto format : {csr, rocsparse_format_coo, ell})
    {
        subject a({1, n, {0, n}, random_order(n, 1)}, format, {.storage = unsorted});
        EXPECT_EQ(check_typed(on, a), no_fault);
        a.layout.col_ind.back() = a.layout.col_ind.front();
        EXPECT_EQ(check_typed(on, a), duplicate);
    }
}

// Positions that agree in their low 32 bits are not the same.
TEST(check_spmat, takes_indices_beyond_32_bits)
{
    const context on;
    constexpr int64_t far = int64_t{1} << 40;
    const guarded_array rows(on.stream, host_vector<int64_t>{far, 0, far, far});
    guarded_array cols(on.stream, host_vector<int64_t>{far, far, 0, 1});
    const guarded_array values(on.stream, host_vector<float>(4, 1));
    const auto descr = make_descr<spmat_descr>(
        rocsparse_create_coo_descr, far + 1, far + 1, 4, rows.data(), cols.data(), values.data(),
        rocsparse_indextype_i64, rocsparse_index_base_zero, rocsparse_datatype_f32_r);
    EXPECT_EQ(check_described(on, descr, {.storage = unsorted}), no_fault);
    cols.upload({far, far, 0, far});
    EXPECT_EQ(check_described(on, descr, {.storage = unsorted}), duplicate);
}

TEST(check_spmat, checks_every_member_of_a_batch)
{
    const context on;
    for(const auto format :
        {csr, rocsparse_format_csc, rocsparse_format_coo, rocsparse_format_coo_aos})
    {
        std::vector members(3, make_layout(triangle, format));
        host_vector<double> host(3 * size_t{8}, 1);
        const auto fault = [&]
        {
            const device_pattern batch(members, {}, {.count = 3, .gap = 2});
            const guarded_array values(on.stream, host);
            return check_described(on, batch.describe(values.data()), {});
        };
        host[6] = infinity; // in a gap
        EXPECT_EQ(fault(), no_fault);
        host[21] = infinity;
        EXPECT_EQ(fault(), rocsparse_data_status_inf);
        minor_indices(members[1]).back() = 4;
        EXPECT_EQ(fault(), bad_index);
    }
}

TEST(check_spmat, takes_integer_values)
{
    const context on;
    const device_pattern pattern(make_layout(triangle, csr));
    const guarded_array with_the_bits_of_nan(on.stream, index_list(6, -1));
    const spmat_descr descr =
        pattern.describe(with_the_bits_of_nan.data(), rocsparse_datatype_i32_r);
    EXPECT_EQ(check_described(on, descr, {}), no_fault);
}

TEST(check, answers_on_the_host_in_device_pointer_mode)
{
    const context on;
    check(rocsparse_set_pointer_mode(on.handle, rocsparse_pointer_mode_device));
    EXPECT_EQ(check_typed(on, subject(pattern_of({{0, 0}}), csr)), duplicate);
}

TEST(check, empty_matrices_need_no_arrays)
{
    const context on;
    for(const auto& [m, n] : {std::pair{0, 0}, {0, 3}, {3, 0}, {3, 3}})
        for(const auto function :
            {rocsparse_scheck_matrix_csr, rocsparse_scheck_matrix_csc, rocsparse_scheck_matrix_coo})
        {
            rocsparse_data_status fault = unset;
            EXPECT_STATUS(success, function(on.handle, m, n, 0, nullptr, nullptr, nullptr, one,
                                            general, lower, unsorted, &fault, nullptr));
            EXPECT_EQ(fault, no_fault);
        }
    subject a(pattern_of({{}, {}}), csr);
    a.layout.offsets[1] = 1;
    expect_fault(bad_offsets, a);
}

TEST(check, checks_each_argument)
{
    const context on;
    const auto sweep = [&](auto query, auto function, auto... indices)
    {
        sweep_arguments(query, on.handle, 4, 4, 2, unread, indices..., one, general, lower,
                        unsorted, unread);
        sweep_arguments(function, on.handle, 4, 4, 2, unread, indices..., one, general, lower,
                        unsorted, unread, unread);
        EXPECT_STATUS(invalid_size, function(on.handle, 4, 5, 2, unread, indices..., one,
                                             triangular, lower, unsorted, unread, unread));
    };
    for_each_precision(
        [&]<typename T>(T)
        {
            sweep(check_matrix_csr_buffer_size<T>, check_matrix_csr<T>, unread, unread);
            sweep(check_matrix_csc_buffer_size<T>, check_matrix_csc<T>, unread, unread);
            sweep(check_matrix_coo_buffer_size<T>, check_matrix_coo<T>, unread, unread);
            sweep(check_matrix_ell_buffer_size<T>, check_matrix_ell<T>, unread);
        });
    EXPECT_STATUS(invalid_size,
                  rocsparse_scheck_matrix_csr(on.handle, 0, 4, 2, unread, unread, unread, one,
                                              general, lower, unsorted, unread, unread));

    const device_sparse<float> a(with_dominant_values<float>(triangle), csr);
    sweep_arguments(rocsparse_check_spmat, on.handle, a.descr.get(),
                    unchecked<rocsparse_data_status*>(nullptr), sizing, unread,
                    unchecked<void*>(nullptr));
    sweep_arguments(rocsparse_check_spmat, on.handle, a.descr.get(), unread, compute,
                    unchecked<size_t*>(nullptr), unread);
}
} // namespace
} // namespace tests
