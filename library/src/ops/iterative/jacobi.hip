// Triangular solves by Jacobi sweeps, each a product with the entries off the diagonal.
#include "ops/iterative/iterative.hpp"
#include "ops/pattern/well_formed.hpp"
#include "ops/spmv/spmv.hpp"
#include "prim/reduce.hpp"
#include "prim/search.hpp"

namespace rocsparse::iterative
{

// The first row whose value is 0, or -1.
template <class T, class Value>
int64_t first_zero(const context& on, int64_t rows, Value value)
{
    const auto candidate = [=] __device__(int64_t row) { return value(row) == T{0} ? row : rows; };
    prim::reduce_to_device(on, rows, rows, minimum{}, candidate, on.scratch<int64_t>());
    const int64_t first = on.read(on.scratch<int64_t>());
    return first < rows ? first : -1;
}

// Group i is row i off the diagonal, group m + i its diagonal, and group 2 m the other triangle.
template <class I, class J>
triangle analyse(const context& on, const csr_pattern<I, J>& stored, dependency::part which)
{
    const I m = stored.rows;
    const dependency::pattern_identity identity = dependency::identify(stored);
    const csr_pattern<I, J> A = patterns::checked(on, stored);
    if(A.entries == 0)
        return {identity, {}, {}, 0, m > 0 ? 0 : -1, {}};
    require(m < std::numeric_limits<I>::max() / 2, rocsparse_status_not_implemented, "m is huge");
    const device_memory labels(2 * sizeof(I) * A.entries);
    I *groups = labels.data<I>(), *columns = groups + A.entries;
    const auto label = [=] __device__(J row, I entry)
    {
        const J column = A.column(entry);
        const I own = which.transposed ? column : row;
        groups[entry] = column == row ? m + own : (column > row) == which.upper ? own : 2 * m;
        columns[entry] = which.transposed ? row : column;
    };
    prim::for_each_entry(on, A, label);
    const coo_pattern<I> labelled{2 * m + 1, m, A.entries, groups, columns, 1, 0};
    auto [grouped, positions, memory] = regroup(on, labelled, patterns::arrangement::plain);
    const I* ends = grouped.offsets + m;
    grouped = {m, m, on.read(ends), grouped.offsets, grouped.indices, 0};
    const auto diagonals = [=] __device__(int64_t row) { return ends[row + 1] - ends[row]; };
    const int64_t missing = first_zero<I>(on, m, diagonals), entries = on.read(ends + m);
    const index_array places = index_array::of(positions);
    return {identity, spmv::any_pattern(grouped), places, entries, missing, std::move(memory)};
}

template <class T>
int64_t solve(const context& on, const triangle& plan, const triangular::system<T>& problem,
              void* buffer, int& sweeps, const void* tolerance, void* history)
{
    const int64_t m = plan.stored.rows;
    T* values = arena(buffer).take<T>(plan.entries + m);
    T* sums = plan.off_diagonal.entries > 0 ? values + plan.entries : nullptr;
    const auto gather = [=, positions = plan.positions] __device__(int64_t entry)
    { values[entry] = conjugate_if(problem.conjugate_values, problem.values[positions(entry)]); };
    prim::for_each(on, plan.entries, gather);
    const auto diagonal = [=, offsets = plan.off_diagonal.offsets] __device__(int64_t row)
    {
        T sum{0};
        for(int64_t entry = offsets(m + row); entry < offsets(m + row + 1); ++entry)
            sum += values[entry];
        return problem.unit_diagonal ? T{1} : sum;
    };
    if(const int64_t pivot = first_zero<T>(on, m, diagonal); pivot >= 0)
        return pivot;

    // Solving each row anew, rather than correcting it, makes the sweeps come to rest exactly.
    T* y = problem.solution.data;
    const auto update = [=] __device__(int64_t row)
    {
        const T before = y[row], divisor = diagonal(row);
        y[row] = (problem.alpha.get() * problem.rhs(row, 0) - (sums ? sums[row] : T{0})) / divisor;
        return magnitude(divisor * (y[row] - before));
    };
    for(int done = 0; done < sweeps; ++done)
    {
        if(sums)
            spmv::multiply(on, plan.off_diagonal, patterns::arrangement::plain, nullptr,
                           spmv::problem<T>{values, false, false, {T{1}}, y, {T{0}}, sums, m});
        prim::reduce_to_device(on, m, 0.0, maximum{}, update, on.scratch<double>());
        const double norm = tolerance || history ? on.read(on.scratch<double>()) : 0;
        if(history)
            static_cast<real_t<T>*>(history)[done] = static_cast<real_t<T>>(norm);
        if(tolerance && norm <= *static_cast<const real_t<T>*>(tolerance))
            sweeps = done + 1;
    }
    on.synchronize();
    return -1;
}

INSTANTIATE_FOR_INDEX_PAIRS(analyse)
INSTANTIATE_FOR_VALUES(solve)

} // namespace rocsparse::iterative
