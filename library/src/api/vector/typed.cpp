#include "api/vector/level1.hpp"

#include "api/entry.hpp"

using namespace rocsparse;

namespace
{

template <class T>
sparse_vector<rocsparse_int, T> sparse(rocsparse_int nnz, T* values, const rocsparse_int* indices,
                                       rocsparse_index_base base)
{
    return {nnz, indices, values, base};
}

} // namespace

#define X_ARRAYS array(x_val, nnz > 0), array(x_ind, nnz > 0)
#define Y_ARRAY array(y, nnz > 0)

#define AXPYI(name, T)                                                                             \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int nnz, const T* alpha,              \
                          const T* x_val, const rocsparse_int* x_ind, T* y,                        \
                          rocsparse_index_base idx_base)                                           \
    {                                                                                              \
        return entry(handle, CALL(handle, nnz, alpha, X_ARRAYS, Y_ARRAY, idx_base),                \
                     [&]                                                                           \
                     {                                                                             \
                         const auto x = sparse(nnz, x_val, x_ind, idx_base);                       \
                         vector::add(*handle, handle->scalar(alpha), x, y);                        \
                         vector_command(*handle, "axpyi", x).scalar("--alpha", alpha).write();     \
                     });                                                                           \
    }
AXPYI(rocsparse_saxpyi, float)
AXPYI(rocsparse_daxpyi, double)
AXPYI(rocsparse_caxpyi, rocsparse_float_complex)
AXPYI(rocsparse_zaxpyi, rocsparse_double_complex)

#define DOT(name, T, function, conjugate_x)                                                        \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int nnz, const T* x_val,              \
                          const rocsparse_int* x_ind, const T* y, T* result,                       \
                          rocsparse_index_base idx_base)                                           \
    {                                                                                              \
        return entry(handle, CALL(handle, nnz, X_ARRAYS, Y_ARRAY, result, idx_base),               \
                     [&]                                                                           \
                     {                                                                             \
                         const auto x = sparse(nnz, x_val, x_ind, idx_base);                       \
                         give_dot(*handle, x, conjugate_x, y, result);                             \
                         vector_command(*handle, function, x).write();                             \
                     });                                                                           \
    }
DOT(rocsparse_sdoti, float, "doti", false)
DOT(rocsparse_ddoti, double, "doti", false)
DOT(rocsparse_cdoti, rocsparse_float_complex, "doti", false)
DOT(rocsparse_zdoti, rocsparse_double_complex, "doti", false)
DOT(rocsparse_cdotci, rocsparse_float_complex, "dotci", true)
DOT(rocsparse_zdotci, rocsparse_double_complex, "dotci", true)

#define GATHER(name, T, Y, function, operation)                                                    \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int nnz, Y* y, T* x_val,              \
                          const rocsparse_int* x_ind, rocsparse_index_base idx_base)               \
    {                                                                                              \
        return entry(handle, CALL(handle, nnz, Y_ARRAY, X_ARRAYS, idx_base),                       \
                     [&]                                                                           \
                     {                                                                             \
                         const auto x = sparse(nnz, x_val, x_ind, idx_base);                       \
                         operation(*handle, y, x);                                                 \
                         vector_command(*handle, function, x).write();                             \
                     });                                                                           \
    }

#define GTHR(name, T) GATHER(name, T, const T, "gthr", vector::gather)
GTHR(rocsparse_sgthr, float)
GTHR(rocsparse_dgthr, double)
GTHR(rocsparse_cgthr, rocsparse_float_complex)
GTHR(rocsparse_zgthr, rocsparse_double_complex)

#define GTHRZ(name, T) GATHER(name, T, T, "gthrz", vector::gather_and_zero)
GTHRZ(rocsparse_sgthrz, float)
GTHRZ(rocsparse_dgthrz, double)
GTHRZ(rocsparse_cgthrz, rocsparse_float_complex)
GTHRZ(rocsparse_zgthrz, rocsparse_double_complex)

#define ROTI(name, T)                                                                              \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int nnz, T* x_val,                    \
                          const rocsparse_int* x_ind, T* y, const T* c, const T* s,                \
                          rocsparse_index_base idx_base)                                           \
    {                                                                                              \
        return entry(handle, CALL(handle, nnz, X_ARRAYS, Y_ARRAY, c, s, idx_base),                 \
                     [&]                                                                           \
                     {                                                                             \
                         const auto x = sparse(nnz, x_val, x_ind, idx_base);                       \
                         vector::rotate(*handle, handle->scalar(c), handle->scalar(s), x, y);      \
                         vector_command(*handle, "roti", x)                                        \
                             .scalar("--alpha", c)                                                 \
                             .scalar("--beta", s)                                                  \
                             .write();                                                             \
                     });                                                                           \
    }
ROTI(rocsparse_sroti, float)
ROTI(rocsparse_droti, double)

#define SCTR(name, T)                                                                              \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int nnz, const T* x_val,              \
                          const rocsparse_int* x_ind, T* y, rocsparse_index_base idx_base)         \
    {                                                                                              \
        return entry(handle, CALL(handle, nnz, X_ARRAYS, Y_ARRAY, idx_base),                       \
                     [&]                                                                           \
                     {                                                                             \
                         const auto x = sparse(nnz, x_val, x_ind, idx_base);                       \
                         vector::scatter(*handle, x, y);                                           \
                         vector_command(*handle, "sctr", x).write();                               \
                     });                                                                           \
    }
SCTR(rocsparse_ssctr, float)
SCTR(rocsparse_dsctr, double)
SCTR(rocsparse_csctr, rocsparse_float_complex)
SCTR(rocsparse_zsctr, rocsparse_double_complex)
SCTR(rocsparse_isctr, rocsparse_int)
