// Products and sums of two CSR matrices with 32-bit indices.
#include "common/api/by_precision.hpp"
#include "python/binding/stream_state.hpp"

#include <nanobind/stl/function.h>

namespace binding
{
namespace
{
using clients::by_precision;
using clients::spmat_descr;

CLIENTS_TYPED_FUNCTION(csrgeam);

// Rows, columns, entries, and the addresses of the offsets, the columns and the values.
using csr = std::tuple<int32_t, int32_t, int32_t, address, address, address>;

// Gives room for that many columns and values. It takes the GIL.
using allocator = std::function<std::tuple<address, address>(int64_t)>;

spmat_descr describe(const csr& matrix, rocsparse_datatype type)
{
    const auto [rows, cols, nnz, offsets, columns, values] = matrix;
    return clients::make_descr<spmat_descr>(rocsparse_create_csr_descr, rows, cols, nnz,
                                            pointer(offsets), pointer(columns), pointer(values),
                                            rocsparse_indextype_i32, rocsparse_indextype_i32,
                                            rocsparse_index_base_zero, type);
}

template <typename T>
void multiply(stream_state& on, const csr& left, const csr& right, address offsets,
              const allocator& make_room)
{
    constexpr rocsparse_datatype type = clients::datatype<T>;
    const T one(1);
    const spmat_descr a = describe(left, type);
    const spmat_descr b = describe(right, type);
    const spmat_descr c = describe({std::get<0>(left), std::get<1>(right), 0, offsets, 0, 0}, type);
    const spmat_descr d = describe({std::get<0>(left), std::get<1>(right), 0, 0, 0, 0}, type);
    size_t bytes = 0;
    const auto call = [&](rocsparse_spgemm_stage stage)
    {
        check(rocsparse_spgemm(on.handle, rocsparse_operation_none, rocsparse_operation_none, &one,
                               a, b, nullptr, d, c, type, rocsparse_spgemm_alg_default, stage,
                               &bytes, on.scratch(bytes)));
    };
    call(rocsparse_spgemm_stage_buffer_size);
    call(rocsparse_spgemm_stage_nnz);
    int64_t unused = 0;
    int64_t nnz = 0;
    check(rocsparse_spmat_get_size(c, &unused, &unused, &nnz));
    const auto [columns, values] = make_room(nnz);
    check(rocsparse_csr_set_pointers(c, pointer(offsets), pointer(columns), pointer(values)));
    call(rocsparse_spgemm_stage_compute);
}

template <typename T>
void add(stream_state& on, const csr& left, T factor, const csr& right, address offsets,
         const allocator& make_room)
{
    const auto [rows, cols, a_nnz, a_offsets, a_columns, a_values] = left;
    const auto [b_rows, b_cols, b_nnz, b_offsets, b_columns, b_values] = right;
    const auto indices = pointer<int32_t>;
    const clients::mat_descr descr;
    const T one(1);
    int32_t nnz = 0;
    check(rocsparse_csrgeam_nnz(on.handle, rows, cols, descr, a_nnz, indices(a_offsets),
                                indices(a_columns), descr, b_nnz, indices(b_offsets),
                                indices(b_columns), descr, indices(offsets), &nnz));
    const auto [columns, values] = make_room(nnz);
    check(csrgeam<T>(on.handle, rows, cols, &one, descr, a_nnz, pointer<T>(a_values),
                     indices(a_offsets), indices(a_columns), &factor, descr, b_nnz,
                     pointer<T>(b_values), indices(b_offsets), indices(b_columns), descr,
                     pointer<T>(values), indices(offsets), indices(columns)));
}
} // namespace

void bind_sparse_results(nb::module_& module)
{
    module.def("multiply",
               [](const queue& where, int type, const csr& a, const csr& b, address offsets,
                  const allocator& make_room)
               {
                   with_precision(type,
                                  [&]<typename T>(T) {
                                      run(where, [&](stream_state& on)
                                          { multiply<T>(on, a, b, offsets, make_room); });
                                  });
               });
    module.def("add",
               [](const queue& where, int type, const csr& a, int sign, const csr& b,
                  address offsets, const allocator& make_room)
               {
                   with_precision(type,
                                  [&]<typename T>(T) {
                                      run(where, [&](stream_state& on)
                                          { add(on, a, T(sign), b, offsets, make_room); });
                                  });
               });
}
} // namespace binding
