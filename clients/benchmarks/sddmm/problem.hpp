// C = alpha (op(A) op(B)) o pattern(C) + beta C, shared by SDDMM and its peer.
#pragma once

#include "benchmarks/core/routine.hpp"

namespace bench
{
class sddmm_problem : public problem
{
public:
    struct factor
    {
        rocsparse_operation operation;
        dense_shape shape; // of one member, as it is stored
        host_bytes host;
        device_memory device;
    };

    explicit sddmm_problem(const context& setting);

    void describe(result& outcome) const override;
    verdict verify() override;
    void write_result(const std::string& path) override;

    // Queues a copy of the values of `form`, which is C in some format, to `output`.
    void restore(const std::shared_ptr<const device_matrix>& form);

    const bool once;
    const int32_t k;
    const int32_t members;
    const scalar alpha;
    const scalar beta;
    const host_matrix& host_c;
    const std::shared_ptr<const device_matrix> c; // contenders put its pattern on `output`
    const factor a;
    const factor b;
    device_memory output;

private:
    [[nodiscard]] storage storage_of_c() const;
    [[nodiscard]] factor random_factor(int64_t rows, int64_t cols, rocsparse_operation operation,
                                       rocsparse_order order, uint64_t seed) const;

    std::shared_ptr<const device_matrix> output_form_;
};
} // namespace bench
