/* Includes all public headers, and prints the layouts of their structs. It is both C and C++. */
#include <rocblas/rocblas.h>
#include <rocsparse.h>

#include <stddef.h>
#include <stdio.h>

#define PRINT_LAYOUT(type)                                                                         \
    printf("layout " #type ": size %zu, alignment %zu, x at %zu, y at %zu\n", sizeof(type),        \
           __alignof__(type), offsetof(type, x), offsetof(type, y))

int main(void)
{
    PRINT_LAYOUT(rocsparse_float_complex);
    PRINT_LAYOUT(rocsparse_double_complex);
    return 0;
}
