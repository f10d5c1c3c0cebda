// The arithmetic of a block factorisation. A group of lanes computes one square part of a block,
// and each lane holds a line of it: a row in L, but a column in U. So either factor subtracts dot
// products of its own lines with those of the other, and then substitutes within the line.
#pragma once

#include "ops/factorization/block_products.hpp"
#include "ops/factorization/methods.hpp"
#include "ops/triangular/awaited_line.hpp"

namespace rocsparse::factorization
{

template <class T>
struct block_problem : problem<T>
{
    method kind;
    int dim;
    bool by_row;
};

// A block to read or write by lines. They are published interleaved, so that the lanes of a group
// touch neighbouring values. In a diagonal block only the lines of L can be.
struct line_source
{
    int entry;
    bool interleaved = true;
};

// The lines of the other factor, for each group. The padding puts groups in different banks.
template <int Edge, class T>
struct shared_lines
{
    struct alignas(16) of_group
    {
        T lines[Edge][Edge];
        char padding[16];
    } groups[tuning::threads / Edge];
};

// The whole wave calls each function together.
template <int Edge, class T>
struct block_part
{
    const block_problem<T>& in;
    bool in_upper;
    int own_first;   // of the lines that the group holds
    int other_first; // of the other factor's lines, and so of the values in a line
    T line[Edge] = {};

    static DEVICE int lane() { return wave::lane<Edge>(); }
    static DEVICE auto& other()
    {
        return block::shared<shared_lines<Edge, T>>().groups[block::thread() / Edge].lines;
    }

    DEVICE bool is_cholesky() const { return in.kind == method::cholesky; }
    DEVICE int width() const { return smaller(Edge, in.dim - other_first); }
    DEVICE int stride(line_source block) const { return block.interleaved ? in.dim : 1; }

    // Where a value of this lane's line stands, if the group has the lines from `first` on.
    DEVICE int64_t position(line_source block, int first, int along) const
    {
        const int across = first + lane();
        return (int64_t{block.entry} * in.dim + (block.interleaved ? along : across)) * in.dim
               + (block.interleaved ? across : along);
    }

    DEVICE T& stored(int entry, int k) const
    {
        return in.values[position({entry, in.by_row == in_upper}, own_first, other_first + k)];
    }

    DEVICE bool has_value(int k) const { return own_first + lane() < in.dim && k < width(); }

    DEVICE void load(int entry)
    {
        UNROLL
        for(int k = 0; k < Edge; ++k)
            if(has_value(k))
                line[k] = stored(entry, k);
    }

    // Waits for the values from `along` on of both blocks' lines, and shares those of the second.
    // A missing block is 0.
    DEVICE triangular::awaited_line<Edge, T> fetch(line_source own, line_source partner,
                                                   int along) const
    {
        const int count = smaller(Edge, in.dim - along);
        const T* const own_line = in.published + position(own, own_first, along);
        const T* const other_line = in.published + position(partner, other_first, along);
        triangular::awaited_line<Edge, T> given[2];
        given[0].start(own_line, stride(own), own.entry >= 0 && has_value(0) ? count : 0);
        given[1].start(other_line, stride(partner),
                       partner.entry >= 0 && lane() < width() ? count : 0);
        sync::wait_until(
            [&]
            {
                given[0].poll(own_line, stride(own));
                given[1].poll(other_line, stride(partner));
                return all_complete(given);
            });
        wave::sync();
        UNROLL
        for(int k = 0; k < Edge; ++k)
            other()[lane()][k] = conjugate_if(is_cholesky(), given[1].of[k]);
        wave::sync();
        return given[0];
    }

    // Subtracts the product of two blocks' lines, up to their value `end`.
    DEVICE void subtract(line_source own, line_source partner, int end)
    {
        for(int along = 0; along < end; along += Edge)
        {
            const auto factors = fetch(own, partner, along);
            UNROLL
            for(int at = 0; at < Edge * Edge; ++at)
                line[at / Edge] = multiply_add(-factors.of[at % Edge],
                                               other()[at / Edge][at % Edge], line[at / Edge]);
        }
    }

    // Finishes the line with the triangle in other(). A part on the diagonal makes that as it goes,
    // and returns this lane's pivot.
    DEVICE pivot<T> eliminate(bool on_diagonal)
    {
        pivot<T> settled{T(1)};
        wave::sync();
        UNROLL
        for(int step = 0; step < Edge; ++step)
        {
            if(step >= width())
                continue;
            if(on_diagonal && lane() == step)
            {
                settled = is_cholesky() ? cholesky_row<T>::settle(in.pivots, line[step])
                                        : lu_row<T>::settle(in.pivots, line[step]);
                line[step] = settled.value;
                UNROLL
                for(int k = step; k < Edge; ++k)
                    other()[k][step] = line[k];
            }
            wave::sync();
            const bool beyond = !on_diagonal || lane() > step;
            const T divisor = pivot<T>{other()[step][step]}.divisor();
            // Dividing a zero, which every idle lane has, takes a slow path.
            if(beyond && !in_upper && line[step] != T(0))
                line[step] = is_cholesky() ? cholesky_row<T>::quotient(line[step], divisor)
                                           : lu_row<T>::quotient(line[step], divisor);
            if(on_diagonal && beyond && is_cholesky())
                other()[lane()][step] = conjugate_if(true, line[step]);
            wave::sync();
            UNROLL
            for(int k = step + 1; k < Edge; ++k)
                if(beyond)
                    line[k] = multiply_add(-line[step], other()[k][step], line[k]);
        }
        return settled;
    }

    DEVICE void store(line_source own, bool on_diagonal) const
    {
        UNROLL
        for(int k = 0; k < Edge; ++k)
            if(has_value(k))
                sync::publish(in.published + position(own, own_first, other_first + k), line[k]);
        UNROLL
        for(int k = 0; k < Edge; ++k)
            if(has_value(k) && !(on_diagonal && is_cholesky() && k > lane()))
                stored(own.entry, k) = line[k];
    }
};

} // namespace rocsparse::factorization
