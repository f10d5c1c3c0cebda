#include "ops/sddmm/plan.hpp"

namespace rocsparse::sddmm
{
namespace
{

template <class T>
struct workspace
{
    using copy = product::packed_copy<T>;

    template <class Result>
    workspace(arena& memory, const problem<T, Result>& operands, int64_t entries)
        : slab(is_16_bit<Result>
                   ? operands.left.view.columns
                   : std::min(copy::slab_columns(operands.left, operands.batch.count, entries),
                              copy::slab_columns(operands.right, operands.batch.count, entries))),
          left(memory, operands.left, operands.batch.count, entries, slab),
          right(memory, operands.right, operands.batch.count, entries, slab)
    {
    }

    int64_t slab; // terms of the dot products to add at a time; each slab rounds the result
    copy left;
    copy right;
};

template <class T, class Result>
void multiply_slab(const context& on, const any_pattern& pattern, const plan* analysed,
                   const problem<T, Result>& slab, bool follows_copy)
{
    if(pattern.is_ell())
        return multiply_ell(on, pattern, slab);
    if constexpr(sizeof(accumulator_t<T>) <= tuning::largest_patch_sum)
        if(analysed && analysed->patches.count > 0 && has_packed_factors(slab)
           && row_packs(slab) >= tuning::least_patch_packs)
            return multiply_patches(on, analysed->patches, slab);
    multiply_entries(on, analysed && analysed->listed.is_coo() ? analysed->listed : pattern, slab,
                     follows_copy);
}

} // namespace

template <class T, class Result>
size_t buffer_size(const problem<T, Result>& operands, int64_t entries)
{
    return workspace_size<workspace<T>>(operands, entries);
}

// The slabs are the same without a buffer, and so is the order of the sums.
template <class T, class Result>
void multiply(const context& on, const any_pattern& pattern, const plan* analysed,
              const problem<T, Result>& operands, void* buffer)
{
    if(pattern.entries == 0)
        return;
    arena memory(buffer);
    const workspace<T> work(memory, operands, pattern.entries);
    problem<T, Result> slab = operands;
    int64_t first = 0;
    do
    {
        slab.left = operands.left.some_columns(first, work.slab);
        slab.right = operands.right.some_columns(first, work.slab);
        if(const int64_t depth = slab.left.view.columns; buffer)
        {
            slab.left = work.left.fill(on, slab.left, slab.alpha);
            slab.right = work.right.fill(on, slab.right, slab.alpha);
            // The padding is of use only if both have it.
            if(slab.left.view.columns != slab.right.view.columns)
                slab.left.view.columns = slab.right.view.columns = depth;
        }
        multiply_slab(on, pattern, analysed, slab,
                      buffer && (work.left.exists() || work.right.exists()));
        slab.beta = {1};
        first += work.slab;
    } while(first < operands.left.view.columns);
}

PRODUCT_PRECISIONS(INSTANTIATE, buffer_size)
PRODUCT_PRECISIONS(INSTANTIATE, multiply)

} // namespace rocsparse::sddmm
