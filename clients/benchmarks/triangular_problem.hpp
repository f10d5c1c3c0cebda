// op(A) Y = alpha op(B), shared by the triangular solves and their peers.
#pragma once

#include "benchmarks/measure.hpp"
#include "common/device_array.hpp"
#include "reference/triangular.hpp"

namespace bench
{
// The triangle that a solve is given.
template <typename T>
struct triangle
{
    clients::csr_matrix<T> host;
    clients::device_csr<T> device;
    int32_t levels;
    std::optional<int32_t> zero_pivot; // counted from 0
};

template <typename T>
class triangular_problem : public problem
{
public:
    void describe(result& outcome) const override;
    clients::reference::verdict verify() override;
    void write_result(const std::string& path) override;

    // Takes the answer of a zero_pivot call, puts it in words, and checks it.
    void report_pivot(rocsparse_status status, rocsparse_int position, result& outcome) const;

    const context& run;
    const clients::reference::triangular_form form;
    const T alpha;
    const triangle<T>& a;
    const clients::mat_descr descr;
    const rocsparse_operation b_operation;
    const bool generic; // the routine takes descriptors, so B and Y each have their own order

    // Always m x k. A transposed operand has the other order here, which is the same memory.
    const clients::dense_matrix<T> host_b;
    clients::dense_matrix<T> host_y; // has no values until they are fetched
    const clients::device_array<T> b;
    clients::device_array<T> y;

protected:
    triangular_problem(const context& setting, bool single_vector);

private:
    const clients::dense_matrix<T>& fetch_result();

    bool single_vector_;
};

template <typename T>
struct vector_solve : triangular_problem<T>
{
    explicit vector_solve(const context& setting) : triangular_problem<T>(setting, true) {}
};

template <typename T>
struct matrix_solve : triangular_problem<T>
{
    explicit matrix_solve(const context& setting) : triangular_problem<T>(setting, false) {}
};
} // namespace bench
