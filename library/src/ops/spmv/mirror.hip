#include "ops/spmv/kernels.hpp"

#include "device/atomic.hpp"
#include "ops/product/entry_rows.hpp"

namespace rocsparse::spmv
{
namespace
{

constexpr int items = 4;
constexpr int probe_entries = items * prim::default_threads;

struct probe_storage
{
    uint16_t marks[probe_entries];
};

// A block stops at its first find, so the usual matrix costs one tile for each.
__global__ __launch_bounds__(prim::default_threads) void probe_kernel(any_pattern pattern,
                                                                      product::tile_bounds bounds,
                                                                      arrangement how, int* found)
{
    int has_found = 0;
    for(int64_t tile = blockIdx.x; tile < bounds.tiles && has_found == 0; tile += gridDim.x)
    {
        const int64_t first = tile * probe_entries;
        const product::entry_rows<uint16_t> row_finder(pattern, bounds, tile,
                                                       block::shared<probe_storage>().marks);
        if(row_finder.count() == 0)
            return;
        int64_t rows[items];
        row_finder.find(0, rows);
        UNROLL
        for(int k = 0; k < items; ++k)
            if(const int place = k * prim::default_threads + block::thread();
               place < row_finder.count())
            {
                const int64_t column = product::index_window(pattern.indices, first)[place];
                if(!pattern.is_padding(column) && patterns::contributes(how, true, rows[k], column))
                    has_found = 1;
            }
        has_found = block::reduce(has_found, 0, maximum{});
    }
    if(has_found != 0 && block::thread() == 0)
        atomic::keep_larger(found, 1);
}

} // namespace

const int* probe_triangle(const context& on, const any_pattern& pattern, arrangement how)
{
    int* found = on.scratch<int>();
    on.set_bytes(found, 1, 0);
    const product::tile_bounds bounds(pattern.rows, pattern.entries, probe_entries, 0);
    prim::launch(on, "spmv_probe", probe_kernel,
                 {std::min(bounds.tiles, on.device.resident_blocks(prim::default_threads))},
                 pattern, bounds, how, found);
    return found;
}

} // namespace rocsparse::spmv
