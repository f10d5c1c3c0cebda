/**
 * \file
 * Sorting the indices of a matrix, and transposing it.
 *
 * All sorts are stable and in place. `perm` has `nnz` entries, which are reordered with the
 * indices, or is null. Start it as the identity, and afterwards entry `k` of the sorted matrix is
 * entry `perm[k]` of the unsorted one, so a gather puts the values in order.
 *
 * No function here blocks or allocates, so all can be captured in a graph. A buffer's size depends
 * on `m`, `n` and `nnz` alone. With `nnz` = 0 the input arrays and the buffer may be null. A
 * nonzero `nnz` in a matrix without rows or columns gives `invalid_size`. Offsets and indices must
 * be in range, except that csrsort and cscsort stay inside their arrays whatever the offsets.
 * Entries after the last offset are not changed.
 */
#ifndef ROCSPARSE_SORT_H
#define ROCSPARSE_SORT_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

#ifdef __cplusplus
extern "C"
{
#endif

    /** Gives the bytes of buffer that rocsparse_csrsort() needs. Does not block. */
    ROCSPARSE_EXPORT rocsparse_status rocsparse_csrsort_buffer_size(
        rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
        const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, size_t* buffer_size);

    /**
     * Sorts the column indices of each row of an `m` by `n` CSR matrix. Rows may have any length.
     * Only the index base of `descr` is used. `perm`, unless null, is reordered along with the
     * indices. Does not block, and can be captured in a graph.
     */
    ROCSPARSE_EXPORT rocsparse_status rocsparse_csrsort(rocsparse_handle handle, rocsparse_int m,
                                                        rocsparse_int n, rocsparse_int nnz,
                                                        const rocsparse_mat_descr descr,
                                                        const rocsparse_int* csr_row_ptr,
                                                        rocsparse_int* csr_col_ind,
                                                        rocsparse_int* perm, void* temp_buffer);

    /** Gives the bytes of buffer that rocsparse_cscsort() needs. Does not block. */
    ROCSPARSE_EXPORT rocsparse_status rocsparse_cscsort_buffer_size(
        rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
        const rocsparse_int* csc_col_ptr, const rocsparse_int* csc_row_ind, size_t* buffer_size);

    /**
     * Sorts the row indices of each column of an `m` by `n` CSC matrix, like rocsparse_csrsort().
     * `perm`, unless null, is reordered along with the indices. Does not block, and can be captured
     * in a graph.
     */
    ROCSPARSE_EXPORT rocsparse_status rocsparse_cscsort(rocsparse_handle handle, rocsparse_int m,
                                                        rocsparse_int n, rocsparse_int nnz,
                                                        const rocsparse_mat_descr descr,
                                                        const rocsparse_int* csc_col_ptr,
                                                        rocsparse_int* csc_row_ind,
                                                        rocsparse_int* perm, void* temp_buffer);

    /**
     * Gives the bytes of buffer that rocsparse_coosort_by_row() and rocsparse_coosort_by_column()
     * need. Does not block.
     */
    ROCSPARSE_EXPORT rocsparse_status rocsparse_coosort_buffer_size(
        rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
        const rocsparse_int* coo_row_ind, const rocsparse_int* coo_col_ind, size_t* buffer_size);

    /**
     * Sorts an `m` by `n` COO matrix by row, and each row by column. Either index base works.
     * `perm`, unless null, is reordered along with the indices. Does not block, and can be captured
     * in a graph.
     */
    ROCSPARSE_EXPORT rocsparse_status
    rocsparse_coosort_by_row(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                             rocsparse_int nnz, rocsparse_int* coo_row_ind,
                             rocsparse_int* coo_col_ind, rocsparse_int* perm, void* temp_buffer);

    /**
     * Sorts an `m` by `n` COO matrix by column, and each column by row. Either index base works.
     * `perm`, unless null, is reordered along with the indices. Does not block, and can be captured
     * in a graph.
     */
    ROCSPARSE_EXPORT rocsparse_status
    rocsparse_coosort_by_column(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                rocsparse_int nnz, rocsparse_int* coo_row_ind,
                                rocsparse_int* coo_col_ind, rocsparse_int* perm, void* temp_buffer);

    /**
     * Gives the bytes of buffer that rocsparse_scsr2csc() needs, in any precision. Does not block.
     */
    ROCSPARSE_EXPORT rocsparse_status rocsparse_csr2csc_buffer_size(
        rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
        const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
        rocsparse_action copy_values, size_t* buffer_size);

    /**
     * Converts an `m` by `n` CSR matrix to CSC, which is also the CSR form of its transpose. The
     * rows need not be sorted; the columns come out sorted, with duplicates in their original
     * order.
     *
     * `csc_col_ptr` gets `n` + 1 offsets, even for a matrix without entries; it may be null if `n`
     * is 0. If `copy_values` is `symbolic`, `csr_val` and `csc_val` are not used and may be null.
     * Does not block, and can be captured in a graph.
     * \{
     */
    ROCSPARSE_EXPORT rocsparse_status rocsparse_scsr2csc(
        rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
        const float* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
        float* csc_val, rocsparse_int* csc_row_ind, rocsparse_int* csc_col_ptr,
        rocsparse_action copy_values, rocsparse_index_base idx_base, void* temp_buffer);
    ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsr2csc(
        rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
        const double* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
        double* csc_val, rocsparse_int* csc_row_ind, rocsparse_int* csc_col_ptr,
        rocsparse_action copy_values, rocsparse_index_base idx_base, void* temp_buffer);
    ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsr2csc(
        rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
        const rocsparse_float_complex* csr_val, const rocsparse_int* csr_row_ptr,
        const rocsparse_int* csr_col_ind, rocsparse_float_complex* csc_val,
        rocsparse_int* csc_row_ind, rocsparse_int* csc_col_ptr, rocsparse_action copy_values,
        rocsparse_index_base idx_base, void* temp_buffer);
    ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsr2csc(
        rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
        const rocsparse_double_complex* csr_val, const rocsparse_int* csr_row_ptr,
        const rocsparse_int* csr_col_ind, rocsparse_double_complex* csc_val,
        rocsparse_int* csc_row_ind, rocsparse_int* csc_col_ptr, rocsparse_action copy_values,
        rocsparse_index_base idx_base, void* temp_buffer);
    /** \} */

#ifdef __cplusplus
}
#endif

#endif
