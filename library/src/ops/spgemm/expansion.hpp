// A team's walk through the products of one row. Its sources are the rows of B that A's entries
// name, and then the row of D. They are laid end to end, so that all lanes work at any length.
#pragma once

#include "device/atomic.hpp"
#include "ops/spgemm/passes.hpp"
#include "ops/spgemm/team.hpp"

namespace rocsparse::spgemm
{

template <class I>
struct entry_range
{
    I begin = 0;
    I end = 0;
};

// Empty for a row that the matrix does not have.
template <class I, class J>
DEVICE entry_range<I> entries_of(const csr_pattern<I, J>& matrix, J row)
{
    if(row < 0 || row >= matrix.rows)
        return {};
    return {matrix.begin(row), larger(matrix.begin(row), matrix.end(row))};
}

template <class J>
struct column_range
{
    J first;
    J last;
    bool is_searched; // in the sources, which then are sorted; else they are read whole
};

// A wave's products, one for each lane and step, in the order of A's entries and then of B's.
template <class I, class J, class Left>
struct product_batch
{
    int count; // lanes past it have the last product again, so that no load needs a test
    bool of_D;
    J column[batch_steps];
    Left left[batch_steps]; // what is kept of the entry of A
    I right[batch_steps];   // the entry of B or of D
};

// Lies in shared memory.
template <class Team, class I, class J, class Left>
class expansion
{
public:
    // Calls visit(batch) in all waves, which have consecutive batches. Fails if that gives false in
    // a wave, or at more products than the budget.
    // read_left() takes an entry of A, or -1 for D.
    template <class ReadLeft, class Visit>
    DEVICE bool walk(const problem<I, J>& of, J row, column_range<J> wanted, ReadLeft read_left,
                     Visit visit, int64_t budget = INT64_MAX)
    {
        const entry_range<I> in_A = of.has_product() ? entries_of(of.A, row) : entry_range<I>{};
        // The one turn that starts behind A's entries is D's.
        const int64_t end = int64_t{in_A.end} + (of.has_sum() ? Team::size : 0);
        for(int64_t first_left = in_A.begin; first_left < end; first_left += Team::size)
        {
            const bool of_D = first_left >= in_A.end;
            const csr_pattern<I, J> right = of_D ? of.D : of.B;
            const int64_t left = first_left + Team::thread();
            const J source_row = of_D              ? (Team::thread() == 0 ? row : -1)
                                 : left < in_A.end ? of.A.column(left)
                                                   : -1;
            const Left kept =
                read_left(of_D ? -1 : static_cast<I>(smaller<int64_t>(left, in_A.end - 1)));
            const entry_range<I> mine = within(right, source_row, wanted);
            const bool is_used = mine.begin < mine.end;
            const auto [start, products] = Team::sum(int64_t{mine.end - mine.begin});
            if((budget -= products) < 0)
                return false;
            if(const int number = Team::count(is_used).before; is_used)
                sources_[number] = {static_cast<position>(mine.begin - start), kept};

            for(int64_t first = 0, passed = 0; first < products; first += window)
            {
                passed += mark(is_used ? start - first : -1, static_cast<int>(passed));
                const auto count = static_cast<int>(smaller<int64_t>(products - first, window));
                bool goes_on = true;
                NO_UNROLL
                for(int at = 0; at < count && goes_on; at += batch_steps * Team::size)
                    goes_on = visit(load(right, of_D, first, at, count));
                Team::sync();
                if(Team::any(!goes_on))
                    return false;
            }
        }
        return true;
    }

private:
    using position = std::make_unsigned_t<I>;
    static constexpr int wave_size = Team::wave_size;
    static constexpr int window = 32 * Team::size; // products that the marks cover

    static DEVICE entry_range<I> within(const csr_pattern<I, J>& matrix, J row,
                                        column_range<J> wanted)
    {
        const entry_range<I> all = entries_of(matrix, row);
        if(!wanted.is_searched)
            return all;
        // Both searches wait at the same time.
        entry_range<I> found{all.begin, all.begin};
        NO_UNROLL
        for(I left = all.end - all.begin; left > 0; left /= 2)
        {
            const J low = matrix.column(found.begin + left / 2);
            const J high = matrix.column(found.end + left / 2);
            found.begin += low < wanted.first ? left - left / 2 : 0;
            found.end += high <= wanted.last ? left - left / 2 : 0;
        }
        return {found.begin, larger(found.begin, found.end)};
    }

    // Takes where each thread's source starts in the window, and returns how many do.
    DEVICE int mark(int64_t start, int earlier_sources)
    {
        marks& own = marks_[Team::thread()];
        own.starts = 0;
        Team::sync();
        if(0 <= start && start < window)
            atomic::set_bits(&marks_[start >> 5].starts, 1U << (start & 31));
        Team::sync();
        const block::prefix<int> sums = Team::sum(wave::count(own.starts));
        own.source_before = earlier_sources + sums.before - 1;
        Team::sync();
        return sums.total;
    }

    DEVICE product_batch<I, J, Left> load(const csr_pattern<I, J>& right, bool of_D,
                                          int64_t window_start, int first, int count) const
    {
        first += Team::is_wave ? 0 : Team::thread() / wave_size * wave_size * batch_steps;
        product_batch<I, J, Left> batch{};
        batch.count = count - first;
        batch.of_D = of_D;
        UNROLL
        for(int step = 0; step < batch_steps; ++step)
        {
            const auto read = static_cast<unsigned>(
                smaller(first + step * wave_size + wave::lane<wave_size>(), count - 1));
            const marks found = marks_[read / 32];
            const source from =
                sources_[found.source_before + wave::count(found.starts << (31 - read % 32))];
            batch.left[step] = from.left;
            batch.right[step] =
                static_cast<I>(from.origin + static_cast<position>(window_start) + read);
            batch.column[step] = right.column(batch.right[step]);
        }
        return batch;
    }

    // Those that have products.
    struct source
    {
        position origin; // an entry less the number of its product
        Left left;
    } sources_[Team::size];

    // For 32 products each.
    struct alignas(8) marks
    {
        uint32_t starts;
        int source_before;
    } marks_[Team::size];
};

} // namespace rocsparse::spgemm
