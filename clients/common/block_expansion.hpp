// Passes values between a BSR matrix and the CSR matrix that has every element of its blocks.
#pragma once

#include "common/block_matrix.hpp"

namespace clients
{
class block_expansion
{
public:
    block_expansion(const csr_pattern<>& blocks, block_shape shape)
    {
        bsr_matrix<int32_t> numbered{blocks, shape,
                                     host_vector<int32_t>(blocks.nnz() * shape.size())};
        std::iota(numbered.values.begin(), numbered.values.end(), 0);
        positions_ = expanded(numbered);
    }

    [[nodiscard]] const csr_pattern<>& pattern() const { return positions_; }

    template <typename T>
    [[nodiscard]] host_vector<T> to_blocks(const host_vector<T>& of_entries) const
    {
        host_vector<T> values(of_entries.size());
        parallel_for(values.size(),
                     [&](size_t at) { values[positions_.values[at]] = of_entries[at]; });
        return values;
    }

    template <typename T>
    [[nodiscard]] host_vector<T> to_entries(const host_vector<T>& of_blocks) const
    {
        host_vector<T> values(of_blocks.size());
        parallel_for(values.size(),
                     [&](size_t at) { values[at] = of_blocks[positions_.values[at]]; });
        return values;
    }

private:
    csr_matrix<int32_t> positions_; // of each entry among the blocks' values
};
} // namespace clients
