// What the typed solves share: CSR is BSR with blocks of size 1.
#pragma once

#include "api/entry.hpp"
#include "api/mat_info.hpp"
#include "api/triangular/operand.hpp"

namespace rocsparse
{

// op(A), as the entries get it.
struct typed_operand : triangular_operand
{
    triangular::block_pattern pattern;

    // op(B), for a column-major B. A vector is a matrix of one column.
    template <class T>
    dense_view<T> dense(rocsparse_operation on_B, T* B, int64_t columns, int64_t ld) const
    {
        return on_B == rocsparse_operation_none
                   ? dense_view<T>::column_major(B, pattern.rows(), columns, ld)
                   : dense_view<T>::column_major(B, columns, pattern.rows(), ld).transposed();
    }

    // Only a plan for blocks is tuned to the size of the values.
    void analyse(const context& on, _rocsparse_mat_info& info, triangular::solver& routine,
                 rocsparse_analysis_policy policy, int64_t columns, size_t value_size = 0) const
    {
        dependency::shared_plan known;
        if(policy == rocsparse_analysis_policy_reuse)
            known = info.matching_dependencies(part, dependency::identify(pattern.blocks));
        const triangular::shared_plan plan =
            info.solve_plan_on(known, part, columns, pattern.block_height);
        routine.adopt(on, part, unit_diagonal(),
                      [&]
                      {
                          return plan ? plan
                                      : triangular::analyse_blocks(on, pattern, part, columns,
                                                                   value_size, known);
                      });
    }

    template <class T>
    void solve(const _rocsparse_handle& handle, const T* values, triangular::solver& routine,
               const T* alpha, dense_view<const T> rhs, bool conjugate_rhs, dense_view<T> solution,
               void* buffer) const
    {
        if(rhs.rows == 0 || rhs.columns == 0)
            return;
        const triangular::shared_plan& plan = routine.plan_for(part);
        require(plan != nullptr, rocsparse_status_invalid_pointer,
                "info has no analysis for this operation and fill mode");
        require(plan->pattern().rows == pattern.blocks.rows
                    && plan->pattern().entries == pattern.blocks.entries,
                rocsparse_status_invalid_size, "m or nnz is not that of the analysis");
        require(plan->block_dim() == pattern.block_height, rocsparse_status_invalid_size,
                "block_dim is not that of the analysis");
        const triangular::system<T> problem =
            system(values, handle.scalar(alpha), rhs, conjugate_rhs, solution,
                   routine.start_solve(part.upper));
        triangular::solve_blocks(handle, *plan, pattern.direction, problem, buffer);
    }
};

// Without a descriptor, that of the triangle that was used last.
inline rocsparse_status report_pivot(const _rocsparse_handle& handle,
                                     const triangular::solver& routine,
                                     const _rocsparse_mat_descr* descr, rocsparse_int* position)
{
    const bool upper =
        descr ? descr->fill == rocsparse_fill_mode_upper : routine.latest_was_upper();
    const auto row = static_cast<rocsparse_int>(routine.zero_pivot(handle, upper));
    handle.give(position, row);
    return row < 0 ? rocsparse_status_success : rocsparse_status_zero_pivot;
}

template <auto Routine>
rocsparse_status latest_pivot(const char* name, rocsparse_handle handle, rocsparse_mat_info info,
                              rocsparse_int* position)
{
    return entry(handle, CALL_AS(name, handle, info, position),
                 [&] { return report_pivot(*handle, info->*Routine, nullptr, position); });
}

template <auto Routine>
rocsparse_status clear_plans(const char* name, rocsparse_handle handle, rocsparse_mat_info info)
{
    return entry(handle, CALL_AS(name, handle, info), [&] { info->*Routine = {}; });
}

} // namespace rocsparse
