#include "reference/check.hpp"

namespace clients::reference
{
namespace
{
struct entry
{
    int64_t row;
    int64_t col;
    float value;
    bool follows_padding = false;
};

// In the order that sorted storage has to rise in.
std::vector<entry> list_entries(const sparse_layout& layout, const host_vector<float>& values,
                                int64_t base)
{
    std::vector<entry> entries;
    if(layout.format == rocsparse_format_ell)
    {
        for(int32_t row = 0; row < layout.rows; ++row)
        {
            bool padded = false;
            for(int64_t at = row; at < layout.positions(); at += layout.rows)
                if(layout.col_ind[at] == -1)
                    padded = true;
                else
                    entries.push_back({row, layout.col_ind[at] - base, values[at], padded});
        }
        return entries;
    }
    for(int64_t at = 0; at < layout.positions(); ++at)
    {
        const auto index = [&](const host_vector<int32_t>& array) -> int64_t
        {
            if(!array.empty())
                return array[at] - base;
            return std::upper_bound(layout.offsets.begin(), layout.offsets.end(), at + base)
                   - layout.offsets.begin() - 1;
        };
        entries.push_back({index(layout.row_ind), index(layout.col_ind), values[at]});
    }
    return entries;
}
} // namespace

rocsparse_data_status find_fault(const sparse_layout& layout, const host_vector<float>& values,
                                 const matrix_claims& claimed)
{
    const host_vector<int32_t>& offsets = layout.offsets;
    const int32_t base = claimed.base;
    if(!offsets.empty()
       && (offsets.front() != base || offsets.back() != layout.positions() + base
           || !std::is_sorted(offsets.begin(), offsets.end())))
        return rocsparse_data_status_invalid_offset_ptr;

    std::vector<entry> entries = list_entries(layout, values, base);
    const auto any = [&](auto is_faulty)
    { return std::any_of(entries.begin(), entries.end(), is_faulty); };
    const auto key = [&](const entry& e)
    {
        return layout.format == rocsparse_format_csc ? std::pair{e.col, e.row}
                                                     : std::pair{e.row, e.col};
    };
    const auto before = [&](const entry& a, const entry& b) { return key(a) < key(b); };

    if(any([&](entry e)
           { return e.row < 0 || e.row >= layout.rows || e.col < 0 || e.col >= layout.cols; }))
        return rocsparse_data_status_invalid_index;
    if(claimed.storage == rocsparse_storage_mode_sorted
       && (!std::is_sorted(entries.begin(), entries.end(), before)
           || any([](entry e) { return e.follows_padding; })))
        return rocsparse_data_status_invalid_sorting;
    std::sort(entries.begin(), entries.end(), before);
    if(std::adjacent_find(entries.begin(), entries.end(), std::not_fn(before)) != entries.end())
        return rocsparse_data_status_duplicate_entry;
    if(claimed.type != rocsparse_matrix_type_general
       && any([&](entry e) { return !in_triangle(claimed.fill, e.row, e.col); }))
        return rocsparse_data_status_invalid_fill;
    if(any([](entry e) { return std::isnan(e.value); }))
        return rocsparse_data_status_nan;
    if(any([](entry e) { return std::isinf(e.value); }))
        return rocsparse_data_status_inf;
    return rocsparse_data_status_success;
}
} // namespace clients::reference
