// Values whose type is known at run time, so that one kernel serves all.
#pragma once

#include "core/types.hpp"

namespace rocsparse::patterns
{

struct value_array
{
    void* data = nullptr;
    rocsparse_datatype type = rocsparse_datatype_f32_r;

    // Whoever gives a const array only reads it.
    template <class T>
    static value_array of(const T* values)
    {
        return {const_cast<T*>(values), datatype_of<T>};
    }

    // Calls body(T*). Like the functions below it, it is for kernels.
    template <class Body>
    constexpr void visit(Body body) const
    {
#define VISIT(T)                                                                                   \
    if(type == datatype_of<T>)                                                                     \
        return body(static_cast<std::add_pointer_t<T>>(data));
        FOR_EACH_STORAGE_TYPE(VISIT)
#undef VISIT
    }

    // Exact for every type.
    constexpr rocsparse_double_complex operator()(int64_t at) const
    {
        rocsparse_double_complex wide{};
        visit(
            [&]<class T>(const T* values)
            {
                if constexpr(is_complex<T>)
                    wide = {values[at].x, values[at].y};
                else
                    wide.x = values[at];
            });
        return wide;
    }

    constexpr void clear(int64_t at) const
    {
        visit([&](auto* values) { values[at] = {}; });
    }

    // Moves the bits if the types are the same, and else rounds once.
    constexpr void assign(int64_t at, value_array source, int64_t from) const
    {
        const auto wide = source.type == type ? rocsparse_double_complex{} : source(from);
        visit(
            [&]<class T>(T* values)
            {
                if(source.type == type)
                    values[at] = static_cast<const T*>(source.data)[from];
                else if constexpr(is_complex<T>)
                    values[at] = {static_cast<real_t<T>>(wide.x), static_cast<real_t<T>>(wide.y)};
                else
                    values[at] = static_cast<T>(wide.x);
            });
    }
};

} // namespace rocsparse::patterns
