// A matrix on the device with what csritsv, csritilu0 or csrcolor needs besides.
#pragma once

#include "common/api/iterative.hpp"
#include "common/generic_descr.hpp"
#include "reference/triangular.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/guarded.hpp"
#include "tests/support/pivot.hpp"

namespace tests
{
using doubles = host_vector<double>;
using integers = host_vector<int32_t>;

inline constexpr auto base_zero = rocsparse_index_base_zero;
inline constexpr auto base_one = rocsparse_index_base_one;

template <typename T>
struct itsv_calls
{
    explicit itsv_calls(const csr_matrix<T>& host, reference::triangular_form of_system = {},
                        rocsparse_index_base base = base_zero)
        : a(host, base), form(of_system), descr(base, form.fill, form.diag)
    {
    }

    size_t buffer_size()
    {
        size_t bytes = 0;
        check(csritsv_buffer_size<T>(device.handle, form.operation, a.rows, a.nnz, descr,
                                     a.values.data(), a.row_ptr.data(), a.col_ind.data(), info,
                                     &bytes));
        return a.nnz > 0 ? bytes : 0;
    }

    rocsparse_status analyse(rocsparse_analysis_policy policy = rocsparse_analysis_policy_force)
    {
        return csritsv_analysis<T>(device.handle, form.operation, a.rows, a.nnz, descr,
                                   a.values.data(), a.row_ptr.data(), a.col_ind.data(), info,
                                   policy, rocsparse_solve_policy_auto, buffer.data());
    }

    // Starts from y, and leaves y and the history.
    rocsparse_status solve(const host_vector<T>& x, int32_t limit,
                           std::optional<real_t<T>> tolerance = 0, T alpha = T{1},
                           rocsparse_pointer_mode mode = rocsparse_pointer_mode_host)
    {
        check(rocsparse_set_pointer_mode(device.handle, mode));
        scalar<T> factor(device.stream, mode, alpha);
        const guarded_array<T> right(device.stream, x, placement::misaligned);
        const guarded_array<T> unknown(device.stream, y, placement::misaligned);
        buffer.fill(0xff);
        history.assign(std::max(limit, 0), -1);
        const rocsparse_status status = csritsv_solve<T>(
            device.handle, &limit, tolerance ? &*tolerance : nullptr, history.data(),
            form.operation, a.rows, a.nnz, factor.data(), descr, a.values.data(), a.row_ptr.data(),
            a.col_ind.data(), info, right.data(), unknown.data(), rocsparse_solve_policy_auto,
            buffer.data());
        history.resize(std::max(limit, 0));
        y = unknown.to_host();
        return status;
    }

    int32_t pivot(bool with_descr = true, rocsparse_pointer_mode mode = rocsparse_pointer_mode_host)
    {
        check(rocsparse_set_pointer_mode(device.handle, mode));
        const auto ask = [&](int32_t* row)
        {
            return rocsparse_csritsv_zero_pivot(device.handle, with_descr ? descr.get() : nullptr,
                                                info, row);
        };
        return reported_pivot(device.stream, mode, ask);
    }

    context device;
    device_csr<T> a;
    reference::triangular_form form;
    mat_descr descr;
    mat_info info;
    guarded_bytes buffer{device.stream, buffer_size(), 1};
    host_vector<T> y = host_vector<T>(a.rows, T{0});
    host_vector<real_t<T>> history;
};

namespace option
{
inline constexpr int verbose = rocsparse_itilu0_option_verbose;
inline constexpr int stop = rocsparse_itilu0_option_stopping_criteria;
inline constexpr int correction = rocsparse_itilu0_option_compute_nrm_correction;
inline constexpr int residual = rocsparse_itilu0_option_compute_nrm_residual;
inline constexpr int history = rocsparse_itilu0_option_convergence_history;
} // namespace option

template <typename T>
struct itilu0_calls
{
    itilu0_calls(const csr_matrix<T>& host, int bits, int32_t most_sweeps,
                 rocsparse_index_base base = base_zero,
                 rocsparse_itilu0_alg chosen = rocsparse_itilu0_alg_sync_split)
        : a(host, base), options(bits), limit(most_sweeps), alg(chosen)
    {
    }

    size_t buffer_size()
    {
        size_t bytes = 0;
        check(rocsparse_csritilu0_buffer_size(device.handle, alg, options, limit, a.rows, a.nnz,
                                              a.row_ptr.data(), a.col_ind.data(), a.base,
                                              datatype<T>, &bytes));
        return bytes;
    }

    rocsparse_status preprocess()
    {
        return rocsparse_csritilu0_preprocess(device.handle, alg, options, limit, a.rows, a.nnz,
                                              a.row_ptr.data(), a.col_ind.data(), a.base,
                                              datatype<T>, buffer.bytes(), buffer.data());
    }

    // Starts from the factors, and leaves them and the number of sweeps.
    rocsparse_status compute(real_t<T> tolerance = 0)
    {
        const guarded_array<T> iterate(device.stream, factors, placement::misaligned);
        sweeps = limit;
        const rocsparse_status status =
            csritilu0_compute<T>(device.handle, alg, options, &sweeps, tolerance, a.rows, a.nnz,
                                 a.row_ptr.data(), a.col_ind.data(), a.values.data(),
                                 iterate.data(), a.base, buffer.bytes(), buffer.data());
        factors = iterate.to_host();
        return status;
    }

    // What the call leaves alone is -1.
    host_vector<real_t<T>> history()
    {
        host_vector<real_t<T>> norms(2 * sweeps + 1, -1);
        int32_t count = -1;
        check(csritilu0_history<T>(device.handle, alg, &count, norms.data(), buffer.bytes(),
                                   buffer.data()));
        EXPECT_EQ(count, sweeps);
        EXPECT_EQ(norms.back(), -1);
        norms.pop_back();
        return norms;
    }

    context device;
    device_csr<T> a;
    int options;
    int32_t limit;
    rocsparse_itilu0_alg alg;
    guarded_bytes buffer{device.stream, buffer_size(), 1};
    host_vector<T> factors = host_vector<T>(a.nnz, T{0});
    int32_t sweeps = 0;
};

template <typename T = double>
struct color_calls
{
    explicit color_calls(const csr_pattern<>& graph, rocsparse_index_base base = base_zero)
        : a({graph, host_vector<T>(graph.nnz(), quiet_nan<T>())}, base), descr(base)
    {
    }

    rocsparse_status color(bool reorders = true)
    {
        const real_t<T> fraction = 0.5;
        return csrcolor<T>(device.handle, a.rows, a.nnz, descr, a.values.data(), a.row_ptr.data(),
                           a.col_ind.data(), &fraction, &count, colors.data(),
                           reorders ? reordering.data() : nullptr, info);
    }

    context device;
    device_csr<T> a;
    mat_descr descr;
    mat_info info;
    guarded_array<int32_t> colors{device.stream, integers(a.rows, -1), placement::misaligned};
    guarded_array<int32_t> reordering{device.stream, integers(a.rows, -1), placement::misaligned};
    int32_t count = -1;
};

template <typename T>
testing::AssertionResult is_near(const host_vector<T>& actual, const host_vector<T>& expected)
{
    return matches(column_matrix(actual), column_matrix(expected));
}
} // namespace tests
