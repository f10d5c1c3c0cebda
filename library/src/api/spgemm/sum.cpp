// csrgeam and bsrgeam.
#include "api/spgemm/operand.hpp"
#include "ops/spgeam/spgeam.hpp"

using namespace rocsparse;

namespace
{

spgeam::problem checked_problem(const sparse_operand& A, const sparse_operand& B,
                                const sparse_operand& C)
{
    require_general(*A.descr, *B.descr, *C.descr);
    for(const sparse_operand* operand : {&A, &B, &C})
        require_sorted(*operand->descr);
    const auto pattern = [](const sparse_operand& operand)
    { return operand.is_empty() ? spgeam::pattern{} : operand.pattern<int32_t, int32_t>(); };
    return {pattern(A), pattern(B), C.pattern<int32_t, int32_t>()};
}

// What follows the sizes is the same for CSR and BSR, and tells the stage: counting or adding.
// `first` has the arguments up to there.

rocsparse_status stage(rocsparse_handle handle, const call& first, const char* /*routine*/,
                       block_layout /*blocks*/, rocsparse_int m, rocsparse_int n,
                       rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
                       const rocsparse_int* row_ptr_A, const rocsparse_int* col_ind_A,
                       rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
                       const rocsparse_int* row_ptr_B, const rocsparse_int* col_ind_B,
                       rocsparse_mat_descr descr_C, rocsparse_int* row_ptr_C, rocsparse_int* nnz_C)
{
    const sparse_operand A{descr_A, m, n, nnz_A, row_ptr_A, col_ind_A};
    const sparse_operand B{descr_B, m, n, nnz_B, row_ptr_B, col_ind_B};
    const auto count = [&]
    {
        const spgeam::problem sum =
            checked_problem(A, B, {descr_C, m, n, sparse_operand::untold, row_ptr_C});
        const bool on_device = handle->scalars_on_device();
        const spgeam::outcome* outcome = spgeam::count(*handle, sum, on_device ? nnz_C : nullptr);
        if(on_device)
            return;
        const spgeam::outcome found = handle->read(outcome);
        require(!found.is_unsorted, rocsparse_status_requires_sorted_storage,
                "a row is unsorted or has duplicates");
        require_count_fits(found.count);
        *nnz_C = found.count;
    };
    const bool has_A = !A.is_empty();
    const bool has_B = !B.is_empty();
    return entry(
        handle,
        first.followed_by(CALL(descr_A, nnz_A, array(row_ptr_A, has_A), array(col_ind_A, has_A),
                               descr_B, nnz_B, array(row_ptr_B, has_B), array(col_ind_B, has_B),
                               descr_C, array(row_ptr_C, has_A || has_B), nnz_C)),
        count);
}

template <class T>
rocsparse_status stage(rocsparse_handle handle, const call& first, const char* routine,
                       block_layout blocks, rocsparse_int m, rocsparse_int n, const T* alpha,
                       rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const T* val_A,
                       const rocsparse_int* row_ptr_A, const rocsparse_int* col_ind_A,
                       const T* beta, rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
                       const T* val_B, const rocsparse_int* row_ptr_B,
                       const rocsparse_int* col_ind_B, rocsparse_mat_descr descr_C, T* val_C,
                       const rocsparse_int* row_ptr_C, rocsparse_int* col_ind_C)
{
    const sparse_operand A{descr_A, m, n, nnz_A, row_ptr_A, col_ind_A};
    const sparse_operand B{descr_B, m, n, nnz_B, row_ptr_B, col_ind_B};
    const sparse_operand C{descr_C, m, n, sparse_operand::untold, row_ptr_C, col_ind_C, val_C};
    const bool has_A = !A.is_empty();
    const bool has_B = !B.is_empty();
    const auto add = [&]
    {
        const spgeam::problem sum = checked_problem(A, B, C);
        if(!(has_A || has_B) || !C.has_room(*handle, true))
            return;
        spgeam::add<T>(*handle, sum,
                       {handle->scalar(alpha), handle->scalar(beta), val_A, val_B, val_C,
                        blocks.dim * blocks.dim});
        blocks.log(bench_log(*handle, routine, precision_letter<T>).matrix())
            .flag("--indexbaseA", descr_A->base)
            .flag("--indexbaseB", descr_B->base)
            .flag("--indexbaseC", descr_C->base)
            .scalar("--alpha", alpha)
            .scalar("--beta", beta)
            .write();
    };
    return entry(handle,
                 first.followed_by(CALL(
                     alpha, descr_A, nnz_A, array(val_A, has_A), array(row_ptr_A, has_A),
                     array(col_ind_A, has_A), beta, descr_B, nnz_B, array(val_B, has_B),
                     array(row_ptr_B, has_B), array(col_ind_B, has_B), descr_C, unchecked(val_C),
                     array(row_ptr_C, has_A || has_B), unchecked(col_ind_C))),
                 add);
}

rocsparse_status in_csr(const char* name, rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                        auto... rest)
{
    return stage(handle, CALL_AS(name, handle, m, n), "csrgeam", {}, m, n, rest...);
}

rocsparse_status in_bsr(const char* name, rocsparse_handle handle, rocsparse_direction dir,
                        rocsparse_int mb, rocsparse_int nb, rocsparse_int block_dim, auto... rest)
{
    return stage(handle, CALL_AS(name, handle, dir, mb, nb, at_least(block_dim, 1)), "bsrgeam",
                 {block_dim, dir}, mb, nb, rest...);
}

} // namespace

FORWARD(rocsparse_csrgeam_nnz, 14, in_csr)
FORWARD_ALL(19, in_csr, rocsparse_scsrgeam, rocsparse_dcsrgeam, rocsparse_ccsrgeam,
            rocsparse_zcsrgeam)
FORWARD(rocsparse_bsrgeam_nnzb, 16, in_bsr)
FORWARD_ALL(21, in_bsr, rocsparse_sbsrgeam, rocsparse_dbsrgeam, rocsparse_cbsrgeam,
            rocsparse_zbsrgeam)
