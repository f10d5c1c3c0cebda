// The merge of two sorted patterns is a path with a step for each entry of either and for each end
// of a row. Equal lengths of it are equal work, whatever the rows are like. An entry that both have
// is a match.
#pragma once

#include "ops/spgeam/spgeam.hpp"
#include "ops/spgeam/tuning.hpp"
#include "prim/search.hpp"

namespace rocsparse::spgeam
{

// The rows behind the last are empty.
DEVICE int begin_of(const pattern& matrix, int64_t row)
{
    const int64_t read = smaller<int64_t>(row, matrix.rows);
    return matrix.entries > 0 ? smaller(matrix.begin(read), matrix.entries) : 0;
}

// A point of the path: the rows that have ended, and the entries of A and B that are passed.
struct cut
{
    int row;
    int a;
    int b;

    bool operator==(const cut&) const = default;
};

// Never between the two entries of a match. `search` is a partition_point().
template <class Pattern, class Steps, class Search>
DEVICE cut find_cut(const Pattern& A, const Pattern& B, int first_row, int last_row, Steps steps,
                    Search search)
{
    const auto steps_before = [&](int row)
    { return Steps{row} + begin_of(A, row) + begin_of(B, row); };
    const int row =
        search(first_row, last_row, [&](int at) { return steps_before(at + 1) <= steps; });
    const int a = begin_of(A, row);
    const int b = begin_of(B, row);
    const int in_A = larger(begin_of(A, row + Steps{1}) - a, 0);
    const int in_B = larger(begin_of(B, row + Steps{1}) - b, 0);
    const Steps left = larger<Steps>(smaller(steps - steps_before(row), Steps{in_A} + in_B), 0);
    const int of_A =
        search(static_cast<int>(larger<Steps>(left - in_B, 0)),
               static_cast<int>(smaller<Steps>(left, in_A)),
               [&](int at) { return A.column(a + at) <= B.column(b + left - 1 - at); });
    const auto of_B = static_cast<int>(left - of_A);
    const bool splits_match =
        of_A > 0 && of_B < in_B && A.column(a + of_A - 1) == B.column(b + of_B);
    return {row, a + of_A, b + of_B + (splits_match ? 1 : 0)};
}

// An operand's part of a tile, and the entry after it, without the base.
struct staged_rows
{
    const uint16_t* begins;
    const int* columns;

    DEVICE int column(int entry) const { return columns[entry]; }
};

DEVICE int begin_of(const staged_rows& matrix, int row)
{
    return matrix.begins[row];
}

// A thread's steps through a tile, as a bit for each. One that takes from neither operand ends a
// row.
struct route
{
    cut start{};
    int steps = 0;
    uint32_t takes_A = 0;
    uint32_t takes_B = 0;
    bool descends = false; // some row is not strictly ascending
    block::prefix<int> results{};
};

// The part of the path between two cuts, in shared memory. Rows and entries count from its start.
// The whole block calls each function together.
class tile
{
public:
    // What a result is made of. A half of the word for each operand holds twice its entry, plus 1
    // if that counts.
    struct source
    {
        uint32_t halves;

        DEVICE bool has(int operand) const { return (halves >> 16 * operand & 1) != 0; }
        DEVICE int entry(int operand) const { return (halves >> 16 * operand & UINT16_MAX) / 2; }
    };

    DEVICE route merge(const problem& of, cut from, cut to)
    {
        // Only unsorted rows lead to cuts that go backwards, or that a thread does not reach.
        const int64_t length = int64_t{to.a - from.a} + (to.b - from.b) + (to.row - from.row);
        if(to.a < from.a || to.b < from.b || to.row < from.row || length > tile_steps + 1)
            return {.descends = true};
        const cut end{to.row - from.row, to.a - from.a, to.b - from.b};
        block::sync();
        load(of, from, end);
        block::sync();
        const staged_rows A{begins_[0], columns_};
        const staged_rows B{begins_[1], columns_ + end.a + 1};
        // The cut before the tile may have moved on by a step, and so may that behind it.
        const int first = block::thread() * thread_steps;
        const int last = block::thread() + 1 == threads ? INT32_MAX : first + thread_steps;
        route mine{first >= length ? end
                                   : find_cut(A, B, 0, end.row, first,
                                              [](auto... arguments)
                                              { return prim::partition_point(arguments...); })};
        starts_[block::thread()] = mine.start;
        const cut reached = follow(A, B, smaller(last, static_cast<int>(length)), mine);
        mine.results = block::scan(wave::count(mine.takes_A | mine.takes_B), 0, plus{});
        mine.descends |= reached != (last >= length ? end : starts_[block::thread() + 1]);
        return mine;
    }

    // Lists the results, for source_of(). `mine` comes from merge().
    DEVICE void place(const route& mine)
    {
        uint32_t halves = 2 * (mine.start.a | mine.start.b << 16);
        source* next = sources_ + mine.results.before;
        NO_UNROLL
        for(uint32_t left = mine.takes_A | mine.takes_B; left != 0; left &= left - 1)
        {
            const uint32_t step = left & ~(left - 1);
            const uint32_t taken =
                ((mine.takes_A & step) != 0) | ((mine.takes_B & step) != 0) << 16;
            *next++ = {halves + taken};
            halves += 2 * taken;
        }
        block::sync();
    }

    DEVICE source source_of(int result) const { return sources_[result]; }

    // The tile has `in_A` entries of A.
    DEVICE int column_of(source of, int in_A) const
    {
        return columns_[of.has(0) ? of.entry(0) : in_A + 1 + of.entry(1)];
    }

private:
    static constexpr int capacity = tile_steps + threads;

    DEVICE void load(const problem& of, cut from, cut end)
    {
        const int* const A = of.A.indices + from.a;
        const int* const B = of.B.indices + from.b;
        const int in_A = smaller(end.a + 1, of.A.entries - from.a);
        const int in_B = smaller(end.b + 1, of.B.entries - from.b);
        int loaded[thread_steps + 1] = {};
        UNROLL
        for(int k = 0; k <= thread_steps; ++k)
        {
            const int at = k * threads + block::thread();
            const bool of_A = at <= end.a;
            const auto entry = static_cast<unsigned>(of_A ? at : at - end.a - 1);
            if(entry < platform::opaque(of_A ? in_A : in_B))
                loaded[k] = (of_A ? A : B)[entry];
        }
        NO_UNROLL
        for(int row = block::thread(); row < end.row + 2; row += threads)
        {
            const int a = begin_of(of.A, int64_t{from.row} + row) - from.a;
            const int b = begin_of(of.B, int64_t{from.row} + row) - from.b;
            begins_[0][row] = static_cast<uint16_t>(smaller(larger(a, 0), end.a + 1));
            begins_[1][row] = static_cast<uint16_t>(smaller(larger(b, 0), end.b + 1));
        }
        UNROLL
        for(int k = 0; k <= thread_steps; ++k)
            columns_[k * threads + block::thread()] =
                loaded[k] - (k * threads + block::thread() <= end.a ? of.A.base : of.B.base);
    }

    // Merges until the path has that length.
    static DEVICE cut follow(const staged_rows& A, const staged_rows& B, int length, route& mine)
    {
        constexpr uint32_t none = UINT32_MAX;
        const auto head = [](const staged_rows& matrix, int row, int entry) {
            return entry < matrix.begins[row + 1] ? static_cast<uint32_t>(matrix.column(entry))
                                                  : none;
        };
        cut at = mine.start;
        uint32_t a = head(A, at.row, at.a);
        uint32_t b = head(B, at.row, at.b);
        for(; at.row + at.a + at.b < length && mine.steps <= thread_steps; ++mine.steps)
        {
            const uint32_t lowest = smaller(a, b);
            const int of_A = a == lowest && a != none ? 1 : 0;
            const int of_B = b == lowest && b != none ? 1 : 0;
            mine.takes_A |= of_A << mine.steps;
            mine.takes_B |= of_B << mine.steps;
            at = {at.row + (lowest == none ? 1 : 0), at.a + of_A, at.b + of_B};
            a = head(A, at.row, at.a);
            b = head(B, at.row, at.b);
            mine.descends |= lowest != none && smaller(a, b) <= lowest;
        }
        return at;
    }

    int columns_[capacity]; // A's, then B's
    cut starts_[threads];
    // The sources replace the rows, once all threads have merged.
    union
    {
        uint16_t begins_[2][capacity];
        source sources_[capacity];
    };
};

} // namespace rocsparse::spgeam
