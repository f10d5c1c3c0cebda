// The types, views and errors of core/, and the operands that are made of them.
#include "core/views.hpp"
#include "ops/product/dense_operand.hpp"
#include "tests/internal/fixture.hpp"

#include <gmock/gmock.h>

namespace rocsparse
{
namespace
{
using testing::ElementsAre;

static_assert(datatype_of<rocsparse_float_complex> == rocsparse_datatype_f32_c);
static_assert(sum_datatype_of<accumulator_t<int8_t>> == rocsparse_datatype_i32_r);
static_assert(is_csr<const csr_pattern<int, int>&> && !is_csr<bsr_pattern<int, int>>);

TEST(dense_operand, is_small_only_while_32_bits_count_its_packs_of_4_halves)
{
    const auto is_small = [](int64_t rows) {
        return product::dense_operand<float16>{{nullptr, rows, 128, 128, 1}}.is_packed_and_small(1);
    };
    EXPECT_TRUE(is_small((1 << 27) - 2));
    EXPECT_FALSE(is_small((1 << 27) + 1));
}

// [[1,2,0],[0,3,0],[0,0,4]] in blocks of 2 by 2.
TEST(bsr_pattern, finds_the_values_of_square_blocks_in_either_direction)
{
    const int offsets[] = {0, 1, 2};
    const int indices[] = {0, 1};
    bsr_pattern<int, int> A{{2, 2, 2, offsets, indices, 0}, 2, 2, rocsparse_direction_column};
    const auto nonzeros = [&](const std::vector<int>& values)
    {
        return std::vector{values[A.position(0, 0, 0)], values[A.position(0, 0, 1)],
                           values[A.position(0, 1, 1)], values[A.position(1, 0, 0)]};
    };
    EXPECT_THAT(nonzeros({1, 0, 2, 3, 4, 0, 0, 0}), ElementsAre(1, 2, 3, 4));
    A.direction = rocsparse_direction_row;
    EXPECT_THAT(nonzeros({1, 2, 0, 3, 4, 0, 0, 0}), ElementsAre(1, 2, 3, 4));
}

TEST(bsr_pattern, counts_scalars_beyond_32_bits)
{
    const int offsets[] = {0, 1 << 30, INT32_MAX};
    const bsr_pattern<int, int> A{
        {2, INT32_MAX, INT32_MAX, offsets, nullptr, 0}, 4, 4, rocsparse_direction_row};
    EXPECT_EQ(A.columns(), int64_t{INT32_MAX} * 4);
    EXPECT_EQ(A.rows(), 8);
    EXPECT_EQ(A.position(INT32_MAX - 1, 3, 3), A.entries() - 1);
}

TEST(index_array, reads_and_writes_either_width_with_a_base_and_a_stride)
{
    std::vector<int32_t> narrow{5, 6, 7, 8};
    std::vector<int64_t> wide{5, 6, int64_t{1} << 40};
    const index_array pairs = index_array::of(narrow.data() + 1, 1, 2);
    EXPECT_EQ(pairs(1), 7);
    EXPECT_EQ(index_array::of(wide.data())(2), int64_t{1} << 40);
    pairs(1, 20);
    index_array::of(wide.data(), 1)(0, INT32_MAX);
    EXPECT_THAT(narrow, ElementsAre(5, 6, 7, 21));
    EXPECT_EQ(wide[0], int64_t{1} << 31);

    const index_array absent{.base = 1};
    absent(0, 9);
    EXPECT_EQ(absent(0), 0);
}

TEST(runtime_errors, a_missing_kernel_image_is_a_mismatch_with_a_hint)
{
    using testing::AllOf, testing::Field, testing::HasSubstr, testing::Property;
    for(const hipError_t missing : {hipErrorNoBinaryForGpu, hipErrorInvalidDeviceFunction})
        EXPECT_THAT(
            [&] { check(missing); },
            testing::Throws<error>(AllOf(Field(&error::status, rocsparse_status_arch_mismatch),
                                         Property(&error::what, HasSubstr("GPU_TARGETS")))));
    EXPECT_THAT([] { check(hipErrorLaunchFailure); },
                testing::Throws<error>(Field(&error::status, rocsparse_status_internal_error)));
}
} // namespace
} // namespace rocsparse
