#include "api/convert/conversion.hpp"
#include "ops/pattern/well_formed.hpp"

using namespace rocsparse;

struct _rocsparse_sparse_to_sparse_descr
{
    bool is_permissive = false;
    convert::reformat_plan plan;
    // As the analysis left them. Before it, their blocks have no size.
    convert::matrix_shape source{};
    convert::matrix_shape target{};
};

namespace
{

using conversion = _rocsparse_sparse_to_sparse_descr;
using matrix = _rocsparse_spmat_descr;

// Whether B has just enough blocks to hold the elements of A.
bool covers(const matrix& B, const matrix& A)
{
    return B.rows == ceil_div(A.rows * A.block_dim, B.block_dim)
           && B.columns == ceil_div(A.columns * A.block_dim, B.block_dim);
}

void require_convertible(const conversion& descr, const matrix& A, const matrix& B)
{
    for(const matrix* each : {&A, &B})
    {
        require(each->format != rocsparse_format_bell && each->batch_count == 1,
                rocsparse_status_not_implemented, "a matrix is Blocked ELL or a batch");
        with_index_types(*each, [](auto, auto) {});
    }
    require(descr.is_permissive || A.format == B.format || A.format == rocsparse_format_csr
                || B.format == rocsparse_format_csr || (A.is_coordinate() && B.is_coordinate()),
            rocsparse_status_not_implemented, "these formats need a permissive descriptor");
    const auto has_two_parts = [](const matrix& any)
    { return with_storage_type(any.value_type, []<class T>(T) { return is_complex<T>; }); };
    require(A.value_type == B.value_type
                || (is_precision(B.value_type) && (has_two_parts(B) || !has_two_parts(A))),
            rocsparse_status_not_implemented, "the values would turn real, 16-bit or integer");
    require(covers(A, B) || covers(B, A), rocsparse_status_invalid_size,
            "the shapes of the matrices differ");
    const auto &a = A.attributes, &b = B.attributes;
    require(a.base == b.base && a.type == b.type && a.fill == b.fill && a.diagonal == b.diagonal
                && a.storage == b.storage,
            rocsparse_status_type_mismatch, "the matrices differ in an attribute or in their base");
}

void analyse(const _rocsparse_handle& on, conversion& descr, const matrix& A, matrix& B)
{
    convert::any_matrix source = any_matrix_of(A);
    const convert::matrix_shape given = source;
    const auto count = [&](auto pattern) -> int64_t
    { return patterns::checked(on, pattern).entries; };
    if(A.entries > 0 && source.is_bsr())
        source.entries = with_bsr_pattern(A, [&](auto pattern) { return count(pattern.blocks); });
    else if(A.entries > 0 && !source.is_ell())
        source.entries = source.is_coo() ? with_coo_pattern(A, count) : with_csr_pattern(A, count);

    convert::matrix_shape target = any_matrix_of(B);
    convert::reformat_plan plan = convert::plan_reformat(on, source, target);
    const int64_t most = largest(B.offset_type) - (target.is_coo() ? 0 : B.attributes.base);
    require((target.is_ell() ? plan.longest_row : plan.entries) <= most,
            rocsparse_status_type_mismatch, "the entries are too many for the target's index type");
    B.entries = target.entries = target.is_ell() ? plan.longest_row * B.rows : plan.entries;
    B.ell_width = plan.longest_row;
    descr = {descr.is_permissive, std::move(plan), given, target};
}

void compute(const _rocsparse_handle& handle, conversion& descr, const matrix& A, matrix& B)
{
    require(descr.source.block_dim > 0, rocsparse_status_invalid_pointer, "there is no analysis");
    const convert::any_matrix source = any_matrix_of(A), target = any_matrix_of(B);
    require(descr.source == source && descr.target == target, rocsparse_status_invalid_size,
            "a format or a size is not that of the analysis");
    require_arrays(B);
    convert::reformat(handle, descr.plan, source, target);
    if(!is_precision(A.value_type))
        return;
    bench_log line(handle, "sparse_to_sparse", letter_of(A.value_type));
    line.matrix().storage(A).flag("--formatB", B.format).flag("--indexbaseA", A.attributes.base);
    if(target.is_bsr() && !source.is_bsr())
        line.flag("--blockdim", B.block_dim).flag("--direction", B.block_direction);
    line.write();
}

rocsparse_status size_buffer(const char* name, rocsparse_handle handle, conversion* descr,
                             const matrix* source, matrix* target,
                             rocsparse_sparse_to_sparse_stage stage, size_t* buffer_size_in_bytes)
{
    const auto report = [&]
    {
        require_convertible(*descr, *source, *target);
        *buffer_size_in_bytes = arena().size();
    };
    return entry(handle, CALL_AS(name, handle, descr, source, target, stage, buffer_size_in_bytes),
                 report);
}

rocsparse_status run_stage(const char* name, rocsparse_handle handle, conversion* descr,
                           const matrix* source, matrix* target,
                           rocsparse_sparse_to_sparse_stage stage, size_t buffer_size_in_bytes,
                           void* buffer)
{
    const auto convert = [&]
    {
        require_array(buffer, buffer_size_in_bytes > 0 && source->entries > 0, "buffer");
        require_convertible(*descr, *source, *target);
        require_arrays(*source);
        if(stage == rocsparse_sparse_to_sparse_stage_compute)
            return compute(*handle, *descr, *source, *target);
        analyse(*handle, *descr, *source, *target);
        target->plans = {};
    };
    return entry(handle,
                 CALL_AS(name, handle, descr, source, target, stage,
                         unchecked(buffer_size_in_bytes), unchecked(buffer)),
                 convert);
}

} // namespace

rocsparse_status rocsparse_create_sparse_to_sparse_descr(rocsparse_sparse_to_sparse_descr* descr,
                                                         rocsparse_const_spmat_descr source,
                                                         rocsparse_spmat_descr target,
                                                         rocsparse_sparse_to_sparse_alg alg)
{
    return entry(CALL(descr, source, target, alg), [&] { *descr = new conversion; });
}

rocsparse_status rocsparse_sparse_to_sparse_permissive(rocsparse_sparse_to_sparse_descr descr)
{
    return entry(CALL(descr), [&] { descr->is_permissive = true; });
}

rocsparse_status rocsparse_destroy_sparse_to_sparse_descr(rocsparse_sparse_to_sparse_descr descr)
{
    return entry(CALL(unchecked(descr)), [&] { delete descr; });
}

FORWARD(rocsparse_sparse_to_sparse_buffer_size, 6, size_buffer)
FORWARD(rocsparse_sparse_to_sparse, 7, run_stage)
