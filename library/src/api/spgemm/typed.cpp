// csrgemm and bsrgemm. Which operands a stage needs is known only from the info, so sparse_product
// checks those.
#include "api/mat_info.hpp"
#include "api/spgemm/product.hpp"

using namespace rocsparse;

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

// The arguments up to the sizes, which a stage's `first` lists. What follows them is the same for
// CSR and BSR, and tells the stage.
struct request
{
    rocsparse_handle handle;
    rocsparse_operation trans_A, trans_B;
    rocsparse_int m, n, k;
    const char* routine;
    block_layout blocks{};

    sparse_product product(rocsparse_mat_info info_C, const sparse_product::matrices& given) const
    {
        return {*handle, info_C->csrgemm, trans_A, trans_B, given};
    }

    // buffer_size
    template <class T>
    rocsparse_status stage(const call& first, const T* alpha, PATTERN(A), PATTERN(B), const T* beta,
                           PATTERN(D), rocsparse_mat_info info_C, size_t* buffer_size) const
    {
        // Also when an argument is refused: callers then expect later stages to check these terms.
        if(handle && info_C)
            info_C->csrgemm = product_terms::given(alpha, beta);
        const sparse_operand C{nullptr, m, n, untold, nullptr};
        return entry(
            handle,
            first.followed_by(CALL(array(alpha, !beta), PATTERN_CHECKS(A), PATTERN_CHECKS(B),
                                   unchecked(beta), PATTERN_CHECKS(D), info_C, buffer_size)),
            [&] {
                *buffer_size = product(info_C, {PATTERNS, C}).buffer_size();
            });
    }

    // nnz
    rocsparse_status stage(const call& first, PATTERN(A), PATTERN(B), PATTERN(D),
                           rocsparse_mat_descr descr_C, rocsparse_int* row_ptr_C,
                           rocsparse_int* nnz_C, rocsparse_mat_info info_C, void* temp_buffer) const
    {
        const auto count = [&]
        {
            const auto counted = product(info_C, {PATTERNS, {descr_C, m, n, untold, row_ptr_C}});
            if(handle->scalars_on_device())
                counted.count(index_array::of(nnz_C), temp_buffer);
            else
                *nnz_C = static_cast<rocsparse_int>(counted.count(temp_buffer));
        };
        return entry(
            handle,
            first.followed_by(CALL(PATTERN_CHECKS(A), PATTERN_CHECKS(B), PATTERN_CHECKS(D), descr_C,
                                   unchecked(row_ptr_C), nnz_C, info_C, unchecked(temp_buffer))),
            count);
    }

    // The columns and the values at once.
    template <class T>
    rocsparse_status stage(const call& first, const T* alpha, MATRIX(A), MATRIX(B), const T* beta,
                           MATRIX(D), rocsparse_mat_descr descr_C, T* val_C,
                           const rocsparse_int* row_ptr_C, rocsparse_int* col_ind_C,
                           rocsparse_mat_info info_C, void* temp_buffer) const
    {
        const auto write = [&]
        {
            product(info_C,
                    {MATRICES, {descr_C, m, n, untold, row_ptr_C, col_ind_C, val_C}, blocks})
                .write_values(routine, alpha, beta, true, temp_buffer);
        };
        return entry(handle,
                     first.followed_by(CALL(unchecked(alpha), MATRIX_CHECKS(A), MATRIX_CHECKS(B),
                                            unchecked(beta), MATRIX_CHECKS(D), descr_C,
                                            unchecked(val_C), unchecked(row_ptr_C),
                                            unchecked(col_ind_C), info_C, unchecked(temp_buffer))),
                     write);
    }

    // symbolic
    rocsparse_status stage(const call& first, PATTERN(A), PATTERN(B), PATTERN(D),
                           rocsparse_mat_descr descr_C, rocsparse_int nnz_C,
                           const rocsparse_int* row_ptr_C, rocsparse_int* col_ind_C,
                           rocsparse_mat_info info_C, void* temp_buffer) const
    {
        const sparse_operand C{descr_C, m, n, nnz_C, row_ptr_C, col_ind_C};
        return entry(handle,
                     first.followed_by(CALL(PATTERN_CHECKS(A), PATTERN_CHECKS(B), PATTERN_CHECKS(D),
                                            descr_C, nnz_C, unchecked(row_ptr_C),
                                            unchecked(col_ind_C), info_C, unchecked(temp_buffer))),
                     [&] {
                         product(info_C, {PATTERNS, C}).write_columns(temp_buffer);
                     });
    }

    // numeric
    template <class T>
    rocsparse_status stage(const call& first, const T* alpha, MATRIX(A), MATRIX(B), const T* beta,
                           MATRIX(D), rocsparse_mat_descr descr_C, rocsparse_int nnz_C, T* val_C,
                           const rocsparse_int* row_ptr_C, const rocsparse_int* col_ind_C,
                           rocsparse_mat_info info_C, void* temp_buffer) const
    {
        const auto write = [&]
        {
            product(info_C, {MATRICES, {descr_C, m, n, nnz_C, row_ptr_C, col_ind_C, val_C}})
                .write_values("csrgemm_reuse", alpha, beta, false, temp_buffer);
        };
        return entry(handle,
                     first.followed_by(CALL(unchecked(alpha), MATRIX_CHECKS(A), MATRIX_CHECKS(B),
                                            unchecked(beta), MATRIX_CHECKS(D), descr_C, nnz_C,
                                            unchecked(val_C), unchecked(row_ptr_C),
                                            unchecked(col_ind_C), info_C, unchecked(temp_buffer))),
                     write);
    }
};

rocsparse_status in_csr(const char* name, rocsparse_handle handle, rocsparse_operation trans_A,
                        rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n,
                        rocsparse_int k, auto... rest)
{
    const request asked{handle, trans_A, trans_B, m, n, k, "csrgemm"};
    return asked.stage(CALL_AS(name, handle, trans_A, trans_B, m, n, k), rest...);
}

rocsparse_status in_bsr(const char* name, rocsparse_handle handle, rocsparse_direction dir,
                        rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int m,
                        rocsparse_int n, rocsparse_int k, rocsparse_int block_dim, auto... rest)
{
    const request asked{handle, trans_A, trans_B, m, n, k, "bsrgemm", {block_dim, dir}};
    return asked.stage(
        CALL_AS(name, handle, dir, trans_A, trans_B, m, n, k, at_least(block_dim, 1)), rest...);
}

} // namespace

FORWARD_ALL(22, in_csr, rocsparse_scsrgemm_buffer_size, rocsparse_dcsrgemm_buffer_size,
            rocsparse_ccsrgemm_buffer_size, rocsparse_zcsrgemm_buffer_size)
FORWARD(rocsparse_csrgemm_nnz, 23, in_csr)
FORWARD_ALL(29, in_csr, rocsparse_scsrgemm, rocsparse_dcsrgemm, rocsparse_ccsrgemm,
            rocsparse_zcsrgemm)
FORWARD(rocsparse_csrgemm_symbolic, 24, in_csr)
FORWARD_ALL(30, in_csr, rocsparse_scsrgemm_numeric, rocsparse_dcsrgemm_numeric,
            rocsparse_ccsrgemm_numeric, rocsparse_zcsrgemm_numeric)
FORWARD_ALL(24, in_bsr, rocsparse_sbsrgemm_buffer_size, rocsparse_dbsrgemm_buffer_size,
            rocsparse_cbsrgemm_buffer_size, rocsparse_zbsrgemm_buffer_size)
FORWARD(rocsparse_bsrgemm_nnzb, 25, in_bsr)
FORWARD_ALL(31, in_bsr, rocsparse_sbsrgemm, rocsparse_dbsrgemm, rocsparse_cbsrgemm,
            rocsparse_zbsrgemm)
