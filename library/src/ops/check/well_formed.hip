#include "ops/check/well_formed.hpp"

#include "prim/reduce.hpp"

namespace rocsparse::checks
{

template <class Faulty>
void require_no_fault(const context& on, int64_t count, Faulty faulty)
{
    temporaries memory(on, prim::max_partials * sizeof(int));
    require_sound(prim::reduce_to_host(on, memory, count, 0, maximum{}, faulty) == 0);
}

template <class I, class J>
void require_well_formed(const context& on, const csr_pattern<I, J>& pattern)
{
    if(pattern.entries == 0)
        return;
    require_no_fault(
        on, std::max<int64_t>(pattern.rows, pattern.entries),
        [=] __device__(int64_t index) -> int
        {
            return (index < pattern.entries
                    && is_outside(pattern.indices[index], pattern.columns, pattern.base))
                   || (index < pattern.rows && has_bad_offsets(pattern, index));
        });
}

template <class J>
void require_well_formed(const context& on, const coo_pattern<J>& pattern)
{
    require_no_fault(on, pattern.entries,
                     [=] __device__(int64_t entry) -> int
                     {
                         const int64_t at = entry * pattern.stride;
                         return is_outside(pattern.row_indices[at], pattern.rows, pattern.base)
                                || is_outside(pattern.column_indices[at], pattern.columns,
                                              pattern.base);
                     });
}

#define INSTANTIATE_CSR(I, J)                                                                      \
    template void require_well_formed(const context&, const csr_pattern<I, J>&);
FOR_EACH_INDEX_PAIR(INSTANTIATE_CSR)

#define INSTANTIATE_COO(J) template void require_well_formed(const context&, const coo_pattern<J>&);
FOR_EACH_INDEX_TYPE(INSTANTIATE_COO)

} // namespace rocsparse::checks
