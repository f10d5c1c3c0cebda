// From general BSR to CSR and to general BSC, and the padding of BSR.
#include "api/convert/block_conversion.hpp"

using namespace rocsparse;
using convert::moved_values;

namespace
{

#define COUNTED_PATTERN array(bsr_row_ptr, nnzb > 0), array(bsr_col_ind, nnzb > 0)

// bsr2csr has one size of its blocks, and gebsr2csr has `Width` too.
template <class... Width, class T>
rocsparse_status expand(const char* name, rocsparse_handle handle, rocsparse_direction dir,
                        rocsparse_int mb, rocsparse_int nb, rocsparse_mat_descr bsr_descr,
                        const T* bsr_val, const rocsparse_int* bsr_row_ptr,
                        const rocsparse_int* bsr_col_ind, rocsparse_int height,
                        std::type_identity_t<Width>... width, rocsparse_mat_descr csr_descr,
                        T* csr_val, rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind)
{
    constexpr bool is_general = sizeof...(Width) > 0;
    const bool any = mb > 0 && nb > 0;
    const auto convert = [&]
    {
        const int base = sorted_base(*csr_descr);
        const block_shape shape{height, is_general ? (0 + ... + width) : height, dir};
        auto source = source_blocks(*handle, *bsr_descr, mb, nb, bsr_row_ptr, bsr_col_ind, shape);
        if(source.blocks.indices && !csr_val)
        {
            require_empty_rows(*handle, bsr_row_ptr, mb);
            source.blocks.indices = nullptr;
        }
        if(csr_row_ptr)
            convert::expand_blocks(*handle, source, base, csr_row_ptr, csr_col_ind,
                                   moved_values::of(bsr_val, csr_val));
        log_blocks<T>(*handle, name, shape, bsr_descr->base, base).write();
    };
    return entry(
        handle,
        CALL_AS(name, handle, dir, mb, nb, bsr_descr, array(bsr_val, any && bsr_col_ind),
                array(bsr_row_ptr, any), array(bsr_col_ind, any && bsr_val))
            .followed_by(call{name,
                              is_general ? "row_block_dim, col_block_dim" : "block_dim",
                              {at_least(height, 1), at_least(width, 1)...}}
                             .followed_by(CALL(csr_descr, array(csr_val, any && csr_col_ind),
                                               array(csr_row_ptr, mb > 0),
                                               array(csr_col_ind, any && csr_val)))),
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
        bench_log line(*handle, "gebsr2gebsc", precision_letter<T>);
        line.matrix().flag("--row-blockdimA", row_block_dim).flag("--col-blockdimA", col_block_dim);
        line.flag("--indexbaseA", idx_base);
        line.flag("--action", copy_values == rocsparse_action_symbolic).write();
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
        bench_log line(*handle, "bsrpad_value", precision_letter<T>);
        line.matrix().flag("--blockdim", block_dim).flag("--indexbaseA", bsr_descr->base).write();
    };
    const real_t<T> value = std::real(padding); // what a trace shows
    return entry(handle,
                 CALL_AS(name, handle, m, mb, nnzb, at_least(block_dim, 1), value, bsr_descr,
                         array(bsr_val, nnzb > 0), COUNTED_PATTERN),
                 pad);
}

} // namespace

FORWARD_ALL(13, expand<>, rocsparse_sbsr2csr, rocsparse_dbsr2csr, rocsparse_cbsr2csr,
            rocsparse_zbsr2csr)
FORWARD_ALL(14, expand<rocsparse_int>, rocsparse_sgebsr2csr, rocsparse_dgebsr2csr,
            rocsparse_cgebsr2csr, rocsparse_zgebsr2csr)
FORWARD_ALL(10, gebsr2gebsc_buffer_size, rocsparse_sgebsr2gebsc_buffer_size,
            rocsparse_dgebsr2gebsc_buffer_size, rocsparse_cgebsr2gebsc_buffer_size,
            rocsparse_zgebsr2gebsc_buffer_size)
FORWARD_ALL(15, gebsr2gebsc, rocsparse_sgebsr2gebsc, rocsparse_dgebsr2gebsc, rocsparse_cgebsr2gebsc,
            rocsparse_zgebsr2gebsc)
FORWARD_ALL(10, bsrpad_value, rocsparse_sbsrpad_value, rocsparse_dbsrpad_value,
            rocsparse_cbsrpad_value, rocsparse_zbsrpad_value)
