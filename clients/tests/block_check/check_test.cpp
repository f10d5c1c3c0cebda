// The checks of general BSR and BSC, and check_spmat on BSR.
#include "common/generators.hpp"
#include "common/generic_matrix.hpp"
#include "reference/check.hpp"
#include "tests/support/argument_sweep.hpp"
#include "tests/support/check_spmat.hpp"
#include "tests/support/choices.hpp"
#include "tests/support/device_blocks.hpp"
#include "tests/support/patterns.hpp"
#include "tests/support/scratch.hpp"

#include <set>

namespace tests
{
namespace
{
constexpr auto dir = rocsparse_direction_row;
constexpr auto zero = rocsparse_index_base_zero;
constexpr auto general = rocsparse_matrix_type_general;
constexpr auto lower = rocsparse_fill_mode_lower;
constexpr auto sorted = rocsparse_storage_mode_sorted;
constexpr auto unset = static_cast<rocsparse_data_status>(-1);

// The layout's arrays go to the device as they are, so they are in the index base already.
struct subject
{
    sparse_layout layout;
    block_shape blocks;
    rocsparse_datatype type;
    numbers values;
    reference::matrix_claims claimed;
};

// The reference knows no blocks, so each becomes one value that is NaN or infinite if it holds one.
rocsparse_data_status expected_fault(const subject& A)
{
    host_vector<float> worst(A.layout.positions(), 0);
    for(size_t at = 0; at < A.values.size(); ++at)
        worst[at / A.blocks.size()] +=
            static_cast<float>(std::abs(A.values[at].x) + std::abs(A.values[at].y));
    return reference::find_fault(A.layout, worst, A.claimed);
}

rocsparse_data_status check_typed(const context& on, const subject& A, any_pointer values)
{
    const bool by_row = A.layout.format == rocsparse_format_csr;
    const guarded_array<int32_t> offsets(on.stream, A.layout.offsets);
    const guarded_array<int32_t> indices(on.stream, by_row ? A.layout.col_ind : A.layout.row_ind);
#define CHECK(name, ...)                                                                           \
    CALL_TYPED(A.type, name, on.handle, A.blocks.direction, A.layout.rows, A.layout.cols,          \
               static_cast<int32_t>(indices.size()), A.blocks.height, A.blocks.width, values,      \
               offsets.data(), indices.data(), A.claimed.base, A.claimed.type, A.claimed.fill,     \
               A.claimed.storage, __VA_ARGS__)
    size_t bytes = 0;
    check(by_row ? CHECK(check_matrix_gebsr_buffer_size, &bytes)
                 : CHECK(check_matrix_gebsc_buffer_size, &bytes));
    const scratch buffer(on.stream, bytes, placement::misaligned);
    rocsparse_data_status fault = unset;
    check(by_row ? CHECK(check_matrix_gebsr, &fault, buffer.data())
                 : CHECK(check_matrix_gebsc, &fault, buffer.data()));
#undef CHECK
    return fault;
}

template <typename I, typename J>
rocsparse_data_status check_generic(const context& on, const subject& A, void* values)
{
    const auto type_of = [](auto index)
    { return sizeof(index) == 4 ? rocsparse_indextype_i32 : rocsparse_indextype_i64; };
    const guarded_array<I> offsets(
        on.stream, host_vector<I>(A.layout.offsets.begin(), A.layout.offsets.end()));
    const guarded_array<J> indices(
        on.stream, host_vector<J>(A.layout.col_ind.begin(), A.layout.col_ind.end()));
    const auto descr = make_descr<spmat_descr>(
        rocsparse_create_bsr_descr, A.layout.rows, A.layout.cols, A.layout.positions(),
        A.blocks.direction, A.blocks.height, offsets.data(), indices.data(), values, type_of(I{}),
        type_of(J{}), A.claimed.base, A.type);
    return check_described(on, descr, A.claimed, placement::aligned);
}

void expect_fault(const context& on, const subject& A, rocsparse_data_status expected)
{
    typed_array values(on.stream, std::ssize(A.values), A.type, placement::misaligned);
    values.upload(A.values);
    EXPECT_EQ(check_typed(on, A, {values.data()}), expected);
    if(A.layout.format != rocsparse_format_csr || A.blocks.height != A.blocks.width)
        return;
    EXPECT_EQ((check_generic<int32_t, int32_t>(on, A, values.data())), expected);
    EXPECT_EQ((check_generic<int64_t, int32_t>(on, A, values.data())), expected);
    EXPECT_EQ((check_generic<int64_t, int64_t>(on, A, values.data())), expected);
}

subject random_subject(random_stream& random, int32_t size)
{
    const auto coin = [&] { return random.below(2) == 1; };
    subject A{{},
              {size, size, static_cast<rocsparse_direction>(coin())},
              all_precisions[random.below(4)],
              {},
              {static_cast<rocsparse_index_base>(coin()), general,
               static_cast<rocsparse_fill_mode>(coin()),
               static_cast<rocsparse_storage_mode>(coin())}};
    csr_pattern<> pattern = random_pattern(4, 6, 9, random.below(1000));
    if(coin())
    {
        A.claimed.type = static_cast<rocsparse_matrix_type>(1 + random.below(3));
        pattern = without_values(
            triangle_of(with_dominant_values<float>(random_pattern(4, 4, 10, random.below(1000))),
                        random.below(4) > 0 ? A.claimed.fill : lower));
    }
    else if(coin())
        A.blocks.width = 3;
    A.layout = make_layout(pattern, coin() ? rocsparse_format_csr : rocsparse_format_csc);
    if(random.below(4) == 0)
        scramble(A.layout, 1);
    A.values = random_numbers(pattern.nnz() * A.blocks.size(), A.type, false, 1);

    host_vector<int32_t>& indices = A.layout.col_ind.empty() ? A.layout.row_ind : A.layout.col_ind;
    for(host_vector<int32_t>* array : {&A.layout.offsets, &indices})
    {
        *array = based(*array, A.claimed.base);
        if(random.below(5) == 0)
            (*array)[random.below(array->size())] += coin() ? 1 : -1;
    }
    const bool has_two_parts =
        A.type == rocsparse_datatype_f32_c || A.type == rocsparse_datatype_f64_c;
    for(const double bad : {quiet_nan<double>(), -std::numeric_limits<double>::infinity()})
        if(random.below(3) == 0)
        {
            number& value = coin() ? A.values.back() : A.values[random.below(A.values.size())];
            (has_two_parts && coin() ? value.y : value.x) = bad;
        }
    return A;
}

TEST(blocks_checked, agree_with_the_reference_on_random_corruption)
{
    const context on;
    std::set<rocsparse_data_status> seen;
    for(const int32_t size : block_sizes)
        for(int round = 0; round < (size > 9 ? 6 : 30); ++round)
        {
            SCOPED_TRACE(testing::Message() << "size " << size << ", round " << round);
            random_stream random(size, round);
            const subject A = random_subject(random, size);
            const rocsparse_data_status expected = expected_fault(A);
            seen.insert(expected);
            expect_fault(on, A, expected);
        }
    EXPECT_EQ(seen.size(), 8) << "success and each fault occur";
}

TEST(blocks_checked, have_their_fill_judged_whole)
{
    const context on;
    for(const auto format : {rocsparse_format_csr, rocsparse_format_csc})
    {
        subject A{make_layout({2, 2, {0, 1, 3}, {0, 0, 1}}, format),
                  {2, 2},
                  rocsparse_datatype_f64_r,
                  numbers(12, 1),
                  {zero, rocsparse_matrix_type_triangular, lower, sorted}};
        expect_fault(on, A, rocsparse_data_status_success);
        A.claimed.fill = rocsparse_fill_mode_upper;
        expect_fault(on, A, rocsparse_data_status_invalid_fill);
    }
}

TEST(blocks_checked, may_be_none)
{
    const context on;
    for(const auto format : {rocsparse_format_csr, rocsparse_format_csc})
        for(const int32_t rows : {0, 3})
            expect_fault(on,
                         {make_layout(empty_pattern(rows, 2), format),
                          {2, 2},
                          rocsparse_datatype_f32_c,
                          {},
                          {}},
                         rocsparse_data_status_success);
}

TEST(blocks_checked, need_valid_arguments)
{
    const context on;
    const at_least size{1};
    for(const auto query :
        {rocsparse_scheck_matrix_gebsr_buffer_size, rocsparse_scheck_matrix_gebsc_buffer_size})
        sweep_arguments(query, on.handle, dir, 4, 4, 4, size, size, unread, unread, unread, zero,
                        general, lower, sorted, unread);
    for(const auto function : {rocsparse_zcheck_matrix_gebsr, rocsparse_zcheck_matrix_gebsc})
    {
        sweep_arguments(function, on.handle, dir, 4, 4, 4, size, size, unread, unread, unread, zero,
                        general, lower, sorted, unread, unread);
        const auto call = [&](int32_t nb, int32_t width, rocsparse_matrix_type type)
        {
            return function(on.handle, dir, 4, nb, 4, 2, width, unread, unread, unread, zero, type,
                            lower, sorted, unread, unread);
        };
        EXPECT_STATUS(invalid_size, call(4, 3, rocsparse_matrix_type_symmetric));
        EXPECT_STATUS(invalid_size, call(5, 2, rocsparse_matrix_type_triangular));
        EXPECT_STATUS(invalid_size, call(0, 2, general));
    }
}
} // namespace
} // namespace tests
