// gtsv and gpsv. A solve and its buffer size differ in their last argument, and share a function.
#include "ops/banded/banded.hpp"

#include "api/bench_log.hpp"
#include "api/entry.hpp"

using namespace rocsparse;
using banded::method;

namespace
{

// `first` has the arguments before the last.
template <class T>
rocsparse_status finish(rocsparse_handle handle, const call& first, const banded::batch<T>& given,
                        method /*how*/, bool /*needs_buffer*/, size_t* buffer_size)
{
    return entry(handle, first.followed_by(CALL(buffer_size)),
                 [&] { *buffer_size = given.buffer_size(*handle); });
}

template <class T>
rocsparse_status finish(rocsparse_handle handle, const call& first, const banded::batch<T>& given,
                        method how, bool needs_buffer, void* temp_buffer)
{
    const auto solve = [&]
    {
        if(given.systems == 0)
            return;
        given.solve(*handle, how, temp_buffer);
        const char* const routine = first.function + std::size("rocsparse_");
        bench_log log(*handle, routine, precision_letter<T>);
        log.flag("-m", given.rows)
            .flag(given.matrix_stride == 0 ? "-n" : "--batch_count", given.systems);
        if(given.matrix_stride > 0)
            log.flag("--batch_stride", std::max(given.row_stride, given.x_stride));
        if(given.matrix_stride == 1 && given.width == 2)
            log.flag("--gtsv_interleaved_alg", how);
        log.write();
    };
    return entry(handle,
                 first.followed_by(CALL(array(temp_buffer, needs_buffer && given.systems > 0))),
                 solve);
}

template <method How, class T>
rocsparse_status columns(const char* name, rocsparse_handle handle, rocsparse_int m,
                         rocsparse_int n, const T* dl, const T* d, const T* du, const T* B,
                         rocsparse_int ldb, auto last)
{
    return finish<T>(handle,
                     CALL_AS(name, handle, at_least(m, 2), n, array(dl, n > 0), array(d, n > 0),
                             array(du, n > 0), array(B, n > 0), at_least(ldb, m)),
                     {m, n, 1, 0, ldb, {dl, d, du}, const_cast<T*>(B)}, How,
                     How != method::no_pivoting || m > banded::most_rows_without_buffer, last);
}

template <class T>
rocsparse_status strided(const char* name, rocsparse_handle handle, rocsparse_int m, const T* dl,
                         const T* d, const T* du, const T* x, rocsparse_int batch_count,
                         rocsparse_int batch_stride, auto last)
{
    const bool any = batch_count > 0;
    return finish<T>(
        handle,
        CALL_AS(name, handle, at_least(m, 2), array(dl, any), array(d, any), array(du, any),
                array(x, any), batch_count, at_least(batch_stride, m)),
        {m, batch_count, 1, batch_stride, batch_stride, {dl, d, du}, const_cast<T*>(x)},
        method::no_pivoting, m > banded::most_rows_without_buffer, last);
}

template <class T>
rocsparse_status interleaved(const char* name, rocsparse_handle handle,
                             rocsparse_gtsv_interleaved_alg alg, rocsparse_int m, const T* dl,
                             const T* d, const T* du, const T* x, rocsparse_int batch_count,
                             rocsparse_int batch_stride, auto last)
{
    const bool any = batch_count > 0, is_default = alg == rocsparse_gtsv_interleaved_alg_default;
    return finish<T>(handle,
                     CALL_AS(name, handle, alg, at_least(m, 2), array(dl, any), array(d, any),
                             array(du, any), array(x, any), batch_count,
                             at_least(batch_stride, batch_count)),
                     {m, batch_count, batch_stride, 1, 1, {dl, d, du}, const_cast<T*>(x)},
                     is_default ? method::rotations : static_cast<method>(alg), true, last);
}

template <class T>
rocsparse_status five_diagonals(const char* name, rocsparse_handle handle,
                                rocsparse_gpsv_interleaved_alg alg, rocsparse_int m, const T* ds,
                                const T* dl, const T* d, const T* du, const T* dw, const T* x,
                                rocsparse_int batch_count, rocsparse_int batch_stride, auto last)
{
    const bool any = batch_count > 0;
    return finish<T>(
        handle,
        CALL_AS(name, handle, alg, at_least(m, 3), array(ds, any), array(dl, any), array(d, any),
                array(du, any), array(dw, any), array(x, any), batch_count,
                at_least(batch_stride, batch_count)),
        {m, batch_count, batch_stride, 1, 1, {ds, dl, d, du, dw}, const_cast<T*>(x), 4},
        method::rotations, true, last);
}

} // namespace

FORWARD_ALL(9, columns<method::row_swaps>, rocsparse_sgtsv_buffer_size, rocsparse_dgtsv_buffer_size,
            rocsparse_cgtsv_buffer_size, rocsparse_zgtsv_buffer_size)
FORWARD_ALL(9, columns<method::row_swaps>, rocsparse_sgtsv, rocsparse_dgtsv, rocsparse_cgtsv,
            rocsparse_zgtsv)
FORWARD_ALL(9, columns<method::no_pivoting>, rocsparse_sgtsv_no_pivot_buffer_size,
            rocsparse_dgtsv_no_pivot_buffer_size, rocsparse_cgtsv_no_pivot_buffer_size,
            rocsparse_zgtsv_no_pivot_buffer_size)
FORWARD_ALL(9, columns<method::no_pivoting>, rocsparse_sgtsv_no_pivot, rocsparse_dgtsv_no_pivot,
            rocsparse_cgtsv_no_pivot, rocsparse_zgtsv_no_pivot)
FORWARD_ALL(9, strided, rocsparse_sgtsv_no_pivot_strided_batch_buffer_size,
            rocsparse_dgtsv_no_pivot_strided_batch_buffer_size,
            rocsparse_cgtsv_no_pivot_strided_batch_buffer_size,
            rocsparse_zgtsv_no_pivot_strided_batch_buffer_size)
FORWARD_ALL(9, strided, rocsparse_sgtsv_no_pivot_strided_batch,
            rocsparse_dgtsv_no_pivot_strided_batch, rocsparse_cgtsv_no_pivot_strided_batch,
            rocsparse_zgtsv_no_pivot_strided_batch)
FORWARD_ALL(10, interleaved, rocsparse_sgtsv_interleaved_batch_buffer_size,
            rocsparse_dgtsv_interleaved_batch_buffer_size,
            rocsparse_cgtsv_interleaved_batch_buffer_size,
            rocsparse_zgtsv_interleaved_batch_buffer_size)
FORWARD_ALL(10, interleaved, rocsparse_sgtsv_interleaved_batch, rocsparse_dgtsv_interleaved_batch,
            rocsparse_cgtsv_interleaved_batch, rocsparse_zgtsv_interleaved_batch)
FORWARD_ALL(12, five_diagonals, rocsparse_sgpsv_interleaved_batch_buffer_size,
            rocsparse_dgpsv_interleaved_batch_buffer_size,
            rocsparse_cgpsv_interleaved_batch_buffer_size,
            rocsparse_zgpsv_interleaved_batch_buffer_size)
FORWARD_ALL(12, five_diagonals, rocsparse_sgpsv_interleaved_batch,
            rocsparse_dgpsv_interleaved_batch, rocsparse_cgpsv_interleaved_batch,
            rocsparse_zgpsv_interleaved_batch)
