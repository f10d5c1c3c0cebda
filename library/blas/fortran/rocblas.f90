! The interface of librocblas-trmv for Fortran; rocblas.h describes the functions.
!
! Handles, streams and device arrays are of type(c_ptr). Where C takes the address of a handle or a
! stream, pass c_loc() of it. These modules hold no code, so a program links only the library.

module rocblas_enums
    implicit none

    enum, bind(c)
        enumerator :: rocblas_operation_none = 111
        enumerator :: rocblas_operation_transpose = 112
        enumerator :: rocblas_operation_conjugate_transpose = 113
    end enum

    enum, bind(c)
        enumerator :: rocblas_fill_upper = 121
        enumerator :: rocblas_fill_lower = 122
        enumerator :: rocblas_fill_full = 123
    end enum

    enum, bind(c)
        enumerator :: rocblas_diagonal_non_unit = 131
        enumerator :: rocblas_diagonal_unit = 132
    end enum

    enum, bind(c)
        enumerator :: rocblas_status_success = 0
        enumerator :: rocblas_status_invalid_handle = 1
        enumerator :: rocblas_status_not_implemented = 2
        enumerator :: rocblas_status_invalid_pointer = 3
        enumerator :: rocblas_status_invalid_size = 4
        enumerator :: rocblas_status_memory_error = 5
        enumerator :: rocblas_status_internal_error = 6
        enumerator :: rocblas_status_invalid_value = 11
    end enum
end module

module rocblas
    use, intrinsic :: iso_c_binding, only: c_int, c_int64_t, c_ptr
    use rocblas_enums
    implicit none

    interface
        function rocblas_create_handle(handle) bind(c) result(status)
            import
            type(c_ptr), value :: handle
            integer(c_int) :: status
        end function

        function rocblas_destroy_handle(handle) bind(c) result(status)
            import
            type(c_ptr), value :: handle
            integer(c_int) :: status
        end function

        function rocblas_set_stream(handle, stream) bind(c) result(status)
            import
            type(c_ptr), value :: handle, stream
            integer(c_int) :: status
        end function

        function rocblas_get_stream(handle, stream) bind(c) result(status)
            import
            type(c_ptr), value :: handle, stream
            integer(c_int) :: status
        end function

        ! Gives the address of a text that ends in c_null_char.
        function rocblas_status_to_string(status) bind(c) result(text)
            import
            integer(c_int), value :: status
            type(c_ptr) :: text
        end function
    end interface

    ! Device addresses have no type, so the four precisions look alike.
    private :: trmv, trmv_batched, trmv_strided_batched
    abstract interface
        function trmv(handle, uplo, transA, diag, n, A, lda, x, incx) bind(c) result(status)
            import
            type(c_ptr), value :: handle, A, x
            integer(c_int), value :: uplo, transA, diag, n, lda, incx
            integer(c_int) :: status
        end function

        function trmv_batched(handle, uplo, transA, diag, n, A, lda, x, incx, &
                              batch_count) bind(c) result(status)
            import
            type(c_ptr), value :: handle, A, x
            integer(c_int), value :: uplo, transA, diag, n, lda, incx, batch_count
            integer(c_int) :: status
        end function

        function trmv_strided_batched(handle, uplo, transA, diag, n, A, lda, stride_A, x, incx, &
                                      stride_x, batch_count) bind(c) result(status)
            import
            type(c_ptr), value :: handle, A, x
            integer(c_int), value :: uplo, transA, diag, n, lda, incx, batch_count
            integer(c_int64_t), value :: stride_A, stride_x
            integer(c_int) :: status
        end function
    end interface

    procedure(trmv), bind(c) :: rocblas_strmv
    procedure(trmv), bind(c) :: rocblas_dtrmv
    procedure(trmv), bind(c) :: rocblas_ctrmv
    procedure(trmv), bind(c) :: rocblas_ztrmv

    procedure(trmv_batched), bind(c) :: rocblas_strmv_batched
    procedure(trmv_batched), bind(c) :: rocblas_dtrmv_batched
    procedure(trmv_batched), bind(c) :: rocblas_ctrmv_batched
    procedure(trmv_batched), bind(c) :: rocblas_ztrmv_batched

    procedure(trmv_strided_batched), bind(c) :: rocblas_strmv_strided_batched
    procedure(trmv_strided_batched), bind(c) :: rocblas_dtrmv_strided_batched
    procedure(trmv_strided_batched), bind(c) :: rocblas_ctrmv_strided_batched
    procedure(trmv_strided_batched), bind(c) :: rocblas_ztrmv_strided_batched
end module
