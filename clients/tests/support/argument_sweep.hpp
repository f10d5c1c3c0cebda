// Spoils each argument of a function in turn, and expects the status that its type implies:
//
//     sweep_arguments(rocsparse_dthing, handle, rocsparse_operation_none, m, unread, at_least{m});
//
// | parameter     | spoilt as         | status          |
// | handle        | null              | invalid_handle  |
// | other pointer | null              | invalid_pointer |
// | integer       | -1                | invalid_size    |
// | enumeration   | too low, too high | invalid_value   |
//
// Each call is repeated with junk for the descriptors behind the spoilt argument, as rocSPARSE's
// tests pass them. A call with a spoilt `at_least` is also repeated with null for all pointers but
// the handle. No call is made with all of its arguments valid.
#pragma once

#include "tests/support/expect.hpp"

#include <tuple>
#include <vector>

namespace tests
{
// A pointer that is not null, but faults if a call follows it before it has checked everything.
inline constexpr struct unread_pointer
{
    template <typename T>
    operator T*() const
    {
        return reinterpret_cast<T*>(0x4);
    }
} unread;

// An argument that has no invalid value, such as a pointer that may be null.
template <typename T>
struct unchecked
{
    explicit unchecked(T valid) : value(valid) {}
    operator T() const { return value; }
    T value;
};

// The least valid value of a size, such as a leading dimension.
struct at_least
{
    operator int64_t() const { return value; }
    int64_t value;
};

template <typename Parameter>
struct spoilt
{
    Parameter value;
    rocsparse_status status;
};

template <typename Parameter, typename Given>
std::vector<spoilt<Parameter>> ways_to_spoil([[maybe_unused]] const Given& given)
{
    if constexpr(std::is_same_v<Given, unchecked<Parameter>>)
        return {};
    else if constexpr(std::is_same_v<Given, at_least>)
        return {{static_cast<Parameter>(-1), rocsparse_status_invalid_size},
                {static_cast<Parameter>(given.value - 1), rocsparse_status_invalid_size}};
    else if constexpr(std::is_same_v<Parameter, rocsparse_handle>)
        return {{nullptr, rocsparse_status_invalid_handle}};
    else if constexpr(std::is_pointer_v<Parameter>)
        return {{nullptr, rocsparse_status_invalid_pointer}};
    else if constexpr(std::is_enum_v<Parameter>)
        return {{Parameter{-1}, rocsparse_status_invalid_value},
                {Parameter{1000}, rocsparse_status_invalid_value}};
    else
        return {{-1, rocsparse_status_invalid_size}};
}

template <typename Parameter, typename... Targets>
inline constexpr bool converts_to_any = (std::is_convertible_v<Parameter, Targets> || ...);

template <typename Parameter>
inline constexpr bool is_descriptor =
    converts_to_any<Parameter, const _rocsparse_mat_descr*, rocsparse_mat_info,
                    rocsparse_const_spmat_descr, rocsparse_const_dnmat_descr,
                    rocsparse_const_spvec_descr, rocsparse_const_dnvec_descr>;

template <typename Parameter>
Parameter junk_if_descriptor(Parameter argument, bool replace)
{
    if constexpr(is_descriptor<Parameter>)
        if(replace)
            return unread;
    return argument;
}

template <typename Parameter>
Parameter null_if_pointer(Parameter argument)
{
    return std::is_pointer_v<Parameter> && !std::is_same_v<Parameter, rocsparse_handle>
               ? Parameter{}
               : argument;
}

void expect_refusal(size_t position, rocsparse_status actual, rocsparse_status expected);

template <typename... Parameters, typename... Given>
void sweep_arguments(rocsparse_status (*function)(Parameters...), const Given&... given)
{
    std::tuple<Parameters...> arguments{static_cast<Parameters>(given)...};
    size_t position = 0;
    const auto call_with_junk = [&](Parameters... each)
    {
        size_t place = 0;
        ((each = junk_if_descriptor(each, ++place > position)), ...);
        return function(each...);
    };
    const auto call_with_nulls = [&](Parameters... each)
    { return function(null_if_pointer(each)...); };
    const auto spoil =
        [&]<typename Parameter, typename Original>(Parameter& argument, const Original& original)
    {
        const Parameter valid = argument;
        ++position;
        for(const spoilt<Parameter>& bad : ways_to_spoil<Parameter>(original))
        {
            argument = bad.value;
            rocsparse_status status = std::apply(function, arguments);
            if(status == bad.status)
                status = std::apply(call_with_junk, arguments);
            if(status == bad.status && std::is_same_v<Original, at_least>)
                status = std::apply(call_with_nulls, arguments);
            expect_refusal(position, status, bad.status);
        }
        argument = valid;
    };
    std::apply([&](Parameters&... each) { (spoil(each, given), ...); }, arguments);
}
} // namespace tests
