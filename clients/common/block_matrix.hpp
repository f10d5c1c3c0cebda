// Matrices of dense blocks on the host. Their indices always start at 0.
#pragma once

#include "common/matrix.hpp"

namespace clients
{
struct block_shape
{
    int32_t height = 1;
    int32_t width = 1;
    rocsparse_direction direction = rocsparse_direction_row;

    [[nodiscard]] int64_t size() const { return int64_t{height} * width; }

    // Where element (i, j) of a block stands among the values.
    [[nodiscard]] int64_t position(int64_t block, int64_t i, int64_t j) const
    {
        const bool by_row = direction == rocsparse_direction_row;
        return block * size() + (by_row ? i * width + j : j * height + i);
    }
};

// General BSR. The pattern counts in blocks.
template <typename T>
struct bsr_matrix : csr_pattern<>
{
    block_shape shape;
    host_vector<T> values;
};

// Each entry of the pattern becomes a block of random values.
template <typename T>
bsr_matrix<T> with_random_blocks(csr_pattern<> pattern, block_shape shape, uint64_t seed)
{
    const int64_t count = pattern.nnz() * shape.size();
    return {std::move(pattern), shape, random_vector<T>(count, seed)};
}

// The same matrix in CSR, with every element of every block.
template <typename T>
csr_matrix<T> expanded(const bsr_matrix<T>& blocks)
{
    const block_shape shape = blocks.shape;
    csr_matrix<T> matrix{{blocks.rows * shape.height, blocks.cols * shape.width, {0}, {}}, {}};
    for(int32_t row = 0; row < matrix.rows; ++row)
    {
        const int32_t block_row = row / shape.height;
        for(int32_t at = blocks.row_ptr[block_row]; at < blocks.row_ptr[block_row + 1]; ++at)
            for(int32_t j = 0; j < shape.width; ++j)
            {
                matrix.col_ind.push_back(blocks.col_ind[at] * shape.width + j);
                matrix.values.push_back(blocks.values[shape.position(at, row % shape.height, j)]);
            }
        matrix.row_ptr.push_back(matrix.nnz());
    }
    return matrix;
}
} // namespace clients
