// What every C entry does: log the call, check its arguments, and let no exception out.
#pragma once

#include "api/forward.hpp"
#include "core/handle.hpp"

#include <rocsparse/rocsparse.h>

#include <initializer_list>
#include <limits>
#include <string_view>
#include <type_traits>
#include <utility>

namespace rocsparse
{

// The ranges of the enums without gaps. Most start at 0.
// clang-format off
constexpr int first(auto) { return 0; }
constexpr int first(rocsparse_indextype) { return rocsparse_indextype_u16; }
constexpr int first(rocsparse_operation) { return rocsparse_operation_none; }
constexpr int first(rocsparse_spgemm_stage) { return rocsparse_spgemm_stage_buffer_size; }
constexpr int first(rocsparse_spitsv_stage) { return rocsparse_spitsv_stage_buffer_size; }
constexpr int first(rocsparse_spmm_stage) { return rocsparse_spmm_stage_buffer_size; }
constexpr int first(rocsparse_spmv_stage) { return rocsparse_spmv_stage_buffer_size; }
constexpr int first(rocsparse_spsm_stage) { return rocsparse_spsm_stage_buffer_size; }
constexpr int first(rocsparse_spsv_stage) { return rocsparse_spsv_stage_buffer_size; }

constexpr int last(rocsparse_action) { return rocsparse_action_numeric; }
constexpr int last(rocsparse_analysis_policy) { return rocsparse_analysis_policy_force; }
constexpr int last(rocsparse_check_spmat_stage) { return rocsparse_check_spmat_stage_compute; }
constexpr int last(rocsparse_dense_to_sparse_alg) { return rocsparse_dense_to_sparse_alg_default; }
constexpr int last(rocsparse_diag_type) { return rocsparse_diag_type_unit; }
constexpr int last(rocsparse_direction) { return rocsparse_direction_column; }
constexpr int last(rocsparse_fill_mode) { return rocsparse_fill_mode_upper; }
constexpr int last(rocsparse_format) { return rocsparse_format_bsr; }
constexpr int last(rocsparse_gpsv_interleaved_alg) { return rocsparse_gpsv_interleaved_alg_qr; }
constexpr int last(rocsparse_gtsv_interleaved_alg) { return rocsparse_gtsv_interleaved_alg_qr; }
constexpr int last(rocsparse_hyb_partition) { return rocsparse_hyb_partition_max; }
constexpr int last(rocsparse_index_base) { return rocsparse_index_base_one; }
constexpr int last(rocsparse_indextype) { return rocsparse_indextype_i64; }
constexpr int last(rocsparse_itilu0_alg) { return rocsparse_itilu0_alg_sync_split_fusion; }
constexpr int last(rocsparse_matrix_type) { return rocsparse_matrix_type_triangular; }
constexpr int last(rocsparse_operation) { return rocsparse_operation_conjugate_transpose; }
constexpr int last(rocsparse_order) { return rocsparse_order_column; }
constexpr int last(rocsparse_pointer_mode) { return rocsparse_pointer_mode_device; }
constexpr int last(rocsparse_sddmm_alg) { return rocsparse_sddmm_alg_dense; }
constexpr int last(rocsparse_solve_policy) { return rocsparse_solve_policy_auto; }
constexpr int last(rocsparse_sparse_to_dense_alg) { return rocsparse_sparse_to_dense_alg_default; }
constexpr int last(rocsparse_sparse_to_sparse_alg) { return rocsparse_sparse_to_sparse_alg_default; }
constexpr int last(rocsparse_sparse_to_sparse_stage) { return rocsparse_sparse_to_sparse_stage_compute; }
constexpr int last(rocsparse_spgemm_alg) { return rocsparse_spgemm_alg_default; }
constexpr int last(rocsparse_spgemm_stage) { return rocsparse_spgemm_stage_numeric; }
constexpr int last(rocsparse_spitsv_alg) { return rocsparse_spitsv_alg_default; }
constexpr int last(rocsparse_spitsv_stage) { return rocsparse_spitsv_stage_compute; }
constexpr int last(rocsparse_spmat_attribute) { return rocsparse_spmat_storage_mode; }
constexpr int last(rocsparse_spmm_alg) { return rocsparse_spmm_alg_csr_merge_path; }
constexpr int last(rocsparse_spmm_stage) { return rocsparse_spmm_stage_compute; }
constexpr int last(rocsparse_spmv_alg) { return rocsparse_spmv_alg_csr_lrb; }
constexpr int last(rocsparse_spmv_stage) { return rocsparse_spmv_stage_compute; }
constexpr int last(rocsparse_spsm_alg) { return rocsparse_spsm_alg_default; }
constexpr int last(rocsparse_spsm_stage) { return rocsparse_spsm_stage_compute; }
constexpr int last(rocsparse_spsv_alg) { return rocsparse_spsv_alg_default; }
constexpr int last(rocsparse_spsv_stage) { return rocsparse_spsv_stage_compute; }
constexpr int last(rocsparse_storage_mode) { return rocsparse_storage_mode_unsorted; }
// clang-format on

template <class Enum>
constexpr bool is_valid(Enum value)
{
    return first(value) <= value && value <= last(value);
}

constexpr bool is_valid(rocsparse_datatype value)
{
#define IS_VALUE(T) value == datatype_of<T> ||
    return FOR_EACH_STORAGE_TYPE(IS_VALUE) false;
#undef IS_VALUE
}

// An argument as entry() sees it. Its type implies its check: an enum is in range, an integer is
// not negative, and a pointer is not null. array(), at_least() and unchecked() say otherwise.
struct argument
{
    enum class format
    {
        integer,
        real,
        pointer
    };

    template <class T>
    argument(T value)
    {
        if constexpr(std::is_pointer_v<T>)
        {
            shown_as = format::pointer;
            integer = reinterpret_cast<intptr_t>(value);
            fault = value ? fault : rocsparse_status_invalid_pointer;
        }
        else if constexpr(std::is_floating_point_v<T>)
        {
            shown_as = format::real;
            real = value;
        }
        else
        {
            integer = static_cast<int64_t>(value);
            if constexpr(std::is_enum_v<T>)
                fault = is_valid(value) ? fault : rocsparse_status_invalid_value;
            else
                fault = integer >= 0 ? fault : rocsparse_status_invalid_size;
        }
    }

    format shown_as = format::integer;
    int64_t integer = 0;
    double real = 0;
    rocsparse_status fault = rocsparse_status_success;
};

inline argument unchecked(argument any)
{
    any.fault = rocsparse_status_success;
    return any;
}

// An array, which may be null if it has no elements. The condition may look into a descriptor only
// if that is the first argument, since callers pass junk behind a bad one; see require_array().
inline argument array(const void* elements, bool has_elements)
{
    return has_elements ? argument(elements) : unchecked(elements);
}

// A size with a lower bound, such as a leading dimension.
inline argument at_least(int64_t size, int64_t least)
{
    argument checked(size);
    checked.fault = size < least ? rocsparse_status_invalid_size : checked.fault;
    return checked;
}

// array() for the body of an entry, where descriptors may be read.
void require_array(const void* elements, bool has_elements, const char* name);

inline void require_room(int64_t rows, int64_t columns, int64_t entries)
{
    require(entries == 0 || (rows > 0 && columns > 0), rocsparse_status_invalid_size,
            "a matrix without rows or columns has entries");
}

constexpr int64_t largest(rocsparse_indextype type)
{
    return type == rocsparse_indextype_u16   ? std::numeric_limits<uint16_t>::max()
           : type == rocsparse_indextype_i32 ? std::numeric_limits<int32_t>::max()
                                             : std::numeric_limits<int64_t>::max();
}

struct call
{
    const char* function;
    std::string_view source; // of the argument list, which has their names
    std::initializer_list<argument> arguments;
    const call* rest = nullptr;

    // For entries whose arguments begin alike.
    call followed_by(const call& more) const { return {function, source, arguments, &more}; }
};

// CALL_AS is for the targets of FORWARD, which are told the entry's name. Both take two steps, so
// that macros in the list are expanded before it becomes text.
#define CALL(...) CALL_EXPANDED(__func__, __VA_ARGS__)
#define CALL_AS(name, ...) CALL_EXPANDED(name, __VA_ARGS__)
#define CALL_EXPANDED(name, ...) (::rocsparse::call{name, #__VA_ARGS__, {__VA_ARGS__}})

// Refers to a lambda without its type, so that all entries share the code that runs it.
class entry_body
{
public:
    template <class Body>
    entry_body(const Body& body) : body_(&body), run_(&run<Body>)
    {
    }

    rocsparse_status operator()() const { return run_(body_); }

private:
    template <class Body>
    static rocsparse_status run(const void* erased)
    {
        const Body& body = *static_cast<const Body*>(erased);
        if constexpr(std::is_void_v<decltype(body())>)
        {
            body();
            return rocsparse_status_success;
        }
        else
            return body();
    }

    const void* body_;
    rocsparse_status (*run_)(const void*);
};

// entry(handle, CALL(handle, ...), body) runs the body, which may return a status, if the arguments
// are good.
rocsparse_status entry(rocsparse_handle handle, const call& made, entry_body body) noexcept;

// For the entries that take no handle.
rocsparse_status entry(const call& made, entry_body body) noexcept;

} // namespace rocsparse
