// Transposed and mirrored products without a plan add each term to y atomically. Additions to one
// element wait for each other, so a block first collects in shared memory the terms for the rows
// of y that a sample of entries from another tile adds to. Hubs are likely to be among those.
#include "device/atomic.hpp"
#include "ops/product/entry_rows.hpp"
#include "ops/spmv/tile.hpp"

namespace rocsparse::spmv
{
namespace
{

constexpr int table_size = 2 * tile_threads;

// A place belongs to the first row that asks for it.
template <class Y>
struct term_table
{
    Y sums[table_size];
    uint32_t owners[table_size]; // 1 + a row of y without its low bits; 0 for none
    uint16_t marks[tile_entries];

    DEVICE static unsigned place_of(uint64_t row) { return row % table_size; }
    DEVICE static uint32_t name_of(uint64_t row)
    {
        return static_cast<uint32_t>(row / table_size) + 1;
    }

    DEVICE void claim(int64_t row)
    {
        atomic::compare_swap(&owners[place_of(row)], 0U, name_of(row));
    }
    DEVICE bool has(int64_t row) const { return owners[place_of(row)] == name_of(row); }
};

struct scatter_pass
{
    arrangement how;
    bool swapped;           // whether an entry adds to the row of y that its column names
    const int* has_entries; // in a mirrored arrangement: whether its triangle has any
    product::tile_bounds bounds;
    int sample_distance; // in entries
};

template <class A, class X, class Y>
__global__
LAUNCH_BOUNDS(tile_threads, tuning::scatter_tiles_per_processor(sizeof(Y))) void scatter_kernel(
    any_pattern pattern, scatter_pass pass, problem<A, X, Y> operands)
{
    const Y alpha = operands.alpha.get();
    if(alpha == Y{0})
        return platform::wait_for_previous_kernel();
    auto& table = block::shared<term_table<Y>>();
    const int64_t first = int64_t{blockIdx.x} * pass.bounds.tile_work;
    const auto count =
        static_cast<int>(smaller<int64_t>(pattern.entries - first, pass.bounds.tile_work));
    const auto place = [](int k) { return k * tile_threads + block::thread(); };

    const product::index_window indices(pattern.indices, first);
    const product::pending_index sample =
        indices.load(smaller(block::thread(), count - 1)
                     - (first < pass.sample_distance ? 0 : pass.sample_distance));
    product::pending_index pending[thread_entries];
    A values[thread_entries];
    UNROLL
    for(int k = 0; k < thread_entries; ++k)
    {
        pending[k] = indices.load_once(smaller(place(k), count - 1));
        values[k] = load_once(operands.values + first + smaller(place(k), count - 1));
    }
    UNROLL
    for(int k = 0; k < table_size / tile_threads; ++k)
    {
        table.sums[place(k)] = Y{0};
        table.owners[place(k)] = 0;
    }
    const product::entry_rows<uint16_t> row_finder(pattern, pass.bounds, blockIdx.x, table.marks);
    if(row_finder.count() == 0)
        return platform::wait_for_previous_kernel();
    if(!pattern.is_csr())
        block::sync();
    int64_t targets[thread_entries];
    row_finder.find(0, targets);
    if(const int64_t row = pass.swapped ? indices.value(sample) : targets[0];
       static_cast<uint64_t>(row) < static_cast<uint64_t>(operands.size))
        table.claim(row);

    const arrangement how = pass.has_entries ? mirror(pass.how, *pass.has_entries) : pass.how;
    X x[thread_entries] = {};
    UNROLL
    for(int k = 0; k < thread_entries; ++k)
    {
        const int64_t row = targets[k];
        const int64_t column = indices.value(pending[k]);
        targets[k] = -1;
        if(place(k) < row_finder.count() && !pattern.is_padding(column)
           && (!pass.has_entries || patterns::contributes(how, pass.swapped, row, column)))
        {
            x[k] = operands.x[pass.swapped ? row : column];
            targets[k] = pass.swapped ? column : row;
        }
    }
    block::sync();

    platform::wait_for_previous_kernel();
    UNROLL
    for(int k = 0; k < thread_entries; ++k)
        if(const int64_t row = targets[k]; row >= 0)
        {
            const Y addend = alpha * term(operands, values[k], x[k]);
            if(table.has(row))
                atomic::add(&table.sums[table.place_of(row)], addend);
            else
                atomic::add(operands.y + row, addend);
        }
    block::sync();
    UNROLL
    for(int k = 0; k < table_size / tile_threads; ++k)
        if(const Y sum = table.sums[place(k)]; sum != Y{0})
            atomic::add(operands.y + int64_t{table.owners[place(k)] - 1} * table_size + place(k),
                        sum);
}

} // namespace

template <class A, class X, class Y>
void scatter(const context& on, const any_pattern& pattern, arrangement how,
             const problem<A, X, Y>& operands, bool follows_scaling)
{
    product::tile_bounds bounds(pattern.rows, pattern.entries, tile_size(on, pattern.entries), 0);
    // A small matrix is bound by latency, and gains from collecting whatever a tile repeats.
    const int sample_distance =
        bounds.tiles > on.device.processors * int64_t{tuning::most_self_sampling_tiles}
            ? tuning::sample_distance * bounds.tile_work
            : 0;
    if(pattern.is_csr())
        bounds.consider_table(on, pattern.offsets);
    const auto add = [&](bool swapped, const int* has_entries, const problem<A, X, Y>& terms)
    {
        prim::launch(on,
                     {.starts_early = (follows_scaling || bounds.table_is_fresh) && !has_entries},
                     "spmv_scatter", scatter_kernel<A, X, Y>, {bounds.tiles, tile_threads}, pattern,
                     scatter_pass{how, swapped, has_entries, bounds, sample_distance}, terms);
    };
    if(how == arrangement::transposed)
        return add(true, nullptr, operands);

    const int* has_entries = probe_triangle(on, pattern, how);
    add(false, has_entries, operands);
    problem<A, X, Y> mirror_images = operands;
    mirror_images.conjugate = operands.conjugate != operands.hermitian;
    add(true, has_entries, mirror_images);
}

SPMV_PRECISIONS(INSTANTIATE, scatter)

} // namespace rocsparse::spmv
