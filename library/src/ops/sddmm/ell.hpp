// ELL: a block takes a rectangle of rows and slots. It reads and writes that by slots, as it is
// stored, and computes it by rows.
#pragma once

#include "ops/sddmm/core.hpp"
#include "prim/launch.hpp"

namespace rocsparse::sddmm
{

inline constexpr int ell_threads = prim::default_threads;
inline constexpr int ell_rounds = 8;
inline constexpr int ell_tile = ell_rounds * ell_threads;

struct ell_shape
{
    int slots;
    int log_rows;
    unsigned across;
    unsigned blocks_per_batch;
};

// A group's sums replace its rows.
template <class Offset, class T>
struct ell_stage
{
    union
    {
        group_rows<Offset> rows;
        T sums[group_lanes];
    } groups[ell_tile / group_lanes];
};

template <class Core, class J>
__global__ LAUNCH_BOUNDS(ell_threads, Core::blocks_per_processor) void ell_kernel(
    ell_pattern<J> pattern, Core core, product<typename Core::value> problem, ell_shape shape)
{
    using T = typename Core::value;
    auto& groups = block::shared<ell_stage<typename Core::offset, T>>().groups;
    const unsigned batch = blockIdx.x / shape.blocks_per_batch;
    const unsigned tile = blockIdx.x % shape.blocks_per_batch;

    // A thread has one row, and every `slot_step`th of its slots.
    const int own_row = block::thread() & ((1 << shape.log_rows) - 1);
    const int own_slot = block::thread() >> shape.log_rows;
    const int slot_step = ell_threads >> shape.log_rows;
    const int64_t row = (int64_t{tile / shape.across} << shape.log_rows) + own_row;
    const int64_t first_slot = int64_t{tile % shape.across} * shape.slots;
    const auto slots = static_cast<int>(smaller<int64_t>(shape.slots, pattern.width - first_slot));
    const int64_t first_entry = (first_slot + own_slot) * pattern.rows + row;
    const int64_t entry_step = int64_t{slot_step} * pattern.rows;
    const unsigned first_place = own_row * slots + own_slot;

    const J* indices = pattern.indices + batch * problem.batches.indices_stride + first_entry;
    J columns[ell_rounds];
    UNROLL
    for(int k = 0; k < ell_rounds; ++k)
        columns[k] = row < pattern.rows && own_slot + k * slot_step < slots
                         ? platform::load_streaming(indices + k * entry_step)
                         : -1;
    unsigned existing = 0;
    UNROLL
    for(int k = 0; k < ell_rounds; ++k)
    {
        const bool exists = !pattern.is_padding(columns[k]);
        existing |= unsigned{exists} << k;
        const unsigned place = first_place + k * slot_step;
        if(own_slot + k * slot_step < slots)
            core.stage(groups[place / group_lanes].rows, place, batch, row < pattern.rows ? row : 0,
                       exists ? columns[k] - pattern.base : 0);
    }
    block::sync();

    // The rows are a multiple of the wave size, so whole waves leave this loop.
    for(unsigned place = threadIdx.x; place < static_cast<unsigned>(slots) << shape.log_rows;
        place += ell_threads)
    {
        const T sum = core.dot_products(groups[place / group_lanes].rows);
        wave::sync();
        groups[place / group_lanes].sums[place % group_lanes] = sum;
    }
    block::sync();

    const output<T> result(problem, batch);
    UNROLL
    for(int k = 0; k < ell_rounds; ++k)
    {
        const unsigned place = first_place + k * slot_step;
        const int64_t entry = first_entry + k * entry_step;
        if(existing >> k & 1)
            result.write(entry, groups[place / group_lanes].sums[place % group_lanes],
                         result.read(entry));
    }
}

template <class Core, class J, class T>
void launch(const context& on, const ell_pattern<J>& pattern, const Core& core,
            const product<T>& problem)
{
    constexpr int fewest_rows = 64;
    const int64_t across = ceil_div(pattern.width, ell_tile / fewest_rows);
    const auto slots = static_cast<int>(ceil_div(pattern.width, across));
    const int rows = std::min(ell_tile >> ceil_log2(slots), ell_threads);
    const int64_t blocks = across * ceil_div(pattern.rows, rows);
    const ell_shape shape{slots, ceil_log2(rows), static_cast<unsigned>(across),
                          static_cast<unsigned>(blocks)};
    prim::launch(on, "sddmm_ell", ell_kernel<Core, J>,
                 {blocks * problem.batches.count, ell_threads}, pattern, core, problem, shape);
}

} // namespace rocsparse::sddmm
