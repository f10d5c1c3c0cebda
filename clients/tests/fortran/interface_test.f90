! The ways in which the module rocsparse passes arguments, and HIP's functions bound by name.
program interface_test
    use, intrinsic :: iso_c_binding
    use rocsparse
    implicit none

    interface
        integer(c_int) function hipMalloc(array, bytes) bind(c, name='hipMalloc')
            import
            type(c_ptr) :: array
            integer(c_size_t), value :: bytes
        end function

        integer(c_int) function hipMemset(array, byte, bytes) bind(c, name='hipMemset')
            import
            type(c_ptr), value :: array
            integer(c_int), value :: byte
            integer(c_size_t), value :: bytes
        end function

        integer(c_int) function hipFree(array) bind(c, name='hipFree')
            import
            type(c_ptr), value :: array
        end function

        integer(c_int) function hipDeviceSynchronize() bind(c, name='hipDeviceSynchronize')
            import
        end function

        integer(c_int) function hipDeviceReset() bind(c, name='hipDeviceReset')
            import
        end function
    end interface

    type(c_ptr) :: handle, descr, stream, matrix, offsets
    integer(c_int) :: version, mode
    character(c_char) :: revision(64) = c_null_char
    character(c_char), pointer :: name(:)
    integer(c_int64_t), target :: rows, cols, nnz

    ! These outputs go by reference.
    call expect(rocsparse_create_handle(handle) == rocsparse_status_success)
    call expect(rocsparse_get_version(handle, version) == 0)
    call expect(version == 300200)
    call expect(rocsparse_get_git_rev(handle, revision) == 0)
    call expect(revision(1) /= c_null_char)
    call expect(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode_device) == 0)
    call expect(rocsparse_get_pointer_mode(handle, mode) == 0)
    call expect(mode == rocsparse_pointer_mode_device)
    stream = handle
    call expect(rocsparse_get_stream(handle, stream) == 0)
    call expect(.not. c_associated(stream))

    ! Results that are no status.
    call expect(rocsparse_create_mat_descr(descr) == 0)
    call expect(rocsparse_set_mat_fill_mode(descr, rocsparse_fill_mode_upper) == 0)
    call expect(rocsparse_get_mat_fill_mode(descr) == rocsparse_fill_mode_upper)
    call c_f_pointer(rocsparse_get_status_name(rocsparse_status_zero_pivot), name, [27])
    call expect(transfer(name, repeat(' ', 27)) == 'rocsparse_status_zero_pivot')

    ! Sizes of 64 bits, and other outputs as addresses.
    call expect(hipMalloc(offsets, 24_c_size_t) == 0)
    call expect(hipMemset(offsets, 0, 24_c_size_t) == 0)
    call expect(rocsparse_create_csr_descr(matrix, 2_c_int64_t, 2_c_int64_t**40, 0_c_int64_t, &
        offsets, c_null_ptr, c_null_ptr, rocsparse_indextype_i64, rocsparse_indextype_i64, &
        rocsparse_index_base_zero, rocsparse_datatype_f64_r) == 0)
    call expect(rocsparse_spmat_get_size(matrix, c_loc(rows), c_loc(cols), c_loc(nnz)) == 0)
    call expect(rows == 2 .and. cols == 2_c_int64_t**40 .and. nnz == 0)

    call expect(rocsparse_destroy_spmat_descr(matrix) == 0)
    call expect(rocsparse_destroy_mat_descr(descr) == 0)
    call expect(rocsparse_destroy_handle(handle) == 0)
    call expect(hipDeviceSynchronize() == 0)
    call expect(hipFree(offsets) == 0)
    call expect(hipDeviceReset() == 0)

contains

    subroutine expect(holds)
        logical, intent(in) :: holds
        integer, save :: done = 0
        done = done + 1
        if (holds) return
        print '(a, i0, a)', 'expectation ', done, ' fails'
        error stop
    end subroutine
end program
