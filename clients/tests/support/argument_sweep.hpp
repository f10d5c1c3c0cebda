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
// The call is never made with all of its arguments valid.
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

void expect_refusal(size_t position, rocsparse_status actual, rocsparse_status expected);

template <typename... Parameters, typename... Given>
void sweep_arguments(rocsparse_status (*function)(Parameters...), const Given&... given)
{
    std::tuple<Parameters...> arguments{static_cast<Parameters>(given)...};
    size_t position = 0;
    const auto spoil = [&]<typename Parameter>(Parameter& argument, const auto& original)
    {
        const Parameter valid = argument;
        ++position;
        for(const spoilt<Parameter>& bad : ways_to_spoil<Parameter>(original))
        {
            argument = bad.value;
            expect_refusal(position, std::apply(function, arguments), bad.status);
        }
        argument = valid;
    };
    std::apply([&](Parameters&... each) { (spoil(each, given), ...); }, arguments);
}
} // namespace tests
