#include "benchmarks/core/host_matrix.hpp"

#include "common/generators.hpp"
#include "reference/product.hpp"

namespace bench
{
using clients::csr_matrix;
using clients::host_vector;

template <typename T>
host_matrix::host_matrix(csr_matrix<T> matrix)
    : type(clients::precision_letter<T>), values(std::as_bytes(std::span(matrix.values))),
      matrix_(std::make_shared<csr_matrix<T>>(std::move(matrix)))
{
}

#define INSTANTIATE(T) template host_matrix::host_matrix(csr_matrix<T>);
CLIENTS_FOR_EACH_PRECISION(INSTANTIATE)

host_matrix with_dominant_values(clients::csr_pattern<> pattern, value_type type)
{
    return with_type(type, [&]<typename T>(T)
                     { return host_matrix(clients::with_dominant_values<T>(std::move(pattern))); });
}

host_matrix converted(const host_matrix& matrix, value_type type)
{
    const host_bytes values = converted(matrix.values, matrix.type, type);
    return with_type(type,
                     [&]<typename T>(T)
                     {
                         const T* const first = values_in<T>(values);
                         return host_matrix(csr_matrix<T>{
                             matrix.pattern(), host_vector<T>(first, first + matrix->nnz())});
                     });
}

host_matrix triangle_of(const host_matrix& matrix, rocsparse_fill_mode fill)
{
    return with_type(matrix.type, [&]<typename T>(T)
                     { return host_matrix(clients::triangle_of(matrix.as<T>(), fill)); });
}

host_matrix applied(const host_matrix& matrix, rocsparse_operation operation)
{
    return with_type(matrix.type,
                     [&]<typename T>(T) {
                         return host_matrix(clients::reference::applied(matrix.as<T>(), operation));
                     });
}

// Goes through complex double, to be compiled once. Only checks call it, so its speed is no matter.
host_matrix mirrored(const host_matrix& triangle, rocsparse_fill_mode fill, bool hermitian)
{
    const host_matrix wide = converted(triangle, value_type('z'));
    return converted(host_matrix(clients::reference::mirrored(wide.as<rocsparse_double_complex>(),
                                                              fill, hermitian)),
                     triangle.type);
}

rocsparse_data_status fault_in_values(const host_matrix& matrix)
{
    // A complex value is read as two real ones.
    const value_type part(matrix.type.is_single ? 's' : 'd');
    const host_bytes parts = converted(matrix.values, part, value_type('d'));
    auto fault = rocsparse_data_status_success;
    for(const double number : std::span(values_in<double>(parts), parts.size() / sizeof(double)))
    {
        if(std::isnan(number))
            return rocsparse_data_status_nan;
        if(std::isinf(number))
            fault = rocsparse_data_status_inf;
    }
    return fault;
}
} // namespace bench
