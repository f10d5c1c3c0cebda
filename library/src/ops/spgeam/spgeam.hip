// Each block takes a share of the path, tile by tile. A first kernel tells the second how many
// results the shares before its own have.
#include "ops/spgeam/tile.hpp"
#include "prim/group_search.hpp"

namespace rocsparse::spgeam
{

namespace
{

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
        steps = ceil_div(ceil_div(all, std::min(most_shares,
                                                shares_per_processor * on.device.processors)),
                         tile_steps)
                * tile_steps;
        count = ceil_div(all, steps);
        static_assert(most_shares * sizeof(share) + 2 * arena::alignment <= context::scratch_bytes);
        arena memory(on.scratch());
        found = memory.take<outcome>(1);
        shares = memory.take<share>(count);
    }

    DEVICE int64_t first_step() const { return blockIdx.x * steps; }
    DEVICE cut start() const { return blockIdx.x > 0 ? shares[blockIdx.x - 1].end : cut{}; }
};

// Cuts at equal distances, each of which a group of lanes has searched.
struct cut_list
{
    static constexpr int size = threads / prim::search_lanes;
    cut of[size];

    static DEVICE const cut_list& find(const problem& operands, int64_t first, int64_t distance,
                                       int64_t count)
    {
        auto& found = block::shared<cut_list>();
        const int own = block::thread() / prim::search_lanes;
        const cut mine =
            find_cut(operands.A, operands.B, 0, operands.C.rows,
                     first + smaller<int64_t>(own, count - 1) * distance,
                     [](auto... arguments) { return prim::group_partition_point(arguments...); });
        block::sync();
        if(wave::lane<prim::search_lanes>() == 0)
            found.of[own] = mine;
        block::sync();
        return found;
    }
};

// Calls body(first cut, last cut) for the tiles of this block's share.
template <class Body>
DEVICE void for_each_tile(const problem& of, const sharing& parts, Body body)
{
    constexpr int stride = cut_list::size - 1;
    for(int64_t first = 0, tiles = parts.steps / tile_steps; first < tiles; first += stride)
    {
        const auto count = static_cast<int>(smaller<int64_t>(tiles - first, stride));
        const cut_list& cuts =
            cut_list::find(of, parts.first_step() + first * tile_steps, tile_steps, count + 1);
        for(int number = 0; number < count; ++number)
            body(cuts.of[number], cuts.of[number + 1]);
    }
}

// Leaves offsets that count from the share's start, modulo 2^32.
__global__ LAUNCH_BOUNDS(threads, shares_per_processor) void count_shares_kernel(problem of,
                                                                                 sharing parts)
{
    auto* const offsets = reinterpret_cast<uint32_t*>(const_cast<int32_t*>(of.C.offsets));
    share found{};
    const auto count_tile = [&](cut from, cut to)
    {
        const route mine = block::shared<tile>().merge(of, from, to);
        const uint32_t results = mine.takes_A | mine.takes_B;
        int row = from.row + mine.start.row;
        for(uint32_t ends = ~results & ((1U << mine.steps) - 1);
            offsets && ends != 0 && row < to.row; ends &= ends - 1)
            offsets[++row] = static_cast<uint32_t>(found.results + mine.results.before
                                                   + wave::count(results & (ends - 1) & ~ends));
        found = {to, found.results + mine.results.total, found.is_unsorted || mine.descends};
    };
    for_each_tile(of, parts, count_tile);
    found.is_unsorted = block::reduce(found.is_unsorted ? 1 : 0, 0, plus{}) > 0;
    if(block::thread() == 0)
        parts.shares[blockIdx.x] = found;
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
    const cut_list& ends = cut_list::find(of, parts.first_step(), parts.steps, 2);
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
__global__ LAUNCH_BOUNDS(threads, sizeof(T) > 8 ? 4 : shares_per_processor) void add_shares_kernel(
    problem of, operands<T> values, sharing parts)
{
    const cut start = parts.start();
    int64_t first = 0;
    for(int other = static_cast<int>(blockIdx.x) - 1 - block::thread();
        other >= 0 && parts.shares[other].end.row == start.row; other -= block::size())
        first += parts.shares[other].results;
    first = of.C.begin(start.row) + block::reduce(first, int64_t{0}, plus{});

    const int64_t entries = of.C.begin(of.C.rows);
    const T alpha = values.alpha.get();
    const T beta = values.beta.get();
    const auto add_tile = [&](cut from, cut to)
    {
        tile& loaded = block::shared<tile>();
        const route mine = loaded.merge(of, from, to);
        loaded.place(mine);
        // Unsorted rows must not lead outside the arrays.
        const int64_t results =
            first < 0 ? 0 : smaller<int64_t>(mine.results.total, entries - first);
        const int in_A = alpha == T{0} ? 0 : to.a - from.a;
        const int in_B = beta == T{0} ? 0 : to.b - from.b;
        for(int result = block::thread(); result < results; result += threads)
            const_cast<int32_t*>(of.C.indices + first)[result] =
                loaded.column_of(loaded.source_of(result), to.a - from.a) + of.C.base;
        const auto add_values = [&](auto count, auto size)
        {
            const T* const A = values.A + from.a * values.block_size;
            const T* const B = values.B + from.b * values.block_size;
            for(decltype(count) start = block::thread(); start < count;
                start += results_in_flight * threads)
            {
                T a[results_in_flight] = {};
                T b[results_in_flight] = {};
                bool has_a[results_in_flight];
                bool has_b[results_in_flight];
                UNROLL
                for(int k = 0; k < results_in_flight; ++k)
                {
                    const auto at = smaller(start + k * threads, count - 1);
                    const tile::source source = loaded.source_of(static_cast<int>(at / size));
                    if((has_a[k] = source.has(0) && source.entry(0) < in_A))
                        a[k] = A[source.entry(0) * size + at % size];
                    if((has_b[k] = source.has(1) && source.entry(1) < in_B))
                        b[k] = B[source.entry(1) * size + at % size];
                }
                UNROLL
                for(int k = 0; k < results_in_flight; ++k)
                    if(const T sum = has_a[k] ? alpha * a[k] : T{0}; start + k * threads < count)
                        (values.C + first * size)[start + k * threads] =
                            has_b[k] ? multiply_add(beta, b[k], sum) : sum;
            }
        };
        if(values.block_size == 1)
            add_values(static_cast<int>(results), std::integral_constant<int, 1>{});
        else
            add_values(results * values.block_size, values.block_size);
        first += mine.results.total;
    };
    for_each_tile(of, parts, add_tile);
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
