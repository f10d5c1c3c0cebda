// The solve for blocks of any size. A wave takes one part of a node, for one right-hand side. Each
// lane multiplies columns of the node's blocks by the unknowns that it polls.
#pragma once

#include "ops/triangular/awaited_line.hpp"
#include "ops/triangular/block_system.hpp"

namespace rocsparse::triangular
{

using tuning::part_rows;

template <class T>
struct node_part
{
    int node;
    node_place place;
    lane_work<int32_t> lead;
    int first_row; // within the block
    int rows;

    // The columns are those of the terms, then those of the diagonal block before this part.
    DEVICE int columns(int dim) const
    {
        return place.terms * dim + (lead.row >= 0 ? first_row : 0);
    }

    // `coefficients` starts as zeros. Returns where the column's unknown stands among those of all
    // nodes.
    DEVICE int64_t read_column(const tiles_view<int32_t>& tiles, const block_system<T>& problem,
                               int column, T (&coefficients)[part_rows]) const
    {
        const int j = column % problem.dim;
        int term = column / problem.dim;
        if(term == place.terms)
        {
            problem.for_diagonal(lead.diagonal,
                                 [&](int at)
                                 {
                                     UNROLL
                                     for(int i = 0; i < part_rows; ++i)
                                         if(i < rows)
                                             coefficients[i] += problem.coefficient(
                                                 problem.stored(at, first_row + i, j));
                                 });
            return int64_t{node} * problem.dim + j;
        }
        // The nearest dependency tends to arrive last, so it comes last.
        const bool stored = term < place.stored_terms;
        if(stored && problem.descending)
            term = place.stored_terms - 1 - term;
        const int at = stored ? problem.place_of(lead.first + term) : 0;
        UNROLL
        for(int i = 0; i < part_rows; ++i)
            coefficients[i] = stored && i < rows
                                  ? problem.coefficient(problem.stored(at, first_row + i, j))
                                  : T(first_row + i == j ? 1 : 0);
        const int64_t lane = place.first_lane + (term & ((1 << lead.timing.log_lanes) - 1));
        const int operand = tiles.operands[lane * block_terms + (term >> lead.timing.log_lanes)];
        const int first_node = node - static_cast<int>(lead.timing.node);
        return int64_t{operand < 0 ? ~operand : first_node + operand - 1} * problem.dim + j;
    }
};

// Gives each lane the sum of the terms for row lane % part_rows of the part.
template <int Wave, class T>
DEVICE T sum_columns(const tiles_view<int32_t>& tiles, const block_system<T>& problem,
                     const node_part<T>& own, const T* published)
{
    constexpr int batch = tuning::part_batch_bytes / (part_rows * sizeof(T));
    T sums[part_rows] = {};
    int trigger = own.place.trigger;
    // The last batch is the full one, so that little is left to read once the latest have arrived.
    const int count = own.columns(problem.dim);
    for(int first = count - align_up(count, batch * Wave); first < count; first += batch * Wave)
    {
        T coefficients[batch][part_rows] = {};
        const T* unknowns[batch];
        awaited_line<1, T> given[batch];
        UNROLL
        for(int k = 0; k < batch; ++k)
        {
            const int column = first + k * Wave + wave::lane<Wave>();
            unknowns[k] = published;
            if(column >= 0)
                unknowns[k] += own.read_column(tiles, problem, column, coefficients[k]);
            given[k].start(unknowns[k], 1, column >= 0);
        }
        if(trigger >= 0)
            wait_for_value(published + int64_t{trigger} * problem.dim);
        trigger = -1;
        sync::wait_until(
            [&]
            {
                UNROLL
                for(int k = 0; k < batch; ++k)
                    given[k].poll(unknowns[k], 1);
                return all_complete(given);
            });
        UNROLL
        for(int at = 0; at < batch * part_rows; ++at)
            sums[at % part_rows] = multiply_add(coefficients[at / part_rows][at % part_rows],
                                                given[at / part_rows].of[0], sums[at % part_rows]);
    }
    T sum = wave::sum_transposed(sums);
    UNROLL
    for(int distance = part_rows; distance < Wave; distance *= 2)
        sum += wave::shuffle_xor(sum, distance);
    return sum;
}

template <int Wave, class T>
DEVICE void solve_part(const tiles_view<int32_t>& tiles, const block_system<T>& problem,
                       const node_part<T>& own, int column, T* published)
{
    const int place = smaller(wave::lane<part_rows>(), own.rows - 1);
    const int i = own.first_row + place;
    T sum = problem.rhs(own.lead.row, i, column);
    T diagonal[part_rows - 1] = {};
    T pivot{};
    problem.for_diagonal(own.lead.diagonal,
                         [&](int at)
                         {
                             UNROLL
                             for(int j = 0; j < part_rows - 1; ++j)
                                 diagonal[j] += problem.coefficient(
                                     problem.stored(at, i, own.first_row + smaller(j, place)));
                             pivot += problem.stored(at, i, i);
                         });
    const divisor<T> by = make_divisor(problem.scalars, pivot, own.lead.row);

    sum += sum_columns<Wave>(tiles, problem, own, published);
    UNROLL
    for(int j = 0; j < part_rows - 1; ++j)
        if(j < own.rows - 1)
        {
            const T unknown = wave::shuffle<part_rows>(scaled(sum, by.scale) * by.inverse, j);
            if(j < place)
                sum = multiply_add(diagonal[j], unknown, sum);
        }
    if(wave::lane<Wave>() < own.rows)
        problem.give(published + int64_t{own.node} * problem.dim, own.lead.row, i, column,
                     scaled(sum, by.scale) * by.inverse);
}

// Leaves enough registers for a batch and the diagonal.
template <class T>
inline constexpr int part_blocks_per_processor = sizeof(T) > 8 ? 3 : 4;

// `published` has all nodes for each right-hand side.
template <int Wave, class T>
__global__ LAUNCH_BOUNDS(tuning::part_threads, part_blocks_per_processor<T>) void block_wave_kernel(
    tiles_view<int32_t> tiles, const node_place* places, block_system<T> problem, T* published,
    sync::counter* tickets)
{
    if(!platform::is_wave_size(Wave))
        return;
    const auto columns = static_cast<int>(problem.scalars.rhs.columns);
    const int per_node = ceil_div(problem.dim, part_rows) * columns;
    const int64_t count = tiles.nodes * per_node;
    constexpr int waves = tuning::part_threads / Wave;
    platform::wait_for_previous_kernel();
    for(int64_t first = 0; (first = sync::take_ticket(tickets) * waves) < count;)
    {
        const int64_t index = wave::uniform(first + block::thread() / Wave);
        if(index >= count)
            continue;
        const auto node = static_cast<int>(index / per_node);
        const auto within = static_cast<int>(index % per_node);
        const int first_row = within / columns * part_rows;
        const int column = within % columns;
        const node_place place = places[node];
        solve_part<Wave>(tiles, problem,
                         {node, place, tiles.lanes[place.first_lane], first_row,
                          smaller(+part_rows, problem.dim - first_row)},
                         column, published + column * tiles.nodes * problem.dim);
    }
}

} // namespace rocsparse::triangular
