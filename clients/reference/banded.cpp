#include "reference/banded.hpp"

#include "common/random.hpp"

#include <algorithm>
#include <array>

namespace clients::reference
{
namespace
{
// In units of epsilon.
constexpr double tolerated_backward_error = 64;

// A row from its first column that is not yet eliminated.
template <typename Wide>
struct open_row
{
    std::array<Wide, 5> band{};
    Wide rhs{};
    double size = 0;

    void shift()
    {
        std::shift_left(band.begin(), band.end(), 1);
        band.back() = 0;
    }
};

template <typename T>
open_row<wide_t<T>> row_of(const band_batch<T>& batch, int64_t system, int64_t row)
{
    const band_layout& layout = batch.layout;
    open_row<wide_t<T>> found;
    size_t count = 0;
    for(int k = 0; k <= 2 * layout.reach; ++k)
        if(layout.has(row + k - layout.reach))
        {
            found.band[count] = widen(batch.diagonals[k][layout.matrix_at(system, row)]);
            found.size += size_of(found.band[count++]);
        }
    found.rhs = widen(batch.rhs[layout.x_at(system, row)]);
    return found;
}

template <typename Wide>
std::vector<Wide> solve_rows(std::vector<open_row<Wide>> rows, int reach)
{
    const int64_t count = std::ssize(rows);
    const auto weight = [](const open_row<Wide>& row) { return size_of(row.band[0]) / row.size; };
    for(int64_t column = 0; column < count; ++column)
    {
        const int64_t end = std::min(column + reach + 1, count);
        open_row<Wide>& pivot = rows[column];
        for(int64_t below = column + 1; below < end; ++below)
            if(weight(rows[below]) > weight(pivot))
                std::swap(pivot, rows[below]);
        for(int64_t below = column + 1; below < end; ++below)
        {
            const Wide factor = rows[below].band[0] / pivot.band[0];
            for(int k = 1; k <= 2 * reach; ++k)
                rows[below].band[k] -= factor * pivot.band[k];
            rows[below].rhs -= factor * pivot.rhs;
            rows[below].shift();
        }
    }
    std::vector<Wide> x(count);
    for(int64_t row = count - 1; row >= 0; --row)
    {
        Wide sum = rows[row].rhs;
        for(int k = 1; k <= 2 * reach && row + k < count; ++k)
            sum -= rows[row].band[k] * x[row + k];
        x[row] = sum / rows[row].band[0];
    }
    return x;
}

template <typename T>
verdict judge_system(const band_batch<T>& batch, const host_vector<T>& x, int64_t system)
{
    const band_layout& layout = batch.layout;
    const auto unknown = [&](int64_t row) { return widen(x[layout.x_at(system, row)]); };
    double largest = 0;
    for(int64_t row = 0; row < layout.rows; ++row)
        largest = std::max(largest, size_of(unknown(row)));
    verdict overall;
    for(int64_t row = 0; row < layout.rows; ++row)
    {
        const auto given = row_of(batch, system, row);
        const int64_t first = std::max<int64_t>(row - layout.reach, 0);
        wide_t<T> residual = given.rhs;
        for(int64_t column = first; column <= row + layout.reach && layout.has(column); ++column)
            residual -= given.band[column - first] * unknown(column);
        const double error =
            size_of(residual) / (given.size * largest + size_of(given.rhs) + tiny<double>);
        overall.include({error, error <= tolerated_backward_error * epsilon<T>});
    }
    return overall;
}
} // namespace

template <typename T>
band_batch<T>::band_batch(const band_layout& where, uint64_t seed, T unused) : layout(where)
{
    if(layout.systems > 0)
        rhs.assign(layout.x_at(layout.systems - 1, layout.rows - 1) + 1, unused);
    const int64_t matrix_size =
        layout.systems > 0 ? layout.matrix_at(layout.systems - 1, layout.rows - 1) + 1 : 0;
    diagonals.assign(2 * layout.reach + 1, host_vector<T>(matrix_size, unused));
    parallel_for(layout.systems * layout.rows,
                 [&](int64_t index)
                 {
                     const bool interleaved = layout.row_stride > 1;
                     const int64_t system =
                         interleaved ? index % layout.systems : index / layout.rows;
                     const int64_t row = interleaved ? index / layout.systems : index % layout.rows;
                     random_stream random(seed, index);
                     rhs[layout.x_at(system, row)] = random.value<T>();
                     if(system >= layout.matrices())
                         return;
                     for(int offset = -layout.reach; offset <= layout.reach; ++offset)
                         if(layout.has(row + offset))
                             entry(system, row, offset) = random.value<T>();
                     entry(system, row, 0) += make_scalar<T>(3 * layout.reach + 1);
                 });
}

template <typename T>
host_vector<T> band_batch<T>::solve() const
{
    host_vector<T> x = rhs;
    for(int64_t system = 0; system < layout.systems; ++system)
    {
        std::vector<open_row<wide_t<T>>> rows(layout.rows);
        for(int64_t row = 0; row < layout.rows; ++row)
            rows[row] = row_of(*this, system, row);
        const std::vector<wide_t<T>> solved = solve_rows(std::move(rows), layout.reach);
        for(int64_t row = 0; row < layout.rows; ++row)
            x[layout.x_at(system, row)] = narrow<T>(solved[row]);
    }
    return x;
}

template <typename T>
verdict band_batch<T>::judge(const host_vector<T>& x) const
{
    return judge_in_parallel(layout.systems, 16,
                             [&](int64_t begin, int64_t end)
                             {
                                 verdict overall;
                                 for(int64_t system = begin; system < end; ++system)
                                     overall.include(judge_system(*this, x, system));
                                 return overall;
                             });
}

#define INSTANTIATE(T) template struct band_batch<T>;
CLIENTS_FOR_EACH_PRECISION(INSTANTIATE)
} // namespace clients::reference
