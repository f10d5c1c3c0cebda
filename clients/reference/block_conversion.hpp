// Conversions of block matrices. expanded() is the reference for the way to CSR.
#pragma once

#include "common/block_matrix.hpp"

namespace clients::reference
{
// The blocks that hold an entry.
inline csr_pattern<> covering_blocks(const csr_pattern<>& pattern, block_shape shape)
{
    const auto blocks_in = [](int64_t size, int32_t block)
    { return static_cast<int32_t>((size + block - 1) / block); };
    csr_pattern<> blocks{
        blocks_in(pattern.rows, shape.height), blocks_in(pattern.cols, shape.width), {0}, {}};
    std::vector<int32_t> columns;
    for(int64_t top = 0; top < pattern.rows; top += shape.height)
    {
        const int64_t bottom = std::min<int64_t>(top + shape.height, pattern.rows);
        columns.clear();
        for(int32_t at = pattern.row_ptr[top]; at < pattern.row_ptr[bottom]; ++at)
            columns.push_back(pattern.col_ind[at] / shape.width);
        std::sort(columns.begin(), columns.end());
        std::unique_copy(columns.begin(), columns.end(), std::back_inserter(blocks.col_ind));
        blocks.row_ptr.push_back(blocks.nnz());
    }
    return blocks;
}

// Of duplicates the last one counts.
template <typename T>
bsr_matrix<T> to_blocks(const csr_matrix<T>& matrix, block_shape shape)
{
    bsr_matrix<T> blocks{covering_blocks(matrix, shape), shape, {}};
    blocks.values.assign(blocks.nnz() * shape.size(), T{});
    const auto columns = blocks.col_ind.begin();
    for(int32_t row = 0; row < matrix.rows; ++row)
        for(int32_t at = matrix.row_ptr[row]; at < matrix.row_ptr[row + 1]; ++at)
        {
            const int32_t col = matrix.col_ind[at];
            const auto block = std::lower_bound(columns + blocks.row_ptr[row / shape.height],
                                                columns + blocks.row_ptr[row / shape.height + 1],
                                                col / shape.width);
            blocks.values[shape.position(block - columns, row % shape.height, col % shape.width)] =
                matrix.values[at];
        }
    return blocks;
}

// The arrays of general BSC: the pattern is transposed, and each block is as it was.
template <typename T>
bsr_matrix<T> ordered_by_column(const bsr_matrix<T>& blocks)
{
    csr_matrix<int32_t> origins{blocks, host_vector<int32_t>(blocks.nnz())};
    std::iota(origins.values.begin(), origins.values.end(), 0);
    origins = transposed(origins);
    bsr_matrix<T> result{origins, blocks.shape, {}};
    for(const int32_t origin : origins.values)
    {
        const auto first = blocks.values.begin() + origin * blocks.shape.size();
        result.values.insert(result.values.end(), first, first + blocks.shape.size());
    }
    return result;
}

// Sets the stored diagonal elements from `first_row` on.
template <typename T>
bsr_matrix<T> padded(bsr_matrix<T> blocks, int32_t first_row, T value)
{
    const int32_t size = blocks.shape.height;
    for(int64_t row = first_row; row < int64_t{blocks.rows} * size; ++row)
        for(int32_t at = blocks.row_ptr[row / size]; at < blocks.row_ptr[row / size + 1]; ++at)
            if(blocks.col_ind[at] == row / size)
                blocks.values[blocks.shape.position(at, row % size, row % size)] = value;
    return blocks;
}
} // namespace clients::reference
