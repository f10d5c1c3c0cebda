// Handles, descriptors, info objects and statuses.
#include "tests/support/argument_sweep.hpp"

#include <array>
#include <set>

namespace tests
{
namespace
{
TEST(handle, checks_each_argument)
{
    const clients::handle handle;
    EXPECT_STATUS(invalid_pointer, rocsparse_create_handle(nullptr));
    sweep_arguments(rocsparse_destroy_handle, handle);
    sweep_arguments(rocsparse_set_stream, handle, unchecked(hipStream_t{}));
    sweep_arguments(rocsparse_get_stream, handle, unread);
    sweep_arguments(rocsparse_set_pointer_mode, handle, rocsparse_pointer_mode_host);
    sweep_arguments(rocsparse_get_pointer_mode, handle, unread);
    sweep_arguments(rocsparse_get_version, handle, unread);
    sweep_arguments(rocsparse_get_git_rev, handle, unread);
}

TEST(handle, keeps_its_stream_and_pointer_mode)
{
    const clients::stream own;
    const clients::handle handle;
    const auto state = [&]
    {
        std::pair<hipStream_t, rocsparse_pointer_mode> got{unread, rocsparse_pointer_mode{-1}};
        check(rocsparse_get_stream(handle, &got.first));
        check(rocsparse_get_pointer_mode(handle, &got.second));
        return got;
    };
    EXPECT_EQ(state(), std::pair(hipStream_t{}, rocsparse_pointer_mode_host));
    check(rocsparse_set_stream(handle, own));
    check(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode_device));
    EXPECT_EQ(state(), std::pair(own.get(), rocsparse_pointer_mode_device));
}

TEST(handle, names_the_version_and_revision)
{
    const clients::handle handle;
    int version = 0;
    check(rocsparse_get_version(handle, &version));
    EXPECT_EQ(version, 300200);
    EXPECT_EQ(version, ROCSPARSE_VERSION_MAJOR * 100000 + ROCSPARSE_VERSION_MINOR * 100
                           + ROCSPARSE_VERSION_PATCH);

    std::string revision(100, '#');
    check(rocsparse_get_git_rev(handle, revision.data()));
    EXPECT_GT(revision.find('\0'), 0U);
    EXPECT_LT(revision.find_last_not_of('#'), 64U);
    EXPECT_LT(revision.find('\0'), 64U);
}

// The first of a property's values is its default, and they count up from there.
template <typename Enum>
void expect_property(rocsparse_status (*set)(rocsparse_mat_descr, Enum),
                     Enum (*get)(rocsparse_mat_descr), Enum last)
{
    const mat_descr descr;
    EXPECT_EQ(get(nullptr), Enum{0});
    EXPECT_EQ(get(descr), Enum{0});
    for(int value = 0; value <= last; ++value)
    {
        EXPECT_STATUS(success, set(descr, Enum{value}));
        EXPECT_EQ(get(descr), Enum{value});
    }
    sweep_arguments(set, descr, last);
    EXPECT_STATUS(invalid_value, set(descr, Enum{last + 1}));
    EXPECT_EQ(get(descr), last);

    const mat_descr copy;
    EXPECT_STATUS(success, rocsparse_copy_mat_descr(copy, descr));
    EXPECT_EQ(get(copy), last);
}

TEST(mat_descr, keeps_checks_and_copies_each_property)
{
    expect_property(rocsparse_set_mat_index_base, rocsparse_get_mat_index_base,
                    rocsparse_index_base_one);
    expect_property(rocsparse_set_mat_type, rocsparse_get_mat_type,
                    rocsparse_matrix_type_triangular);
    expect_property(rocsparse_set_mat_fill_mode, rocsparse_get_mat_fill_mode,
                    rocsparse_fill_mode_upper);
    expect_property(rocsparse_set_mat_diag_type, rocsparse_get_mat_diag_type,
                    rocsparse_diag_type_unit);
    expect_property(rocsparse_set_mat_storage_mode, rocsparse_get_mat_storage_mode,
                    rocsparse_storage_mode_unsorted);
}

TEST(mat_descr, checks_each_argument)
{
    const mat_descr descr;
    sweep_arguments(rocsparse_create_mat_descr, unread);
    sweep_arguments(rocsparse_copy_mat_descr, descr, mat_descr());
    EXPECT_STATUS(invalid_pointer, rocsparse_copy_mat_descr(descr, descr));
    EXPECT_STATUS(success, rocsparse_destroy_mat_descr(nullptr));
}

TEST(mat_info, checks_each_argument)
{
    const mat_info info;
    sweep_arguments(rocsparse_create_mat_info, unread);
    sweep_arguments(rocsparse_copy_mat_info, info, mat_info());
    EXPECT_STATUS(invalid_pointer, rocsparse_copy_mat_info(info, info));
    EXPECT_STATUS(success, rocsparse_copy_mat_info(info, mat_info()));
    EXPECT_STATUS(success, rocsparse_destroy_mat_info(nullptr));
}

TEST(status, each_has_its_own_name_and_description)
{
    std::set<std::string> texts;
    for(int value = rocsparse_status_success; value <= rocsparse_status_continue; ++value)
    {
        const std::string name = rocsparse_get_status_name(rocsparse_status{value});
        EXPECT_TRUE(name.starts_with("rocsparse_status_")) << name;
        EXPECT_TRUE(texts.insert(name).second) << name;
        EXPECT_TRUE(texts.insert(rocsparse_get_status_description(rocsparse_status{value})).second)
            << name;
    }
    EXPECT_STREQ(rocsparse_get_status_name(rocsparse_status_zero_pivot),
                 "rocsparse_status_zero_pivot");
    for(const int unknown : {-1, rocsparse_status_continue + 1})
    {
        EXPECT_FALSE(texts.contains(rocsparse_get_status_name(rocsparse_status{unknown})));
        EXPECT_FALSE(texts.contains(rocsparse_get_status_description(rocsparse_status{unknown})));
    }
}
} // namespace
} // namespace tests
