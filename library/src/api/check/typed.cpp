// The typed checks describe their arrays, and go the generic entry's way.
#include "api/check/generic.hpp"
#include "api/entry.hpp"
#include "api/shape.hpp"

using namespace rocsparse;

namespace
{

// For ELL, `count` is the width.
template <class T>
_rocsparse_spmat_descr describe(rocsparse_format format, rocsparse_int m, rocsparse_int n,
                                rocsparse_int count, const T* values, const rocsparse_int* offsets,
                                const rocsparse_int* row_indices, const rocsparse_int* indices,
                                _rocsparse_mat_descr attributes)
{
    const bool ell = format == rocsparse_format_ell;
    require_room(m, n, ell ? 0 : count);
    return {
        .format = format,
        .rows = m,
        .columns = n,
        .entries = ell ? int64_t{m} * count : count,
        .ell_width = ell ? count : 0,
        .arrays = {writable(offsets), writable(row_indices), writable(indices), writable(values)},
        .offset_type = rocsparse_indextype_i32,
        .index_type = rocsparse_indextype_i32,
        .value_type = datatype_of<T>,
        .attributes = attributes};
}

template <class T>
rocsparse_status csr_buffer_size(const char* name, rocsparse_handle handle, rocsparse_int m,
                                 rocsparse_int n, rocsparse_int nnz, const T* csr_val,
                                 const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                                 rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type,
                                 rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
                                 size_t* buffer_size)
{
    const bool any = nnz > 0;
    return entry(
        handle,
        CALL_AS(name, handle, m, n, nnz, array(csr_val, any), array(csr_row_ptr, any),
                array(csr_col_ind, any), idx_base, matrix_type, uplo, storage, buffer_size),
        [&]
        {
            const auto A = describe(
                rocsparse_format_csr, m, n, nnz, csr_val, csr_row_ptr, nullptr, csr_col_ind,
                {.base = idx_base, .type = matrix_type, .fill = uplo, .storage = storage});
            *buffer_size = check_buffer_size(A);
        });
}

template <class T>
rocsparse_status check_csr(const char* name, rocsparse_handle handle, rocsparse_int m,
                           rocsparse_int n, rocsparse_int nnz, const T* csr_val,
                           const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                           rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type,
                           rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
                           rocsparse_data_status* data_status, void* temp_buffer)
{
    const bool any = nnz > 0;
    return entry(handle,
                 CALL_AS(name, handle, m, n, nnz, array(csr_val, any), array(csr_row_ptr, any),
                         array(csr_col_ind, any), idx_base, matrix_type, uplo, storage, data_status,
                         array(temp_buffer, any)),
                 [&]
                 {
                     const auto A = describe(
                         rocsparse_format_csr, m, n, nnz, csr_val, csr_row_ptr, nullptr,
                         csr_col_ind,
                         {.base = idx_base, .type = matrix_type, .fill = uplo, .storage = storage});
                     *data_status = find_fault(*handle, "check_matrix_csr", A, temp_buffer);
                 });
}

template <class T>
rocsparse_status csc_buffer_size(const char* name, rocsparse_handle handle, rocsparse_int m,
                                 rocsparse_int n, rocsparse_int nnz, const T* csc_val,
                                 const rocsparse_int* csc_col_ptr, const rocsparse_int* csc_row_ind,
                                 rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type,
                                 rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
                                 size_t* buffer_size)
{
    const bool any = nnz > 0;
    return entry(
        handle,
        CALL_AS(name, handle, m, n, nnz, array(csc_val, any), array(csc_col_ptr, any),
                array(csc_row_ind, any), idx_base, matrix_type, uplo, storage, buffer_size),
        [&]
        {
            const auto A = describe(
                rocsparse_format_csc, m, n, nnz, csc_val, csc_col_ptr, nullptr, csc_row_ind,
                {.base = idx_base, .type = matrix_type, .fill = uplo, .storage = storage});
            *buffer_size = check_buffer_size(A);
        });
}

template <class T>
rocsparse_status check_csc(const char* name, rocsparse_handle handle, rocsparse_int m,
                           rocsparse_int n, rocsparse_int nnz, const T* csc_val,
                           const rocsparse_int* csc_col_ptr, const rocsparse_int* csc_row_ind,
                           rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type,
                           rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
                           rocsparse_data_status* data_status, void* temp_buffer)
{
    const bool any = nnz > 0;
    return entry(handle,
                 CALL_AS(name, handle, m, n, nnz, array(csc_val, any), array(csc_col_ptr, any),
                         array(csc_row_ind, any), idx_base, matrix_type, uplo, storage, data_status,
                         array(temp_buffer, any)),
                 [&]
                 {
                     const auto A = describe(
                         rocsparse_format_csc, m, n, nnz, csc_val, csc_col_ptr, nullptr,
                         csc_row_ind,
                         {.base = idx_base, .type = matrix_type, .fill = uplo, .storage = storage});
                     *data_status = find_fault(*handle, "check_matrix_csc", A, temp_buffer);
                 });
}

template <class T>
rocsparse_status coo_buffer_size(const char* name, rocsparse_handle handle, rocsparse_int m,
                                 rocsparse_int n, rocsparse_int nnz, const T* coo_val,
                                 const rocsparse_int* coo_row_ind, const rocsparse_int* coo_col_ind,
                                 rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type,
                                 rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
                                 size_t* buffer_size)
{
    const bool any = nnz > 0;
    return entry(
        handle,
        CALL_AS(name, handle, m, n, nnz, array(coo_val, any), array(coo_row_ind, any),
                array(coo_col_ind, any), idx_base, matrix_type, uplo, storage, buffer_size),
        [&]
        {
            const auto A = describe(
                rocsparse_format_coo, m, n, nnz, coo_val, nullptr, coo_row_ind, coo_col_ind,
                {.base = idx_base, .type = matrix_type, .fill = uplo, .storage = storage});
            *buffer_size = check_buffer_size(A);
        });
}

template <class T>
rocsparse_status check_coo(const char* name, rocsparse_handle handle, rocsparse_int m,
                           rocsparse_int n, rocsparse_int nnz, const T* coo_val,
                           const rocsparse_int* coo_row_ind, const rocsparse_int* coo_col_ind,
                           rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type,
                           rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
                           rocsparse_data_status* data_status, void* temp_buffer)
{
    const bool any = nnz > 0;
    return entry(handle,
                 CALL_AS(name, handle, m, n, nnz, array(coo_val, any), array(coo_row_ind, any),
                         array(coo_col_ind, any), idx_base, matrix_type, uplo, storage, data_status,
                         array(temp_buffer, any)),
                 [&]
                 {
                     const auto A = describe(
                         rocsparse_format_coo, m, n, nnz, coo_val, nullptr, coo_row_ind,
                         coo_col_ind,
                         {.base = idx_base, .type = matrix_type, .fill = uplo, .storage = storage});
                     *data_status = find_fault(*handle, "check_matrix_coo", A, temp_buffer);
                 });
}

template <class T>
rocsparse_status ell_buffer_size(const char* name, rocsparse_handle handle, rocsparse_int m,
                                 rocsparse_int n, rocsparse_int ell_width, const T* ell_val,
                                 const rocsparse_int* ell_col_ind, rocsparse_index_base idx_base,
                                 rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
                                 rocsparse_storage_mode storage, size_t* buffer_size)
{
    const bool any = m > 0 && ell_width > 0;
    return entry(
        handle,
        CALL_AS(name, handle, m, n, ell_width, array(ell_val, any), array(ell_col_ind, any),
                idx_base, matrix_type, uplo, storage, buffer_size),
        [&]
        {
            const auto A = describe(
                rocsparse_format_ell, m, n, ell_width, ell_val, nullptr, nullptr, ell_col_ind,
                {.base = idx_base, .type = matrix_type, .fill = uplo, .storage = storage});
            *buffer_size = check_buffer_size(A);
        });
}

template <class T>
rocsparse_status check_ell(const char* name, rocsparse_handle handle, rocsparse_int m,
                           rocsparse_int n, rocsparse_int ell_width, const T* ell_val,
                           const rocsparse_int* ell_col_ind, rocsparse_index_base idx_base,
                           rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
                           rocsparse_storage_mode storage, rocsparse_data_status* data_status,
                           void* temp_buffer)
{
    const bool any = m > 0 && ell_width > 0;
    return entry(
        handle,
        CALL_AS(name, handle, m, n, ell_width, array(ell_val, any), array(ell_col_ind, any),
                idx_base, matrix_type, uplo, storage, data_status, array(temp_buffer, any)),
        [&]
        {
            const auto A = describe(
                rocsparse_format_ell, m, n, ell_width, ell_val, nullptr, nullptr, ell_col_ind,
                {.base = idx_base, .type = matrix_type, .fill = uplo, .storage = storage});
            *data_status = find_fault(*handle, "check_matrix_ell", A, temp_buffer);
        });
}

} // namespace

FORWARD(rocsparse_scheck_matrix_csr_buffer_size, 12, csr_buffer_size)
FORWARD(rocsparse_dcheck_matrix_csr_buffer_size, 12, csr_buffer_size)
FORWARD(rocsparse_ccheck_matrix_csr_buffer_size, 12, csr_buffer_size)
FORWARD(rocsparse_zcheck_matrix_csr_buffer_size, 12, csr_buffer_size)
FORWARD(rocsparse_scheck_matrix_csr, 13, check_csr)
FORWARD(rocsparse_dcheck_matrix_csr, 13, check_csr)
FORWARD(rocsparse_ccheck_matrix_csr, 13, check_csr)
FORWARD(rocsparse_zcheck_matrix_csr, 13, check_csr)

FORWARD(rocsparse_scheck_matrix_csc_buffer_size, 12, csc_buffer_size)
FORWARD(rocsparse_dcheck_matrix_csc_buffer_size, 12, csc_buffer_size)
FORWARD(rocsparse_ccheck_matrix_csc_buffer_size, 12, csc_buffer_size)
FORWARD(rocsparse_zcheck_matrix_csc_buffer_size, 12, csc_buffer_size)
FORWARD(rocsparse_scheck_matrix_csc, 13, check_csc)
FORWARD(rocsparse_dcheck_matrix_csc, 13, check_csc)
FORWARD(rocsparse_ccheck_matrix_csc, 13, check_csc)
FORWARD(rocsparse_zcheck_matrix_csc, 13, check_csc)

FORWARD(rocsparse_scheck_matrix_coo_buffer_size, 12, coo_buffer_size)
FORWARD(rocsparse_dcheck_matrix_coo_buffer_size, 12, coo_buffer_size)
FORWARD(rocsparse_ccheck_matrix_coo_buffer_size, 12, coo_buffer_size)
FORWARD(rocsparse_zcheck_matrix_coo_buffer_size, 12, coo_buffer_size)
FORWARD(rocsparse_scheck_matrix_coo, 13, check_coo)
FORWARD(rocsparse_dcheck_matrix_coo, 13, check_coo)
FORWARD(rocsparse_ccheck_matrix_coo, 13, check_coo)
FORWARD(rocsparse_zcheck_matrix_coo, 13, check_coo)

FORWARD(rocsparse_scheck_matrix_ell_buffer_size, 11, ell_buffer_size)
FORWARD(rocsparse_dcheck_matrix_ell_buffer_size, 11, ell_buffer_size)
FORWARD(rocsparse_ccheck_matrix_ell_buffer_size, 11, ell_buffer_size)
FORWARD(rocsparse_zcheck_matrix_ell_buffer_size, 11, ell_buffer_size)
FORWARD(rocsparse_scheck_matrix_ell, 12, check_ell)
FORWARD(rocsparse_dcheck_matrix_ell, 12, check_ell)
FORWARD(rocsparse_ccheck_matrix_ell, 12, check_ell)
FORWARD(rocsparse_zcheck_matrix_ell, 12, check_ell)
