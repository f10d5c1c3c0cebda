// Pruning and compression.
#include "common/generators.hpp"
#include "common/generic_descr.hpp"
#include "reference/conversion.hpp"
#include "reference/prune.hpp"
#include "tests/support/argument_sweep.hpp"
#include "tests/support/device_blocks.hpp"
#include "tests/support/launches.hpp"
#include "tests/support/patterns.hpp"
#include "tests/support/scratch.hpp"

namespace tests
{
namespace
{
using host_csr = csr_matrix<number>;
constexpr auto f32 = rocsparse_datatype_f32_r;
constexpr auto f64 = rocsparse_datatype_f64_r;

struct setting
{
    bool dense = false;
    bool by_percentage = false;
    double limit = 0;
    rocsparse_index_base base = rocsparse_index_base_zero; // of A; C has the other
    rocsparse_pointer_mode mode = rocsparse_pointer_mode_host;
    bool captured = false;
};

host_blocks as_blocks(const host_csr& matrix)
{
    return {matrix, {}, matrix.values};
}

host_csr with_numbers(const csr_pattern<>& pattern, rocsparse_datatype type, bool with_ties)
{
    return {pattern, random_numbers(pattern.nnz(), type, with_ties, 5)};
}

#define CALL_REAL(name, ...)                                                                       \
    std::get<std::is_same_v<T, double>>(std::pair{&rocsparse_s##name, &rocsparse_d##name})(        \
        __VA_ARGS__)

// Runs the size query, the count and the fill of the routine that `how` chooses.
template <typename T>
void expect_pruned(const host_csr& matrix, const setting& how, const host_csr& expected)
{
    const context on;
    check(rocsparse_set_pointer_mode(on.handle, how.mode));
    const mat_info info;
    const device_blocks a(on, as_blocks(matrix), datatype<T>, how.base);
    device_blocks c(on, as_blocks(expected), datatype<T>,
                    static_cast<rocsparse_index_base>(1 - how.base));
    const auto dense = reference::to_dense(how.dense ? matrix : host_csr{}, rocsparse_order_column,
                                           matrix.rows % 3);
    typed_array elements(on.stream, std::ssize(dense.values), datatype<T>);
    elements.upload(dense.values);
    scalar<T> threshold(on.stream, how.mode, static_cast<T>(how.limit));
    scalar<int32_t> total(on.stream, how.mode, -7);

// A stage's name has `before` and `after` around "_by_percentage". The rest are C's arguments.
#define STAGE(before, after, ...)                                                                  \
    [&](auto last)                                                                                 \
    {                                                                                              \
        const auto percentage = static_cast<T>(how.limit);                                         \
        if(how.dense)                                                                              \
            return how.by_percentage                                                               \
                       ? CALL_REAL(prune_dense2csr##before##_by_percentage##after, DENSE,          \
                                   percentage, c.descr, __VA_ARGS__, info, last)                   \
                       : CALL_REAL(prune_dense2csr##before##after, DENSE, threshold.data(),        \
                                   c.descr, __VA_ARGS__, last);                                    \
        return how.by_percentage ? CALL_REAL(prune_csr2csr##before##_by_percentage##after, SPARSE, \
                                             percentage, c.descr, __VA_ARGS__, info, last)         \
                                 : CALL_REAL(prune_csr2csr##before##after, SPARSE,                 \
                                             threshold.data(), c.descr, __VA_ARGS__, last);        \
    }
#define DENSE                                                                                      \
    on.handle, matrix.rows, matrix.cols, any_pointer{elements.data()},                             \
        static_cast<int32_t>(dense.ld)
#define SPARSE                                                                                     \
    on.handle, matrix.rows, matrix.cols, matrix.nnz(), a.descr, a.values(), a.offsets.data(),      \
        a.indices.data()
    const auto size = STAGE(, _buffer_size, nullptr, c.offsets.data(), nullptr);
    const auto count = STAGE(_nnz, , c.offsets.data(), total.data());
    const auto fill = STAGE(, , c.values(), c.offsets.data(), c.indices.data());

    size_t bytes = 0;
    check(size(&bytes));
    scratch buffer(on.stream, bytes, placement::misaligned);
    void* const given = how.by_percentage ? buffer.data() : nullptr;
    c.spoil_offsets();
    c.spoil_entries();
    buffer.run(
        how.captured,
        [&]
        {
            check(count(given));
            check(fill(given));
        },
        [&]
        {
            c.expect_its_contents();
            EXPECT_EQ(total.get(), expected.nnz());
            c.spoil_offsets();
            c.spoil_entries();
        });
}

template <typename T>
void expect_as_reference(const host_csr& matrix, const setting& how)
{
    SCOPED_TRACE(testing::Message() << matrix.rows << " x " << matrix.cols << ", dense "
                                    << how.dense << ", limit " << how.limit);
    const int64_t zeros = how.dense ? int64_t{matrix.rows} * matrix.cols - matrix.nnz() : 0;
    const auto limit = static_cast<T>(how.limit);
    expect_pruned<T>(matrix, how,
                     reference::pruned(matrix, how.by_percentage ? reference::percentile(
                                                   matrix.values, zeros, limit)
                                                                 : limit));
}

void expect_compressed(const host_csr& matrix, rocsparse_datatype type, const setting& how,
                       const host_csr& expected)
{
    const context on;
    check(rocsparse_set_pointer_mode(on.handle, how.mode));
    const device_blocks a(on, as_blocks(matrix), type, how.base);
    device_blocks c(on, as_blocks(expected), type, how.base);
    const guarded_array<int32_t> counts(on.stream, host_vector<int32_t>(matrix.rows, -7));
    scalar<int32_t> total(on.stream, how.mode, -7);
    const auto tol = static_cast<float>(how.limit);
    c.spoil_offsets();
    c.spoil_entries();
    call_and_verify(
        on.stream, how.captured,
        [&]
        {
            check(CALL_TYPED(type, nnz_compress, on.handle, matrix.rows, a.descr, a.values(),
                             a.offsets.data(), counts.data(), total.data(), tol));
            check(CALL_TYPED(type, csr2csr_compress, on.handle, matrix.rows, matrix.cols, a.descr,
                             a.values(), a.offsets.data(), a.indices.data(), matrix.nnz(),
                             counts.data(), c.values(), c.offsets.data(), c.indices.data(), tol));
        },
        [&]
        {
            c.expect_its_contents();
            EXPECT_EQ(counts.to_host(), reference::lengths_between(expected.row_ptr));
            EXPECT_EQ(total.get(), expected.nnz());
        });
}

// Empty, small, with hubs over several tiles, and with runs of empty rows.
std::vector<csr_pattern<>> awkward_patterns()
{
    return {{0, 0, {0}, {}},
            {0, 3, {0}, {}},
            {2, 0, {0, 0, 0}, {}},
            {2, 3, {0, 0, 0}, {}},
            {1, 1, {0, 1}, {0}},
            random_pattern(33, 65, 2000, 1),
            random_pattern(2, 5000, 9000, 2),
            random_pattern(3001, 3, 4500, 3),
            make_pattern(shape::empty_rows, 130)};
}

setting variant(int number)
{
    return {.base = static_cast<rocsparse_index_base>(number % 2),
            .mode = static_cast<rocsparse_pointer_mode>(number / 2 % 2),
            .captured = number % 3 == 0};
}

TEST(pruning, gives_the_known_results)
{
    const host_csr row{{1, 4, {0, 4}, {0, 1, 2, 3}}, {1, -2, 2, 4}};
    for(const bool dense : {false, true})
    {
        const launches launched;
        expect_pruned<float>(row, {dense, true, 50}, {{1, 4, {0, 1}, {3}}, {4}});
        expect_pruned<double>(row, {dense, true, 0}, {{1, 4, {0, 3}, {1, 2, 3}}, {-2, 2, 4}});
        expect_pruned<double>(row, {dense, true, 100}, {{1, 4, {0, 0}, {}}, {}});
        EXPECT_TRUE(launched.include("count_digits"));
        EXPECT_TRUE(launched.include(dense ? "for_each_kept" : "count_larger"));
        expect_pruned<float>({row, {NAN, -2, 1, INFINITY}}, {dense, false, 1},
                             {{1, 4, {0, 2}, {1, 3}}, {-2, INFINITY}});
    }
    const host_csr tiny{{1, 2, {0, 2}, {1, 0}}, {1e-39, 0.5}};
    expect_compressed(tiny, f64, {}, tiny);
    expect_compressed({tiny, {{3, 4}, {4, 4}}}, rocsparse_datatype_f32_c, {.limit = 5},
                      {{1, 2, {0, 1}, {0}}, {{4, 4}}});
}

TEST(pruning, matches_the_reference)
{
    int number = 0;
    for(const csr_pattern<>& pattern : awkward_patterns())
    {
        for(const bool dense : {false, true})
            for(const bool by_percentage : {false, true})
            {
                setting how = variant(++number);
                how.dense = dense;
                how.by_percentage = by_percentage;
                how.limit = by_percentage ? 97.3 - number : 0.4;
                expect_as_reference<float>(with_numbers(pattern, f32, number % 5 == 0), how);
                expect_as_reference<double>(with_numbers(pattern, f64, number % 5 == 1), how);
            }
        ++number;
    }
}

TEST(pruning, csr2csr_compress_and_nnz_compress_match_the_reference)
{
    int number = 0;
    for(const csr_pattern<>& pattern : awkward_patterns())
        for(const rocsparse_datatype type : all_precisions)
        {
            setting how = variant(++number + pattern.rows);
            how.limit = number % 7 == 0 ? 100 : 0.5;
            const host_csr matrix = with_numbers(pattern, type, false);
            expect_compressed(matrix, type, how, reference::pruned(matrix, how.limit));
        }
}

TEST(pruning, ignores_entries_behind_the_last_offset)
{
    const host_csr padded{{1, 4, {0, 2}, {0, 1, 2, 3}}, {1, 2, 8, 9}};
    expect_pruned<double>(padded, {false, true, 50}, {{1, 4, {0, 1}, {1}}, {2}});
}

TEST(pruning, refuses_bad_arguments)
{
    const context on;
    const mat_descr descr;
    const mat_info info;
    const unchecked<void*> no_buffer(nullptr);
    const unchecked<const float*> no_values(nullptr);
    const unchecked<const int32_t*> no_columns(nullptr);
    const unchecked half(50.0F);
    const at_least lda{4};
#define A on.handle, 4, 4, 4, descr, unread, unread, unread
    sweep_arguments(rocsparse_sprune_csr2csr_buffer_size, A, unread, descr, no_values, unread,
                    no_columns, unread);
    sweep_arguments(rocsparse_dprune_csr2csr_nnz, A, unread, descr, unread, unread, no_buffer);
    sweep_arguments(rocsparse_dprune_csr2csr, A, unread, descr, unread, unread, unread, no_buffer);
    sweep_arguments(rocsparse_sprune_csr2csr_by_percentage_buffer_size, A, half, descr, no_values,
                    unread, no_columns, info, unread);
    sweep_arguments(rocsparse_sprune_csr2csr_nnz_by_percentage, A, half, descr, unread, unread,
                    info, unread);
    sweep_arguments(rocsparse_sprune_csr2csr_by_percentage, A, half, descr, unread, unread, unread,
                    info, unread);
    for(const double outside : {-0.1, 100.1, double{NAN}})
        EXPECT_STATUS(invalid_value, rocsparse_dprune_csr2csr_nnz_by_percentage(
                                         A, outside, descr, unread, unread, info, unread));
    const mat_descr unsorted;
    check(rocsparse_set_mat_storage_mode(unsorted, rocsparse_storage_mode_unsorted));
    EXPECT_STATUS(requires_sorted_storage,
                  rocsparse_dprune_csr2csr_nnz(A, unread, unsorted, unread, unread, nullptr));
#undef A
    sweep_arguments(rocsparse_sprune_dense2csr_buffer_size, on.handle, 4, 4, unread, lda, unread,
                    descr, no_values, unread, no_columns, unread);
    sweep_arguments(rocsparse_dprune_dense2csr, on.handle, 4, 4, unread, lda, unread, descr, unread,
                    unread, unread, no_buffer);
    sweep_arguments(rocsparse_sprune_dense2csr_nnz_by_percentage, on.handle, 4, 4, unread, lda,
                    half, descr, unread, unread, info, unread);
    sweep_arguments(rocsparse_snnz_compress, on.handle, 4, descr, no_values, unread, unread, unread,
                    half);
    sweep_arguments(rocsparse_scsr2csr_compress, on.handle, 4, 4, descr, unread, unread, unread, 4,
                    unread, unread, unread, unread, half);
    EXPECT_STATUS(invalid_value, rocsparse_znnz_compress(on.handle, 4, descr, unread, unread,
                                                         unread, unread, {-1, 5}));
    EXPECT_STATUS(requires_sorted_storage, rocsparse_snnz_compress(on.handle, 4, unsorted, unread,
                                                                   unread, unread, unread, 1));

    const device_blocks a(on, {{1, 1, {0, 1}, {0}}, {}, {1}}, f32, {});
    const float threshold = 0;
    EXPECT_STATUS(invalid_pointer, rocsparse_snnz_compress(on.handle, 1, descr, nullptr,
                                                           a.offsets.data(), unread, unread, 1));
    EXPECT_STATUS(invalid_pointer,
                  rocsparse_sprune_dense2csr(on.handle, 1, 1, a.values(), 1, &threshold, descr,
                                             nullptr, a.offsets.data(), nullptr, nullptr));
}
} // namespace
} // namespace tests
