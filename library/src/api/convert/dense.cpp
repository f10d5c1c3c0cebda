// Conversions between a column-major matrix and CSR, CSC or COO. CSC is CSR of the transpose.
#include "api/convert/conversion.hpp"

using namespace rocsparse;

namespace
{

template <class T>
dense_view<T> dense(T* A, rocsparse_int m, rocsparse_int n, rocsparse_int ld)
{
    return dense_view<T>::column_major(A, m, n, ld);
}

// The dense matrix, which needs no array if it is empty.
#define DENSE_MATRIX array(A, m > 0 && n > 0), at_least(ld, m)

template <class T>
rocsparse_status nnz(const char* name, rocsparse_handle handle, rocsparse_direction dir,
                     rocsparse_int m, rocsparse_int n, rocsparse_mat_descr descr, const T* A,
                     rocsparse_int ld, rocsparse_int* nnz_per_row_columns,
                     rocsparse_int* nnz_total_dev_host_ptr)
{
    return entry(handle,
                 CALL_AS(name, handle, dir, m, n, descr, DENSE_MATRIX,
                         array(nnz_per_row_columns, m > 0 && n > 0), nnz_total_dev_host_ptr),
                 [&]
                 {
                     const int base = base_for_conversion(*descr);
                     const auto lines =
                         dense(A, m, n, ld).transposed(dir == rocsparse_direction_column);
                     const index_array counts = index_array::of(nnz_per_row_columns);
                     convert::count_nonzeros(*handle, lines, counts);
                     give_count(*handle, convert::sum(*handle, counts, lines.rows), base,
                                nnz_total_dev_host_ptr);
                     log_conversion<T>(*handle, "nnz", base);
                 });
}

// `lines` gets offsets, or in COO rows.
template <rocsparse_format Format, class T>
rocsparse_status compress(const char* name, rocsparse_handle handle, rocsparse_int m,
                          rocsparse_int n, rocsparse_mat_descr descr, const T* A, rocsparse_int ld,
                          const rocsparse_int* per_line, T* values, rocsparse_int* lines,
                          rocsparse_int* indices)
{
    constexpr bool is_coo = Format == rocsparse_format_coo, is_csc = Format == rocsparse_format_csc;
    const bool any = m > 0 && n > 0;
    const bool entries = any && (values || indices || (is_coo && lines));
    const char* names = is_coo   ? "nnz_per_rows, coo_val, coo_row_ind, coo_col_ind"
                        : is_csc ? "nnz_per_columns, csc_val, csc_col_ptr, csc_row_ind"
                                 : "nnz_per_rows, csr_val, csr_row_ptr, csr_col_ind";
    const auto convert = [&]
    {
        const int base = base_for_conversion(*descr);
        const auto source = dense(A, m, n, ld).transposed(is_csc);
        const auto based = [=](rocsparse_int* array) { return index_array::of(array, base); };
        const index_array counts = index_array::of(any ? per_line : nullptr);
        if(any && !values)
            require_no_entries(*handle, [&] { return convert::sum(*handle, counts, source.rows); });
        if(lines && !is_coo)
            convert::counts_to_offsets(*handle, counts, source.rows, based(lines));
        if(entries)
            convert::dense_to_entries(*handle, source, counts,
                                      {values, based(is_coo ? lines : nullptr), based(indices)});
        log_conversion<T>(*handle, routine_of(name), base);
    };
    return entry(
        handle,
        CALL_AS(name, handle, m, n, descr, DENSE_MATRIX)
            .followed_by({name,
                          names,
                          {array(per_line, any), array(values, entries),
                           array(lines, is_coo ? entries : any), array(indices, entries)}}),
        convert);
}

template <bool ByColumn, class T>
rocsparse_status expand(const char* name, rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                        rocsparse_mat_descr descr, const T* values, const rocsparse_int* offsets,
                        const rocsparse_int* indices, T* A, rocsparse_int ld)
{
    const bool entries = m > 0 && n > 0 && (values || indices);
    const char* names = ByColumn ? "handle, m, n, descr, csc_val, csc_col_ptr, csc_row_ind, A, ld"
                                 : "handle, m, n, descr, csr_val, csr_row_ptr, csr_col_ind, A, ld";
    const auto convert = [&]
    {
        const convert::pattern32 pattern{ByColumn ? n : m, ByColumn ? m : n,           0, offsets,
                                         indices,          base_for_conversion(*descr)};
        if(m == 0 || n == 0)
            return;
        if(offsets && !values)
            require_empty_rows(*handle, offsets, pattern.rows);
        convert::to_dense(*handle, pattern, values, dense(A, m, n, ld).transposed(ByColumn));
        log_conversion<T>(*handle, routine_of(name), pattern.base);
    };
    return entry(handle,
                 {name,
                  names,
                  {handle, m, n, descr, array(values, entries), array(offsets, entries),
                   array(indices, entries), DENSE_MATRIX}},
                 convert);
}

template <class T>
rocsparse_status coo2dense(const char* name, rocsparse_handle handle, rocsparse_int m,
                           rocsparse_int n, rocsparse_int nnz, rocsparse_mat_descr descr,
                           const T* coo_val, const rocsparse_int* coo_row_ind,
                           const rocsparse_int* coo_col_ind, T* A, rocsparse_int ld)
{
    return entry(handle,
                 CALL_AS(name, handle, m, n, nnz, descr, array(coo_val, nnz > 0),
                         array(coo_row_ind, nnz > 0), array(coo_col_ind, nnz > 0), DENSE_MATRIX),
                 [&]
                 {
                     const int base = base_for_conversion(*descr);
                     const coo_pattern<rocsparse_int> pattern{m,           n, nnz, coo_row_ind,
                                                              coo_col_ind, 1, base};
                     convert::to_dense(*handle, pattern, coo_val, dense(A, m, n, ld));
                     log_conversion<T>(*handle, "coo2dense", base);
                 });
}

} // namespace

FORWARD_ALL(9, nnz, rocsparse_snnz, rocsparse_dnnz, rocsparse_cnnz, rocsparse_znnz)
FORWARD_ALL(10, compress<rocsparse_format_csr>, rocsparse_sdense2csr, rocsparse_ddense2csr,
            rocsparse_cdense2csr, rocsparse_zdense2csr)
FORWARD_ALL(10, compress<rocsparse_format_csc>, rocsparse_sdense2csc, rocsparse_ddense2csc,
            rocsparse_cdense2csc, rocsparse_zdense2csc)
FORWARD_ALL(10, compress<rocsparse_format_coo>, rocsparse_sdense2coo, rocsparse_ddense2coo,
            rocsparse_cdense2coo, rocsparse_zdense2coo)
FORWARD_ALL(9, expand<false>, rocsparse_scsr2dense, rocsparse_dcsr2dense, rocsparse_ccsr2dense,
            rocsparse_zcsr2dense)
FORWARD_ALL(9, expand<true>, rocsparse_scsc2dense, rocsparse_dcsc2dense, rocsparse_ccsc2dense,
            rocsparse_zcsc2dense)
FORWARD_ALL(10, coo2dense, rocsparse_scoo2dense, rocsparse_dcoo2dense, rocsparse_ccoo2dense,
            rocsparse_zcoo2dense)
