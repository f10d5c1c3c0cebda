// The kernel for blocks. A wave takes the same part of each of its task's blocks, which do not need
// each other, so it waits only for other waves.
#include "ops/factorization/block_part.hpp"
#include "ops/triangular/reset.hpp"
#include "prim/launch.hpp"

namespace rocsparse::factorization
{
namespace
{

using tuning::threads;

// The groups that a task has no block for share the products of the others: a block has every
// `slots`-th group of the wave. Each group searches for a lane's worth of products at a time.
template <int Wave, int Edge, class T>
DEVICE void subtract_products(const block_products& products, int slots, block_part<Edge, T>& part)
{
    const int shares = Wave / Edge / slots;
    const int share = wave::lane<Wave>() / Edge / slots;
    bool subtracted = false;
    for(int64_t first = 0; wave::any(first < products.candidates()); first += shares * Edge)
    {
        const term found = products.match(static_cast<int>(
            smaller<int64_t>(first + part.lane() * shares + share, products.candidates())));
        for(wave::mask left = wave::group_ballot<Edge>(found.own >= 0); wave::any(left != 0);
            left &= left - 1)
        {
            const term passed = wave::shuffle<Edge>(found, wave::lowest(left));
            const term next = left != 0 ? passed : term{missing, missing};
            part.subtract({part.in_upper ? next.earlier : next.own},
                          {part.in_upper ? next.own : next.earlier}, part.in.dim);
            subtracted = true;
        }
    }
    for(int distance = slots * Edge; subtracted && distance < Wave; distance *= 2)
    {
        UNROLL
        for(T& value : part.line)
            value += wave::shuffle_xor(value, distance);
    }
}

template <int Wave, int Edge, class T>
DEVICE void factorize_part(const block_schedule& plan, const block_problem<T>& in, int64_t index,
                           int first_row, int first_column)
{
    const block_task task = plan.tasks[index];
    const int count = plan.tasks[index + 1].first - task.first;
    const int slots = 1 << (wave::highest(count - 1) + 1);
    const int group = wave::lane<Wave>() / Edge;
    const placed_block own = plan.order[task.first + smaller(group & (slots - 1), count - 1)];
    const int column = in.A.column(own.entry);

    // These are the same for all blocks of a task.
    const bool in_diagonal_block = wave::any(column == own.row);
    const bool in_upper =
        in_diagonal_block ? first_column > first_row : wave::any(column > own.row);
    const bool on_diagonal = in_diagonal_block && first_column == first_row;
    if(in_upper && in.kind == method::cholesky)
        return;

    block_part<Edge, T> part{in, in_upper, in_upper ? first_column : first_row,
                             in_upper ? first_row : first_column};
    if(group < count)
        part.load(own.entry);
    const block_products products(in.kind, in.A, plan, own);
    const line_source itself{own.entry, !(in_diagonal_block && in_upper)};
    const line_source diagonal{larger(plan.diagonals[smaller(own.row, column)], +missing),
                               in_upper || in.kind == method::cholesky};
    if(task.trigger >= 0)
        triangular::wait_for_value(in.published + int64_t{task.trigger} * in.dim * in.dim);

    subtract_products<Wave>(products, slots, part);
    part.subtract(itself, diagonal, part.other_first);
    if(!on_diagonal)
        part.fetch({missing}, diagonal, part.other_first);
    const pivot<T> settled = part.eliminate(on_diagonal);
    if(group >= count)
        return;
    part.store(itself, on_diagonal);
    if(on_diagonal)
        in.report(own.row, settled);
}

// Dim is the size of the blocks, or max_part_edge for all beyond 4.
template <int Wave, int Dim, class T>
__global__
LAUNCH_BOUNDS(threads, Dim < max_part_edge && sizeof(T) <= 8 ? 8 : 4) void block_factorize_kernel(
    block_schedule plan, block_problem<T> in, int missing_diagonal, sync::counter* tickets)
{
    if(!platform::is_wave_size(Wave))
        return;
    constexpr int edge = part_edge(Dim);
    in.dim = Dim < max_part_edge ? Dim : in.dim;
    const int64_t parts = ceil_div(in.dim, edge);
    const int64_t count = plan.task_count * parts * parts;
    platform::wait_for_previous_kernel();
    if(grid::thread() == 0 && missing_diagonal >= 0)
        in.report(missing_diagonal, {});
    for(int64_t first = 0; (first = sync::take_ticket(tickets) * (threads / Wave)) < count;)
        if(const int64_t index = wave::uniform(first + block::thread() / Wave); index < count)
            factorize_part<Wave, edge>(plan, in, index / parts / parts,
                                       static_cast<int>(index / parts % parts) * edge,
                                       static_cast<int>(index % parts) * edge);
}

} // namespace

template <class T>
void factorize_blocks(const context& on, const plan& analysed, const block_pattern& A, T* values,
                      const pivoting<T>& pivots, void* buffer)
{
    const int dim = A.block_height;
    if(dim == 1)
        return factorize(on, analysed, A.blocks, values, pivots, buffer);
    // Without blocks, the pivot that the analysis found stands.
    if(analysed.blocks.task_count == 0)
        return;
    arena memory(buffer);
    const triangular::workspace work(memory, A.entries(), sizeof(T));
    const block_problem<T> in{{A.blocks, values, reinterpret_cast<T*>(work.published), pivots},
                              analysed.kind,
                              dim,
                              A.direction == rocsparse_direction_row};
    triangular::reset(on, work.tickets, in.published, A.entries() * int64_t{sizeof(T)},
                      &pivots.found->zero, &pivots.found->singular);
    const int64_t parts = ceil_div(dim, max_part_edge);
    const int64_t blocks =
        ceil_div(analysed.blocks.task_count * parts * parts, threads / on.device.wave_size);
    const auto launch = [&](auto wave, auto size)
    {
        prim::launch(on, {.starts_early = true}, "block_factorize",
                     block_factorize_kernel<wave.value, size.value, T>,
                     {std::min(blocks, on.device.resident_blocks(threads)), threads},
                     analysed.blocks, in,
                     static_cast<int>(analysed.dependencies->first_missing_diagonal), work.tickets);
    };
    prim::with_wave_size(on,
                         [&](auto wave) {
                             prim::with_constant<2, 3, 4, max_part_edge>(dim, [&](auto size)
                                                                         { launch(wave, size); });
                         });
}

INSTANTIATE_FOR_VALUES(factorize_blocks)

} // namespace rocsparse::factorization
