// C = alpha op(A) op(B) + beta C, shared by the products with a sparse A and their peers.
#pragma once

#include "benchmarks/core/routine.hpp"

namespace bench
{
// How many members each operand of spmm has: 1, or as many as C. Those of A and of B are copies.
struct batch_counts
{
    int32_t a = 1;
    int32_t b = 1;
    int32_t c = 1;
};

class product_problem : public problem
{
public:
    void describe(result& outcome) const override;
    verdict verify() override;
    void write_result(const std::string& path) override;

    // Queues the restoring of C, or its poisoning if beta is 0.
    void restore();

    [[nodiscard]] bool is_mirrored() const
    {
        return matrix_type == rocsparse_matrix_type_symmetric
               || matrix_type == rocsparse_matrix_type_hermitian;
    }

    const bool single_vector;
    const bool once;
    const scalar alpha;
    const scalar beta;
    const rocsparse_operation a_operation;
    const rocsparse_operation b_operation;
    const rocsparse_matrix_type matrix_type;
    const rocsparse_fill_mode fill;
    const batch_counts members;

    const host_matrix& host_a; // a triangle, unless it is general
    const host_dense host_b;   // one member, as it is stored
    const dense_shape c_shape;
    const std::shared_ptr<const device_matrix> a;
    const device_memory b;
    device_memory c;

protected:
    product_problem(const context& setting, bool is_single_vector);

private:
    [[nodiscard]] dense_shape size_of_op_a() const;
    [[nodiscard]] dense_shape shape_of_c() const;
    [[nodiscard]] storage storage_of_a() const;

    host_bytes host_old_c_; // empty if beta is 0
    device_memory old_c_;
};

struct vector_product : product_problem
{
    explicit vector_product(const context& setting) : product_problem(setting, true) {}
};

struct matrix_product : product_problem
{
    explicit matrix_product(const context& setting) : product_problem(setting, false) {}
};
} // namespace bench
