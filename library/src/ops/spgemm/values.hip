// The values of a piece: scalars are summed in shared memory, and blocks where they lie in C.
#include "ops/spgemm/pieces.hpp"

namespace rocsparse::spgemm
{

namespace
{

// Lies in shared memory.
template <class Team, class I, class J, class T>
class scalar_piece
{
public:
    DEVICE void sum_all(const problem<I, J>& whole, const operands<T>& values,
                        const workspace<J>& work)
    {
        const T alpha = values.alpha.get();
        const T beta = values.beta.get();
        const problem<I, J> of = without_zero_terms(whole, alpha, beta);
        const auto sum_piece = [&](const piece<I, J>& mine)
        {
            for(int place = Team::thread(); place < mine.entries; place += Team::size)
                sums_[place] = T{0};
            walker_.walk(
                of, mine, [&](I entry) { return entry < 0 ? beta : alpha * values.A[entry]; },
                [&](const auto& batch, auto find)
                { add(batch.of_D ? values.D : values.B, batch, find); });
            for(int place = Team::thread(); place < mine.entries; place += Team::size)
                values.C[mine.first + place] = sums_[place];
        };
        for_each_piece<Team, !Team::is_wave, Team::is_wave>(of.C, work, sum_piece);
    }

private:
    template <class Find>
    DEVICE void add(const T* right, const product_batch<I, J, T>& batch, Find find)
    {
        T terms[batch_steps];
        UNROLL
        for(int step = 0; step < batch_steps; ++step)
            terms[step] = batch.left[step] * right[batch.right[step]];
        // Keeps those loads ahead of the search.
        wave::sync();
        int places[batch_steps];
        runs<Team::wave_size> order[batch_steps];
        find(places);
        UNROLL
        for(int step = 0; step < batch_steps; ++step)
            order[step].find(places[step]);
        Team::take_turns(
            [&]
            {
                UNROLL
                for(int step = 0; step < batch_steps; ++step)
                {
                    T& sum = sums_[larger(places[step], 0)];
                    NO_UNROLL
                    for(int run = 1; run <= order[step].count; ++run, wave::sync())
                        if(order[step].own == run)
                            sum += terms[step];
                }
            });
    }

    piece_walker<Team, I, J, T> walker_;
    T sums_[most_entries<Team>];
};

template <class Team, class I, class J, class T>
__global__ LAUNCH_BOUNDS(wave_block_threads,
                         (summing_blocks<I, T>)) void sum_scalars_kernel(problem<I, J> of,
                                                                         operands<T> values,
                                                                         workspace<J> work)
{
    using pieces = scalar_piece<Team, I, J, T>[wave_block_threads / Team::size];
    if(platform::is_wave_size(Team::wave_size))
        block::shared<pieces>()[Team::in_block()].sum_all(of, values, work);
}

// Element j of line i of the product of two blocks.
template <class T>
DEVICE T block_product(const operands<T>& values, int64_t left, int64_t right, int i, int j)
{
    const int64_t dim = values.block_dim;
    // Blocks stored by columns are the transposes, whose product has the factors swapped.
    const bool by_row = values.direction == rocsparse_direction_row;
    const T* a = values.A + left * dim * dim;
    const T* b = values.B + right * dim * dim;
    const T* line = (by_row ? a : b) + i * dim;
    const T* across = (by_row ? b : a) + j;
    T sum{0};
    for(int k = 0; k < static_cast<int>(dim); ++k)
        sum = multiply_add(line[k], across[k * dim], sum);
    return sum;
}

// A step's products, for any lane to work on.
template <int Wave, class I, class J>
struct block_piece
{
    piece_walker<team<Wave>, I, J, I> walker;
    int place[batch_steps][Wave];
    I left[batch_steps][Wave];
    I right[batch_steps][Wave];
};

template <int Wave, class I, class J, class T>
__global__ LAUNCH_BOUNDS(wave_block_threads,
                         (summing_blocks<I, T> - 1)) void sum_blocks_kernel(problem<I, J> whole,
                                                                            operands<T> values,
                                                                            workspace<J> work)
{
    if(!platform::is_wave_size(Wave))
        return;
    auto& own =
        block::shared<block_piece<Wave, I, J>[wave_block_threads / Wave]>()[team<Wave>::in_block()];
    const int lane = wave::lane<Wave>();
    const auto dim = static_cast<int>(values.block_dim);
    const int64_t size = values.block_dim * values.block_dim;
    const T alpha = values.alpha.get();
    const T beta = values.beta.get();
    const bool scales_C = whole.has_sum() && values.D == values.C && beta != T{0};
    const problem<I, J> of = without_zero_terms(whole, alpha, scales_C ? T{0} : beta);

    // The lanes share all the elements of a run's products.
    const auto add_run = [&](T* sums, bool of_D, int step, wave::mask lanes)
    {
        // `line` counts through the lines of all the products, which keeps divisions in 32 bits.
        for(int line = wave::lowest(lanes) * dim, j = lane;; j += Wave)
        {
            line += j / dim;
            j %= dim;
            const int product = line / dim;
            if(product > wave::highest(lanes))
                break;
            const int i = line % dim;
            const int64_t element = int64_t{i} * dim + j;
            const I right = own.right[step][product];
            const T term = of_D ? values.D[right * size + element]
                                : block_product(values, own.left[step][product], right, i, j);
            T& sum = sums[own.place[step][product] * size + element];
            sum = multiply_add(of_D ? beta : alpha, term, sum);
        }
    };
    const auto sum_piece = [&](const piece<I, J>& mine)
    {
        T* const sums = values.C + mine.first * size;
        for(int64_t at = lane; at < mine.entries * size; at += Wave)
            sums[at] = scales_C ? beta * sums[at] : T{0};
        const auto add = [&](const product_batch<I, J, I>& batch, auto find)
        {
            int places[batch_steps];
            find(places);
            UNROLL
            for(int step = 0; step < batch_steps; ++step)
            {
                own.place[step][lane] = places[step];
                own.left[step][lane] = batch.left[step];
                own.right[step][lane] = batch.right[step];
            }
            wave::sync();
            NO_UNROLL
            for(int step = 0; step < batch_steps; ++step)
            {
                runs<Wave> order;
                order.find(own.place[step][lane]);
                for(int run = 1; run <= order.count; ++run, wave::sync())
                    add_run(sums, batch.of_D, step, wave::ballot(order.own == run));
            }
        };
        own.walker.walk(
            of, mine, [](I entry) { return entry; }, add);
    };
    for_each_piece<team<Wave>, true, true>(of.C, work, sum_piece);
}

} // namespace

template <class I, class J, class T>
void sum_values(const context& on, const problem<I, J>& of, const operands<T>& values,
                const workspace<J>& work)
{
    prim::with_wave_size(
        on,
        [&](auto wave)
        {
            const auto launch = [&](const char* name, auto kernel)
            {
                prim::launch(on, name, kernel, list_grid(on, wave_block_threads, of.A.entries), of,
                             values, work);
            };
            if(values.block_dim > 1)
                return launch("spgemm_blocks", sum_blocks_kernel<wave.value, I, J, T>);
            launch("spgemm_long_rows",
                   sum_scalars_kernel<team<wave.value, wave_block_threads>, I, J, T>);
            launch("spgemm_scalars", sum_scalars_kernel<team<wave.value>, I, J, T>);
        });
}

INSTANTIATE_FOR_INDEX_PAIRS_AND_VALUES(sum_values)

} // namespace rocsparse::spgemm
