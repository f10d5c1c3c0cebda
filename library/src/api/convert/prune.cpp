// Pruning and compression.
#include "ops/convert/prune.hpp"

#include "api/convert/conversion.hpp"

using namespace rocsparse;
using convert::prunable;
using convert::value_array;

namespace
{

// Null arrays for the result are right if its offsets show no entries.
void fill(const context& on, const prunable& A, convert::threshold limit, int base,
          value_array values, const rocsparse_int* offsets, rocsparse_int* columns)
{
    const convert::any_matrix C{{rocsparse_format_csr, A.pattern.rows, A.pattern.columns, 0, 1},
                                {},
                                index_array::of(offsets, base),
                                {},
                                index_array::of(columns, base),
                                values};
    if(A.values.data && values.data)
        convert::keep_larger(on, A, limit, C);
    else if(A.values.data)
        require_empty_rows(on, offsets, A.pattern.rows);
}

// The three stages, told apart by their last arguments. Pruning by a percentage has an info there.
template <class T, class... Info>
struct pruning
{
    static constexpr bool by_percentage = sizeof...(Info) > 0;

    rocsparse_handle handle;
    prunable A; // without its base
    rocsparse_mat_descr descr_A;
    std::conditional_t<by_percentage, T, const T*> limit;
    rocsparse_mat_descr descr_C;
    const call& begun; // up to the limit

    rocsparse_status stage(const T* val, const rocsparse_int* row_ptr, const rocsparse_int* col_ind,
                           Info... info, size_t* buffer_size)
    {
        return run(array_names(), {descr_C, unchecked(val), offsets(row_ptr), unchecked(col_ind)},
                   info..., CALL(buffer_size),
                   [&] { *buffer_size = arena().size() + sizeof(double); });
    }

    rocsparse_status stage(rocsparse_int* row_ptr, rocsparse_int* total, Info... info, void* buffer)
    {
        const char* names = A.is_dense ? "descr, csr_row_ptr, nnz_total_dev_host_ptr"
                                       : "csr_descr_C, csr_row_ptr_C, nnz_total_dev_host_ptr";
        const auto count = [&]
        {
            if constexpr(by_percentage)
                convert::find_percentile(*handle, A, limit / 100, percentile_in(buffer));
            convert::count_larger(*handle, A, threshold(buffer), row_ptr);
            give_offsets_and_count(*handle, row_ptr, A.pattern.rows, descr_C->base, total);
        };
        return run(names, {descr_C, offsets(row_ptr), total}, info...,
                   {{}, "temp_buffer", {scratch(buffer)}}, count);
    }

    rocsparse_status stage(T* val, const rocsparse_int* row_ptr, rocsparse_int* col_ind,
                           Info... info, void* buffer)
    {
        const bool any = A.values.data && (val || col_ind);
        const auto move = [&]
        {
            fill(*handle, A, threshold(buffer), descr_C->base, value_array::of(val), row_ptr,
                 col_ind);
            log();
        };
        return run(array_names(), {descr_C, array(val, any), offsets(row_ptr), array(col_ind, any)},
                   info..., {{}, "temp_buffer", {scratch(buffer)}}, move);
    }

    argument offsets(const void* row_ptr) const { return array(row_ptr, A.pattern.rows > 0); }
    argument scratch(void* buffer) const { return array(buffer, by_percentage && A.values.data); }

    const char* array_names() const
    {
        return A.is_dense ? "descr, csr_val, csr_row_ptr, csr_col_ind"
                          : "csr_descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C";
    }

    static double* percentile_in(void* buffer) { return arena(buffer).take<double>(1); }

    convert::threshold threshold(void* buffer) const
    {
        if constexpr(by_percentage)
            return {.on_device = value_array::of(percentile_in(buffer))};
        else if(handle->scalars_on_device())
            return {.on_device = value_array::of(limit)};
        else
            return {*limit};
    }

    rocsparse_status run(const char* names, std::initializer_list<argument> result, Info... info,
                         const call& last, entry_body body)
    {
        argument given = limit;
        if constexpr(by_percentage)
            given = valid_if(limit, 0 <= limit && limit <= 100);
        const auto checked = [&]
        {
            require_room(A.pattern.rows, A.pattern.columns, A.pattern.entries);
            A.pattern.base = sorted_base(*descr_A);
            sorted_base(*descr_C);
            return body();
        };
        const call end{{}, "info", {info...}, &last}, outputs{{}, names, result, &end};
        const call middle{{}, by_percentage ? "percentage" : "threshold", {given}, &outputs};
        return entry(handle, begun.followed_by(middle), checked);
    }

    void log() const
    {
        bench_log line(*handle, routine_of(begun.function), precision_letter<T>);
        line.matrix().flag("--indexbaseA", descr_A->base).flag("--indexbaseB", descr_C->base);
        if constexpr(by_percentage)
            line.real("--percentage", limit).write();
        else
            line.scalar("--threshold", limit).write();
    }
};

template <class T, class Limit>
using pruning_by =
    std::conditional_t<std::is_pointer_v<Limit>, pruning<T>, pruning<T, rocsparse_mat_info>>;

template <class T, class Limit>
rocsparse_status prune_csr(const char* name, rocsparse_handle handle, rocsparse_int m,
                           rocsparse_int n, rocsparse_int nnz_A, rocsparse_mat_descr csr_descr_A,
                           const T* csr_val_A, const rocsparse_int* csr_row_ptr_A,
                           const rocsparse_int* csr_col_ind_A, Limit limit,
                           rocsparse_mat_descr descr_C, auto... rest)
{
    const prunable A{{m, n, nnz_A, csr_row_ptr_A, csr_col_ind_A, 0},
                     value_array::of(nnz_A > 0 ? csr_val_A : nullptr)};
    return pruning_by<T, Limit>{
        handle,
        A,
        csr_descr_A,
        limit,
        descr_C,
        CALL_AS(name, handle, m, n, nnz_A, csr_descr_A, array(csr_val_A, nnz_A > 0),
                array(csr_row_ptr_A, nnz_A > 0), array(csr_col_ind_A, nnz_A > 0))}
        .stage(rest...);
}

template <class T, class Limit>
rocsparse_status prune_dense(const char* name, rocsparse_handle handle, rocsparse_int m,
                             rocsparse_int n, const T* A, rocsparse_int lda, Limit limit,
                             rocsparse_mat_descr descr, auto... rest)
{
    const bool any = m > 0 && n > 0;
    const prunable dense{
        {m, n, 0, nullptr, nullptr, 0}, value_array::of(any ? A : nullptr), true, lda};
    return pruning_by<T, Limit>{
        handle, dense, descr,
        limit,  descr, CALL_AS(name, handle, m, n, array(A, any), at_least(lda, m))}
        .stage(rest...);
}

template <class T>
rocsparse_status nnz_compress(const char* name, rocsparse_handle handle, rocsparse_int m,
                              rocsparse_mat_descr descr_A, const T* csr_val_A,
                              const rocsparse_int* csr_row_ptr_A, rocsparse_int* nnz_per_row,
                              rocsparse_int* nnz_C, T tolerance)
{
    const real_t<T> tol = std::real(tolerance);
    const auto count = [&]
    {
        const prunable A{{m, INT32_MAX, 0, csr_row_ptr_A, nullptr, sorted_base(*descr_A)},
                         value_array::of(csr_val_A)};
        if(m > 0 && !csr_val_A)
            require_empty_rows(*handle, csr_row_ptr_A, m);
        convert::count_larger(*handle, A, {tol}, nnz_per_row);
        give_count(*handle, convert::sum(*handle, index_array::of(nnz_per_row), m), 0, nnz_C);
    };
    return entry(handle,
                 CALL_AS(name, handle, m, descr_A, unchecked(csr_val_A),
                         array(csr_row_ptr_A, m > 0), array(nnz_per_row, m > 0), nnz_C,
                         valid_if(tol, tol >= 0)),
                 count);
}

template <class T>
rocsparse_status compress(const char* name, rocsparse_handle handle, rocsparse_int m,
                          rocsparse_int n, rocsparse_mat_descr descr_A, const T* csr_val_A,
                          const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A,
                          rocsparse_int nnz_A, const rocsparse_int* nnz_per_row, T* csr_val_C,
                          rocsparse_int* csr_row_ptr_C, rocsparse_int* csr_col_ind_C, T tolerance)
{
    const real_t<T> tol = std::real(tolerance);
    const bool any = nnz_A > 0;
    const auto move = [&]
    {
        require_room(m, n, nnz_A);
        const int base = sorted_base(*descr_A);
        convert::counts_to_offsets(*handle, index_array::of(any ? nnz_per_row : nullptr), m,
                                   index_array::of(csr_row_ptr_C, base));
        fill(*handle,
             {{m, n, nnz_A, csr_row_ptr_A, csr_col_ind_A, base},
              value_array::of(any ? csr_val_A : nullptr)},
             {tol}, base, value_array::of(csr_val_C), csr_row_ptr_C, csr_col_ind_C);
        bench_log line(*handle, "csr2csr_compress", precision_letter<T>);
        line.matrix().flag("--indexbaseA", base).real("--threshold", tol).write();
    };
    return entry(handle,
                 CALL_AS(name, handle, m, n, descr_A, array(csr_val_A, any),
                         array(csr_row_ptr_A, any), array(csr_col_ind_A, any), nnz_A,
                         array(nnz_per_row, any), array(csr_val_C, any && csr_col_ind_C),
                         array(csr_row_ptr_C, m > 0), array(csr_col_ind_C, any && csr_val_C),
                         valid_if(tol, tol >= 0)),
                 move);
}

} // namespace

FORWARD_PAIR(14, prune_csr, rocsparse_sprune_csr2csr_buffer_size,
             rocsparse_dprune_csr2csr_buffer_size)
FORWARD_PAIR(13, prune_csr, rocsparse_sprune_csr2csr_nnz, rocsparse_dprune_csr2csr_nnz)
FORWARD_PAIR(14, prune_csr, rocsparse_sprune_csr2csr, rocsparse_dprune_csr2csr)
FORWARD_PAIR(15, prune_csr, rocsparse_sprune_csr2csr_by_percentage_buffer_size,
             rocsparse_dprune_csr2csr_by_percentage_buffer_size)
FORWARD_PAIR(14, prune_csr, rocsparse_sprune_csr2csr_nnz_by_percentage,
             rocsparse_dprune_csr2csr_nnz_by_percentage)
FORWARD_PAIR(15, prune_csr, rocsparse_sprune_csr2csr_by_percentage,
             rocsparse_dprune_csr2csr_by_percentage)
FORWARD_PAIR(11, prune_dense, rocsparse_sprune_dense2csr_buffer_size,
             rocsparse_dprune_dense2csr_buffer_size)
FORWARD_PAIR(10, prune_dense, rocsparse_sprune_dense2csr_nnz, rocsparse_dprune_dense2csr_nnz)
FORWARD_PAIR(11, prune_dense, rocsparse_sprune_dense2csr, rocsparse_dprune_dense2csr)
FORWARD_PAIR(12, prune_dense, rocsparse_sprune_dense2csr_by_percentage_buffer_size,
             rocsparse_dprune_dense2csr_by_percentage_buffer_size)
FORWARD_PAIR(11, prune_dense, rocsparse_sprune_dense2csr_nnz_by_percentage,
             rocsparse_dprune_dense2csr_nnz_by_percentage)
FORWARD_PAIR(12, prune_dense, rocsparse_sprune_dense2csr_by_percentage,
             rocsparse_dprune_dense2csr_by_percentage)
FORWARD_ALL(8, nnz_compress, rocsparse_snnz_compress, rocsparse_dnnz_compress,
            rocsparse_cnnz_compress, rocsparse_znnz_compress)
FORWARD_ALL(13, compress, rocsparse_scsr2csr_compress, rocsparse_dcsr2csr_compress,
            rocsparse_ccsr2csr_compress, rocsparse_zcsr2csr_compress)
