/**
 * \file
 * The index type, the opaque objects and the enumerations of the interface.
 */
#ifndef ROCSPARSE_TYPES_H
#define ROCSPARSE_TYPES_H

#include "rocsparse-complex-types.h"

#include <stddef.h>
#include <stdint.h>

/* In C++ a fixed underlying type makes every int a valid value, so a bad one can be refused. */
#ifdef __cplusplus
#define ROCSPARSE_ENUM_BASE : int
#else
#define ROCSPARSE_ENUM_BASE
#endif

/** The type of sizes and indices in the typed (s, d, c, z) routines. */
typedef int32_t rocsparse_int;

/** The context of calls: a device, a stream and a pointer mode. One thread uses it at a time. */
typedef struct _rocsparse_handle* rocsparse_handle;

/** The index base, type, fill mode, diagonal type and storage mode of a matrix. */
typedef struct _rocsparse_mat_descr* rocsparse_mat_descr;

/** Keeps what analyses have worked out for one sparsity pattern, and the zero pivots found. */
typedef struct _rocsparse_mat_info* rocsparse_mat_info;

/** A matrix in HYB format: an ELL part and a COO remainder. */
typedef struct _rocsparse_hyb_mat* rocsparse_hyb_mat;

/** An empty object that no routine uses; csrcolor takes a ::rocsparse_mat_info. */
typedef struct _rocsparse_color_info* rocsparse_color_info;

/** A sparse vector of the generic interface. */
typedef struct _rocsparse_spvec_descr* rocsparse_spvec_descr;
/** A read-only ::rocsparse_spvec_descr. */
typedef const struct _rocsparse_spvec_descr* rocsparse_const_spvec_descr;

/** A sparse matrix of the generic interface. */
typedef struct _rocsparse_spmat_descr* rocsparse_spmat_descr;
/** A read-only ::rocsparse_spmat_descr. */
typedef const struct _rocsparse_spmat_descr* rocsparse_const_spmat_descr;

/** A dense vector of the generic interface. */
typedef struct _rocsparse_dnvec_descr* rocsparse_dnvec_descr;
/** A read-only ::rocsparse_dnvec_descr. */
typedef const struct _rocsparse_dnvec_descr* rocsparse_const_dnvec_descr;

/** A dense matrix of the generic interface. */
typedef struct _rocsparse_dnmat_descr* rocsparse_dnmat_descr;
/** A read-only ::rocsparse_dnmat_descr. */
typedef const struct _rocsparse_dnmat_descr* rocsparse_const_dnmat_descr;

/** The state of a conversion between sparse formats. */
typedef struct _rocsparse_sparse_to_sparse_descr* rocsparse_sparse_to_sparse_descr;

/* clang-format off */

/** What op(A) does to a matrix: nothing, transpose it, or transpose and conjugate it. */
typedef enum rocsparse_operation_ ROCSPARSE_ENUM_BASE
{
    rocsparse_operation_none = 111,
    rocsparse_operation_transpose = 112,
    rocsparse_operation_conjugate_transpose = 113
} rocsparse_operation;

/** The number of the first row, column and entry in index arrays. */
typedef enum rocsparse_index_base_ ROCSPARSE_ENUM_BASE
{
    rocsparse_index_base_zero = 0,
    rocsparse_index_base_one = 1
} rocsparse_index_base;

/**
 * What the stored entries stand for. In a symmetric or Hermitian matrix, one triangle is stored,
 * and stands for the other too.
 */
typedef enum rocsparse_matrix_type_ ROCSPARSE_ENUM_BASE
{
    rocsparse_matrix_type_general = 0,
    rocsparse_matrix_type_symmetric = 1,
    rocsparse_matrix_type_hermitian = 2,
    rocsparse_matrix_type_triangular = 3
} rocsparse_matrix_type;

/** Whether the diagonal is read from the matrix or taken to be all ones. */
typedef enum rocsparse_diag_type_ ROCSPARSE_ENUM_BASE
{
    rocsparse_diag_type_non_unit = 0,
    rocsparse_diag_type_unit = 1
} rocsparse_diag_type;

/** The triangle of a matrix that a routine uses. */
typedef enum rocsparse_fill_mode_ ROCSPARSE_ENUM_BASE
{
    rocsparse_fill_mode_lower = 0,
    rocsparse_fill_mode_upper = 1
} rocsparse_fill_mode;

/** Whether the column indices of each row are in ascending order. */
typedef enum rocsparse_storage_mode_ ROCSPARSE_ENUM_BASE
{
    rocsparse_storage_mode_sorted = 0,
    rocsparse_storage_mode_unsorted = 1
} rocsparse_storage_mode;

/** Whether a conversion writes only the pattern (`symbolic`) or the values too (`numeric`). */
typedef enum rocsparse_action_ ROCSPARSE_ENUM_BASE
{
    rocsparse_action_symbolic = 0,
    rocsparse_action_numeric = 1
} rocsparse_action;

/** Whether blocks are stored, or entries counted, by row or by column. */
typedef enum rocsparse_direction_ ROCSPARSE_ENUM_BASE
{
    rocsparse_direction_row = 0,
    rocsparse_direction_column = 1
} rocsparse_direction;

/**
 * How the width of a HYB matrix's ELL part is chosen: from the mean row length (`auto`), by the
 * caller (`user`), or from the longest row (`max`).
 */
typedef enum rocsparse_hyb_partition_ ROCSPARSE_ENUM_BASE
{
    rocsparse_hyb_partition_auto = 0,
    rocsparse_hyb_partition_user = 1,
    rocsparse_hyb_partition_max = 2
} rocsparse_hyb_partition;

/**
 * Whether an analysis may use an earlier one of the same index arrays (`reuse`), or must start
 * afresh (`force`), as it must after the pattern has changed in place.
 */
typedef enum rocsparse_analysis_policy_ ROCSPARSE_ENUM_BASE
{
    rocsparse_analysis_policy_reuse = 0,
    rocsparse_analysis_policy_force = 1
} rocsparse_analysis_policy;

/** How a solve is scheduled. The library always chooses. */
typedef enum rocsparse_solve_policy_ ROCSPARSE_ENUM_BASE
{
    rocsparse_solve_policy_auto = 0
} rocsparse_solve_policy;

/** Where the scalars that calls take and return by pointer live. */
typedef enum rocsparse_pointer_mode_ ROCSPARSE_ENUM_BASE
{
    rocsparse_pointer_mode_host = 0,
    rocsparse_pointer_mode_device = 1
} rocsparse_pointer_mode;

/** The bits of the environment variable ROCSPARSE_LAYER, which turns logging on. */
typedef enum rocsparse_layer_mode_ ROCSPARSE_ENUM_BASE
{
    rocsparse_layer_mode_none = 0,
    rocsparse_layer_mode_log_trace = 1,
    rocsparse_layer_mode_log_bench = 2,
    rocsparse_layer_mode_log_debug = 4
} rocsparse_layer_mode;

/** The outcome of a call. rocsparse_get_status_description() explains each value. */
typedef enum rocsparse_status_ ROCSPARSE_ENUM_BASE
{
    rocsparse_status_success = 0,
    rocsparse_status_invalid_handle = 1,
    rocsparse_status_not_implemented = 2,
    rocsparse_status_invalid_pointer = 3,
    rocsparse_status_invalid_size = 4,
    rocsparse_status_memory_error = 5,
    rocsparse_status_internal_error = 6,
    rocsparse_status_invalid_value = 7,
    rocsparse_status_arch_mismatch = 8,
    rocsparse_status_zero_pivot = 9,
    rocsparse_status_not_initialized = 10,
    rocsparse_status_type_mismatch = 11,
    rocsparse_status_requires_sorted_storage = 12,
    rocsparse_status_thrown_exception = 13,
    rocsparse_status_continue = 14
} rocsparse_status;

/** The fault that a check found in the arrays of a matrix. */
typedef enum rocsparse_data_status_ ROCSPARSE_ENUM_BASE
{
    rocsparse_data_status_success = 0,
    rocsparse_data_status_inf = 1,
    rocsparse_data_status_nan = 2,
    rocsparse_data_status_invalid_offset_ptr = 3,
    rocsparse_data_status_invalid_index = 4,
    rocsparse_data_status_duplicate_entry = 5,
    rocsparse_data_status_invalid_sorting = 6,
    rocsparse_data_status_invalid_fill = 7
} rocsparse_data_status;

/** The type of the elements of an index array. */
typedef enum rocsparse_indextype_ ROCSPARSE_ENUM_BASE
{
    rocsparse_indextype_u16 = 1,
    rocsparse_indextype_i32 = 2,
    rocsparse_indextype_i64 = 3
} rocsparse_indextype;

/** The type of the elements of a value array: `_r` is real and `_c` complex. */
typedef enum rocsparse_datatype_ ROCSPARSE_ENUM_BASE
{
    rocsparse_datatype_f16_r = 150, /**< IEEE half precision, as in later rocSPARSE releases */
    rocsparse_datatype_f32_r = 151,
    rocsparse_datatype_f64_r = 152,
    rocsparse_datatype_f32_c = 154,
    rocsparse_datatype_f64_c = 155,
    rocsparse_datatype_i8_r = 160,
    rocsparse_datatype_u8_r = 161,
    rocsparse_datatype_i32_r = 162,
    rocsparse_datatype_u32_r = 163,
    rocsparse_datatype_bf16_r = 168 /**< bfloat16, as in later rocSPARSE releases */
} rocsparse_datatype;

/** The storage format of a sparse matrix. */
typedef enum rocsparse_format_ ROCSPARSE_ENUM_BASE
{
    rocsparse_format_coo = 0,
    rocsparse_format_coo_aos = 1,
    rocsparse_format_csr = 2,
    rocsparse_format_csc = 3,
    rocsparse_format_ell = 4,
    rocsparse_format_bell = 5,
    rocsparse_format_bsr = 6
} rocsparse_format;

/** The layout of a dense matrix: row-major or column-major. */
typedef enum rocsparse_order_ ROCSPARSE_ENUM_BASE
{
    rocsparse_order_row = 0,
    rocsparse_order_column = 1
} rocsparse_order;

/** A property of a generic sparse matrix that can be read and set. */
typedef enum rocsparse_spmat_attribute_ ROCSPARSE_ENUM_BASE
{
    rocsparse_spmat_fill_mode = 0,
    rocsparse_spmat_diag_type = 1,
    rocsparse_spmat_matrix_type = 2,
    rocsparse_spmat_storage_mode = 3
} rocsparse_spmat_attribute;

/** The algorithm of a conversion between sparse formats. */
typedef enum rocsparse_sparse_to_sparse_alg_ ROCSPARSE_ENUM_BASE
{
    rocsparse_sparse_to_sparse_alg_default = 0
} rocsparse_sparse_to_sparse_alg;

/** The stage of a conversion between sparse formats. */
typedef enum rocsparse_sparse_to_sparse_stage_ ROCSPARSE_ENUM_BASE
{
    rocsparse_sparse_to_sparse_stage_analysis = 0,
    rocsparse_sparse_to_sparse_stage_compute = 1
} rocsparse_sparse_to_sparse_stage;

/** The algorithm of the iterative ILU(0) factorisation. All run the same method. */
typedef enum rocsparse_itilu0_alg_ ROCSPARSE_ENUM_BASE
{
    rocsparse_itilu0_alg_default = 0,
    rocsparse_itilu0_alg_async_inplace = 1,
    rocsparse_itilu0_alg_async_split = 2,
    rocsparse_itilu0_alg_sync_split = 3,
    rocsparse_itilu0_alg_sync_split_fusion = 4
} rocsparse_itilu0_alg;

/**
 * Option bits of the iterative ILU(0) factorisation. rocsparse_scsritilu0_compute() and
 * rocsparse_scsritilu0_history() explain them; `coo_format` has no effect.
 */
typedef enum rocsparse_itilu0_option_ ROCSPARSE_ENUM_BASE
{
    rocsparse_itilu0_option_verbose = 1,
    rocsparse_itilu0_option_stopping_criteria = 2,
    rocsparse_itilu0_option_compute_nrm_correction = 4,
    rocsparse_itilu0_option_compute_nrm_residual = 8,
    rocsparse_itilu0_option_convergence_history = 16,
    rocsparse_itilu0_option_coo_format = 32
} rocsparse_itilu0_option;

/** The algorithm of the interleaved tridiagonal solve. */
typedef enum rocsparse_gtsv_interleaved_alg_ ROCSPARSE_ENUM_BASE
{
    rocsparse_gtsv_interleaved_alg_default = 0,
    rocsparse_gtsv_interleaved_alg_thomas = 1,
    rocsparse_gtsv_interleaved_alg_lu = 2,
    rocsparse_gtsv_interleaved_alg_qr = 3
} rocsparse_gtsv_interleaved_alg;

/** The stage of a check of a generic sparse matrix. */
typedef enum rocsparse_check_spmat_stage_ ROCSPARSE_ENUM_BASE
{
    rocsparse_check_spmat_stage_buffer_size = 0,
    rocsparse_check_spmat_stage_compute = 1
} rocsparse_check_spmat_stage;

/** The stage of the sparse matrix-vector product. */
typedef enum rocsparse_spmv_stage_ ROCSPARSE_ENUM_BASE
{
    rocsparse_spmv_stage_buffer_size = 1,
    rocsparse_spmv_stage_preprocess = 2,
    rocsparse_spmv_stage_compute = 3
} rocsparse_spmv_stage;

/**
 * The algorithm of the sparse matrix-vector product. It must fit the format, and then does not
 * change how the product is computed.
 */
typedef enum rocsparse_spmv_alg_ ROCSPARSE_ENUM_BASE
{
    rocsparse_spmv_alg_default = 0,
    rocsparse_spmv_alg_coo = 1,
    rocsparse_spmv_alg_csr_adaptive = 2,
    rocsparse_spmv_alg_csr_stream = 3,
    rocsparse_spmv_alg_ell = 4,
    rocsparse_spmv_alg_coo_atomic = 5,
    rocsparse_spmv_alg_bsr = 6,
    rocsparse_spmv_alg_csr_lrb = 7
} rocsparse_spmv_alg;

/** The algorithm of the triangular solve with one right-hand side. */
typedef enum rocsparse_spsv_alg_ ROCSPARSE_ENUM_BASE
{
    rocsparse_spsv_alg_default = 0
} rocsparse_spsv_alg;

/** The stage of the triangular solve with one right-hand side. */
typedef enum rocsparse_spsv_stage_ ROCSPARSE_ENUM_BASE
{
    rocsparse_spsv_stage_buffer_size = 1,
    rocsparse_spsv_stage_preprocess = 2,
    rocsparse_spsv_stage_compute = 3
} rocsparse_spsv_stage;

/** The algorithm of the iterative triangular solve. */
typedef enum rocsparse_spitsv_alg_ ROCSPARSE_ENUM_BASE
{
    rocsparse_spitsv_alg_default = 0
} rocsparse_spitsv_alg;

/** The stage of the iterative triangular solve. */
typedef enum rocsparse_spitsv_stage_ ROCSPARSE_ENUM_BASE
{
    rocsparse_spitsv_stage_buffer_size = 1,
    rocsparse_spitsv_stage_preprocess = 2,
    rocsparse_spitsv_stage_compute = 3
} rocsparse_spitsv_stage;

/** The algorithm of the triangular solve with many right-hand sides. */
typedef enum rocsparse_spsm_alg_ ROCSPARSE_ENUM_BASE
{
    rocsparse_spsm_alg_default = 0
} rocsparse_spsm_alg;

/** The stage of the triangular solve with many right-hand sides. */
typedef enum rocsparse_spsm_stage_ ROCSPARSE_ENUM_BASE
{
    rocsparse_spsm_stage_buffer_size = 1,
    rocsparse_spsm_stage_preprocess = 2,
    rocsparse_spsm_stage_compute = 3
} rocsparse_spsm_stage;

/**
 * The algorithm of the product of a sparse and a dense matrix. It must fit the format, and then
 * does not change how the product is computed.
 */
typedef enum rocsparse_spmm_alg_ ROCSPARSE_ENUM_BASE
{
    rocsparse_spmm_alg_default = 0,
    rocsparse_spmm_alg_csr = 1,
    rocsparse_spmm_alg_coo_segmented = 2,
    rocsparse_spmm_alg_coo_atomic = 3,
    rocsparse_spmm_alg_csr_row_split = 4,
    rocsparse_spmm_alg_csr_merge = 5,
    rocsparse_spmm_alg_coo_segmented_atomic = 6,
    rocsparse_spmm_alg_bell = 7,
    rocsparse_spmm_alg_bsr = 8,
    rocsparse_spmm_alg_csr_merge_path = 9,
    rocsparse_spmm_alg_csr_nnz_split = 5
} rocsparse_spmm_alg;

/** The algorithm of the sampled product of two dense matrices. Both run the same method. */
typedef enum rocsparse_sddmm_alg_ ROCSPARSE_ENUM_BASE
{
    rocsparse_sddmm_alg_default = 0,
    rocsparse_sddmm_alg_dense = 1
} rocsparse_sddmm_alg;

/** The algorithm of a conversion from sparse to dense. */
typedef enum rocsparse_sparse_to_dense_alg_ ROCSPARSE_ENUM_BASE
{
    rocsparse_sparse_to_dense_alg_default = 0
} rocsparse_sparse_to_dense_alg;

/** The algorithm of a conversion from dense to sparse. */
typedef enum rocsparse_dense_to_sparse_alg_ ROCSPARSE_ENUM_BASE
{
    rocsparse_dense_to_sparse_alg_default = 0
} rocsparse_dense_to_sparse_alg;

/** The stage of the product of a sparse and a dense matrix. */
typedef enum rocsparse_spmm_stage_ ROCSPARSE_ENUM_BASE
{
    rocsparse_spmm_stage_buffer_size = 1,
    rocsparse_spmm_stage_preprocess = 2,
    rocsparse_spmm_stage_compute = 3
} rocsparse_spmm_stage;

/** The stage of the product of two sparse matrices. */
typedef enum rocsparse_spgemm_stage_ ROCSPARSE_ENUM_BASE
{
    rocsparse_spgemm_stage_buffer_size = 1,
    rocsparse_spgemm_stage_nnz = 2,
    rocsparse_spgemm_stage_compute = 3,
    rocsparse_spgemm_stage_symbolic = 4,
    rocsparse_spgemm_stage_numeric = 5
} rocsparse_spgemm_stage;

/** The algorithm of the product of two sparse matrices. */
typedef enum rocsparse_spgemm_alg_ ROCSPARSE_ENUM_BASE
{
    rocsparse_spgemm_alg_default = 0
} rocsparse_spgemm_alg;

/** The algorithm of the interleaved pentadiagonal solve. */
typedef enum rocsparse_gpsv_interleaved_alg_ ROCSPARSE_ENUM_BASE
{
    rocsparse_gpsv_interleaved_alg_default = 0,
    rocsparse_gpsv_interleaved_alg_qr = 1
} rocsparse_gpsv_interleaved_alg;

/* clang-format on */

#undef ROCSPARSE_ENUM_BASE

#endif
