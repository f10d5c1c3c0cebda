// dense_to_sparse and sparse_to_dense. CSC is CSR of the transpose.
#include "api/convert/conversion.hpp"

#include <memory>

using namespace rocsparse;

namespace
{

// The two matrices of a conversion, checked.
struct matrices
{
    const _rocsparse_handle& handle;
    const _rocsparse_dnmat_descr& dense;
    const _rocsparse_spmat_descr& sparse;
    int base;

    matrices(rocsparse_handle handle, rocsparse_const_dnmat_descr dense,
             rocsparse_const_spmat_descr sparse)
        : handle(*handle), dense(*dense), sparse(*sparse),
          base(base_for_conversion(sparse->attributes))
    {
        require_value_type(dense->value_type, *sparse);
        with_moved_type(dense->value_type, [](auto) {});
        with_pattern(*sparse, [](auto) {});
        require(dimensions_of(*dense) == dimensions_of(*sparse), rocsparse_status_invalid_size,
                "the shapes of the matrices differ");
        require(dense->batch_count == 1 && sparse->batch_count == 1,
                rocsparse_status_not_implemented, "a matrix is a batch");
    }

    bool is_ell() const { return sparse.format == rocsparse_format_ell; }
    bool by_column() const { return sparse.format == rocsparse_format_csc; }
    int64_t lines() const { return by_column() ? dense.columns : dense.rows; }

    template <class T>
    dense_view<T> view() const
    {
        return view_of<T>(dense).transposed(by_column());
    }

    // A count for each line and one more, wherever the buffer starts.
    size_t counts_bytes() const { return static_cast<size_t>(lines() + 2) * sizeof(int64_t); }

    index_array count_lines(void* buffer) const
    {
        size_t space = counts_bytes();
        const index_array counts = index_array::of(
            buffer ? static_cast<int64_t*>(std::align(alignof(int64_t), 1, buffer, space))
                   : nullptr);
        with_moved_type(dense.value_type, [&]<class T>(T)
                        { convert::count_nonzeros(handle, view<const T>(), counts); });
        return counts;
    }

    template <class T>
    void to_sparse(index_array counts) const
    {
        const convert::any_matrix B = any_matrix_of(sparse);
        const convert::entry_arrays<T> target{static_cast<T*>(B.values.data), B.major_indices,
                                              B.minor_indices, sparse.entries};
        if(B.offsets.data)
            convert::counts_to_offsets(handle, counts, lines(), B.offsets, sparse.entries);
        if(is_ell())
            convert::dense_to_ell(handle, view<const T>(), counts, target);
        else
            convert::dense_to_entries(handle, view<const T>(), counts, target);
        log<T>("dense_to_sparse");
    }

    template <class T>
    void to_dense(void* buffer) const
    {
        require(sparse.entries <= convert::max_dense_entries<T>, rocsparse_status_not_implemented,
                "a matrix below double precision has 2^32 entries or more");
        const T* values =
            sparse.entries > 0 ? static_cast<const T*>(sparse.arrays.values) : nullptr;
        with_pattern(sparse, [&](const auto& pattern)
                     { convert::to_dense(handle, pattern, values, view<T>(), buffer); });
        log<T>("sparse_to_dense");
    }

    template <class T>
    void log(const char* routine) const
    {
        bench_log line(handle, routine, is_16_bit<T> ? 's' : precision_letter<T>);
        line.matrix().storage(sparse).flag("--indexbaseA", base);
        line.flag("--order", dense.order).write();
    }
};

void count_entries(const matrices& both, _rocsparse_spmat_descr& B, void* buffer)
{
    const index_array counts = both.count_lines(buffer);
    const context& on = both.handle;
    const int64_t found = on.read(both.is_ell() ? convert::largest(on, counts, both.lines())
                                                : convert::sum(on, counts, both.lines()));
    require(B.offset_type == rocsparse_indextype_i64 || found <= INT32_MAX - both.base,
            rocsparse_status_invalid_size, "the nonzeros are too many for 32 bits");
    B.ell_width = both.is_ell() ? found : 0;
    B.entries = both.is_ell() ? found * B.rows : found;
    B.plans = {};
}

} // namespace

rocsparse_status rocsparse_dense_to_sparse(rocsparse_handle handle,
                                           rocsparse_const_dnmat_descr mat_A,
                                           rocsparse_spmat_descr mat_B,
                                           rocsparse_dense_to_sparse_alg alg, size_t* buffer_size,
                                           void* temp_buffer)
{
    return entry(handle,
                 CALL(handle, mat_A, mat_B, alg, unchecked(buffer_size), unchecked(temp_buffer)),
                 [&]
                 {
                     const bool has_elements = mat_A->rows > 0 && mat_A->columns > 0;
                     require_array(buffer_size, has_elements && !temp_buffer, "buffer_size");
                     const matrices both(handle, mat_A, mat_B);
                     if(!buffer_size)
                         count_entries(both, *mat_B, temp_buffer);
                     else if(!temp_buffer)
                         *buffer_size = both.counts_bytes();
                     else
                     {
                         require_arrays(both.sparse);
                         mat_B->plans = {};
                         with_moved_type(mat_A->value_type, [&]<class T>(T)
                                         { both.to_sparse<T>(both.count_lines(temp_buffer)); });
                     }
                 });
}

rocsparse_status rocsparse_sparse_to_dense(rocsparse_handle handle,
                                           rocsparse_const_spmat_descr mat_A,
                                           rocsparse_dnmat_descr mat_B,
                                           rocsparse_sparse_to_dense_alg alg, size_t* buffer_size,
                                           void* temp_buffer)
{
    return entry(handle,
                 CALL(handle, mat_A, mat_B, alg, unchecked(buffer_size), unchecked(temp_buffer)),
                 [&]
                 {
                     require_array(buffer_size, mat_A->entries > 0 && !temp_buffer, "buffer_size");
                     const matrices both(handle, mat_B, mat_A);
                     if(buffer_size && !temp_buffer)
                         *buffer_size = convert::to_dense_buffer_size(mat_B->rows * mat_B->columns,
                                                                      size_of(mat_B->value_type));
                     else
                     {
                         require_arrays(both.sparse);
                         with_moved_type(mat_B->value_type,
                                         [&]<class T>(T) { both.to_dense<T>(temp_buffer); });
                     }
                 });
}
