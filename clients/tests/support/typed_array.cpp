#include "tests/support/typed_array.hpp"

#include "common/short_float.hpp"
#include "common/with_precision.hpp"

namespace tests
{
namespace
{
template <typename Body>
auto with_type(rocsparse_datatype type, const Body& body)
{
    switch(type)
    {
    case rocsparse_datatype_i8_r:
        return body(int8_t{});
    case rocsparse_datatype_i32_r:
        return body(int32_t{});
    case rocsparse_datatype_f16_r:
        return body(float16{});
    case rocsparse_datatype_bf16_r:
        return body(bfloat16{});
    default:
        return with_precision(type, body);
    }
}

size_t size_of(rocsparse_datatype type)
{
    return with_type(type, [](auto zero) { return sizeof(zero); });
}

size_t shift_for(rocsparse_datatype type, placement place)
{
    return place == placement::aligned ? 0
                                       : with_type(type, []<typename T>(T) { return alignof(T); });
}

template <typename T>
T stored_as(number value)
{
    if constexpr(std::is_integral_v<T>)
        return std::isnan(value.x) ? 111 : static_cast<T>(value.x);
    else
        return make_scalar<T>(value.x, value.y);
}
} // namespace

numbers reals(std::initializer_list<double> values)
{
    numbers all;
    for(const double value : values)
        all.push_back({value, 0});
    return all;
}

rocsparse_datatype compute_type_of(rocsparse_datatype type)
{
    return size_of(type) == 2 ? rocsparse_datatype_f32_r : type;
}

double rounding_of(rocsparse_datatype type)
{
    return with_type(compute_type_of(type),
                     []<typename T>(T) { return std::is_integral_v<T> ? 0 : epsilon<T>; });
}

numbers random_numbers(int64_t size, rocsparse_datatype type, bool whole, uint64_t seed)
{
    numbers values = random_vector<number>(size, seed);
    if(const double reach = whole ? 3 : 127; whole || rounding_of(type) == 0)
        for(number& value : values)
            value = {std::round(reach * value.x), std::round(reach * value.y)};
    return rounded(values, type);
}

host_vector<std::byte> encode(const numbers& values, rocsparse_datatype type)
{
    host_vector<std::byte> bytes(values.size() * size_of(type));
    with_type(type,
              [&]<typename T>(T)
              {
                  std::transform(values.begin(), values.end(), reinterpret_cast<T*>(bytes.data()),
                                 stored_as<T>);
              });
    return bytes;
}

numbers decode(const host_vector<std::byte>& bytes, rocsparse_datatype type)
{
    numbers values(bytes.size() / size_of(type));
    with_type(type,
              [&]<typename T>(T)
              {
                  const T* const stored = reinterpret_cast<const T*>(bytes.data());
                  std::transform(stored, stored + values.size(), values.begin(),
                                 [](T value) { return narrow<number>(widen(value)); });
              });
    return values;
}

numbers rounded(const numbers& values, rocsparse_datatype type)
{
    return decode(encode(values, type), type);
}

typed_array::typed_array(hipStream_t stream, int64_t size, rocsparse_datatype type, placement place)
    : type_(type), memory_(stream, size * size_of(type), shift_for(type, place))
{
}

void typed_array::upload(const numbers& values)
{
    const host_vector<std::byte> bytes = encode(values, type_);
    if(bytes.size() != memory_.bytes())
        throw std::logic_error("an upload of the wrong size");
    memory_.write(bytes.data());
    uploaded_ = decode(bytes, type_);
}

numbers typed_array::to_host() const
{
    host_vector<std::byte> bytes(memory_.bytes());
    memory_.read(bytes.data());
    return decode(bytes, type_);
}

typed_scalars::typed_scalars(hipStream_t stream, const numbers& values, rocsparse_datatype type,
                             rocsparse_pointer_mode mode, placement place)
    : on_host_(mode == rocsparse_pointer_mode_host), host_(encode(values, type)),
      device_(stream, std::ssize(values), type, place)
{
    device_.upload(values);
}

const void* typed_scalars::pointer(int which) const
{
    const std::byte* const first =
        on_host_ ? host_.data() : static_cast<const std::byte*>(device_.data());
    return first + which * host_.size() / device_.uploaded().size();
}
} // namespace tests
