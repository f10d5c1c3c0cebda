// csrsv and csrsm. A vector is a matrix of one column, so they differ only in their arguments.
#include "api/entry.hpp"
#include "api/triangular/typed_operand.hpp"

using namespace rocsparse;

namespace
{

typed_operand operand(rocsparse_operation operation, rocsparse_int m, rocsparse_int nnz,
                      rocsparse_mat_descr descr, const rocsparse_int* offsets,
                      const rocsparse_int* indices)
{
    return {{operation, *descr}, square_pattern(m, nnz, offsets, indices, descr->base)};
}

// A matrix without rows or entries needs no arrays and no buffer.
#define HAS_ENTRIES (m > 0 && nnz > 0)
#define CSR_ARRAYS                                                                                 \
    array(csr_val, HAS_ENTRIES), array(csr_row_ptr, HAS_ENTRIES), array(csr_col_ind, HAS_ENTRIES)

template <class T>
rocsparse_status
csrsv_buffer_size(const char* name, rocsparse_handle handle, rocsparse_operation trans,
                  rocsparse_int m, rocsparse_int nnz, rocsparse_mat_descr descr, const T* csr_val,
                  const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                  rocsparse_mat_info info, size_t* buffer_size)
{
    return entry(handle, CALL_AS(name, handle, trans, m, nnz, descr, CSR_ARRAYS, info, buffer_size),
                 [&]
                 {
                     const typed_operand A =
                         operand(trans, m, nnz, descr, csr_row_ptr, csr_col_ind);
                     *buffer_size = shared_buffer_size(A.pattern, sizeof(T));
                 });
}

rocsparse_status csrsv_analysis(const char* name, rocsparse_handle handle,
                                rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
                                rocsparse_mat_descr descr, const void* csr_val,
                                const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                                rocsparse_mat_info info, rocsparse_analysis_policy analysis,
                                rocsparse_solve_policy solve, void* temp_buffer)
{
    return entry(handle,
                 CALL_AS(name, handle, trans, m, nnz, descr, CSR_ARRAYS, info, analysis, solve,
                         array(temp_buffer, HAS_ENTRIES)),
                 [&]
                 {
                     const typed_operand A =
                         operand(trans, m, nnz, descr, csr_row_ptr, csr_col_ind);
                     A.analyse(*handle, *info, info->csrsv, analysis, 1);
                 });
}

template <class T>
rocsparse_status csrsv_solve(const char* name, rocsparse_handle handle, rocsparse_operation trans,
                             rocsparse_int m, rocsparse_int nnz, const T* alpha,
                             rocsparse_mat_descr descr, const T* csr_val,
                             const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                             rocsparse_mat_info info, const T* x, T* y,
                             rocsparse_solve_policy policy, void* temp_buffer)
{
    return entry(
        handle,
        CALL_AS(name, handle, trans, m, nnz, alpha, descr, CSR_ARRAYS, info, array(x, m > 0),
                array(y, m > 0), policy, array(temp_buffer, HAS_ENTRIES)),
        [&]
        {
            const typed_operand A = operand(trans, m, nnz, descr, csr_row_ptr, csr_col_ind);
            A.solve(*handle, csr_val, info->csrsv, alpha, dense_view<const T>::vector(x, m), false,
                    dense_view<T>::vector(y, m), temp_buffer);
            A.command(*handle, "csrsv", alpha).write();
        });
}

// What the three csrsm entries begin with.
#define CSRSM_ARGUMENTS                                                                            \
    trans_A, trans_B, m, nrhs, nnz, alpha, descr, CSR_ARRAYS, array(B, m > 0 && nrhs > 0),         \
        at_least(ldb, trans_B == rocsparse_operation_none ? m : nrhs), info

template <class T>
rocsparse_status
csrsm_buffer_size(const char* name, rocsparse_handle handle, rocsparse_operation trans_A,
                  rocsparse_operation trans_B, rocsparse_int m, rocsparse_int nrhs,
                  rocsparse_int nnz, const T* alpha, rocsparse_mat_descr descr, const T* csr_val,
                  const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, const T* B,
                  rocsparse_int ldb, rocsparse_mat_info info, rocsparse_solve_policy policy,
                  size_t* buffer_size)
{
    const auto body = [&]
    {
        const typed_operand A = operand(trans_A, m, nnz, descr, csr_row_ptr, csr_col_ind);
        *buffer_size = triangular::buffer_size(A.pattern, nrhs, sizeof(T));
    };
    return entry(handle, CALL_AS(name, handle, CSRSM_ARGUMENTS, policy, buffer_size), body);
}

rocsparse_status csrsm_analysis(const char* name, rocsparse_handle handle,
                                rocsparse_operation trans_A, rocsparse_operation trans_B,
                                rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz,
                                const void* alpha, rocsparse_mat_descr descr, const void* csr_val,
                                const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                                const void* B, rocsparse_int ldb, rocsparse_mat_info info,
                                rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
                                void* temp_buffer)
{
    return entry(handle,
                 CALL_AS(name, handle, CSRSM_ARGUMENTS, analysis, solve,
                         array(temp_buffer, HAS_ENTRIES && nrhs > 0)),
                 [&]
                 {
                     const typed_operand A =
                         operand(trans_A, m, nnz, descr, csr_row_ptr, csr_col_ind);
                     A.analyse(*handle, *info, info->csrsm, analysis, nrhs);
                 });
}

template <class T>
rocsparse_status csrsm_solve(const char* name, rocsparse_handle handle, rocsparse_operation trans_A,
                             rocsparse_operation trans_B, rocsparse_int m, rocsparse_int nrhs,
                             rocsparse_int nnz, const T* alpha, rocsparse_mat_descr descr,
                             const T* csr_val, const rocsparse_int* csr_row_ptr,
                             const rocsparse_int* csr_col_ind, T* B, rocsparse_int ldb,
                             rocsparse_mat_info info, rocsparse_solve_policy policy,
                             void* temp_buffer)
{
    const auto body = [&]
    {
        const typed_operand A = operand(trans_A, m, nnz, descr, csr_row_ptr, csr_col_ind);
        const dense_view<T> op_B = A.dense(trans_B, B, nrhs, ldb);
        A.solve(*handle, csr_val, info->csrsm, alpha, op_B.read_only(),
                trans_B == rocsparse_operation_conjugate_transpose, op_B, temp_buffer);
        A.command(*handle, "csrsm", alpha).flag("--transposeB", trans_B).flag("-k", nrhs).write();
    };
    return entry(
        handle,
        CALL_AS(name, handle, CSRSM_ARGUMENTS, policy, array(temp_buffer, HAS_ENTRIES && nrhs > 0)),
        body);
}

} // namespace

FORWARD_ALL(10, csrsv_buffer_size, rocsparse_scsrsv_buffer_size, rocsparse_dcsrsv_buffer_size,
            rocsparse_ccsrsv_buffer_size, rocsparse_zcsrsv_buffer_size)
FORWARD_ALL(12, csrsv_analysis, rocsparse_scsrsv_analysis, rocsparse_dcsrsv_analysis,
            rocsparse_ccsrsv_analysis, rocsparse_zcsrsv_analysis)
FORWARD_ALL(14, csrsv_solve, rocsparse_scsrsv_solve, rocsparse_dcsrsv_solve, rocsparse_ccsrsv_solve,
            rocsparse_zcsrsv_solve)

rocsparse_status rocsparse_csrsv_zero_pivot(rocsparse_handle handle,
                                            const rocsparse_mat_descr descr,
                                            rocsparse_mat_info info, rocsparse_int* position)
{
    return entry(handle, CALL(handle, unchecked(descr), info, position),
                 [&] { return report_pivot(*handle, info->csrsv, descr, position); });
}

rocsparse_status rocsparse_csrsv_clear(rocsparse_handle handle, const rocsparse_mat_descr descr,
                                       rocsparse_mat_info info)
{
    return entry(handle, CALL(handle, descr, info), [&] { info->csrsv = {}; });
}

FORWARD_ALL(16, csrsm_buffer_size, rocsparse_scsrsm_buffer_size, rocsparse_dcsrsm_buffer_size,
            rocsparse_ccsrsm_buffer_size, rocsparse_zcsrsm_buffer_size)
FORWARD_ALL(17, csrsm_analysis, rocsparse_scsrsm_analysis, rocsparse_dcsrsm_analysis,
            rocsparse_ccsrsm_analysis, rocsparse_zcsrsm_analysis)
FORWARD_ALL(16, csrsm_solve, rocsparse_scsrsm_solve, rocsparse_dcsrsm_solve, rocsparse_ccsrsm_solve,
            rocsparse_zcsrsm_solve)
FORWARD(rocsparse_csrsm_zero_pivot, 3, latest_pivot<&_rocsparse_mat_info::csrsm>)
FORWARD(rocsparse_csrsm_clear, 2, clear_plans<&_rocsparse_mat_info::csrsm>)
