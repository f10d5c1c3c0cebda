#include "ops/factorization/tasks.hpp"

#include "prim/scan.hpp"
#include "prim/sort.hpp"

namespace rocsparse::factorization
{

// A row's key is its level, followed by this many bits for the logarithm of its group's width.
constexpr int width_bits = 3;
constexpr int hub_width = (1 << width_bits) - 1;
using row_key = uint64_t;

DEVICE margin margin_of(const pattern& A, overlap common)
{
    constexpr int most = UINT8_MAX;
    if(common.candidates() > most)
        return {};
    int first = missing;
    int tried = 0;
    while(first < 0 && tried < common.candidates())
        first = common.match(A, tried++).earlier;
    int last = missing;
    for(int candidate = common.candidates() - 1; last < 0 && candidate >= tried; --candidate)
        last = common.match(A, candidate).earlier;

    const int end = common.earlier.first + common.earlier.count;
    const int front = smaller((first < 0 ? end : first) - common.earlier.first, most);
    const int kept_end = first < 0 ? common.earlier.first + front : larger(first, last) + 1;
    return {static_cast<uint8_t>(front), static_cast<uint8_t>(smaller(end - kept_end, most))};
}

// Finds the ends of earlier rows that match nothing, so that the kernel need not read them. In a
// graph with few triangles, that leaves one entry of each.
void find_margins(const context& on, row_view rows, plan& result)
{
    result.margins = device_memory(rows.A.entries * sizeof(margin));
    margin* margins = result.margins.data<margin>();
    result.rows.margins = margins;
    prim::for_each_entry(on, rows.A,
                         [=] __device__(int row, int entry)
                         {
                             const row_extent own = rows.extent(row);
                             if(entry - own.begin < own.lower)
                                 margins[entry] =
                                     margin_of(rows.A, rows.overlap_at(own, entry - own.begin));
                         });
}

struct row_lengths
{
    int most_below;       // entries before the diagonal
    int64_t in_long_rows; // entries of rows far longer than the average, other than hubs

    HOST_DEVICE row_lengths operator+(row_lengths other) const
    {
        return {larger(most_below, other.most_below), in_long_rows + other.in_long_rows};
    }
};

row_lengths measure_rows(const context& on, temporaries& memory, row_view rows)
{
    const int64_t long_row = int64_t{tuning::long_row_factor} * rows.A.entries / rows.A.rows;
    return prim::reduce_to_host(
        on, memory, rows.A.rows, row_lengths{}, plus{},
        [=] __device__(int64_t row)
        {
            const int lower = rows.extent(static_cast<int>(row)).lower;
            const int length = rows.A.end(row) - rows.A.begin(row);
            return row_lengths{lower, length > long_row && lower <= hub_entries ? length : 0};
        });
}

int few_lanes_for(const pattern& A, row_lengths lengths)
{
    return lengths.in_long_rows > A.entries / tuning::entries_per_long_row_entry
               ? tuning::few_lanes_beside_long_rows
               : tuning::few_lanes;
}

// Enough lanes to hold the row, and to read the average earlier row in a step or two. The kernel is
// bound by its instructions, so lanes that idle cost more than further steps.
DEVICE int lanes_for(const row_view& rows, const margin* margins, int row, int wave_size)
{
    using tuning::usual_lanes;
    const row_extent own = rows.extent(row);
    const int holding = larger(
        ceil_div(own.length, entries_per_lane),
        ceil_div(smaller(own.length, tuning::short_row), tuning::short_row_entries_per_lane));
    if(holding >= wave_size)
        return wave_size;
    int offered = 0;
    for(int place = 0; place < own.lower; ++place)
        offered += smaller(
            without_margins(rows.overlap_at(own, place).earlier, margins, own.begin + place).count,
            own.length);
    const int reading = 2 * offered / (3 * larger(own.lower, 1));
    return larger(holding, smaller(reading, reading > 2 * usual_lanes ? wave_size : usual_lanes));
}

struct sorted_rows
{
    int count;
    int wave_size;
    int few_lanes;
    const row_key* keys;
    const int32_t* order;
    const int64_t* segments_before; // null without hubs

    DEVICE int first_from(row_key key) const
    {
        return prim::partition_point(0, count, [&](int at) { return keys[at] < key; });
    }

    DEVICE bool is_hub(int at) const { return keys[at] % (1 << width_bits) == hub_width; }

    // The task that begins with this row, without its trigger. It has no rows if none begins here.
    DEVICE task group_task(int at) const
    {
        const int first = first_from(keys[at]);
        const int end = first_from(keys[at] + 1);
        auto log_width = static_cast<int16_t>(keys[at] % (1 << width_bits));
        while(1 << log_width < wave_size && end - first < few_lanes >> log_width)
            ++log_width;
        const int groups = wave_size >> log_width;
        const int rows = (at - first) % groups == 0 ? smaller(groups, end - at) : 0;
        return {at, -1, static_cast<int16_t>(rows), log_width};
    }

    DEVICE int tasks_beginning(int at) const
    {
        if(is_hub(at))
            return static_cast<int>(segments_before[order[at] + 1] - segments_before[order[at]]);
        return group_task(at).rows > 0 ? 1 : 0;
    }

    DEVICE task task_at(int at, int number) const
    {
        if(is_hub(at))
            return {static_cast<int>(segments_before[order[at]] + number), -1, 0, 0};
        return group_task(at);
    }
};

sorted_rows sort_rows(const context& on, temporaries& memory, row_view rows, int few_lanes,
                      const plan& so_far, const int64_t* segments_before, int32_t* order)
{
    const int count = rows.A.rows;
    prim::pairs<row_key, uint32_t> sorted(memory, count);
    const int wave_size = on.device.wave_size;
    const auto* levels = static_cast<const int32_t*>(so_far.dependencies->levels);
    const margin* margins = so_far.rows.margins;
    prim::for_each(
        on, count,
        [=] __device__(int64_t row)
        {
            const bool hub = segments_before && segments_before[row + 1] > segments_before[row];
            const int width =
                hub ? hub_width
                    : ceil_log2(lanes_for(rows, margins, static_cast<int>(row), wave_size));
            sorted.keys.current[row] = static_cast<row_key>(levels[row]) << width_bits | width;
            sorted.values.current[row] = static_cast<uint32_t>(row);
        });
    sorted.sort(on, count, ceil_log2(so_far.dependencies->level_count) + width_bits);
    on.copy(reinterpret_cast<uint32_t*>(order), sorted.values.current, count,
            hipMemcpyDeviceToDevice);
    return {count, wave_size, few_lanes, sorted.keys.current, order, segments_before};
}

void make_tasks(const context& on, temporaries& memory, row_view rows, sorted_rows sorted,
                plan& result)
{
    int* ends = memory.take<int>(sorted.count);
    prim::scan(
        on, sorted.count, 0, plus{},
        [=] __device__(int64_t at) { return sorted.tasks_beginning(static_cast<int>(at)); },
        [=] __device__(int64_t at, int, int through) { ends[at] = through; },
        memory.take<int>(prim::max_partials));
    result.rows.task_count = on.read(ends + sorted.count - 1);
    result.tasks = device_memory(result.rows.task_count * sizeof(task));
    task* tasks = result.tasks.data<task>();
    result.rows.tasks = tasks;

    prim::for_each(
        on, result.rows.task_count,
        [=] __device__(int64_t index)
        {
            const int at = prim::partition_point(0, sorted.count,
                                                 [&](int other) { return ends[other] <= index; });
            task made = sorted.task_at(at, static_cast<int>(index) - (at > 0 ? ends[at - 1] : 0));
            const int eliminated = sorted.is_hub(at) ? 0 : rows.extent(sorted.order[at]).lower;
            const auto level = static_cast<int64_t>(sorted.keys[at] >> width_bits);
            const int64_t trigger_level =
                level - tuning::lead_levels - int64_t{tuning::lead_per_entry} * eliminated;
            if(trigger_level >= 0)
                made.trigger = larger(
                    rows.diagonals[sorted.order[sorted.first_from(trigger_level << width_bits)]],
                    -1);
            tasks[index] = made;
        });
}

void deal_rows(const context& on, temporaries& memory, const row_view& rows, int64_t room,
               plan& result)
{
    const int count = rows.A.rows;
    int32_t* diagonals = nullptr;
    int32_t* order = nullptr;
    result.row_arrays = allocate_arrays(
        [&](arena& arrays)
        {
            result.rows.diagonals = diagonals = arrays.take<int32_t>(count);
            result.rows.order = order = arrays.take<int32_t>(count);
        });
    on.copy(diagonals, rows.diagonals, count, hipMemcpyDeviceToDevice);

    const row_lengths lengths = measure_rows(on, memory, rows);
    room -= static_cast<int64_t>(result.row_arrays.size() + count * sizeof(task));
    const int64_t* segments_before =
        lengths.most_below > hub_entries ? list_hub_terms(on, memory, rows, room, result) : nullptr;
    room -= static_cast<int64_t>(result.hub_arrays.size());
    if(rows.A.entries * int64_t{sizeof(margin)} <= room)
        find_margins(on, rows, result);
    const sorted_rows sorted =
        sort_rows(on, memory, rows, few_lanes_for(rows.A, lengths), result, segments_before, order);
    make_tasks(on, memory, rows, sorted, result);
}

} // namespace rocsparse::factorization
