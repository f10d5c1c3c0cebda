#include "api/entry.hpp"
#include "api/generic_descriptors.hpp"

using namespace rocsparse;

#define CREATE_DNVEC(name, Descriptor, Void)                                                       \
    rocsparse_status name(Descriptor* descr, int64_t size, Void* values,                           \
                          rocsparse_datatype data_type)                                            \
    {                                                                                              \
        return entry(CALL(descr, size, array(values, size > 0), data_type),                        \
                     [&] {                                                                         \
                         *descr = new _rocsparse_dnvec_descr{size, writable(values), data_type};   \
                     });                                                                           \
    }
CREATE_DNVEC(rocsparse_create_dnvec_descr, rocsparse_dnvec_descr, void)
CREATE_DNVEC(rocsparse_create_const_dnvec_descr, rocsparse_const_dnvec_descr, const void)

rocsparse_status rocsparse_destroy_dnvec_descr(rocsparse_const_dnvec_descr descr)
{
    return entry(CALL(descr), [&] { delete descr; });
}

#define DNVEC_GET(name, Descriptor, Void)                                                          \
    rocsparse_status name(Descriptor descr, int64_t* size, Void** values,                          \
                          rocsparse_datatype* data_type)                                           \
    {                                                                                              \
        return entry(CALL(descr, size, values, data_type),                                         \
                     [&]                                                                           \
                     {                                                                             \
                         *size = descr->size;                                                      \
                         *values = descr->values;                                                  \
                         *data_type = descr->value_type;                                           \
                     });                                                                           \
    }
DNVEC_GET(rocsparse_dnvec_get, rocsparse_dnvec_descr, void)
DNVEC_GET(rocsparse_const_dnvec_get, rocsparse_const_dnvec_descr, const void)

#define DNVEC_GET_VALUES(name, Descriptor, Void)                                                   \
    rocsparse_status name(Descriptor descr, Void** values)                                         \
    {                                                                                              \
        return entry(CALL(descr, values), [&] { *values = descr->values; });                       \
    }
DNVEC_GET_VALUES(rocsparse_dnvec_get_values, rocsparse_dnvec_descr, void)
DNVEC_GET_VALUES(rocsparse_const_dnvec_get_values, rocsparse_const_dnvec_descr, const void)

rocsparse_status rocsparse_dnvec_set_values(rocsparse_dnvec_descr descr, void* values)
{
    return entry(CALL(descr, array(values, descr && descr->size > 0)),
                 [&] { descr->values = values; });
}

#define CREATE_DNMAT(name, Descriptor, Void)                                                       \
    rocsparse_status name(Descriptor* descr, int64_t rows, int64_t cols, int64_t ld, Void* values, \
                          rocsparse_datatype data_type, rocsparse_order order)                     \
    {                                                                                              \
        return entry(                                                                              \
            CALL(descr, rows, cols, ld, array(values, rows > 0 && cols > 0), data_type, order),    \
            [&]                                                                                    \
            {                                                                                      \
                require(ld >= (order == rocsparse_order_row ? cols : rows),                        \
                        rocsparse_status_invalid_size, "ld is too small");                         \
                *descr = new _rocsparse_dnmat_descr{rows,      cols, ld, writable(values),         \
                                                    data_type, order};                             \
            });                                                                                    \
    }
CREATE_DNMAT(rocsparse_create_dnmat_descr, rocsparse_dnmat_descr, void)
CREATE_DNMAT(rocsparse_create_const_dnmat_descr, rocsparse_const_dnmat_descr, const void)

rocsparse_status rocsparse_destroy_dnmat_descr(rocsparse_const_dnmat_descr descr)
{
    return entry(CALL(descr), [&] { delete descr; });
}

#define DNMAT_GET(name, Descriptor, Void)                                                          \
    rocsparse_status name(Descriptor descr, int64_t* rows, int64_t* cols, int64_t* ld,             \
                          Void** values, rocsparse_datatype* data_type, rocsparse_order* order)    \
    {                                                                                              \
        return entry(CALL(descr, rows, cols, ld, values, data_type, order),                        \
                     [&]                                                                           \
                     {                                                                             \
                         *rows = descr->rows;                                                      \
                         *cols = descr->columns;                                                   \
                         *ld = descr->ld;                                                          \
                         *values = descr->values;                                                  \
                         *data_type = descr->value_type;                                           \
                         *order = descr->order;                                                    \
                     });                                                                           \
    }
DNMAT_GET(rocsparse_dnmat_get, rocsparse_dnmat_descr, void)
DNMAT_GET(rocsparse_const_dnmat_get, rocsparse_const_dnmat_descr, const void)

#define DNMAT_GET_VALUES(name, Descriptor, Void)                                                   \
    rocsparse_status name(Descriptor descr, Void** values)                                         \
    {                                                                                              \
        return entry(CALL(descr, values), [&] { *values = descr->values; });                       \
    }
DNMAT_GET_VALUES(rocsparse_dnmat_get_values, rocsparse_dnmat_descr, void)
DNMAT_GET_VALUES(rocsparse_const_dnmat_get_values, rocsparse_const_dnmat_descr, const void)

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
    return entry(CALL(descr, batch_count, batch_stride),
                 [&]
                 {
                     descr->batch_count = checked_batch_count(batch_count);
                     descr->batch_stride = batch_stride;
                 });
}
