// The compute core. Eight lanes share eight consecutive entries, and each takes every eighth pack
// of all their dot products. The order of each sum is the same on every path.
#pragma once

#include "ops/sddmm/formats.hpp"
#include "ops/sddmm/readers.hpp"

namespace rocsparse::sddmm
{

inline constexpr int group_lanes = 8;

template <class Offset>
struct alignas(16) group_rows
{
    Offset of[group_lanes];
};

template <class Offset, class T>
struct tile_stage
{
    group_rows<Offset> left[tile_entries / group_lanes];
    group_rows<Offset> right[tile_entries / group_lanes];
    T sums[tile_entries];
};

template <class Reader, class T>
struct factor_pair
{
    using offset = typename Reader::offset;

    Reader left;
    Reader right;
    offset packs; // of a row
    bool conjugate_left;
    bool conjugate_right;

    DEVICE void add_product(T& sum, const pack<T>& a, const pack<T>& b) const
    {
        UNROLL
        for(int k = 0; k < pack<T>::size; ++k)
            sum = multiply_add(conjugate_if(conjugate_left, a.of[k]),
                               conjugate_if(conjugate_right, b.of[k]), sum);
    }

    // Adds `Packs` packs of each entry. With `KeepRow`, a row of the left factor stays in registers
    // for all its entries; that halves the loads, but makes each new row wait for the last.
    template <int Packs, bool KeepRow>
    DEVICE void add_packs(T (&sums)[group_lanes], const group_rows<offset>& left_rows,
                          const group_rows<offset>& right_rows, offset number) const
    {
        pack<T> a[Packs] = {};
        UNROLL
        for(int entry = 0; entry < group_lanes; ++entry)
        {
            const bool new_row =
                !KeepRow || entry == 0 || left_rows.of[entry] != left_rows.of[entry - 1];
            UNROLL
            for(int k = 0; k < Packs; ++k)
                if(new_row)
                    a[k] = left.read(left_rows.of[entry], number, k * group_lanes);
            UNROLL
            for(int k = 0; k < Packs; ++k)
                add_product(sums[entry], a[k],
                            right.read(right_rows.of[entry], number, k * group_lanes));
        }
    }

    // Gives each lane of the group the dot product of the entry with its number.
    template <int Wide>
    DEVICE T dot_products(const group_rows<offset> left_rows, const group_rows<offset> right_rows,
                          bool short_rows) const
    {
        T sums[group_lanes] = {};
        offset first = 0;
        const int lane = wave::lane<group_lanes>();
        if constexpr(Wide > 1)
        {
            NO_UNROLL
            for(; packs - first >= Wide * group_lanes; first += Wide * group_lanes)
                add_packs<Wide, true>(sums, left_rows, right_rows, first + lane);
        }
        NO_UNROLL
        for(offset number = first + lane; number < packs; number += group_lanes)
            if(short_rows)
                add_packs<1, false>(sums, left_rows, right_rows, number);
            else
                add_packs<1, true>(sums, left_rows, right_rows, number);
        return wave::sum_transposed(sums);
    }
};

// How the blocks share the tiles: by batch, then by run, then abreast.
struct tile_runs
{
    int64_t tiles;
    int length;
    unsigned abreast;
    unsigned blocks_per_batch;
    bool short_rows;
};

template <class Reader, class Format, class T, int Wide, int Blocks>
__global__ __launch_bounds__(tile_entries, Blocks) void sddmm_kernel(Format format,
                                                                     factor_pair<Reader, T> factors,
                                                                     product<T> problem,
                                                                     tile_runs runs)
{
    auto& stage = block::shared<tile_stage<typename Reader::offset, T>>();
    const auto exchange = [] { Format::reorders ? block::sync() : wave::sync(); };

    const unsigned batch = problem.batches.count == 1 ? 0 : blockIdx.x / runs.blocks_per_batch;
    const unsigned block = blockIdx.x - batch * runs.blocks_per_batch;
    const unsigned run = Format::reorders ? block / runs.abreast : block;
    const int64_t first_tile = int64_t{run} * runs.length;
    format.start(problem.batches, batch, first_tile, block - run * runs.abreast);

    T* const values = problem.values + batch * problem.batches.values_stride;
    const T alpha = problem.alpha.get();
    const T beta = problem.beta.get();
    const unsigned place = format.place();
    const unsigned group = threadIdx.x / group_lanes;
    for(auto left = static_cast<int>(smaller<int64_t>(runs.length, runs.tiles - first_tile));
        left > 0; --left)
    {
        const auto own = format.current();
        stage.left[place / group_lanes].of[place % group_lanes] =
            factors.left.locate(batch, own.row);
        stage.right[place / group_lanes].of[place % group_lanes] =
            factors.right.locate(batch, own.column);
        exchange();
        if(left > 1)
            format.advance();
        const T old = own.exists && beta != T(0) ? values[own.position] : T(0);

        T sum = factors.template dot_products<Wide>(stage.left[group], stage.right[group],
                                                    runs.short_rows);
        if constexpr(Format::reorders)
            stage.sums[block::thread()] = sum;
        exchange();
        if constexpr(Format::reorders)
            sum = stage.sums[place];
        if(own.exists)
            values[own.position] = multiply_add(alpha, sum, beta * old);
    }
}

} // namespace rocsparse::sddmm
