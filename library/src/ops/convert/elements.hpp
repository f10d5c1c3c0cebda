// Walks over the elements of all blocks in the order of the expanded matrix. Tiles are equal
// whatever the lengths of the rows, and are cut on the device, which alone knows the number of
// blocks.
#pragma once

#include "ops/convert/blocks.hpp"
#include "ops/convert/tuning.hpp"
#include "prim/search.hpp"

namespace rocsparse::convert
{

// Spares CSR its divisions.
template <class Number>
DEVICE Number quotient(Number dividend, Number divisor)
{
    return divisor == 1 ? dividend : dividend / divisor;
}

// Element (i, j) of a block.
struct element
{
    int32_t block_row;
    int32_t block;
    int32_t i;
    int32_t j;
};

// The elements from `first` to `end` that a block of threads works on.
class element_tile
{
public:
    int64_t first;
    int64_t end;

    DEVICE explicit element_tile(const block_pattern& pattern) : pattern_(pattern)
    {
        const auto& blocks = pattern.blocks;
        const int64_t all = blocks.begin(blocks.rows) * pattern.block_size();
        const int64_t length = larger<int64_t>(
            align_up(ceil_div(all, int64_t{gridDim.x}), prim::default_threads), tuning::least_tile);
        first = smaller(blockIdx.x * length, all);
        end = smaller(first + length, all);
        if(first < end)
            row_ = prim::row_of_entry(blocks, first / pattern.block_size(), 0, blocks.rows - 1);
    }

    // The index never falls from one call to the next.
    DEVICE element advance_to(int64_t index)
    {
        const auto& blocks = pattern_.blocks;
        const int64_t size = pattern_.block_size();
        row_ = prim::gallop(row_, blocks.rows - 1,
                            [&](int32_t row) { return blocks.end(row) * size <= index; });
        if(size == 1)
            return {row_, static_cast<int32_t>(index), 0, 0};
        const int32_t begin = blocks.begin(row_);
        const int64_t width = pattern_.block_width;
        const int64_t length = (blocks.end(row_) - begin) * width;
        const int64_t in_block_row = index - begin * size;
        const int64_t in_row = in_block_row % length;
        return {row_, static_cast<int32_t>(begin + in_row / width),
                static_cast<int32_t>(in_block_row / length), static_cast<int32_t>(in_row % width)};
    }

    // Calls visit(index, element) for this thread's elements.
    template <class Visit>
    DEVICE void for_each(Visit visit)
    {
        for(int64_t index = first + block::thread(); index < end; index += prim::default_threads)
            visit(index, advance_to(index));
    }

private:
    block_pattern pattern_;
    int32_t row_ = 0;
};

inline prim::grid_shape tiles_of(const context& on, const block_pattern& pattern)
{
    // No more than a full matrix would have. Padded, its size fits only a word without a sign.
    const uint64_t full =
        static_cast<uint64_t>(pattern.rows()) * static_cast<uint64_t>(pattern.columns());
    return {
        std::min<int64_t>({static_cast<int64_t>(ceil_div(full, tuning::least_tile)),
                           tuning::tile_rounds * on.device.resident_blocks(prim::default_threads),
                           tuning::most_tiles})};
}

template <class Visit>
__global__ __launch_bounds__(prim::default_threads) void elements_kernel(block_pattern pattern,
                                                                         Visit visit)
{
    element_tile(pattern).for_each(visit);
}

template <class Visit>
void for_each_element(const context& on, const char* name, const block_pattern& pattern,
                      Visit visit)
{
    prim::launch(on, name, elements_kernel<Visit>, tiles_of(on, pattern), pattern, visit);
}

} // namespace rocsparse::convert
