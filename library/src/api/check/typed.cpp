// The typed checks describe their arrays, and go the generic entry's way.
#include "api/check/generic.hpp"
#include "api/entry.hpp"
#include "api/shape.hpp"

using namespace rocsparse;

namespace
{

// A matrix as the entries get it, before any argument is checked.
struct typed_matrix
{
    const char* routine;
    rocsparse_format format;
    rocsparse_int m;
    rocsparse_int n;
    rocsparse_int count; // of the entries; in ELL, of the slots of a row
    sparse_arrays arrays;
    rocsparse_datatype value_type;
    _rocsparse_mat_descr attributes;

    bool is_ell() const { return format == rocsparse_format_ell; }
    int64_t entries() const { return is_ell() ? int64_t{m} * count : count; }

    _rocsparse_spmat_descr describe() const
    {
        require_room(m, n, is_ell() ? 0 : count);
        return {.format = format,
                .rows = m,
                .columns = n,
                .entries = entries(),
                .ell_width = is_ell() ? count : 0,
                .arrays = arrays,
                .offset_type = rocsparse_indextype_i32,
                .index_type = rocsparse_indextype_i32,
                .value_type = value_type,
                .attributes = attributes};
    }
};

// The two entries of a format differ in their last arguments, which choose between these.

rocsparse_status finish(rocsparse_handle handle, const call& begun, const typed_matrix& A,
                        size_t* buffer_size)
{
    return entry(handle, begun.followed_by(CALL(buffer_size)),
                 [&] { *buffer_size = check_buffer_size(A.describe()); });
}

rocsparse_status finish(rocsparse_handle handle, const call& begun, const typed_matrix& A,
                        rocsparse_data_status* data_status, void* temp_buffer)
{
    return entry(handle, begun.followed_by(CALL(data_status, array(temp_buffer, A.entries() > 0))),
                 [&] { *data_status = find_fault(*handle, A.routine, A.describe(), temp_buffer); });
}

template <class T, class... Last>
rocsparse_status check_csr(const char* name, rocsparse_handle handle, rocsparse_int m,
                           rocsparse_int n, rocsparse_int nnz, const T* csr_val,
                           const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                           rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type,
                           rocsparse_fill_mode uplo, rocsparse_storage_mode storage, Last... last)
{
    const sparse_arrays arrays{.offsets = writable(csr_row_ptr),
                               .indices = writable(csr_col_ind),
                               .values = writable(csr_val)};
    const _rocsparse_mat_descr claimed{
        .base = idx_base, .type = matrix_type, .fill = uplo, .storage = storage};
    const typed_matrix A{
        "check_matrix_csr", rocsparse_format_csr, m, n, nnz, arrays, datatype_of<T>, claimed};
    const bool any = A.entries() > 0;
    return finish(handle,
                  CALL_AS(name, handle, m, n, nnz, array(csr_val, any), array(csr_row_ptr, any),
                          array(csr_col_ind, any), idx_base, matrix_type, uplo, storage),
                  A, last...);
}

template <class T, class... Last>
rocsparse_status check_csc(const char* name, rocsparse_handle handle, rocsparse_int m,
                           rocsparse_int n, rocsparse_int nnz, const T* csc_val,
                           const rocsparse_int* csc_col_ptr, const rocsparse_int* csc_row_ind,
                           rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type,
                           rocsparse_fill_mode uplo, rocsparse_storage_mode storage, Last... last)
{
    const sparse_arrays arrays{.offsets = writable(csc_col_ptr),
                               .indices = writable(csc_row_ind),
                               .values = writable(csc_val)};
    const _rocsparse_mat_descr claimed{
        .base = idx_base, .type = matrix_type, .fill = uplo, .storage = storage};
    const typed_matrix A{
        "check_matrix_csc", rocsparse_format_csc, m, n, nnz, arrays, datatype_of<T>, claimed};
    const bool any = A.entries() > 0;
    return finish(handle,
                  CALL_AS(name, handle, m, n, nnz, array(csc_val, any), array(csc_col_ptr, any),
                          array(csc_row_ind, any), idx_base, matrix_type, uplo, storage),
                  A, last...);
}

template <class T, class... Last>
rocsparse_status check_coo(const char* name, rocsparse_handle handle, rocsparse_int m,
                           rocsparse_int n, rocsparse_int nnz, const T* coo_val,
                           const rocsparse_int* coo_row_ind, const rocsparse_int* coo_col_ind,
                           rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type,
                           rocsparse_fill_mode uplo, rocsparse_storage_mode storage, Last... last)
{
    const sparse_arrays arrays{.row_indices = writable(coo_row_ind),
                               .indices = writable(coo_col_ind),
                               .values = writable(coo_val)};
    const _rocsparse_mat_descr claimed{
        .base = idx_base, .type = matrix_type, .fill = uplo, .storage = storage};
    const typed_matrix A{
        "check_matrix_coo", rocsparse_format_coo, m, n, nnz, arrays, datatype_of<T>, claimed};
    const bool any = A.entries() > 0;
    return finish(handle,
                  CALL_AS(name, handle, m, n, nnz, array(coo_val, any), array(coo_row_ind, any),
                          array(coo_col_ind, any), idx_base, matrix_type, uplo, storage),
                  A, last...);
}

template <class T, class... Last>
rocsparse_status check_ell(const char* name, rocsparse_handle handle, rocsparse_int m,
                           rocsparse_int n, rocsparse_int ell_width, const T* ell_val,
                           const rocsparse_int* ell_col_ind, rocsparse_index_base idx_base,
                           rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
                           rocsparse_storage_mode storage, Last... last)
{
    const sparse_arrays arrays{.indices = writable(ell_col_ind), .values = writable(ell_val)};
    const _rocsparse_mat_descr claimed{
        .base = idx_base, .type = matrix_type, .fill = uplo, .storage = storage};
    const typed_matrix A{
        "check_matrix_ell", rocsparse_format_ell, m, n, ell_width, arrays, datatype_of<T>, claimed};
    const bool any = A.entries() > 0;
    return finish(handle,
                  CALL_AS(name, handle, m, n, ell_width, array(ell_val, any),
                          array(ell_col_ind, any), idx_base, matrix_type, uplo, storage),
                  A, last...);
}

} // namespace

FORWARD(rocsparse_scheck_matrix_csr_buffer_size, 12, check_csr)
FORWARD(rocsparse_dcheck_matrix_csr_buffer_size, 12, check_csr)
FORWARD(rocsparse_ccheck_matrix_csr_buffer_size, 12, check_csr)
FORWARD(rocsparse_zcheck_matrix_csr_buffer_size, 12, check_csr)
FORWARD(rocsparse_scheck_matrix_csr, 13, check_csr)
FORWARD(rocsparse_dcheck_matrix_csr, 13, check_csr)
FORWARD(rocsparse_ccheck_matrix_csr, 13, check_csr)
FORWARD(rocsparse_zcheck_matrix_csr, 13, check_csr)

FORWARD(rocsparse_scheck_matrix_csc_buffer_size, 12, check_csc)
FORWARD(rocsparse_dcheck_matrix_csc_buffer_size, 12, check_csc)
FORWARD(rocsparse_ccheck_matrix_csc_buffer_size, 12, check_csc)
FORWARD(rocsparse_zcheck_matrix_csc_buffer_size, 12, check_csc)
FORWARD(rocsparse_scheck_matrix_csc, 13, check_csc)
FORWARD(rocsparse_dcheck_matrix_csc, 13, check_csc)
FORWARD(rocsparse_ccheck_matrix_csc, 13, check_csc)
FORWARD(rocsparse_zcheck_matrix_csc, 13, check_csc)

FORWARD(rocsparse_scheck_matrix_coo_buffer_size, 12, check_coo)
FORWARD(rocsparse_dcheck_matrix_coo_buffer_size, 12, check_coo)
FORWARD(rocsparse_ccheck_matrix_coo_buffer_size, 12, check_coo)
FORWARD(rocsparse_zcheck_matrix_coo_buffer_size, 12, check_coo)
FORWARD(rocsparse_scheck_matrix_coo, 13, check_coo)
FORWARD(rocsparse_dcheck_matrix_coo, 13, check_coo)
FORWARD(rocsparse_ccheck_matrix_coo, 13, check_coo)
FORWARD(rocsparse_zcheck_matrix_coo, 13, check_coo)

FORWARD(rocsparse_scheck_matrix_ell_buffer_size, 11, check_ell)
FORWARD(rocsparse_dcheck_matrix_ell_buffer_size, 11, check_ell)
FORWARD(rocsparse_ccheck_matrix_ell_buffer_size, 11, check_ell)
FORWARD(rocsparse_zcheck_matrix_ell_buffer_size, 11, check_ell)
FORWARD(rocsparse_scheck_matrix_ell, 12, check_ell)
FORWARD(rocsparse_dcheck_matrix_ell, 12, check_ell)
FORWARD(rocsparse_ccheck_matrix_ell, 12, check_ell)
FORWARD(rocsparse_zcheck_matrix_ell, 12, check_ell)
