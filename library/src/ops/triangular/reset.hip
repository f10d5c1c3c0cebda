#include "ops/triangular/reset.hpp"

#include "prim/for_each.hpp"

namespace rocsparse::triangular
{

void reset(const context& on, sync::counter* tickets, void* values, int64_t bytes,
           pivot_word* pivot, pivot_word* other_pivot)
{
    using words = pack<uint32_t>;
    const int64_t count = bytes / int64_t{sizeof(uint32_t)};
    prim::for_each(on, ceil_div(count, words::size),
                   [=] __device__(int64_t index)
                   {
                       platform::let_next_kernel_start();
                       const auto word = sync::unpublished<uint32_t>();
                       if(index < count / words::size)
                           static_cast<words*>(values)[index] = {{word, word, word, word}};
                       else
                           for(int64_t at = index * words::size; at < count; ++at)
                               static_cast<uint32_t*>(values)[at] = word;
                       if(index > 0)
                           return;
                       *tickets = 0;
                       if(pivot)
                           *pivot = no_pivot;
                       if(other_pivot)
                           *other_pivot = no_pivot;
                   });
}

} // namespace rocsparse::triangular
