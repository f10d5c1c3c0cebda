// The sizes and thresholds of SpGEMM. Those of the tables follow from the shared memory; the others
// were chosen by timing an H100 in double, on the suites products and real.
#pragma once

namespace rocsparse::spgemm
{

// One thread merges a row that has at most so many entries of A, whose rows of B it follows in
// registers, and so many products.
inline constexpr int merged_sources = 8;
inline constexpr int merged_products = 64;

// Of 32 neighbouring rows, the fewest that are worth merging.
inline constexpr int least_merged_rows = 8;

// Results that such a thread makes before its neighbours help to store them, in whole sectors.
template <class T>
inline constexpr int staged_results = sizeof(T) > 8 ? 8 : 16;
inline constexpr int merge_threads = 128;

// Threads of a block whose waves mostly work alone.
inline constexpr int wave_block_threads = 128;

// Blocks that walk a list, in multiples of those that fill the device, and the entries of A that
// each further thread should have.
inline constexpr int most_list_rounds = 8;
inline constexpr int entries_per_list_thread = 2;

// Products that a lane loads before it uses the first.
inline constexpr int batch_steps = 4;

// The words of 32 columns in the table of a wave, and for each thread in that of a block. A
// thread's share is odd, which spreads the threads over the banks.
inline constexpr int wave_table_words = 512;
inline constexpr int block_table_share = 9;

// Places tried in a table before it counts as full.
inline constexpr int most_probes = 32;

// Ranges of columns for each thread, into which a table's words are dealt to sort them.
inline constexpr int bucket_share = 4;

// Products after which a wave leaves the columns of its row to a block.
inline constexpr int wave_products = 8 << 10;

// The most entries of C whose values one wave sums, and a block.
inline constexpr int piece_entries = 384;
inline constexpr int block_piece_entries = 4 * piece_entries;

// Teams that may share the pieces of a row, even if there are enough long rows to fill the device.
inline constexpr int least_row_sharers = 32;

// Blocks that sum scalars on a processor, by the types of an offset and a value.
template <class I, class T>
inline constexpr int summing_blocks = sizeof(I) + sizeof(T) <= 12 ? 7 : 4;

static_assert(merged_products <= piece_entries);

} // namespace rocsparse::spgemm
