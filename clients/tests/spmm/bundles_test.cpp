// SpMM on matrices whose neighbouring rows share most columns, which it multiplies four at a time.
#include "common/generic_matrix.hpp"
#include "tests/support/choices.hpp"
#include "tests/support/launches.hpp"
#include "tests/support/product_case.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/unsorted.hpp"

namespace tests
{
namespace
{
constexpr dense_form by_row{.order = rocsparse_order_row};

// Each row has `width` columns from its own number on.
csr_pattern<> band(const index_list& widths)
{
    const auto rows = static_cast<int32_t>(widths.size());
    csr_pattern<> a = random_rows(widths, rows + *std::max_element(widths.begin(), widths.end()));
    for(int32_t row = 0; row < rows; ++row)
        std::iota(a.col_ind.begin() + a.row_ptr[row], a.col_ind.begin() + a.row_ptr[row + 1], row);
    return a;
}

class spmm_bundles : public testing::Test
{
protected:
    static product_case product_of(csr_pattern<> pattern)
    {
        return {.routine = multiplier::spmm,
                .patterns = {std::move(pattern)},
                .columns = 36,
                .b = by_row,
                .c = by_row,
                .kernels = {"spmm_bundles"}};
    }

    context device;
    product_case plain = product_of(band(index_list(sized(63, 5003), 45)));
};

TEST_F(spmm_bundles, every_type_and_operation)
{
    for(const value_types types : uniform_types)
        for(const rocsparse_operation operation : all_operations)
        {
            product_case given = plain;
            given.types = types;
            given.operation = given.b.operation = operation;
            // Either way, the rows of op(B) are contiguous.
            if(operation != rocsparse_operation_none)
                given.b.order = rocsparse_order_column;
            given.mode = operation == rocsparse_operation_none ? rocsparse_pointer_mode_host
                                                               : rocsparse_pointer_mode_device;
            expect_right_product(device, given);
        }
}

TEST_F(spmm_bundles, every_format_and_index_width)
{
    plain.beta = 0;
    for(const index_width width : all_index_widths)
    {
        plain.style = {width, rocsparse_index_base_one};
        for(const rocsparse_format format : all_formats)
        {
            plain.format = format;
            expect_right_product(device, plain);
        }
    }
}

// Bundles need aligned packs, and enough of them.
TEST_F(spmm_bundles, any_number_of_columns)
{
    for(const auto& [columns, kernel] : {std::pair{16, "spmm_narrow"},
                                         {18, "spmm_bundles"},
                                         {19, "spmm_strided"},
                                         {34, "spmm_bundles"},
                                         {258, "spmm_bundles"}})
    {
        plain.columns = columns;
        plain.kernels = {kernel};
        expect_right_product(device, plain);
    }
}

// A group of lanes stages 32 or 64 columns at a time, and a bundle has at most 255.
TEST_F(spmm_bundles, rows_of_uneven_lengths)
{
    for(const int32_t widest : {252, 253})
    {
        index_list widths;
        for(const int32_t width : {0, 1, 29, 30, 61, 62, 0, 125, 126, widest, 0})
            widths.insert(widths.end(), 4, width);
        widths.insert(widths.end(), {50, 0, 3, 48, 20});
        for(const value_types types : {uniform_types.front(), uniform_types.back()})
        {
            product_case given = product_of(band(widths));
            given.types = types;
            given.kernels = {widest == 252 ? "spmm_bundles" : "spmm_wide"};
            expect_right_product(device, given);
        }
    }
}

TEST_F(spmm_bundles, unsorted_rows_and_duplicates)
{
    csr_pattern<>& a = plain.patterns.front();
    for(int32_t row = 0; row < a.rows; ++row)
    {
        const auto columns = a.col_ind.begin() + a.row_ptr[row];
        columns[7] = columns[6];
        std::swap(columns[20 + row % 9], columns[22 + row % 9]);
    }
    expect_right_product(device, plain);
}

// The rows of a bundle are filled up with zeros, which must not meet another row's part of B.
TEST_F(spmm_bundles, infinity_reaches_only_the_rows_that_refer_to_it)
{
    constexpr int32_t rows = 16;
    constexpr int32_t width = 30;
    constexpr int64_t columns = 18;
    constexpr double one = 1;
    constexpr double zero = 0;
    const csr_pattern<> pattern = band(index_list(rows, width));
    const device_sparse<double> a(
        csr_matrix<double>{pattern, host_vector<double>(pattern.nnz(), 1)}, rocsparse_format_csr);

    // Rows 0 and 1 have column 1, and those from 10 on have column 39.
    host_vector<double> b(pattern.cols * columns, 1);
    b[1 * columns] = b[39 * columns + 1] = INFINITY;
    host_vector<double> expected(rows * columns, width);
    expected[0] = expected[columns] = INFINITY;
    for(int32_t row = 10; row < rows; ++row)
        expected[row * columns + 1] = INFINITY;

    const guarded_array b_values(device.stream, b);
    const guarded_array c_values(device.stream, host_vector<double>(expected.size(), 0));
    const auto describe = [&](const guarded_array<double>& values)
    {
        return make_descr<dnmat_descr>(rocsparse_create_dnmat_descr, std::ssize(values) / columns,
                                       columns, columns, values.data(), rocsparse_datatype_f64_r,
                                       rocsparse_order_row);
    };
    const auto call = [&](rocsparse_spmm_stage stage, size_t* bytes, void* buffer)
    {
        check(rocsparse_spmm(device.handle, rocsparse_operation_none, rocsparse_operation_none,
                             &one, a.descr, describe(b_values), &zero, describe(c_values),
                             rocsparse_datatype_f64_r, rocsparse_spmm_alg_default, stage, bytes,
                             buffer));
    };
    size_t bytes = 0;
    call(rocsparse_spmm_stage_buffer_size, &bytes, nullptr);
    const scratch buffer(device.stream, bytes);
    call(rocsparse_spmm_stage_preprocess, nullptr, buffer.data());
    const launches launched;
    call(rocsparse_spmm_stage_compute, nullptr, buffer.data());
    EXPECT_TRUE(launched.include("spmm_bundles"));
    EXPECT_EQ(c_values.to_host(), expected);
}
} // namespace
} // namespace tests
