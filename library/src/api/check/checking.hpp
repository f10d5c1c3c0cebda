// What the entries of the checks share.
#pragma once

#include "api/bench_log.hpp"
#include "api/entry.hpp"
#include "api/generic_descriptors.hpp"
#include "ops/check/check.hpp"

namespace rocsparse
{

// The pattern of a matrix stored by column is that of its transpose, so its triangles are swapped.
inline checks::claims claims_from(const _rocsparse_mat_descr& attributes, bool is_square,
                                  bool by_column)
{
    const bool general = attributes.type == rocsparse_matrix_type_general;
    require(general || is_square, rocsparse_status_invalid_size,
            "the matrix or its blocks are not square, but its type is not general");
    const bool lower = (attributes.fill == rocsparse_fill_mode_lower) != by_column;
    return {.sorted = attributes.storage == rocsparse_storage_mode_sorted,
            .lower = !general && lower,
            .upper = !general && !lower};
}

size_t check_buffer_size(const _rocsparse_spmat_descr& A);

// `routine` is the bench's name for the call.
rocsparse_data_status find_fault(const _rocsparse_handle& handle, const char* routine,
                                 const _rocsparse_spmat_descr& A, void* buffer);

// The two entries of a typed check end with the caller's claims, and then with the arguments that
// choose between these. A `Matrix` is made of the arguments before those, still unchecked.

template <class Matrix>
rocsparse_status check_stage(rocsparse_handle handle, const call& begun, const Matrix& A,
                             rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type,
                             rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
                             size_t* buffer_size)
{
    return entry(handle, begun.followed_by(CALL(idx_base, matrix_type, uplo, storage, buffer_size)),
                 [&] {
                     *buffer_size = A.buffer_size({idx_base, matrix_type, uplo, {}, storage});
                 });
}

template <class Matrix>
rocsparse_status check_stage(rocsparse_handle handle, const call& begun, const Matrix& A,
                             rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type,
                             rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
                             rocsparse_data_status* data_status, void* temp_buffer)
{
    const auto find = [&]
    {
        require_array(temp_buffer, A.has_entries(), "temp_buffer");
        *data_status = A.fault(*handle, {idx_base, matrix_type, uplo, {}, storage}, temp_buffer);
    };
    return entry(handle,
                 begun.followed_by(CALL(idx_base, matrix_type, uplo, storage, data_status,
                                        unchecked(temp_buffer))),
                 find);
}

} // namespace rocsparse
