// Calls in a runtime that the program has left in some state: with an error pending, or capturing.
#include "common/generic_descr.hpp"
#include "tests/support/patterns.hpp"
#include "tests/support/staged.hpp"
#include "tests/support/unsorted.hpp"

#include <future>
#include <thread>

namespace tests
{
namespace
{
constexpr auto zero = rocsparse_index_base_zero;

// As a program does that looks only at the returned value.
void leave_an_error_pending()
{
    ASSERT_NE(hipSetDevice(-1), hipSuccess);
    ASSERT_NE(hipPeekAtLastError(), hipSuccess);
}

struct pending_error : testing::Test
{
    void TearDown() override { static_cast<void>(hipGetLastError()); }
};

TEST_F(pending_error, fails_no_analysis_and_no_computation)
{
    for(const staged_case& given : all_staged_cases())
    {
        SCOPED_TRACE(testing::Message() << given);
        staged_problem problem(given, make_pattern(shape::mixed, 30));
        leave_an_error_pending();
        EXPECT_STATUS(success, problem.analyse());
        leave_an_error_pending();
        if(given.computes())
        {
            EXPECT_STATUS(success, problem.compute());
        }
    }
}

TEST_F(pending_error, fails_no_sort)
{
    const context on;
    const guarded_array rows(on.stream, index_list{1, 0, 1, 0});
    const guarded_array columns(on.stream, index_list{1, 1, 0, 0});
    size_t bytes = 0;
    leave_an_error_pending();
    check(rocsparse_coosort_buffer_size(on.handle, 2, 2, 4, rows.data(), columns.data(), &bytes));
    const scratch buffer(on.stream, bytes);
    leave_an_error_pending();
    check(rocsparse_coosort_by_row(on.handle, 2, 2, 4, rows.data(), columns.data(), nullptr,
                                   buffer.data()));
    EXPECT_EQ(rows.to_host(), (index_list{0, 0, 1, 1}));
    EXPECT_EQ(columns.to_host(), (index_list{0, 1, 0, 1}));
}

// `call` gives a result in host pointer mode. Captured, it does so at each replay and not before.
template <typename T, typename Call>
void expect_result_at_each_replay(const context& on, T expected, const Call& call)
{
    T result{};
    const captured_graph graph(on.stream, [&] { check(call(&result)); });
    for(int replay = 0; replay < 2; ++replay)
    {
        EXPECT_EQ(result, T{});
        graph.replay();
        EXPECT_EQ(std::exchange(result, T{}), expected);
    }
}

TEST(host_results, of_dot_products_can_be_captured)
{
    using complex = rocsparse_double_complex;
    const context on;
    const guarded_array indices(on.stream, index_list{2, 0});
    const guarded_array x(on.stream, host_vector<complex>{{0, 1}, 2});
    const guarded_array y(on.stream, host_vector<complex>{3, 100, 5});
    expect_result_at_each_replay(on, complex(6, 5),
                                 [&](complex* result) {
                                     return rocsparse_zdoti(on.handle, 2, x.data(), indices.data(),
                                                            y.data(), result, zero);
                                 });
    expect_result_at_each_replay(on, complex(6, -5),
                                 [&](complex* result) {
                                     return rocsparse_zdotci(on.handle, 2, x.data(), indices.data(),
                                                             y.data(), result, zero);
                                 });

    const auto sparse = make_descr<owner<rocsparse_spvec_descr, rocsparse_destroy_spvec_descr>>(
        rocsparse_create_spvec_descr, 3, 2, indices.data(), x.data(), rocsparse_indextype_i32, zero,
        datatype<complex>);
    const dnvec_descr dense = describe_vector(y.data(), 3);
    const scratch buffer(on.stream, sizeof(int32_t));
    expect_result_at_each_replay(on, complex(6, 5),
                                 [&](complex* result)
                                 {
                                     return rocsparse_spvv(on.handle, rocsparse_operation_none,
                                                           sparse, dense, result, datatype<complex>,
                                                           nullptr, buffer.data());
                                 });
}

TEST(host_results, of_counts_can_be_captured)
{
    const context on;
    const mat_descr descr;
    const guarded_array offsets(on.stream, index_list{0, 1, 4});
    expect_result_at_each_replay(
        on, 3,
        [&](int* width)
        { return rocsparse_csr2ell_width(on.handle, 2, descr, offsets.data(), descr, width); });

    const guarded_array slots(on.stream, index_list{0, 1, -1, 2});
    expect_result_at_each_replay(on, 3,
                                 [&](int* nnz)
                                 {
                                     return rocsparse_ell2csr_nnz(on.handle, 2, 3, descr, 2,
                                                                  slots.data(), descr,
                                                                  offsets.data(), nnz);
                                 });

    const guarded_array dense(on.stream, host_vector<double>{1, 0, 0, 2});
    expect_result_at_each_replay(on, 2,
                                 [&](int* nnz)
                                 {
                                     return rocsparse_dnnz(on.handle, rocsparse_direction_row, 2, 2,
                                                           descr, dense.data(), 2, offsets.data(),
                                                           nnz);
                                 });
}

// Makes the calls while another thread captures a blocking stream in the global mode, which is the
// capture that is easiest to spoil.
void expect_capture_spared(const std::function<void()>& calls)
{
    const clients::stream captured;
    std::promise<void> begun;
    std::promise<void> called;
    std::thread other(
        [&]
        {
            EXPECT_EQ(hipStreamBeginCapture(captured, hipStreamCaptureModeGlobal), hipSuccess);
            begun.set_value();
            called.get_future().wait();
            hipGraph_t graph = nullptr;
            ASSERT_EQ(hipStreamEndCapture(captured, &graph), hipSuccess);
            EXPECT_EQ(hipGraphDestroy(graph), hipSuccess);
        });
    begun.get_future().wait();
    EXPECT_NO_THROW(calls());
    called.set_value();
    other.join();
}

TEST(another_threads_capture, survives_handles_analyses_and_copies_of_an_info)
{
    for(const staged_case& given : all_staged_cases())
    {
        SCOPED_TRACE(testing::Message() << given);
        staged_problem problem(given, make_pattern(shape::mixed, 30));
        expect_capture_spared(
            [&]
            {
                const handle created_and_destroyed;
                check(problem.analyse());
                if(given.computes())
                    check(problem.compute());
                check(rocsparse_copy_mat_info(mat_info(), problem.info));
            });
    }
}

TEST(another_threads_capture, does_not_keep_a_copied_info_from_the_pivot_of_a_queued_solve)
{
    staged_problem problem({staged_routine::csrsv}, make_pattern(shape::diagonal, 3));
    problem.values.upload({1, 0, 1});
    const mat_info copy;
    rocsparse_int position = -1;
    expect_capture_spared(
        [&]
        {
            check(problem.analyse());
            check(problem.compute());
            check(rocsparse_copy_mat_info(copy, problem.info));
            EXPECT_STATUS(zero_pivot,
                          rocsparse_csrsv_zero_pivot(problem.handle, nullptr, copy, &position));
        });
    EXPECT_EQ(position, 1);
}
} // namespace
} // namespace tests
