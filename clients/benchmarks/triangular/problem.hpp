// op(A) Y = alpha op(B), shared by the triangular solves and their peers.
#pragma once

#include "benchmarks/core/routine.hpp"
#include "benchmarks/triangular/dominant_blocks.hpp"
#include "reference/triangular.hpp"

namespace bench
{
class solve_problem : public problem
{
public:
    void describe(result& outcome) const override;
    verdict verify() override;
    void write_result(const std::string& path) override;

    // Takes the answer of a zero_pivot call, puts it in words, and checks it.
    void report_pivot(rocsparse_status status, rocsparse_int position, result& outcome) const;

    const bool single_vector;
    const clients::reference::triangular_form form;
    const scalar alpha;
    const host_matrix& host_a; // the triangle alone
    const std::shared_ptr<const device_matrix> a;
    const std::unique_ptr<const dominant_blocks> blocks; // if the entries of `a` stand for blocks
    const host_matrix& scalars;                          // host_a, or its blocks expanded
    const std::optional<int32_t> zero_pivot;             // a row of `a`, counted from 0

    const rocsparse_operation b_operation;
    const host_dense host_b;   // as it is stored
    const dense_shape y_shape; // always m x k; a routine that works in place takes op(B)'s
    const device_memory b;
    device_memory y;

protected:
    solve_problem(const context& setting, bool is_single_vector, bool has_blocks = false);
};

struct vector_solve : solve_problem
{
    explicit vector_solve(const context& setting) : solve_problem(setting, true) {}
};

struct matrix_solve : solve_problem
{
    explicit matrix_solve(const context& setting) : solve_problem(setting, false) {}
};

struct block_vector_solve : solve_problem
{
    explicit block_vector_solve(const context& setting) : solve_problem(setting, true, true) {}
};

struct block_matrix_solve : solve_problem
{
    explicit block_matrix_solve(const context& setting) : solve_problem(setting, false, true) {}
};
} // namespace bench
