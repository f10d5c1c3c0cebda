#pragma once

#include "api/bench_log.hpp"
#include "core/descriptors.hpp"
#include "ops/triangular/triangular.hpp"

namespace rocsparse
{

// op(A) of a triangular solve, apart from its arrays.
struct triangular_operand
{
    rocsparse_operation operation;
    const _rocsparse_mat_descr& descr;
    triangular::part part;

    // Arrays stored by column hold the transpose, whose other triangle is meant.
    triangular_operand(rocsparse_operation operation, const _rocsparse_mat_descr& descr,
                       bool by_column = false)
        : operation(operation),
          descr(descr), part{.upper = (descr.fill == rocsparse_fill_mode_upper) != by_column,
                             .transposed = (operation != rocsparse_operation_none) != by_column}
    {
        require(descr.type == rocsparse_matrix_type_general
                    || descr.type == rocsparse_matrix_type_triangular,
                rocsparse_status_not_implemented,
                "the matrix type is neither general nor triangular");
    }

    bool unit_diagonal() const { return descr.diagonal == rocsparse_diag_type_unit; }

    template <class T>
    triangular::system<T> system(const T* values, scalar<T> alpha, dense_view<const T> rhs,
                                 bool conjugate_rhs, dense_view<T> solution,
                                 triangular::pivot_word* pivot) const
    {
        return {.values = values,
                .conjugate_values = operation == rocsparse_operation_conjugate_transpose,
                .unit_diagonal = unit_diagonal(),
                .alpha = alpha,
                .rhs = rhs,
                .conjugate_rhs = conjugate_rhs,
                .solution = solution,
                .pivot = pivot,
                .base = descr.base};
    }

    template <class T>
    bench_log command(const _rocsparse_handle& handle, const char* function, const T* alpha) const
    {
        return bench_log(handle, function, precision_letter<T>)
            .matrix()
            .flag("--transposeA", operation)
            .flag("--uplo", descr.fill)
            .flag("--diag", descr.diagonal)
            .flag("--indexbaseA", descr.base)
            .scalar("--alpha", alpha);
    }
};

} // namespace rocsparse
