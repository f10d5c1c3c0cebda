#include "reference/trmv.hpp"

#include "common/parallel.hpp"
#include "common/random.hpp"

#include <algorithm>
#include <vector>

namespace clients::reference
{
namespace
{
// About how many elements are worth handing to a thread.
constexpr int64_t grain = 1 << 18;

// Results are computed this many at a time, so that A is read along its columns.
constexpr int32_t band = 256;

template <typename T>
host_vector<T> filled(int64_t size, T value)
{
    host_vector<T> array(size);
    parallel_for(
        size, [&](int64_t i) { array[i] = value; }, grain);
    return array;
}

template <typename T>
struct bounded_sum
{
    wide_t<T> value = 0;
    double bound = tiny<T>;

    void add(wide_t<T> a, wide_t<T> x)
    {
        value += a * x;
        bound += size_of(a) * size_of(x);
    }

    [[nodiscard]] verdict judge(T result, int32_t terms) const
    {
        if(!std::isfinite(size_of(value)) && !std::isfinite(size_of(widen(result))))
            return {};
        const double error = size_of(widen(result) - value) / bound;
        return {error, error <= 2 * (terms + 4.0) * epsilon<T>};
    }
};

// The results [first, first + sums.size()) of one member of the batch.
template <typename T>
void multiply(const trmv_operands<T>& given, int64_t member, int32_t first,
              std::vector<bounded_sum<T>>& sums)
{
    const trmv_shape& shape = given.shape;
    const int32_t end = first + static_cast<int32_t>(sums.size());
    const auto x = [&](int32_t index) { return widen(given.x[shape.x_offset(member, index)]); };
    const auto a = [&](int32_t row, int32_t col)
    {
        const T stored = given.a[shape.a_offset(member, row, col)];
        return widen(shape.operation == rocsparse_operation_conjugate_transpose ? conjugate(stored)
                                                                                : stored);
    };

    if(shape.operation == rocsparse_operation_none)
        for(int32_t col = 0; col < shape.n; ++col)
            for(int32_t row = std::max(first, shape.first_row(col));
                row < std::min(end, shape.end_row(col)); ++row)
                sums[row - first].add(a(row, col), x(col));
    else
        for(int32_t col = first; col < end; ++col)
            for(int32_t row = shape.first_row(col); row < shape.end_row(col); ++row)
                sums[col - first].add(a(row, col), x(row));

    if(shape.diag == rocsparse_diag_type_unit)
        for(int32_t index = first; index < end; ++index)
            sums[index - first].add(1, x(index));
}
} // namespace

template <typename T>
trmv_operands<T>::trmv_operands(const trmv_shape& of, T unread)
    : shape(of), a(filled(shape.a_size(), unread)), x(filled(shape.x_size(), unread))
{
    const auto draw_column = [&](int64_t index)
    {
        const int64_t member = index / shape.n;
        const auto col = static_cast<int32_t>(index % shape.n);
        random_stream random(1, index);
        x[shape.x_offset(member, col)] = random.value<T>();
        if(member == 0 || shape.stride_a != 0)
            for(int32_t row = shape.first_row(col); row < shape.end_row(col); ++row)
                a[shape.a_offset(member, row, col)] = random.value<T>();
    };
    parallel_for(int64_t{shape.batch_count} * shape.n, draw_column, 1 + grain / (shape.n + 1));
}

template <typename T>
verdict trmv_operands<T>::judge(const host_vector<T>& result) const
{
    const int64_t bands = (int64_t{shape.n} + band - 1) / band;
    const auto judge_bands = [&](int64_t begin, int64_t end)
    {
        verdict found;
        std::vector<bounded_sum<T>> sums;
        for(int64_t index = begin; index < end; ++index)
        {
            const int64_t member = index / bands;
            const auto first = static_cast<int32_t>(index % bands * band);
            sums.assign(std::min(band, shape.n - first), {});
            multiply(*this, member, first, sums);
            for(size_t i = 0; i < sums.size(); ++i)
                found.include(sums[i].judge(result[shape.x_offset(member, first + i)], shape.n));
        }
        return found;
    };
    const int64_t band_size = int64_t{shape.n} * std::min(band, shape.n);
    return judge_in_parallel(shape.batch_count * bands, 1 + grain / (band_size + 1), judge_bands);
}

#define INSTANTIATE(T) template struct trmv_operands<T>;
CLIENTS_FOR_EACH_PRECISION(INSTANTIATE)
} // namespace clients::reference
