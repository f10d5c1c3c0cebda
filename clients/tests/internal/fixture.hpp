// What the tests of device/ and prim/ share.
#pragma once

#include "prim/launch.hpp"

#include <gtest/gtest.h>

#include <random>

// As a HIP compiler, clang 15 crashes if it first meets this question inside GoogleTest's std::map.
static_assert(
    !std::is_copy_assignable_v<std::pair<const std::string, testing::internal::CodeLocation>>);

namespace rocsparse
{
// The function x -> factor x + offset, modulo 2^32. Composing is associative but not commutative,
// and an odd factor lets no operand vanish from the result.
struct affine
{
    uint32_t factor = 1;
    uint32_t offset = 0;

    HOST_DEVICE affine operator+(affine next) const
    {
        return {factor * next.factor, offset * next.factor + next.offset};
    }
    bool operator==(const affine&) const = default;
};

inline std::vector<affine> random_functions(int64_t count)
{
    std::mt19937 random(count);
    std::vector<affine> functions(count);
    for(affine& each : functions)
        each = {static_cast<uint32_t>(random() | 1), static_cast<uint32_t>(random())};
    return functions;
}

// A context, and device arrays that each have an allocation of their own.
struct workbench : context
{
    template <class T>
    T* zeros(int64_t count)
    {
        T* array = arrays.emplace_back(std::max<size_t>(count * sizeof(T), 1)).template data<T>();
        set_bytes(array, count, 0);
        return array;
    }

    template <class T>
    T* upload(const std::vector<T>& values)
    {
        T* array = zeros<T>(std::ssize(values));
        copy(array, values.data(), std::ssize(values), hipMemcpyHostToDevice);
        synchronize();
        return array;
    }

    std::vector<device_memory> arrays;
};
} // namespace rocsparse
