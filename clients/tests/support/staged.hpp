// One interface to every routine that first looks at a pattern and then computes, for tests of the
// properties that they all share. Its results are for comparing with each other.
#pragma once

#include "common/generic_matrix.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/scratch.hpp"

#include <optional>

namespace tests
{
enum class staged_routine
{
    csrsv,
    csrsm,
    csrilu0,
    csric0,
    csrmv,
    spsv,
    spsm,
    spmv,
    spmm,
    sddmm,
    check_spmat // has no computation
};

struct staged_case
{
    staged_routine routine;
    rocsparse_format format = rocsparse_format_csr;
    rocsparse_operation operation = rocsparse_operation_none;
    rocsparse_matrix_type type = rocsparse_matrix_type_general;
    index_style style{};
    int32_t members = 1;

    [[nodiscard]] bool generic() const { return routine >= staged_routine::spsv; }
    [[nodiscard]] bool takes_batches() const { return routine >= staged_routine::spmm; }
    [[nodiscard]] bool computes() const { return routine != staged_routine::check_spmat; }
    [[nodiscard]] bool needs_square() const;
};

std::ostream& operator<<(std::ostream& out, const staged_case& given);

// Each routine in each format, operation and matrix type that it analyses in a way of its own.
std::vector<staged_case> all_staged_cases();

// A matrix in double precision, or a batch of copies, with all that the routine needs beside it.
class staged_problem : public context
{
public:
    staged_problem(const staged_case& given, const csr_pattern<>& host);

    // Each of these makes one library call, and nothing else.
    [[nodiscard]] rocsparse_status analyse() { return call(stage::analysis); }
    [[nodiscard]] rocsparse_status compute() { return call(stage::computation); }

    // All that a computation may write, and the way back to how it was at first.
    [[nodiscard]] host_vector<double> outputs() const;
    void restore();

    // Restores, computes and gives the outputs.
    [[nodiscard]] host_vector<double> result();

    device_pattern pattern; // a typed routine takes its sizes from here at each call
    const host_vector<double> first_values;
    guarded_array<double> values;
    spmat_descr matrix;
    mat_info info;
    std::optional<scratch> buffer;
    rocsparse_data_status verdict{}; // of check_spmat

private:
    // Numbered like those of the generic routines.
    enum class stage
    {
        buffer_size = rocsparse_spmm_stage_buffer_size,
        analysis = rocsparse_spmm_stage_preprocess,
        computation = rocsparse_spmm_stage_compute
    };

    rocsparse_status call(stage which);
    rocsparse_status call_typed(stage which, void* scratch);
    rocsparse_status call_generic(stage which, void* scratch);

    staged_case given_;
    mat_descr descr_;
    host_vector<double> first_output_;
    guarded_array<double> input_;
    guarded_array<double> output_;
    dnvec_descr x_, y_;
    dnmat_descr b_, c_;
    size_t bytes_ = 1;
};
} // namespace tests
