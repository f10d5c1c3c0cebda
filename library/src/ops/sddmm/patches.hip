// The product by patches. A group computes all 32 dot products of a patch from twelve rows of the
// factors, and stores those that are entries.
#include "ops/sddmm/dot_products.hpp"

namespace rocsparse::sddmm
{
namespace
{

constexpr int patch_threads = prim::default_threads;
constexpr int round_patches = patch_threads / patch_columns;

template <class T>
using patch_products = dot_products<dense::packed_reader<T>, patch_columns>;

// Adds this lane's packs to the sums of a patch. Rows that are not long have one pack for a lane.
template <bool LongRows, class T, class Sum>
DEVICE void add_patch(const patch_products<T>& products, const uint32_t (&left)[patch_rows],
                      const uint32_t (&right)[patch_columns],
                      Sum (&sums)[patch_rows][patch_columns])
{
    NO_UNROLL
    for(uint32_t number = wave::lane<patch_columns>(); number < products.packs;
        number += patch_columns)
    {
        pack<T> a[patch_rows];
        pack<T> b[patch_columns];
        UNROLL
        for(int row = 0; row < patch_rows; ++row)
            a[row] = platform::load_early<LongRows>(products.left.packs + (left[row] + number));
        UNROLL
        for(int column = 0; column < patch_columns; ++column)
            b[column] =
                platform::load_early<LongRows>(products.right.packs + (right[column] + number));
        UNROLL
        for(int column = 0; column < patch_columns; ++column)
        {
            UNROLL
            for(int row = 0; row < patch_rows; ++row)
                products.add_products(sums[row][column], a[row], b[column]);
        }
        if constexpr(!LongRows)
            break;
    }
}

// Stores this lane's column of a patch.
template <class Sum, class Result>
DEVICE void store_patch(const output<Sum, Result>& result, uint32_t present,
                        const patch_entries& first, const Sum (&totals)[patch_rows])
{
    const int lane = wave::lane<patch_columns>();
    const auto store = [&](auto read_old)
    {
        UNROLL
        for(int row = 0; row < patch_rows; ++row)
        {
            const uint32_t before = ((1U << lane) - 1) << (row * patch_columns);
            const uint32_t entry = first.of_row[row] + wave::count(present & before);
            if(present >> (row * patch_columns + lane) & 1)
                result.write(entry, totals[row], read_old(entry));
        }
    };
    // One branch for all the rows takes fewer instructions than one for each.
    if(result.beta == Sum(0))
        store([](uint32_t) { return Sum(0); });
    else
        store([&](uint32_t entry) { return static_cast<Sum>(result.values[entry]); });
}

// A block fetches the columns of each round while it computes the one before.
template <bool LongRows, class T, class Result>
__global__ LAUNCH_BOUNDS(
    patch_threads,
    tuning::patch_blocks_per_processor(
        LongRows,
        sizeof(accumulator_t<T>))) void patch_kernel(patch_list patches, patch_products<T> products,
                                                     problem<T, Result> operands, unsigned rounds)
{
    using sum = accumulator_t<T>;
    const unsigned first = blockIdx.x * rounds * round_patches;
    unsigned patch = first + threadIdx.x / patch_columns;
    patch_header header{};
    uint32_t column = 0;
    const auto fetch = [&](unsigned wanted)
    {
        wanted = smaller(wanted, patches.count - 1);
        header = patches.headers[wanted];
        column = patches.columns[wanted * patch_columns + wave::lane<patch_columns>()];
    };
    fetch(patch);

    const output<sum, Result> result(operands, 0);
    const auto last_row = static_cast<uint32_t>(operands.left.view.rows - 1);
    for(auto left = static_cast<int>(
            smaller<unsigned>(rounds, ceil_div(patches.count - first, round_patches)));
        left > 0; --left, patch += round_patches)
    {
        uint32_t left_rows[patch_rows];
        uint32_t right_rows[patch_columns];
        UNROLL
        for(int row = 0; row < patch_rows; ++row)
            left_rows[row] = products.left.locate(0, smaller(header.first_row + row, last_row));
        UNROLL
        for(int lane = 0; lane < patch_columns; ++lane)
            right_rows[lane] = wave::shuffle<patch_columns>(products.right.locate(0, column), lane);
        const uint32_t present = patch < patches.count ? header.present : 0;
        if(left > 1)
            fetch(patch + round_patches);
        const patch_entries entries =
            platform::load_early(patches.first_entries + smaller(patch, patches.count - 1));

        sum sums[patch_rows][patch_columns] = {};
        if(result.reads_factors())
            add_patch<LongRows>(products, left_rows, right_rows, sums);
        sum totals[patch_rows];
        UNROLL
        for(int row = 0; row < patch_rows; ++row)
            totals[row] = wave::sum_transposed(sums[row]);
        store_patch(result, present, entries, totals);
    }
}

} // namespace

template <class T, class Result>
void multiply_patches(const context& on, const patch_list& patches,
                      const problem<T, Result>& operands)
{
    const bool long_rows = row_packs(operands) > patch_columns;
    const int64_t all_rounds = ceil_div(int64_t{patches.count}, round_patches);
    const int64_t rounds = rounds_per_block(
        on, all_rounds, tuning::patch_blocks_per_processor(long_rows, sizeof(accumulator_t<T>)),
        tuning::patch_rounds, tuning::resident_patch_rounds);
    prim::launch(on, long_rows ? "sddmm_long_patches" : "sddmm_patches",
                 long_rows ? patch_kernel<true, T, Result> : patch_kernel<false, T, Result>,
                 {ceil_div(all_rounds, rounds), patch_threads}, patches,
                 patch_products<T>(operands), operands, static_cast<unsigned>(rounds));
}

// The sums of the other types are too large.
INSTANTIATE(multiply_patches, float, float)
INSTANTIATE(multiply_patches, double, double)
INSTANTIATE(multiply_patches, rocsparse_float_complex, rocsparse_float_complex)
INSTANTIATE(multiply_patches, float16, float)
INSTANTIATE(multiply_patches, float16, float16)
INSTANTIATE(multiply_patches, bfloat16, float)
INSTANTIATE(multiply_patches, bfloat16, bfloat16)

} // namespace rocsparse::sddmm
