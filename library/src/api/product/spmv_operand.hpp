#pragma once

#include "api/bench_log.hpp"
#include "core/descriptors.hpp"
#include "ops/spmv/spmv.hpp"
#include "ops/vector/vector.hpp"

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
        require(rows == columns || !product::is_mirrored(how()), rocsparse_status_invalid_size,
                "a symmetric or Hermitian matrix is not square");
    }

    product::arrangement how() const
    {
        using product::arrangement;
        if(!is_hermitian() && descr_.type != rocsparse_matrix_type_symmetric)
            return transposes_arrays() ? arrangement::transposed : arrangement::plain;
        return (descr_.fill == rocsparse_fill_mode_upper) != by_column_
                   ? arrangement::mirrored_upper
                   : arrangement::mirrored_lower;
    }

    // Calls multiply(problem) if the matrix has entries, and otherwise scales y.
    template <class A, class X, class Y, class Multiply>
    void apply(const _rocsparse_handle& handle, bool has_entries, const Y* alpha, const A* values,
               const X* x, const Y* beta, Y* y, Multiply multiply) const
    {
        if(!has_entries)
            return vector::scale(handle, handle.scalar(beta), y, result_size_);
        // The transpose of a Hermitian matrix is its conjugate.
        const bool conjugate = (operation_ == rocsparse_operation_conjugate_transpose)
                               != (is_hermitian() && transposes_arrays());
        multiply(spmv::problem<A, X, Y>{.values = values,
                                        .conjugate = conjugate,
                                        .hermitian = is_hermitian(),
                                        .alpha = handle.scalar(alpha),
                                        .x = x,
                                        .beta = handle.scalar(beta),
                                        .y = y});
    }

    template <class T>
    bench_log command(const _rocsparse_handle& handle, const char* function, const T* alpha,
                      const T* beta) const
    {
        return bench_log(handle, function, precision_letter<T>)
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
