#include "ops/factorization/block_tasks.hpp"

#include "device/atomic.hpp"
#include "ops/factorization/block_products.hpp"
#include "prim/scan.hpp"
#include "prim/sort.hpp"

namespace rocsparse::factorization
{

// A block's key holds, from the top: a level, a stage, and the logarithm of its groups of lanes.
// The level is that of its pivot, whose stages are the diagonal, U's row and L's column. So blocks
// with one key do not need each other, and a level takes two hand-overs.
constexpr int group_bits = 3;

struct sorted_blocks
{
    int count;
    int level_shift;
    uint64_t unused; // the key of the blocks that IC leaves alone
    int per_wave;
    const uint64_t* keys = nullptr;
    const placed_block* order = nullptr;

    DEVICE int first_from(uint64_t key) const
    {
        return prim::partition_point(0, count, [&](int at) { return keys[at] < key; });
    }

    DEVICE bool begins_task(int at) const
    {
        const int blocks = per_wave >> keys[at] % (1 << group_bits);
        return keys[at] != unused && (at - first_from(keys[at])) % blocks == 0;
    }
};

// The arrays that the kernel reads, apart from the tasks. Returns the order, yet to be written.
placed_block* keep_arrays(const context& on, temporaries& memory, const row_view& rows, int count,
                          plan& result)
{
    const bool is_lu = rows.kind == method::lu;
    dependency::measured_graph<int32_t, int32_t> upper{};
    if(is_lu)
        upper = dependency::build_graph(on, memory, rows.A, {.upper = true, .transposed = true});
    block_schedule& kept = result.blocks;
    placed_block* order = nullptr;
    bool carved = false;
    result.row_arrays = allocate_arrays(
        [&](arena& arrays)
        {
            const auto keep = [&](const int32_t* source, int64_t size)
            {
                auto* const target = arrays.take<int32_t>(size);
                if(carved && size > 0)
                    on.copy(target, source, size, hipMemcpyDeviceToDevice);
                return target;
            };
            kept.order = order = arrays.take<placed_block>(count);
            kept.diagonals = keep(rows.diagonals, rows.A.rows);
            if(is_lu)
            {
                kept.columns.rows.offsets = keep(upper.rows.first, rows.A.rows);
                kept.columns.lengths = keep(upper.rows.length, rows.A.rows);
                kept.columns.rows.indices = keep(upper.rows.indices, upper.found.entries);
                kept.columns.entries = keep(upper.rows.source, upper.found.entries);
            }
            carved = true;
        });
    // The graph's `source` is about to be freed.
    on.synchronize();
    return order;
}

// In a pattern that is not symmetric, a column of U can have blocks of a later level than its
// pivot. Gives each row's first entry of L in such a column. From there on, the row's entries are
// late: they take one stage each, before its own diagonal.
const uint32_t* find_late_entries(const context& on, temporaries& memory, row_view rows,
                                  const int32_t* levels)
{
    auto* const in_order = memory.take<int>(rows.A.rows);
    auto* const first_late = memory.take<uint32_t>(rows.A.rows);
    on.set_bytes(in_order, rows.A.rows, 1);
    on.set_bytes(first_late, rows.A.rows, 0xff);
    for(int pass = 0; pass < 2 && rows.kind == method::lu; ++pass)
        prim::for_each_entry(on, rows.A,
                             [=] __device__(int row, int entry)
                             {
                                 const int column = rows.A.column(entry);
                                 if(pass == 0 && column > row && levels[row] >= levels[column])
                                     platform::store_relaxed(in_order + column, 0);
                                 if(pass == 1 && column < row && in_order[column] == 0)
                                     atomic::keep_smaller(first_late + row,
                                                          static_cast<uint32_t>(entry));
                             });
    return first_late;
}

sorted_blocks sort_blocks(const context& on, temporaries& memory, row_view rows,
                          const dependency::summary& found, plan& result)
{
    const auto count = static_cast<int>(found.entries);
    placed_block* const order = keep_arrays(on, memory, rows, count, result);
    const int64_t diagonal_stage = found.longest_row;
    const int level_shift = ceil_log2(diagonal_stage + 3) + group_bits;
    const auto unused = static_cast<uint64_t>(result.dependencies->level_count) << level_shift;

    prim::double_buffer<uint64_t> keys{memory.take<uint64_t>(count), memory.take<uint64_t>(count)};
    prim::double_buffer<uint64_t> blocks{memory.take<uint64_t>(count),
                                         memory.take<uint64_t>(count)};
    const auto* levels = static_cast<const int32_t*>(result.dependencies->levels);
    const block_schedule schedule = result.blocks;
    const uint32_t* first_late = find_late_entries(on, memory, rows, levels);
    const int per_wave = on.device.wave_size / part_edge(result.block_dim);
    const bool is_wide =
        count / result.dependencies->level_count > on.device.processors * tuning::wide_level_blocks;
    const int per_group = is_wide ? tuning::wide_level_products : 1;
    prim::for_each_entry(
        on, rows.A,
        [=] __device__(int row, int entry)
        {
            const placed_block own{entry, row};
            const int column = rows.A.column(entry);
            const bool is_late = column < row && static_cast<uint32_t>(entry) >= first_late[row];
            const uint64_t level = levels[is_late ? row : smaller(row, column)];
            const uint64_t stage = is_late ? entry - rows.A.begin(row)
                                           : diagonal_stage + (column > row) + 2 * (column < row);
            const int candidates = block_products(rows.kind, rows.A, schedule, own).candidates();
            const int groups = ceil_div(
                candidates, per_group * (column == row ? 1 : +tuning::candidates_per_product));
            keys.current[entry] = rows.kind == method::cholesky && column > row
                                      ? unused
                                      : level << level_shift | stage << group_bits
                                            | ceil_log2(smaller(groups, per_wave));
            blocks.current[entry] = platform::bit_cast<uint64_t>(own);
        });
    prim::sort_pairs(on, keys, blocks, count, ceil_log2(unused + 1),
                     memory.take<std::byte>(prim::sort_scratch_size<uint64_t, uint64_t>(count)));
    on.copy(reinterpret_cast<uint64_t*>(order), blocks.current, count, hipMemcpyDeviceToDevice);
    return {count, level_shift, unused, per_wave, keys.current, order};
}

void deal_blocks(const context& on, temporaries& memory, const row_view& rows,
                 const dependency::summary& found, plan& result)
{
    if(found.entries == 0)
        return;
    const sorted_blocks sorted = sort_blocks(on, memory, rows, found, result);
    int* const starts = memory.take<int>(sorted.count);
    int* const total = memory.take<int>(1);
    prim::scan(
        on, sorted.count, 0, plus{},
        [=] __device__(int64_t at) { return sorted.begins_task(static_cast<int>(at)) ? 1 : 0; },
        [=] __device__(int64_t at, int before, int through)
        {
            if(through > before)
                starts[before] = static_cast<int>(at);
            if(at == sorted.count - 1)
                *total = through;
        },
        memory.take<int>(prim::max_partials));
    const int count = result.blocks.task_count = on.read(total);
    result.tasks = device_memory((count + size_t{1}) * sizeof(block_task));
    auto* const tasks = result.tasks.data<block_task>();
    result.blocks.tasks = tasks;

    prim::for_each(on, count + int64_t{1},
                   [=] __device__(int64_t index)
                   {
                       if(index == count)
                       {
                           tasks[index] = {sorted.first_from(sorted.unused), missing};
                           return;
                       }
                       const int at = starts[index];
                       const auto level =
                           static_cast<int64_t>(sorted.keys[at] >> sorted.level_shift);
                       const uint64_t behind_trigger =
                           larger<int64_t>(level - tuning::block_lead_levels + 1, 0);
                       const int end = sorted.first_from(behind_trigger << sorted.level_shift);
                       tasks[index] = {at, end > 0 ? sorted.order[end - 1].entry : missing};
                   });
}

} // namespace rocsparse::factorization
