// The debug switches, and the exports that no header declares.
#include "common/generic_descr.hpp"
#include "tests/auxiliary/scoped_variable.hpp"
#include "tests/support/argument_sweep.hpp"
#include "tests/support/debug_switches.hpp"

#include <cstdlib>
#include <thread>

extern "C"
{
    decltype(rocsparse_create_csr_descr) rocsparse_create_csr_descr_SWDEV_453599;
    rocsparse_status rocsparse_argdescr_create(void**);
    rocsparse_status rocsparse_argdescr_free(void*);
    rocsparse_status rocsparse_argdescr_get_name(const void*, const char**);
    rocsparse_status rocsparse_argdescr_get_index(const void*, int*);
}

namespace tests
{
namespace
{
std::string last_refused()
{
    void* argdescr = nullptr;
    const char* name = nullptr;
    int index = 0;
    check(rocsparse_argdescr_create(&argdescr));
    check(rocsparse_argdescr_get_name(argdescr, &name));
    check(rocsparse_argdescr_get_index(argdescr, &index));
    std::string both = name + (' ' + std::to_string(index));
    check(rocsparse_argdescr_free(argdescr));
    return both;
}

TEST(debugging, a_switch_turns_those_that_go_with_it)
{
    const std::array expected{"110100", "010100", "001100", "000100", "000010", "000001"};
    for(size_t i = 0; i < debug_switches.size(); ++i)
    {
        const without_debugging scope;
        debug_switches[i].enable();
        EXPECT_EQ(debug_states(), expected[i]);
        debug_switches[i].disable();
        EXPECT_EQ(debug_states(), "000000");
    }
}

TEST(debugging, starts_from_the_environment)
{
    // The child is a new run of this program, which has not yet read the variables.
    testing::GTEST_FLAG(death_test_style) = "threadsafe";
    const auto report = []
    {
        for(const char* name :
            {"ARGUMENTS", "ARGUMENTS_VERBOSE", "FORCE_HOST_ASSERT", "KERNEL_LAUNCH"})
            unsetenv((std::string("ROCSPARSE_DEBUG_") + name).c_str());
        std::fputs(debug_states().c_str(), stderr);
        std::_Exit(0);
    };
    const scoped_variable debug("ROCSPARSE_DEBUG", "1");
    const scoped_variable verbose("ROCSPARSE_DEBUG_VERBOSE", "0");
    EXPECT_EXIT(report(), testing::ExitedWithCode(0), "110110");
}

TEST(debugging, records_the_refused_argument_of_each_thread)
{
    const without_debugging scope;
    const context on;
    const mat_descr descr;
    rocsparse_enable_debug_arguments();
    rocsparse_disable_debug_arguments_verbose();
    EXPECT_STATUS(invalid_handle, rocsparse_coo2csr(nullptr, unread, 1, 1, unread, {}));
    EXPECT_EQ(last_refused(), "handle 0");
    EXPECT_STATUS(invalid_pointer,
                  rocsparse_scheck_matrix_csc(on.handle, 1, 1, 1, unread, unread, unread, {}, {},
                                              {}, {}, unread, nullptr));
    EXPECT_EQ(last_refused(), "temp_buffer 12");
    EXPECT_STATUS(invalid_pointer, rocsparse_sprune_dense2csr_by_percentage(
                                       on.handle, 1, 1, unread, 1, 5, descr, unread, unread, unread,
                                       nullptr, unread));
    EXPECT_EQ(last_refused(), "info 10");
    std::thread([] { EXPECT_EQ(last_refused(), " -1"); }).join();

    rocsparse_disable_debug_arguments();
    EXPECT_STATUS(invalid_size, rocsparse_coo2csr(on.handle, unread, -1, 1, unread, {}));
    EXPECT_EQ(last_refused(), "info 10");
}

TEST(debugging, prints_what_its_switches_ask_for)
{
    const context on;
    const auto printed = [&](void (*enable)())
    {
        const without_debugging scope;
        enable();
        testing::internal::CaptureStderr();
        EXPECT_STATUS(invalid_size, rocsparse_coo2csr(on.handle, unread, -1, 1, unread, {}));
        EXPECT_STATUS(invalid_size, rocsparse_csr2coo(on.handle, unread, 1, 0, unread, {}));
        return testing::internal::GetCapturedStderr();
    };
    const std::string argument =
        "rocsparse_coo2csr: rocsparse_status_invalid_size: nnz is negative\n";
    EXPECT_EQ(printed(rocsparse_enable_debug_kernel_launch), "");
    EXPECT_EQ(printed(rocsparse_enable_debug), argument);
    EXPECT_TRUE(
        printed(rocsparse_enable_debug_verbose).starts_with(argument + "rocsparse_csr2coo: "));
}

TEST(undeclared_exports, accept_what_their_callers_pass)
{
    EXPECT_STATUS(success, rocsparse_argdescr_free(nullptr));
    sweep_arguments(rocsparse_argdescr_create, unread);
    sweep_arguments(rocsparse_argdescr_get_name, unread, unread);
    sweep_arguments(rocsparse_argdescr_get_index, unread, unread);

    const auto i32 = rocsparse_indextype_i32;
    const auto empty =
        make_descr<spmat_descr>(rocsparse_create_csr_descr_SWDEV_453599, 3, 4, 0, nullptr, nullptr,
                                nullptr, i32, i32, rocsparse_index_base_zero, datatype<float>);
    std::array<int64_t, 3> sizes{};
    check(rocsparse_spmat_get_size(empty, &sizes[0], &sizes[1], &sizes[2]));
    EXPECT_EQ(sizes, (std::array<int64_t, 3>{3, 4, 0}));
    sweep_arguments(rocsparse_create_csr_descr_SWDEV_453599, unread, 3, 4, 1, unread, unread,
                    unread, i32, i32, rocsparse_index_base_zero, datatype<float>);
}
} // namespace
} // namespace tests
