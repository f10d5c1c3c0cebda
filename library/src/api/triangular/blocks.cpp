// bsrsv and bsrsm.
#include "api/entry.hpp"
#include "api/triangular/typed_operand.hpp"

using namespace rocsparse;

namespace
{

// `plain` is the operation that may not conjugate: A's in bsrsv, and X's in bsrsm.
typed_operand operand(rocsparse_operation operation, rocsparse_operation plain,
                      const _rocsparse_mat_descr& descr, const triangular::block_pattern& pattern)
{
    require(plain != rocsparse_operation_conjugate_transpose, rocsparse_status_not_implemented,
            "the conjugate transpose is not offered");
    require_general(descr);
    require_sorted(descr);
    return {{operation, descr}, pattern};
}

template <class T>
bench_log command(const _rocsparse_handle& handle, const typed_operand& A, const char* function,
                  const T* alpha)
{
    return A.command(handle, function, alpha)
        .flag("--blockdim", A.pattern.block_height)
        .flag("--direction", A.pattern.direction);
}

// A matrix without rows or blocks needs no arrays and no buffer.
#define HAS_BLOCKS (mb > 0 && nnzb > 0)
#define MATRIX                                                                                     \
    descr, array(bsr_val, HAS_BLOCKS), array(bsr_row_ptr, HAS_BLOCKS),                             \
        array(bsr_col_ind, HAS_BLOCKS), at_least(block_dim, 1), info
#define PATTERN square_pattern(mb, nnzb, bsr_row_ptr, bsr_col_ind, descr->base, block_dim, dir)

template <class T>
rocsparse_status bsrsv_buffer_size(const char* name, rocsparse_handle handle,
                                   rocsparse_direction dir, rocsparse_operation trans,
                                   rocsparse_int mb, rocsparse_int nnzb, rocsparse_mat_descr descr,
                                   const T* bsr_val, const rocsparse_int* bsr_row_ptr,
                                   const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
                                   rocsparse_mat_info info, size_t* buffer_size)
{
    return entry(handle, CALL_AS(name, handle, dir, trans, mb, nnzb, MATRIX, buffer_size),
                 [&]
                 {
                     const typed_operand A = operand(trans, trans, *descr, PATTERN);
                     *buffer_size = shared_buffer_size(A.pattern, sizeof(T));
                 });
}

template <class T>
rocsparse_status
bsrsv_analysis(const char* name, rocsparse_handle handle, rocsparse_direction dir,
               rocsparse_operation trans, rocsparse_int mb, rocsparse_int nnzb,
               rocsparse_mat_descr descr, const T* bsr_val, const rocsparse_int* bsr_row_ptr,
               const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
               rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void* temp_buffer)
{
    return entry(handle,
                 CALL_AS(name, handle, dir, trans, mb, nnzb, MATRIX, analysis, solve,
                         array(temp_buffer, HAS_BLOCKS)),
                 [&]
                 {
                     const typed_operand A = operand(trans, trans, *descr, PATTERN);
                     A.analyse(*handle, *info, info->bsrsv, analysis, 1, sizeof(T));
                 });
}

template <class T>
rocsparse_status bsrsv_solve(const char* name, rocsparse_handle handle, rocsparse_direction dir,
                             rocsparse_operation trans, rocsparse_int mb, rocsparse_int nnzb,
                             const T* alpha, rocsparse_mat_descr descr, const T* bsr_val,
                             const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
                             rocsparse_int block_dim, rocsparse_mat_info info, const T* x, T* y,
                             rocsparse_solve_policy policy, void* temp_buffer)
{
    return entry(handle,
                 CALL_AS(name, handle, dir, trans, mb, nnzb, alpha, MATRIX, array(x, mb > 0),
                         array(y, mb > 0), policy, array(temp_buffer, HAS_BLOCKS)),
                 [&]
                 {
                     const typed_operand A = operand(trans, trans, *descr, PATTERN);
                     const int64_t m = A.pattern.rows();
                     A.solve(*handle, bsr_val, info->bsrsv, alpha,
                             dense_view<const T>::vector(x, m), false, dense_view<T>::vector(y, m),
                             temp_buffer);
                     command(*handle, A, "bsrsv", alpha).write();
                 });
}

template <class T>
rocsparse_status
bsrsm_buffer_size(const char* name, rocsparse_handle handle, rocsparse_direction dir,
                  rocsparse_operation trans_A, rocsparse_operation trans_X, rocsparse_int mb,
                  rocsparse_int nrhs, rocsparse_int nnzb, rocsparse_mat_descr descr,
                  const T* bsr_val, const rocsparse_int* bsr_row_ptr,
                  const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
                  rocsparse_mat_info info, size_t* buffer_size)
{
    return entry(handle,
                 CALL_AS(name, handle, dir, trans_A, trans_X, mb, nrhs, nnzb, MATRIX, buffer_size),
                 [&]
                 {
                     const typed_operand A = operand(trans_A, trans_X, *descr, PATTERN);
                     *buffer_size = triangular::buffer_size(A.pattern, nrhs, sizeof(T));
                 });
}

template <class T>
rocsparse_status
bsrsm_analysis(const char* name, rocsparse_handle handle, rocsparse_direction dir,
               rocsparse_operation trans_A, rocsparse_operation trans_X, rocsparse_int mb,
               rocsparse_int nrhs, rocsparse_int nnzb, rocsparse_mat_descr descr, const T* bsr_val,
               const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
               rocsparse_int block_dim, rocsparse_mat_info info, rocsparse_analysis_policy analysis,
               rocsparse_solve_policy solve, void* temp_buffer)
{
    return entry(handle,
                 CALL_AS(name, handle, dir, trans_A, trans_X, mb, nrhs, nnzb, MATRIX, analysis,
                         solve, array(temp_buffer, HAS_BLOCKS && nrhs > 0)),
                 [&]
                 {
                     const typed_operand A = operand(trans_A, trans_X, *descr, PATTERN);
                     A.analyse(*handle, *info, info->bsrsm, analysis, nrhs, sizeof(T));
                 });
}

template <class T>
rocsparse_status
bsrsm_solve(const char* name, rocsparse_handle handle, rocsparse_direction dir,
            rocsparse_operation trans_A, rocsparse_operation trans_X, rocsparse_int mb,
            rocsparse_int nrhs, rocsparse_int nnzb, const T* alpha, rocsparse_mat_descr descr,
            const T* bsr_val, const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
            rocsparse_int block_dim, rocsparse_mat_info info, const T* B, rocsparse_int ldb, T* X,
            rocsparse_int ldx, rocsparse_solve_policy policy, void* temp_buffer)
{
    const bool has_values = mb > 0 && nrhs > 0;
    const int64_t height = trans_X == rocsparse_operation_none ? int64_t{mb} * block_dim : nrhs;
    const auto body = [&]
    {
        const typed_operand A = operand(trans_A, trans_X, *descr, PATTERN);
        A.solve(*handle, bsr_val, info->bsrsm, alpha, A.dense(trans_X, B, nrhs, ldb), false,
                A.dense(trans_X, X, nrhs, ldx), temp_buffer);
        command(*handle, A, "bsrsm", alpha).flag("--transposeB", trans_X).flag("-k", nrhs).write();
    };
    return entry(handle,
                 CALL_AS(name, handle, dir, trans_A, trans_X, mb, nrhs, nnzb, alpha, MATRIX,
                         array(B, has_values), at_least(ldb, height), array(X, has_values),
                         at_least(ldx, height), policy, array(temp_buffer, HAS_BLOCKS && nrhs > 0)),
                 body);
}

} // namespace

FORWARD_ALL(12, bsrsv_buffer_size, rocsparse_sbsrsv_buffer_size, rocsparse_dbsrsv_buffer_size,
            rocsparse_cbsrsv_buffer_size, rocsparse_zbsrsv_buffer_size)
FORWARD_ALL(14, bsrsv_analysis, rocsparse_sbsrsv_analysis, rocsparse_dbsrsv_analysis,
            rocsparse_cbsrsv_analysis, rocsparse_zbsrsv_analysis)
FORWARD_ALL(16, bsrsv_solve, rocsparse_sbsrsv_solve, rocsparse_dbsrsv_solve, rocsparse_cbsrsv_solve,
            rocsparse_zbsrsv_solve)
FORWARD(rocsparse_bsrsv_zero_pivot, 3, latest_pivot<&_rocsparse_mat_info::bsrsv>)
FORWARD(rocsparse_bsrsv_clear, 2, clear_plans<&_rocsparse_mat_info::bsrsv>)
FORWARD_ALL(14, bsrsm_buffer_size, rocsparse_sbsrsm_buffer_size, rocsparse_dbsrsm_buffer_size,
            rocsparse_cbsrsm_buffer_size, rocsparse_zbsrsm_buffer_size)
FORWARD_ALL(16, bsrsm_analysis, rocsparse_sbsrsm_analysis, rocsparse_dbsrsm_analysis,
            rocsparse_cbsrsm_analysis, rocsparse_zbsrsm_analysis)
FORWARD_ALL(20, bsrsm_solve, rocsparse_sbsrsm_solve, rocsparse_dbsrsm_solve, rocsparse_cbsrsm_solve,
            rocsparse_zbsrsm_solve)
FORWARD(rocsparse_bsrsm_zero_pivot, 3, latest_pivot<&_rocsparse_mat_info::bsrsm>)
FORWARD(rocsparse_bsrsm_clear, 2, clear_plans<&_rocsparse_mat_info::bsrsm>)
