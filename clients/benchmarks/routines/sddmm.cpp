#include "benchmarks/routine.hpp"
#include "benchmarks/sddmm_problem.hpp"

namespace bench
{
namespace
{
template <typename T>
class sddmm : public contender
{
public:
    using problem_type = sddmm_problem<T>;

    explicit sddmm(problem_type& operands)
        : p_(operands), a_(describe(p_.factors.a, p_.a_shape)),
          b_(describe(p_.factors.b, p_.b_shape)), c_(p_.c.pattern.describe(p_.output.data()))
    {
    }

    [[nodiscard]] bool has_analysis() const override
    {
        return p_.run.chosen.preprocess && !p_.run.chosen.once;
    }

    void analyse() override
    {
        size_t bytes = 0;
        call("sddmm_buffer_size", rocsparse_sddmm_buffer_size, &bytes);
        buffer_ = clients::device_buffer(bytes);
        call("sddmm_preprocess", rocsparse_sddmm_preprocess, buffer_.data());
    }

    void clear() override
    {
        buffer_ = {};
        c_ = p_.c.pattern.describe(p_.output.data());
    }

    void prepare() override { p_.restore(p_.c); }

    void run() override
    {
        if(p_.run.chosen.once)
        {
            c_ = p_.c.pattern.describe(p_.output.data());
            size_t bytes = 0;
            call("sddmm_buffer_size", rocsparse_sddmm_buffer_size, &bytes);
            reserve(buffer_, bytes);
        }
        call("sddmm", rocsparse_sddmm, buffer_.data());
        if(p_.run.chosen.once)
            c_ = {};
    }

private:
    [[nodiscard]] clients::dnmat_descr describe(const clients::device_array<T>& values,
                                                dense_shape shape) const
    {
        auto descr = clients::make_descr<clients::dnmat_descr>(
            rocsparse_create_dnmat_descr, shape.rows, shape.cols, shape.ld(), values.data(),
            clients::datatype<T>, shape.order);
        if(const int32_t members = p_.run.chosen.batch_count; members > 1 && shape.size() > 0)
            clients::check(rocsparse_dnmat_set_strided_batch(descr, members, shape.size()));
        return descr;
    }

    // The three calls differ only in their last argument.
    template <typename Function, typename Last>
    void call(const char* name, Function function, Last last)
    {
        const options& chosen = p_.run.chosen;
        clients::check(function(p_.run.handle, chosen.transpose_a, chosen.transpose_b, &p_.alpha,
                                a_, b_, &p_.beta, c_, clients::datatype<T>,
                                rocsparse_sddmm_alg_default, last),
                       name);
    }

    problem_type& p_;
    clients::dnmat_descr a_;
    clients::dnmat_descr b_;
    clients::spmat_descr c_;
    clients::device_buffer buffer_;
};

const bool added = add_routine<sddmm>(
    {.name = "sddmm",
     .suite_precision = 's',
     .uses_k = true,
     .suite = {{.name = "sddmm32", .k = 32, .order = rocsparse_order_row},
               {.name = "sddmm32_colmajor", .k = 32},
               {.name = "sddmm128", .k = 128, .order = rocsparse_order_row}},
     .formats = {clients::all_formats.begin(), clients::all_formats.end()},
     .cases = {{.name = "sddmm32", .k = 32, .order = rocsparse_order_row, .precision = 's'},
               {.name = "sddmm128", .k = 128, .order = rocsparse_order_row, .precision = 's'},
               {.name = "sddmm32_colmajor", .k = 32, .precision = 's'},
               {.name = "sddmm32_once",
                .k = 32,
                .order = rocsparse_order_row,
                .precision = 's',
                .once = true}}});
} // namespace
} // namespace bench
