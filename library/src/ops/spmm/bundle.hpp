// A team of lanes multiplies one bundle of A by one panel of B's columns. It stages the bundle as a
// dense matrix, with zeros where a row lacks a column. Its two halves span the panel and take turns
// at the staged columns; then each finishes two of the rows.
#pragma once

#include "ops/spmm/access.hpp"
#include "prim/launch.hpp"

namespace rocsparse::spmm
{

inline constexpr int bundle_threads = 128;
inline constexpr int block_bundles = bundle_threads / team_lanes;
inline constexpr int half_rows = bundle_rows / 2;
inline constexpr int columns_in_flight = 4;
static_assert(team_lanes == 2 * panel_packs);

template <class I, class T>
struct bundle_arguments
{
    panel_operands<packed_access<T>, T> dense;
    sparse_values<I, T> A;
    const I* row_offsets;
    int base;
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
    static constexpr int capacity = lane_columns * team_lanes;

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
template <class I, class T>
class bundle_product
{
public:
    DEVICE explicit bundle_product(const bundle_arguments<I, T>& given)
        : given_(given), staged_(block::shared<block_storage>().of[block::thread() / team_lanes]),
          number_(blockIdx.x % given.panel_blocks * block_bundles + threadIdx.x / team_lanes),
          pack_(blockIdx.x / given.panel_blocks * panel_packs + wave::lane<panel_packs>()),
          columns_(given.columns + offset_of(number_)),
          count_(static_cast<int>(offset_of(number_ + 1) - offset_of(number_)))
    {
    }

    DEVICE void multiply() const
    {
        I begins[bundle_rows];
        UNROLL
        for(int slot = 0; slot < bundle_rows; ++slot)
            begins[slot] = begin_of(row_in(slot, half_of_staged_column()));
        pack<T> sums[bundle_rows] = {};
        NO_UNROLL
        for(int done = 0; wave::any(done < count_); done += storage::capacity)
        {
            stage(begins, done);
            add_staged(sums, smaller(count_ - done, storage::capacity));
        }
        UNROLL
        for(int slot = 0; slot < half_rows; ++slot)
        {
            UNROLL
            for(int c = 0; c < pack<T>::size; ++c)
                sums[slot].of[c] += wave::shuffle_xor(sums[half_rows + slot].of[c], panel_packs);
        }
        UNROLL
        for(int slot = 0; slot < half_rows; ++slot)
            write(row_in(slot, lane() / panel_packs), sums[slot]);
    }

private:
    using storage = staged_bundle<T>;

    struct block_storage
    {
        storage of[block_bundles];
    };

    DEVICE static int lane() { return wave::lane<team_lanes>(); }
    DEVICE static int half_of_staged_column() { return lane() / columns_in_flight % 2; }
    DEVICE static int row_in(int slot, int half) { return slot ^ half * half_rows; }

    DEVICE int64_t offset_of(int64_t bundle) const
    {
        return given_.offsets[smaller(bundle, given_.bundles)];
    }

    DEVICE int64_t row_of_C(int row) const { return int64_t{number_} * bundle_rows + row; }

    DEVICE I begin_of(int row) const
    {
        return given_.row_offsets[smaller(row_of_C(row), given_.rows)] - given_.base;
    }

    // Past the last column it stages that one again, with zeros.
    DEVICE void stage(const I (&begins)[bundle_rows], int done) const
    {
        constexpr int batch = storage::lane_columns;
        merged_column merged[batch];
        UNROLL
        for(int k = 0; k < batch; ++k)
            merged[k] = platform::load_streaming(
                columns_ + smaller(done + k * team_lanes + lane(), count_ - 1));

        I positions[batch * bundle_rows];
        UNROLL
        for(int k = 0; k < batch * bundle_rows; ++k)
        {
            const int slot = k % bundle_rows;
            const uint32_t place =
                merged[k / bundle_rows].place_in(row_in(slot, half_of_staged_column()));
            const bool present = place != merged_column::absent
                                 && done + k / bundle_rows * team_lanes + lane() < count_;
            positions[k] = present ? begins[slot] + static_cast<I>(place) : -1;
        }
        if(given_.A.positions)
        {
            UNROLL
            for(I& position : positions)
                position = position < 0 ? position : given_.A.positions[position];
        }
        typename storage::column values[batch] = {};
        UNROLL
        for(int k = 0; k < batch * bundle_rows; ++k)
            if(positions[k] >= 0)
                values[k / bundle_rows].of[k % bundle_rows] =
                    conjugate_if(given_.A.conjugate, given_.A.values[positions[k]]);

        wave::sync();
        UNROLL
        for(int k = 0; k < batch; ++k)
        {
            const unsigned place = k * team_lanes + lane();
            staged_.columns[place] = values[k];
            staged_.turns[place / columns_in_flight].row_of_B[place % columns_in_flight] =
                given_.dense.access.locate(merged[k].column);
        }
        wave::sync();
    }

    DEVICE void add_staged(pack<T> (&sums)[bundle_rows], int count) const
    {
        // Lanes past the last column of B repeat it, which spares each load a test.
        const unsigned number = platform::opaque(smaller(pack_, given_.dense.packs - 1));
        NO_UNROLL
        for(int turn = lane() / panel_packs; turn * columns_in_flight < count; turn += 2)
        {
            const typename storage::turn rows = staged_.turns[turn];
            pack<T> b[columns_in_flight];
            UNROLL
            for(int k = 0; k < columns_in_flight; ++k)
                b[k] = given_.dense.access.read(rows.row_of_B[k], number);
            // Backwards, so that no product can be scheduled, and wait, ahead of the last load.
            UNROLL
            for(int k = columns_in_flight - 1; k >= 0; --k)
            {
                const typename storage::column a = staged_.columns[turn * columns_in_flight + k];
                UNROLL
                for(int slot = 0; slot < bundle_rows; ++slot)
                    given_.dense.add_product(sums[slot], a.of[slot], b[k]);
            }
        }
    }

    DEVICE pack<T> sum_without_zeros(int row) const
    {
        const auto& dense = given_.dense;
        pack<T> sum{};
        NO_UNROLL
        for(int k = 0; k < count_; ++k)
            if(const uint32_t place = columns_[k].place_in(row); place != merged_column::absent)
                dense.add_product(
                    sum,
                    conjugate_if(given_.A.conjugate,
                                 given_.A.stored_at(int64_t{begin_of(row)} + place)),
                    dense.access.read(dense.access.locate(columns_[k].column), pack_));
        return sum;
    }

    DEVICE void write(int row, pack<T> sum) const
    {
        const auto& dense = given_.dense;
        if(row_of_C(row) >= given_.rows || pack_ >= dense.packs)
            return;
        // A staged zero makes a NaN of an infinity or a NaN in B that is not this row's.
        bool has_nan = false;
        UNROLL
        for(const T element : sum.of)
            has_nan |= element != element; // NOLINT(misc-redundant-expression)
        dense.access.write(row_of_C(row), pack_, dense.alpha.get(),
                           has_nan ? sum_without_zeros(row) : sum, dense.beta.get());
    }

    const bundle_arguments<I, T>& given_;
    storage& staged_;
    unsigned number_;
    unsigned pack_;
    const merged_column* columns_;
    int count_;
};

template <class I, class T>
inline constexpr int bundle_blocks_per_processor = sizeof(I) > 4 || sizeof(T) > 4 ? 6 : 8;

template <class I, class T>
__global__ LAUNCH_BOUNDS(bundle_threads, (bundle_blocks_per_processor<I, T>)) void bundle_kernel(
    bundle_arguments<I, T> arguments)
{
    bundle_product<I, T>(arguments).multiply();
}

} // namespace rocsparse::spmm
