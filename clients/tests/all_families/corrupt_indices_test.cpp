// Every analysis and check answers corrupt index arrays with a status. The sanitizers show a stray
// access or an overflow on the way, and the emulator a hang.
#include "common/generators.hpp"
#include "tests/support/patterns.hpp"
#include "tests/support/seeds.hpp"
#include "tests/support/staged.hpp"

#include <span>

namespace tests
{
namespace
{
// The host's copy of one index array, of either width.
class index_editor
{
public:
    index_editor(device_buffer& array, rocsparse_indextype type)
        : array_(array), wide_(type == rocsparse_indextype_i64), original_(array.to_host())
    {
        if(wide_)
            read<int64_t>();
        else
            read<int32_t>();
    }

    // A number outside [low, high], often one that overflows or that is in range once it is cut to
    // a narrower type.
    [[nodiscard]] int64_t any_outside(random_stream& random, int64_t low, int64_t high) const
    {
        const int64_t most = wide_ ? INT64_MAX : INT32_MAX;
        const int64_t far = high + 1 + random.below(most - high);
        return pick(random, std::array{low - 1, high + 1, most, most - 1, -most, -most - 1, far,
                                       -far - 1, low + (int64_t{1} << (wide_ ? 32 : 30))});
    }

    void upload_changes()
    {
        const std::vector<int32_t> narrow(indices.begin(), indices.end());
        array_.upload(wide_ ? std::as_bytes(std::span(indices)) : std::as_bytes(std::span(narrow)));
    }

    void undo() { array_.upload(original_); }

    std::vector<int64_t> indices;

private:
    template <typename Index>
    void read()
    {
        const auto* const first = reinterpret_cast<const Index*>(original_.data());
        indices.assign(first, first + original_.size() / sizeof(Index));
    }

    device_buffer& array_;
    bool wide_;
    host_vector<std::byte> original_;
};

// Changes one element, often at an end, or all.
void change_some(random_stream& random, int64_t size, const std::function<void(int64_t)>& change)
{
    if(random.below(4) != 0)
        return change(pick(random, std::array{int64_t{0}, size - 1, random.below(size)}));
    for(int64_t at = 0; at < size; ++at)
        change(at);
}

index_editor spoil_offsets(random_stream& random, device_pattern& a)
{
    index_editor array(a.offsets, a.style.offset_type());
    const int64_t size = std::ssize(array.indices) / a.batch_count;
    const auto offsets = std::span(array.indices).subspan(random.below(a.batch_count) * size, size);
    const int64_t first = offsets.front();
    const int64_t last = offsets.back();
    switch(random.below(size > 1 ? 6 : 4))
    {
    case 0:
        offsets.front() += either(random) ? 1 : -1;
        break;
    case 1: // one less would only make padding
        ++offsets.back();
        break;
    case 4: // one step down
    {
        const int64_t at = random.below(size - 1);
        offsets[at] = offsets[at + 1] + 1;
        break;
    }
    case 5: // in any order, but nearly all in range
        for(int64_t& offset : offsets.subspan(1, size - 2))
            offset = first + random.below(last - first + 1);
        offsets[size - 2] = last + 1;
        break;
    default:
        change_some(random, size,
                    [&](int64_t at) { offsets[at] = array.any_outside(random, first, last); });
    }
    array.upload_changes();
    return array;
}

index_editor spoil_indices(random_stream& random, device_pattern& a)
{
    const bool rows = a.col_ind.size() == 0 || (a.row_ind.size() != 0 && either(random));
    index_editor array(rows ? a.row_ind : a.col_ind, a.style.index_type());
    const int64_t base = a.style.base;
    change_some(random, std::ssize(array.indices),
                [&](int64_t at)
                {
                    const bool row = a.format == rocsparse_format_coo_aos ? at % 2 == 0 : rows;
                    array.indices[at] =
                        array.any_outside(random, base, base + (row ? a.rows : a.cols) - 1);
                });
    array.upload_changes();
    return array;
}

staged_case in_any_style(random_stream& random, staged_case given)
{
    given.style = {given.generic() ? pick(random, all_index_widths) : index_width::i32_i32,
                   either<rocsparse_index_base>(random)};
    given.members = given.takes_batches() ? pick(random, std::array{1, 3}) : 1;
    return given;
}

// Never empty, so that there is an index to spoil.
csr_pattern<> any_pattern(random_stream& random, bool square)
{
    const int32_t m = any_size(random, sized(80, 2000));
    if(square && either(random))
        return make_pattern(pick(random, std::array{shape::chain, shape::band, shape::hubs}), m);
    const int32_t n = square ? m : any_size(random, sized(80, 2000));
    return random_pattern(m, n, any_size(random, m * std::min(n, 30)), random.bits());
}

void expect_refusal(random_stream& random, const staged_case& given)
{
    SCOPED_TRACE(testing::Message() << given);
    staged_problem problem(given, any_pattern(random, given.needs_square()));
    const bool offsets = problem.pattern.offsets.size() != 0 && either(random);
    index_editor spoilt = (offsets ? spoil_offsets : spoil_indices)(random, problem.pattern);
    SCOPED_TRACE(offsets ? "with bad offsets" : "with bad indices");

    if(given.format == rocsparse_format_ell)
    {
        // Any column outside the matrix is padding. A check takes only -1 for that, so it may find
        // a fault in the layout as it was, too.
        EXPECT_STATUS(success, problem.analyse());
        EXPECT_STATUS(success, problem.compute());
        return;
    }
    if(given.computes())
    {
        EXPECT_STATUS(invalid_value, problem.analyse());
        // With no plan, the solves analyse on the spot.
        if(given.routine == staged_routine::spsv || given.routine == staged_routine::spsm)
        {
            EXPECT_STATUS(invalid_value, problem.compute());
        }
    }
    else
    {
        EXPECT_STATUS(success, problem.analyse());
        EXPECT_EQ(problem.verdict, offsets ? rocsparse_data_status_invalid_offset_ptr
                                           : rocsparse_data_status_invalid_index);
    }

    spoilt.undo();
    EXPECT_STATUS(success, problem.analyse());
    EXPECT_EQ(problem.verdict, rocsparse_data_status_success);
}

TEST(corrupt_indices, are_refused_and_the_objects_stay_usable)
{
    for_each_seed(4,
                  [](random_stream& random)
                  {
                      for(const staged_case& given : all_staged_cases())
                          expect_refusal(random, in_any_style(random, given));
                  });
}

// Only a check looks at the offsets, and only if there are rows. There are no indices or values for
// them to lead to.
void expect_offsets_unread(random_stream& random, const staged_case& given, int32_t m)
{
    SCOPED_TRACE(testing::Message() << given << ", m " << m);
    staged_problem problem(given, pattern_of(row_lists(m)));
    check(problem.analyse());
    const host_vector<double> expected = problem.result();

    spoil_offsets(random, problem.pattern);
    EXPECT_STATUS(success, problem.analyse());
    EXPECT_TRUE(same_bits(problem.result(), expected));
    EXPECT_EQ(problem.verdict == rocsparse_data_status_invalid_offset_ptr,
              !given.computes() && m > 0);
}

TEST(corrupt_indices, are_harmless_in_a_matrix_without_entries)
{
    for_each_seed(4,
                  [](random_stream& random)
                  {
                      for(const staged_case& given : all_staged_cases())
                          if(given.format == rocsparse_format_csr
                             || given.format == rocsparse_format_csc)
                              for(const int32_t m : {0, any_size(random, 300)})
                                  expect_offsets_unread(random, in_any_style(random, given), m);
                  });
}

// Only for the typed routines: no generic descriptor can be made with entries but no rows.
TEST(corrupt_indices, entries_without_rows_are_left_alone)
{
    for(const staged_case& given : all_staged_cases())
        if(!given.generic())
        {
            SCOPED_TRACE(testing::Message() << given);
            staged_problem problem(given, dense_blocks(5));
            const host_vector<double> before = problem.outputs();
            problem.pattern.rows = problem.pattern.cols = 0;
            const rocsparse_status expected = given.routine == staged_routine::csrmv
                                                  ? rocsparse_status_invalid_size
                                                  : rocsparse_status_success;
            EXPECT_TRUE(has_status(problem.analyse(), expected));
            EXPECT_TRUE(has_status(problem.compute(), expected));
            EXPECT_TRUE(same_bits(problem.outputs(), before));
        }
}
} // namespace
} // namespace tests
