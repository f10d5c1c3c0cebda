// One call of a banded solver, with the checks that every call must pass.
#pragma once

#include "reference/banded.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/scratch.hpp"

#include <deque>

namespace tests
{
using reference::band_batch;
using reference::band_layout;

struct banded_solver
{
    const char* name;
    banded_form form;
    int algorithm;
    bool pivots;

    [[nodiscard]] int32_t least_rows() const { return form == banded_form::gpsv ? 3 : 2; }

    [[nodiscard]] banded_call on(int32_t m, int32_t count, int32_t padding = 0) const
    {
        banded_call call{form, algorithm, m, count};
        call.stride = call.least_stride() + padding;
        return call;
    }
};

inline constexpr banded_solver gtsv_solver{"gtsv", banded_form::gtsv, 0, true},
    no_pivot_solver{"no_pivot", banded_form::no_pivot, 0, false},
    strided_solver{"strided", banded_form::strided, 0, false},
    lu_solver{"lu", banded_form::interleaved, rocsparse_gtsv_interleaved_alg_lu, true},
    gpsv_solver{"gpsv", banded_form::gpsv, rocsparse_gpsv_interleaved_alg_qr, true};

inline constexpr std::array banded_solvers{
    gtsv_solver,
    no_pivot_solver,
    strided_solver,
    lu_solver,
    gpsv_solver,
    banded_solver{"thomas", banded_form::interleaved, rocsparse_gtsv_interleaved_alg_thomas, false},
    banded_solver{"qr", banded_form::interleaved, rocsparse_gtsv_interleaved_alg_qr, true}};

// Whatever a solver must not use is NaN.
template <typename T>
band_batch<T> dominant_batch(const banded_call& call, uint64_t seed = 1)
{
    return {band_layout(call), seed, quiet_nan<T>()};
}

// Solves under capture, so the call neither allocates nor blocks. Padding must stay as it is, and
// so must the diagonals unless they are interleaved.
template <typename T>
host_vector<T> solve_banded(const banded_call& call, const band_batch<T>& given,
                            bool has_buffer = true)
{
    const context device;
    std::deque<guarded_array<T>> diagonals;
    std::array<T*, 5> pointers{};
    for(size_t k = 0; k < given.diagonals.size(); ++k)
        pointers.at(k) =
            diagonals.emplace_back(device.stream, given.diagonals[k], placement::misaligned).data();
    const guarded_array<T> x(device.stream, given.rhs, placement::misaligned);
    size_t bytes = 0;
    check(call(device.handle, pointers, x.data(), &bytes));
    const scratch buffer(device.stream, bytes, placement::misaligned);
    const auto solve = [&]
    { check(call(device.handle, pointers, x.data(), has_buffer ? buffer.data() : nullptr)); };
    captured_graph(device.stream, solve).replay();

    const auto has_same_padding = [&](host_vector<T> after, const host_vector<T>& before)
    {
        for(int64_t system = 0; system < call.count; ++system)
            for(int64_t row = 0; row < call.m; ++row)
                after[given.layout.x_at(system, row)] = before[given.layout.x_at(system, row)];
        return same_bits(after, before);
    };
    for(size_t k = 0; k < diagonals.size(); ++k)
        EXPECT_TRUE(call.is_interleaved()
                        ? has_same_padding(diagonals[k].to_host(), given.diagonals[k])
                        : same_bits(diagonals[k].to_host(), given.diagonals[k]));
    host_vector<T> solution = x.to_host();
    EXPECT_TRUE(has_same_padding(solution, given.rhs));
    return solution;
}
} // namespace tests
