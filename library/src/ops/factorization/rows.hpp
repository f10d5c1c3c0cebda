// The parts of the rows that each method reads.
#pragma once

#include "device/arithmetic.hpp"
#include "ops/factorization/plan.hpp"
#include "prim/search.hpp"

namespace rocsparse::factorization
{

// In place of an entry, a place or a column.
inline constexpr int missing = -1;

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

    DEVICE int diagonal() const { return has_diagonal ? begin + lower : missing; }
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

DEVICE range without_margins(range offered, const margin* margins, int entry)
{
    const margin unused = margins ? margins[entry] : margin{};
    return {offered.first + unused.front, offered.count - unused.front - unused.back};
}

// The places in a row that can match what is offered to the entry at `place`.
DEVICE range open_to(method kind, const row_extent& row, int place)
{
    return kind == method::lu ? range{place + 1, row.length - place - 1} : range{0, place};
}

// The entry with this column, or `missing`.
DEVICE int find_column(const pattern& A, range entries, int column)
{
    const int end = entries.first + entries.count;
    const int at = prim::partition_point(entries.first, end,
                                         [&](int entry) { return A.column(entry) < column; });
    return at < end && A.column(at) == column ? at : missing;
}

// The entries of a row and of an earlier row that one elimination can pair. Those of the shorter
// range are the candidates.
struct overlap
{
    range own;
    range earlier;

    DEVICE int candidates() const { return smaller(own.count, earlier.count); }

    // The two entries in a candidate's column; both `missing` if there is only one.
    DEVICE term match(const pattern& A, int candidate) const
    {
        const bool is_own = own.count < earlier.count;
        const int entry = (is_own ? own : earlier).first + candidate;
        const int other = find_column(A, is_own ? earlier : own, A.column(entry));
        if(other < 0)
            return {missing, missing};
        return is_own ? term{entry, other} : term{other, entry};
    }
};

// The pattern as the analysis sees it.
struct row_view
{
    method kind;
    pattern A;
    const int32_t* diagonals;

    DEVICE row_extent extent(int row) const { return extent_of(kind, A, diagonals, row); }

    DEVICE overlap overlap_at(const row_extent& row, int place) const
    {
        const range open = open_to(kind, row, place);
        return {{row.begin + open.first, open.count},
                offered_by(kind, extent(A.column(row.begin + place)))};
    }
};

} // namespace rocsparse::factorization
