// spsv and spsm. A vector is a matrix of one column, so spsv is a case of spsm.
#include "api/dispatch.hpp"
#include "api/entry.hpp"
#include "api/triangular/operand.hpp"

using namespace rocsparse;

namespace
{

// Calls body with the csr_pattern or coo_pattern of A.
template <class Body>
auto with_offered_pattern(const _rocsparse_spmat_descr& A, Body body)
{
    return A.is_coordinate() ? with_coo_pattern(A, body) : with_csr_pattern(A, body);
}

_rocsparse_dnmat_descr as_column(const _rocsparse_dnvec_descr& x)
{
    return {x.size, 1, x.size, x.values, x.value_type, rocsparse_order_column};
}

// op(A) C = alpha op(B), once its operands are known to agree.
class generic_solve
{
public:
    generic_solve(const _rocsparse_handle& handle, rocsparse_operation trans_A,
                  rocsparse_operation trans_B, const void* alpha, const _rocsparse_spmat_descr& A,
                  const _rocsparse_dnmat_descr& B, const _rocsparse_dnmat_descr& C,
                  rocsparse_datatype compute_type)
        : handle_(handle), op_A_(trans_A, A.attributes, A.format == rocsparse_format_csc),
          trans_B_(trans_B), alpha_(alpha), A_(A), B_(B), C_(C),
          identity_(
              with_offered_pattern(A, [](auto pattern) { return dependency::identify(pattern); }))
    {
        with_value_type(compute_type, [](auto) {});
        require_value_type(compute_type, A, B, C);
        require(A.batch_count == 1 && B.batch_count == 1 && C.batch_count == 1,
                rocsparse_status_not_implemented, "an operand is a batch");
        require(A.rows == A.columns, rocsparse_status_invalid_size, "the matrix is not square");
        require(C.rows == A.rows && dimensions_of(B, trans_B) == dimensions_of(C),
                rocsparse_status_invalid_size, "the shapes of the operands disagree");
    }

    void run(rocsparse_spsm_stage stage, size_t* buffer_size, void* buffer) const
    {
        if(stage == rocsparse_spsm_stage_buffer_size)
            *buffer_size =
                triangular::buffer_size(A_.rows, A_.entries, C_.columns, size_of(A_.value_type));
        else if(stage == rocsparse_spsm_stage_preprocess)
            plan();
        else if(C_.rows > 0 && C_.columns > 0)
            with_value_type(A_.value_type, [&]<class T>(T) { compute<T>(buffer); });
    }

    bench_log command(const char* function) const
    {
        const auto begin = [&]<class T>(T)
        { return op_A_.command(handle_, function, static_cast<const T*>(alpha_)); };
        return with_value_type(A_.value_type, begin).storage(A_);
    }

private:
    // The descriptor's plan, which is made now if it has none.
    const triangular::plan& plan() const
    {
        triangular::solver& plans = A_.plans.triangular;
        const triangular::shared_plan& kept = plans.plan_for(op_A_.part);
        const auto analyse = [&](auto pattern)
        { return triangular::analyse(handle_, pattern, op_A_.part, C_.columns); };
        if(!kept || kept->pattern() != identity_)
            plans.adopt(handle_, op_A_.part, op_A_.unit_diagonal(),
                        [&] { return with_offered_pattern(A_, analyse); });
        return *plans.plan_for(op_A_.part);
    }

    template <class T>
    void compute(void* buffer) const
    {
        require(buffer || A_.entries == 0, rocsparse_status_invalid_pointer, "temp_buffer is null");
        const triangular::system<T> problem = op_A_.system(
            static_cast<const T*>(A_.arrays.values), handle_.scalar(static_cast<const T*>(alpha_)),
            view_of<const T>(B_, trans_B_), trans_B_ == rocsparse_operation_conjugate_transpose,
            view_of<T>(C_), nullptr);
        with_index_type(A_.offset_type, [&]<class I>(I)
                        { triangular::solve<I>(handle_, plan(), problem, buffer); });
    }

    const _rocsparse_handle& handle_;
    triangular_operand op_A_;
    rocsparse_operation trans_B_;
    const void* alpha_;
    const _rocsparse_spmat_descr& A_;
    _rocsparse_dnmat_descr B_;
    _rocsparse_dnmat_descr C_;
    dependency::pattern_identity identity_;
};

} // namespace

rocsparse_status rocsparse_spsv(rocsparse_handle handle, rocsparse_operation trans,
                                const void* alpha, rocsparse_const_spmat_descr mat,
                                rocsparse_const_dnvec_descr x, const rocsparse_dnvec_descr y,
                                rocsparse_datatype compute_type, rocsparse_spsv_alg alg,
                                rocsparse_spsv_stage stage, size_t* buffer_size, void* temp_buffer)
{
    return entry(handle,
                 CALL(handle, trans, alpha, mat, x, y, compute_type, alg, stage,
                      array(buffer_size, stage == rocsparse_spsv_stage_buffer_size),
                      unchecked(temp_buffer)),
                 [&]
                 {
                     const generic_solve solve(*handle, trans, rocsparse_operation_none, alpha,
                                               *mat, as_column(*x), as_column(*y), compute_type);
                     // The two routines number their stages alike.
                     solve.run(static_cast<rocsparse_spsm_stage>(stage), buffer_size, temp_buffer);
                     if(stage == rocsparse_spsv_stage_compute)
                         solve.command("spsv").write();
                 });
}

rocsparse_status rocsparse_spsm(rocsparse_handle handle, rocsparse_operation trans_A,
                                rocsparse_operation trans_B, const void* alpha,
                                rocsparse_const_spmat_descr matA, rocsparse_const_dnmat_descr matB,
                                const rocsparse_dnmat_descr matC, rocsparse_datatype compute_type,
                                rocsparse_spsm_alg alg, rocsparse_spsm_stage stage,
                                size_t* buffer_size, void* temp_buffer)
{
    return entry(handle,
                 CALL(handle, trans_A, trans_B, alpha, matA, matB, matC, compute_type, alg, stage,
                      array(buffer_size, stage == rocsparse_spsm_stage_buffer_size),
                      unchecked(temp_buffer)),
                 [&]
                 {
                     const generic_solve solve(*handle, trans_A, trans_B, alpha, *matA, *matB,
                                               *matC, compute_type);
                     solve.run(stage, buffer_size, temp_buffer);
                     if(stage == rocsparse_spsm_stage_compute)
                         solve.command("spsm")
                             .flag("--transposeB", trans_B)
                             .flag("--orderB", matB->order)
                             .flag("--orderC", matC->order)
                             .flag("-k", matC->columns)
                             .write();
                 });
}
