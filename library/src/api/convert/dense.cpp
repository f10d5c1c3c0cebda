// Conversions between a column-major matrix and CSR, CSC or COO. CSC is CSR of the transpose.
#include "api/convert/conversion.hpp"

using namespace rocsparse;

namespace
{

template <class T>
dense_view<T> dense(T* A, rocsparse_int m, rocsparse_int n, rocsparse_int ld)
{
    require(ld >= m, rocsparse_status_invalid_size, "ld is less than m");
    return dense_view<T>::column_major(A, m, n, ld);
}

template <class T>
void count(const _rocsparse_handle& handle, dense_view<const T> A, int base, rocsparse_int* counts,
           rocsparse_int* total)
{
    const convert::index_array per_row{.narrow = counts};
    convert::count_nonzeros(handle, A, per_row);
    give_count(handle, convert::sum(handle, per_row, A.rows), base, total);
    log_conversion<T>(handle, "nnz", base);
}

// `offsets` or `rows` is null.
template <class T>
void from_dense(const _rocsparse_handle& handle, const char* routine, dense_view<const T> A,
                const rocsparse_int* per_row, int base, T* values, rocsparse_int* offsets,
                rocsparse_int* rows, rocsparse_int* columns)
{
    const auto indices = [=](rocsparse_int* array)
    { return convert::index_array{.narrow = array, .base = base}; };
    const bool empty = A.rows == 0 || A.columns == 0;
    const convert::index_array counts = input_indices(empty ? nullptr : per_row);
    if(!empty && !values)
        require_no_entries(handle, [&] { return convert::sum(handle, counts, A.rows); });
    if(offsets)
        convert::counts_to_offsets(handle, counts, A.rows, indices(offsets));
    if(!empty && values)
        convert::dense_to_entries(handle, A, counts, {values, indices(rows), indices(columns)});
    log_conversion<T>(handle, routine, base);
}

template <class T>
void compressed_to_dense(const _rocsparse_handle& handle, const char* routine, int base,
                         const T* values, const rocsparse_int* offsets,
                         const rocsparse_int* indices, dense_view<T> A)
{
    if(A.rows == 0 || A.columns == 0)
        return;
    const convert::pattern32 pattern{static_cast<rocsparse_int>(A.rows),
                                     static_cast<rocsparse_int>(A.columns),
                                     0,
                                     offsets,
                                     indices,
                                     base};
    if(offsets && !values)
        require_empty_rows(handle, offsets, A.rows);
    convert::to_dense(handle, pattern, values, A);
    log_conversion<T>(handle, routine, base);
}

} // namespace

#define NNZ(name, T)                                                                               \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m,       \
                          rocsparse_int n, const rocsparse_mat_descr descr, const T* A,            \
                          rocsparse_int ld, rocsparse_int* nnz_per_row_columns,                    \
                          rocsparse_int* nnz_total_dev_host_ptr)                                   \
    {                                                                                              \
        const bool any = m > 0 && n > 0;                                                           \
        return entry(                                                                              \
            handle,                                                                                \
            CALL(handle, dir, m, n, descr, array(A, any), ld, array(nnz_per_row_columns, any),     \
                 nnz_total_dev_host_ptr),                                                          \
            [&]                                                                                    \
            {                                                                                      \
                count(*handle, dense(A, m, n, ld).transposed(dir == rocsparse_direction_column),   \
                      base_for_conversion(*descr), nnz_per_row_columns, nnz_total_dev_host_ptr);   \
            });                                                                                    \
    }
NNZ(rocsparse_snnz, float)
NNZ(rocsparse_dnnz, double)
NNZ(rocsparse_cnnz, rocsparse_float_complex)
NNZ(rocsparse_znnz, rocsparse_double_complex)

#define FROM_DENSE(name, T, routine, by_column, counts, values, offsets, indices)                  \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,               \
                          const rocsparse_mat_descr descr, const T* A, rocsparse_int ld,           \
                          const rocsparse_int* counts, T* values, rocsparse_int* offsets,          \
                          rocsparse_int* indices)                                                  \
    {                                                                                              \
        const bool any = m > 0 && n > 0;                                                           \
        return entry(handle,                                                                       \
                     CALL(handle, m, n, descr, array(A, any), ld, array(counts, any),              \
                          array(values, any && indices), array(offsets, any),                      \
                          array(indices, any && values)),                                          \
                     [&]                                                                           \
                     {                                                                             \
                         from_dense(*handle, routine, dense(A, m, n, ld).transposed(by_column),    \
                                    counts, base_for_conversion(*descr), values, offsets, nullptr, \
                                    indices);                                                      \
                     });                                                                           \
    }
#define DENSE2CSR(name, T)                                                                         \
    FROM_DENSE(name, T, "dense2csr", false, nnz_per_rows, csr_val, csr_row_ptr, csr_col_ind)
DENSE2CSR(rocsparse_sdense2csr, float)
DENSE2CSR(rocsparse_ddense2csr, double)
DENSE2CSR(rocsparse_cdense2csr, rocsparse_float_complex)
DENSE2CSR(rocsparse_zdense2csr, rocsparse_double_complex)
#define DENSE2CSC(name, T)                                                                         \
    FROM_DENSE(name, T, "dense2csc", true, nnz_per_columns, csc_val, csc_col_ptr, csc_row_ind)
DENSE2CSC(rocsparse_sdense2csc, float)
DENSE2CSC(rocsparse_ddense2csc, double)
DENSE2CSC(rocsparse_cdense2csc, rocsparse_float_complex)
DENSE2CSC(rocsparse_zdense2csc, rocsparse_double_complex)

#define DENSE2COO(name, T)                                                                         \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,               \
                          const rocsparse_mat_descr descr, const T* A, rocsparse_int ld,           \
                          const rocsparse_int* nnz_per_rows, T* coo_val,                           \
                          rocsparse_int* coo_row_ind, rocsparse_int* coo_col_ind)                  \
    {                                                                                              \
        const bool any = m > 0 && n > 0;                                                           \
        const bool entries = any && (coo_val || coo_row_ind || coo_col_ind);                       \
        return entry(handle,                                                                       \
                     CALL(handle, m, n, descr, array(A, any), ld, array(nnz_per_rows, any),        \
                          array(coo_val, entries), array(coo_row_ind, entries),                    \
                          array(coo_col_ind, entries)),                                            \
                     [&]                                                                           \
                     {                                                                             \
                         from_dense(*handle, "dense2coo", dense(A, m, n, ld), nnz_per_rows,        \
                                    base_for_conversion(*descr), coo_val, nullptr, coo_row_ind,    \
                                    coo_col_ind);                                                  \
                     });                                                                           \
    }
DENSE2COO(rocsparse_sdense2coo, float)
DENSE2COO(rocsparse_ddense2coo, double)
DENSE2COO(rocsparse_cdense2coo, rocsparse_float_complex)
DENSE2COO(rocsparse_zdense2coo, rocsparse_double_complex)

#define TO_DENSE(name, T, routine, by_column, values, offsets, indices)                            \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,               \
                          const rocsparse_mat_descr descr, const T* values,                        \
                          const rocsparse_int* offsets, const rocsparse_int* indices, T* A,        \
                          rocsparse_int ld)                                                        \
    {                                                                                              \
        const bool any = m > 0 && n > 0;                                                           \
        const bool entries = any && (values || indices);                                           \
        return entry(handle,                                                                       \
                     CALL(handle, m, n, descr, array(values, entries), array(offsets, entries),    \
                          array(indices, entries), array(A, any), ld),                             \
                     [&]                                                                           \
                     {                                                                             \
                         compressed_to_dense(*handle, routine, base_for_conversion(*descr),        \
                                             values, offsets, indices,                             \
                                             dense(A, m, n, ld).transposed(by_column));            \
                     });                                                                           \
    }
#define CSR2DENSE(name, T) TO_DENSE(name, T, "csr2dense", false, csr_val, csr_row_ptr, csr_col_ind)
CSR2DENSE(rocsparse_scsr2dense, float)
CSR2DENSE(rocsparse_dcsr2dense, double)
CSR2DENSE(rocsparse_ccsr2dense, rocsparse_float_complex)
CSR2DENSE(rocsparse_zcsr2dense, rocsparse_double_complex)
#define CSC2DENSE(name, T) TO_DENSE(name, T, "csc2dense", true, csc_val, csc_col_ptr, csc_row_ind)
CSC2DENSE(rocsparse_scsc2dense, float)
CSC2DENSE(rocsparse_dcsc2dense, double)
CSC2DENSE(rocsparse_ccsc2dense, rocsparse_float_complex)
CSC2DENSE(rocsparse_zcsc2dense, rocsparse_double_complex)

#define COO2DENSE(name, T)                                                                         \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,               \
                          rocsparse_int nnz, const rocsparse_mat_descr descr, const T* coo_val,    \
                          const rocsparse_int* coo_row_ind, const rocsparse_int* coo_col_ind,      \
                          T* A, rocsparse_int ld)                                                  \
    {                                                                                              \
        return entry(handle,                                                                       \
                     CALL(handle, m, n, nnz, descr, array(coo_val, nnz > 0),                       \
                          array(coo_row_ind, nnz > 0), array(coo_col_ind, nnz > 0),                \
                          array(A, m > 0 && n > 0), ld),                                           \
                     [&]                                                                           \
                     {                                                                             \
                         const coo_pattern<rocsparse_int> pattern{                                 \
                             m, n, nnz, coo_row_ind, coo_col_ind, 1, base_for_conversion(*descr)}; \
                         convert::to_dense(*handle, pattern, coo_val, dense(A, m, n, ld));         \
                         log_conversion<T>(*handle, "coo2dense", pattern.base);                    \
                     });                                                                           \
    }
COO2DENSE(rocsparse_scoo2dense, float)
COO2DENSE(rocsparse_dcoo2dense, double)
COO2DENSE(rocsparse_ccoo2dense, rocsparse_float_complex)
COO2DENSE(rocsparse_zcoo2dense, rocsparse_double_complex)
