// How csrsv and csrsm run: buffers, streams, graphs, threads and reproducibility.
#include "tests/support/choices.hpp"
#include "tests/support/free_memory.hpp"
#include "tests/support/triangular_solver.hpp"

#include <thread>

namespace tests
{
namespace
{
csr_matrix<double> example(uint64_t seed = 1)
{
    return make_matrix<double>(shape::hubs, sized(400, 20000), seed);
}

using triangular_execution = for_each_routine;
INSTANTIATE_FOR_EACH_ROUTINE(triangular_execution);

TEST_P(triangular_execution, the_buffer_may_be_overwritten_between_calls)
{
    for(const triangular_form form : {triangular_form{}, {rocsparse_operation_transpose}})
        for(const unsigned char byte : {0x00, 0xff, 0x01})
        {
            triangular_solver solver(example(), options(form));
            solver.buffer->fill(byte);
            EXPECT_STATUS(success, solver.analyse());
            solver.buffer->fill(byte);
            EXPECT_STATUS(success, solver.solve());
            solver.buffer->fill(byte);
            EXPECT_TRUE(solver.result_is_right());
        }
}

TEST_P(triangular_execution, two_matrices_may_share_a_buffer)
{
    triangular_solver first(example(1), options());
    triangular_solver second(example(2), other_routine());
    first.buffer = second.buffer = std::make_shared<guarded_bytes>(
        first.stream, std::max(first.buffer->bytes(), second.buffer->bytes()));
    check(rocsparse_set_stream(second.handle, first.stream));

    EXPECT_STATUS(success, first.analyse());
    EXPECT_STATUS(success, second.analyse());
    EXPECT_STATUS(success, first.solve());
    EXPECT_STATUS(success, second.solve());
    check(hipStreamSynchronize(first.stream));
    EXPECT_TRUE(first.result_is_right());
    EXPECT_TRUE(second.result_is_right());
}

TEST_P(triangular_execution, the_buffer_needs_no_alignment)
{
    triangular_solver solver(make_matrix<rocsparse_double_complex>(shape::hubs, 400), options());
    solver.buffer = std::make_shared<guarded_bytes>(solver.stream, solver.buffer->bytes(), 1);
    EXPECT_TRUE(solver.analyses_and_solves());
}

TEST_P(triangular_execution, the_null_stream_works)
{
    triangular_solver solver(example(), options());
    check(hipStreamSynchronize(solver.stream));
    check(rocsparse_set_stream(solver.handle, nullptr));
    EXPECT_STATUS(success, solver.analyse());
    EXPECT_STATUS(success, solver.solve());
    check(hipStreamSynchronize(nullptr));
    EXPECT_TRUE(solver.result_is_right());
}

TEST_P(triangular_execution, solves_and_analyses_repeat_bit_for_bit)
{
    for(const shape kind : {shape::hubs, shape::mixed})
        for(const triangular_form form : {triangular_form{}, {rocsparse_operation_transpose}})
        {
            triangular_solver solver(make_matrix<float>(kind, sized(600, 20000)), options(form));
            ASSERT_TRUE(solver.analyses_and_solves());
            const host_vector<float> first = solver.result().values;
            for(int repeat = 0; repeat < sized(4, 12); ++repeat)
            {
                if(repeat % 2 == 1)
                    check(solver.analyse(rocsparse_analysis_policy_force));
                solver.restore_rhs();
                check(solver.solve());
                ASSERT_TRUE(same_bits(solver.result().values, first)) << options(form);
            }
        }
}

TEST_P(triangular_execution, a_graph_of_the_first_solve_reads_the_current_values)
{
    for(const triangular_form form : {triangular_form{}, {rocsparse_operation_transpose}})
        for(const auto mode : both_pointer_modes)
        {
            auto a = example();
            triangular_solver solver(a, {GetParam(), form, mode});
            EXPECT_STATUS(success, solver.analyse());
            const captured_graph graph(solver.stream, [&] { check(solver.solve()); });
            // The first entry is on the diagonal, so the pivot comes and goes.
            for(const double first_value : {2.0, 0.0, 4.0})
            {
                a.values[0] = first_value;
                solver.set_matrix(a);
                solver.restore_rhs();
                graph.replay();
                EXPECT_TRUE(solver.result_is_right());
            }
        }
}

TEST_P(triangular_execution, separate_handles_work_from_separate_threads)
{
    std::vector<std::jthread> threads(8);
    for(uint64_t seed = 0; seed < threads.size(); ++seed)
        threads[seed] = std::jthread(
            [seed, chosen = options(all_forms()[seed % 6])]
            {
                triangular_solver solver(make_matrix<double>(shape::mixed, sized(300, 5000), seed),
                                         chosen);
                for(int repeat = 0; repeat < 3; ++repeat)
                    EXPECT_TRUE(solver.analyses_and_solves(rocsparse_analysis_policy_force));
            });
}

TEST(csrsm, offsets_into_b_have_64_bits)
{
    constexpr rocsparse_int ldb = 1 << 30;
    constexpr size_t count = size_t{2} * ldb + 1;
    if(emulated || free_device_bytes() < count * sizeof(float) * 5 / 4)
        GTEST_SKIP() << "needs a GPU with 10 GB free";

    const device_csr<float> a(csr_matrix<float>{pattern_of({{0}}), {2}});
    const device_array<float> b(count);
    std::array<float, 3> values{2, 4, 6};
    for(size_t col = 0; col < values.size(); ++col)
        check(hipMemcpy(b.data() + col * ldb, &values[col], sizeof(float), hipMemcpyHostToDevice));

    const clients::handle handle;
    const mat_descr descr;
    const mat_info info;
    const float alpha = 1;
    const auto run = [&](auto stage, auto... rest)
    {
        check(stage(handle, rocsparse_operation_none, rocsparse_operation_none, 1, 3, 1, &alpha,
                    descr, a.values.data(), a.row_ptr.data(), a.col_ind.data(), b.data(), ldb, info,
                    rest...));
    };
    size_t bytes = 0;
    run(rocsparse_scsrsm_buffer_size, rocsparse_solve_policy_auto, &bytes);
    const device_buffer buffer(bytes);
    run(rocsparse_scsrsm_analysis, rocsparse_analysis_policy_reuse, rocsparse_solve_policy_auto,
        buffer.data());
    run(rocsparse_scsrsm_solve, rocsparse_solve_policy_auto, buffer.data());

    for(size_t col = 0; col < values.size(); ++col)
        check(hipMemcpy(&values[col], b.data() + col * ldb, sizeof(float), hipMemcpyDeviceToHost));
    EXPECT_EQ(values, (std::array<float, 3>{1, 2, 3}));
}
} // namespace
} // namespace tests
