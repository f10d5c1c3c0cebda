#include "ops/pattern/well_formed.hpp"

#include "prim/reduce.hpp"

namespace rocsparse::patterns
{
namespace
{

constexpr int64_t fault = INT64_MAX;

// The largest inspect(member, index) for `count` indices of each member, unless that is a fault.
template <class Inspect>
int64_t largest_finding(const context& on, int64_t members, int64_t count, Inspect inspect)
{
    const auto finding = [=] __device__(int64_t index) -> int64_t
    {
        // A single pattern is spared the division.
        const int64_t member = index < count ? 0 : index / count;
        return inspect(member, index - member * count);
    };
    temporaries memory(on, prim::max_partials * sizeof(int64_t));
    const int64_t largest =
        prim::reduce_to_host(on, memory, members * count, int64_t{0}, maximum{}, finding);
    require_sound(largest != fault);
    return largest;
}

template <class I, class J>
I count_entries(const context& on, const csr_pattern<I, J>& first, batch_layout members,
                bool allows_padding)
{
    if(first.entries == 0 || (first.rows == 0 && allows_padding))
        return 0;
    require_sound(first.rows > 0);

    // The last offset, or a fault.
    const auto inspect = [=] __device__(int64_t member, int64_t index) -> int64_t
    {
        csr_pattern<I, J> pattern = first;
        pattern.offsets += member * members.offsets_stride;
        pattern.indices += member * members.indices_stride;
        const I last = pattern.offsets[pattern.rows];
        if(last < pattern.base || last - pattern.base > pattern.entries)
            return fault;
        const I entries = last - pattern.base;
        const bool faulty =
            (entries < pattern.entries && !allows_padding)
            || (index < entries
                && is_outside(pattern.indices[index], pattern.columns, pattern.base))
            || (index < pattern.rows && has_stray_offsets(pattern, index));
        return faulty ? fault : entries;
    };
    const int64_t indices = std::max<int64_t>(first.rows, first.entries);
    return static_cast<I>(largest_finding(on, members.count, indices, inspect));
}

} // namespace

template <class I, class J>
csr_pattern<I, J> checked(const context& on, const csr_pattern<I, J>& first, batch_layout members)
{
    csr_pattern<I, J> unpadded = first;
    unpadded.entries = count_entries(on, first, members, true);
    return unpadded;
}

template <class I, class J>
void require_well_formed(const context& on, const csr_pattern<I, J>& first, batch_layout members)
{
    count_entries(on, first, members, false);
}

template <class J>
void require_well_formed(const context& on, const coo_pattern<J>& first, batch_layout members)
{
    largest_finding(on, members.count, first.entries,
                    [=] __device__(int64_t member, int64_t entry) -> int64_t
                    {
                        const int64_t at = member * members.indices_stride + entry * first.stride;
                        const bool outside =
                            is_outside(first.row_indices[at], first.rows, first.base)
                            || is_outside(first.column_indices[at], first.columns, first.base);
                        return outside ? fault : 0;
                    });
}

INSTANTIATE_FOR_INDEX_PAIRS(checked)
INSTANTIATE_FOR_INDEX_PAIRS(require_well_formed)
template void require_well_formed(const context&, const coo_pattern<int32_t>&, batch_layout);
template void require_well_formed(const context&, const coo_pattern<int64_t>&, batch_layout);

} // namespace rocsparse::patterns
