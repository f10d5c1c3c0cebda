#pragma once

#include <rocsparse/rocsparse.h>

#include <stdexcept>

namespace clients
{
// Gives body(T{}) for float, double or their complex types.
template <typename Body>
auto with_precision(int type, const Body& body)
{
    switch(type)
    {
    case rocsparse_datatype_f32_r:
        return body(float{});
    case rocsparse_datatype_f64_r:
        return body(double{});
    case rocsparse_datatype_f32_c:
        return body(rocsparse_float_complex{});
    case rocsparse_datatype_f64_c:
        return body(rocsparse_double_complex{});
    default:
        throw std::invalid_argument("the values are not in single or double precision");
    }
}
} // namespace clients
