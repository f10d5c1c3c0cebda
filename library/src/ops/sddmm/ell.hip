// ELL: a block takes a rectangle of rows and slots. It reads and writes that by slots, as it is
// stored, and computes it by rows.
#include "ops/product/indices.hpp"
#include "ops/sddmm/dot_products.hpp"

namespace rocsparse::sddmm
{
namespace
{

constexpr int ell_threads = prim::default_threads;
constexpr int ell_rounds = 8;
constexpr int ell_tile = ell_rounds * ell_threads;

struct ell_shape
{
    int slots;
    int log_rows;
    unsigned across;
    unsigned member_blocks;
};

// A group's sums replace its rows.
template <class Products>
struct ell_stage
{
    union
    {
        struct
        {
            typename Products::rows left;
            typename Products::rows right;
        } rows;
        typename Products::sum sums[Products::lanes];
    } groups[ell_tile / Products::lanes];
};

// No more than fit the 64 KiB of shared memory that AMD's processors have.
template <class Products>
constexpr int ell_blocks = std::min<int>(Products::blocks_per_processor,
                                         (64 << 10) / sizeof(ell_stage<Products>));

template <class Products, class Result>
__global__ LAUNCH_BOUNDS(ell_threads, ell_blocks<Products>) void ell_kernel(
    any_pattern pattern, Products products, problem<typename Products::value, Result> operands,
    ell_shape shape)
{
    constexpr int lanes = Products::lanes;
    auto& groups = block::shared<ell_stage<Products>>().groups;
    const unsigned member = blockIdx.x / shape.member_blocks;
    const unsigned tile = blockIdx.x % shape.member_blocks;

    // A thread has one row, and every `slot_step`th of its slots.
    const int own_row = block::thread() & ((1 << shape.log_rows) - 1);
    const int own_slot = block::thread() >> shape.log_rows;
    const int slot_step = ell_threads >> shape.log_rows;
    const int64_t row = (int64_t{tile / shape.across} << shape.log_rows) + own_row;
    const int64_t first_slot = int64_t{tile % shape.across} * shape.slots;
    const auto slots = static_cast<int>(smaller<int64_t>(shape.slots, pattern.width - first_slot));
    const int64_t first_entry = (first_slot + own_slot) * pattern.rows + row;
    const int64_t entry_step = int64_t{slot_step} * pattern.rows;
    const unsigned first_place = own_row * slots + own_slot;

    const product::index_window indices(pattern.indices, member * operands.batch.indices_stride, 0);
    const auto is_slot = [&](int k) { return own_slot + k * slot_step < slots; };
    product::pending_index pending[ell_rounds];
    UNROLL
    for(int k = 0; k < ell_rounds; ++k)
        if(row < pattern.rows && is_slot(k))
            pending[k] = indices.load_once(first_entry + k * entry_step);
    unsigned existing = 0;
    UNROLL
    for(int k = 0; k < ell_rounds; ++k)
    {
        const int64_t column = indices.value(pending[k]);
        const bool exists = row < pattern.rows && is_slot(k) && !pattern.is_padding(column);
        existing |= unsigned{exists} << k;
        // Padding gets valid rows too, so that no load needs a test.
        if(const unsigned place = first_place + k * slot_step; is_slot(k))
        {
            auto& rows = groups[place / lanes].rows;
            rows.left.of[place % lanes] =
                products.left.locate(member, row < pattern.rows ? row : 0);
            rows.right.of[place % lanes] = products.right.locate(member, exists ? column : 0);
        }
    }
    block::sync();

    const output<typename Products::sum, Result> result(operands, member);
    // The rows are a multiple of the wave size, so whole waves leave this loop.
    for(unsigned place = threadIdx.x; place < static_cast<unsigned>(slots) << shape.log_rows;
        place += ell_threads)
    {
        const auto& rows = groups[place / lanes].rows;
        const auto sum =
            products(rows.left, rows.right, result.reads_factors() ? products.packs : 0);
        wave::sync();
        groups[place / lanes].sums[place % lanes] = sum;
    }
    block::sync();

    UNROLL
    for(int k = 0; k < ell_rounds; ++k)
    {
        const unsigned place = first_place + k * slot_step;
        const int64_t entry = first_entry + k * entry_step;
        if(existing >> k & 1)
            result.write(entry, groups[place / lanes].sums[place % lanes], result.read(entry));
    }
}

template <class Products, class T, class Result>
void launch(const context& on, const char* name, const any_pattern& pattern,
            const problem<T, Result>& operands)
{
    constexpr int fewest_rows = 64;
    const int64_t across = ceil_div(pattern.width, ell_tile / fewest_rows);
    const auto slots = static_cast<int>(ceil_div(pattern.width, across));
    const int rows = std::min(ell_tile >> ceil_log2(slots), ell_threads);
    const int64_t blocks = across * ceil_div(pattern.rows, rows);
    const ell_shape shape{slots, ceil_log2(rows), static_cast<unsigned>(across),
                          static_cast<unsigned>(blocks)};
    prim::launch(on, name, ell_kernel<Products, Result>,
                 {blocks * operands.batch.count, ell_threads}, pattern, Products(operands),
                 operands, shape);
}

} // namespace

template <class T, class Result>
void multiply_ell(const context& on, const any_pattern& pattern, const problem<T, Result>& operands)
{
    using packed = dense::packed_reader<T>;
    constexpr int lanes = tuning::most_lanes;
    const int64_t packs = row_packs(operands);
    if(!has_packed_factors(operands))
        launch<dot_products<dense::strided_reader<T>, lanes>>(on, "sddmm_ell_strided", pattern,
                                                              operands);
    else if(packs <= 2)
        launch<dot_products<packed, 2>>(on, "sddmm_ell_2_lanes", pattern, operands);
    else if(packs <= tuning::most_short_packs)
        launch<dot_products<packed, lanes>>(on, "sddmm_ell_8_lanes", pattern, operands);
    else
        launch<dot_products<packed, lanes, order::along_row>>(on, "sddmm_ell_long", pattern,
                                                              operands);
}

PRODUCT_PRECISIONS(INSTANTIATE, multiply_ell)

} // namespace rocsparse::sddmm
