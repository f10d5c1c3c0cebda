// Each primitive alone, at sizes around those of its waves, blocks and grids.
#include "fixture.hpp"
#include "prim/for_each.hpp"
#include "prim/scan.hpp"
#include "prim/search.hpp"
#include "prim/sort.hpp"
#include "prim/transpose.hpp"

// nvcc allows no device lambda in the body of a test, so those are in functions of their own.
namespace rocsparse
{
namespace
{
// The smallest sizes, powers of two with their neighbours, and `large`.
std::vector<int64_t> awkward_sizes(int64_t large)
{
    std::vector<int64_t> sizes{0, 1, 2};
    for(int64_t power = 32; power <= 2048; power *= 2)
        sizes.insert(sizes.end(), {power - 1, power, power + 1});
    sizes.push_back(large);
    return sizes;
}

void count_visits(const context& on, int64_t count, int* visits)
{
    prim::for_each(on, count, [=] __device__(int64_t index) { ++visits[index]; });
}

TEST(prim_for_each, visits_each_index_once)
{
    const int64_t device_threads = context{}.device.resident_blocks(1);
    for(const int64_t count : awkward_sizes(9 * device_threads + 1))
    {
        workbench on;
        int* visits = on.zeros<int>(count + 1);
        count_visits(on, count, visits);
        std::vector<int> expected(count, 1);
        expected.push_back(0);
        EXPECT_EQ(on.read(visits, count + 1), expected) << count;
    }
}

int64_t sum_from_one_to(int64_t count)
{
    const context on;
    temporaries memory(on, arena::alignment);
    return prim::reduce_to_host(on, memory, count, int64_t{0}, plus{},
                                [] __device__(int64_t index) { return index + 1; });
}

TEST(prim_reduce, takes_each_index_once)
{
    for(const int64_t count : awkward_sizes(2 * prim::default_threads * prim::max_partials + 1))
        EXPECT_EQ(sum_from_one_to(count), count * (count + 1) / 2) << count;
}

void scan_in_place(workbench& on, int64_t count, affine* values, affine* exclusive)
{
    prim::scan(
        on, count, affine{}, plus{}, [=] __device__(int64_t index) { return values[index]; },
        [=] __device__(int64_t index, affine before, affine through)
        {
            exclusive[index] = before;
            values[index] = through;
        },
        on.zeros<affine>(prim::max_partials));
}

TEST(prim_scan, keeps_the_order_of_its_operands)
{
    // At the last size a block has more than one tile.
    for(const int64_t count : awkward_sizes(prim::scan_tile * prim::max_partials + 1))
    {
        workbench on;
        const std::vector<affine> functions = random_functions(count + 1);
        affine* values = on.upload(functions);
        affine* exclusive = on.upload(functions);
        scan_in_place(on, count, values, exclusive);

        std::vector<affine> expected = functions;
        std::partial_sum(functions.begin(), functions.end() - 1, expected.begin());
        EXPECT_EQ(on.read(values, count + 1), expected) << count;
        std::exclusive_scan(functions.begin(), functions.end() - 1, expected.begin(), affine{});
        EXPECT_EQ(on.read(exclusive, count + 1), expected) << count;
    }
}

void add_row_numbers(const context& on, const csr_pattern<int64_t, int32_t>& pattern, int* sums)
{
    prim::for_each_entry(on, pattern,
                         [=] __device__(int32_t row, int64_t entry) { sums[entry] += row + 1; });
}

TEST(prim_for_each_entry, finds_the_row_of_each_entry)
{
    constexpr int block = prim::entries_per_block;
    std::vector<int> mostly_empty(3 * block);
    for(size_t row = 700; row < mostly_empty.size(); row += 701)
        mostly_empty[row] = static_cast<int>(row % 1000);

    for(const std::vector<int>& lengths : {std::vector{0, 0},
                                           {1},
                                           {0, 0, 3 * block + 1, 0},
                                           {block, 0, 0, block - 1, 1, 0, 1},
                                           std::vector(block + 1, 1),
                                           mostly_empty})
        for(const int base : {0, 1})
        {
            std::vector<int64_t> offsets{base};
            std::vector<int> expected;
            for(const int length : lengths)
            {
                expected.insert(expected.end(), length, static_cast<int>(offsets.size()));
                offsets.push_back(offsets.back() + length);
            }
            const auto rows = static_cast<int32_t>(lengths.size());
            const int64_t entries = std::ssize(expected);
            expected.push_back(0);

            workbench on;
            int* sums = on.zeros<int>(entries + 1);
            add_row_numbers(on, {rows, 1, entries, on.upload(offsets), nullptr, base}, sums);
            EXPECT_EQ(on.read(sums, entries + 1), expected) << rows << " rows, base " << base;
        }
}

template <class Key, class Value>
void expect_stable_sort(int64_t count, int bits)
{
    SCOPED_TRACE(testing::Message() << count << " keys of " << bits << " bits");
    // Few different keys, so that most have equals.
    std::mt19937_64 random(count + bits);
    std::vector<Key> choices(count / 4 + 1);
    for(Key& key : choices)
        key = static_cast<Key>(bits == 0 ? 0 : random() >> (64 - bits));
    std::vector<Key> keys(count);
    for(Key& key : keys)
        key = choices[random() % choices.size()];
    std::vector<Value> order(count);
    std::iota(order.begin(), order.end(), 0);

    workbench on;
    prim::double_buffer<Key> device_keys{on.upload(keys), on.zeros<Key>(count)};
    prim::double_buffer<Value> device_order{on.upload(order), on.zeros<Value>(count)};
    prim::sort_pairs(on, device_keys, device_order, count, bits,
                     on.zeros<std::byte>(prim::sort_scratch_size<Key, Value>(count)));

    std::stable_sort(order.begin(), order.end(),
                     [&](Value a, Value b) { return keys[a] < keys[b]; });
    std::sort(keys.begin(), keys.end());
    EXPECT_EQ(on.read(device_keys.current, count), keys);
    EXPECT_EQ(on.read(device_order.current, count), order);
}

TEST(prim_sort, is_stable_for_any_number_of_bits)
{
    for(const int64_t count : {0, 1, 2, 257, 20011})
    {
        for(const int bits : {0, 1, 9, 32})
            expect_stable_sort<uint32_t, uint32_t>(count, bits);
        expect_stable_sort<uint64_t, uint32_t>(count, 33);
        expect_stable_sort<uint64_t, uint64_t>(count, 64);
    }
}

// Adds to each element its position, counted from 1 and passed through the transposition.
void add_positions(const context& on, dense_view<int64_t> target, bool load_by_rows,
                   bool store_by_rows)
{
    prim::transpose<int64_t>(
        on, target.rows, target.columns, load_by_rows,
        [=] __device__(int64_t row, int64_t column) { return 1 + row + column * target.rows; },
        store_by_rows,
        [=] __device__(int64_t row, int64_t column, int64_t position)
        { target(row, column) += position; });
}

TEST(prim_transpose, moves_each_element_once)
{
    for(const int64_t rows : {0, 1, 65, 513})
        for(const int64_t columns : {0, 1, 5, 16, 33})
            for(const int directions : {0, 1, 2, 3})
            {
                workbench on;
                const int64_t count = rows * columns;
                auto* sums = on.zeros<int64_t>(count + 1);
                add_positions(on, dense_view<int64_t>::column_major(sums, rows, columns, rows),
                              directions / 2 == 1, directions % 2 == 1);
                std::vector<int64_t> expected(count + 1);
                std::iota(expected.begin(), expected.end() - 1, 1);
                EXPECT_EQ(on.read(sums, count + 1), expected)
                    << rows << " x " << columns << ", directions " << directions;
            }
}
} // namespace
} // namespace rocsparse
