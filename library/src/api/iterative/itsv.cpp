// csritsv and spitsv.
#include "api/dispatch.hpp"
#include "api/entry.hpp"
#include "api/mat_info.hpp"
#include "api/triangular/operand.hpp"

using namespace rocsparse;

// op(A), with the state of the routine that solves with it.
struct jacobi_operand : triangular_operand
{
    const _rocsparse_handle& handle;
    iterative::jacobi_state& state;
    std::shared_ptr<const iterative::triangle>& plan = state.plans[part.upper][part.transposed];

    jacobi_operand(rocsparse_handle on, rocsparse_operation trans, const _rocsparse_mat_descr& A,
                   iterative::jacobi_state& kept)
        : triangular_operand(trans, A), handle(*on), state(kept)
    {
        require_sorted(A);
    }

    void analyse(const auto& A, bool reuse) const
    {
        if(!reuse || !plan || plan->stored != dependency::identify(A))
            plan = std::make_shared<iterative::triangle>(iterative::analyse(handle, A, part));
        keep_pivot(unit_diagonal() ? -1 : plan->first_missing_diagonal);
    }

    template <class T>
    void solve(const char* routine, int& sweeps, const void* tol, void* history, const T* alpha,
               const void* values, dense_view<const T> x, dense_view<T> y, void* buffer) const
    {
        require(sweeps >= 0, rocsparse_status_invalid_value, "host_nmaxiter is negative");
        command(handle, routine, alpha).flag("--sweeps", sweeps).write();
        const auto problem =
            system(static_cast<const T*>(values), handle.scalar(alpha), x, false, y, nullptr);
        sweeps = y.rows > 0 ? sweeps : 0;
        if(y.rows > 0)
            keep_pivot(iterative::solve(handle, *plan, problem, buffer, sweeps, tol, history));
    }

    void keep_pivot(int64_t row) const
    {
        state.pivots[part.upper] = row < 0 ? -1 : row + descr.base;
        state.latest_was_upper = part.upper;
    }
};

// A matrix without rows or entries needs no arrays and no buffer.
#define NEEDED(name) array(name, m > 0 && nnz > 0)
#define MATRIX descr, NEEDED(csr_val), NEEDED(csr_row_ptr), NEEDED(csr_col_ind), info

static auto size_stage(const char* name, rocsparse_handle handle, rocsparse_operation trans, int m,
                       int nnz, rocsparse_mat_descr descr, const auto* csr_val,
                       const int* csr_row_ptr, const int* csr_col_ind, rocsparse_mat_info info,
                       size_t* buffer_size)
{
    return entry(handle, CALL_AS(name, handle, trans, m, nnz, MATRIX, buffer_size),
                 [&]
                 {
                     const jacobi_operand checked(handle, trans, *descr, info->csritsv);
                     *buffer_size = iterative::jacobi_buffer_size(m, nnz, sizeof(*csr_val));
                 });
}

static auto plan_stage(const char* name, rocsparse_handle handle, rocsparse_operation trans, int m,
                       int nnz, rocsparse_mat_descr descr, const void* csr_val,
                       const int* csr_row_ptr, const int* csr_col_ind, rocsparse_mat_info info,
                       rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
                       void* temp_buffer)
{
    const bool reuse = analysis == rocsparse_analysis_policy_reuse;
    return entry(handle,
                 CALL_AS(name, handle, trans, m, nnz, MATRIX, analysis, solve, NEEDED(temp_buffer)),
                 [&]
                 {
                     const csr_pattern<int, int> A{m,           m,           m > 0 ? nnz : 0,
                                                   csr_row_ptr, csr_col_ind, descr->base};
                     jacobi_operand(handle, trans, *descr, info->csritsv).analyse(A, reuse);
                 });
}

template <class T>
static auto solve_stage(const char* name, rocsparse_handle handle, int* host_nmaxiter,
                        const void* host_tol, void* host_history, rocsparse_operation trans, int m,
                        int nnz, const T* alpha, rocsparse_mat_descr descr, const T* csr_val,
                        const int* csr_row_ptr, const int* csr_col_ind, rocsparse_mat_info info,
                        const T* x, T* y, rocsparse_solve_policy policy, void* temp_buffer)
{
    const auto solve = [&]
    {
        const jacobi_operand A(handle, trans, *descr, info->csritsv);
        require(m == 0 || A.plan, rocsparse_status_invalid_pointer, "info has no such analysis");
        require(m == 0 || (A.plan->stored.rows == m && A.plan->stored.entries == nnz),
                rocsparse_status_invalid_size, "m or nnz is not that of the analysis");
        A.solve("csritsv", *host_nmaxiter, host_tol, host_history, alpha, csr_val,
                dense_view<const T>::vector(x, m), dense_view<T>::vector(y, m), temp_buffer);
    };
    return entry(handle,
                 CALL_AS(name, handle, host_nmaxiter, unchecked(host_tol), unchecked(host_history),
                         trans, m, nnz, alpha, MATRIX, array(x, m > 0), array(y, m > 0), policy,
                         NEEDED(temp_buffer)),
                 solve);
}

FORWARD_ALL(10, size_stage, rocsparse_scsritsv_buffer_size, rocsparse_dcsritsv_buffer_size,
            rocsparse_ccsritsv_buffer_size, rocsparse_zcsritsv_buffer_size)
FORWARD_ALL(12, plan_stage, rocsparse_scsritsv_analysis, rocsparse_dcsritsv_analysis,
            rocsparse_ccsritsv_analysis, rocsparse_zcsritsv_analysis)
FORWARD_ALL(17, solve_stage, rocsparse_scsritsv_solve, rocsparse_dcsritsv_solve,
            rocsparse_ccsritsv_solve, rocsparse_zcsritsv_solve)

rocsparse_status rocsparse_csritsv_zero_pivot(rocsparse_handle handle, rocsparse_mat_descr descr,
                                              rocsparse_mat_info info, rocsparse_int* position)
{
    const auto report = [&]
    {
        const int64_t row = info->csritsv.pivots[descr ? descr->fill == rocsparse_fill_mode_upper
                                                       : info->csritsv.latest_was_upper];
        handle->give(position, static_cast<rocsparse_int>(row));
        return row < 0 ? rocsparse_status_success : rocsparse_status_zero_pivot;
    };
    return entry(handle, CALL(handle, unchecked(descr), info, position), report);
}

rocsparse_status rocsparse_csritsv_clear(rocsparse_handle handle, const rocsparse_mat_descr descr,
                                         rocsparse_mat_info info)
{
    return entry(handle, CALL(handle, descr, info), [&] { info->csritsv = {}; });
}

rocsparse_status rocsparse_spitsv(rocsparse_handle handle, rocsparse_int* host_nmaxiter,
                                  const void* host_tol, void* host_history,
                                  rocsparse_operation trans, const void* alpha,
                                  rocsparse_spmat_descr mat, rocsparse_dnvec_descr x,
                                  rocsparse_dnvec_descr y, rocsparse_datatype compute_type,
                                  rocsparse_spitsv_alg alg, rocsparse_spitsv_stage stage,
                                  size_t* buffer_size, void* temp_buffer)
{
    const bool sizes = stage == rocsparse_spitsv_stage_buffer_size;
    const bool computes = stage == rocsparse_spitsv_stage_compute;
    const auto run = [&]<class T>(T)
    {
        require(mat->format == rocsparse_format_csr && mat->batch_count == 1,
                rocsparse_status_not_implemented, "the matrix is not a single one in CSR");
        require_value_type(compute_type, *mat, *x, *y);
        const jacobi_operand A(handle, trans, mat->attributes, mat->plans.spitsv);
        require(mat->rows == mat->columns && x->size == mat->rows && y->size == mat->rows,
                rocsparse_status_invalid_size, "the shapes of the operands disagree");
        require_array(temp_buffer, computes && mat->entries > 0, "temp_buffer");
        if(sizes)
            *buffer_size = iterative::jacobi_buffer_size(mat->rows, mat->entries, sizeof(T));
        else
            with_csr_pattern(*mat, [&](auto pattern) { A.analyse(pattern, computes); });
        if(computes)
            A.solve("spitsv_csr", *host_nmaxiter, host_tol, host_history,
                    static_cast<const T*>(alpha), mat->arrays.values, view_of<const T>(*x),
                    view_of<T>(*y), temp_buffer);
    };
    return entry(handle,
                 CALL(handle, host_nmaxiter, unchecked(host_tol), unchecked(host_history), trans,
                      alpha, mat, x, y, compute_type, alg, stage, array(buffer_size, sizes),
                      unchecked(temp_buffer)),
                 [&] { with_value_type(compute_type, run); });
}
