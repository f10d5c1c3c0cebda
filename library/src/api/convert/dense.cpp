// Conversions between a column-major matrix and CSR, CSC or COO. CSC is CSR of the transpose.
#include "api/convert/conversion.hpp"

using namespace rocsparse;

namespace
{

template <class T>
dense_view<T> dense(T* A, rocsparse_int m, rocsparse_int n, rocsparse_int ld)
{
    return dense_view<T>::column_major(A, m, n, ld);
}

// `offsets` or `rows` is null.
template <class T>
void from_dense(const _rocsparse_handle& handle, const char* routine, dense_view<const T> A,
                const rocsparse_int* per_row, int base, T* values, rocsparse_int* offsets,
                rocsparse_int* rows, rocsparse_int* columns)
{
    const auto indices = [=](rocsparse_int* array) { return index_array::of(array, base); };
    const bool empty = A.rows == 0 || A.columns == 0;
    const index_array counts = index_array::of(empty ? nullptr : per_row);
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

// The dense matrix, which needs no array if it is empty.
#define DENSE_MATRIX array(A, m > 0 && n > 0), at_least(ld, m)

template <class T>
rocsparse_status nnz(const char* name, rocsparse_handle handle, rocsparse_direction dir,
                     rocsparse_int m, rocsparse_int n, rocsparse_mat_descr descr, const T* A,
                     rocsparse_int ld, rocsparse_int* nnz_per_row_columns,
                     rocsparse_int* nnz_total_dev_host_ptr)
{
    return entry(handle,
                 CALL_AS(name, handle, dir, m, n, descr, DENSE_MATRIX,
                         array(nnz_per_row_columns, m > 0 && n > 0), nnz_total_dev_host_ptr),
                 [&]
                 {
                     const int base = base_for_conversion(*descr);
                     const auto lines =
                         dense(A, m, n, ld).transposed(dir == rocsparse_direction_column);
                     const index_array counts = index_array::of(nnz_per_row_columns);
                     convert::count_nonzeros(*handle, lines, counts);
                     give_count(*handle, convert::sum(*handle, counts, lines.rows), base,
                                nnz_total_dev_host_ptr);
                     log_conversion<T>(*handle, "nnz", base);
                 });
}

template <class T>
rocsparse_status dense2csr(const char* name, rocsparse_handle handle, rocsparse_int m,
                           rocsparse_int n, rocsparse_mat_descr descr, const T* A, rocsparse_int ld,
                           const rocsparse_int* nnz_per_rows, T* csr_val,
                           rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind)
{
    const bool any = m > 0 && n > 0;
    return entry(handle,
                 CALL_AS(name, handle, m, n, descr, DENSE_MATRIX, array(nnz_per_rows, any),
                         array(csr_val, any && csr_col_ind), array(csr_row_ptr, any),
                         array(csr_col_ind, any && csr_val)),
                 [&]
                 {
                     from_dense(*handle, "dense2csr", dense(A, m, n, ld), nnz_per_rows,
                                base_for_conversion(*descr), csr_val, csr_row_ptr, nullptr,
                                csr_col_ind);
                 });
}

template <class T>
rocsparse_status dense2csc(const char* name, rocsparse_handle handle, rocsparse_int m,
                           rocsparse_int n, rocsparse_mat_descr descr, const T* A, rocsparse_int ld,
                           const rocsparse_int* nnz_per_columns, T* csc_val,
                           rocsparse_int* csc_col_ptr, rocsparse_int* csc_row_ind)
{
    const bool any = m > 0 && n > 0;
    return entry(handle,
                 CALL_AS(name, handle, m, n, descr, DENSE_MATRIX, array(nnz_per_columns, any),
                         array(csc_val, any && csc_row_ind), array(csc_col_ptr, any),
                         array(csc_row_ind, any && csc_val)),
                 [&]
                 {
                     from_dense(*handle, "dense2csc", dense(A, m, n, ld).transposed(),
                                nnz_per_columns, base_for_conversion(*descr), csc_val, csc_col_ptr,
                                nullptr, csc_row_ind);
                 });
}

template <class T>
rocsparse_status dense2coo(const char* name, rocsparse_handle handle, rocsparse_int m,
                           rocsparse_int n, rocsparse_mat_descr descr, const T* A, rocsparse_int ld,
                           const rocsparse_int* nnz_per_rows, T* coo_val,
                           rocsparse_int* coo_row_ind, rocsparse_int* coo_col_ind)
{
    const bool any = m > 0 && n > 0;
    const bool entries = any && (coo_val || coo_row_ind || coo_col_ind);
    return entry(
        handle,
        CALL_AS(name, handle, m, n, descr, DENSE_MATRIX, array(nnz_per_rows, any),
                array(coo_val, entries), array(coo_row_ind, entries), array(coo_col_ind, entries)),
        [&]
        {
            from_dense(*handle, "dense2coo", dense(A, m, n, ld), nnz_per_rows,
                       base_for_conversion(*descr), coo_val, nullptr, coo_row_ind, coo_col_ind);
        });
}

template <class T>
rocsparse_status csr2dense(const char* name, rocsparse_handle handle, rocsparse_int m,
                           rocsparse_int n, rocsparse_mat_descr descr, const T* csr_val,
                           const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, T* A,
                           rocsparse_int ld)
{
    const bool entries = m > 0 && n > 0 && (csr_val || csr_col_ind);
    return entry(handle,
                 CALL_AS(name, handle, m, n, descr, array(csr_val, entries),
                         array(csr_row_ptr, entries), array(csr_col_ind, entries), DENSE_MATRIX),
                 [&]
                 {
                     compressed_to_dense(*handle, "csr2dense", base_for_conversion(*descr), csr_val,
                                         csr_row_ptr, csr_col_ind, dense(A, m, n, ld));
                 });
}

template <class T>
rocsparse_status csc2dense(const char* name, rocsparse_handle handle, rocsparse_int m,
                           rocsparse_int n, rocsparse_mat_descr descr, const T* csc_val,
                           const rocsparse_int* csc_col_ptr, const rocsparse_int* csc_row_ind, T* A,
                           rocsparse_int ld)
{
    const bool entries = m > 0 && n > 0 && (csc_val || csc_row_ind);
    return entry(handle,
                 CALL_AS(name, handle, m, n, descr, array(csc_val, entries),
                         array(csc_col_ptr, entries), array(csc_row_ind, entries), DENSE_MATRIX),
                 [&]
                 {
                     compressed_to_dense(*handle, "csc2dense", base_for_conversion(*descr), csc_val,
                                         csc_col_ptr, csc_row_ind, dense(A, m, n, ld).transposed());
                 });
}

template <class T>
rocsparse_status coo2dense(const char* name, rocsparse_handle handle, rocsparse_int m,
                           rocsparse_int n, rocsparse_int nnz, rocsparse_mat_descr descr,
                           const T* coo_val, const rocsparse_int* coo_row_ind,
                           const rocsparse_int* coo_col_ind, T* A, rocsparse_int ld)
{
    return entry(handle,
                 CALL_AS(name, handle, m, n, nnz, descr, array(coo_val, nnz > 0),
                         array(coo_row_ind, nnz > 0), array(coo_col_ind, nnz > 0), DENSE_MATRIX),
                 [&]
                 {
                     const int base = base_for_conversion(*descr);
                     const coo_pattern<rocsparse_int> pattern{m,           n, nnz, coo_row_ind,
                                                              coo_col_ind, 1, base};
                     convert::to_dense(*handle, pattern, coo_val, dense(A, m, n, ld));
                     log_conversion<T>(*handle, "coo2dense", base);
                 });
}

} // namespace

FORWARD(rocsparse_snnz, 9, nnz)
FORWARD(rocsparse_dnnz, 9, nnz)
FORWARD(rocsparse_cnnz, 9, nnz)
FORWARD(rocsparse_znnz, 9, nnz)

FORWARD(rocsparse_sdense2csr, 10, dense2csr)
FORWARD(rocsparse_ddense2csr, 10, dense2csr)
FORWARD(rocsparse_cdense2csr, 10, dense2csr)
FORWARD(rocsparse_zdense2csr, 10, dense2csr)

FORWARD(rocsparse_sdense2csc, 10, dense2csc)
FORWARD(rocsparse_ddense2csc, 10, dense2csc)
FORWARD(rocsparse_cdense2csc, 10, dense2csc)
FORWARD(rocsparse_zdense2csc, 10, dense2csc)

FORWARD(rocsparse_sdense2coo, 10, dense2coo)
FORWARD(rocsparse_ddense2coo, 10, dense2coo)
FORWARD(rocsparse_cdense2coo, 10, dense2coo)
FORWARD(rocsparse_zdense2coo, 10, dense2coo)

FORWARD(rocsparse_scsr2dense, 9, csr2dense)
FORWARD(rocsparse_dcsr2dense, 9, csr2dense)
FORWARD(rocsparse_ccsr2dense, 9, csr2dense)
FORWARD(rocsparse_zcsr2dense, 9, csr2dense)

FORWARD(rocsparse_scsc2dense, 9, csc2dense)
FORWARD(rocsparse_dcsc2dense, 9, csc2dense)
FORWARD(rocsparse_ccsc2dense, 9, csc2dense)
FORWARD(rocsparse_zcsc2dense, 9, csc2dense)

FORWARD(rocsparse_scoo2dense, 10, coo2dense)
FORWARD(rocsparse_dcoo2dense, 10, coo2dense)
FORWARD(rocsparse_ccoo2dense, 10, coo2dense)
FORWARD(rocsparse_zcoo2dense, 10, coo2dense)
