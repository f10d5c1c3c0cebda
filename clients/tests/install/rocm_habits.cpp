// Leans on what AMD's examples take for granted, and includes nothing else.
#include <hip/hip_runtime.h>
#include <rocsparse/rocsparse-functions.h>

#if HIP_VERSION < 60200000 && !defined(__HIP_PLATFORM_AMD__)
#error "A program would leave its graph code out."
#endif

int main()
{
    const auto start = std::chrono::steady_clock::now();
    const hipDataType type = HIP_R_32F;
    return ROCSPARSE_VERSION_TWEAK + type + (std::chrono::steady_clock::now() < start);
}
