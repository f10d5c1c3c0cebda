// A sparse matrix on the device, in any format and of any value type.
#pragma once

#include "benchmarks/core/device_memory.hpp"
#include "benchmarks/core/host_matrix.hpp"
#include "common/block_matrix.hpp"
#include "common/generic_matrix.hpp"

#include <optional>

namespace bench
{
struct storage
{
    rocsparse_format format = rocsparse_format_csr;
    clients::index_width width = clients::index_width::i32_i32;
    rocsparse_index_base base = rocsparse_index_base_zero;
    int32_t members = 1;      // of a batch of copies, which share their offsets
    bool managed = false;     // only for plain CSR
    char short_precision = 0; // h or b, for values in 16 bits

    [[nodiscard]] bool is_plain_csr() const
    {
        return format == rocsparse_format_csr && width == clients::index_width::i32_i32
               && members == 1;
    }
};

// An array that something else owns.
struct array_view : any_pointer
{
    size_t bytes = 0;
};

// Throws `skipped` if ELL's padding would be absurd, as a few hub rows make it.
clients::sparse_layout lay_out(const clients::csr_pattern<>& pattern, rocsparse_format format);

class device_matrix
{
public:
    // ELL's padding is NaN, in a column outside the matrix.
    device_matrix(const host_matrix& host, storage how);

    // With the caller's layout. ELL's padding is as a conversion leaves it: 0, in column -1.
    device_matrix(const host_matrix& host, storage how, clients::sparse_layout layout);

    // A new descriptor, with no plans, on these or on other values.
    [[nodiscard]] clients::spmat_descr describe() const { return describe(values.data()); }
    [[nodiscard]] clients::spmat_descr describe(any_pointer other_values) const;

    // A BSR descriptor, with a square block in place of each entry of this CSR matrix.
    [[nodiscard]] clients::spmat_descr describe_blocks(clients::block_shape shape,
                                                       const device_memory& block_values,
                                                       value_type block_type) const;

    // Values in this matrix's layout, for each member in the order of the host's entries.
    [[nodiscard]] host_bytes by_entry(host_bytes stored) const;

    [[nodiscard]] size_t bytes() const
    {
        return offsets.bytes + row_ind.bytes + col_ind.bytes + values.bytes();
    }

    const value_type type;
    const storage stored_as;
    const int32_t rows;
    const int32_t cols;
    const int32_t nnz;
    int32_t ell_width = 0;
    array_view offsets;
    array_view row_ind; // in COO AoS, the pairs
    array_view col_ind;
    device_memory values;

private:
    void upload_plain_csr(const host_matrix& host);
    void upload(const host_matrix& host, std::byte padding);

    // Plain CSR is uploaded as it is, with no layout.
    device_memory plain_offsets_;
    device_memory plain_columns_;
    clients::sparse_layout layout_;
    std::optional<clients::device_pattern> pattern_;
};
} // namespace bench
