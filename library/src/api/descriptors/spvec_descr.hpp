#pragma once

#include <rocsparse/rocsparse-types.h>

struct _rocsparse_spvec_descr
{
    int64_t size;
    int64_t entries;
    void* indices;
    void* values;
    rocsparse_indextype index_type;
    rocsparse_index_base base;
    rocsparse_datatype value_type;
};
