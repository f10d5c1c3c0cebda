// Several blocks share a hub. Each leaves the sum of its piece in memory, and the one that arrives
// last adds them all, in their order. So nothing waits, and the bits do not depend on who is last.
#pragma once

#include "core/context.hpp"
#include "device/block.hpp"

namespace rocsparse::product
{

// The cuts of a launch, each of which has a counter. This many keep a piece short against a
// processor's share of the work.
inline int most_cuts(const context& on)
{
    constexpr int processor_cuts = 128;
    return std::min(processor_cuts * on.device.processors, product_scratch::counter_count);
}

struct arrival
{
    bool is_last;
};

// The whole block calls it, once its piece's sum is written; `wrote` says whether by this thread.
// The last block may read all the sums. What the pieces add to the counter makes 0 in all, so it
// is ready for the next product.
DEVICE bool arrives_last(int* counter, int piece, int pieces, bool wrote)
{
    bool& is_last = block::shared<arrival>().is_last;
    if(wrote && block::thread() != 0)
        platform::fence_release();
    block::sync();
    if(block::thread() == 0)
    {
        const int step = piece == 0 ? 1 - pieces : 1;
        platform::fence_release();
        is_last = platform::atomic_add(counter, step) + step == 0;
        if(is_last)
            platform::fence_acquire();
    }
    block::sync();
    return is_last;
}

// A piece of a row that is divided at consecutive ones of a launch's numbered cuts. A cut has one
// counter and two partial sums: for the piece that ends there, and for a row's last piece.
struct hub_piece
{
    int first_cut;
    int cuts; // 0 for a whole row
    int number;

    DEVICE int pieces() const { return cuts + 1; }
    DEVICE int partial_of(int piece) const { return 2 * (first_cut + piece) - (piece == cuts); }
};

} // namespace rocsparse::product
