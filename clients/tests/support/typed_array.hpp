// Guarded device arrays whose value type is chosen at run time. The host sees complex doubles.
#pragma once

#include "tests/support/guarded.hpp"

#include <array>

namespace tests
{
using number = rocsparse_double_complex;
using numbers = host_vector<number>;

// The types of the s, d, c and z functions.
inline constexpr std::array all_precisions{rocsparse_datatype_f32_r, rocsparse_datatype_f64_r,
                                           rocsparse_datatype_f32_c, rocsparse_datatype_f64_c};

// Of the operands of C = alpha A B + beta C.
struct value_types
{
    rocsparse_datatype a = rocsparse_datatype_f64_r;
    rocsparse_datatype b = a;
    rocsparse_datatype c = b; // and, unless it has 16 bits, of the scalars and the arithmetic
};

numbers reals(std::initializer_list<double> values);

// Float for the 16-bit types.
rocsparse_datatype compute_type_of(rocsparse_datatype type);

// Of the arithmetic in this type: 0 for an integer.
double rounding_of(rocsparse_datatype type);

// Random values that the type holds exactly. `whole` ones are so small that their sums are exact.
numbers random_numbers(int64_t size, rocsparse_datatype type, bool whole, uint64_t seed);

// Values as the type stores them. A real type drops the imaginary part, and an integer one stands
// in a large value for NaN.
host_vector<std::byte> encode(const numbers& values, rocsparse_datatype type);
numbers decode(const host_vector<std::byte>& bytes, rocsparse_datatype type);
// There and back.
numbers rounded(const numbers& values, rocsparse_datatype type);

class typed_array
{
public:
    typed_array(hipStream_t stream, int64_t size, rocsparse_datatype type,
                placement place = placement::aligned);

    [[nodiscard]] void* data() const { return memory_.data(); }

    void upload(const numbers& values);
    [[nodiscard]] numbers to_host() const;

    // What the latest upload stored.
    [[nodiscard]] const numbers& uploaded() const { return uploaded_; }

private:
    rocsparse_datatype type_;
    guarded_bytes memory_;
    numbers uploaded_;
};

// Scalar arguments, such as alpha and beta, kept where the pointer mode wants them.
class typed_scalars
{
public:
    typed_scalars(hipStream_t stream, const numbers& values, rocsparse_datatype type,
                  rocsparse_pointer_mode mode, placement place = placement::aligned);

    [[nodiscard]] const void* pointer(int which) const;
    // As the type holds it.
    [[nodiscard]] number value(int which) const { return device_.uploaded().at(which); }

private:
    bool on_host_;
    host_vector<std::byte> host_;
    typed_array device_;
};
} // namespace tests
