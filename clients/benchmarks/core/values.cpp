#include "benchmarks/core/values.hpp"

#include "common/generic_descr.hpp"
#include "common/short_float.hpp"

#include <cstring>

namespace bench
{
namespace
{
// Calls body(the factor in 16 bits, its index).
template <typename Body>
void for_each_factor(std::span<const std::byte> values, value_type type, const Body& body)
{
    const auto visit = [&](size_t i)
    {
        const float value = reinterpret_cast<const float*>(values.data())[i];
        if(type.letter == 'h')
            body(clients::float16::saturated(value), i);
        else
            body(clients::bfloat16::saturated(value), i);
    };
    clients::parallel_for(values.size() / sizeof(float), visit, 1 << 16);
}

void round_to_factors(host_bytes& values, value_type type)
{
    if(type.has_short_factors())
        for_each_factor(values, type,
                        [&](double rounded, size_t i) {
                            reinterpret_cast<float*>(values.data())[i] =
                                static_cast<float>(rounded);
                        });
}
} // namespace

value_type::value_type(char precision) : letter(precision), id{}, bytes{}, is_complex{}, is_single{}
{
    with_type(*this,
              [this]<typename T>(T)
              {
                  id = clients::datatype<T>;
                  bytes = sizeof(T);
                  is_complex = clients::is_complex<T>;
                  is_single = clients::is_single<T>;
              });
}

value_type value_type::of_factors() const
{
    value_type stored = *this;
    if(has_short_factors())
    {
        stored.id = letter == 'h' ? rocsparse_datatype_f16_r : rocsparse_datatype_bf16_r;
        stored.bytes = 2;
    }
    return stored;
}

scalar::scalar(value_type type, double real, double imaginary)
{
    with_type(type,
              [&]<typename T>(T)
              {
                  const T value = clients::make_scalar<T>(real, imaginary);
                  std::memcpy(stored_.data(), &value, sizeof(T));
                  wide_ = clients::widen(value);
              });
}

host_bytes random_values(value_type type, int64_t count, uint64_t seed)
{
    host_bytes bytes(count * type.bytes);
    const auto draw = [&](int64_t begin, int64_t end)
    {
        with_type(type,
                  [&]<typename T>(T)
                  {
                      for(int64_t i = begin; i < end; ++i)
                          reinterpret_cast<T*>(bytes.data())[i] =
                              clients::random_stream(seed, i).value<T>();
                  });
    };
    clients::parallel_ranges(count, 1 << 16, draw);
    round_to_factors(bytes, type);
    return bytes;
}

host_bytes converted(std::span<const std::byte> values, value_type from, value_type to)
{
    const size_t count = values.size() / from.bytes;
    host_bytes bytes(count * to.bytes);
    const auto convert = [&](size_t i)
    {
        const auto wide =
            with_type(from,
                      [&]<typename T>(T) -> std::complex<double>
                      { return clients::widen(reinterpret_cast<const T*>(values.data())[i]); });
        with_type(to,
                  [&]<typename T>(T) {
                      reinterpret_cast<T*>(bytes.data())[i] =
                          clients::make_scalar<T>(wide.real(), wide.imag());
                  });
    };
    clients::parallel_for(count, convert, 1 << 16);
    round_to_factors(bytes, to);
    return bytes;
}

host_bytes as_factors(std::span<const std::byte> values, value_type type)
{
    if(!type.has_short_factors())
        return host_bytes(values.begin(), values.end());
    host_bytes stored(values.size() / 2);
    for_each_factor(values, type,
                    [&](auto rounded, size_t i)
                    { reinterpret_cast<uint16_t*>(stored.data())[i] = rounded.bits; });
    return stored;
}
} // namespace bench
