// CSR without a plan, by merge path.
#include "ops/product/merge_path.hpp"
#include "ops/spmv/tile.hpp"

namespace rocsparse::spmv
{
namespace
{

template <class Y>
struct tile_storage
{
    Y terms[tile_entries];
    uint16_t row_ends[tile_entries];
};

template <class A, class X, class Y>
DEVICE void multiply_short_rows(index_array offsets, index_array columns, product::short_rows mine,
                                const problem<A, X, Y>& operands)
{
    auto& storage = block::shared<tile_storage<Y>>();
    // The ends of most rows are in flight together with the entries. Their low bits suffice.
    constexpr int early = 2;
    const product::index_window ends(offsets, mine.first_row + 1);
    const auto keep = [&](int row, product::pending_index end)
    { storage.row_ends[row] = static_cast<uint16_t>(ends.value(end) - mine.first_entry); };
    product::pending_index pending[early];
    UNROLL
    for(int k = 0; k < early; ++k)
        pending[k] = ends.load(smaller(k * tile_threads + block::thread(), mine.rows - 1));
    if(mine.entries > 0)
    {
        thread_share<A, X> share(mine.first_entry, mine.entries);
        share.gather_x(operands.x, columns);
        share.load_values(operands);
        share.stage(operands, storage.terms);
    }
    UNROLL
    for(int k = 0; k < early; ++k)
        keep(k * tile_threads + block::thread(), pending[k]);
    for(int row = early * tile_threads + block::thread(); row < mine.rows; row += tile_threads)
        keep(row, ends.load(row));
    block::sync();
    add_rows(staged_rows<Y>{storage.terms, storage.row_ends, mine.rows},
             row_writer<Y>(operands, mine.first_row));
}

template <class A, class X, class Y>
__global__ LAUNCH_BOUNDS(tile_threads, (tiles_per_processor<A, Y>)) void csr_kernel(
    index_array offsets, index_array columns, product::merge_path path, problem<A, X, Y> operands,
    product_scratch scratch)
{
    if(only_scales(operands))
        return platform::wait_for_previous_kernel();
    const product::index_window begins(offsets, 0);
    const product::merge_tile tile(path, blockIdx.x, tile_entries,
                                   [&](int64_t row) { return begins[row]; });
    if(const product::short_rows mine = tile.whole(); mine.rows > 0)
        multiply_short_rows(offsets, columns, mine, operands);
    NO_UNROLL
    for(int side = 0; side < 2; ++side)
        if(tile.has_long_row(side))
        {
            const product::long_row part = tile.long_row_at(side);
            const Y sum = add_long_row({columns, {}}, operands, part.begin, part.end);
            // Finding it again saves registers.
            const product::long_row mine = tile.long_row_at(side);
            add_piece(scratch, mine.piece, sum,
                      [&](Y total) { row_writer<Y>{operands}(mine.row, total); });
        }
}

} // namespace

template <class A, class X, class Y>
void multiply_csr(const context& on, const any_pattern& pattern, const problem<A, X, Y>& operands)
{
    // Clang 15 loses a kernel that is named before the types of its parameters are complete.
    static_assert(std::is_trivially_copyable_v<problem<A, X, Y>>);
    // The last row of a tile reaches beyond its work, so that leaves room for a usual row.
    const int64_t room = std::min<int64_t>(2 * pattern.entries / pattern.rows, tile_entries / 4);
    const int work = std::min(tile_size(on, pattern.entries + pattern.rows),
                              tile_entries - static_cast<int>(room));
    product::tile_bounds bounds(pattern.rows, pattern.entries, work, 1);
    bounds.consider_table(on, pattern.offsets);
    prim::launch(on, {.starts_early = bounds.table_is_fresh}, "spmv_csr", csr_kernel<A, X, Y>,
                 {bounds.tiles, tile_threads}, pattern.offsets, pattern.indices,
                 product::merge_path(bounds, tuning::longest_row, product::most_cuts(on)), operands,
                 on.products());
}

SPMV_PRECISIONS(INSTANTIATE, multiply_csr)

} // namespace rocsparse::spmv
