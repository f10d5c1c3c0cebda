// Builds sorted patterns in parallel, from their rows or from a graph's edges.
#pragma once

#include "common/matrix.hpp"

#include <array>
#include <bit>
#include <span>
#include <utility>

namespace clients
{
// Turns the row lengths that row_ptr[1...] holds into offsets, and makes room for the columns.
inline void allocate_rows(csr_pattern<>& pattern)
{
    std::partial_sum(pattern.row_ptr.begin(), pattern.row_ptr.end(), pattern.row_ptr.begin());
    pattern.col_ind.resize(pattern.row_ptr.back());
}

// columns_of(row, emit) calls emit(col) in ascending order. It runs twice: to count and to store.
template <typename ColumnsOf>
csr_pattern<> from_rows(int32_t rows, int32_t cols, const ColumnsOf& columns_of)
{
    csr_pattern<> pattern{rows, cols, host_vector<int32_t>(rows + 1, 0), {}};
    parallel_for(rows,
                 [&](int32_t row)
                 {
                     int32_t length = 0;
                     columns_of(row, [&](int32_t) { ++length; });
                     pattern.row_ptr[row + 1] = length;
                 });
    allocate_rows(pattern);
    parallel_for(rows,
                 [&](int32_t row)
                 {
                     int32_t* next = pattern.col_ind.data() + pattern.row_ptr[row];
                     columns_of(row, [&](int32_t col) { *next++ = col; });
                 });
    return pattern;
}

// Sorts keys of at most `bits` bits, least significant digit first, and drops repeats.
inline std::span<uint64_t> sort_unique(std::span<uint64_t> keys, int bits)
{
    constexpr int digit_bits = 11;
    host_vector<uint64_t> scratch(keys.size());
    std::span<uint64_t> from = keys;
    std::span<uint64_t> to = scratch;
    for(int shift = 0; shift < bits; shift += digit_bits, std::swap(from, to))
    {
        std::array<uint32_t, 1 << digit_bits> next{};
        const auto slot = [&](uint64_t key) -> uint32_t&
        { return next[(key >> shift) % next.size()]; };
        for(const uint64_t key : from)
            ++slot(key);
        std::exclusive_scan(next.begin(), next.end(), next.begin(), 0U);
        for(const uint64_t key : from)
            to[slot(key)++] = key;
    }
    if(from.data() != keys.data())
        std::copy(from.begin(), from.end(), keys.begin());
    return {keys.begin(), std::unique(keys.begin(), keys.end())};
}

// The pattern of A + transpose(A) + I, where edges_of(i, emit) calls emit(row, col) for some
// entries of A, for each i below n. It runs twice, and must give the same entries both times.
// Entries are dealt into bins of consecutive rows, which are then sorted in the cache. Each share
// of the i's has its own place in each bin, so threads never contend for a hub row.
template <typename EdgesOf>
csr_pattern<> from_edges(int32_t n, const EdgesOf& edges_of)
{
    constexpr int bin_bits = 10;
    constexpr int32_t bin_rows = 1 << bin_bits;
    const int col_bits = std::bit_width(static_cast<uint32_t>(n));
    const int64_t bins = n / bin_rows + 1;
    const int64_t shares = std::min<int64_t>(bins, 64);

    std::vector<host_vector<int32_t>> cursors(shares, host_vector<int32_t>(bins, 0));
    const auto deal = [&](auto place)
    {
        const auto deal_share = [&](int64_t share)
        {
            const auto add = [&](int32_t row, int32_t col)
            {
                place(cursors[share][row / bin_rows]++,
                      static_cast<uint64_t>(row % bin_rows) << col_bits | col);
            };
            const int64_t end = n * (share + 1) / shares;
            for(auto i = static_cast<int32_t>(n * share / shares); i < end; ++i)
            {
                add(i, i);
                edges_of(i,
                         [&](int32_t from, int32_t to)
                         {
                             add(from, to);
                             add(to, from);
                         });
            }
        };
        parallel_for(shares, deal_share, 1);
    };
    deal([](int32_t, uint64_t) {});
    int32_t total = 0;
    for(int64_t bin = 0; bin < bins; ++bin)
        for(host_vector<int32_t>& cursor : cursors)
            total += std::exchange(cursor[bin], total);
    host_vector<uint64_t> keys(total);
    deal([&](int32_t at, uint64_t key) { keys[at] = key; });

    csr_pattern<> pattern{n, n, host_vector<int32_t>(n + 1, 0), {}};
    std::vector<std::span<uint64_t>> sorted(bins);
    const host_vector<int32_t>& bin_ends = cursors.back();
    const auto sort_bin = [&](int64_t bin)
    {
        const int32_t begin = bin == 0 ? 0 : bin_ends[bin - 1];
        sorted[bin] =
            sort_unique(std::span(keys).subspan(begin, bin_ends[bin] - begin), bin_bits + col_bits);
        for(const uint64_t key : sorted[bin])
            ++pattern.row_ptr[bin * bin_rows + (key >> col_bits) + 1];
    };
    parallel_for(bins, sort_bin, 1);
    allocate_rows(pattern);
    const auto store_bin = [&](int64_t bin)
    {
        int32_t at = pattern.row_ptr[bin * bin_rows];
        for(const uint64_t key : sorted[bin])
            pattern.col_ind[at++] = static_cast<int32_t>(key & ((uint64_t{1} << col_bits) - 1));
    };
    parallel_for(bins, store_bin, 1);
    return pattern;
}
} // namespace clients
