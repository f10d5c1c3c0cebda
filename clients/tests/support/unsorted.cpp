#include "tests/support/unsorted.hpp"

namespace tests
{

csr_pattern<> random_rows(const index_list& lengths, int32_t columns, uint64_t seed)
{
    csr_pattern<> pattern{
        static_cast<int32_t>(lengths.size()), columns, index_list(lengths.size() + 1, 0), {}};
    std::partial_sum(lengths.begin(), lengths.end(), pattern.row_ptr.begin() + 1);
    pattern.col_ind.resize(pattern.row_ptr.back());
    random_stream random(seed);
    for(int32_t& column : pattern.col_ind)
        column = random.below(32) == 0 ? random.below(2) * (columns - 1) : random.below(columns);
    return pattern;
}

index_list row_of_each_entry(const csr_pattern<>& pattern)
{
    index_list rows;
    for(int32_t row = 0; row < pattern.rows; ++row)
        rows.insert(rows.end(), pattern.row_length(row), row);
    return rows;
}

index_list based(index_list indices, rocsparse_index_base base)
{
    for(int32_t& index : indices)
        index += base;
    return indices;
}

index_list identity_order(size_t count)
{
    index_list order(count);
    std::iota(order.begin(), order.end(), 0);
    return order;
}

index_list random_order(int32_t count, uint64_t seed)
{
    index_list order = identity_order(count);
    random_stream random(seed);
    for(; count > 1; --count)
        std::swap(order[count - 1], order[random.below(count)]);
    return order;
}

index_list stable_order(const index_list& major, const index_list& minor)
{
    index_list order = identity_order(major.size());
    std::stable_sort(order.begin(), order.end(),
                     [&](int32_t a, int32_t b)
                     { return major[a] != major[b] ? major[a] < major[b] : minor[a] < minor[b]; });
    return order;
}

testing::AssertionResult same_indices(const index_list& actual, const index_list& expected)
{
    if(actual.size() != expected.size())
        return testing::AssertionFailure() << actual.size() << " indices, not " << expected.size();
    const auto [found, wanted] = std::mismatch(actual.begin(), actual.end(), expected.begin());
    if(found == actual.end())
        return testing::AssertionSuccess();
    return testing::AssertionFailure()
           << "position " << found - actual.begin() << " of " << actual.size() << " holds "
           << *found << ", not " << *wanted;
}
} // namespace tests
