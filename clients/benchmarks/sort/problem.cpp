#include "benchmarks/sort/problem.hpp"

#include <bit>
#include <cstring>

namespace bench
{
namespace
{
using clients::csr_pattern;
using clients::parallel_for;

index_list identity(int32_t count)
{
    index_list numbers(count);
    parallel_for(count, [&](int32_t at) { numbers[at] = at; });
    return numbers;
}

csr_pattern<> shuffle_segments(const csr_pattern<>& matrix, rocsparse_format format)
{
    clients::csr_matrix<char> segments{matrix, clients::host_vector<char>(matrix.nnz(), 0)};
    if(format == rocsparse_format_csc)
        segments = clients::transposed(segments);
    clients::shuffle_rows(segments, 1);
    return clients::without_values(std::move(segments));
}

// A pseudo-random permutation of the numbers below `count` that needs no table, so that threads can
// share the work. Each step permutes a power-of-two range, and is repeated until it lands inside.
int32_t scattered(int32_t index, int32_t count)
{
    const auto bits = static_cast<int>(std::bit_width(static_cast<uint32_t>(count)));
    auto word = static_cast<uint32_t>(index);
    do
        for(const uint32_t odd : {0x9e3779b1, 0x85ebca6b, 0xc2b2ae35})
        {
            word = (word * odd + 1) & ((1U << bits) - 1);
            word ^= word >> (bits / 2 + 1);
        }
    while(word >= static_cast<uint32_t>(count));
    return static_cast<int32_t>(word);
}

coosort_problem::coordinates shuffle_entries(const csr_pattern<>& matrix)
{
    const clients::sparse_layout coo = clients::make_layout(matrix, rocsparse_format_coo);
    coosort_problem::coordinates shuffled{index_list(matrix.nnz()), index_list(matrix.nnz())};
    parallel_for(matrix.nnz(),
                 [&](int32_t at)
                 {
                     const int32_t from = scattered(at, matrix.nnz());
                     shuffled.rows[at] = coo.row_ind[from];
                     shuffled.cols[at] = coo.col_ind[from];
                 });
    return shuffled;
}

// One position's part in showing that positions [first, end) of `order` hold those same numbers,
// sorted stably. If they rise strictly by (key, number), none is there twice.
template <typename Key>
bool in_stable_order(const index_list& order, int32_t at, int32_t first, int32_t end,
                     const Key& key)
{
    return first <= order[at] && order[at] < end
           && (at == first
               || std::pair{key(at - 1), order[at - 1]} < std::pair{key(at), order[at]});
}
} // namespace

segment_sort_problem::segment_sort_problem(const context& setting, rocsparse_format format)
    : exact_problem(setting), base(run[flags::base]), matrix(run.matrix().pattern()),
      shuffled(shuffle_segments(matrix, format)), offsets(upload_indices(shuffled.row_ptr, base)),
      indices(shuffled.col_ind, base), perm(identity(matrix.nnz()), rocsparse_index_base_zero)
{
}

void segment_sort_problem::describe(result& outcome) const
{
    outcome.set_sizes(matrix);
    outcome.bytes =
        static_cast<double>(offsets.bytes() + 2 * (indices.current.bytes() + perm.current.bytes()));
}

verdict segment_sort_problem::verify()
{
    const index_list sorted = indices.current.to_host<int32_t>();
    const index_list order = perm.current.to_host<int32_t>();
    const auto key = [&](int32_t at) { return sorted[at]; };
    return judge(shuffled.rows,
                 [&](int32_t segment)
                 {
                     const int32_t first = shuffled.row_ptr[segment];
                     const int32_t end = shuffled.row_ptr[segment + 1];
                     for(int32_t at = first; at < end; ++at)
                         if(!in_stable_order(order, at, first, end, key)
                            || sorted[at] != shuffled.col_ind[order[at]] + base)
                             return false;
                     return true;
                 });
}

coosort_problem::coosort_problem(const context& setting)
    : exact_problem(setting), base(run[flags::base]), matrix(run.matrix().pattern()),
      by_row(run[flags::transpose_a] == rocsparse_operation_none),
      shuffled(shuffle_entries(matrix)), rows(shuffled.rows, base), cols(shuffled.cols, base),
      perm(identity(matrix.nnz()), rocsparse_index_base_zero)
{
}

void coosort_problem::describe(result& outcome) const
{
    outcome.set_sizes(matrix);
    outcome.bytes =
        2.0
        * static_cast<double>(rows.current.bytes() + cols.current.bytes() + perm.current.bytes());
}

void coosort_problem::restore()
{
    for(restorable* array : {&rows, &cols, &perm})
        array->restore(run.stream);
}

verdict coosort_problem::verify()
{
    const coordinates sorted{rows.current.to_host<int32_t>(), cols.current.to_host<int32_t>()};
    const index_list order = perm.current.to_host<int32_t>();
    const index_list& major = by_row ? sorted.rows : sorted.cols;
    const index_list& minor = by_row ? sorted.cols : sorted.rows;
    const auto key = [&](int32_t at) { return std::pair{major[at], minor[at]}; };
    return judge(matrix.nnz(),
                 [&](int32_t at)
                 {
                     return in_stable_order(order, at, 0, matrix.nnz(), key)
                            && sorted.rows[at] == shuffled.rows[order[at]] + base
                            && sorted.cols[at] == shuffled.cols[order[at]] + base;
                 });
}

csr2csc_problem::csr2csc_problem(const context& setting)
    : exact_problem(setting), moves_values(!run[flags::symbolic]), matrix(run.matrix()),
      csr(run.matrices.uploaded(matrix, run.sparse_storage())),
      col_ptr((size_t{1} + matrix->cols) * sizeof(int32_t)), row_ind(csr->col_ind.bytes),
      values(csr->values.bytes())
{
}

void csr2csc_problem::describe(result& outcome) const
{
    outcome.set_sizes(matrix.pattern());
    outcome.bytes =
        static_cast<double>(csr->offsets.bytes + col_ptr.bytes()
                            + 2 * (row_ind.bytes() + (moves_values ? values.bytes() : 0)));
}

void csr2csc_problem::poison()
{
    col_ptr.poison(run.stream);
    row_ind.poison(run.stream);
    values.poison(run.stream);
}

// The matrix has sorted rows and no duplicates. So it is enough that the result has as many
// entries, that its columns rise strictly, and that each entry is found in the matrix.
verdict csr2csc_problem::verify()
{
    const int base = csr->stored_as.base;
    const index_list offsets = col_ptr.to_host<int32_t>();
    const index_list rows = row_ind.to_host<int32_t>();
    const host_bytes moved = values.to_host();
    if(offsets.front() != base || offsets.back() != matrix->nnz() + base
       || !std::is_sorted(offsets.begin(), offsets.end()))
        return {1, false};

    const auto is_in_matrix = [&, size = run.type.bytes](int32_t col, int32_t at)
    {
        if(rows[at] < base || rows[at] - base >= matrix->rows)
            return false;
        const auto columns = matrix->col_ind.begin();
        const auto end = columns + matrix->row_ptr[rows[at] - base + 1];
        const auto found = std::lower_bound(columns + matrix->row_ptr[rows[at] - base], end, col);
        return found != end && *found == col
               && (!moves_values
                   || std::memcmp(&matrix.values[(found - columns) * size], &moved[at * size], size)
                          == 0);
    };
    return judge(matrix->cols,
                 [&](int32_t col)
                 {
                     const int32_t first = offsets[col] - base;
                     for(int32_t at = first; at < offsets[col + 1] - base; ++at)
                         if(!is_in_matrix(col, at) || (at > first && rows[at - 1] >= rows[at]))
                             return false;
                     return true;
                 });
}
} // namespace bench
