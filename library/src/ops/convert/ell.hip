// Between CSR and ELL, which is a column-major matrix with a column for each slot.
#include "ops/convert/convert.hpp"
#include "prim/select.hpp"
#include "prim/transpose.hpp"

namespace rocsparse::convert
{
namespace
{

template <class T>
DEVICE T rebased(T value, [[maybe_unused]] int shift)
{
    if constexpr(std::is_integral_v<T>)
        value += shift;
    return value;
}

// Moves one of the two arrays of CSR into its slots; indices get `shift` added.
template <class T>
void fill_slots(const context& on, pattern32 pattern, int32_t width, const T* source, int shift,
                T padding, T* target)
{
    // The tiles of a transposition are tall, so they go along the longer side.
    const bool tall = pattern.rows >= width;
    prim::transpose<T>(
        on, larger(pattern.rows, width), smaller(pattern.rows, width), tall,
        [=] __device__(int64_t along, int64_t across)
        {
            const int64_t row = tall ? along : across;
            const int64_t entry = pattern.begin(row) + (tall ? across : along);
            return source && entry < pattern.end(row) ? rebased(source[entry], shift) : padding;
        },
        !tall,
        [=] __device__(int64_t along, int64_t across, T value)
        { target[tall ? across * pattern.rows + along : along * pattern.rows + across] = value; });
}

struct is_filled
{
    ell_pattern<int32_t> pattern;

    DEVICE bool operator()(int64_t row, int64_t slot) const
    {
        return pattern.column(slot * pattern.rows + row) >= 0;
    }
};

prim::select_grid slots_of(const context& on, const ell_pattern<int32_t>& pattern)
{
    return {on, pattern.rows, pattern.width, false};
}

} // namespace

template <class T>
void csr_to_ell(const context& on, const pattern32& pattern, const T* values, int32_t width,
                int ell_base, int32_t* ell_indices, T* ell_values)
{
    fill_slots(on, pattern, width, pattern.indices, ell_base - pattern.base, -1, ell_indices);
    fill_slots(on, pattern, width, values, 0, T{}, ell_values);
}

void count_ell_rows(const context& on, const ell_pattern<int32_t>& pattern, index_array counts)
{
    prim::count_kept(on, slots_of(on, pattern), is_filled{pattern}, counts);
}

template <class T>
void ell_to_csr(const context& on, const ell_pattern<int32_t>& pattern, const T* values,
                row_lengths lengths, entry_arrays<T> target)
{
    prim::for_each_kept(on, slots_of(on, pattern), is_filled{pattern}, lengths,
                        [=] __device__(int64_t row, int64_t slot, int64_t position)
                        {
                            const int64_t entry = slot * pattern.rows + row;
                            target.put(position, row, pattern.column(entry), values[entry]);
                        });
}

INSTANTIATE_FOR_VALUES(csr_to_ell)
INSTANTIATE_FOR_VALUES(ell_to_csr)

} // namespace rocsparse::convert
