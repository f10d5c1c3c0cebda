// The transposition's thresholds. Times are those of an H100, in double, on the suites large and
// real.
#pragma once

namespace rocsparse::patterns::tuning
{

// Bytes of L2 cache for each entry, from which counting is faster than a radix sort. Its scattered
// writes then stay in the cache.
inline constexpr int counting_cache_bytes = 12;

// Columns between the offsets that are searched for among all sorted entries; not measured.
inline constexpr int coarse_offset_step = 32;

} // namespace rocsparse::patterns::tuning
