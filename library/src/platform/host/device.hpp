// The emulated device: its limits and its settings.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>

namespace hip_emulator
{

inline constexpr int max_wave_size = 64;
inline constexpr int max_block_size = 1024;
inline constexpr int max_block_depth = 64;
inline constexpr int max_grid_width = 0x7fffffff;
inline constexpr int max_grid_height = 65535;
inline constexpr int threads_per_multiprocessor = 2048;
inline constexpr std::size_t shared_bytes_per_block = std::size_t{64} << 10;
inline constexpr std::size_t stack_bytes = std::size_t{128} << 10;

struct settings
{
    std::atomic<int> wave_size;
    std::atomic<std::uint64_t> seed;
    std::atomic<int> processors = 2;
};

// Starts from the environment, and refuses with hipErrorNotInitialized if that is malformed.
settings& current_settings();

std::size_t total_memory();

} // namespace hip_emulator
