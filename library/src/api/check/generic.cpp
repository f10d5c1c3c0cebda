#include "api/check/generic.hpp"

#include "api/bench_log.hpp"
#include "api/dispatch.hpp"
#include "api/entry.hpp"
#include "ops/check/check.hpp"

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

checks::value_parts values_of(const _rocsparse_spmat_descr& A, int64_t member)
{
    if(is_integer(A.value_type))
        return {};
    return with_value_type(A.value_type,
                           [&]<class T>(T)
                           {
                               return checks::value_parts::of(static_cast<const T*>(A.arrays.values)
                                                              + member * A.entries_stride);
                           });
}

} // namespace

size_t rocsparse::check_buffer_size(const _rocsparse_spmat_descr& A)
{
    with_pattern(A, [](auto) {});
    return checks::buffer_size(A.rows, A.columns, A.entries, claims_of(A));
}

rocsparse_data_status rocsparse::find_fault(const _rocsparse_handle& handle, const char* routine,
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
    if(!is_integer(A.value_type))
        bench_log(handle, routine, letter_of(A.value_type))
            .matrix()
            .storage(A)
            .flag("--indexbaseA", A.attributes.base)
            .flag("--storage", A.attributes.storage)
            .write();
    return fault;
}

rocsparse_status rocsparse_check_spmat(rocsparse_handle handle, rocsparse_const_spmat_descr mat,
                                       rocsparse_data_status* data_status,
                                       rocsparse_check_spmat_stage stage, size_t* buffer_size,
                                       void* temp_buffer)
{
    const bool sizing = stage == rocsparse_check_spmat_stage_buffer_size;
    const bool computing = stage == rocsparse_check_spmat_stage_compute;
    return entry(handle,
                 CALL(handle, mat, array(data_status, computing), stage, array(buffer_size, sizing),
                      unchecked(temp_buffer)),
                 [&]
                 {
                     require_array(temp_buffer, computing && mat->entries > 0, "temp_buffer");
                     if(sizing)
                         *buffer_size = check_buffer_size(*mat);
                     else
                         *data_status = find_fault(*handle, "check_spmat", *mat, temp_buffer);
                 });
}
