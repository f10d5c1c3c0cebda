// Values that are only moved, so that their size is all that matters.
#pragma once

#include "core/integer.hpp"

#include <cstddef>

namespace rocsparse::patterns
{

template <int Bytes, int Alignment>
struct alignas(Alignment) opaque_value
{
    uint32_t words[Bytes / 4];
};

// Each is `bytes` long: 4, 8 or 16, or 0 for no values.
struct moved_values
{
    const void* source = nullptr;
    void* target = nullptr;
    size_t bytes = 0;
    size_t alignment = 0;

    template <class T>
    static moved_values of(const T* source, T* target)
    {
        static_assert(sizeof(T) == 4 || sizeof(T) == 8 || sizeof(T) == 16);
        return {source, target, sizeof(T), alignof(T)};
    }

    // Calls body(source, target) with pointers to an opaque_value.
    template <class Body>
    void with_arrays(Body body) const
    {
        const auto call = [&]<class Value>(Value)
        { body(static_cast<const Value*>(source), static_cast<Value*>(target)); };
        if(bytes == 16)
            call(opaque_value<16, 8>{});
        else if(bytes == 8 && alignment == 8)
            call(opaque_value<8, 8>{});
        else if(bytes == 8)
            call(opaque_value<8, 4>{});
        else
            call(opaque_value<4, 4>{});
    }
};

} // namespace rocsparse::patterns
