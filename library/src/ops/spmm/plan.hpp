// What the products with op(A) keep of its pattern.
#pragma once

#include "ops/pattern/regrouped.hpp"
#include "ops/pattern/well_formed.hpp"
#include "ops/spmm/spmm.hpp"

#include <variant>

namespace rocsparse::spmm
{

class plan
{
public:
    // Blocks. A CSR pattern that is not transposed needs no copy.
    template <class Pattern>
    plan(const context& on, const Pattern& stored, bool transposed, tile_shape shape)
    {
        if constexpr(is_csr<Pattern>)
            if(!transposed)
            {
                patterns::require_well_formed(on, stored);
                parts_ = {divide(on, stored, shape), bundle(on, stored)};
                return;
            }
        auto copy = product::regroup(on, stored,
                                     transposed ? product::arrangement::transposed
                                                : product::arrangement::plain);
        parts_ = {divide(on, copy.pattern, shape), bundle(on, copy.pattern)};
        copy_ = std::move(copy);
    }

    template <class I, class J, class T>
    void multiply(const context& on, const csr_pattern<I, J>& stored, const T* values,
                  bool conjugate, const dense_operands<T>& dense, void* buffer) const
    {
        const auto* copy = std::get_if<product::regrouped<I, J>>(&copy_);
        compute(on, copy ? copy->pattern : stored, parts_,
                sparse_values<I, T>{values, copy ? copy->positions : nullptr, conjugate}, dense,
                buffer);
    }

    // For COO and ELL, which always have a copy.
    template <template <class> class Pattern, class J, class T>
    void multiply(const context& on, const Pattern<J>& /*stored*/, const T* values, bool conjugate,
                  const dense_operands<T>& dense, void* buffer) const
    {
        multiply(on, csr_pattern<J, J>{}, values, conjugate, dense, buffer);
    }

private:
    std::variant<std::monostate, product::regrouped<int32_t, int32_t>,
                 product::regrouped<int64_t, int32_t>, product::regrouped<int64_t, int64_t>>
        copy_;
    division parts_;
};

} // namespace rocsparse::spmm
