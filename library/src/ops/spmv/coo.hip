// COO without a plan. A run is consecutive entries of one row, and its sum is added to y
// atomically, so any order of the entries gives the right result. In a sorted matrix a row is one
// run, gets one addition, and so always has the same bits.
//
// A tile has the runs that start within its equal share of the entries, and reads a little further
// to finish the last. A run that seems to go on beyond that is cut where the shares meet.
#include "device/atomic.hpp"
#include "ops/spmv/tile.hpp"

namespace rocsparse::spmv
{
namespace
{

constexpr int width = block::group_width;
constexpr int reach = tuning::coo_reach;
static_assert(reach % width == 0 && reach <= tuning::least_tile_entries);
static_assert(tile_entries == width * width, "a lane counts the runs of one group of entries");

struct coo_shares
{
    index_array rows;
    int64_t entries;
    int share; // entries of a tile
    int64_t tiles;
    bool starts_at_zero; // whether y does, so that two additions to it commute
    int block_tiles;     // consecutive ones, so that no more blocks meet than there are counters

    // The row that is cut at the start of a tile, or -1. Every block gets the same answer from
    // these few entries, in whatever order the others are.
    DEVICE int64_t cut_row(int64_t tile) const
    {
        const int64_t first = tile * share;
        if(first <= 0 || first + reach > entries)
            return -1;
        const product::index_window window(rows, first);
        const product::pending_index around[] = {window.load(-1), window.load(0),
                                                 window.load(reach - 1)};
        const int64_t row = window.value(around[0]);
        return row == window.value(around[1]) && row == window.value(around[2]) ? row : -1;
    }

    // How many blocks' starts in a row cut `row`, from block `from` on in that direction.
    DEVICE int count_cuts(int64_t row, int from, int direction) const
    {
        for(int done = 0;; done += width)
        {
            const int64_t block = from + direction * (done + wave::lane<width>());
            const wave::mask others =
                wave::group_ballot<width>(cut_row(block * block_tiles) != row);
            if(others != 0)
                return done + wave::count(others ^ (others - 1)) - 1;
        }
    }
};

template <class Y>
struct tile_storage
{
    Y terms[tile_entries];
    uint32_t rows[tile_entries];       // the low bits of each entry's
    uint16_t starts[tile_entries + 1]; // of the runs
    uint32_t heads[width];             // a bit for each entry that starts one
    int64_t cut_rows[4]; // at the tile's start and end, and a block before and after its block's
    Y cut_sums[2];       // of the runs there
};

// Gives the number of the tile's runs. Those that are cut are left in cut_sums.
template <class A, class X, class Y>
DEVICE int add_tile(const coo_shares& shares, index_array columns, int64_t tile,
                    const problem<A, X, Y>& operands)
{
    auto& storage = block::shared<tile_storage<Y>>();
    const int64_t first = tile * shares.share;
    const auto count =
        static_cast<int>(smaller<int64_t>(shares.entries - first, shares.share + reach));
    const int lane = wave::lane<width>();
    const int group = block::thread() / width;
    constexpr int groups = tile_threads / width;

    // Shares are whole groups of entries, so the places are not rotated.
    thread_share<A, X> share(first, count);
    with_indices(
        shares.rows,
        [&]<class J>(const J* rows)
        {
            const int stride = columns.stride;
            const J* start = rows + first * stride;
            const int lowest = first == 0 ? 0 : -1;
            J at[thread_entries];
            J own[thread_entries];
            share.load(columns.as<const J>(), at, stride);
            share.load(rows, own, stride);
            // Lane k has the row before the group's k-th load.
            const int before = smaller((lane % thread_entries * groups + group) * width, count) - 1;
            const J earlier = start[larger(before, lowest) * stride];
            if(const int side = block::thread(); side < 4)
                storage.cut_rows[side] = shares.cut_row(
                    side < 2 ? tile + side
                             : (blockIdx.x + (side == 2 ? -1 : int64_t{2})) * shares.block_tiles);
            UNROLL
            for(int k = 0; k < thread_entries; ++k)
            {
                const J previous = wave::shuffle<width>(own[k], lane - 1);
                const J edge = wave::shuffle<width>(earlier, k);
                const wave::mask heads =
                    wave::group_ballot<width>(own[k] != (lane == 0 ? edge : previous));
                storage.rows[share.place(k)] = static_cast<uint32_t>(own[k] - columns.base);
                if(lane == 0)
                    storage.heads[k * groups + group] = static_cast<uint32_t>(heads);
            }
            UNROLL
            for(int k = 0; k < thread_entries; ++k)
                share.x[k] = operands.x[at[k] - columns.base];
        });
    share.load_values(operands);
    block::sync();

    // Each group of lanes numbers all the runs.
    const bool cuts_start = storage.cut_rows[0] >= 0;
    const bool cuts_end = storage.cut_rows[1] >= 0;
    uint32_t heads = storage.heads[lane];
    if((lane == 0 && (cuts_start || first == 0)) || (lane * width == shares.share && cuts_end))
        heads |= 1;
    const int through = wave::inclusive_scan<width>(wave::count(heads), plus{});
    const int before = through - wave::count(heads);
    const int runs = wave::shuffle<width>(through, shares.share / width - 1);
    UNROLL
    for(int k = 0; k < thread_entries; ++k)
    {
        const uint32_t mine = wave::shuffle<width>(heads, k * groups + group);
        const int number = wave::shuffle<width>(before, k * groups + group)
                           + wave::count(mine & wave::lanes_below(lane));
        if((mine >> lane & 1) != 0)
            storage.starts[number] = static_cast<uint16_t>(share.place(k));
    }
    if(block::thread() == width - 1)
        storage.starts[through] = static_cast<uint16_t>(count);
    share.stage(operands, storage.terms);
    block::sync();

    platform::wait_for_previous_kernel();
    const Y alpha = operands.alpha.get();
    const product::index_window rows(shares.rows, first);
    if(runs > 0)
        add_rows(staged_rows<Y>{storage.terms, storage.starts + 1, runs, storage.starts[0]},
                 [&](int run, Y sum)
                 {
                     if(run == 0 && cuts_start)
                         storage.cut_sums[0] = sum;
                     else if(run == runs - 1 && cuts_end)
                         storage.cut_sums[1] = sum;
                     else
                     {
                         const int place = storage.starts[run];
                         atomic::add(
                             operands.y
                                 + (operands.size > UINT32_MAX ? rows[place] : storage.rows[place]),
                             alpha * sum);
                     }
                 });
    return runs;
}

// The runs that a block's start and end cut. Only its first thread uses the sums.
template <class Y>
struct open_runs
{
    int64_t rows[2];
    Y sums[2];
    bool is_one_run; // whether the run from the start still goes on
};

template <class A, class X, class Y>
__global__ LAUNCH_BOUNDS(tile_threads, tuning::coo_tiles_per_processor(sizeof(Y))) void coo_kernel(
    coo_shares shares, index_array columns, problem<A, X, Y> operands, product_scratch scratch)
{
    if(operands.alpha.get() == Y{0})
        return platform::wait_for_previous_kernel();
    const auto add_to_y = [&](int64_t row, Y sum)
    { atomic::add(operands.y + row, operands.alpha.get() * sum); };
    const auto& storage = block::shared<tile_storage<Y>>();
    auto& open = block::shared<open_runs<Y>>();
    const int64_t first = int64_t{blockIdx.x} * shares.block_tiles;
    NO_UNROLL
    for(int64_t tile = first; tile < smaller(first + shares.block_tiles, shares.tiles); ++tile)
    {
        const int runs = add_tile(shares, columns, tile, operands);
        if(shares.block_tiles == 1 && storage.cut_rows[0] < 0 && storage.cut_rows[1] < 0)
            return;
        block::sync();
        if(block::thread() == 0)
        {
            const int64_t start_row = storage.cut_rows[0];
            const int64_t end_row = storage.cut_rows[1];
            if(tile == first)
                open = {{start_row, -1}, {Y{0}, Y{0}}, start_row >= 0};
            if(start_row >= 0)
                open.sums[open.is_one_run ? 0 : 1] += storage.cut_sums[0];
            if(start_row < 0 || end_row < 0 || runs > 1)
            {
                if(start_row >= 0 && !open.is_one_run)
                    add_to_y(start_row, open.sums[1]);
                open.is_one_run = false;
                open.sums[1] = end_row >= 0 ? storage.cut_sums[1] : Y{0};
            }
            open.rows[1] = end_row;
        }
        block::sync();
    }

    // A row that is cut at both ends has one piece here, even if other rows lie between.
    const bool has_one_piece = open.rows[0] == open.rows[1];
    const auto number = static_cast<int>(blockIdx.x);
    NO_UNROLL
    for(int side = has_one_piece ? 1 : 0; side < 2; ++side)
        if(const int64_t row = open.rows[side]; row >= 0)
        {
            if(shares.starts_at_zero && !has_one_piece && storage.cut_rows[2 + side] != row)
            {
                // The row has only two pieces.
                if(block::thread() == 0)
                    add_to_y(row, open.sums[side]);
                continue;
            }
            const int earlier = shares.count_cuts(row, number, -1);
            const int later = shares.count_cuts(row, number + 1, 1);
            add_piece(scratch, {number + 1 - earlier, earlier + later, earlier},
                      has_one_piece ? open.sums[0] + open.sums[1] : open.sums[side],
                      [&](Y sum) { add_to_y(row, sum); });
        }
}

} // namespace

template <class A, class X, class Y>
void add_coo(const context& on, const any_pattern& pattern, const problem<A, X, Y>& operands,
             bool follows_scaling)
{
    const int share = std::min(tile_size(on, pattern.entries), tile_entries - reach);
    const int64_t tiles = ceil_div(pattern.entries, share);
    const auto block_tiles = static_cast<int>(ceil_div(tiles, product::most_cuts(on)));
    prim::launch(on, {.starts_early = follows_scaling}, "spmv_coo", coo_kernel<A, X, Y>,
                 {ceil_div(tiles, block_tiles), tile_threads},
                 coo_shares{pattern.row_indices, pattern.entries, share, tiles,
                            !operands.beta.may_be_other_than(Y{0}), block_tiles},
                 pattern.indices, operands, on.products());
}

SPMV_PRECISIONS(INSTANTIATE, add_coo)

} // namespace rocsparse::spmv
