// From general BSR to CSR and to general BSC, and the padding of BSR.
#include "api/convert/block_conversion.hpp"
#include "api/shape.hpp"

using namespace rocsparse;
using convert::moved_values;

namespace
{

template <class T>
void expand(const context& on, const convert::block_pattern& source, const T* source_values,
            int base, T* values, rocsparse_int* offsets, rocsparse_int* indices)
{
    convert::block_pattern expanded = source;
    if(source.blocks.indices && !values)
    {
        require_empty_rows(on, source.blocks.offsets, source.blocks.rows);
        expanded.blocks.indices = nullptr;
    }
    if(offsets)
        convert::expand_blocks(on, expanded, base, offsets, indices,
                               moved_values::of(source_values, values));
}

// Arguments that several entries have. `any` says that the matrix may have entries.
#define BSR_MATRIX                                                                                 \
    bsr_descr, array(bsr_val, any&& bsr_col_ind), array(bsr_row_ptr, any),                         \
        array(bsr_col_ind, any&& bsr_val)
#define CSR_RESULT                                                                                 \
    csr_descr, array(csr_val, any&& csr_col_ind), array(csr_row_ptr, mb > 0),                      \
        array(csr_col_ind, any&& csr_val)
#define COUNTED_PATTERN array(bsr_row_ptr, nnzb > 0), array(bsr_col_ind, nnzb > 0)

template <class T>
rocsparse_status bsr2csr(const char* name, rocsparse_handle handle, rocsparse_direction dir,
                         rocsparse_int mb, rocsparse_int nb, rocsparse_mat_descr bsr_descr,
                         const T* bsr_val, const rocsparse_int* bsr_row_ptr,
                         const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
                         rocsparse_mat_descr csr_descr, T* csr_val, rocsparse_int* csr_row_ptr,
                         rocsparse_int* csr_col_ind)
{
    const bool any = mb > 0 && nb > 0;
    const auto convert = [&]
    {
        const int base = sorted_base(*csr_descr);
        const block_shape shape{block_dim, block_dim, dir};
        expand(*handle, source_blocks(*handle, *bsr_descr, mb, nb, bsr_row_ptr, bsr_col_ind, shape),
               bsr_val, base, csr_val, csr_row_ptr, csr_col_ind);
        log_blocks<T>(*handle, "bsr2csr", false, shape, bsr_descr->base, base).write();
    };
    return entry(handle,
                 CALL_AS(name, handle, dir, mb, nb, BSR_MATRIX, at_least(block_dim, 1), CSR_RESULT),
                 convert);
}

template <class T>
rocsparse_status gebsr2csr(const char* name, rocsparse_handle handle, rocsparse_direction dir,
                           rocsparse_int mb, rocsparse_int nb, rocsparse_mat_descr bsr_descr,
                           const T* bsr_val, const rocsparse_int* bsr_row_ptr,
                           const rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim,
                           rocsparse_int col_block_dim, rocsparse_mat_descr csr_descr, T* csr_val,
                           rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind)
{
    const bool any = mb > 0 && nb > 0;
    const auto convert = [&]
    {
        const int base = sorted_base(*csr_descr);
        const block_shape shape{row_block_dim, col_block_dim, dir};
        expand(*handle, source_blocks(*handle, *bsr_descr, mb, nb, bsr_row_ptr, bsr_col_ind, shape),
               bsr_val, base, csr_val, csr_row_ptr, csr_col_ind);
        log_blocks<T>(*handle, "gebsr2csr", true, shape, bsr_descr->base, base).write();
    };
    return entry(handle, CALL_AS(name, handle, dir, mb, nb, BSR_MATRIX, BLOCK_DIMS, CSR_RESULT),
                 convert);
}

template <class T>
rocsparse_status gebsr2gebsc_buffer_size(const char* name, rocsparse_handle handle,
                                         rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
                                         const T* bsr_val, const rocsparse_int* bsr_row_ptr,
                                         const rocsparse_int* bsr_col_ind,
                                         rocsparse_int row_block_dim, rocsparse_int col_block_dim,
                                         size_t* p_buffer_size)
{
    return entry(handle,
                 CALL_AS(name, handle, mb, nb, nnzb, unchecked(bsr_val), COUNTED_PATTERN,
                         BLOCK_DIMS, p_buffer_size),
                 [&]
                 {
                     require_room(mb, nb, nnzb);
                     *p_buffer_size = convert::transpose_blocks_buffer_size(nnzb);
                 });
}

template <class T>
rocsparse_status gebsr2gebsc(const char* name, rocsparse_handle handle, rocsparse_int mb,
                             rocsparse_int nb, rocsparse_int nnzb, const T* bsr_val,
                             const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
                             rocsparse_int row_block_dim, rocsparse_int col_block_dim, T* bsc_val,
                             rocsparse_int* bsc_row_ind, rocsparse_int* bsc_col_ptr,
                             rocsparse_action copy_values, rocsparse_index_base idx_base,
                             void* temp_buffer)
{
    const bool has_values = nnzb > 0 && copy_values == rocsparse_action_numeric;
    const auto convert = [&]
    {
        require_room(mb, nb, nnzb);
        if(!bsc_col_ptr)
            return;
        convert::transpose_blocks(
            *handle,
            {{mb, nb, nnzb, bsr_row_ptr, bsr_col_ind, idx_base}, row_block_dim, col_block_dim, {}},
            bsc_col_ptr, bsc_row_ind,
            has_values ? moved_values::of(bsr_val, bsc_val) : moved_values{}, temp_buffer);
        bench_log(*handle, "gebsr2gebsc", precision_letter<T>)
            .matrix()
            .flag("--row-blockdimA", row_block_dim)
            .flag("--col-blockdimA", col_block_dim)
            .flag("--indexbaseA", idx_base)
            .flag("--action", copy_values == rocsparse_action_symbolic)
            .write();
    };
    return entry(handle,
                 CALL_AS(name, handle, mb, nb, nnzb, array(bsr_val, has_values), COUNTED_PATTERN,
                         BLOCK_DIMS, array(bsc_val, has_values), array(bsc_row_ind, nnzb > 0),
                         array(bsc_col_ptr, nb > 0), copy_values, idx_base,
                         array(temp_buffer, nnzb > 0)),
                 convert);
}

template <class T>
rocsparse_status bsrpad_value(const char* name, rocsparse_handle handle, rocsparse_int m,
                              rocsparse_int mb, rocsparse_int nnzb, rocsparse_int block_dim,
                              T padding, rocsparse_mat_descr bsr_descr, T* bsr_val,
                              const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind)
{
    const auto pad = [&]
    {
        require(ceil_div(m, block_dim) == mb, rocsparse_status_invalid_size,
                "row m does not lie in the last block row");
        require_room(mb, mb, nnzb);
        convert::pad_diagonal(
            *handle,
            {{mb, mb, nnzb, bsr_row_ptr, bsr_col_ind, bsr_descr->base}, block_dim, block_dim, {}},
            m, moved_values::of(&padding, bsr_val));
        bench_log(*handle, "bsrpad_value", precision_letter<T>)
            .matrix()
            .flag("--blockdim", block_dim)
            .flag("--indexbaseA", bsr_descr->base)
            .write();
    };
    const real_t<T> value = std::real(padding); // what a trace shows
    return entry(handle,
                 CALL_AS(name, handle, m, mb, nnzb, at_least(block_dim, 1), value, bsr_descr,
                         array(bsr_val, nnzb > 0), COUNTED_PATTERN),
                 pad);
}

} // namespace

FORWARD(rocsparse_sbsr2csr, 13, bsr2csr)
FORWARD(rocsparse_dbsr2csr, 13, bsr2csr)
FORWARD(rocsparse_cbsr2csr, 13, bsr2csr)
FORWARD(rocsparse_zbsr2csr, 13, bsr2csr)

FORWARD(rocsparse_sgebsr2csr, 14, gebsr2csr)
FORWARD(rocsparse_dgebsr2csr, 14, gebsr2csr)
FORWARD(rocsparse_cgebsr2csr, 14, gebsr2csr)
FORWARD(rocsparse_zgebsr2csr, 14, gebsr2csr)

FORWARD(rocsparse_sgebsr2gebsc_buffer_size, 10, gebsr2gebsc_buffer_size)
FORWARD(rocsparse_dgebsr2gebsc_buffer_size, 10, gebsr2gebsc_buffer_size)
FORWARD(rocsparse_cgebsr2gebsc_buffer_size, 10, gebsr2gebsc_buffer_size)
FORWARD(rocsparse_zgebsr2gebsc_buffer_size, 10, gebsr2gebsc_buffer_size)

FORWARD(rocsparse_sgebsr2gebsc, 15, gebsr2gebsc)
FORWARD(rocsparse_dgebsr2gebsc, 15, gebsr2gebsc)
FORWARD(rocsparse_cgebsr2gebsc, 15, gebsr2gebsc)
FORWARD(rocsparse_zgebsr2gebsc, 15, gebsr2gebsc)

FORWARD(rocsparse_sbsrpad_value, 10, bsrpad_value)
FORWARD(rocsparse_dbsrpad_value, 10, bsrpad_value)
FORWARD(rocsparse_cbsrpad_value, 10, bsrpad_value)
FORWARD(rocsparse_zbsrpad_value, 10, bsrpad_value)
