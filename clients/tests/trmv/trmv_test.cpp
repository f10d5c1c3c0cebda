// The dense triangular products of librocblas-trmv.
#include "common/api/trmv.hpp"

#include "tests/support/expect.hpp"
#include "tests/support/free_memory.hpp"
#include "tests/support/guarded.hpp"

namespace tests
{
namespace
{
using reference::trmv_operands;
using reference::trmv_shape;

constexpr std::array all_forms{trmv_form::single, trmv_form::batched, trmv_form::strided_batched};

// Each kind is one choice of triangle, operation and diagonal.
constexpr int kinds = 12;

// Columns, matrices and vectors all have gaps between them.
trmv_shape padded(int kind, int32_t n, int32_t batch_count, int32_t incx = 1)
{
    trmv_shape shape{static_cast<rocsparse_fill_mode>(kind % 2),
                     static_cast<rocsparse_operation>(rocsparse_operation_none + kind / 2 % 3),
                     static_cast<rocsparse_diag_type>(kind / 6 % 2),
                     n,
                     n + 1 + n % 3,
                     incx,
                     batch_count};
    shape.stride_a = int64_t{shape.lda} * n + 5;
    shape.stride_x = shape.x_step() * n + 3;
    return shape;
}

// Whatever must not be read is NaN.
template <typename T>
struct product
{
    product(const context& on, rocblas_handle handle, trmv_form form, const trmv_shape& shape)
        : host(shape, quiet_nan<T>()), a(on.stream, host.a, placement::misaligned),
          x(on.stream, host.x, placement::misaligned), call(handle, form, shape, a.data(), x.data())
    {
    }

    [[nodiscard]] testing::AssertionResult is_right() const
    {
        const trmv_shape& shape = host.shape;
        host_vector<T> result = x.to_host();
        const reference::verdict found = host.judge(result);
        for(int32_t member = 0; member < shape.batch_count; ++member)
            for(int32_t i = 0; i < shape.n; ++i)
                result[shape.x_offset(member, i)] = host.x[shape.x_offset(member, i)];
        const bool gaps_intact = same_bits(result, host.x);
        return testing::AssertionResult(found.passed && gaps_intact)
               << "n " << shape.n << ", fill " << shape.fill << ", operation " << shape.operation
               << ", diagonal " << shape.diag << ", incx " << shape.incx << ": error "
               << found.error << (gaps_intact ? "" : ", and the gaps of x were written");
    }

    trmv_operands<T> host;
    guarded_array<T> a;
    guarded_array<T> x;
    trmv_call<T> call;
};

class trmv : public testing::Test
{
protected:
    template <typename T>
    void expect_right(trmv_form form, trmv_shape shape)
    {
        if(form == trmv_form::single)
            shape.batch_count = 1;
        const product<T> made(on, handle, form, shape);
        made.call();
        EXPECT_TRUE(made.is_right()) << precision_letter<T> << ", form " << static_cast<int>(form);
    }

    // Twelve turns in a row go through every precision in every form.
    void expect_right_in_turn(int turn, const trmv_shape& shape)
    {
        constexpr std::array precisions{&trmv::expect_right<float>, &trmv::expect_right<double>,
                                        &trmv::expect_right<rocsparse_float_complex>,
                                        &trmv::expect_right<rocsparse_double_complex>};
        (this->*precisions[turn % 4])(all_forms[turn % 3], shape);
    }

    context on;
    blas_handle handle = make_blas_handle(on.stream);
};

TEST_F(trmv, worked_example)
{
    const double nan = quiet_nan<double>();
    const guarded_array<double> a(on.stream, {2, 1, 0, nan, 4, 2, nan, nan, 8});
    const auto times = [&](rocblas_operation operation, rocblas_diagonal diag, int incx)
    {
        const guarded_array<double> x(on.stream, {1, 2, 3});
        check(rocblas_dtrmv(handle, rocblas_fill_lower, operation, diag, 3, a.data(), 3, x.data(),
                            incx));
        return x.to_host();
    };
    using values = host_vector<double>;
    EXPECT_EQ(times(rocblas_operation_none, rocblas_diagonal_non_unit, 1), (values{2, 9, 28}));
    EXPECT_EQ(times(rocblas_operation_transpose, rocblas_diagonal_non_unit, 1),
              (values{4, 14, 24}));
    EXPECT_EQ(times(rocblas_operation_none, rocblas_diagonal_unit, 1), (values{1, 3, 7}));
    EXPECT_EQ(times(rocblas_operation_none, rocblas_diagonal_non_unit, -1), (values{12, 11, 6}));
}

TEST_F(trmv, the_check_refuses_an_untouched_or_spoilt_result)
{
    const product<float> made(on, handle, trmv_form::batched, padded(0, 300, 2));
    EXPECT_FALSE(made.is_right());
    made.call();
    host_vector<float> result = made.x.to_host();
    EXPECT_TRUE(made.host.judge(result).passed);
    result[made.host.shape.x_offset(1, 299)] = quiet_nan<float>();
    EXPECT_FALSE(made.host.judge(result).passed);
}

TEST_F(trmv, every_small_size)
{
    for(int32_t n = 0; n <= 70; ++n)
        for(int kind = 0; kind < kinds; ++kind)
            expect_right_in_turn(n + kind, padded(kind, n, 3 + 70 / (n + 1)));
}

TEST_F(trmv, sizes_around_the_edges_of_blocks)
{
    int turn = 0;
    for(const int32_t edge : {128, 256, 512, 1000})
        for(const int32_t n : {edge - 1, edge, edge + 1})
        {
            // The emulator takes a third of the kinds at each of the larger sizes.
            const int step = edge > 256 ? sized(3, 1) : 1;
            for(int kind = n % step; kind < kinds; kind += step)
                expect_right_in_turn(turn++, padded(kind, n, sized(2, 5)));
            ++turn;
        }
}

TEST_F(trmv, negative_and_large_increments)
{
    int turn = 0;
    for(const int32_t n : {1, 7, 45, 270})
        for(const int32_t incx : {-1, 2, -3, 1001, -1001})
            for(int kind = 0; kind < 4; ++kind)
                expect_right_in_turn(turn++, padded(kind + 6 * (incx % 2 == 0), n, 2, incx));
}

TEST_F(trmv, an_infinity_spoils_only_the_results_that_depend_on_it)
{
    for(const int32_t n : {3, 7, 13, 70, 290})
        for(int kind = 0; kind < kinds; ++kind)
        {
            product<double> made(on, handle, trmv_form::strided_batched, padded(kind, n, 4));
            const std::array places{0, n / 2, n - 1};
            for(int member = 0; member < 3; ++member)
                made.host.x[made.host.shape.x_offset(member, places[member])] = HUGE_VAL;
            made.x.upload(made.host.x);
            made.call();
            EXPECT_TRUE(made.is_right());
        }
}

TEST_F(trmv, batches_beyond_65535)
{
    expect_right<float>(trmv_form::batched, padded(0, sized(2, 40), 66000));
    expect_right<double>(trmv_form::strided_batched, padded(3, sized(3, 33), 66000));
}

// 8 MiB of scratch hold 2040 of these vectors.
TEST_F(trmv, a_batch_beyond_the_scratch_shares_one_matrix)
{
    for(int kind = 0; kind < sized(1, 4); ++kind)
    {
        trmv_shape shape = padded(kind, 257, sized(2043, 4100));
        shape.stride_a = 0;
        expect_right<rocsparse_double_complex>(all_forms[2 - kind % 2], shape);
    }
}

// Runs a product with its operands moved to where `wide` has them.
void expect_right_when_spread(const context& on, rocblas_handle handle, const trmv_shape& compact,
                              const trmv_shape& wide)
{
    const trmv_operands<float> host(compact, quiet_nan<float>());
    device_array<float> a(wide.a_size());
    device_array<float> x(wide.x_size());
    a.poison(on.stream);
    x.poison(on.stream);
    const auto copy = [&](float* to, const float* from, int32_t count, hipMemcpyKind direction)
    { check(hipMemcpyAsync(to, from, count * sizeof(float), direction, on.stream)); };

    for(int32_t member = 0; member < wide.batch_count; ++member)
        for(int32_t i = 0; i < wide.n; ++i)
        {
            copy(a.data() + wide.a_offset(member, 0, i), &host.a[compact.a_offset(member, 0, i)],
                 wide.n, hipMemcpyHostToDevice);
            copy(x.data() + wide.x_offset(member, i), &host.x[compact.x_offset(member, i)], 1,
                 hipMemcpyHostToDevice);
        }
    trmv_call<float>(handle, trmv_form::strided_batched, wide, a.data(), x.data())();
    host_vector<float> result = host.x;
    for(int32_t member = 0; member < wide.batch_count; ++member)
        for(int32_t i = 0; i < wide.n; ++i)
            copy(&result[compact.x_offset(member, i)], x.data() + wide.x_offset(member, i), 1,
                 hipMemcpyDeviceToHost);
    check(hipStreamSynchronize(on.stream));
    EXPECT_TRUE(host.judge(result).passed)
        << "n " << wide.n << ", lda " << wide.lda << ", operation " << wide.operation;
}

// On a GPU the offsets pass 2^32, or 2^31 if its memory is short.
TEST_F(trmv, operands_far_apart)
{
    const size_t available = free_device_bytes();
    const int64_t reach = int64_t{1} << sized(17, available > size_t{48} << 30 ? 32 : 31);
    if(available < 3 * reach * sizeof(float))
        GTEST_SKIP() << "the device has too little memory";

    for(const int32_t n : {8, 300})
        for(int kind = 0; kind < 4; ++kind)
        {
            const trmv_shape single = padded(kind, n, 1);
            trmv_shape wide = single;
            wide.lda = static_cast<int32_t>(reach / (n - 2));
            wide.incx = kind < 2 ? wide.lda : -wide.lda;
            expect_right_when_spread(on, handle, single, wide);

            const trmv_shape pair = padded(kind, n, 2);
            wide = pair;
            wide.stride_a = wide.stride_x = reach + 1;
            expect_right_when_spread(on, handle, pair, wide);
        }
}

TEST_F(trmv, the_first_call_can_be_captured)
{
    for(const trmv_form form : {trmv_form::single, trmv_form::batched, trmv_form::strided_batched})
        for(const int32_t n : {20, 260})
        {
            const blas_handle fresh = make_blas_handle(on.stream);
            product<double> made(on, fresh, form, padded(2, n, form == trmv_form::single ? 1 : 3));
            const captured_graph graph(on.stream, [&] { made.call(); });
            EXPECT_TRUE(same_bits(made.x.to_host(), made.host.x));
            for(int replay = 0; replay < 2; ++replay)
            {
                made.x.upload(made.host.x);
                graph.replay();
                EXPECT_TRUE(made.is_right());
            }
        }
}

// Each fault comes alone, and then with every fault that is checked after it.
TEST_F(trmv, bad_arguments_are_refused_in_order)
{
    using arguments = trmv_arguments<float>;
    struct fault
    {
        rocblas_status status;
        void (*spoil)(arguments&);
        bool needs_batch = false;
    };
    // clang-format off
    const std::vector<fault> faults{
        {rocblas_status_invalid_handle, [](arguments& a) { a.handle = nullptr; }},
        {rocblas_status_invalid_value, [](arguments& a) { a.uplo = rocblas_fill_full; }},
        {rocblas_status_invalid_value, [](arguments& a) { a.uplo = rocblas_fill{-1}; }},
        {rocblas_status_invalid_value, [](arguments& a) { a.operation = rocblas_operation{110}; }},
        {rocblas_status_invalid_value, [](arguments& a) { a.operation = rocblas_operation{114}; }},
        {rocblas_status_invalid_value, [](arguments& a) { a.diag = rocblas_diagonal{130}; }},
        {rocblas_status_invalid_value, [](arguments& a) { a.diag = rocblas_diagonal{133}; }},
        {rocblas_status_invalid_size, [](arguments& a) { a.n = -1; }},
        {rocblas_status_invalid_size, [](arguments& a) { a.n = 3, a.lda = 2; }},
        {rocblas_status_invalid_size, [](arguments& a) { a.n = a.lda = 0; }},
        {rocblas_status_invalid_size, [](arguments& a) { a.incx = 0; }},
        {rocblas_status_invalid_size, [](arguments& a) { a.batch_count = -1; }, true},
        {rocblas_status_success, [](arguments& a) { a.n = 0; }},
        {rocblas_status_success, [](arguments& a) { a.batch_count = 0; }, true},
        {rocblas_status_invalid_pointer, [](arguments& a) { a.a = nullptr, a.a_list = nullptr; }},
        {rocblas_status_invalid_pointer, [](arguments& a) { a.x = nullptr, a.x_list = nullptr; }}};
    // clang-format on

    const product<float> made(on, handle, trmv_form::batched, padded(0, 3, 2));
    for(const trmv_form form : all_forms)
        for(size_t first = 0; first < faults.size(); ++first)
            for(size_t second = first; second < faults.size(); ++second)
            {
                if(faults[first].needs_batch && form == trmv_form::single)
                    continue;
                arguments given = made.call.arguments();
                faults[second].spoil(given);
                faults[first].spoil(given);
                EXPECT_EQ(given.call(form), faults[first].status) << first << " with " << second;
            }
    EXPECT_TRUE(same_bits(made.x.to_host(), made.host.x));
}

TEST_F(trmv, handles_and_statuses)
{
    hipStream_t queue = nullptr;
    check(rocblas_get_stream(handle, &queue));
    EXPECT_EQ(queue, on.stream.get());
    EXPECT_EQ(rocblas_create_handle(nullptr), rocblas_status_invalid_handle);
    EXPECT_EQ(rocblas_destroy_handle(nullptr), rocblas_status_invalid_handle);
    EXPECT_EQ(rocblas_set_stream(nullptr, queue), rocblas_status_invalid_handle);
    EXPECT_EQ(rocblas_get_stream(nullptr, &queue), rocblas_status_invalid_handle);
    EXPECT_EQ(rocblas_get_stream(handle, nullptr), rocblas_status_invalid_pointer);
    EXPECT_STREQ(rocblas_status_to_string(rocblas_status{11}), "rocblas_status_invalid_value");
    EXPECT_STREQ(rocblas_status_to_string(rocblas_status{-1}), "<undefined rocblas_status value>");
}
} // namespace
} // namespace tests
