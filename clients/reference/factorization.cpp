#include "reference/factorization.hpp"

#include "reference/split_rows.hpp"

namespace clients::reference
{
namespace
{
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

#define INSTANTIATE(T)                                                                             \
    template factors<T> factorize(factorization, const csr_matrix<T>&, const pivot_rules<T>&);     \
    template std::optional<int32_t> first_zero_pivot(const csr_pattern<>&, const host_vector<T>&);
CLIENTS_FOR_EACH_PRECISION(INSTANTIATE)
} // namespace clients::reference
