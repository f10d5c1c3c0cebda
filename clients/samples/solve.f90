! Solves L y = x for a sparse lower triangular L, with Fortran's indices that start at 1.
program solve
    use, intrinsic :: iso_c_binding
    use rocsparse
    implicit none

    interface
        integer(c_int) function hipMalloc(array, bytes) bind(c, name='hipMalloc')
            import
            type(c_ptr) :: array
            integer(c_size_t), value :: bytes
        end function

        integer(c_int) function hipMemcpy(to, from, bytes, direction) bind(c, name='hipMemcpy')
            import
            type(c_ptr), value :: to, from
            integer(c_size_t), value :: bytes
            integer(c_int), value :: direction
        end function

        integer(c_int) function hipFree(array) bind(c, name='hipFree')
            import
            type(c_ptr), value :: array
        end function
    end interface
    integer(c_int), parameter :: host_to_device = 1, device_to_host = 2

    !     | 2 0 0 |
    ! L = | 1 4 0 |
    !     | 0 2 8 |
    integer(c_int), parameter :: m = 3, nnz = 5
    integer(c_int), target :: row_ptr(m + 1) = [1, 2, 4, 6], col_ind(nnz) = [1, 1, 2, 2, 3]
    real(c_double), target :: val(nnz) = [2, 1, 4, 2, 8], x(m) = [2, 9, 28], y(m), alpha = 1
    integer(c_size_t), target :: buffer_size
    type(c_ptr) :: handle, descr, info, d_row_ptr, d_col_ind, d_val, d_x, d_y, buffer

    d_row_ptr = to_device(c_loc(row_ptr), c_sizeof(row_ptr))
    d_col_ind = to_device(c_loc(col_ind), c_sizeof(col_ind))
    d_val = to_device(c_loc(val), c_sizeof(val))
    d_x = to_device(c_loc(x), c_sizeof(x))
    call check(hipMalloc(d_y, c_sizeof(y)))

    call check(rocsparse_create_handle(handle))
    call check(rocsparse_create_mat_descr(descr))
    call check(rocsparse_set_mat_index_base(descr, rocsparse_index_base_one))
    call check(rocsparse_create_mat_info(info))

    call check(rocsparse_dcsrsv_buffer_size(handle, rocsparse_operation_none, m, nnz, descr, &
        d_val, d_row_ptr, d_col_ind, info, c_loc(buffer_size)))
    call check(hipMalloc(buffer, buffer_size))
    call check(rocsparse_dcsrsv_analysis(handle, rocsparse_operation_none, m, nnz, descr, &
        d_val, d_row_ptr, d_col_ind, info, rocsparse_analysis_policy_reuse, &
        rocsparse_solve_policy_auto, buffer))
    call check(rocsparse_dcsrsv_solve(handle, rocsparse_operation_none, m, nnz, c_loc(alpha), &
        descr, d_val, d_row_ptr, d_col_ind, info, d_x, d_y, rocsparse_solve_policy_auto, buffer))
    call check(hipMemcpy(c_loc(y), d_y, c_sizeof(y), device_to_host))

    call check(rocsparse_destroy_mat_info(info))
    call check(rocsparse_destroy_mat_descr(descr))
    call check(rocsparse_destroy_handle(handle))
    call check(hipFree(buffer))
    call check(hipFree(d_y))
    call check(hipFree(d_x))
    call check(hipFree(d_val))
    call check(hipFree(d_col_ind))
    call check(hipFree(d_row_ptr))

    print '(3f5.1)', y
    if (.not. all(abs(y - [1, 2, 3]) < 1d-12)) error stop 'the solution is wrong'

contains

    ! HIP and the library both return 0 for success.
    subroutine check(status)
        integer(c_int), intent(in) :: status
        if (status /= 0) error stop 'a call has failed'
    end subroutine

    type(c_ptr) function to_device(host, bytes)
        type(c_ptr), intent(in) :: host
        integer(c_size_t), intent(in) :: bytes
        type(c_ptr) :: array
        call check(hipMalloc(array, bytes))
        call check(hipMemcpy(array, host, bytes, host_to_device))
        to_device = array
    end function
end program
