#pragma once

#include "common/generic_matrix.hpp"
#include "tests/support/context.hpp"

namespace tests
{
// A matrix on the device as a conversion leaves it: ELL's padding is column -1 and value 0.
template <typename T>
struct converted_matrix : device_sparse<T>
{
    converted_matrix(const csr_matrix<T>& host, rocsparse_format format, index_style style)
        : device_sparse<T>(with_plain_padding(make_layout(host, format), style.base), host.values,
                           style)
    {
        host_vector<T> stored(this->values.size(), T{});
        this->layout.store(host.values.data(), stored.data());
        this->values.upload(stored);
    }

private:
    static sparse_layout with_plain_padding(sparse_layout layout, int32_t base)
    {
        std::replace(layout.col_ind.begin(), layout.col_ind.end(), -1, -1 - base);
        return layout;
    }
};
} // namespace tests
