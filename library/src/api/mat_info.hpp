#pragma once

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

    // A plan of any routine that was made for this pattern, or null.
    rocsparse::triangular::shared_plan
    matching_plan(rocsparse::triangular::part which,
                  const rocsparse::triangular::pattern_identity& pattern) const;
};
