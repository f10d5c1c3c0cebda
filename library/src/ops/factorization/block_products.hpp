// Which products a block of the factors is made of: those of the blocks before it in its row with
// the blocks above it in its column. For IC the column is a row, conjugated.
#pragma once

#include "ops/factorization/rows.hpp"

namespace rocsparse::factorization
{

// The edge of the parts that a group of as many lanes computes.
inline constexpr int max_part_edge = 8;

constexpr int part_edge(int block_dim)
{
    return smaller(1 << ceil_log2(block_dim), +max_part_edge);
}

struct block_products
{
    pattern rows;
    range in_row;
    pattern columns;
    range in_column;
    const int32_t* column_entries; // null if `columns` is the matrix itself

    DEVICE block_products(method kind, const pattern& A, const block_schedule& plan,
                          placed_block own)
        : rows(A),
          in_row(offered_by(method::cholesky, extent_of(kind, A, plan.diagonals, own.row))),
          columns(kind == method::lu ? plan.columns.rows : A), column_entries(plan.columns.entries)
    {
        const int column = A.column(own.entry);
        in_row.count = smaller(in_row.count, own.entry - in_row.first);
        in_column = kind == method::lu
                        ? range{columns.begin(column), plan.columns.lengths[column]}
                        : offered_by(kind, extent_of(kind, A, plan.diagonals, column));
    }

    // The blocks of the shorter range.
    DEVICE int candidates() const { return smaller(in_row.count, in_column.count); }

    // The block of the row and that of the column; both `missing` if there is only one.
    DEVICE term match(int candidate) const
    {
        if(candidate >= candidates())
            return {missing, missing};
        term found{in_row.first + candidate, in_column.first + candidate};
        if(in_row.count <= in_column.count)
            found.earlier = find_column(columns, in_column, rows.column(found.own));
        else
            found.own = find_column(rows, in_row, columns.column(found.earlier));
        if(found.own < 0 || found.earlier < 0)
            return {missing, missing};
        return {found.own, column_entries ? column_entries[found.earlier] : found.earlier};
    }
};

} // namespace rocsparse::factorization
