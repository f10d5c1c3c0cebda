// Random patterns, types and options against the references, alone and from eight threads at once.
// The sorts and conversions have such tests beside their others.
#include "tests/support/choices.hpp"
#include "tests/support/factorizer.hpp"
#include "tests/support/generic_solver.hpp"
#include "tests/support/product_case.hpp"
#include "tests/support/sddmm_case.hpp"
#include "tests/support/seeds.hpp"
#include "tests/support/unsorted.hpp"

#include <future>
#include <latch>

namespace tests
{
namespace
{
template <typename Body>
void in_any_precision(random_stream& random, const Body& body)
{
    const bool single = either(random);
    if(either(random))
        return single ? body(float{}) : body(double{});
    return single ? body(rocsparse_float_complex{}) : body(rocsparse_double_complex{});
}

csr_pattern<> any_square_pattern(random_stream& random, int32_t most_rows)
{
    const auto kind =
        random.below(3) == 0 ? shape::mixed : static_cast<shape>(random.below(shape_names.size()));
    const int32_t m = any_size(random, most_rows);
    return make_pattern(kind, m, random.bits());
}

// Half are rectangular, with unsorted rows of very uneven lengths, and with duplicates.
csr_pattern<> any_pattern(random_stream& random, bool square = false)
{
    constexpr int32_t most_rows = sized(200, 2000);
    if(square || either(random))
        return any_square_pattern(random, most_rows);
    index_list lengths(any_size(random, most_rows));
    for(int32_t& length : lengths)
        length = random.below(random.below(40) == 0 ? 600 : 8);
    const int32_t columns = any_size(random, most_rows);
    return random_rows(lengths, columns, random.bits());
}

index_style any_style(random_stream& random)
{
    return {pick(random, all_index_widths), either<rocsparse_index_base>(random)};
}

triangular_form any_triangle(random_stream& random)
{
    return pick(random, all_forms(either<rocsparse_diag_type>(random)));
}

dense_form any_dense_form(random_stream& random, int32_t members)
{
    return {either<rocsparse_order>(random),
            pick(random, all_operations),
            random.below(5),
            either<placement>(random),
            {either(random) ? members : 1, random.below(4)}};
}

std::complex<double> any_scalar(random_stream& random)
{
    return pick(random, std::array<std::complex<double>, 4>{{0, 1, {2, -1}, {-3, 2}}});
}

void try_solve(random_stream& random)
{
    const solve_options options{either<routine>(random),
                                any_triangle(random),
                                either<rocsparse_pointer_mode>(random),
                                either(random),
                                pick(random, all_operations),
                                any_size(random, 40),
                                random.below(4)};
    const storage_options storage{either<rocsparse_index_base>(random), either<placement>(random)};
    const csr_pattern<> pattern = any_square_pattern(random, sized(400, 5000));
    in_any_precision(random,
                     [&]<typename T>(T)
                     {
                         csr_matrix<T> a = with_stable_values<T>(pattern, random.bits());
                         if(either(random))
                             shuffle_rows(a, random.bits());
                         triangular_solver<T> solver(std::move(a), options, storage);
                         EXPECT_TRUE(solver.analyses_and_solves());
                     });
}

void try_generic_solve(random_stream& random)
{
    const generic_storage storage{pick(random, solve_formats), any_style(random), either(random)};
    generic_options options{any_triangle(random), either<rocsparse_pointer_mode>(random)};
    if(either(random))
    {
        options.k = any_size(random, 40);
        options.trans_b = pick(random, all_operations);
        options.order_b = either<rocsparse_order>(random);
        options.order_c = either<rocsparse_order>(random);
    }
    else
        options.in_place = either(random);
    const csr_pattern<> pattern = any_square_pattern(random, sized(400, 5000));
    in_any_precision(random,
                     [&]<typename T>(T)
                     {
                         generic_solver<T> solver(with_stable_values<T>(pattern, random.bits()),
                                                  storage, options);
                         EXPECT_TRUE(solver.solves());
                     });
}

void try_factorization(random_stream& random)
{
    const factorization kind = pick(random, both_factorizations);
    const factorizer_options options{either<rocsparse_index_base>(random),
                                     either<placement>(random),
                                     either<rocsparse_pointer_mode>(random)};
    const csr_pattern<> pattern = any_square_pattern(random, sized(400, 5000));
    in_any_precision(
        random,
        [&]<typename T>(T)
        {
            factorizer<T> f(kind, with_factorable_values<T>(kind, pattern, random.bits()), options);
            EXPECT_TRUE(f.analyses_and_factorizes());
        });
}

product_case any_product(random_stream& random, multiplier routine, bool square = false)
{
    product_case given{.routine = routine,
                       .patterns = {any_pattern(random, square)},
                       .types = pick(random, uniform_types),
                       .format = pick(random, formats_of(routine)),
                       .style = any_style(random),
                       .scrambled = either(random),
                       .place = either<placement>(random),
                       .operation = pick(random, all_operations),
                       .alpha = any_scalar(random),
                       .beta = any_scalar(random),
                       .mode = either<rocsparse_pointer_mode>(random),
                       .analysed = either(random)};
    if(!given.generic())
        given.style.width = index_width::i32_i32;
    return given;
}

void try_spmv(random_stream& random)
{
    const auto type = either(random) ? rocsparse_matrix_type_general
                                     : static_cast<rocsparse_matrix_type>(random.below(4));
    const multiplier routine = either(random) ? multiplier::typed_mv : multiplier::spmv;
    product_case given = any_product(random, routine, type != rocsparse_matrix_type_general);
    given.type = type;
    given.fill = either<rocsparse_fill_mode>(random);
    given.b.place = either<placement>(random);
    given.c.place = either<placement>(random);
    expect_right_product(context(), given);
}

void try_spmm(random_stream& random)
{
    product_case given =
        any_product(random, random.below(4) == 0 ? multiplier::csrmm : multiplier::spmm);
    const int32_t members = given.generic() ? any_size(random, 2) : 1;
    given.columns = any_size(random, 40);
    given.batch = {either(random) ? members : 1, random.below(4)};
    given.b = any_dense_form(random, members);
    given.c = any_dense_form(random, members);
    given.c.operation = rocsparse_operation_none;
    given.c.batch.count = members;
    if(!given.generic())
        given.b.order = given.c.order = rocsparse_order_column;
    expect_right_product(context(), given);
}

void try_sddmm(random_stream& random)
{
    const int32_t members = any_size(random, 2);
    expect_right_sddmm(context(), {.patterns = {any_pattern(random)},
                                   .k = any_size(random, 80) - 1,
                                   .precision = pick(random, std::string_view("sdcz")),
                                   .format = pick(random, all_formats),
                                   .style = any_style(random),
                                   .scrambled = either(random),
                                   .batch = {members, random.below(4)},
                                   .place = either<placement>(random),
                                   .a = any_dense_form(random, members),
                                   .b = any_dense_form(random, members),
                                   .alpha = any_scalar(random),
                                   .beta = any_scalar(random),
                                   .mode = either<rocsparse_pointer_mode>(random)});
}

TEST(random_problems, csrsv_and_csrsm)
{
    for_each_seed(24, try_solve);
}

TEST(random_problems, spsv_and_spsm)
{
    for_each_seed(12, try_generic_solve);
}

TEST(random_problems, factorizations)
{
    for_each_seed(12, try_factorization);
}

TEST(random_problems, spmv)
{
    for_each_seed(40, try_spmv);
}

TEST(random_problems, spmm)
{
    for_each_seed(20, try_spmm);
}

TEST(random_problems, sddmm)
{
    for_each_seed(15, try_sddmm);
}

// Each problem has its own handle and stream. The threads take the families in different orders.
void try_all_from_eight_threads(random_stream& random)
{
    constexpr int thread_count = 8;
    constexpr std::array trials{try_solve, try_generic_solve, try_factorization,
                                try_spmv,  try_spmm,          try_sddmm};
    std::latch start(thread_count);
    const auto work = [&](int thread, random_stream own)
    {
        start.arrive_and_wait();
        for(size_t turn = 0; turn < trials.size(); ++turn)
            trials.at((thread + turn) % trials.size())(own);
    };
    std::array<std::future<void>, thread_count> threads;
    for(int thread = 0; thread < thread_count; ++thread)
        threads.at(thread) =
            std::async(std::launch::async, work, thread, random_stream(random.bits()));
    for(std::future<void>& thread : threads)
        thread.get();
    // A failure in another thread lacks this one's trace, which has the seed.
    EXPECT_FALSE(testing::Test::HasFailure());
}

TEST(random_problems, from_eight_threads)
{
    for_each_seed(sized(1, 4), try_all_from_eight_threads);
}
} // namespace
} // namespace tests
