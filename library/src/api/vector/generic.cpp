#include "api/dispatch.hpp"
#include "api/entry.hpp"
#include "api/vector/level1.hpp"

using namespace rocsparse;

namespace
{

// The two vectors of a call, checked.
struct operands
{
    const _rocsparse_handle& handle;
    const _rocsparse_spvec_descr& x;
    const _rocsparse_dnvec_descr& y;

    operands(rocsparse_handle handle, rocsparse_const_spvec_descr x, rocsparse_const_dnvec_descr y)
        : handle(*handle), x(*x), y(*y)
    {
        require(x->value_type == y->value_type, rocsparse_status_not_implemented,
                "x and y differ in their value types");
        require(x->size == y->size, rocsparse_status_invalid_size, "x and y differ in size");
    }

    // Calls body(sparse_vector<J, T>, values of y). T is const if x is only read.
    template <class T, class Body>
    void with_views(Body body) const
    {
        with_index_type(x.index_type,
                        [&]<class J>(J)
                        {
                            body(sparse_vector<J, T>{x.entries, static_cast<const J*>(x.indices),
                                                     static_cast<T*>(x.values), x.base},
                                 static_cast<std::remove_const_t<T>*>(y.values));
                        });
    }

    template <class J, class T>
    bench_log command(const char* function, sparse_vector<J, T> view) const
    {
        return vector_command(handle, function, view).flag("-m", x.size).index_type(x.index_type);
    }

    template <class T>
    void axpby(const T* alpha, const T* beta) const
    {
        with_views<const T>(
            [&](auto sparse, T* dense)
            {
                vector::scale(handle, handle.scalar(beta), dense, y.size);
                vector::add(handle, handle.scalar(alpha), sparse, dense);
                command("axpby", sparse).scalar("--alpha", alpha).scalar("--beta", beta).write();
            });
    }

    template <class T, bool Gathers>
    void move() const
    {
        const auto run = [&](auto sparse, T* dense)
        {
            if constexpr(Gathers)
                vector::gather(handle, dense, sparse);
            else
                vector::scatter(handle, sparse, dense);
            command(Gathers ? "gather" : "scatter", sparse).write();
        };
        with_views<std::conditional_t<Gathers, T, const T>>(run);
    }

    template <bool Gathers>
    void move() const
    {
        if(x.value_type == datatype_of<int8_t>)
            return move<int8_t, Gathers>();
        with_moved_type(x.value_type, [&]<class T>(T) { move<T, Gathers>(); });
    }

    template <class T>
    void rotate(const T* c, const T* s) const
    {
        with_views<T>(
            [&](auto sparse, T* dense)
            {
                vector::rotate(handle, handle.scalar(c), handle.scalar(s), sparse, dense);
                command("rot", sparse).scalar("--alpha", c).scalar("--beta", s).write();
            });
    }

    template <class T, class Sum>
    void dot(rocsparse_operation trans, Sum* result) const
    {
        with_views<const T>(
            [&](auto sparse, const T* dense)
            {
                give_dot(handle, sparse, trans == rocsparse_operation_conjugate_transpose, dense,
                         result);
                command("spvv", sparse).flag("--transposeA", trans).write();
            });
    }
};

// Calls body(T{}, Sum{}).
template <class Body>
void with_dot_types(const _rocsparse_spvec_descr& x, rocsparse_datatype compute_type, Body body)
{
    const bool bytes = x.value_type == datatype_of<int8_t>;
    if(bytes && compute_type == sum_datatype_of<accumulator_t<int8_t>>)
        return body(int8_t{}, accumulator_t<int8_t>{});
    if(bytes && compute_type == datatype_of<float>)
        return body(int8_t{}, float{});
    require_value_type(compute_type, x);
    with_value_type(compute_type, [&]<class T>(T) { body(T{}, accumulator_t<T>{}); });
}

// spvv needs no buffer, but a null one asks for the size.
constexpr size_t spvv_buffer_bytes = 4;

} // namespace

rocsparse_status rocsparse_axpby(rocsparse_handle handle, const void* alpha,
                                 rocsparse_const_spvec_descr x, const void* beta,
                                 rocsparse_dnvec_descr y)
{
    const auto body = [&]
    {
        const operands vectors(handle, x, y);
        with_value_type(
            x->value_type, [&]<class T>(T)
            { vectors.axpby(static_cast<const T*>(alpha), static_cast<const T*>(beta)); });
    };
    return entry(handle, CALL(handle, alpha, x, beta, y), body);
}

rocsparse_status rocsparse_gather(rocsparse_handle handle, rocsparse_const_dnvec_descr y,
                                  rocsparse_spvec_descr x)
{
    return entry(handle, CALL(handle, y, x), [&] { operands(handle, x, y).move<true>(); });
}

rocsparse_status rocsparse_scatter(rocsparse_handle handle, rocsparse_const_spvec_descr x,
                                   rocsparse_dnvec_descr y)
{
    return entry(handle, CALL(handle, x, y), [&] { operands(handle, x, y).move<false>(); });
}

rocsparse_status rocsparse_rot(rocsparse_handle handle, const void* c, const void* s,
                               rocsparse_spvec_descr x, rocsparse_dnvec_descr y)
{
    const auto body = [&]
    {
        const operands vectors(handle, x, y);
        with_value_type(x->value_type, [&]<class T>(T)
                        { vectors.rotate(static_cast<const T*>(c), static_cast<const T*>(s)); });
    };
    return entry(handle, CALL(handle, c, s, x, y), body);
}

rocsparse_status rocsparse_spvv(rocsparse_handle handle, rocsparse_operation trans,
                                rocsparse_const_spvec_descr x, rocsparse_const_dnvec_descr y,
                                void* result, rocsparse_datatype compute_type, size_t* buffer_size,
                                void* temp_buffer)
{
    return entry(handle,
                 CALL(handle, trans, x, y, result, compute_type, unchecked(buffer_size),
                      unchecked(temp_buffer)),
                 [&]
                 {
                     const bool asks_for_size = !temp_buffer && (buffer_size || x->entries > 0);
                     require_array(buffer_size, asks_for_size, "buffer_size");
                     const operands vectors(handle, x, y);
                     with_index_type(x->index_type, [](auto) {});
                     with_dot_types(*x, compute_type,
                                    [&]<class T, class Sum>(T, Sum)
                                    {
                                        if(asks_for_size)
                                            *buffer_size = spvv_buffer_bytes;
                                        else
                                            vectors.dot<T>(trans, static_cast<Sum*>(result));
                                    });
                 });
}
