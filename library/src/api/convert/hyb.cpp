// The HYB matrix: its life, its conversions, its product and its check.
#include "ops/convert/hyb.hpp"

#include "api/check/checking.hpp"
#include "api/convert/conversion.hpp"
#include "api/product/spmv_operand.hpp"
#include "ops/pattern/well_formed.hpp"

#include <optional>

using namespace rocsparse;
using convert::value_array;
using product::any_pattern;

struct _rocsparse_hyb_mat : convert::hyb_arrays
{
    std::optional<rocsparse_datatype> value_type{}; // none before a conversion
    device_memory memory{};
    bool is_all_padding = false;

    bool has_entries() const { return !is_all_padding && (ell_nnz > 0 || coo_nnz > 0); }

    void take_arrays(arena& block)
    {
        const auto bytes = static_cast<int64_t>(size_of(*value_type));
        ell_col_ind = block.take<int32_t>(ell_nnz);
        ell_val = block.take<std::byte>(ell_nnz * bytes);
        coo_row_ind = block.take<int32_t>(coo_nnz);
        coo_col_ind = block.take<int32_t>(coo_nnz);
        coo_val = block.take<std::byte>(coo_nnz * bytes);
    }

    void log(bench_log line) const
    {
        line.flag("--hybpart", partition).flag("--hybellwidth", ell_width).write();
    }

    // Callers may have written to the members.
    void require_sound(std::optional<rocsparse_datatype> type = {}) const
    {
        require(std::min({m, n, ell_nnz, ell_width, coo_nnz}) >= 0, rocsparse_status_invalid_size,
                "a size in hyb is negative");
        require((ell_nnz == 0 || (ell_col_ind && ell_val))
                    && (coo_nnz == 0 || (coo_row_ind && coo_col_ind && coo_val)),
                rocsparse_status_invalid_pointer, "an array in hyb is null");
        require(!type || !value_type || type == value_type, rocsparse_status_type_mismatch,
                "hyb has another value type");
    }
};

namespace
{

int32_t choose_width(const context& on, const convert::pattern32& A,
                     rocsparse_hyb_partition partition, int64_t users_width)
{
    int64_t width = users_width;
    if(partition == rocsparse_hyb_partition_auto)
        width = (A.entries - 1) / A.rows + 1;
    if(partition == rocsparse_hyb_partition_max)
        width = on.read(longest_row(on, A.offsets, A.rows));
    require(width <= (2 * int64_t{A.entries} - 1) / A.rows + 1, rocsparse_status_invalid_value,
            "the ELL part would be more than twice as wide as the mean row");
    require(width * A.rows <= INT32_MAX, rocsparse_status_invalid_size,
            "the ELL part would exceed rocsparse_int");
    return static_cast<int32_t>(width);
}

template <class T>
rocsparse_status csr2hyb(const char* name, rocsparse_handle handle, rocsparse_int m,
                         rocsparse_int n, rocsparse_mat_descr descr, const T* csr_val,
                         const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                         rocsparse_hyb_mat hyb, rocsparse_int user_ell_width,
                         rocsparse_hyb_partition partition_type)
{
    const bool any = m > 0 && n > 0;
    const bool has_width = partition_type != rocsparse_hyb_partition_user || user_ell_width >= 0;
    const auto convert = [&]
    {
        const int base = sorted_base(*descr);
        _rocsparse_hyb_mat made{{m, n, partition_type}, datatype_of<T>};
        if(any)
        {
            const convert::pattern32 A{
                m, n, handle->read(csr_row_ptr + m) - base, csr_row_ptr, csr_col_ind, base};
            patterns::require_well_formed(*handle, A);
            made.ell_width = choose_width(*handle, A, partition_type, user_ell_width);
            made.is_all_padding = A.entries == 0;
            made.ell_nnz = made.ell_width * m;
            temporaries memory(*handle, sizeof(int32_t) * m + 2 * arena::alignment);
            auto* remainder = memory.take<int32_t>(int64_t{m} + 1);
            convert::find_remainder(*handle, A, made.ell_width, remainder);
            made.coo_nnz = handle->read(remainder + m);
            patterns::require_sound(A.entries > 0 || made.coo_nnz == 0);
            made.memory = allocate_arrays([&](arena& block) { made.take_arrays(block); });
            if(made.ell_width > 0)
                convert::csr_to_ell(*handle, A, csr_val, made.ell_width, base, made.ell_col_ind,
                                    static_cast<T*>(made.ell_val));
            convert::fill_remainder(*handle, A, value_array::of(csr_val), remainder, made);
        }
        bench_log line(*handle, "csr2hyb", precision_letter<T>);
        made.log(line.matrix().flag("--indexbaseA", base));
        *hyb = std::move(made);
    };
    return entry(handle,
                 CALL_AS(name, handle, m, n, descr, array(csr_val, any), array(csr_row_ptr, any),
                         array(csr_col_ind, any), hyb, valid_if(user_ell_width, has_width),
                         partition_type),
                 convert);
}

rocsparse_status size_buffer(const char* name, rocsparse_handle handle, rocsparse_mat_descr descr,
                             rocsparse_hyb_mat hyb, const void* csr_row_ptr, size_t* buffer_size)
{
    const auto report = [&]
    {
        sorted_base(*descr);
        hyb->require_sound();
        require_array(csr_row_ptr, hyb->m > 0, "csr_row_ptr");
        *buffer_size = arena().size() + sizeof(int32_t) * (size_t{1} + hyb->m);
    };
    return entry(handle, CALL_AS(name, handle, descr, hyb, unchecked(csr_row_ptr), buffer_size),
                 report);
}

template <class T>
rocsparse_status hyb2csr(const char* name, rocsparse_handle handle, rocsparse_mat_descr descr,
                         rocsparse_hyb_mat hyb, T* csr_val, rocsparse_int* csr_row_ptr,
                         rocsparse_int* csr_col_ind, void* temp_buffer)
{
    const auto convert = [&]
    {
        const int base = sorted_base(*descr);
        hyb->require_sound(datatype_of<T>);
        const bool any = hyb->has_entries();
        require_array(csr_val, any, "csr_val");
        require_array(csr_row_ptr, hyb->m > 0, "csr_row_ptr");
        require_array(csr_col_ind, any, "csr_col_ind");
        require_array(temp_buffer, any, "temp_buffer");
        if(!csr_row_ptr)
            return;
        convert::hyb_to_csr(*handle, *hyb, base, csr_row_ptr, csr_col_ind, value_array::of(csr_val),
                            any ? arena(temp_buffer).take<int32_t>(0) : nullptr);
        log_conversion<T>(*handle, "hyb2csr", base);
    };
    return entry(handle,
                 CALL_AS(name, handle, descr, hyb, unchecked(csr_val), unchecked(csr_row_ptr),
                         unchecked(csr_col_ind), unchecked(temp_buffer)),
                 convert);
}

template <class T>
rocsparse_status hybmv(const char* name, rocsparse_handle handle, rocsparse_operation trans,
                       const T* alpha, rocsparse_mat_descr descr, rocsparse_hyb_mat hyb, const T* x,
                       const T* beta, T* y)
{
    const auto multiply = [&]
    {
        require_general(*descr);
        const int base = sorted_base(*descr);
        hyb->require_sound(datatype_of<T>);
        const int64_t size = trans == rocsparse_operation_none ? hyb->m : hyb->n;
        require_array(x, !hyb->value_type || hyb->has_entries(), "x");
        require_array(y, !hyb->value_type || size > 0, "y");
        const spmv_operand op_A(trans, hyb->m, hyb->n, *descr);
        const auto add = [&](const any_pattern& part, const void* values, scalar<T> scale)
        {
            spmv::multiply(*handle, part, op_A.how(), nullptr,
                           spmv::problem<T>{static_cast<const T*>(values),
                                            trans == rocsparse_operation_conjugate_transpose, false,
                                            handle->scalar(alpha), x, scale, y, size});
        };
        // Padding alone needs no x.
        add(hyb->has_entries() ? any_pattern(hyb->ell(base)) : any_pattern(), hyb->ell_val,
            handle->scalar(beta));
        add(any_pattern(hyb->coo(base)), hyb->coo_val, {T{1}});
        hyb->log(op_A.command(*handle, "hybmv", alpha, beta));
    };
    return entry(handle,
                 CALL_AS(name, handle, trans, alpha, descr, hyb, unchecked(x), beta, unchecked(y)),
                 multiply);
}

struct checked_hyb
{
    rocsparse_hyb_mat A;

    bool has_entries() const { return A->has_entries(); }

    size_t buffer_size(_rocsparse_mat_descr claimed) const
    {
        A->require_sound();
        const auto claims = claims_from(claimed, A->m == A->n, false);
        return std::max(checks::buffer_size(A->m, A->n, A->ell_nnz, claims),
                        checks::buffer_size(A->m, A->n, A->coo_nnz, claims));
    }

    auto fault(const _rocsparse_handle& handle, _rocsparse_mat_descr claimed, void* buffer) const
    {
        A->require_sound();
        const auto claims = claims_from(claimed, A->m == A->n, false);
        const auto type = A->value_type.value_or(rocsparse_datatype_f32_r);
        const int base = claimed.base;
        auto found = checks::find_fault(handle, A->ell(base), {A->ell_val, type}, claims, buffer);
        if(!found)
            found = checks::find_fault(handle, A->coo(base), {A->coo_val, type}, claims, buffer);
        bench_log line(handle, "check_matrix_hyb", letter_of(type));
        A->log(line.matrix().flag("--indexbaseA", base));
        return found;
    }
};

auto check_hyb(const char* name, rocsparse_handle handle, rocsparse_hyb_mat hyb, auto... rest)
{
    return check_stage(handle, CALL_AS(name, handle, hyb), checked_hyb{hyb}, rest...);
}

} // namespace

rocsparse_status rocsparse_create_hyb_mat(rocsparse_hyb_mat* hyb)
{
    return entry(CALL(hyb), [&] { *hyb = new _rocsparse_hyb_mat; });
}

rocsparse_status rocsparse_destroy_hyb_mat(rocsparse_hyb_mat hyb)
{
    return entry(CALL(hyb), [&] { delete hyb; });
}

rocsparse_status rocsparse_copy_hyb_mat(rocsparse_hyb_mat dest, const rocsparse_hyb_mat src)
{
    const auto sizes = [](const _rocsparse_hyb_mat& A)
    { return std::tie(A.m, A.n, A.ell_width, A.coo_nnz, A.value_type); };
    const auto copy = [&]
    {
        require(dest != src && (!dest->value_type || sizes(*dest) == sizes(*src)),
                rocsparse_status_invalid_pointer,
                "dest is src, or has other sizes or another value type");
        _rocsparse_hyb_mat made{*src, src->value_type, src->memory.clone(), src->is_all_padding};
        if(arena block(made.memory.data()); made.memory.data())
            made.take_arrays(block);
        *dest = std::move(made);
    };
    return entry(CALL(dest, src), copy);
}

FORWARD(rocsparse_hyb2csr_buffer_size, 5, size_buffer)
FORWARD(rocsparse_check_matrix_hyb_buffer_size, 7, check_hyb)
FORWARD(rocsparse_check_matrix_hyb, 8, check_hyb)
FORWARD_ALL(10, csr2hyb, rocsparse_scsr2hyb, rocsparse_dcsr2hyb, rocsparse_ccsr2hyb,
            rocsparse_zcsr2hyb)
FORWARD_ALL(7, hyb2csr, rocsparse_shyb2csr, rocsparse_dhyb2csr, rocsparse_chyb2csr,
            rocsparse_zhyb2csr)
FORWARD_ALL(8, hybmv, rocsparse_shybmv, rocsparse_dhybmv, rocsparse_chybmv, rocsparse_zhybmv)
