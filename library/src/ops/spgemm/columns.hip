// The columns of the rows that no thread merged. A wave tries each in one go. A block takes those
// that overflow, one range of columns after the other.
#include "ops/spgemm/column_set.hpp"
#include "ops/spgemm/expansion.hpp"
#include "prim/search.hpp"

namespace rocsparse::spgemm
{

namespace
{

// Lies in shared memory.
template <class Team, class I, class J>
class column_finder
{
public:
    // False if a wave gives up.
    DEVICE bool find(const problem<I, J>& of, J row, task columns, const workspace<J>& work)
    {
        const entry_range<I> in_C =
            columns == task::write ? entries_of(of.C, row) : entry_range<I>{};
        J* const written = const_cast<J*>(of.C.indices) + in_C.begin;
        const J all_words = ceil_div(of.C.columns, word_columns);
        J length = 0;
        bool has_shrunk = false;
        for(window held{0, all_words}; held.words > 0;)
        {
            const bool is_searched = held.words < all_words && work.found->descents == 0;
            if(!fill(of, row, held, is_searched))
            {
                if constexpr(Team::is_wave)
                    return false;
                held.words = larger<J>(held.words / 2, set::capacity);
                has_shrunk = true;
                continue;
            }
            // A wave has only one window, so it need not know how full that was.
            const int words = columns == task::write || !Team::is_wave ? set_.list_words() : 0;
            length += columns == task::write ? set_.write(words, held, written + length, of.C.base,
                                                          in_C.end - in_C.begin - length)
                                             : set_.count_columns();
            const bool grows = !has_shrunk && words < set::capacity / 3;
            held.first += held.words;
            held.words = smaller<J>(held.words * (grows ? 2 : 1), all_words - held.first);
            has_shrunk = false;
        }
        if(columns == task::count && Team::thread() == 0)
            work.lengths[row] = length;
        return true;
    }

private:
    using set = column_set<Team, J>;
    using window = typename set::window;

    // Tells whether the row's columns in the window all found room.
    DEVICE bool fill(const problem<I, J>& of, J row, window held, bool is_searched)
    {
        const J last = (held.first + held.words - 1) * word_columns + (word_columns - 1);
        const column_range<J> wanted{held.first * word_columns, smaller<J>(last, of.C.columns - 1),
                                     is_searched};
        const auto insert = [&](const product_batch<I, J, no_values>& batch)
        {
            int overflows = 0;
            UNROLL
            for(int step = 0; step < batch_steps; ++step)
                if(step == 0 || step * Team::wave_size < batch.count)
                    overflows |= set_.insert(batch.column[step], held);
            return !wave::any(overflows != 0);
        };
        set_.clear();
        return expansion_.walk(
            of, row, wanted, [](I) { return no_values{}; }, insert,
            Team::is_wave ? wave_products : INT64_MAX);
    }

    expansion<Team, I, J, no_values> expansion_;
    set set_;
};

template <int Wave, class I, class J>
__global__ __launch_bounds__(wave_block_threads) void wave_columns_kernel(problem<I, J> of,
                                                                          task columns,
                                                                          workspace<J> work)
{
    if(!platform::is_wave_size(Wave))
        return;
    auto& finder = block::shared<
        column_finder<team<Wave>, I, J>[wave_block_threads / Wave]>()[team<Wave>::in_block()];
    const auto listed = static_cast<int64_t>(work.found->for_waves);
    for(int64_t item = team<Wave>::number(); item < listed; item += grid::size() / Wave)
    {
        const J row = work.for_waves[item];
        if(!finder.find(of, row, columns, work) && wave::lane<Wave>() == 0)
            work.for_blocks[atomic::add(&work.found->for_blocks, uint64_t{1})] = row;
    }
}

template <int Wave, class I, class J>
__global__ LAUNCH_BOUNDS(prim::default_threads, 4) void block_columns_kernel(problem<I, J> of,
                                                                             task columns,
                                                                             workspace<J> work)
{
    if(!platform::is_wave_size(Wave))
        return;
    auto& finder = block::shared<column_finder<team<Wave, prim::default_threads>, I, J>>();
    for(uint64_t item = blockIdx.x; item < work.found->for_blocks; item += gridDim.x)
        finder.find(of, work.for_blocks[item], columns, work);
}

// This thread's part of the descents in all the indices, less those from one row to the next.
template <class I, class J>
DEVICE int64_t descents_in(const csr_pattern<I, J>& matrix)
{
    const auto descends = [&](int64_t entry)
    { return entry > 0 && matrix.indices[entry] < matrix.indices[entry - 1] ? 1 : 0; };
    int64_t descents = 0;
    for(int64_t entry = grid::thread(); entry < matrix.begin(matrix.rows); entry += grid::size())
        descents += descends(entry);
    for(int64_t row = grid::thread(); row < matrix.rows; row += grid::size())
        if(matrix.begin(row) < matrix.end(row))
            descents -= descends(matrix.begin(row));
    return descents;
}

template <class I, class J>
__global__ __launch_bounds__(prim::default_threads) void descents_kernel(problem<I, J> of,
                                                                         tallies* found)
{
    if(found->for_blocks == 0 && found->long_rows == 0)
        return;
    const int64_t mine = descents_in(of.B) + (of.has_sum() ? descents_in(of.D) : 0);
    const int64_t descents = block::reduce(mine, int64_t{0}, plus{});
    if(block::thread() == 0)
        atomic::add(&found->descents, static_cast<uint64_t>(descents));
}

} // namespace

template <class I, class J>
void count_descents(const context& on, const problem<I, J>& of, const workspace<J>& work)
{
    const int64_t entries = std::max(of.B.entries, of.D.entries);
    prim::launch(on, "spgemm_descents", descents_kernel<I, J>,
                 {std::min(ceil_div(entries, prim::entries_per_block),
                           on.device.resident_blocks(prim::default_threads))},
                 of, work.found);
}

template <class I, class J>
void find_columns(const context& on, const problem<I, J>& of, task columns,
                  const workspace<J>& work)
{
    prim::with_wave_size(
        on,
        [&](auto wave)
        {
            prim::launch(on, "spgemm_wave_columns", wave_columns_kernel<wave.value, I, J>,
                         list_grid(on, wave_block_threads, of.A.entries), of, columns, work);
            count_descents(on, of, work);
            prim::launch(on, "spgemm_block_columns", block_columns_kernel<wave.value, I, J>,
                         list_grid(on, prim::default_threads, of.A.entries), of, columns, work);
        });
}

INSTANTIATE_FOR_INDEX_PAIRS(count_descents)
INSTANTIATE_FOR_INDEX_PAIRS(find_columns)

} // namespace rocsparse::spgemm
