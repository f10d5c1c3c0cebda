#include "api/check/checking.hpp"
#include "api/dispatch.hpp"

using namespace rocsparse;

namespace
{

checks::claims claims_of(const _rocsparse_spmat_descr& A)
{
    return claims_from(A.attributes, A.rows == A.columns, A.format == rocsparse_format_csc);
}

checks::value_array values_of(const _rocsparse_spmat_descr& A, int64_t member)
{
    const size_t skipped = A.entries > 0 ? member * A.entries_stride * size_of(A.value_type) : 0;
    return {static_cast<std::byte*>(A.arrays.values) + skipped, A.value_type};
}

template <class Body>
auto with_checked_pattern(const _rocsparse_spmat_descr& A, Body body)
{
    return A.format == rocsparse_format_bsr ? with_bsr_pattern(A, body) : with_pattern(A, body);
}

} // namespace

size_t rocsparse::check_buffer_size(const _rocsparse_spmat_descr& A)
{
    with_checked_pattern(A, [](auto) {});
    return checks::buffer_size(A.rows, A.columns, A.entries, claims_of(A));
}

rocsparse_data_status rocsparse::find_fault(const _rocsparse_handle& handle, const char* routine,
                                            const _rocsparse_spmat_descr& A, void* buffer)
{
    const checks::claims claimed = claims_of(A);
    auto fault = rocsparse_data_status_success;
    for(int64_t member = 0; member < A.batch_count && !fault; ++member)
        fault = with_checked_pattern(
            A,
            [&](auto pattern)
            {
                // BSR has no batches.
                if constexpr(!is_bsr<decltype(pattern)>)
                    pattern = member_of(A, pattern, member);
                return checks::find_fault(handle, pattern, values_of(A, member), claimed, buffer);
            });
    if(!is_precision(A.value_type))
        return fault;
    bench_log line(handle, routine, letter_of(A.value_type));
    line.matrix().storage(A);
    line.flag("--indexbaseA", A.attributes.base).flag("--storage", A.attributes.storage).write();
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
                     require(size_of(mat->value_type) != 2, rocsparse_status_not_implemented,
                             "the values have 16 bits");
                     if(sizing)
                         *buffer_size = check_buffer_size(*mat);
                     else
                         *data_status = find_fault(*handle, "check_spmat", *mat, temp_buffer);
                 });
}
