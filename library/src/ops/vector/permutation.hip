#include "ops/vector/permutation.hpp"

#include "prim/for_each.hpp"

namespace rocsparse::permutation
{

template <class J>
void set_identity(const context& on, int64_t size, J* p)
{
    prim::for_each(on, size, [=] __device__(int64_t index) { p[index] = static_cast<J>(index); });
}

template void set_identity(const context&, int64_t, int32_t*);
template void set_identity(const context&, int64_t, int64_t*);

void invert(const context& on, int32_t size, const int32_t* p, int base, int32_t* inverse)
{
    prim::for_each(on, size,
                   [=] __device__(int64_t index)
                   {
                       const int64_t image = int64_t{p[index]} - base;
                       if(0 <= image && image < size)
                           inverse[image] = static_cast<int32_t>(index + base);
                   });
}

} // namespace rocsparse::permutation
