// A plan has the entries grouped by the rows of op(A), and bundles of them where those gain.
#include "ops/pattern/regrouped.hpp"
#include "ops/pattern/well_formed.hpp"
#include "ops/spmm/plan.hpp"

namespace rocsparse::spmm
{
namespace
{

// The members' copies go equally far apart, so that one launch serves them all.
template <class I, class J, class Regroup>
void keep_batch(const context& on, patterns::regrouped<I, J> copy, int64_t count, int64_t entries,
                Regroup regroup_member, plan& result)
{
    const int64_t rows = copy.pattern.rows;
    I* offsets = nullptr;
    J* indices = nullptr;
    I* positions = nullptr;
    result.memory = allocate_arrays(
        [&](arena& kept)
        {
            offsets = kept.take<I>(count * (rows + 1));
            indices = kept.take<J>(count * entries);
            positions = kept.take<I>(count * entries);
        });
    result.rows = {any_pattern(csr_pattern<I, J>{copy.pattern.rows, copy.pattern.columns,
                                                 static_cast<I>(entries), offsets, indices,
                                                 copy.pattern.base}),
                   index_array::of(positions),
                   {count, rows + 1, entries}};
    for(int64_t number = 0; number < count; ++number)
    {
        if(number > 0)
            copy = regroup_member(number);
        constexpr auto kind = hipMemcpyDeviceToDevice;
        on.copy(offsets + number * (rows + 1), copy.pattern.offsets, rows + 1, kind);
        on.copy(indices + number * entries, copy.pattern.indices, copy.pattern.entries, kind);
        on.copy(positions + number * entries, copy.positions, copy.pattern.entries, kind);
        on.synchronize();
    }
}

template <class Pattern>
std::shared_ptr<plan> group_by_rows(const context& on, const Pattern& first, batch_layout members,
                                    bool transposed)
{
    auto result = std::make_shared<plan>();
    const int64_t entries = any_pattern(first).entries;
    const bool wants_bundles = members.count == 1 && entries <= INT32_MAX;
    if constexpr(is_csr<Pattern>)
        if(!transposed)
        {
            const Pattern fullest = patterns::checked(on, first, members);
            result->rows = {any_pattern(fullest), {}, members};
            if(wants_bundles)
                result->bundles = bundle(on, fullest);
            return result;
        }
    const auto regroup_member = [&](int64_t number)
    {
        return patterns::regroup(
            on, patterns::checked(on, product::member_of(first, members, number)),
            transposed ? patterns::arrangement::transposed : patterns::arrangement::plain);
    };
    auto copy = regroup_member(0);
    if(members.count == 1)
    {
        result->rows = {any_pattern(copy.pattern), index_array::of(copy.positions), {}};
        if(wants_bundles)
            result->bundles = bundle(on, copy.pattern);
        result->memory = std::move(copy.memory);
    }
    else
        keep_batch(on, std::move(copy), members.count, entries, regroup_member, *result);
    return result;
}

} // namespace

template <class Pattern>
shared_plan analyse(const context& on, const Pattern& first, batch_layout members, bool transposed,
                    size_t value_bytes)
{
    const std::shared_ptr<plan> result = group_by_rows(on, first, members, transposed);
    const any_pattern& rows = result->rows.pattern;
    if(result->rows.batch.offsets_stride == 0 && rows.rows > 0)
    {
        for(const bool is_wide : {false, true})
        {
            product::tile_bounds bounds =
                bounds_of(on, rows.rows, rows.entries, value_bytes, is_wide);
            device_memory& table = result->tables[is_wide];
            table = device_memory((bounds.tiles + 1) * sizeof(product::boundary));
            bounds.fill_table(on, rows.offsets, table.data<product::boundary>());
            result->rows.tables[is_wide] = bounds.table;
        }
        // The product may run on another stream.
        on.synchronize();
    }
    return result;
}

INSTANTIATE_FOR_PATTERNS(analyse)

} // namespace rocsparse::spmm
