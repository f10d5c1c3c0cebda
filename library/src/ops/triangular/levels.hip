// Levels, with a lane for each row in order of rank. Lanes that each depend on the one before form
// a chain, which a scan settles at once; every other dependency is polled.
#include "ops/triangular/graph.hpp"

#include "device/atomic.hpp"
#include "device/sync.hpp"
#include "prim/for_each.hpp"

namespace rocsparse::triangular
{
namespace
{

constexpr int polls_per_lane = 4;

// With more dependencies than this left, the whole wave reads them.
constexpr int long_remainder = 64;

// A walk over a row's dependencies, from the farthest to the nearest, which is likely the last to
// arrive.
template <class I, class J>
struct walk
{
    I first;
    I length;
    I next;
    J chain_start; // the rank from which dependencies follow from the chain

    DEVICE J at(const graph<I, J>& rows, I step) const
    {
        return rows.dependency(first + (rows.descending ? length - 1 - step : step));
    }

    // The row to wait for at `next + ahead`, or -1 for none.
    DEVICE J awaited(const graph<I, J>& rows, int ahead) const
    {
        if(ahead >= length - next)
            return -1;
        const J row = at(rows, next + ahead);
        return rows.rank(row) < chain_start ? row : -1;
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

// Publishes the level of the row of this rank, and returns it. A rank past the end has level 0.
template <int Wave, class I, class J>
DEVICE J settle_level(const graph<I, J>& rows, J* levels, int64_t rank)
{
    constexpr J unknown = std::numeric_limits<J>::max();
    const int lane = wave::lane<Wave>();
    const bool exists = rank < rows.rows;
    const J row = exists ? rows.rank(static_cast<J>(rank)) : 0;

    walk<I, J> own{rows.first[row], exists ? rows.length[row] : 0, 0, 0};
    const bool chained =
        lane > 0 && own.length > 0 && rows.rank(own.at(rows, own.length - 1)) == rank - 1;
    const int chain_lane = wave::highest(wave::ballot(!chained) & wave::lanes_up_to(lane));
    own.chain_start = static_cast<J>(rank - (lane - chain_lane));

    J awaited[polls_per_lane] = {-1, -1, -1, -1};
    J highest = -1;
    J level = unknown;
    bool ready = false;
    sync::wait_until(
        [&]
        {
            const bool idle = poll_levels(levels, awaited, highest);
            if(!wave::any(idle && !ready))
                return false;

            wave::mask long_rows = wave::ballot(idle && own.length - own.next > long_remainder);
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
                // Along a chain, level - lane never falls.
                const J lead = wave::inclusive_scan<Wave>(ready ? highest + 1 - lane : unknown,
                                                          maximum{}, chain_lane);
                if(level == unknown && lead != unknown)
                {
                    level = lead + lane;
                    if(exists)
                        sync::publish(levels + row, level);
                }
            }
            return level != unknown;
        });
    return level;
}

template <int Wave, class I, class J>
__global__ __launch_bounds__(prim::default_threads) void levels_kernel(graph<I, J> rows, J* levels,
                                                                       sync::counter* tickets,
                                                                       int log_strip_rows,
                                                                       level_range* ranges)
{
    const int64_t rank = sync::take_ticket(tickets) * prim::default_threads + block::thread();
    const J level = settle_level<Wave>(rows, levels, rank);
    const J lowest =
        wave::reduce<Wave>(rank < rows.rows ? level : std::numeric_limits<J>::max(), minimum{});
    const J highest = wave::reduce<Wave>(level, maximum{});
    if(wave::lane<Wave>() == 0 && rank < rows.rows)
    {
        level_range& range = ranges[rank >> log_strip_rows];
        atomic::keep_smaller<uint64_t>(&range.lowest, lowest);
        atomic::keep_larger<int64_t>(&range.highest, highest);
    }
}

} // namespace

template <class I, class J>
level_profile find_levels(const context& on, temporaries& memory, const graph<I, J>& rows,
                          J* levels)
{
    constexpr int most_strips = 1024;
    const int log_strip_rows =
        ceil_log2(std::max<int64_t>(ceil_div(rows.rows, most_strips), prim::default_threads));
    const int64_t strips = ceil_div(rows.rows, int64_t{1} << log_strip_rows);
    auto* tickets = memory.take<sync::counter>(1);
    auto* ranges = memory.take<level_range>(strips);
    prim::for_each(on, rows.rows,
                   [=] __device__(int64_t index)
                   {
                       levels[index] = sync::unpublished<J>();
                       if(index < strips)
                           ranges[index] = {UINT64_MAX, -1};
                       if(index == 0)
                           *tickets = 0;
                   });
    prim::with_wave_size(on,
                         [&](auto wave)
                         {
                             prim::launch(on, "levels", levels_kernel<wave, I, J>,
                                          {ceil_div(rows.rows, prim::default_threads)}, rows,
                                          levels, tickets, log_strip_rows, ranges);
                         });
    return {int64_t{1} << log_strip_rows, on.read(ranges, strips)};
}

#define INSTANTIATE(I, J)                                                                          \
    template level_profile find_levels(const context&, temporaries&, const graph<I, J>&, J*);
FOR_EACH_INDEX_PAIR(INSTANTIATE)

} // namespace rocsparse::triangular
