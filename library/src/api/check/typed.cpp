// The typed checks describe their arrays, and go the generic entry's way.
#include "api/check/checking.hpp"

using namespace rocsparse;

namespace
{

struct typed_matrix
{
    const char* routine;
    rocsparse_format format;
    rocsparse_int m;
    rocsparse_int n;
    rocsparse_int count; // of the entries; in ELL, of the slots of a row
    sparse_arrays arrays;
    rocsparse_datatype value_type;

    bool is_ell() const { return format == rocsparse_format_ell; }
    bool has_entries() const { return count > 0 && (m > 0 || !is_ell()); }

    _rocsparse_spmat_descr describe(_rocsparse_mat_descr attributes) const
    {
        require_room(m, n, is_ell() ? 0 : count);
        return {.format = format,
                .rows = m,
                .columns = n,
                .entries = is_ell() ? int64_t{m} * count : count,
                .ell_width = is_ell() ? count : 0,
                .arrays = arrays,
                .offset_type = rocsparse_indextype_i32,
                .index_type = rocsparse_indextype_i32,
                .value_type = value_type,
                .attributes = attributes};
    }

    size_t buffer_size(_rocsparse_mat_descr claimed) const
    {
        return check_buffer_size(describe(claimed));
    }

    auto fault(const _rocsparse_handle& handle, _rocsparse_mat_descr claimed, void* buffer) const
    {
        return find_fault(handle, routine, describe(claimed), buffer);
    }
};

// CSR, CSC and COO differ in the names of their arrays. `lines` holds offsets, or in COO rows.
template <rocsparse_format Format, class T>
rocsparse_status check_matrix(const char* name, rocsparse_handle handle, rocsparse_int m,
                              rocsparse_int n, rocsparse_int nnz, const T* values,
                              const rocsparse_int* lines, const rocsparse_int* indices,
                              auto... rest)
{
    constexpr bool is_coo = Format == rocsparse_format_coo, is_csr = Format == rocsparse_format_csr;
    const char* routine = is_coo   ? "check_matrix_coo"
                          : is_csr ? "check_matrix_csr"
                                   : "check_matrix_csc";
    const char* names = is_coo   ? "handle, m, n, nnz, coo_val, coo_row_ind, coo_col_ind"
                        : is_csr ? "handle, m, n, nnz, csr_val, csr_row_ptr, csr_col_ind"
                                 : "handle, m, n, nnz, csc_val, csc_col_ptr, csc_row_ind";
    sparse_arrays arrays{.indices = writable(indices), .values = writable(values)};
    (is_coo ? arrays.row_indices : arrays.offsets) = writable(lines);
    const bool any = nnz > 0;
    return check_stage(
        handle,
        {name,
         names,
         {handle, m, n, nnz, array(values, any), array(lines, any), array(indices, any)}},
        typed_matrix{routine, Format, m, n, nnz, arrays, datatype_of<T>}, rest...);
}

template <class T>
rocsparse_status check_ell(const char* name, rocsparse_handle handle, rocsparse_int m,
                           rocsparse_int n, rocsparse_int ell_width, const T* ell_val,
                           const rocsparse_int* ell_col_ind, auto... rest)
{
    const sparse_arrays arrays{.indices = writable(ell_col_ind), .values = writable(ell_val)};
    const typed_matrix A{"check_matrix_ell", rocsparse_format_ell, m, n, ell_width, arrays,
                         datatype_of<T>};
    const bool any = A.has_entries();
    return check_stage(
        handle,
        CALL_AS(name, handle, m, n, ell_width, array(ell_val, any), array(ell_col_ind, any)), A,
        rest...);
}

} // namespace

FORWARD_ALL(12, check_matrix<rocsparse_format_csr>, rocsparse_scheck_matrix_csr_buffer_size,
            rocsparse_dcheck_matrix_csr_buffer_size, rocsparse_ccheck_matrix_csr_buffer_size,
            rocsparse_zcheck_matrix_csr_buffer_size)
FORWARD_ALL(13, check_matrix<rocsparse_format_csr>, rocsparse_scheck_matrix_csr,
            rocsparse_dcheck_matrix_csr, rocsparse_ccheck_matrix_csr, rocsparse_zcheck_matrix_csr)
FORWARD_ALL(12, check_matrix<rocsparse_format_csc>, rocsparse_scheck_matrix_csc_buffer_size,
            rocsparse_dcheck_matrix_csc_buffer_size, rocsparse_ccheck_matrix_csc_buffer_size,
            rocsparse_zcheck_matrix_csc_buffer_size)
FORWARD_ALL(13, check_matrix<rocsparse_format_csc>, rocsparse_scheck_matrix_csc,
            rocsparse_dcheck_matrix_csc, rocsparse_ccheck_matrix_csc, rocsparse_zcheck_matrix_csc)
FORWARD_ALL(12, check_matrix<rocsparse_format_coo>, rocsparse_scheck_matrix_coo_buffer_size,
            rocsparse_dcheck_matrix_coo_buffer_size, rocsparse_ccheck_matrix_coo_buffer_size,
            rocsparse_zcheck_matrix_coo_buffer_size)
FORWARD_ALL(13, check_matrix<rocsparse_format_coo>, rocsparse_scheck_matrix_coo,
            rocsparse_dcheck_matrix_coo, rocsparse_ccheck_matrix_coo, rocsparse_zcheck_matrix_coo)
FORWARD_ALL(11, check_ell, rocsparse_scheck_matrix_ell_buffer_size,
            rocsparse_dcheck_matrix_ell_buffer_size, rocsparse_ccheck_matrix_ell_buffer_size,
            rocsparse_zcheck_matrix_ell_buffer_size)
FORWARD_ALL(12, check_ell, rocsparse_scheck_matrix_ell, rocsparse_dcheck_matrix_ell,
            rocsparse_ccheck_matrix_ell, rocsparse_zcheck_matrix_ell)
