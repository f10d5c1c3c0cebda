// A chain's tile. Its lanes sum what each row needs from outside, and lay the entries within the
// chain out as a dense triangle. One wave then solves that with a lane for each row, where a level
// costs only a shuffle.
#pragma once

#include "device/sync.hpp"
#include "ops/triangular/equation.hpp"

namespace rocsparse::triangular
{

// In dynamic shared memory.
template <class I, class T>
struct dense_chain
{
    static constexpr int size = dependency::max_chain_rows;

    // Where there is no entry the value is unpublished, because 0 times an infinity is not 0.
    T of_column[size][size];
    T sums[size];
    T inverses[size];
    I rows[size];

    static DEVICE dense_chain& of_block() { return *block::dynamic_shared<dense_chain>(); }

    // All the block's threads call these together.

    template <int Terms>
    SHARED_DEVICE void fill(const lane_work<I>& own, const I (&operands)[Terms],
                            const equation<Terms, T>& numbers)
    {
        for(int at = block::thread(); at < size * size; at += block::size())
            of_column[at / size][at % size] = sync::unpublished<T>();
        block::sync();
        UNROLL
        for(int k = 0; k < Terms; ++k)
            if(operands[k] > no_operand)
                of_column[operands[k] - 1][own.timing.node] =
                    sync::publishable(numbers.coefficients[k]);
        if(own.row >= 0)
        {
            inverses[own.timing.node] = numbers.inverse;
            rows[own.timing.node] = own.row;
        }
    }

    // `part` is the lane's share of its row's sum. Calls give(node, row, value) for each row.
    template <int Wave, class Give>
    DEVICE void solve(const lane_work<I>& own, int widest, int count, T part, Give give)
    {
        NO_UNROLL
        for(int distance = 1; distance < widest; distance *= 2)
        {
            const T other = wave::shuffle_xor(part, distance);
            if(distance < 1 << own.timing.log_lanes)
                part += other;
        }
        if(own.row >= 0)
            sums[own.timing.node] = part;
        block::sync();
        if(block::thread() >= Wave)
            return;

        // The loads of a batch are in flight while its first step runs.
        constexpr int batch = 64 / sizeof(T) < 8 ? 64 / sizeof(T) : 8;
        const int node = wave::lane<size>();
        const T inverse = inverses[node];
        T sum = sums[node];
        NO_UNROLL
        for(int first = 0; first + 1 < count; first += batch)
        {
            T entries[batch];
            UNROLL
            for(int k = 0; k < batch; ++k)
                entries[k] = of_column[first + k][node];
            UNROLL
            for(int k = 0; k < batch; ++k)
            {
                const T value = wave::shuffle<size>(sum * inverse, first + k);
                if(sync::arrived(entries[k]))
                    sum = multiply_add(entries[k], value, sum);
            }
        }
        if(block::thread() < count)
            give(node, rows[node], sum * inverse);
    }
};

} // namespace rocsparse::triangular
