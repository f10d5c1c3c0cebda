// A CSR matrix of any value type. Copies share the arrays, which never change.
#pragma once

#include "benchmarks/core/values.hpp"
#include "common/matrix.hpp"

namespace bench
{
class host_matrix
{
public:
    template <typename T>
    explicit host_matrix(clients::csr_matrix<T> matrix);

    [[nodiscard]] const clients::csr_pattern<>& pattern() const { return *matrix_; }
    const clients::csr_pattern<>* operator->() const { return matrix_.get(); }

    // T must be its value type.
    template <typename T>
    [[nodiscard]] const clients::csr_matrix<T>& as() const
    {
        return static_cast<const clients::csr_matrix<T>&>(*matrix_);
    }

    value_type type;
    std::span<const std::byte> values;

private:
    std::shared_ptr<const clients::csr_pattern<>> matrix_;
};

host_matrix with_dominant_values(clients::csr_pattern<> pattern, value_type type);
host_matrix converted(const host_matrix& matrix, value_type type);
host_matrix triangle_of(const host_matrix& matrix, rocsparse_fill_mode fill);

// op(A), stored.
host_matrix applied(const host_matrix& matrix, rocsparse_operation operation);

// The whole symmetric or Hermitian matrix that a triangle stands for.
host_matrix mirrored(const host_matrix& triangle, rocsparse_fill_mode fill, bool hermitian);

// What a matrix check should say of the values: NaN if there is one, else Inf, else success.
rocsparse_data_status fault_in_values(const host_matrix& matrix);
} // namespace bench
