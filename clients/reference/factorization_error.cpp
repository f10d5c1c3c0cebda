// Judges factors by multiplying them back together.
#include "reference/factorization.hpp"
#include "reference/split_rows.hpp"

#include <cstring>

namespace clients::reference
{
namespace
{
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

// Judges one row of the factors at a time. Each thread has its own.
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
verdict factorization_error(factorization kind, const csr_matrix<T>& a,
                            const host_vector<T>& values)
{
    const split_rows rows(a);
    const auto judge_rows = [&](int64_t begin, int64_t end)
    {
        row_judge<T> judge(a, rows, values);
        for(auto row = static_cast<int32_t>(begin); row < end; ++row)
            kind == factorization::ic0 ? judge.cholesky_row(row) : judge.lu_row(row);
        return judge.outcome;
    };
    return judge_in_parallel(a.rows, 1024, judge_rows);
}

#define INSTANTIATE(T)                                                                             \
    template verdict factorization_error(factorization, const csr_matrix<T>&,                      \
                                         const host_vector<T>&);
CLIENTS_FOR_EACH_PRECISION(INSTANTIATE)
} // namespace clients::reference
