#pragma once

#include "api/generic_descriptors.hpp"
#include "core/handle.hpp"

#include <array>
#include <charconv>
#include <string>
#include <type_traits>

namespace rocsparse
{

template <class T>
inline constexpr char precision_letter = std::is_same_v<T, float>                     ? 's'
                                         : std::is_same_v<T, double>                  ? 'd'
                                         : std::is_same_v<T, rocsparse_float_complex> ? 'c'
                                                                                      : 'z';

// Builds the rocsparse-bench command that repeats a call, if that layer is on.
class bench_log
{
public:
    bench_log(const _rocsparse_handle& handle, const char* function, char precision)
        : handle_(handle), on_(handle.log.logs(rocsparse_layer_mode_log_bench))
    {
        if(on_)
            line_ = std::string("rocsparse-bench -f ") + function + " -r " + precision;
    }

    bench_log& matrix() { return flag("--mtx", "<matrix.mtx>"); }

    // The format and the index types.
    bench_log& storage(const _rocsparse_spmat_descr& A)
    {
        const char* mixed_or_narrow = A.offset_type == rocsparse_indextype_i64 ? "m" : "s";
        return flag("--format", A.format)
            .flag("--indextype", A.index_type == rocsparse_indextype_i64 ? "d" : mixed_or_narrow);
    }

    bench_log& flag(const char* name, const char* text)
    {
        if(on_)
            line_.append(" ").append(name).append(" ").append(text);
        return *this;
    }

    bench_log& flag(const char* name, rocsparse_operation operation)
    {
        return flag(name, std::array{"N", "T", "C"}[operation - rocsparse_operation_none]);
    }

    bench_log& flag(const char* name, rocsparse_fill_mode fill)
    {
        return flag(name, fill == rocsparse_fill_mode_lower ? "L" : "U");
    }

    bench_log& flag(const char* name, rocsparse_diag_type diagonal)
    {
        return flag(name, diagonal == rocsparse_diag_type_unit ? "U" : "N");
    }

    template <class Number>
    bench_log& flag(const char* name, Number number)
    {
        std::array<char, 32> text{};
        if(on_)
            std::to_chars(text.data(), &text.back(), +number);
        return flag(name, static_cast<const char*>(text.data()));
    }

    // A scalar in device memory is left out: logging never reads there.
    template <class T>
    bench_log& scalar(const char* name, const T* value)
    {
        if(!on_ || handle_.scalars_on_device())
            return *this;
        if constexpr(std::is_same_v<T, real_t<T>>)
            return flag(name, *value);
        else if(value->y == 0)
            return flag(name, value->x);
        else
            return flag(name, value->x).flag((std::string(name) + 'i').c_str(), value->y);
    }

    void write() const { handle_.log.write(rocsparse_layer_mode_log_bench, line_); }

private:
    const _rocsparse_handle& handle_;
    bool on_;
    std::string line_;
};

} // namespace rocsparse
