// ROCSPARSE_LAYER and the three logs.
#include "tests/auxiliary/scoped_variable.hpp"
#include "tests/support/argument_sweep.hpp"
#include "tests/support/debug_switches.hpp"
#include "tests/support/generic_solver.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <sstream>
#include <unistd.h>

namespace tests
{
namespace
{
using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// A temporary file that a path variable names.
class log_file
{
public:
    explicit log_file(const char* variable)
        : path_(testing::TempDir() + variable + std::to_string(getpid())),
          variable_(variable, path_)
    {
    }

    ~log_file() { std::remove(path_.c_str()); }

    [[nodiscard]] std::string text() const
    {
        std::ostringstream all;
        all << std::ifstream(path_).rdbuf();
        return all.str();
    }

private:
    std::string path_;
    scoped_variable variable_;
};

struct logs
{
    std::string trace, bench, debug;
};

logs logs_of(const char* layer, const std::function<void()>& calls)
{
    const scoped_variable mode("ROCSPARSE_LAYER", layer);
    const log_file trace("ROCSPARSE_LOG_TRACE_PATH");
    const log_file bench("ROCSPARSE_LOG_BENCH_PATH");
    const log_file debug("ROCSPARSE_LOG_DEBUG_PATH");
    calls();
    return {trace.text(), bench.text(), debug.text()};
}

std::string stderr_of(const char* layer, const std::function<void()>& calls)
{
    const scoped_variable mode("ROCSPARSE_LAYER", layer);
    const without_debugging quiet;
    testing::internal::CaptureStderr();
    EXPECT_NO_THROW(calls());
    return testing::internal::GetCapturedStderr();
}

void solve_with(const solve_options& options, storage_options storage = {})
{
    triangular_solver solver(small_lower(), options, storage);
    EXPECT_TRUE(solver.analyses_and_solves());
}

void refuse_a_negative_size()
{
    const context c;
    check(rocsparse_set_pointer_mode(c.handle, rocsparse_pointer_mode_device));
    EXPECT_STATUS(invalid_size,
                  rocsparse_dcsrsv_solve(c.handle, rocsparse_operation_none, -1, 5, unread,
                                         mat_descr(), unread, unread, unread, mat_info(), unread,
                                         unread, rocsparse_solve_policy_auto, unread));
}

void solve_and_refuse()
{
    solve_with({});
    refuse_a_negative_size();
}

TEST(logging, is_silent_unless_asked)
{
    for(const char* layer : {"", "0", "junk"})
        EXPECT_THAT(stderr_of(layer, solve_and_refuse), IsEmpty()) << layer;
}

TEST(logging, each_bit_fills_its_own_log)
{
    for(int layer = 0; layer < 8; ++layer)
    {
        const logs got = logs_of(std::to_string(layer).c_str(), solve_and_refuse);
        EXPECT_EQ(got.trace.empty(), (layer & rocsparse_layer_mode_log_trace) == 0) << layer;
        EXPECT_EQ(got.bench.empty(), (layer & rocsparse_layer_mode_log_bench) == 0) << layer;
        EXPECT_EQ(got.debug.empty(), (layer & rocsparse_layer_mode_log_debug) == 0) << layer;
    }
}

TEST(logging, goes_to_stderr_by_default)
{
    EXPECT_THAT(stderr_of("7", solve_and_refuse),
                AllOf(HasSubstr("rocsparse_dcsrsv_solve,"), HasSubstr("rocsparse-bench -f csrsv"),
                      HasSubstr("m is negative")));
}

TEST(logging, names_a_deprecated_function_as_it_was_called)
{
    const auto call = []
    {
        rocsparse_spmv_ex(context().handle, {}, nullptr, nullptr, nullptr, nullptr, nullptr,
                          rocsparse_datatype_f64_r, {}, rocsparse_spmv_stage_compute, nullptr,
                          nullptr);
    };
    EXPECT_THAT(stderr_of("1", call), HasSubstr("rocsparse_spmv_ex,"));
}

TEST(logging, a_path_that_cannot_be_opened_does_not_stop_the_calls)
{
    const scoped_variable path("ROCSPARSE_LOG_TRACE_PATH", "/dev/null/trace");
    EXPECT_THAT(stderr_of("1", solve_and_refuse), HasSubstr("rocsparse_dcsrsv_solve,"));
}

TEST(logging, traces_csrsv_with_its_arguments_across_handles)
{
    EXPECT_THAT(
        logs_of("1", solve_and_refuse).trace,
        AllOf(HasSubstr("rocsparse_dcsrsv_buffer_size,"), HasSubstr("rocsparse_dcsrsv_analysis,"),
              HasSubstr("rocsparse_csrsv_zero_pivot,"),
              ContainsRegex("\nrocsparse_dcsrsv_solve,handle=0x[0-9a-f]+,trans=111,m=3,nnz=5,"),
              HasSubstr(",m=-1,")));
}

TEST(logging, gives_the_bench_command_of_csrsv)
{
    const solve_options options{.form = {rocsparse_operation_transpose, rocsparse_fill_mode_upper,
                                         rocsparse_diag_type_unit}};
    EXPECT_EQ(logs_of("2", [&] { solve_with(options, {rocsparse_index_base_one}); }).bench,
              "rocsparse-bench -f csrsv -r d --mtx <matrix.mtx> --transposeA T --uplo U --diag U "
              "--indexbaseA 1 --alpha -1.5\n");
}

TEST(logging, gives_the_bench_command_of_csrsm)
{
    const solve_options options{
        .which = routine::csrsm, .trans_b = rocsparse_operation_transpose, .nrhs = 7};
    EXPECT_THAT(logs_of("2", [&] { solve_with(options); }).bench,
                AllOf(HasSubstr("rocsparse-bench -f csrsm -r d"), HasSubstr(" -k 7"),
                      HasSubstr(" --transposeA N"), HasSubstr(" --transposeB T")));
}

TEST(logging, gives_the_bench_commands_of_spsv_and_spsm)
{
    const auto calls = []
    {
        generic_solver solver(small_lower(), {rocsparse_format_csc, {index_width::i64_i32}});
        EXPECT_TRUE(solver.solves());
        solver.configure({.k = 7, .order_b = rocsparse_order_row});
        EXPECT_TRUE(solver.solves());
    };
    const std::string shared = " -r d --mtx <matrix.mtx> --transposeA N --uplo L --diag N "
                               "--indexbaseA 0 --alpha -1.5 --format 3 --indextype m";
    EXPECT_EQ(logs_of("2", calls).bench, "rocsparse-bench -f spsv" + shared
                                             + "\nrocsparse-bench -f spsm" + shared
                                             + " --transposeB N --orderB 0 --orderC 1 -k 7\n");
}

TEST(logging, never_reads_a_device_scalar)
{
    const auto calls = []
    {
        solve_with({.pointer_mode = rocsparse_pointer_mode_device});
        refuse_a_negative_size();
    };
    const logs got = logs_of("7", calls);
    EXPECT_THAT(got.bench, AllOf(HasSubstr("-f csrsv"), Not(HasSubstr("--alpha"))));
    EXPECT_THAT(got.trace, Not(HasSubstr("-1.5")));
}

TEST(logging, says_why_an_argument_was_refused)
{
    EXPECT_EQ(logs_of("4", solve_and_refuse).debug,
              "rocsparse_dcsrsv_solve: rocsparse_status_invalid_size: m is negative\n");
}
} // namespace
} // namespace tests
