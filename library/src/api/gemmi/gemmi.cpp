#include "ops/gemmi/gemmi.hpp"

#include "api/bench_log.hpp"
#include "api/entry.hpp"
#include "core/descriptors.hpp"

using namespace rocsparse;

namespace
{

template <class T>
rocsparse_status by_matrix(const char* name, rocsparse_handle handle, rocsparse_operation trans_A,
                           rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n,
                           rocsparse_int k, rocsparse_int nnz, const T* alpha, const T* A,
                           rocsparse_int lda, rocsparse_mat_descr descr, const T* csr_val,
                           const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                           const T* beta, T* C, rocsparse_int ldc)
{
    const bool has_result = m > 0 && n > 0;
    const bool has_product = has_result && k > 0;
    const bool has_terms = has_product && nnz > 0;
    const auto multiply = [&]
    {
        require(trans_A == rocsparse_operation_none && trans_B == rocsparse_operation_transpose,
                rocsparse_status_not_implemented, "trans_A is not none, or trans_B not transpose");
        require_general(*descr);
        if(!has_result)
            return;
        gemmi::by_matrix<T>(*handle, has_terms ? handle->scalar(alpha) : scalar<T>{},
                            dense_view<const T>::column_major(A, m, k, lda),
                            {n, k, has_terms ? nnz : 0, csr_row_ptr, csr_col_ind, descr->base},
                            csr_val, handle->scalar(beta),
                            dense_view<T>::column_major(C, m, n, ldc));
        if(has_terms)
            bench_log(*handle, "gemmi", precision_letter<T>)
                .matrix()
                .flag("--indexbaseA", descr->base)
                .flag("-k", m)
                .scalar("--alpha", alpha)
                .scalar("--beta", beta)
                .write();
    };
    return entry(handle,
                 CALL_AS(name, handle, trans_A, trans_B, m, n, k, nnz, array(alpha, has_product),
                         array(A, has_product), at_least(lda, has_result ? m : 0), descr,
                         array(csr_val, has_terms), array(csr_row_ptr, has_terms),
                         array(csr_col_ind, has_terms), array(beta, has_result),
                         array(C, has_result), at_least(ldc, has_result ? m : 0)),
                 multiply);
}

rocsparse_status by_vector_buffer_size(const char* name, rocsparse_handle handle,
                                       rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
                                       rocsparse_int nnz, size_t* buffer_size)
{
    return entry(handle, CALL_AS(name, handle, trans, m, n, nnz, buffer_size),
                 [&] { *buffer_size = arena().size(); });
}

template <class T>
rocsparse_status by_vector(const char* name, rocsparse_handle handle, rocsparse_operation trans,
                           rocsparse_int m, rocsparse_int n, const T* alpha, const T* A,
                           rocsparse_int lda, rocsparse_int nnz, const T* x_val,
                           const rocsparse_int* x_ind, const T* beta, T* y,
                           rocsparse_index_base idx_base, void* temp_buffer)
{
    const bool is_plain = trans == rocsparse_operation_none;
    const bool has_terms = m > 0 && nnz > 0;
    const auto multiply = [&]
    {
        require(is_plain, rocsparse_status_not_implemented, "A is transposed");
        if(m == 0)
            return;
        gemmi::by_vector<T>(*handle, handle->scalar(alpha),
                            dense_view<const T>::column_major(A, m, n, lda), nnz, x_ind, idx_base,
                            x_val, handle->scalar(beta), y);
        bench_log(*handle, "gemvi", precision_letter<T>)
            .flag("-m", m)
            .flag("-n", n)
            .flag("-z", nnz)
            .flag("--indexbaseA", idx_base)
            .scalar("--alpha", alpha)
            .scalar("--beta", beta)
            .write();
    };
    return entry(handle,
                 CALL_AS(name, handle, trans, m, at_least(n, std::max(nnz, 0)), array(alpha, m > 0),
                         array(A, has_terms), at_least(lda, is_plain ? m : n), nnz,
                         array(x_val, has_terms), array(x_ind, has_terms), array(beta, m > 0),
                         array(y, m > 0), idx_base, unchecked(temp_buffer)),
                 multiply);
}

} // namespace

FORWARD_ALL(17, by_matrix, rocsparse_sgemmi, rocsparse_dgemmi, rocsparse_cgemmi, rocsparse_zgemmi)
FORWARD_ALL(6, by_vector_buffer_size, rocsparse_sgemvi_buffer_size, rocsparse_dgemvi_buffer_size,
            rocsparse_cgemvi_buffer_size, rocsparse_zgemvi_buffer_size)
FORWARD_ALL(14, by_vector, rocsparse_sgemvi, rocsparse_dgemvi, rocsparse_cgemvi, rocsparse_zgemvi)
