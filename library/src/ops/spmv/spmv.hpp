// The sparse matrix-vector product: y = alpha A x + beta y, for some arrangement A of the entries.
#pragma once

#include "ops/pattern/regrouped.hpp"

#include <array>
#include <memory>

namespace rocsparse::spmv
{

using product::arrangement;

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
};

#define FOR_EACH_SPMV_PRECISION(apply)                                                             \
    apply(float, float, float) apply(double, double, double)                                       \
        apply(rocsparse_float_complex, rocsparse_float_complex, rocsparse_float_complex)           \
            apply(rocsparse_double_complex, rocsparse_double_complex, rocsparse_double_complex)    \
                apply(int8_t, int8_t, uint32_t) apply(int8_t, int8_t, float)                       \
                    apply(float, double, double)                                                   \
                        apply(float, rocsparse_float_complex, rocsparse_float_complex)             \
                            apply(double, rocsparse_double_complex, rocsparse_double_complex)      \
                                apply(rocsparse_float_complex, rocsparse_double_complex,           \
                                      rocsparse_double_complex)

// A plan never changes, so info objects and streams can share one.
struct plan;
using shared_plan = std::shared_ptr<const plan>;

class plans
{
public:
    shared_plan& operator[](arrangement how) { return kept_.at(static_cast<size_t>(how)); }

private:
    std::array<shared_plan, product::arrangement_count> kept_;
};

// For any of the three patterns, if it has entries. Blocks.
template <class Pattern>
shared_plan analyse(const context& on, const Pattern& pattern, arrangement how);

// Whether the stored pattern that was analysed had these sizes.
bool has_sizes(const plan& analysed, int64_t rows, int64_t columns, int64_t slots);

// `columns` are those of the stored pattern; only the plan of a plain CSR matrix reads them.
template <class A, class X, class Y>
void multiply(const context& on, const plan& analysed, index_array columns,
              const problem<A, X, Y>& operands);

// A plain ELL matrix, which needs no plan.
template <class A, class X, class Y>
void multiply_ell(const context& on, int64_t rows, int64_t columns, int64_t width,
                  index_array indices, const problem<A, X, Y>& operands);

// For any of the three patterns with 32-bit indices. The bits are reproducible if the arrangement
// is plain and the entries are sorted by row.
template <class Pattern, class T>
void multiply_unplanned(const context& on, const Pattern& pattern, arrangement how,
                        const problem<T>& operands);

} // namespace rocsparse::spmv
