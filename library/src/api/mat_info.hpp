#pragma once

#include "api/spgemm/terms.hpp"
#include "ops/factorization/factorizer.hpp"
#include "ops/iterative/iterative.hpp"
#include "ops/spmv/spmv.hpp"
#include "ops/triangular/solver.hpp"

struct _rocsparse_mat_info
{
    rocsparse::triangular::solver csrsv;
    rocsparse::triangular::solver csrsm;
    rocsparse::factorization::factorizer csrilu0;
    rocsparse::factorization::factorizer csric0;
    rocsparse::triangular::solver bsrsv;
    rocsparse::triangular::solver bsrsm;
    rocsparse::factorization::factorizer bsrilu0;
    rocsparse::factorization::factorizer bsric0;
    rocsparse::spmv::plans csrmv;
    rocsparse::product_terms csrgemm;
    rocsparse::iterative::jacobi_state csritsv;

    // The dependencies that any routine has found for this pattern, or null.
    rocsparse::dependency::shared_plan
    matching_dependencies(rocsparse::dependency::part which,
                          const rocsparse::dependency::pattern_identity& pattern) const;

    // A solve's plan that is built on these and suits so many columns and such blocks, or null.
    rocsparse::triangular::shared_plan
    solve_plan_on(const rocsparse::dependency::shared_plan& known,
                  rocsparse::dependency::part which, int64_t columns, int block_dim) const;
};

namespace rocsparse
{

// What csrsv, csrilu0 and csric0 all report, since programs size one buffer for the three; and so
// do their BSR forms.
size_t shared_buffer_size(const triangular::block_pattern& A, size_t value_size);

// The pattern of a solve or a factorisation as it is given, without its base. CSR has blocks of
// size 1.
inline triangular::block_pattern
square_pattern(rocsparse_int m, rocsparse_int nnz, const rocsparse_int* offsets,
               const rocsparse_int* indices, rocsparse_int block_dim = 1,
               rocsparse_direction direction = rocsparse_direction_row)
{
    return {{m, m, nnz, offsets, indices, 0}, block_dim, block_dim, direction};
}

// The same for the body of an entry. Without rows, all entries are padding.
triangular::block_pattern checked_pattern(triangular::block_pattern given, int base);

} // namespace rocsparse
