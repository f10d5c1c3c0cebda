// C = alpha A op(B) + beta C, where each entry of the matrix becomes a block of random values.
#pragma once

#include "benchmarks/core/routine.hpp"
#include "common/block_matrix.hpp"

namespace bench
{
class block_product_problem : public problem
{
public:
    explicit block_product_problem(const context& setting);

    void describe(result& outcome) const override;
    verdict verify() override;
    void write_result(const std::string& path) override;

    // Queues the restoring of C, or its poisoning if beta is 0.
    void restore();

    const bool single_vector;
    const scalar alpha;
    const scalar beta;
    const rocsparse_operation a_operation;
    const rocsparse_operation b_operation;
    const host_matrix& host_pattern;
    const clients::block_shape shape;
    const host_bytes host_values; // in the order of the pattern's entries
    const host_dense host_b;
    const dense_shape c_shape;

    const std::shared_ptr<const device_matrix> pattern; // in ELL for Blocked ELL, and else in CSR
    const device_memory values;
    const device_memory b;
    device_memory c;

private:
    [[nodiscard]] device_memory upload_values() const;

    host_bytes host_old_c_; // empty if beta is 0
    device_memory old_c_;
};

// What spmv runs for BSR, and spmm for Blocked ELL.
result run_bsr_spmv(const context& run, rocsparse_spmv_alg algorithm);
result run_bell_spmm(const context& run, rocsparse_spmm_alg algorithm);
} // namespace bench
