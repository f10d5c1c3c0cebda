#include <rocsparse/rocsparse.h>

rocsparse_status rocsparse_spmv_ex(rocsparse_handle handle, rocsparse_operation trans,
                                   const void* alpha, const rocsparse_spmat_descr mat,
                                   const rocsparse_dnvec_descr x, const void* beta,
                                   const rocsparse_dnvec_descr y, rocsparse_datatype compute_type,
                                   rocsparse_spmv_alg alg, rocsparse_spmv_stage stage,
                                   size_t* buffer_size, void* temp_buffer)
{
    return rocsparse_spmv(handle, trans, alpha, mat, x, beta, y, compute_type, alg, stage,
                          buffer_size, temp_buffer);
}
