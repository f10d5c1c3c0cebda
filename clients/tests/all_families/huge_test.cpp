// The generic routines on a float matrix with 64-bit offsets and 32-bit indices. With
// ROCSPARSE_TEST_HUGE=1 in the environment it has more than 2^31 entries, which take 18 GB of
// device memory before any plan. Otherwise the same checks run on a small one.
#include "common/generic_descr.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/scratch.hpp"

#include <atomic>
#include <cstdlib>

namespace tests
{
namespace
{
using floats = host_vector<float>;

constexpr auto none = rocsparse_operation_none;
constexpr auto f32 = rocsparse_datatype_f32_r;
constexpr float one = 1;
constexpr float zero = 0;

bool huge_requested()
{
    const char* const setting = std::getenv("ROCSPARSE_TEST_HUGE");
    return setting != nullptr && std::string_view(setting) == "1";
}

// So small that all sums are exact.
floats whole_numbers(int64_t size, uint64_t seed)
{
    floats values = random_vector<float>(size, seed);
    for(float& value : values)
        value = std::round(8 * value);
    return values;
}

// Fills a device array by doubling, so that the host never holds it.
template <typename T>
device_array<T> repeated(const host_vector<T>& period, int64_t size)
{
    device_array<T> all(size);
    check(hipMemcpy(all.data(), period.data(), period.size() * sizeof(T), hipMemcpyHostToDevice));
    for(int64_t done = std::ssize(period); done < size; done *= 2)
        check(hipMemcpy(all.data() + done, all.data(), std::min(done, size - done) * sizeof(T),
                        hipMemcpyDeviceToDevice));
    return all;
}

// The first rows are empty, and the others refer only to those, so the matrix is strictly lower
// triangular. Its rows repeat with an odd period, so that an offset cut to 31 bits finds another
// entry than the right one.
class huge_matrix : public testing::Test
{
protected:
    huge_matrix()
    {
        host_vector<int64_t> offsets(m + 1);
        for(int64_t row = 0; row <= m; ++row)
            offsets[row] = std::max<int64_t>(0, row - empty_rows) * length;
        random_stream random(1);
        for(int32_t& col : period_cols)
            col = random.below(empty_rows);
        row_ptr = device_array<int64_t>(offsets);
        col_ind = repeated(period_cols, nnz);
        values = repeated(period_values, nnz);
        a = make_descr<spmat_descr>(rocsparse_create_csr_descr, m, m, nnz, row_ptr.data(),
                                    col_ind.data(), values.data(), rocsparse_indextype_i64,
                                    rocsparse_indextype_i32, rocsparse_index_base_zero, f32);
        check(hipDeviceSynchronize());
    }

    // Calls the size query, the preprocessing and the computation, which every routine numbers
    // from 1.
    void run_stages(const std::function<rocsparse_status(int, size_t*, void*)>& call) const
    {
        size_t bytes = 0;
        check(call(1, &bytes, nullptr), "the size query");
        const scratch buffer(device.stream, bytes);
        check(call(2, nullptr, buffer.data()), "the preprocessing");
        check(call(3, nullptr, buffer.data()), "the computation");
    }

    [[nodiscard]] floats a_times_x() const
    {
        floats sums(period, 0);
        for(int64_t at = 0; at < period * length; ++at)
            sums[at / length] += period_values[at] * host_x[period_cols[at]];
        floats product(m, 0);
        for(int64_t row = 0; row < full_rows; ++row)
            product[empty_rows + row] = sums[row % period];
        return product;
    }

    // The number of values that differ from x_row x_column. They are fetched in pieces.
    [[nodiscard]] int64_t count_wrong_outer_products() const
    {
        constexpr int64_t piece = 1 << 15;
        std::atomic<int64_t> wrong = 0;
        floats fetched;
        for(int64_t first = 0; first < full_rows; first += piece)
        {
            const int64_t rows = std::min(piece, full_rows - first);
            fetched.resize(rows * length);
            check(hipMemcpy(fetched.data(), values.data() + first * length,
                            fetched.size() * sizeof(float), hipMemcpyDeviceToHost));
            const auto check_row = [&](int64_t row)
            {
                const int32_t* const cols = &period_cols[(first + row) % period * length];
                for(int64_t i = 0; i < length; ++i)
                    if(fetched[row * length + i]
                       != host_x[empty_rows + first + row] * host_x[cols[i]])
                        ++wrong;
            };
            parallel_for(rows, check_row, 512);
        }
        return wrong;
    }

    static dnmat_descr as_column(float* vector, int64_t rows)
    {
        return make_descr<dnmat_descr>(rocsparse_create_dnmat_descr, rows, 1, 1, vector, f32,
                                       rocsparse_order_row);
    }

    static constexpr int64_t period = 251;
    const int64_t length = huge_requested() ? 1001 : 11;
    const int64_t empty_rows = huge_requested() ? 100000 : 100;
    const int64_t full_rows = huge_requested() ? 2200000 : 600;
    const int64_t m = empty_rows + full_rows;
    const int64_t nnz = full_rows * length;

    context device;
    host_vector<int32_t> period_cols = host_vector<int32_t>(period * length);
    const floats period_values = whole_numbers(period * length, 2);
    const floats host_x = whole_numbers(m, 3);
    guarded_array<float> x{device.stream, host_x};
    guarded_array<float> y{device.stream, floats(m, quiet_nan<float>())};
    dnvec_descr x_descr = describe_vector(x.data(), m);
    dnvec_descr y_descr = describe_vector(y.data(), m);
    device_array<int64_t> row_ptr;
    device_array<int32_t> col_ind;
    device_array<float> values;
    spmat_descr a;
};

TEST_F(huge_matrix, spmv)
{
    run_stages(
        [&](int stage, size_t* bytes, void* buffer)
        {
            return rocsparse_spmv(device.handle, none, &one, a, x_descr, &zero, y_descr, f32,
                                  rocsparse_spmv_alg_default,
                                  static_cast<rocsparse_spmv_stage>(stage), bytes, buffer);
        });
    EXPECT_TRUE(y.to_host() == a_times_x());
}

TEST_F(huge_matrix, spmm)
{
    run_stages(
        [&](int stage, size_t* bytes, void* buffer)
        {
            return rocsparse_spmm(device.handle, none, none, &one, a, as_column(x.data(), m), &zero,
                                  as_column(y.data(), m), f32, rocsparse_spmm_alg_default,
                                  static_cast<rocsparse_spmm_stage>(stage), bytes, buffer);
        });
    EXPECT_TRUE(y.to_host() == a_times_x());
}

// A A is 0, so the inverse of I + A is I - A.
TEST_F(huge_matrix, spsv)
{
    set_triangle(a, rocsparse_fill_mode_lower, rocsparse_diag_type_unit);
    run_stages(
        [&](int stage, size_t* bytes, void* buffer)
        {
            return rocsparse_spsv(device.handle, none, &one, a, x_descr, y_descr, f32,
                                  rocsparse_spsv_alg_default,
                                  static_cast<rocsparse_spsv_stage>(stage), bytes, buffer);
        });
    floats expected = a_times_x();
    std::transform(host_x.begin(), host_x.end(), expected.begin(), expected.begin(), std::minus{});
    EXPECT_TRUE(y.to_host() == expected);
}

TEST_F(huge_matrix, sddmm)
{
    const dnmat_descr column = as_column(x.data(), m);
    const auto call = [&](auto stage, auto last)
    {
        return stage(device.handle, none, rocsparse_operation_transpose, &one, column, column,
                     &zero, a, f32, rocsparse_sddmm_alg_default, last);
    };
    run_stages(
        [&](int stage, size_t* bytes, void* buffer)
        {
            return stage == 1
                       ? call(rocsparse_sddmm_buffer_size, bytes)
                       : call(stage == 2 ? rocsparse_sddmm_preprocess : rocsparse_sddmm, buffer);
        });
    check(hipDeviceSynchronize());
    EXPECT_EQ(count_wrong_outer_products(), 0);
}
} // namespace
} // namespace tests
