// Sorts the rows by level and by the lanes they need, and deals them out to waves.
#include "ops/factorization/rows.hpp"

#include "device/atomic.hpp"
#include "ops/triangular/schedule.hpp"
#include "prim/scan.hpp"
#include "prim/search.hpp"
#include "prim/sort.hpp"

namespace rocsparse::factorization
{

// A row's key is its level, followed by this many bits for the logarithm of its group's width.
constexpr int width_bits = 3;
using row_key = uint64_t;

// Rows of one key that fill fewer lanes get wider groups, which finish sooner.
constexpr int few_lanes = 4096;

// A task starts this many levels ahead of its turn, and two more for each entry to eliminate.
constexpr int lead_levels = 8;

void require_rising_rows(const context& on, temporaries& memory, pattern A)
{
    constexpr int repeats = 1;
    constexpr int falls = 2;
    int* worst = memory.take<int>(1);
    on.set_bytes(worst, 1, 0);
    prim::for_each_entry(on, A,
                         [=] __device__(int row, int entry)
                         {
                             if(entry > A.begin(row) && A.column(entry) <= A.column(entry - 1))
                                 atomic::keep_larger(worst, A.column(entry) < A.column(entry - 1)
                                                                ? +falls
                                                                : +repeats);
                         });
    const int fault = on.read(worst);
    require(fault != falls, rocsparse_status_requires_sorted_storage,
            "the columns of a row are not sorted");
    require(fault != repeats, rocsparse_status_invalid_value, "a row has a column twice");
}

void find_diagonals(const context& on, pattern A, int32_t* diagonals)
{
    prim::for_each(on, A.rows,
                   [=] __device__(int64_t row)
                   {
                       const int end = A.end(row);
                       const int split = prim::partition_point(
                           A.begin(row), end, [&](int entry) { return A.column(entry) < row; });
                       diagonals[row] = split < end && A.column(split) == row ? split : ~split;
                   });
}

// Enough lanes to hold the row, and to read the average earlier row in one step.
DEVICE int lanes_for(method kind, const pattern& A, const int32_t* diagonals, int row,
                     int wave_size)
{
    const row_extent own = extent_of(kind, A, diagonals, row);
    const int holding = ceil_div(own.length, entries_per_lane);
    if(holding >= wave_size)
        return wave_size;
    int offered = 0;
    for(int place = 0; place < own.lower; ++place)
    {
        const row_extent earlier = extent_of(kind, A, diagonals, A.column(own.begin + place));
        offered += smaller(offered_by(kind, earlier).count, own.length);
    }
    return smaller(larger(holding, offered / larger(own.lower, 1)), wave_size);
}

struct sorted_rows
{
    int count;
    int wave_size;
    const row_key* keys;

    DEVICE int first_from(row_key key) const
    {
        return prim::partition_point(0, count, [&](int at) { return keys[at] < key; });
    }

    // The task that begins with this row, without its gate. It has no rows if none begins here.
    DEVICE task task_at(int at) const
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
};

sorted_rows sort_rows(const context& on, temporaries& memory, pattern A, method kind,
                      const triangular::schedule<int32_t>& lower, const int32_t* diagonals,
                      int32_t* order)
{
    prim::double_buffer<row_key> keys{memory.take<row_key>(A.rows), memory.take<row_key>(A.rows)};
    prim::double_buffer<uint32_t> rows{memory.take<uint32_t>(A.rows),
                                       memory.take<uint32_t>(A.rows)};
    const int wave_size = on.device.wave_size;
    const int32_t* levels = lower.level_of_row;
    prim::for_each(on, A.rows,
                   [=] __device__(int64_t row)
                   {
                       const int lanes =
                           lanes_for(kind, A, diagonals, static_cast<int>(row), wave_size);
                       keys.current[row] =
                           static_cast<row_key>(levels[row]) << width_bits | ceil_log2(lanes);
                       rows.current[row] = static_cast<uint32_t>(row);
                   });
    prim::sort_pairs(on, keys, rows, A.rows, ceil_log2(lower.view.levels) + width_bits,
                     memory.take<std::byte>(prim::sort_scratch_size<row_key, uint32_t>(A.rows)));
    on.copy(reinterpret_cast<uint32_t*>(order), rows.current, A.rows, hipMemcpyDeviceToDevice);
    return {A.rows, wave_size, keys.current};
}

void make_tasks(const context& on, temporaries& memory, pattern A, sorted_rows sorted, plan& result)
{
    int* starts = memory.take<int>(A.rows);
    int* total = memory.take<int>(1);
    prim::scan(
        on, A.rows, 0, plus{},
        [=] __device__(int64_t at)
        { return sorted.task_at(static_cast<int>(at)).rows > 0 ? 1 : 0; },
        [=] __device__(int64_t at, int before, int through)
        {
            if(through > before)
                starts[before] = static_cast<int>(at);
            if(at == sorted.count - 1)
                *total = through;
        },
        memory.take<int>(prim::max_partials));
    result.view.task_count = on.read(total);
    result.tasks = device_memory(result.view.task_count * sizeof(task));
    task* tasks = result.tasks.data<task>();
    result.view.tasks = tasks;

    const schedule view = result.view;
    prim::for_each(
        on, view.task_count,
        [=] __device__(int64_t index)
        {
            task made = sorted.task_at(starts[index]);
            const row_extent row = extent_of(method::lu, A, view.diagonals, view.order[made.first]);
            const auto level = static_cast<int64_t>(sorted.keys[made.first] >> width_bits);
            const int64_t gate_level = level - lead_levels - int64_t{2} * row.lower;
            if(gate_level >= 0)
                made.gate = larger(
                    view.diagonals[view.order[sorted.first_from(gate_level << width_bits)]], -1);
            tasks[index] = made;
        });
}

std::shared_ptr<const plan> analyse(const context& on, const pattern& A, method kind,
                                    triangular::shared_plan lower)
{
    auto result = std::make_shared<plan>();
    result->kind = kind;
    result->lower = std::move(lower);
    if(A.rows == 0 || A.entries == 0)
        return result;

    temporaries memory(on, (1 << 20) + size_t{32} * A.rows);
    require_rising_rows(on, memory, A);
    int32_t* diagonals = nullptr;
    int32_t* order = nullptr;
    result->row_arrays = allocate_arrays(
        [&](arena& arrays)
        {
            result->view.diagonals = diagonals = arrays.take<int32_t>(A.rows);
            result->view.order = order = arrays.take<int32_t>(A.rows);
        });
    find_diagonals(on, A, diagonals);
    const auto& levels = static_cast<const triangular::schedule<int32_t>&>(*result->lower);
    make_tasks(on, memory, A, sort_rows(on, memory, A, kind, levels, diagonals, order), *result);
    on.synchronize();
    return result;
}

} // namespace rocsparse::factorization
