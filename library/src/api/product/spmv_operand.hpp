#pragma once

#include "api/bench_log.hpp"
#include "core/descriptors.hpp"
#include "ops/spmv/spmv.hpp"

namespace rocsparse
{

// op(A) of a matrix-vector product, apart from its arrays.
class spmv_operand
{
public:
    // Arrays stored by column hold the transpose, whose other triangle is meant.
    spmv_operand(rocsparse_operation operation, int64_t rows, int64_t columns,
                 const _rocsparse_mat_descr& descr, bool by_column = false)
        : operation_(operation), descr_(descr), by_column_(by_column),
          result_size_(operation == rocsparse_operation_none ? rows : columns)
    {
        require(rows == columns || !patterns::is_mirrored(how()), rocsparse_status_invalid_size,
                "a symmetric or Hermitian matrix is not square");
    }

    patterns::arrangement how() const
    {
        using patterns::arrangement;
        if(!is_hermitian() && descr_.type != rocsparse_matrix_type_symmetric)
            return transposes_arrays() ? arrangement::transposed : arrangement::plain;
        return (descr_.fill == rocsparse_fill_mode_upper) != by_column_
                   ? arrangement::mirrored_upper
                   : arrangement::mirrored_lower;
    }

    // The plan may be null.
    template <class A, class X, class Y>
    void multiply(const _rocsparse_handle& handle, const product::any_pattern& pattern,
                  const spmv::plan* plan, const Y* alpha, const A* values, const X* x,
                  const Y* beta, Y* y) const
    {
        // The transpose of a Hermitian matrix is its conjugate.
        const bool conjugate = (operation_ == rocsparse_operation_conjugate_transpose)
                               != (is_hermitian() && transposes_arrays());
        spmv::multiply(handle, pattern, how(), plan,
                       spmv::problem<A, X, Y>{.values = values,
                                              .conjugate = conjugate,
                                              .hermitian = is_hermitian(),
                                              .alpha = handle.scalar(alpha),
                                              .x = x,
                                              .beta = handle.scalar(beta),
                                              .y = y,
                                              .size = result_size_});
    }

    template <class T>
    bench_log command(const _rocsparse_handle& handle, const char* function, const T* alpha,
                      const T* beta, char precision = precision_letter<T>) const
    {
        return bench_log(handle, function, precision)
            .matrix()
            .flag("--transposeA", operation_)
            .flag("--indexbaseA", descr_.base)
            .scalar("--alpha", alpha)
            .scalar("--beta", beta);
    }

private:
    bool is_hermitian() const { return descr_.type == rocsparse_matrix_type_hermitian; }
    bool transposes_arrays() const
    {
        return (operation_ != rocsparse_operation_none) != by_column_;
    }

    rocsparse_operation operation_;
    const _rocsparse_mat_descr& descr_;
    bool by_column_;
    int64_t result_size_;
};

} // namespace rocsparse
