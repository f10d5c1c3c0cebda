#include "common/sparse_vector.hpp"
#include "tests/support/argument_sweep.hpp"
#include "tests/support/choices.hpp"
#include "tests/support/guarded.hpp"

namespace tests
{
namespace
{
TEST(permutation, identity_and_inverse_come_out_of_a_graph)
{
    const context on;
    for(const int32_t n : {0, 1, sized(1000, 5000000)})
        for(const auto base : both_bases)
        {
            const host_vector<int32_t> given = random_positions<int32_t>(n, n, base);
            const guarded_array p(on.stream, given);
            const guarded_array q(on.stream, host_vector<int32_t>(n, -1));
            const guarded_array narrow(on.stream, host_vector<int32_t>(n, -1));
            const guarded_array wide(on.stream, host_vector<int64_t>(n, -1));
            const auto enqueue = [&]
            {
                check(rocsparse_inverse_permutation(on.handle, n, p.data(), q.data(), base));
                check(rocsparse_create_identity_permutation(on.handle, n, narrow.data()));
                check(rocsparse_set_identity_permutation(on.handle, n, wide.data(),
                                                         rocsparse_indextype_i64));
            };
            captured_graph(on.stream, enqueue).replay();

            host_vector<int32_t> identity(n);
            host_vector<int32_t> inverse(n);
            for(int32_t i = 0; i < n; ++i)
            {
                identity[i] = i;
                inverse[given[i] - base] = i + base;
            }
            EXPECT_TRUE(q.to_host() == inverse);
            EXPECT_TRUE(narrow.to_host() == identity);
            EXPECT_TRUE(wide.to_host() == host_vector<int64_t>(identity.begin(), identity.end()));
        }
}

TEST(permutation, the_inverse_skips_elements_out_of_range)
{
    const context on;
    const guarded_array<int32_t> p(on.stream, {0, 5, INT32_MIN, 2});
    const guarded_array<int32_t> q(on.stream, {9, 9, 9, 9});
    check(
        rocsparse_inverse_permutation(on.handle, 4, p.data(), q.data(), rocsparse_index_base_one));
    EXPECT_TRUE((q.to_host() == host_vector<int32_t>{9, 4, 9, 9}));
}

TEST(permutation, checks_each_argument)
{
    const context on;
    const auto set_identity = rocsparse_set_identity_permutation;
    sweep_arguments(rocsparse_create_identity_permutation, on.handle, 3, unread);
    sweep_arguments(set_identity, on.handle, 3, unread, rocsparse_indextype_i32);
    sweep_arguments(rocsparse_inverse_permutation, on.handle, 3, unread, unread,
                    rocsparse_index_base_zero);
    EXPECT_STATUS(invalid_size,
                  set_identity(on.handle, int64_t{1} << 32, unread, rocsparse_indextype_i32));
    EXPECT_STATUS(not_implemented, set_identity(on.handle, 3, unread, rocsparse_indextype_u16));
}
} // namespace
} // namespace tests
