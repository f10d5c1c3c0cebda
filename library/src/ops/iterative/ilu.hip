// ILU(0) by fixed-point sweeps, each of which reads only the values of the one before.
#include "ops/dependency/graph.hpp"
#include "ops/iterative/iterative.hpp"
#include "ops/pattern/transpose.hpp"
#include "prim/reduce.hpp"
#include "prim/search.hpp"

#include <cstdio>

namespace rocsparse::iterative
{

constexpr int correction_norm = rocsparse_itilu0_option_compute_nrm_correction;
constexpr int residual_norm = rocsparse_itilu0_option_compute_nrm_residual;
constexpr int keeps_history = rocsparse_itilu0_option_convergence_history;

struct norms
{
    double correction, residual;

    constexpr norms operator+(norms other) const
    {
        return {std::max(correction, other.correction), std::max(residual, other.residual)};
    }
};

struct ilu_workspace
{
    arena memory;
    ilu_problem problem;
    csr_pattern<int, int> A = problem.pattern;

    ilu_problem* latest = memory.take<ilu_problem>(1);
    int* diagonals = memory.take<int>(A.rows);
    int* rows = memory.take<int>(A.entries);
    patterns::transposed<int, int> by_column{memory.take<int>(A.rows + int64_t{1}),
                                             memory.take<int>(A.entries),
                                             memory.take<int>(A.entries)};
    void* spare_factors = memory.take<std::byte>(A.entries * problem.value_size);
    norms* history = memory.take<norms>(problem.asks(keeps_history) ? problem.sweeps : 0);

    // The sum of l_ik u_kj over k < min(i, j). Both lists hold the diagonal, so neither runs out.
    template <class T>
    DEVICE T inner_product(const T* factors, int i, int j) const
    {
        const int* below = by_column.indices;
        const int end = by_column.offsets[j + 1] - A.base;
        T sum{0};
        for(int l = A.begin(i), u = by_column.offsets[j] - A.base;;)
            if(const int k = larger(A.indices[l], below[u]); k - A.base >= smaller(i, j))
                return sum;
            else if(A.indices[l] < k)
                l = prim::gallop(l + 1, A.end(i), [&](int at) { return A.indices[at] < k; });
            else if(below[u] < k)
                u = prim::gallop(u + 1, end, [&](int at) { return below[at] < k; });
            else
                sum = multiply_add(factors[l++], factors[by_column.permutation[u++]], sum);
    }
};

size_t ilu_buffer_size(const ilu_problem& problem)
{
    return ilu_workspace{arena(), problem}.memory.size();
}

void plan_ilu(const context& on, ilu_problem problem, void* buffer)
{
    const ilu_workspace work{arena(buffer), problem};
    const csr_pattern<int, int>& A = work.A;
    temporaries memory(on, dependency::expected_temporaries<int>(dependency::identify(A), true));
    if(A.rows > 0)
    {
        void* scratch = memory.take<char>(patterns::transpose_buffer_size<int, int>(A.entries));
        const auto [graph, found, source] = dependency::split_rows(on, memory, A, {});
        require(found.descents == 0, rocsparse_status_requires_sorted_storage, "a row is unsorted");
        require(found.repeats == 0, rocsparse_status_invalid_value, "a row has duplicates");
        require(found.first_missing_diagonal >= A.rows, rocsparse_status_zero_pivot, "no diagonal");
        on.copy(work.diagonals, graph.diagonal, A.rows, hipMemcpyDeviceToDevice);
        prim::for_each_entry(on, A, [=] __device__(int row, int entry) { work.rows[entry] = row; });
        patterns::transpose(on, A, work.by_column, {}, scratch);
    }
    problem.sweeps = 0;
    on.copy(work.latest, &problem, 1, hipMemcpyHostToDevice);
    on.synchronize();
}

template <class T>
int factorize(const context& on, ilu_problem problem, double tolerance, const T* values, T* factors,
              void* buffer)
{
    const ilu_workspace work{arena(buffer), problem};
    const csr_pattern<int, int> planned = on.read(work.latest).pattern;
    require(planned.rows == work.A.rows && planned.entries == work.A.entries,
            rocsparse_status_invalid_pointer, "buffer is not preprocessed for this matrix");
    const int entries = on.read(work.by_column.offsets + planned.rows) - planned.base;

    // A NaN in the guess would recede by only one level in each sweep.
    const auto start = [=] __device__(int64_t entry)
    {
        factors[entry] = magnitude(factors[entry]) < infinite ? factors[entry] : T{0};
        return magnitude(values[entry]);
    };
    prim::reduce_to_device(on, entries, 0.0, maximum{}, start, on.scratch<double>());
    const double largest = on.read(on.scratch<double>());
    const double scale = 0 < largest && largest < infinite ? largest : 1;

    T *from = factors, *to = static_cast<T*>(work.spare_factors);
    const bool may_stop = problem.asks(rocsparse_itilu0_option_stopping_criteria);
    const bool by_correction = problem.asks(correction_norm);
    const bool by_residual = problem.asks(residual_norm) || !by_correction;
    const bool prints = problem.asks(rocsparse_itilu0_option_verbose);
    for(int done = 0; done < problem.sweeps; ++done, std::swap(from, to))
    {
        const auto update = [=] __device__(int64_t entry)
        {
            const int i = work.rows[entry], j = work.A.column(entry);
            const T rest = values[entry] - work.inner_product(from, i, j);
            const T divisor = j < i ? from[work.diagonals[j]] : T{1};
            const T before = from[entry], next = rest / divisor;
            to[entry] = magnitude(next) < infinite ? next : before;
            return norms{magnitude(to[entry] - before) / scale,
                         magnitude(rest - before * divisor) / scale};
        };
        norms* kept = problem.asks(keeps_history) ? work.history + done : on.scratch<norms>();
        prim::reduce_to_device(on, entries, norms{}, plus{}, update, kept);
        const auto [correction, residual] = may_stop || prints ? on.read(kept) : norms{};
        if(prints)
            std::printf("sweep %d: correction %e, residual %e\n", done + 1, correction, residual);
        const double norm = std::max(by_correction ? correction : 0, by_residual ? residual : 0);
        const bool rests = may_stop && correction == 0;
        require(!rests || norm < infinite, rocsparse_status_zero_pivot, "the residual is infinite");
        if(rests || (may_stop && norm <= tolerance))
            problem.sweeps = done + 1;
    }
    if(from != factors)
        on.copy(factors, from, entries, hipMemcpyDeviceToDevice);
    on.copy(work.latest, &problem, 1, hipMemcpyHostToDevice);
    on.synchronize();
    return problem.sweeps;
}

template <class Real>
int read_history(const context& on, Real* data, void* buffer)
{
    const ilu_problem done = on.read(ilu_workspace{arena(buffer), {}}.latest);
    require(done.asks(keeps_history), rocsparse_status_internal_error, "no history was kept");
    const auto history = on.read(ilu_workspace{arena(buffer), done}.history, done.sweeps);
    for(int64_t k = 0; k < done.sweeps && done.asks(correction_norm); ++k)
        data[k] = static_cast<Real>(history[k].correction);
    for(int64_t k = 0; k < done.sweeps && done.asks(residual_norm); ++k)
        data[done.sweeps + k] = static_cast<Real>(history[k].residual);
    return done.sweeps;
}

INSTANTIATE_FOR_VALUES(factorize)
INSTANTIATE(read_history, float)
INSTANTIATE(read_history, double)

} // namespace rocsparse::iterative
