#include "api/dispatch.hpp"
#include "api/entry.hpp"
#include "api/product/block_operand.hpp"
#include "api/product/spmv_operand.hpp"

using namespace rocsparse;
using patterns::arrangement;

namespace
{

// Calls body(A{}, X{}, Y{}) with the types of the values of the matrix, x and y.
template <class Body>
void with_precision(rocsparse_datatype a, rocsparse_datatype x, rocsparse_datatype y, Body body)
{
#define DISPATCH(unused, A, X, Y)                                                                  \
    if(a == datatype_of<A> && x == datatype_of<X> && y == sum_datatype_of<Y>)                      \
        return body(A{}, X{}, Y{});
    SPMV_PRECISIONS(DISPATCH, )
#undef DISPATCH
    fail(rocsparse_status_not_implemented, "this mix of value types is not offered");
}

bool fits_format(rocsparse_spmv_alg alg, const _rocsparse_spmat_descr& A)
{
    switch(alg)
    {
    case rocsparse_spmv_alg_coo:
    case rocsparse_spmv_alg_coo_atomic:
        return A.is_coordinate();
    case rocsparse_spmv_alg_csr_adaptive:
    case rocsparse_spmv_alg_csr_stream:
    case rocsparse_spmv_alg_csr_lrb:
        return A.is_compressed();
    case rocsparse_spmv_alg_ell:
        return A.format == rocsparse_format_ell;
    case rocsparse_spmv_alg_bsr:
        return A.format == rocsparse_format_bsr;
    default:
        return alg == rocsparse_spmv_alg_default;
    }
}

// y = alpha op(A) x + beta y, once its operands are known to agree.
class generic_product
{
public:
    generic_product(const _rocsparse_handle& handle, rocsparse_operation trans,
                    const _rocsparse_spmat_descr& A, const _rocsparse_dnvec_descr& x,
                    const _rocsparse_dnvec_descr& y, rocsparse_datatype compute_type,
                    rocsparse_spmv_alg alg)
        : handle_(handle),
          op_A_(trans, A.rows, A.columns, A.attributes, A.format == rocsparse_format_csc), A_(A),
          x_(x), y_(y)
    {
        if(is_rounded())
            require_product_types(A.value_type, x.value_type, y.value_type, compute_type);
        else
            require_value_type(compute_type, y);
        with_precision(A.value_type, x.value_type, compute_type, [](auto...) {});
        if(is_bsr())
        {
            blocks_of(A);
            require_plain_and_general(trans, A.attributes);
        }
        else
            with_pattern(A, [](auto) {});
        require(A.batch_count == 1, rocsparse_status_not_implemented, "the matrix is a batch");
        require(fits_format(alg, A), rocsparse_status_invalid_value, "alg is for another format");
        const auto [rows, columns] = dimensions_of(A, trans);
        require(rows * A.block_dim == y.size && columns * A.block_dim == x.size,
                rocsparse_status_invalid_size, "the sizes of op(A), x and y disagree");
    }

    void preprocess() const
    {
        // BSR and plain ELL have nothing to gain.
        if(A_.entries == 0 || A_.columns == 0 || is_bsr()
           || (A_.format == rocsparse_format_ell && op_A_.how() == arrangement::plain))
            return;
        const auto analyse = [&](const auto& pattern)
        { return spmv::analyse(handle_, pattern, op_A_.how()); };
        plan().make_once([&] { return with_pattern(A_, analyse); });
    }

    size_t buffer_size() const { return arena().size() + (is_rounded() ? 4 * y_.size : 0); }

    void compute(const void* alpha, const void* beta, void* buffer) const
    {
        require_array(buffer, is_rounded() && A_.entries > 0 && y_.size > 0, "temp_buffer");
        with_precision(A_.value_type, x_.value_type, compute_type_for(y_.value_type),
                       [&]<class A, class X, class Y>(A, X, Y)
                       {
                           compute<A, X>(static_cast<const Y*>(alpha), static_cast<const Y*>(beta),
                                         arena(buffer).take<Y>(y_.size));
                       });
    }

private:
    bool is_bsr() const { return A_.format == rocsparse_format_bsr; }
    bool is_rounded() const { return size_of(y_.value_type) == 2; }
    product::kept_plan<spmv::plan>& plan() const { return A_.plans.spmv[op_A_.how()]; }

    template <class A, class X, class Y>
    void compute(const Y* alpha, const Y* beta, Y* sums) const
    {
        if constexpr(is_16_bit<A>)
            if(is_rounded())
            {
                if(sums)
                    multiply<A, X, Y>(alpha, nullptr, sums);
                return product::round_into<A>(handle_, {view_of<A>(y_)}, 1, sums,
                                              handle_.scalar(beta));
            }
        multiply<A, X>(alpha, beta, static_cast<Y*>(y_.values));
        // No command repeats the other products of mixed precision.
        if constexpr(std::is_same_v<A, Y> || is_16_bit<A>)
            op_A_.command(handle_, "spmv", alpha, beta, precision_letter<A>).storage(A_).write();
    }

    template <class A, class X, class Y>
    void multiply(const Y* alpha, const Y* beta, Y* y) const
    {
        const auto* values = static_cast<const A*>(A_.arrays.values);
        const auto* x = static_cast<const X*>(x_.values);
        if(is_bsr())
            multiply_by_vector(handle_, blocks_of(A_), alpha, values, x, beta, y);
        else
            op_A_.multiply(handle_, any_pattern_of(A_), plan().get(), alpha, values, x, beta, y);
    }

    const _rocsparse_handle& handle_;
    spmv_operand op_A_;
    const _rocsparse_spmat_descr& A_;
    const _rocsparse_dnvec_descr& x_;
    const _rocsparse_dnvec_descr& y_;
};

rocsparse_status run_stage(const char* name, rocsparse_handle handle, rocsparse_operation trans,
                           const void* alpha, rocsparse_const_spmat_descr mat,
                           rocsparse_const_dnvec_descr x, const void* beta,
                           const rocsparse_dnvec_descr y, rocsparse_datatype compute_type,
                           rocsparse_spmv_alg alg, rocsparse_spmv_stage stage, size_t* buffer_size,
                           void* temp_buffer)
{
    return entry(handle,
                 CALL_AS(name, handle, trans, alpha, mat, x, beta, y, compute_type, alg, stage,
                         array(buffer_size, stage == rocsparse_spmv_stage_buffer_size),
                         unchecked(temp_buffer)),
                 [&]
                 {
                     const generic_product asked(*handle, trans, *mat, *x, *y, compute_type, alg);
                     if(stage == rocsparse_spmv_stage_buffer_size)
                         *buffer_size = asked.buffer_size();
                     else if(stage == rocsparse_spmv_stage_preprocess)
                         asked.preprocess();
                     else
                         asked.compute(alpha, beta, temp_buffer);
                 });
}

} // namespace

FORWARD_PAIR(12, run_stage, rocsparse_spmv, rocsparse_spmv_ex)
