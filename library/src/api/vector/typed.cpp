#include "api/entry.hpp"
#include "api/vector/level1.hpp"

using namespace rocsparse;

namespace
{

template <class T>
sparse_vector<rocsparse_int, T> sparse(rocsparse_int nnz, T* values, const rocsparse_int* indices,
                                       rocsparse_index_base base)
{
    return {nnz, indices, values, base};
}

#define X_ARRAYS array(x_val, nnz > 0), array(x_ind, nnz > 0)
#define Y_ARRAY array(y, nnz > 0)

template <class T>
rocsparse_status axpyi(const char* name, rocsparse_handle handle, rocsparse_int nnz, const T* alpha,
                       const T* x_val, const rocsparse_int* x_ind, T* y,
                       rocsparse_index_base idx_base)
{
    return entry(handle, CALL_AS(name, handle, nnz, alpha, X_ARRAYS, Y_ARRAY, idx_base),
                 [&]
                 {
                     const auto x = sparse(nnz, x_val, x_ind, idx_base);
                     vector::add(*handle, handle->scalar(alpha), x, y);
                     vector_command(*handle, "axpyi", x).scalar("--alpha", alpha).write();
                 });
}

constexpr bool conjugated = true;

template <bool Conjugate = false, class T>
rocsparse_status doti(const char* name, rocsparse_handle handle, rocsparse_int nnz, const T* x_val,
                      const rocsparse_int* x_ind, const T* y, T* result,
                      rocsparse_index_base idx_base)
{
    return entry(handle, CALL_AS(name, handle, nnz, X_ARRAYS, Y_ARRAY, result, idx_base),
                 [&]
                 {
                     const auto x = sparse(nnz, x_val, x_ind, idx_base);
                     give_dot(*handle, x, Conjugate, y, result);
                     vector_command(*handle, Conjugate ? "dotci" : "doti", x).write();
                 });
}

// gthrz is the one whose y is not const.
template <class Y, class T>
rocsparse_status gthr(const char* name, rocsparse_handle handle, rocsparse_int nnz, Y* y, T* x_val,
                      const rocsparse_int* x_ind, rocsparse_index_base idx_base)
{
    const auto gather = [&]
    {
        const auto x = sparse(nnz, x_val, x_ind, idx_base);
        if constexpr(std::is_const_v<Y>)
            vector::gather(*handle, y, x);
        else
            vector::gather_and_zero(*handle, y, x);
        vector_command(*handle, std::is_const_v<Y> ? "gthr" : "gthrz", x).write();
    };
    return entry(handle, CALL_AS(name, handle, nnz, Y_ARRAY, X_ARRAYS, idx_base), gather);
}

template <class T>
rocsparse_status roti(const char* name, rocsparse_handle handle, rocsparse_int nnz, T* x_val,
                      const rocsparse_int* x_ind, T* y, const T* c, const T* s,
                      rocsparse_index_base idx_base)
{
    const auto body = [&]
    {
        const auto x = sparse(nnz, x_val, x_ind, idx_base);
        vector::rotate(*handle, handle->scalar(c), handle->scalar(s), x, y);
        vector_command(*handle, "roti", x).scalar("--alpha", c).scalar("--beta", s).write();
    };
    return entry(handle, CALL_AS(name, handle, nnz, X_ARRAYS, Y_ARRAY, c, s, idx_base), body);
}

template <class T>
rocsparse_status sctr(const char* name, rocsparse_handle handle, rocsparse_int nnz, const T* x_val,
                      const rocsparse_int* x_ind, T* y, rocsparse_index_base idx_base)
{
    return entry(handle, CALL_AS(name, handle, nnz, X_ARRAYS, Y_ARRAY, idx_base),
                 [&]
                 {
                     const auto x = sparse(nnz, x_val, x_ind, idx_base);
                     vector::scatter(*handle, x, y);
                     vector_command(*handle, "sctr", x).write();
                 });
}

} // namespace

FORWARD_ALL(7, axpyi, rocsparse_saxpyi, rocsparse_daxpyi, rocsparse_caxpyi, rocsparse_zaxpyi)
FORWARD_ALL(7, doti, rocsparse_sdoti, rocsparse_ddoti, rocsparse_cdoti, rocsparse_zdoti)
FORWARD_PAIR(7, doti<conjugated>, rocsparse_cdotci, rocsparse_zdotci)
FORWARD_ALL(6, gthr, rocsparse_sgthr, rocsparse_dgthr, rocsparse_cgthr, rocsparse_zgthr)
FORWARD_ALL(6, gthr, rocsparse_sgthrz, rocsparse_dgthrz, rocsparse_cgthrz, rocsparse_zgthrz)
FORWARD_PAIR(8, roti, rocsparse_sroti, rocsparse_droti)
FORWARD_ALL(6, sctr, rocsparse_ssctr, rocsparse_dsctr, rocsparse_csctr, rocsparse_zsctr)
FORWARD(rocsparse_isctr, 6, sctr)
