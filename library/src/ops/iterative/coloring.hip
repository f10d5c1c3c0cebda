// Jones-Plassmann: a row waits for its neighbours of higher priority, and takes the lowest colour
// that they leave. Rows get their tickets in order of priority, so this ends on any pattern.
#include "device/atomic.hpp"
#include "device/sync.hpp"
#include "ops/iterative/iterative.hpp"
#include "ops/iterative/tuning.hpp"
#include "ops/pattern/well_formed.hpp"
#include "prim/reduce.hpp"
#include "prim/sort.hpp"

namespace rocsparse::iterative
{

constexpr int threads = prim::default_threads;

// A row's state is its priority above its colour. To reach colour c takes c (c + 1) / 2 entries.
constexpr int most_colors = 1 << 16;
constexpr int color_bits = 17;
constexpr uint32_t uncolored = (1 << color_bits) - 1;

// By the logarithm of the length, and then at random. Ties go to the later row.
DEVICE uint32_t priority_of(uint64_t row, int length)
{
    const int log_length = wave::highest(larger(length, 1) - 1) + 1;
    const int bits = smaller(log_length, +tuning::most_random_bits);
    const uint64_t hash = (row + 1) * 0x9e3779b97f4a7c15;
    const uint64_t random = (hash ^ hash >> 32) * 0xbf58476d1ce4e5b9 >> 48;
    return (log_length - bits + 1) << bits | (random & wave::lanes_below(bits));
}

struct survey
{
    int up_to_short, up_to_medium, up_to_long; // rows of at most such lengths
    uint32_t highest_priority;

    constexpr survey operator+(survey b) const
    {
        return {up_to_short + b.up_to_short, up_to_medium + b.up_to_medium,
                up_to_long + b.up_to_long, std::max(highest_priority, b.highest_priority)};
    }
};

// Colours `rows` from the last to the first. The lanes of a row share a bitmap of taken colours.
template <int Lanes>
__global__ __launch_bounds__(threads) void color_kernel(csr_pattern<int, int> A, uint32_t* states,
                                                        const uint32_t* rows, int count,
                                                        sync::counter* tickets)
{
    constexpr bool is_hub = Lanes == threads;
    constexpr int words = is_hub ? most_colors / 32 : Lanes;
    const int lane = block::thread() % Lanes;
    auto& bitmaps = block::shared<std::array<uint32_t, words * threads / Lanes>>();
    uint32_t* taken = bitmaps.data() + block::thread() / Lanes * words;
    for(int word = lane; word < words; word += Lanes)
        taken[word] = 0;
    const int64_t turn = (sync::take_ticket(tickets) * threads + block::thread()) / Lanes;
    bool finished = turn >= count;
    const int row = finished ? 0 : static_cast<int>(rows[count - 1 - turn]);
    const uint32_t priority = sync::peek(states + row) & ~uncolored;
    const int end = finished ? 0 : A.end(row);
    int64_t next = int64_t{A.begin(row)} + lane;

    // Marks the colours of this lane's next few neighbours, and returns whether all have arrived.
    const auto poll = [&]
    {
        int others[tuning::polls_per_lane];
        uint32_t seen[tuning::polls_per_lane], first_word = 0;
        UNROLL
        for(int k = 0; k < tuning::polls_per_lane; ++k)
            others[k] = next + k * Lanes < end ? A.column(next + k * Lanes) : row;
        UNROLL
        for(int k = 0; k < tuning::polls_per_lane; ++k)
            seen[k] = others[k] == row ? priority : sync::peek(states + others[k]);
        UNROLL
        for(int k = 0; k < tuning::polls_per_lane; ++k)
            if(const uint32_t color = seen[k] & uncolored;
               seen[k] - color + (others[k] > row) <= priority)
                continue;
            else if(color == uncolored)
                return false;
            else if(color < 32)
                first_word |= 1U << color;
            else if(color < 32 * words)
                atomic::set_bits(taken + color / 32, 1U << color % 32);
        atomic::set_bits(taken, first_word);
        return true;
    };
    const auto lowest_free = [&]
    {
        for(int word = lane; word < words; word += Lanes)
            if(taken[word] != ~0U)
                return 32 * word + wave::lowest(~taken[word]);
        return +most_colors;
    };
    const auto publish = [&](uint32_t color) { sync::publish(states + row, priority | color); };
    // Rows of one wave may wait for each other, so they publish inside the loop.
    sync::wait_until(
        [&]
        {
            while(next < end && poll())
                next += tuning::polls_per_lane * Lanes;
            if constexpr(!is_hub)
            {
                const bool ready = wave::group_ballot<Lanes>(next < end) == 0 && !finished;
                wave::sync();
                const int color = wave::reduce<Lanes>(ready ? lowest_free() : 0, minimum{});
                if(ready && lane == 0)
                    publish(color);
                finished = finished || ready;
            }
            return next >= end;
        });
    if constexpr(is_hub)
    {
        block::sync();
        if(const int color = block::reduce(lowest_free(), +most_colors, minimum{}); lane == 0)
            publish(color);
    }
}

int color(const context& on, const csr_pattern<int, int>& stored, int* colors, int* reordering)
{
    const csr_pattern<int, int> A = patterns::checked(on, stored);
    const int m = A.rows;
    // The outputs serve as workspace, so that the rest more often fits what the handle keeps.
    const size_t sort_bytes = prim::sort_scratch_size<uint32_t, uint32_t>(m);
    temporaries memory(on, (reordering ? 3 : 4) * sizeof(int) * m + sort_bytes + on.scratch_bytes);
    void* scratch = memory.take<char>(static_cast<int64_t>(sort_bytes));
    const auto array = [&](int* given)
    { return given ? reinterpret_cast<uint32_t*>(given) : memory.take<uint32_t>(m); };
    uint32_t *states = array(colors), *sorted = array(reordering);
    uint32_t *key = array(nullptr), *spare_key = array(nullptr), *identity = array(nullptr);
    const auto sort_rows = [&](uint32_t highest_key)
    {
        prim::double_buffer<uint32_t> keys{key, spare_key}, rows{identity, sorted};
        prim::sort_pairs(on, keys, rows, m, ceil_log2(highest_key + 1), scratch);
        return rows.current;
    };

    const auto start = [=] __device__(int64_t row)
    {
        const int length = A.entries > 0 ? A.end(row) - A.begin(row) : 0;
        identity[row] = static_cast<uint32_t>(row);
        key[row] = priority_of(row, length);
        states[row] = key[row] << color_bits | (A.entries > 0 ? +uncolored : 0);
        return survey{length <= tuning::short_row, length <= tuning::medium_row,
                      length <= tuning::long_row, key[row]};
    };
    const survey found = prim::reduce_to_host(on, memory, m, survey{}, plus{}, start);
    const uint32_t* order = sort_rows(found.highest_priority);
    auto* tickets = memory.take<sync::counter>(4);
    on.set_bytes(tickets, 4, 0);
    const auto run = [&](const char* name, auto kernel, int lanes, int first, int end)
    {
        const int blocks = A.entries > 0 ? ceil_div(end - first, threads / lanes) : 0;
        prim::launch(on, name, kernel, {blocks}, A, states, order + first, end - first, tickets++);
    };
    // A row of n entries gets a colour of at most n, and each of its lanes keeps 32 bits.
    static_assert(tuning::short_row < 32 && tuning::medium_row < 128 && tuning::long_row < 512);
    run("color_hubs", color_kernel<threads>, threads, found.up_to_long, m);
    run("color_long", color_kernel<16>, 16, found.up_to_medium, found.up_to_long);
    run("color_medium", color_kernel<4>, 4, found.up_to_short, found.up_to_medium);
    run("color_short", color_kernel<1>, 1, 0, found.up_to_short);

    const auto finish = [=] __device__(int64_t row)
    {
        identity[row] = static_cast<uint32_t>(row);
        return key[row] = states[row] &= uncolored;
    };
    const uint32_t highest = prim::reduce_to_host(on, memory, m, 0U, maximum{}, finish);
    if(const uint32_t* rows = reordering ? sort_rows(highest) : sorted; rows != sorted)
        on.copy(sorted, rows, m, hipMemcpyDeviceToDevice);
    return m > 0 ? static_cast<int>(highest) + 1 : 0;
}

} // namespace rocsparse::iterative
