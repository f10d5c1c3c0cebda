#include "operators.hpp"

namespace krylov
{
namespace
{
using clients::check;
using clients::mat_descr;

constexpr auto base = rocsparse_index_base_zero;
constexpr auto plain = rocsparse_operation_none;
constexpr auto automatic = rocsparse_solve_policy_auto;
// With this policy, the factorisation and the forward solve share one analysis.
constexpr auto reuse = rocsparse_analysis_policy_reuse;
constexpr double zero = 0;
constexpr double one = 1;
} // namespace

// IC(0) is applied as L and its transpose, and ILU(0) as L with a unit diagonal and U.
operators::operators(const clients::csr_matrix<double>& a, method chosen,
                     std::optional<int> block_dim, hipStream_t stream)
    : method_(chosen), stream_(stream), a_(a),
      factors_(block_dim ? clients::device_array<double>()
                         : clients::device_array<double>(a.values)),
      every_index_(a.rows), forward_{plain,
                                     mat_descr(base, rocsparse_fill_mode_lower,
                                               chosen == method::cg ? rocsparse_diag_type_non_unit
                                                                    : rocsparse_diag_type_unit)},
      backward_(chosen == method::cg ? triangle{rocsparse_operation_transpose,
                                                mat_descr(base, rocsparse_fill_mode_lower)}
                                     : triangle{plain, mat_descr(base, rocsparse_fill_mode_upper)})
{
    check(rocsparse_set_stream(handle_, stream));
    check(rocsparse_create_identity_permutation(handle_, a_.rows, every_index_.data()));

    if(block_dim)
        factorize_blocks(blocks_.emplace(handle_, a_, *block_dim));
    else
        factorize_entries();
    analyse(forward_);
    analyse(backward_);
    check(rocsparse_dcsrmv_analysis(handle_, plain, a_.rows, a_.cols, a_.nnz, general_,
                                    a_.values.data(), a_.row_ptr.data(), a_.col_ind.data(), info_),
          "analysing the product");
}

template <typename Run, typename BufferSize, typename Analysis, typename Factorize,
          typename ZeroPivot>
void operators::factorize(Run run, BufferSize buffer_size, Analysis analysis, Factorize compute,
                          ZeroPivot find_zero_pivot)
{
    const auto stop_at_zero_pivot = [&](const char* cause)
    {
        rocsparse_int row = -1;
        const rocsparse_status status = find_zero_pivot(handle_, info_, &row);
        if(status == rocsparse_status_zero_pivot)
            throw zero_pivot((blocks_ ? "zero pivot in block row " : "zero pivot in row ")
                             + std::to_string(row + 1) + ", counted from 1: " + cause
                             + ". The matrix is singular, or needs its rows in another order");
        check(status);
    };

    size_t bytes = 0;
    run(buffer_size, &bytes);
    reserve_buffer(bytes);
    run(analysis, reuse, automatic, buffer_.data());
    stop_at_zero_pivot("it has no diagonal entry");
    run(compute, automatic, buffer_.data());
    stop_at_zero_pivot("elimination leaves 0 on its diagonal");
}

void operators::factorize_entries()
{
    const auto run = [&](auto stage, auto... rest)
    {
        check(stage(handle_, a_.rows, a_.nnz, general_, factors_.data(), a_.row_ptr.data(),
                    a_.col_ind.data(), info_, rest...),
              "the factorisation");
    };
    if(method_ == method::cg)
        factorize(run, rocsparse_dcsric0_buffer_size, rocsparse_dcsric0_analysis, rocsparse_dcsric0,
                  rocsparse_csric0_zero_pivot);
    else
        factorize(run, rocsparse_dcsrilu0_buffer_size, rocsparse_dcsrilu0_analysis,
                  rocsparse_dcsrilu0, rocsparse_csrilu0_zero_pivot);
}

void operators::factorize_blocks(const padded_blocks& blocks)
{
    const auto run = [&](auto stage, auto... rest)
    {
        check(stage(handle_, padded_blocks::direction, blocks.rows, blocks.nnz, general_,
                    blocks.values.data(), blocks.row_ptr.data(), blocks.col_ind.data(), blocks.dim,
                    info_, rest...),
              "the factorisation");
    };
    if(method_ == method::cg)
        factorize(run, rocsparse_dbsric0_buffer_size, rocsparse_dbsric0_analysis, rocsparse_dbsric0,
                  rocsparse_bsric0_zero_pivot);
    else
        factorize(run, rocsparse_dbsrilu0_buffer_size, rocsparse_dbsrilu0_analysis,
                  rocsparse_dbsrilu0, rocsparse_bsrilu0_zero_pivot);
    if(a_.rows % blocks.dim != 0)
        padded_ = clients::device_array<double>(
            std::vector<double>(size_t{1} * blocks.rows * blocks.dim));
}

void operators::analyse(const triangle& factor)
{
    const auto run = [&](auto of_entries, auto of_blocks, auto... rest)
    {
        check(blocks_ ? of_blocks(handle_, padded_blocks::direction, factor.operation,
                                  blocks_->rows, blocks_->nnz, factor.descr, blocks_->values.data(),
                                  blocks_->row_ptr.data(), blocks_->col_ind.data(), blocks_->dim,
                                  info_, rest...)
                      : of_entries(handle_, factor.operation, a_.rows, a_.nnz, factor.descr,
                                   factors_.data(), a_.row_ptr.data(), a_.col_ind.data(), info_,
                                   rest...),
              "analysing a factor");
    };
    size_t bytes = 0;
    run(rocsparse_dcsrsv_buffer_size, rocsparse_dbsrsv_buffer_size, &bytes);
    reserve_buffer(bytes);
    run(rocsparse_dcsrsv_analysis, rocsparse_dbsrsv_analysis, reuse, automatic, buffer_.data());
}

// The buffer is scratch, so one serves every call.
void operators::reserve_buffer(size_t bytes)
{
    if(bytes > buffer_.size())
        buffer_ = clients::device_buffer(bytes);
}

std::optional<int32_t> operators::negative_pivot() const
{
    rocsparse_int row = -1;
    if(method_ == method::cg && !blocks_)
        check(rocsparse_csric0_singular_pivot(handle_, info_, &row));
    return row == -1 ? std::nullopt : std::optional(row);
}

void operators::multiply(const double* x, double* y) const
{
    check(rocsparse_dcsrmv(handle_, plain, a_.rows, a_.cols, a_.nnz, &one, general_,
                           a_.values.data(), a_.row_ptr.data(), a_.col_ind.data(), info_, x, &zero,
                           y),
          "a product");
}

void operators::solve(const triangle& factor, const double* x, double* y) const
{
    check(blocks_
              ? rocsparse_dbsrsv_solve(
                  handle_, padded_blocks::direction, factor.operation, blocks_->rows, blocks_->nnz,
                  &one, factor.descr, blocks_->values.data(), blocks_->row_ptr.data(),
                  blocks_->col_ind.data(), blocks_->dim, info_, x, y, automatic, buffer_.data())
              : rocsparse_dcsrsv_solve(handle_, factor.operation, a_.rows, a_.nnz, &one,
                                       factor.descr, factors_.data(), a_.row_ptr.data(),
                                       a_.col_ind.data(), info_, x, y, automatic, buffer_.data()),
          "a triangular solve");
}

void operators::precondition(const double* x, double* y) const
{
    if(padded_.size() == 0)
    {
        solve(forward_, x, y);
        solve(backward_, y, y);
        return;
    }
    // The padding is 0, and stays so.
    double* const z = padded_.data();
    const size_t bytes = a_.rows * sizeof(double);
    check(hipMemcpyAsync(z, x, bytes, hipMemcpyDeviceToDevice, stream_));
    solve(forward_, z, z);
    solve(backward_, z, z);
    check(hipMemcpyAsync(y, z, bytes, hipMemcpyDeviceToDevice, stream_));
}

// A dense vector is a sparse one that has every index.
void operators::dot(const double* x, const double* y, double* result) const
{
    check(rocsparse_set_pointer_mode(handle_, rocsparse_pointer_mode_device));
    check(rocsparse_ddoti(handle_, a_.rows, x, every_index_.data(), y, result, base),
          "a dot product");
    check(rocsparse_set_pointer_mode(handle_, rocsparse_pointer_mode_host));
}
} // namespace krylov
