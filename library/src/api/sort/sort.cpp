// csrsort, cscsort and coosort.
#include "ops/sort/sort.hpp"
#include "api/bench_log.hpp"
#include "api/entry.hpp"
#include "api/shape.hpp"
#include "core/descriptors.hpp"

using namespace rocsparse;

namespace
{

// The indices of `pattern` are `indices`.
void sort_rows(const _rocsparse_handle& handle, const char* routine,
               const csr_pattern<int, int>& pattern, sort::entry_arrays arrays, void* buffer)
{
    require_room(pattern.rows, pattern.columns, pattern.entries);
    sort::rows(handle, pattern, arrays, buffer);
    bench_log(handle, routine, 's').matrix().flag("--indexbaseA", pattern.base).write();
}

// A matrix without entries needs no arrays and no buffer.
#define ARRAYS(first, second) array(first, nnz > 0), array(second, nnz > 0)
#define PERM_AND_BUFFER unchecked(perm), array(temp_buffer, nnz > 0)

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

rocsparse_status rocsparse_csrsort_buffer_size(rocsparse_handle handle, rocsparse_int m,
                                               rocsparse_int n, rocsparse_int nnz,
                                               const rocsparse_int* csr_row_ptr,
                                               const rocsparse_int* csr_col_ind,
                                               size_t* buffer_size)
{
    return entry(handle, CALL(handle, m, n, nnz, ARRAYS(csr_row_ptr, csr_col_ind), buffer_size),
                 [&]
                 {
                     require_room(m, n, nnz);
                     *buffer_size = sort::rows_buffer_size(nnz);
                 });
}

rocsparse_status rocsparse_cscsort_buffer_size(rocsparse_handle handle, rocsparse_int m,
                                               rocsparse_int n, rocsparse_int nnz,
                                               const rocsparse_int* csc_col_ptr,
                                               const rocsparse_int* csc_row_ind,
                                               size_t* buffer_size)
{
    return entry(handle, CALL(handle, m, n, nnz, ARRAYS(csc_col_ptr, csc_row_ind), buffer_size),
                 [&]
                 {
                     require_room(m, n, nnz);
                     *buffer_size = sort::rows_buffer_size(nnz);
                 });
}

rocsparse_status rocsparse_coosort_buffer_size(rocsparse_handle handle, rocsparse_int m,
                                               rocsparse_int n, rocsparse_int nnz,
                                               const rocsparse_int* coo_row_ind,
                                               const rocsparse_int* coo_col_ind,
                                               size_t* buffer_size)
{
    return entry(handle, CALL(handle, m, n, nnz, ARRAYS(coo_row_ind, coo_col_ind), buffer_size),
                 [&]
                 {
                     require_room(m, n, nnz);
                     *buffer_size = sort::coordinates_buffer_size(nnz);
                 });
}

rocsparse_status rocsparse_csrsort(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                   rocsparse_int nnz, const rocsparse_mat_descr descr,
                                   const rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind,
                                   rocsparse_int* perm, void* temp_buffer)
{
    return entry(
        handle, CALL(handle, m, n, nnz, descr, ARRAYS(csr_row_ptr, csr_col_ind), PERM_AND_BUFFER),
        [&]
        {
            sort_rows(*handle, "csrsort", {m, n, nnz, csr_row_ptr, csr_col_ind, descr->base},
                      {csr_col_ind, perm}, temp_buffer);
        });
}

rocsparse_status rocsparse_cscsort(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                   rocsparse_int nnz, const rocsparse_mat_descr descr,
                                   const rocsparse_int* csc_col_ptr, rocsparse_int* csc_row_ind,
                                   rocsparse_int* perm, void* temp_buffer)
{
    return entry(
        handle, CALL(handle, m, n, nnz, descr, ARRAYS(csc_col_ptr, csc_row_ind), PERM_AND_BUFFER),
        [&]
        {
            sort_rows(*handle, "cscsort", {n, m, nnz, csc_col_ptr, csc_row_ind, descr->base},
                      {csc_row_ind, perm}, temp_buffer);
        });
}

FORWARD(rocsparse_coosort_by_row, 8, coosort<rocsparse_direction_row>)
FORWARD(rocsparse_coosort_by_column, 8, coosort<rocsparse_direction_column>)
