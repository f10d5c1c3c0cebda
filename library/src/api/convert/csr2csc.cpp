#include "api/convert/conversion.hpp"
#include "ops/pattern/transpose.hpp"

using namespace rocsparse;

namespace
{

template <class T>
rocsparse_status csr2csc(const char* name, rocsparse_handle handle, rocsparse_int m,
                         rocsparse_int n, rocsparse_int nnz, const T* csr_val,
                         const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                         T* csc_val, rocsparse_int* csc_row_ind, rocsparse_int* csc_col_ptr,
                         rocsparse_action copy_values, rocsparse_index_base idx_base,
                         void* temp_buffer)
{
    const bool has_values = nnz > 0 && copy_values == rocsparse_action_numeric;
    const auto convert = [&]
    {
        require_room(m, n, nnz);
        if(!csc_col_ptr)
            return;
        patterns::transpose<int32_t, int32_t>(
            *handle, {m, n, nnz, csr_row_ptr, csr_col_ind, idx_base}, {csc_col_ptr, csc_row_ind},
            has_values ? patterns::moved_values::of(csr_val, csc_val) : patterns::moved_values{},
            temp_buffer);
        log_conversion<T>(*handle, "csr2csc", idx_base);
    };
    return entry(handle,
                 CALL_AS(name, handle, m, n, nnz, array(csr_val, has_values),
                         array(csr_row_ptr, nnz > 0), array(csr_col_ind, nnz > 0),
                         array(csc_val, has_values), array(csc_row_ind, nnz > 0),
                         array(csc_col_ptr, n > 0), copy_values, idx_base,
                         array(temp_buffer, nnz > 0)),
                 convert);
}

} // namespace

rocsparse_status rocsparse_csr2csc_buffer_size(rocsparse_handle handle, rocsparse_int m,
                                               rocsparse_int n, rocsparse_int nnz,
                                               const rocsparse_int* csr_row_ptr,
                                               const rocsparse_int* csr_col_ind,
                                               rocsparse_action copy_values, size_t* buffer_size)
{
    return entry(handle,
                 CALL(handle, m, n, nnz, array(csr_row_ptr, nnz > 0), array(csr_col_ind, nnz > 0),
                      copy_values, buffer_size),
                 [&]
                 {
                     require_room(m, n, nnz);
                     *buffer_size = patterns::transpose_buffer_size<int32_t, int32_t>(nnz);
                 });
}

FORWARD_ALL(13, csr2csc, rocsparse_scsr2csc, rocsparse_dcsr2csc, rocsparse_ccsr2csc,
            rocsparse_zcsr2csc)
