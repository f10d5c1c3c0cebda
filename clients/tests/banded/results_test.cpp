// The banded solvers against the sequential one, on easy and on hard systems.
#include "tests/banded/run.hpp"
#include "tests/support/launches.hpp"
#include "tests/support/seeds.hpp"

namespace tests
{
namespace
{
std::string describe(const banded_solver& solver, const banded_call& call)
{
    return std::string(solver.name) + ", " + std::to_string(call.m) + " rows, "
           + std::to_string(call.count) + " systems, stride " + std::to_string(call.stride);
}

template <typename T>
void expect_right(const banded_solver& solver, int32_t m, int32_t count, int32_t padding = 0)
{
    const banded_call call = solver.on(m, count, padding);
    SCOPED_TRACE(describe(solver, call));
    const band_batch<T> given = dominant_batch<T>(call, m);
    const host_vector<T> x = solve_banded(call, given);
    EXPECT_TRUE(given.judge(x).passed);
    const host_vector<T> expected = given.solve();
    reference::verdict distance;
    for(int64_t system = 0; system < count; ++system)
        for(int64_t row = 0; row < m; ++row)
        {
            const int64_t at = given.layout.x_at(system, row);
            distance.include({std::abs(widen(x[at]) - widen(expected[at]))});
        }
    EXPECT_LE(distance.error, 16 * epsilon<T>);
}

TEST(banded, awkward_sizes)
{
    for(const banded_solver& solver : banded_solvers)
        for_each_precision(
            [&]<typename T>(T)
            {
                for(const int32_t m :
                    {2, 3, 4, 5, 7, 8, 9, 17, 63, 64, 65, 129, 512, 513, 1024, 1025})
                    if(m >= solver.least_rows())
                        expect_right<T>(solver, m, m < 10 ? 131 : m < 200 ? 19 : 2, m % 3);
            });
}

TEST(banded, random_sizes)
{
    for_each_seed(sized(40, 400),
                  [](random_stream& random)
                  {
                      const banded_solver solver = pick(random, banded_solvers);
                      const int32_t m = 2 + any_size(random, sized(3000, 100000));
                      const int32_t count = any_size(random, sized(20000, 1000000) / m);
                      expect_right<double>(solver, m, count, random.below(3));
                  });
}

TEST(banded, a_system_that_fits_a_tile_takes_one_launch)
{
    const launches launched;
    expect_right<double>(gtsv_solver, 1024, 3);
    expect_right<double>(lu_solver, 128, 40);
    EXPECT_TRUE(launched.number("banded_tile", 2));
    EXPECT_TRUE(launched.exclude("banded_links"));
}

TEST(banded, long_systems_take_several_levels)
{
    const launches launched;
    expect_right<rocsparse_double_complex>(gtsv_solver, 128 * 512 + 1, 1);
    expect_right<float>(strided_solver, 128 * 1024 + 9, 2, 1);
    expect_right<double>(lu_solver, 128 * 128 + 1, 5, 2);
    EXPECT_TRUE(launched.number("banded_tile", 3 * 2));
    EXPECT_TRUE(launched.number("banded_links", 3 * 3));
}

TEST(gpsv, few_systems_are_cut_and_many_are_not)
{
    const launches of_many;
    expect_right<double>(gpsv_solver, 70, sized(1100, 100000));
    EXPECT_TRUE(of_many.number("banded_stream", 1));
    const launches of_few;
    expect_right<double>(gpsv_solver, 5000, 3, 1);
    EXPECT_TRUE(of_few.number("banded_stream", 2));
    EXPECT_TRUE(of_few.number("banded_links", 3));
}

TEST(gpsv, errors_do_not_grow_with_the_length)
{
    const banded_call call = gpsv_solver.on(20000, sized(20, 500));
    const band_batch<float> given = dominant_batch<float>(call);
    EXPECT_LE(given.judge(solve_banded(call, given)).error, 16 * epsilon<float>);
}

// 33 partitions of 33 rows, of which the last is cut short.
TEST(gpsv, every_length_of_the_last_partition)
{
    for(int32_t m = 33 * 32 + 1; m < 34 * 32; ++m)
        expect_right<double>(gpsv_solver, m, 1);
}

TEST(banded, results_repeat_bit_for_bit)
{
    for(const banded_solver& solver : banded_solvers)
    {
        const banded_call call = solver.on(2100, 3);
        const band_batch<float> given = dominant_batch<float>(call);
        EXPECT_TRUE(same_bits(solve_banded(call, given), solve_banded(call, given))) << solver.name;
    }
}

TEST(banded, a_singular_system_spoils_no_other)
{
    for(const banded_solver& solver : banded_solvers)
        for(const int32_t m : {20, 1500})
        {
            const banded_call call = solver.on(m, 3);
            if(call.shares_matrix())
                continue;
            SCOPED_TRACE(describe(solver, call));
            band_batch<double> given = dominant_batch<double>(call);
            const host_vector<double> sound = solve_banded(call, given);
            const band_layout& layout = given.layout;
            for(int offset = -layout.reach; offset <= layout.reach; ++offset)
                given.entry(1, 11 - offset, offset) = 0;
            host_vector<double> x = solve_banded(call, given);
            EXPECT_FALSE(std::isfinite(x[layout.x_at(1, 11)]));
            for(int64_t row = 0; row < m; ++row)
                x[layout.x_at(1, row)] = sound[layout.x_at(1, row)];
            EXPECT_TRUE(same_bits(x, sound));
        }
}

// Gives the entry at (row, row + offset), from a random number in [-1, 1).
using entry_rule = std::function<double(int64_t row, int offset, double random)>;

// Scales the rows by up to 2 to the power of `spread` times the type's largest exponent. Both
// solvers must be backward stable, and ours about as good as the sequential one.
template <typename T>
void expect_stable(const banded_solver& solver, int32_t m, const entry_rule& rule, double spread)
{
    const banded_call call = solver.on(m, 2, 1);
    SCOPED_TRACE(describe(solver, call));
    band_batch<T> given = dominant_batch<T>(call);
    const band_layout& layout = given.layout;
    random_stream random(m);
    for(int64_t row = 0; row < m; ++row)
    {
        const double scale = std::exp2(random.value<double>() * spread
                                       * std::numeric_limits<real_t<T>>::max_exponent);
        const T factor = make_scalar<T>(0.6 * scale, 0.8 * scale);
        for(int64_t system = 0; system < layout.systems; ++system)
            given.rhs[layout.x_at(system, row)] *= factor;
        for(int64_t system = 0; system < layout.matrices(); ++system)
            for(int offset = -layout.reach; offset <= layout.reach; ++offset)
                if(layout.has(row + offset))
                    given.entry(system, row, offset) =
                        factor * make_scalar<T>(rule(row, offset, random.value<double>()));
    }
    const reference::verdict sequential = given.judge(given.solve());
    ASSERT_TRUE(sequential.passed);
    EXPECT_LE(given.judge(solve_banded(call, given)).error, sequential.error + 16 * epsilon<T>);
}

void expect_stable(const entry_rule& rule, double spread = 0)
{
    for(const banded_solver& solver : banded_solvers)
        if(solver.pivots)
            for_each_precision(
                [&]<typename T>(T)
                {
                    for(const int32_t m : {6, 300, 2502})
                        expect_stable<T>(solver, m, rule, spread);
                });
}

double zero_diagonal(int64_t /*row*/, int offset, double random)
{
    return offset == 0 ? 0 : (1 + random / 16) / std::pow(8, std::abs(offset));
}

double any_entries(int64_t /*row*/, int /*offset*/, double random)
{
    return random;
}

TEST(banded_stability, zero_diagonal)
{
    expect_stable(zero_diagonal);
}

TEST(banded_stability, tiny_diagonal)
{
    expect_stable([](int64_t row, int offset, double random)
                  { return offset == 0 ? 1e-12 * random : zero_diagonal(row, offset, random); });
}

TEST(banded_stability, no_dominance)
{
    expect_stable(any_entries);
}

// Rows 2k + 1 and 2k + 2 of the identity change places. Every leading part of even order is
// singular, and so is each partition's own block.
TEST(banded_stability, singular_leading_parts)
{
    for(const banded_solver& solver : banded_solvers)
        for(const int32_t m : {9, 301, 2501})
            if(solver.pivots)
                expect_stable<double>(
                    solver, m,
                    [](int64_t row, int offset, double) {
                        return offset == (row == 0 ? 0 : row % 2 == 1 ? 1 : -1);
                    },
                    0);
    // With three diagonals of ones, every third leading part is singular.
    expect_stable([](int64_t, int offset, double) { return std::abs(offset) <= 1; });
}

// Waves that neither grow nor decay, so that a partition's ends stay coupled.
TEST(banded_stability, indefinite_differences)
{
    expect_stable(
        [](int64_t, int offset, double) {
            return std::array{1.0, -4.0, 5.9, -4.0, 1.0}.at(offset + 2);
        });
}

TEST(banded_stability, badly_scaled_rows)
{
    expect_stable(zero_diagonal, 0.45);
    expect_stable(any_entries, 0.45);
}

// The squares of these rows' entries are beyond the type's range.
TEST(banded_stability, huge_and_tiny_rows)
{
    for(const banded_solver& solver : banded_solvers)
        if(solver.pivots)
        {
            expect_stable<float>(solver, 300, zero_diagonal, 0.8);
            expect_stable<rocsparse_float_complex>(solver, 300, zero_diagonal, 0.8);
        }
}
} // namespace
} // namespace tests
