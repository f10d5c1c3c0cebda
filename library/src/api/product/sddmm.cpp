#include "api/bench_log.hpp"
#include "api/dispatch.hpp"
#include "api/entry.hpp"

using namespace rocsparse;

namespace
{

// The arguments that the three entries share, checked.
struct request
{
    const _rocsparse_handle& handle;
    rocsparse_operation op_a;
    rocsparse_operation op_b;
    const _rocsparse_dnmat_descr& A;
    const _rocsparse_dnmat_descr& B;
    const _rocsparse_spmat_descr& C;

    request(rocsparse_handle handle, rocsparse_operation op_a, rocsparse_operation op_b,
            rocsparse_const_dnmat_descr A, rocsparse_const_dnmat_descr B, rocsparse_spmat_descr C,
            rocsparse_datatype compute_type)
        : handle(*handle), op_a(op_a), op_b(op_b), A(*A), B(*B), C(*C)
    {
        require_product_types(A->value_type, B->value_type, C->value_type, compute_type);
        with_pattern(*C, [](auto) {});
        require(dimensions_of(*A, op_a).rows == C->rows
                    && dimensions_of(*B, op_b) == dimensions{depth(), C->columns},
                rocsparse_status_invalid_size, "the shapes of op(A), op(B) and C disagree");
        require(batches_match(*C, *A, *B), rocsparse_status_invalid_size,
                "the batch count of A or B is neither 1 nor that of C");
        require_disjoint_batch(*C);
    }

    int64_t depth() const { return dimensions_of(A, op_a).columns; }

    // A CSC matrix is the transpose of a CSR one, whose factors are swapped.
    template <class T, class Result, class Sum = accumulator_t<T>>
    sddmm::problem<T, Result> operands(scalar<Sum> alpha = {}, scalar<Sum> beta = {}) const
    {
        const sddmm::factor<T> a{view_of<const T>(A, op_a), batch_stride_of(A),
                                 op_a == rocsparse_operation_conjugate_transpose};
        const sddmm::factor<T> b{view_of<const T>(B, op_b).transposed(), batch_stride_of(B),
                                 op_b == rocsparse_operation_conjugate_transpose};
        const bool swapped = C.format == rocsparse_format_csc;
        return {
            swapped ? b : a, swapped ? a : b, alpha, beta, static_cast<Result*>(C.arrays.values),
            batch_of(C)};
    }

    void preprocess() const
    {
        const auto analyse = [&](const auto& pattern)
        { return sddmm::analyse(handle, pattern, batch_of(C), size_of(C.value_type)); };
        C.plans.sddmm.make_once([&] { return with_pattern(C, analyse); });
    }

    template <class T, class Result, class Sum = accumulator_t<T>>
    void compute(const void* any_alpha, const void* any_beta, void* buffer) const
    {
        const auto *alpha = static_cast<const Sum*>(any_alpha),
                   *beta = static_cast<const Sum*>(any_beta);
        sddmm::multiply(handle, any_pattern_of(C), C.plans.sddmm.get(),
                        operands<T, Result>(handle.scalar(alpha), handle.scalar(beta)), buffer);
        bench_log(handle, "sddmm", precision_letter<T>)
            .matrix()
            .storage(C)
            .flag("--indexbaseA", C.attributes.base)
            .flag("-k", depth())
            .flag("--transposeA", op_a)
            .flag("--transposeB", op_b)
            .flag("--order", A.order)
            .flag("--orderB", B.order)
            .flag("--batch_count", C.batch_count)
            .scalar("--alpha", alpha)
            .scalar("--beta", beta)
            .write();
    }
};

// `last` is the buffer, or where its size goes.
template <bool Computes, class Last>
rocsparse_status run_stage(const char* name, rocsparse_handle handle, rocsparse_operation opA,
                           rocsparse_operation opB, const void* alpha,
                           rocsparse_const_dnmat_descr A, rocsparse_const_dnmat_descr B,
                           const void* beta, rocsparse_spmat_descr C,
                           rocsparse_datatype compute_type, rocsparse_sddmm_alg alg, Last* last)
{
    constexpr bool sizes = std::is_same_v<Last, size_t>;
    const auto run = [&]<class T, class Result>(T, Result)
    {
        const request asked(handle, opA, opB, A, B, C, compute_type);
        if constexpr(sizes)
            *last = sddmm::buffer_size(asked.operands<T, Result>(), C->entries);
        else if constexpr(Computes)
            asked.compute<T, Result>(alpha, beta, last);
        else
            asked.preprocess();
    };
    return entry(
        handle,
        CALL_AS(name, handle, opA, opB, alpha, A, B, beta, C, compute_type, alg)
            .followed_by({name, sizes ? "buffer_size" : "temp_buffer", {array(last, sizes)}}),
        [&] { with_product_types(A->value_type, C->value_type, run); });
}

} // namespace

FORWARD_PAIR(11, run_stage<false>, rocsparse_sddmm_buffer_size, rocsparse_sddmm_preprocess)
FORWARD(rocsparse_sddmm, 11, run_stage<true>)
