/**
 * \file
 * The descriptors of the generic interface: dense vectors, dense matrices and sparse matrices.
 *
 * A descriptor records sizes, types and device pointers. It neither owns nor reads the arrays, and
 * an array without elements may be null. A const descriptor serves wherever a routine only reads. A
 * sparse descriptor also keeps *plans*: what preprocess stages have worked out from the positions
 * of its entries. So threads may share it only after the preprocess stages of all their operations
 * have run. Calls that free plans may block; the others do no device work.
 *
 * Sizes that do not fit the index types give `invalid_size`. A call that is named after one format
 * gives `invalid_value` for a descriptor of another. A refused call changes nothing.
 *
 * A matrix descriptor describes one matrix, until a `set_strided_batch` call makes it a batch of
 * several. Batch strides count elements, and a stride of 0 gives every matrix the same array. A
 * count below 1 gives `invalid_size`.
 */
#ifndef ROCSPARSE_DESCRIPTORS_H
#define ROCSPARSE_DESCRIPTORS_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

/**
 * \name create_dnvec_descr
 * Describes a dense vector of `size` contiguous elements.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_dnvec_descr(rocsparse_dnvec_descr* descr,
                                                               int64_t size, void* values,
                                                               rocsparse_datatype data_type);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_create_const_dnvec_descr(rocsparse_const_dnvec_descr* descr, int64_t size,
                                   const void* values, rocsparse_datatype data_type);
/** @} */

/** Frees the descriptor, but not its array. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_dnvec_descr(rocsparse_const_dnvec_descr descr);

/**
 * \name dnvec_get
 * Gives the size, the array and the value type.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnvec_get(const rocsparse_dnvec_descr descr,
                                                      int64_t* size, void** values,
                                                      rocsparse_datatype* data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_dnvec_get(rocsparse_const_dnvec_descr descr,
                                                            int64_t* size, const void** values,
                                                            rocsparse_datatype* data_type);
/** @} */

/**
 * \name dnvec_get_values
 * Gives the array.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnvec_get_values(const rocsparse_dnvec_descr descr,
                                                             void** values);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_const_dnvec_get_values(rocsparse_const_dnvec_descr descr, const void** values);
/** @} */

/** Replaces the array. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnvec_set_values(rocsparse_dnvec_descr descr,
                                                             void* values);

/**
 * \name create_dnmat_descr
 * Describes a dense matrix. `ld` is the distance between columns in column order, at least `rows`,
 * and between rows in row order, at least `cols`.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_dnmat_descr(rocsparse_dnmat_descr* descr,
                                                               int64_t rows, int64_t cols,
                                                               int64_t ld, void* values,
                                                               rocsparse_datatype data_type,
                                                               rocsparse_order order);
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_dnmat_descr(
    rocsparse_const_dnmat_descr* descr, int64_t rows, int64_t cols, int64_t ld, const void* values,
    rocsparse_datatype data_type, rocsparse_order order);
/** @} */

/** Frees the descriptor, but not its array. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_dnmat_descr(rocsparse_const_dnmat_descr descr);

/**
 * \name dnmat_get
 * Gives the sizes, the array, the value type and the order.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnmat_get(const rocsparse_dnmat_descr descr,
                                                      int64_t* rows, int64_t* cols, int64_t* ld,
                                                      void** values, rocsparse_datatype* data_type,
                                                      rocsparse_order* order);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_dnmat_get(rocsparse_const_dnmat_descr descr,
                                                            int64_t* rows, int64_t* cols,
                                                            int64_t* ld, const void** values,
                                                            rocsparse_datatype* data_type,
                                                            rocsparse_order* order);
/** @} */

/**
 * \name dnmat_get_values
 * Gives the array.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnmat_get_values(const rocsparse_dnmat_descr descr,
                                                             void** values);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_const_dnmat_get_values(rocsparse_const_dnmat_descr descr, const void** values);
/** @} */

/** Replaces the array. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnmat_set_values(rocsparse_dnmat_descr descr,
                                                             void* values);

/** Gives the batch count and stride. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnmat_get_strided_batch(
    rocsparse_const_dnmat_descr descr, rocsparse_int* batch_count, int64_t* batch_stride);

/** Makes the descriptor a batch, in which matrix b starts at element b * `batch_stride`. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnmat_set_strided_batch(rocsparse_dnmat_descr descr,
                                                                    rocsparse_int batch_count,
                                                                    int64_t batch_stride);

/**
 * \name create_coo_descr
 * Describes a sparse matrix by the row, column and value of each of its `nnz` entries.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_coo_descr(
    rocsparse_spmat_descr* descr, int64_t rows, int64_t cols, int64_t nnz, void* coo_row_ind,
    void* coo_col_ind, void* coo_val, rocsparse_indextype idx_type, rocsparse_index_base idx_base,
    rocsparse_datatype data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_coo_descr(
    rocsparse_const_spmat_descr* descr, int64_t rows, int64_t cols, int64_t nnz,
    const void* coo_row_ind, const void* coo_col_ind, const void* coo_val,
    rocsparse_indextype idx_type, rocsparse_index_base idx_base, rocsparse_datatype data_type);
/** @} */

/**
 * Describes a COO matrix whose `coo_ind` holds the row and then the column of each entry (AoS: an
 * array of structures).
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_coo_aos_descr(
    rocsparse_spmat_descr* descr, int64_t rows, int64_t cols, int64_t nnz, void* coo_ind,
    void* coo_val, rocsparse_indextype idx_type, rocsparse_index_base idx_base,
    rocsparse_datatype data_type);

/**
 * \name create_csr_descr
 * Describes a sparse matrix stored row by row. `csr_row_ptr` has `rows` + 1 offsets into the `nnz`
 * entries, and may be null if there are none.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_csr_descr(
    rocsparse_spmat_descr* descr, int64_t rows, int64_t cols, int64_t nnz, void* csr_row_ptr,
    void* csr_col_ind, void* csr_val, rocsparse_indextype row_ptr_type,
    rocsparse_indextype col_ind_type, rocsparse_index_base idx_base, rocsparse_datatype data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_csr_descr(
    rocsparse_const_spmat_descr* descr, int64_t rows, int64_t cols, int64_t nnz,
    const void* csr_row_ptr, const void* csr_col_ind, const void* csr_val,
    rocsparse_indextype row_ptr_type, rocsparse_indextype col_ind_type,
    rocsparse_index_base idx_base, rocsparse_datatype data_type);
/** @} */

/**
 * \name create_csc_descr
 * Describes a sparse matrix stored column by column. `csc_col_ptr` has `cols` + 1 offsets into the
 * `nnz` entries, and may be null if there are none.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_csc_descr(
    rocsparse_spmat_descr* descr, int64_t rows, int64_t cols, int64_t nnz, void* csc_col_ptr,
    void* csc_row_ind, void* csc_val, rocsparse_indextype col_ptr_type,
    rocsparse_indextype row_ind_type, rocsparse_index_base idx_base, rocsparse_datatype data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_csc_descr(
    rocsparse_const_spmat_descr* descr, int64_t rows, int64_t cols, int64_t nnz,
    const void* csc_col_ptr, const void* csc_row_ind, const void* csc_val,
    rocsparse_indextype col_ptr_type, rocsparse_indextype row_ind_type,
    rocsparse_index_base idx_base, rocsparse_datatype data_type);
/** @} */

/**
 * Describes a sparse matrix with `ell_width` slots in each row. Slot s of row i is element s *
 * `rows` + i of both arrays. A column outside the matrix, such as -1, marks an unused slot.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_ell_descr(
    rocsparse_spmat_descr* descr, int64_t rows, int64_t cols, void* ell_col_ind, void* ell_val,
    int64_t ell_width, rocsparse_indextype idx_type, rocsparse_index_base idx_base,
    rocsparse_datatype data_type);

/**
 * Describes a matrix of `mb` by `nb` dense blocks, of which `nnzb` are stored as CSR stores
 * entries. With d = `block_dim`, element (i, j) of block p is value p * d * d + i * d + j in
 * direction row, and p * d * d + j * d + i in direction column.
 *
 * \retval rocsparse_status_invalid_size `block_dim` is 0, or `nnzb` is more than `mb` * `nb`.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_bsr_descr(
    rocsparse_spmat_descr* descr, int64_t mb, int64_t nb, int64_t nnzb,
    rocsparse_direction block_dir, int64_t block_dim, void* bsr_row_ptr, void* bsr_col_ind,
    void* bsr_val, rocsparse_indextype row_ptr_type, rocsparse_indextype col_ind_type,
    rocsparse_index_base idx_base, rocsparse_datatype data_type);

/**
 * \name create_bell_descr
 * Describes a Blocked ELL matrix. `rows`, `cols` and `ell_cols` count elements, not blocks. With
 * d = `ell_block_dim`, each block row has `ell_cols` / d slots, and slot s of block row i is
 * p = s * (`rows` / d) + i. `ell_col_ind[p]` is its block column; one outside the matrix, such as
 * -1, marks an unused slot. Its values are the d * d from `ell_val[p * d * d]` on, laid out by
 * `ell_block_dir` as in BSR.
 *
 * This is the layout of rocSPARSE 3.2. cuSPARSE and later releases of rocSPARSE have another.
 *
 * \retval rocsparse_status_invalid_size `ell_block_dim` is 0, or `ell_cols` is more than `cols`.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_bell_descr(
    rocsparse_spmat_descr* descr, int64_t rows, int64_t cols, rocsparse_direction ell_block_dir,
    int64_t ell_block_dim, int64_t ell_cols, void* ell_col_ind, void* ell_val,
    rocsparse_indextype idx_type, rocsparse_index_base idx_base, rocsparse_datatype data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_bell_descr(
    rocsparse_const_spmat_descr* descr, int64_t rows, int64_t cols,
    rocsparse_direction ell_block_dir, int64_t ell_block_dim, int64_t ell_cols,
    const void* ell_col_ind, const void* ell_val, rocsparse_indextype idx_type,
    rocsparse_index_base idx_base, rocsparse_datatype data_type);
/** @} */

/** Frees the descriptor and its plans, but not its arrays. May block. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_spmat_descr(rocsparse_const_spmat_descr descr);

/**
 * \name coo_get
 * Gives the sizes, arrays, types and index base of a COO matrix.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo_get(const rocsparse_spmat_descr descr,
                                                    int64_t* rows, int64_t* cols, int64_t* nnz,
                                                    void** coo_row_ind, void** coo_col_ind,
                                                    void** coo_val, rocsparse_indextype* idx_type,
                                                    rocsparse_index_base* idx_base,
                                                    rocsparse_datatype* data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_coo_get(
    rocsparse_const_spmat_descr descr, int64_t* rows, int64_t* cols, int64_t* nnz,
    const void** coo_row_ind, const void** coo_col_ind, const void** coo_val,
    rocsparse_indextype* idx_type, rocsparse_index_base* idx_base, rocsparse_datatype* data_type);
/** @} */

/**
 * \name coo_aos_get
 * Gives the sizes, arrays, types and index base of a COO AoS matrix.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo_aos_get(const rocsparse_spmat_descr descr,
                                                        int64_t* rows, int64_t* cols, int64_t* nnz,
                                                        void** coo_ind, void** coo_val,
                                                        rocsparse_indextype* idx_type,
                                                        rocsparse_index_base* idx_base,
                                                        rocsparse_datatype* data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_coo_aos_get(
    rocsparse_const_spmat_descr descr, int64_t* rows, int64_t* cols, int64_t* nnz,
    const void** coo_ind, const void** coo_val, rocsparse_indextype* idx_type,
    rocsparse_index_base* idx_base, rocsparse_datatype* data_type);
/** @} */

/**
 * \name csr_get
 * Gives the sizes, arrays, types and index base of a CSR matrix.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_csr_get(const rocsparse_spmat_descr descr, int64_t* rows, int64_t* cols, int64_t* nnz,
                  void** csr_row_ptr, void** csr_col_ind, void** csr_val,
                  rocsparse_indextype* row_ptr_type, rocsparse_indextype* col_ind_type,
                  rocsparse_index_base* idx_base, rocsparse_datatype* data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_csr_get(
    rocsparse_const_spmat_descr descr, int64_t* rows, int64_t* cols, int64_t* nnz,
    const void** csr_row_ptr, const void** csr_col_ind, const void** csr_val,
    rocsparse_indextype* row_ptr_type, rocsparse_indextype* col_ind_type,
    rocsparse_index_base* idx_base, rocsparse_datatype* data_type);
/** @} */

/**
 * \name csc_get
 * Gives the sizes, arrays, types and index base of a CSC matrix.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_csc_get(const rocsparse_spmat_descr descr, int64_t* rows, int64_t* cols, int64_t* nnz,
                  void** csc_col_ptr, void** csc_row_ind, void** csc_val,
                  rocsparse_indextype* col_ptr_type, rocsparse_indextype* row_ind_type,
                  rocsparse_index_base* idx_base, rocsparse_datatype* data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_csc_get(
    rocsparse_const_spmat_descr descr, int64_t* rows, int64_t* cols, int64_t* nnz,
    const void** csc_col_ptr, const void** csc_row_ind, const void** csc_val,
    rocsparse_indextype* col_ptr_type, rocsparse_indextype* row_ind_type,
    rocsparse_index_base* idx_base, rocsparse_datatype* data_type);
/** @} */

/**
 * \name ell_get
 * Gives the sizes, arrays, types and index base of an ELL matrix.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ell_get(
    const rocsparse_spmat_descr descr, int64_t* rows, int64_t* cols, void** ell_col_ind,
    void** ell_val, int64_t* ell_width, rocsparse_indextype* idx_type,
    rocsparse_index_base* idx_base, rocsparse_datatype* data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_ell_get(
    rocsparse_const_spmat_descr descr, int64_t* rows, int64_t* cols, const void** ell_col_ind,
    const void** ell_val, int64_t* ell_width, rocsparse_indextype* idx_type,
    rocsparse_index_base* idx_base, rocsparse_datatype* data_type);
/** @} */

/**
 * \name bsr_get
 * Gives the sizes in blocks, the blocks' direction and size, and the arrays, types and index base
 * of a BSR matrix.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsr_get(
    const rocsparse_spmat_descr descr, int64_t* brows, int64_t* bcols, int64_t* bnnz,
    rocsparse_direction* bdir, int64_t* bdim, void** bsr_row_ptr, void** bsr_col_ind,
    void** bsr_val, rocsparse_indextype* row_ptr_type, rocsparse_indextype* col_ind_type,
    rocsparse_index_base* idx_base, rocsparse_datatype* data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_bsr_get(
    rocsparse_const_spmat_descr descr, int64_t* brows, int64_t* bcols, int64_t* bnnz,
    rocsparse_direction* bdir, int64_t* bdim, const void** bsr_row_ptr, const void** bsr_col_ind,
    const void** bsr_val, rocsparse_indextype* row_ptr_type, rocsparse_indextype* col_ind_type,
    rocsparse_index_base* idx_base, rocsparse_datatype* data_type);
/** @} */

/**
 * \name bell_get
 * Gives the sizes in elements, the blocks' direction and size, and the arrays, types and index base
 * of a Blocked ELL matrix.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_bell_get(const rocsparse_spmat_descr descr, int64_t* rows, int64_t* cols,
                   rocsparse_direction* ell_block_dir, int64_t* ell_block_dim, int64_t* ell_cols,
                   void** ell_col_ind, void** ell_val, rocsparse_indextype* idx_type,
                   rocsparse_index_base* idx_base, rocsparse_datatype* data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_bell_get(
    rocsparse_const_spmat_descr descr, int64_t* rows, int64_t* cols,
    rocsparse_direction* ell_block_dir, int64_t* ell_block_dim, int64_t* ell_cols,
    const void** ell_col_ind, const void** ell_val, rocsparse_indextype* idx_type,
    rocsparse_index_base* idx_base, rocsparse_datatype* data_type);
/** @} */

/**
 * \name set_pointers
 * Replaces the arrays and frees all plans, even if the pointers are the same. Call it after
 * changing a pattern in place. May block.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo_set_pointers(rocsparse_spmat_descr descr,
                                                             void* coo_row_ind, void* coo_col_ind,
                                                             void* coo_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo_aos_set_pointers(rocsparse_spmat_descr descr,
                                                                 void* coo_ind, void* coo_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr_set_pointers(rocsparse_spmat_descr descr,
                                                             void* csr_row_ptr, void* csr_col_ind,
                                                             void* csr_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_csc_set_pointers(rocsparse_spmat_descr descr,
                                                             void* csc_col_ptr, void* csc_row_ind,
                                                             void* csc_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ell_set_pointers(rocsparse_spmat_descr descr,
                                                             void* ell_col_ind, void* ell_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsr_set_pointers(rocsparse_spmat_descr descr,
                                                             void* bsr_row_ptr, void* bsr_col_ind,
                                                             void* bsr_val);
/** @} */

/**
 * Gives the sizes, which for BSR count blocks. For ELL and Blocked ELL, `nnz` counts the values of
 * unused slots too.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_size(rocsparse_const_spmat_descr descr,
                                                           int64_t* rows, int64_t* cols,
                                                           int64_t* nnz);

/** Gives the format. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_format(rocsparse_const_spmat_descr descr,
                                                             rocsparse_format* format);

/** Gives the index base. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_index_base(rocsparse_const_spmat_descr descr,
                                                                 rocsparse_index_base* idx_base);

/**
 * \name spmat_get_values
 * Gives the array of values.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_values(rocsparse_spmat_descr descr,
                                                             void** values);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_const_spmat_get_values(rocsparse_const_spmat_descr descr, const void** values);
/** @} */

/** Replaces the array of values, and keeps the plans. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_set_values(rocsparse_spmat_descr descr,
                                                             void* values);

/** Gives the batch count. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_spmat_get_strided_batch(rocsparse_const_spmat_descr descr, rocsparse_int* batch_count);

/**
 * Sets the batch count. COO, CSR and CSC keep their strides, which are 0 at first. In COO AoS and
 * ELL the matrices then follow each other without gaps.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_set_strided_batch(rocsparse_spmat_descr descr,
                                                                    rocsparse_int batch_count);

/**
 * Makes a COO, COO AoS or ELL matrix a batch, in which matrix b starts at entry b * `batch_stride`
 * of the indices and values. An entry of COO AoS is two indices.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo_set_strided_batch(rocsparse_spmat_descr descr,
                                                                  rocsparse_int batch_count,
                                                                  int64_t batch_stride);

/**
 * \name csr_set_strided_batch, csc_set_strided_batch
 * Makes the descriptor a batch, with one stride for the offsets and one for the indices and values.
 * Each matrix has `nnz` entries, and offsets that start at the index base.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_csr_set_strided_batch(rocsparse_spmat_descr descr, rocsparse_int batch_count,
                                int64_t offsets_batch_stride, int64_t columns_values_batch_stride);
ROCSPARSE_EXPORT rocsparse_status rocsparse_csc_set_strided_batch(rocsparse_spmat_descr descr,
                                                                  rocsparse_int batch_count,
                                                                  int64_t offsets_batch_stride,
                                                                  int64_t rows_values_batch_stride);
/** @} */

/**
 * Copies an attribute to `data`, in host memory. At first a matrix is general and sorted, with fill
 * mode lower and a non-unit diagonal.
 *
 * \retval rocsparse_status_invalid_size `data_size` is not the size of the attribute's type.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_attribute(rocsparse_const_spmat_descr descr,
                                                                rocsparse_spmat_attribute attribute,
                                                                void* data, size_t data_size);

/**
 * Sets an attribute from `data`, in host memory, and keeps the plans.
 *
 * \retval rocsparse_status_invalid_size `data_size` is not the size of the attribute's type.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_set_attribute(rocsparse_spmat_descr descr,
                                                                rocsparse_spmat_attribute attribute,
                                                                const void* data, size_t data_size);

#endif
