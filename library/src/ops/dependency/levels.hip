// Levels and chains, with a lane for each row in order of rank. A lane whose nearest dependency is
// in its own wave hangs below that one in a tree, and a scan down the tree settles all its lanes at
// once. Every other dependency is polled.
#include "ops/dependency/graph.hpp"

#include "device/atomic.hpp"
#include "device/sync.hpp"
#include "ops/dependency/tuning.hpp"
#include "prim/for_each.hpp"

namespace rocsparse::dependency
{
namespace
{

using tuning::polls_per_lane;

// A lane's path to the root of its tree. The whole wave constructs it together.
template <int Wave>
struct ancestry
{
    static constexpr int rounds = ceil_log2(Wave);

    wave::mask lanes = 0;
    uint64_t jumps = 0; // a byte for each power of two: the lane that far up, or the root

    // A root is its own parent.
    DEVICE explicit ancestry(int parent)
    {
        if(parent != wave::lane<Wave>())
            lanes = wave::mask{1} << parent;
        UNROLL
        for(int round = 0; round < rounds; ++round)
        {
            jumps |= static_cast<uint64_t>(parent) << 8 * round;
            lanes |= wave::shuffle<Wave>(lanes, parent);
            parent = wave::shuffle<Wave>(parent, parent);
        }
    }

    // The highest value of this lane and its ancestors.
    template <class J>
    DEVICE J highest(J value) const
    {
        UNROLL
        for(int round = 0; round < rounds; ++round)
            value = larger(value, wave::shuffle<Wave>(value, static_cast<int>(jumps >> 8 * round)));
        return value;
    }
};

// A walk over a row's dependencies, from the farthest to the nearest, which is likely the last to
// arrive.
template <class I, class J>
struct walk
{
    I first;
    I length;
    I next;
    J wave_start;         // the rank of the wave's first lane
    wave::mask ancestors; // whose levels follow from the tree

    DEVICE J at(const graph<I, J>& rows, I step) const
    {
        return rows.dependency(rows.entry(first, length, step));
    }

    // The row to wait for at `next + ahead`, or -1 for none.
    DEVICE J awaited(const graph<I, J>& rows, int ahead) const
    {
        if(ahead >= length - next)
            return -1;
        const J row = at(rows, next + ahead);
        const J lane = rows.rank(row) - wave_start;
        return lane >= 0 && (ancestors >> lane & 1) != 0 ? -1 : row;
    }

    DEVICE void advance(int steps) { next += smaller<I>(steps, length - next); }
};

// Takes the levels that have arrived into `highest`, and strikes their rows out. Returns whether
// none is left.
template <class J>
DEVICE bool poll_levels(const J* levels, J (&awaited)[polls_per_lane], J& highest)
{
    J seen[polls_per_lane];
    UNROLL
    for(int k = 0; k < polls_per_lane; ++k)
        seen[k] = awaited[k] < 0 ? -1 : sync::peek(levels + awaited[k]);
    bool all = true;
    UNROLL
    for(int k = 0; k < polls_per_lane; ++k)
    {
        highest = larger(highest, seen[k]);
        if(sync::arrived(seen[k]))
            awaited[k] = -1;
        all = all && awaited[k] < 0;
    }
    return all;
}

// The whole wave moves one lane's walk up to its first dependency that has not arrived.
template <int Wave, class I, class J>
DEVICE void walk_together(const graph<I, J>& rows, const J* levels, int owner, walk<I, J>& own,
                          J& own_highest)
{
    constexpr int batch = polls_per_lane * Wave;
    walk<I, J> shared = wave::shuffle<Wave>(own, owner);
    J highest = -1;
    for(int arrived = batch; arrived == batch && shared.next < shared.length;)
    {
        J awaited[polls_per_lane];
        UNROLL
        for(int k = 0; k < polls_per_lane; ++k)
            awaited[k] = shared.awaited(rows, k * Wave + wave::lane<Wave>());
        if(wave::any(!poll_levels(levels, awaited, highest)))
        {
            UNROLL
            for(int k = 0; k < polls_per_lane; ++k)
                if(awaited[k] >= 0)
                    arrived = smaller(arrived, k * Wave + wave::lane<Wave>());
            arrived = wave::reduce<Wave>(arrived, minimum{});
        }
        shared.advance(arrived);
    }
    highest = wave::reduce<Wave>(highest, maximum{});
    if(wave::lane<Wave>() == owner)
    {
        own.next = shared.next;
        own_highest = larger(own_highest, highest);
    }
}

template <class J>
struct settled_row
{
    J level;
    J highest_polled; // level, or -1
    int64_t length;
    bool follows_previous; // whether its nearest dependency is the lane before
};

// Publishes the level of the row of this rank. A rank past the end has level 0.
template <int Wave, class I, class J>
DEVICE settled_row<J> settle_level(const graph<I, J>& rows, J* levels, int64_t rank)
{
    constexpr J unknown = std::numeric_limits<J>::max();
    const int lane = wave::lane<Wave>();
    const bool exists = rank < rows.rows;
    const J row = exists ? rows.rank(static_cast<J>(rank)) : 0;

    walk<I, J> own{rows.first[row], exists ? rows.length[row] : 0, 0, static_cast<J>(rank - lane),
                   0};
    const J nearest =
        own.length > 0 ? rows.rank(own.at(rows, own.length - 1)) - own.wave_start : -1;
    const int parent = nearest >= 0 ? static_cast<int>(nearest) : lane;
    const ancestry<Wave> tree(parent);
    const int depth = wave::count(tree.lanes);
    own.ancestors = tree.lanes;

    J awaited[polls_per_lane];
    UNROLL
    for(J& none : awaited)
        none = -1;
    J highest = -1;
    J level = unknown;
    bool ready = false;
    sync::wait_until(
        [&]
        {
            const bool idle = poll_levels(levels, awaited, highest);
            if(!wave::any(idle && !ready))
                return false;

            wave::mask long_rows =
                wave::ballot(idle && own.length - own.next > tuning::long_remainder);
            for(; long_rows != 0; long_rows &= wave::lanes_below(wave::highest(long_rows)))
                walk_together<Wave>(rows, levels, wave::highest(long_rows), own, highest);

            const bool newly_ready = idle && !ready && own.next == own.length;
            ready = ready || newly_ready;
            if(idle && !ready)
            {
                UNROLL
                for(int k = 0; k < polls_per_lane; ++k)
                    awaited[k] = own.awaited(rows, k);
                own.advance(polls_per_lane);
            }

            if(wave::any(newly_ready))
            {
                // Down a tree, level - depth never falls.
                const J lead = tree.highest(ready ? highest + 1 - depth : unknown);
                if(level == unknown && lead != unknown)
                {
                    level = lead + depth;
                    if(exists)
                        sync::publish(levels + row, level);
                }
            }
            return level != unknown;
        });
    return {level, highest, own.length, parent == lane - 1};
}

// The lanes that continue a chain.
template <int Wave, class J>
DEVICE wave::mask find_links(const settled_row<J>& own)
{
    const int lane = wave::lane<Wave>();
    const int place = lane % max_chain_rows;
    bool links = own.follows_previous && place > 0 && own.highest_polled + 1 < own.level;
    for(;;)
    {
        const wave::mask starts = wave::ballot(!links);
        const int first = wave::highest(starts & wave::lanes_up_to(lane));
        const bool too_deep = links && own.highest_polled >= own.level - (lane - first);
        const wave::mask faults = wave::ballot(too_deep);
        if(faults == 0)
        {
            const wave::mask later = starts & ~wave::lanes_up_to(lane);
            const int end = later == 0 ? Wave : wave::lowest(later);
            // A short chain at an edge is probably the rest of a long one.
            const bool at_edge = first % max_chain_rows == 0 || end % max_chain_rows == 0;
            return wave::ballot(links && (at_edge || end - first >= tuning::min_chain_rows));
        }
        // A chain's first fault starts a deeper one, in which the others may be none.
        if(too_deep && (faults & wave::lanes_below(lane) & ~wave::lanes_below(first)) == 0)
            links = false;
    }
}

struct panel_record
{
    level_range range;
    chain_totals chains;
};

template <int Wave, class I, class J>
__global__ __launch_bounds__(prim::default_threads) void levels_kernel(graph<I, J> rows, J* levels,
                                                                       uint32_t* links,
                                                                       sync::counter* tickets,
                                                                       int log_panel_rows,
                                                                       panel_record* panels)
{
    if(!platform::is_wave_size(Wave))
        return;
    const int lane = wave::lane<Wave>();
    const int64_t rank = sync::take_ticket(tickets) * prim::default_threads + block::thread();
    const bool exists = rank < rows.rows;
    const settled_row<J> own = settle_level<Wave>(rows, levels, rank);
    const J lowest =
        wave::reduce<Wave>(exists ? own.level : std::numeric_limits<J>::max(), minimum{});
    const J highest = wave::reduce<Wave>(own.level, maximum{});
    const wave::mask linked = find_links<Wave>(own);
    if(lane % max_chain_rows == 0 && exists)
        links[rank / max_chain_rows] = static_cast<uint32_t>(linked >> lane);

    panel_record* const panel = lane == 0 && exists ? panels + (rank >> log_panel_rows) : nullptr;
    if(panel)
    {
        atomic::keep_smaller<uint64_t>(&panel->range.lowest, lowest);
        atomic::keep_larger<int64_t>(&panel->range.highest, highest);
    }
    if(linked == 0)
        return;
    const wave::mask chained = linked | linked >> 1;
    const int64_t length = (chained >> lane & 1) != 0 ? own.length : 0;
    const int64_t dependencies = wave::reduce<Wave>(length, plus{});
    const int64_t longest = wave::reduce<Wave>(length, maximum{});
    if(panel)
    {
        atomic::add<int64_t>(&panel->chains.count, wave::count(chained & ~linked));
        atomic::add<int64_t>(&panel->chains.rows, wave::count(chained));
        atomic::add(&panel->chains.dependencies, dependencies);
        atomic::keep_larger(&panel->chains.longest_row, longest);
    }
}

void take_totals(plan& result, const std::vector<panel_record>& panels)
{
    for(const auto& [range, chains] : panels)
    {
        result.profile.panels.push_back(range);
        result.level_count = std::max(result.level_count, range.highest + 1);
        result.chains = {result.chains.count + chains.count, result.chains.rows + chains.rows,
                         result.chains.dependencies + chains.dependencies,
                         std::max(result.chains.longest_row, chains.longest_row)};
    }
}

} // namespace

template <class I, class J>
shared_plan find_levels(const context& on, temporaries& memory, const measured_graph<I, J>& graph,
                        const pattern_identity& pattern, const shared_plan& known)
{
    if(known && known->pattern == pattern && known->checksum == graph.found.checksum)
        return known;
    auto result = std::make_shared<plan>();
    result->pattern = pattern;
    result->checksum = graph.found.checksum;
    if(graph.found.first_missing_diagonal < pattern.rows)
        result->first_missing_diagonal = graph.found.first_missing_diagonal;
    const int64_t link_words = ceil_div(pattern.rows, max_chain_rows);
    auto* const levels = memory.take<J>(pattern.rows);
    auto* const links = memory.take<uint32_t>(link_words);

    const int log_panel_rows = ceil_log2(
        std::max<int64_t>(ceil_div(pattern.rows, tuning::most_panels), prim::default_threads));
    result->profile.panel_rows = int64_t{1} << log_panel_rows;
    const int64_t panel_count = ceil_div(pattern.rows, result->profile.panel_rows);
    auto* tickets = memory.take<sync::counter>(1);
    auto* panels = memory.take<panel_record>(panel_count);
    prim::for_each(on, pattern.rows,
                   [=] __device__(int64_t index)
                   {
                       levels[index] = sync::unpublished<J>();
                       if(index < panel_count)
                           panels[index] = {{UINT64_MAX, -1}, {}};
                       if(index == 0)
                           *tickets = 0;
                   });
    prim::with_wave_size(on,
                         [&](auto wave)
                         {
                             prim::launch(on, "levels", levels_kernel<wave, I, J>,
                                          {ceil_div(pattern.rows, prim::default_threads)},
                                          graph.rows, levels, links, tickets, log_panel_rows,
                                          panels);
                         });

    // Allocating takes about as long as the kernel does on a small matrix, so it comes meanwhile.
    J* kept_levels = nullptr;
    uint32_t* kept_links = nullptr;
    result->arrays = allocate_arrays(
        [&](arena& arrays)
        {
            result->levels = kept_levels = arrays.take<J>(pattern.rows);
            result->links = kept_links = arrays.take<uint32_t>(link_words);
        });
    prim::for_each(on, pattern.rows,
                   [=] __device__(int64_t index)
                   {
                       kept_levels[index] = levels[index];
                       if(index < link_words)
                           kept_links[index] = links[index];
                   });
    take_totals(*result, on.read(panels, panel_count));
    return result;
}

INSTANTIATE_FOR_INDEX_PAIRS(find_levels)

} // namespace rocsparse::dependency
