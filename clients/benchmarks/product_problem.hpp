// C = alpha op(A) op(B) + beta C, shared by the products with a sparse A and their peers.
#pragma once

#include "benchmarks/measure.hpp"
#include "common/device_array.hpp"

namespace bench
{
template <typename T>
class product_problem : public problem
{
public:
    void describe(result& outcome) const override;
    clients::reference::verdict verify() override;
    void write_result(const std::string& path) override;

    // A with 32-bit indices, uploaded on first use.
    [[nodiscard]] const clients::device_csr<T>& csr() const;

    // All that a product must move besides A.
    [[nodiscard]] size_t dense_bytes() const { return b.bytes() + c.bytes() + old_c_.bytes(); }

    // Queues the restoring of C, or its poisoning if beta is 0.
    void restore();

    const context& run;
    const T alpha;
    const T beta;
    const rocsparse_operation a_operation;
    const rocsparse_operation b_operation;
    const bool generic;    // the routine takes descriptors, so B and C each have their own order
    const int32_t members; // of spmm's batch: they share A, and each has a copy of B and its own C
    const clients::csr_matrix<T>& host_a;

    // A transposed B has the other order here, which is the same memory.
    const clients::dense_matrix<T> host_b;
    clients::dense_matrix<T> host_c; // of the first member; has no values until they are fetched
    const clients::device_array<T> b;
    clients::device_array<T> c;

    // B as the routines are told of it, with no values.
    [[nodiscard]] clients::dense_matrix<T> stored_b() const;

protected:
    product_problem(const context& setting, bool single_vector);

private:
    [[nodiscard]] bool transposes() const { return a_operation != rocsparse_operation_none; }
    [[nodiscard]] clients::dense_matrix<T> shape_of_c() const;
    void fetch_result(int32_t member);

    bool single_vector_;
    clients::host_vector<T> host_old_c_; // empty if beta is 0
    clients::device_array<T> old_c_;
};

template <typename T>
struct vector_product : product_problem<T>
{
    explicit vector_product(const context& setting) : product_problem<T>(setting, true) {}
};

template <typename T>
struct matrix_product : product_problem<T>
{
    explicit matrix_product(const context& setting) : product_problem<T>(setting, false) {}
};
} // namespace bench
