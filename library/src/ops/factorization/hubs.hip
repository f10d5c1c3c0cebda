#include "ops/factorization/tasks.hpp"

#include "device/atomic.hpp"
#include "prim/scan.hpp"
#include "prim/sort.hpp"

namespace rocsparse::factorization
{

// Whose share an item is, given the sums of the shares before each of `size` owners.
DEVICE int owner_of(int64_t item, const int64_t* sums, int size)
{
    return prim::partition_point(0, size, [&](int owner) { return sums[owner + 1] <= item; });
}

// The entries of the hubs. Each has a lane, counted over all segments.
struct hub_lanes
{
    row_view rows;
    const int64_t* segments_before;
    int wave_size;

    DEVICE segment at(int64_t lane) const
    {
        const int row = owner_of(lane / wave_size, segments_before, rows.A.rows);
        return {row, static_cast<int>(lane - segments_before[row] * wave_size)};
    }

    // IC has one more than the overlap: the entry's square, which goes to the diagonal.
    DEVICE int candidates(int64_t lane) const
    {
        const auto [row, place] = at(lane);
        const row_extent own = rows.extent(row);
        if(place >= own.lower)
            return 0;
        return rows.overlap_at(own, place).candidates()
               + (rows.kind == method::cholesky && own.has_diagonal);
    }

    struct placed_term
    {
        int64_t target; // a lane, or -1 if the candidate is no term
        term factors;
    };

    DEVICE placed_term candidate(int64_t lane, int number) const
    {
        const auto [row, place] = at(lane);
        const row_extent own = rows.extent(row);
        const int entry = own.begin + place;
        const overlap common = rows.overlap_at(own, place);
        if(number == common.candidates())
            return {lane - place + own.lower, {entry, entry}};
        const term match = common.match(rows.A, number);
        if(match.own < 0)
            return {-1, {}};
        if(rows.kind == method::cholesky)
            return {lane, match};
        return {lane + (match.own - entry), {entry, match.earlier}};
    }
};

prim::running_sums<int64_t> count_segments(const context& on, temporaries& memory, row_view rows)
{
    auto* candidates = memory.take<int64_t>(rows.A.rows);
    on.set_bytes(candidates, rows.A.rows, 0);
    prim::for_each_entry(on, rows.A,
                         [=] __device__(int row, int entry)
                         {
                             const row_extent own = rows.extent(row);
                             const int place = entry - own.begin;
                             if(own.lower > hub_entries && place < own.lower)
                                 atomic::add<int64_t>(candidates + row,
                                                      rows.overlap_at(own, place).candidates());
                         });
    const int wave_size = on.device.wave_size;
    return prim::sum_before<int64_t>(
        on, memory, rows.A.rows,
        [=] __device__(int64_t row)
        {
            const row_extent own = rows.extent(static_cast<int>(row));
            const bool hub = own.lower > hub_entries
                             && candidates[row] <= int64_t{tuning::most_candidates} * own.lower;
            return hub ? ceil_div(own.length, wave_size) : 0;
        });
}

// Terms in the order of elimination, with the lanes that they are subtracted from.
struct found_terms
{
    int64_t count;
    uint32_t* targets;
    term* terms;
};

// Counts all terms, but keeps no more than `most`.
found_terms find_terms(const context& on, temporaries& memory, hub_lanes lanes, int lane_count,
                       int64_t most)
{
    const auto counted = prim::sum_before<int64_t>(
        on, memory, lane_count, [=] __device__(int64_t lane) { return lanes.candidates(lane); });
    const int64_t* candidates_before = counted.before;
    const int64_t candidates = counted.total;
    const auto examine = [=] __device__(int64_t index)
    {
        const int lane = owner_of(index, candidates_before, lane_count);
        return lanes.candidate(lane, static_cast<int>(index - candidates_before[lane]));
    };

    const int64_t kept = std::min(most, candidates);
    auto* targets = memory.take<uint32_t>(kept);
    auto* terms = memory.take<term>(kept);
    auto* total = memory.take<int64_t>(1);
    on.set_bytes(total, 1, 0);
    prim::scan(
        on, candidates, int64_t{0}, plus{},
        [=] __device__(int64_t index) -> int64_t { return examine(index).target >= 0; },
        [=] __device__(int64_t index, int64_t before, int64_t through)
        {
            if(index == candidates - 1)
                *total = through;
            if(through == before || through > kept)
                return;
            const hub_lanes::placed_term found = examine(index);
            targets[before] = static_cast<uint32_t>(found.target);
            terms[before] = found.factors;
        },
        memory.take<int64_t>(prim::max_partials));
    return {on.read(total), targets, terms};
}

void write_lists(const context& on, temporaries& memory, hub_lanes lanes, int lane_count,
                 found_terms found, plan& result)
{
    const auto count = static_cast<int>(found.count);
    prim::double_buffer<uint32_t> targets{found.targets, memory.take<uint32_t>(count)};
    auto origins = prim::take_buffers<uint32_t>(memory, count);
    prim::for_each(on, count,
                   [=] __device__(int64_t at) { origins.current[at] = static_cast<uint32_t>(at); });
    prim::sort_pairs(on, targets, origins, count, ceil_log2(lane_count),
                     memory.take<std::byte>(prim::sort_scratch_size<uint32_t, uint32_t>(count)));

    segment* segments = nullptr;
    int32_t* starts = nullptr;
    term* terms = nullptr;
    result.hub_arrays = allocate_arrays(
        [&](arena& arrays)
        {
            segments = arrays.take<segment>(lane_count / lanes.wave_size);
            starts = arrays.take<int32_t>(lane_count + 1);
            terms = arrays.take<term>(count);
        });
    result.rows.hubs = {segments, starts, terms};
    prim::for_each(on, std::max(lane_count + 1, count),
                   [=] __device__(int64_t index)
                   {
                       if(index < lane_count && index % lanes.wave_size == 0)
                           segments[index / lanes.wave_size] = lanes.at(index);
                       if(index <= lane_count)
                           starts[index] = prim::partition_point(
                               0, count, [&](int at) { return targets.current[at] < index; });
                       if(index < count)
                           terms[index] = found.terms[origins.current[index]];
                   });
}

const int64_t* list_hub_terms(const context& on, temporaries& memory, const row_view& rows,
                              int64_t room, plan& result)
{
    const auto [segments_before, segments] = count_segments(on, memory, rows);
    const int64_t lane_count = segments * on.device.wave_size;

    // The bound keeps lanes and terms within 32 bits.
    constexpr int64_t alignment_bytes = 4 * arena::alignment;
    const int64_t room_for_terms = std::min<int64_t>(room, UINT32_MAX) - alignment_bytes
                                   - segments * int64_t{sizeof(segment) + sizeof(task)}
                                   - lane_count * int64_t{sizeof(int32_t)};
    if(segments == 0 || room_for_terms < 0)
        return nullptr;
    const int64_t most = room_for_terms / int64_t{sizeof(term)};
    const hub_lanes lanes{rows, segments_before, on.device.wave_size};
    const found_terms found = find_terms(on, memory, lanes, static_cast<int>(lane_count), most);
    if(found.count > most)
        return nullptr;
    write_lists(on, memory, lanes, static_cast<int>(lane_count), found, result);
    return segments_before;
}

} // namespace rocsparse::factorization
