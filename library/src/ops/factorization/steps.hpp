// The pattern's side of an elimination. In a step, each lane of a row's group pairs one entry of an
// earlier row with the entry of the same column in its own. None of it waits for a value.
#pragma once

#include "device/wave.hpp"
#include "ops/factorization/rows.hpp"

namespace rocsparse::factorization
{

using tuning::batch;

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

// In place of a pivot's entry, which may also be `missing`.
inline constexpr int no_division = -2;

// The earlier row that an entry below the diagonal is eliminated with.
struct alignas(16) source_row
{
    range offered;
    int pivot; // its entry
    int span;  // the entries that the lanes go over; at least 1

    // Whether those are of their own row, and they search the earlier one, which is far longer.
    DEVICE bool reversed() const { return span < offered.count; }
    DEVICE int steps(group lanes) const { return ((span - 1) >> lanes.log_width) + 1; }
};

DEVICE source_row describe_source(range offered, int pivot, range open, group lanes)
{
    if(open.count == 0)
        offered.count = 0;
    const source_row direct{offered, pivot, larger(offered.count, 1)};
    const source_row reversed{offered, pivot, larger(open.count, 1)};
    return direct.steps(lanes) / tuning::search_cost > reversed.steps(lanes) ? reversed : direct;
}

// Stands before the first source of a group that has fewer steps than others.
DEVICE source_row idle_source(int steps, group lanes)
{
    return {{0, 0}, no_division, steps << lanes.log_width};
}

// One lane's part of a step.
struct step
{
    int pivot;  // the entry that divides the row's next one
    int source; // an entry of the earlier row
    int target; // the place in the row with that entry's column

    DEVICE bool divides() const { return pivot != no_division; }
};

// Walks a group through the steps of consecutive sources.
struct step_cursor
{
    int source;
    int offset; // within its span

    // Returns whether that was the source's last step.
    DEVICE bool advance(int span, group lanes)
    {
        offset += lanes.width();
        const bool last = offset >= span;
        offset = last ? 0 : offset;
        source += last;
        return last;
    }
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
            keys[s] = missing;
}

// Follows the columns of a row in shared memory. As an unsigned number it is above them all.
inline constexpr int padding = INT32_MIN;

// A row's columns: in shared memory, where offsets have 32 bits, or in the caller's array. The
// array and the count are the same in the whole wave, which leaves three instructions to a probe.
template <class Offset>
struct own_columns
{
    const int* array;
    Offset first;
    int count; // with any padding

    DEVICE int operator[](int place) const { return array[first + place]; }

    // Gives each key's place, or `missing`.
    DEVICE void search(const int (&keys)[batch], int (&places)[batch]) const
    {
        constexpr Offset bytes = sizeof(int);
        Offset offsets[batch];
        UNROLL
        for(Offset& offset : offsets)
            offset = first * bytes;
        const auto column_after = [&](int s, int stride)
        {
            return *reinterpret_cast<const int*>(reinterpret_cast<const char*>(array + stride)
                                                 + offsets[s]);
        };
        const auto probe = [&](int stride)
        {
            UNROLL
            for(int s = 0; s < batch; ++s)
                if(static_cast<unsigned>(column_after(s, stride)) <= static_cast<unsigned>(keys[s]))
                    offsets[s] += stride * bytes;
        };

        // After the first probe the strides are powers of two, and the short ones are constants.
        constexpr int unrolled = 32;
        const int power = 1 << wave::highest(count);
        probe(count - power);
        NO_UNROLL
        for(int stride = power / 2; stride > unrolled; stride /= 2)
            probe(stride);
        UNROLL
        for(int stride = unrolled; stride > 0; stride /= 2)
            if(stride < power)
                probe(stride);
        UNROLL
        for(int s = 0; s < batch; ++s)
            places[s] = column_after(s, 0) == keys[s] ? static_cast<int>(offsets[s] / bytes - first)
                                                      : missing;
    }
};

// The sources of consecutive entries, after an idle one.
struct source_window
{
    const source_row* sources;
    int first_place;
    bool any_reversed; // in the wave
};

// Gives the group's next steps.
template <method Kind, class Offset>
DEVICE void match_steps(const int* all_columns, const row_extent& row,
                        const own_columns<Offset>& own, group lanes, const source_window& window,
                        step_cursor& cursor, step (&steps)[batch])
{
    int entries[batch];
    int keys[batch];
    step_cursor again = cursor;
    UNROLL
    for(int s = 0; s < batch; ++s)
    {
        const source_row source = window.sources[cursor.source];
        const int offset = cursor.offset + lanes.lane;
        entries[s] = source.offered.first + offset;
        keys[s] = offset < source.offered.count ? all_columns[entries[s]] : missing;
        const bool first = cursor.offset == 0;
        const bool last = cursor.advance(source.span, lanes);
        steps[s].pivot = (Kind == method::lu ? first : last) ? source.pivot : no_division;
    }

    if(window.any_reversed)
    {
        int to_search[batch] = {};
        UNROLL
        for(int s = 0; s < batch; ++s)
        {
            const source_row source = window.sources[again.source];
            if(source.reversed())
            {
                const range open = open_to(Kind, row, window.first_place + again.source - 1);
                const int offset = again.offset + lanes.lane;
                entries[s] = source.offered.first;
                to_search[s] = offset < open.count ? source.offered.count : 0;
                keys[s] = offset < open.count ? own[open.first + offset] : missing;
            }
            again.advance(source.span, lanes);
        }
        search_each(all_columns, keys, entries, to_search);
    }

    int places[batch];
    own.search(keys, places);
    UNROLL
    for(int s = 0; s < batch; ++s)
    {
        steps[s].target = places[s];
        steps[s].source = places[s] >= 0 ? entries[s] : missing;
    }
}

} // namespace rocsparse::factorization
