// Calls of the s, d, c and z functions on values whose type is chosen at run time.
#pragma once

#include <rocsparse/rocsparse.h>

// Calls the one of a family's four functions that takes values of `type`.
#define CALL_TYPED(type, name, ...)                                                                \
    ((type) == rocsparse_datatype_f32_r   ? rocsparse_s##name(__VA_ARGS__)                         \
     : (type) == rocsparse_datatype_f64_r ? rocsparse_d##name(__VA_ARGS__)                         \
     : (type) == rocsparse_datatype_f32_c ? rocsparse_c##name(__VA_ARGS__)                         \
                                          : rocsparse_z##name(__VA_ARGS__))

namespace tests
{
// Becomes whichever pointer a function takes.
struct any_pointer
{
    void* address;

    template <typename T>
    operator T*() const
    {
        return static_cast<T*>(address);
    }
};

// The same for an argument that is only read.
struct any_const_pointer
{
    const void* address;

    template <typename T>
    operator const T*() const
    {
        return static_cast<const T*>(address);
    }
};
} // namespace tests
