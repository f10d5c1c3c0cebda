// The sizes of the sparse sum. They have not been compared with other values on a GPU.
#pragma once

namespace rocsparse::spgeam
{

// The rows and entries that a block has in shared memory at a time.
inline constexpr int tile_items = 1536;

// The most blocks. Each adds up what those before it have found.
inline constexpr int most_shares = 2000;

} // namespace rocsparse::spgeam
