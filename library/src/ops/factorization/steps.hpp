// The pattern's side of an elimination. In a step, each lane of a row's group pairs one entry of an
// earlier row with the entry of the same column in its own. None of it waits for a value.
#pragma once

#include "device/wave.hpp"
#include "ops/factorization/rows.hpp"

namespace rocsparse::factorization
{

// Steps that are matched together, and whose loads are in flight together.
inline constexpr int batch = 4;

// The lanes of one row. All groups of a wave have the same width.
struct group
{
    int log_width;
    int lane;

    DEVICE int width() const { return 1 << log_width; }

    template <class T>
    DEVICE T sum(T value) const
    {
        for(int distance = 1; distance < width(); distance *= 2)
            value += wave::shuffle_xor(value, distance);
        return value;
    }
};

// The earlier row that an entry below the diagonal is eliminated with.
struct alignas(16) source_row
{
    range offered;
    int pivot; // its entry, or -1

    // Negative if the lanes go over their own row and search the earlier one, which is far longer.
    int steps;

    DEVICE int step_count() const { return steps < 0 ? -steps : steps; }
};

DEVICE source_row describe_source(method kind, const row_extent& earlier, range open, group lanes)
{
    // A search of global memory costs about as much as this many steps.
    constexpr int search_cost = 2;
    const auto steps_for = [&](int count) { return (larger(count - 1, 0) >> lanes.log_width) + 1; };
    range offered = offered_by(kind, earlier);
    if(open.count == 0)
        offered.count = 0;
    const int direct = steps_for(offered.count);
    const int reversed = steps_for(open.count);
    return {offered, earlier.diagonal(), direct / search_cost > reversed ? -reversed : direct};
}

// One lane's part of a step. Entries and places are -1 where there is none.
struct step
{
    int place;  // in the row, of the entry being eliminated
    int pivot;  // the entry that it is divided by; only in the step that divides
    int source; // an entry of the earlier row
    int target; // the place in the row with that entry's column
    bool divides;
};

// Walks a group through the steps of consecutive entries.
struct step_cursor
{
    const source_row* source;
    int place;
    int index; // among the steps of this entry; negative while the group idles before its first
};

// Moves each of `at` to the last of its `count` columns that is at most its key.
DEVICE void search_each(const int* columns, const int (&keys)[batch], int (&at)[batch],
                        int (&count)[batch])
{
    for(bool more = true; more;)
    {
        int middle[batch];
        UNROLL
        for(int s = 0; s < batch; ++s)
            middle[s] = count[s] > 1 ? columns[at[s] + count[s] / 2] : 0;
        more = false;
        UNROLL
        for(int s = 0; s < batch; ++s)
        {
            at[s] += middle[s] <= keys[s] ? count[s] / 2 : 0;
            count[s] -= count[s] / 2;
            more |= count[s] > 1;
        }
    }
}

// Like search_each, where all search the same columns from 0.
DEVICE void search_all(const int* columns, int count, const int (&keys)[batch], int (&at)[batch])
{
    NO_UNROLL
    for(; count > 1; count -= count / 2)
    {
        UNROLL
        for(int s = 0; s < batch; ++s)
            if(const int middle = at[s] + (count >> 1); columns[middle] <= keys[s])
                at[s] = middle;
    }
}

// Gives the group's next steps. `columns` are those of its own row.
template <method Kind>
DEVICE void match_steps(const int* all_columns, const row_extent& row, const int* columns,
                        group lanes, step_cursor& cursor, step (&steps)[batch])
{
    int keys[batch];
    int to_search[batch]; // entries of the earlier row, from step::source
    bool any_reversed = false;
    UNROLL
    for(int s = 0; s < batch; ++s)
    {
        steps[s] = {-1, -1, -1, -1, false};
        keys[s] = -1;
        to_search[s] = 0;
        const int index = cursor.index++;
        if(index < 0)
            continue;
        const source_row source = *cursor.source;
        const bool last = cursor.index == source.step_count();
        steps[s].place = cursor.place;
        steps[s].divides = Kind == method::lu ? index == 0 : last;
        steps[s].pivot = steps[s].divides ? source.pivot : -1;
        const int offset = (index << lanes.log_width) + lanes.lane;
        if(source.steps > 0)
        {
            if(offset < source.offered.count)
            {
                steps[s].source = source.offered.first + offset;
                keys[s] = all_columns[steps[s].source];
            }
        }
        else if(const range open = open_to(Kind, row, cursor.place); offset < open.count)
        {
            steps[s].source = source.offered.first;
            to_search[s] = source.offered.count;
            keys[s] = columns[open.first + offset];
            any_reversed = true;
        }
        if(last)
            cursor = {cursor.source + 1, cursor.place + 1, 0};
    }

    if(any_reversed)
    {
        int found[batch];
        UNROLL
        for(int s = 0; s < batch; ++s)
            found[s] = steps[s].source;
        search_each(all_columns, keys, found, to_search);
        UNROLL
        for(int s = 0; s < batch; ++s)
        {
            steps[s].source = found[s];
            if(found[s] >= 0 && all_columns[found[s]] != keys[s])
                keys[s] = -1;
        }
    }

    int targets[batch] = {};
    search_all(columns, row.length, keys, targets);
    UNROLL
    for(int s = 0; s < batch; ++s)
    {
        steps[s].target = targets[s];
        if(keys[s] < 0 || columns[targets[s]] != keys[s])
            steps[s].source = -1;
    }
}

} // namespace rocsparse::factorization
