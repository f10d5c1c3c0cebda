// csrilu0 and csric0, which take the same arguments, and their BSR forms.
#include "api/bench_log.hpp"
#include "api/entry.hpp"
#include "api/mat_info.hpp"
#include "core/descriptors.hpp"

using namespace rocsparse;
using factorization::block_pattern;
using factorization::factorizer;
using factorization::method;

namespace
{

struct routine
{
    const char* name;
    method kind;
    factorizer _rocsparse_mat_info::*state;
};

constexpr routine csrilu0{"csrilu0", method::lu, &_rocsparse_mat_info::csrilu0};
constexpr routine csric0{"csric0", method::cholesky, &_rocsparse_mat_info::csric0};
constexpr routine bsrilu0{"bsrilu0", method::lu, &_rocsparse_mat_info::bsrilu0};
constexpr routine bsric0{"bsric0", method::cholesky, &_rocsparse_mat_info::bsric0};

// What all stages begin with. Without rows or entries the matrix needs no arrays and no buffer.
struct operand
{
    rocsparse_handle handle;
    const routine& which;
    rocsparse_mat_descr descr;
    rocsparse_mat_info info;
    block_pattern given;

    bool has_entries() const { return given.blocks.rows > 0 && given.blocks.entries > 0; }
    factorizer& state() const { return info->*which.state; }

    block_pattern checked() const
    {
        require_general(*descr);
        require_sorted(*descr);
        return checked_pattern(given, descr->base);
    }
};

// The arguments behind the info tell the stage.

template <class T>
rocsparse_status stage(const call& first, const operand& A, const T* /*values*/,
                       size_t* buffer_size)
{
    return entry(A.handle, first.followed_by(CALL(buffer_size)),
                 [&] { *buffer_size = shared_buffer_size(A.checked(), sizeof(T)); });
}

template <class T>
rocsparse_status stage(const call& first, const operand& A, const T* /*values*/,
                       rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
                       void* temp_buffer)
{
    const auto analyse = [&]
    {
        const block_pattern pattern = A.checked();
        dependency::shared_plan known;
        if(analysis == rocsparse_analysis_policy_reuse)
            known = A.info->matching_dependencies(factorization::lower_part,
                                                  dependency::identify(pattern.blocks));
        A.state().analyse(*A.handle, pattern, A.which.kind, sizeof(T), known);
    };
    return entry(A.handle,
                 first.followed_by(CALL(analysis, solve, array(temp_buffer, A.has_entries()))),
                 analyse);
}

template <class T>
rocsparse_status stage(const call& first, const operand& A, T* values,
                       rocsparse_solve_policy policy, void* temp_buffer)
{
    const auto factorize = [&]
    {
        A.state().run(*A.handle, A.checked(), values, temp_buffer);
        bench_log command(*A.handle, A.which.name, precision_letter<T>);
        command.matrix().flag("--indexbaseA", A.descr->base);
        if(&A.which == &bsrilu0 || &A.which == &bsric0)
            command.flag("--blockdim", A.given.block_height).flag("--direction", A.given.direction);
        command.write();
    };
    return entry(A.handle, first.followed_by(CALL(policy, array(temp_buffer, A.has_entries()))),
                 factorize);
}

template <const routine& Routine>
rocsparse_status in_csr(const char* name, rocsparse_handle handle, rocsparse_int m,
                        rocsparse_int nnz, rocsparse_mat_descr descr, auto* csr_val,
                        const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                        rocsparse_mat_info info, auto... rest)
{
    const operand A{handle, Routine, descr, info, square_pattern(m, nnz, csr_row_ptr, csr_col_ind)};
    const bool any = A.has_entries();
    return stage(CALL_AS(name, handle, m, nnz, descr, array(csr_val, any), array(csr_row_ptr, any),
                         array(csr_col_ind, any), info),
                 A, csr_val, rest...);
}

template <const routine& Routine>
rocsparse_status in_bsr(const char* name, rocsparse_handle handle, rocsparse_direction dir,
                        rocsparse_int mb, rocsparse_int nnzb, rocsparse_mat_descr descr,
                        auto* bsr_val, const rocsparse_int* bsr_row_ptr,
                        const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
                        rocsparse_mat_info info, auto... rest)
{
    const operand A{handle, Routine, descr, info,
                    square_pattern(mb, nnzb, bsr_row_ptr, bsr_col_ind, block_dim, dir)};
    const bool any = A.has_entries();
    return stage(CALL_AS(name, handle, dir, mb, nnzb, descr, array(bsr_val, any),
                         array(bsr_row_ptr, any), array(bsr_col_ind, any), at_least(block_dim, 1),
                         info),
                 A, bsr_val, rest...);
}

template <class Real, class T>
factorization::boost<T> boost_of(const _rocsparse_handle& handle, const Real* tolerance,
                                 const T* value)
{
    factorization::boost<T> chosen;
    chosen.enabled = true;
    chosen.value = handle.scalar(value);
    if constexpr(std::is_same_v<Real, float>)
        chosen.float_tolerance = handle.scalar(tolerance);
    else
        chosen.double_tolerance = handle.scalar(tolerance);
    return chosen;
}

template <const routine& Routine, class Real, class T>
rocsparse_status numeric_boost(const char* name, rocsparse_handle handle, rocsparse_mat_info info,
                               int enable_boost, const Real* boost_tol, const T* boost_val)
{
    const bool enable = enable_boost != 0;
    return entry(handle,
                 CALL_AS(name, handle, info, unchecked(enable_boost), array(boost_tol, enable),
                         array(boost_val, enable)),
                 [&]
                 {
                     if(enable)
                         (info->*Routine.state).small_pivots =
                             boost_of(*handle, boost_tol, boost_val);
                     else
                         (info->*Routine.state).small_pivots = std::monostate{};
                 });
}

template <const routine& Routine>
rocsparse_status zero_pivot(const char* name, rocsparse_handle handle, rocsparse_mat_info info,
                            rocsparse_int* position)
{
    return entry(handle, CALL_AS(name, handle, info, position),
                 [&]
                 {
                     const auto found = (info->*Routine.state).pivots(*handle);
                     const auto row = static_cast<rocsparse_int>(found.zero);
                     handle->give(position, row);
                     return row < 0 ? rocsparse_status_success : rocsparse_status_zero_pivot;
                 });
}

template <const routine& Routine>
rocsparse_status singular_pivot(const char* name, rocsparse_handle handle, rocsparse_mat_info info,
                                rocsparse_int* position)
{
    return entry(handle, CALL_AS(name, handle, info, position),
                 [&]
                 {
                     const auto found = (info->*Routine.state).pivots(*handle);
                     handle->give(position, static_cast<rocsparse_int>(found.singular));
                 });
}

template <const routine& Routine>
rocsparse_status set_tolerance(const char* name, rocsparse_handle handle, rocsparse_mat_info info,
                               double tolerance)
{
    const auto body = [&]
    {
        require(tolerance >= 0, rocsparse_status_invalid_value, "tolerance is negative or NaN");
        (info->*Routine.state).singular_tolerance = tolerance;
    };
    return entry(handle, CALL_AS(name, handle, info, tolerance), body);
}

template <const routine& Routine>
rocsparse_status get_tolerance(const char* name, rocsparse_handle handle, rocsparse_mat_info info,
                               double* tolerance)
{
    return entry(handle, CALL_AS(name, handle, info, tolerance),
                 [&] { *tolerance = (info->*Routine.state).singular_tolerance; });
}

template <const routine& Routine>
rocsparse_status clear(const char* name, rocsparse_handle handle, rocsparse_mat_info info)
{
    return entry(handle, CALL_AS(name, handle, info), [&] { (info->*Routine.state).clear(); });
}

} // namespace

FORWARD_ALL(9, in_csr<csrilu0>, rocsparse_scsrilu0_buffer_size, rocsparse_dcsrilu0_buffer_size,
            rocsparse_ccsrilu0_buffer_size, rocsparse_zcsrilu0_buffer_size)
FORWARD_ALL(9, in_csr<csric0>, rocsparse_scsric0_buffer_size, rocsparse_dcsric0_buffer_size,
            rocsparse_ccsric0_buffer_size, rocsparse_zcsric0_buffer_size)
FORWARD_ALL(11, in_csr<csrilu0>, rocsparse_scsrilu0_analysis, rocsparse_dcsrilu0_analysis,
            rocsparse_ccsrilu0_analysis, rocsparse_zcsrilu0_analysis)
FORWARD_ALL(11, in_csr<csric0>, rocsparse_scsric0_analysis, rocsparse_dcsric0_analysis,
            rocsparse_ccsric0_analysis, rocsparse_zcsric0_analysis)
FORWARD_ALL(10, in_csr<csrilu0>, rocsparse_scsrilu0, rocsparse_dcsrilu0, rocsparse_ccsrilu0,
            rocsparse_zcsrilu0)
FORWARD_ALL(10, in_csr<csric0>, rocsparse_scsric0, rocsparse_dcsric0, rocsparse_ccsric0,
            rocsparse_zcsric0)
FORWARD_ALL(5, numeric_boost<csrilu0>, rocsparse_scsrilu0_numeric_boost,
            rocsparse_dcsrilu0_numeric_boost, rocsparse_ccsrilu0_numeric_boost,
            rocsparse_zcsrilu0_numeric_boost)
FORWARD_PAIR(5, numeric_boost<csrilu0>, rocsparse_dscsrilu0_numeric_boost,
             rocsparse_dccsrilu0_numeric_boost)
FORWARD(rocsparse_csrilu0_zero_pivot, 3, zero_pivot<csrilu0>)
FORWARD(rocsparse_csric0_zero_pivot, 3, zero_pivot<csric0>)
FORWARD(rocsparse_csrilu0_singular_pivot, 3, singular_pivot<csrilu0>)
FORWARD(rocsparse_csric0_singular_pivot, 3, singular_pivot<csric0>)
FORWARD(rocsparse_csrilu0_set_tolerance, 3, set_tolerance<csrilu0>)
FORWARD(rocsparse_csric0_set_tolerance, 3, set_tolerance<csric0>)
FORWARD(rocsparse_csrilu0_get_tolerance, 3, get_tolerance<csrilu0>)
FORWARD(rocsparse_csric0_get_tolerance, 3, get_tolerance<csric0>)
FORWARD(rocsparse_csrilu0_clear, 2, clear<csrilu0>)
FORWARD(rocsparse_csric0_clear, 2, clear<csric0>)
FORWARD_ALL(11, in_bsr<bsrilu0>, rocsparse_sbsrilu0_buffer_size, rocsparse_dbsrilu0_buffer_size,
            rocsparse_cbsrilu0_buffer_size, rocsparse_zbsrilu0_buffer_size)
FORWARD_ALL(11, in_bsr<bsric0>, rocsparse_sbsric0_buffer_size, rocsparse_dbsric0_buffer_size,
            rocsparse_cbsric0_buffer_size, rocsparse_zbsric0_buffer_size)
FORWARD_ALL(13, in_bsr<bsrilu0>, rocsparse_sbsrilu0_analysis, rocsparse_dbsrilu0_analysis,
            rocsparse_cbsrilu0_analysis, rocsparse_zbsrilu0_analysis)
FORWARD_ALL(13, in_bsr<bsric0>, rocsparse_sbsric0_analysis, rocsparse_dbsric0_analysis,
            rocsparse_cbsric0_analysis, rocsparse_zbsric0_analysis)
FORWARD_ALL(12, in_bsr<bsrilu0>, rocsparse_sbsrilu0, rocsparse_dbsrilu0, rocsparse_cbsrilu0,
            rocsparse_zbsrilu0)
FORWARD_ALL(12, in_bsr<bsric0>, rocsparse_sbsric0, rocsparse_dbsric0, rocsparse_cbsric0,
            rocsparse_zbsric0)
FORWARD_ALL(5, numeric_boost<bsrilu0>, rocsparse_sbsrilu0_numeric_boost,
            rocsparse_dbsrilu0_numeric_boost, rocsparse_cbsrilu0_numeric_boost,
            rocsparse_zbsrilu0_numeric_boost)
FORWARD_PAIR(5, numeric_boost<bsrilu0>, rocsparse_dsbsrilu0_numeric_boost,
             rocsparse_dcbsrilu0_numeric_boost)
FORWARD(rocsparse_bsrilu0_zero_pivot, 3, zero_pivot<bsrilu0>)
FORWARD(rocsparse_bsric0_zero_pivot, 3, zero_pivot<bsric0>)
FORWARD(rocsparse_bsrilu0_clear, 2, clear<bsrilu0>)
FORWARD(rocsparse_bsric0_clear, 2, clear<bsric0>)
