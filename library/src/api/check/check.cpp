// The matrix checks. The typed entries describe their arrays, and go the generic entry's way.
#include "ops/check/check.hpp"

#include "api/bench_log.hpp"
#include "api/dispatch.hpp"
#include "api/entry.hpp"
#include "api/shape.hpp"

using namespace rocsparse;

namespace
{

// The pattern of a CSC matrix is that of its transpose, so its triangles are swapped.
checks::claims claims_of(const _rocsparse_spmat_descr& A)
{
    const bool general = A.attributes.type == rocsparse_matrix_type_general;
    require(general || A.rows == A.columns, rocsparse_status_invalid_size,
            "the matrix is not square, but its type is not general");
    const bool lower =
        (A.attributes.fill == rocsparse_fill_mode_lower) != (A.format == rocsparse_format_csc);
    return {.sorted = A.attributes.storage == rocsparse_storage_mode_sorted,
            .lower = !general && lower,
            .upper = !general && !lower};
}

bool has_floating_values(const _rocsparse_spmat_descr& A)
{
    return A.value_type < rocsparse_datatype_i8_r;
}

checks::value_parts values_of(const _rocsparse_spmat_descr& A, int64_t member)
{
    if(!has_floating_values(A))
        return {};
    return with_value_type(A.value_type,
                           [&]<class T>(T)
                           {
                               return checks::value_parts::of(static_cast<const T*>(A.arrays.values)
                                                              + member * A.entries_stride);
                           });
}

size_t buffer_size_for(const _rocsparse_spmat_descr& A)
{
    with_pattern(A, [](auto) {});
    return checks::buffer_size(A.rows, A.columns, A.entries, claims_of(A));
}

rocsparse_data_status find_fault(const _rocsparse_handle& handle, const char* routine,
                                 const _rocsparse_spmat_descr& A, void* buffer)
{
    const checks::claims claimed = claims_of(A);
    auto fault = rocsparse_data_status_success;
    for(int64_t member = 0; member < A.batch_count && !fault; ++member)
        fault = with_pattern(A,
                             [&](const auto& first)
                             {
                                 return checks::find_fault(handle, member_of(A, first, member),
                                                           values_of(A, member), claimed, buffer);
                             });
    if(has_floating_values(A))
        bench_log(handle, routine,
                  with_value_type(A.value_type, []<class T>(T) { return precision_letter<T>; }))
            .matrix()
            .storage(A)
            .flag("--indexbaseA", A.attributes.base)
            .flag("--storage", A.attributes.storage)
            .write();
    return fault;
}

// For ELL, `count` is the width.
template <class T>
_rocsparse_spmat_descr describe(rocsparse_format format, rocsparse_int m, rocsparse_int n,
                                rocsparse_int count, const T* values, const rocsparse_int* offsets,
                                const rocsparse_int* row_indices, const rocsparse_int* indices,
                                _rocsparse_mat_descr attributes)
{
    const bool ell = format == rocsparse_format_ell;
    require_room(m, n, ell ? 0 : count);
    constexpr bool real = std::is_same_v<T, real_t<T>>;
    return {
        .format = format,
        .rows = m,
        .columns = n,
        .entries = ell ? int64_t{m} * count : count,
        .ell_width = ell ? count : 0,
        .arrays = {writable(offsets), writable(row_indices), writable(indices), writable(values)},
        .offset_type = rocsparse_indextype_i32,
        .index_type = rocsparse_indextype_i32,
        .value_type = std::is_same_v<real_t<T>, float>
                          ? (real ? rocsparse_datatype_f32_r : rocsparse_datatype_f32_c)
                          : (real ? rocsparse_datatype_f64_r : rocsparse_datatype_f64_c),
        .attributes = attributes};
}

} // namespace

// Each format gives the parameters of its matrix, the arguments to check, whether it has slots, and
// the arguments of describe().
#define ENTRY_PARAMETERS(T, values, first, second)                                                 \
    rocsparse_int nnz, const T *values, const rocsparse_int *first, const rocsparse_int *second
#define ENTRY_ARGUMENTS(values, first, second)                                                     \
    nnz, array(values, nnz > 0), array(first, nnz > 0), array(second, nnz > 0)

#define CSR_PARAMETERS(T) ENTRY_PARAMETERS(T, csr_val, csr_row_ptr, csr_col_ind)
#define CSR_ARGUMENTS ENTRY_ARGUMENTS(csr_val, csr_row_ptr, csr_col_ind)
#define CSR_FILLED (nnz > 0)
#define CSR_MATRIX rocsparse_format_csr, m, n, nnz, csr_val, csr_row_ptr, nullptr, csr_col_ind

#define CSC_PARAMETERS(T) ENTRY_PARAMETERS(T, csc_val, csc_col_ptr, csc_row_ind)
#define CSC_ARGUMENTS ENTRY_ARGUMENTS(csc_val, csc_col_ptr, csc_row_ind)
#define CSC_FILLED (nnz > 0)
#define CSC_MATRIX rocsparse_format_csc, m, n, nnz, csc_val, csc_col_ptr, nullptr, csc_row_ind

#define COO_PARAMETERS(T) ENTRY_PARAMETERS(T, coo_val, coo_row_ind, coo_col_ind)
#define COO_ARGUMENTS ENTRY_ARGUMENTS(coo_val, coo_row_ind, coo_col_ind)
#define COO_FILLED (nnz > 0)
#define COO_MATRIX rocsparse_format_coo, m, n, nnz, coo_val, nullptr, coo_row_ind, coo_col_ind

#define ELL_PARAMETERS(T)                                                                          \
    rocsparse_int ell_width, const T *ell_val, const rocsparse_int *ell_col_ind
#define ELL_ARGUMENTS ell_width, array(ell_val, ELL_FILLED), array(ell_col_ind, ELL_FILLED)
#define ELL_FILLED (m > 0 && ell_width > 0)
#define ELL_MATRIX rocsparse_format_ell, m, n, ell_width, ell_val, nullptr, nullptr, ell_col_ind

#define PARAMETERS(FORMAT, T)                                                                      \
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, FORMAT##_PARAMETERS(T),             \
        rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type,                          \
        rocsparse_fill_mode uplo, rocsparse_storage_mode storage
#define ARGUMENTS(FORMAT) handle, m, n, FORMAT##_ARGUMENTS, idx_base, matrix_type, uplo, storage
#define MATRIX(FORMAT)                                                                             \
    describe(FORMAT##_MATRIX,                                                                      \
             {.base = idx_base, .type = matrix_type, .fill = uplo, .storage = storage})

#define BUFFER_SIZE(name, FORMAT, T)                                                               \
    rocsparse_status name(PARAMETERS(FORMAT, T), size_t* buffer_size)                              \
    {                                                                                              \
        return entry(handle, CALL(ARGUMENTS(FORMAT), buffer_size),                                 \
                     [&] { *buffer_size = buffer_size_for(MATRIX(FORMAT)); });                     \
    }
BUFFER_SIZE(rocsparse_scheck_matrix_csr_buffer_size, CSR, float)
BUFFER_SIZE(rocsparse_dcheck_matrix_csr_buffer_size, CSR, double)
BUFFER_SIZE(rocsparse_ccheck_matrix_csr_buffer_size, CSR, rocsparse_float_complex)
BUFFER_SIZE(rocsparse_zcheck_matrix_csr_buffer_size, CSR, rocsparse_double_complex)
BUFFER_SIZE(rocsparse_scheck_matrix_csc_buffer_size, CSC, float)
BUFFER_SIZE(rocsparse_dcheck_matrix_csc_buffer_size, CSC, double)
BUFFER_SIZE(rocsparse_ccheck_matrix_csc_buffer_size, CSC, rocsparse_float_complex)
BUFFER_SIZE(rocsparse_zcheck_matrix_csc_buffer_size, CSC, rocsparse_double_complex)
BUFFER_SIZE(rocsparse_scheck_matrix_coo_buffer_size, COO, float)
BUFFER_SIZE(rocsparse_dcheck_matrix_coo_buffer_size, COO, double)
BUFFER_SIZE(rocsparse_ccheck_matrix_coo_buffer_size, COO, rocsparse_float_complex)
BUFFER_SIZE(rocsparse_zcheck_matrix_coo_buffer_size, COO, rocsparse_double_complex)
BUFFER_SIZE(rocsparse_scheck_matrix_ell_buffer_size, ELL, float)
BUFFER_SIZE(rocsparse_dcheck_matrix_ell_buffer_size, ELL, double)
BUFFER_SIZE(rocsparse_ccheck_matrix_ell_buffer_size, ELL, rocsparse_float_complex)
BUFFER_SIZE(rocsparse_zcheck_matrix_ell_buffer_size, ELL, rocsparse_double_complex)

// The bench's name for the routine is the function's, after "rocsparse_" and the precision.
#define CHECK(name, FORMAT, T)                                                                     \
    rocsparse_status name(PARAMETERS(FORMAT, T), rocsparse_data_status* data_status,               \
                          void* temp_buffer)                                                       \
    {                                                                                              \
        const char* routine = __func__ + std::size("rocsparse_");                                  \
        return entry(                                                                              \
            handle, CALL(ARGUMENTS(FORMAT), data_status, array(temp_buffer, FORMAT##_FILLED)),     \
            [&] { *data_status = find_fault(*handle, routine, MATRIX(FORMAT), temp_buffer); });    \
    }
CHECK(rocsparse_scheck_matrix_csr, CSR, float)
CHECK(rocsparse_dcheck_matrix_csr, CSR, double)
CHECK(rocsparse_ccheck_matrix_csr, CSR, rocsparse_float_complex)
CHECK(rocsparse_zcheck_matrix_csr, CSR, rocsparse_double_complex)
CHECK(rocsparse_scheck_matrix_csc, CSC, float)
CHECK(rocsparse_dcheck_matrix_csc, CSC, double)
CHECK(rocsparse_ccheck_matrix_csc, CSC, rocsparse_float_complex)
CHECK(rocsparse_zcheck_matrix_csc, CSC, rocsparse_double_complex)
CHECK(rocsparse_scheck_matrix_coo, COO, float)
CHECK(rocsparse_dcheck_matrix_coo, COO, double)
CHECK(rocsparse_ccheck_matrix_coo, COO, rocsparse_float_complex)
CHECK(rocsparse_zcheck_matrix_coo, COO, rocsparse_double_complex)
CHECK(rocsparse_scheck_matrix_ell, ELL, float)
CHECK(rocsparse_dcheck_matrix_ell, ELL, double)
CHECK(rocsparse_ccheck_matrix_ell, ELL, rocsparse_float_complex)
CHECK(rocsparse_zcheck_matrix_ell, ELL, rocsparse_double_complex)

rocsparse_status rocsparse_check_spmat(rocsparse_handle handle, rocsparse_const_spmat_descr mat,
                                       rocsparse_data_status* data_status,
                                       rocsparse_check_spmat_stage stage, size_t* buffer_size,
                                       void* temp_buffer)
{
    const bool sizing = stage == rocsparse_check_spmat_stage_buffer_size;
    const bool computing = stage == rocsparse_check_spmat_stage_compute;
    return entry(handle,
                 CALL(handle, mat, array(data_status, computing), stage, array(buffer_size, sizing),
                      array(temp_buffer, computing && has_entries(mat))),
                 [&]
                 {
                     if(sizing)
                         *buffer_size = buffer_size_for(*mat);
                     else
                         *data_status = find_fault(*handle, "check_spmat", *mat, temp_buffer);
                 });
}
