// From unsorted triplets to the solution of L y = x, without leaving the device: sort the indices,
// gather the values, compress the rows, check the matrix, and solve.
#include "sample.hpp"

#include <cstdlib>
#include <iostream>

namespace
{

constexpr auto base = rocsparse_index_base_zero;

struct csr_matrix
{
    rocsparse_int m;
    rocsparse_int nnz;
    device_ptr<rocsparse_int> row_ptr;
    device_ptr<rocsparse_int> col_ind;
    device_ptr<double> val;
};

csr_matrix assemble(rocsparse_handle handle, rocsparse_int m,
                    const std::vector<rocsparse_int>& rows,
                    const std::vector<rocsparse_int>& columns, const std::vector<double>& values)
{
    const auto nnz = static_cast<rocsparse_int>(values.size());
    const auto row_ind = to_device(rows);
    const auto unsorted_val = to_device(values);
    csr_matrix a{m, nnz, allocate<rocsparse_int>(m + 1), to_device(columns), allocate<double>(nnz)};

    // The sort moves indices only. The permutation records where each came from.
    size_t buffer_size = 0;
    check(rocsparse_coosort_buffer_size(handle, m, m, nnz, row_ind.get(), a.col_ind.get(),
                                        &buffer_size));
    const auto buffer = allocate<char>(buffer_size);
    const auto perm = allocate<rocsparse_int>(nnz);
    check(rocsparse_create_identity_permutation(handle, nnz, perm.get()));
    check(rocsparse_coosort_by_row(handle, m, m, nnz, row_ind.get(), a.col_ind.get(), perm.get(),
                                   buffer.get()));
    check(rocsparse_dgthr(handle, nnz, unsorted_val.get(), a.val.get(), perm.get(), base));

    check(rocsparse_coo2csr(handle, row_ind.get(), nnz, m, a.row_ptr.get(), base));
    return a;
}

void require_lower_triangle(rocsparse_handle handle, const csr_matrix& a)
{
    const auto run = [&](auto stage, auto... rest)
    {
        check(stage(handle, a.m, a.m, a.nnz, a.val.get(), a.row_ptr.get(), a.col_ind.get(), base,
                    rocsparse_matrix_type_triangular, rocsparse_fill_mode_lower,
                    rocsparse_storage_mode_sorted, rest...));
    };
    size_t buffer_size = 0;
    run(rocsparse_dcheck_matrix_csr_buffer_size, &buffer_size);
    const auto buffer = allocate<char>(buffer_size);
    rocsparse_data_status fault{};
    run(rocsparse_dcheck_matrix_csr, &fault, buffer.get());
    if(fault != rocsparse_data_status_success)
        throw std::runtime_error("the matrix has fault " + std::to_string(fault));
}

std::vector<double> solve(rocsparse_handle handle, const csr_matrix& a,
                          const std::vector<double>& rhs)
{
    constexpr auto plain = rocsparse_operation_none;
    const auto descr = make(rocsparse_create_mat_descr, rocsparse_destroy_mat_descr);
    const auto info = make(rocsparse_create_mat_info, rocsparse_destroy_mat_info);
    const auto prepare = [&](auto stage, auto... rest)
    {
        check(stage(handle, plain, a.m, a.nnz, descr.get(), a.val.get(), a.row_ptr.get(),
                    a.col_ind.get(), info.get(), rest...));
    };
    size_t buffer_size = 0;
    prepare(rocsparse_dcsrsv_buffer_size, &buffer_size);
    const auto buffer = allocate<char>(buffer_size);
    prepare(rocsparse_dcsrsv_analysis, rocsparse_analysis_policy_reuse, rocsparse_solve_policy_auto,
            buffer.get());

    const double alpha = 1;
    const auto x = to_device(rhs);
    const auto y = allocate<double>(a.m);
    check(rocsparse_dcsrsv_solve(handle, plain, a.m, a.nnz, &alpha, descr.get(), a.val.get(),
                                 a.row_ptr.get(), a.col_ind.get(), info.get(), x.get(), y.get(),
                                 rocsparse_solve_policy_auto, buffer.get()));
    return to_host(y, a.m);
}

} // namespace

//     | 2 0 0 |
// L = | 1 4 0 |
//     | 0 2 8 |
int main()
{
    try
    {
        const auto handle = make(rocsparse_create_handle, rocsparse_destroy_handle);
        const csr_matrix l =
            assemble(handle.get(), 3, {2, 1, 0, 2, 1}, {2, 1, 0, 1, 0}, {8, 4, 2, 2, 1});
        require_lower_triangle(handle.get(), l);
        const std::vector<double> y = solve(handle.get(), l, {2, 9, 28});
        std::cout << "y = " << y[0] << ' ' << y[1] << ' ' << y[2] << '\n';
        return y == std::vector<double>{1, 2, 3} ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    catch(const std::exception& error)
    {
        std::cerr << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
