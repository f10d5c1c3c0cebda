#include "ops/convert/prune.hpp"

#include "device/atomic.hpp"
#include "ops/convert/elements.hpp"
#include "prim/select.hpp"

#include <cmath>

namespace rocsparse::convert
{
namespace
{

DEVICE int64_t count_values(const prunable& A)
{
    const pattern32& pattern = A.pattern;
    return A.is_dense ? int64_t{pattern.rows} * pattern.columns : pattern.begin(pattern.rows);
}

struct is_larger
{
    prunable A;
    threshold limit;

    DEVICE bool operator()(int64_t at) const
    {
        const double least = limit.on_device.data ? limit.on_device(0).x : limit.on_host;
        const auto value = A.values(at);
        return (value.y == 0 ? std::fabs(value.x) : std::abs(value)) > least;
    }

    DEVICE bool operator()(int64_t row, int64_t column) const
    {
        return (*this)(row + column * A.ld);
    }
};

// Offsets that were counted with another threshold may leave less room.
DEVICE void put(const any_matrix& C, int64_t position, int64_t column, value_array values,
                int64_t from)
{
    if(position >= C.offsets(C.rows))
        return;
    C.minor_indices(position, column);
    C.values.assign(position, values, from);
}

// A row's count is the difference between the ranks at its ends, in each tile that it touches.
__global__ __launch_bounds__(prim::default_threads) void count_larger_kernel(is_larger keep,
                                                                             int32_t* counts)
{
    const pattern32& pattern = keep.A.pattern;
    element_tile tile({pattern, 1, 1, rocsparse_direction_row});
    prim::scan_range(
        tile.first, tile.end, 0, 0, plus{}, [&](int64_t entry) { return keep(entry) ? 1 : 0; },
        [&](int64_t entry, int32_t before, int32_t through)
        {
            const int32_t row = tile.advance_to(entry).block_row;
            const bool is_last = entry + 1 == tile.end || entry + 1 == pattern.end(row);
            if(const int32_t share =
                   (is_last ? through : 0) - (entry == pattern.begin(row) ? before : 0))
                atomic::add(counts + row, share);
        });
}

// Magnitudes are in the order of their bits, so a percentile is found a digit at a time.
constexpr int digit_bits = ceil_log2(prim::default_threads);

struct digit_search
{
    uint64_t prefix;                       // the digits found so far
    int64_t below;                         // magnitudes with a smaller prefix
    int64_t counts[prim::default_threads]; // of each next digit
};

__global__ __launch_bounds__(prim::default_threads) void count_digits_kernel(prunable A, int shift,
                                                                             digit_search* search)
{
    int32_t* counts = block::shared<std::array<int32_t, prim::default_threads>>().data();
    counts[block::thread()] = 0;
    block::sync();
    const uint64_t prefix = search->prefix;
    const int64_t gap = A.is_dense ? A.ld - A.pattern.rows : 0;
    for(int64_t index = grid::thread(), end = count_values(A); index < end; index += grid::size())
    {
        const int64_t at = gap == 0 ? index : index + index / A.pattern.rows * gap;
        const uint64_t digits = platform::bit_cast<uint64_t>(std::fabs(A.values(at).x)) >> shift;
        if(digits >> digit_bits == prefix)
            atomic::add(counts + digits % prim::default_threads, 1);
    }
    block::sync();
    if(const int64_t count = counts[block::thread()])
        atomic::add(search->counts + block::thread(), count);
}

__global__ __launch_bounds__(prim::default_threads) void choose_digit_kernel(
    prunable A, double share, int shift, digit_search* search, double* result)
{
    const int64_t all = count_values(A);
    const double reach = A.values.type == rocsparse_datatype_f32_r
                             ? static_cast<float>(all) * static_cast<float>(share)
                             : static_cast<double>(all) * share;
    const int64_t rank = smaller(static_cast<int64_t>(larger(std::ceil(reach), 1.0)), all) - 1;
    const int64_t count = search->counts[block::thread()];
    const int64_t earlier = search->below; // read before the scan's barrier
    const int64_t below = earlier + block::scan(count, int64_t{0}, plus{}).before;
    search->counts[block::thread()] = 0;
    if(below <= rank && rank < below + count)
    {
        search->prefix = (search->prefix << digit_bits) + block::thread();
        search->below = below;
        *result = platform::bit_cast<double>(search->prefix << shift);
    }
}

} // namespace

void find_percentile(const context& on, const prunable& A, double share, double* result)
{
    auto* search = on.scratch<digit_search>();
    on.set_bytes(search, 1, 0);
    const int64_t most =
        A.is_dense ? int64_t{A.pattern.rows} * A.pattern.columns : A.pattern.entries;
    // The last 29 bits of a widened float are zeros.
    const int zeros = A.values.type == rocsparse_datatype_f32_r ? 29 : 0;
    for(int shift = 64 - digit_bits; most > 0 && shift + digit_bits > zeros; shift -= digit_bits)
    {
        prim::launch(on, "count_digits", count_digits_kernel, {prim::reduction_blocks(most)}, A,
                     shift, search);
        prim::launch(on, "choose_digit", choose_digit_kernel, {1}, A, share, shift, search, result);
    }
}

void count_larger(const context& on, const prunable& A, threshold limit, int32_t* counts)
{
    if(A.is_dense && A.values.data)
        return prim::count_kept(on, {on, A.pattern.rows, A.pattern.columns, false},
                                is_larger{A, limit}, index_array::of(counts));
    if(A.pattern.rows > 0)
        on.set_bytes(counts, A.pattern.rows, 0);
    if(A.values.data)
        prim::launch(on, "count_larger", count_larger_kernel,
                     tiles_of(on, {A.pattern, 1, 1, rocsparse_direction_row}), is_larger{A, limit},
                     counts);
}

void keep_larger(const context& on, const prunable& A, threshold limit, const any_matrix& C)
{
    const is_larger keep{A, limit};
    if(A.is_dense)
        return prim::for_each_kept(on, {on, A.pattern.rows, A.pattern.columns, false}, keep,
                                   row_lengths{C.offsets},
                                   [=] __device__(int64_t row, int64_t column, int64_t position)
                                   { put(C, position, column, A.values, row + column * A.ld); });
    prim::scan(
        on, A.pattern.entries, 0, plus{},
        [=] __device__(int64_t entry) { return entry < count_values(A) && keep(entry) ? 1 : 0; },
        [=] __device__(int64_t entry, int32_t before, int32_t through)
        {
            if(through != before)
                put(C, before, A.pattern.column(entry), A.values, entry);
        },
        on.scratch<int32_t>());
}

} // namespace rocsparse::convert
