! Calls every function of librocblas-trmv through its Fortran module.
program trmv_test
    use, intrinsic :: iso_c_binding
    use rocblas
    implicit none

    interface
        type(c_ptr) function to_device(host, bytes) bind(c)
            import
            type(c_ptr), value :: host
            integer(c_size_t), value :: bytes
        end function

        subroutine to_host(host, device, bytes) bind(c)
            import
            type(c_ptr), value :: host, device
            integer(c_size_t), value :: bytes
        end subroutine

        subroutine release(device) bind(c)
            import
            type(c_ptr), value :: device
        end subroutine
    end interface

    ! A lower triangle L, with 99 where nothing is read, and its products with x.
    integer, parameter :: l(9) = [2, 1, 0, 99, 4, 2, 99, 99, 8], x(3) = [1, 2, 3]
    integer, parameter :: l_x(3) = [2, 9, 28], transposed_l_x(3) = [4, 14, 24]
    character(*), parameter :: name = 'rocblas_status_invalid_size'//c_null_char

    type(c_ptr), target :: handle, stream
    character(kind=c_char), pointer :: text(:)

    call expect(rocblas_create_handle(c_loc(handle)) == rocblas_status_success, 'create_handle')
    call expect(rocblas_set_stream(handle, c_null_ptr) == rocblas_status_success, 'set_stream')
    stream = handle
    call expect(rocblas_get_stream(handle, c_loc(stream)) == rocblas_status_success, 'get_stream')
    call expect(.not. c_associated(stream), 'the stream')
    call c_f_pointer(rocblas_status_to_string(rocblas_status_invalid_size), text, [len(name)])
    call expect(transfer(text, name) == name, 'status_to_string')

    call test('s', rocblas_strmv, rocblas_strmv_batched, rocblas_strmv_strided_batched)
    call test('d', rocblas_dtrmv, rocblas_dtrmv_batched, rocblas_dtrmv_strided_batched)
    call test('c', rocblas_ctrmv, rocblas_ctrmv_batched, rocblas_ctrmv_strided_batched)
    call test('z', rocblas_ztrmv, rocblas_ztrmv_batched, rocblas_ztrmv_strided_batched)

    call expect(rocblas_dtrmv(handle, rocblas_fill_full, rocblas_operation_none, &
                              rocblas_diagonal_unit, 0, c_null_ptr, 1, c_null_ptr, 1) &
                == rocblas_status_invalid_value, 'refusing a full matrix')
    call expect(rocblas_destroy_handle(handle) == rocblas_status_success, 'destroy_handle')

contains

    subroutine expect(condition, subject)
        logical, intent(in) :: condition
        character(*), intent(in) :: subject

        if (.not. condition) error stop 'failed: '//subject
    end subroutine

    ! The bytes of these numbers in the given precision.
    function encoded(precision, numbers) result(bytes)
        character, intent(in) :: precision
        integer, intent(in) :: numbers(:)
        integer(c_int8_t), allocatable :: bytes(:)
        integer(c_int8_t), parameter :: mold(1) = 0

        select case (precision)
        case ('s')
            bytes = transfer(real(numbers, c_float), mold)
        case ('d')
            bytes = transfer(real(numbers, c_double), mold)
        case ('c')
            bytes = transfer(cmplx(numbers, kind=c_float), mold)
        case default
            bytes = transfer(cmplx(numbers, kind=c_double), mold)
        end select
    end function

    type(c_ptr) function upload(bytes)
        integer(c_int8_t), intent(in), target, contiguous :: bytes(:)

        upload = to_device(c_loc(bytes), size(bytes, kind=c_size_t))
    end function

    ! Checks a product's status and result, and frees the result.
    subroutine expect_result(status, device, expected, subject)
        integer(c_int), intent(in) :: status
        type(c_ptr), intent(in) :: device
        integer(c_int8_t), intent(in) :: expected(:)
        character(*), intent(in) :: subject
        integer(c_int8_t), target :: actual(size(expected))

        call to_host(c_loc(actual), device, size(actual, kind=c_size_t))
        call expect(status == rocblas_status_success .and. all(actual == expected), subject)
        call release(device)
    end subroutine

    subroutine test(p, single, batched, strided)
        character, intent(in) :: p
        procedure(rocblas_strmv) :: single
        procedure(rocblas_strmv_batched) :: batched
        procedure(rocblas_strmv_strided_batched) :: strided
        type(c_ptr) :: a, v, a_list, v_list
        integer(c_int) :: status

        a = upload(encoded(p, [l, 2*l]))

        v = upload(encoded(p, x))
        status = single(handle, rocblas_fill_lower, rocblas_operation_none, &
                        rocblas_diagonal_non_unit, 3, a, 3, v, 1)
        call expect_result(status, v, encoded(p, l_x), p//'trmv')

        v = upload(encoded(p, x))
        a_list = upload(transfer(a, [0_c_int8_t]))
        v_list = upload(transfer(v, [0_c_int8_t]))
        status = batched(handle, rocblas_fill_upper, rocblas_operation_none, &
                         rocblas_diagonal_unit, 3, a_list, 3, v_list, 1, 1)
        call expect_result(status, v, encoded(p, [496, 299, 3]), p//'trmv_batched')

        v = upload(encoded(p, [x, 7, x]))
        status = strided(handle, rocblas_fill_lower, rocblas_operation_transpose, &
                         rocblas_diagonal_non_unit, 3, a, 3, 9_c_int64_t, v, 1, 4_c_int64_t, 2)
        call expect_result(status, v, encoded(p, [transposed_l_x, 7, 2*transposed_l_x]), &
                           p//'trmv_strided_batched')

        call release(a)
        call release(a_list)
        call release(v_list)
    end subroutine
end program
