#include "reference/spgemm.hpp"

#include <span>

namespace clients::reference
{
namespace
{
constexpr int32_t identity = -1;
constexpr int32_t of_d = -2;

struct term
{
    int32_t col;
    int32_t left; // an entry of A, or one of the two above
    int32_t right;
};

std::vector<term> terms_by_column(sparse_terms of, int32_t row)
{
    std::vector<term> terms;
    const auto add_row = [&](const csr_pattern<>& right, int32_t source, int32_t left)
    {
        for(int32_t at = right.row_ptr[source]; at < right.row_ptr[source + 1]; ++at)
            terms.push_back({right.col_ind[at], left, at});
    };
    if(of.b && of.a)
        for(int32_t at = of.a->row_ptr[row]; at < of.a->row_ptr[row + 1]; ++at)
            add_row(*of.b, of.a->col_ind[at], at);
    else if(of.b)
        add_row(*of.b, row, identity);
    if(of.d)
        add_row(*of.d, row, of_d);
    std::sort(terms.begin(), terms.end(), [](term x, term y) { return x.col < y.col; });
    return terms;
}

template <typename T>
verdict judge_element(const sparse_result<T>& exact, std::span<const term> terms, int i, int j,
                      T actual)
{
    const block_shape shape = exact.shape;
    wide_t<T> sum = 0;
    double scale = tiny<T>;
    int64_t count = 0;
    const auto add = [&](wide_t<T> product)
    {
        sum += product;
        scale += size_of(product);
        ++count;
    };
    for(const term& one : terms)
    {
        if((one.left == of_d ? exact.beta : exact.alpha) == 0.0)
            continue;
        if(one.left == of_d)
            add(exact.beta * widen(exact.d[shape.position(one.right, i, j)]));
        else if(one.left == identity)
            add(exact.alpha * widen(exact.b[shape.position(one.right, i, j)]));
        else
            for(int k = 0; k < shape.width; ++k)
                add(exact.alpha * widen(exact.a[shape.position(one.left, i, k)])
                    * widen(exact.b[shape.position(one.right, k, j)]));
    }
    // A sum in any order is within about one rounding for each term.
    const double error = size_of(widen(actual) - sum) / scale;
    return {error, error <= 2 * exact.rounding * static_cast<double>(count + 4)};
}

constexpr verdict wrong_pattern{1, false};

template <typename T>
verdict judge_row(const sparse_result<T>& exact, const csr_pattern<>& c, const T* values,
                  int32_t row)
{
    const std::vector<term> terms = terms_by_column(exact.terms, row);
    verdict overall;
    int32_t at = c.row_ptr[row];
    for(auto first = terms.begin(); first != terms.end(); ++at)
    {
        const auto end =
            std::find_if(first, terms.end(), [&](term one) { return one.col != first->col; });
        if(at == c.row_ptr[row + 1] || c.col_ind[at] != first->col)
            return wrong_pattern;
        for(int i = 0; i < exact.shape.height; ++i)
            for(int j = 0; j < exact.shape.width; ++j)
                overall.include(judge_element(exact, {first, end}, i, j,
                                              values[exact.shape.position(at, i, j)]));
        first = end;
    }
    return at == c.row_ptr[row + 1] ? overall : wrong_pattern;
}

template <typename T>
bool looks_written(const csr_pattern<>& c, const T* values, int64_t block_size, int32_t row)
{
    const int32_t begin = c.row_ptr[row];
    const int32_t end = c.row_ptr[row + 1];
    for(int32_t at = begin; at < end; ++at)
        if(c.col_ind[at] <= (at > begin ? c.col_ind[at - 1] : -1) || c.col_ind[at] >= c.cols)
            return false;
    return std::all_of(values + begin * block_size, values + end * block_size,
                       [](T value) { return std::isfinite(size_of(widen(value))); });
}
} // namespace

csr_pattern<> pattern_of(sparse_terms terms, int32_t rows, int32_t cols)
{
    std::vector<std::vector<int32_t>> columns(rows);
    parallel_for(rows,
                 [&](int32_t row)
                 {
                     for(const term& one : terms_by_column(terms, row))
                         if(columns[row].empty() || columns[row].back() != one.col)
                             columns[row].push_back(one.col);
                 });
    csr_pattern<> pattern{rows, cols, {0}, {}};
    for(const std::vector<int32_t>& row : columns)
    {
        pattern.col_ind.insert(pattern.col_ind.end(), row.begin(), row.end());
        pattern.row_ptr.push_back(pattern.nnz());
    }
    return pattern;
}

template <typename T>
verdict sparse_result<T>::judge(const csr_pattern<>& c, const T* values, double share) const
{
    if(c.row_ptr.front() != 0 || c.row_ptr.back() != c.nnz()
       || !std::is_sorted(c.row_ptr.begin(), c.row_ptr.end()))
        return wrong_pattern;
    const auto judge_rows = [&](int64_t begin, int64_t end)
    {
        verdict local;
        for(auto row = static_cast<int32_t>(begin); row < end; ++row)
            if(random_stream(1, row).fraction() < share)
                local.include(judge_row(*this, c, values, row));
            else if(!looks_written(c, values, shape.size(), row))
                local.include(wrong_pattern);
        return local;
    };
    return judge_in_parallel(c.rows, 64, judge_rows);
}

#define INSTANTIATE(T) template struct sparse_result<T>;
CLIENTS_FOR_EACH_PRECISION(INSTANTIATE)
} // namespace clients::reference
