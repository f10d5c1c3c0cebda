// Owners of the generic interface's descriptors, and descriptors of dense operands.
#pragma once

#include "common/matrix.hpp"
#include "common/objects.hpp"

namespace clients
{
using dnvec_descr = owner<rocsparse_dnvec_descr, rocsparse_destroy_dnvec_descr>;
using dnmat_descr = owner<rocsparse_dnmat_descr, rocsparse_destroy_dnmat_descr>;
using spmat_descr = owner<rocsparse_spmat_descr, rocsparse_destroy_spmat_descr>;
using sparse_to_sparse_descr =
    owner<rocsparse_sparse_to_sparse_descr, rocsparse_destroy_sparse_to_sparse_descr>;

template <typename T>
inline constexpr rocsparse_datatype
    datatype = is_complex<T> ? (is_single<T> ? rocsparse_datatype_f32_c : rocsparse_datatype_f64_c)
                             : (is_single<T> ? rocsparse_datatype_f32_r : rocsparse_datatype_f64_r);

// Calls create(&descriptor, arguments...) and owns the descriptor.
template <typename Owner, typename Raw, typename... Parameters, typename... Arguments>
Owner make_descr(rocsparse_status (*create)(Raw*, Parameters...), Arguments... arguments)
{
    Raw raw{};
    check(create(&raw, arguments...), "creating a descriptor");
    return Owner(raw);
}

template <typename T>
dnvec_descr describe_vector(T* values, int64_t size)
{
    return make_descr<dnvec_descr>(rocsparse_create_dnvec_descr, size, values, datatype<T>);
}

// `values` is on the device, and laid out as `shape` is on the host.
template <typename T>
dnmat_descr describe_dense(T* values, const dense_matrix<T>& shape)
{
    return make_descr<dnmat_descr>(rocsparse_create_dnmat_descr, shape.rows, shape.cols, shape.ld,
                                   values, datatype<T>, shape.order);
}

inline void set_triangle(rocsparse_spmat_descr descr, rocsparse_fill_mode fill,
                         rocsparse_diag_type diag)
{
    check(rocsparse_spmat_set_attribute(descr, rocsparse_spmat_fill_mode, &fill, sizeof(fill)));
    check(rocsparse_spmat_set_attribute(descr, rocsparse_spmat_diag_type, &diag, sizeof(diag)));
}
} // namespace clients
