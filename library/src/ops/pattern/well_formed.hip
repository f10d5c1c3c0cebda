#include "ops/pattern/well_formed.hpp"

#include "prim/reduce.hpp"

namespace rocsparse::checks
{

// Asks faulty(member, index) for `count` indices of each member.
template <class Faulty>
void require_no_fault(const context& on, int64_t members, int64_t count, Faulty faulty)
{
    const auto inspect = [=] __device__(int64_t index) -> int
    {
        // A single pattern is spared the division.
        const int64_t member = index < count ? 0 : index / count;
        return faulty(member, index - member * count);
    };
    temporaries memory(on, prim::max_partials * sizeof(int));
    require_sound(prim::reduce_to_host(on, memory, members * count, 0, maximum{}, inspect) == 0);
}

template <class I, class J>
void require_well_formed(const context& on, const csr_pattern<I, J>& first, batch members)
{
    if(first.entries == 0)
        return;
    require_no_fault(
        on, members.count, std::max<int64_t>(first.rows, first.entries),
        [=] __device__(int64_t member, int64_t index) -> int
        {
            csr_pattern<I, J> pattern = first;
            pattern.offsets += member * members.offsets_stride;
            pattern.indices += member * members.indices_stride;
            return (index < pattern.entries
                    && is_outside(pattern.indices[index], pattern.columns, pattern.base))
                   || (index < pattern.rows && has_bad_offsets(pattern, index));
        });
}

template <class J>
void require_well_formed(const context& on, const coo_pattern<J>& first, batch members)
{
    require_no_fault(on, members.count, first.entries,
                     [=] __device__(int64_t member, int64_t entry) -> int
                     {
                         const int64_t at = member * members.indices_stride + entry * first.stride;
                         return is_outside(first.row_indices[at], first.rows, first.base)
                                || is_outside(first.column_indices[at], first.columns, first.base);
                     });
}

#define INSTANTIATE_CSR(I, J)                                                                      \
    template void require_well_formed(const context&, const csr_pattern<I, J>&, batch);
FOR_EACH_INDEX_PAIR(INSTANTIATE_CSR)

#define INSTANTIATE_COO(J)                                                                         \
    template void require_well_formed(const context&, const coo_pattern<J>&, batch);
FOR_EACH_INDEX_TYPE(INSTANTIATE_COO)

} // namespace rocsparse::checks
