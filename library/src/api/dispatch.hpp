// From the run-time types of the generic descriptors to typed views. Each with_* function calls a
// generic lambda for the one case that applies, and throws not_implemented if none does.
#pragma once

#include "api/generic_descriptors.hpp"
#include "core/error.hpp"
#include "core/views.hpp"
#include "ops/block_product/block_product.hpp"

namespace rocsparse
{

#define DISPATCH(T)                                                                                \
    case datatype_of<T>:                                                                           \
        return body(T{});

// Calls body(T{}) for float, double and their complex types.
template <class Body>
auto with_value_type(rocsparse_datatype type, Body body)
{
    switch(type)
    {
        FOR_EACH_VALUE_TYPE(DISPATCH)
    default:
        fail(rocsparse_status_not_implemented, "the values are not floating-point numbers");
    }
}

// Calls body(T{}) for any type of the table.
template <class Body>
auto with_storage_type(rocsparse_datatype type, Body body)
{
    switch(type)
    {
        FOR_EACH_STORAGE_TYPE(DISPATCH)
    }
    fail(rocsparse_status_invalid_value, "the value type is unknown");
}

#undef DISPATCH

inline size_t size_of(rocsparse_datatype type)
{
    return with_storage_type(type, [](auto value) { return sizeof(value); });
}

// Whether it is one of s, d, c and z.
inline bool is_precision(rocsparse_datatype type)
{
    return with_storage_type(type,
                             []<class T>(T) { return !std::is_integral_v<T> && !is_16_bit<T>; });
}

// Calls body(T{}) for values that are only moved, so that float16 serves for bfloat16 too.
template <class Body>
auto with_moved_type(rocsparse_datatype type, Body body)
{
    return size_of(type) == 2 ? body(float16{}) : with_value_type(type, body);
}

// Calls body(T{}, Result{}) for SpMM and SDDMM.
template <class Body>
auto with_product_types(rocsparse_datatype factors, rocsparse_datatype result, Body body)
{
#define DISPATCH(unused, T, Result)                                                                \
    if(factors == datatype_of<T> && result == datatype_of<Result>)                                 \
        return body(T{}, Result{});
    PRODUCT_PRECISIONS(DISPATCH, )
#undef DISPATCH
    fail(rocsparse_status_not_implemented, "this mix of value types is not offered");
}

// The type of the scalars and the sums that go with a result.
inline rocsparse_datatype compute_type_for(rocsparse_datatype result)
{
    return size_of(result) == 2 ? rocsparse_datatype_f32_r : result;
}

inline char letter_of(rocsparse_datatype type)
{
    return with_storage_type(type, []<class T>(T) { return precision_letter<T>; });
}

// Calls body(J{}).
template <class Body>
auto with_index_type(rocsparse_indextype type, Body body)
{
    if(type == rocsparse_indextype_i32)
        return body(int32_t{});
    require(type == rocsparse_indextype_i64, rocsparse_status_not_implemented,
            "the indices are neither i32 nor i64");
    return body(int64_t{});
}

// Calls body(I{}, J{}).
template <class Body>
auto with_index_types(rocsparse_indextype offset_type, rocsparse_indextype index_type, Body body)
{
    if(offset_type == rocsparse_indextype_i64 && index_type == rocsparse_indextype_i32)
        return body(int64_t{}, int32_t{});
    require(offset_type == index_type, rocsparse_status_not_implemented,
            "offsets and indices are not i32 and i32, i64 and i32, or i64 and i64");
    return with_index_type(index_type, [&](auto index) { return body(index, index); });
}

template <class Body>
auto with_index_types(const _rocsparse_spmat_descr& A, Body body)
{
    return with_index_types(A.offset_type, A.index_type, body);
}

// The patterns below are those of the first matrix of a batch.

// The offsets and indices of CSR, CSC or BSR, read as CSR.
template <class I, class J>
csr_pattern<I, J> compressed_pattern(const _rocsparse_spmat_descr& A)
{
    const bool by_column = A.format == rocsparse_format_csc;
    return {.rows = static_cast<J>(by_column ? A.columns : A.rows),
            .columns = static_cast<J>(by_column ? A.rows : A.columns),
            .entries = static_cast<I>(A.entries),
            .offsets = static_cast<const I*>(A.arrays.offsets),
            .indices = static_cast<const J*>(A.arrays.indices),
            .base = A.attributes.base};
}

// Calls body(csr_pattern<I, J>) for CSR, and with the pattern of the transpose for CSC.
template <class Body>
auto with_csr_pattern(const _rocsparse_spmat_descr& A, Body body)
{
    require(A.is_compressed(), rocsparse_status_not_implemented, "the format is not offered");
    return with_index_types(A, [&]<class I, class J>(I, J)
                            { return body(compressed_pattern<I, J>(A)); });
}

// Calls body(coo_pattern<J>) for COO and COO AoS.
template <class Body>
auto with_coo_pattern(const _rocsparse_spmat_descr& A, Body body)
{
    require(A.is_coordinate(), rocsparse_status_not_implemented, "the format is not offered");
    const bool interleaved = A.format == rocsparse_format_coo_aos;
    return with_index_type(
        A.index_type,
        [&]<class J>(J)
        {
            const auto* indices = static_cast<const J*>(A.arrays.indices);
            const auto* rows = interleaved ? indices : static_cast<const J*>(A.arrays.row_indices);
            return body(
                coo_pattern<J>{.rows = static_cast<J>(A.rows),
                               .columns = static_cast<J>(A.columns),
                               .entries = static_cast<J>(A.entries),
                               .row_indices = rows,
                               .column_indices = interleaved && indices ? indices + 1 : indices,
                               .stride = interleaved ? 2 : 1,
                               .base = A.attributes.base});
        });
}

// Calls body(ell_pattern<J>).
template <class Body>
auto with_ell_pattern(const _rocsparse_spmat_descr& A, Body body)
{
    require(A.format == rocsparse_format_ell, rocsparse_status_not_implemented,
            "the format is not offered");
    return with_index_type(
        A.index_type,
        [&]<class J>(J)
        {
            return body(ell_pattern<J>{.rows = static_cast<J>(A.rows),
                                       .columns = static_cast<J>(A.columns),
                                       .width = static_cast<J>(A.ell_width),
                                       .indices = static_cast<const J*>(A.arrays.indices),
                                       .base = A.attributes.base});
        });
}

// Calls body(bsr_pattern<I, J>).
template <class Body>
auto with_bsr_pattern(const _rocsparse_spmat_descr& A, Body body)
{
    require(A.format == rocsparse_format_bsr, rocsparse_status_not_implemented,
            "the format is not offered");
    const auto typed = [&]<class I, class J>(I, J)
    {
        const auto dim = static_cast<J>(A.block_dim);
        return body(bsr_pattern<I, J>{compressed_pattern<I, J>(A), dim, dim, A.block_direction});
    };
    return with_index_types(A, typed);
}

// Calls body with whichever of the three patterns of scalars A has.
template <class Body>
auto with_pattern(const _rocsparse_spmat_descr& A, Body body)
{
    if(A.is_compressed())
        return with_csr_pattern(A, body);
    if(A.is_coordinate())
        return with_coo_pattern(A, body);
    return with_ell_pattern(A, body);
}

inline product::any_pattern any_pattern_of(const _rocsparse_spmat_descr& A)
{
    return with_pattern(A, [](const auto& pattern) { return product::any_pattern(pattern); });
}

// For BSR and Blocked ELL.
inline block_product::any_blocks blocks_of(const _rocsparse_spmat_descr& A)
{
    if(A.format != rocsparse_format_bell)
        return with_bsr_pattern(A, [](auto typed) { return block_product::any_blocks::of(typed); });
    const auto dim = static_cast<int>(A.block_dim);
    require(A.rows % dim == 0 && A.columns % dim == 0, rocsparse_status_invalid_size,
            "rows or cols is no multiple of the block size");
    const auto typed = [&]<class J>(J)
    { return index_array::of(static_cast<const J*>(A.arrays.indices), A.attributes.base); };
    return {.rows = A.rows / dim,
            .columns = A.columns / dim,
            .entries = A.rows / dim * (A.ell_width / dim),
            .height = dim,
            .width = dim,
            .direction = A.block_direction,
            .indices = with_index_type(A.index_type, typed)};
}

inline product::batch_layout batch_of(const _rocsparse_spmat_descr& A)
{
    if(A.batch_count == 1)
        return {};
    return {A.batch_count, A.offsets_stride,
            (A.format == rocsparse_format_coo_aos ? 2 : 1) * A.entries_stride, A.entries_stride};
}

// From the pattern of the first matrix of A's batch to that of any.
template <class Pattern>
Pattern member_of(const _rocsparse_spmat_descr& A, const Pattern& first, int64_t member)
{
    return product::member_of(first, batch_of(A), member);
}

// T may be const.
template <class T>
dense_view<T> view_of(const _rocsparse_dnvec_descr& x)
{
    return dense_view<T>::vector(static_cast<T*>(x.values), x.size);
}

// op(A) for the first matrix of a batch. Conjugation is left to the caller.
template <class T>
dense_view<T> view_of(const _rocsparse_dnmat_descr& A,
                      rocsparse_operation operation = rocsparse_operation_none)
{
    const bool by_row = A.order == rocsparse_order_row;
    const dense_view<T> stored{static_cast<T*>(A.values), A.rows, A.columns, by_row ? A.ld : 1,
                               by_row ? 1 : A.ld};
    return stored.transposed(operation != rocsparse_operation_none);
}

struct dimensions
{
    int64_t rows;
    int64_t columns;

    bool operator==(const dimensions&) const = default;
};

// Those of op(A), for a sparse or a dense matrix.
template <class Matrix>
dimensions dimensions_of(const Matrix& A, rocsparse_operation operation = rocsparse_operation_none)
{
    return operation == rocsparse_operation_none ? dimensions{A.rows, A.columns}
                                                 : dimensions{A.columns, A.rows};
}

template <class... Descriptors>
void require_value_type(rocsparse_datatype compute_type, const Descriptors&... operands)
{
    require(((operands.value_type == compute_type) && ...), rocsparse_status_not_implemented,
            "the value type of an operand is not compute_type");
}

inline void require_product_types(rocsparse_datatype left, rocsparse_datatype right,
                                  rocsparse_datatype result, rocsparse_datatype compute_type)
{
    require(left == right && compute_type == compute_type_for(result),
            rocsparse_status_not_implemented, "the factors' types differ, or compute_type does");
    with_product_types(left, result, [](auto, auto) {});
}

// Whether each input has a matrix for each of the output's, or one for all of them.
template <class Output, class... Inputs>
bool batches_match(const Output& output, const Inputs&... inputs)
{
    return ((inputs.batch_count == 1 || inputs.batch_count == output.batch_count) && ...);
}

// The matrices of an output's batch must not overlap.
inline void require_disjoint_batch(const _rocsparse_spmat_descr& C)
{
    require(C.batch_count == 1 || C.entries_stride >= C.entries, rocsparse_status_invalid_size,
            "the batch stride of the output is less than its number of entries");
}

inline void require_disjoint_batch(const _rocsparse_dnmat_descr& C)
{
    const auto [length, lines] =
        dimensions_of(C, C.order == rocsparse_order_row ? rocsparse_operation_transpose
                                                        : rocsparse_operation_none);
    require(C.batch_count == 1 || length == 0 || lines == 0
                || (C.batch_stride >= length && (C.batch_stride - length) / C.ld >= lines - 1),
            rocsparse_status_invalid_size, "the batch stride of the output is less than its size");
}

// The distance between the matrices that an input gives to a batch: 0 if one serves all.
inline int64_t batch_stride_of(const _rocsparse_dnmat_descr& A)
{
    return A.batch_count == 1 ? 0 : A.batch_stride;
}

} // namespace rocsparse
