#include "device.hpp"
#include "errors.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstdlib>
#include <hip/emulator.h>
#include <optional>
#include <string_view>
#include <unistd.h>

namespace hip_emulator
{
namespace
{

constexpr int min_wave_size = 4;

bool is_wave_size(std::uint64_t lanes)
{
    return lanes >= min_wave_size && lanes <= max_wave_size && std::has_single_bit(lanes);
}

std::optional<std::uint64_t> number_from_environment(const char* name, std::uint64_t if_unset)
{
    const char* const value = std::getenv(name);
    const std::string_view text = value != nullptr ? value : "";
    if(text.empty())
        return if_unset;
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if(error != std::errc() || end != text.data() + text.size())
        return std::nullopt;
    return number;
}

[[noreturn]] void reject_environment(const char* rule)
{
    report_fault(rule);
    throw refusal{hipErrorNotInitialized};
}

settings settings_from_environment()
{
    const auto lanes = number_from_environment("ROCSPARSE_HOST_WAVEFRONT", max_wave_size);
    if(!lanes || !is_wave_size(*lanes))
        reject_environment("ROCSPARSE_HOST_WAVEFRONT must be 4, 8, 16, 32 or 64");
    const auto seed = number_from_environment("ROCSPARSE_HOST_SEED", 1);
    if(!seed)
        reject_environment("ROCSPARSE_HOST_SEED must be a whole number from 0 to 2^64 - 1");
    return {static_cast<int>(*lanes), *seed};
}

hipDeviceProp_t properties_of(int device)
{
    require(device == 0, hipErrorInvalidDevice);
    hipDeviceProp_t properties{.name = {},
                               .gcnArchName = "emulator",
                               .totalGlobalMem = total_memory(),
                               .sharedMemPerBlock = shared_bytes_per_block,
                               .warpSize = current_settings().wave_size,
                               .multiProcessorCount = current_settings().processors,
                               .maxThreadsPerBlock = max_block_size,
                               .maxThreadsPerMultiProcessor = threads_per_multiprocessor,
                               .maxThreadsDim = {max_block_size, max_block_size, max_block_depth},
                               .maxGridSize = {max_grid_width, max_grid_height, max_grid_height},
                               .l2CacheSize = 1 << 20,
                               .clockRate = 0,
                               .memoryClockRate = 0,
                               .memoryBusWidth = 0,
                               .major = 0,
                               .minor = 0};
    const std::string name =
        "CPU EMULATOR, NOT A GPU (wave " + std::to_string(properties.warpSize) + ")";
    name.copy(properties.name, sizeof properties.name - 1);
    return properties;
}

int attribute_of(const hipDeviceProp_t& properties, hipDeviceAttribute_t attribute)
{
    switch(attribute)
    {
    case hipDeviceAttributeWarpSize:
        return properties.warpSize;
    case hipDeviceAttributeMultiprocessorCount:
        return properties.multiProcessorCount;
    case hipDeviceAttributeMaxThreadsPerBlock:
        return properties.maxThreadsPerBlock;
    case hipDeviceAttributeMaxThreadsPerMultiProcessor:
        return properties.maxThreadsPerMultiProcessor;
    case hipDeviceAttributeMaxSharedMemoryPerBlock:
    case hipDeviceAttributeSharedMemPerBlockOptin:
    case hipDeviceAttributeMaxSharedMemoryPerMultiprocessor:
        return static_cast<int>(properties.sharedMemPerBlock);
    case hipDeviceAttributeL2CacheSize:
        return properties.l2CacheSize;
    case hipDeviceAttributeMaxGridDimX:
        return properties.maxGridSize[0];
    case hipDeviceAttributeClockRate:
        return properties.clockRate;
    case hipDeviceAttributeMemoryClockRate:
        return properties.memoryClockRate;
    case hipDeviceAttributeMemoryBusWidth:
        return properties.memoryBusWidth;
    case hipDeviceAttributeComputeCapabilityMajor:
        return properties.major;
    case hipDeviceAttributeComputeCapabilityMinor:
        return properties.minor;
    case hipDeviceAttributeManagedMemory:
        return 1;
    }
    throw refusal{hipErrorInvalidValue};
}

std::size_t limit_of(hipLimit_t limit)
{
    // Kernels use the host's heap and its printf, which has no buffer to fill.
    require(limit == hipLimitStackSize || limit == hipLimitMallocHeapSize,
            hipErrorUnsupportedLimit);
    return limit == hipLimitStackSize ? stack_bytes : total_memory();
}

int resident_blocks(int threads, std::size_t shared_bytes)
{
    require(threads > 0);
    if(threads > max_block_size)
        return 0;
    const int wave_size = current_settings().wave_size;
    const int waves = (threads + wave_size - 1) / wave_size;
    const std::size_t by_memory = shared_bytes_per_block / std::max<std::size_t>(shared_bytes, 1);
    return std::min(threads_per_multiprocessor / wave_size / waves, static_cast<int>(by_memory));
}

} // namespace

settings& current_settings()
{
    static settings current = settings_from_environment();
    return current;
}

std::size_t total_memory()
{
    static const auto bytes =
        static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
    return bytes;
}

} // namespace hip_emulator

using namespace hip_emulator;

hipError_t hipGetDeviceCount(int* count)
{
    return answer(count, [] { return 1; });
}

hipError_t hipGetDevice(int* device)
{
    return answer(device, [] { return 0; });
}

hipError_t hipSetDevice(int device)
{
    return api_call([&] { require(device == 0, hipErrorInvalidDevice); });
}

hipError_t hipGetDeviceProperties(hipDeviceProp_t* properties, int device)
{
    return answer(properties, [&] { return properties_of(device); });
}

hipError_t hipDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute, int device)
{
    return answer(value, [&] { return attribute_of(properties_of(device), attribute); });
}

hipError_t hipDeviceGetLimit(size_t* value, hipLimit_t limit)
{
    return answer(value, [&] { return limit_of(limit); });
}

hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, const void* kernel,
                                                        int threads, size_t shared_bytes)
{
    return answer(blocks,
                  [&]
                  {
                      require(kernel != nullptr, hipErrorInvalidDeviceFunction);
                      return resident_blocks(threads, shared_bytes);
                  });
}

hipError_t hipRuntimeGetVersion(int* version)
{
    return answer(version, [] { return HIP_VERSION; });
}

hipError_t hipDriverGetVersion(int* version)
{
    return hipRuntimeGetVersion(version);
}

void hipEmulatorSetSeed(uint64_t seed)
{
    api_call([&] { current_settings().seed = seed; });
}

uint64_t hipEmulatorGetSeed()
{
    std::uint64_t seed = 0;
    api_call([&] { seed = current_settings().seed; });
    return seed;
}

hipError_t hipEmulatorSetProcessors(int count)
{
    return api_call(
        [&]
        {
            require(count > 0);
            current_settings().processors = count;
        });
}

hipError_t hipEmulatorSetWaveSize(int lanes)
{
    return api_call(
        [&]
        {
            require(is_wave_size(static_cast<std::uint64_t>(lanes)));
            current_settings().wave_size = lanes;
        });
}
