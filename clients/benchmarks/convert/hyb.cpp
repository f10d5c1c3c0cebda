// The routines of the HYB format.
#include "benchmarks/product/problem.hpp"

namespace bench
{
namespace
{
const flag<rocsparse_hyb_partition> partition({"--hybpart", "Conversions",
                                               "How HYB's ELL width is chosen", "auto", arity::one,
                                               "auto|user|max", true});
const flag<int32_t> users_width({"--hybellwidth", "Conversions", "That width, with --hybpart user",
                                 "0"});

// A matrix, and its conversion.
struct hybrid
{
    hybrid(const context& setting, const device_matrix& source) : run(setting), csr(source)
    {
        if(csr.nnz == 0)
            throw skipped("csr2hyb takes no null arrays");
        convert();
    }

    void convert()
    {
        const rocsparse_status status =
            TYPED(csr2hyb)(run.type, run.handle, csr.rows, csr.cols, descr, csr.values.data(),
                           csr.offsets, csr.col_ind, hyb, width, how);
        if(status == rocsparse_status_invalid_value)
            throw skipped("the ELL part would be more than twice as wide as the mean row");
        check(status, "csr2hyb");
    }

    const context& run;
    const device_matrix& csr;
    rocsparse_hyb_partition how = run[partition];
    int32_t width = run[users_width];
    clients::mat_descr descr{csr.stored_as.base};
    clients::hyb_mat hyb{};
};

class hybmv : public contender
{
public:
    explicit hybmv(product_problem& operands) : p_(operands) {}

    void prepare() override { p_.restore(); }

    void call() override
    {
        check(TYPED(hybmv)(p_.run.type, p_.run.handle, p_.a_operation, p_.alpha.pointer(), a_.descr,
                           a_.hyb, p_.b.data(), p_.beta.pointer(), p_.c.data()),
              "hybmv");
    }

private:
    product_problem& p_;
    hybrid a_{p_.run, *p_.a};
};

class with_hyb : public exact_problem, public contender
{
public:
    using exact_problem::exact_problem;

    void describe(result& outcome) const override { outcome.set_sizes(matrix_.pattern()); }

protected:
    host_matrix matrix_ = run.matrix();
    device_matrix csr_{matrix_, {.base = run[flags::base]}};
    hybrid a_{run, csr_};
    size_t bytes_ = 0;
    device_memory buffer_;
};

// Times csr2hyb or hyb2csr. Either passes if going to HYB and back restores the matrix.
class round_trip : public with_hyb
{
public:
    explicit round_trip(const context& setting) : with_hyb(setting)
    {
        check(rocsparse_hyb2csr_buffer_size(run.handle, a_.descr, a_.hyb, csr_.offsets, &bytes_));
        buffer_ = device_memory(bytes_);
    }

    void prepare() override
    {
        for(device_memory* array : {&offsets_, &columns_, &values_})
            array->poison(run.stream);
    }

    void call() override { to_hyb_ ? a_.convert() : restore(); }

    verdict verify() override
    {
        if(to_hyb_)
            restore();
        check(hipStreamSynchronize(run.stream));
        const rocsparse_index_base base = csr_.stored_as.base;
        return judge(
            1,
            [&](int32_t)
            {
                return offsets_.to_host() == upload_indices(matrix_->row_ptr, base).to_host()
                       && columns_.to_host() == upload_indices(matrix_->col_ind, base).to_host()
                       && values_.to_host() == csr_.values.to_host();
            });
    }

private:
    void restore()
    {
        check(TYPED(hyb2csr)(run.type, run.handle, a_.descr, a_.hyb, values_.data(),
                             offsets_.data(), columns_.data(), buffer_.data()),
              "hyb2csr");
    }

    bool to_hyb_ = run.name == "csr2hyb";
    device_memory offsets_{csr_.offsets.bytes};
    device_memory columns_{csr_.col_ind.bytes};
    device_memory values_{csr_.values.bytes()};
};

class hyb_check : public with_hyb
{
public:
    explicit hyb_check(const context& setting) : with_hyb(setting)
    {
        check(rocsparse_check_matrix_hyb_buffer_size(run.handle, a_.hyb, csr_.stored_as.base, {},
                                                     {}, {}, &bytes_));
        buffer_ = device_memory(bytes_);
    }

    void prepare() override { found_ = rocsparse_data_status_invalid_index; }

    void call() override
    {
        check(rocsparse_check_matrix_hyb(run.handle, a_.hyb, csr_.stored_as.base, {}, {}, {},
                                         &found_, buffer_.data()),
              "check_matrix_hyb");
    }

    // A file may hold values that are not finite.
    verdict verify() override
    {
        const bool finite = fault_in_values(matrix_) == rocsparse_data_status_success;
        const bool right =
            finite ? found_ == rocsparse_data_status_success
                   : found_ == rocsparse_data_status_nan || found_ == rocsparse_data_status_inf;
        return {right ? 0.0 : 1.0, right};
    }

private:
    rocsparse_data_status found_{};
};

const registration added = []
{
    add_routine({.name = "hybmv", .run = run_case<vector_product, hybmv>});
    add_routine({.name = "csr2hyb", .run = run_alone<round_trip>});
    add_routine({.name = "hyb2csr", .run = run_alone<round_trip>});
    add_routine({.name = "check_matrix_hyb", .run = run_alone<hyb_check>});
};
} // namespace
} // namespace bench
