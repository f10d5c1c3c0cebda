#pragma once

#include "api/spgemm/terms.hpp"
#include "ops/factorization/factorizer.hpp"
#include "ops/spmv/spmv.hpp"
#include "ops/triangular/solver.hpp"

struct _rocsparse_mat_info
{
    rocsparse::triangular::solver csrsv;
    rocsparse::triangular::solver csrsm;
    rocsparse::factorization::factorizer csrilu0;
    rocsparse::factorization::factorizer csric0;
    rocsparse::spmv::plans csrmv;
    rocsparse::product_terms csrgemm;

    // The dependencies that any routine has found for this pattern, or null.
    rocsparse::dependency::shared_plan
    matching_dependencies(rocsparse::dependency::part which,
                          const rocsparse::dependency::pattern_identity& pattern) const;

    // A solve's plan that is built on these and suits so many columns, or null.
    rocsparse::triangular::shared_plan
    solve_plan_on(const rocsparse::dependency::shared_plan& known,
                  rocsparse::dependency::part which, int64_t columns) const;
};

namespace rocsparse
{

// What csrsv, csrilu0 and csric0 all report, since programs size one buffer for the three.
size_t shared_buffer_size(int64_t rows, int64_t entries, size_t value_size);

// The pattern of a solve or a factorisation. Without rows, all entries are padding.
inline csr_pattern<rocsparse_int, rocsparse_int> square_pattern(rocsparse_int m, rocsparse_int nnz,
                                                                const rocsparse_int* offsets,
                                                                const rocsparse_int* indices,
                                                                int base)
{
    return {m, m, m > 0 ? nnz : 0, offsets, indices, base};
}

} // namespace rocsparse
