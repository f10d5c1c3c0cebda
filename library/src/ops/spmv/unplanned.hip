// With no plan, y is scaled first. Blocks take equal shares of the entries, and a segmented scan
// adds up each run of terms for the same row of y. A run is added to y where it ends, except the
// last of each block; a second kernel treats those alike.
//
// The additions are atomic, so any order of the entries gives the right result. If they are sorted,
// a row gets at most one addition from each kernel, and so always the same bits.
#include "device/atomic.hpp"
#include "ops/pattern/positions.hpp"
#include "ops/spmv/terms.hpp"
#include "ops/vector/vector.hpp"
#include "prim/group_search.hpp"
#include "prim/scan.hpp"

namespace rocsparse::spmv
{
namespace
{

// The last run in a sequence of terms.
template <class T>
struct run
{
    T sum{0};
    int32_t row = -1;     // -1 if there are no terms
    int32_t is_alone = 1; // whether the sequence has no other run
};

struct join_runs
{
    template <class T>
    DEVICE run<T> operator()(run<T> left, run<T> right) const
    {
        if(right.row < 0)
            return left;
        if(left.row < 0)
            return right;
        if(left.row == right.row && right.is_alone)
            return {left.sum + right.sum, left.row, left.is_alone};
        return {right.sum, right.row, 0};
    }
};

template <class T>
DEVICE void add_to_y(const problem<T>& operands, run<T> finished)
{
    atomic::add(operands.y + finished.row, operands.alpha.get() * finished.sum);
}

// Adds all the runs of load(first) to load(end - 1) to y but the last, which it returns.
template <class T, class Load>
DEVICE run<T> add_runs(const problem<T>& operands, int64_t first, int64_t end, Load load)
{
    return prim::scan_range(first, end, run<T>{}, run<T>{}, join_runs{}, load,
                            [&](int64_t, run<T> before, run<T> through)
                            {
                                if(before.row >= 0 && before.row != through.row)
                                    add_to_y(operands, before);
                            });
}

using csr = csr_pattern<int32_t, int32_t>;
using coo = coo_pattern<int32_t>;
using ell = ell_pattern<int32_t>;

// One of the three patterns, so that one kernel serves them all. The other two have no arrays.
struct any_pattern
{
    csr compressed{};
    coo coordinates{};
    ell padded{};

    explicit any_pattern(const csr& pattern) : compressed(pattern) {}
    explicit any_pattern(const coo& pattern) : coordinates(pattern) {}
    explicit any_pattern(const ell& pattern) : padded(pattern) {}
};

struct place
{
    int32_t row;
    int32_t column; // -1 for padding
};

// Locates ascending entries within [first, end).
class entry_locator
{
public:
    DEVICE entry_locator(const any_pattern& pattern, int64_t first, int64_t end)
        : pattern_(pattern), row_(search_row(first)), last_row_(search_row(end - 1))
    {
    }

    DEVICE place operator()(int64_t entry)
    {
        if(const coo& list = pattern_.coordinates; list.row_indices)
            return {list.row(entry), list.column(entry)};
        if(const ell& slots = pattern_.padded; slots.indices)
            return {static_cast<int32_t>(entry % slots.rows), slots.column(entry)};
        const csr& rows = pattern_.compressed;
        const int32_t column = rows.column(entry);
        // Most entries are in the row of the one before, or in the next.
        if(row_ < last_row_ && rows.end(row_) <= entry && rows.end(++row_) <= entry)
            row_ = prim::row_of_entry(rows, entry, row_, last_row_);
        return {row_, column};
    }

private:
    DEVICE int32_t search_row(int64_t entry) const
    {
        const csr& rows = pattern_.compressed;
        return prim::group_partition_point(0, larger(rows.rows - 1, 0),
                                           [&](int row) { return rows.end(row) <= entry; });
    }

    const any_pattern& pattern_;
    int32_t row_;
    int32_t last_row_;
};

struct pass
{
    arrangement how;
    bool swapped; // whether an entry adds to the row of y that its column names
    int64_t slots;
    int64_t block_slots;
};

template <class T>
__global__ __launch_bounds__(prim::default_threads) void runs_kernel(any_pattern pattern, pass made,
                                                                     problem<T> operands,
                                                                     run<T>* last_runs)
{
    const int64_t first = blockIdx.x * made.block_slots;
    const int64_t end = smaller(first + made.block_slots, made.slots);
    entry_locator locate(pattern, first, end);
    const auto load = [&](int64_t entry)
    {
        const T value = operands.values[entry];
        const auto [row, column] = locate(entry);
        if(column < 0 || !product::contributes(made.how, made.swapped, row, column))
            return run<T>{};
        return run<T>{term(operands, value, operands.x[made.swapped ? row : column]),
                      made.swapped ? column : row, 1};
    };
    const run<T> last = add_runs(operands, first, end, load);
    if(block::thread() == 0)
        last_runs[blockIdx.x] = last;
}

template <class T>
__global__ __launch_bounds__(prim::default_threads) void last_runs_kernel(const run<T>* runs,
                                                                          int64_t count,
                                                                          problem<T> operands)
{
    // To this scan each is a single term.
    const auto load = [=](int64_t index) { return run<T>{runs[index].sum, runs[index].row, 1}; };
    const run<T> last = add_runs(operands, 0, count, load);
    if(block::thread() == 0 && last.row >= 0)
        add_to_y(operands, last);
}

template <class Pattern, class T>
void add_terms(const context& on, const Pattern& pattern, arrangement how, bool swapped,
               const problem<T>& operands)
{
    constexpr int max_blocks = 2048;
    static_assert(max_blocks * sizeof(run<T>) <= context::scratch_bytes);
    const int64_t slots = patterns::count_positions(pattern);
    const pass made{how, swapped, slots, align_up(ceil_div(slots, max_blocks), prim::scan_tile)};
    const int64_t blocks = ceil_div(slots, made.block_slots);
    auto* last_runs = on.scratch<run<T>>();
    prim::launch(on, "spmv_runs", runs_kernel<T>, {blocks}, any_pattern(pattern), made, operands,
                 last_runs);
    prim::launch(on, "spmv_last_runs", last_runs_kernel<T>, {1}, last_runs, blocks, operands);
}

} // namespace

template <class Pattern, class T>
void multiply_unplanned(const context& on, const Pattern& pattern, arrangement how,
                        const problem<T>& operands)
{
    const bool transposed = how == arrangement::transposed;
    vector::scale(on, operands.beta, operands.y, transposed ? pattern.columns : pattern.rows);
    add_terms(on, pattern, how, transposed, operands);
    if(product::is_mirrored(how))
    {
        problem<T> mirror_images = operands;
        mirror_images.conjugate = operands.conjugate != operands.hermitian;
        add_terms(on, pattern, how, true, mirror_images);
    }
}

#define INSTANTIATE(T)                                                                             \
    template void multiply_unplanned(const context&, const csr&, arrangement, const problem<T>&);  \
    template void multiply_unplanned(const context&, const coo&, arrangement, const problem<T>&);  \
    template void multiply_unplanned(const context&, const ell&, arrangement, const problem<T>&);
FOR_EACH_VALUE_TYPE(INSTANTIATE)

} // namespace rocsparse::spmv
