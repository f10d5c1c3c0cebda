// The plan ranks the source's values in the target's order, by stable sorts, and numbers the
// entries that they form. Converting is then one scatter.
#include "ops/convert/reformat.hpp"

#include "ops/convert/elements.hpp"
#include "prim/scan.hpp"
#include "prim/sort.hpp"

namespace rocsparse::convert
{
namespace
{

// In scalars.
struct location
{
    int64_t row;
    int64_t column; // -1 for padding

    DEVICE bool operator==(location other) const
    {
        return row == other.row && column == other.column;
    }

    DEVICE int64_t line(bool by_column, int64_t block_dim) const
    {
        return quotient(by_column ? column : row, block_dim);
    }
};

// Finds where the source's values belong. The part of a block outside the target is padding too.
struct locator
{
    any_matrix A;
    matrix_shape target;

    constexpr int64_t count() const { return A.entries * A.block_size(); }

    DEVICE location operator()(int64_t position) const
    {
        const int64_t entry = quotient(position, A.block_size());
        const int64_t minor = A.minor_indices(entry);
        int64_t major = A.is_ell() ? entry % A.rows : A.major_indices(entry);
        const auto ends_before = [&](int64_t line) { return A.offsets(line + 1) <= entry; };
        if(A.offsets.data)
            major = prim::partition_point(int64_t{0}, A.lines() - 1, ends_before);
        location at = A.by_column() ? location{minor, major} : location{major, minor};
        if(A.is_bsr())
        {
            const int64_t slow = position / A.block_dim % A.block_dim;
            const int64_t fast = position % A.block_dim;
            const bool by_row = A.direction == rocsparse_direction_row;
            at = {major * A.block_dim + (by_row ? slow : fast),
                  minor * A.block_dim + (by_row ? fast : slow)};
        }
        const bool is_inside = minor >= 0 && (!A.is_ell() || minor < A.columns)
                               && at.row < target.rows * target.block_dim
                               && at.column < target.columns * target.block_dim;
        return {at.row, is_inside ? at.column : -1};
    }
};

// The positions of the source's values in some order, and the key of the latest sort for each.
using ranking = prim::pairs<uint64_t>;

// Sorts by the row or column of blocks of this size, with the padding last.
void sort_by(const context& on, locator locate, bool by_column, int64_t block_dim, bool is_in_order,
             ranking& ranked)
{
    const matrix_shape& target = locate.target;
    const int64_t lines = (by_column ? target.columns : target.rows) * target.block_dim / block_dim;
    prim::for_each(on, locate.count(),
                   [=] __device__(int64_t rank)
                   {
                       const location at = locate(ranked.values.current[rank]);
                       ranked.keys.current[rank] =
                           at.column < 0 ? lines : at.line(by_column, block_dim);
                   });
    if(!is_in_order)
        ranked.sort(on, locate.count(), ceil_log2(uint64_t{1} + lines));
}

void rank_values(const context& on, locator locate, ranking& ranked)
{
    const matrix_shape& from = locate.A;
    const matrix_shape& to = locate.target;
    prim::for_each(on, locate.count(),
                   [=] __device__(int64_t rank) { ranked.values.current[rank] = rank; });
    // ELL is stored slot by slot. In BSR, a block's values and its duplicates must come together.
    if(to.is_bsr() || (from.is_ell() && to.by_column()))
        sort_by(on, locate, false, 1, false, ranked);
    if(to.is_bsr())
        sort_by(on, locate, true, 1, false, ranked);
    const bool is_in_order = from.is_coo() ? to.is_coo()
                                           : !from.is_ell() && !from.is_bsr() && !to.is_bsr()
                                                 && from.by_column() == to.by_column();
    sort_by(on, locate, to.by_column(), to.block_dim, is_in_order, ranked);
}

// Leaves the number of the target's entries before each rank, and their total, in the spare keys.
void number_entries(const context& on, locator locate, ranking ranked, int64_t* places)
{
    const matrix_shape to = locate.target;
    const uint64_t *keys = ranked.keys.current, *positions = ranked.values.current;
    const auto lines = static_cast<uint64_t>(to.lines());
    prim::scan(
        on, locate.count() + 1, int64_t{0}, plus{},
        [=] __device__(int64_t rank)
        {
            return int64_t{rank < locate.count() && keys[rank] != lines
                           && (!to.is_bsr() || rank == 0 || keys[rank - 1] != keys[rank]
                               || locate(positions[rank - 1]).line(true, to.block_dim)
                                      != locate(positions[rank]).line(true, to.block_dim))};
        },
        [=] __device__(int64_t rank, int64_t before, int64_t through)
        {
            ranked.keys.spare[rank] = before;
            if(rank == locate.count())
                return;
            // Of duplicates in a block the last one counts.
            const bool is_dropped = keys[rank] == lines
                                    || (to.is_bsr() && rank + 1 < locate.count()
                                        && locate(positions[rank]) == locate(positions[rank + 1]));
            places[positions[rank]] = is_dropped ? -1 : through - 1;
        },
        on.scratch<int64_t>());
}

} // namespace

reformat_plan plan_reformat(const context& on, const any_matrix& source, const matrix_shape& target)
{
    const locator locate{source, target};
    reformat_plan plan{.values = locate.count()};
    const int64_t offset_count = target.is_coo() ? 0 : target.lines() + 1;
    plan.memory = allocate_arrays(
        [&](arena& memory)
        {
            plan.offsets = memory.take<int64_t>(offset_count);
            plan.places = memory.take<int64_t>(plan.values);
        });
    temporaries memory(on, workspace_size<ranking>(plan.values + 1));
    ranking ranked(memory, plan.values + 1);
    rank_values(on, locate, ranked);
    number_entries(on, locate, ranked, plan.places);
    prim::for_each(
        on, offset_count,
        [=, offsets = plan.offsets] __device__(uint64_t line)
        {
            const auto is_earlier = [&](int64_t rank) { return ranked.keys.current[rank] < line; };
            offsets[line] =
                ranked.keys.spare[prim::partition_point(int64_t{0}, locate.count(), is_earlier)];
        });
    plan.entries = on.read(ranked.keys.spare + locate.count());
    if(target.is_ell())
        plan.longest_row =
            on.read(largest(on, row_lengths{index_array::of(plan.offsets)}, target.rows));
    return plan;
}

void reformat(const context& on, const reformat_plan& plan, const any_matrix& source,
              const any_matrix& target)
{
    const int64_t *offsets = plan.offsets, *places = plan.places;
    const int64_t padded =
        target.is_ell() || target.is_bsr() ? target.entries * target.block_size() : 0;
    const int64_t offset_count = target.offsets.data ? target.lines() + 1 : 0;
    prim::for_each(on, larger(padded, offset_count),
                   [=] __device__(int64_t at)
                   {
                       if(at < offset_count)
                           target.offsets(at, offsets[at]);
                       if(at < padded)
                           target.values.clear(at);
                       if(target.is_ell())
                           target.minor_indices(at, -1 - target.minor_indices.base);
                   });
    prim::for_each(on, plan.values,
                   [=, locate = locator{source, target}] __device__(int64_t position)
                   {
                       int64_t entry = places[position];
                       if(entry < 0)
                           return;
                       const location at = locate(position);
                       if(target.is_ell())
                           entry = (entry - offsets[at.row]) * target.rows + at.row;
                       const int64_t dim = target.block_dim;
                       const bsr_pattern<int64_t, int64_t> blocks{{}, dim, dim, target.direction};
                       target.major_indices(entry, at.row);
                       target.minor_indices(entry, at.line(!target.by_column(), dim));
                       target.values.assign(
                           dim == 1 ? entry : blocks.position(entry, at.row % dim, at.column % dim),
                           locate.A.values, position);
                   });
}

} // namespace rocsparse::convert
