// C = alpha A transpose(B) + beta C for a dense A and a sparse B, shared with the peers.
#pragma once

#include "benchmarks/core/routine.hpp"

namespace bench
{
class dense_by_sparse_problem : public problem
{
public:
    void describe(result& outcome) const override;
    verdict verify() override;
    void write_result(const std::string& path) override;

    void restore() { c.copy_from(given_c_, run.stream); }

    const host_matrix host_b;
    const device_matrix b;
    const dense_shape shape_a;
    const dense_shape shape_c;
    const scalar alpha = run.alpha();
    const scalar beta = run.beta();
    const host_bytes host_a = random_dense(shape_a, 2);
    const device_memory a{host_a};
    device_memory c{shape_c.size() * run.type.bytes};

protected:
    dense_by_sparse_problem(const context& setting, host_matrix sparse, int32_t rows);

private:
    [[nodiscard]] host_bytes random_dense(dense_shape shape, uint64_t seed) const;

    const host_bytes host_c_ = random_dense(shape_c, 3);
    const device_memory given_c_{host_c_};
};

// B is the matrix, and A has -k rows.
struct gemmi_problem : dense_by_sparse_problem
{
    explicit gemmi_problem(const context& setting);
};

// A is -m by -n, and B is a single row of -z entries.
struct gemvi_problem : dense_by_sparse_problem
{
    explicit gemvi_problem(const context& setting);
};
} // namespace bench
