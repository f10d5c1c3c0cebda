// Block matrices in guarded memory, with a value type that is chosen at run time.
#pragma once

#include "common/block_matrix.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/typed_array.hpp"
#include "tests/support/typed_call.hpp"
#include "tests/support/unsorted.hpp"

namespace tests
{
// Also holds CSR, as blocks of one element.
using host_blocks = bsr_matrix<number>;

inline host_blocks with_blocks(const csr_pattern<>& pattern, block_shape shape,
                               rocsparse_datatype type)
{
    return {pattern, shape, random_numbers(pattern.nnz() * shape.size(), type, false, 1)};
}

struct device_blocks
{
    device_blocks(const context& on, host_blocks matrix, rocsparse_datatype type,
                  rocsparse_index_base index_base)
        : host(std::move(matrix)), base(index_base), descr(base),
          offsets(on.stream, based(host.row_ptr, base)),
          indices(on.stream, based(host.col_ind, base)),
          stored(on.stream, std::ssize(host.values), type, placement::misaligned)
    {
        stored.upload(host.values);
    }

    [[nodiscard]] any_pointer values() const { return {stored.data()}; }

    void spoil_offsets() { offsets.upload(host_vector<int32_t>(offsets.size(), -7)); }

    void spoil_entries()
    {
        indices.upload(host_vector<int32_t>(indices.size(), -7));
        stored.upload(numbers(host.values.size(), quiet_nan<number>()));
    }

    [[nodiscard]] bool has_its_offsets() const
    {
        return offsets.to_host() == based(host.row_ptr, base);
    }
    [[nodiscard]] bool has_its_indices() const
    {
        return indices.to_host() == based(host.col_ind, base);
    }

    void expect_its_contents() const
    {
        EXPECT_TRUE(has_its_offsets());
        EXPECT_TRUE(has_its_indices());
        EXPECT_TRUE(same_bits(stored.to_host(), host.values));
    }

    host_blocks host;
    rocsparse_index_base base;
    mat_descr descr;
    guarded_array<int32_t> offsets;
    guarded_array<int32_t> indices;
    typed_array stored;
};
} // namespace tests
