// csrsv, csrsm, bsrsv and bsrsm. A vector is a matrix of one column, and CSR is BSR with blocks of
// size 1, so they differ in little but their arguments.
#include "api/entry.hpp"
#include "api/mat_info.hpp"
#include "api/triangular/operand.hpp"

using namespace rocsparse;
using triangular::block_pattern;

namespace
{

struct routine
{
    const char* name;
    triangular::solver _rocsparse_mat_info::*state;
    bool has_blocks;
    bool has_columns; // as opposed to one vector
};

constexpr routine csrsv{"csrsv", &_rocsparse_mat_info::csrsv, false, false};
constexpr routine csrsm{"csrsm", &_rocsparse_mat_info::csrsm, false, true};
constexpr routine bsrsv{"bsrsv", &_rocsparse_mat_info::bsrsv, true, false};
constexpr routine bsrsm{"bsrsm", &_rocsparse_mat_info::bsrsm, true, true};

// A stage of op(A) op(X) = alpha op(B), with its arguments still unchecked.
template <class T>
struct request
{
    rocsparse_handle handle;
    const routine& which;
    rocsparse_operation trans_A;
    rocsparse_mat_descr descr;
    const T* values;
    block_pattern given;
    rocsparse_mat_info info;
    rocsparse_operation trans_B = rocsparse_operation_none;
    int64_t columns = 1;

    // Only the last stage reads these. B and X are column-major.
    const T* alpha = nullptr;
    const T* B = nullptr;
    int64_t ldb = 0;
    T* X = nullptr;
    int64_t ldx = 0;

    // The arguments behind those in `first` tell the stage.

    rocsparse_status stage(const call& first, size_t* buffer_size) const
    {
        return entry(handle, first.followed_by(CALL(buffer_size)),
                     [&] { *buffer_size = buffer_bytes(); });
    }

    rocsparse_status stage(const call& first, rocsparse_solve_policy policy,
                           size_t* buffer_size) const
    {
        return entry(handle, first.followed_by(CALL(policy, buffer_size)),
                     [&] { *buffer_size = buffer_bytes(); });
    }

    rocsparse_status stage(const call& first, rocsparse_analysis_policy analysis,
                           rocsparse_solve_policy solve, void* temp_buffer) const
    {
        return entry(handle,
                     first.followed_by(CALL(analysis, solve, array(temp_buffer, needs_buffer()))),
                     [&] { analyse(analysis); });
    }

    rocsparse_status stage(const call& first, rocsparse_solve_policy policy,
                           void* temp_buffer) const
    {
        const auto run = [&]
        {
            const operand A = checked();
            if(given.rows() > 0 && columns > 0)
                substitute(A, temp_buffer);
            log(A);
        };
        return entry(handle, first.followed_by(CALL(policy, array(temp_buffer, needs_buffer()))),
                     run);
    }

private:
    struct operand : triangular_operand
    {
        block_pattern pattern;
    };

    bool needs_buffer() const
    {
        return given.blocks.rows > 0 && given.blocks.entries > 0 && columns > 0;
    }

    operand checked() const
    {
        const block_pattern pattern = checked_pattern(given, descr->base);
        if(which.has_blocks)
        {
            require((which.has_columns ? trans_B : trans_A)
                        != rocsparse_operation_conjugate_transpose,
                    rocsparse_status_not_implemented, "the conjugate transpose is not offered");
            require_general(*descr);
            require_sorted(*descr);
        }
        return {{trans_A, *descr}, pattern};
    }

    size_t buffer_bytes() const
    {
        const block_pattern pattern = checked().pattern;
        return which.has_columns ? triangular::buffer_size(pattern, columns, sizeof(T))
                                 : shared_buffer_size(pattern, sizeof(T));
    }

    void analyse(rocsparse_analysis_policy policy) const
    {
        const operand A = checked();
        dependency::shared_plan known;
        if(policy == rocsparse_analysis_policy_reuse)
            known = info->matching_dependencies(A.part, dependency::identify(A.pattern.blocks));
        const triangular::shared_plan plan =
            info->solve_plan_on(known, A.part, columns, given.block_height);
        // Only a plan for blocks is tuned to the size of the values.
        const size_t value_size = which.has_blocks ? sizeof(T) : 0;
        const auto make = [&]
        {
            return plan ? plan
                        : triangular::analyse_blocks(*handle, A.pattern, A.part, columns,
                                                     value_size, known);
        };
        (info->*which.state).adopt(*handle, A.part, A.unit_diagonal(), make);
    }

    // op(B) or op(X).
    template <class Value>
    dense_view<Value> dense(Value* data, int64_t ld) const
    {
        return trans_B == rocsparse_operation_none
                   ? dense_view<Value>::column_major(data, given.rows(), columns, ld)
                   : dense_view<Value>::column_major(data, columns, given.rows(), ld).transposed();
    }

    void substitute(const operand& A, void* buffer) const
    {
        triangular::solver& state = info->*which.state;
        const triangular::shared_plan& plan = state.plan_for(A.part);
        require(plan != nullptr, rocsparse_status_invalid_pointer,
                "info has no analysis for this operation and fill mode");
        require(plan->pattern().rows == A.pattern.blocks.rows
                    && plan->pattern().entries == A.pattern.blocks.entries,
                rocsparse_status_invalid_size, "m or nnz is not that of the analysis");
        require(plan->block_dim() == given.block_height, rocsparse_status_invalid_size,
                "block_dim is not that of the analysis");
        const triangular::system<T> problem =
            A.system(values, handle->scalar(alpha), dense(B, ldb),
                     trans_B == rocsparse_operation_conjugate_transpose, dense(X, ldx),
                     state.start_solve(A.part.upper));
        triangular::solve_blocks(*handle, *plan, given.direction, problem, buffer);
    }

    void log(const triangular_operand& A) const
    {
        bench_log line = A.command(*handle, which.name, alpha);
        if(which.has_blocks)
            line.flag("--blockdim", given.block_height).flag("--direction", given.direction);
        if(which.has_columns)
            line.flag("--transposeB", trans_B).flag("-k", columns);
        line.write();
    }
};

// A matrix without rows or entries needs no arrays.
#define HAS_ENTRIES (m > 0 && nnz > 0)
#define HAS_BLOCKS (mb > 0 && nnzb > 0)
#define CSR_MATRIX                                                                                 \
    descr, array(csr_val, HAS_ENTRIES), array(csr_row_ptr, HAS_ENTRIES),                           \
        array(csr_col_ind, HAS_ENTRIES)
#define BSR_MATRIX                                                                                 \
    descr, array(bsr_val, HAS_BLOCKS), array(bsr_row_ptr, HAS_BLOCKS),                             \
        array(bsr_col_ind, HAS_BLOCKS), at_least(block_dim, 1)

// The buffer size and the analysis begin alike, and in csrsm so does the solve.

template <class T>
rocsparse_status prepare_csrsv(const char* name, rocsparse_handle handle, rocsparse_operation trans,
                               rocsparse_int m, rocsparse_int nnz, rocsparse_mat_descr descr,
                               const T* csr_val, const rocsparse_int* csr_row_ptr,
                               const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
                               auto... rest)
{
    const block_pattern A = square_pattern(m, nnz, csr_row_ptr, csr_col_ind);
    return request<T>{handle, csrsv, trans, descr, csr_val, A, info}.stage(
        CALL_AS(name, handle, trans, m, nnz, CSR_MATRIX, info), rest...);
}

template <class T>
rocsparse_status solve_csrsv(const char* name, rocsparse_handle handle, rocsparse_operation trans,
                             rocsparse_int m, rocsparse_int nnz, const T* alpha,
                             rocsparse_mat_descr descr, const T* csr_val,
                             const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                             rocsparse_mat_info info, const T* x, T* y, auto... rest)
{
    const block_pattern A = square_pattern(m, nnz, csr_row_ptr, csr_col_ind);
    const request<T> asked{handle, csrsv, trans, descr, csr_val, A, info, rocsparse_operation_none,
                           1,      alpha, x,     m,     y,       m};
    return asked.stage(CALL_AS(name, handle, trans, m, nnz, alpha, CSR_MATRIX, info,
                               array(x, m > 0), array(y, m > 0)),
                       rest...);
}

// The solve overwrites B, which is const in the other stages.
template <class T>
rocsparse_status run_csrsm(const char* name, rocsparse_handle handle, rocsparse_operation trans_A,
                           rocsparse_operation trans_B, rocsparse_int m, rocsparse_int nrhs,
                           rocsparse_int nnz, const T* alpha, rocsparse_mat_descr descr,
                           const T* csr_val, const rocsparse_int* csr_row_ptr,
                           const rocsparse_int* csr_col_ind, const T* B, rocsparse_int ldb,
                           rocsparse_mat_info info, auto... rest)
{
    const block_pattern A = square_pattern(m, nnz, csr_row_ptr, csr_col_ind);
    const request<T> asked{handle, csrsm, trans_A, descr, csr_val,           A,  info, trans_B,
                           nrhs,   alpha, B,       ldb,   const_cast<T*>(B), ldb};
    return asked.stage(CALL_AS(name, handle, trans_A, trans_B, m, nrhs, nnz, alpha, CSR_MATRIX,
                               array(B, m > 0 && nrhs > 0),
                               at_least(ldb, trans_B == rocsparse_operation_none ? m : nrhs), info),
                       rest...);
}

template <class T>
rocsparse_status prepare_bsrsv(const char* name, rocsparse_handle handle, rocsparse_direction dir,
                               rocsparse_operation trans, rocsparse_int mb, rocsparse_int nnzb,
                               rocsparse_mat_descr descr, const T* bsr_val,
                               const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
                               rocsparse_int block_dim, rocsparse_mat_info info, auto... rest)
{
    const block_pattern A = square_pattern(mb, nnzb, bsr_row_ptr, bsr_col_ind, block_dim, dir);
    return request<T>{handle, bsrsv, trans, descr, bsr_val, A, info}.stage(
        CALL_AS(name, handle, dir, trans, mb, nnzb, BSR_MATRIX, info), rest...);
}

template <class T>
rocsparse_status solve_bsrsv(const char* name, rocsparse_handle handle, rocsparse_direction dir,
                             rocsparse_operation trans, rocsparse_int mb, rocsparse_int nnzb,
                             const T* alpha, rocsparse_mat_descr descr, const T* bsr_val,
                             const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
                             rocsparse_int block_dim, rocsparse_mat_info info, const T* x, T* y,
                             auto... rest)
{
    const block_pattern A = square_pattern(mb, nnzb, bsr_row_ptr, bsr_col_ind, block_dim, dir);
    const request<T> asked{
        handle, bsrsv, trans, descr,    bsr_val, A,       info, rocsparse_operation_none,
        1,      alpha, x,     A.rows(), y,       A.rows()};
    return asked.stage(CALL_AS(name, handle, dir, trans, mb, nnzb, alpha, BSR_MATRIX, info,
                               array(x, mb > 0), array(y, mb > 0)),
                       rest...);
}

template <class T>
rocsparse_status prepare_bsrsm(const char* name, rocsparse_handle handle, rocsparse_direction dir,
                               rocsparse_operation trans_A, rocsparse_operation trans_X,
                               rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
                               rocsparse_mat_descr descr, const T* bsr_val,
                               const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
                               rocsparse_int block_dim, rocsparse_mat_info info, auto... rest)
{
    const block_pattern A = square_pattern(mb, nnzb, bsr_row_ptr, bsr_col_ind, block_dim, dir);
    return request<T>{handle, bsrsm, trans_A, descr, bsr_val, A, info, trans_X, nrhs}.stage(
        CALL_AS(name, handle, dir, trans_A, trans_X, mb, nrhs, nnzb, BSR_MATRIX, info), rest...);
}

template <class T>
rocsparse_status solve_bsrsm(const char* name, rocsparse_handle handle, rocsparse_direction dir,
                             rocsparse_operation trans_A, rocsparse_operation trans_X,
                             rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
                             const T* alpha, rocsparse_mat_descr descr, const T* bsr_val,
                             const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
                             rocsparse_int block_dim, rocsparse_mat_info info, const T* B,
                             rocsparse_int ldb, T* X, rocsparse_int ldx, auto... rest)
{
    const block_pattern A = square_pattern(mb, nnzb, bsr_row_ptr, bsr_col_ind, block_dim, dir);
    const request<T> asked{handle,  bsrsm, trans_A, descr, bsr_val, A, info,
                           trans_X, nrhs,  alpha,   B,     ldb,     X, ldx};
    const bool has_values = mb > 0 && nrhs > 0;
    const int64_t height = trans_X == rocsparse_operation_none ? A.rows() : nrhs;
    return asked.stage(CALL_AS(name, handle, dir, trans_A, trans_X, mb, nrhs, nnzb, alpha,
                               BSR_MATRIX, info, array(B, has_values), at_least(ldb, height),
                               array(X, has_values), at_least(ldx, height)),
                       rest...);
}

// Without a descriptor, that of the triangle that was used last.
rocsparse_status report_pivot(const _rocsparse_handle& handle, const triangular::solver& routine,
                              const _rocsparse_mat_descr* descr, rocsparse_int* position)
{
    const bool upper =
        descr ? descr->fill == rocsparse_fill_mode_upper : routine.latest_was_upper();
    const auto row = static_cast<rocsparse_int>(routine.zero_pivot(handle, upper));
    handle.give(position, row);
    return row < 0 ? rocsparse_status_success : rocsparse_status_zero_pivot;
}

template <const routine& Routine>
rocsparse_status latest_pivot(const char* name, rocsparse_handle handle, rocsparse_mat_info info,
                              rocsparse_int* position)
{
    return entry(handle, CALL_AS(name, handle, info, position),
                 [&] { return report_pivot(*handle, info->*Routine.state, nullptr, position); });
}

template <const routine& Routine>
rocsparse_status clear_plans(const char* name, rocsparse_handle handle, rocsparse_mat_info info)
{
    return entry(handle, CALL_AS(name, handle, info), [&] { info->*Routine.state = {}; });
}

} // namespace

FORWARD_ALL(10, prepare_csrsv, rocsparse_scsrsv_buffer_size, rocsparse_dcsrsv_buffer_size,
            rocsparse_ccsrsv_buffer_size, rocsparse_zcsrsv_buffer_size)
FORWARD_ALL(12, prepare_csrsv, rocsparse_scsrsv_analysis, rocsparse_dcsrsv_analysis,
            rocsparse_ccsrsv_analysis, rocsparse_zcsrsv_analysis)
FORWARD_ALL(14, solve_csrsv, rocsparse_scsrsv_solve, rocsparse_dcsrsv_solve, rocsparse_ccsrsv_solve,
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

FORWARD_ALL(16, run_csrsm, rocsparse_scsrsm_buffer_size, rocsparse_dcsrsm_buffer_size,
            rocsparse_ccsrsm_buffer_size, rocsparse_zcsrsm_buffer_size)
FORWARD_ALL(17, run_csrsm, rocsparse_scsrsm_analysis, rocsparse_dcsrsm_analysis,
            rocsparse_ccsrsm_analysis, rocsparse_zcsrsm_analysis)
FORWARD_ALL(16, run_csrsm, rocsparse_scsrsm_solve, rocsparse_dcsrsm_solve, rocsparse_ccsrsm_solve,
            rocsparse_zcsrsm_solve)
FORWARD(rocsparse_csrsm_zero_pivot, 3, latest_pivot<csrsm>)
FORWARD(rocsparse_csrsm_clear, 2, clear_plans<csrsm>)
FORWARD_ALL(12, prepare_bsrsv, rocsparse_sbsrsv_buffer_size, rocsparse_dbsrsv_buffer_size,
            rocsparse_cbsrsv_buffer_size, rocsparse_zbsrsv_buffer_size)
FORWARD_ALL(14, prepare_bsrsv, rocsparse_sbsrsv_analysis, rocsparse_dbsrsv_analysis,
            rocsparse_cbsrsv_analysis, rocsparse_zbsrsv_analysis)
FORWARD_ALL(16, solve_bsrsv, rocsparse_sbsrsv_solve, rocsparse_dbsrsv_solve, rocsparse_cbsrsv_solve,
            rocsparse_zbsrsv_solve)
FORWARD(rocsparse_bsrsv_zero_pivot, 3, latest_pivot<bsrsv>)
FORWARD(rocsparse_bsrsv_clear, 2, clear_plans<bsrsv>)
FORWARD_ALL(14, prepare_bsrsm, rocsparse_sbsrsm_buffer_size, rocsparse_dbsrsm_buffer_size,
            rocsparse_cbsrsm_buffer_size, rocsparse_zbsrsm_buffer_size)
FORWARD_ALL(16, prepare_bsrsm, rocsparse_sbsrsm_analysis, rocsparse_dbsrsm_analysis,
            rocsparse_cbsrsm_analysis, rocsparse_zbsrsm_analysis)
FORWARD_ALL(20, solve_bsrsm, rocsparse_sbsrsm_solve, rocsparse_dbsrsm_solve, rocsparse_cbsrsm_solve,
            rocsparse_zbsrsm_solve)
FORWARD(rocsparse_bsrsm_zero_pivot, 3, latest_pivot<bsrsm>)
FORWARD(rocsparse_bsrsm_clear, 2, clear_plans<bsrsm>)
