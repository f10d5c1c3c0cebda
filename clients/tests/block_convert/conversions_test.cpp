// The conversions of block formats against the reference.
#include "common/generators.hpp"
#include "reference/block_conversion.hpp"
#include "tests/support/choices.hpp"
#include "tests/support/device_blocks.hpp"
#include "tests/support/launches.hpp"
#include "tests/support/patterns.hpp"
#include "tests/support/scratch.hpp"

namespace tests
{
namespace
{
constexpr auto by_row = rocsparse_direction_row;
constexpr auto by_column = rocsparse_direction_column;

// The options of a call, from the bits of a number.
struct options
{
    explicit options(uint64_t choice)
        : bits(choice), type(all_precisions[bits % 4]), direction(bit<rocsparse_direction>(2)),
          source_base(bit<rocsparse_index_base>(3)), target_base(bit<rocsparse_index_base>(4)),
          mode(bit<rocsparse_pointer_mode>(5)), captured(bit<bool>(6))
    {
    }

    template <typename Choice>
    [[nodiscard]] Choice bit(int place) const
    {
        return static_cast<Choice>(bits >> place & 1);
    }

    uint64_t bits;
    rocsparse_datatype type;
    rocsparse_direction direction;
    rocsparse_index_base source_base;
    rocsparse_index_base target_base;
    rocsparse_pointer_mode mode;
    bool captured;
};

class block_conversion : public testing::Test
{
protected:
    // Runs through all combinations, and changes most options from one call to the next.
    options next() { return options(choice_ = (choice_ + 45) % 128); }

    // Both stages. A source with blocks of one element goes through the entries for CSR too.
    void expect_reblocked(const host_blocks& source, const host_blocks& expected, options how)
    {
        SCOPED_TRACE(testing::Message() << source.shape.height << 'x' << source.shape.width
                                        << " to " << expected.shape.height << 'x'
                                        << expected.shape.width << ", options " << how.bits);
        const device_blocks a(on, source, how.type, how.source_base);
        device_blocks c(on, expected, how.type, how.target_base);
        const int32_t m = source.rows;
        const int32_t n = source.cols;
        const int32_t r = expected.shape.height;
        const int32_t w = expected.shape.width;
        const rocsparse_direction dir = expected.shape.direction;
        size_t bytes = 0;
        check(CALL_TYPED(how.type, gebsr2gebsr_buffer_size, on.handle, dir, m, n, source.nnz(),
                         a.descr, a.values(), a.offsets.data(), a.indices.data(),
                         source.shape.height, source.shape.width, r, w, &bytes));
        scratch buffer(on.stream, bytes);
        check(rocsparse_set_pointer_mode(on.handle, how.mode));

        using count_stage = std::function<rocsparse_status(int32_t*)>;
        const auto run =
            [&](const count_stage& count, const std::function<rocsparse_status()>& fill)
        {
            scalar<int32_t> total(on.stream, how.mode, -7);
            c.spoil_offsets();
            c.spoil_entries();
            buffer.run(
                how.captured && how.mode == rocsparse_pointer_mode_device,
                [&] { check(count(total.data())); },
                [&] { EXPECT_EQ(total.get(), expected.nnz()); });
            ASSERT_TRUE(c.has_its_offsets());
            buffer.run(
                how.captured, [&] { check(fill()); },
                [&]
                {
                    c.expect_its_contents();
                    c.spoil_entries();
                });
        };
        run(
            [&](int32_t* total)
            {
                return rocsparse_gebsr2gebsr_nnz(on.handle, dir, m, n, source.nnz(), a.descr,
                                                 a.offsets.data(), a.indices.data(),
                                                 source.shape.height, source.shape.width, c.descr,
                                                 c.offsets.data(), r, w, total, buffer.data());
            },
            [&]
            {
                return CALL_TYPED(how.type, gebsr2gebsr, on.handle, dir, m, n, source.nnz(),
                                  a.descr, a.values(), a.offsets.data(), a.indices.data(),
                                  source.shape.height, source.shape.width, c.descr, c.values(),
                                  c.offsets.data(), c.indices.data(), r, w, buffer.data());
            });
        if(source.shape.size() == 1)
            run(
                [&](int32_t* total)
                {
                    return rocsparse_csr2gebsr_nnz(on.handle, dir, m, n, a.descr, a.offsets.data(),
                                                   a.indices.data(), c.descr, c.offsets.data(), r,
                                                   w, total, nullptr);
                },
                [&]
                {
                    return CALL_TYPED(how.type, csr2gebsr, on.handle, dir, m, n, a.descr,
                                      a.values(), a.offsets.data(), a.indices.data(), c.descr,
                                      c.values(), c.offsets.data(), c.indices.data(), r, w,
                                      nullptr);
                });
        if(source.shape.size() == 1 && r == w)
            run(
                [&](int32_t* total)
                {
                    return rocsparse_csr2bsr_nnz(on.handle, dir, m, n, a.descr, a.offsets.data(),
                                                 a.indices.data(), r, c.descr, c.offsets.data(),
                                                 total);
                },
                [&]
                {
                    return CALL_TYPED(how.type, csr2bsr, on.handle, dir, m, n, a.descr, a.values(),
                                      a.offsets.data(), a.indices.data(), r, c.descr, c.values(),
                                      c.offsets.data(), c.indices.data());
                });
        a.expect_its_contents();
    }

    void reblock(const csr_pattern<>& pattern, block_shape from, block_shape to)
    {
        const options how = next();
        from.direction = to.direction = how.direction;
        const host_blocks source = with_blocks(pattern, from, how.type);
        expect_reblocked(source, reference::to_blocks(expanded(source), to), how);
    }

    void expand(const csr_pattern<>& pattern, block_shape shape)
    {
        const options how = next();
        SCOPED_TRACE(testing::Message()
                     << shape.height << 'x' << shape.width << ", options " << how.bits);
        shape.direction = how.direction;
        const device_blocks a(on, with_blocks(pattern, shape, how.type), how.type, how.source_base);
        const csr_matrix<number> expected = expanded(a.host);
        device_blocks c(on, {expected, {}, expected.values}, how.type, how.target_base);
        const auto run = [&](const std::function<rocsparse_status()>& call)
        {
            c.spoil_offsets();
            c.spoil_entries();
            call_and_verify(
                on.stream, how.captured, [&] { check(call()); },
                [&]
                {
                    c.expect_its_contents();
                    c.spoil_entries();
                });
        };
        run(
            [&]
            {
                return CALL_TYPED(how.type, gebsr2csr, on.handle, how.direction, pattern.rows,
                                  pattern.cols, a.descr, a.values(), a.offsets.data(),
                                  a.indices.data(), shape.height, shape.width, c.descr, c.values(),
                                  c.offsets.data(), c.indices.data());
            });
        if(shape.height == shape.width)
            run(
                [&]
                {
                    return CALL_TYPED(how.type, bsr2csr, on.handle, how.direction, pattern.rows,
                                      pattern.cols, a.descr, a.values(), a.offsets.data(),
                                      a.indices.data(), shape.height, c.descr, c.values(),
                                      c.offsets.data(), c.indices.data());
                });
    }

    void order_by_column(const csr_pattern<>& pattern, block_shape shape)
    {
        const options how = next();
        SCOPED_TRACE(testing::Message()
                     << shape.height << 'x' << shape.width << ", options " << how.bits);
        const device_blocks a(on, with_blocks(pattern, shape, how.type), how.type, how.source_base);
        device_blocks c(on, reference::ordered_by_column(a.host), how.type, a.base);
        size_t bytes = 0;
        check(CALL_TYPED(how.type, gebsr2gebsc_buffer_size, on.handle, pattern.rows, pattern.cols,
                         pattern.nnz(), a.values(), a.offsets.data(), a.indices.data(),
                         shape.height, shape.width, &bytes));
        scratch buffer(on.stream, bytes, placement::misaligned);
        const auto call = [&](any_pointer from, any_pointer to, rocsparse_action action)
        {
            check(CALL_TYPED(how.type, gebsr2gebsc, on.handle, pattern.rows, pattern.cols,
                             pattern.nnz(), from, a.offsets.data(), a.indices.data(), shape.height,
                             shape.width, to, c.indices.data(), c.offsets.data(), action, a.base,
                             pattern.nnz() > 0 ? buffer.data() : nullptr));
        };
        c.spoil_offsets();
        c.spoil_entries();
        buffer.run(
            how.captured, [&] { call(a.values(), c.values(), rocsparse_action_numeric); },
            [&]
            {
                c.expect_its_contents();
                c.spoil_offsets();
                c.spoil_entries();
            });
        call({}, {}, rocsparse_action_symbolic);
        EXPECT_TRUE(c.has_its_offsets() && c.has_its_indices());
    }

    void expect_padded(const host_blocks& source, int32_t m, const numbers& expected, options how)
    {
        device_blocks a(on, source, how.type, how.source_base);
        check(rocsparse_set_mat_storage_mode(a.descr, rocsparse_storage_mode_unsorted));
        const auto call = [&]
        {
            check(CALL_TYPED(how.type, bsrpad_value, on.handle, m, source.rows, source.nnz(),
                             source.shape.height, 9.0F, a.descr, a.values(), a.offsets.data(),
                             a.indices.data()));
        };
        call_and_verify(on.stream, how.captured, call,
                        [&]
                        {
                            EXPECT_TRUE(same_bits(a.stored.to_host(), expected))
                                << source.shape.height << ", m = " << m;
                            a.stored.upload(source.values);
                        });
    }

    void pad(const csr_pattern<>& pattern, int32_t size, int32_t m)
    {
        const options how = next();
        const host_blocks source = with_blocks(pattern, {size, size, how.direction}, how.type);
        expect_padded(source, m, reference::padded(source, m, number(9)).values, how);
    }

    context on;

private:
    uint64_t choice_ = 0;
};

TEST_F(block_conversion, csr2bsr_and_bsrpad_value_give_the_example)
{
    const host_blocks source{{3, 3, {0, 2, 3, 4}, {0, 1, 1, 2}}, {}, {1, 2, 3, 4}};
    const host_blocks blocks{
        {2, 2, {0, 1, 2}, {0, 1}}, {2, 2, by_column}, {1, 0, 2, 3, 4, 0, 0, 0}};
    for(uint64_t choice = 0; choice < 4; ++choice)
    {
        expect_reblocked(source, blocks, options(choice));
        expect_padded(blocks, 3, {1, 0, 2, 3, 4, 0, 0, 9}, options(choice));
    }
}

TEST_F(block_conversion, csr2bsr_and_csr2gebsr_keep_zeros_and_the_last_duplicate)
{
    const host_blocks source{
        {2, 6, {0, 7, 9}, {2, 2, 2, 2, 2, 2, 5, 0, 0}}, {}, {1, 2, 3, 4, 5, 6, 0, 7, 8}};
    expect_reblocked(
        source, {{1, 3, {0, 3}, {0, 1, 2}}, {2, 2, by_row}, {0, 0, 8, 0, 6, 0, 0, 0, 0, 0, 0, 0}},
        next());
    expect_reblocked(source, {{1, 6, {0, 3}, {0, 2, 5}}, {2, 1, by_row}, {0, 8, 6, 0, 0, 0}},
                     options(0));
}

TEST_F(block_conversion, csr2bsr_and_csr2gebsr_match_the_reference)
{
    for(const int32_t size : block_sizes)
    {
        reblock(random_pattern(139, 301, 700, size), {}, {size, size});
        reblock(make_pattern(shape::mixed, 200, size), {}, {size, size});
        for(const int32_t other : {1, 2, 7})
        {
            reblock(random_pattern(150, 77, 300, size), {}, {size, other});
            reblock(make_pattern(shape::empty_rows, 100, size), {}, {other, size});
        }
    }
}

TEST_F(block_conversion, gebsr2gebsr_matches_the_reference)
{
    uint64_t seed = 0;
    for(const int32_t from : block_sizes)
        for(const int32_t to : block_sizes)
        {
            random_stream random(1, ++seed);
            const auto any_size = [&] { return block_sizes[random.below(10)]; };
            const csr_pattern<> pattern =
                from > 9 ? random_pattern(4, 5, 6, seed) : random_pattern(13, 17, 40, seed);
            reblock(pattern, {from, any_size()}, {to, any_size()});
            reblock(pattern, {any_size(), from}, {any_size(), to});
        }
}

TEST_F(block_conversion, bsr2csr_gebsr2csr_and_gebsr2gebsc_match_the_reference)
{
    for(const int32_t size : block_sizes)
        for(const block_shape blocks : {block_shape{size, size}, {size, 3}, {1, size}})
        {
            const csr_pattern<> pattern = blocks.size() > 100
                                              ? random_pattern(7, 4, 6, size)
                                              : make_pattern(shape::empty_rows, 50, size);
            expand(pattern, blocks);
            order_by_column(pattern, blocks);
        }
}

TEST_F(block_conversion, gebsr2gebsc_takes_unsorted_rows)
{
    order_by_column(pattern_of({{2, 0, 1}, {}, {1, 0}}), {2, 3});
}

TEST_F(block_conversion, gebsr2gebsc_ignores_blocks_behind_the_last_offset)
{
    const auto type = rocsparse_datatype_f64_r;
    const device_blocks a(on, {{2, 2, {0, 1, 2}, {1, 0, 99}}, {1, 2}, {1, 2, 3, 4, 5, 6}}, type,
                          {});
    device_blocks c(on, {{2, 2, {0, 1, 2}, {1, 0, -7}}, {1, 2}, {3, 4, 1, 2, 8, 8}}, type, {});
    c.spoil_offsets();
    c.spoil_entries();
    c.stored.upload(numbers(6, 8));
    size_t bytes = 0;
    check(rocsparse_dgebsr2gebsc_buffer_size(on.handle, 2, 2, 3, nullptr, a.offsets.data(),
                                             a.indices.data(), 1, 2, &bytes));
    const scratch buffer(on.stream, bytes);
    check(rocsparse_dgebsr2gebsc(on.handle, 2, 2, 3, a.values(), a.offsets.data(), a.indices.data(),
                                 1, 2, c.values(), c.indices.data(), c.offsets.data(),
                                 rocsparse_action_numeric, a.base, buffer.data()));
    c.expect_its_contents();
}

TEST_F(block_conversion, bsrpad_value_matches_the_reference)
{
    for(const int32_t size : block_sizes)
        for(const int32_t m : {2 * size + 1, 3 * size - size / 2, 3 * size})
        {
            pad(pattern_of({{0, 2}, {}, {1, 2, 0}}), size, m);
            pad(pattern_of({{2}, {1, 2}, {0, 1}}), size, m);
        }
}

TEST_F(block_conversion, takes_empty_matrices)
{
    for(const auto& [rows, cols] : {std::pair{0, 0}, {0, 5}, {5, 0}, {5, 5}})
        for(int round = 0; round < 4; ++round)
        {
            const csr_pattern<> empty = empty_pattern(rows, cols);
            reblock(empty, {}, {2, 2});
            reblock(empty, {2, 3}, {3, 2});
            expand(empty, {2, 2});
            order_by_column(empty, {2, 3});
            pad(empty, 2, std::max(2 * rows - 1, 0));
        }
}

// Long rows side by side, whose entries interleave, between runs of empty rows.
TEST_F(block_conversion, shares_out_hub_rows)
{
    const int32_t n = sized(12000, 2000000);
    row_lists rows(n);
    for(int32_t column = 0; column < n; ++column)
    {
        rows[300 + column / 5 % 3].push_back(column);
        if(column % 7 == 0)
            rows[303].push_back(column);
        if(column > n / 2)
            rows.back().push_back(column);
    }
    const csr_pattern<> hubs = pattern_of(rows);
    reblock(hubs, {}, {4, 4});
    reblock(hubs, {}, {1, 3});
    reblock(hubs, {2, 3}, {3, 2});
    expand(hubs, {2, 2});
    order_by_column(hubs, {1, 2});
    pad(hubs, 2, 2 * n - 1);
}

TEST_F(block_conversion, csr2gebsr_takes_the_widest_matrix)
{
    const csr_pattern<> wide{2, INT32_MAX, {0, 2, 4}, {5, INT32_MAX - 1, 0, INT32_MAX - 1}};
    reblock(wide, {}, {2, 5});
    reblock(wide, {}, {2, 1});
}

TEST_F(block_conversion, gebsr2gebsr_merges_only_where_block_rows_meet)
{
    const csr_pattern<> pattern = make_pattern(shape::scattered, 30);
    const launches split;
    reblock(pattern, {6, 2}, {3, 5});
    EXPECT_TRUE(split.include("list_owners"));
    EXPECT_TRUE(split.exclude("merge_runs"));
    const launches joined;
    reblock(pattern, {6, 2}, {4, 5});
    EXPECT_TRUE(joined.include("merge_runs"));
}
} // namespace
} // namespace tests
