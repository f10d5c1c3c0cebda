#include "api/bench_log.hpp"

#include "api/generic_descriptors.hpp"

#include <array>
#include <charconv>

namespace rocsparse
{

bench_log::bench_log(const _rocsparse_handle& handle, const char* function, char precision)
    : handle_(handle), on_(handle.log.logs(rocsparse_layer_mode_log_bench))
{
    if(on_)
        line_ = std::string("rocsparse-bench -f ") + function + " -r " + precision;
}

template <class Number>
bench_log& bench_log::number(const char* name, Number value)
{
    std::array<char, 32> text{};
    if(on_)
        std::to_chars(text.data(), &text.back(), value);
    return flag(name, static_cast<const char*>(text.data()));
}

template bench_log& bench_log::number(const char*, int64_t);
template bench_log& bench_log::number(const char*, double);

bench_log& bench_log::matrix()
{
    return flag("--mtx", "<matrix.mtx>");
}

bench_log& bench_log::storage(const _rocsparse_spmat_descr& A)
{
    flag("--format", A.format);
    if(A.format == rocsparse_format_bsr || A.format == rocsparse_format_bell)
        flag("--blockdim", A.block_dim).flag("--direction", A.block_direction);
    return A.offset_type == A.index_type ? index_type(A.index_type) : flag("--indextype", "m");
}

bench_log& bench_log::index_type(rocsparse_indextype type)
{
    return flag("--indextype", type == rocsparse_indextype_i64 ? "d" : "s");
}

bench_log& bench_log::flag(const char* name, const char* text)
{
    if(on_)
        line_.append(" ").append(name).append(" ").append(text);
    return *this;
}

bench_log& bench_log::flag(const char* name, rocsparse_operation operation)
{
    return flag(name, std::array{"N", "T", "C"}[operation - rocsparse_operation_none]);
}

bench_log& bench_log::flag(const char* name, rocsparse_fill_mode fill)
{
    return flag(name, fill == rocsparse_fill_mode_lower ? "L" : "U");
}

bench_log& bench_log::flag(const char* name, rocsparse_diag_type diagonal)
{
    return flag(name, diagonal == rocsparse_diag_type_unit ? "U" : "N");
}

template <class T>
bench_log& bench_log::scalar(const char* name, const T* value)
{
    if(!on_ || handle_.scalars_on_device())
        return *this;
    if constexpr(!is_complex<T>)
        return number(name, *value);
    else if(value->y == 0)
        return number(name, value->x);
    else
        return number(name, value->x).number((std::string(name) + 'i').c_str(), value->y);
}

#define INSTANTIATE_MEMBER(T) template bench_log& bench_log::scalar(const char*, const T*);
FOR_EACH_VALUE_TYPE(INSTANTIATE_MEMBER)

void bench_log::write() const
{
    handle_.log.write(rocsparse_layer_mode_log_bench, line_);
}

} // namespace rocsparse
