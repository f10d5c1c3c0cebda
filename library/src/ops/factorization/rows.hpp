// The parts of the rows that each method reads.
#pragma once

#include "device/arithmetic.hpp"
#include "ops/factorization/factorization.hpp"

namespace rocsparse::factorization
{

struct range
{
    int first;
    int count;
};

// The entries of a row that a method works on: for Cholesky, none above the diagonal.
struct row_extent
{
    int begin = 0;
    int length = 0;
    int lower = 0; // entries before the diagonal
    bool has_diagonal = false;

    DEVICE int diagonal() const { return has_diagonal ? begin + lower : -1; }
};

DEVICE row_extent extent_of(method kind, const pattern& A, const int32_t* diagonals, int row)
{
    const int begin = A.begin(row);
    const int diagonal = diagonals[row];
    const bool has_diagonal = diagonal >= 0;
    const int split = has_diagonal ? diagonal : ~diagonal;
    const int end = kind == method::lu ? A.end(row) : split + has_diagonal;
    return {begin, end - begin, split - begin, has_diagonal};
}

// The entries of a finished row, apart from its pivot, that later rows read.
DEVICE range offered_by(method kind, const row_extent& row)
{
    const int skipped = row.lower + row.has_diagonal;
    return kind == method::lu ? range{row.begin + skipped, row.length - skipped}
                              : range{row.begin, row.lower};
}

// The places in a row that can match what is offered to the entry at `place`.
DEVICE range open_to(method kind, const row_extent& row, int place)
{
    return kind == method::lu ? range{place + 1, row.length - place - 1} : range{0, place};
}

} // namespace rocsparse::factorization
