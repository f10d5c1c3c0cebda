// A wave's walk through the products of one row. Its sources are the rows of B that A's entries
// name, and then the row of D. They are laid end to end, so that all lanes work at any length.
#pragma once

#include "ops/spgemm/passes.hpp"
#include "prim/search.hpp"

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

// One product a lane in each step, in the order of A's entries and then of B's.
template <class I, class J>
struct product_batch
{
    int steps;
    bool of_D;
    J column[batch_steps]; // -1 for none
    I left[batch_steps];   // the entry of A
    I right[batch_steps];  // that of B or of D
};

// Lies in shared memory.
template <int Wave>
class expansion
{
public:
    // Calls visit(batch) until that gives false, and tells whether it never did. `waves` waves
    // share the row, and this is number `wave`.
    template <class I, class J, class Visit>
    DEVICE bool walk(const problem<I, J>& of, J row, column_range<J> wanted, Visit visit,
                     int wave = 0, int waves = 1)
    {
        constexpr int batch_size = batch_steps * Wave;
        const entry_range<I> in_A = of.has_product() ? entries_of(of.A, row) : entry_range<I>{};
        const int64_t loads_of_B = ceil_div(int64_t{in_A.end - in_A.begin}, Wave);
        const int64_t loads = loads_of_B + (of.has_sum() ? 1 : 0);
        const bool takes_own = loads >= int64_t{own_source_loads} * waves;
        for(int64_t load = takes_own ? wave : 0; load < loads; load += takes_own ? waves : 1)
        {
            product_batch<I, J> batch{};
            batch.of_D = load == loads_of_B;
            const csr_pattern<I, J> right = batch.of_D ? of.D : of.B;
            const int64_t first_left = in_A.begin + load * Wave;
            const int64_t left = first_left + lane();
            const J source_row = batch.of_D        ? (lane() == 0 ? row : -1)
                                 : left < in_A.end ? of.A.column(left)
                                                   : -1;
            const int64_t products = line_up(within(right, source_row, wanted));

            const int sharers = takes_own ? 1 : waves;
            int source = 0;
            for(int64_t first = (wave + load) % sharers * batch_size; first < products;
                first += int64_t{sharers} * batch_size)
            {
                batch.steps = ceil_div(
                    static_cast<int>(smaller<int64_t>(products - first, batch_size)), Wave);
                UNROLL
                for(int step = 0; step < batch_steps; ++step)
                {
                    const int64_t product = first + (step * Wave + lane());
                    batch.column[step] = -1;
                    if(product >= products)
                        continue;
                    while(ends_[source] <= product)
                        ++source;
                    batch.left[step] = static_cast<I>(first_left + source);
                    batch.right[step] = static_cast<I>(origins_[source] + product);
                    batch.column[step] = right.column(batch.right[step]);
                }
                UNROLL
                for(J& column : batch.column)
                    column = wanted.first <= column && column <= wanted.last ? column : -1;
                if(!visit(batch))
                    return false;
            }
        }
        return true;
    }

private:
    static DEVICE int lane() { return wave::lane<Wave>(); }

    template <class I, class J>
    static DEVICE entry_range<I> within(const csr_pattern<I, J>& matrix, J row,
                                        column_range<J> wanted)
    {
        const entry_range<I> all = entries_of(matrix, row);
        if(!wanted.is_searched)
            return all;
        const I begin = prim::partition_point(
            all.begin, all.end, [&](I at) { return matrix.column(at) < wanted.first; });
        return {begin, prim::gallop(begin, all.end,
                                    [&](I at) { return matrix.column(at) <= wanted.last; })};
    }

    // Takes a source from each lane, and returns the number of their products.
    template <class I>
    DEVICE int64_t line_up(entry_range<I> source)
    {
        const int64_t end = wave::inclusive_scan<Wave>(int64_t{source.end - source.begin}, plus{});
        wave::sync();
        ends_[lane()] = end;
        origins_[lane()] = source.end - end;
        wave::sync();
        return ends_[Wave - 1];
    }

    int64_t ends_[Wave];
    int64_t origins_[Wave]; // an entry less the number of its product
};

// For a kernel whose waves each take items of a list, of which there are at most so many.
inline prim::grid_shape list_grid(const context& on, int64_t most_items = INT64_MAX)
{
    return {std::min(ceil_div(most_items, wave_block_threads / on.device.wave_size),
                     list_rounds * on.device.resident_blocks(wave_block_threads)),
            wave_block_threads};
}

// A wave's own T in the shared memory of such a kernel.
template <class T, int Wave>
DEVICE T& own_of_wave()
{
    return block::shared<T[wave_block_threads / Wave]>()[block::thread() / Wave];
}

} // namespace rocsparse::spgemm
