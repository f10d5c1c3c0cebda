// Entries do not store their values, since duplicates would race. Each claims its element by
// leaving its number there, the highest number stays, and a last pass exchanges it for the value.
#include "device/atomic.hpp"
#include "ops/convert/convert.hpp"
#include "ops/pattern/positions.hpp"
#include "prim/search.hpp"

namespace rocsparse::convert
{
namespace
{

// An entry's number from 1, in the place of an element's real part, or if that is too small in
// the buffer.
template <class T>
using claim_t = std::conditional_t<sizeof(real_t<T>) <= 4, uint32_t, uint64_t>;

template <class Claim>
struct claim_element
{
    dense_view<Claim> claims;

    DEVICE void operator()(int64_t row, int64_t column, int64_t entry) const
    {
        if(0 <= row && row < claims.rows && 0 <= column && column < claims.columns)
            atomic::keep_larger(&claims(row, column), static_cast<Claim>(entry + 1));
    }
};

// Only the device knows how many entries there are, so the grid has a fixed size.
template <class I, class J, class Claim>
void claim_all(const context& on, csr_pattern<I, J> pattern, claim_element<Claim> claim)
{
    const int64_t threads =
        smaller(int64_t{pattern.rows} * pattern.columns, on.device.resident_blocks(1));
    prim::for_each(on, threads,
                   [=] __device__(int64_t entry)
                   {
                       const J last = pattern.rows - 1;
                       J row = 0;
                       for(const int64_t end = pattern.end(last); entry < end; entry += threads)
                       {
                           row = prim::row_of_entry(pattern, entry, row, last);
                           claim(row, pattern.column(entry), entry);
                       }
                   });
}

// COO and ELL, whose padding lies outside the matrix.
template <class Pattern, class Claim>
void claim_all(const context& on, Pattern pattern, claim_element<Claim> claim)
{
    const int base = pattern.base;
    patterns::for_each_position(on, pattern,
                                [=] __device__(patterns::stored_entry here)
                                { claim(here.row - base, here.column - base, here.position); });
}

// The elements of a matrix in the order of memory, without the padding.
template <class T>
struct elements
{
    T* data;
    int64_t length;
    int64_t padding;

    explicit elements(dense_view<T> A) : data(A.data)
    {
        // With a leading dimension of 1 both strides are 1, and the matrix is one line.
        const bool by_rows = A.row_stride > A.column_stride;
        length = by_rows ? A.columns : A.rows;
        padding =
            A.row_stride == A.column_stride ? 0 : larger(A.row_stride, A.column_stride) - length;
    }

    DEVICE T& operator[](int64_t index) const
    {
        return data[padding == 0 ? index : index + index / length * padding];
    }
};

template <class T>
void clear(const context& on, dense_view<T> A)
{
    const elements<T> all(A);
    prim::for_each(on, A.rows * A.columns, [=] __device__(int64_t index) { all[index] = T{}; });
}

template <class T>
void redeem_claims(const context& on, dense_view<T> A, const T* values, const claim_t<T>* apart)
{
    const elements<T> all(A);
    prim::for_each(on, A.rows * A.columns,
                   [=] __device__(int64_t index)
                   {
                       T& element = all[index];
                       if(const claim_t<T> claim =
                              is_16_bit<T> ? apart[index] : reinterpret_cast<claim_t<T>&>(element))
                           element = values[claim - 1];
                   });
}

} // namespace

template <class Pattern, class T>
void to_dense(const context& on, const Pattern& pattern, const T* values, dense_view<T> A,
              void* buffer)
{
    clear(on, A);
    if(!values)
        return;
    constexpr int parts = is_complex<T> ? 2 : 1;
    dense_view<claim_t<T>> claims{reinterpret_cast<claim_t<T>*>(A.data), A.rows, A.columns,
                                  parts * A.row_stride, parts * A.column_stride};
    if constexpr(is_16_bit<T>)
    {
        claims = A.without_padding(reinterpret_cast<uint32_t*>(
            align_up(reinterpret_cast<uintptr_t>(buffer), sizeof(uint32_t))));
        clear(on, claims);
    }
    claim_all(on, pattern, claim_element<claim_t<T>>{claims});
    redeem_claims(on, A, values, claims.data);
}

#define INSTANTIATE_TYPE(T) INSTANTIATE_FOR_PATTERNS(to_dense, T)
FOR_EACH_VALUE_TYPE(INSTANTIATE_TYPE)
INSTANTIATE_FOR_PATTERNS(to_dense, float16)

} // namespace rocsparse::convert
