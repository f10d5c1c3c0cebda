/* Multiplies two vectors by a dense lower triangle each, in place. */
#include <rocblas/rocblas.h>

#include <stdio.h>
#include <stdlib.h>

static void require(int succeeded, const char* step)
{
    if(succeeded)
        return;
    fprintf(stderr, "%s failed\n", step);
    exit(EXIT_FAILURE);
}

static double* upload(const double* host, size_t bytes)
{
    void* device = NULL;
    require(hipMalloc(&device, bytes) == hipSuccess, "allocating");
    require(hipMemcpy(device, host, bytes, hipMemcpyHostToDevice) == hipSuccess, "uploading");
    return (double*)device;
}

int main(void)
{
    /* By columns: [[2, 0], [1, 4]] and [[3, 0], [5, 1]]. */
    const double a[] = {2, 1, 0, 4, 3, 5, 0, 1};
    double x[] = {1, 2, 1, 2};
    double* device_a = upload(a, sizeof a);
    double* device_x = upload(x, sizeof x);

    rocblas_handle handle = NULL;
    require(rocblas_create_handle(&handle) == rocblas_status_success, "creating a handle");
    const rocblas_status status = rocblas_dtrmv_strided_batched(
        handle, rocblas_fill_lower, rocblas_operation_none, rocblas_diagonal_non_unit, 2, device_a,
        2, 4, device_x, 1, 2, 2);
    require(status == rocblas_status_success, "the product");
    require(hipMemcpy(x, device_x, sizeof x, hipMemcpyDeviceToHost) == hipSuccess, "downloading");
    printf("x = [%g, %g] and [%g, %g]\n", x[0], x[1], x[2], x[3]);

    require(rocblas_destroy_handle(handle) == rocblas_status_success, "destroying the handle");
    require(hipFree(device_a) == hipSuccess && hipFree(device_x) == hipSuccess, "freeing");
    return x[0] == 2 && x[1] == 9 && x[2] == 3 && x[3] == 7 ? EXIT_SUCCESS : EXIT_FAILURE;
}
