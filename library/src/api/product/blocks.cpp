// bsrmv, bsrxmv, gebsrmv, bsrmm and gebsrmm.
#include "api/entry.hpp"
#include "api/product/block_operand.hpp"

using namespace rocsparse;
using block_product::any_blocks;

namespace
{

// The arguments that describe A, of which `descr` may be read only once all are checked.
struct operand
{
    rocsparse_direction dir;
    rocsparse_operation trans;
    rocsparse_int mb, nb, nnzb;
    rocsparse_mat_descr descr;
    const rocsparse_int *offsets, *indices;
    rocsparse_int height, width;

    any_blocks pattern() const
    {
        require_plain_and_general(trans, *descr);
        require_room(mb, nb, nnzb);
        return any_blocks::of(bsr_pattern<rocsparse_int, rocsparse_int>{
            {mb, nb, nnzb, offsets, indices, descr->base}, height, width, dir});
    }

    any_blocks sorted_pattern() const
    {
        const any_blocks checked = pattern();
        require(descr->storage == rocsparse_storage_mode_sorted,
                rocsparse_status_requires_sorted_storage, "the storage mode is unsorted");
        return checked;
    }

    template <class T>
    bench_log command(const _rocsparse_handle& handle, const char* function, const T* alpha,
                      const T* beta) const
    {
        bench_log line(handle, function, precision_letter<T>);
        line.matrix().flag("--direction", dir);
        if(std::string_view(function).starts_with("ge"))
            line.flag("--row-blockdimA", height).flag("--col-blockdimA", width);
        else
            line.flag("--blockdim", height);
        return line.flag("--indexbaseA", descr->base)
            .scalar("--alpha", alpha)
            .scalar("--beta", beta);
    }
};

// A matrix without blocks needs no arrays, and no x or B.
#define BSR_ARRAYS                                                                                 \
    array(bsr_val, nnzb > 0), array(bsr_row_ptr, nnzb > 0), array(bsr_col_ind, nnzb > 0)
#define VECTORS array(x, nnzb > 0), beta, array(y, mb > 0)
#define MATRICES(height, width)                                                                    \
    array(B, nnzb > 0 && n > 0),                                                                   \
        at_least(ldb, trans_B == rocsparse_operation_none ? int64_t{kb} * (width) : n), beta,      \
        array(C, mb > 0 && n > 0), at_least(ldc, int64_t{mb} * (height))

// The product needs no plan.
rocsparse_status bsrmv_analysis(const char* name, rocsparse_handle handle, rocsparse_direction dir,
                                rocsparse_operation trans, rocsparse_int mb, rocsparse_int nb,
                                rocsparse_int nnzb, rocsparse_mat_descr descr, const void* bsr_val,
                                const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
                                rocsparse_int block_dim, rocsparse_mat_info info)
{
    const operand A{dir,   trans,       mb,          nb,        nnzb,
                    descr, bsr_row_ptr, bsr_col_ind, block_dim, block_dim};
    return entry(handle,
                 CALL_AS(name, handle, dir, trans, mb, nb, nnzb, descr, BSR_ARRAYS,
                         at_least(block_dim, 1), info),
                 [&] { A.pattern(); });
}

rocsparse_status bsrmv_clear(const char* name, rocsparse_handle handle, rocsparse_mat_info info)
{
    return entry(handle, CALL_AS(name, handle, info), [] {});
}

template <class T>
rocsparse_status bsrmv(const char* name, rocsparse_handle handle, rocsparse_direction dir,
                       rocsparse_operation trans, rocsparse_int mb, rocsparse_int nb,
                       rocsparse_int nnzb, const T* alpha, rocsparse_mat_descr descr,
                       const T* bsr_val, const rocsparse_int* bsr_row_ptr,
                       const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
                       rocsparse_mat_info info, const T* x, const T* beta, T* y)
{
    const operand A{dir,   trans,       mb,          nb,        nnzb,
                    descr, bsr_row_ptr, bsr_col_ind, block_dim, block_dim};
    return entry(handle,
                 CALL_AS(name, handle, dir, trans, mb, nb, nnzb, alpha, descr, BSR_ARRAYS,
                         at_least(block_dim, 1), unchecked(info), VECTORS),
                 [&]
                 {
                     multiply_by_vector(*handle, A.pattern(), alpha, bsr_val, x, beta, y);
                     A.command(*handle, "bsrmv", alpha, beta).write();
                 });
}

template <class T>
rocsparse_status bsrxmv(const char* name, rocsparse_handle handle, rocsparse_direction dir,
                        rocsparse_operation trans, rocsparse_int size_of_mask, rocsparse_int mb,
                        rocsparse_int nb, rocsparse_int nnzb, const T* alpha,
                        rocsparse_mat_descr descr, const T* bsr_val,
                        const rocsparse_int* bsr_mask_ptr, const rocsparse_int* bsr_row_ptr,
                        const rocsparse_int* bsr_end_ptr, const rocsparse_int* bsr_col_ind,
                        rocsparse_int block_dim, const T* x, const T* beta, T* y)
{
    const operand A{dir,   trans,       mb,          nb,        nnzb,
                    descr, bsr_row_ptr, bsr_col_ind, block_dim, block_dim};
    const auto multiply = [&]
    {
        any_blocks pattern = A.sorted_pattern();
        require(block_dim > 1, rocsparse_status_not_implemented, "block_dim is 1");
        pattern.ends = index_array::of(bsr_end_ptr, descr->base);
        pattern.mask = index_array::of(bsr_mask_ptr, descr->base);
        pattern.mask_size = size_of_mask;
        multiply_by_vector(*handle, pattern, alpha, bsr_val, x, beta, y);
        A.command(*handle, "bsrxmv", alpha, beta).write();
    };
    return entry(handle,
                 CALL_AS(name, handle, dir, trans, size_of_mask, mb, nb, nnzb, alpha, descr,
                         array(bsr_val, nnzb > 0), array(bsr_mask_ptr, size_of_mask > 0),
                         array(bsr_row_ptr, nnzb > 0), array(bsr_end_ptr, nnzb > 0),
                         array(bsr_col_ind, nnzb > 0), at_least(block_dim, 1), VECTORS),
                 multiply);
}

template <class T>
rocsparse_status gebsrmv(const char* name, rocsparse_handle handle, rocsparse_direction dir,
                         rocsparse_operation trans, rocsparse_int mb, rocsparse_int nb,
                         rocsparse_int nnzb, const T* alpha, rocsparse_mat_descr descr,
                         const T* bsr_val, const rocsparse_int* bsr_row_ptr,
                         const rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim,
                         rocsparse_int col_block_dim, const T* x, const T* beta, T* y)
{
    const operand A{dir,         trans,         mb,           nb, nnzb, descr, bsr_row_ptr,
                    bsr_col_ind, row_block_dim, col_block_dim};
    return entry(handle,
                 CALL_AS(name, handle, dir, trans, mb, nb, nnzb, alpha, descr, BSR_ARRAYS,
                         at_least(row_block_dim, 1), at_least(col_block_dim, 1), VECTORS),
                 [&]
                 {
                     multiply_by_vector(*handle, A.sorted_pattern(), alpha, bsr_val, x, beta, y);
                     A.command(*handle, "gebsrmv", alpha, beta).write();
                 });
}

template <class T>
void multiply_by_matrix(const _rocsparse_handle& handle, const char* function, const operand& A,
                        rocsparse_operation trans_B, rocsparse_int n, const T* alpha,
                        const T* values, const T* B, rocsparse_int ldb, const T* beta, T* C,
                        rocsparse_int ldc)
{
    const any_blocks pattern = A.sorted_pattern();
    require(trans_B != rocsparse_operation_conjugate_transpose, rocsparse_status_not_implemented,
            "B is conjugated");
    const bool plain_B = trans_B == rocsparse_operation_none;
    const block_product::problem<T> operands{
        .alpha = handle.scalar(alpha),
        .values = values,
        .B = {B, pattern.columns * A.width, n, plain_B ? 1 : ldb, plain_B ? ldb : 1},
        .beta = handle.scalar(beta),
        .C = dense_view<T>::column_major(C, pattern.rows * A.height, n, ldc)};
    block_product::multiply_matrix(handle, pattern, operands);
    A.command(handle, function, alpha, beta).flag("-k", n).flag("--transposeB", trans_B).write();
}

template <class T>
rocsparse_status bsrmm(const char* name, rocsparse_handle handle, rocsparse_direction dir,
                       rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int mb,
                       rocsparse_int n, rocsparse_int kb, rocsparse_int nnzb, const T* alpha,
                       rocsparse_mat_descr descr, const T* bsr_val,
                       const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
                       rocsparse_int block_dim, const T* B, rocsparse_int ldb, const T* beta, T* C,
                       rocsparse_int ldc)
{
    const operand A{dir,   trans_A,     mb,          kb,        nnzb,
                    descr, bsr_row_ptr, bsr_col_ind, block_dim, block_dim};
    const auto body = [&]
    { multiply_by_matrix(*handle, "bsrmm", A, trans_B, n, alpha, bsr_val, B, ldb, beta, C, ldc); };
    return entry(handle,
                 CALL_AS(name, handle, dir, trans_A, trans_B, mb, n, kb, nnzb, alpha, descr,
                         BSR_ARRAYS, at_least(block_dim, 1), MATRICES(block_dim, block_dim)),
                 body);
}

template <class T>
rocsparse_status gebsrmm(const char* name, rocsparse_handle handle, rocsparse_direction dir,
                         rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int mb,
                         rocsparse_int n, rocsparse_int kb, rocsparse_int nnzb, const T* alpha,
                         rocsparse_mat_descr descr, const T* bsr_val,
                         const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
                         rocsparse_int row_block_dim, rocsparse_int col_block_dim, const T* B,
                         rocsparse_int ldb, const T* beta, T* C, rocsparse_int ldc)
{
    const operand A{dir,         trans_A,       mb,           kb, nnzb, descr, bsr_row_ptr,
                    bsr_col_ind, row_block_dim, col_block_dim};
    return entry(handle,
                 CALL_AS(name, handle, dir, trans_A, trans_B, mb, n, kb, nnzb, alpha, descr,
                         BSR_ARRAYS, at_least(row_block_dim, 1), at_least(col_block_dim, 1),
                         MATRICES(row_block_dim, col_block_dim)),
                 [&] {
                     multiply_by_matrix(*handle, "gebsrmm", A, trans_B, n, alpha, bsr_val, B, ldb,
                                        beta, C, ldc);
                 });
}

} // namespace

FORWARD_ALL(12, bsrmv_analysis, rocsparse_sbsrmv_analysis, rocsparse_dbsrmv_analysis,
            rocsparse_cbsrmv_analysis, rocsparse_zbsrmv_analysis)
FORWARD_ALL(12, bsrmv_analysis, rocsparse_sbsrmv_ex_analysis, rocsparse_dbsrmv_ex_analysis,
            rocsparse_cbsrmv_ex_analysis, rocsparse_zbsrmv_ex_analysis)
FORWARD_PAIR(2, bsrmv_clear, rocsparse_bsrmv_clear, rocsparse_bsrmv_ex_clear)
FORWARD_ALL(16, bsrmv, rocsparse_sbsrmv, rocsparse_dbsrmv, rocsparse_cbsrmv, rocsparse_zbsrmv)
FORWARD_ALL(16, bsrmv, rocsparse_sbsrmv_ex, rocsparse_dbsrmv_ex, rocsparse_cbsrmv_ex,
            rocsparse_zbsrmv_ex)
FORWARD_ALL(18, bsrxmv, rocsparse_sbsrxmv, rocsparse_dbsrxmv, rocsparse_cbsrxmv, rocsparse_zbsrxmv)
FORWARD_ALL(16, gebsrmv, rocsparse_sgebsrmv, rocsparse_dgebsrmv, rocsparse_cgebsrmv,
            rocsparse_zgebsrmv)
FORWARD_ALL(19, bsrmm, rocsparse_sbsrmm, rocsparse_dbsrmm, rocsparse_cbsrmm, rocsparse_zbsrmm)
FORWARD_ALL(20, gebsrmm, rocsparse_sgebsrmm, rocsparse_dgebsrmm, rocsparse_cgebsrmm,
            rocsparse_zgebsrmm)
