// The sparse matrix-vector product: y = alpha A x + beta y, for some arrangement A of the entries.
#pragma once

#include "ops/pattern/regrouped.hpp"
#include "ops/product/any_pattern.hpp"
#include "ops/product/kept_plan.hpp"

#include <array>
#include <memory>

namespace rocsparse::spmv
{

using patterns::arrangement;
using product::any_pattern;

// A, X and Y are the types of the values of the matrix, x and y. Integers add up unsigned, so that
// overflow wraps.
template <class A, class X = A, class Y = X>
struct problem
{
    const A* values;
    bool conjugate;
    bool hermitian; // a mirror image is the conjugate of its entry
    scalar<Y> alpha;
    const X* x;
    scalar<Y> beta;
    Y* y;
    int64_t size; // of y
};

// clang-format off
#define SPMV_PRECISIONS(apply, x)                                                                  \
    apply(x, float, float, float) apply(x, double, double, double) apply(x, float, double, double) \
    apply(x, rocsparse_float_complex, rocsparse_float_complex, rocsparse_float_complex)            \
    apply(x, rocsparse_double_complex, rocsparse_double_complex, rocsparse_double_complex)         \
    apply(x, float, rocsparse_float_complex, rocsparse_float_complex)                              \
    apply(x, double, rocsparse_double_complex, rocsparse_double_complex)                           \
    apply(x, rocsparse_float_complex, rocsparse_double_complex, rocsparse_double_complex)          \
    apply(x, int8_t, int8_t, uint32_t) apply(x, int8_t, int8_t, float)                             \
    apply(x, float16, float16, float) apply(x, bfloat16, bfloat16, float)
// clang-format on

// A plan never changes, so info objects and streams can share one.
struct plan;
using shared_plan = std::shared_ptr<const plan>;

class plans
{
public:
    product::kept_plan<plan>& operator[](arrangement how)
    {
        return kept_.at(static_cast<size_t>(how));
    }

private:
    std::array<product::kept_plan<plan>, patterns::arrangement_count> kept_;
};

// For any of the three patterns, if it has entries. Blocks.
template <class Pattern>
shared_plan analyse(const context& on, const Pattern& pattern, arrangement how);

// The stored pattern of which a plan was made. Its arrays may be gone.
const any_pattern& analysed_pattern(const plan& analysed);

// The plan may be null. Without one, the bits repeat if the arrangement is plain and the entries
// are sorted by row. A mirrored arrangement whose triangle has only a diagonal reads the other.
template <class A, class X, class Y>
void multiply(const context& on, const any_pattern& pattern, arrangement how, const plan* analysed,
              const problem<A, X, Y>& operands);

} // namespace rocsparse::spmv
