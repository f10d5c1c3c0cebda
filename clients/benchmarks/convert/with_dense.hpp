// A conversion that has the matrix in dense form too.
#pragma once

#include "benchmarks/convert/conversion.hpp"
#include "common/limits.hpp"
#include "reference/conversion.hpp"

namespace bench
{
namespace reference = clients::reference;

inline const flag<int32_t>
    leading_dimension({"--denseld", "Conversions",
                       "Distance between a dense matrix's columns, or rows (their length)"});

class with_dense : public conversion
{
public:
    using conversion::conversion;

protected:
    // The number of entries in each row, or in each column.
    [[nodiscard]] device_memory counts(bool by_column) const
    {
        const auto format = by_column ? rocsparse_format_csc : rocsparse_format_csr;
        return upload_indices(
            reference::lengths_between(lay_out(matrix_.pattern(), format).offsets),
            rocsparse_index_base_zero);
    }

    // Says which of the two forms is read, and which written.
    void declare(bool to_sparse)
    {
        const std::initializer_list<array_view> sparse{sparse_.offsets, sparse_.row_ind,
                                                       sparse_.col_ind, view_of(sparse_.values)};
        const std::initializer_list<array_view> dense{view_of(dense_)};
        reads(to_sparse ? dense : sparse);
        writes(to_sparse ? sparse : dense);
    }

    dense_shape shape_{matrix_->rows, matrix_->cols, run.dense_order(flags::order)};
    int32_t length_ = shape_.column_major() ? matrix_->rows : matrix_->cols;
    int32_t ld_ = run.value_or(leading_dimension, std::max(length_, 1));
    device_memory dense_ = make_dense();
    device_matrix sparse_ = stored(run.sparse_storage());
    clients::mat_descr descr_{sparse_.stored_as.base};

private:
    // Also drops the explicit zeros of the sparse matrix, which the dense one cannot tell.
    device_memory make_dense()
    {
        if(ld_ < length_)
            throw clients::input_error("--denseld must be at least " + std::to_string(length_)
                                       + " for this matrix");
        const int64_t lines = shape_.column_major() ? shape_.cols : shape_.rows;
        if(ld_ * lines > int64_t{1} << 30)
            throw skipped("the dense matrix would have " + std::to_string(ld_ * lines)
                          + " elements");
        clients::require_memory("the dense matrix", 3.0 * ld_ * lines * run.type.bytes);
        ld_ = std::max(ld_, 1);
        return with_type(
            run.type,
            [&]<typename T>(T)
            {
                matrix_ = host_matrix(reference::nonzeros_of(reference::to_dense(matrix_.as<T>())));
                auto host = reference::to_dense(matrix_.as<T>(), shape_.order, ld_ - length_);
                // The padding is the poison, which a conversion must leave alone.
                for(int64_t line = 0; line < lines; ++line)
                    std::fill_n(
                        reinterpret_cast<std::byte*>(host.values.data() + line * ld_ + length_),
                        (ld_ - length_) * sizeof(T), std::byte{0xff});
                return device_memory(std::as_bytes(std::span(host.values)));
            });
    }
};
} // namespace bench
