#include "benchmarks/core/device_matrix.hpp"

#include "benchmarks/core/contender.hpp"
#include "common/limits.hpp"

#include <cstring>

namespace bench
{
using clients::sparse_layout;

namespace
{
// Calls visit(position, entry), both counted through all members. With an entry_stride of 0, all
// members have the same entries.
template <typename Visit>
void for_each_position(const sparse_layout& layout, int64_t members, int64_t entry_stride,
                       const Visit& visit)
{
    for(int64_t member = 0; member < members; ++member)
        clients::parallel_for(
            layout.positions(),
            [&](int64_t at)
            {
                const int64_t entry = layout.entry_at[at];
                visit(member * layout.positions() + at,
                      entry == sparse_layout::padding ? entry : member * entry_stride + entry);
            },
            1 << 16);
}
} // namespace

sparse_layout lay_out(const clients::csr_pattern<>& pattern, rocsparse_format format)
{
    if(format == rocsparse_format_ell)
    {
        const int64_t positions = int64_t{clients::longest_row(pattern)} * pattern.rows;
        if(positions > std::max(16 * int64_t{pattern.nnz()}, int64_t{1} << 24))
            throw skipped("ELL would store " + std::to_string(positions) + " values for "
                          + std::to_string(pattern.nnz()) + " entries");
    }
    return clients::make_layout(pattern, format);
}

device_matrix::device_matrix(const host_matrix& host, storage how)
    : type(how.short_precision != 0 ? value_type(how.short_precision).of_factors() : host.type),
      stored_as(how), rows(host->rows), cols(host->cols), nnz(host->nnz())
{
    if(how.is_plain_csr())
        upload_plain_csr(host);
    else
    {
        layout_ = lay_out(host.pattern(), how.format);
        upload(host, std::byte{0xff});
    }
}

device_matrix::device_matrix(const host_matrix& host, storage how, sparse_layout layout)
    : type(host.type), stored_as(how), rows(host->rows), cols(host->cols), nnz(host->nnz()),
      layout_(std::move(layout))
{
    // The upload adds the base.
    for(int64_t at = 0; at < layout_.positions(); ++at)
        if(layout_.entry_at[at] == sparse_layout::padding)
            layout_.col_ind[at] = -1 - how.base;
    upload(host, std::byte{0});
}

void device_matrix::upload_plain_csr(const host_matrix& host)
{
    plain_offsets_ = upload_indices(host->row_ptr, stored_as.base, stored_as.managed);
    plain_columns_ = upload_indices(host->col_ind, stored_as.base, stored_as.managed);
    offsets = {plain_offsets_.data(), plain_offsets_.bytes()};
    col_ind = {plain_columns_.data(), plain_columns_.bytes()};
    values = upload_factors(host.values, type, stored_as.managed);
}

void device_matrix::upload(const host_matrix& host, std::byte padding)
{
    const int32_t members = stored_as.members;
    if(members > 1)
        clients::require_memory("a batch of this size",
                                2.0 * layout_.positions() * members * type.bytes);
    const clients::device_pattern& pattern = pattern_.emplace(
        layout_, clients::index_style{stored_as.width, stored_as.base}, clients::batching{members});
    ell_width = layout_.ell_width;
    offsets = {{pattern.offsets.data()}, pattern.offsets.bytes()};
    row_ind = {{pattern.row_ind.data()}, pattern.row_ind.bytes()};
    col_ind = {{pattern.col_ind.data()}, pattern.col_ind.bytes()};

    const host_bytes entries = as_factors(host.values, type);
    host_bytes stored(layout_.positions() * members * type.bytes);
    for_each_position(layout_, members, 0,
                      [&](int64_t position, int64_t entry)
                      {
                          std::byte* const to = &stored[position * type.bytes];
                          if(entry == sparse_layout::padding)
                              std::fill_n(to, type.bytes, padding);
                          else
                              std::memcpy(to, &entries[entry * type.bytes], type.bytes);
                      });
    values = device_memory(stored);
}

clients::spmat_descr device_matrix::describe(any_pointer other_values) const
{
    if(pattern_)
        return pattern_->describe(other_values, type.id);
    return clients::make_descr<clients::spmat_descr>(
        rocsparse_create_csr_descr, rows, cols, nnz, offsets, col_ind, other_values,
        rocsparse_indextype_i32, rocsparse_indextype_i32, stored_as.base, type.id);
}

clients::spmat_descr device_matrix::describe_blocks(clients::block_shape shape,
                                                    const device_memory& block_values,
                                                    value_type block_type) const
{
    const clients::index_style style{stored_as.width, stored_as.base};
    return clients::make_descr<clients::spmat_descr>(
        rocsparse_create_bsr_descr, rows, cols, nnz, shape.direction, shape.height, offsets,
        col_ind, block_values.data(), style.offset_type(), style.index_type(), style.base,
        block_type.id);
}

host_bytes device_matrix::by_entry(host_bytes stored) const
{
    if(!pattern_)
        return stored;
    host_bytes entries(type.bytes * nnz * stored_as.members);
    for_each_position(layout_, stored_as.members, nnz,
                      [&](int64_t position, int64_t entry)
                      {
                          if(entry != sparse_layout::padding)
                              std::memcpy(&entries[entry * type.bytes],
                                          &stored[position * type.bytes], type.bytes);
                      });
    return entries;
}
} // namespace bench
