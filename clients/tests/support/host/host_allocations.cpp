#include "tests/support/host/host_allocations.hpp"

#include <dlfcn.h>

#include <cstdlib>
#include <new>
#include <string_view>
#include <utility>

namespace
{
thread_local size_t countdown = 0;

bool is_library_code(const void* address)
{
    Dl_info found{};
    if(dladdr(address, &found) == 0)
        return false;
    const std::string_view file = found.dli_fname;
    return file.find("librocsparse.so") != file.npos
           || file.find("librocblas-trmv.so") != file.npos;
}

void* allocate(size_t bytes)
{
    return std::malloc(bytes == 0 ? 1 : bytes);
}
} // namespace

size_t tests::fail_host_allocation(size_t n)
{
    return std::exchange(countdown, n);
}

// All forms that may be paired with each other are replaced, or AddressSanitizer would see its own
// operator new answered by free().

void* operator new(size_t bytes)
{
    const bool fails =
        countdown != 0 && is_library_code(__builtin_return_address(0)) && --countdown == 0;
    if(void* memory = fails ? nullptr : allocate(bytes))
        return memory;
    throw std::bad_alloc();
}

// Its callers can do without the memory, so a failure would not show in a status.
void* operator new(size_t bytes, const std::nothrow_t& /*tag*/) noexcept
{
    return allocate(bytes);
}

void operator delete(void* memory) noexcept
{
    std::free(memory);
}

void operator delete(void* memory, size_t /*bytes*/) noexcept
{
    std::free(memory);
}

void operator delete(void* memory, const std::nothrow_t& /*tag*/) noexcept
{
    std::free(memory);
}
