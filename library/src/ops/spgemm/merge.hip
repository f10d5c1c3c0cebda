// Short rows: one thread merges their few sorted sources in registers.
#include "ops/spgemm/expansion.hpp"

namespace rocsparse::spgemm
{

namespace
{

template <class T>
inline constexpr bool has_values = !std::is_same_v<T, no_values>;

template <class I, class J, class T>
class row_merger
{
public:
    DEVICE row_merger(const problem<I, J>& of, const operands<T>& values, J row)
        : of_(of), values_(values)
    {
        const entry_range<I> in_A = entries_of(of.A, row);
        const I sources = in_A.end - in_A.begin;
        int64_t products = 0;
        UNROLL
        for(int source = 0; source <= of_D; ++source)
        {
            if(source == of_D && of.has_sum())
                left_[source] = entries_of(of.D, row);
            else if(source < of_D && source < sources && sources <= merged_sources)
                left_[source] = entries_of(of.B, of.A.column(in_A.begin + source));
            products += left_[source].end - left_[source].begin;
        }
        gave_up = sources > merged_sources || products > merged_products;
        gave_up |=
            wave::count(wave::group_ballot<block::group_width>(!gave_up)) < least_merged_rows;
        if constexpr(has_values<T>)
            read_factors(in_A);
        UNROLL
        for(int source = 0; source <= of_D; ++source)
            read_head(source);
    }

    // Gives the next entry of C, if there is one. Only the next call waits for its loads.
    DEVICE bool next(J& column, T& sum)
    {
        key lowest = heads_[of_D];
        UNROLL
        for(int source = 0; source < of_D; ++source)
            lowest = smaller(lowest, heads_[source]);
        gave_up |= lowest < least_;
        if(lowest == none || gave_up)
            return false;
        least_ = lowest + 1;
        column = static_cast<J>(lowest) - of_.B.base;
        sum = T{};
        UNROLL
        for(int source = 0; source <= of_D; ++source)
            if constexpr(has_values<T>)
                if(heads_[source] == lowest)
                    sum = multiply_add(factors_[source], terms_[source], sum);
        UNROLL
        for(int source = 0; source <= of_D; ++source)
            if(heads_[source] == lowest)
            {
                ++left_[source].begin;
                read_head(source);
            }
        return true;
    }

    // The row is too long, or a source is unsorted or has duplicates.
    bool gave_up;

private:
    using key = std::make_unsigned_t<J>;
    static constexpr key none = ~key{0};
    static constexpr int of_D = merged_sources;

    DEVICE void read_head(int source)
    {
        const I entry = left_[source].begin;
        heads_[source] = none;
        if(entry == left_[source].end || gave_up)
            return;
        heads_[source] = source == of_D ? of_.D.column(entry) + of_.B.base : of_.B.indices[entry];
        if constexpr(has_values<T>)
            if(source == of_D ? reads_D_ : reads_B_)
                terms_[source] = (source == of_D ? values_.D : values_.B)[entry];
    }

    DEVICE void read_factors(entry_range<I> in_A)
    {
        const T alpha = values_.alpha.get();
        factors_[of_D] = values_.beta.get();
        reads_B_ = alpha != T{0} && !gave_up;
        reads_D_ = factors_[of_D] != T{0};
        UNROLL
        for(int source = 0; source < of_D; ++source)
            if(reads_B_ && source < in_A.end - in_A.begin)
                factors_[source] = alpha * values_.A[in_A.begin + source];
    }

    const problem<I, J>& of_;
    const operands<T>& values_;
    entry_range<I> left_[of_D + 1];
    key heads_[of_D + 1]; // in B's base
    key least_ = 0;       // that the next column can be
    T factors_[of_D + 1] = {};
    T terms_[of_D + 1] = {}; // the values of the heads
    bool reads_B_ = false;
    bool reads_D_ = false;
};

// The threads' latest results, in shared memory.
template <class I, class J, class T>
struct stage
{
    J columns[merge_threads][staged_results<T> + 1];
    T sums[has_values<T> ? merge_threads : 1][staged_results<T> + 1];
    entry_range<I> places[merge_threads];

    // Each group of staged_results threads stores those of its members, one member at a time.
    DEVICE void store(J* C_columns, int base, T* C_values) const
    {
        const int result = wave::lane<staged_results<T>>();
        UNROLL
        for(int member = 0; member < staged_results<T>; ++member)
        {
            const int thread = block::thread() - result + member;
            const entry_range<I> place = places[thread];
            if(result >= place.end - place.begin)
                continue;
            if(C_columns)
                C_columns[place.begin + result] = columns[thread][result] + base;
            if constexpr(has_values<T>)
                C_values[place.begin + result] = sums[thread][result];
        }
    }
};

// Tells whether the merged row was as long as C's.
template <class I, class J, class T>
DEVICE bool write_row(row_merger<I, J, T>& merger, entry_range<I> left, J* columns, int base,
                      T* values)
{
    auto& staged = block::shared<stage<I, J, T>>();
    const int thread = block::thread();
    J column{};
    T sum{};
    bool has_next = merger.next(column, sum);
    while(wave::any(has_next && left.begin < left.end))
    {
        int made = 0;
        for(; has_next && made < smaller<I>(staged_results<T>, left.end - left.begin); ++made)
        {
            staged.columns[thread][made] = column;
            if constexpr(has_values<T>)
                staged.sums[thread][made] = sum;
            has_next = merger.next(column, sum);
        }
        staged.places[thread] = {left.begin, left.begin + made};
        left.begin += made;
        wave::sync();
        staged.store(columns, base, values);
        wave::sync();
    }
    return !has_next && left.begin == left.end;
}

// Neighbours stay together in the list, since they read the same rows of B.
template <class J>
DEVICE void list_for_waves(const workspace<J>& work, J row, bool is_listed)
{
    constexpr int width = block::group_width;
    const wave::mask listed = wave::group_ballot<width>(is_listed);
    uint64_t first = 0;
    if(listed != 0 && wave::lane<width>() == 0)
        first = atomic::add(&work.found->for_waves, static_cast<uint64_t>(wave::count(listed)));
    first = wave::shuffle<width>(first, 0);
    if(is_listed)
        work.for_waves[first + wave::count(listed & wave::lanes_below(wave::lane<width>()))] = row;
}

template <class I, class J, class T>
__global__ __launch_bounds__(merge_threads) void merge_rows_kernel(problem<I, J> of,
                                                                   operands<T> values, task columns,
                                                                   workspace<J> work)
{
    // The count is a multiple of the block's size, so that whole waves leave the loop.
    const int64_t rows = align_up(int64_t{of.C.rows}, merge_threads);
    for(int64_t index = grid::thread(); index < rows; index += grid::size())
    {
        const J row = index < of.C.rows ? static_cast<J>(index) : -1;
        const bool only_lists = !has_values<T> && columns == task::skip;
        row_merger<I, J, T> merger(of, values, only_lists ? -1 : row);
        bool is_done = !only_lists;
        if(!has_values<T> && columns == task::count)
        {
            J length = 0;
            J column{};
            for(T sum{}; merger.next(column, sum);)
                ++length;
            if(row >= 0)
                work.lengths[row] = length;
        }
        else
        {
            const entry_range<I> in_C = entries_of(of.C, row);
            J* const written = columns == task::write ? const_cast<J*>(of.C.indices) : nullptr;
            is_done &= write_row(merger, in_C, written, of.C.base, values.C);
            if(const int64_t length = in_C.end - in_C.begin; length > piece_entries)
            {
                work.lengths[atomic::add(&work.found->long_rows, uint64_t{1})] = row;
                atomic::keep_larger(&work.found->longest, length);
            }
        }
        list_for_waves(work, row, row >= 0 && (merger.gave_up || !is_done));
    }
}

} // namespace

template <class I, class J, class T>
void merge_short_rows(const context& on, const problem<I, J>& of, const operands<T>& values,
                      task columns, const workspace<J>& work)
{
    // Clang 15 loses a kernel that is named before the types of its parameters are complete.
    static_assert(std::is_trivially_copyable_v<operands<T>>);
    on.set_bytes(work.found, 1, 0);
    const int64_t blocks =
        std::min(ceil_div(int64_t{of.C.rows}, merge_threads), prim::max_blocks(merge_threads));
    prim::launch(on, "spgemm_merge", merge_rows_kernel<I, J, T>, {blocks, merge_threads}, of,
                 values, columns, work);
}

INSTANTIATE_FOR_INDEX_PAIRS_AND_VALUES(merge_short_rows)
INSTANTIATE_FOR_INDEX_PAIRS(merge_short_rows, no_values)

} // namespace rocsparse::spgemm
