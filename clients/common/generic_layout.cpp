#include "common/generic_layout.hpp"

namespace clients
{
namespace
{
template <typename Visit>
void for_each_entry(const csr_pattern<>& pattern, const Visit& visit)
{
    parallel_for(pattern.rows,
                 [&](int32_t row)
                 {
                     for(int32_t at = pattern.row_ptr[row]; at < pattern.row_ptr[row + 1]; ++at)
                         visit(row, at);
                 });
}

host_vector<int32_t> numbered_entries(const csr_pattern<>& pattern)
{
    host_vector<int32_t> numbers(pattern.nnz());
    for_each_entry(pattern, [&](int32_t /*row*/, int32_t at) { numbers[at] = at; });
    return numbers;
}

void lay_out_by_row(const csr_pattern<>& pattern, sparse_layout& layout)
{
    layout.col_ind = pattern.col_ind;
    layout.entry_at = numbered_entries(pattern);
    if(layout.format == rocsparse_format_csr)
    {
        layout.offsets = pattern.row_ptr;
        return;
    }
    layout.row_ind.resize(pattern.nnz());
    for_each_entry(pattern, [&](int32_t row, int32_t at) { layout.row_ind[at] = row; });
}

void lay_out_by_column(const csr_pattern<>& pattern, sparse_layout& layout)
{
    csr_matrix<int32_t> columns =
        transposed(csr_matrix<int32_t>{pattern, numbered_entries(pattern)});
    layout.offsets = std::move(columns.row_ptr);
    layout.row_ind = std::move(columns.col_ind);
    layout.entry_at = std::move(columns.values);
}

void lay_out_ell(const csr_pattern<>& pattern, sparse_layout& layout)
{
    layout.ell_width = longest_row(pattern);
    layout.entry_at.assign(int64_t{layout.ell_width} * pattern.rows, sparse_layout::padding);
    layout.col_ind.assign(layout.entry_at.size(), -1);
    for_each_entry(pattern,
                   [&](int32_t row, int32_t at)
                   {
                       const int64_t slot = at - pattern.row_ptr[row];
                       layout.col_ind[slot * pattern.rows + row] = pattern.col_ind[at];
                       layout.entry_at[slot * pattern.rows + row] = at;
                   });
}

// Shuffles `count` positions, `step` apart.
void shuffle(sparse_layout& layout, int64_t first, int64_t count, int64_t step,
             random_stream& random)
{
    for(; count > 1; --count)
    {
        const int64_t last = first + (count - 1) * step;
        const int64_t other = first + random.below(count) * step;
        for(host_vector<int32_t>* array : {&layout.row_ind, &layout.col_ind, &layout.entry_at})
            if(!array->empty())
                std::swap((*array)[last], (*array)[other]);
    }
}
} // namespace

const char* format_name(rocsparse_format format)
{
    return std::array{"coo", "coo_aos", "csr", "csc", "ell"}.at(format);
}

int32_t longest_row(const csr_pattern<>& pattern)
{
    int32_t longest = 0;
    for(int32_t row = 0; row < pattern.rows; ++row)
        longest = std::max(longest, pattern.row_length(row));
    return longest;
}

sparse_layout make_layout(const csr_pattern<>& pattern, rocsparse_format format)
{
    sparse_layout layout;
    layout.format = format;
    layout.rows = pattern.rows;
    layout.cols = pattern.cols;
    if(format == rocsparse_format_ell)
        lay_out_ell(pattern, layout);
    else if(format == rocsparse_format_csc)
        lay_out_by_column(pattern, layout);
    else
        lay_out_by_row(pattern, layout);
    return layout;
}

void scramble(sparse_layout& layout, uint64_t seed)
{
    random_stream random(seed);
    if(layout.format == rocsparse_format_ell)
    {
        for(int32_t row = 0; row < layout.rows; ++row)
            shuffle(layout, row, layout.ell_width, layout.rows, random);
        const std::array outside{-1, -2, layout.cols, layout.cols + 1000000};
        for(int32_t& col : layout.col_ind)
            if(col < 0)
                col = outside.at(random.below(outside.size()));
    }
    else if(layout.offsets.empty())
        shuffle(layout, 0, layout.positions(), 1, random);
    for(size_t end = 1; end < layout.offsets.size(); ++end)
    {
        const int32_t first = layout.offsets[end - 1];
        shuffle(layout, first, layout.offsets[end] - first, 1, random);
    }
}
} // namespace clients
