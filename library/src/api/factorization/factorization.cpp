// csrilu0 and csric0, which take the same arguments.
#include "api/bench_log.hpp"
#include "api/entry.hpp"
#include "api/mat_info.hpp"
#include "core/descriptors.hpp"

using namespace rocsparse;
using factorization::factorizer;
using factorization::method;

namespace
{

factorization::pattern checked_pattern(rocsparse_int m, rocsparse_int nnz,
                                       const _rocsparse_mat_descr& descr,
                                       const rocsparse_int* offsets, const rocsparse_int* indices)
{
    require(descr.type == rocsparse_matrix_type_general, rocsparse_status_not_implemented,
            "the matrix type is not general");
    require(descr.storage == rocsparse_storage_mode_sorted,
            rocsparse_status_requires_sorted_storage, "the descriptor is marked unsorted");
    return {m, m, nnz, offsets, indices, descr.base};
}

void analyse(const context& on, const factorization::pattern& A, const _rocsparse_mat_info& info,
             factorizer& routine, method kind, size_t value_size, rocsparse_analysis_policy policy)
{
    routine.analyse(on, A, kind, value_size,
                    policy == rocsparse_analysis_policy_reuse
                        ? info.matching_plan(factorization::lower_part, triangular::identify(A))
                        : nullptr);
}

rocsparse_status give_zero_pivot(const _rocsparse_handle& handle, const factorizer& routine,
                                 rocsparse_int* position)
{
    const auto row = static_cast<rocsparse_int>(routine.pivots(handle).zero);
    handle.give(position, row);
    return row < 0 ? rocsparse_status_success : rocsparse_status_zero_pivot;
}

void give_singular_pivot(const _rocsparse_handle& handle, const factorizer& routine,
                         rocsparse_int* position)
{
    handle.give(position, static_cast<rocsparse_int>(routine.pivots(handle).singular));
}

void set_tolerance(factorizer& routine, double tolerance)
{
    require(tolerance >= 0, rocsparse_status_invalid_value, "tolerance is negative or NaN");
    routine.singular_tolerance = tolerance;
}

template <class Real, class T>
void set_boost(const _rocsparse_handle& handle, factorizer& routine, bool enable,
               const Real* tolerance, const T* value)
{
    if(!enable)
    {
        routine.small_pivots = std::monostate{};
        return;
    }
    factorization::boost<T> chosen;
    chosen.enabled = true;
    chosen.value = handle.scalar(value);
    if constexpr(std::is_same_v<Real, float>)
        chosen.float_tolerance = handle.scalar(tolerance);
    else
        chosen.double_tolerance = handle.scalar(tolerance);
    routine.small_pivots = chosen;
}

} // namespace

// What the entries that take the matrix begin with. Without entries it needs no arrays.
#define MATRIX_PARAMETERS(T)                                                                       \
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,  \
        T *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,            \
        rocsparse_mat_info info
#define MATRIX_ARGUMENTS                                                                           \
    handle, m, nnz, descr, array(csr_val, nnz > 0), array(csr_row_ptr, nnz > 0),                   \
        array(csr_col_ind, nnz > 0), info
#define PATTERN checked_pattern(m, nnz, *descr, csr_row_ptr, csr_col_ind)

#define BUFFER_SIZE(name, T)                                                                       \
    rocsparse_status name(MATRIX_PARAMETERS(const T), size_t* buffer_size)                         \
    {                                                                                              \
        return entry(handle, CALL(MATRIX_ARGUMENTS, buffer_size),                                  \
                     [&]                                                                           \
                     { *buffer_size = factorization::buffer_size(PATTERN.entries, sizeof(T)); });  \
    }
BUFFER_SIZE(rocsparse_scsrilu0_buffer_size, float)
BUFFER_SIZE(rocsparse_dcsrilu0_buffer_size, double)
BUFFER_SIZE(rocsparse_ccsrilu0_buffer_size, rocsparse_float_complex)
BUFFER_SIZE(rocsparse_zcsrilu0_buffer_size, rocsparse_double_complex)
BUFFER_SIZE(rocsparse_scsric0_buffer_size, float)
BUFFER_SIZE(rocsparse_dcsric0_buffer_size, double)
BUFFER_SIZE(rocsparse_ccsric0_buffer_size, rocsparse_float_complex)
BUFFER_SIZE(rocsparse_zcsric0_buffer_size, rocsparse_double_complex)

#define ANALYSIS(name, T, routine, kind)                                                           \
    rocsparse_status name(MATRIX_PARAMETERS(const T), rocsparse_analysis_policy analysis,          \
                          rocsparse_solve_policy solve, void* temp_buffer)                         \
    {                                                                                              \
        return entry(                                                                              \
            handle, CALL(MATRIX_ARGUMENTS, analysis, solve, array(temp_buffer, nnz > 0)),          \
            [&] { analyse(*handle, PATTERN, *info, info->routine, kind, sizeof(T), analysis); });  \
    }
ANALYSIS(rocsparse_scsrilu0_analysis, float, csrilu0, method::lu)
ANALYSIS(rocsparse_dcsrilu0_analysis, double, csrilu0, method::lu)
ANALYSIS(rocsparse_ccsrilu0_analysis, rocsparse_float_complex, csrilu0, method::lu)
ANALYSIS(rocsparse_zcsrilu0_analysis, rocsparse_double_complex, csrilu0, method::lu)
ANALYSIS(rocsparse_scsric0_analysis, float, csric0, method::cholesky)
ANALYSIS(rocsparse_dcsric0_analysis, double, csric0, method::cholesky)
ANALYSIS(rocsparse_ccsric0_analysis, rocsparse_float_complex, csric0, method::cholesky)
ANALYSIS(rocsparse_zcsric0_analysis, rocsparse_double_complex, csric0, method::cholesky)

#define FACTORIZE(name, T, routine)                                                                \
    rocsparse_status name(MATRIX_PARAMETERS(T), rocsparse_solve_policy policy, void* temp_buffer)  \
    {                                                                                              \
        return entry(handle, CALL(MATRIX_ARGUMENTS, policy, array(temp_buffer, nnz > 0)),          \
                     [&]                                                                           \
                     {                                                                             \
                         info->routine.run(*handle, PATTERN, csr_val, temp_buffer);                \
                         bench_log(*handle, #routine, precision_letter<T>)                         \
                             .matrix()                                                             \
                             .flag("--indexbaseA", descr->base)                                    \
                             .write();                                                             \
                     });                                                                           \
    }
FACTORIZE(rocsparse_scsrilu0, float, csrilu0)
FACTORIZE(rocsparse_dcsrilu0, double, csrilu0)
FACTORIZE(rocsparse_ccsrilu0, rocsparse_float_complex, csrilu0)
FACTORIZE(rocsparse_zcsrilu0, rocsparse_double_complex, csrilu0)
FACTORIZE(rocsparse_scsric0, float, csric0)
FACTORIZE(rocsparse_dcsric0, double, csric0)
FACTORIZE(rocsparse_ccsric0, rocsparse_float_complex, csric0)
FACTORIZE(rocsparse_zcsric0, rocsparse_double_complex, csric0)

#define NUMERIC_BOOST(name, T, Real)                                                               \
    rocsparse_status name(rocsparse_handle handle, rocsparse_mat_info info, int enable_boost,      \
                          const Real* boost_tol, const T* boost_val)                               \
    {                                                                                              \
        const bool enable = enable_boost != 0;                                                     \
        return entry(handle,                                                                       \
                     CALL(handle, info, unchecked(enable_boost), array(boost_tol, enable),         \
                          array(boost_val, enable)),                                               \
                     [&] { set_boost(*handle, info->csrilu0, enable, boost_tol, boost_val); });    \
    }
NUMERIC_BOOST(rocsparse_scsrilu0_numeric_boost, float, float)
NUMERIC_BOOST(rocsparse_dcsrilu0_numeric_boost, double, double)
NUMERIC_BOOST(rocsparse_ccsrilu0_numeric_boost, rocsparse_float_complex, float)
NUMERIC_BOOST(rocsparse_zcsrilu0_numeric_boost, rocsparse_double_complex, double)
NUMERIC_BOOST(rocsparse_dscsrilu0_numeric_boost, float, double)
NUMERIC_BOOST(rocsparse_dccsrilu0_numeric_boost, rocsparse_float_complex, double)

#define PIVOT(name, give, routine)                                                                 \
    rocsparse_status name(rocsparse_handle handle, rocsparse_mat_info info,                        \
                          rocsparse_int* position)                                                 \
    {                                                                                              \
        return entry(handle, CALL(handle, info, position),                                         \
                     [&] { return give(*handle, info->routine, position); });                      \
    }
PIVOT(rocsparse_csrilu0_zero_pivot, give_zero_pivot, csrilu0)
PIVOT(rocsparse_csric0_zero_pivot, give_zero_pivot, csric0)
PIVOT(rocsparse_csrilu0_singular_pivot, give_singular_pivot, csrilu0)
PIVOT(rocsparse_csric0_singular_pivot, give_singular_pivot, csric0)

#define SET_TOLERANCE(name, routine)                                                               \
    rocsparse_status name(rocsparse_handle handle, rocsparse_mat_info info, double tolerance)      \
    {                                                                                              \
        return entry(handle, CALL(handle, info, tolerance),                                        \
                     [&] { set_tolerance(info->routine, tolerance); });                            \
    }
SET_TOLERANCE(rocsparse_csrilu0_set_tolerance, csrilu0)
SET_TOLERANCE(rocsparse_csric0_set_tolerance, csric0)

#define GET_TOLERANCE(name, routine)                                                               \
    rocsparse_status name(rocsparse_handle handle, rocsparse_mat_info info, double* tolerance)     \
    {                                                                                              \
        return entry(handle, CALL(handle, info, tolerance),                                        \
                     [&] { *tolerance = info->routine.singular_tolerance; });                      \
    }
GET_TOLERANCE(rocsparse_csrilu0_get_tolerance, csrilu0)
GET_TOLERANCE(rocsparse_csric0_get_tolerance, csric0)

#define CLEAR(name, routine)                                                                       \
    rocsparse_status name(rocsparse_handle handle, rocsparse_mat_info info)                        \
    {                                                                                              \
        return entry(handle, CALL(handle, info), [&] { info->routine.clear(); });                  \
    }
CLEAR(rocsparse_csrilu0_clear, csrilu0)
CLEAR(rocsparse_csric0_clear, csric0)
