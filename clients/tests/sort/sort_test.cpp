// csrsort, cscsort and coosort, against std::stable_sort.
#include "tests/support/argument_sweep.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/seeds.hpp"
#include "tests/support/unsorted.hpp"

namespace tests
{
namespace
{
enum class routine
{
    csrsort,
    cscsort,
    coosort_by_row,
    coosort_by_column
};

struct sort_style
{
    rocsparse_index_base base = rocsparse_index_base_zero;
    bool with_perm = true;
    placement place = placement::aligned;
    bool captured = false;
};

// The major index is the one that decides first: the row in csrsort and in coosort_by_row.
struct entries
{
    index_list major;
    index_list minor;
    index_list perm;
};

// Any numbers may stand in perm, negative and repeated ones too.
entries with_perm(index_list major, index_list minor, const sort_style& style)
{
    index_list perm(style.with_perm ? minor.size() : 0);
    random_stream random(7);
    std::generate(perm.begin(), perm.end(), [&] { return static_cast<int32_t>(random.bits()); });
    return {based(std::move(major), style.base), based(std::move(minor), style.base), perm};
}

entries sorted(const entries& given)
{
    const index_list order = stable_order(given.major, given.minor);
    return {gathered(given.major, order), gathered(given.minor, order),
            given.perm.empty() ? given.perm : gathered(given.perm, order)};
}

// Sorts the pattern's rows, which for cscsort are the columns of its transpose.
void expect_segments_sorted(routine which, const csr_pattern<>& a, const sort_style& style = {})
{
    const context on;
    const entries given = with_perm(row_of_each_entry(a), a.col_ind, style);
    const guarded_array offsets(on.stream, based(a.row_ptr, style.base), style.place);
    guarded_array minor(on.stream, given.minor, style.place);
    guarded_array perm(on.stream, given.perm, style.place);
    const bool by_row = which == routine::csrsort;
    const int32_t m = by_row ? a.rows : a.cols;
    const int32_t n = by_row ? a.cols : a.rows;

    size_t bytes = 0;
    check((by_row ? rocsparse_csrsort_buffer_size : rocsparse_cscsort_buffer_size)(
        on.handle, m, n, a.nnz(), offsets.data(), minor.data(), &bytes));
    scratch buffer(on.stream, bytes, style.place);
    const mat_descr descr(style.base);
    const entries expected = sorted(given);
    buffer.run(
        style.captured,
        [&]
        {
            check((by_row ? rocsparse_csrsort : rocsparse_cscsort)(on.handle, m, n, a.nnz(), descr,
                                                                   offsets.data(), minor.data(),
                                                                   perm.data(), buffer.data()));
        },
        [&]
        {
            EXPECT_TRUE(same_indices(minor.to_host(), expected.minor));
            EXPECT_TRUE(same_indices(perm.to_host(), expected.perm));
            minor.upload(given.minor);
            perm.upload(given.perm);
        });
    EXPECT_TRUE(same_indices(offsets.to_host(), based(a.row_ptr, style.base)));
}

void expect_triplets_sorted(routine which, int32_t majors, int32_t minors, const entries& given,
                            const entries& expected, const sort_style& style = {})
{
    const context on;
    guarded_array major(on.stream, given.major, style.place);
    guarded_array minor(on.stream, given.minor, style.place);
    guarded_array perm(on.stream, given.perm, style.place);
    const bool by_row = which == routine::coosort_by_row;
    const auto call = [&](auto function, auto... rest)
    {
        check(function(on.handle, by_row ? majors : minors, by_row ? minors : majors,
                       static_cast<int32_t>(major.size()), (by_row ? major : minor).data(),
                       (by_row ? minor : major).data(), rest...));
    };

    size_t bytes = 0;
    call(rocsparse_coosort_buffer_size, &bytes);
    scratch buffer(on.stream, bytes, style.place);
    buffer.run(
        style.captured,
        [&]
        {
            call(by_row ? rocsparse_coosort_by_row : rocsparse_coosort_by_column, perm.data(),
                 buffer.data());
        },
        [&]
        {
            EXPECT_TRUE(same_indices(major.to_host(), expected.major));
            EXPECT_TRUE(same_indices(minor.to_host(), expected.minor));
            EXPECT_TRUE(same_indices(perm.to_host(), expected.perm));
            major.upload(given.major);
            minor.upload(given.minor);
            perm.upload(given.perm);
        });
}

// coosort gets the pattern's entries in a random order.
void expect_sorted(routine which, const csr_pattern<>& a, const sort_style& style = {})
{
    SCOPED_TRACE(testing::Message() << "routine " << static_cast<int>(which) << ", " << a.rows
                                    << " x " << a.cols << " with " << a.nnz() << " entries, base "
                                    << style.base << ", perm " << style.with_perm);
    if(which == routine::csrsort || which == routine::cscsort)
        return expect_segments_sorted(which, a, style);
    const index_list order = random_order(a.nnz(), 3);
    const entries given =
        with_perm(gathered(row_of_each_entry(a), order), gathered(a.col_ind, order), style);
    expect_triplets_sorted(which, a.rows, a.cols, given, sorted(given), style);
}

// The order is then undefined, but the call ends, stays inside its arrays and loses no entry.
void expect_entries_kept(const csr_pattern<>& a, const index_list& corrupt_offsets,
                         rocsparse_index_base base)
{
    const context on;
    const guarded_array offsets(on.stream, corrupt_offsets);
    const guarded_array indices(on.stream, a.col_ind);
    const index_list identity = identity_order(a.nnz());
    const guarded_array perm(on.stream, identity);
    size_t bytes = 0;
    check(rocsparse_csrsort_buffer_size(on.handle, a.rows, a.cols, a.nnz(), offsets.data(),
                                        indices.data(), &bytes));
    const scratch buffer(on.stream, bytes);
    check(rocsparse_csrsort(on.handle, a.rows, a.cols, a.nnz(), mat_descr(base), offsets.data(),
                            indices.data(), perm.data(), buffer.data()));

    const index_list order = perm.to_host();
    ASSERT_TRUE(same_indices(gathered(order, stable_order(order, order)), identity));
    EXPECT_TRUE(same_indices(indices.to_host(), gathered(a.col_ind, order)));
}

constexpr std::array all_routines{routine::csrsort, routine::cscsort, routine::coosort_by_row,
                                  routine::coosort_by_column};
constexpr std::array routines_by_row{routine::csrsort, routine::coosort_by_row};
constexpr auto one = rocsparse_index_base_one;

// Rows of each kind that a sort is likely to tell apart.
const index_list mixed_lengths{3, 0, 1, 40, 2, 9000, 0, 0, 7, 300, 1500, 5, 17, 0};

TEST(sort, every_short_length)
{
    index_list lengths(301);
    std::iota(lengths.begin(), lengths.end(), 0);
    expect_sorted(routine::csrsort, random_rows(lengths, 200));
    expect_sorted(routine::csrsort, random_rows(gathered(lengths, random_order(301, 1)), 1 << 20),
                  {.base = one, .with_perm = false});
}

TEST(sort, rows_of_one_length)
{
    for(const int32_t length : {1, 2, 3, 5, 8, 9, 16, 27, 32, 33, 64, 81, 129, 600})
        expect_sorted(routine::csrsort,
                      random_rows(index_list(sized(5000, 500000) / length, length), 3 * length));
}

// Only a tile without duplicates is sorted by its entries' ranks.
TEST(sort, rows_of_distinct_indices)
{
    for(const int32_t shortest : {1, 40, 75, 130, 315})
    {
        index_list lengths(17);
        std::iota(lengths.begin(), lengths.end(), shortest);
        csr_pattern<> a = random_rows(lengths, 1 << 14);
        a.col_ind = random_order(a.nnz(), shortest);
        expect_sorted(routine::csrsort, a);
    }
}

// A row of 3 to 8 chunks of 1152 entries is finished by searches, and others by merges. Searches
// need a block for each slice, which on a small device only a small matrix has.
TEST(sort, rows_of_a_few_chunks)
{
    for(const int32_t length : {2305, 3457, 4608})
        for(const int32_t columns : {3, INT32_MAX})
            expect_sorted(routine::csrsort, random_rows({length}, columns));
    for(const int32_t columns : {3, INT32_MAX})
        expect_sorted(routine::csrsort, random_rows({2304, 2305, 7, 4608, 9216, 9217}, columns));
}

TEST(sort, lengths_around_powers_of_two)
{
    index_list lengths;
    for(int32_t power = 1 << 9; power <= 1 << 15; power *= 2)
        lengths.insert(lengths.end(), {power - 1, power, power + 1});
    expect_sorted(routine::csrsort, random_rows(lengths, 20000));
    if(!emulated)
        for(const int32_t length : lengths)
            expect_sorted(routine::csrsort, random_rows({length}, 20000));
}

TEST(sort, huge_rows)
{
    constexpr int32_t huge = sized(100000, 5000000);
    expect_sorted(routine::csrsort, random_rows({huge}, huge / 2));
    expect_sorted(routine::cscsort, random_rows({2, huge / 3, 0, huge / 5, huge / 4, 1}, INT32_MAX),
                  {.base = one, .with_perm = false});
    expect_sorted(routine::coosort_by_row, random_rows({1, huge, 1}, huge / 2));
}

TEST(sort, random_mixes_of_lengths)
{
    for_each_seed(sized(8, 100),
                  [](random_stream& random)
                  {
                      const int longest_bits = 2 + random.below(sized(13, 17));
                      index_list lengths;
                      for(int32_t total = 0; total < sized(8000, 300000); total += lengths.back())
                          lengths.push_back(random.below(2 << random.below(longest_bits)));
                      const int32_t columns = 1 + random.below(INT32_MAX >> random.below(31));
                      const sort_style style{either<rocsparse_index_base>(random),
                                             random.below(3) != 0, either<placement>(random),
                                             either(random)};
                      const routine which = pick(random, all_routines);
                      expect_sorted(which, random_rows(lengths, columns, random.bits()), style);
                  });
}

TEST(sort, many_empty_rows)
{
    index_list lengths(sized(60000, 5000000), 0);
    for(size_t kind = 0; kind < mixed_lengths.size(); ++kind)
        lengths[(kind + 1) * (lengths.size() / 16)] = mixed_lengths[kind];
    for(const routine which : routines_by_row)
        expect_sorted(which, random_rows(lengths, 5000));
}

TEST(sort, sorted_reversed_and_nearly_sorted_rows)
{
    csr_pattern<> a = random_rows(mixed_lengths, 2000);
    const auto change_rows = [&](auto change)
    {
        for(int32_t row = 0; row < a.rows; ++row)
            if(a.row_length(row) > 0)
                change(a.col_ind.begin() + a.row_ptr[row], a.col_ind.begin() + a.row_ptr[row + 1]);
        expect_sorted(routine::csrsort, a);
    };
    change_rows([](auto first, auto end) { std::sort(first, end); });
    change_rows([](auto first, auto end) { std::rotate(first, first + 1, end); });
    change_rows([](auto first, auto end) { std::sort(first, end, std::greater()); });
}

// One pair out of order, wherever it stands, must keep a row from passing for sorted.
TEST(sort, one_swapped_pair)
{
    for(const int32_t place : {1, 32, 64, 256, 1024, 2048, 4096, 4199})
    {
        csr_pattern<> a = random_rows({4200}, 4200);
        std::iota(a.col_ind.begin(), a.col_ind.end(), 0);
        std::swap(a.col_ind[place - 1], a.col_ind[place]);
        expect_sorted(routine::csrsort, a);
    }
}

// Few columns make many duplicates. With base 1 the last of 2^k columns needs one more bit.
TEST(sort, any_number_of_columns)
{
    for(const int32_t columns : {1, 2, 256, 1 << 16, 1 << 21, (1 << 27) + 1, INT32_MAX})
        for(const routine which : routines_by_row)
            expect_sorted(which, random_rows(mixed_lengths, columns), {.base = one});
}

TEST(sort, survives_corrupt_offsets)
{
    index_list mostly_empty(20000, 0);
    mostly_empty[5] = mostly_empty[9000] = mostly_empty[19000] = 60;
    random_stream random(1);
    for(const index_list& lengths :
        {index_list{3, 0, 2500, 40, 1300, 7}, index_list(600, 7), mostly_empty})
    {
        const csr_pattern<> a = random_rows(lengths, 1 << 20);
        const int32_t nnz = a.nnz();
        const std::array<std::function<int32_t(int32_t)>, 9> spoilers{
            [](int32_t) { return INT32_MIN; },
            [](int32_t) { return INT32_MAX; },
            [&](int32_t row) { return a.row_ptr[row] + 9; },
            [&](int32_t row) { return a.row_ptr[row] - 9; },
            [&](int32_t row) { return a.row_ptr[row] / 2; },
            [&](int32_t row) { return nnz - a.row_ptr[row]; },
            [&](int32_t row) { return row % 2 * nnz; },
            [&](int32_t) { return static_cast<int32_t>(random.below(nnz)); },
            [&](int32_t) { return static_cast<int32_t>(random.bits()); }};
        for(size_t kind = 0; kind < spoilers.size(); ++kind)
            for(const int32_t one_in : {1, std::min(a.rows / 2, 50)})
            {
                SCOPED_TRACE(testing::Message()
                             << a.rows << " rows, kind " << kind << ", one in " << one_in);
                index_list offsets = a.row_ptr;
                for(int32_t row = 0; row <= a.rows; ++row)
                    if(random.below(one_in) == 0)
                        offsets[row] = spoilers.at(kind)(row);
                expect_entries_kept(a, offsets, static_cast<rocsparse_index_base>(kind % 2 == 0));
            }
    }
}

TEST(sort, every_style)
{
    const csr_pattern<> a = random_rows(mixed_lengths, 1024);
    for(const routine which : all_routines)
    {
        expect_sorted(which, a, {.base = one, .place = placement::misaligned});
        expect_sorted(which, a, {.with_perm = false});
    }
}

TEST(sort, can_be_captured)
{
    for(const routine which : all_routines)
        expect_sorted(which, random_rows(mixed_lengths, 1024), {.captured = true});
}

TEST(coosort, orders_by_both_indices)
{
    expect_triplets_sorted(routine::coosort_by_row, 2, 2,
                           {{1, 0, 1, 0}, {1, 1, 0, 0}, {0, 1, 2, 3}},
                           {{0, 0, 1, 1}, {0, 1, 0, 1}, {3, 1, 2, 0}});
}

// The sizes lie on both sides of where a row and a column fit one word together.
TEST(coosort, any_dimensions)
{
    const std::array sizes{1, 2, 1 << 15, (1 << 16) - 1, 1 << 16, INT32_MAX};
    for(const int32_t majors : sizes)
        for(const int32_t minors : sizes)
            for(const auto base : {rocsparse_index_base_zero, one})
            {
                SCOPED_TRACE(testing::Message() << majors << " x " << minors << ", base " << base);
                const int32_t count = sized(300, 20000);
                const entries given = with_perm(random_rows({count}, majors, 1).col_ind,
                                                random_rows({count}, minors, 2).col_ind, {base});
                expect_triplets_sorted(routine::coosort_by_row, majors, minors, given,
                                       sorted(given));
            }
}

TEST(sort, tiny_problems)
{
    for(const routine which : all_routines)
        for(const index_list& lengths : {index_list{0, 0}, {1}, {0, 2}})
            expect_sorted(which, random_rows(lengths, 3));
}

TEST(sort, empty_problems_need_no_arrays)
{
    const context on;
    const mat_descr descr;
    for(const auto& [m, n] : {std::pair{0, 0}, {0, 4}, {4, 0}, {4, 4}})
    {
        for(const auto query : {rocsparse_csrsort_buffer_size, rocsparse_cscsort_buffer_size,
                                rocsparse_coosort_buffer_size})
        {
            size_t bytes = 0;
            EXPECT_STATUS(success, query(on.handle, m, n, 0, nullptr, nullptr, &bytes));
            EXPECT_GT(bytes, 0);
        }
        for(const auto sort : {rocsparse_csrsort, rocsparse_cscsort})
            EXPECT_STATUS(success,
                          sort(on.handle, m, n, 0, descr, nullptr, nullptr, nullptr, nullptr));
        for(const auto sort : {rocsparse_coosort_by_row, rocsparse_coosort_by_column})
            EXPECT_STATUS(success, sort(on.handle, m, n, 0, nullptr, nullptr, nullptr, nullptr));
    }
}

TEST(sort, checks_each_argument)
{
    const context on;
    const mat_descr descr;
    const unchecked<rocsparse_int*> perm(unread);
    for(const auto query : {rocsparse_csrsort_buffer_size, rocsparse_cscsort_buffer_size,
                            rocsparse_coosort_buffer_size})
        sweep_arguments(query, on.handle, 4, 5, 6, unread, unread, unread);
    for(const auto sort : {rocsparse_csrsort, rocsparse_cscsort})
        sweep_arguments(sort, on.handle, 4, 5, 6, descr, unread, unread, perm, unread);
    for(const auto sort : {rocsparse_coosort_by_row, rocsparse_coosort_by_column})
        sweep_arguments(sort, on.handle, 4, 5, 6, unread, unread, perm, unread);
}
} // namespace
} // namespace tests
