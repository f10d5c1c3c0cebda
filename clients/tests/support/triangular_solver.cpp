#include "tests/support/triangular_solver.hpp"

#include "common/api/triangular.hpp"
#include "tests/support/choices.hpp"
#include "tests/support/unsorted.hpp"

namespace tests
{
std::vector<triangular_form> all_forms(rocsparse_diag_type diag)
{
    std::vector<triangular_form> forms;
    for(const auto operation : all_operations)
        for(const auto fill : both_fills)
            forms.push_back({operation, fill, diag});
    return forms;
}

void PrintTo(routine which, std::ostream* out)
{
    *out << (which == routine::csrsv ? "csrsv" : "csrsm");
}

std::ostream& operator<<(std::ostream& out, const solve_options& options)
{
    const auto letter = [](rocsparse_operation operation)
    { return "NTC"[operation - rocsparse_operation_none]; };
    PrintTo(options.which, &out);
    out << " op " << letter(options.form.operation) << ", fill "
        << "LU"[options.form.fill] << ", diag "
        << "NU"[options.form.diag] << ", pointer mode " << options.pointer_mode;
    if(options.which == routine::csrsv)
        return out << (options.in_place ? ", in place" : "");
    return out << ", op(B) " << letter(options.trans_b) << ", nrhs " << options.nrhs << ", padding "
               << options.padding;
}

std::ostream& operator<<(std::ostream& out, const pivot_report& report)
{
    return out << rocsparse_get_status_name(report.status) << " at " << report.position;
}

template <typename T>
struct triangular_solver<T>::operands
{
    dense_matrix<T> rhs;
    T alpha_value;
    scalar<T> alpha;
    guarded_array<T> input;
    guarded_array<T> separate_output; // empty for a solve in place

    [[nodiscard]] const guarded_array<T>& output() const
    {
        return separate_output.size() == 0 ? input : separate_output;
    }
};

template <typename T>
triangular_solver<T>::triangular_solver(csr_matrix<T> matrix, const solve_options& options,
                                        storage_options storage)
    : descr(storage.base), a_(std::move(matrix)), storage_(storage),
      row_ptr_(stream, based(a_.row_ptr, storage_.base), storage.place),
      col_ind_(stream, based(a_.col_ind, storage_.base), storage.place),
      values_(stream, a_.values, storage.place)
{
    configure(options);
}

template <typename T>
triangular_solver<T>::~triangular_solver() = default;

template <typename T>
template <typename Stage, typename... Rest>
rocsparse_status triangular_solver<T>::call_csrsv(Stage stage, Rest... rest)
{
    return stage(handle, options_.form.operation, a_.rows, a_.nnz(), descr, values_.data(),
                 row_ptr_.data(), col_ind_.data(), info, rest...);
}

template <typename T>
template <typename Stage, typename... Rest>
rocsparse_status triangular_solver<T>::call_csrsm(Stage stage, Rest... rest)
{
    return stage(handle, options_.form.operation, options_.trans_b, a_.rows, options_.nrhs,
                 a_.nnz(), operands_->alpha.data(), descr, values_.data(), row_ptr_.data(),
                 col_ind_.data(), operands_->input.data(),
                 static_cast<rocsparse_int>(operands_->rhs.ld), info, rest...);
}

template <typename T>
void triangular_solver<T>::configure(const solve_options& options)
{
    options_ = options;
    if(is_csrsv())
    {
        options_.trans_b = rocsparse_operation_none;
        options_.nrhs = 1;
        options_.padding = 0;
    }
    check(rocsparse_set_mat_fill_mode(descr, options.form.fill));
    check(rocsparse_set_mat_diag_type(descr, options.form.diag));
    check(rocsparse_set_pointer_mode(handle, options.pointer_mode));

    const bool plain = options_.trans_b == rocsparse_operation_none;
    const uint64_t seed = a_.nnz() + options_.nrhs + options_.form.operation;
    set_rhs(random_dense<T>(plain ? a_.rows : options_.nrhs, plain ? options_.nrhs : a_.rows, seed,
                            rocsparse_order_column, options_.padding),
            make_scalar<T>(-1.5, 0.75));

    size_t bytes = 0;
    check(is_csrsv() ? call_csrsv(csrsv_buffer_size<T>, &bytes)
                     : call_csrsm(csrsm_buffer_size<T>, rocsparse_solve_policy_auto, &bytes),
          "asking for the buffer size");
    EXPECT_GT(bytes, 0U);
    buffer = std::make_shared<guarded_bytes>(stream, bytes);
}

template <typename T>
void triangular_solver<T>::set_rhs(dense_matrix<T> rhs, T alpha)
{
    const host_vector<T> unset(is_csrsv() && !options_.in_place ? a_.rows : 0, quiet_nan<T>());
    // NOLINTNEXTLINE(modernize-make-unique): it cannot initialise members that do not move.
    operands_.reset(new operands{{},
                                 alpha,
                                 {stream, options_.pointer_mode, alpha},
                                 {stream, rhs.values, storage_.place},
                                 {stream, unset, storage_.place}});
    operands_->rhs = std::move(rhs);
}

template <typename T>
void triangular_solver<T>::set_matrix(csr_matrix<T> matrix)
{
    a_ = std::move(matrix);
    row_ptr_.upload(based(a_.row_ptr, storage_.base));
    col_ind_.upload(based(a_.col_ind, storage_.base));
    values_.upload(a_.values);
}

template <typename T>
void triangular_solver<T>::restore_rhs()
{
    operands_->input.upload(operands_->rhs.values);
    operands_->separate_output.upload(
        host_vector<T>(operands_->separate_output.size(), quiet_nan<T>()));
}

template <typename T>
rocsparse_status triangular_solver<T>::analyse(rocsparse_analysis_policy policy)
{
    return is_csrsv()
               ? call_csrsv(csrsv_analysis<T>, policy, rocsparse_solve_policy_auto, buffer->data())
               : call_csrsm(csrsm_analysis<T>, policy, rocsparse_solve_policy_auto, buffer->data());
}

template <typename T>
rocsparse_status triangular_solver<T>::solve()
{
    if(!is_csrsv())
        return call_csrsm(csrsm_solve<T>, rocsparse_solve_policy_auto, buffer->data());
    return csrsv_solve<T>(handle, options_.form.operation, a_.rows, a_.nnz(),
                          operands_->alpha.data(), descr, values_.data(), row_ptr_.data(),
                          col_ind_.data(), info, operands_->input.data(),
                          operands_->output().data(), rocsparse_solve_policy_auto, buffer->data());
}

template <typename T>
rocsparse_status triangular_solver<T>::clear()
{
    return is_csrsv() ? rocsparse_csrsv_clear(handle, descr, info)
                      : rocsparse_csrsm_clear(handle, info);
}

template <typename T>
pivot_report triangular_solver<T>::zero_pivot()
{
    scalar<rocsparse_int> position(stream, options_.pointer_mode, -7);
    const rocsparse_status status =
        is_csrsv() ? rocsparse_csrsv_zero_pivot(handle, descr, info, position.data())
                   : rocsparse_csrsm_zero_pivot(handle, info, position.data());
    return {status, position.get()};
}

template <typename T>
dense_matrix<T> triangular_solver<T>::result() const
{
    dense_matrix<T> y = operands_->rhs;
    y.values = operands_->output().to_host();
    return y;
}

template <typename T>
testing::AssertionResult triangular_solver<T>::result_is_right()
{
    const auto failure = [&]
    {
        return testing::AssertionFailure()
               << options_ << ", base " << storage_.base << ", m " << a_.rows << ": ";
    };

    const dense_matrix<T> expected = reference::solve(a_, options_.form, operands_->alpha_value,
                                                      operands_->rhs, options_.trans_b);
    if(const auto match = matches(result(), expected); !match)
        return failure() << match.message();

    const auto row = reference::zero_pivot(a_, options_.form);
    const pivot_report expected_pivot = row ? pivot_at(*row + storage_.base) : no_pivot;
    if(const pivot_report pivot = zero_pivot(); pivot != expected_pivot)
        return failure() << pivot << " instead of " << expected_pivot;

    if(!same_bits(values_.to_host(), a_.values)
       || col_ind_.to_host() != based(a_.col_ind, storage_.base)
       || row_ptr_.to_host() != based(a_.row_ptr, storage_.base))
        return failure() << "the matrix has changed";
    if(operands_->separate_output.size() != 0
       && !same_bits(operands_->input.to_host(), operands_->rhs.values))
        return failure() << "x has changed";
    return testing::AssertionSuccess();
}

template <typename T>
testing::AssertionResult triangular_solver<T>::solves()
{
    restore_rhs();
    if(auto solved = has_status(solve(), rocsparse_status_success); !solved)
        return solved << " from the solve of " << options_;
    return result_is_right();
}

template <typename T>
testing::AssertionResult triangular_solver<T>::analyses_and_solves(rocsparse_analysis_policy policy)
{
    if(auto analysed = has_status(analyse(policy), rocsparse_status_success); !analysed)
        return analysed << " from the analysis of " << options_;
    return solves();
}

#define INSTANTIATE(T) template class triangular_solver<T>;
CLIENTS_FOR_EACH_PRECISION(INSTANTIATE)
} // namespace tests
