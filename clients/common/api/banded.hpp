// The five banded solvers behind one call, by value type.
#pragma once

#include "common/api/by_precision.hpp"

#include <array>

namespace clients
{
CLIENTS_TYPED_FUNCTION(gtsv);
CLIENTS_TYPED_FUNCTION(gtsv_buffer_size);
CLIENTS_TYPED_FUNCTION(gtsv_no_pivot);
CLIENTS_TYPED_FUNCTION(gtsv_no_pivot_buffer_size);
CLIENTS_TYPED_FUNCTION(gtsv_no_pivot_strided_batch);
CLIENTS_TYPED_FUNCTION(gtsv_no_pivot_strided_batch_buffer_size);
CLIENTS_TYPED_FUNCTION(gtsv_interleaved_batch);
CLIENTS_TYPED_FUNCTION(gtsv_interleaved_batch_buffer_size);
CLIENTS_TYPED_FUNCTION(gpsv_interleaved_batch);
CLIENTS_TYPED_FUNCTION(gpsv_interleaved_batch_buffer_size);

enum class banded_form
{
    gtsv,
    no_pivot,
    strided,
    interleaved,
    gpsv
};

struct banded_call
{
    banded_form form;
    int algorithm = 0; // of the interleaved forms
    int32_t m = 0;
    int32_t count = 0;  // of columns or systems
    int32_t stride = 0; // or leading dimension

    [[nodiscard]] bool shares_matrix() const { return form <= banded_form::no_pivot; }
    [[nodiscard]] bool is_interleaved() const { return form >= banded_form::interleaved; }
    [[nodiscard]] int32_t least_stride() const { return is_interleaved() ? count : m; }

    // With a size_t* for `last` it asks for the buffer's size, and with a void* it solves.
    template <typename T, typename Last>
    rocsparse_status operator()(rocsparse_handle handle, const std::array<T*, 5>& diagonals, T* x,
                                Last last) const
    {
        const auto stage = [](auto size, auto solve) {
            return std::get<std::is_same_v<Last, void*>>(std::tuple{size, solve});
        };
        const auto& d = diagonals;
        switch(form)
        {
        case banded_form::gtsv:
            return stage(gtsv_buffer_size<T>, gtsv<T>)(handle, m, count, d[0], d[1], d[2], x,
                                                       stride, last);
        case banded_form::no_pivot:
            return stage(gtsv_no_pivot_buffer_size<T>,
                         gtsv_no_pivot<T>)(handle, m, count, d[0], d[1], d[2], x, stride, last);
        case banded_form::strided:
            return stage(gtsv_no_pivot_strided_batch_buffer_size<T>,
                         gtsv_no_pivot_strided_batch<T>)(handle, m, d[0], d[1], d[2], x, count,
                                                         stride, last);
        case banded_form::interleaved:
            return stage(gtsv_interleaved_batch_buffer_size<T>, gtsv_interleaved_batch<T>)(
                handle, static_cast<rocsparse_gtsv_interleaved_alg>(algorithm), m, d[0], d[1], d[2],
                x, count, stride, last);
        default:
            return stage(gpsv_interleaved_batch_buffer_size<T>, gpsv_interleaved_batch<T>)(
                handle, static_cast<rocsparse_gpsv_interleaved_alg>(algorithm), m, d[0], d[1], d[2],
                d[3], d[4], x, count, stride, last);
        }
    }
};
} // namespace clients
