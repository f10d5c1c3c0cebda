// The operands of a product_case on the device, the calls on them, and the check of the result.
#pragma once

#include "tests/support/expect.hpp"
#include "tests/support/product_case.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/typed_array.hpp"

#include <optional>

namespace tests
{
class product_run
{
public:
    enum class values
    {
        random,
        whole
    };

    product_run(const context& device, product_case given);

    // Writes new values over those of A, B and C.
    void set_values(values kind);

    // Keeps the descriptors and their plans. A must be square.
    void set_view(rocsparse_operation operation,
                  rocsparse_matrix_type type = rocsparse_matrix_type_general,
                  rocsparse_fill_mode fill = rocsparse_fill_mode_lower);

    rocsparse_status analyse();
    rocsparse_status compute();

    // Restores C and computes. Gives C with its padding.
    numbers result();

    // Restores C, computes and checks.
    void expect_right();

    [[nodiscard]] rocsparse_mat_info info() const { return info_; }

private:
    // A batch of matrices X such that op(X) has the given size.
    struct dense_batch
    {
        dense_batch(hipStream_t stream, int64_t rows, int64_t cols, const dense_form& given,
                    rocsparse_datatype type);

        // Calls visit(position) for the elements, but not for padding or gaps.
        void for_each_element(const std::function<void(int64_t)>& visit) const;

        dense_form form;
        int64_t lines; // stored rows or columns
        int64_t length;
        int64_t ld;
        int64_t stride;
        int64_t size;
        typed_array values;
        dnvec_descr vector;
        dnmat_descr matrix;
    };

    // One of the pattern's arrays, moved between guard bands.
    struct index_array : guarded_bytes
    {
        index_array(hipStream_t stream, const device_buffer& source, rocsparse_indextype type,
                    placement place);
    };

    [[nodiscard]] int64_t rows_of_c() const;
    [[nodiscard]] int64_t rows_of_b() const;
    [[nodiscard]] const sparse_layout& layout(int32_t member) const;
    [[nodiscard]] spmat_descr describe_a() const;

    rocsparse_status call_generic(rocsparse_spmm_stage stage, size_t* bytes, void* buffer);
    template <typename T>
    rocsparse_status call_typed(bool analysis);
    rocsparse_status call_typed(bool analysis);
    void expect_as_reference(const numbers& after) const;

    const context& device_;
    product_case given_;
    std::vector<sparse_layout> layouts_;
    device_pattern pattern_;
    index_array offsets_;
    index_array row_ind_;
    index_array col_ind_;
    typed_array a_values_;
    spmat_descr a_;
    mat_descr descr_;
    mat_info info_;
    dense_batch b_;
    dense_batch c_;
    typed_scalars scalars_; // alpha and beta
    std::optional<scratch> buffer_;
    values kind_ = values::random;
};
} // namespace tests
