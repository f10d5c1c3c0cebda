// The matrix checks, on a matrix whose pattern has no fault.
#include "benchmarks/core/routine.hpp"
#include "common/limits.hpp"

namespace bench
{
namespace
{
const flag<rocsparse_storage_mode> storage_mode(
    {"--storage", "Checks", "What a check is given: sorted (0) or shuffled (1) entries", "0",
     arity::one, "0|1"});

// Only the values can be at fault here, unless the check is wrong.
std::string in_words(rocsparse_data_status fault)
{
    if(fault == rocsparse_data_status_nan)
        return "a value is NaN";
    if(fault == rocsparse_data_status_inf)
        return "a value is infinite";
    return "rocsparse_data_status " + std::to_string(fault);
}

// Nothing unless the format has blocks. Each entry then becomes a block full of its value.
std::optional<clients::block_shape> blocks_of(const context& run)
{
    if(run.name.starts_with("check_matrix_gebs"))
        return run.general_blocks();
    if(run.sparse_storage().format == rocsparse_format_bsr)
        return run.square_blocks();
    return {};
}

device_memory repeated_values(const host_matrix& host, int64_t times)
{
    clients::require_memory("the matrix with these blocks",
                            static_cast<double>(host.values.size()) * static_cast<double>(times));
    const size_t bytes = host.type.bytes;
    host_bytes values(host.values.size() * times);
    clients::parallel_for(
        host->nnz() * times, [&](int64_t at)
        { std::copy_n(&host.values[at / times * bytes], bytes, &values[at * bytes]); });
    return device_memory(values);
}

class matrix_check : public exact_problem, public contender
{
public:
    explicit matrix_check(const context& setting) : exact_problem(setting)
    {
        clients::set_triangle(descr_, fill_, rocsparse_diag_type_non_unit);
        check(rocsparse_spmat_set_attribute(descr_, rocsparse_spmat_storage_mode, &mode_,
                                            sizeof(mode_)));
        check(rocsparse_spmat_set_attribute(descr_, rocsparse_spmat_matrix_type, &matrix_type_,
                                            sizeof(matrix_type_)));
        check(run_stage(rocsparse_check_spmat_stage_buffer_size), "asking for the buffer's size");
        buffer_ = device_memory(bytes_);
    }

    void describe(result& outcome) const override
    {
        outcome.set_sizes(host_.pattern());
        outcome.bytes = static_cast<double>(a_.bytes() - a_.values.bytes() + values().bytes());
    }

    // A file may hold values that are not finite.
    verdict verify() override
    {
        const rocsparse_data_status expected = fault_in_values(host_);
        return {found_ == expected ? 0.0 : 1.0, found_ == expected};
    }

    void prepare() override { found_ = rocsparse_data_status_invalid_index; }
    void call() override { check(run_stage(rocsparse_check_spmat_stage_compute), "the check"); }

    void report(result& outcome) override
    {
        if(found_ != rocsparse_data_status_success)
            outcome.notes.push_back("the check found a fault: " + in_words(found_));
    }

private:
    [[nodiscard]] storage pattern_storage() const
    {
        storage how = run.sparse_storage();
        if(how.format == rocsparse_format_bsr)
            how.format = rocsparse_format_csr;
        return how;
    }

    [[nodiscard]] const device_memory& values() const
    {
        return blocks_ ? block_values_ : a_.values;
    }

    [[nodiscard]] clients::spmat_descr make_descr() const
    {
        if(!blocks_ || !run.is_generic())
            return a_.describe();
        return a_.describe_blocks(*blocks_, block_values_, a_.type);
    }

    [[nodiscard]] clients::sparse_layout layout() const
    {
        clients::sparse_layout made = lay_out(host_.pattern(), pattern_storage().format);
        if(mode_ == rocsparse_storage_mode_unsorted)
            clients::scramble(made, 1);
        return made;
    }

    rocsparse_status run_stage(rocsparse_check_spmat_stage stage)
    {
        if(run.is_generic())
            return rocsparse_check_spmat(run.handle, descr_, &found_, stage, &bytes_,
                                         buffer_.data());
        const auto with_arrays = [&](auto query, auto function, auto... matrix)
        {
            const auto with_matrix = [&](auto typed, auto... rest)
            {
                return typed(a_.type, run.handle, matrix..., a_.stored_as.base, matrix_type_, fill_,
                             mode_, rest...);
            };
            return stage == rocsparse_check_spmat_stage_compute
                       ? with_matrix(function, &found_, buffer_.data())
                       : with_matrix(query, &bytes_);
        };
        const auto either = [&](auto query, auto function, int32_t count, auto... indices) {
            return with_arrays(query, function, a_.rows, a_.cols, count, values().data(),
                               indices...);
        };
        if(blocks_)
        {
            const bool by_row = a_.stored_as.format == rocsparse_format_csr;
            return with_arrays(by_row ? TYPED(check_matrix_gebsr_buffer_size)
                                      : TYPED(check_matrix_gebsc_buffer_size),
                               by_row ? TYPED(check_matrix_gebsr) : TYPED(check_matrix_gebsc),
                               blocks_->direction, a_.rows, a_.cols, a_.nnz, blocks_->height,
                               blocks_->width, values().data(), a_.offsets,
                               by_row ? a_.col_ind : a_.row_ind);
        }
        switch(a_.stored_as.format)
        {
        case rocsparse_format_csr:
            return either(TYPED(check_matrix_csr_buffer_size), TYPED(check_matrix_csr), a_.nnz,
                          a_.offsets, a_.col_ind);
        case rocsparse_format_csc:
            return either(TYPED(check_matrix_csc_buffer_size), TYPED(check_matrix_csc), a_.nnz,
                          a_.offsets, a_.row_ind);
        case rocsparse_format_coo:
            return either(TYPED(check_matrix_coo_buffer_size), TYPED(check_matrix_coo), a_.nnz,
                          a_.row_ind, a_.col_ind);
        default:
            return either(TYPED(check_matrix_ell_buffer_size), TYPED(check_matrix_ell),
                          a_.ell_width, a_.col_ind);
        }
    }

    rocsparse_storage_mode mode_ = run[storage_mode];
    rocsparse_matrix_type matrix_type_ = run[flags::matrix_type];
    rocsparse_fill_mode fill_ = matrix_type_ == rocsparse_matrix_type_general
                                    ? rocsparse_fill_mode_lower
                                    : run[flags::fill];
    const host_matrix& host_ = run.stored_part(matrix_type_, fill_);
    device_matrix a_{host_, pattern_storage(), layout()};
    std::optional<clients::block_shape> blocks_ = blocks_of(run);
    device_memory block_values_ =
        blocks_ ? repeated_values(host_, blocks_->size()) : device_memory();
    clients::spmat_descr descr_ = make_descr();
    size_t bytes_ = 0;
    device_memory buffer_;
    rocsparse_data_status found_{};
};

const registration added = []
{
    for(const auto format :
        {rocsparse_format_csr, rocsparse_format_csc, rocsparse_format_coo, rocsparse_format_ell})
        add_routine({.name = std::string("check_matrix_") + clients::format_name(format),
                     .run = run_alone<matrix_check>,
                     .format = format});
    add_routine({.name = "check_matrix_gebsr", .run = run_alone<matrix_check>});
    add_routine({.name = "check_matrix_gebsc",
                 .run = run_alone<matrix_check>,
                 .format = rocsparse_format_csc});
    add_routine({.name = "check_spmat",
                 .run = run_alone<matrix_check>,
                 .formats = all_formats_and(rocsparse_format_bsr)});
};
} // namespace
} // namespace bench
