// Each allocation of each call fails in turn, on the device and on the host. The call must give
// memory_error, work when it is tried again, and leak nothing; LeakSanitizer watches the host.
#include "tests/support/host/host_allocations.hpp"
#include "tests/support/patterns.hpp"
#include "tests/support/staged.hpp"

#include <hip/emulator.h>
#include <rocblas/rocblas.h>

namespace tests
{
namespace
{
using library_call = std::function<rocsparse_status()>;

// Makes a call, and again if an allocation failed in it.
using attempt = std::function<void(const library_call&)>;

// Sets up a call and hands it to the attempt. It makes new objects each time, because a handle
// keeps memory from one call for the next.
using scenario = std::function<void(const attempt&)>;

// Returns how many allocations the scenario's attempt makes.
size_t fail_in_turn(size_t (*fail_allocation)(size_t), const scenario& play)
{
    const size_t live = hipEmulatorLiveAllocations();
    for(size_t n = 1;; ++n)
    {
        SCOPED_TRACE("allocation " + std::to_string(n) + " fails");
        bool reached = false;
        play(
            [&](const library_call& call)
            {
                fail_allocation(n);
                rocsparse_status status = call();
                reached = fail_allocation(0) == 0;
                if(reached)
                {
                    EXPECT_STATUS(memory_error, status);
                    EXPECT_EQ(hipGetLastError(), hipSuccess);
                    status = call();
                }
                EXPECT_STATUS(success, status);
            });
        EXPECT_EQ(hipEmulatorLiveAllocations(), live);
        if(!reached)
            return n - 1;
    }
}

size_t fail_on_the_device(const scenario& play)
{
    return fail_in_turn(hipEmulatorFailAllocation, play);
}

size_t fail_on_the_host(const scenario& play)
{
    return fail_in_turn(fail_host_allocation, play);
}

void expect_recovery(const char* name, const scenario& play)
{
    SCOPED_TRACE(name);
    EXPECT_GT(fail_on_the_device(play) + fail_on_the_host(play), 0U);
}

template <typename Raw, typename... Parameters, typename Destroy, typename... Arguments>
scenario creation(rocsparse_status (*create)(Raw*, Parameters...), Destroy destroy,
                  Arguments... arguments)
{
    return [=](const attempt& make)
    {
        Raw made{};
        make([&] { return create(&made, arguments...); });
        EXPECT_STATUS(success, destroy(made));
    };
}

TEST(allocation_faults, creating_an_object)
{
    constexpr auto i32 = rocsparse_indextype_i32;
    constexpr auto base = rocsparse_index_base_zero;
    constexpr auto type = datatype<float>;
    constexpr auto order = rocsparse_order_row;
    const device_buffer memory(16);
    void* const p = memory.data();
#define EXPECT_CREATION(name, kind, ...)                                                           \
    expect_recovery(#name, creation(rocsparse_create_##name,                                       \
                                    rocsparse_destroy_##kind __VA_OPT__(, ) __VA_ARGS__))
    EXPECT_CREATION(handle, handle);
    EXPECT_CREATION(mat_descr, mat_descr);
    EXPECT_CREATION(mat_info, mat_info);
    EXPECT_CREATION(dnvec_descr, dnvec_descr, 1, p, type);
    EXPECT_CREATION(const_dnvec_descr, dnvec_descr, 1, p, type);
    EXPECT_CREATION(dnmat_descr, dnmat_descr, 1, 1, 1, p, type, order);
    EXPECT_CREATION(const_dnmat_descr, dnmat_descr, 1, 1, 1, p, type, order);
    EXPECT_CREATION(spvec_descr, spvec_descr, 1, 1, p, p, i32, base, type);
    EXPECT_CREATION(const_spvec_descr, spvec_descr, 1, 1, p, p, i32, base, type);
    EXPECT_CREATION(coo_descr, spmat_descr, 1, 1, 1, p, p, p, i32, base, type);
    EXPECT_CREATION(const_coo_descr, spmat_descr, 1, 1, 1, p, p, p, i32, base, type);
    EXPECT_CREATION(coo_aos_descr, spmat_descr, 1, 1, 1, p, p, i32, base, type);
    EXPECT_CREATION(csr_descr, spmat_descr, 1, 1, 1, p, p, p, i32, i32, base, type);
    EXPECT_CREATION(const_csr_descr, spmat_descr, 1, 1, 1, p, p, p, i32, i32, base, type);
    EXPECT_CREATION(csc_descr, spmat_descr, 1, 1, 1, p, p, p, i32, i32, base, type);
    EXPECT_CREATION(const_csc_descr, spmat_descr, 1, 1, 1, p, p, p, i32, i32, base, type);
    EXPECT_CREATION(ell_descr, spmat_descr, 1, 1, p, p, 1, i32, base, type);
#undef EXPECT_CREATION

    // The two libraries number these statuses differently.
    const auto translated = [](rocblas_status status)
    {
        if(status == rocblas_status_memory_error)
            return rocsparse_status_memory_error;
        return status == rocblas_status_success ? rocsparse_status_success
                                                : rocsparse_status_internal_error;
    };
    expect_recovery("rocblas_create_handle",
                    [&](const attempt& make)
                    {
                        rocblas_handle made = nullptr;
                        make([&] { return translated(rocblas_create_handle(&made)); });
                        EXPECT_EQ(rocblas_destroy_handle(made), rocblas_status_success);
                    });
}

// After a failure and a second try, the plan gives the result of one that never failed.
scenario analysis(const staged_case& given, const csr_pattern<>& pattern)
{
    staged_problem undisturbed(given, pattern);
    check(undisturbed.analyse());
    return [=, expected = undisturbed.result()](const attempt& make)
    {
        SCOPED_TRACE(testing::Message() << given << ", m " << pattern.rows);
        staged_problem problem(given, pattern);
        make([&] { return problem.analyse(); });
        EXPECT_TRUE(same_bits(problem.result(), expected));
    };
}

TEST(allocation_faults, every_analysis_on_the_device)
{
    for(const staged_case& given : all_staged_cases())
    {
        const size_t allocations = fail_on_the_device(analysis(given, dense_blocks(8)));
        EXPECT_TRUE(allocations > 0 || !given.computes() || given.format == rocsparse_format_ell)
            << given;
    }
}

// A launch allocates on the emulator, so this also makes each launch fail. COO takes the same way
// as a transpose, through a sorted copy.
TEST(allocation_faults, every_analysis_on_the_host)
{
    for(const staged_case& given : all_staged_cases())
        if(given.operation == rocsparse_operation_none
           && (given.format == rocsparse_format_csr || given.format == rocsparse_format_coo))
        {
            EXPECT_GT(fail_on_the_host(analysis(given, dense_blocks(8))), 0U) << given;
        }
}

// A grid gets no bundles in SpMM and no patches in SDDMM, and is factorised by tiles. The counts
// show that the patterns do get different plans.
TEST(allocation_faults, the_plans_of_other_patterns)
{
    const auto count = [](const staged_case& given, const csr_pattern<>& pattern)
    { return fail_on_the_device(analysis(given, pattern)); };
    const csr_pattern<> grid = make_pattern(shape::grid, 36);
    for(const staged_case given : {staged_case{staged_routine::spmm},
                                   {staged_routine::sddmm, rocsparse_format_coo},
                                   {staged_routine::csrilu0},
                                   {staged_routine::csric0}})
        EXPECT_LT(count(given, grid), count(given, dense_blocks(24))) << given;
    EXPECT_GT(count({staged_routine::sddmm}, grid), 0U);
    EXPECT_GT(count({staged_routine::csric0}, blocks_and_hub()),
              count({staged_routine::csric0}, dense_blocks(24)));
}

TEST(allocation_faults, the_plans_of_a_batch)
{
    for(const staged_routine routine : {staged_routine::spmm, staged_routine::sddmm})
        expect_recovery("a batch", analysis({.routine = routine, .members = 2}, dense_blocks(8)));
}

TEST(allocation_faults, copying_an_info)
{
    for(const staged_case& given : all_staged_cases())
        if(!given.generic() && given.routine != staged_routine::csrmv)
            expect_recovery("copy_mat_info",
                            [&](const attempt& make)
                            {
                                staged_problem problem(given, dense_blocks(8));
                                check(problem.analyse());
                                const host_vector<double> expected = problem.result();
                                mat_info copy;
                                make([&] { return rocsparse_copy_mat_info(copy, problem.info); });
                                problem.info = std::move(copy);
                                EXPECT_TRUE(same_bits(problem.result(), expected)) << given;
                            });
}

// `answer` makes a call that gives a number on the host.
void expect_answer(const char* name, int32_t expected,
                   const std::function<rocsparse_status(int32_t*)>& answer)
{
    expect_recovery(name,
                    [&](const attempt& make)
                    {
                        int32_t found = -7;
                        make([&] { return answer(&found); });
                        EXPECT_EQ(found, expected);
                    });
}

TEST(allocation_faults, asking_for_a_pivot)
{
    const auto expect_none =
        [](staged_routine routine, const char* name, decltype(&rocsparse_csrsm_zero_pivot) ask)
    {
        staged_problem problem({routine}, dense_blocks(8));
        check(problem.analyse());
        expect_answer(name, -1,
                      [&](int32_t* position)
                      { return ask(problem.handle, problem.info, position); });
    };
    expect_none(staged_routine::csrsv, "csrsv",
                [](rocsparse_handle handle, rocsparse_mat_info info, int32_t* position)
                { return rocsparse_csrsv_zero_pivot(handle, nullptr, info, position); });
    expect_none(staged_routine::csrsm, "csrsm", rocsparse_csrsm_zero_pivot);
    expect_none(staged_routine::csrilu0, "csrilu0, zero", rocsparse_csrilu0_zero_pivot);
    expect_none(staged_routine::csrilu0, "csrilu0, singular", rocsparse_csrilu0_singular_pivot);
    expect_none(staged_routine::csric0, "csric0, zero", rocsparse_csric0_zero_pivot);
    expect_none(staged_routine::csric0, "csric0, singular", rocsparse_csric0_singular_pivot);
}

TEST(allocation_faults, counting_and_summing)
{
    constexpr auto base = rocsparse_index_base_zero;
    const context on;
    const mat_descr descr;
    const guarded_array<float> dense(on.stream, {1, 0, 2, 3});
    const guarded_array<int32_t> indices(on.stream, {0, 2, 3});
    const guarded_array<int32_t> counts(on.stream, {0, 0, 0});
    expect_answer("nnz", 3,
                  [&](int32_t* total)
                  {
                      return rocsparse_snnz(on.handle, rocsparse_direction_row, 2, 2, descr,
                                            dense.data(), 2, counts.data(), total);
                  });
    expect_answer(
        "csr2ell_width", 2,
        [&](int32_t* width)
        { return rocsparse_csr2ell_width(on.handle, 2, descr, indices.data(), descr, width); });
    expect_answer("ell2csr_nnz", 2,
                  [&](int32_t* total)
                  {
                      return rocsparse_ell2csr_nnz(on.handle, 1, 3, descr, 3, indices.data(), descr,
                                                   counts.data(), total);
                  });
    expect_answer("doti", 7,
                  [&](int32_t* whole)
                  {
                      float sum = 0;
                      const rocsparse_status status = rocsparse_sdoti(
                          on.handle, 3, dense.data(), indices.data(), dense.data(), &sum, base);
                      *whole = static_cast<int32_t>(sum);
                      return status;
                  });

    const dnmat_descr from = describe_dense(dense.data(), dense_matrix<float>(2, 2));
    const device_pattern empty(make_layout(pattern_of(row_lists(2)), rocsparse_format_csr));
    expect_recovery("dense_to_sparse",
                    [&](const attempt& make)
                    {
                        const spmat_descr to = empty.describe<float>(nullptr);
                        size_t bytes = 0;
                        check(rocsparse_dense_to_sparse(on.handle, from, to, {}, &bytes, nullptr));
                        const scratch buffer(on.stream, bytes);
                        make(
                            [&] {
                                return rocsparse_dense_to_sparse(on.handle, from, to, {}, nullptr,
                                                                 buffer.data());
                            });
                        std::array<int64_t, 3> size{};
                        check(rocsparse_spmat_get_size(to, size.data(), &size[1], &size[2]));
                        EXPECT_EQ(size[2], 3);
                    });
}
} // namespace
} // namespace tests
