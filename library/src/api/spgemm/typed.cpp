// csrgemm and bsrgemm. Which operands a stage needs is known only from the info, so sparse_product
// checks those.
#include "api/mat_info.hpp"
#include "api/spgemm/product.hpp"

using namespace rocsparse;

#define OPERATIONS rocsparse_operation trans_A, rocsparse_operation trans_B
#define SIZES rocsparse_int m, rocsparse_int n, rocsparse_int k

// The parameters of operand X, their checks, and what they make.
#define PATTERN(X)                                                                                 \
    rocsparse_mat_descr descr_##X, rocsparse_int nnz_##X, const rocsparse_int *row_ptr_##X,        \
        const rocsparse_int *col_ind_##X
#define MATRIX(X)                                                                                  \
    rocsparse_mat_descr descr_##X, rocsparse_int nnz_##X, const T *val_##X,                        \
        const rocsparse_int *row_ptr_##X, const rocsparse_int *col_ind_##X
#define PATTERN_CHECKS(X)                                                                          \
    unchecked(descr_##X), nnz_##X, unchecked(row_ptr_##X), unchecked(col_ind_##X)
#define MATRIX_CHECKS(X)                                                                           \
    unchecked(descr_##X), nnz_##X, unchecked(val_##X), unchecked(row_ptr_##X),                     \
        unchecked(col_ind_##X)
#define OPERAND(X, rows, columns, values)                                                          \
    sparse_operand                                                                                 \
    {                                                                                              \
        descr_##X, rows, columns, nnz_##X, row_ptr_##X, col_ind_##X, values                        \
    }
#define PATTERNS OPERAND(A, m, k, {}), OPERAND(B, k, n, {}), OPERAND(D, m, n, {})
#define MATRICES OPERAND(A, m, k, val_A), OPERAND(B, k, n, val_B), OPERAND(D, m, n, val_D)

namespace
{

constexpr int64_t untold = sparse_operand::untold;

// What follows the sizes is the same for CSR and BSR, but in the last stages. `first` has the
// arguments up to there.

template <class T>
rocsparse_status size_stage(rocsparse_handle handle, const call& first, OPERATIONS, SIZES,
                            const T* alpha, PATTERN(A), PATTERN(B), const T* beta, PATTERN(D),
                            rocsparse_mat_info info_C, size_t* buffer_size)
{
    // Also when an argument is refused: callers then expect the later stages to check these terms.
    if(handle && info_C)
        info_C->csrgemm = product_terms::given(alpha, beta);
    return entry(handle,
                 first.followed_by(CALL(array(alpha, !beta), PATTERN_CHECKS(A), PATTERN_CHECKS(B),
                                        unchecked(beta), PATTERN_CHECKS(D), info_C, buffer_size)),
                 [&]
                 {
                     *buffer_size = sparse_product(*handle, info_C->csrgemm, trans_A, trans_B,
                                                   {PATTERNS, {nullptr, m, n, untold, nullptr}})
                                        .buffer_size();
                 });
}

rocsparse_status count_stage(rocsparse_handle handle, const call& first, OPERATIONS, SIZES,
                             PATTERN(A), PATTERN(B), PATTERN(D), rocsparse_mat_descr descr_C,
                             rocsparse_int* row_ptr_C, rocsparse_int* nnz_C,
                             rocsparse_mat_info info_C, void* temp_buffer)
{
    return entry(
        handle,
        first.followed_by(CALL(PATTERN_CHECKS(A), PATTERN_CHECKS(B), PATTERN_CHECKS(D), descr_C,
                               unchecked(row_ptr_C), nnz_C, info_C, unchecked(temp_buffer))),
        [&]
        {
            const sparse_product product(*handle, info_C->csrgemm, trans_A, trans_B,
                                         {PATTERNS, {descr_C, m, n, untold, row_ptr_C}});
            if(handle->scalars_on_device())
                product.count(index_array::of(nnz_C), temp_buffer);
            else
                *nnz_C = static_cast<rocsparse_int>(product.count(temp_buffer));
        });
}

template <class T>
rocsparse_status compute_stage(rocsparse_handle handle, const call& first, const char* routine,
                               block_layout blocks, OPERATIONS, SIZES, const T* alpha, MATRIX(A),
                               MATRIX(B), const T* beta, MATRIX(D), rocsparse_mat_descr descr_C,
                               T* val_C, const rocsparse_int* row_ptr_C, rocsparse_int* col_ind_C,
                               rocsparse_mat_info info_C, void* temp_buffer)
{
    return entry(handle,
                 first.followed_by(CALL(unchecked(alpha), MATRIX_CHECKS(A), MATRIX_CHECKS(B),
                                        unchecked(beta), MATRIX_CHECKS(D), descr_C,
                                        unchecked(val_C), unchecked(row_ptr_C),
                                        unchecked(col_ind_C), info_C, unchecked(temp_buffer))),
                 [&]
                 {
                     sparse_product(
                         *handle, info_C->csrgemm, trans_A, trans_B,
                         {MATRICES, {descr_C, m, n, untold, row_ptr_C, col_ind_C, val_C}, blocks})
                         .write_values(routine, alpha, beta, true, temp_buffer);
                 });
}

#define CSR_CALL CALL_AS(name, handle, trans_A, trans_B, m, n, k)
#define BSR_CALL CALL_AS(name, handle, dir, trans_A, trans_B, m, n, k, at_least(block_dim, 1))

rocsparse_status csrgemm_buffer_size(const char* name, rocsparse_handle handle, OPERATIONS, SIZES,
                                     auto... rest)
{
    return size_stage(handle, CSR_CALL, trans_A, trans_B, m, n, k, rest...);
}

rocsparse_status bsrgemm_buffer_size(const char* name, rocsparse_handle handle,
                                     rocsparse_direction dir, OPERATIONS, SIZES,
                                     rocsparse_int block_dim, auto... rest)
{
    return size_stage(handle, BSR_CALL, trans_A, trans_B, m, n, k, rest...);
}

rocsparse_status csrgemm_nnz(const char* name, rocsparse_handle handle, OPERATIONS, SIZES,
                             auto... rest)
{
    return count_stage(handle, CSR_CALL, trans_A, trans_B, m, n, k, rest...);
}

rocsparse_status bsrgemm_nnzb(const char* name, rocsparse_handle handle, rocsparse_direction dir,
                              OPERATIONS, SIZES, rocsparse_int block_dim, auto... rest)
{
    return count_stage(handle, BSR_CALL, trans_A, trans_B, m, n, k, rest...);
}

rocsparse_status csrgemm(const char* name, rocsparse_handle handle, OPERATIONS, SIZES, auto... rest)
{
    return compute_stage(handle, CSR_CALL, "csrgemm", {}, trans_A, trans_B, m, n, k, rest...);
}

rocsparse_status bsrgemm(const char* name, rocsparse_handle handle, rocsparse_direction dir,
                         OPERATIONS, SIZES, rocsparse_int block_dim, auto... rest)
{
    return compute_stage(handle, BSR_CALL, "bsrgemm", {block_dim, dir}, trans_A, trans_B, m, n, k,
                         rest...);
}

rocsparse_status csrgemm_symbolic(const char* name, rocsparse_handle handle, OPERATIONS, SIZES,
                                  PATTERN(A), PATTERN(B), PATTERN(D), rocsparse_mat_descr descr_C,
                                  rocsparse_int nnz_C, const rocsparse_int* row_ptr_C,
                                  rocsparse_int* col_ind_C, rocsparse_mat_info info_C,
                                  void* temp_buffer)
{
    return entry(handle,
                 CSR_CALL.followed_by(CALL(PATTERN_CHECKS(A), PATTERN_CHECKS(B), PATTERN_CHECKS(D),
                                           descr_C, nnz_C, unchecked(row_ptr_C),
                                           unchecked(col_ind_C), info_C, unchecked(temp_buffer))),
                 [&]
                 {
                     sparse_product(*handle, info_C->csrgemm, trans_A, trans_B,
                                    {PATTERNS, {descr_C, m, n, nnz_C, row_ptr_C, col_ind_C}})
                         .write_columns(temp_buffer);
                 });
}

template <class T>
rocsparse_status csrgemm_numeric(const char* name, rocsparse_handle handle, OPERATIONS, SIZES,
                                 const T* alpha, MATRIX(A), MATRIX(B), const T* beta, MATRIX(D),
                                 rocsparse_mat_descr descr_C, rocsparse_int nnz_C, T* val_C,
                                 const rocsparse_int* row_ptr_C, const rocsparse_int* col_ind_C,
                                 rocsparse_mat_info info_C, void* temp_buffer)
{
    return entry(handle,
                 CSR_CALL.followed_by(CALL(unchecked(alpha), MATRIX_CHECKS(A), MATRIX_CHECKS(B),
                                           unchecked(beta), MATRIX_CHECKS(D), descr_C, nnz_C,
                                           unchecked(val_C), unchecked(row_ptr_C),
                                           unchecked(col_ind_C), info_C, unchecked(temp_buffer))),
                 [&]
                 {
                     sparse_product(*handle, info_C->csrgemm, trans_A, trans_B,
                                    {MATRICES, {descr_C, m, n, nnz_C, row_ptr_C, col_ind_C, val_C}})
                         .write_values("csrgemm_reuse", alpha, beta, false, temp_buffer);
                 });
}

} // namespace

FORWARD_ALL(22, csrgemm_buffer_size, rocsparse_scsrgemm_buffer_size, rocsparse_dcsrgemm_buffer_size,
            rocsparse_ccsrgemm_buffer_size, rocsparse_zcsrgemm_buffer_size)
FORWARD(rocsparse_csrgemm_nnz, 23, csrgemm_nnz)
FORWARD_ALL(29, csrgemm, rocsparse_scsrgemm, rocsparse_dcsrgemm, rocsparse_ccsrgemm,
            rocsparse_zcsrgemm)
FORWARD(rocsparse_csrgemm_symbolic, 24, csrgemm_symbolic)
FORWARD_ALL(30, csrgemm_numeric, rocsparse_scsrgemm_numeric, rocsparse_dcsrgemm_numeric,
            rocsparse_ccsrgemm_numeric, rocsparse_zcsrgemm_numeric)
FORWARD_ALL(24, bsrgemm_buffer_size, rocsparse_sbsrgemm_buffer_size, rocsparse_dbsrgemm_buffer_size,
            rocsparse_cbsrgemm_buffer_size, rocsparse_zbsrgemm_buffer_size)
FORWARD(rocsparse_bsrgemm_nnzb, 25, bsrgemm_nnzb)
FORWARD_ALL(31, bsrgemm, rocsparse_sbsrgemm, rocsparse_dbsrgemm, rocsparse_cbsrgemm,
            rocsparse_zbsrgemm)
