// The products without a plan whose entries are not grouped by the rows of C.
#include "device/atomic.hpp"
#include "ops/product/entry_rows.hpp"
#include "ops/spmm/panel.hpp"

namespace rocsparse::spmm
{
namespace
{

constexpr int scatter_threads = prim::default_threads;

template <class Sum>
struct staged_entries
{
    int64_t row_of_B[scatter_threads];
    int64_t row_of_C[scatter_threads]; // -1 for padding
    Sum factors[scatter_threads];
    uint16_t marks[scatter_threads];
};

template <class T, class Sum>
DEVICE void scatter_tile(const sparse_operand& A, const problem<T, Sum>& operands, int64_t member,
                         const product::tile_bounds& bounds, int64_t tile, int64_t first_column)
{
    auto& staged = block::shared<staged_entries<Sum>>();
    const any_pattern pattern = A.stored.member(A.batch, member);
    const int64_t first = tile * scatter_threads;
    const product::entry_rows<uint16_t> row_finder(pattern, bounds, tile, staged.marks);
    const int count = row_finder.count();
    if(count == 0)
        return;
    int64_t rows[1];
    row_finder.find(0, rows);
    const dense_view<const T>& B = operands.B.view;
    const dense_view<Sum>& C = operands.C.view;
    if(const int place = block::thread(); place < count)
    {
        const int64_t column = product::index_window(pattern.indices, first)[place];
        const T value = operands.values[member * A.batch.values_stride + first + place];
        staged.row_of_B[place] =
            member * operands.B.batch_stride + (A.transposed ? rows[0] : column) * B.row_stride;
        staged.row_of_C[place] = pattern.is_padding(column)
                                     ? -1
                                     : member * operands.C.batch_stride
                                           + (A.transposed ? column : rows[0]) * C.row_stride;
        staged.factors[place] = operands.alpha.get() * dense::widen<Sum>(operands.conjugate, value);
    }
    block::sync();

    // Neighbouring lanes go along a row of C if that is contiguous, and else along the entries.
    const auto columns =
        static_cast<int>(smaller<int64_t>(C.columns - first_column, tuning::scatter_columns));
    const bool along_row = C.column_stride == 1;
    const int log_lanes = along_row ? wave::highest(static_cast<uint32_t>(columns - 1)) + 1 : 0;
    const int own_place = block::thread() >> log_lanes;
    const int own_column = block::thread() & ((1 << log_lanes) - 1);
    const int place_step = along_row ? scatter_threads >> log_lanes : 0;
    const int column_step = along_row ? 0 : 1;
    constexpr int in_flight = tuning::scatter_in_flight;
    const auto for_my_terms = [&](int done, auto use)
    {
        UNROLL
        for(int k = 0; k < in_flight; ++k)
        {
            const int place = own_place + (done + k) * place_step;
            const int column = own_column + (done + k) * column_step;
            if(place < count && column < columns && staged.row_of_C[place] >= 0)
                use(k, place, first_column + column);
        }
    };
    NO_UNROLL
    for(int done = 0; done < (along_row ? 1 << log_lanes : columns); done += in_flight)
    {
        T b[in_flight] = {};
        for_my_terms(done, [&](int k, int place, int64_t column)
                     { b[k] = B.data[staged.row_of_B[place] + column * B.column_stride]; });
        for_my_terms(done,
                     [&](int k, int place, int64_t column)
                     {
                         atomic::add(C.data + staged.row_of_C[place] + column * C.column_stride,
                                     staged.factors[place]
                                         * dense::widen<Sum>(operands.B.conjugate, b[k]));
                     });
    }
}

// The grid is small, so that a launch that is not wanted costs little.
template <class T, class Sum>
__global__
__launch_bounds__(scatter_threads) void scatter_kernel(sparse_operand A, problem<T, Sum> operands,
                                                       product::tile_bounds bounds, int64_t panels,
                                                       const int* is_wanted)
{
    if((is_wanted && *is_wanted == 0) || operands.alpha.get() == Sum(0))
        return;
    const int64_t tiles = bounds.tiles;
    for(int64_t task = blockIdx.x; task < tiles * panels * A.batch.count; task += gridDim.x)
    {
        const int64_t panel = task / tiles;
        scatter_tile(A, operands, panel / panels, bounds, task % tiles,
                     panel % panels * tuning::scatter_columns);
        block::sync();
    }
}

} // namespace

template <class T, class Sum>
void scatter(const context& on, const sparse_operand& A, const problem<T, Sum>& operands,
             const int* is_wanted)
{
    product::tile_bounds bounds(A.stored.rows, A.stored.entries, scatter_threads, 0);
    if(A.stored.is_csr() && A.batch.offsets_stride == 0)
        bounds.consider_table(on, A.stored.offsets);
    const int64_t panels = ceil_div(operands.C.view.columns, tuning::scatter_columns);
    const int64_t most = on.device.resident_blocks(scatter_threads) * (is_wanted ? 1 : 1024);
    prim::launch(on, "spmm_scatter", scatter_kernel<T, Sum>,
                 {std::min(bounds.tiles * panels * A.batch.count, most), scatter_threads}, A,
                 operands, bounds, panels, is_wanted);
}

sparse_rows compress(const context& on, const sparse_operand& A, void* offsets, int* is_unsorted)
{
    const any_pattern stored = A.stored;
    const batch_layout batch = A.batch;
    sparse_rows result{stored, {}, batch};
    result.pattern.format = rocsparse_format_csr;
    result.pattern.offsets = {offsets, stored.indices.is_wide};
    result.batch.offsets_stride = batch.indices_stride == 0 ? 0 : stored.rows + 1;

    const index_array target = result.pattern.offsets;
    const int64_t count = std::max(stored.rows + 1, stored.entries);
    on.set_bytes(is_unsorted, 1, 0);
    prim::for_each(on, (batch.indices_stride == 0 ? 1 : batch.count) * count,
                   [=] __device__(int64_t index)
                   {
                       const int64_t member = index < count ? 0 : index / count;
                       const index_array rows = stored.member(batch, member).row_indices;
                       index -= member * count;
                       if(0 < index && index < stored.entries && rows(index) < rows(index - 1))
                           atomic::keep_larger(is_unsorted, 1);
                       if(index <= stored.rows)
                           target(member * (stored.rows + 1) + index,
                                  prim::partition_point(int64_t{0}, stored.entries,
                                                        [&](int64_t entry)
                                                        { return rows(entry) < index; }));
                   });
    return result;
}

WIDE_PRECISIONS(INSTANTIATE, scatter)

} // namespace rocsparse::spmm
