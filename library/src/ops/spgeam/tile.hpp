// The merge of two sorted patterns is a path with a step for each entry of either and for each end
// of a row. Equal lengths of it are equal work, whatever the rows are like. An entry that both have
// is a match, and the place of everything in the result follows from the matches before it.
#pragma once

#include "ops/spgeam/spgeam.hpp"
#include "ops/spgeam/tuning.hpp"
#include "prim/group_search.hpp"
#include "prim/scan.hpp"
#include "prim/search.hpp"

namespace rocsparse::spgeam
{

DEVICE int begin_of(const pattern& matrix, int row)
{
    return matrix.entries > 0 ? smaller(matrix.begin(row), matrix.entries) : 0;
}

// A point of the path: the rows that have ended, and the entries of A and B that are passed.
struct cut
{
    int row;
    int a;
    int b;
};

// Never between the two entries of a match. The whole wave calls it together.
DEVICE cut find_cut(const problem& of, int64_t steps, int least_row = 0,
                    int64_t most_rows = INT32_MAX)
{
    const auto steps_before = [&](int row)
    { return int64_t{row} + begin_of(of.A, row) + begin_of(of.B, row); };
    const auto last_row = static_cast<int>(smaller<int64_t>(least_row + most_rows, of.C.rows));
    const int row = prim::group_partition_point(
        least_row, last_row, [&](int at) { return steps_before(at + 1) <= steps; });
    const int a = begin_of(of.A, row);
    const int b = begin_of(of.B, row);
    const int in_A = row < of.C.rows ? larger(begin_of(of.A, row + 1) - a, 0) : 0;
    const int in_B = row < of.C.rows ? larger(begin_of(of.B, row + 1) - b, 0) : 0;
    const int64_t left =
        larger<int64_t>(smaller(steps - steps_before(row), int64_t{in_A} + in_B), 0);
    const int of_A = prim::group_partition_point(
        static_cast<int>(larger<int64_t>(left - in_B, 0)),
        static_cast<int>(smaller<int64_t>(left, in_A)),
        [&](int at) { return of.A.column(a + at) <= of.B.column(b + left - 1 - at); });
    const auto of_B = static_cast<int>(left - of_A);
    const bool splits_match =
        of_A > 0 && of_B < in_B && of.A.column(a + of_A - 1) == of.B.column(b + of_B);
    return {row, a + of_A, b + of_B + (splits_match ? 1 : 0)};
}

// The part of the path between two cuts, in shared memory. Rows and entries count from its start.
// The whole block calls each function together.
class tile
{
public:
    // Finds the matches. Tells, in some thread, if a row is not strictly ascending.
    DEVICE bool load(const problem& of, cut from, cut to)
    {
        // Only unsorted rows lead to cuts that go backwards.
        const int64_t items = int64_t{to.a - from.a} + (to.b - from.b) + (to.row - from.row);
        const bool is_sound = from.a <= to.a && from.b <= to.b && items <= capacity;
        block::sync();
        if(block::thread() == 0)
        {
            rows = is_sound ? to.row - from.row : 0;
            in_A = is_sound ? to.a - from.a : 0;
            in_B = is_sound ? to.b - from.b : 0;
        }
        block::sync();
        for(int row = block::thread(); row < rows + 2; row += block::size())
        {
            const auto begin = [&](const pattern& matrix, int first, int count)
            {
                const int at = row <= rows ? begin_of(matrix, from.row + row) - first : count;
                return static_cast<uint16_t>(smaller(larger(at, 0), count));
            };
            begins_A_[row] = begin(of.A, from.a, in_A);
            begins_B_[row] = begin(of.B, from.b, in_B);
        }
        for(int at = block::thread(); at < in_A + in_B; at += block::size())
            columns_[at] = at < in_A ? of.A.column(from.a + at) : of.B.column(from.b + at - in_A);
        block::sync();

        bool descends = !is_sound;
        for(int at = block::thread(); at < in_A + in_B; at += block::size())
            descends |= at < in_A ? rank(at, false, of.A, from.row, from.a)
                                  : rank(at - in_A, true, of.B, from.row, from.b);
        block::sync();
        prim::scan_range(
            0, in_A + 1, 0, 0, plus{},
            [&](int64_t at) { return at < in_A ? ranks_[at] & matched : 0; },
            [&](int64_t at, int before, int) { matches_[at] = static_cast<uint16_t>(before); });
        block::sync();
        return descends;
    }

    DEVICE int results() const { return in_A + in_B - matches_[in_A]; }

    DEVICE int results_before_row(int row) const
    {
        return begins_A_[row] + begins_B_[row] - matches_[begins_A_[row]];
    }

    // What a result is made of: an entry of A, one of B, or both.
    struct source
    {
        int column;
        int a; // -1 for none
        int b;
    };

    // Orders the results, for source_of().
    DEVICE void place()
    {
        for(int at = block::thread(); at < results(); at += block::size())
            placed_[at] = 0;
        block::sync();
        for(int at = block::thread(); at < in_A + in_B; at += block::size())
        {
            const int other = ranks_[at] >> 1;
            const int a = at < in_A ? at : other;
            const int b = at < in_A ? other : at - in_A;
            const int result = a + b - matches_[a];
            if((at < in_A || (ranks_[at] & matched) == 0) && 0 <= result && result < results())
                placed_[result] = static_cast<uint16_t>(at);
        }
        block::sync();
    }

    DEVICE source source_of(int result) const
    {
        const int at = placed_[result];
        if(at >= in_A)
            return {columns_[at], -1, at - in_A};
        return {columns_[at], at, (ranks_[at] & matched) != 0 ? ranks_[at] >> 1 : -1};
    }

    int rows; // that end here
    int in_A;
    int in_B;

private:
    static constexpr int capacity = tile_items + 1;
    static constexpr int matched = 1;

    // Searches an entry in the other operand's row. Tells if it is not above the entry before it.
    DEVICE bool rank(int entry, bool of_B, const pattern& own, int first_row, int first_entry)
    {
        const uint16_t* begins = of_B ? begins_B_ : begins_A_;
        const uint16_t* other_begins = of_B ? begins_A_ : begins_B_;
        const int* others = of_B ? columns_ : columns_ + in_A;
        const int at = of_B ? in_A + entry : entry;
        const int column = columns_[at];
        const int row =
            prim::partition_point(0, rows, [&](int r) { return begins[r + 1] <= entry; });
        const int end = other_begins[row + 1];
        const int found = prim::partition_point<int>(
            other_begins[row], end, [&](int other) { return others[other] < column; });
        ranks_[at] = static_cast<uint16_t>(
            found << 1 | (found < end && others[found] == column ? matched : 0));
        if(entry > begins[row])
            return columns_[at - 1] >= column;
        return row == 0 && first_entry > begin_of(own, first_row)
               && own.column(first_entry - 1) >= column;
    }

    int columns_[capacity];    // A's, then B's
    uint16_t ranks_[capacity]; // twice the other's entries before each, plus `matched`
    uint16_t placed_[capacity];
    uint16_t matches_[capacity + 1]; // before each entry of A
    uint16_t begins_A_[capacity + 2];
    uint16_t begins_B_[capacity + 2];
};

} // namespace rocsparse::spgeam
