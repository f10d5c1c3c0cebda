// Numbers whose type is chosen at run time, so that a routine is compiled once for all of them.
#pragma once

#include "common/error.hpp"
#include "common/host_vector.hpp"
#include "common/scalar.hpp"

#include <array>
#include <span>

namespace bench
{
// The precision of a routine that has no values.
inline constexpr char untyped = '-';

// The precisions h and b are float, but for the factors of a product, which the device holds in 16
// bits. The host holds those as floats of the same value.
struct value_type
{
    explicit value_type(char precision);

    [[nodiscard]] bool has_short_factors() const { return letter == 'h' || letter == 'b'; }

    // With the id and the size that the factors have on the device.
    [[nodiscard]] value_type of_factors() const;

    // One multiplication and one addition.
    [[nodiscard]] double flops_per_term() const { return is_complex ? 8 : 2; }

    char letter;
    rocsparse_datatype id;
    size_t bytes;
    bool is_complex;
    bool is_single;
};

// Gives body(T{}) for the T that `type` stands for.
template <typename Body>
auto with_type(value_type type, const Body& body)
{
    switch(type.letter)
    {
    case 's':
    case 'h':
    case 'b':
        return body(float{});
    case 'c':
        return body(rocsparse_float_complex{});
    case 'z':
        return body(rocsparse_double_complex{});
    default:
        return body(double{});
    }
}

// Becomes whichever pointer a function takes.
struct any_pointer
{
    void* address = nullptr;

    template <typename T>
    operator T*() const
    {
        return static_cast<T*>(address);
    }
};

// A family's four functions. The first argument chooses one, and the others are passed on.
template <typename S, typename D, typename C, typename Z>
struct typed_function
{
    S s;
    D d;
    C c;
    Z z;

    template <typename... Arguments>
    auto operator()(value_type type, const Arguments&... arguments) const
    {
        if(type.is_complex)
            return type.is_single ? c(arguments...) : z(arguments...);
        return type.is_single ? s(arguments...) : d(arguments...);
    }
};

template <typename S, typename D, typename C, typename Z>
typed_function(S, D, C, Z) -> typed_function<S, D, C, Z>;

// TYPED(csrmv) stands for rocsparse_scsrmv, rocsparse_dcsrmv, rocsparse_ccsrmv and
// rocsparse_zcsrmv.
#define TYPED(name)                                                                                \
    (::bench::typed_function{rocsparse_s##name, rocsparse_d##name, rocsparse_c##name,              \
                             rocsparse_z##name})

class scalar
{
public:
    scalar(value_type type, double real, double imaginary = 0);

    [[nodiscard]] any_pointer pointer() const { return {stored_.data()}; }
    [[nodiscard]] bool is_zero() const { return wide_ == 0.0; }
    [[nodiscard]] std::complex<double> wide() const { return wide_; }

    template <typename T>
    [[nodiscard]] T as() const
    {
        return clients::make_scalar<T>(wide_.real(), wide_.imag());
    }

private:
    alignas(16) mutable std::array<std::byte, 16> stored_{}; // aligned as CUDA's complex types are
    std::complex<double> wide_;
};

using host_bytes = clients::host_vector<std::byte>;

template <typename T>
const T* values_in(const host_bytes& bytes)
{
    return reinterpret_cast<const T*>(bytes.data());
}

// As clients::random_vector() gives them.
host_bytes random_values(value_type type, int64_t count, uint64_t seed);

// A real type drops the imaginary parts.
host_bytes converted(std::span<const std::byte> values, value_type from, value_type to);

// The host's factors, as the device holds them.
host_bytes as_factors(std::span<const std::byte> values, value_type type);
} // namespace bench
