#pragma once

#include <rocsparse/rocsparse.h>

namespace tests
{
// Calls the format's own function with the arrays that it has. COO AoS has its pairs in `rows`.
inline rocsparse_status set_pointers(rocsparse_spmat_descr descr, rocsparse_format format,
                                     void* offsets, void* rows, void* cols, void* values)
{
    switch(format)
    {
    case rocsparse_format_coo:
        return rocsparse_coo_set_pointers(descr, rows, cols, values);
    case rocsparse_format_coo_aos:
        return rocsparse_coo_aos_set_pointers(descr, rows, values);
    case rocsparse_format_csr:
        return rocsparse_csr_set_pointers(descr, offsets, cols, values);
    case rocsparse_format_csc:
        return rocsparse_csc_set_pointers(descr, offsets, rows, values);
    case rocsparse_format_bsr:
        return rocsparse_bsr_set_pointers(descr, offsets, cols, values);
    default:
        return rocsparse_ell_set_pointers(descr, cols, values);
    }
}
} // namespace tests
