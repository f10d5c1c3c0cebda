// Each block takes a share of the path, tile by tile. A first kernel tells the second how many
// results the shares before its own have.
#include "ops/spgeam/tile.hpp"

namespace rocsparse::spgeam
{

namespace
{

constexpr int threads = prim::default_threads;

struct share
{
    cut end;
    int64_t results; // of all its rows when counting; else only of the row that its end cuts
    bool is_unsorted;
};

struct sharing
{
    int64_t steps; // of each share
    int64_t count;
    outcome* found;
    share* shares;

    sharing(const context& on, const problem& of)
    {
        const int64_t all = int64_t{of.C.rows} + of.A.entries + of.B.entries + 1;
        steps = ceil_div(ceil_div(all, most_shares), tile_items) * tile_items;
        count = ceil_div(all, steps);
        static_assert(most_shares * sizeof(share) + 2 * arena::alignment <= context::scratch_bytes);
        arena memory(on.scratch());
        found = memory.take<outcome>(1);
        shares = memory.take<share>(count);
    }

    DEVICE int64_t first_step() const { return blockIdx.x * steps; }
    DEVICE cut start() const { return blockIdx.x > 0 ? shares[blockIdx.x - 1].end : cut{}; }
};

// Calls body(tile, its first cut) for the tiles of this block's share. Tells if a row is unsorted.
template <class Body>
DEVICE bool for_each_tile(const problem& of, const sharing& parts, cut from, cut end, Body body)
{
    tile& loaded = block::shared<tile>();
    bool descends = false;
    for(int64_t steps = tile_items; steps <= parts.steps; steps += tile_items)
    {
        const cut to = steps == parts.steps
                           ? end
                           : find_cut(of, parts.first_step() + steps, from.row, tile_items);
        descends |= loaded.load(of, from, to);
        body(loaded, from);
        from = to;
    }
    return descends;
}

// The cuts at both ends of this block's share, which two waves search side by side.
struct share_ends
{
    cut of[2];

    static DEVICE share_ends find(const problem& operands, const sharing& parts)
    {
        constexpr int half = threads / 2;
        auto& found = block::shared<share_ends>();
        const int which = block::thread() / half;
        if(block::thread() % half < warpSize)
        {
            const cut mine = find_cut(operands, parts.first_step() + which * parts.steps);
            if(block::thread() % half == 0)
                found.of[which] = mine;
        }
        block::sync();
        return found;
    }
};

// Leaves offsets that count from the share's start, modulo 2^32.
__global__ __launch_bounds__(threads) void count_shares_kernel(problem of, sharing parts)
{
    auto* const offsets = reinterpret_cast<uint32_t*>(const_cast<int32_t*>(of.C.offsets));
    const share_ends ends = share_ends::find(of, parts);
    int64_t results = 0;
    const bool descends = for_each_tile(
        of, parts, ends.of[0], ends.of[1],
        [&](const tile& loaded, cut from)
        {
            for(int row = block::thread() + 1; offsets && row <= loaded.rows; row += block::size())
                offsets[from.row + row] =
                    static_cast<uint32_t>(results + loaded.results_before_row(row));
            results += loaded.results();
        });
    const bool is_unsorted = block::reduce(descends ? 1 : 0, 0, plus{}) > 0;
    if(block::thread() == 0)
        parts.shares[blockIdx.x] = {ends.of[1], results, is_unsorted};
}

__global__ __launch_bounds__(threads) void finish_offsets_kernel(pattern C, sharing parts,
                                                                 int32_t* count)
{
    auto* const offsets = reinterpret_cast<uint32_t*>(const_cast<int32_t*>(C.offsets));
    const share mine = parts.shares[blockIdx.x];
    int64_t before = 0;
    int unsorted = mine.is_unsorted ? 1 : 0;
    for(unsigned other = threadIdx.x; other < blockIdx.x; other += blockDim.x)
    {
        before += parts.shares[other].results;
        unsorted += parts.shares[other].is_unsorted ? 1 : 0;
    }
    before = block::reduce(before, int64_t{0}, plus{});
    unsorted = block::reduce(unsorted, 0, plus{});
    for(int64_t row = int64_t{parts.start().row} + 1 + block::thread();
        offsets && row <= mine.end.row; row += block::size())
        offsets[row] += static_cast<uint32_t>(before + C.base);

    if(block::thread() != 0 || blockIdx.x + 1 != gridDim.x)
        return;
    const int64_t total = before + mine.results;
    const bool is_good = unsorted == 0 && total <= INT32_MAX - C.base;
    *parts.found = {is_good ? static_cast<int32_t>(total) : -1, unsorted > 0};
    if(offsets)
        offsets[0] = C.base;
    if(count)
        *count = parts.found->count;
}

// C's offsets tell where a share starts, but for the part of its first row that lies before it.
__global__ __launch_bounds__(threads) void cut_shares_kernel(problem of, sharing parts)
{
    const share_ends ends = share_ends::find(of, parts);
    const cut end = ends.of[1];
    const int first_a = larger(ends.of[0].a, begin_of(of.A, end.row));
    const int first_b = larger(ends.of[0].b, begin_of(of.B, end.row));
    int64_t matches = 0;
    for(int64_t a = int64_t{first_a} + block::thread(); a < end.a; a += block::size())
    {
        const int column = of.A.column(a);
        const int b =
            prim::partition_point(first_b, end.b, [&](int at) { return of.B.column(at) < column; });
        matches += b < end.b && of.B.column(b) == column ? 1 : 0;
    }
    matches = block::reduce(matches, int64_t{0}, plus{});
    if(block::thread() == 0)
        parts.shares[blockIdx.x] = {end, int64_t{end.a - first_a} + (end.b - first_b) - matches,
                                    false};
}

template <class T>
__global__ __launch_bounds__(threads) void add_shares_kernel(problem of, operands<T> values,
                                                             sharing parts)
{
    const cut start = parts.start();
    int64_t first = 0;
    for(int other = static_cast<int>(blockIdx.x) - 1 - block::thread();
        other >= 0 && parts.shares[other].end.row == start.row; other -= block::size())
        first += parts.shares[other].results;
    first = of.C.begin(start.row) + block::reduce(first, int64_t{0}, plus{});

    const int64_t entries = of.C.begin(of.C.rows);
    const int64_t size = values.block_size;
    const T alpha = values.alpha.get();
    const T beta = values.beta.get();
    const auto add_tile = [&](tile& loaded, cut from)
    {
        loaded.place();
        // Unsorted rows must not lead outside C.
        const int64_t results = first < 0 ? 0 : smaller<int64_t>(loaded.results(), entries - first);
        for(int64_t at = block::thread(); at < results * size; at += block::size())
        {
            const auto result = static_cast<int>(size == 1 ? at : at / size);
            const int64_t element = at - result * size;
            const tile::source source = loaded.source_of(result);
            const bool reads_A = source.a >= 0 && alpha != T{0};
            const bool reads_B = source.b >= 0 && beta != T{0};
            const T a = reads_A ? values.A[(from.a + source.a) * size + element] : T{0};
            const T b = reads_B ? values.B[(from.b + source.b) * size + element] : T{0};
            const T sum = reads_A ? alpha * a : T{0};
            values.C[first * size + at] = reads_B ? multiply_add(beta, b, sum) : sum;
            if(element == 0)
                const_cast<int32_t*>(of.C.indices)[first + result] = source.column + of.C.base;
        }
        first += loaded.results();
    };
    for_each_tile(of, parts, start, parts.shares[blockIdx.x].end, add_tile);
}

} // namespace

const outcome* count(const context& on, const problem& of, int32_t* count)
{
    const sharing parts(on, of);
    prim::launch(on, "spgeam_count", count_shares_kernel, {parts.count}, of, parts);
    prim::launch(on, "spgeam_offsets", finish_offsets_kernel, {parts.count}, of.C, parts, count);
    return parts.found;
}

template <class T>
void add(const context& on, const problem& of, const operands<T>& values)
{
    // Clang 15 loses a kernel that is named before the types of its parameters are complete.
    static_assert(std::is_trivially_copyable_v<operands<T>>);
    const sharing parts(on, of);
    prim::launch(on, "spgeam_cut", cut_shares_kernel, {parts.count}, of, parts);
    prim::launch(on, "spgeam_add", add_shares_kernel<T>, {parts.count}, of, values, parts);
}

INSTANTIATE_FOR_VALUES(add)

} // namespace rocsparse::spgeam
