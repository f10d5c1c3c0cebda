// What programs expect of the solves and the factorisations together.
#include "common/api/triangular.hpp"
#include "common/generic_descr.hpp"
#include "tests/support/factorizer.hpp"
#include "tests/support/staged.hpp"

#include <thread>

namespace tests
{
namespace
{
constexpr auto none = rocsparse_operation_none;
constexpr auto reuse = rocsparse_analysis_policy_reuse;
constexpr auto automatic = rocsparse_solve_policy_auto;

// Solves with the lower triangle of the factorizer's matrix, in the factorizer's buffer.
template <typename T>
host_vector<T> solve_lower(factorizer<T>& f, const host_vector<T>& rhs)
{
    const guarded_array x(f.stream, rhs);
    check(f.call_csrsv(csrsv_analysis<T>, reuse, automatic, f.buffer->data()));
    check(f.solve(x.data(), f.buffer->data()));
    return x.to_host();
}

TEST(preconditioner, one_buffer_serves_csrsv_and_both_factorizations)
{
    for_each_precision(
        []<typename T>(T)
        {
            for(const csr_pattern<>& pattern :
                {full_pattern(12), make_pattern(shape::diagonal, 300)})
                for(const factorization kind : both_factorizations)
                {
                    factorizer<T> f(kind, with_factorable_values<T>(kind, pattern));
                    size_t for_solve = 0;
                    size_t for_factorization = 0;
                    check(f.call_csrsv(csrsv_buffer_size<T>, &for_solve));
                    check(f.call(f.calls->buffer_size, &for_factorization));
                    EXPECT_EQ(for_solve, for_factorization);

                    // The buffer's guard bands show a write beyond the reported size.
                    f.buffer.emplace(f.stream, for_solve);
                    EXPECT_TRUE(f.analyses_and_factorizes());
                    solve_lower(f, host_vector<T>(f.a.rows, T(1)));
                }
        });
}

TEST(preconditioner, no_rows_need_no_arrays_whatever_nnz_is)
{
    const context on;
    const mat_descr descr;
    const mat_info info;
    const double one = 1;
    constexpr auto null = nullptr;
    size_t bytes = 0;
    rocsparse_int position = 0;
    EXPECT_STATUS(success, rocsparse_dcsrsv_buffer_size(on.handle, none, 0, 10, descr, null, null,
                                                        null, info, &bytes));
    EXPECT_STATUS(success, rocsparse_dcsrsv_analysis(on.handle, none, 0, 10, descr, null, null,
                                                     null, info, reuse, automatic, null));
    EXPECT_STATUS(success, rocsparse_dcsrsv_solve(on.handle, none, 0, 10, &one, descr, null, null,
                                                  null, info, null, null, automatic, null));
    EXPECT_STATUS(success, rocsparse_csrsv_zero_pivot(on.handle, descr, info, &position));
    EXPECT_EQ(position, -1);

    const auto csrsm = [&](auto stage, auto... rest)
    {
        return stage(on.handle, none, none, 0, 2, 10, &one, descr, null, null, null, null, 0, info,
                     rest...);
    };
    EXPECT_STATUS(success, csrsm(rocsparse_dcsrsm_buffer_size, automatic, &bytes));
    EXPECT_STATUS(success, csrsm(rocsparse_dcsrsm_analysis, reuse, automatic, null));
    EXPECT_STATUS(success, csrsm(rocsparse_dcsrsm_solve, automatic, null));

    const auto factorization = [&](auto stage, auto... rest)
    { return stage(on.handle, 0, 10, descr, null, null, null, info, rest...); };
    for(const auto& calls : {csrilu0_calls<double>, csric0_calls<double>})
    {
        EXPECT_STATUS(success, factorization(calls.buffer_size, &bytes));
        EXPECT_STATUS(success, factorization(calls.analysis, reuse, automatic, null));
        EXPECT_STATUS(success, factorization(calls.factorize, automatic, null));
    }
}

// The copy is in the other index base, and the analysed arrays are overwritten.
TEST(preconditioner, a_plan_serves_a_copy_of_its_pattern_and_no_other_size)
{
    for(const factorization kind : both_factorizations)
    {
        const auto a = with_factorable_values<double>(kind, make_pattern(shape::mixed, 60));
        const host_vector<double> rhs = random_vector<double>(a.rows, 1);
        factorizer<double> analysed(kind, a);
        EXPECT_TRUE(analysed.analyses_and_factorizes());
        const host_vector<double> expected = solve_lower(analysed, rhs);
        analysed.row_ptr.upload(host_vector<int32_t>(a.rows + 1, INT32_MAX));
        analysed.col_ind.upload(host_vector<int32_t>(a.nnz(), INT32_MAX));

        factorizer<double> f(kind, a, {.base = rocsparse_index_base_one});
        check(rocsparse_copy_mat_info(f.info, analysed.info));
        EXPECT_TRUE(f.factorizes());
        const double one = 1;
        const guarded_array x(f.stream, rhs);
        const auto solve = [&](int32_t m, int32_t nnz)
        {
            return rocsparse_dcsrsv_solve(f.handle, none, m, nnz, &one, f.descr, f.values.data(),
                                          f.row_ptr.data(), f.col_ind.data(), f.info, x.data(),
                                          x.data(), automatic, f.buffer->data());
        };
        check(solve(a.rows, a.nnz()));
        EXPECT_TRUE(same_bits(x.to_host(), expected));

        for(const auto& [m, nnz] : {std::pair{a.rows - 1, a.nnz()}, {a.rows, a.nnz() - 1}})
        {
            EXPECT_STATUS(invalid_size, solve(m, nnz));
            EXPECT_STATUS(invalid_size,
                          f.calls->factorize(f.handle, m, nnz, f.descr, f.values.data(),
                                             f.row_ptr.data(), f.col_ind.data(), f.info, automatic,
                                             f.buffer->data()));
        }
    }
}

template <typename Real>
void expect_division_at_the_ends_of_the_range()
{
    using T = rocsparse_complex_num<Real>;
    using limits = std::numeric_limits<Real>;
    const auto expect_one = [](T found)
    { EXPECT_LE(std::abs(found - T(1)), 2 * limits::epsilon()) << found; };
    for(const Real part : {limits::max() / Real(1.997), limits::max(), limits::min() / 64})
        for(const T a : {T(part, part), T(-part / 2, part)})
        {
            SCOPED_TRACE(testing::Message() << a);
            factorizer<T> single(factorization::ilu0, {{1, 1, {0, 1}, {0}}, {a}});
            expect_one(solve_lower(single, {a}).front());

            // With m = 2, elimination changes only the diagonal, which takes another kernel.
            for(const int32_t m : {2, 3})
            {
                host_vector<T> values(size_t(m) * m, T(0));
                for(int32_t row = 0; row < m; ++row)
                    values[row * m] = values[row * m + row] = a;
                factorizer<T> f(factorization::ilu0, {full_pattern(m), values});
                check(f.analyse());
                check(f.factorize());
                const host_vector<T> factors = f.values.to_host();
                for(int32_t row = 1; row < m; ++row)
                {
                    expect_one(factors[row * m]);
                    EXPECT_EQ(factors[row * m + row], a);
                }
            }
        }
}

TEST(preconditioner, divides_by_huge_and_by_subnormal_complex_pivots)
{
    expect_division_at_the_ends_of_the_range<float>();
    expect_division_at_the_ends_of_the_range<double>();
}

// A preprocess stage that did anything on the device would spoil the capture.
TEST(preconditioner, threads_share_a_preprocessed_descriptor_and_preprocess_it_again)
{
    constexpr int32_t m = 40;
    staged_problem shared({staged_routine::spsv}, make_pattern(shape::mixed, m));
    check(shared.analyse());
    const captured_graph nothing(shared.stream, [&] { check(shared.analyse()); });

    const auto solve = [&](const context& on, const guarded_array<double>& values)
    {
        const double one = 1;
        const dnvec_descr x = describe_vector(values.data(), m);
        size_t bytes = 0;
        const auto run = [&](rocsparse_spsv_stage stage, void* buffer)
        {
            EXPECT_STATUS(success, rocsparse_spsv(on.handle, none, &one, shared.matrix, x, x,
                                                  datatype<double>, rocsparse_spsv_alg_default,
                                                  stage, &bytes, buffer));
        };
        run(rocsparse_spsv_stage_buffer_size, nullptr);
        const scratch buffer(on.stream, bytes);
        run(rocsparse_spsv_stage_preprocess, buffer.data());
        run(rocsparse_spsv_stage_compute, buffer.data());
        return values.to_host();
    };
    const host_vector<double> rhs = random_vector<double>(m, 1);
    const host_vector<double> expected = solve(shared, {shared.stream, rhs});
    EXPECT_FALSE(same_bits(expected, rhs));
    std::vector<std::thread> threads(4);
    for(std::thread& each : threads)
        each = std::thread(
            [&]
            {
                const context own;
                for(int round = 0; round < 3; ++round)
                    EXPECT_TRUE(same_bits(solve(own, {own.stream, rhs}), expected));
            });
    for(std::thread& each : threads)
        each.join();
}
} // namespace
} // namespace tests
