// Defines a C entry that only forwards:
//
//     FORWARD(rocsparse_saxpyi, 7, axpyi)
//
// defines rocsparse_saxpyi, whose 7 parameters have the types that the public header gives them, as
// `return axpyi("rocsparse_saxpyi", arguments...)`. A wrong count does not compile.
#pragma once

#include <rocsparse/rocsparse.h>

namespace rocsparse
{

template <class Function, int Index>
struct parameter;

template <class First, class... Others>
struct parameter<rocsparse_status(First, Others...), 0>
{
    using type = First;
};

template <class First, class... Others, int Index>
struct parameter<rocsparse_status(First, Others...), Index>
    : parameter<rocsparse_status(Others...), Index - 1>
{
};

} // namespace rocsparse

#define FORWARD(function, count, ...)                                                              \
    extern "C" rocsparse_status function(FORWARD_##count(FORWARDED_PARAMETER, function))           \
    {                                                                                              \
        return __VA_ARGS__(#function, FORWARD_##count(FORWARDED_ARGUMENT, function));              \
    }

// The same for entries with one target: twins, or the four precisions of a routine.
#define FORWARD_PAIR(count, target, a, b) FORWARD(a, count, target) FORWARD(b, count, target)
#define FORWARD_ALL(count, target, s, d, c, z)                                                     \
    FORWARD_PAIR(count, target, s, d) FORWARD_PAIR(count, target, c, z)

#define FORWARDED_PARAMETER(f, index)                                                              \
    ::rocsparse::parameter<decltype(f), index>::type argument##index
#define FORWARDED_ARGUMENT(f, index) argument##index

#define FORWARD_1(each, f) each(f, 0)
#define FORWARD_2(each, f) FORWARD_1(each, f), each(f, 1)
#define FORWARD_3(each, f) FORWARD_2(each, f), each(f, 2)
#define FORWARD_4(each, f) FORWARD_3(each, f), each(f, 3)
#define FORWARD_5(each, f) FORWARD_4(each, f), each(f, 4)
#define FORWARD_6(each, f) FORWARD_5(each, f), each(f, 5)
#define FORWARD_7(each, f) FORWARD_6(each, f), each(f, 6)
#define FORWARD_8(each, f) FORWARD_7(each, f), each(f, 7)
#define FORWARD_9(each, f) FORWARD_8(each, f), each(f, 8)
#define FORWARD_10(each, f) FORWARD_9(each, f), each(f, 9)
#define FORWARD_11(each, f) FORWARD_10(each, f), each(f, 10)
#define FORWARD_12(each, f) FORWARD_11(each, f), each(f, 11)
#define FORWARD_13(each, f) FORWARD_12(each, f), each(f, 12)
#define FORWARD_14(each, f) FORWARD_13(each, f), each(f, 13)
#define FORWARD_15(each, f) FORWARD_14(each, f), each(f, 14)
#define FORWARD_16(each, f) FORWARD_15(each, f), each(f, 15)
#define FORWARD_17(each, f) FORWARD_16(each, f), each(f, 16)
#define FORWARD_18(each, f) FORWARD_17(each, f), each(f, 17)
#define FORWARD_19(each, f) FORWARD_18(each, f), each(f, 18)
#define FORWARD_20(each, f) FORWARD_19(each, f), each(f, 19)
#define FORWARD_21(each, f) FORWARD_20(each, f), each(f, 20)
#define FORWARD_22(each, f) FORWARD_21(each, f), each(f, 21)
#define FORWARD_23(each, f) FORWARD_22(each, f), each(f, 22)
#define FORWARD_24(each, f) FORWARD_23(each, f), each(f, 23)
#define FORWARD_25(each, f) FORWARD_24(each, f), each(f, 24)
#define FORWARD_26(each, f) FORWARD_25(each, f), each(f, 25)
#define FORWARD_27(each, f) FORWARD_26(each, f), each(f, 26)
#define FORWARD_28(each, f) FORWARD_27(each, f), each(f, 27)
#define FORWARD_29(each, f) FORWARD_28(each, f), each(f, 28)
#define FORWARD_30(each, f) FORWARD_29(each, f), each(f, 29)
#define FORWARD_31(each, f) FORWARD_30(each, f), each(f, 30)
