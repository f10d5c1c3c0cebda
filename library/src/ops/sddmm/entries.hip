// CSR, CSC and COO: a block locates the factors' rows for a tile of consecutive entries, and then
// computes those in rounds of one for each thread.
#include "ops/product/entry_rows.hpp"
#include "ops/sddmm/dot_products.hpp"

namespace rocsparse::sddmm
{
namespace
{

constexpr int threads = prim::default_threads;

template <class Products>
constexpr int round_entries = threads / Products::lanes* Products::entries;

// Gives the number of the tile's entries. Places beyond them get valid rows all the same, so that
// no load needs a test.
template <class Products, class Offset>
DEVICE int stage(const any_pattern& pattern, const Products& products, unsigned member,
                 const product::tile_bounds& bounds, int64_t tile, Offset* left, Offset* right)
{
    const int64_t first = tile * bounds.tile_work;
    const auto stored =
        static_cast<int>(smaller<int64_t>(pattern.entries - first, bounds.tile_work));
    const auto place = [](int k) { return k * threads + block::thread(); };
    const product::index_window columns(pattern.indices, first);
    product::pending_index pending[tuning::most_rounds];
    UNROLL
    for(int k = 0; k < tuning::most_rounds; ++k)
        if(place(k) < stored)
            pending[k] = columns.load_once(place(k));

    const product::entry_rows<Offset> row_finder(pattern, bounds, tile, left);
    const int count = row_finder.count();
    constexpr int items = 4;
    NO_UNROLL
    for(int round = 0; round * threads < count; round += items)
    {
        int64_t rows[items];
        row_finder.find(round * threads, rows);
        UNROLL
        for(int k = 0; k < items; ++k)
            if((round + k) * threads < count)
                left[place(round + k)] = products.left.locate(member, rows[k]);
    }
    // The columns are used last, so that their loads overlap those of listed rows.
    UNROLL
    for(int k = 0; k < tuning::most_rounds; ++k)
        if(k * threads < count)
            right[place(k)] =
                products.right.locate(member, place(k) < count ? columns.value(pending[k]) : 0);
    Products::entries < Products::lanes ? block::sync() : wave::sync();
    return count;
}

template <class Products, class Result>
__global__ LAUNCH_BOUNDS(threads, Products::blocks_per_processor) void entries_kernel(
    any_pattern pattern, Products products, problem<typename Products::value, Result> operands,
    product::tile_bounds bounds, bool follows_copy)
{
    using offset = typename Products::offset;
    using rows = typename Products::rows;
    auto* left = block::dynamic_shared<offset>();
    offset* right = left + align_up(bounds.tile_work, threads);
    const auto tiles = static_cast<unsigned>(bounds.tiles);
    const unsigned member = operands.batch.count == 1 ? 0 : blockIdx.x / tiles;
    const int64_t tile = blockIdx.x - member * tiles;
    const int count =
        stage(pattern.member(operands.batch, member), products, member, bounds, tile, left, right);

    if(follows_copy)
        platform::wait_for_previous_kernel();
    const output<typename Products::sum, Result> result(operands, member, tile * bounds.tile_work);
    const offset packs = result.reads_factors() ? products.packs : 0;
    NO_UNROLL
    for(int first = 0; first < count; first += round_entries<Products>)
    {
        const int place = first + block::thread() / (threads / round_entries<Products>);
        const int group = place & -Products::entries;
        const bool writes = place < count && wave::lane<Products::lanes>() < Products::entries;
        const auto old = writes ? result.read(place) : typename Products::sum(0);
        const auto sum = products(*reinterpret_cast<const rows*>(left + group),
                                  *reinterpret_cast<const rows*>(right + group), packs);
        if(writes)
            result.write(place, sum, old);
    }
}

template <class Products, class T, class Result>
void launch(const context& on, const char* name, const any_pattern& pattern,
            const problem<T, Result>& operands, bool follows_copy)
{
    // Wide offsets take twice the shared memory.
    constexpr int most = tuning::most_rounds * 4 / sizeof(typename Products::offset);
    // The more entries a row has, the fewer rows a tile spans.
    const int64_t wanted =
        std::clamp<int64_t>(pattern.entries / pattern.rows / tuning::row_entries_per_round,
                            tuning::least_rounds, most)
        / (Products::long_rows ? 2 : 1);
    const int64_t rounds = rounds_per_block(
        on, ceil_div(pattern.entries, round_entries<Products>) * operands.batch.count,
        Products::blocks_per_processor, wanted, most);
    const auto entries = static_cast<int>(rounds * round_entries<Products>);
    product::tile_bounds bounds(pattern.rows, pattern.entries, entries, 0);
    if(pattern.is_csr() && operands.batch.offsets_stride == 0)
        bounds.consider_table(on, pattern.offsets, tuning::block_weight * operands.batch.count);
    prim::launch(on, {.starts_early = follows_copy || bounds.table_is_fresh}, name,
                 entries_kernel<Products, Result>,
                 {bounds.tiles * operands.batch.count, threads,
                  2 * sizeof(typename Products::offset) * align_up(entries, threads)},
                 pattern, Products(operands), operands, bounds, follows_copy);
}

} // namespace

template <class T, class Result>
void multiply_entries(const context& on, const any_pattern& pattern,
                      const problem<T, Result>& operands, bool follows_copy)
{
    using packed = dense::packed_reader<T>;
    using strided = dense::strided_reader<T>;
    constexpr int lanes = tuning::most_lanes;
    const int64_t packs = row_packs(operands);
    const bool are_few =
        packs > tuning::most_short_packs
        && pattern.entries * operands.batch.count < on.device.processors * tuning::few_entries;
    if(packs <= 1)
        launch<dot_products<strided, 1>>(on, "sddmm_1_lane", pattern, operands, follows_copy);
    else if(are_few && has_packed_factors(operands))
        launch<dot_products<packed, lanes, order::alone>>(on, "sddmm_few", pattern, operands,
                                                          follows_copy);
    else if(are_few)
        launch<dot_products<strided, lanes, order::alone>>(on, "sddmm_few_strided", pattern,
                                                           operands, follows_copy);
    else if(!has_packed_factors(operands))
        launch<dot_products<strided, lanes>>(on, "sddmm_strided", pattern, operands, follows_copy);
    else if(packs <= 2)
        launch<dot_products<packed, 2, order::both_ahead>>(on, "sddmm_2_lanes", pattern, operands,
                                                           follows_copy);
    else if(packs <= 4)
        launch<dot_products<packed, 4, order::both_ahead>>(on, "sddmm_4_lanes", pattern, operands,
                                                           follows_copy);
    else if(packs <= tuning::most_short_packs)
        launch<dot_products<packed, lanes, order::both_ahead>>(on, "sddmm_8_lanes", pattern,
                                                               operands, follows_copy);
    else
        launch<dot_products<packed, lanes, order::along_row>>(on, "sddmm_long", pattern, operands,
                                                              follows_copy);
}

PRODUCT_PRECISIONS(INSTANTIATE, multiply_entries)

} // namespace rocsparse::sddmm
