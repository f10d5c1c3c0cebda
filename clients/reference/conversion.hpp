// Between sparse and dense matrices. make_layout() is the reference for the sparse formats.
#pragma once

#include "common/matrix.hpp"

namespace clients::reference
{
// The padding is NaN. Of duplicates the last one counts.
template <typename T>
dense_matrix<T> to_dense(const csr_matrix<T>& sparse,
                         rocsparse_order order = rocsparse_order_column, int64_t padding = 0)
{
    dense_matrix<T> dense(sparse.rows, sparse.cols, order, padding);
    for(int32_t row = 0; row < sparse.rows; ++row)
    {
        for(int32_t col = 0; col < sparse.cols; ++col)
            dense(row, col) = T{};
        for(int32_t at = sparse.row_ptr[row]; at < sparse.row_ptr[row + 1]; ++at)
            dense(row, sparse.col_ind[at]) = sparse.values[at];
    }
    return dense;
}

template <typename T>
csr_matrix<T> nonzeros_of(const dense_matrix<T>& dense)
{
    csr_matrix<T> sparse;
    sparse.rows = static_cast<int32_t>(dense.rows);
    sparse.cols = static_cast<int32_t>(dense.cols);
    for(int32_t row = 0; row < sparse.rows; ++row)
    {
        for(int32_t col = 0; col < sparse.cols; ++col)
            if(widen(dense(row, col)) != 0.0)
            {
                sparse.col_ind.push_back(col);
                sparse.values.push_back(dense(row, col));
            }
        sparse.row_ptr.push_back(sparse.nnz());
    }
    return sparse;
}

inline host_vector<int32_t> lengths_between(const host_vector<int32_t>& offsets)
{
    host_vector<int32_t> lengths(offsets.size() - 1);
    std::transform(offsets.begin() + 1, offsets.end(), offsets.begin(), lengths.begin(),
                   std::minus());
    return lengths;
}
} // namespace clients::reference
