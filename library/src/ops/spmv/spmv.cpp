#include "ops/spmv/kernels.hpp"
#include "ops/vector/vector.hpp"

namespace rocsparse::spmv
{

template <class A, class X, class Y>
void multiply(const context& on, const any_pattern& pattern, arrangement how, const plan* analysed,
              const problem<A, X, Y>& operands)
{
    const bool multiplies = (analysed ? has_terms(*analysed) : pattern.entries > 0)
                            && operands.alpha.may_be_other_than(Y{0});
    const bool is_plain = how == arrangement::plain;
    if(multiplies && analysed)
        return multiply_planned(on, *analysed, operands);
    if(multiplies && is_plain && pattern.is_csr())
        return multiply_csr(on, pattern, operands);
    if(multiplies && is_plain && pattern.is_ell())
        return multiply_ell(on, pattern, operands);

    const bool scales = operands.beta.may_be_other_than(Y{1});
    if(scales)
        vector::scale(on, operands.beta, operands.y, operands.size);
    if(multiplies && is_plain)
        add_coo(on, pattern, operands, scales);
    else if(multiplies)
        scatter(on, pattern, how, operands, scales);
}

SPMV_PRECISIONS(INSTANTIATE, multiply)

} // namespace rocsparse::spmv
