#include "ops/spmm/spmm.hpp"
#include "api/bench_log.hpp"
#include "api/dispatch.hpp"
#include "api/entry.hpp"
#include "api/product/block_operand.hpp"

using namespace rocsparse;

namespace
{

// What the bench commands of csrmm and spmm share.
template <class T>
bench_log command(const _rocsparse_handle& handle, const char* function,
                  rocsparse_operation trans_A, rocsparse_operation trans_B,
                  rocsparse_index_base base, int64_t n, const T* alpha, const T* beta,
                  char precision = precision_letter<T>)
{
    return bench_log(handle, function, precision)
        .matrix()
        .flag("--indexbaseA", base)
        .flag("-k", n)
        .flag("--transposeA", trans_A)
        .flag("--transposeB", trans_B)
        .scalar("--alpha", alpha)
        .scalar("--beta", beta);
}

template <class T>
rocsparse_status csrmm(const char* name, rocsparse_handle handle, rocsparse_operation trans_A,
                       rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n,
                       rocsparse_int k, rocsparse_int nnz, const T* alpha,
                       rocsparse_mat_descr descr, const T* csr_val,
                       const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                       const T* B, rocsparse_int ldb, const T* beta, T* C, rocsparse_int ldc)
{
    const bool plain_B = trans_B == rocsparse_operation_none;
    const rocsparse_int rows = trans_A == rocsparse_operation_none ? m : k;
    const rocsparse_int depth = trans_A == rocsparse_operation_none ? k : m;
    const auto stored_B =
        dense_view<const T>::column_major(B, plain_B ? depth : n, plain_B ? n : depth, ldb);
    const auto multiply = [&]
    {
        require_general(*descr);
        require_room(m, k, nnz);
        const csr_pattern<rocsparse_int, rocsparse_int> A{m,           k,           nnz,
                                                          csr_row_ptr, csr_col_ind, descr->base};
        const spmm::problem<T> operands{.alpha = handle->scalar(alpha),
                                        .values = csr_val,
                                        .conjugate =
                                            trans_A == rocsparse_operation_conjugate_transpose,
                                        .B = {stored_B.transposed(!plain_B), 0,
                                              trans_B == rocsparse_operation_conjugate_transpose},
                                        .beta = handle->scalar(beta),
                                        .C = {dense_view<T>::column_major(C, rows, n, ldc)}};
        spmm::multiply(*handle, {product::any_pattern(A), trans_A != rocsparse_operation_none, {}},
                       nullptr, operands, nullptr);
        command(*handle, "csrmm", trans_A, trans_B, descr->base, n, alpha, beta).write();
    };
    return entry(handle,
                 CALL_AS(name, handle, trans_A, trans_B, m, n, k, nnz, alpha, descr,
                         array(csr_val, nnz > 0), array(csr_row_ptr, nnz > 0),
                         array(csr_col_ind, nnz > 0), array(B, m > 0 && n > 0 && k > 0),
                         at_least(ldb, stored_B.rows), beta, array(C, rows > 0 && n > 0),
                         at_least(ldc, rows)),
                 multiply);
}

bool fits(rocsparse_spmm_alg alg, const _rocsparse_spmat_descr& A)
{
    switch(alg)
    {
    case rocsparse_spmm_alg_default:
        return true;
    case rocsparse_spmm_alg_csr:
    case rocsparse_spmm_alg_csr_row_split:
    case rocsparse_spmm_alg_csr_merge:
    case rocsparse_spmm_alg_csr_merge_path:
        return A.is_compressed();
    case rocsparse_spmm_alg_coo_segmented:
    case rocsparse_spmm_alg_coo_atomic:
    case rocsparse_spmm_alg_coo_segmented_atomic:
        return A.is_coordinate();
    case rocsparse_spmm_alg_bell:
        return A.format == rocsparse_format_bell;
    default:
        return false;
    }
}

// The operands of rocsparse_spmm, once they are known to agree.
class generic_product
{
public:
    generic_product(const _rocsparse_handle& handle, rocsparse_operation trans_A,
                    rocsparse_operation trans_B, const _rocsparse_spmat_descr& A,
                    const _rocsparse_dnmat_descr& B, const _rocsparse_dnmat_descr& C,
                    rocsparse_datatype compute_type, rocsparse_spmm_alg alg)
        : handle_(handle), trans_A_(trans_A), trans_B_(trans_B), A_(A), B_(B), C_(C)
    {
        require_product_types(A.value_type, B.value_type, C.value_type, compute_type);
        if(is_blocked())
        {
            require_plain_and_general(trans_A, A.attributes);
            require(A.batch_count == 1 && B.batch_count == 1 && C.batch_count == 1,
                    rocsparse_status_not_implemented, "an operand is a batch");
            blocks_of(A);
        }
        else
            with_pattern(A, [](auto) {});
        require_general(A.attributes);
        require(fits(alg, A), rocsparse_status_invalid_value, "alg does not fit the format");
        const dimensions op_A = dimensions_of(A, trans_A);
        require(op_A.rows == C.rows
                    && dimensions_of(B, trans_B) == dimensions{op_A.columns, C.columns},
                rocsparse_status_invalid_size, "the shapes of op(A), op(B) and C disagree");
        require(batches_match(C, A, B), rocsparse_status_invalid_value,
                "the batch count of A or B is neither 1 nor that of C");
        require_disjoint_batch(C);
    }

    template <class T, class Result, class Sum = accumulator_t<T>>
    void run(rocsparse_spmm_stage stage, const void* alpha, const void* beta, size_t* buffer_size,
             void* buffer) const
    {
        if(stage == rocsparse_spmm_stage_buffer_size)
            *buffer_size =
                sums_bytes()
                + (is_blocked() ? arena().size()
                                : spmm::buffer_size(handle_, op_A(), operands<T, Result>()));
        else if(stage == rocsparse_spmm_stage_preprocess)
            preprocess();
        else if(C_.rows > 0 && C_.columns > 0)
            compute<T, Result>(static_cast<const Sum*>(alpha), static_cast<const Sum*>(beta),
                               buffer);
    }

private:
    bool is_blocked() const { return A_.format == rocsparse_format_bell; }

    // The pattern of a CSC matrix is that of its transpose.
    bool transposes_pattern() const
    {
        return (trans_A_ != rocsparse_operation_none) != (A_.format == rocsparse_format_csc);
    }

    product::kept_plan<spmm::plan>& plan() const
    {
        return A_.plans.spmm[transposes_pattern() ? 1 : 0];
    }

    spmm::sparse_operand op_A() const
    {
        product::batch_layout batch = batch_of(A_);
        batch.count = C_.batch_count;
        return {any_pattern_of(A_), transposes_pattern(), batch};
    }

    // The buffer starts with floats for a 16-bit result that its kernels may not write directly.
    size_t sums_bytes() const
    {
        const bool has_sums = size_of(C_.value_type) == 2 && (is_blocked() || op_A().may_scatter());
        return has_sums ? arena().size() + C_.batch_count * C_.rows * C_.columns * sizeof(float)
                        : 0;
    }

    template <class T, class Result, class Sum = accumulator_t<T>>
    spmm::problem<T, Result> operands(scalar<Sum> alpha = {}, scalar<Sum> beta = {}) const
    {
        return {.alpha = alpha,
                .values = static_cast<const T*>(A_.arrays.values),
                .conjugate = trans_A_ == rocsparse_operation_conjugate_transpose,
                .B = {view_of<const T>(B_, trans_B_), batch_stride_of(B_),
                      trans_B_ == rocsparse_operation_conjugate_transpose},
                .beta = beta,
                .C = {view_of<Result>(C_), batch_stride_of(C_)}};
    }

    void preprocess() const
    {
        const auto analyse = [&](const auto& pattern)
        {
            return spmm::analyse(handle_, pattern, batch_of(A_), transposes_pattern(),
                                 size_of(A_.value_type));
        };
        if(A_.entries > 0 && !is_blocked())
            plan().make_once([&] { return with_pattern(A_, analyse); });
    }

    template <class T, class Sum>
    void multiply(const spmm::problem<T, Sum>& all, void* buffer) const
    {
        if(!is_blocked())
            return spmm::multiply(handle_, op_A(), plan().get(), all, buffer);
        block_product::multiply_matrix<T>(
            handle_, blocks_of(A_),
            {all.alpha, all.values, all.B.view, all.B.conjugate, all.beta, all.C.view});
    }

    template <class T>
    void multiply_and_round(const spmm::problem<T>& all, void* buffer) const
    {
        if(sums_bytes() == 0 || plan().get())
            return spmm::multiply(handle_, op_A(), plan().get(), all, buffer);
        float* sums = arena(buffer).take<float>(0);
        const product::dense_operand<float> wide{all.C.view.without_padding(sums),
                                                 C_.rows * C_.columns};
        if(sums)
            multiply<T, float>({all.alpha, all.values, false, all.B, {}, wide},
                               static_cast<std::byte*>(buffer) + sums_bytes());
        product::round_into(handle_, all.C, C_.batch_count, sums, all.beta);
    }

    template <class T, class Result, class Sum>
    void compute(const Sum* alpha, const Sum* beta, void* buffer) const
    {
        require_array(buffer, A_.entries > 0 && (!is_blocked() || is_16_bit<Result>),
                      "temp_buffer");
        const auto all = operands<T, Result>(handle_.scalar(alpha), handle_.scalar(beta));
        if constexpr(is_16_bit<Result>)
            multiply_and_round(all, buffer);
        else
            multiply(all, buffer);
        command(handle_, "spmm", trans_A_, trans_B_, A_.attributes.base, C_.columns, alpha, beta,
                precision_letter<T>)
            .storage(A_)
            .flag("--orderC", C_.order)
            .flag("--orderB", B_.order)
            .flag("--batch_count", C_.batch_count)
            .write();
    }

    const _rocsparse_handle& handle_;
    rocsparse_operation trans_A_;
    rocsparse_operation trans_B_;
    const _rocsparse_spmat_descr& A_;
    const _rocsparse_dnmat_descr& B_;
    const _rocsparse_dnmat_descr& C_;
};

} // namespace

FORWARD_ALL(17, csrmm, rocsparse_scsrmm, rocsparse_dcsrmm, rocsparse_ccsrmm, rocsparse_zcsrmm)

rocsparse_status rocsparse_spmm(rocsparse_handle handle, rocsparse_operation trans_A,
                                rocsparse_operation trans_B, const void* alpha,
                                rocsparse_const_spmat_descr mat_A,
                                rocsparse_const_dnmat_descr mat_B, const void* beta,
                                const rocsparse_dnmat_descr mat_C, rocsparse_datatype compute_type,
                                rocsparse_spmm_alg alg, rocsparse_spmm_stage stage,
                                size_t* buffer_size, void* temp_buffer)
{
    return entry(handle,
                 CALL(handle, trans_A, trans_B, alpha, mat_A, mat_B, beta, mat_C, compute_type, alg,
                      stage, array(buffer_size, stage == rocsparse_spmm_stage_buffer_size),
                      unchecked(temp_buffer)),
                 [&]
                 {
                     const generic_product asked(*handle, trans_A, trans_B, *mat_A, *mat_B, *mat_C,
                                                 compute_type, alg);
                     with_product_types(
                         mat_A->value_type, mat_C->value_type,
                         [&]<class T, class Result>(T, Result)
                         { asked.run<T, Result>(stage, alpha, beta, buffer_size, temp_buffer); });
                 });
}
