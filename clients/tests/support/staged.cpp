#include "tests/support/staged.hpp"

#include "common/api/factorization.hpp"
#include "common/generators.hpp"
#include "tests/support/set_attribute.hpp"

namespace tests
{
namespace
{
constexpr auto none = rocsparse_operation_none;
constexpr int32_t k = 4; // the other size of the dense operands
constexpr double alpha = 2;
constexpr double beta = 0.5;

host_vector<double> values_of(const staged_case& given, const csr_pattern<>& pattern)
{
    const sparse_layout layout = make_layout(pattern, given.format);
    const csr_matrix<double> a = with_dominant_values<double>(pattern);
    host_vector<double> values(layout.positions() * given.members, 0);
    for(int32_t member = 0; member < given.members; ++member)
        layout.store(a.values.data(), values.data() + member * layout.positions());
    return values;
}

int64_t dense_stride(const csr_pattern<>& pattern)
{
    return int64_t{k} * std::max(pattern.rows, pattern.cols);
}
} // namespace

bool staged_case::needs_square() const
{
    const bool product = routine == staged_routine::csrmv || routine >= staged_routine::spmv;
    return !product || type != rocsparse_matrix_type_general;
}

std::ostream& operator<<(std::ostream& out, const staged_case& given)
{
    constexpr std::array names{"csrsv", "csrsm", "csrilu0", "csric0", "csrmv",      "spsv",
                               "spsm",  "spmv",  "spmm",    "sddmm",  "check_spmat"};
    return out << names.at(static_cast<int>(given.routine)) << " in " << format_name(given.format)
               << ", operation " << given.operation << ", type " << given.type << ", index width "
               << static_cast<int>(given.style.width) << ", base " << given.style.base << ", batch "
               << given.members;
}

std::vector<staged_case> all_staged_cases()
{
    using enum staged_routine;
    std::vector<staged_case> cases;
    for(const staged_routine routine :
        {csrsv, csrsm, csrilu0, csric0, csrmv, spsv, spsm, spmv, spmm, sddmm, check_spmat})
        for(const rocsparse_format format : all_formats)
        {
            const staged_case plain{routine, format};
            if(plain.generic() ? format == rocsparse_format_ell && plain.needs_square()
                               : format != rocsparse_format_csr)
                continue;
            cases.push_back(plain);
            if(routine != csrilu0 && routine != csric0 && routine < sddmm)
                cases.push_back({routine, format, rocsparse_operation_transpose});
            if(routine == csrmv || routine == spmv)
                cases.push_back({routine, format, none, rocsparse_matrix_type_symmetric});
        }
    return cases;
}

staged_problem::staged_problem(const staged_case& given, const csr_pattern<>& host)
    : pattern(std::vector(given.members, make_layout(host, given.format)), given.style,
              {given.members}),
      first_values(values_of(given, host)), values(stream, first_values),
      matrix(pattern.describe(values.data())), given_(given), descr_(given.style.base),
      first_output_(random_vector<double>(dense_stride(host) * given.members, 1)),
      input_(stream, random_vector<double>(dense_stride(host), 2)), output_(stream, first_output_)
{
    check(rocsparse_set_mat_type(descr_, given.type));
    set_attribute(matrix, rocsparse_spmat_matrix_type, given.type);

    const int32_t inputs = given.operation == none ? host.cols : host.rows;
    const int32_t outputs = given.operation == none ? host.rows : host.cols;
    const auto by_rows = [](int32_t rows, double* data)
    {
        return make_descr<dnmat_descr>(rocsparse_create_dnmat_descr, rows, k, k, data,
                                       datatype<double>, rocsparse_order_row);
    };
    x_ = describe_vector(input_.data(), inputs);
    y_ = describe_vector(output_.data(), outputs);
    b_ = by_rows(inputs, input_.data());
    c_ = by_rows(outputs, output_.data());
    check(rocsparse_dnmat_set_strided_batch(c_, given.members, dense_stride(host)));

    check(call(stage::buffer_size), "asking for the buffer size");
    buffer.emplace(stream, bytes_);
}

host_vector<double> staged_problem::outputs() const
{
    host_vector<double> all = output_.to_host();
    const host_vector<double> entries = values.to_host();
    all.insert(all.end(), entries.begin(), entries.end());
    return all;
}

void staged_problem::restore()
{
    values.upload(first_values);
    output_.upload(first_output_);
}

host_vector<double> staged_problem::result()
{
    restore();
    check(compute(), "the computation");
    return outputs();
}

rocsparse_status staged_problem::call(stage which)
{
    void* const scratch = buffer ? buffer->data() : nullptr;
    return given_.generic() ? call_generic(which, scratch) : call_typed(which, scratch);
}

rocsparse_status staged_problem::call_typed(stage which, void* scratch)
{
    constexpr auto force = rocsparse_analysis_policy_force;
    constexpr auto policy = rocsparse_solve_policy_auto;
    const rocsparse_operation op = given_.operation;
    const auto m = static_cast<int32_t>(pattern.rows);
    const auto n = static_cast<int32_t>(pattern.cols);
    const auto nnz = static_cast<int32_t>(pattern.positions);
    const auto* const offsets = reinterpret_cast<const int32_t*>(pattern.offsets.data());
    const auto* const cols = reinterpret_cast<const int32_t*>(pattern.col_ind.data());
    double* const a = values.data();
    double* const y = output_.data();

    if(given_.routine == staged_routine::csrmv)
    {
        if(which == stage::buffer_size)
            return rocsparse_status_success;
        if(which == stage::analysis)
            return rocsparse_dcsrmv_analysis(handle, op, m, n, nnz, descr_, a, offsets, cols, info);
        return rocsparse_dcsrmv(handle, op, m, n, nnz, &alpha, descr_, a, offsets, cols, info,
                                input_.data(), &beta, y);
    }
    if(given_.routine == staged_routine::csrsv)
    {
        if(which == stage::buffer_size)
            return rocsparse_dcsrsv_buffer_size(handle, op, m, nnz, descr_, a, offsets, cols, info,
                                                &bytes_);
        if(which == stage::analysis)
            return rocsparse_dcsrsv_analysis(handle, op, m, nnz, descr_, a, offsets, cols, info,
                                             force, policy, scratch);
        return rocsparse_dcsrsv_solve(handle, op, m, nnz, &alpha, descr_, a, offsets, cols, info,
                                      input_.data(), y, policy, scratch);
    }
    if(given_.routine == staged_routine::csrsm)
    {
        const auto csrsm = [&](auto function, auto... rest)
        {
            return function(handle, op, none, m, k, nnz, &alpha, descr_, a, offsets, cols, y,
                            std::max(m, 1), info, rest...);
        };
        if(which == stage::buffer_size)
            return csrsm(rocsparse_dcsrsm_buffer_size, policy, &bytes_);
        return which == stage::analysis ? csrsm(rocsparse_dcsrsm_analysis, force, policy, scratch)
                                        : csrsm(rocsparse_dcsrsm_solve, policy, scratch);
    }
    const factorization_calls<double>& calls =
        given_.routine == staged_routine::csric0 ? csric0_calls<double> : csrilu0_calls<double>;
    const auto factorization = [&](auto function, auto... rest)
    { return function(handle, m, nnz, descr_, a, offsets, cols, info, rest...); };
    if(which == stage::buffer_size)
        return factorization(calls.buffer_size, &bytes_);
    return which == stage::analysis ? factorization(calls.analysis, force, policy, scratch)
                                    : factorization(calls.factorize, policy, scratch);
}

rocsparse_status staged_problem::call_generic(stage which, void* scratch)
{
    constexpr rocsparse_datatype type = datatype<double>;
    const rocsparse_operation op = given_.operation;
    const auto sddmm = [&](auto function, auto last)
    {
        return function(handle, none, rocsparse_operation_transpose, &alpha, c_, b_, &beta, matrix,
                        type, rocsparse_sddmm_alg_default, last);
    };
    switch(given_.routine)
    {
    case staged_routine::spsv:
        return rocsparse_spsv(handle, op, &alpha, matrix, x_, y_, type, rocsparse_spsv_alg_default,
                              static_cast<rocsparse_spsv_stage>(which), &bytes_, scratch);
    case staged_routine::spsm:
        return rocsparse_spsm(handle, op, none, &alpha, matrix, b_, c_, type,
                              rocsparse_spsm_alg_default, static_cast<rocsparse_spsm_stage>(which),
                              &bytes_, scratch);
    case staged_routine::spmv:
        return rocsparse_spmv(handle, op, &alpha, matrix, x_, &beta, y_, type,
                              rocsparse_spmv_alg_default, static_cast<rocsparse_spmv_stage>(which),
                              &bytes_, scratch);
    case staged_routine::spmm:
        return rocsparse_spmm(handle, op, none, &alpha, matrix, b_, &beta, c_, type,
                              rocsparse_spmm_alg_default, static_cast<rocsparse_spmm_stage>(which),
                              &bytes_, scratch);
    case staged_routine::sddmm:
        if(which == stage::buffer_size)
            return sddmm(rocsparse_sddmm_buffer_size, &bytes_);
        return sddmm(which == stage::analysis ? rocsparse_sddmm_preprocess : rocsparse_sddmm,
                     scratch);
    default:
        return rocsparse_check_spmat(handle, matrix, &verdict,
                                     which == stage::buffer_size
                                         ? rocsparse_check_spmat_stage_buffer_size
                                         : rocsparse_check_spmat_stage_compute,
                                     &bytes_, scratch);
    }
}
} // namespace tests
