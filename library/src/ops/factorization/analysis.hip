// Checks the pattern, and chooses between tiles and rows.
#include "device/atomic.hpp"
#include "ops/factorization/tasks.hpp"

namespace rocsparse::factorization
{

void require_rising_rows(const context& on, temporaries& memory, pattern A)
{
    constexpr int repeats = 1;
    constexpr int falls = 2;
    int* worst = memory.take<int>(1);
    on.set_bytes(worst, 1, 0);
    prim::for_each_entry(on, A,
                         [=] __device__(int row, int entry)
                         {
                             if(entry > A.begin(row) && A.column(entry) <= A.column(entry - 1))
                                 atomic::keep_larger(worst, A.column(entry) < A.column(entry - 1)
                                                                ? +falls
                                                                : +repeats);
                         });
    const int fault = on.read(worst);
    require(fault != falls, rocsparse_status_requires_sorted_storage,
            "the columns of a row are not sorted");
    require(fault != repeats, rocsparse_status_invalid_value, "a row has a column twice");
}

void find_diagonals(const context& on, pattern A, int32_t* diagonals)
{
    prim::for_each(on, A.rows,
                   [=] __device__(int64_t row)
                   {
                       const int end = A.end(row);
                       const int split = prim::partition_point(
                           A.begin(row), end, [&](int entry) { return A.column(entry) < row; });
                       diagonals[row] = split < end && A.column(split) == row ? split : ~split;
                   });
}

bool changes_only_diagonal(const context& on, temporaries& memory, row_view rows)
{
    // Most patterns fail at once, so threads look up from time to time whether any has.
    constexpr int candidates_between_looks = 64;
    int* failed = memory.take<int>(1);
    on.set_bytes(failed, 1, 0);
    prim::for_each_entry(on, rows.A,
                         [=] __device__(int row, int entry)
                         {
                             if(rows.A.column(entry) >= row || platform::load_relaxed(failed))
                                 return;
                             const row_extent own = rows.extent(row);
                             const overlap common = rows.overlap_at(own, entry - own.begin);
                             for(int tried = 1; tried <= common.candidates(); ++tried)
                             {
                                 const int match = common.match(rows.A, tried - 1).own;
                                 if(match >= 0 && match != own.diagonal())
                                     return platform::store_relaxed(failed, 1);
                                 if(tried % candidates_between_looks == 0
                                    && platform::load_relaxed(failed))
                                     return;
                             }
                         });
    return on.read(failed) == 0;
}

void find_mirrors(const context& on, row_view rows, plan& result)
{
    const triangular::schedule_view<int32_t> tiles = result.triangle().view;
    const int64_t slots = tiles.tile_count * tiles.tile_slots;
    result.mirrors = device_memory(slots * tiles.terms * sizeof(int32_t));
    auto* mirrors = result.mirrors.data<int32_t>();
    prim::for_each(
        on, slots,
        [=] __device__(int64_t index)
        {
            const triangular::slot<int32_t> own = tiles.slots[index];
            const int count = own.timing.stored_terms;
            const int row = own.row >= 0 || count == 0
                                ? own.row
                                : prim::row_of_entry(rows.A, own.first, 0, rows.A.rows - 1);
            for(int k = 0; k < tiles.terms; ++k)
            {
                int mirror = -1;
                if(k < count)
                {
                    const int earlier = rows.A.column(own.first + (k << own.timing.log_lanes));
                    mirror = find_column(rows.A, offered_by(method::lu, rows.extent(earlier)), row);
                }
                const int32_t& operand = tiles.operand(index / tiles.tile_slots, k,
                                                       static_cast<int>(index % tiles.tile_slots));
                mirrors[&operand - tiles.operands] = mirror;
            }
        });
}

// What the buffer and the triangular plan leave of twice the matrix's bytes.
int64_t room_for_plan(const pattern& A, size_t value_size,
                      const triangular::schedule<int32_t>& lower)
{
    const size_t matrix =
        (A.rows + size_t{1}) * sizeof(int32_t) + A.entries * (sizeof(int32_t) + value_size);
    const size_t taken =
        buffer_size(A.entries, value_size) + lower.arrays.size() + lower.source.size();
    return static_cast<int64_t>(2 * matrix) - static_cast<int64_t>(taken);
}

std::shared_ptr<const plan> analyse(const context& on, const pattern& A, method kind,
                                    size_t value_size, triangular::shared_plan lower)
{
    auto result = std::make_shared<plan>();
    result->kind = kind;
    result->lower = std::move(lower);
    if(A.rows == 0 || A.entries == 0)
        return result;

    temporaries memory(on, (1 << 20) + size_t{40} * A.rows);
    require_rising_rows(on, memory, A);
    auto* diagonals = memory.take<int32_t>(A.rows);
    find_diagonals(on, A, diagonals);
    const row_view rows{kind, A, diagonals};

    // Tiles must name the entries where they are now, and their nodes must fit in the buffer.
    const triangular::schedule<int32_t>& triangle = result->triangle();
    result->by_tiles = !triangle.view.source && triangle.view.nodes <= A.entries
                       && changes_only_diagonal(on, memory, rows);
    if(!result->by_tiles)
        deal_rows(on, memory, rows, room_for_plan(A, value_size, triangle), *result);
    else if(kind == method::lu)
        find_mirrors(on, rows, *result);
    on.synchronize();
    return result;
}

} // namespace rocsparse::factorization
