// Block matrices in guarded memory, with a value type that is chosen at run time.
#pragma once

#include "common/block_matrix.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/typed_array.hpp"

// Calls the one of a family's four functions that takes values of `type`.
#define CALL_TYPED(type, name, ...)                                                                \
    ((type) == rocsparse_datatype_f32_r   ? rocsparse_s##name(__VA_ARGS__)                         \
     : (type) == rocsparse_datatype_f64_r ? rocsparse_d##name(__VA_ARGS__)                         \
     : (type) == rocsparse_datatype_f32_c ? rocsparse_c##name(__VA_ARGS__)                         \
                                          : rocsparse_z##name(__VA_ARGS__))

namespace tests::with_block_formats
{
// CSR has blocks of one element.
using host_blocks = bsr_matrix<number>;

inline constexpr std::array value_types{rocsparse_datatype_f32_r, rocsparse_datatype_f64_r,
                                        rocsparse_datatype_f32_c, rocsparse_datatype_f64_c};

inline host_blocks with_blocks(const csr_pattern<>& pattern, block_shape shape,
                               rocsparse_datatype type)
{
    return {pattern, shape, random_numbers(pattern.nnz() * shape.size(), type, false, 1)};
}

inline host_vector<int32_t> rebased(host_vector<int32_t> indices, rocsparse_index_base base)
{
    for(int32_t& index : indices)
        index += base;
    return indices;
}

struct any_values
{
    void* address;

    template <typename T>
    operator T*() const
    {
        return static_cast<T*>(address);
    }
};

struct device_blocks
{
    device_blocks(const context& on, host_blocks matrix, rocsparse_datatype type,
                  rocsparse_index_base index_base)
        : host(std::move(matrix)), base(index_base), descr(base),
          offsets(on.stream, rebased(host.row_ptr, base)),
          indices(on.stream, rebased(host.col_ind, base)),
          stored(on.stream, std::ssize(host.values), type, placement::misaligned)
    {
        stored.upload(host.values);
    }

    [[nodiscard]] any_values values() const { return {stored.data()}; }

    void spoil_offsets() { offsets.upload(host_vector<int32_t>(offsets.size(), -7)); }

    void spoil_entries()
    {
        indices.upload(host_vector<int32_t>(indices.size(), -7));
        stored.upload(numbers(host.values.size(), quiet_nan<number>()));
    }

    [[nodiscard]] bool has_its_offsets() const
    {
        return offsets.to_host() == rebased(host.row_ptr, base);
    }
    [[nodiscard]] bool has_its_indices() const
    {
        return indices.to_host() == rebased(host.col_ind, base);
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
} // namespace tests::with_block_formats
