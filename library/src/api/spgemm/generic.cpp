#include "api/dispatch.hpp"
#include "api/spgemm/product.hpp"

using namespace rocsparse;

namespace
{

sparse_operand operand_of(const _rocsparse_spmat_descr& A)
{
    return {&A.attributes,    A.rows,           A.columns,      A.entries,
            A.arrays.offsets, A.arrays.indices, A.arrays.values};
}

sparse_product::matrices checked_matrices(const _rocsparse_spmat_descr& A,
                                          const _rocsparse_spmat_descr& B,
                                          const _rocsparse_spmat_descr& D,
                                          const _rocsparse_spmat_descr& C,
                                          rocsparse_datatype compute_type)
{
    require_value_type(compute_type, A, B, D, C);
    with_value_type(compute_type, [](auto) {});
    require(A.format == rocsparse_format_csr || A.format == rocsparse_format_bsr,
            rocsparse_status_not_implemented, "the format is neither CSR nor BSR");
    for(const _rocsparse_spmat_descr* each : {&A, &B, &D, &C})
    {
        require(each->format == A.format, rocsparse_status_not_implemented, "the formats differ");
        require(each->batch_count == 1, rocsparse_status_not_implemented, "a matrix is a batch");
        require(each->offset_type == A.offset_type && each->index_type == A.index_type,
                rocsparse_status_type_mismatch, "the index types differ");
    }
    with_index_types(A, [](auto...) {});
    require(!C.spgemm.product
                || (A.columns == B.rows && dimensions{A.rows, B.columns} == dimensions_of(C)),
            rocsparse_status_invalid_size, "the shapes of A, B and C disagree");
    require(!C.spgemm.sum || D.entries == 0 || dimensions_of(D) == dimensions_of(C),
            rocsparse_status_invalid_size, "the shapes of D and C disagree");
    return {operand_of(A),
            operand_of(B),
            operand_of(D),
            operand_of(C),
            {A.block_dim, A.block_direction},
            A.offset_type,
            A.index_type};
}

} // namespace

rocsparse_status rocsparse_spgemm(rocsparse_handle handle, rocsparse_operation trans_A,
                                  rocsparse_operation trans_B, const void* alpha,
                                  rocsparse_const_spmat_descr A, rocsparse_const_spmat_descr B,
                                  const void* beta, rocsparse_const_spmat_descr D,
                                  rocsparse_spmat_descr C, rocsparse_datatype compute_type,
                                  rocsparse_spgemm_alg alg, rocsparse_spgemm_stage stage,
                                  size_t* buffer_size, void* temp_buffer)
{
    const bool asks_size = stage == rocsparse_spgemm_stage_buffer_size;
    const auto run_stage = [&]
    {
        require(trans_A == rocsparse_operation_none && trans_B == rocsparse_operation_none,
                rocsparse_status_not_implemented, "an operand is transposed");
        if(asks_size)
            C->spgemm = product_terms::given(alpha, beta, C->spgemm.sum_is_unset && D == C);
        const sparse_product product(*handle, C->spgemm, trans_A, trans_B,
                                     checked_matrices(*A, *B, *D, *C, compute_type));
        if(asks_size)
        {
            *buffer_size = product.buffer_size();
            return;
        }
        if(stage == rocsparse_spgemm_stage_nnz)
        {
            const int64_t entries = product.count(temp_buffer);
            C->spgemm.sum_is_unset |= D == C && C->entries == 0;
            C->entries = entries;
            C->plans = {};
            return;
        }
        if(stage == rocsparse_spgemm_stage_symbolic)
            product.write_columns(temp_buffer);
        else
            with_value_type(compute_type,
                            [&]<class T>(T)
                            {
                                product.write_values("spgemm", static_cast<const T*>(alpha),
                                                     static_cast<const T*>(beta),
                                                     stage == rocsparse_spgemm_stage_compute,
                                                     temp_buffer);
                            });
        C->spgemm.sum_is_unset = false;
    };
    return entry(handle,
                 CALL(handle, trans_A, trans_B, array(alpha, asks_size && !beta), A, B,
                      unchecked(beta), D, C, compute_type, alg, stage,
                      array(buffer_size, asks_size), unchecked(temp_buffer)),
                 run_stage);
}
