// csrsv and csrsm. A vector is a matrix of one column, so they differ only in their arguments.
#include "api/entry.hpp"
#include "api/mat_info.hpp"
#include "api/triangular/operand.hpp"

using namespace rocsparse;

namespace
{

// op(A), as the entries get it.
struct operand : triangular_operand
{
    csr_pattern<rocsparse_int, rocsparse_int> pattern;

    operand(rocsparse_operation operation, rocsparse_int m, rocsparse_int nnz,
            rocsparse_mat_descr descr, const rocsparse_int* offsets, const rocsparse_int* indices)
        : triangular_operand(operation, *descr), pattern{m, m, nnz, offsets, indices, descr->base}
    {
    }
};

// op(B), which has m rows.
template <class T>
dense_view<T> right_hand_sides(rocsparse_operation operation, rocsparse_int m, rocsparse_int nrhs,
                               T* B, rocsparse_int ldb)
{
    const bool transposed = operation != rocsparse_operation_none;
    const auto stored =
        dense_view<T>::column_major(B, transposed ? nrhs : m, transposed ? m : nrhs, ldb);
    require(ldb >= stored.rows, rocsparse_status_invalid_size, "ldb is less than the rows of B");
    return stored.transposed(transposed);
}

void analyse(const context& on, const operand& A, _rocsparse_mat_info& info,
             triangular::solver& routine, rocsparse_analysis_policy policy, rocsparse_int columns)
{
    triangular::shared_plan plan;
    if(policy == rocsparse_analysis_policy_reuse)
        plan = info.matching_plan(A.part, triangular::identify(A.pattern));
    routine.adopt(on, A.part, A.unit_diagonal(),
                  [&]
                  { return plan ? plan : triangular::analyse(on, A.pattern, A.part, columns); });
}

template <class T>
void solve(const _rocsparse_handle& handle, const operand& A, const T* values,
           triangular::solver& routine, const T* alpha, dense_view<const T> rhs, bool conjugate_rhs,
           dense_view<T> solution, void* buffer)
{
    if(rhs.rows == 0 || rhs.columns == 0)
        return;
    const triangular::shared_plan& plan = routine.plan_for(A.part);
    require(plan != nullptr, rocsparse_status_invalid_pointer,
            "info has no analysis for this operation and fill mode");
    require(plan->pattern.rows == A.pattern.rows && plan->pattern.entries == A.pattern.entries,
            rocsparse_status_invalid_size, "m or nnz is not that of the analysis");
    const triangular::system<T> problem = A.system(values, handle.scalar(alpha), rhs, conjugate_rhs,
                                                   solution, routine.start_solve(A.part.upper));
    triangular::solve<rocsparse_int>(handle, *plan, problem, buffer);
}

rocsparse_status report_pivot(const _rocsparse_handle& handle, const triangular::solver& routine,
                              const _rocsparse_mat_descr* descr, rocsparse_int* position)
{
    const bool upper =
        descr ? descr->fill == rocsparse_fill_mode_upper : routine.latest_was_upper();
    const auto row = static_cast<rocsparse_int>(routine.zero_pivot(handle, upper));
    handle.give(position, row);
    return row < 0 ? rocsparse_status_success : rocsparse_status_zero_pivot;
}

} // namespace

// A matrix without entries needs no arrays and no buffer.
#define CSR_ARRAYS array(csr_val, nnz > 0), array(csr_row_ptr, nnz > 0), array(csr_col_ind, nnz > 0)

#define CSRSV_BUFFER_SIZE(name, T)                                                                 \
    rocsparse_status name(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,     \
                          rocsparse_int nnz, const rocsparse_mat_descr descr, const T* csr_val,    \
                          const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,      \
                          rocsparse_mat_info info, size_t* buffer_size)                            \
    {                                                                                              \
        return entry(handle, CALL(handle, trans, m, nnz, descr, CSR_ARRAYS, info, buffer_size),    \
                     [&]                                                                           \
                     {                                                                             \
                         const operand A(trans, m, nnz, descr, csr_row_ptr, csr_col_ind);          \
                         *buffer_size = triangular::buffer_size(m, nnz, 1, sizeof(T));             \
                     });                                                                           \
    }
CSRSV_BUFFER_SIZE(rocsparse_scsrsv_buffer_size, float)
CSRSV_BUFFER_SIZE(rocsparse_dcsrsv_buffer_size, double)
CSRSV_BUFFER_SIZE(rocsparse_ccsrsv_buffer_size, rocsparse_float_complex)
CSRSV_BUFFER_SIZE(rocsparse_zcsrsv_buffer_size, rocsparse_double_complex)

#define CSRSV_ANALYSIS(name, T)                                                                    \
    rocsparse_status name(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,     \
                          rocsparse_int nnz, const rocsparse_mat_descr descr, const T* csr_val,    \
                          const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,      \
                          rocsparse_mat_info info, rocsparse_analysis_policy analysis,             \
                          rocsparse_solve_policy solve, void* temp_buffer)                         \
    {                                                                                              \
        return entry(handle,                                                                       \
                     CALL(handle, trans, m, nnz, descr, CSR_ARRAYS, info, analysis, solve,         \
                          array(temp_buffer, nnz > 0)),                                            \
                     [&]                                                                           \
                     {                                                                             \
                         const operand A(trans, m, nnz, descr, csr_row_ptr, csr_col_ind);          \
                         analyse(*handle, A, *info, info->csrsv, analysis, 1);                     \
                     });                                                                           \
    }
CSRSV_ANALYSIS(rocsparse_scsrsv_analysis, float)
CSRSV_ANALYSIS(rocsparse_dcsrsv_analysis, double)
CSRSV_ANALYSIS(rocsparse_ccsrsv_analysis, rocsparse_float_complex)
CSRSV_ANALYSIS(rocsparse_zcsrsv_analysis, rocsparse_double_complex)

#define CSRSV_SOLVE(name, T)                                                                       \
    rocsparse_status name(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,     \
                          rocsparse_int nnz, const T* alpha, const rocsparse_mat_descr descr,      \
                          const T* csr_val, const rocsparse_int* csr_row_ptr,                      \
                          const rocsparse_int* csr_col_ind, rocsparse_mat_info info, const T* x,   \
                          T* y, rocsparse_solve_policy policy, void* temp_buffer)                  \
    {                                                                                              \
        return entry(handle,                                                                       \
                     CALL(handle, trans, m, nnz, alpha, descr, CSR_ARRAYS, info, array(x, m > 0),  \
                          array(y, m > 0), policy, array(temp_buffer, nnz > 0)),                   \
                     [&]                                                                           \
                     {                                                                             \
                         const operand A(trans, m, nnz, descr, csr_row_ptr, csr_col_ind);          \
                         solve(*handle, A, csr_val, info->csrsv, alpha,                            \
                               dense_view<const T>::vector(x, m), false,                           \
                               dense_view<T>::vector(y, m), temp_buffer);                          \
                         A.command(*handle, "csrsv", alpha).write();                               \
                     });                                                                           \
    }
CSRSV_SOLVE(rocsparse_scsrsv_solve, float)
CSRSV_SOLVE(rocsparse_dcsrsv_solve, double)
CSRSV_SOLVE(rocsparse_ccsrsv_solve, rocsparse_float_complex)
CSRSV_SOLVE(rocsparse_zcsrsv_solve, rocsparse_double_complex)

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

// What the three csrsm entries begin with.
#define CSRSM_ARGUMENTS                                                                            \
    handle, trans_A, trans_B, m, nrhs, nnz, alpha, descr, CSR_ARRAYS, array(B, m > 0 && nrhs > 0), \
        ldb, info

#define CSRSM_BUFFER_SIZE(name, T)                                                                 \
    rocsparse_status name(                                                                         \
        rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,         \
        rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const T* alpha,                    \
        const rocsparse_mat_descr descr, const T* csr_val, const rocsparse_int* csr_row_ptr,       \
        const rocsparse_int* csr_col_ind, const T* B, rocsparse_int ldb, rocsparse_mat_info info,  \
        rocsparse_solve_policy policy, size_t* buffer_size)                                        \
    {                                                                                              \
        return entry(handle, CALL(CSRSM_ARGUMENTS, policy, buffer_size),                           \
                     [&]                                                                           \
                     {                                                                             \
                         const operand A(trans_A, m, nnz, descr, csr_row_ptr, csr_col_ind);        \
                         right_hand_sides(trans_B, m, nrhs, B, ldb);                               \
                         *buffer_size = triangular::buffer_size(m, nnz, nrhs, sizeof(T));          \
                     });                                                                           \
    }
CSRSM_BUFFER_SIZE(rocsparse_scsrsm_buffer_size, float)
CSRSM_BUFFER_SIZE(rocsparse_dcsrsm_buffer_size, double)
CSRSM_BUFFER_SIZE(rocsparse_ccsrsm_buffer_size, rocsparse_float_complex)
CSRSM_BUFFER_SIZE(rocsparse_zcsrsm_buffer_size, rocsparse_double_complex)

#define CSRSM_ANALYSIS(name, T)                                                                    \
    rocsparse_status name(                                                                         \
        rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,         \
        rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const T* alpha,                    \
        const rocsparse_mat_descr descr, const T* csr_val, const rocsparse_int* csr_row_ptr,       \
        const rocsparse_int* csr_col_ind, const T* B, rocsparse_int ldb, rocsparse_mat_info info,  \
        rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void* temp_buffer)       \
    {                                                                                              \
        return entry(                                                                              \
            handle,                                                                                \
            CALL(CSRSM_ARGUMENTS, analysis, solve, array(temp_buffer, nnz > 0 && nrhs > 0)),       \
            [&]                                                                                    \
            {                                                                                      \
                const operand A(trans_A, m, nnz, descr, csr_row_ptr, csr_col_ind);                 \
                right_hand_sides(trans_B, m, nrhs, B, ldb);                                        \
                analyse(*handle, A, *info, info->csrsm, analysis, nrhs);                           \
            });                                                                                    \
    }
CSRSM_ANALYSIS(rocsparse_scsrsm_analysis, float)
CSRSM_ANALYSIS(rocsparse_dcsrsm_analysis, double)
CSRSM_ANALYSIS(rocsparse_ccsrsm_analysis, rocsparse_float_complex)
CSRSM_ANALYSIS(rocsparse_zcsrsm_analysis, rocsparse_double_complex)

#define CSRSM_SOLVE(name, T)                                                                       \
    rocsparse_status name(                                                                         \
        rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,         \
        rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const T* alpha,                    \
        const rocsparse_mat_descr descr, const T* csr_val, const rocsparse_int* csr_row_ptr,       \
        const rocsparse_int* csr_col_ind, T* B, rocsparse_int ldb, rocsparse_mat_info info,        \
        rocsparse_solve_policy policy, void* temp_buffer)                                          \
    {                                                                                              \
        return entry(                                                                              \
            handle, CALL(CSRSM_ARGUMENTS, policy, array(temp_buffer, nnz > 0 && nrhs > 0)),        \
            [&]                                                                                    \
            {                                                                                      \
                const operand A(trans_A, m, nnz, descr, csr_row_ptr, csr_col_ind);                 \
                const auto in_place = right_hand_sides(trans_B, m, nrhs, B, ldb);                  \
                solve(*handle, A, csr_val, info->csrsm, alpha, in_place.read_only(),               \
                      trans_B == rocsparse_operation_conjugate_transpose, in_place, temp_buffer);  \
                A.command(*handle, "csrsm", alpha)                                                 \
                    .flag("--transposeB", trans_B)                                                 \
                    .flag("-k", nrhs)                                                              \
                    .write();                                                                      \
            });                                                                                    \
    }
CSRSM_SOLVE(rocsparse_scsrsm_solve, float)
CSRSM_SOLVE(rocsparse_dcsrsm_solve, double)
CSRSM_SOLVE(rocsparse_ccsrsm_solve, rocsparse_float_complex)
CSRSM_SOLVE(rocsparse_zcsrsm_solve, rocsparse_double_complex)

rocsparse_status rocsparse_csrsm_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info,
                                            rocsparse_int* position)
{
    return entry(handle, CALL(handle, info, position),
                 [&] { return report_pivot(*handle, info->csrsm, nullptr, position); });
}

rocsparse_status rocsparse_csrsm_clear(rocsparse_handle handle, rocsparse_mat_info info)
{
    return entry(handle, CALL(handle, info), [&] { info->csrsm = {}; });
}
