// The value and index types that the library is compiled for. Throughout the library T is a value,
// I an offset into the entries of a matrix, and J the index of a row or column.
#pragma once

#include "core/instantiate.hpp"
#include "core/integer.hpp"
#include "platform/half.hpp"

#include <rocsparse/rocsparse-complex-types.h>
#include <rocsparse/rocsparse-types.h>

#include <type_traits>

// The table of value types: how a value is stored, what sums of it are kept in, its enum, and its
// letter in rocsparse-bench, if it has one. Traits, dispatch and instantiation all follow from it.
// Integers add up without a sign, so that overflow wraps around.
// clang-format off
#define FLOATING_TYPES(row, x)                                                                     \
    row(x, float,                    float,                    rocsparse_datatype_f32_r, 's')      \
    row(x, double,                   double,                   rocsparse_datatype_f64_r, 'd')      \
    row(x, rocsparse_float_complex,  rocsparse_float_complex,  rocsparse_datatype_f32_c, 'c')      \
    row(x, rocsparse_double_complex, rocsparse_double_complex, rocsparse_datatype_f64_c, 'z')

#define STORAGE_TYPES(row, x)                                                                      \
    FLOATING_TYPES(row, x)                                                                         \
    row(x, float16,                  float,                    rocsparse_datatype_f16_r, 'h')      \
    row(x, bfloat16,                 float,                    rocsparse_datatype_bf16_r,'b')      \
    row(x, int8_t,                   uint32_t,                 rocsparse_datatype_i8_r,  0)        \
    row(x, uint8_t,                  uint32_t,                 rocsparse_datatype_u8_r,  0)        \
    row(x, int32_t,                  uint32_t,                 rocsparse_datatype_i32_r, 0)        \
    row(x, uint32_t,                 uint32_t,                 rocsparse_datatype_u32_r, 0)
// clang-format on

// Lists for explicit instantiations and for dispatch.

#define APPLY_TO_STORAGE(apply, Storage, ...) apply(Storage)
#define FOR_EACH_VALUE_TYPE(apply) FLOATING_TYPES(APPLY_TO_STORAGE, apply)
#define FOR_EACH_STORAGE_TYPE(apply) STORAGE_TYPES(APPLY_TO_STORAGE, apply)

// The types of the factors and the result of SpMM and SDDMM. A wide result is of the sums' type.
// clang-format off
#define WIDE_PRECISIONS(apply, x)                                                                  \
    apply(x, float, float) apply(x, double, double) apply(x, float16, float)                       \
    apply(x, bfloat16, float) apply(x, rocsparse_float_complex, rocsparse_float_complex)           \
    apply(x, rocsparse_double_complex, rocsparse_double_complex)
#define PRODUCT_PRECISIONS(apply, x)                                                               \
    WIDE_PRECISIONS(apply, x) apply(x, float16, float16) apply(x, bfloat16, bfloat16)
// clang-format on

namespace rocsparse
{

// A row of the table. Other types have none, and so do not compile where one is needed.
template <class T>
struct value_traits;

#define DEFINE_TRAITS(unused, Storage, Accumulator, enumerator, bench_letter)                      \
    template <>                                                                                    \
    struct value_traits<Storage>                                                                   \
    {                                                                                              \
        using accumulator = Accumulator;                                                           \
        static constexpr rocsparse_datatype datatype = enumerator;                                 \
        static constexpr char letter = bench_letter;                                               \
    };
STORAGE_TYPES(DEFINE_TRAITS, )
#undef DEFINE_TRAITS

template <class T>
using accumulator_t = typename value_traits<T>::accumulator;

template <class T>
inline constexpr rocsparse_datatype datatype_of = value_traits<T>::datatype;

// What callers name a result that was summed in this type: to them, a sum of integers has a sign.
template <class Sum>
inline constexpr rocsparse_datatype sum_datatype_of =
    datatype_of<std::conditional_t<std::is_same_v<Sum, uint32_t>, int32_t, Sum>>;

template <class T>
inline constexpr char precision_letter = value_traits<T>::letter;

template <class T>
inline constexpr bool is_complex =
    std::is_same_v<T, rocsparse_float_complex> || std::is_same_v<T, rocsparse_double_complex>;

template <class T>
using real_t =
    std::conditional_t<is_complex<T>, std::conditional_t<sizeof(T) == 8, float, double>, T>;

template <class T>
inline constexpr bool is_16_bit = sizeof(T) == 2;

} // namespace rocsparse
