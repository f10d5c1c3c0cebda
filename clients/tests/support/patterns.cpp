#include "tests/support/patterns.hpp"

namespace tests
{
namespace
{
// Makes the lower triangle of a pattern, row by row.
class lower_rows
{
public:
    lower_rows(shape kind, int32_t m, uint64_t seed)
        : kind_(kind), m_(m), seed_(seed), width_(2 + random_stream(seed).below(40))
    {
    }

    // The columns left of the diagonal, with repeats.
    [[nodiscard]] std::vector<int32_t> operator()(int32_t row) const
    {
        random_stream random(seed_, row);
        std::vector<int32_t> cols;
        const auto add_run = [&](int32_t first, int32_t count)
        {
            for(int32_t col = std::max(first, 0); col < std::min(first + count, row); ++col)
                cols.push_back(col);
        };
        const auto add_random = [&](int32_t count)
        {
            for(int32_t i = 0; row > 0 && i < count; ++i)
                cols.push_back(random.below(row));
        };

        switch(shape_at(row))
        {
        case shape::chain:
            add_run(row - 1, 1);
            break;
        case shape::band:
            add_run(row - width_, width_);
            break;
        case shape::grid:
        {
            const auto side = static_cast<int32_t>(std::sqrt(m_));
            add_run(row - side, 1);
            add_run(row - 1, row % side == 0 ? 0 : 1);
            break;
        }
        case shape::blocks:
            add_run(row - row % (2 * width_), 2 * width_);
            add_random(random.below(8) == 0 ? 1 : 0);
            break;
        case shape::scattered:
        case shape::empty_rows:
            add_random(random.below(9));
            break;
        case shape::hubs:
            add_run(random.below(3), 1);
            add_random(row == m_ - 1 || random.below(m_) < 4 ? 2 * row : 1);
            break;
        case shape::diagonal:
        case shape::mixed:
            break;
        }
        return cols;
    }

    [[nodiscard]] bool is_empty(int32_t row) const
    {
        return shape_at(row) == shape::empty_rows
               && random_stream(~seed_, row / width_).below(3) == 0;
    }

private:
    [[nodiscard]] shape shape_at(int32_t row) const
    {
        if(kind_ != shape::mixed)
            return kind_;
        const int32_t stretch = row / (1 + m_ / 12);
        return static_cast<shape>(
            random_stream(seed_ + 1, stretch).below(static_cast<int>(shape::mixed)));
    }

    shape kind_;
    int32_t m_;
    uint64_t seed_;
    int32_t width_;
};
} // namespace

csr_pattern<> pattern_of(const row_lists& rows)
{
    csr_pattern<> pattern;
    pattern.rows = pattern.cols = static_cast<int32_t>(rows.size());
    for(const auto& cols : rows)
    {
        pattern.col_ind.insert(pattern.col_ind.end(), cols.begin(), cols.end());
        pattern.row_ptr.push_back(pattern.nnz());
    }
    return pattern;
}

csr_pattern<> empty_pattern(int32_t rows, int32_t cols)
{
    return {rows, cols, host_vector<int32_t>(rows + 1, 0), {}};
}

csr_pattern<> full_pattern(int32_t m)
{
    return pattern_where(m, [](int32_t, int32_t) { return true; });
}

csr_pattern<> dense_blocks(int32_t m)
{
    constexpr int32_t size = 24;
    row_lists rows(m);
    for(int32_t row = 0; row < m; ++row)
        for(int32_t col = row - row % size; col < m && col / size == row / size; ++col)
            rows[row].push_back(col);
    return pattern_of(rows);
}

csr_pattern<> blocks_and_hub()
{
    csr_pattern<> pattern = dense_blocks(288);
    pattern.col_ind.resize(pattern.row_ptr[pattern.rows - 1]);
    for(int32_t col = 0; col < pattern.cols; ++col)
        pattern.col_ind.push_back(col);
    pattern.row_ptr.back() = pattern.nnz();
    return pattern;
}

csr_pattern<> make_pattern(shape kind, int32_t m, uint64_t seed)
{
    const lower_rows lower(kind, m, 2 * seed);
    const lower_rows upper_turned(kind, m, 2 * seed + 1);
    row_lists rows(m);
    parallel_for(m,
                 [&](int32_t row)
                 {
                     if(lower.is_empty(row))
                         return;
                     auto& cols = rows[row];
                     cols = lower(row);
                     cols.push_back(row);
                     for(const int32_t col : upper_turned(m - 1 - row))
                         cols.push_back(m - 1 - col);
                     std::sort(cols.begin(), cols.end());
                     cols.erase(std::unique(cols.begin(), cols.end()), cols.end());
                 });
    return pattern_of(rows);
}

template <typename T>
csr_matrix<T> with_stable_values(csr_pattern<> pattern, uint64_t seed)
{
    std::vector<int32_t> col_length(pattern.cols, 0);
    for(const int32_t col : pattern.col_ind)
        ++col_length[col];

    const int32_t nnz = pattern.nnz();
    csr_matrix<T> a{std::move(pattern), random_vector<T>(nnz, seed)};
    parallel_for(a.rows,
                 [&](int32_t row)
                 {
                     for(int32_t at = a.row_ptr[row]; at < a.row_ptr[row + 1]; ++at)
                     {
                         const int32_t col = a.col_ind[at];
                         const wide_t<T> random = widen(a.values[at]);
                         // The others in a row or column add up to less than 0.71 in magnitude.
                         a.values[at] = narrow<T>(
                             col == row
                                 ? random + (row % 3 == 0 ? -2.0 : 2.0)
                                 : random * (0.5 / std::max(a.row_length(row), col_length[col])));
                     }
                 });
    return a;
}

#define INSTANTIATE(T) template csr_matrix<T> with_stable_values(csr_pattern<>, uint64_t);
CLIENTS_FOR_EACH_PRECISION(INSTANTIATE)
} // namespace tests
