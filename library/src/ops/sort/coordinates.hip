// One radix sort, on keys that hold the significant bits of both coordinates.
#include "ops/sort/sort.hpp"
#include "prim/for_each.hpp"
#include "prim/sort.hpp"

namespace rocsparse::sort
{
namespace
{

struct coordinate_workspace
{
    prim::double_buffer<uint64_t> keys;
    uint32_t* spare_permutation;
    void* scratch;

    coordinate_workspace(arena& memory, int entries)
        : keys(prim::take_buffers<uint64_t>(memory, entries)),
          spare_permutation(memory.take<uint32_t>(entries)),
          scratch(memory.take<std::byte>(prim::sort_scratch_size<uint64_t, uint32_t>(entries)))
    {
    }
};

int bits_of(coordinate any)
{
    return ceil_log2(static_cast<uint64_t>(any.size) + 1);
}

} // namespace

size_t coordinates_buffer_size(int entries)
{
    return workspace_size<coordinate_workspace>(entries);
}

void coordinates(const context& on, int entries, coordinate major, coordinate minor,
                 int* permutation, void* buffer)
{
    if(entries == 0)
        return;
    arena memory(buffer);
    coordinate_workspace work(memory, entries);
    const int minor_bits = bits_of(minor);

    uint64_t* keys = work.keys.current;
    prim::for_each(on, entries,
                   [=] __device__(int64_t entry)
                   {
                       keys[entry] = static_cast<uint64_t>(major.indices[entry]) << minor_bits
                                     | static_cast<uint32_t>(minor.indices[entry]);
                   });

    // Without a permutation the sort moves the minor indices, which the keys replace anyway.
    prim::double_buffer<uint32_t> moved{
        reinterpret_cast<uint32_t*>(permutation ? permutation : minor.indices),
        work.spare_permutation};
    prim::sort_pairs(on, work.keys, moved, entries, bits_of(major) + minor_bits, work.scratch);

    const uint64_t* sorted = work.keys.current;
    const bool copy_back = permutation && moved.current == work.spare_permutation;
    prim::for_each(on, entries,
                   [=] __device__(int64_t entry)
                   {
                       const uint64_t key = sorted[entry];
                       if(copy_back)
                           permutation[entry] = static_cast<int>(moved.current[entry]);
                       major.indices[entry] = static_cast<int>(key >> minor_bits);
                       minor.indices[entry] =
                           static_cast<int>(key & ((uint64_t{1} << minor_bits) - 1));
                   });
}

} // namespace rocsparse::sort
