// csrsort, cscsort and coosort.
#include "ops/sort/sort.hpp"
#include "api/bench_log.hpp"
#include "api/entry.hpp"
#include "core/descriptors.hpp"

using namespace rocsparse;

namespace
{

// A matrix without entries needs no arrays and no buffer.
#define ARRAYS(first, second) array(first, nnz > 0), array(second, nnz > 0)
#define PERM_AND_BUFFER unchecked(perm), array(temp_buffer, nnz > 0)

// The formats differ in the names of their arrays. `lines` are the offsets, or in COO the rows.
template <rocsparse_format Format>
rocsparse_status size_buffer(const char* name, rocsparse_handle handle, rocsparse_int m,
                             rocsparse_int n, rocsparse_int nnz, const rocsparse_int* lines,
                             const rocsparse_int* indices, size_t* buffer_size)
{
    constexpr bool is_coo = Format == rocsparse_format_coo;
    const char* names = is_coo ? "handle, m, n, nnz, coo_row_ind, coo_col_ind, buffer_size"
                        : Format == rocsparse_format_csr
                            ? "handle, m, n, nnz, csr_row_ptr, csr_col_ind, buffer_size"
                            : "handle, m, n, nnz, csc_col_ptr, csc_row_ind, buffer_size";
    return entry(handle, {name, names, {handle, m, n, nnz, ARRAYS(lines, indices), buffer_size}},
                 [&]
                 {
                     require_room(m, n, nnz);
                     *buffer_size =
                         is_coo ? sort::coordinates_buffer_size(nnz) : sort::rows_buffer_size(nnz);
                 });
}

template <rocsparse_format Format>
rocsparse_status sort_lines(const char* name, rocsparse_handle handle, rocsparse_int m,
                            rocsparse_int n, rocsparse_int nnz, rocsparse_mat_descr descr,
                            const rocsparse_int* offsets, rocsparse_int* indices,
                            rocsparse_int* perm, void* temp_buffer)
{
    constexpr bool by_row = Format == rocsparse_format_csr;
    const char* names =
        by_row ? "handle, m, n, nnz, descr, csr_row_ptr, csr_col_ind, perm, temp_buffer"
               : "handle, m, n, nnz, descr, csc_col_ptr, csc_row_ind, perm, temp_buffer";
    return entry(
        handle,
        {name, names, {handle, m, n, nnz, descr, ARRAYS(offsets, indices), PERM_AND_BUFFER}},
        [&]
        {
            require_room(m, n, nnz);
            const csr_pattern<int, int> lines{by_row ? m : n, by_row ? n : m, nnz,
                                              offsets,        indices,        descr->base};
            sort::rows(*handle, lines, {indices, perm}, temp_buffer);
            bench_log(*handle, by_row ? "csrsort" : "cscsort", 's')
                .matrix()
                .flag("--indexbaseA", lines.base)
                .write();
        });
}

template <rocsparse_direction First>
rocsparse_status coosort(const char* name, rocsparse_handle handle, rocsparse_int m,
                         rocsparse_int n, rocsparse_int nnz, rocsparse_int* coo_row_ind,
                         rocsparse_int* coo_col_ind, rocsparse_int* perm, void* temp_buffer)
{
    return entry(
        handle, CALL_AS(name, handle, m, n, nnz, ARRAYS(coo_row_ind, coo_col_ind), PERM_AND_BUFFER),
        [&]
        {
            require_room(m, n, nnz);
            const bool by_row = First == rocsparse_direction_row;
            const sort::coordinate rows{coo_row_ind, m};
            const sort::coordinate columns{coo_col_ind, n};
            sort::coordinates(*handle, nnz, by_row ? rows : columns, by_row ? columns : rows, perm,
                              temp_buffer);
            bench_log(*handle, "coosort", 's')
                .matrix()
                .flag("--transposeA", by_row ? "N" : "T")
                .write();
        });
}

} // namespace

FORWARD(rocsparse_csrsort_buffer_size, 7, size_buffer<rocsparse_format_csr>)
FORWARD(rocsparse_cscsort_buffer_size, 7, size_buffer<rocsparse_format_csc>)
FORWARD(rocsparse_coosort_buffer_size, 7, size_buffer<rocsparse_format_coo>)
FORWARD(rocsparse_csrsort, 9, sort_lines<rocsparse_format_csr>)
FORWARD(rocsparse_cscsort, 9, sort_lines<rocsparse_format_csc>)
FORWARD(rocsparse_coosort_by_row, 8, coosort<rocsparse_direction_row>)
FORWARD(rocsparse_coosort_by_column, 8, coosort<rocsparse_direction_column>)
