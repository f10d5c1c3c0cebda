// The stages of C = alpha A B + beta D, for the typed entries and the generic one.
#pragma once

#include "api/spgemm/operand.hpp"
#include "api/spgemm/terms.hpp"

namespace rocsparse
{

class sparse_product
{
public:
    struct matrices
    {
        sparse_operand A;
        sparse_operand B;
        sparse_operand D;
        sparse_operand C;
        block_layout blocks{};
        rocsparse_indextype offset_type = rocsparse_indextype_i32;
        rocsparse_indextype index_type = rocsparse_indextype_i32;
    };

    // Checks the patterns of the terms that count.
    sparse_product(const _rocsparse_handle& handle, product_terms terms,
                   rocsparse_operation trans_A, rocsparse_operation trans_B, const matrices& given);

    size_t buffer_size() const;

    // Writes C's offsets, and leaves the count in device memory.
    void count(index_array count, void* buffer) const;

    // The same for the host. Blocks.
    int64_t count(void* buffer) const;

    void write_columns(void* buffer) const;

    // `routine` is the name of the call in rocsparse-bench.
    template <class T>
    void write_values(const char* routine, const T* alpha, const T* beta, bool with_columns,
                      void* buffer) const;

private:
    template <class Body>
    void with_problem(Body body) const;

    // Reads the descriptors, so it follows the checks of all pointers.
    void require_offered() const;

    const _rocsparse_handle& handle_;
    product_terms terms_;
    matrices of_;
    bool is_plain_;
    bool has_product_;
    bool has_sum_;
};

} // namespace rocsparse
