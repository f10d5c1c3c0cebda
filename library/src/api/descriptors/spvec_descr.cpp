#include "api/entry.hpp"
#include "api/generic_descriptors.hpp"

using namespace rocsparse;

namespace
{

// Each of these serves an entry and its const twin.

template <class Descriptor, class Void>
rocsparse_status create_spvec_descr(const char* name, Descriptor* descr, int64_t size, int64_t nnz,
                                    Void* indices, Void* values, rocsparse_indextype idx_type,
                                    rocsparse_index_base idx_base, rocsparse_datatype data_type)
{
    return entry(CALL_AS(name, descr, at_least(size, nnz), nnz, array(indices, nnz > 0),
                         array(values, nnz > 0), idx_type, idx_base, data_type),
                 [&]
                 {
                     require(size <= largest(idx_type), rocsparse_status_invalid_size,
                             "size does not fit the index type");
                     *descr = new _rocsparse_spvec_descr{
                         size,     nnz,      writable(indices), writable(values),
                         idx_type, idx_base, data_type};
                 });
}

template <class Void>
rocsparse_status spvec_get(const char* name, rocsparse_const_spvec_descr descr, int64_t* size,
                           int64_t* nnz, Void** indices, Void** values,
                           rocsparse_indextype* idx_type, rocsparse_index_base* idx_base,
                           rocsparse_datatype* data_type)
{
    return entry(CALL_AS(name, descr, size, nnz, indices, values, idx_type, idx_base, data_type),
                 [&]
                 {
                     *size = descr->size;
                     *nnz = descr->entries;
                     *indices = descr->indices;
                     *values = descr->values;
                     *idx_type = descr->index_type;
                     *idx_base = descr->base;
                     *data_type = descr->value_type;
                 });
}

} // namespace

FORWARD_PAIR(8, create_spvec_descr, rocsparse_create_spvec_descr,
             rocsparse_create_const_spvec_descr)
FORWARD(rocsparse_destroy_spvec_descr, 1, destroy)
FORWARD_PAIR(8, spvec_get, rocsparse_spvec_get, rocsparse_const_spvec_get)
FORWARD_PAIR(2, get_values, rocsparse_spvec_get_values, rocsparse_const_spvec_get_values)

rocsparse_status rocsparse_spvec_get_index_base(rocsparse_const_spvec_descr descr,
                                                rocsparse_index_base* idx_base)
{
    return entry(CALL(descr, idx_base), [&] { *idx_base = descr->base; });
}

rocsparse_status rocsparse_spvec_set_values(rocsparse_spvec_descr descr, void* values)
{
    return entry(CALL(descr, array(values, descr && descr->entries > 0)),
                 [&] { descr->values = values; });
}
