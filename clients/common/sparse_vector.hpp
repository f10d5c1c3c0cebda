// The routines on a sparse and a dense vector, chosen at run time, and operands for them.
#pragma once

#include "common/api/level1.hpp"
#include "common/generic_descr.hpp"

#include <array>

namespace clients
{
using spvec_descr = owner<rocsparse_spvec_descr, rocsparse_destroy_spvec_descr>;

enum class vector_routine
{
    axpyi,
    doti,
    dotci,
    gthr,
    gthrz,
    roti,
    sctr,
    axpby, // the generic ones start here
    gather,
    scatter,
    rot,
    spvv
};

inline constexpr std::array vector_routine_names{"axpyi",  "doti",    "dotci", "gthr",
                                                 "gthrz",  "roti",    "sctr",  "axpby",
                                                 "gather", "scatter", "rot",   "spvv"};

constexpr bool is_generic(vector_routine routine)
{
    return routine >= vector_routine::axpby;
}

template <typename T>
constexpr bool is_offered(vector_routine routine)
{
    return routine != (is_complex<T> ? vector_routine::roti : vector_routine::dotci);
}

// `count` distinct numbers from `base` to below `base + size`, in random order.
template <typename J>
host_vector<J> random_positions(int32_t count, int32_t size, int base)
{
    host_vector<J> positions(size);
    std::iota(positions.begin(), positions.end(), base);
    random_stream random(1);
    for(int32_t i = 0; i < count; ++i)
        std::swap(positions[i], positions[i + random.below(size - i)]);
    positions.resize(count);
    return positions;
}

// Their sums are exact in any order, so a dot product that lacks a single term shows.
template <typename T>
host_vector<T> small_integers(int32_t count, uint64_t seed)
{
    host_vector<T> values(count);
    random_stream random(seed);
    for(T& value : values)
    {
        const int real = random.below(9) - 4;
        value = make_scalar<T>(real, random.below(9) - 4);
    }
    return values;
}

// All that a routine may write.
template <typename T>
struct vector_values
{
    host_vector<T> x;
    host_vector<T> y;
    T result{};
};

// The arguments of any of the routines. The rotations take alpha and beta as c and s.
template <typename T>
struct vector_call
{
    int32_t size;
    int32_t nnz;
    void* x_ind;
    rocsparse_indextype index_type; // i32 for the typed routines
    rocsparse_index_base base;
    T* x_val;
    T* y;
    const T* alpha;
    const T* beta;
    T* result;
    rocsparse_operation trans;

    spvec_descr x_descr = make_descr<spvec_descr>(rocsparse_create_spvec_descr, size, nnz, x_ind,
                                                  x_val, index_type, base, datatype<T>);
    dnvec_descr y_descr = describe_vector(y, size);

    size_t spvv_buffer_size(rocsparse_handle handle) const
    {
        size_t bytes = 0;
        check(
            rocsparse_spvv(handle, trans, x_descr, y_descr, result, datatype<T>, &bytes, nullptr));
        return bytes;
    }

    rocsparse_status operator()(rocsparse_handle handle, vector_routine routine, void* buffer) const
    {
        const auto* indices = static_cast<const rocsparse_int*>(x_ind);
        switch(routine)
        {
        case vector_routine::axpyi:
            return axpyi<T>(handle, nnz, alpha, x_val, indices, y, base);
        case vector_routine::doti:
            return doti<T>(handle, nnz, x_val, indices, y, result, base);
        case vector_routine::dotci:
            return dotci<T>(handle, nnz, x_val, indices, y, result, base);
        case vector_routine::gthr:
            return gthr<T>(handle, nnz, y, x_val, indices, base);
        case vector_routine::gthrz:
            return gthrz<T>(handle, nnz, y, x_val, indices, base);
        case vector_routine::sctr:
            return sctr<T>(handle, nnz, x_val, indices, y, base);
        case vector_routine::axpby:
            return rocsparse_axpby(handle, alpha, x_descr, beta, y_descr);
        case vector_routine::gather:
            return rocsparse_gather(handle, y_descr, x_descr);
        case vector_routine::scatter:
            return rocsparse_scatter(handle, x_descr, y_descr);
        case vector_routine::rot:
            return rocsparse_rot(handle, alpha, beta, x_descr, y_descr);
        case vector_routine::spvv:
            return rocsparse_spvv(handle, trans, x_descr, y_descr, result, datatype<T>, nullptr,
                                  buffer);
        case vector_routine::roti:
            if constexpr(!is_complex<T>)
                return roti<T>(handle, nnz, x_val, indices, y, alpha, beta, base);
        }
        throw std::logic_error("the routine is not offered in this precision");
    }
};
} // namespace clients
