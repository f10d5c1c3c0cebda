// What the lengths of the rows come to, for each number of terms that a slot may have.
#pragma once

#include "ops/triangular/schedule.hpp"

#include <limits>

namespace rocsparse::triangular
{

// A slot has min_terms << choice terms.
inline constexpr int term_choices = ceil_log2(max_terms / min_terms) + 1;

// The pieces of a row besides the last.
template <class I>
constexpr I extra_pieces(I length, int capacity)
{
    return length <= capacity ? 0 : (length - 2) / (capacity - 1);
}

constexpr int log_lanes_for(int count, int terms)
{
    return ceil_log2(ceil_div(count, terms));
}

struct row_statistics
{
    int64_t slots[term_choices] = {};
    int64_t pieces[term_choices] = {}; // besides each row's last
    int64_t first_missing_diagonal = std::numeric_limits<int64_t>::max();

    template <class I>
    static constexpr row_statistics of_row(int64_t row, I length, bool has_diagonal, int wave_size)
    {
        row_statistics own;
        for(int choice = 0; choice < term_choices; ++choice)
        {
            const int terms = min_terms << choice;
            const int64_t extra = extra_pieces(length, wave_size * terms);
            const auto rest = static_cast<int>(length - extra * (wave_size * terms - 1));
            own.pieces[choice] = extra;
            own.slots[choice] = extra * wave_size + (1 << log_lanes_for(rest, terms));
        }
        if(!has_diagonal)
            own.first_missing_diagonal = row;
        return own;
    }

    constexpr row_statistics operator+(row_statistics other) const
    {
        for(int choice = 0; choice < term_choices; ++choice)
        {
            other.slots[choice] += slots[choice];
            other.pieces[choice] += pieces[choice];
        }
        if(first_missing_diagonal < other.first_missing_diagonal)
            other.first_missing_diagonal = first_missing_diagonal;
        return other;
    }
};

} // namespace rocsparse::triangular
