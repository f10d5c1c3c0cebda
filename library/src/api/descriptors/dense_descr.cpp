#include "api/entry.hpp"
#include "api/generic_descriptors.hpp"

using namespace rocsparse;

namespace
{

// Each of these serves an entry and its const twin.

template <class Descriptor, class Void>
rocsparse_status create_dnvec_descr(const char* name, Descriptor* descr, int64_t size, Void* values,
                                    rocsparse_datatype data_type)
{
    return entry(CALL_AS(name, descr, size, array(values, size > 0), data_type),
                 [&] {
                     *descr = new _rocsparse_dnvec_descr{size, writable(values), data_type};
                 });
}

template <class Void>
rocsparse_status dnvec_get(const char* name, rocsparse_const_dnvec_descr descr, int64_t* size,
                           Void** values, rocsparse_datatype* data_type)
{
    return entry(CALL_AS(name, descr, size, values, data_type),
                 [&]
                 {
                     *size = descr->size;
                     *values = descr->values;
                     *data_type = descr->value_type;
                 });
}

template <class Descriptor, class Void>
rocsparse_status create_dnmat_descr(const char* name, Descriptor* descr, int64_t rows, int64_t cols,
                                    int64_t ld, Void* values, rocsparse_datatype data_type,
                                    rocsparse_order order)
{
    return entry(
        CALL_AS(name, descr, rows, cols, at_least(ld, order == rocsparse_order_row ? cols : rows),
                array(values, rows > 0 && cols > 0), data_type, order),
        [&] {
            *descr = new _rocsparse_dnmat_descr{rows, cols, ld, writable(values), data_type, order};
        });
}

template <class Void>
rocsparse_status dnmat_get(const char* name, rocsparse_const_dnmat_descr descr, int64_t* rows,
                           int64_t* cols, int64_t* ld, Void** values, rocsparse_datatype* data_type,
                           rocsparse_order* order)
{
    return entry(CALL_AS(name, descr, rows, cols, ld, values, data_type, order),
                 [&]
                 {
                     *rows = descr->rows;
                     *cols = descr->columns;
                     *ld = descr->ld;
                     *values = descr->values;
                     *data_type = descr->value_type;
                     *order = descr->order;
                 });
}

} // namespace

FORWARD_PAIR(4, create_dnvec_descr, rocsparse_create_dnvec_descr,
             rocsparse_create_const_dnvec_descr)
FORWARD(rocsparse_destroy_dnvec_descr, 1, destroy)
FORWARD_PAIR(4, dnvec_get, rocsparse_dnvec_get, rocsparse_const_dnvec_get)
FORWARD_PAIR(2, get_values, rocsparse_dnvec_get_values, rocsparse_const_dnvec_get_values)

rocsparse_status rocsparse_dnvec_set_values(rocsparse_dnvec_descr descr, void* values)
{
    return entry(CALL(descr, array(values, descr && descr->size > 0)),
                 [&] { descr->values = values; });
}

FORWARD_PAIR(7, create_dnmat_descr, rocsparse_create_dnmat_descr,
             rocsparse_create_const_dnmat_descr)
FORWARD(rocsparse_destroy_dnmat_descr, 1, destroy)
FORWARD_PAIR(7, dnmat_get, rocsparse_dnmat_get, rocsparse_const_dnmat_get)
FORWARD_PAIR(2, get_values, rocsparse_dnmat_get_values, rocsparse_const_dnmat_get_values)

rocsparse_status rocsparse_dnmat_set_values(rocsparse_dnmat_descr descr, void* values)
{
    return entry(CALL(descr, array(values, descr && descr->rows > 0 && descr->columns > 0)),
                 [&] { descr->values = values; });
}

rocsparse_status rocsparse_dnmat_get_strided_batch(rocsparse_const_dnmat_descr descr,
                                                   rocsparse_int* batch_count,
                                                   int64_t* batch_stride)
{
    return entry(CALL(descr, batch_count, batch_stride),
                 [&]
                 {
                     *batch_count = descr->batch_count;
                     *batch_stride = descr->batch_stride;
                 });
}

rocsparse_status rocsparse_dnmat_set_strided_batch(rocsparse_dnmat_descr descr,
                                                   rocsparse_int batch_count, int64_t batch_stride)
{
    return entry(CALL(descr, at_least(batch_count, 1), batch_stride),
                 [&]
                 {
                     descr->batch_count = batch_count;
                     descr->batch_stride = batch_stride;
                 });
}
