// csrmv, coomv and ellmv.
#include "api/entry.hpp"
#include "api/mat_info.hpp"
#include "api/product/spmv_operand.hpp"

using namespace rocsparse;
using patterns::arrangement;
using product::any_pattern;

namespace
{

using csr = csr_pattern<rocsparse_int, rocsparse_int>;
using coo = coo_pattern<rocsparse_int>;
using ell = ell_pattern<rocsparse_int>;

void analyse(const context& on, const spmv_operand& op_A, const csr& A, _rocsparse_mat_info& info)
{
    require_room(A.rows, A.columns, A.entries);
    // The caller may have written another pattern into the same arrays.
    product::kept_plan<spmv::plan> made;
    if(A.entries > 0)
        made.make_once([&] { return spmv::analyse(on, A, op_A.how()); });
    info.csrmv[op_A.how()] = made;
}

// Null if there is no analysis of these arrays for this arrangement.
const spmv::plan* find_plan(const any_pattern& A, arrangement how, _rocsparse_mat_info* info)
{
    const spmv::plan* plan = info ? info->csrmv[how].get() : nullptr;
    if(!plan)
        return nullptr;
    const any_pattern& analysed = spmv::analysed_pattern(*plan);
    require(analysed.rows == A.rows && analysed.columns == A.columns
                && analysed.entries == A.entries,
            rocsparse_status_invalid_size, "m, n or nnz is not that of the analysis");
    const bool has_same_arrays = analysed.offsets.data == A.offsets.data
                                 && analysed.indices.data == A.indices.data
                                 && analysed.indices.base == A.indices.base;
    return has_same_arrays ? plan : nullptr;
}

// Only csrmv has an info.
template <class T>
void run(const _rocsparse_handle& handle, const char* function, rocsparse_operation operation,
         const T* alpha, const _rocsparse_mat_descr& descr, const any_pattern& A, const T* values,
         const T* x, const T* beta, T* y, _rocsparse_mat_info* info = nullptr)
{
    require_room(A.rows, A.columns, A.entries);
    const spmv_operand op_A(operation, A.rows, A.columns, descr);
    op_A.multiply(handle, A, find_plan(A, op_A.how(), info), alpha, values, x, beta, y);
    op_A.command(handle, function, alpha, beta).write();
}

// A matrix without entries needs no arrays and no x.
#define CSR_ARRAYS array(csr_val, nnz > 0), array(csr_row_ptr, nnz > 0), array(csr_col_ind, nnz > 0)
#define VECTORS(has_entries)                                                                       \
    array(x, has_entries), beta, array(y, (trans == rocsparse_operation_none ? m : n) > 0)

rocsparse_status csrmv_analysis(const char* name, rocsparse_handle handle,
                                rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
                                rocsparse_int nnz, rocsparse_mat_descr descr, const void* csr_val,
                                const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                                rocsparse_mat_info info)
{
    return entry(handle, CALL_AS(name, handle, trans, m, n, nnz, descr, CSR_ARRAYS, info),
                 [&]
                 {
                     const csr A{m, n, nnz, csr_row_ptr, csr_col_ind, descr->base};
                     analyse(*handle, spmv_operand(trans, m, n, *descr), A, *info);
                 });
}

template <class T>
rocsparse_status csrmv(const char* name, rocsparse_handle handle, rocsparse_operation trans,
                       rocsparse_int m, rocsparse_int n, rocsparse_int nnz, const T* alpha,
                       rocsparse_mat_descr descr, const T* csr_val,
                       const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                       rocsparse_mat_info info, const T* x, const T* beta, T* y)
{
    return entry(handle,
                 CALL_AS(name, handle, trans, m, n, nnz, alpha, descr, CSR_ARRAYS, unchecked(info),
                         VECTORS(nnz > 0)),
                 [&]
                 {
                     const csr A{m, n, nnz, csr_row_ptr, csr_col_ind, descr->base};
                     run(*handle, "csrmv", trans, alpha, *descr, any_pattern(A), csr_val, x, beta,
                         y, info);
                 });
}

template <class T>
rocsparse_status coomv(const char* name, rocsparse_handle handle, rocsparse_operation trans,
                       rocsparse_int m, rocsparse_int n, rocsparse_int nnz, const T* alpha,
                       rocsparse_mat_descr descr, const T* coo_val,
                       const rocsparse_int* coo_row_ind, const rocsparse_int* coo_col_ind,
                       const T* x, const T* beta, T* y)
{
    return entry(
        handle,
        CALL_AS(name, handle, trans, m, n, nnz, alpha, descr, array(coo_val, nnz > 0),
                array(coo_row_ind, nnz > 0), array(coo_col_ind, nnz > 0), VECTORS(nnz > 0)),
        [&]
        {
            const coo A{m, n, nnz, coo_row_ind, coo_col_ind, 1, descr->base};
            run(*handle, "coomv", trans, alpha, *descr, any_pattern(A), coo_val, x, beta, y);
        });
}

template <class T>
rocsparse_status ellmv(const char* name, rocsparse_handle handle, rocsparse_operation trans,
                       rocsparse_int m, rocsparse_int n, const T* alpha, rocsparse_mat_descr descr,
                       const T* ell_val, const rocsparse_int* ell_col_ind, rocsparse_int ell_width,
                       const T* x, const T* beta, T* y)
{
    const int64_t slots = n > 0 ? int64_t{m} * ell_width : 0;
    return entry(handle,
                 CALL_AS(name, handle, trans, m, n, alpha, descr, array(ell_val, slots > 0),
                         array(ell_col_ind, slots > 0), ell_width, VECTORS(slots > 0)),
                 [&]
                 {
                     const ell A{m, n, ell_width, ell_col_ind, descr->base};
                     run(*handle, "ellmv", trans, alpha, *descr, any_pattern(A), ell_val, x, beta,
                         y);
                 });
}

} // namespace

FORWARD_ALL(10, csrmv_analysis, rocsparse_scsrmv_analysis, rocsparse_dcsrmv_analysis,
            rocsparse_ccsrmv_analysis, rocsparse_zcsrmv_analysis)
FORWARD_ALL(14, csrmv, rocsparse_scsrmv, rocsparse_dcsrmv, rocsparse_ccsrmv, rocsparse_zcsrmv)
FORWARD_ALL(13, coomv, rocsparse_scoomv, rocsparse_dcoomv, rocsparse_ccoomv, rocsparse_zcoomv)
FORWARD_ALL(12, ellmv, rocsparse_sellmv, rocsparse_dellmv, rocsparse_cellmv, rocsparse_zellmv)

rocsparse_status rocsparse_csrmv_clear(rocsparse_handle handle, rocsparse_mat_info info)
{
    return entry(handle, CALL(handle, info), [&] { info->csrmv = {}; });
}
