#include "common/generic_matrix.hpp"

namespace clients
{
namespace
{
using layout_array = host_vector<int32_t> sparse_layout::*;

// What to upload: `count` members `stride` elements apart, with the arrays of each interleaved.
struct index_source
{
    std::span<const sparse_layout> layouts;
    std::vector<layout_array> arrays;
    int32_t count;
    int64_t stride;
};

template <typename Index>
device_buffer upload_as(const index_source& source, rocsparse_index_base base)
{
    // The gaps between members hold an index so large that using it faults.
    constexpr Index unused = std::numeric_limits<Index>::max() / 64;
    const Index shift = base == rocsparse_index_base_one ? 1 : 0;
    const auto ways = static_cast<int64_t>(source.arrays.size());
    host_vector<Index> host(source.count * source.stride * ways);
    for(int32_t member = 0; member < source.count; ++member)
        for(int64_t way = 0; way < ways; ++way)
        {
            const auto& from = source.layouts[member % source.layouts.size()].*source.arrays[way];
            Index* const to = host.data() + member * source.stride * ways;
            const auto convert = [&](int64_t i)
            { to[i * ways + way] = i < std::ssize(from) ? from[i] + shift : unused; };
            parallel_for(source.stride, convert, 1 << 18);
        }
    device_buffer device(host.size() * sizeof(Index));
    device.upload(std::as_bytes(std::span(host)));
    return device;
}

device_buffer upload(const index_source& source, rocsparse_indextype type,
                     rocsparse_index_base base)
{
    return type == rocsparse_indextype_i32 ? upload_as<int32_t>(source, base)
                                           : upload_as<int64_t>(source, base);
}

spmat_descr describe_member(const device_pattern& a, void* values, rocsparse_datatype type)
{
    const rocsparse_indextype index = a.style.index_type();
    const auto compressed = [&](auto create, const device_buffer& indices)
    {
        return make_descr<spmat_descr>(create, a.rows, a.cols, a.positions, a.offsets.data(),
                                       indices.data(), values, a.style.offset_type(), index,
                                       a.style.base, type);
    };
    switch(a.format)
    {
    case rocsparse_format_csr:
        return compressed(rocsparse_create_csr_descr, a.col_ind);
    case rocsparse_format_csc:
        return compressed(rocsparse_create_csc_descr, a.row_ind);
    case rocsparse_format_coo:
        return make_descr<spmat_descr>(rocsparse_create_coo_descr, a.rows, a.cols, a.positions,
                                       a.row_ind.data(), a.col_ind.data(), values, index,
                                       a.style.base, type);
    case rocsparse_format_coo_aos:
        return make_descr<spmat_descr>(rocsparse_create_coo_aos_descr, a.rows, a.cols, a.positions,
                                       a.row_ind.data(), values, index, a.style.base, type);
    default:
        return make_descr<spmat_descr>(rocsparse_create_ell_descr, a.rows, a.cols, a.col_ind.data(),
                                       values, a.ell_width, index, a.style.base, type);
    }
}

rocsparse_status set_batch(const device_pattern& a, rocsparse_spmat_descr descr)
{
    switch(a.format)
    {
    case rocsparse_format_csr:
        return rocsparse_csr_set_strided_batch(descr, a.batch_count, a.offsets_stride, a.stride);
    case rocsparse_format_csc:
        return rocsparse_csc_set_strided_batch(descr, a.batch_count, a.offsets_stride, a.stride);
    default:
        return rocsparse_coo_set_strided_batch(descr, a.batch_count, a.stride);
    }
}
} // namespace

device_pattern::device_pattern(std::span<const sparse_layout> layouts, index_style indexing,
                               batching members)
    : format(layouts.front().format), rows(layouts.front().rows), cols(layouts.front().cols),
      ell_width(layouts.front().ell_width), positions(layouts.front().positions()), style(indexing),
      batch_count(members.count), stride(positions + members.gap), offsets_stride(0)
{
    for(const sparse_layout& layout : layouts)
        if(layout.positions() != positions)
            throw std::logic_error("a batch whose members differ in size");

    if(const int64_t length = std::ssize(layouts.front().offsets); length != 0)
    {
        const bool shared = layouts.size() == 1;
        offsets_stride = shared ? 0 : length + members.gap;
        offsets = upload(
            {layouts, {&sparse_layout::offsets}, shared ? 1 : batch_count, length + members.gap},
            style.offset_type(), style.base);
    }
    const auto upload_arrays = [&](std::vector<layout_array> arrays)
    {
        return upload({layouts, std::move(arrays), batch_count, stride}, style.index_type(),
                      style.base);
    };
    const bool pairs = format == rocsparse_format_coo_aos;
    if(pairs)
        row_ind = upload_arrays({&sparse_layout::row_ind, &sparse_layout::col_ind});
    if(!pairs && !layouts.front().row_ind.empty())
        row_ind = upload_arrays({&sparse_layout::row_ind});
    if(!pairs && !layouts.front().col_ind.empty())
        col_ind = upload_arrays({&sparse_layout::col_ind});
}

spmat_descr device_pattern::describe(void* values, rocsparse_datatype type) const
{
    spmat_descr descr = describe_member(*this, values, type);
    if(batch_count != 1)
        check(set_batch(*this, descr), "describing a batch");
    return descr;
}
} // namespace clients
