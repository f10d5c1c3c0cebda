// What preprocessing learns from the pattern of C.
#pragma once

#include "core/context.hpp"
#include "core/views.hpp"

#include <memory>

namespace rocsparse::sddmm
{

// This many lanes share a dot product.
inline constexpr int group_lanes = 8;

// A strip is `group_lanes` columns in `strip_rows` consecutive rows. Where neighbouring rows share
// columns, strips need fewer loads than single entries do.
inline constexpr int strip_rows = 4;

// The sums of a strip of wider values do not fit in registers.
inline constexpr size_t largest_strip_value = 8;

struct alignas(8) strip_header
{
    uint32_t first_row;
    uint32_t present; // a byte for each row, with a bit for each column that is an entry
};

// A strip's entries in each row are consecutive, from these.
struct alignas(16) strip_entries
{
    uint32_t of_row[strip_rows];
};

struct strip_list
{
    uint32_t count;
    strip_header* headers;
    strip_entries* first_entries;
    uint32_t* columns;
};

// Either strips, or the row of each entry of a compressed pattern, which otherwise has to be
// searched for.
struct plan
{
    strip_list strips{};
    const void* rows = nullptr;
    device_memory memory;
};

using shared_plan = std::shared_ptr<const plan>;

// These block, and throw invalid_value for a corrupt pattern. The result is null if nothing is
// worth keeping. Strips do not serve a batch, whose members may differ in their columns.

template <class I, class J>
shared_plan preprocess(const context& on, const csr_pattern<I, J>& pattern, bool allow_strips);

template <class J>
shared_plan preprocess(const context& on, const coo_pattern<J>& pattern, bool allow_strips);

} // namespace rocsparse::sddmm
