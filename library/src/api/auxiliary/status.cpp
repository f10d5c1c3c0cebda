#include <rocsparse/rocsparse.h>

namespace
{

struct status_text
{
    const char* name;
    const char* description;
};

status_text text_of(rocsparse_status status)
{
#define DESCRIBE(name, description)                                                                \
    case name:                                                                                     \
        return                                                                                     \
        {                                                                                          \
#name, description                                                                     \
        }

    switch(status)
    {
        DESCRIBE(rocsparse_status_success, "the call succeeded");
        DESCRIBE(rocsparse_status_invalid_handle, "the handle is null");
        DESCRIBE(rocsparse_status_not_implemented, "this combination of arguments is not offered");
        DESCRIBE(rocsparse_status_invalid_pointer, "a pointer is null, or an analysis is missing");
        DESCRIBE(rocsparse_status_invalid_size, "a size is negative, or shapes disagree");
        DESCRIBE(rocsparse_status_memory_error, "memory could not be allocated");
        DESCRIBE(rocsparse_status_internal_error, "the device's runtime reported an error");
        DESCRIBE(rocsparse_status_invalid_value, "an enum or an index is out of range");
        DESCRIBE(rocsparse_status_arch_mismatch, "the device is not supported");
        DESCRIBE(rocsparse_status_zero_pivot, "a diagonal entry is zero or missing");
        DESCRIBE(rocsparse_status_not_initialized, "a descriptor has not been initialised");
        DESCRIBE(rocsparse_status_type_mismatch, "the operands' types disagree");
        DESCRIBE(rocsparse_status_requires_sorted_storage, "the rows must be sorted");
        DESCRIBE(rocsparse_status_thrown_exception, "an unexpected exception was caught");
        DESCRIBE(rocsparse_status_continue, "nothing prevents the call from going on");
    }
    return {"unknown rocsparse_status", "the value is no status"};
}

} // namespace

const char* rocsparse_get_status_name(rocsparse_status status)
{
    return text_of(status).name;
}

const char* rocsparse_get_status_description(rocsparse_status status)
{
    return text_of(status).description;
}
