// Runs a sparse product or sum through any of its entries, in types that are chosen at run time.
#pragma once

#include "common/block_matrix.hpp"
#include "common/generic_matrix.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/typed_array.hpp"

#include <optional>

namespace tests
{
struct sparse_operand
{
    csr_pattern<> pattern{};
    numbers values{}; // random if there are none
    rocsparse_index_base base = rocsparse_index_base_zero;
    int32_t padding = 0; // what the count claims beyond the last offset
};

// The functions that a case goes through. A `reuse` entry has a symbolic and a numeric stage.
enum class sparse_entry
{
    typed,
    typed_reuse,
    generic,
    generic_reuse,
    sum // alpha B + beta D
};

inline constexpr std::array product_entries{sparse_entry::typed, sparse_entry::typed_reuse,
                                            sparse_entry::generic, sparse_entry::generic_reuse};

// C = alpha A B + beta D, with the shape of D if there is no alpha.
struct sparse_case
{
    sparse_entry entry = sparse_entry::typed;
    sparse_operand a{};
    sparse_operand b{};
    sparse_operand d{};
    std::optional<number> alpha = number{1};
    std::optional<number> beta{};
    rocsparse_index_base base_c = rocsparse_index_base_zero;
    rocsparse_datatype type = rocsparse_datatype_f64_r;
    rocsparse_pointer_mode mode = rocsparse_pointer_mode_host;
    std::optional<block_shape> blocks{};
    index_width width = index_width::i32_i32; // of the generic entry
    bool c_is_d = false;                      // likewise
    int64_t spread = 1; // the columns of B, D and C lie this many times further apart
};

class sparse_run
{
public:
    explicit sparse_run(sparse_case problem);

    // The stages. count() includes buffer_size, and makes room for the result.
    rocsparse_status count();
    rocsparse_status compute();

    // The count stage alone, with nothing that a capture forbids.
    rocsparse_status count_again();

    // One stage of the generic entry.
    rocsparse_status stage(rocsparse_spgemm_stage which);

    // count() and compute(), which must succeed.
    sparse_run& finish();

    // Makes C, with the present result, its own D.
    void add_to_result(number beta);

    void set_values_of_a(const numbers& values);
    // Writes over C's arrays, which keep their sizes.
    void upload_result(const csr_matrix<number>& c);
    void poison_result();
    void expect_right() const;

    [[nodiscard]] csr_matrix<number> result() const;
    [[nodiscard]] rocsparse_spmat_descr result_descr() const { return c_.generic; }
    [[nodiscard]] int32_t typed_count() const { return count_.get(); }

    const context device;
    size_t buffer_bytes = 0;

private:
    class on_device
    {
    public:
        on_device(const sparse_run& run, const sparse_operand& host, int64_t spread);

        void allocate(int64_t count);
        void upload(const csr_pattern<>& pattern);
        [[nodiscard]] csr_pattern<> download() const;
        [[nodiscard]] auto pattern_arguments() const;
        [[nodiscard]] auto matrix_arguments() const;

        const sparse_run& owner;
        int32_t rows;
        int32_t cols;
        int64_t spread;
        index_style style;
        int32_t nnz = 0;
        mat_descr descr{style.base};
        guarded_bytes offsets;
        std::optional<guarded_bytes> columns;
        std::optional<typed_array> values;
        spmat_descr generic;
    };

    [[nodiscard]] bool is_generic() const;
    [[nodiscard]] block_shape shape() const { return given_.blocks.value_or(block_shape{}); }
    [[nodiscard]] sparse_operand empty_result() const;
    [[nodiscard]] const void* scalar_at(int which) const;
    void set_scalars();

    rocsparse_status ask_buffer_size();

    template <typename Csr, typename Bsr, typename... Arguments>
    rocsparse_status call(Csr of_csr, Bsr of_bsr, Arguments... arguments) const;

    sparse_case given_;
    on_device a_{*this, given_.a, 1};
    on_device b_{*this, given_.b, given_.spread};
    on_device d_{*this, given_.d, given_.spread};
    on_device c_{*this, empty_result(), given_.spread};
    std::optional<typed_scalars> scalars_; // alpha and beta
    scalar<int32_t> count_{device.stream, given_.mode, -7};
    mat_info info_;
    std::optional<scratch> buffer_;
};

// Rows of these lengths with distinct ascending columns.
csr_pattern<> sorted_rows(const host_vector<int32_t>& lengths, int32_t columns, uint64_t seed = 1);
} // namespace tests
