// Finds the ends of all partitions from their links. A block merges its links in pairs; where a
// system takes several blocks, each leaves one link for the level above.
#pragma once

#include "ops/banded/link.hpp"
#include "ops/banded/tuning.hpp"
#include "prim/launch.hpp"

namespace rocsparse::banded
{

// `count` links for each system, and then their ends. The top level has a count of 1 and no arrays.
template <class T, int Width>
struct level
{
    int64_t count = 1;
    link<T, Width>* links = nullptr;
    ends<T, Width>* solved = nullptr;
};

// A block's threads, as consecutive partitions of consecutive systems: a power of 2 of each.
struct tiling
{
    int64_t systems;
    int partition_bits, system_bits;
    bool substitutes = false; // on the second launch, when the level above is solved
    unsigned lookahead = 0;   // blocks to the one whose rows a block prefetches

    tiling(int threads, int64_t partitions, int64_t all_systems, int64_t least_systems = 1)
        : systems(all_systems),
          partition_bits(
              std::min(ceil_log2(partitions), ceil_log2(threads) - ceil_log2(least_systems))),
          system_bits(ceil_log2(threads) - partition_bits)
    {
    }

    HOST_DEVICE unsigned groups() const { return ((systems - 1) >> system_bits) + 1; }
};

// A thread's place in the batch. Its node in the tree has the partition's bits reversed, so each
// round merges the second half of the nodes into the first, and the busy threads are consecutive.
struct place
{
    int64_t system, tile, partition;
    int node = 0;

    DEVICE place(const tiling& tiles, int thread, bool systems_first, unsigned block = blockIdx.x)
    {
        // Substitution starts with the tiles that were read last, which may still be in the cache.
        const unsigned number = tiles.substitutes ? gridDim.x - 1 - block : block;
        const int member = (systems_first ? thread : thread >> tiles.partition_bits)
                           & ((1 << tiles.system_bits) - 1);
        const int part = (systems_first ? thread >> tiles.system_bits : thread)
                         & ((1 << tiles.partition_bits) - 1);
        system = (int64_t{number % tiles.groups()} << tiles.system_bits) + member;
        tile = number / tiles.groups();
        partition = (tile << tiles.partition_bits) + part;
        for(int bit = 0; bit < tiles.partition_bits; ++bit)
            node = node << 1 | (part >> bit & 1);
        node = node << tiles.system_bits | member;
    }
};

template <class T, int Width>
struct tree
{
    // An odd size, and a gap after each run of nodes, spread the accesses over the banks.
    static constexpr int threads = tree_threads<T, Width>, run = 16;
    struct node
    {
        link<T, Width> equations;
        ends<T, Width> solved;
        T gap;
    } nodes[threads + threads / run];

    DEVICE node& at(int number) { return nodes[number + number / run]; }

    // Follows each thread's setting of its node's equations. Returns whether the nodes are solved:
    // they are not on the way up, when the tile's link goes to the level above.
    template <method How>
    DEVICE bool solve(const tiling& tiles, const level<T, Width>& above)
    {
        const int thread = block::thread(), roots = 1 << tiles.system_bits;
        node& own = at(thread);
        block::sync();
        for(int half = threads / 2; half >= roots; half /= 2)
        {
            if(thread < half)
            {
                // Only tridiagonal links fit the registers.
                using held = std::conditional_t<Width == 2, link<T, Width>, link<T, Width>&>;
                held first = own.equations, second = at(thread + half).equations;
                first.template merge<How>(second);
                own.equations = first;
                at(thread + half).equations = second;
            }
            block::sync();
        }

        if(const place root(tiles, thread, true); thread < roots)
        {
            if(above.count == 1 || root.system >= tiles.systems)
                own.solved = own.equations.template solve<How>();
            else if(tiles.substitutes)
                own.solved = above.solved[root.system * above.count + root.tile];
            else
                above.links[root.system * above.count + root.tile] = own.equations;
        }
        if(above.count > 1 && !tiles.substitutes)
            return false;

        for(int half = roots; half < threads; half *= 2)
        {
            if(thread < half)
            {
                const values<T, Width> cut = at(thread + half).equations.between(own.solved);
                at(thread + half).solved = {cut, own.solved.right};
                own.solved.right = cut;
            }
            block::sync();
        }
        return true;
    }
};

template <method How, class T, int Width>
__global__ __launch_bounds__(row_threads) void links_kernel(level<T, Width> own, tiling tiles,
                                                            level<T, Width> above)
{
    auto& links = block::shared<tree<T, Width>>();
    const place here(tiles, block::thread(), false);
    const bool exists = here.system < tiles.systems && here.partition < own.count;
    const int64_t index = here.system * own.count + here.partition;
    links.at(here.node).equations = exists ? own.links[index] : link<T, Width>::padding();
    if(links.template solve<How>(tiles, above) && exists)
        own.solved[index] = links.at(here.node).solved;
}

} // namespace rocsparse::banded
