// From CSR or general BSR to blocks of a given shape: a stage that counts, and one that fills.
#include "api/convert/block_conversion.hpp"

using namespace rocsparse;
using convert::block_pattern;

namespace
{

block_pattern target_blocks(const block_pattern& source, int base, block_shape shape,
                            const rocsparse_int* offsets, const rocsparse_int* indices = nullptr)
{
    return {{static_cast<rocsparse_int>(ceil_div(source.rows(), shape.height)),
             static_cast<rocsparse_int>(ceil_div(source.columns(), shape.width)), 0, offsets,
             indices, base},
            shape.height,
            shape.width,
            shape.direction};
}

void count(const _rocsparse_handle& handle, const block_pattern& source, int base,
           block_shape shape, rocsparse_int* offsets, rocsparse_int* total)
{
    const block_pattern target = target_blocks(source, base, shape, offsets);
    convert::count_blocks(handle, source, target, offsets);
    give_offsets_and_count(handle, offsets, target.blocks.rows, base, total);
}

template <class T>
void fill(const context& on, const block_pattern& source, const T* source_values, int base,
          block_shape shape, T* values, const rocsparse_int* offsets, rocsparse_int* indices)
{
    const block_pattern target = target_blocks(source, base, shape, offsets, indices);
    if(values)
        convert::fill_blocks(on, source, target, indices,
                             convert::moved_values::of(source_values, values));
    else if(source.blocks.indices)
        require_empty_rows(on, offsets, target.blocks.rows);
}

// No stage uses a buffer.
void report_buffer(const _rocsparse_mat_descr& descr, size_t* buffer_size)
{
    sorted_base(descr);
    *buffer_size = arena().size();
}

// Arguments that several entries have. `any` says that the matrix may have entries.
#define CSR_MATRIX                                                                                 \
    csr_descr, array(csr_val, any&& csr_col_ind), array(csr_row_ptr, any),                         \
        array(csr_col_ind, any&& csr_val)
#define BSR_RESULT                                                                                 \
    bsr_descr, array(bsr_val, any&& bsr_col_ind), array(bsr_row_ptr, any),                         \
        array(bsr_col_ind, any&& bsr_val)
#define PATTERN_A                                                                                  \
    array(bsr_row_ptr_A, nnzb > 0), array(bsr_col_ind_A, nnzb > 0), at_least(row_block_dim_A, 1),  \
        at_least(col_block_dim_A, 1)
#define BLOCK_DIMS_C at_least(row_block_dim_C, 1), at_least(col_block_dim_C, 1)

// The interface asks gebsr2gebsr's callers for a buffer above this height of the new blocks.
constexpr rocsparse_int tallest_without_buffer = 32;
#define BUFFER_C array(temp_buffer, nnzb > 0 && row_block_dim_C > tallest_without_buffer)

template <class T>
rocsparse_status csr2bsr(const char* name, rocsparse_handle handle, rocsparse_direction dir,
                         rocsparse_int m, rocsparse_int n, rocsparse_mat_descr csr_descr,
                         const T* csr_val, const rocsparse_int* csr_row_ptr,
                         const rocsparse_int* csr_col_ind, rocsparse_int block_dim,
                         rocsparse_mat_descr bsr_descr, T* bsr_val, rocsparse_int* bsr_row_ptr,
                         rocsparse_int* bsr_col_ind)
{
    const bool any = m > 0 && n > 0;
    const auto convert = [&]
    {
        const int base = sorted_base(*bsr_descr);
        const block_shape shape{block_dim, block_dim, dir};
        fill(*handle, source_blocks(*handle, *csr_descr, m, n, csr_row_ptr, csr_col_ind), csr_val,
             base, shape, bsr_val, bsr_row_ptr, bsr_col_ind);
        log_blocks<T>(*handle, name, shape, csr_descr->base, base).write();
    };
    return entry(handle,
                 CALL_AS(name, handle, dir, m, n, CSR_MATRIX, at_least(block_dim, 1), BSR_RESULT),
                 convert);
}

template <class T>
rocsparse_status size_from_csr(const char* name, rocsparse_handle handle, rocsparse_direction dir,
                               rocsparse_int m, rocsparse_int n, rocsparse_mat_descr csr_descr,
                               const T* csr_val, const rocsparse_int* csr_row_ptr,
                               const rocsparse_int* csr_col_ind, rocsparse_int row_block_dim,
                               rocsparse_int col_block_dim, size_t* buffer_size)
{
    const bool any = m > 0 && n > 0;
    return entry(handle, CALL_AS(name, handle, dir, m, n, CSR_MATRIX, BLOCK_DIMS, buffer_size),
                 [&] { report_buffer(*csr_descr, buffer_size); });
}

template <class T>
rocsparse_status csr2gebsr(const char* name, rocsparse_handle handle, rocsparse_direction dir,
                           rocsparse_int m, rocsparse_int n, rocsparse_mat_descr csr_descr,
                           const T* csr_val, const rocsparse_int* csr_row_ptr,
                           const rocsparse_int* csr_col_ind, rocsparse_mat_descr bsr_descr,
                           T* bsr_val, rocsparse_int* bsr_row_ptr, rocsparse_int* bsr_col_ind,
                           rocsparse_int row_block_dim, rocsparse_int col_block_dim,
                           void* temp_buffer)
{
    const bool any = m > 0 && n > 0;
    const auto convert = [&]
    {
        const int base = sorted_base(*bsr_descr);
        const block_shape shape{row_block_dim, col_block_dim, dir};
        fill(*handle, source_blocks(*handle, *csr_descr, m, n, csr_row_ptr, csr_col_ind), csr_val,
             base, shape, bsr_val, bsr_row_ptr, bsr_col_ind);
        log_blocks<T>(*handle, name, shape, csr_descr->base, base).write();
    };
    return entry(handle,
                 CALL_AS(name, handle, dir, m, n, CSR_MATRIX, BSR_RESULT, BLOCK_DIMS,
                         unchecked(temp_buffer)),
                 convert);
}

// A source whose number of blocks is given.
block_pattern counted_blocks(const context& on, const _rocsparse_mat_descr& descr, rocsparse_int mb,
                             rocsparse_int nb, rocsparse_int nnzb, const rocsparse_int* offsets,
                             const rocsparse_int* indices, block_shape shape)
{
    require_room(mb, nb, nnzb);
    return nnzb > 0 ? source_blocks(on, descr, mb, nb, offsets, indices, shape)
                    : source_blocks(on, descr, mb, nb, nullptr, nullptr, shape);
}

template <class T>
rocsparse_status size_from_blocks(const char* name, rocsparse_handle handle,
                                  rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
                                  rocsparse_int nnzb, rocsparse_mat_descr descr_A,
                                  const T* bsr_val_A, const rocsparse_int* bsr_row_ptr_A,
                                  const rocsparse_int* bsr_col_ind_A, rocsparse_int row_block_dim_A,
                                  rocsparse_int col_block_dim_A, rocsparse_int row_block_dim_C,
                                  rocsparse_int col_block_dim_C, size_t* buffer_size)
{
    return entry(handle,
                 CALL_AS(name, handle, dir, mb, nb, nnzb, descr_A, array(bsr_val_A, nnzb > 0),
                         PATTERN_A, BLOCK_DIMS_C, buffer_size),
                 [&] { report_buffer(*descr_A, buffer_size); });
}

template <class T>
rocsparse_status
gebsr2gebsr(const char* name, rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
            rocsparse_int nb, rocsparse_int nnzb, rocsparse_mat_descr descr_A, const T* bsr_val_A,
            const rocsparse_int* bsr_row_ptr_A, const rocsparse_int* bsr_col_ind_A,
            rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A,
            rocsparse_mat_descr descr_C, T* bsr_val_C, rocsparse_int* bsr_row_ptr_C,
            rocsparse_int* bsr_col_ind_C, rocsparse_int row_block_dim_C,
            rocsparse_int col_block_dim_C, void* temp_buffer)
{
    const bool any = nnzb > 0;
    const auto convert = [&]
    {
        const int base = sorted_base(*descr_C);
        const block_shape shape{row_block_dim_A, col_block_dim_A, dir};
        fill(*handle,
             counted_blocks(*handle, *descr_A, mb, nb, nnzb, bsr_row_ptr_A, bsr_col_ind_A, shape),
             bsr_val_A, base, {row_block_dim_C, col_block_dim_C, dir}, bsr_val_C, bsr_row_ptr_C,
             bsr_col_ind_C);
        log_blocks<T>(*handle, name, shape, descr_A->base, base)
            .flag("--row-blockdimB", row_block_dim_C)
            .flag("--col-blockdimB", col_block_dim_C)
            .write();
    };
    return entry(handle,
                 CALL_AS(name, handle, dir, mb, nb, nnzb, descr_A, array(bsr_val_A, any), PATTERN_A,
                         descr_C, array(bsr_val_C, any && bsr_col_ind_C), array(bsr_row_ptr_C, any),
                         array(bsr_col_ind_C, any && bsr_val_C), BLOCK_DIMS_C, BUFFER_C),
                 convert);
}

} // namespace

rocsparse_status rocsparse_csr2bsr_nnz(rocsparse_handle handle, rocsparse_direction dir,
                                       rocsparse_int m, rocsparse_int n,
                                       const rocsparse_mat_descr csr_descr,
                                       const rocsparse_int* csr_row_ptr,
                                       const rocsparse_int* csr_col_ind, rocsparse_int block_dim,
                                       const rocsparse_mat_descr bsr_descr,
                                       rocsparse_int* bsr_row_ptr, rocsparse_int* bsr_nnz)
{
    const auto convert = [&]
    {
        const int base = sorted_base(*bsr_descr);
        count(*handle, source_blocks(*handle, *csr_descr, m, n, csr_row_ptr, csr_col_ind), base,
              {block_dim, block_dim, dir}, bsr_row_ptr, bsr_nnz);
    };
    return entry(handle,
                 CALL(handle, dir, m, n, csr_descr, array(csr_row_ptr, m > 0 && n > 0),
                      unchecked(csr_col_ind), at_least(block_dim, 1), bsr_descr,
                      array(bsr_row_ptr, m > 0), bsr_nnz),
                 convert);
}

rocsparse_status
rocsparse_csr2gebsr_nnz(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m,
                        rocsparse_int n, const rocsparse_mat_descr csr_descr,
                        const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                        const rocsparse_mat_descr bsr_descr, rocsparse_int* bsr_row_ptr,
                        rocsparse_int row_block_dim, rocsparse_int col_block_dim,
                        rocsparse_int* bsr_nnz_devhost, void* temp_buffer)
{
    const auto convert = [&]
    {
        const int base = sorted_base(*bsr_descr);
        count(*handle, source_blocks(*handle, *csr_descr, m, n, csr_row_ptr, csr_col_ind), base,
              {row_block_dim, col_block_dim, dir}, bsr_row_ptr, bsr_nnz_devhost);
    };
    return entry(handle,
                 CALL(handle, dir, m, n, csr_descr, array(csr_row_ptr, m > 0 && n > 0),
                      unchecked(csr_col_ind), bsr_descr, array(bsr_row_ptr, m > 0), BLOCK_DIMS,
                      bsr_nnz_devhost, unchecked(temp_buffer)),
                 convert);
}

rocsparse_status
rocsparse_gebsr2gebsr_nnz(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                          rocsparse_int nb, rocsparse_int nnzb, const rocsparse_mat_descr descr_A,
                          const rocsparse_int* bsr_row_ptr_A, const rocsparse_int* bsr_col_ind_A,
                          rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A,
                          const rocsparse_mat_descr descr_C, rocsparse_int* bsr_row_ptr_C,
                          rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C,
                          rocsparse_int* nnz_total_dev_host_ptr, void* temp_buffer)
{
    const auto convert = [&]
    {
        const int base = sorted_base(*descr_C);
        count(*handle,
              counted_blocks(*handle, *descr_A, mb, nb, nnzb, bsr_row_ptr_A, bsr_col_ind_A,
                             {row_block_dim_A, col_block_dim_A, dir}),
              base, {row_block_dim_C, col_block_dim_C, dir}, bsr_row_ptr_C, nnz_total_dev_host_ptr);
    };
    return entry(handle,
                 CALL(handle, dir, mb, nb, nnzb, descr_A, PATTERN_A, descr_C,
                      array(bsr_row_ptr_C, mb > 0), BLOCK_DIMS_C, nnz_total_dev_host_ptr, BUFFER_C),
                 convert);
}

FORWARD_ALL(13, csr2bsr, rocsparse_scsr2bsr, rocsparse_dcsr2bsr, rocsparse_ccsr2bsr,
            rocsparse_zcsr2bsr)
FORWARD_ALL(11, size_from_csr, rocsparse_scsr2gebsr_buffer_size, rocsparse_dcsr2gebsr_buffer_size,
            rocsparse_ccsr2gebsr_buffer_size, rocsparse_zcsr2gebsr_buffer_size)
FORWARD_ALL(15, csr2gebsr, rocsparse_scsr2gebsr, rocsparse_dcsr2gebsr, rocsparse_ccsr2gebsr,
            rocsparse_zcsr2gebsr)
FORWARD_ALL(14, size_from_blocks, rocsparse_sgebsr2gebsr_buffer_size,
            rocsparse_dgebsr2gebsr_buffer_size, rocsparse_cgebsr2gebsr_buffer_size,
            rocsparse_zgebsr2gebsr_buffer_size)
FORWARD_ALL(18, gebsr2gebsr, rocsparse_sgebsr2gebsr, rocsparse_dgebsr2gebsr, rocsparse_cgebsr2gebsr,
            rocsparse_zgebsr2gebsr)
