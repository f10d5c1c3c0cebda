// sparse_to_sparse between every pair of formats, and what it refuses.
#include "common/generators.hpp"
#include "tests/sparse_to_sparse/stored_matrix.hpp"
#include "tests/support/argument_sweep.hpp"
#include "tests/support/patterns.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/spmv_plan.hpp"

namespace tests::between_formats
{
namespace
{
using host_csr = csr_matrix<number>;
constexpr auto coo = rocsparse_format_coo, aos = rocsparse_format_coo_aos,
               csr = rocsparse_format_csr, csc = rocsparse_format_csc, ell = rocsparse_format_ell,
               bsr = rocsparse_format_bsr;
constexpr auto f32 = rocsparse_datatype_f32_r, f64 = rocsparse_datatype_f64_r,
               c32 = rocsparse_datatype_f32_c, c64 = rocsparse_datatype_f64_c,
               i8 = rocsparse_datatype_i8_r;
constexpr std::array formats{coo, aos, csr, csc, ell, bsr};

const host_csr example{{3, 3, {0, 2, 3, 4}, {0, 1, 1, 2}}, {1, 2, 3, 4}};

void expect_conversion(const context& on, const stored_matrix& source, stored_matrix&& target,
                       bool captured = false)
{
    const converter both(on, source, target);
    check(rocsparse_sparse_to_sparse_permissive(both.descr));
    check(both.analyse());
    int64_t size = 0, count = -1;
    check(rocsparse_spmat_get_size(both.target, &size, &size, &count));
    ASSERT_EQ(count, target.count());
    target.set_pointers(both.target);
    size_t bytes = 0;
    check(rocsparse_sparse_to_sparse_buffer_size(on.handle, both.descr, both.source, both.target,
                                                 rocsparse_sparse_to_sparse_stage_compute, &bytes));
    target.spoil();
    scratch(on.stream, bytes)
        .run(
            captured, [&] { check(both.compute()); },
            [&]
            {
                target.expect_its_contents();
                target.spoil();
            });
}

TEST(formats, convert_in_every_pair)
{
    const context on;
    const std::array<std::pair<rocsparse_datatype, rocsparse_datatype>, 7> types{
        {{f32, f32}, {f64, f32}, {f32, c64}, {c64, c32}, {i8, i8}, {i8, f64}, {c32, c32}}};
    int number = 0;
    for(const csr_pattern<>& pattern :
        std::vector<csr_pattern<>>{{0, 0, {0}, {}},
                                   {2, 0, {0, 0, 0}, {}},
                                   {2, 3, {0, 0, 0}, {}},
                                   random_pattern(37, 23, 300, 1),
                                   random_pattern(2, 1500, 1300, 2),
                                   make_pattern(shape::empty_rows, 61)})
    {
        for(const auto from : formats)
            for(const auto to : formats)
            {
                SCOPED_TRACE(testing::Message()
                             << "case " << ++number << ", from " << from << " to " << to);
                const auto [from_type, to_type] = types[number % 7];
                const auto base = static_cast<rocsparse_index_base>(number / 5 % 2);
                const auto blocks = [](int size, int direction) {
                    return block_shape{size, size, static_cast<rocsparse_direction>(direction % 2)};
                };
                const stored_matrix source(
                    on, {pattern, random_numbers(pattern.nnz(), from_type, false, 1)},
                    {from,
                     from_type,
                     {all_index_widths[number % 3], base},
                     blocks(2 + number / 37 % 2, number)});
                expect_conversion(on, source,
                                  {on,
                                   source.entries(),
                                   {to,
                                    to_type,
                                    {all_index_widths[number / 4 % 3], base},
                                    blocks(1 + number % 5, number / 7)}},
                                  number % 4 == 0);
            }
        ++number;
    }
}

TEST(formats, unsorted_entries_keep_their_order_or_come_out_sorted)
{
    const context on;
    const csr_pattern<> pattern = random_pattern(20, 30, 200, 1);
    const host_csr sorted{pattern, random_numbers(pattern.nnz(), f64, false, 1)};
    host_csr shuffled = sorted;
    shuffle_rows(shuffled, 1);
    for(const auto other : {coo, aos, csr, ell})
    {
        expect_conversion(on, {on, shuffled, {}}, {on, shuffled, {other}});
        expect_conversion(on, {on, shuffled, {other}}, {on, shuffled, {}});
    }
    expect_conversion(on, {on, sorted, {coo}, true}, {on, sorted, {aos}, true});
    expect_conversion(on, {on, sorted, {csc}, true}, {on, sorted, {}});
    for(const auto from : all_formats)
        expect_conversion(on, {on, sorted, {from}, true}, {on, sorted, {bsr, f64, {}, {4, 4}}});
}

TEST(formats, blocks_take_the_last_duplicate_and_lose_their_padding)
{
    const context on;
    const form blocks{bsr, f64, {}, {2, 2}};
    const host_csr twice{{2, 2, {0, 3, 4}, {1, 0, 1, 1}}, {1, 2, 3, 4}};
    expect_conversion(on, {on, twice, {}}, {on, {{2, 2, {0, 2, 3}, {0, 1, 1}}, {2, 3, 4}}, blocks});
    expect_conversion(on, {on, example, blocks},
                      {on, {{3, 3, {0, 2, 4, 5}, {0, 1, 0, 1, 2}}, {1, 2, 0, 3, 4}}, {}});
}

TEST(formats, new_values_keep_the_plans_of_the_target)
{
    const context on;
    const stored_matrix source(on, example, {coo});
    stored_matrix target(on, example, {csr});
    const converter both(on, source, target);
    check(both.analyse());
    target.set_pointers(both.target);
    check(both.compute());
    preprocess_spmv(on, both.target, example.rows);
    target.spoil();
    captured_graph(on.stream, [&] { check(both.compute()); }).replay();
    target.expect_its_contents();
}

TEST(formats, only_some_pairs_are_direct)
{
    const context on;
    for(const auto from : formats)
        for(const auto to : formats)
        {
            const bool direct = from == to || from == csr || to == csr || (from == coo && to == aos)
                                || (from == aos && to == coo);
            const stored_matrix source(on, example, {from}), target(on, example, {to});
            EXPECT_TRUE(
                has_status(converter(on, source, target).analyse(),
                           direct ? rocsparse_status_success : rocsparse_status_not_implemented));
        }
}

TEST(formats, mismatches_and_bad_arguments_are_refused)
{
    const context on;
    const stored_matrix source(on, example, {csr, c32});
    const auto analysis_for = [&](const host_csr& matrix, form how) {
        return converter(on, source, {on, matrix, how}).analyse();
    };
    EXPECT_STATUS(not_implemented, analysis_for(example, {coo, f64}));
    EXPECT_STATUS(not_implemented, analysis_for(example, {coo, i8}));
    EXPECT_STATUS(type_mismatch, analysis_for(example, {coo, c32, {{}, rocsparse_index_base_one}}));
    EXPECT_STATUS(invalid_size, analysis_for({{3, 4, {0, 0, 0, 0}, {}}, {}}, {coo, c32}));
    const stored_matrix corrupt(on, {{3, 3, {0, 1, 1, 1}, {3}}, {1}}, {csr, c32});
    EXPECT_STATUS(invalid_value, converter(on, corrupt, source).analyse());

    const stored_matrix target(on, example, {coo, c32});
    converter both(on, source, target);
    EXPECT_STATUS(invalid_pointer, both.compute());
    check(both.analyse());
    EXPECT_STATUS(invalid_pointer, both.compute());
    const auto stage = rocsparse_sparse_to_sparse_stage_analysis;
    sweep_arguments(rocsparse_create_sparse_to_sparse_descr, unread, both.source, both.target,
                    rocsparse_sparse_to_sparse_alg_default);
    sweep_arguments(rocsparse_sparse_to_sparse_permissive, unread);
    sweep_arguments(rocsparse_sparse_to_sparse_buffer_size, on.handle, both.descr, both.source,
                    both.target, stage, unread);
    sweep_arguments(rocsparse_sparse_to_sparse, on.handle, both.descr, both.source, both.target,
                    stage, unchecked<size_t>(4), unread);
    EXPECT_STATUS(success, rocsparse_destroy_sparse_to_sparse_descr(nullptr));

    both.target = source.describe();
    EXPECT_STATUS(invalid_size, both.compute());
    set_triangle(both.target, rocsparse_fill_mode_upper, rocsparse_diag_type_non_unit);
    EXPECT_STATUS(type_mismatch, both.analyse());
    both.target = target.describe();
    check(rocsparse_coo_set_strided_batch(both.target, 2, 4));
    EXPECT_STATUS(not_implemented, both.analyse());
}
} // namespace
} // namespace tests::between_formats
