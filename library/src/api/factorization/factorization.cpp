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
    return square_pattern(m, nnz, offsets, indices, descr.base);
}

factorizer& routine_of(method kind, rocsparse_mat_info info)
{
    return kind == method::lu ? info->csrilu0 : info->csric0;
}

// What the entries that take the matrix begin with. Without rows or entries it needs no arrays.
#define HAS_ENTRIES (m > 0 && nnz > 0)
#define MATRIX                                                                                     \
    m, nnz, descr, array(csr_val, HAS_ENTRIES), array(csr_row_ptr, HAS_ENTRIES),                   \
        array(csr_col_ind, HAS_ENTRIES), info

template <class T>
rocsparse_status size_buffer(const char* name, rocsparse_handle handle, rocsparse_int m,
                             rocsparse_int nnz, rocsparse_mat_descr descr, const T* csr_val,
                             const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                             rocsparse_mat_info info, size_t* buffer_size)
{
    return entry(handle, CALL_AS(name, handle, MATRIX, buffer_size),
                 [&]
                 {
                     const auto A = checked_pattern(m, nnz, *descr, csr_row_ptr, csr_col_ind);
                     *buffer_size = shared_buffer_size(m, A.entries, sizeof(T));
                 });
}

template <method Kind, class T>
rocsparse_status analyse(const char* name, rocsparse_handle handle, rocsparse_int m,
                         rocsparse_int nnz, rocsparse_mat_descr descr, const T* csr_val,
                         const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                         rocsparse_mat_info info, rocsparse_analysis_policy analysis,
                         rocsparse_solve_policy solve, void* temp_buffer)
{
    return entry(handle,
                 CALL_AS(name, handle, MATRIX, analysis, solve, array(temp_buffer, HAS_ENTRIES)),
                 [&]
                 {
                     const auto A = checked_pattern(m, nnz, *descr, csr_row_ptr, csr_col_ind);
                     routine_of(Kind, info)
                         .analyse(*handle, A, Kind, sizeof(T),
                                  analysis == rocsparse_analysis_policy_reuse
                                      ? info->matching_dependencies(factorization::lower_part,
                                                                    dependency::identify(A))
                                      : nullptr);
                 });
}

template <method Kind, class T>
rocsparse_status factorize(const char* name, rocsparse_handle handle, rocsparse_int m,
                           rocsparse_int nnz, rocsparse_mat_descr descr, T* csr_val,
                           const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                           rocsparse_mat_info info, rocsparse_solve_policy policy,
                           void* temp_buffer)
{
    return entry(handle, CALL_AS(name, handle, MATRIX, policy, array(temp_buffer, HAS_ENTRIES)),
                 [&]
                 {
                     const auto A = checked_pattern(m, nnz, *descr, csr_row_ptr, csr_col_ind);
                     routine_of(Kind, info).run(*handle, A, csr_val, temp_buffer);
                     bench_log(*handle, Kind == method::lu ? "csrilu0" : "csric0",
                               precision_letter<T>)
                         .matrix()
                         .flag("--indexbaseA", A.base)
                         .write();
                 });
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

template <class Real, class T>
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
                         info->csrilu0.small_pivots = boost_of(*handle, boost_tol, boost_val);
                     else
                         info->csrilu0.small_pivots = std::monostate{};
                 });
}

template <method Kind>
rocsparse_status zero_pivot(const char* name, rocsparse_handle handle, rocsparse_mat_info info,
                            rocsparse_int* position)
{
    return entry(handle, CALL_AS(name, handle, info, position),
                 [&]
                 {
                     const auto found = routine_of(Kind, info).pivots(*handle);
                     const auto row = static_cast<rocsparse_int>(found.zero);
                     handle->give(position, row);
                     return row < 0 ? rocsparse_status_success : rocsparse_status_zero_pivot;
                 });
}

template <method Kind>
rocsparse_status singular_pivot(const char* name, rocsparse_handle handle, rocsparse_mat_info info,
                                rocsparse_int* position)
{
    return entry(handle, CALL_AS(name, handle, info, position),
                 [&]
                 {
                     const auto found = routine_of(Kind, info).pivots(*handle);
                     handle->give(position, static_cast<rocsparse_int>(found.singular));
                 });
}

template <method Kind>
rocsparse_status set_tolerance(const char* name, rocsparse_handle handle, rocsparse_mat_info info,
                               double tolerance)
{
    return entry(handle, CALL_AS(name, handle, info, tolerance),
                 [&]
                 {
                     require(tolerance >= 0, rocsparse_status_invalid_value,
                             "tolerance is negative or NaN");
                     routine_of(Kind, info).singular_tolerance = tolerance;
                 });
}

template <method Kind>
rocsparse_status get_tolerance(const char* name, rocsparse_handle handle, rocsparse_mat_info info,
                               double* tolerance)
{
    return entry(handle, CALL_AS(name, handle, info, tolerance),
                 [&] { *tolerance = routine_of(Kind, info).singular_tolerance; });
}

template <method Kind>
rocsparse_status clear(const char* name, rocsparse_handle handle, rocsparse_mat_info info)
{
    return entry(handle, CALL_AS(name, handle, info), [&] { routine_of(Kind, info).clear(); });
}

} // namespace

FORWARD(rocsparse_scsrilu0_buffer_size, 9, size_buffer)
FORWARD(rocsparse_dcsrilu0_buffer_size, 9, size_buffer)
FORWARD(rocsparse_ccsrilu0_buffer_size, 9, size_buffer)
FORWARD(rocsparse_zcsrilu0_buffer_size, 9, size_buffer)
FORWARD(rocsparse_scsric0_buffer_size, 9, size_buffer)
FORWARD(rocsparse_dcsric0_buffer_size, 9, size_buffer)
FORWARD(rocsparse_ccsric0_buffer_size, 9, size_buffer)
FORWARD(rocsparse_zcsric0_buffer_size, 9, size_buffer)

FORWARD(rocsparse_scsrilu0_analysis, 11, analyse<method::lu>)
FORWARD(rocsparse_dcsrilu0_analysis, 11, analyse<method::lu>)
FORWARD(rocsparse_ccsrilu0_analysis, 11, analyse<method::lu>)
FORWARD(rocsparse_zcsrilu0_analysis, 11, analyse<method::lu>)
FORWARD(rocsparse_scsric0_analysis, 11, analyse<method::cholesky>)
FORWARD(rocsparse_dcsric0_analysis, 11, analyse<method::cholesky>)
FORWARD(rocsparse_ccsric0_analysis, 11, analyse<method::cholesky>)
FORWARD(rocsparse_zcsric0_analysis, 11, analyse<method::cholesky>)

FORWARD(rocsparse_scsrilu0, 10, factorize<method::lu>)
FORWARD(rocsparse_dcsrilu0, 10, factorize<method::lu>)
FORWARD(rocsparse_ccsrilu0, 10, factorize<method::lu>)
FORWARD(rocsparse_zcsrilu0, 10, factorize<method::lu>)
FORWARD(rocsparse_scsric0, 10, factorize<method::cholesky>)
FORWARD(rocsparse_dcsric0, 10, factorize<method::cholesky>)
FORWARD(rocsparse_ccsric0, 10, factorize<method::cholesky>)
FORWARD(rocsparse_zcsric0, 10, factorize<method::cholesky>)

FORWARD(rocsparse_scsrilu0_numeric_boost, 5, numeric_boost)
FORWARD(rocsparse_dcsrilu0_numeric_boost, 5, numeric_boost)
FORWARD(rocsparse_ccsrilu0_numeric_boost, 5, numeric_boost)
FORWARD(rocsparse_zcsrilu0_numeric_boost, 5, numeric_boost)
FORWARD(rocsparse_dscsrilu0_numeric_boost, 5, numeric_boost)
FORWARD(rocsparse_dccsrilu0_numeric_boost, 5, numeric_boost)

FORWARD(rocsparse_csrilu0_zero_pivot, 3, zero_pivot<method::lu>)
FORWARD(rocsparse_csric0_zero_pivot, 3, zero_pivot<method::cholesky>)

FORWARD(rocsparse_csrilu0_singular_pivot, 3, singular_pivot<method::lu>)
FORWARD(rocsparse_csric0_singular_pivot, 3, singular_pivot<method::cholesky>)

FORWARD(rocsparse_csrilu0_set_tolerance, 3, set_tolerance<method::lu>)
FORWARD(rocsparse_csric0_set_tolerance, 3, set_tolerance<method::cholesky>)

FORWARD(rocsparse_csrilu0_get_tolerance, 3, get_tolerance<method::lu>)
FORWARD(rocsparse_csric0_get_tolerance, 3, get_tolerance<method::cholesky>)

FORWARD(rocsparse_csrilu0_clear, 2, clear<method::lu>)
FORWARD(rocsparse_csric0_clear, 2, clear<method::cholesky>)
