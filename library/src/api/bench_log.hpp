#pragma once

#include "core/handle.hpp"

#include <string>
#include <type_traits>

namespace rocsparse
{

// Builds the rocsparse-bench command that repeats a call, if that layer is on.
class bench_log
{
public:
    bench_log(const _rocsparse_handle& handle, const char* function, char precision);

    bench_log& matrix();

    // The format, its blocks if it has any, and the index types.
    bench_log& storage(const _rocsparse_spmat_descr& A);
    bench_log& index_type(rocsparse_indextype type);

    bench_log& flag(const char* name, const char* text);
    bench_log& flag(const char* name, rocsparse_operation operation);
    bench_log& flag(const char* name, rocsparse_fill_mode fill);
    bench_log& flag(const char* name, rocsparse_diag_type diagonal);

    // For integers, and the enums that the bench takes as numbers.
    template <class Number>
    bench_log& flag(const char* name, Number value)
    {
        static_assert(std::is_integral_v<Number> || std::is_enum_v<Number>);
        return number(name, static_cast<int64_t>(value));
    }

    bench_log& real(const char* name, double value) { return number(name, value); }

    // A scalar in device memory is left out: logging never reads there.
    template <class T>
    bench_log& scalar(const char* name, const T* value);

    void write() const;

private:
    template <class Number>
    bench_log& number(const char* name, Number value);

    const _rocsparse_handle& handle_;
    bool on_;
    std::string line_;
};

} // namespace rocsparse
