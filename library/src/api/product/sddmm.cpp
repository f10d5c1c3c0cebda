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
        require_value_type(compute_type, *A, *B, *C);
        with_value_type(compute_type, [](auto) {});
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
    template <class T>
    sddmm::problem<T> operands(scalar<T> alpha = {}, scalar<T> beta = {}) const
    {
        const sddmm::factor<T> a{view_of<const T>(A, op_a), batch_stride_of(A),
                                 op_a == rocsparse_operation_conjugate_transpose};
        const sddmm::factor<T> b{view_of<const T>(B, op_b).transposed(), batch_stride_of(B),
                                 op_b == rocsparse_operation_conjugate_transpose};
        const bool swapped = C.format == rocsparse_format_csc;
        return {swapped ? b : a, swapped ? a : b, alpha, beta, static_cast<T*>(C.arrays.values),
                batch_of(C)};
    }

    void preprocess() const
    {
        const auto analyse = [&](const auto& pattern)
        { return sddmm::analyse(handle, pattern, batch_of(C), size_of(C.value_type)); };
        C.plans.sddmm.make_once([&] { return with_pattern(C, analyse); });
    }

    template <class T>
    void compute(const T* alpha, const T* beta, void* buffer) const
    {
        sddmm::multiply(handle, any_pattern_of(C), C.plans.sddmm.get(),
                        operands(handle.scalar(alpha), handle.scalar(beta)), buffer);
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

} // namespace

#define SDDMM_ARGUMENTS handle, opA, opB, alpha, A, B, beta, C, compute_type, alg

rocsparse_status rocsparse_sddmm_buffer_size(rocsparse_handle handle, rocsparse_operation opA,
                                             rocsparse_operation opB, const void* alpha,
                                             rocsparse_const_dnmat_descr A,
                                             rocsparse_const_dnmat_descr B, const void* beta,
                                             rocsparse_spmat_descr C,
                                             rocsparse_datatype compute_type,
                                             rocsparse_sddmm_alg alg, size_t* buffer_size)
{
    return entry(handle, CALL(SDDMM_ARGUMENTS, buffer_size),
                 [&]
                 {
                     const request asked(handle, opA, opB, A, B, C, compute_type);
                     *buffer_size = with_value_type(
                         compute_type, [&]<class T>(T)
                         { return sddmm::buffer_size(asked.operands<T>(), C->entries); });
                 });
}

rocsparse_status rocsparse_sddmm_preprocess(rocsparse_handle handle, rocsparse_operation opA,
                                            rocsparse_operation opB, const void* alpha,
                                            rocsparse_const_dnmat_descr A,
                                            rocsparse_const_dnmat_descr B, const void* beta,
                                            rocsparse_spmat_descr C,
                                            rocsparse_datatype compute_type,
                                            rocsparse_sddmm_alg alg, void* temp_buffer)
{
    return entry(handle, CALL(SDDMM_ARGUMENTS, unchecked(temp_buffer)),
                 [&]
                 {
                     const request asked(handle, opA, opB, A, B, C, compute_type);
                     asked.preprocess();
                 });
}

rocsparse_status rocsparse_sddmm(rocsparse_handle handle, rocsparse_operation opA,
                                 rocsparse_operation opB, const void* alpha,
                                 rocsparse_const_dnmat_descr A, rocsparse_const_dnmat_descr B,
                                 const void* beta, rocsparse_spmat_descr C,
                                 rocsparse_datatype compute_type, rocsparse_sddmm_alg alg,
                                 void* temp_buffer)
{
    return entry(handle, CALL(SDDMM_ARGUMENTS, unchecked(temp_buffer)),
                 [&]
                 {
                     const request asked(handle, opA, opB, A, B, C, compute_type);
                     with_value_type(compute_type,
                                     [&]<class T>(T) {
                                         asked.compute(static_cast<const T*>(alpha),
                                                       static_cast<const T*>(beta), temp_buffer);
                                     });
                 });
}
