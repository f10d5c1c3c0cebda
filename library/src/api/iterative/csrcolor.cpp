#include "api/bench_log.hpp"
#include "api/entry.hpp"
#include "core/descriptors.hpp"
#include "ops/iterative/iterative.hpp"

using namespace rocsparse;

struct _rocsparse_color_info
{
};

template <class T>
static auto csrcolor(const char* name, rocsparse_handle handle, int m, int nnz,
                     rocsparse_mat_descr descr, const T* csr_val, const int* csr_row_ptr,
                     const int* csr_col_ind, const void* fraction_to_color, int* ncolors,
                     int* coloring, int* reordering, rocsparse_mat_info info)
{
    const auto color = [&]
    {
        require_general(*descr);
        require_sorted(*descr);
        const csr_pattern<int, int> A{m, m, m > 0 ? nnz : 0, csr_row_ptr, csr_col_ind, descr->base};
        if(const int count = iterative::color(*handle, A, coloring, reordering); ncolors)
            *ncolors = count;
        bench_log(*handle, "csrcolor", precision_letter<T>).matrix().write();
    };
    const bool any = m > 0 && nnz > 0;
    return entry(handle,
                 CALL_AS(name, handle, m, nnz, descr, array(csr_val, any), array(csr_row_ptr, any),
                         array(csr_col_ind, any), array(fraction_to_color, any),
                         array(ncolors, any), array(coloring, any), unchecked(reordering),
                         array(info, any)),
                 color);
}

FORWARD_ALL(12, csrcolor, rocsparse_scsrcolor, rocsparse_dcsrcolor, rocsparse_ccsrcolor,
            rocsparse_zcsrcolor)

rocsparse_status rocsparse_create_color_info(rocsparse_color_info* info)
{
    return entry(CALL(info), [&] { *info = new _rocsparse_color_info; });
}

rocsparse_status rocsparse_copy_color_info(rocsparse_color_info dest, rocsparse_color_info src)
{
    return entry(CALL(dest, src),
                 [&] { require(dest != src, rocsparse_status_invalid_pointer, "dest is src"); });
}

rocsparse_status rocsparse_destroy_color_info(rocsparse_color_info info)
{
    return entry(CALL(unchecked(info)), [&] { delete info; });
}
