// All the calls to the library: products with A, its preconditioner, and dot products.
#pragma once

#include "options.hpp"
#include "padded_blocks.hpp"

namespace krylov
{
// The factorisation met a pivot that is zero or missing.
struct zero_pivot : std::runtime_error
{
    using std::runtime_error::runtime_error;
};

// Once constructed, it only queues work on the stream, so its calls can be captured in a graph.
// All pointers point to the device.
class operators
{
public:
    // Analyses A and factorises a copy of it, in blocks if their size is given. Throws zero_pivot.
    operators(const clients::csr_matrix<double>& a, method chosen, std::optional<int> block_dim,
              hipStream_t stream);

    // The first row, counted from 0, in which IC(0) met a negative pivot and took its magnitude.
    // Block IC(0) does not tell.
    [[nodiscard]] std::optional<int32_t> negative_pivot() const;

    void multiply(const double* x, double* y) const;
    void precondition(const double* x, double* y) const;
    void dot(const double* x, const double* y, double* result) const;

private:
    struct triangle
    {
        rocsparse_operation operation;
        clients::mat_descr descr;
    };

    template <typename Run, typename BufferSize, typename Analysis, typename Factorize,
              typename ZeroPivot>
    void factorize(Run run, BufferSize buffer_size, Analysis analysis, Factorize compute,
                   ZeroPivot find_zero_pivot);
    void factorize_entries();
    void factorize_blocks(const padded_blocks& blocks);
    void analyse(const triangle& factor);
    void solve(const triangle& factor, const double* x, double* y) const;
    void reserve_buffer(size_t bytes);

    method method_;
    hipStream_t stream_;
    clients::handle handle_;
    clients::device_csr<double> a_;
    clients::device_array<double> factors_; // on the pattern of A, unless they are in blocks
    std::optional<padded_blocks> blocks_;
    clients::device_array<double> padded_; // a work vector, if the blocks have more rows than A
    clients::device_array<rocsparse_int> every_index_;
    clients::mat_descr general_;
    triangle forward_;
    triangle backward_;
    clients::mat_info info_; // holds all the plans
    clients::device_buffer buffer_;
};
} // namespace krylov
