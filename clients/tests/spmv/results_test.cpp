// What only the products with a vector offer, against the reference.
#include "tests/support/choices.hpp"
#include "tests/support/patterns.hpp"
#include "tests/support/product_run.hpp"
#include "tests/support/unsorted.hpp"

namespace tests
{
namespace
{
constexpr std::array routines{multiplier::typed_mv, multiplier::spmv};
constexpr std::array matrix_types{rocsparse_matrix_type_symmetric, rocsparse_matrix_type_hermitian,
                                  rocsparse_matrix_type_triangular};

constexpr std::array<value_types, 6> mixed_types{
    {{rocsparse_datatype_i8_r, rocsparse_datatype_i8_r, rocsparse_datatype_i32_r},
     {rocsparse_datatype_i8_r, rocsparse_datatype_i8_r, rocsparse_datatype_f32_r},
     {rocsparse_datatype_f32_r, rocsparse_datatype_f64_r},
     {rocsparse_datatype_f32_r, rocsparse_datatype_f32_c},
     {rocsparse_datatype_f64_r, rocsparse_datatype_f64_c},
     {rocsparse_datatype_f32_c, rocsparse_datatype_f64_c}}};

class spmv_results : public testing::Test
{
protected:
    context device;
    product_cases cases;
    csr_pattern<> square = make_pattern(shape::hubs, sized(40, 3000));
};

TEST_F(spmv_results, mixed_precisions)
{
    for(const value_types types : mixed_types)
    {
        product_case given = cases.any(multiplier::spmv, square);
        given.types = types;
        given.operation = rocsparse_operation_conjugate_transpose;
        expect_right_every_way(device, given);

        given.patterns = {random_rows({5, 9000, 0, 300}, 70)};
        given.format = rocsparse_format_csr;
        given.operation = rocsparse_operation_none;
        expect_right_product(device, given);
    }
}

TEST_F(spmv_results, every_algorithm_that_fits_the_format)
{
    const auto expect_right = [&](std::initializer_list<rocsparse_format> formats,
                                  std::initializer_list<rocsparse_spmv_alg> algorithms)
    {
        for(const rocsparse_format format : formats)
            for(const rocsparse_spmv_alg algorithm : algorithms)
            {
                product_case given = cases.any(multiplier::spmv, square);
                given.format = format;
                given.algorithm = algorithm;
                expect_right_product(device, given);
            }
    };
    expect_right({rocsparse_format_csr, rocsparse_format_csc},
                 {rocsparse_spmv_alg_csr_adaptive, rocsparse_spmv_alg_csr_stream,
                  rocsparse_spmv_alg_csr_lrb});
    expect_right({rocsparse_format_coo, rocsparse_format_coo_aos},
                 {rocsparse_spmv_alg_coo, rocsparse_spmv_alg_coo_atomic});
    expect_right({rocsparse_format_ell}, {rocsparse_spmv_alg_ell});
}

// Both triangles are stored, so reading the wrong one shows.
TEST_F(spmv_results, every_matrix_type)
{
    for(const multiplier routine : routines)
        for(const rocsparse_matrix_type type : matrix_types)
            for(const rocsparse_fill_mode fill : both_fills)
                for(const auto transpose :
                    {rocsparse_operation_transpose, rocsparse_operation_conjugate_transpose})
                {
                    product_case given = cases.any(routine, square);
                    if(type == rocsparse_matrix_type_hermitian)
                        given.types = {rocsparse_datatype_f32_c};
                    given.type = type;
                    given.fill = fill;
                    given.operation = transpose;
                    expect_right_every_way(device, given);
                }
}

TEST_F(spmv_results, no_plan_is_stale_after_a_change_of_type_or_fill_mode)
{
    for(const multiplier routine : routines)
        for(const bool analyses_again : {false, true})
        {
            product_run run(device, {.routine = routine, .patterns = {square}});
            check(run.analyse());
            // Whole numbers give the same bits in any order, so also without an analysis.
            run.set_values(product_run::values::whole);
            for(const rocsparse_matrix_type type : matrix_types)
                for(const rocsparse_fill_mode fill : both_fills)
                {
                    run.set_view(rocsparse_operation_none, type, fill);
                    if(analyses_again)
                        check(run.analyse());
                    run.expect_right();
                }
        }
}

TEST_F(spmv_results, csrmv_works_with_an_info_that_is_new_or_cleared)
{
    product_run run(device, {.routine = multiplier::typed_mv, .patterns = {square}});
    EXPECT_STATUS(success, rocsparse_csrmv_clear(device.handle, run.info()));
    run.expect_right();
    check(run.analyse());
    run.expect_right();
    EXPECT_STATUS(success, rocsparse_csrmv_clear(device.handle, run.info()));
    run.expect_right();
}

// Enough tiles that read x all over for the launch to favour the cache, and a hub behind them.
TEST_F(spmv_results, a_large_scattered_matrix)
{
    index_list lengths(sized(7000, 600000), 11);
    lengths.back() = 5000;
    expect_right_product(device, {.patterns = {random_rows(lengths, 200000)},
                                  .captured = true,
                                  .kernels = {"spmv_planned"}});
}

// Some runs of rows have their columns close together, and some do not.
TEST_F(spmv_results, near_and_far_columns_in_one_matrix)
{
    constexpr int32_t run = 1000;
    csr_pattern<> pattern = random_rows(index_list(sized(4, 100) * run, 5), 140000);
    for(int32_t row = 0; row < pattern.rows; ++row)
        if(row / run % 2 == 0)
            for(int32_t at = pattern.row_ptr[row]; at < pattern.row_ptr[row + 1]; ++at)
                pattern.col_ind[at] = 70000 + pattern.col_ind[at] % 65536;
    for(const auto base : both_bases)
        expect_right_product(device, {.patterns = {pattern}, .style = {.base = base}});
}
} // namespace
} // namespace tests
