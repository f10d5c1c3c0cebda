// A group of lanes multiplies one bundle of A by one panel of B's columns. It stages the bundle as
// a dense matrix, with zeros where a row lacks a column. Its two halves span the panel and take
// turns at the staged columns; then each finishes two of the rows.
#include "ops/product/indices.hpp"
#include "ops/spmm/panel.hpp"

namespace rocsparse::spmm
{
namespace
{

constexpr int group_lanes = block::group_width;
constexpr int bundle_threads = block_bundles * group_lanes;
constexpr int half_rows = bundle_rows / 2;
constexpr int columns_in_flight = 4;
static_assert(group_lanes == 2 * panel_packs);

// Bundles count entries in 32 bits.
template <class Operands>
struct bundle_arguments
{
    Operands dense;
    index_array row_offsets;
    index_array positions;
    int64_t rows;
    int64_t bundles;
    const int64_t* offsets;
    const merged_column* columns;
    unsigned panel_blocks;
};

template <class T>
struct staged_bundle
{
    static constexpr int lane_columns = sizeof(T) > 8 ? 1 : 2;
    static constexpr int capacity = lane_columns * group_lanes;

    struct alignas(16) column
    {
        T of[bundle_rows];
    };

    struct alignas(16) turn
    {
        uint32_t row_of_B[columns_in_flight];
    };

    column columns[capacity];
    turn turns[capacity / columns_in_flight];
};

// Each half keeps the two rows that it finishes first, in its sums and in its staged columns.
template <class Operands>
class bundle_product
{
    using T = typename Operands::sum;
    using row_sums = typename Operands::sums;

public:
    DEVICE explicit bundle_product(const bundle_arguments<Operands>& given)
        : given_(given), staged_(block::shared<block_storage>().of[block::thread() / group_lanes]),
          number_(blockIdx.x % given.panel_blocks * block_bundles + threadIdx.x / group_lanes),
          pack_(blockIdx.x / given.panel_blocks * panel_packs + wave::lane<panel_packs>()),
          columns_(given.columns + offset_of(number_)),
          count_(static_cast<int>(offset_of(number_ + 1) - offset_of(number_)))
    {
    }

    DEVICE void multiply() const
    {
        if(given_.dense.alpha.get() == T(0))
        {
            for(int own = 0; own < half_rows; ++own)
                write(row_in(own, lane() / panel_packs), {});
            return;
        }
        int begins[bundle_rows];
        UNROLL
        for(int own = 0; own < bundle_rows; ++own)
            begins[own] = begin_of(row_in(own, half_of_staged_column()));
        row_sums sums[bundle_rows] = {};
        NO_UNROLL
        for(int done = 0; wave::any(done < count_); done += storage::capacity)
        {
            stage(begins, done);
            add_staged(sums, smaller(count_ - done, storage::capacity));
        }
        UNROLL
        for(int own = 0; own < half_rows; ++own)
        {
            UNROLL
            for(int c = 0; c < row_sums::size; ++c)
                sums[own].of[c] += wave::shuffle_xor(sums[half_rows + own].of[c], panel_packs);
        }
        UNROLL
        for(int own = 0; own < half_rows; ++own)
            write(row_in(own, lane() / panel_packs), sums[own]);
    }

private:
    using storage = staged_bundle<T>;

    struct block_storage
    {
        storage of[block_bundles];
    };

    DEVICE static int lane() { return wave::lane<group_lanes>(); }
    DEVICE static int half_of_staged_column() { return lane() / columns_in_flight % 2; }
    DEVICE static int row_in(int own, int half) { return own ^ half * half_rows; }

    DEVICE int64_t offset_of(int64_t bundle) const
    {
        return given_.offsets[smaller(bundle, given_.bundles)];
    }

    DEVICE int64_t row_of_C(int row) const { return int64_t{number_} * bundle_rows + row; }

    DEVICE int begin_of(int row) const
    {
        return low_bits(given_.row_offsets, smaller(row_of_C(row), given_.rows));
    }

    DEVICE static int low_bits(index_array array, int64_t at)
    {
        return static_cast<int>(product::index_window(array, 0)[at]);
    }

    DEVICE T value_at(int position) const
    {
        return dense::widen<T>(given_.dense.conjugate_A, given_.dense.values[position]);
    }

    // Past the last column it stages that one again, with zeros.
    DEVICE void stage(const int (&begins)[bundle_rows], int done) const
    {
        constexpr int batch = storage::lane_columns;
        merged_column merged[batch];
        UNROLL
        for(int k = 0; k < batch; ++k)
            merged[k] = platform::load_streaming(
                columns_ + smaller(done + k * group_lanes + lane(), count_ - 1));

        int positions[batch * bundle_rows];
        UNROLL
        for(int k = 0; k < batch * bundle_rows; ++k)
        {
            const int own = k % bundle_rows;
            const uint32_t place =
                merged[k / bundle_rows].place_in(row_in(own, half_of_staged_column()));
            const bool present = place != merged_column::absent
                                 && done + k / bundle_rows * group_lanes + lane() < count_;
            positions[k] = present ? begins[own] + static_cast<int>(place) : -1;
        }
        if(given_.positions.data)
        {
            UNROLL
            for(int& position : positions)
                position = position < 0 ? position : low_bits(given_.positions, position);
        }
        typename storage::column values[batch] = {};
        UNROLL
        for(int k = 0; k < batch * bundle_rows; ++k)
            if(positions[k] >= 0)
                values[k / bundle_rows].of[k % bundle_rows] = value_at(positions[k]);

        wave::sync();
        UNROLL
        for(int k = 0; k < batch; ++k)
        {
            const unsigned place = k * group_lanes + lane();
            staged_.columns[place] = values[k];
            staged_.turns[place / columns_in_flight].row_of_B[place % columns_in_flight] =
                given_.dense.B.locate(0, merged[k].column);
        }
        wave::sync();
    }

    DEVICE void add_staged(row_sums (&sums)[bundle_rows], int count) const
    {
        const unsigned number = given_.dense.readable(pack_);
        NO_UNROLL
        for(int turn = lane() / panel_packs; turn * columns_in_flight < count; turn += 2)
        {
            const typename storage::turn rows = staged_.turns[turn];
            summed_pack<typename Operands::value> b[columns_in_flight];
            UNROLL
            for(int k = 0; k < columns_in_flight; ++k)
                b[k] = given_.dense.B.read(rows.row_of_B[k], number);
            // Backwards, so that no product can be scheduled, and wait, ahead of the last load.
            UNROLL
            for(int k = columns_in_flight - 1; k >= 0; --k)
            {
                const typename storage::column a = staged_.columns[turn * columns_in_flight + k];
                UNROLL
                for(int own = 0; own < bundle_rows; ++own)
                    given_.dense.add_product(sums[own], a.of[own], b[k]);
            }
        }
    }

    DEVICE row_sums sum_without_zeros(int row) const
    {
        const auto& dense = given_.dense;
        row_sums sum{};
        NO_UNROLL
        for(int k = 0; k < count_; ++k)
            if(const uint32_t place = columns_[k].place_in(row); place != merged_column::absent)
            {
                const int entry = begin_of(row) + static_cast<int>(place);
                dense.add_product(
                    sum,
                    value_at(given_.positions.data ? low_bits(given_.positions, entry) : entry),
                    dense.B.read(dense.B.locate(0, columns_[k].column), pack_));
            }
        return sum;
    }

    DEVICE void write(int row, row_sums sum) const
    {
        const auto& dense = given_.dense;
        if(row_of_C(row) >= given_.rows || pack_ >= dense.packs)
            return;
        // A staged zero makes a NaN of an infinity or a NaN in B that is not this row's.
        bool has_nan = false;
        UNROLL
        for(const T element : sum.of)
            has_nan |= element != element; // NOLINT(misc-redundant-expression)
        dense.C.write(dense.C.locate(0, row_of_C(row)), pack_, dense.alpha.get(),
                      has_nan ? sum_without_zeros(row) : sum, dense.beta.get());
    }

    const bundle_arguments<Operands>& given_;
    storage& staged_;
    unsigned number_;
    unsigned pack_;
    const merged_column* columns_;
    int count_;
};

template <class Operands>
__global__
LAUNCH_BOUNDS(bundle_threads,
              tuning::bundle_blocks_per_processor(sizeof(
                  typename Operands::sum))) void bundle_kernel(bundle_arguments<Operands> arguments)
{
    bundle_product<Operands>(arguments).multiply();
}

} // namespace

template <class T, class Result>
void multiply_bundles(const context& on, const plan& analysed, const problem<T, Result>& operands)
{
    using dense_operands =
        panel_operands<dense::packed_reader<T, summed_pack<T>>, dense::packed_writer<Result>>;
    const bundling& bundles = analysed.bundles;
    const int64_t panel_blocks = ceil_div(bundles.bundles, block_bundles);
    const bundle_arguments<dense_operands> arguments{.dense = dense_operands(operands),
                                                     .row_offsets = analysed.rows.pattern.offsets,
                                                     .positions = analysed.rows.positions,
                                                     .rows = analysed.rows.pattern.rows,
                                                     .bundles = bundles.bundles,
                                                     .offsets = bundles.offsets.data<int64_t>(),
                                                     .columns = bundles.first_column(),
                                                     .panel_blocks =
                                                         static_cast<unsigned>(panel_blocks)};
    prim::launch(on, "spmm_bundles", bundle_kernel<dense_operands>,
                 {panel_blocks * arguments.dense.panels(), bundle_threads}, arguments);
}

PRODUCT_PRECISIONS(INSTANTIATE, multiply_bundles)

} // namespace rocsparse::spmm
