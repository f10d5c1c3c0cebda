// The sizes and thresholds of SpGEMM. They follow from counts of instructions and of shared memory,
// and have not been compared with other values on a GPU.
#pragma once

namespace rocsparse::spgemm
{

// One thread merges a row that has at most so many entries of A, whose rows of B it follows in
// registers, and so many products.
inline constexpr int merged_sources = 8;
inline constexpr int merged_products = 128;

// Results that such a thread makes before its neighbours help to store them, in whole sectors.
inline constexpr int staged_results = 8;
inline constexpr int merge_threads = 128;

// Threads of a block whose waves work alone. Few, so that shared memory is handed out finely.
inline constexpr int wave_block_threads = 64;

// Blocks that walk a list, in multiples of those that fill the device.
inline constexpr int list_rounds = 2;

// Products that a lane loads before it uses the first.
inline constexpr int batch_steps = 4;

// The words of 32 columns in the table of a wave, and for each thread in that of a block. A
// thread's share is odd, which spreads the threads over the banks.
inline constexpr int wave_table_words = 512;
inline constexpr int block_table_share = 9;

// Places tried in a table before it counts as full.
inline constexpr int most_probes = 48;

// Products after which a wave leaves the columns of its row to a block.
inline constexpr int wave_products = 32 << 10;

// With so many loads of sources for each of a block's waves, each wave takes its own.
inline constexpr int own_source_loads = 4;

// The most entries of C whose values one wave sums.
inline constexpr int piece_entries = 512;

static_assert(merged_products <= piece_entries);

} // namespace rocsparse::spgemm
