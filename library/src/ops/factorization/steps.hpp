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
    int place;  // in the row, of the entry being eliminated; only in the step that divides it
    int pivot;  // the entry that it is divided by
    int source; // an entry of the earlier row
    int target; // the place in the row with that entry's column

    DEVICE bool divides() const { return place >= 0; }
};

// Walks a group through the steps of consecutive entries.
struct step_cursor
{
    const source_row* source;
    int place;
    int index; // among the steps of this entry; negative while the group idles before its first
};

// Searches the `count` columns from `at` for each key, all side by side, and strikes out the keys
// that are not there. A count of 0 leaves its key alone.
DEVICE void search_each(const int* columns, int (&keys)[batch], int (&at)[batch],
                        int (&count)[batch])
{
    for(bool more = true; more;)
    {
        int middle[batch];
        UNROLL
        for(int s = 0; s < batch; ++s)
            middle[s] = count[s] > 1 ? columns[at[s] + (count[s] >> 1)] : 0;
        more = false;
        UNROLL
        for(int s = 0; s < batch; ++s)
        {
            const int half = count[s] >> 1;
            at[s] += middle[s] <= keys[s] ? half : 0;
            count[s] -= half;
            more |= count[s] > 1;
        }
    }
    UNROLL
    for(int s = 0; s < batch; ++s)
        if(count[s] > 0 && columns[at[s]] != keys[s])
            keys[s] = -1;
}

// Gives each key's place among the columns, or -1.
DEVICE void search_all(const int* columns, int count, const int (&keys)[batch],
                       int (&places)[batch])
{
    const int* at[batch];
    UNROLL
    for(const int*& start : at)
        start = columns;
    NO_UNROLL
    for(int rest = count; rest > 1; rest -= rest >> 1)
    {
        UNROLL
        for(int s = 0; s < batch; ++s)
            if(const int* middle = at[s] + (rest >> 1); *middle <= keys[s])
                at[s] = middle;
    }
    UNROLL
    for(int s = 0; s < batch; ++s)
        places[s] = keys[s] >= 0 && *at[s] == keys[s] ? static_cast<int>(at[s] - columns) : -1;
}

// Gives the group's next steps. `columns` are those of its own row.
template <method Kind>
DEVICE void match_steps(const int* all_columns, const row_extent& row, const int* columns,
                        group lanes, step_cursor& cursor, step (&steps)[batch])
{
    int entries[batch];
    int keys[batch];
    const auto walk = [&](step_cursor at, auto visit)
    {
        UNROLL
        for(int s = 0; s < batch; ++s)
        {
            const source_row source = at.index >= 0 ? *at.source : source_row{{0, 0}, -1, 1};
            const bool last = at.index + 1 == source.step_count();
            visit(s, source, at, last, (larger(at.index, 0) << lanes.log_width) + lanes.lane);
            at = {at.source + last, at.place + last, last ? 0 : at.index + 1};
        }
        return at;
    };

    bool any_reversed = false;
    const step_cursor next =
        walk(cursor,
             [&](int s, const source_row& source, const step_cursor& at, bool last, int offset)
             {
                 const bool divides = Kind == method::lu ? at.index == 0 : last;
                 steps[s].place = divides ? at.place : -1;
                 steps[s].pivot = divides ? source.pivot : -1;
                 any_reversed |= source.steps < 0;
                 const bool exists = offset < source.offered.count;
                 entries[s] = source.offered.first + (exists ? offset : 0);
                 keys[s] = exists ? all_columns[entries[s]] : -1;
             });

    if(any_reversed)
    {
        int to_search[batch] = {};
        walk(cursor,
             [&](int s, const source_row& source, const step_cursor& at, bool, int offset)
             {
                 const range open = open_to(Kind, row, at.place);
                 if(source.steps < 0)
                 {
                     entries[s] = source.offered.first;
                     to_search[s] = offset < open.count ? source.offered.count : 0;
                     keys[s] = offset < open.count ? columns[open.first + offset] : -1;
                 }
             });
        search_each(all_columns, keys, entries, to_search);
    }
    cursor = next;

    int places[batch];
    search_all(columns, row.length, keys, places);
    UNROLL
    for(int s = 0; s < batch; ++s)
    {
        steps[s].target = places[s];
        steps[s].source = places[s] >= 0 ? entries[s] : -1;
    }
}

} // namespace rocsparse::factorization
