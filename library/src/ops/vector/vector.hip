#include "ops/vector/vector.hpp"

#include "prim/for_each.hpp"
#include "prim/reduce.hpp"

namespace rocsparse::vector
{

template <class T>
void scale(const context& on, scalar<T> beta, T* y, int64_t size)
{
    if(!beta.may_be_other_than(T{1}))
        return;
    prim::for_each(on, size,
                   [=] __device__(int64_t index)
                   {
                       platform::let_next_kernel_start();
                       const T factor = beta.get();
                       if(factor != T{1})
                           y[index] = factor == T{0} ? T{0} : factor * y[index];
                   });
}

template <class J, class T>
void add(const context& on, scalar<T> alpha, sparse_vector<J, const T> x, T* y)
{
    prim::for_each(on, x.entries,
                   [=] __device__(int64_t entry)
                   {
                       const T factor = alpha.get();
                       if(factor == T{0})
                           return;
                       T& sum = y[x.position(entry)];
                       sum = multiply_add(factor, x.values[entry], sum);
                   });
}

template <class J, class T, class Sum>
void dot(const context& on, sparse_vector<J, const T> x, bool conjugate_x, const T* y, Sum* result)
{
    const auto term = [=] __device__(int64_t entry)
    {
        return conjugate_if(conjugate_x, static_cast<Sum>(x.values[entry]))
               * static_cast<Sum>(y[x.position(entry)]);
    };
    prim::reduce_to_device(on, x.entries, Sum{0}, plus{}, term, result);
}

template <class J, class T>
void gather(const context& on, const T* y, sparse_vector<J, T> x)
{
    prim::for_each(on, x.entries,
                   [=] __device__(int64_t entry) { x.values[entry] = y[x.position(entry)]; });
}

template <class T>
void gather_and_zero(const context& on, T* y, sparse_vector<int32_t, T> x)
{
    prim::for_each(on, x.entries,
                   [=] __device__(int64_t entry)
                   {
                       T& element = y[x.position(entry)];
                       x.values[entry] = element;
                       element = T{0};
                   });
}

template <class J, class T>
void scatter(const context& on, sparse_vector<J, const T> x, T* y)
{
    prim::for_each(on, x.entries,
                   [=] __device__(int64_t entry) { y[x.position(entry)] = x.values[entry]; });
}

template <class J, class T>
void rotate(const context& on, scalar<T> c, scalar<T> s, sparse_vector<J, T> x, T* y)
{
    prim::for_each(on, x.entries,
                   [=] __device__(int64_t entry)
                   {
                       const J position = x.position(entry);
                       const T cosine = c.get();
                       const T sine = s.get();
                       const T old_x = x.values[entry];
                       const T old_y = y[position];
                       x.values[entry] = cosine * old_x + sine * old_y;
                       y[position] = cosine * old_y - sine * old_x;
                   });
}

INSTANTIATE_FOR_VALUES(scale)
INSTANTIATE(scale, uint32_t)
INSTANTIATE_FOR_VALUES(gather_and_zero)
INSTANTIATE_FOR_INDICES_AND_VALUES(add)
INSTANTIATE_FOR_INDICES_AND_VALUES(rotate)
INSTANTIATE_FOR_INDICES_AND_VALUES(gather)
INSTANTIATE_FOR_INDICES_AND_VALUES(scatter)
INSTANTIATE_FOR_INDICES(gather, int8_t)
INSTANTIATE_FOR_INDICES(gather, float16)
INSTANTIATE_FOR_INDICES(scatter, int8_t)
INSTANTIATE_FOR_INDICES(scatter, float16)
INSTANTIATE(scatter, int32_t, int32_t)
#define INSTANTIATE_DOT(T) INSTANTIATE_FOR_INDICES(dot, T, T)
FOR_EACH_VALUE_TYPE(INSTANTIATE_DOT)
INSTANTIATE_FOR_INDICES(dot, int8_t, uint32_t)
INSTANTIATE_FOR_INDICES(dot, int8_t, float)

} // namespace rocsparse::vector
