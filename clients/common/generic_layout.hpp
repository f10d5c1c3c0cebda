// A pattern as each of the five sparse formats stores it, on the host and counted from 0.
#pragma once

#include "common/matrix.hpp"

#include <array>

namespace clients
{
inline constexpr std::array all_formats{rocsparse_format_coo, rocsparse_format_coo_aos,
                                        rocsparse_format_csr, rocsparse_format_csc,
                                        rocsparse_format_ell};

// "coo", "coo_aos", "csr", "csc" or "ell".
const char* format_name(rocsparse_format format);

// A position is a place in the array of values; an entry is one in the CSR matrix it came from.
struct sparse_layout
{
    static constexpr int32_t padding = -1;

    rocsparse_format format = rocsparse_format_csr;
    int32_t rows = 0;
    int32_t cols = 0;
    int32_t ell_width = 0;
    host_vector<int32_t> offsets;  // CSR and CSC
    host_vector<int32_t> row_ind;  // CSC and both COOs
    host_vector<int32_t> col_ind;  // all but CSC
    host_vector<int32_t> entry_at; // for each position, its entry or `padding`

    [[nodiscard]] int64_t positions() const { return static_cast<int64_t>(entry_at.size()); }

    // Puts the entries' values in their positions, and leaves the padding alone.
    template <typename T>
    void store(const T* by_entry, T* by_position) const
    {
        for_entries([&](int64_t position, int32_t entry)
                    { by_position[position] = by_entry[entry]; });
    }

    // The reverse of store().
    template <typename T>
    void load(const T* by_position, T* by_entry) const
    {
        for_entries([&](int64_t position, int32_t entry)
                    { by_entry[entry] = by_position[position]; });
    }

private:
    template <typename Visit>
    void for_entries(const Visit& visit) const
    {
        const auto visit_unless_padding = [&](int64_t position)
        {
            if(entry_at[position] != padding)
                visit(position, entry_at[position]);
        };
        parallel_for(positions(), visit_unless_padding, 1 << 16);
    }
};

// The length of the longest row, which is ELL's width.
int32_t longest_row(const csr_pattern<>& pattern);

// Each row keeps its order, COO is sorted by row, and ELL's padding is column -1 at the rows' ends.
sparse_layout make_layout(const csr_pattern<>& pattern, rocsparse_format format);

// Takes all the freedom that the format gives: COO's entries come in any order, and so do those of
// a row or column otherwise. ELL's padding stands anywhere, with columns on both sides of the
// matrix.
void scramble(sparse_layout& layout, uint64_t seed);
} // namespace clients
