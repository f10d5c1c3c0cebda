#include "reference/factorization.hpp"

#include <cstring>
#include <mutex>

namespace clients::reference
{
namespace
{
// Positions in the arrays of a matrix.
struct stretch
{
    int32_t begin;
    int32_t end;
};

// Each row in three parts: left of the diagonal, on it, and right of it.
class split_rows
{
public:
    explicit split_rows(const csr_pattern<>& a) : a_(a), diagonal_(a.rows)
    {
        parallel_for(
            a.rows,
            [&](int32_t row)
            {
                const int32_t at = skip_to(row, {a.row_ptr[row], a.row_ptr[row + 1]});
                diagonal_[row] = {at, at + int{at < a.row_ptr[row + 1] && a.col_ind[at] == row}};
            });
    }

    [[nodiscard]] stretch left(int32_t row) const
    {
        return {a_.row_ptr[row], diagonal_[row].begin};
    }
    [[nodiscard]] stretch right(int32_t row) const
    {
        return {diagonal_[row].end, a_.row_ptr[row + 1]};
    }
    [[nodiscard]] bool has_diagonal(int32_t row) const
    {
        return diagonal_[row].begin < diagonal_[row].end;
    }
    [[nodiscard]] int32_t diagonal(int32_t row) const { return diagonal_[row].begin; }

    // What later rows divide by.
    template <typename T>
    [[nodiscard]] wide_t<T> divisor(int32_t row, const host_vector<T>& values) const
    {
        return is_zero_pivot(row, values) ? 1.0 : widen(values[diagonal(row)]);
    }

    template <typename T>
    [[nodiscard]] bool is_zero_pivot(int32_t row, const host_vector<T>& values) const
    {
        return !has_diagonal(row) || widen(values[diagonal(row)]) == 0.0;
    }

    // Calls visit(position in one, position in other) for each column that both have.
    template <typename Visit>
    void for_common_columns(stretch one, stretch other, const Visit& visit) const
    {
        while(one.begin < one.end && other.begin < other.end)
        {
            const int32_t one_col = a_.col_ind[one.begin];
            const int32_t other_col = a_.col_ind[other.begin];
            if(one_col == other_col)
                visit(one.begin++, other.begin++);
            else if(one_col < other_col)
                one.begin = skip_to(other_col, one);
            else
                other.begin = skip_to(one_col, other);
        }
    }

private:
    // The first position with at least this column. It is usually near, but not in a hub row.
    [[nodiscard]] int32_t skip_to(int32_t col, stretch within) const
    {
        const int32_t* const cols = a_.col_ind.data();
        for(int step = 0; step < 16; ++step, ++within.begin)
            if(within.begin == within.end || cols[within.begin] >= col)
                return within.begin;
        return static_cast<int32_t>(std::lower_bound(cols + within.begin, cols + within.end, col)
                                    - cols);
    }

    const csr_pattern<>& a_;
    host_vector<stretch> diagonal_;
};

template <typename T>
class eliminator
{
public:
    eliminator(const csr_matrix<T>& a, const pivot_rules<T>& rules)
        : a_(a), rows_(a), rules_(rules), result_{a.values, {}, {}}
    {
    }

    factors<T> run(factorization kind) &&
    {
        for(int32_t row = 0; row < a_.rows; ++row)
        {
            if(kind == factorization::ic0)
                cholesky_row(row);
            else
                lu_row(row);
            const bool zero = rows_.is_zero_pivot(row, result_.values);
            if(zero && !result_.zero_pivot)
                result_.zero_pivot = row;
            if(zero || std::abs(value(rows_.diagonal(row))) <= rules_.singular_tolerance)
                note_singular(row);
        }
        return std::move(result_);
    }

private:
    [[nodiscard]] wide_t<T> value(int32_t at) const { return widen(result_.values[at]); }

    void note_singular(int32_t row)
    {
        result_.singular_pivot = result_.singular_pivot.value_or(row);
    }

    void lu_row(int32_t row)
    {
        const int32_t first = a_.row_ptr[row];
        const int32_t end = a_.row_ptr[row + 1];
        std::vector<wide_t<T>> work(end - first);
        std::transform(a_.values.begin() + first, a_.values.begin() + end, work.begin(), widen<T>);
        for(int32_t at = first; at < rows_.left(row).end; ++at)
        {
            const int32_t above = a_.col_ind[at];
            const wide_t<T> multiplier = work[at - first] /= rows_.divisor(above, result_.values);
            rows_.for_common_columns({at + 1, end}, rows_.right(above),
                                     [&](int32_t mine, int32_t theirs)
                                     { work[mine - first] -= multiplier * value(theirs); });
        }
        std::transform(work.begin(), work.end(), result_.values.begin() + first, narrow<T>);

        if(rules_.boost && rows_.has_diagonal(row)
           && std::abs(value(rows_.diagonal(row))) <= rules_.boost->tolerance)
            result_.values[rows_.diagonal(row)] = rules_.boost->value;
    }

    void cholesky_row(int32_t row)
    {
        const stretch left = rows_.left(row);
        double squares = 0;
        for(int32_t at = left.begin; at < left.end; ++at)
        {
            const int32_t above = a_.col_ind[at];
            wide_t<T> rest = value(at);
            rows_.for_common_columns({left.begin, at}, rows_.left(above),
                                     [&](int32_t mine, int32_t theirs) {
                                         rest -=
                                             value(mine) * widen(conjugate(result_.values[theirs]));
                                     });
            result_.values[at] = narrow<T>(rest / rows_.divisor(above, result_.values));
            squares += std::norm(value(at));
        }
        if(!rows_.has_diagonal(row))
            return;
        const double rest = std::real(value(left.end)) - squares;
        result_.values[left.end] = make_scalar<T>(std::sqrt(std::abs(rest)));
        if(rest < 0)
            note_singular(row);
    }

    const csr_matrix<T>& a_;
    split_rows rows_;
    const pivot_rules<T>& rules_;
    factors<T> result_;
};

// An entry of A, less the terms of the product of the factors.
template <typename T>
struct remainder
{
    explicit remainder(wide_t<T> entry) : rest(entry), scale(size_of(entry) + tiny<T>) {}

    void subtract(wide_t<T> lower, wide_t<T> upper)
    {
        rest -= lower * upper;
        scale += (size_of(lower) + tiny<T>)*size_of(upper);
    }

    // Elimination in any order of summation is within about one rounding for each term.
    [[nodiscard]] verdict judge(int32_t most_terms) const
    {
        const double error = size_of(rest) / scale;
        return {error, error <= 2 * epsilon<T> * (most_terms + 16.0)};
    }

    wide_t<T> rest;
    double scale;
};

// Multiplies the factors back together. Each thread has its own.
template <typename T>
class row_judge
{
public:
    row_judge(const csr_matrix<T>& a, const split_rows& rows, const host_vector<T>& values)
        : a_(a), rows_(rows), values_(values)
    {
    }

    void lu_row(int32_t row)
    {
        const stretch left = rows_.left(row);
        const int32_t end = a_.row_ptr[row + 1];
        work_.clear();
        for(int32_t at = left.begin; at < end; ++at)
            work_.emplace_back(widen(a_.values[at]));
        for(int32_t at = left.begin; at < end; ++at)
        {
            const int32_t col = a_.col_ind[at];
            remainder<T>& entry = work_[at - left.begin];
            entry.subtract(value(at), col < row ? rows_.divisor(col, values_) : 1.0);
            outcome.include(entry.judge(left.end - left.begin));
            if(col < row)
                rows_.for_common_columns(
                    {at + 1, end}, rows_.right(col),
                    [&](int32_t mine, int32_t theirs)
                    { work_[mine - left.begin].subtract(value(at), value(theirs)); });
        }
    }

    void cholesky_row(int32_t row)
    {
        const stretch left = rows_.left(row);
        for(int32_t at = left.begin; at < left.end; ++at)
        {
            remainder<T> entry =
                less_products(widen(a_.values[at]), {left.begin, at}, a_.col_ind[at]);
            entry.subtract(value(at), rows_.divisor(a_.col_ind[at], values_));
            outcome.include(entry.judge(at - left.begin));
        }
        if(rows_.has_diagonal(row))
        {
            remainder<T> entry = less_products(std::real(widen(a_.values[left.end])), left, row);
            entry.rest = std::abs(std::real(entry.rest));
            // Only a root that is real and not negative leaves nothing.
            entry.subtract(value(left.end), std::abs(value(left.end)));
            outcome.include(entry.judge(left.end - left.begin));
        }
        const auto [first, end] = rows_.right(row);
        if(first < end
           && std::memcmp(&values_[first], &a_.values[first], (end - first) * sizeof(T)) != 0)
            outcome.include({1, false});
    }

    verdict outcome;

private:
    [[nodiscard]] wide_t<T> value(int32_t at) const { return widen(values_[at]); }

    [[nodiscard]] remainder<T> less_products(wide_t<T> original, stretch part,
                                             int32_t other_row) const
    {
        remainder<T> entry(original);
        rows_.for_common_columns(part, rows_.left(other_row),
                                 [&](int32_t mine, int32_t theirs) {
                                     entry.subtract(value(mine), widen(conjugate(values_[theirs])));
                                 });
        return entry;
    }

    const csr_matrix<T>& a_;
    const split_rows& rows_;
    const host_vector<T>& values_;
    std::vector<remainder<T>> work_;
};
} // namespace

template <typename T>
factors<T> factorize(factorization kind, const csr_matrix<T>& a, const pivot_rules<T>& rules)
{
    return eliminator<T>(a, rules).run(kind);
}

template <typename T>
std::optional<int32_t> first_zero_pivot(const csr_pattern<>& a, const host_vector<T>& values)
{
    const split_rows rows(a);
    for(int32_t row = 0; row < a.rows; ++row)
        if(rows.is_zero_pivot(row, values))
            return row;
    return std::nullopt;
}

template <typename T>
verdict factorization_error(factorization kind, const csr_matrix<T>& a,
                            const host_vector<T>& values)
{
    const split_rows rows(a);
    verdict overall;
    std::mutex mutex;
    parallel_ranges(a.rows, 1024,
                    [&](int64_t begin, int64_t end)
                    {
                        row_judge<T> judge(a, rows, values);
                        for(auto row = static_cast<int32_t>(begin); row < end; ++row)
                            kind == factorization::ic0 ? judge.cholesky_row(row)
                                                       : judge.lu_row(row);
                        const std::lock_guard lock(mutex);
                        overall.include(judge.outcome);
                    });
    return overall;
}

#define INSTANTIATE(T)                                                                             \
    template factors<T> factorize(factorization, const csr_matrix<T>&, const pivot_rules<T>&);     \
    template std::optional<int32_t> first_zero_pivot(const csr_pattern<>&, const host_vector<T>&); \
    template verdict factorization_error(factorization, const csr_matrix<T>&,                      \
                                         const host_vector<T>&);
CLIENTS_FOR_EACH_PRECISION(INSTANTIATE)
} // namespace clients::reference
