// The entries of a sparse matrix descriptor that several formats share.
#include "api/entry.hpp"
#include "api/generic_descriptors.hpp"

#include <cstring>

using namespace rocsparse;

namespace
{

void set_batch(_rocsparse_spmat_descr& A, rocsparse_int count, int64_t offsets_stride,
               int64_t entries_stride)
{
    A.batch_count = count;
    A.offsets_stride = offsets_stride;
    A.entries_stride = entries_stride;
    // These plans cover a whole batch.
    A.plans.sddmm = {};
    A.plans.spmm[0] = A.plans.spmm[1] = {};
}

template <rocsparse_format Format>
rocsparse_status set_compressed_batch(const char* name, rocsparse_spmat_descr descr, int count,
                                      int64_t offsets_stride, int64_t entries_stride)
{
    const char* names =
        Format == rocsparse_format_csr
            ? "descr, batch_count, offsets_batch_stride, columns_values_batch_stride"
            : "descr, batch_count, offsets_batch_stride, rows_values_batch_stride";
    const auto set = [&]
    {
        require_format(descr->format == Format);
        set_batch(*descr, count, offsets_stride, entries_stride);
    };
    return entry({name, names, {descr, at_least(count, 1), offsets_stride, entries_stride}}, set);
}

// Calls body with the member of `attributes` that `attribute` names.
template <class Attributes, class Body>
void with_attribute(Attributes& attributes, rocsparse_spmat_attribute attribute, size_t data_size,
                    Body body)
{
    require(data_size == sizeof(int), rocsparse_status_invalid_size,
            "data_size is not the size of the attribute");
    switch(attribute)
    {
    case rocsparse_spmat_fill_mode:
        return body(attributes.fill);
    case rocsparse_spmat_diag_type:
        return body(attributes.diagonal);
    case rocsparse_spmat_matrix_type:
        return body(attributes.type);
    case rocsparse_spmat_storage_mode:
        return body(attributes.storage);
    }
}

template <class Void>
rocsparse_status spmat_get_values(const char* name, rocsparse_const_spmat_descr descr,
                                  Void** values)
{
    return entry(CALL_AS(name, descr, values), [&] { *values = descr->arrays.values; });
}

} // namespace

FORWARD(rocsparse_destroy_spmat_descr, 1, destroy)

rocsparse_status rocsparse_spmat_get_size(rocsparse_const_spmat_descr descr, int64_t* rows,
                                          int64_t* cols, int64_t* nnz)
{
    return entry(CALL(descr, rows, cols, nnz),
                 [&]
                 {
                     *rows = descr->rows;
                     *cols = descr->columns;
                     *nnz = descr->entries;
                 });
}

rocsparse_status rocsparse_spmat_get_format(rocsparse_const_spmat_descr descr,
                                            rocsparse_format* format)
{
    return entry(CALL(descr, format), [&] { *format = descr->format; });
}

rocsparse_status rocsparse_spmat_get_index_base(rocsparse_const_spmat_descr descr,
                                                rocsparse_index_base* idx_base)
{
    return entry(CALL(descr, idx_base), [&] { *idx_base = descr->attributes.base; });
}

FORWARD_PAIR(2, spmat_get_values, rocsparse_spmat_get_values, rocsparse_const_spmat_get_values)

rocsparse_status rocsparse_spmat_set_values(rocsparse_spmat_descr descr, void* values)
{
    return entry(CALL(descr, array(values, has_entries(descr))),
                 [&] { descr->arrays.values = values; });
}

rocsparse_status rocsparse_spmat_get_strided_batch(rocsparse_const_spmat_descr descr,
                                                   rocsparse_int* batch_count)
{
    return entry(CALL(descr, batch_count), [&] { *batch_count = descr->batch_count; });
}

rocsparse_status rocsparse_spmat_set_strided_batch(rocsparse_spmat_descr descr,
                                                   rocsparse_int batch_count)
{
    return entry(CALL(descr, at_least(batch_count, 1)),
                 [&]
                 {
                     const bool packed = descr->format == rocsparse_format_coo_aos
                                         || descr->format == rocsparse_format_ell;
                     set_batch(*descr, batch_count, descr->offsets_stride,
                               packed ? descr->entries : descr->entries_stride);
                 });
}

rocsparse_status rocsparse_coo_set_strided_batch(rocsparse_spmat_descr descr,
                                                 rocsparse_int batch_count, int64_t batch_stride)
{
    const auto body = [&]
    {
        require_format(descr->is_coordinate() || descr->format == rocsparse_format_ell);
        set_batch(*descr, batch_count, 0, batch_stride);
    };
    return entry(CALL(descr, at_least(batch_count, 1), batch_stride), body);
}

FORWARD(rocsparse_csr_set_strided_batch, 4, set_compressed_batch<rocsparse_format_csr>)
FORWARD(rocsparse_csc_set_strided_batch, 4, set_compressed_batch<rocsparse_format_csc>)

rocsparse_status rocsparse_spmat_get_attribute(rocsparse_const_spmat_descr descr,
                                               rocsparse_spmat_attribute attribute, void* data,
                                               size_t data_size)
{
    return entry(CALL(descr, attribute, data, at_least(data_size, sizeof(int))),
                 [&]
                 {
                     with_attribute(descr->attributes, attribute, data_size,
                                    [&](auto value) { std::memcpy(data, &value, sizeof(value)); });
                 });
}

rocsparse_status rocsparse_spmat_set_attribute(rocsparse_spmat_descr descr,
                                               rocsparse_spmat_attribute attribute,
                                               const void* data, size_t data_size)
{
    const auto set = [&]<class Enum>(Enum& member)
    {
        Enum value{};
        std::memcpy(&value, data, sizeof(value));
        require(is_valid(value), rocsparse_status_invalid_value, "*data is out of range");
        member = value;
    };
    return entry(CALL(descr, attribute, data, at_least(data_size, sizeof(int))),
                 [&] { with_attribute(descr->attributes, attribute, data_size, set); });
}
