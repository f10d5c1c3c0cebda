// C = alpha (op(A) op(B)) o pattern(C) + beta C, shared by SDDMM and its peer.
#pragma once

#include "benchmarks/measure.hpp"
#include "common/generic_matrix.hpp"

namespace bench
{
// The stored shape of a dense operand. The members of a batch follow each other with no gap.
struct dense_shape
{
    int64_t rows;
    int64_t cols;
    rocsparse_order order;

    [[nodiscard]] int64_t ld() const
    {
        return std::max<int64_t>(1, order == rocsparse_order_column ? rows : cols);
    }
    [[nodiscard]] int64_t size() const { return rows * cols; }
};

// Random numbers. They serve either order, so cases with the same k share them.
template <typename T>
struct dense_factors
{
    clients::host_vector<T> host_a;
    clients::host_vector<T> host_b;
    clients::device_array<T> a{host_a};
    clients::device_array<T> b{host_b};
};

template <typename T>
class sddmm_problem : public problem
{
public:
    explicit sddmm_problem(const context& setting);

    void describe(result& outcome) const override;
    clients::reference::verdict verify() override;
    void write_result(const std::string& path) override;

    // C in CSR with 32-bit indices, for a peer.
    [[nodiscard]] const clients::device_sparse<T>& c_as_csr() const;

    // Queues a copy of the values of `form`, which is `c` or c_as_csr(), to `output`.
    void restore(const clients::device_sparse<T>& form);

    const context& run;
    const T alpha;
    const T beta;
    const clients::csr_matrix<T>& host_c;
    const clients::device_sparse<T>& c; // never written: contenders put its pattern on `output`
    const dense_shape a_shape;
    const dense_shape b_shape;
    const dense_factors<T>& factors;
    clients::device_array<T> output;

private:
    // A column of values in the order of host_c for each member of the batch.
    [[nodiscard]] clients::dense_matrix<T> fetch_result() const;
    [[nodiscard]] double share_to_verify() const;

    const clients::sparse_layout* output_layout_ = &c.layout;
};
} // namespace bench
