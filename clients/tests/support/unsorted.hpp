// Lists of indices: random rows that are unsorted and have duplicates, and the orders that sort
// them.
#pragma once

#include "tests/support/expect.hpp"

namespace tests
{
using index_list = host_vector<int32_t>;

// Rows of the given lengths. The first and the last column are likelier than the others.
csr_pattern<> random_rows(const index_list& lengths, int32_t columns, uint64_t seed = 1);

index_list row_of_each_entry(const csr_pattern<>& pattern);
// Counted from `base` instead of 0.
index_list based(index_list indices, rocsparse_index_base base);

// An order lists, for each new position, the old one.
index_list identity_order(size_t count);
index_list random_order(int32_t count, uint64_t seed);
index_list stable_order(const index_list& major, const index_list& minor);

template <typename T>
host_vector<T> gathered(const host_vector<T>& from, const index_list& order)
{
    host_vector<T> to(order.size());
    std::transform(order.begin(), order.end(), to.begin(), [&](int32_t at) { return from[at]; });
    return to;
}

// Names the first difference.
testing::AssertionResult same_indices(const index_list& actual, const index_list& expected);
} // namespace tests
