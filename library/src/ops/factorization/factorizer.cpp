#include "ops/factorization/factorizer.hpp"

#include "ops/factorization/plan.hpp"

#include <utility>

namespace rocsparse::factorization
{

dependency::shared_plan factorizer::dependencies() const
{
    return plan_ ? plan_->dependencies : nullptr;
}

int factorizer::block_dim() const
{
    return plan_->block_dim;
}

void factorizer::analyse(const context& on, const block_pattern& A, method kind, size_t value_size,
                         const dependency::shared_plan& known)
{
    auto analysed = known && known == dependencies() && block_dim() == A.block_height
                        ? plan_
                        : factorization::analyse(on, A, kind, value_size, known);
    if(pivots_.size() == 0)
        pivots_ = triangular::pivot_memory(sizeof(pivot_rows));
    const int64_t missing = analysed->dependencies->first_missing_diagonal;
    const triangular::pivot_word row = missing < 0 ? triangular::no_pivot : missing + A.blocks.base;
    const pivot_rows found{row, row};
    on.copy(pivots_.data<pivot_rows>(), &found, 1, hipMemcpyHostToDevice);
    on.synchronize();
    plan_ = std::move(analysed);
}

pivot_rows factorizer::pivots(const context& on) const
{
    if(!plan_)
        return {triangular::no_pivot, triangular::no_pivot};
    return on.read(pivots_.data<pivot_rows>());
}

void factorizer::clear()
{
    plan_.reset();
    pivots_ = {};
}

} // namespace rocsparse::factorization
