// Solves U Y = B in place, for a sparse upper triangular U and two right-hand sides.
#include "sample.hpp"

#include <cstdlib>
#include <iostream>

namespace
{

//     | 2 1 0 |
// U = | 0 4 2 |
//     | 0 0 8 |
std::vector<float> solve(const std::vector<float>& columns)
{
    const rocsparse_int m = 3;
    const rocsparse_int nnz = 5;
    const auto nrhs = static_cast<rocsparse_int>(columns.size() / m);
    const auto row_ptr = to_device<rocsparse_int>({0, 2, 4, 5});
    const auto col_ind = to_device<rocsparse_int>({0, 1, 1, 2, 2});
    const auto val = to_device<float>({2, 1, 4, 2, 8});
    const auto b = to_device(columns);
    const float alpha = 1;

    const auto handle = make(rocsparse_create_handle, rocsparse_destroy_handle);
    const auto descr = make(rocsparse_create_mat_descr, rocsparse_destroy_mat_descr);
    const auto info = make(rocsparse_create_mat_info, rocsparse_destroy_mat_info);
    check(rocsparse_set_mat_fill_mode(descr.get(), rocsparse_fill_mode_upper));

    // The three stages begin with the same arguments.
    const auto run = [&](auto stage, auto... rest)
    {
        check(stage(handle.get(), rocsparse_operation_none, rocsparse_operation_none, m, nrhs, nnz,
                    &alpha, descr.get(), val.get(), row_ptr.get(), col_ind.get(), b.get(), m,
                    info.get(), rest...));
    };

    size_t buffer_size = 0;
    run(rocsparse_scsrsm_buffer_size, rocsparse_solve_policy_auto, &buffer_size);
    const auto buffer = allocate<char>(buffer_size);
    run(rocsparse_scsrsm_analysis, rocsparse_analysis_policy_reuse, rocsparse_solve_policy_auto,
        buffer.get());
    run(rocsparse_scsrsm_solve, rocsparse_solve_policy_auto, buffer.get());

    rocsparse_int pivot = 0;
    check(rocsparse_csrsm_zero_pivot(handle.get(), info.get(), &pivot));

    return to_host(b, columns.size());
}

} // namespace

int main()
{
    try
    {
        const std::vector<float> y = solve({4, 14, 24, 13, 32, 48});
        for(size_t row = 0; row < 3; ++row)
            std::cout << y[row] << ' ' << y[row + 3] << '\n';
        return y == std::vector<float>{1, 2, 3, 4, 5, 6} ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    catch(const std::exception& error)
    {
        std::cerr << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
