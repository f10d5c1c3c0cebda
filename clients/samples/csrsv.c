/* Solves L y = x for a sparse lower triangular L, in C99. */
#include <hip/hip_runtime_api.h>
#include <rocsparse.h>

#include <stdio.h>
#include <stdlib.h>

/* Both HIP and rocSPARSE return 0 on success. */
#define CHECK(call) check((int)(call), #call)

static void check(int status, const char* call)
{
    if(status != 0)
    {
        fprintf(stderr, "%s failed with status %d\n", call, status);
        exit(EXIT_FAILURE);
    }
}

static void* to_device(const void* host, size_t bytes)
{
    void* device = NULL;
    CHECK(hipMalloc(&device, bytes));
    CHECK(hipMemcpy(device, host, bytes, hipMemcpyHostToDevice));
    return device;
}

int main(void)
{
    /*     | 2 0 0 |
     * L = | 1 4 0 |
     *     | 0 2 8 | */
    const rocsparse_int m = 3;
    const rocsparse_int nnz = 5;
    const rocsparse_int row_ptr[] = {0, 1, 3, 5};
    const rocsparse_int col_ind[] = {0, 0, 1, 1, 2};
    const double val[] = {2, 1, 4, 2, 8};
    const double x[] = {2, 9, 28};
    const double alpha = 1;
    double y[] = {0, 0, 0};

    rocsparse_int* d_row_ptr = to_device(row_ptr, sizeof row_ptr);
    rocsparse_int* d_col_ind = to_device(col_ind, sizeof col_ind);
    double* d_val = to_device(val, sizeof val);
    double* d_x = to_device(x, sizeof x);
    double* d_y = to_device(y, sizeof y);

    rocsparse_handle handle = NULL;
    rocsparse_mat_descr descr = NULL;
    rocsparse_mat_info info = NULL;
    CHECK(rocsparse_create_handle(&handle));
    CHECK(rocsparse_create_mat_descr(&descr));
    CHECK(rocsparse_set_mat_fill_mode(descr, rocsparse_fill_mode_lower));
    CHECK(rocsparse_create_mat_info(&info));

    const rocsparse_operation op = rocsparse_operation_none;
    size_t buffer_size = 0;
    void* buffer = NULL;
    CHECK(rocsparse_dcsrsv_buffer_size(handle, op, m, nnz, descr, d_val, d_row_ptr, d_col_ind, info,
                                       &buffer_size));
    CHECK(hipMalloc(&buffer, buffer_size));

    /* One analysis serves every later solve with this pattern. */
    CHECK(rocsparse_dcsrsv_analysis(handle, op, m, nnz, descr, d_val, d_row_ptr, d_col_ind, info,
                                    rocsparse_analysis_policy_reuse, rocsparse_solve_policy_auto,
                                    buffer));
    CHECK(rocsparse_dcsrsv_solve(handle, op, m, nnz, &alpha, descr, d_val, d_row_ptr, d_col_ind,
                                 info, d_x, d_y, rocsparse_solve_policy_auto, buffer));

    /* A singular L would give rocsparse_status_zero_pivot here, and the row at fault. */
    rocsparse_int pivot = 0;
    CHECK(rocsparse_csrsv_zero_pivot(handle, descr, info, &pivot));

    CHECK(hipMemcpy(y, d_y, sizeof y, hipMemcpyDeviceToHost));
    printf("y = [%g, %g, %g]\n", y[0], y[1], y[2]);

    CHECK(rocsparse_destroy_mat_info(info));
    CHECK(rocsparse_destroy_mat_descr(descr));
    CHECK(rocsparse_destroy_handle(handle));
    void* const arrays[] = {buffer, d_row_ptr, d_col_ind, d_val, d_x, d_y};
    for(size_t i = 0; i < sizeof arrays / sizeof arrays[0]; ++i)
        CHECK(hipFree(arrays[i]));

    return y[0] == 1 && y[1] == 2 && y[2] == 3 ? EXIT_SUCCESS : EXIT_FAILURE;
}
