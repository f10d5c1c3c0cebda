// The arrays of the HYB format.
#pragma once

#include "common/matrix.hpp"

namespace clients::reference
{
template <typename T>
struct hyb_matrix
{
    host_vector<int32_t> ell_col_ind;
    host_vector<T> ell_val;
    host_vector<int32_t> coo_row_ind;
    host_vector<int32_t> coo_col_ind;
    host_vector<T> coo_val;

    hyb_matrix(const csr_matrix<T>& matrix, int32_t width, int32_t base)
        : ell_col_ind(int64_t{matrix.rows} * width, -1), ell_val(ell_col_ind.size(), T{})
    {
        for(int32_t row = 0; row < matrix.rows; ++row)
            for(int32_t at = matrix.row_ptr[row]; at < matrix.row_ptr[row + 1]; ++at)
                if(const int64_t slot = at - matrix.row_ptr[row]; slot < width)
                {
                    ell_col_ind[slot * matrix.rows + row] = matrix.col_ind[at] + base;
                    ell_val[slot * matrix.rows + row] = matrix.values[at];
                }
                else
                {
                    coo_row_ind.push_back(row + base);
                    coo_col_ind.push_back(matrix.col_ind[at] + base);
                    coo_val.push_back(matrix.values[at]);
                }
    }
};
} // namespace clients::reference
