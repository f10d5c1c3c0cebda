// The values of a piece: scalars are summed in shared memory, and blocks where they lie in C.
#include "ops/spgemm/pieces.hpp"

namespace rocsparse::spgemm
{

namespace
{

template <int Wave, class J, class T>
struct scalar_piece
{
    piece_walker<Wave, J> walker;
    T sums[piece_entries];
};

template <int Wave, class I, class J, class T>
__global__ __launch_bounds__(wave_block_threads) void sum_scalars_kernel(problem<I, J> whole,
                                                                         operands<T> values,
                                                                         workspace<J> work)
{
    if(!platform::is_wave_size(Wave))
        return;
    auto& own = own_of_wave<scalar_piece<Wave, J, T>, Wave>();
    const int lane = wave::lane<Wave>();
    const T alpha = values.alpha.get();
    const T beta = values.beta.get();
    const problem<I, J> of = without_zero_terms(whole, alpha, beta);

    const auto add = [&](const product_batch<I, J>& batch, auto find)
    {
        T left[batch_steps] = {};
        T right[batch_steps] = {};
        UNROLL
        for(int step = 0; step < batch_steps; ++step)
            if(batch.column[step] >= 0)
            {
                left[step] = batch.of_D ? T{} : values.A[batch.left[step]];
                right[step] = (batch.of_D ? values.D : values.B)[batch.right[step]];
            }
        int places[batch_steps];
        find(places);
        UNROLL
        for(int step = 0; step < batch_steps; ++step)
        {
            const int place = places[step];
            const T factor = batch.of_D ? beta : alpha * left[step];
            if(step < batch.steps)
                for_each_run<Wave>(place,
                                   [&](int first, int end)
                                   {
                                       if(place >= 0 && first <= lane && lane < end)
                                           own.sums[place] =
                                               multiply_add(factor, right[step], own.sums[place]);
                                   });
        }
    };
    for_each_piece<Wave>(of.C, work,
                         [&](const piece<I, J>& mine)
                         {
                             for(int place = lane; place < mine.entries; place += Wave)
                                 own.sums[place] = T{0};
                             own.walker.walk(of, mine, add);
                             for(int place = lane; place < mine.entries; place += Wave)
                                 values.C[mine.first + place] = own.sums[place];
                         });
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
    piece_walker<Wave, J> walker;
    int place[batch_steps][Wave];
    I left[batch_steps][Wave];
    I right[batch_steps][Wave];
};

template <int Wave, class I, class J, class T>
__global__ __launch_bounds__(wave_block_threads) void sum_blocks_kernel(problem<I, J> whole,
                                                                        operands<T> values,
                                                                        workspace<J> work)
{
    if(!platform::is_wave_size(Wave))
        return;
    auto& own = own_of_wave<block_piece<Wave, I, J>, Wave>();
    const int lane = wave::lane<Wave>();
    const auto dim = static_cast<int>(values.block_dim);
    const int64_t size = values.block_dim * values.block_dim;
    const T alpha = values.alpha.get();
    const T beta = values.beta.get();
    const bool scales_C = whole.has_sum() && values.D == values.C && beta != T{0};
    const problem<I, J> of = without_zero_terms(whole, alpha, scales_C ? T{0} : beta);

    // The lanes share all the elements of a run's products.
    const auto add_run = [&](T* sums, bool of_D, int step, int first, int end)
    {
        // `line` counts through the lines of all the products, which keeps divisions in 32 bits.
        for(int line = first * dim, j = lane;; j += Wave)
        {
            line += j / dim;
            j %= dim;
            const int product = line / dim;
            const int place = product < end ? own.place[step][product] : -1;
            if(place < 0)
                break;
            const int i = line % dim;
            const int64_t element = int64_t{i} * dim + j;
            const I right = own.right[step][product];
            const T term = of_D ? values.D[right * size + element]
                                : block_product(values, own.left[step][product], right, i, j);
            T& sum = sums[place * size + element];
            sum = multiply_add(of_D ? beta : alpha, term, sum);
        }
    };
    const auto sum_piece = [&](const piece<I, J>& mine)
    {
        T* const sums = values.C + mine.first * size;
        for(int64_t at = lane; at < mine.entries * size; at += Wave)
            sums[at] = scales_C ? beta * sums[at] : T{0};
        const auto add = [&](const product_batch<I, J>& batch, auto find)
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
            for(int step = 0; step < batch.steps; ++step)
                for_each_run<Wave>(own.place[step][lane], [&](int first, int end)
                                   { add_run(sums, batch.of_D, step, first, end); });
        };
        own.walker.walk(of, mine, add);
    };
    for_each_piece<Wave>(of.C, work, sum_piece);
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
            if(values.block_dim == 1)
                prim::launch(on, "spgemm_scalars", sum_scalars_kernel<wave.value, I, J, T>,
                             list_grid(on), of, values, work);
            else
                prim::launch(on, "spgemm_blocks", sum_blocks_kernel<wave.value, I, J, T>,
                             list_grid(on), of, values, work);
        });
}

INSTANTIATE_FOR_INDEX_PAIRS_AND_VALUES(sum_values)

} // namespace rocsparse::spgemm
