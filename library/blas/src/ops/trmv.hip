#include "core/types.hpp"
#include "ops/panel.hpp"
#include "prim/for_each.hpp"

namespace rocsparse::trmv
{

template <class T, int Count>
struct values
{
    T of_thread[Count];
};

// A thread for each result, so a block holds whole matrices and works in place.
template <int Lanes, class T>
__global__ LAUNCH_BOUNDS(small_threads,
                         small_blocks_per_processor) void small_kernel(problem<T> asked,
                                                                       int log_threads_per_matrix)
{
    T* staged = block::shared<values<T, small_threads>>().of_thread + block::thread();
    const int64_t batch = grid::thread() >> log_threads_per_matrix;
    const int index = block::thread() & ((1 << log_threads_per_matrix) - 1);
    const int first = index - wave::lane<Lanes>();
    const int n = batch < asked.batch_count && first < asked.n ? asked.n : 0;

    const T own = index < n ? asked.x(batch, index) : T(0);
    *staged = own;
    block::sync();
    const panel<Lanes, T> results{asked, n > 0 ? asked.matrices[batch] : nullptr, staged - index,
                                  first, n};
    const T sum = results.sum({0, 1});
    if(index < n)
        asked.x(batch, index) = asked.unit_diagonal ? sum + own : sum;
}

// A block for each panel, the longest first, reading a copy of the vectors.
template <class T>
__global__ LAUNCH_BOUNDS(max_shares* panel_lanes, large_blocks_per_processor) void large_kernel(
    problem<T> asked, int64_t first_batch, unsigned batches, const T* copies)
{
    T* sums = block::shared<values<T, max_shares * panel_lanes>>().of_thread;
    const int order = static_cast<int>(blockIdx.x / batches);
    const int64_t batch = first_batch + blockIdx.x % batches;
    const int first =
        panel_lanes
        * (asked.upper == asked.transposed ? ceil_div(asked.n, panel_lanes) - 1 - order : order);
    const T* x = copies + (batch - first_batch) * asked.n;

    const panel<panel_lanes, T> results{asked, asked.matrices[batch], x, first, asked.n};
    T sum = results.sum({block::thread() / panel_lanes, block::size() / panel_lanes});
    sums[block::thread()] = sum;
    block::sync();

    const int index = first + block::thread();
    if(block::thread() >= panel_lanes || index >= asked.n)
        return;
    for(int other = block::thread() + panel_lanes; other < block::size(); other += panel_lanes)
        sum += sums[other];
    asked.x(batch, index) = asked.unit_diagonal ? sum + x[index] : sum;
}

template <class T>
void multiply_small(const context& on, const problem<T>& asked)
{
    const int log_threads = std::max(ceil_log2(asked.n), 2);
    const prim::grid_shape grid{ceil_div(asked.batch_count << log_threads, small_threads),
                                small_threads};
    prim::with_constant<4, 8, 16, panel_lanes>(
        asked.n, [&](auto lanes)
        { prim::launch(on, "trmv_small", small_kernel<lanes, T>, grid, asked, log_threads); });
}

template <class T>
void multiply_large(const context& on, problem<T> asked, T* copies)
{
    const int64_t per_pass = scratch_bytes / sizeof(T) / asked.n;
    require(per_pass > 0, rocsparse_status_invalid_size, "n is beyond any device's memory");
    for(int64_t first = 0; first < asked.batch_count; first += per_pass)
    {
        const int64_t batches = std::min(per_pass, asked.batch_count - first);
        prim::for_each(on, batches * asked.n,
                       [=] __device__(int64_t index)
                       { copies[index] = asked.x(first + index / asked.n, index % asked.n); });

        // More groups share a panel when there are too few panels to fill the device.
        const int64_t panels = batches * ceil_div(asked.n, panel_lanes);
        const int64_t wanted = ceil_div(on.device.resident_blocks(panel_lanes), panels);
        const int shares = 1 << ceil_log2(std::clamp<int64_t>(wanted, min_shares, max_shares));
        prim::launch(on, "trmv_large", large_kernel<T>, {panels, shares * panel_lanes}, asked,
                     first, static_cast<unsigned>(batches), copies);
    }
}

template <class T>
void multiply(const context& on, const problem<T>& asked, void* scratch)
{
    if(asked.n == 0 || asked.batch_count == 0)
        return;
    if(asked.n <= small_threads)
        multiply_small(on, asked);
    else
        multiply_large(on, asked, static_cast<T*>(scratch));
}

INSTANTIATE_FOR_VALUES(multiply)

} // namespace rocsparse::trmv
