#pragma once

#include "ops/factorization/factorization.hpp"
#include "ops/triangular/solver.hpp"

#include <variant>

namespace rocsparse::factorization
{

// What one factorisation routine keeps between calls.
class factorizer
{
public:
    double singular_tolerance = 0;
    std::variant<std::monostate, boost<float>, boost<double>, boost<rocsparse_float_complex>,
                 boost<rocsparse_double_complex>>
        small_pivots;

    dependency::shared_plan dependencies() const;

    // Plans on `known` if that is given and fits, with a missing diagonal as the pivot.
    // Blocks, and changes nothing if it fails.
    void analyse(const context& on, const block_pattern& A, method kind, size_t value_size,
                 const dependency::shared_plan& known);

    template <class T>
    void run(const context& on, const block_pattern& A, T* values, void* buffer)
    {
        if(A.blocks.rows == 0)
            return;
        require(plan_ != nullptr, rocsparse_status_invalid_pointer,
                "info has no analysis for this factorisation");
        const dependency::pattern_identity analysed = dependencies()->pattern;
        require(analysed.rows == A.blocks.rows && analysed.entries == A.blocks.entries,
                rocsparse_status_invalid_size, "m or nnz is not that of the analysis");
        require(block_dim() == A.block_height, rocsparse_status_invalid_size,
                "block_dim is not that of the analysis");
        const auto* chosen = std::get_if<boost<T>>(&small_pivots);
        require(chosen || std::holds_alternative<std::monostate>(small_pivots),
                rocsparse_status_invalid_value, "the numeric boost is of another value type");
        factorize_blocks<T>(
            on, *plan_, A, values,
            {chosen ? *chosen : boost<T>{}, singular_tolerance, pivots_.data<pivot_rows>()},
            buffer);
    }

    // Of the latest analysis or run. Blocks.
    pivot_rows pivots(const context& on) const;

    // Keeps the settings.
    void clear();

private:
    int block_dim() const;

    std::shared_ptr<const plan> plan_;
    triangular::pivot_memory pivots_;
};

} // namespace rocsparse::factorization
