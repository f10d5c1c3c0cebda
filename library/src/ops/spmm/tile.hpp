// A block multiplies one tile of A by one panel of B's columns. It stages the tile in shared
// memory; then groups of lanes span the panel and go through the rows side by side, so that the
// rows of B that neighbours share hit in the L1 cache. A short row belongs to one group, a medium
// one to a team of groups, and a long one to the whole block. The order of a sum depends on the
// tiling alone.
#pragma once

#include "ops/spmm/access.hpp"
#include "ops/spmm/row_list.hpp"
#include "prim/launch.hpp"

namespace rocsparse::spmm
{

inline constexpr int threads = 128;
inline constexpr int group_lanes = 8;
inline constexpr int lane_packs = panel_packs / group_lanes;
inline constexpr int longest_short_row = 32;
inline constexpr int longest_medium_row = 128;

template <class T>
inline constexpr int entries_in_flight = sizeof(T) > 4 ? 3 : 4;

template <class Access, class T>
struct tile_arguments
{
    panel_operands<Access, T> dense;
    unsigned tiles;
    const boundary* boundaries;
    pack<T>* carries; // for each tile, its part of the row that it leaves unfinished
};

template <class Offset, class T>
struct staged_tile
{
    static constexpr int capacity = tile_capacity(sizeof(T));

    struct alignas(8) entry
    {
        Offset row_of_B;
        T value;
    };

    // A group looks ahead of the end of its row.
    entry entries[capacity + entries_in_flight<T> * threads / group_lanes];
    T alpha;
    T beta;
    pack<T> team_sums[threads / team_lanes][panel_packs];
    std::uint16_t offsets[most_tile_work(sizeof(T)) / row_work + 3];
    row_list<capacity / longest_short_row> medium_rows;
    row_list<capacity / longest_medium_row + 1> long_rows;
};

// Rows are counted from the tile's first. The one after those that end in the tile is unfinished.
template <class Access, class T>
class tile_product
{
public:
    DEVICE explicit tile_product(const tile_arguments<Access, T>& given)
        : given_(given), staged_(block::shared<storage>()), tile_(blockIdx.x % given.tiles),
          first_pack_(blockIdx.x / given.tiles * panel_packs + wave::lane<group_lanes>()),
          start_(given.boundaries[tile_]),
          rows_(static_cast<int>(given.boundaries[tile_ + 1].row - start_.row)),
          entries_(static_cast<int>(given.boundaries[tile_ + 1].entry - start_.entry))
    {
    }

    template <class I, class J>
    DEVICE void stage(const csr_pattern<I, J>& pattern, const sparse_values<I, T>& A) const
    {
        // The offsets and the entries are in flight together.
        const int thread = block::thread();
        const auto offset_of = [&](int row)
        { return row <= rows_ ? pattern.begin(start_.row + row) - start_.entry : entries_; };
        int64_t offset = offset_of(thread);
        stage_entries(pattern, A);
        for(int row = thread; row <= rows_ + 1; row += threads, offset = offset_of(row))
            staged_.offsets[row] =
                static_cast<std::uint16_t>(smaller<int64_t>(larger<int64_t>(offset, 0), entries_));
        if(thread == 0)
        {
            staged_.medium_rows.count = staged_.long_rows.count = 0;
            staged_.alpha = given_.dense.alpha.get();
            staged_.beta = given_.dense.beta.get();
        }
        block::sync();
    }

    DEVICE void multiply_short_rows() const
    {
        // The teams that had a medium row less go first.
        const unsigned thread = (threadIdx.x - team_lanes * staged_.medium_rows.count) % threads;
        for(int row = static_cast<int>(thread / group_lanes); row < rows_;
            row += threads / group_lanes)
            if(length(row) <= longest_short_row)
                write(row, sum<group_lanes>(staged_.offsets[row], staged_.offsets[row + 1]));
    }

    DEVICE void list_other_rows() const
    {
        for(int row = block::thread(); row <= rows_; row += threads)
            if(length(row) > (row < rows_ ? longest_medium_row : 0))
                staged_.long_rows.add(row);
            else if(length(row) > longest_short_row)
                staged_.medium_rows.add(row);
        block::sync();
    }

    DEVICE void multiply_medium_rows() const
    {
        const int count = staged_.medium_rows.count;
        for(int place = block::thread() / team_lanes; wave::any(place < count);
            place += threads / team_lanes)
        {
            const bool present = place < count;
            const int row = present ? staged_.medium_rows.rows[place] : 0;
            const sums total = add_across_team(
                sum<team_lanes>(staged_.offsets[row], present ? staged_.offsets[row + 1] : 0));
            if(present && wave::lane<team_lanes>() < group_lanes)
                write(row, total);
        }
    }

    DEVICE void multiply_long_rows() const
    {
        for(int place = 0; place < staged_.long_rows.count; ++place)
        {
            const int row = staged_.long_rows.rows[place];
            const sums of_team =
                add_across_team(sum<threads>(staged_.offsets[row], staged_.offsets[row + 1]));
            block::sync();
            if(wave::lane<team_lanes>() < group_lanes)
            {
                UNROLL
                for(int p = 0; p < lane_packs; ++p)
                    team_sum(block::thread() / team_lanes, p) = of_team.of[p];
            }
            block::sync();
            if(block::thread() >= group_lanes)
                continue;
            if(row < rows_)
                write(row, add_teams());
            else
                carry(add_teams());
        }
    }

private:
    using storage = staged_tile<typename Access::offset, T>;

    struct sums
    {
        pack<T> of[lane_packs];
    };

    template <class I, class J>
    DEVICE void stage_entries(const csr_pattern<I, J>& pattern, const sparse_values<I, T>& A) const
    {
        constexpr int batch = most_tile_work(sizeof(T)) / threads + 1;
        NO_UNROLL
        for(int first = block::thread(); first < entries_; first += batch * threads)
        {
            J columns[batch] = {};
            T values[batch] = {};
            UNROLL
            for(int k = 0; k < batch; ++k)
                if(first + k * threads < entries_)
                {
                    const int64_t entry = start_.entry + first + k * threads;
                    columns[k] = platform::load_streaming(pattern.indices + entry);
                    values[k] = A.stored_at(entry);
                }
            UNROLL
            for(int k = 0; k < batch; ++k)
                if(first + k * threads < entries_)
                    staged_.entries[first + k * threads] = {
                        given_.dense.access.locate(columns[k] - pattern.base),
                        conjugate_if(A.conjugate, values[k])};
        }
    }

    DEVICE int length(int row) const { return staged_.offsets[row + 1] - staged_.offsets[row]; }
    DEVICE unsigned pack_number(int p) const { return first_pack_ + p * group_lanes; }

    DEVICE pack<T>& team_sum(int team, int p) const
    {
        return staged_.team_sums[team][p * group_lanes + wave::lane<group_lanes>()];
    }

    // This group's share of a range of entries, which the groups among `Lanes` take in turns.
    template <int Lanes>
    DEVICE sums sum(int begin, int end) const
    {
        constexpr int step = Lanes / group_lanes;
        // Lanes past the last column repeat it, which spares each load a test.
        unsigned numbers[lane_packs];
        UNROLL
        for(int p = 0; p < lane_packs; ++p)
            numbers[p] = platform::opaque(smaller(pack_number(p), given_.dense.packs - 1));
        sums total{};
        pack<T> b[entries_in_flight<T>][lane_packs] = {};
        NO_UNROLL
        for(int first = begin + wave::lane<Lanes>() / group_lanes; first < end;
            first += entries_in_flight<T> * step)
        {
            typename storage::entry a[entries_in_flight<T>];
            UNROLL
            for(int k = 0; k < entries_in_flight<T>; ++k)
            {
                a[k] = staged_.entries[first + k * step];
                UNROLL
                for(int p = 0; p < lane_packs; ++p)
                    if(k == 0 || k * step < end - first)
                        b[k][p] = given_.dense.access.read(a[k].row_of_B, numbers[p]);
            }
            // Backwards, so that no product can be scheduled, and wait, ahead of the last load.
            UNROLL
            for(int k = entries_in_flight<T> - 1; k >= 0; --k)
            {
                UNROLL
                for(int p = 0; p < lane_packs; ++p)
                    if(k == 0 || k * step < end - first)
                        given_.dense.add_product(total.of[p], a[k].value, b[k][p]);
            }
        }
        return total;
    }

    template <class Function>
    DEVICE static void for_each_element(sums& all, Function function)
    {
        UNROLL
        for(int p = 0; p < lane_packs; ++p)
        {
            UNROLL
            for(int c = 0; c < pack<T>::size; ++c)
                function(all.of[p].of[c], p, c);
        }
    }

    DEVICE static sums add_across_team(sums total)
    {
        UNROLL
        for(int distance = group_lanes; distance < team_lanes; distance *= 2)
            for_each_element(total, [&](T& element, int, int)
                             { element += wave::shuffle_xor(element, distance); });
        return total;
    }

    DEVICE sums add_teams() const
    {
        sums total{};
        for(int team = 0; team < threads / team_lanes; ++team)
            for_each_element(total,
                             [&](T& element, int p, int c) { element += team_sum(team, p).of[c]; });
        return total;
    }

    DEVICE void write(int row, const sums& total) const
    {
        UNROLL
        for(int p = 0; p < lane_packs; ++p)
            if(pack_number(p) < given_.dense.packs)
                given_.dense.access.write(start_.row + row, pack_number(p), staged_.alpha,
                                          total.of[p], staged_.beta);
    }

    DEVICE void carry(const sums& total) const
    {
        UNROLL
        for(int p = 0; p < lane_packs; ++p)
            if(pack_number(p) < given_.dense.packs)
                given_.carries[int64_t{tile_} * given_.dense.packs + pack_number(p)] = total.of[p];
    }

    const tile_arguments<Access, T>& given_;
    storage& staged_;
    unsigned tile_;
    unsigned first_pack_;
    boundary start_;
    int rows_;
    int entries_;
};

template <class Access, class T>
inline constexpr int blocks_per_processor = sizeof(typename Access::offset) > 4 ? 4
                                            : sizeof(T) > 4                     ? 6
                                                                                : 7;

template <class I, class J, class Access, class T>
__global__ LAUNCH_BOUNDS(threads, (blocks_per_processor<Access, T>)) void tile_kernel(
    csr_pattern<I, J> pattern, sparse_values<I, T> values, tile_arguments<Access, T> arguments)
{
    platform::let_next_kernel_start();
    const tile_product<Access, T> tile(arguments);
    tile.stage(pattern, values);
    tile.list_other_rows();
    tile.multiply_long_rows();
    tile.multiply_medium_rows();
    tile.multiply_short_rows();
}

} // namespace rocsparse::spmm
