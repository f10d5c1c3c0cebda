// Conversions between CSR, COO and ELL.
#include "api/convert/conversion.hpp"

using namespace rocsparse;

namespace
{

template <class T>
rocsparse_status csr2ell(const char* name, rocsparse_handle handle, rocsparse_int m,
                         rocsparse_mat_descr csr_descr, const T* csr_val,
                         const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                         rocsparse_mat_descr ell_descr, rocsparse_int ell_width, T* ell_val,
                         rocsparse_int* ell_col_ind)
{
    const bool slots = m > 0 && ell_width > 0;
    return entry(handle,
                 CALL_AS(name, handle, m, csr_descr, array(csr_val, slots && csr_col_ind),
                         array(csr_row_ptr, slots), array(csr_col_ind, slots && csr_val), ell_descr,
                         ell_width, array(ell_val, slots), array(ell_col_ind, slots)),
                 [&]
                 {
                     const int csr_base = base_for_conversion(*csr_descr);
                     const int ell_base = base_for_conversion(*ell_descr);
                     if(!slots)
                         return;
                     if(!csr_val)
                         require_empty_rows(*handle, csr_row_ptr, m);
                     convert::csr_to_ell(*handle, {m, 0, 0, csr_row_ptr, csr_col_ind, csr_base},
                                         csr_val, ell_width, ell_base, ell_col_ind, ell_val);
                     log_conversion<T>(*handle, "csr2ell", csr_base);
                 });
}

template <class T>
rocsparse_status ell2csr(const char* name, rocsparse_handle handle, rocsparse_int m,
                         rocsparse_int n, rocsparse_mat_descr ell_descr, rocsparse_int ell_width,
                         const T* ell_val, const rocsparse_int* ell_col_ind,
                         rocsparse_mat_descr csr_descr, T* csr_val,
                         const rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind)
{
    const bool slots = m > 0 && n > 0 && ell_width > 0;
    return entry(handle,
                 CALL_AS(name, handle, m, n, ell_descr, ell_width, array(ell_val, slots),
                         array(ell_col_ind, slots), csr_descr, array(csr_val, slots && csr_col_ind),
                         array(csr_row_ptr, slots), array(csr_col_ind, slots && csr_val)),
                 [&]
                 {
                     const int ell_base = base_for_conversion(*ell_descr);
                     const int csr_base = base_for_conversion(*csr_descr);
                     if(!slots)
                         return;
                     if(!csr_val)
                         return require_empty_rows(*handle, csr_row_ptr, m);
                     convert::ell_to_csr(*handle, {m, n, ell_width, ell_col_ind, ell_base}, ell_val,
                                         {index_array::of(csr_row_ptr)},
                                         {csr_val, {}, index_array::of(csr_col_ind, csr_base)});
                     log_conversion<T>(*handle, "ell2csr", ell_base);
                 });
}

} // namespace

rocsparse_status rocsparse_coo2csr(rocsparse_handle handle, const rocsparse_int* coo_row_ind,
                                   rocsparse_int nnz, rocsparse_int m, rocsparse_int* csr_row_ptr,
                                   rocsparse_index_base idx_base)
{
    return entry(
        handle,
        CALL(handle, array(coo_row_ind, nnz > 0), nnz, m, array(csr_row_ptr, m > 0), idx_base),
        [&]
        {
            require_room(m, m, nnz);
            if(csr_row_ptr)
                convert::rows_to_offsets(*handle, {m, 0, nnz, coo_row_ind, nullptr, 1, idx_base},
                                         csr_row_ptr);
            log_conversion(*handle, "coo2csr", idx_base);
        });
}

rocsparse_status rocsparse_csr2coo(rocsparse_handle handle, const rocsparse_int* csr_row_ptr,
                                   rocsparse_int nnz, rocsparse_int m, rocsparse_int* coo_row_ind,
                                   rocsparse_index_base idx_base)
{
    return entry(
        handle,
        CALL(handle, array(csr_row_ptr, nnz > 0), nnz, m, array(coo_row_ind, nnz > 0), idx_base),
        [&]
        {
            require_room(m, m, nnz);
            convert::offsets_to_rows(*handle, {m, 0, nnz, csr_row_ptr, nullptr, idx_base},
                                     coo_row_ind);
            log_conversion(*handle, "csr2coo", idx_base);
        });
}

rocsparse_status rocsparse_csr2ell_width(rocsparse_handle handle, rocsparse_int m,
                                         const rocsparse_mat_descr csr_descr,
                                         const rocsparse_int* csr_row_ptr,
                                         const rocsparse_mat_descr ell_descr,
                                         rocsparse_int* ell_width)
{
    return entry(handle,
                 CALL(handle, m, csr_descr, array(csr_row_ptr, m > 0), ell_descr, ell_width),
                 [&]
                 {
                     base_for_conversion(*ell_descr);
                     base_for_conversion(*csr_descr);
                     give_count(*handle, longest_row(*handle, csr_row_ptr, m), 0, ell_width);
                 });
}

FORWARD_ALL(10, csr2ell, rocsparse_scsr2ell, rocsparse_dcsr2ell, rocsparse_ccsr2ell,
            rocsparse_zcsr2ell)
FORWARD_ALL(11, ell2csr, rocsparse_sell2csr, rocsparse_dell2csr, rocsparse_cell2csr,
            rocsparse_zell2csr)

rocsparse_status rocsparse_ell2csr_nnz(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                       const rocsparse_mat_descr ell_descr, rocsparse_int ell_width,
                                       const rocsparse_int* ell_col_ind,
                                       const rocsparse_mat_descr csr_descr,
                                       rocsparse_int* csr_row_ptr, rocsparse_int* csr_nnz)
{
    const bool slots = m > 0 && n > 0 && ell_width > 0;
    return entry(handle,
                 CALL(handle, m, n, ell_descr, ell_width, array(ell_col_ind, slots), csr_descr,
                      array(csr_row_ptr, m > 0), csr_nnz),
                 [&]
                 {
                     const int base = base_for_conversion(*csr_descr);
                     convert::count_ell_rows(*handle,
                                             {m, n, slots ? ell_width : 0, ell_col_ind,
                                              base_for_conversion(*ell_descr)},
                                             index_array::of(csr_row_ptr));
                     give_offsets_and_count(*handle, csr_row_ptr, m, base, csr_nnz);
                 });
}
