// The products of a pattern with dense operands, and their plans.
#include "python/binding/stream_state.hpp"

#include <nanobind/stl/string.h>

#include <mutex>

namespace binding
{
namespace
{
using clients::dnmat_descr;
using clients::dnvec_descr;
using clients::make_descr;
using clients::spmat_descr;

constexpr auto none = rocsparse_operation_none;

// Its address, and whether its rows or its columns are contiguous. It has no padding.
using dense = std::tuple<address, bool>;

// Of the type in which such values are summed. The members have room for any.
struct scalars
{
    explicit scalars(rocsparse_datatype values)
        : type(values == rocsparse_datatype_f16_r || values == rocsparse_datatype_bf16_r
                   ? rocsparse_datatype_f32_r
                   : values)
    {
        with_precision(type, [this]<typename T>(T) { new(&one) T(1); });
    }

    rocsparse_datatype type;
    rocsparse_double_complex one{};
    rocsparse_double_complex zero{};
};

// One pattern with values of one type. Each call names its values, and plans once.
class products
{
public:
    // `major` holds the offsets, or in COO the rows. BSR counts in blocks of `block_size`.
    products(const std::string& format, int64_t rows, int64_t cols, int64_t nnz, address major,
             address minor, bool is_wide, int64_t block_size, int type)
        : rows_(rows * block_size), cols_(cols * block_size),
          type_(static_cast<rocsparse_datatype>(type)), scalars_(type_)
    {
        constexpr auto base = rocsparse_index_base_zero;
        const auto index = is_wide ? rocsparse_indextype_i64 : rocsparse_indextype_i32;
        void* const no_values_yet = pointer(minor);
        if(format == "coo")
            descr_ =
                make_descr<spmat_descr>(rocsparse_create_coo_descr, rows, cols, nnz, pointer(major),
                                        pointer(minor), no_values_yet, index, base, type_);
        else if(format == "bsr")
            descr_ = make_descr<spmat_descr>(
                rocsparse_create_bsr_descr, rows, cols, nnz, rocsparse_direction_row, block_size,
                pointer(major), pointer(minor), no_values_yet, index, index, base, type_);
        else
            descr_ = make_descr<spmat_descr>(format == "csr" ? rocsparse_create_csr_descr
                                                             : rocsparse_create_csc_descr,
                                             rows, cols, nnz, pointer(major), pointer(minor),
                                             no_values_yet, index, index, base, type_);
    }

    // y = A x
    void spmv(const queue& where, address values, address x, address y)
    {
        const auto in =
            make_descr<dnvec_descr>(rocsparse_create_dnvec_descr, cols_, pointer(x), type_);
        const auto out =
            make_descr<dnvec_descr>(rocsparse_create_dnvec_descr, rows_, pointer(y), type_);
        run_stages(
            where, values, has_spmv_plan_,
            [&](rocsparse_handle handle, rocsparse_spmm_stage stage, size_t* bytes, void* buffer)
            {
                return rocsparse_spmv(handle, none, &scalars_.one, descr_, in, &scalars_.zero, out,
                                      scalars_.type, rocsparse_spmv_alg_default,
                                      static_cast<rocsparse_spmv_stage>(stage), bytes, buffer);
            });
    }

    // Y = A X, row by row
    void spmm(const queue& where, address values, int64_t columns, const dense& x, address y)
    {
        const dnmat_descr in = describe(x, cols_, columns);
        const dnmat_descr out = describe({y, true}, rows_, columns);
        run_stages(
            where, values, has_spmm_plan_,
            [&](rocsparse_handle handle, rocsparse_spmm_stage stage, size_t* bytes, void* buffer)
            {
                return rocsparse_spmm(handle, none, none, &scalars_.one, descr_, in, &scalars_.zero,
                                      out, scalars_.type, rocsparse_spmm_alg_default, stage, bytes,
                                      buffer);
            });
    }

    // values = X Y at the entries
    void sddmm(const queue& where, address values, int64_t depth, const dense& x, const dense& y)
    {
        const dnmat_descr left = describe(x, rows_, depth);
        const dnmat_descr right = describe(y, depth, cols_);
        run_stages(
            where, values, has_sddmm_plan_,
            [&](rocsparse_handle handle, rocsparse_spmm_stage stage, size_t* bytes, void* buffer)
            {
                const auto call = [&](auto function, auto last)
                {
                    return function(handle, none, none, &scalars_.one, left, right, &scalars_.zero,
                                    descr_, scalars_.type, rocsparse_sddmm_alg_default, last);
                };
                if(stage == rocsparse_spmm_stage_buffer_size)
                    return call(rocsparse_sddmm_buffer_size, bytes);
                return call(stage == rocsparse_spmm_stage_compute ? rocsparse_sddmm
                                                                  : rocsparse_sddmm_preprocess,
                            buffer);
            });
    }

private:
    [[nodiscard]] dnmat_descr describe(const dense& operand, int64_t rows, int64_t cols) const
    {
        const auto [values, by_row] = operand;
        return make_descr<dnmat_descr>(
            rocsparse_create_dnmat_descr, rows, cols, std::max<int64_t>(by_row ? cols : rows, 1),
            pointer(values), type_, by_row ? rocsparse_order_row : rocsparse_order_column);
    }

    template <typename Stage>
    void run_stages(const queue& where, address values, bool& has_plan, const Stage& stage)
    {
        const auto body = [&](stream_state& on)
        {
            const std::lock_guard lock(mutex_);
            check(rocsparse_spmat_set_values(descr_, pointer(values)));
            size_t bytes = 0;
            check(stage(on.handle, rocsparse_spmm_stage_buffer_size, &bytes, nullptr));
            void* const buffer = on.scratch(bytes);
            if(!has_plan)
                check(stage(on.handle, rocsparse_spmm_stage_preprocess, nullptr, buffer));
            has_plan = true;
            check(stage(on.handle, rocsparse_spmm_stage_compute, nullptr, buffer));
        };
        run(where, body);
    }

    int64_t rows_;
    int64_t cols_;
    rocsparse_datatype type_;
    scalars scalars_;
    spmat_descr descr_;
    std::mutex mutex_;
    bool has_spmv_plan_ = false;
    bool has_spmm_plan_ = false;
    bool has_sddmm_plan_ = false;
};
} // namespace

void bind_products(nb::module_& module)
{
    nb::class_<products>(module, "Products")
        .def(nb::init<const std::string&, int64_t, int64_t, int64_t, address, address, bool,
                      int64_t, int>())
        .def("spmv", &products::spmv)
        .def("spmm", &products::spmm)
        .def("sddmm", &products::sddmm);
}
} // namespace binding
