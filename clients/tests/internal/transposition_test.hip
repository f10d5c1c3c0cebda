// What csr2csc does not reach of the transposition: wide indices, and the permutation. The library
// does not export it, so it is compiled here again.
#include "fixture.hpp"
#include "ops/pattern/transpose.hip"
#include "ops/sort/rows.hip"

#include <algorithm>
#include <numeric>

namespace rocsparse
{
namespace
{
template <class I, class J>
void expect_transposed(int base)
{
    constexpr J rows = 400;
    constexpr J columns = 70;
    std::mt19937 random(base);
    std::vector<I> offsets{base};
    std::vector<J> indices;
    std::vector<J> row_of;
    for(J row = 0; row < rows; ++row)
    {
        // Only the first half has empty rows.
        const auto length = row % 100 == 50 ? 90 : random() % 4 + (row < rows / 2 ? 0 : 1);
        std::generate_n(std::back_inserter(indices), length,
                        [&] { return static_cast<J>(random() % columns) + base; });
        row_of.resize(indices.size(), row + base);
        offsets.push_back(static_cast<I>(indices.size()) + base);
    }
    const auto entries = static_cast<I>(indices.size());

    std::vector<I> order(entries);
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](I a, I b) { return indices[a] < indices[b]; });
    std::vector<I> expected_offsets(columns + 1, base);
    std::vector<J> expected_indices(entries);
    for(I place = 0; place < entries; ++place)
    {
        expected_indices[place] = row_of[order[place]];
        std::fill(expected_offsets.begin() + (indices[order[place]] - base + 1),
                  expected_offsets.end(), place + 1 + base);
    }

    workbench on;
    const patterns::transposed<I, J> result{on.zeros<I>(columns + 1), on.zeros<J>(entries),
                                            on.zeros<I>(entries)};
    patterns::transpose<I, J>(
        on, {rows, columns, entries, on.upload(offsets), on.upload(indices), base}, result, {},
        on.zeros<std::byte>(patterns::transpose_buffer_size<I, J>(entries)));
    EXPECT_EQ(on.read(result.offsets, columns + 1), expected_offsets);
    EXPECT_EQ(on.read(result.indices, entries), expected_indices);
    EXPECT_EQ(on.read(result.permutation, entries), order);
}

TEST(transposition, gives_pattern_and_permutation_for_all_index_types)
{
    for(const int base : {0, 1})
    {
        expect_transposed<int32_t, int32_t>(base);
        expect_transposed<int64_t, int32_t>(base);
        expect_transposed<int64_t, int64_t>(base);
    }
}
} // namespace
} // namespace rocsparse
