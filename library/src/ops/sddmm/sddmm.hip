#include "ops/sddmm/ell.hpp"
#include "ops/sddmm/entry_list.hpp"
#include "ops/sddmm/strips.hpp"
#include "prim/transpose.hpp"

namespace rocsparse::sddmm
{

// A factor's copy in the buffer, with its rows contiguous and padded with zeros. Whether there is
// one depends on shapes alone, since the caller may set new pointers after asking for the size.
template <class T>
struct packed_copy
{
    // Reading a few rows where they are is cheaper than copying all.
    static constexpr int64_t most_rows_per_entry = 4;

    packed_copy(arena& memory, const factor<T>& original, int64_t batch_count, int64_t entries)
        : batches(original.batch_stride == 0 ? 1 : batch_count),
          width(align_up(original.view.columns, pack<T>::size)),
          wanted(!original.has_packed_shape()
                 && original.view.rows <= most_rows_per_entry * entries),
          values(memory.take<T>(wanted ? batches * original.view.rows * width : 0))
    {
    }

    int64_t batches;
    int64_t width;
    bool wanted;
    T* values;
};

template <class T>
struct workspace
{
    workspace(arena& memory, const product<T>& problem, int64_t entries)
        : left(memory, problem.left, problem.batches.count, entries),
          right(memory, problem.right, problem.batches.count, entries)
    {
    }

    packed_copy<T> left;
    packed_copy<T> right;
};

template <class T>
size_t buffer_size(const product<T>& problem, int64_t entries)
{
    return workspace_size<workspace<T>>(problem, entries);
}

template <class T>
factor<T> repack(const context& on, factor<T> original, packed_copy<T> copy)
{
    if(!copy.wanted)
        return original;
    const int64_t rows = original.view.rows;
    prim::transpose<T>(
        on, copy.batches * rows, copy.width, original.view.column_stride == 1,
        [=] __device__(int64_t row, int64_t column)
        {
            const int64_t batch = copy.batches == 1 ? 0 : row / rows;
            const T* element = &original.view(row - batch * rows, column);
            return column < original.view.columns ? element[batch * original.batch_stride] : T(0);
        },
        true,
        [=] __device__(int64_t row, int64_t column, T value)
        { copy.values[row * copy.width + column] = value; });
    return {{copy.values, rows, copy.width, copy.width, 1},
            original.conjugate,
            copy.batches == 1 ? 0 : rows * copy.width};
}

template <class Format, class T>
void run(const context& on, const Format& format, int64_t entries, const plan* planned,
         product<T> problem, void* buffer)
{
    if(buffer)
    {
        arena memory(buffer);
        const workspace<T> copies(memory, problem, entries);
        const int64_t depth = problem.left.view.columns;
        problem.left = repack(on, problem.left, copies.left);
        problem.right = repack(on, problem.right, copies.right);
        // The padding is of use only if both have it.
        if(problem.left.view.columns != problem.right.view.columns)
            problem.left.view.columns = problem.right.view.columns = depth;
    }
    using packed = packed_reader<T>;
    if(!packed::can_read(problem.left, problem.batches.count)
       || !packed::can_read(problem.right, problem.batches.count))
        return launch(on, format, core<strided_reader<T>, T, false>(problem), problem);
    if constexpr(sizeof(T) <= largest_strip_value)
        if(planned && planned->strips.count > 0)
            return launch(on, planned->strips, problem);
    constexpr bool spare_registers = requires
    {
        format.compressed;
    }; // ELL has none
    if(problem.left.view.columns > 2 * group_lanes * pack<T>::size)
        launch(on, format, core<packed, T, true>(problem), problem);
    else
        launch(on, format, core<packed, T, false, spare_registers>(problem), problem);
}

template <class I, class J, class T>
void compute(const context& on, const csr_pattern<I, J>& pattern, const plan* planned,
             const product<T>& problem, void* buffer)
{
    const bool has_rows =
        planned && (problem.batches.count == 1 || problem.batches.offsets_stride == 0);
    const J* rows = has_rows ? static_cast<const J*>(planned->rows) : nullptr;
    if(pattern.entries > 0)
        run(on, entry_list<I, J>{pattern, rows, 1, false}, pattern.entries, planned, problem,
            buffer);
}

template <class J, class T>
void compute(const context& on, const coo_pattern<J>& pattern, const plan* planned,
             const product<T>& problem, void* buffer)
{
    const csr_pattern<J, J> columns{pattern.rows, pattern.columns,        pattern.entries,
                                    nullptr,      pattern.column_indices, pattern.base};
    if(pattern.entries > 0)
        run(on,
            entry_list<J, J>{columns, pattern.row_indices, static_cast<unsigned>(pattern.stride),
                             true},
            pattern.entries, planned, problem, buffer);
}

template <class J, class T>
void compute(const context& on, const ell_pattern<J>& pattern, const product<T>& problem,
             void* buffer)
{
    if(pattern.rows > 0 && pattern.columns > 0 && pattern.width > 0)
        run(on, pattern, int64_t{pattern.rows} * pattern.width, nullptr, problem, buffer);
}

#define INSTANTIATE_CSR(I, J, T)                                                                   \
    template void compute(const context&, const csr_pattern<I, J>&, const plan*,                   \
                          const product<T>&, void*);
#define INSTANTIATE_UNCOMPRESSED(J, T)                                                             \
    template void compute(const context&, const coo_pattern<J>&, const plan*, const product<T>&,   \
                          void*);                                                                  \
    template void compute(const context&, const ell_pattern<J>&, const product<T>&, void*);
#define INSTANTIATE(T)                                                                             \
    template size_t buffer_size(const product<T>&, int64_t);                                       \
    FOR_EACH_INDEX_PAIR(INSTANTIATE_CSR, T)                                                        \
    FOR_EACH_INDEX_TYPE(INSTANTIATE_UNCOMPRESSED, T)
FOR_EACH_VALUE_TYPE(INSTANTIATE)

} // namespace rocsparse::sddmm
