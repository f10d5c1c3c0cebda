// The numbers of a block solve. Where the last row is solved first, indices within blocks count
// from the end, so that the kernels see only lower triangles.
#pragma once

#include "device/sync.hpp"
#include "ops/triangular/equation.hpp"

namespace rocsparse::triangular
{

template <class T>
struct block_system
{
    system<T> scalars;
    const int32_t* source; // as in the graph
    int dim;
    bool descending;
    // From an element of a block of op(A) to the next in its column, and in its row.
    int64_t row_step;
    int64_t column_step;

    block_system(const block_schedule& plan, rocsparse_direction direction,
                 const system<T>& problem)
        : scalars(problem), source(plan.tiles.view.source), dim(plan.dim),
          descending(plan.which.descending()), row_step(descending ? -dim : dim),
          column_step(descending ? -1 : 1)
    {
        if((direction == rocsparse_direction_row) == plan.which.transposed)
            std::swap(row_step, column_step);
    }

    DEVICE int stored_index(int i) const { return descending ? dim - 1 - i : i; }

    DEVICE T stored(int64_t place, int i, int j) const
    {
        const T* const corner = scalars.values + ((place + descending) * dim * dim - descending);
        return corner[i * row_step + j * column_step];
    }

    DEVICE int place_of(int entry) const { return source ? source[entry] : entry; }

    // Calls add(place) for a row's diagonal block, unless that is missing, and for its duplicates.
    template <class Add>
    DEVICE void for_diagonal(int entry, Add add) const
    {
        for(int place = entry < 0 ? 0 : -1; place < 0; ++entry)
        {
            place = place_of(entry);
            add(larger(place, ~place));
        }
    }

    // What an unknown is multiplied by, to be added to the right-hand side.
    DEVICE T coefficient(T value) const { return -conjugate_if(scalars.conjugate_values, value); }

    // A piece of a row has none.
    DEVICE T rhs(int64_t row, int i, int column) const
    {
        return row < 0 ? T(0)
                       : scalars.alpha.get() * scalars.rhs(row * dim + stored_index(i), column);
    }

    DEVICE void give(T* published, int64_t row, int i, int column, T value) const
    {
        sync::publish(published + i, value);
        if(row >= 0)
            scalars.solution(row * dim + stored_index(i), column) = value;
    }
};

} // namespace rocsparse::triangular
