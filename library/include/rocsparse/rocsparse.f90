! scripts/write-fortran writes this file from the C headers, which describe each name.

module rocsparse
    use, intrinsic :: iso_c_binding
    use rocsparse_enums
    implicit none

    interface
        integer(c_int) function rocsparse_create_handle(handle) bind(c)
            import
            type(c_ptr) :: handle
        end function

        integer(c_int) function rocsparse_destroy_handle(handle) bind(c)
            import
            type(c_ptr), value :: handle
        end function

        type(c_ptr) function rocsparse_get_status_name(status) bind(c)
            import
            integer(c_int), value :: status
        end function

        type(c_ptr) function rocsparse_get_status_description(status) bind(c)
            import
            integer(c_int), value :: status
        end function

        integer(c_int) function rocsparse_set_stream(handle, stream) bind(c)
            import
            type(c_ptr), value :: handle, stream
        end function

        integer(c_int) function rocsparse_get_stream(handle, stream) bind(c)
            import
            type(c_ptr), value :: handle
            type(c_ptr) :: stream
        end function

        integer(c_int) function rocsparse_set_pointer_mode(handle, pointer_mode) bind(c)
            import
            type(c_ptr), value :: handle
            integer(c_int), value :: pointer_mode
        end function

        integer(c_int) function rocsparse_get_pointer_mode(handle, pointer_mode) bind(c)
            import
            type(c_ptr), value :: handle
            integer(c_int) :: pointer_mode
        end function

        integer(c_int) function rocsparse_get_version(handle, version) bind(c)
            import
            type(c_ptr), value :: handle
            integer(c_int) :: version
        end function

        integer(c_int) function rocsparse_get_git_rev(handle, rev) bind(c)
            import
            type(c_ptr), value :: handle
            character(c_char), dimension(*) :: rev
        end function

        integer(c_int) function rocsparse_create_mat_descr(descr) bind(c)
            import
            type(c_ptr) :: descr
        end function

        integer(c_int) function rocsparse_copy_mat_descr(dest, src) bind(c)
            import
            type(c_ptr), value :: dest, src
        end function

        integer(c_int) function rocsparse_destroy_mat_descr(descr) bind(c)
            import
            type(c_ptr), value :: descr
        end function

        integer(c_int) function rocsparse_set_mat_index_base(descr, base) bind(c)
            import
            type(c_ptr), value :: descr
            integer(c_int), value :: base
        end function

        integer(c_int) function rocsparse_get_mat_index_base(descr) bind(c)
            import
            type(c_ptr), value :: descr
        end function

        integer(c_int) function rocsparse_set_mat_type(descr, type) bind(c)
            import
            type(c_ptr), value :: descr
            integer(c_int), value :: type
        end function

        integer(c_int) function rocsparse_get_mat_type(descr) bind(c)
            import
            type(c_ptr), value :: descr
        end function

        integer(c_int) function rocsparse_set_mat_fill_mode(descr, fill_mode) bind(c)
            import
            type(c_ptr), value :: descr
            integer(c_int), value :: fill_mode
        end function

        integer(c_int) function rocsparse_get_mat_fill_mode(descr) bind(c)
            import
            type(c_ptr), value :: descr
        end function

        integer(c_int) function rocsparse_set_mat_diag_type(descr, diag_type) bind(c)
            import
            type(c_ptr), value :: descr
            integer(c_int), value :: diag_type
        end function

        integer(c_int) function rocsparse_get_mat_diag_type(descr) bind(c)
            import
            type(c_ptr), value :: descr
        end function

        integer(c_int) function rocsparse_set_mat_storage_mode(descr, storage_mode) bind(c)
            import
            type(c_ptr), value :: descr
            integer(c_int), value :: storage_mode
        end function

        integer(c_int) function rocsparse_get_mat_storage_mode(descr) bind(c)
            import
            type(c_ptr), value :: descr
        end function

        integer(c_int) function rocsparse_create_mat_info(info) bind(c)
            import
            type(c_ptr) :: info
        end function

        integer(c_int) function rocsparse_copy_mat_info(dest, src) bind(c)
            import
            type(c_ptr), value :: dest, src
        end function

        integer(c_int) function rocsparse_destroy_mat_info(info) bind(c)
            import
            type(c_ptr), value :: info
        end function

        integer(c_int) function rocsparse_sgtsv_buffer_size(handle, m, n, dl, d, du, B, ldb, &
                buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, dl, d, du, B, buffer_size
            integer(c_int), value :: m, n, ldb
        end function

        integer(c_int) function rocsparse_dgtsv_buffer_size(handle, m, n, dl, d, du, B, ldb, &
                buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, dl, d, du, B, buffer_size
            integer(c_int), value :: m, n, ldb
        end function

        integer(c_int) function rocsparse_cgtsv_buffer_size(handle, m, n, dl, d, du, B, ldb, &
                buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, dl, d, du, B, buffer_size
            integer(c_int), value :: m, n, ldb
        end function

        integer(c_int) function rocsparse_zgtsv_buffer_size(handle, m, n, dl, d, du, B, ldb, &
                buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, dl, d, du, B, buffer_size
            integer(c_int), value :: m, n, ldb
        end function

        integer(c_int) function rocsparse_sgtsv(handle, m, n, dl, d, du, B, ldb, temp_buffer) &
                bind(c)
            import
            type(c_ptr), value :: handle, dl, d, du, B, temp_buffer
            integer(c_int), value :: m, n, ldb
        end function

        integer(c_int) function rocsparse_dgtsv(handle, m, n, dl, d, du, B, ldb, temp_buffer) &
                bind(c)
            import
            type(c_ptr), value :: handle, dl, d, du, B, temp_buffer
            integer(c_int), value :: m, n, ldb
        end function

        integer(c_int) function rocsparse_cgtsv(handle, m, n, dl, d, du, B, ldb, temp_buffer) &
                bind(c)
            import
            type(c_ptr), value :: handle, dl, d, du, B, temp_buffer
            integer(c_int), value :: m, n, ldb
        end function

        integer(c_int) function rocsparse_zgtsv(handle, m, n, dl, d, du, B, ldb, temp_buffer) &
                bind(c)
            import
            type(c_ptr), value :: handle, dl, d, du, B, temp_buffer
            integer(c_int), value :: m, n, ldb
        end function

        integer(c_int) function rocsparse_sgtsv_no_pivot_buffer_size(handle, m, n, dl, d, du, B, &
                ldb, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, dl, d, du, B, buffer_size
            integer(c_int), value :: m, n, ldb
        end function

        integer(c_int) function rocsparse_dgtsv_no_pivot_buffer_size(handle, m, n, dl, d, du, B, &
                ldb, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, dl, d, du, B, buffer_size
            integer(c_int), value :: m, n, ldb
        end function

        integer(c_int) function rocsparse_cgtsv_no_pivot_buffer_size(handle, m, n, dl, d, du, B, &
                ldb, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, dl, d, du, B, buffer_size
            integer(c_int), value :: m, n, ldb
        end function

        integer(c_int) function rocsparse_zgtsv_no_pivot_buffer_size(handle, m, n, dl, d, du, B, &
                ldb, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, dl, d, du, B, buffer_size
            integer(c_int), value :: m, n, ldb
        end function

        integer(c_int) function rocsparse_sgtsv_no_pivot(handle, m, n, dl, d, du, B, ldb, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, dl, d, du, B, temp_buffer
            integer(c_int), value :: m, n, ldb
        end function

        integer(c_int) function rocsparse_dgtsv_no_pivot(handle, m, n, dl, d, du, B, ldb, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, dl, d, du, B, temp_buffer
            integer(c_int), value :: m, n, ldb
        end function

        integer(c_int) function rocsparse_cgtsv_no_pivot(handle, m, n, dl, d, du, B, ldb, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, dl, d, du, B, temp_buffer
            integer(c_int), value :: m, n, ldb
        end function

        integer(c_int) function rocsparse_zgtsv_no_pivot(handle, m, n, dl, d, du, B, ldb, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, dl, d, du, B, temp_buffer
            integer(c_int), value :: m, n, ldb
        end function

        integer(c_int) function rocsparse_sgtsv_no_pivot_strided_batch_buffer_size(handle, m, dl, &
                d, du, x, batch_count, batch_stride, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, dl, d, du, x, buffer_size
            integer(c_int), value :: m, batch_count, batch_stride
        end function

        integer(c_int) function rocsparse_dgtsv_no_pivot_strided_batch_buffer_size(handle, m, dl, &
                d, du, x, batch_count, batch_stride, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, dl, d, du, x, buffer_size
            integer(c_int), value :: m, batch_count, batch_stride
        end function

        integer(c_int) function rocsparse_cgtsv_no_pivot_strided_batch_buffer_size(handle, m, dl, &
                d, du, x, batch_count, batch_stride, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, dl, d, du, x, buffer_size
            integer(c_int), value :: m, batch_count, batch_stride
        end function

        integer(c_int) function rocsparse_zgtsv_no_pivot_strided_batch_buffer_size(handle, m, dl, &
                d, du, x, batch_count, batch_stride, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, dl, d, du, x, buffer_size
            integer(c_int), value :: m, batch_count, batch_stride
        end function

        integer(c_int) function rocsparse_sgtsv_no_pivot_strided_batch(handle, m, dl, d, du, x, &
                batch_count, batch_stride, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, dl, d, du, x, temp_buffer
            integer(c_int), value :: m, batch_count, batch_stride
        end function

        integer(c_int) function rocsparse_dgtsv_no_pivot_strided_batch(handle, m, dl, d, du, x, &
                batch_count, batch_stride, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, dl, d, du, x, temp_buffer
            integer(c_int), value :: m, batch_count, batch_stride
        end function

        integer(c_int) function rocsparse_cgtsv_no_pivot_strided_batch(handle, m, dl, d, du, x, &
                batch_count, batch_stride, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, dl, d, du, x, temp_buffer
            integer(c_int), value :: m, batch_count, batch_stride
        end function

        integer(c_int) function rocsparse_zgtsv_no_pivot_strided_batch(handle, m, dl, d, du, x, &
                batch_count, batch_stride, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, dl, d, du, x, temp_buffer
            integer(c_int), value :: m, batch_count, batch_stride
        end function

        integer(c_int) function rocsparse_sgtsv_interleaved_batch_buffer_size(handle, alg, m, dl, &
                d, du, x, batch_count, batch_stride, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, dl, d, du, x, buffer_size
            integer(c_int), value :: alg, m, batch_count, batch_stride
        end function

        integer(c_int) function rocsparse_dgtsv_interleaved_batch_buffer_size(handle, alg, m, dl, &
                d, du, x, batch_count, batch_stride, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, dl, d, du, x, buffer_size
            integer(c_int), value :: alg, m, batch_count, batch_stride
        end function

        integer(c_int) function rocsparse_cgtsv_interleaved_batch_buffer_size(handle, alg, m, dl, &
                d, du, x, batch_count, batch_stride, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, dl, d, du, x, buffer_size
            integer(c_int), value :: alg, m, batch_count, batch_stride
        end function

        integer(c_int) function rocsparse_zgtsv_interleaved_batch_buffer_size(handle, alg, m, dl, &
                d, du, x, batch_count, batch_stride, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, dl, d, du, x, buffer_size
            integer(c_int), value :: alg, m, batch_count, batch_stride
        end function

        integer(c_int) function rocsparse_sgtsv_interleaved_batch(handle, alg, m, dl, d, du, x, &
                batch_count, batch_stride, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, dl, d, du, x, temp_buffer
            integer(c_int), value :: alg, m, batch_count, batch_stride
        end function

        integer(c_int) function rocsparse_dgtsv_interleaved_batch(handle, alg, m, dl, d, du, x, &
                batch_count, batch_stride, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, dl, d, du, x, temp_buffer
            integer(c_int), value :: alg, m, batch_count, batch_stride
        end function

        integer(c_int) function rocsparse_cgtsv_interleaved_batch(handle, alg, m, dl, d, du, x, &
                batch_count, batch_stride, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, dl, d, du, x, temp_buffer
            integer(c_int), value :: alg, m, batch_count, batch_stride
        end function

        integer(c_int) function rocsparse_zgtsv_interleaved_batch(handle, alg, m, dl, d, du, x, &
                batch_count, batch_stride, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, dl, d, du, x, temp_buffer
            integer(c_int), value :: alg, m, batch_count, batch_stride
        end function

        integer(c_int) function rocsparse_sgpsv_interleaved_batch_buffer_size(handle, alg, m, ds, &
                dl, d, du, dw, x, batch_count, batch_stride, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, ds, dl, d, du, dw, x, buffer_size
            integer(c_int), value :: alg, m, batch_count, batch_stride
        end function

        integer(c_int) function rocsparse_dgpsv_interleaved_batch_buffer_size(handle, alg, m, ds, &
                dl, d, du, dw, x, batch_count, batch_stride, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, ds, dl, d, du, dw, x, buffer_size
            integer(c_int), value :: alg, m, batch_count, batch_stride
        end function

        integer(c_int) function rocsparse_cgpsv_interleaved_batch_buffer_size(handle, alg, m, ds, &
                dl, d, du, dw, x, batch_count, batch_stride, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, ds, dl, d, du, dw, x, buffer_size
            integer(c_int), value :: alg, m, batch_count, batch_stride
        end function

        integer(c_int) function rocsparse_zgpsv_interleaved_batch_buffer_size(handle, alg, m, ds, &
                dl, d, du, dw, x, batch_count, batch_stride, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, ds, dl, d, du, dw, x, buffer_size
            integer(c_int), value :: alg, m, batch_count, batch_stride
        end function

        integer(c_int) function rocsparse_sgpsv_interleaved_batch(handle, alg, m, ds, dl, d, du, &
                dw, x, batch_count, batch_stride, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, ds, dl, d, du, dw, x, temp_buffer
            integer(c_int), value :: alg, m, batch_count, batch_stride
        end function

        integer(c_int) function rocsparse_dgpsv_interleaved_batch(handle, alg, m, ds, dl, d, du, &
                dw, x, batch_count, batch_stride, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, ds, dl, d, du, dw, x, temp_buffer
            integer(c_int), value :: alg, m, batch_count, batch_stride
        end function

        integer(c_int) function rocsparse_cgpsv_interleaved_batch(handle, alg, m, ds, dl, d, du, &
                dw, x, batch_count, batch_stride, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, ds, dl, d, du, dw, x, temp_buffer
            integer(c_int), value :: alg, m, batch_count, batch_stride
        end function

        integer(c_int) function rocsparse_zgpsv_interleaved_batch(handle, alg, m, ds, dl, d, du, &
                dw, x, batch_count, batch_stride, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, ds, dl, d, du, dw, x, temp_buffer
            integer(c_int), value :: alg, m, batch_count, batch_stride
        end function

        integer(c_int) function rocsparse_scheck_matrix_gebsr_buffer_size(handle, dir, mb, nb, &
                nnzb, row_block_dim, col_block_dim, bsr_val, bsr_row_ptr, bsr_col_ind, idx_base, &
                matrix_type, uplo, storage, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, bsr_val, bsr_row_ptr, bsr_col_ind, buffer_size
            integer(c_int), value :: dir, mb, nb, nnzb, row_block_dim, col_block_dim, idx_base, &
                    matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_dcheck_matrix_gebsr_buffer_size(handle, dir, mb, nb, &
                nnzb, row_block_dim, col_block_dim, bsr_val, bsr_row_ptr, bsr_col_ind, idx_base, &
                matrix_type, uplo, storage, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, bsr_val, bsr_row_ptr, bsr_col_ind, buffer_size
            integer(c_int), value :: dir, mb, nb, nnzb, row_block_dim, col_block_dim, idx_base, &
                    matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_ccheck_matrix_gebsr_buffer_size(handle, dir, mb, nb, &
                nnzb, row_block_dim, col_block_dim, bsr_val, bsr_row_ptr, bsr_col_ind, idx_base, &
                matrix_type, uplo, storage, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, bsr_val, bsr_row_ptr, bsr_col_ind, buffer_size
            integer(c_int), value :: dir, mb, nb, nnzb, row_block_dim, col_block_dim, idx_base, &
                    matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_zcheck_matrix_gebsr_buffer_size(handle, dir, mb, nb, &
                nnzb, row_block_dim, col_block_dim, bsr_val, bsr_row_ptr, bsr_col_ind, idx_base, &
                matrix_type, uplo, storage, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, bsr_val, bsr_row_ptr, bsr_col_ind, buffer_size
            integer(c_int), value :: dir, mb, nb, nnzb, row_block_dim, col_block_dim, idx_base, &
                    matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_scheck_matrix_gebsr(handle, dir, mb, nb, nnzb, &
                row_block_dim, col_block_dim, bsr_val, bsr_row_ptr, bsr_col_ind, idx_base, &
                matrix_type, uplo, storage, data_status, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, bsr_val, bsr_row_ptr, bsr_col_ind, data_status, &
                    temp_buffer
            integer(c_int), value :: dir, mb, nb, nnzb, row_block_dim, col_block_dim, idx_base, &
                    matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_dcheck_matrix_gebsr(handle, dir, mb, nb, nnzb, &
                row_block_dim, col_block_dim, bsr_val, bsr_row_ptr, bsr_col_ind, idx_base, &
                matrix_type, uplo, storage, data_status, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, bsr_val, bsr_row_ptr, bsr_col_ind, data_status, &
                    temp_buffer
            integer(c_int), value :: dir, mb, nb, nnzb, row_block_dim, col_block_dim, idx_base, &
                    matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_ccheck_matrix_gebsr(handle, dir, mb, nb, nnzb, &
                row_block_dim, col_block_dim, bsr_val, bsr_row_ptr, bsr_col_ind, idx_base, &
                matrix_type, uplo, storage, data_status, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, bsr_val, bsr_row_ptr, bsr_col_ind, data_status, &
                    temp_buffer
            integer(c_int), value :: dir, mb, nb, nnzb, row_block_dim, col_block_dim, idx_base, &
                    matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_zcheck_matrix_gebsr(handle, dir, mb, nb, nnzb, &
                row_block_dim, col_block_dim, bsr_val, bsr_row_ptr, bsr_col_ind, idx_base, &
                matrix_type, uplo, storage, data_status, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, bsr_val, bsr_row_ptr, bsr_col_ind, data_status, &
                    temp_buffer
            integer(c_int), value :: dir, mb, nb, nnzb, row_block_dim, col_block_dim, idx_base, &
                    matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_scheck_matrix_gebsc_buffer_size(handle, dir, mb, nb, &
                nnzb, row_block_dim, col_block_dim, bsc_val, bsc_col_ptr, bsc_row_ind, idx_base, &
                matrix_type, uplo, storage, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, bsc_val, bsc_col_ptr, bsc_row_ind, buffer_size
            integer(c_int), value :: dir, mb, nb, nnzb, row_block_dim, col_block_dim, idx_base, &
                    matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_dcheck_matrix_gebsc_buffer_size(handle, dir, mb, nb, &
                nnzb, row_block_dim, col_block_dim, bsc_val, bsc_col_ptr, bsc_row_ind, idx_base, &
                matrix_type, uplo, storage, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, bsc_val, bsc_col_ptr, bsc_row_ind, buffer_size
            integer(c_int), value :: dir, mb, nb, nnzb, row_block_dim, col_block_dim, idx_base, &
                    matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_ccheck_matrix_gebsc_buffer_size(handle, dir, mb, nb, &
                nnzb, row_block_dim, col_block_dim, bsc_val, bsc_col_ptr, bsc_row_ind, idx_base, &
                matrix_type, uplo, storage, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, bsc_val, bsc_col_ptr, bsc_row_ind, buffer_size
            integer(c_int), value :: dir, mb, nb, nnzb, row_block_dim, col_block_dim, idx_base, &
                    matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_zcheck_matrix_gebsc_buffer_size(handle, dir, mb, nb, &
                nnzb, row_block_dim, col_block_dim, bsc_val, bsc_col_ptr, bsc_row_ind, idx_base, &
                matrix_type, uplo, storage, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, bsc_val, bsc_col_ptr, bsc_row_ind, buffer_size
            integer(c_int), value :: dir, mb, nb, nnzb, row_block_dim, col_block_dim, idx_base, &
                    matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_scheck_matrix_gebsc(handle, dir, mb, nb, nnzb, &
                row_block_dim, col_block_dim, bsc_val, bsc_col_ptr, bsc_row_ind, idx_base, &
                matrix_type, uplo, storage, data_status, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, bsc_val, bsc_col_ptr, bsc_row_ind, data_status, &
                    temp_buffer
            integer(c_int), value :: dir, mb, nb, nnzb, row_block_dim, col_block_dim, idx_base, &
                    matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_dcheck_matrix_gebsc(handle, dir, mb, nb, nnzb, &
                row_block_dim, col_block_dim, bsc_val, bsc_col_ptr, bsc_row_ind, idx_base, &
                matrix_type, uplo, storage, data_status, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, bsc_val, bsc_col_ptr, bsc_row_ind, data_status, &
                    temp_buffer
            integer(c_int), value :: dir, mb, nb, nnzb, row_block_dim, col_block_dim, idx_base, &
                    matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_ccheck_matrix_gebsc(handle, dir, mb, nb, nnzb, &
                row_block_dim, col_block_dim, bsc_val, bsc_col_ptr, bsc_row_ind, idx_base, &
                matrix_type, uplo, storage, data_status, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, bsc_val, bsc_col_ptr, bsc_row_ind, data_status, &
                    temp_buffer
            integer(c_int), value :: dir, mb, nb, nnzb, row_block_dim, col_block_dim, idx_base, &
                    matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_zcheck_matrix_gebsc(handle, dir, mb, nb, nnzb, &
                row_block_dim, col_block_dim, bsc_val, bsc_col_ptr, bsc_row_ind, idx_base, &
                matrix_type, uplo, storage, data_status, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, bsc_val, bsc_col_ptr, bsc_row_ind, data_status, &
                    temp_buffer
            integer(c_int), value :: dir, mb, nb, nnzb, row_block_dim, col_block_dim, idx_base, &
                    matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_csr2bsr_nnz(handle, dir, m, n, csr_descr, csr_row_ptr, &
                csr_col_ind, block_dim, bsr_descr, bsr_row_ptr, bsr_nnz) bind(c)
            import
            type(c_ptr), value :: handle, csr_descr, csr_row_ptr, csr_col_ind, bsr_descr, &
                    bsr_row_ptr, bsr_nnz
            integer(c_int), value :: dir, m, n, block_dim
        end function

        integer(c_int) function rocsparse_scsr2bsr(handle, dir, m, n, csr_descr, csr_val, &
                csr_row_ptr, csr_col_ind, block_dim, bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind) &
                bind(c)
            import
            type(c_ptr), value :: handle, csr_descr, csr_val, csr_row_ptr, csr_col_ind, bsr_descr, &
                    bsr_val, bsr_row_ptr, bsr_col_ind
            integer(c_int), value :: dir, m, n, block_dim
        end function

        integer(c_int) function rocsparse_dcsr2bsr(handle, dir, m, n, csr_descr, csr_val, &
                csr_row_ptr, csr_col_ind, block_dim, bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind) &
                bind(c)
            import
            type(c_ptr), value :: handle, csr_descr, csr_val, csr_row_ptr, csr_col_ind, bsr_descr, &
                    bsr_val, bsr_row_ptr, bsr_col_ind
            integer(c_int), value :: dir, m, n, block_dim
        end function

        integer(c_int) function rocsparse_ccsr2bsr(handle, dir, m, n, csr_descr, csr_val, &
                csr_row_ptr, csr_col_ind, block_dim, bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind) &
                bind(c)
            import
            type(c_ptr), value :: handle, csr_descr, csr_val, csr_row_ptr, csr_col_ind, bsr_descr, &
                    bsr_val, bsr_row_ptr, bsr_col_ind
            integer(c_int), value :: dir, m, n, block_dim
        end function

        integer(c_int) function rocsparse_zcsr2bsr(handle, dir, m, n, csr_descr, csr_val, &
                csr_row_ptr, csr_col_ind, block_dim, bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind) &
                bind(c)
            import
            type(c_ptr), value :: handle, csr_descr, csr_val, csr_row_ptr, csr_col_ind, bsr_descr, &
                    bsr_val, bsr_row_ptr, bsr_col_ind
            integer(c_int), value :: dir, m, n, block_dim
        end function

        integer(c_int) function rocsparse_scsr2gebsr_buffer_size(handle, dir, m, n, csr_descr, &
                csr_val, csr_row_ptr, csr_col_ind, row_block_dim, col_block_dim, buffer_size) &
                bind(c)
            import
            type(c_ptr), value :: handle, csr_descr, csr_val, csr_row_ptr, csr_col_ind, &
                    buffer_size
            integer(c_int), value :: dir, m, n, row_block_dim, col_block_dim
        end function

        integer(c_int) function rocsparse_dcsr2gebsr_buffer_size(handle, dir, m, n, csr_descr, &
                csr_val, csr_row_ptr, csr_col_ind, row_block_dim, col_block_dim, buffer_size) &
                bind(c)
            import
            type(c_ptr), value :: handle, csr_descr, csr_val, csr_row_ptr, csr_col_ind, &
                    buffer_size
            integer(c_int), value :: dir, m, n, row_block_dim, col_block_dim
        end function

        integer(c_int) function rocsparse_ccsr2gebsr_buffer_size(handle, dir, m, n, csr_descr, &
                csr_val, csr_row_ptr, csr_col_ind, row_block_dim, col_block_dim, buffer_size) &
                bind(c)
            import
            type(c_ptr), value :: handle, csr_descr, csr_val, csr_row_ptr, csr_col_ind, &
                    buffer_size
            integer(c_int), value :: dir, m, n, row_block_dim, col_block_dim
        end function

        integer(c_int) function rocsparse_zcsr2gebsr_buffer_size(handle, dir, m, n, csr_descr, &
                csr_val, csr_row_ptr, csr_col_ind, row_block_dim, col_block_dim, buffer_size) &
                bind(c)
            import
            type(c_ptr), value :: handle, csr_descr, csr_val, csr_row_ptr, csr_col_ind, &
                    buffer_size
            integer(c_int), value :: dir, m, n, row_block_dim, col_block_dim
        end function

        integer(c_int) function rocsparse_csr2gebsr_nnz(handle, dir, m, n, csr_descr, csr_row_ptr, &
                csr_col_ind, bsr_descr, bsr_row_ptr, row_block_dim, col_block_dim, &
                bsr_nnz_devhost, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, csr_descr, csr_row_ptr, csr_col_ind, bsr_descr, &
                    bsr_row_ptr, bsr_nnz_devhost, temp_buffer
            integer(c_int), value :: dir, m, n, row_block_dim, col_block_dim
        end function

        integer(c_int) function rocsparse_scsr2gebsr(handle, dir, m, n, csr_descr, csr_val, &
                csr_row_ptr, csr_col_ind, bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind, &
                row_block_dim, col_block_dim, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, csr_descr, csr_val, csr_row_ptr, csr_col_ind, bsr_descr, &
                    bsr_val, bsr_row_ptr, bsr_col_ind, temp_buffer
            integer(c_int), value :: dir, m, n, row_block_dim, col_block_dim
        end function

        integer(c_int) function rocsparse_dcsr2gebsr(handle, dir, m, n, csr_descr, csr_val, &
                csr_row_ptr, csr_col_ind, bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind, &
                row_block_dim, col_block_dim, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, csr_descr, csr_val, csr_row_ptr, csr_col_ind, bsr_descr, &
                    bsr_val, bsr_row_ptr, bsr_col_ind, temp_buffer
            integer(c_int), value :: dir, m, n, row_block_dim, col_block_dim
        end function

        integer(c_int) function rocsparse_ccsr2gebsr(handle, dir, m, n, csr_descr, csr_val, &
                csr_row_ptr, csr_col_ind, bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind, &
                row_block_dim, col_block_dim, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, csr_descr, csr_val, csr_row_ptr, csr_col_ind, bsr_descr, &
                    bsr_val, bsr_row_ptr, bsr_col_ind, temp_buffer
            integer(c_int), value :: dir, m, n, row_block_dim, col_block_dim
        end function

        integer(c_int) function rocsparse_zcsr2gebsr(handle, dir, m, n, csr_descr, csr_val, &
                csr_row_ptr, csr_col_ind, bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind, &
                row_block_dim, col_block_dim, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, csr_descr, csr_val, csr_row_ptr, csr_col_ind, bsr_descr, &
                    bsr_val, bsr_row_ptr, bsr_col_ind, temp_buffer
            integer(c_int), value :: dir, m, n, row_block_dim, col_block_dim
        end function

        integer(c_int) function rocsparse_sbsr2csr(handle, dir, mb, nb, bsr_descr, bsr_val, &
                bsr_row_ptr, bsr_col_ind, block_dim, csr_descr, csr_val, csr_row_ptr, csr_col_ind) &
                bind(c)
            import
            type(c_ptr), value :: handle, bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind, csr_descr, &
                    csr_val, csr_row_ptr, csr_col_ind
            integer(c_int), value :: dir, mb, nb, block_dim
        end function

        integer(c_int) function rocsparse_dbsr2csr(handle, dir, mb, nb, bsr_descr, bsr_val, &
                bsr_row_ptr, bsr_col_ind, block_dim, csr_descr, csr_val, csr_row_ptr, csr_col_ind) &
                bind(c)
            import
            type(c_ptr), value :: handle, bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind, csr_descr, &
                    csr_val, csr_row_ptr, csr_col_ind
            integer(c_int), value :: dir, mb, nb, block_dim
        end function

        integer(c_int) function rocsparse_cbsr2csr(handle, dir, mb, nb, bsr_descr, bsr_val, &
                bsr_row_ptr, bsr_col_ind, block_dim, csr_descr, csr_val, csr_row_ptr, csr_col_ind) &
                bind(c)
            import
            type(c_ptr), value :: handle, bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind, csr_descr, &
                    csr_val, csr_row_ptr, csr_col_ind
            integer(c_int), value :: dir, mb, nb, block_dim
        end function

        integer(c_int) function rocsparse_zbsr2csr(handle, dir, mb, nb, bsr_descr, bsr_val, &
                bsr_row_ptr, bsr_col_ind, block_dim, csr_descr, csr_val, csr_row_ptr, csr_col_ind) &
                bind(c)
            import
            type(c_ptr), value :: handle, bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind, csr_descr, &
                    csr_val, csr_row_ptr, csr_col_ind
            integer(c_int), value :: dir, mb, nb, block_dim
        end function

        integer(c_int) function rocsparse_sgebsr2csr(handle, dir, mb, nb, bsr_descr, bsr_val, &
                bsr_row_ptr, bsr_col_ind, row_block_dim, col_block_dim, csr_descr, csr_val, &
                csr_row_ptr, csr_col_ind) bind(c)
            import
            type(c_ptr), value :: handle, bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind, csr_descr, &
                    csr_val, csr_row_ptr, csr_col_ind
            integer(c_int), value :: dir, mb, nb, row_block_dim, col_block_dim
        end function

        integer(c_int) function rocsparse_dgebsr2csr(handle, dir, mb, nb, bsr_descr, bsr_val, &
                bsr_row_ptr, bsr_col_ind, row_block_dim, col_block_dim, csr_descr, csr_val, &
                csr_row_ptr, csr_col_ind) bind(c)
            import
            type(c_ptr), value :: handle, bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind, csr_descr, &
                    csr_val, csr_row_ptr, csr_col_ind
            integer(c_int), value :: dir, mb, nb, row_block_dim, col_block_dim
        end function

        integer(c_int) function rocsparse_cgebsr2csr(handle, dir, mb, nb, bsr_descr, bsr_val, &
                bsr_row_ptr, bsr_col_ind, row_block_dim, col_block_dim, csr_descr, csr_val, &
                csr_row_ptr, csr_col_ind) bind(c)
            import
            type(c_ptr), value :: handle, bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind, csr_descr, &
                    csr_val, csr_row_ptr, csr_col_ind
            integer(c_int), value :: dir, mb, nb, row_block_dim, col_block_dim
        end function

        integer(c_int) function rocsparse_zgebsr2csr(handle, dir, mb, nb, bsr_descr, bsr_val, &
                bsr_row_ptr, bsr_col_ind, row_block_dim, col_block_dim, csr_descr, csr_val, &
                csr_row_ptr, csr_col_ind) bind(c)
            import
            type(c_ptr), value :: handle, bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind, csr_descr, &
                    csr_val, csr_row_ptr, csr_col_ind
            integer(c_int), value :: dir, mb, nb, row_block_dim, col_block_dim
        end function

        integer(c_int) function rocsparse_sgebsr2gebsr_buffer_size(handle, dir, mb, nb, nnzb, &
                descr_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, row_block_dim_A, &
                col_block_dim_A, row_block_dim_C, col_block_dim_C, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, &
                    buffer_size
            integer(c_int), value :: dir, mb, nb, nnzb, row_block_dim_A, col_block_dim_A, &
                    row_block_dim_C, col_block_dim_C
        end function

        integer(c_int) function rocsparse_dgebsr2gebsr_buffer_size(handle, dir, mb, nb, nnzb, &
                descr_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, row_block_dim_A, &
                col_block_dim_A, row_block_dim_C, col_block_dim_C, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, &
                    buffer_size
            integer(c_int), value :: dir, mb, nb, nnzb, row_block_dim_A, col_block_dim_A, &
                    row_block_dim_C, col_block_dim_C
        end function

        integer(c_int) function rocsparse_cgebsr2gebsr_buffer_size(handle, dir, mb, nb, nnzb, &
                descr_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, row_block_dim_A, &
                col_block_dim_A, row_block_dim_C, col_block_dim_C, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, &
                    buffer_size
            integer(c_int), value :: dir, mb, nb, nnzb, row_block_dim_A, col_block_dim_A, &
                    row_block_dim_C, col_block_dim_C
        end function

        integer(c_int) function rocsparse_zgebsr2gebsr_buffer_size(handle, dir, mb, nb, nnzb, &
                descr_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, row_block_dim_A, &
                col_block_dim_A, row_block_dim_C, col_block_dim_C, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, &
                    buffer_size
            integer(c_int), value :: dir, mb, nb, nnzb, row_block_dim_A, col_block_dim_A, &
                    row_block_dim_C, col_block_dim_C
        end function

        integer(c_int) function rocsparse_gebsr2gebsr_nnz(handle, dir, mb, nb, nnzb, descr_A, &
                bsr_row_ptr_A, bsr_col_ind_A, row_block_dim_A, col_block_dim_A, descr_C, &
                bsr_row_ptr_C, row_block_dim_C, col_block_dim_C, nnz_total_dev_host_ptr, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr_A, bsr_row_ptr_A, bsr_col_ind_A, descr_C, &
                    bsr_row_ptr_C, nnz_total_dev_host_ptr, temp_buffer
            integer(c_int), value :: dir, mb, nb, nnzb, row_block_dim_A, col_block_dim_A, &
                    row_block_dim_C, col_block_dim_C
        end function

        integer(c_int) function rocsparse_sgebsr2gebsr(handle, dir, mb, nb, nnzb, descr_A, &
                bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, row_block_dim_A, col_block_dim_A, &
                descr_C, bsr_val_C, bsr_row_ptr_C, bsr_col_ind_C, row_block_dim_C, &
                col_block_dim_C, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, &
                    descr_C, bsr_val_C, bsr_row_ptr_C, bsr_col_ind_C, temp_buffer
            integer(c_int), value :: dir, mb, nb, nnzb, row_block_dim_A, col_block_dim_A, &
                    row_block_dim_C, col_block_dim_C
        end function

        integer(c_int) function rocsparse_dgebsr2gebsr(handle, dir, mb, nb, nnzb, descr_A, &
                bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, row_block_dim_A, col_block_dim_A, &
                descr_C, bsr_val_C, bsr_row_ptr_C, bsr_col_ind_C, row_block_dim_C, &
                col_block_dim_C, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, &
                    descr_C, bsr_val_C, bsr_row_ptr_C, bsr_col_ind_C, temp_buffer
            integer(c_int), value :: dir, mb, nb, nnzb, row_block_dim_A, col_block_dim_A, &
                    row_block_dim_C, col_block_dim_C
        end function

        integer(c_int) function rocsparse_cgebsr2gebsr(handle, dir, mb, nb, nnzb, descr_A, &
                bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, row_block_dim_A, col_block_dim_A, &
                descr_C, bsr_val_C, bsr_row_ptr_C, bsr_col_ind_C, row_block_dim_C, &
                col_block_dim_C, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, &
                    descr_C, bsr_val_C, bsr_row_ptr_C, bsr_col_ind_C, temp_buffer
            integer(c_int), value :: dir, mb, nb, nnzb, row_block_dim_A, col_block_dim_A, &
                    row_block_dim_C, col_block_dim_C
        end function

        integer(c_int) function rocsparse_zgebsr2gebsr(handle, dir, mb, nb, nnzb, descr_A, &
                bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, row_block_dim_A, col_block_dim_A, &
                descr_C, bsr_val_C, bsr_row_ptr_C, bsr_col_ind_C, row_block_dim_C, &
                col_block_dim_C, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, &
                    descr_C, bsr_val_C, bsr_row_ptr_C, bsr_col_ind_C, temp_buffer
            integer(c_int), value :: dir, mb, nb, nnzb, row_block_dim_A, col_block_dim_A, &
                    row_block_dim_C, col_block_dim_C
        end function

        integer(c_int) function rocsparse_sgebsr2gebsc_buffer_size(handle, mb, nb, nnzb, bsr_val, &
                bsr_row_ptr, bsr_col_ind, row_block_dim, col_block_dim, p_buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, bsr_val, bsr_row_ptr, bsr_col_ind, p_buffer_size
            integer(c_int), value :: mb, nb, nnzb, row_block_dim, col_block_dim
        end function

        integer(c_int) function rocsparse_dgebsr2gebsc_buffer_size(handle, mb, nb, nnzb, bsr_val, &
                bsr_row_ptr, bsr_col_ind, row_block_dim, col_block_dim, p_buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, bsr_val, bsr_row_ptr, bsr_col_ind, p_buffer_size
            integer(c_int), value :: mb, nb, nnzb, row_block_dim, col_block_dim
        end function

        integer(c_int) function rocsparse_cgebsr2gebsc_buffer_size(handle, mb, nb, nnzb, bsr_val, &
                bsr_row_ptr, bsr_col_ind, row_block_dim, col_block_dim, p_buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, bsr_val, bsr_row_ptr, bsr_col_ind, p_buffer_size
            integer(c_int), value :: mb, nb, nnzb, row_block_dim, col_block_dim
        end function

        integer(c_int) function rocsparse_zgebsr2gebsc_buffer_size(handle, mb, nb, nnzb, bsr_val, &
                bsr_row_ptr, bsr_col_ind, row_block_dim, col_block_dim, p_buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, bsr_val, bsr_row_ptr, bsr_col_ind, p_buffer_size
            integer(c_int), value :: mb, nb, nnzb, row_block_dim, col_block_dim
        end function

        integer(c_int) function rocsparse_sgebsr2gebsc(handle, mb, nb, nnzb, bsr_val, bsr_row_ptr, &
                bsr_col_ind, row_block_dim, col_block_dim, bsc_val, bsc_row_ind, bsc_col_ptr, &
                copy_values, idx_base, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, bsr_val, bsr_row_ptr, bsr_col_ind, bsc_val, bsc_row_ind, &
                    bsc_col_ptr, temp_buffer
            integer(c_int), value :: mb, nb, nnzb, row_block_dim, col_block_dim, copy_values, &
                    idx_base
        end function

        integer(c_int) function rocsparse_dgebsr2gebsc(handle, mb, nb, nnzb, bsr_val, bsr_row_ptr, &
                bsr_col_ind, row_block_dim, col_block_dim, bsc_val, bsc_row_ind, bsc_col_ptr, &
                copy_values, idx_base, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, bsr_val, bsr_row_ptr, bsr_col_ind, bsc_val, bsc_row_ind, &
                    bsc_col_ptr, temp_buffer
            integer(c_int), value :: mb, nb, nnzb, row_block_dim, col_block_dim, copy_values, &
                    idx_base
        end function

        integer(c_int) function rocsparse_cgebsr2gebsc(handle, mb, nb, nnzb, bsr_val, bsr_row_ptr, &
                bsr_col_ind, row_block_dim, col_block_dim, bsc_val, bsc_row_ind, bsc_col_ptr, &
                copy_values, idx_base, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, bsr_val, bsr_row_ptr, bsr_col_ind, bsc_val, bsc_row_ind, &
                    bsc_col_ptr, temp_buffer
            integer(c_int), value :: mb, nb, nnzb, row_block_dim, col_block_dim, copy_values, &
                    idx_base
        end function

        integer(c_int) function rocsparse_zgebsr2gebsc(handle, mb, nb, nnzb, bsr_val, bsr_row_ptr, &
                bsr_col_ind, row_block_dim, col_block_dim, bsc_val, bsc_row_ind, bsc_col_ptr, &
                copy_values, idx_base, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, bsr_val, bsr_row_ptr, bsr_col_ind, bsc_val, bsc_row_ind, &
                    bsc_col_ptr, temp_buffer
            integer(c_int), value :: mb, nb, nnzb, row_block_dim, col_block_dim, copy_values, &
                    idx_base
        end function

        integer(c_int) function rocsparse_sbsrpad_value(handle, m, mb, nnzb, block_dim, value, &
                bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind) bind(c)
            import
            type(c_ptr), value :: handle, bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind
            integer(c_int), value :: m, mb, nnzb, block_dim
            real(c_float), value :: value
        end function

        integer(c_int) function rocsparse_dbsrpad_value(handle, m, mb, nnzb, block_dim, value, &
                bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind) bind(c)
            import
            type(c_ptr), value :: handle, bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind
            integer(c_int), value :: m, mb, nnzb, block_dim
            real(c_double), value :: value
        end function

        integer(c_int) function rocsparse_cbsrpad_value(handle, m, mb, nnzb, block_dim, value, &
                bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind) bind(c)
            import
            type(c_ptr), value :: handle, bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind
            integer(c_int), value :: m, mb, nnzb, block_dim
            complex(c_float_complex), value :: value
        end function

        integer(c_int) function rocsparse_zbsrpad_value(handle, m, mb, nnzb, block_dim, value, &
                bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind) bind(c)
            import
            type(c_ptr), value :: handle, bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind
            integer(c_int), value :: m, mb, nnzb, block_dim
            complex(c_double_complex), value :: value
        end function

        integer(c_int) function rocsparse_sbsrilu0_buffer_size(handle, dir, mb, nnzb, descr, &
                bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    buffer_size
            integer(c_int), value :: dir, mb, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_dbsrilu0_buffer_size(handle, dir, mb, nnzb, descr, &
                bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    buffer_size
            integer(c_int), value :: dir, mb, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_cbsrilu0_buffer_size(handle, dir, mb, nnzb, descr, &
                bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    buffer_size
            integer(c_int), value :: dir, mb, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_zbsrilu0_buffer_size(handle, dir, mb, nnzb, descr, &
                bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    buffer_size
            integer(c_int), value :: dir, mb, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_sbsrilu0_analysis(handle, dir, mb, nnzb, descr, bsr_val, &
                bsr_row_ptr, bsr_col_ind, block_dim, info, analysis, solve, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: dir, mb, nnzb, block_dim, analysis, solve
        end function

        integer(c_int) function rocsparse_dbsrilu0_analysis(handle, dir, mb, nnzb, descr, bsr_val, &
                bsr_row_ptr, bsr_col_ind, block_dim, info, analysis, solve, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: dir, mb, nnzb, block_dim, analysis, solve
        end function

        integer(c_int) function rocsparse_cbsrilu0_analysis(handle, dir, mb, nnzb, descr, bsr_val, &
                bsr_row_ptr, bsr_col_ind, block_dim, info, analysis, solve, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: dir, mb, nnzb, block_dim, analysis, solve
        end function

        integer(c_int) function rocsparse_zbsrilu0_analysis(handle, dir, mb, nnzb, descr, bsr_val, &
                bsr_row_ptr, bsr_col_ind, block_dim, info, analysis, solve, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: dir, mb, nnzb, block_dim, analysis, solve
        end function

        integer(c_int) function rocsparse_sbsrilu0(handle, dir, mb, nnzb, descr, bsr_val, &
                bsr_row_ptr, bsr_col_ind, block_dim, info, policy, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: dir, mb, nnzb, block_dim, policy
        end function

        integer(c_int) function rocsparse_dbsrilu0(handle, dir, mb, nnzb, descr, bsr_val, &
                bsr_row_ptr, bsr_col_ind, block_dim, info, policy, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: dir, mb, nnzb, block_dim, policy
        end function

        integer(c_int) function rocsparse_cbsrilu0(handle, dir, mb, nnzb, descr, bsr_val, &
                bsr_row_ptr, bsr_col_ind, block_dim, info, policy, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: dir, mb, nnzb, block_dim, policy
        end function

        integer(c_int) function rocsparse_zbsrilu0(handle, dir, mb, nnzb, descr, bsr_val, &
                bsr_row_ptr, bsr_col_ind, block_dim, info, policy, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: dir, mb, nnzb, block_dim, policy
        end function

        integer(c_int) function rocsparse_sbsrilu0_numeric_boost(handle, info, enable_boost, &
                boost_tol, boost_val) bind(c)
            import
            type(c_ptr), value :: handle, info, boost_tol, boost_val
            integer(c_int), value :: enable_boost
        end function

        integer(c_int) function rocsparse_dbsrilu0_numeric_boost(handle, info, enable_boost, &
                boost_tol, boost_val) bind(c)
            import
            type(c_ptr), value :: handle, info, boost_tol, boost_val
            integer(c_int), value :: enable_boost
        end function

        integer(c_int) function rocsparse_cbsrilu0_numeric_boost(handle, info, enable_boost, &
                boost_tol, boost_val) bind(c)
            import
            type(c_ptr), value :: handle, info, boost_tol, boost_val
            integer(c_int), value :: enable_boost
        end function

        integer(c_int) function rocsparse_zbsrilu0_numeric_boost(handle, info, enable_boost, &
                boost_tol, boost_val) bind(c)
            import
            type(c_ptr), value :: handle, info, boost_tol, boost_val
            integer(c_int), value :: enable_boost
        end function

        integer(c_int) function rocsparse_dsbsrilu0_numeric_boost(handle, info, enable_boost, &
                boost_tol, boost_val) bind(c)
            import
            type(c_ptr), value :: handle, info, boost_tol, boost_val
            integer(c_int), value :: enable_boost
        end function

        integer(c_int) function rocsparse_dcbsrilu0_numeric_boost(handle, info, enable_boost, &
                boost_tol, boost_val) bind(c)
            import
            type(c_ptr), value :: handle, info, boost_tol, boost_val
            integer(c_int), value :: enable_boost
        end function

        integer(c_int) function rocsparse_bsrilu0_zero_pivot(handle, info, position) bind(c)
            import
            type(c_ptr), value :: handle, info, position
        end function

        integer(c_int) function rocsparse_bsrilu0_clear(handle, info) bind(c)
            import
            type(c_ptr), value :: handle, info
        end function

        integer(c_int) function rocsparse_sbsric0_buffer_size(handle, dir, mb, nnzb, descr, &
                bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    buffer_size
            integer(c_int), value :: dir, mb, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_dbsric0_buffer_size(handle, dir, mb, nnzb, descr, &
                bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    buffer_size
            integer(c_int), value :: dir, mb, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_cbsric0_buffer_size(handle, dir, mb, nnzb, descr, &
                bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    buffer_size
            integer(c_int), value :: dir, mb, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_zbsric0_buffer_size(handle, dir, mb, nnzb, descr, &
                bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    buffer_size
            integer(c_int), value :: dir, mb, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_sbsric0_analysis(handle, dir, mb, nnzb, descr, bsr_val, &
                bsr_row_ptr, bsr_col_ind, block_dim, info, analysis, solve, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: dir, mb, nnzb, block_dim, analysis, solve
        end function

        integer(c_int) function rocsparse_dbsric0_analysis(handle, dir, mb, nnzb, descr, bsr_val, &
                bsr_row_ptr, bsr_col_ind, block_dim, info, analysis, solve, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: dir, mb, nnzb, block_dim, analysis, solve
        end function

        integer(c_int) function rocsparse_cbsric0_analysis(handle, dir, mb, nnzb, descr, bsr_val, &
                bsr_row_ptr, bsr_col_ind, block_dim, info, analysis, solve, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: dir, mb, nnzb, block_dim, analysis, solve
        end function

        integer(c_int) function rocsparse_zbsric0_analysis(handle, dir, mb, nnzb, descr, bsr_val, &
                bsr_row_ptr, bsr_col_ind, block_dim, info, analysis, solve, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: dir, mb, nnzb, block_dim, analysis, solve
        end function

        integer(c_int) function rocsparse_sbsric0(handle, dir, mb, nnzb, descr, bsr_val, &
                bsr_row_ptr, bsr_col_ind, block_dim, info, policy, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: dir, mb, nnzb, block_dim, policy
        end function

        integer(c_int) function rocsparse_dbsric0(handle, dir, mb, nnzb, descr, bsr_val, &
                bsr_row_ptr, bsr_col_ind, block_dim, info, policy, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: dir, mb, nnzb, block_dim, policy
        end function

        integer(c_int) function rocsparse_cbsric0(handle, dir, mb, nnzb, descr, bsr_val, &
                bsr_row_ptr, bsr_col_ind, block_dim, info, policy, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: dir, mb, nnzb, block_dim, policy
        end function

        integer(c_int) function rocsparse_zbsric0(handle, dir, mb, nnzb, descr, bsr_val, &
                bsr_row_ptr, bsr_col_ind, block_dim, info, policy, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: dir, mb, nnzb, block_dim, policy
        end function

        integer(c_int) function rocsparse_bsric0_zero_pivot(handle, info, position) bind(c)
            import
            type(c_ptr), value :: handle, info, position
        end function

        integer(c_int) function rocsparse_bsric0_clear(handle, info) bind(c)
            import
            type(c_ptr), value :: handle, info
        end function

        integer(c_int) function rocsparse_sbsrmv_analysis(handle, dir, trans, mb, nb, nnzb, descr, &
                bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info
            integer(c_int), value :: dir, trans, mb, nb, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_dbsrmv_analysis(handle, dir, trans, mb, nb, nnzb, descr, &
                bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info
            integer(c_int), value :: dir, trans, mb, nb, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_cbsrmv_analysis(handle, dir, trans, mb, nb, nnzb, descr, &
                bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info
            integer(c_int), value :: dir, trans, mb, nb, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_zbsrmv_analysis(handle, dir, trans, mb, nb, nnzb, descr, &
                bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info
            integer(c_int), value :: dir, trans, mb, nb, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_sbsrmv_ex_analysis(handle, dir, trans, mb, nb, nnzb, &
                descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info
            integer(c_int), value :: dir, trans, mb, nb, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_dbsrmv_ex_analysis(handle, dir, trans, mb, nb, nnzb, &
                descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info
            integer(c_int), value :: dir, trans, mb, nb, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_cbsrmv_ex_analysis(handle, dir, trans, mb, nb, nnzb, &
                descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info
            integer(c_int), value :: dir, trans, mb, nb, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_zbsrmv_ex_analysis(handle, dir, trans, mb, nb, nnzb, &
                descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info
            integer(c_int), value :: dir, trans, mb, nb, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_bsrmv_clear(handle, info) bind(c)
            import
            type(c_ptr), value :: handle, info
        end function

        integer(c_int) function rocsparse_bsrmv_ex_clear(handle, info) bind(c)
            import
            type(c_ptr), value :: handle, info
        end function

        integer(c_int) function rocsparse_sbsrmv(handle, dir, trans, mb, nb, nnzb, alpha, descr, &
                bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, x, beta, y) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    x, beta, y
            integer(c_int), value :: dir, trans, mb, nb, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_dbsrmv(handle, dir, trans, mb, nb, nnzb, alpha, descr, &
                bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, x, beta, y) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    x, beta, y
            integer(c_int), value :: dir, trans, mb, nb, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_cbsrmv(handle, dir, trans, mb, nb, nnzb, alpha, descr, &
                bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, x, beta, y) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    x, beta, y
            integer(c_int), value :: dir, trans, mb, nb, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_zbsrmv(handle, dir, trans, mb, nb, nnzb, alpha, descr, &
                bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, x, beta, y) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    x, beta, y
            integer(c_int), value :: dir, trans, mb, nb, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_sbsrmv_ex(handle, dir, trans, mb, nb, nnzb, alpha, &
                descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, x, beta, y) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    x, beta, y
            integer(c_int), value :: dir, trans, mb, nb, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_dbsrmv_ex(handle, dir, trans, mb, nb, nnzb, alpha, &
                descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, x, beta, y) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    x, beta, y
            integer(c_int), value :: dir, trans, mb, nb, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_cbsrmv_ex(handle, dir, trans, mb, nb, nnzb, alpha, &
                descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, x, beta, y) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    x, beta, y
            integer(c_int), value :: dir, trans, mb, nb, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_zbsrmv_ex(handle, dir, trans, mb, nb, nnzb, alpha, &
                descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, x, beta, y) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    x, beta, y
            integer(c_int), value :: dir, trans, mb, nb, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_sbsrxmv(handle, dir, trans, size_of_mask, mb, nb, nnzb, &
                alpha, descr, bsr_val, bsr_mask_ptr, bsr_row_ptr, bsr_end_ptr, bsr_col_ind, &
                block_dim, x, beta, y) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, bsr_val, bsr_mask_ptr, bsr_row_ptr, &
                    bsr_end_ptr, bsr_col_ind, x, beta, y
            integer(c_int), value :: dir, trans, size_of_mask, mb, nb, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_dbsrxmv(handle, dir, trans, size_of_mask, mb, nb, nnzb, &
                alpha, descr, bsr_val, bsr_mask_ptr, bsr_row_ptr, bsr_end_ptr, bsr_col_ind, &
                block_dim, x, beta, y) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, bsr_val, bsr_mask_ptr, bsr_row_ptr, &
                    bsr_end_ptr, bsr_col_ind, x, beta, y
            integer(c_int), value :: dir, trans, size_of_mask, mb, nb, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_cbsrxmv(handle, dir, trans, size_of_mask, mb, nb, nnzb, &
                alpha, descr, bsr_val, bsr_mask_ptr, bsr_row_ptr, bsr_end_ptr, bsr_col_ind, &
                block_dim, x, beta, y) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, bsr_val, bsr_mask_ptr, bsr_row_ptr, &
                    bsr_end_ptr, bsr_col_ind, x, beta, y
            integer(c_int), value :: dir, trans, size_of_mask, mb, nb, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_zbsrxmv(handle, dir, trans, size_of_mask, mb, nb, nnzb, &
                alpha, descr, bsr_val, bsr_mask_ptr, bsr_row_ptr, bsr_end_ptr, bsr_col_ind, &
                block_dim, x, beta, y) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, bsr_val, bsr_mask_ptr, bsr_row_ptr, &
                    bsr_end_ptr, bsr_col_ind, x, beta, y
            integer(c_int), value :: dir, trans, size_of_mask, mb, nb, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_sgebsrmv(handle, dir, trans, mb, nb, nnzb, alpha, descr, &
                bsr_val, bsr_row_ptr, bsr_col_ind, row_block_dim, col_block_dim, x, beta, y) &
                bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, x, &
                    beta, y
            integer(c_int), value :: dir, trans, mb, nb, nnzb, row_block_dim, col_block_dim
        end function

        integer(c_int) function rocsparse_dgebsrmv(handle, dir, trans, mb, nb, nnzb, alpha, descr, &
                bsr_val, bsr_row_ptr, bsr_col_ind, row_block_dim, col_block_dim, x, beta, y) &
                bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, x, &
                    beta, y
            integer(c_int), value :: dir, trans, mb, nb, nnzb, row_block_dim, col_block_dim
        end function

        integer(c_int) function rocsparse_cgebsrmv(handle, dir, trans, mb, nb, nnzb, alpha, descr, &
                bsr_val, bsr_row_ptr, bsr_col_ind, row_block_dim, col_block_dim, x, beta, y) &
                bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, x, &
                    beta, y
            integer(c_int), value :: dir, trans, mb, nb, nnzb, row_block_dim, col_block_dim
        end function

        integer(c_int) function rocsparse_zgebsrmv(handle, dir, trans, mb, nb, nnzb, alpha, descr, &
                bsr_val, bsr_row_ptr, bsr_col_ind, row_block_dim, col_block_dim, x, beta, y) &
                bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, x, &
                    beta, y
            integer(c_int), value :: dir, trans, mb, nb, nnzb, row_block_dim, col_block_dim
        end function

        integer(c_int) function rocsparse_sbsrmm(handle, dir, trans_A, trans_B, mb, n, kb, nnzb, &
                alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, B, ldb, beta, C, ldc) &
                bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, B, &
                    beta, C
            integer(c_int), value :: dir, trans_A, trans_B, mb, n, kb, nnzb, block_dim, ldb, ldc
        end function

        integer(c_int) function rocsparse_dbsrmm(handle, dir, trans_A, trans_B, mb, n, kb, nnzb, &
                alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, B, ldb, beta, C, ldc) &
                bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, B, &
                    beta, C
            integer(c_int), value :: dir, trans_A, trans_B, mb, n, kb, nnzb, block_dim, ldb, ldc
        end function

        integer(c_int) function rocsparse_cbsrmm(handle, dir, trans_A, trans_B, mb, n, kb, nnzb, &
                alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, B, ldb, beta, C, ldc) &
                bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, B, &
                    beta, C
            integer(c_int), value :: dir, trans_A, trans_B, mb, n, kb, nnzb, block_dim, ldb, ldc
        end function

        integer(c_int) function rocsparse_zbsrmm(handle, dir, trans_A, trans_B, mb, n, kb, nnzb, &
                alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, B, ldb, beta, C, ldc) &
                bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, B, &
                    beta, C
            integer(c_int), value :: dir, trans_A, trans_B, mb, n, kb, nnzb, block_dim, ldb, ldc
        end function

        integer(c_int) function rocsparse_sgebsrmm(handle, dir, trans_A, trans_B, mb, n, kb, nnzb, &
                alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, row_block_dim, col_block_dim, B, &
                ldb, beta, C, ldc) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, B, &
                    beta, C
            integer(c_int), value :: dir, trans_A, trans_B, mb, n, kb, nnzb, row_block_dim, &
                    col_block_dim, ldb, ldc
        end function

        integer(c_int) function rocsparse_dgebsrmm(handle, dir, trans_A, trans_B, mb, n, kb, nnzb, &
                alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, row_block_dim, col_block_dim, B, &
                ldb, beta, C, ldc) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, B, &
                    beta, C
            integer(c_int), value :: dir, trans_A, trans_B, mb, n, kb, nnzb, row_block_dim, &
                    col_block_dim, ldb, ldc
        end function

        integer(c_int) function rocsparse_cgebsrmm(handle, dir, trans_A, trans_B, mb, n, kb, nnzb, &
                alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, row_block_dim, col_block_dim, B, &
                ldb, beta, C, ldc) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, B, &
                    beta, C
            integer(c_int), value :: dir, trans_A, trans_B, mb, n, kb, nnzb, row_block_dim, &
                    col_block_dim, ldb, ldc
        end function

        integer(c_int) function rocsparse_zgebsrmm(handle, dir, trans_A, trans_B, mb, n, kb, nnzb, &
                alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, row_block_dim, col_block_dim, B, &
                ldb, beta, C, ldc) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, B, &
                    beta, C
            integer(c_int), value :: dir, trans_A, trans_B, mb, n, kb, nnzb, row_block_dim, &
                    col_block_dim, ldb, ldc
        end function

        integer(c_int) function rocsparse_sbsrsv_buffer_size(handle, dir, trans, mb, nnzb, descr, &
                bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    buffer_size
            integer(c_int), value :: dir, trans, mb, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_dbsrsv_buffer_size(handle, dir, trans, mb, nnzb, descr, &
                bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    buffer_size
            integer(c_int), value :: dir, trans, mb, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_cbsrsv_buffer_size(handle, dir, trans, mb, nnzb, descr, &
                bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    buffer_size
            integer(c_int), value :: dir, trans, mb, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_zbsrsv_buffer_size(handle, dir, trans, mb, nnzb, descr, &
                bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    buffer_size
            integer(c_int), value :: dir, trans, mb, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_sbsrsv_analysis(handle, dir, trans, mb, nnzb, descr, &
                bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, analysis, solve, temp_buffer) &
                bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: dir, trans, mb, nnzb, block_dim, analysis, solve
        end function

        integer(c_int) function rocsparse_dbsrsv_analysis(handle, dir, trans, mb, nnzb, descr, &
                bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, analysis, solve, temp_buffer) &
                bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: dir, trans, mb, nnzb, block_dim, analysis, solve
        end function

        integer(c_int) function rocsparse_cbsrsv_analysis(handle, dir, trans, mb, nnzb, descr, &
                bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, analysis, solve, temp_buffer) &
                bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: dir, trans, mb, nnzb, block_dim, analysis, solve
        end function

        integer(c_int) function rocsparse_zbsrsv_analysis(handle, dir, trans, mb, nnzb, descr, &
                bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, analysis, solve, temp_buffer) &
                bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: dir, trans, mb, nnzb, block_dim, analysis, solve
        end function

        integer(c_int) function rocsparse_sbsrsv_solve(handle, dir, trans, mb, nnzb, alpha, descr, &
                bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, x, y, policy, temp_buffer) &
                bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    x, y, temp_buffer
            integer(c_int), value :: dir, trans, mb, nnzb, block_dim, policy
        end function

        integer(c_int) function rocsparse_dbsrsv_solve(handle, dir, trans, mb, nnzb, alpha, descr, &
                bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, x, y, policy, temp_buffer) &
                bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    x, y, temp_buffer
            integer(c_int), value :: dir, trans, mb, nnzb, block_dim, policy
        end function

        integer(c_int) function rocsparse_cbsrsv_solve(handle, dir, trans, mb, nnzb, alpha, descr, &
                bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, x, y, policy, temp_buffer) &
                bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    x, y, temp_buffer
            integer(c_int), value :: dir, trans, mb, nnzb, block_dim, policy
        end function

        integer(c_int) function rocsparse_zbsrsv_solve(handle, dir, trans, mb, nnzb, alpha, descr, &
                bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, x, y, policy, temp_buffer) &
                bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    x, y, temp_buffer
            integer(c_int), value :: dir, trans, mb, nnzb, block_dim, policy
        end function

        integer(c_int) function rocsparse_bsrsv_zero_pivot(handle, info, position) bind(c)
            import
            type(c_ptr), value :: handle, info, position
        end function

        integer(c_int) function rocsparse_bsrsv_clear(handle, info) bind(c)
            import
            type(c_ptr), value :: handle, info
        end function

        integer(c_int) function rocsparse_sbsrsm_buffer_size(handle, dir, trans_A, trans_X, mb, &
                nrhs, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, &
                buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    buffer_size
            integer(c_int), value :: dir, trans_A, trans_X, mb, nrhs, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_dbsrsm_buffer_size(handle, dir, trans_A, trans_X, mb, &
                nrhs, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, &
                buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    buffer_size
            integer(c_int), value :: dir, trans_A, trans_X, mb, nrhs, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_cbsrsm_buffer_size(handle, dir, trans_A, trans_X, mb, &
                nrhs, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, &
                buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    buffer_size
            integer(c_int), value :: dir, trans_A, trans_X, mb, nrhs, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_zbsrsm_buffer_size(handle, dir, trans_A, trans_X, mb, &
                nrhs, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, &
                buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    buffer_size
            integer(c_int), value :: dir, trans_A, trans_X, mb, nrhs, nnzb, block_dim
        end function

        integer(c_int) function rocsparse_sbsrsm_analysis(handle, dir, trans_A, trans_X, mb, nrhs, &
                nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, analysis, solve, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: dir, trans_A, trans_X, mb, nrhs, nnzb, block_dim, analysis, &
                    solve
        end function

        integer(c_int) function rocsparse_dbsrsm_analysis(handle, dir, trans_A, trans_X, mb, nrhs, &
                nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, analysis, solve, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: dir, trans_A, trans_X, mb, nrhs, nnzb, block_dim, analysis, &
                    solve
        end function

        integer(c_int) function rocsparse_cbsrsm_analysis(handle, dir, trans_A, trans_X, mb, nrhs, &
                nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, analysis, solve, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: dir, trans_A, trans_X, mb, nrhs, nnzb, block_dim, analysis, &
                    solve
        end function

        integer(c_int) function rocsparse_zbsrsm_analysis(handle, dir, trans_A, trans_X, mb, nrhs, &
                nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, analysis, solve, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: dir, trans_A, trans_X, mb, nrhs, nnzb, block_dim, analysis, &
                    solve
        end function

        integer(c_int) function rocsparse_sbsrsm_solve(handle, dir, trans_A, trans_X, mb, nrhs, &
                nnzb, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, B, ldb, X, &
                ldx, policy, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    B, X, temp_buffer
            integer(c_int), value :: dir, trans_A, trans_X, mb, nrhs, nnzb, block_dim, ldb, ldx, &
                    policy
        end function

        integer(c_int) function rocsparse_dbsrsm_solve(handle, dir, trans_A, trans_X, mb, nrhs, &
                nnzb, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, B, ldb, X, &
                ldx, policy, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    B, X, temp_buffer
            integer(c_int), value :: dir, trans_A, trans_X, mb, nrhs, nnzb, block_dim, ldb, ldx, &
                    policy
        end function

        integer(c_int) function rocsparse_cbsrsm_solve(handle, dir, trans_A, trans_X, mb, nrhs, &
                nnzb, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, B, ldb, X, &
                ldx, policy, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    B, X, temp_buffer
            integer(c_int), value :: dir, trans_A, trans_X, mb, nrhs, nnzb, block_dim, ldb, ldx, &
                    policy
        end function

        integer(c_int) function rocsparse_zbsrsm_solve(handle, dir, trans_A, trans_X, mb, nrhs, &
                nnzb, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, B, ldb, X, &
                ldx, policy, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, info, &
                    B, X, temp_buffer
            integer(c_int), value :: dir, trans_A, trans_X, mb, nrhs, nnzb, block_dim, ldb, ldx, &
                    policy
        end function

        integer(c_int) function rocsparse_bsrsm_zero_pivot(handle, info, position) bind(c)
            import
            type(c_ptr), value :: handle, info, position
        end function

        integer(c_int) function rocsparse_bsrsm_clear(handle, info) bind(c)
            import
            type(c_ptr), value :: handle, info
        end function

        integer(c_int) function rocsparse_scheck_matrix_csr_buffer_size(handle, m, n, nnz, &
                csr_val, csr_row_ptr, csr_col_ind, idx_base, matrix_type, uplo, storage, &
                buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, csr_val, csr_row_ptr, csr_col_ind, buffer_size
            integer(c_int), value :: m, n, nnz, idx_base, matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_dcheck_matrix_csr_buffer_size(handle, m, n, nnz, &
                csr_val, csr_row_ptr, csr_col_ind, idx_base, matrix_type, uplo, storage, &
                buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, csr_val, csr_row_ptr, csr_col_ind, buffer_size
            integer(c_int), value :: m, n, nnz, idx_base, matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_ccheck_matrix_csr_buffer_size(handle, m, n, nnz, &
                csr_val, csr_row_ptr, csr_col_ind, idx_base, matrix_type, uplo, storage, &
                buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, csr_val, csr_row_ptr, csr_col_ind, buffer_size
            integer(c_int), value :: m, n, nnz, idx_base, matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_zcheck_matrix_csr_buffer_size(handle, m, n, nnz, &
                csr_val, csr_row_ptr, csr_col_ind, idx_base, matrix_type, uplo, storage, &
                buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, csr_val, csr_row_ptr, csr_col_ind, buffer_size
            integer(c_int), value :: m, n, nnz, idx_base, matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_scheck_matrix_csr(handle, m, n, nnz, csr_val, &
                csr_row_ptr, csr_col_ind, idx_base, matrix_type, uplo, storage, data_status, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, csr_val, csr_row_ptr, csr_col_ind, data_status, &
                    temp_buffer
            integer(c_int), value :: m, n, nnz, idx_base, matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_dcheck_matrix_csr(handle, m, n, nnz, csr_val, &
                csr_row_ptr, csr_col_ind, idx_base, matrix_type, uplo, storage, data_status, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, csr_val, csr_row_ptr, csr_col_ind, data_status, &
                    temp_buffer
            integer(c_int), value :: m, n, nnz, idx_base, matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_ccheck_matrix_csr(handle, m, n, nnz, csr_val, &
                csr_row_ptr, csr_col_ind, idx_base, matrix_type, uplo, storage, data_status, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, csr_val, csr_row_ptr, csr_col_ind, data_status, &
                    temp_buffer
            integer(c_int), value :: m, n, nnz, idx_base, matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_zcheck_matrix_csr(handle, m, n, nnz, csr_val, &
                csr_row_ptr, csr_col_ind, idx_base, matrix_type, uplo, storage, data_status, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, csr_val, csr_row_ptr, csr_col_ind, data_status, &
                    temp_buffer
            integer(c_int), value :: m, n, nnz, idx_base, matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_scheck_matrix_csc_buffer_size(handle, m, n, nnz, &
                csc_val, csc_col_ptr, csc_row_ind, idx_base, matrix_type, uplo, storage, &
                buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, csc_val, csc_col_ptr, csc_row_ind, buffer_size
            integer(c_int), value :: m, n, nnz, idx_base, matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_dcheck_matrix_csc_buffer_size(handle, m, n, nnz, &
                csc_val, csc_col_ptr, csc_row_ind, idx_base, matrix_type, uplo, storage, &
                buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, csc_val, csc_col_ptr, csc_row_ind, buffer_size
            integer(c_int), value :: m, n, nnz, idx_base, matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_ccheck_matrix_csc_buffer_size(handle, m, n, nnz, &
                csc_val, csc_col_ptr, csc_row_ind, idx_base, matrix_type, uplo, storage, &
                buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, csc_val, csc_col_ptr, csc_row_ind, buffer_size
            integer(c_int), value :: m, n, nnz, idx_base, matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_zcheck_matrix_csc_buffer_size(handle, m, n, nnz, &
                csc_val, csc_col_ptr, csc_row_ind, idx_base, matrix_type, uplo, storage, &
                buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, csc_val, csc_col_ptr, csc_row_ind, buffer_size
            integer(c_int), value :: m, n, nnz, idx_base, matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_scheck_matrix_csc(handle, m, n, nnz, csc_val, &
                csc_col_ptr, csc_row_ind, idx_base, matrix_type, uplo, storage, data_status, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, csc_val, csc_col_ptr, csc_row_ind, data_status, &
                    temp_buffer
            integer(c_int), value :: m, n, nnz, idx_base, matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_dcheck_matrix_csc(handle, m, n, nnz, csc_val, &
                csc_col_ptr, csc_row_ind, idx_base, matrix_type, uplo, storage, data_status, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, csc_val, csc_col_ptr, csc_row_ind, data_status, &
                    temp_buffer
            integer(c_int), value :: m, n, nnz, idx_base, matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_ccheck_matrix_csc(handle, m, n, nnz, csc_val, &
                csc_col_ptr, csc_row_ind, idx_base, matrix_type, uplo, storage, data_status, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, csc_val, csc_col_ptr, csc_row_ind, data_status, &
                    temp_buffer
            integer(c_int), value :: m, n, nnz, idx_base, matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_zcheck_matrix_csc(handle, m, n, nnz, csc_val, &
                csc_col_ptr, csc_row_ind, idx_base, matrix_type, uplo, storage, data_status, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, csc_val, csc_col_ptr, csc_row_ind, data_status, &
                    temp_buffer
            integer(c_int), value :: m, n, nnz, idx_base, matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_scheck_matrix_coo_buffer_size(handle, m, n, nnz, &
                coo_val, coo_row_ind, coo_col_ind, idx_base, matrix_type, uplo, storage, &
                buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, coo_val, coo_row_ind, coo_col_ind, buffer_size
            integer(c_int), value :: m, n, nnz, idx_base, matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_dcheck_matrix_coo_buffer_size(handle, m, n, nnz, &
                coo_val, coo_row_ind, coo_col_ind, idx_base, matrix_type, uplo, storage, &
                buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, coo_val, coo_row_ind, coo_col_ind, buffer_size
            integer(c_int), value :: m, n, nnz, idx_base, matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_ccheck_matrix_coo_buffer_size(handle, m, n, nnz, &
                coo_val, coo_row_ind, coo_col_ind, idx_base, matrix_type, uplo, storage, &
                buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, coo_val, coo_row_ind, coo_col_ind, buffer_size
            integer(c_int), value :: m, n, nnz, idx_base, matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_zcheck_matrix_coo_buffer_size(handle, m, n, nnz, &
                coo_val, coo_row_ind, coo_col_ind, idx_base, matrix_type, uplo, storage, &
                buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, coo_val, coo_row_ind, coo_col_ind, buffer_size
            integer(c_int), value :: m, n, nnz, idx_base, matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_scheck_matrix_coo(handle, m, n, nnz, coo_val, &
                coo_row_ind, coo_col_ind, idx_base, matrix_type, uplo, storage, data_status, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, coo_val, coo_row_ind, coo_col_ind, data_status, &
                    temp_buffer
            integer(c_int), value :: m, n, nnz, idx_base, matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_dcheck_matrix_coo(handle, m, n, nnz, coo_val, &
                coo_row_ind, coo_col_ind, idx_base, matrix_type, uplo, storage, data_status, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, coo_val, coo_row_ind, coo_col_ind, data_status, &
                    temp_buffer
            integer(c_int), value :: m, n, nnz, idx_base, matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_ccheck_matrix_coo(handle, m, n, nnz, coo_val, &
                coo_row_ind, coo_col_ind, idx_base, matrix_type, uplo, storage, data_status, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, coo_val, coo_row_ind, coo_col_ind, data_status, &
                    temp_buffer
            integer(c_int), value :: m, n, nnz, idx_base, matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_zcheck_matrix_coo(handle, m, n, nnz, coo_val, &
                coo_row_ind, coo_col_ind, idx_base, matrix_type, uplo, storage, data_status, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, coo_val, coo_row_ind, coo_col_ind, data_status, &
                    temp_buffer
            integer(c_int), value :: m, n, nnz, idx_base, matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_scheck_matrix_ell_buffer_size(handle, m, n, ell_width, &
                ell_val, ell_col_ind, idx_base, matrix_type, uplo, storage, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, ell_val, ell_col_ind, buffer_size
            integer(c_int), value :: m, n, ell_width, idx_base, matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_dcheck_matrix_ell_buffer_size(handle, m, n, ell_width, &
                ell_val, ell_col_ind, idx_base, matrix_type, uplo, storage, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, ell_val, ell_col_ind, buffer_size
            integer(c_int), value :: m, n, ell_width, idx_base, matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_ccheck_matrix_ell_buffer_size(handle, m, n, ell_width, &
                ell_val, ell_col_ind, idx_base, matrix_type, uplo, storage, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, ell_val, ell_col_ind, buffer_size
            integer(c_int), value :: m, n, ell_width, idx_base, matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_zcheck_matrix_ell_buffer_size(handle, m, n, ell_width, &
                ell_val, ell_col_ind, idx_base, matrix_type, uplo, storage, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, ell_val, ell_col_ind, buffer_size
            integer(c_int), value :: m, n, ell_width, idx_base, matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_scheck_matrix_ell(handle, m, n, ell_width, ell_val, &
                ell_col_ind, idx_base, matrix_type, uplo, storage, data_status, temp_buffer) &
                bind(c)
            import
            type(c_ptr), value :: handle, ell_val, ell_col_ind, data_status, temp_buffer
            integer(c_int), value :: m, n, ell_width, idx_base, matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_dcheck_matrix_ell(handle, m, n, ell_width, ell_val, &
                ell_col_ind, idx_base, matrix_type, uplo, storage, data_status, temp_buffer) &
                bind(c)
            import
            type(c_ptr), value :: handle, ell_val, ell_col_ind, data_status, temp_buffer
            integer(c_int), value :: m, n, ell_width, idx_base, matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_ccheck_matrix_ell(handle, m, n, ell_width, ell_val, &
                ell_col_ind, idx_base, matrix_type, uplo, storage, data_status, temp_buffer) &
                bind(c)
            import
            type(c_ptr), value :: handle, ell_val, ell_col_ind, data_status, temp_buffer
            integer(c_int), value :: m, n, ell_width, idx_base, matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_zcheck_matrix_ell(handle, m, n, ell_width, ell_val, &
                ell_col_ind, idx_base, matrix_type, uplo, storage, data_status, temp_buffer) &
                bind(c)
            import
            type(c_ptr), value :: handle, ell_val, ell_col_ind, data_status, temp_buffer
            integer(c_int), value :: m, n, ell_width, idx_base, matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_check_spmat(handle, mat, data_status, stage, &
                buffer_size, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, mat, data_status, buffer_size, temp_buffer
            integer(c_int), value :: stage
        end function

        integer(c_int) function rocsparse_coo2csr(handle, coo_row_ind, nnz, m, csr_row_ptr, &
                idx_base) bind(c)
            import
            type(c_ptr), value :: handle, coo_row_ind, csr_row_ptr
            integer(c_int), value :: nnz, m, idx_base
        end function

        integer(c_int) function rocsparse_csr2coo(handle, csr_row_ptr, nnz, m, coo_row_ind, &
                idx_base) bind(c)
            import
            type(c_ptr), value :: handle, csr_row_ptr, coo_row_ind
            integer(c_int), value :: nnz, m, idx_base
        end function

        integer(c_int) function rocsparse_csr2ell_width(handle, m, csr_descr, csr_row_ptr, &
                ell_descr, ell_width) bind(c)
            import
            type(c_ptr), value :: handle, csr_descr, csr_row_ptr, ell_descr, ell_width
            integer(c_int), value :: m
        end function

        integer(c_int) function rocsparse_scsr2ell(handle, m, csr_descr, csr_val, csr_row_ptr, &
                csr_col_ind, ell_descr, ell_width, ell_val, ell_col_ind) bind(c)
            import
            type(c_ptr), value :: handle, csr_descr, csr_val, csr_row_ptr, csr_col_ind, ell_descr, &
                    ell_val, ell_col_ind
            integer(c_int), value :: m, ell_width
        end function

        integer(c_int) function rocsparse_dcsr2ell(handle, m, csr_descr, csr_val, csr_row_ptr, &
                csr_col_ind, ell_descr, ell_width, ell_val, ell_col_ind) bind(c)
            import
            type(c_ptr), value :: handle, csr_descr, csr_val, csr_row_ptr, csr_col_ind, ell_descr, &
                    ell_val, ell_col_ind
            integer(c_int), value :: m, ell_width
        end function

        integer(c_int) function rocsparse_ccsr2ell(handle, m, csr_descr, csr_val, csr_row_ptr, &
                csr_col_ind, ell_descr, ell_width, ell_val, ell_col_ind) bind(c)
            import
            type(c_ptr), value :: handle, csr_descr, csr_val, csr_row_ptr, csr_col_ind, ell_descr, &
                    ell_val, ell_col_ind
            integer(c_int), value :: m, ell_width
        end function

        integer(c_int) function rocsparse_zcsr2ell(handle, m, csr_descr, csr_val, csr_row_ptr, &
                csr_col_ind, ell_descr, ell_width, ell_val, ell_col_ind) bind(c)
            import
            type(c_ptr), value :: handle, csr_descr, csr_val, csr_row_ptr, csr_col_ind, ell_descr, &
                    ell_val, ell_col_ind
            integer(c_int), value :: m, ell_width
        end function

        integer(c_int) function rocsparse_ell2csr_nnz(handle, m, n, ell_descr, ell_width, &
                ell_col_ind, csr_descr, csr_row_ptr, csr_nnz) bind(c)
            import
            type(c_ptr), value :: handle, ell_descr, ell_col_ind, csr_descr, csr_row_ptr, csr_nnz
            integer(c_int), value :: m, n, ell_width
        end function

        integer(c_int) function rocsparse_sell2csr(handle, m, n, ell_descr, ell_width, ell_val, &
                ell_col_ind, csr_descr, csr_val, csr_row_ptr, csr_col_ind) bind(c)
            import
            type(c_ptr), value :: handle, ell_descr, ell_val, ell_col_ind, csr_descr, csr_val, &
                    csr_row_ptr, csr_col_ind
            integer(c_int), value :: m, n, ell_width
        end function

        integer(c_int) function rocsparse_dell2csr(handle, m, n, ell_descr, ell_width, ell_val, &
                ell_col_ind, csr_descr, csr_val, csr_row_ptr, csr_col_ind) bind(c)
            import
            type(c_ptr), value :: handle, ell_descr, ell_val, ell_col_ind, csr_descr, csr_val, &
                    csr_row_ptr, csr_col_ind
            integer(c_int), value :: m, n, ell_width
        end function

        integer(c_int) function rocsparse_cell2csr(handle, m, n, ell_descr, ell_width, ell_val, &
                ell_col_ind, csr_descr, csr_val, csr_row_ptr, csr_col_ind) bind(c)
            import
            type(c_ptr), value :: handle, ell_descr, ell_val, ell_col_ind, csr_descr, csr_val, &
                    csr_row_ptr, csr_col_ind
            integer(c_int), value :: m, n, ell_width
        end function

        integer(c_int) function rocsparse_zell2csr(handle, m, n, ell_descr, ell_width, ell_val, &
                ell_col_ind, csr_descr, csr_val, csr_row_ptr, csr_col_ind) bind(c)
            import
            type(c_ptr), value :: handle, ell_descr, ell_val, ell_col_ind, csr_descr, csr_val, &
                    csr_row_ptr, csr_col_ind
            integer(c_int), value :: m, n, ell_width
        end function

        integer(c_int) function rocsparse_snnz(handle, dir, m, n, descr, A, ld, &
                nnz_per_row_columns, nnz_total_dev_host_ptr) bind(c)
            import
            type(c_ptr), value :: handle, descr, A, nnz_per_row_columns, nnz_total_dev_host_ptr
            integer(c_int), value :: dir, m, n, ld
        end function

        integer(c_int) function rocsparse_dnnz(handle, dir, m, n, descr, A, ld, &
                nnz_per_row_columns, nnz_total_dev_host_ptr) bind(c)
            import
            type(c_ptr), value :: handle, descr, A, nnz_per_row_columns, nnz_total_dev_host_ptr
            integer(c_int), value :: dir, m, n, ld
        end function

        integer(c_int) function rocsparse_cnnz(handle, dir, m, n, descr, A, ld, &
                nnz_per_row_columns, nnz_total_dev_host_ptr) bind(c)
            import
            type(c_ptr), value :: handle, descr, A, nnz_per_row_columns, nnz_total_dev_host_ptr
            integer(c_int), value :: dir, m, n, ld
        end function

        integer(c_int) function rocsparse_znnz(handle, dir, m, n, descr, A, ld, &
                nnz_per_row_columns, nnz_total_dev_host_ptr) bind(c)
            import
            type(c_ptr), value :: handle, descr, A, nnz_per_row_columns, nnz_total_dev_host_ptr
            integer(c_int), value :: dir, m, n, ld
        end function

        integer(c_int) function rocsparse_sdense2csr(handle, m, n, descr, A, ld, nnz_per_rows, &
                csr_val, csr_row_ptr, csr_col_ind) bind(c)
            import
            type(c_ptr), value :: handle, descr, A, nnz_per_rows, csr_val, csr_row_ptr, &
                    csr_col_ind
            integer(c_int), value :: m, n, ld
        end function

        integer(c_int) function rocsparse_ddense2csr(handle, m, n, descr, A, ld, nnz_per_rows, &
                csr_val, csr_row_ptr, csr_col_ind) bind(c)
            import
            type(c_ptr), value :: handle, descr, A, nnz_per_rows, csr_val, csr_row_ptr, &
                    csr_col_ind
            integer(c_int), value :: m, n, ld
        end function

        integer(c_int) function rocsparse_cdense2csr(handle, m, n, descr, A, ld, nnz_per_rows, &
                csr_val, csr_row_ptr, csr_col_ind) bind(c)
            import
            type(c_ptr), value :: handle, descr, A, nnz_per_rows, csr_val, csr_row_ptr, &
                    csr_col_ind
            integer(c_int), value :: m, n, ld
        end function

        integer(c_int) function rocsparse_zdense2csr(handle, m, n, descr, A, ld, nnz_per_rows, &
                csr_val, csr_row_ptr, csr_col_ind) bind(c)
            import
            type(c_ptr), value :: handle, descr, A, nnz_per_rows, csr_val, csr_row_ptr, &
                    csr_col_ind
            integer(c_int), value :: m, n, ld
        end function

        integer(c_int) function rocsparse_sdense2csc(handle, m, n, descr, A, ld, nnz_per_columns, &
                csc_val, csc_col_ptr, csc_row_ind) bind(c)
            import
            type(c_ptr), value :: handle, descr, A, nnz_per_columns, csc_val, csc_col_ptr, &
                    csc_row_ind
            integer(c_int), value :: m, n, ld
        end function

        integer(c_int) function rocsparse_ddense2csc(handle, m, n, descr, A, ld, nnz_per_columns, &
                csc_val, csc_col_ptr, csc_row_ind) bind(c)
            import
            type(c_ptr), value :: handle, descr, A, nnz_per_columns, csc_val, csc_col_ptr, &
                    csc_row_ind
            integer(c_int), value :: m, n, ld
        end function

        integer(c_int) function rocsparse_cdense2csc(handle, m, n, descr, A, ld, nnz_per_columns, &
                csc_val, csc_col_ptr, csc_row_ind) bind(c)
            import
            type(c_ptr), value :: handle, descr, A, nnz_per_columns, csc_val, csc_col_ptr, &
                    csc_row_ind
            integer(c_int), value :: m, n, ld
        end function

        integer(c_int) function rocsparse_zdense2csc(handle, m, n, descr, A, ld, nnz_per_columns, &
                csc_val, csc_col_ptr, csc_row_ind) bind(c)
            import
            type(c_ptr), value :: handle, descr, A, nnz_per_columns, csc_val, csc_col_ptr, &
                    csc_row_ind
            integer(c_int), value :: m, n, ld
        end function

        integer(c_int) function rocsparse_sdense2coo(handle, m, n, descr, A, ld, nnz_per_rows, &
                coo_val, coo_row_ind, coo_col_ind) bind(c)
            import
            type(c_ptr), value :: handle, descr, A, nnz_per_rows, coo_val, coo_row_ind, &
                    coo_col_ind
            integer(c_int), value :: m, n, ld
        end function

        integer(c_int) function rocsparse_ddense2coo(handle, m, n, descr, A, ld, nnz_per_rows, &
                coo_val, coo_row_ind, coo_col_ind) bind(c)
            import
            type(c_ptr), value :: handle, descr, A, nnz_per_rows, coo_val, coo_row_ind, &
                    coo_col_ind
            integer(c_int), value :: m, n, ld
        end function

        integer(c_int) function rocsparse_cdense2coo(handle, m, n, descr, A, ld, nnz_per_rows, &
                coo_val, coo_row_ind, coo_col_ind) bind(c)
            import
            type(c_ptr), value :: handle, descr, A, nnz_per_rows, coo_val, coo_row_ind, &
                    coo_col_ind
            integer(c_int), value :: m, n, ld
        end function

        integer(c_int) function rocsparse_zdense2coo(handle, m, n, descr, A, ld, nnz_per_rows, &
                coo_val, coo_row_ind, coo_col_ind) bind(c)
            import
            type(c_ptr), value :: handle, descr, A, nnz_per_rows, coo_val, coo_row_ind, &
                    coo_col_ind
            integer(c_int), value :: m, n, ld
        end function

        integer(c_int) function rocsparse_scsr2dense(handle, m, n, descr, csr_val, csr_row_ptr, &
                csr_col_ind, A, ld) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, A
            integer(c_int), value :: m, n, ld
        end function

        integer(c_int) function rocsparse_dcsr2dense(handle, m, n, descr, csr_val, csr_row_ptr, &
                csr_col_ind, A, ld) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, A
            integer(c_int), value :: m, n, ld
        end function

        integer(c_int) function rocsparse_ccsr2dense(handle, m, n, descr, csr_val, csr_row_ptr, &
                csr_col_ind, A, ld) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, A
            integer(c_int), value :: m, n, ld
        end function

        integer(c_int) function rocsparse_zcsr2dense(handle, m, n, descr, csr_val, csr_row_ptr, &
                csr_col_ind, A, ld) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, A
            integer(c_int), value :: m, n, ld
        end function

        integer(c_int) function rocsparse_scsc2dense(handle, m, n, descr, csc_val, csc_col_ptr, &
                csc_row_ind, A, ld) bind(c)
            import
            type(c_ptr), value :: handle, descr, csc_val, csc_col_ptr, csc_row_ind, A
            integer(c_int), value :: m, n, ld
        end function

        integer(c_int) function rocsparse_dcsc2dense(handle, m, n, descr, csc_val, csc_col_ptr, &
                csc_row_ind, A, ld) bind(c)
            import
            type(c_ptr), value :: handle, descr, csc_val, csc_col_ptr, csc_row_ind, A
            integer(c_int), value :: m, n, ld
        end function

        integer(c_int) function rocsparse_ccsc2dense(handle, m, n, descr, csc_val, csc_col_ptr, &
                csc_row_ind, A, ld) bind(c)
            import
            type(c_ptr), value :: handle, descr, csc_val, csc_col_ptr, csc_row_ind, A
            integer(c_int), value :: m, n, ld
        end function

        integer(c_int) function rocsparse_zcsc2dense(handle, m, n, descr, csc_val, csc_col_ptr, &
                csc_row_ind, A, ld) bind(c)
            import
            type(c_ptr), value :: handle, descr, csc_val, csc_col_ptr, csc_row_ind, A
            integer(c_int), value :: m, n, ld
        end function

        integer(c_int) function rocsparse_scoo2dense(handle, m, n, nnz, descr, coo_val, &
                coo_row_ind, coo_col_ind, A, ld) bind(c)
            import
            type(c_ptr), value :: handle, descr, coo_val, coo_row_ind, coo_col_ind, A
            integer(c_int), value :: m, n, nnz, ld
        end function

        integer(c_int) function rocsparse_dcoo2dense(handle, m, n, nnz, descr, coo_val, &
                coo_row_ind, coo_col_ind, A, ld) bind(c)
            import
            type(c_ptr), value :: handle, descr, coo_val, coo_row_ind, coo_col_ind, A
            integer(c_int), value :: m, n, nnz, ld
        end function

        integer(c_int) function rocsparse_ccoo2dense(handle, m, n, nnz, descr, coo_val, &
                coo_row_ind, coo_col_ind, A, ld) bind(c)
            import
            type(c_ptr), value :: handle, descr, coo_val, coo_row_ind, coo_col_ind, A
            integer(c_int), value :: m, n, nnz, ld
        end function

        integer(c_int) function rocsparse_zcoo2dense(handle, m, n, nnz, descr, coo_val, &
                coo_row_ind, coo_col_ind, A, ld) bind(c)
            import
            type(c_ptr), value :: handle, descr, coo_val, coo_row_ind, coo_col_ind, A
            integer(c_int), value :: m, n, nnz, ld
        end function

        integer(c_int) function rocsparse_dense_to_sparse(handle, mat_A, mat_B, alg, buffer_size, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, mat_A, mat_B, buffer_size, temp_buffer
            integer(c_int), value :: alg
        end function

        integer(c_int) function rocsparse_sparse_to_dense(handle, mat_A, mat_B, alg, buffer_size, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, mat_A, mat_B, buffer_size, temp_buffer
            integer(c_int), value :: alg
        end function

        integer(c_int) function rocsparse_create_sparse_to_sparse_descr(descr, source, target, &
                alg) bind(c)
            import
            type(c_ptr) :: descr
            type(c_ptr), value :: source, target
            integer(c_int), value :: alg
        end function

        integer(c_int) function rocsparse_sparse_to_sparse_permissive(descr) bind(c)
            import
            type(c_ptr), value :: descr
        end function

        integer(c_int) function rocsparse_destroy_sparse_to_sparse_descr(descr) bind(c)
            import
            type(c_ptr), value :: descr
        end function

        integer(c_int) function rocsparse_sparse_to_sparse_buffer_size(handle, descr, source, &
                target, stage, buffer_size_in_bytes) bind(c)
            import
            type(c_ptr), value :: handle, descr, source, target, buffer_size_in_bytes
            integer(c_int), value :: stage
        end function

        integer(c_int) function rocsparse_sparse_to_sparse(handle, descr, source, target, stage, &
                buffer_size_in_bytes, buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, source, target, buffer
            integer(c_int), value :: stage
            integer(c_size_t), value :: buffer_size_in_bytes
        end function

        subroutine rocsparse_enable_debug() bind(c)
            import
        end subroutine

        subroutine rocsparse_disable_debug() bind(c)
            import
        end subroutine

        integer(c_int) function rocsparse_state_debug() bind(c)
            import
        end function

        subroutine rocsparse_enable_debug_arguments() bind(c)
            import
        end subroutine

        subroutine rocsparse_disable_debug_arguments() bind(c)
            import
        end subroutine

        integer(c_int) function rocsparse_state_debug_arguments() bind(c)
            import
        end function

        subroutine rocsparse_enable_debug_arguments_verbose() bind(c)
            import
        end subroutine

        subroutine rocsparse_disable_debug_arguments_verbose() bind(c)
            import
        end subroutine

        integer(c_int) function rocsparse_state_debug_arguments_verbose() bind(c)
            import
        end function

        subroutine rocsparse_enable_debug_verbose() bind(c)
            import
        end subroutine

        subroutine rocsparse_disable_debug_verbose() bind(c)
            import
        end subroutine

        integer(c_int) function rocsparse_state_debug_verbose() bind(c)
            import
        end function

        subroutine rocsparse_enable_debug_kernel_launch() bind(c)
            import
        end subroutine

        subroutine rocsparse_disable_debug_kernel_launch() bind(c)
            import
        end subroutine

        integer(c_int) function rocsparse_state_debug_kernel_launch() bind(c)
            import
        end function

        subroutine rocsparse_enable_debug_force_host_assert() bind(c)
            import
        end subroutine

        subroutine rocsparse_disable_debug_force_host_assert() bind(c)
            import
        end subroutine

        integer(c_int) function rocsparse_state_debug_force_host_assert() bind(c)
            import
        end function

        integer(c_int) function rocsparse_create_dnvec_descr(descr, size, values, data_type) &
                bind(c)
            import
            type(c_ptr) :: descr
            integer(c_int64_t), value :: size
            type(c_ptr), value :: values
            integer(c_int), value :: data_type
        end function

        integer(c_int) function rocsparse_create_const_dnvec_descr(descr, size, values, data_type) &
                bind(c)
            import
            type(c_ptr) :: descr
            integer(c_int64_t), value :: size
            type(c_ptr), value :: values
            integer(c_int), value :: data_type
        end function

        integer(c_int) function rocsparse_destroy_dnvec_descr(descr) bind(c)
            import
            type(c_ptr), value :: descr
        end function

        integer(c_int) function rocsparse_dnvec_get(descr, size, values, data_type) bind(c)
            import
            type(c_ptr), value :: descr, size, values, data_type
        end function

        integer(c_int) function rocsparse_const_dnvec_get(descr, size, values, data_type) bind(c)
            import
            type(c_ptr), value :: descr, size, values, data_type
        end function

        integer(c_int) function rocsparse_dnvec_get_values(descr, values) bind(c)
            import
            type(c_ptr), value :: descr, values
        end function

        integer(c_int) function rocsparse_const_dnvec_get_values(descr, values) bind(c)
            import
            type(c_ptr), value :: descr, values
        end function

        integer(c_int) function rocsparse_dnvec_set_values(descr, values) bind(c)
            import
            type(c_ptr), value :: descr, values
        end function

        integer(c_int) function rocsparse_create_dnmat_descr(descr, rows, cols, ld, values, &
                data_type, order) bind(c)
            import
            type(c_ptr) :: descr
            integer(c_int64_t), value :: rows, cols, ld
            type(c_ptr), value :: values
            integer(c_int), value :: data_type, order
        end function

        integer(c_int) function rocsparse_create_const_dnmat_descr(descr, rows, cols, ld, values, &
                data_type, order) bind(c)
            import
            type(c_ptr) :: descr
            integer(c_int64_t), value :: rows, cols, ld
            type(c_ptr), value :: values
            integer(c_int), value :: data_type, order
        end function

        integer(c_int) function rocsparse_destroy_dnmat_descr(descr) bind(c)
            import
            type(c_ptr), value :: descr
        end function

        integer(c_int) function rocsparse_dnmat_get(descr, rows, cols, ld, values, data_type, &
                order) bind(c)
            import
            type(c_ptr), value :: descr, rows, cols, ld, values, data_type, order
        end function

        integer(c_int) function rocsparse_const_dnmat_get(descr, rows, cols, ld, values, &
                data_type, order) bind(c)
            import
            type(c_ptr), value :: descr, rows, cols, ld, values, data_type, order
        end function

        integer(c_int) function rocsparse_dnmat_get_values(descr, values) bind(c)
            import
            type(c_ptr), value :: descr, values
        end function

        integer(c_int) function rocsparse_const_dnmat_get_values(descr, values) bind(c)
            import
            type(c_ptr), value :: descr, values
        end function

        integer(c_int) function rocsparse_dnmat_set_values(descr, values) bind(c)
            import
            type(c_ptr), value :: descr, values
        end function

        integer(c_int) function rocsparse_dnmat_get_strided_batch(descr, batch_count, &
                batch_stride) bind(c)
            import
            type(c_ptr), value :: descr, batch_count, batch_stride
        end function

        integer(c_int) function rocsparse_dnmat_set_strided_batch(descr, batch_count, &
                batch_stride) bind(c)
            import
            type(c_ptr), value :: descr
            integer(c_int), value :: batch_count
            integer(c_int64_t), value :: batch_stride
        end function

        integer(c_int) function rocsparse_create_coo_descr(descr, rows, cols, nnz, coo_row_ind, &
                coo_col_ind, coo_val, idx_type, idx_base, data_type) bind(c)
            import
            type(c_ptr) :: descr
            integer(c_int64_t), value :: rows, cols, nnz
            type(c_ptr), value :: coo_row_ind, coo_col_ind, coo_val
            integer(c_int), value :: idx_type, idx_base, data_type
        end function

        integer(c_int) function rocsparse_create_const_coo_descr(descr, rows, cols, nnz, &
                coo_row_ind, coo_col_ind, coo_val, idx_type, idx_base, data_type) bind(c)
            import
            type(c_ptr) :: descr
            integer(c_int64_t), value :: rows, cols, nnz
            type(c_ptr), value :: coo_row_ind, coo_col_ind, coo_val
            integer(c_int), value :: idx_type, idx_base, data_type
        end function

        integer(c_int) function rocsparse_create_coo_aos_descr(descr, rows, cols, nnz, coo_ind, &
                coo_val, idx_type, idx_base, data_type) bind(c)
            import
            type(c_ptr) :: descr
            integer(c_int64_t), value :: rows, cols, nnz
            type(c_ptr), value :: coo_ind, coo_val
            integer(c_int), value :: idx_type, idx_base, data_type
        end function

        integer(c_int) function rocsparse_create_csr_descr(descr, rows, cols, nnz, csr_row_ptr, &
                csr_col_ind, csr_val, row_ptr_type, col_ind_type, idx_base, data_type) bind(c)
            import
            type(c_ptr) :: descr
            integer(c_int64_t), value :: rows, cols, nnz
            type(c_ptr), value :: csr_row_ptr, csr_col_ind, csr_val
            integer(c_int), value :: row_ptr_type, col_ind_type, idx_base, data_type
        end function

        integer(c_int) function rocsparse_create_const_csr_descr(descr, rows, cols, nnz, &
                csr_row_ptr, csr_col_ind, csr_val, row_ptr_type, col_ind_type, idx_base, &
                data_type) bind(c)
            import
            type(c_ptr) :: descr
            integer(c_int64_t), value :: rows, cols, nnz
            type(c_ptr), value :: csr_row_ptr, csr_col_ind, csr_val
            integer(c_int), value :: row_ptr_type, col_ind_type, idx_base, data_type
        end function

        integer(c_int) function rocsparse_create_csc_descr(descr, rows, cols, nnz, csc_col_ptr, &
                csc_row_ind, csc_val, col_ptr_type, row_ind_type, idx_base, data_type) bind(c)
            import
            type(c_ptr) :: descr
            integer(c_int64_t), value :: rows, cols, nnz
            type(c_ptr), value :: csc_col_ptr, csc_row_ind, csc_val
            integer(c_int), value :: col_ptr_type, row_ind_type, idx_base, data_type
        end function

        integer(c_int) function rocsparse_create_const_csc_descr(descr, rows, cols, nnz, &
                csc_col_ptr, csc_row_ind, csc_val, col_ptr_type, row_ind_type, idx_base, &
                data_type) bind(c)
            import
            type(c_ptr) :: descr
            integer(c_int64_t), value :: rows, cols, nnz
            type(c_ptr), value :: csc_col_ptr, csc_row_ind, csc_val
            integer(c_int), value :: col_ptr_type, row_ind_type, idx_base, data_type
        end function

        integer(c_int) function rocsparse_create_ell_descr(descr, rows, cols, ell_col_ind, &
                ell_val, ell_width, idx_type, idx_base, data_type) bind(c)
            import
            type(c_ptr) :: descr
            integer(c_int64_t), value :: rows, cols, ell_width
            type(c_ptr), value :: ell_col_ind, ell_val
            integer(c_int), value :: idx_type, idx_base, data_type
        end function

        integer(c_int) function rocsparse_create_bsr_descr(descr, mb, nb, nnzb, block_dir, &
                block_dim, bsr_row_ptr, bsr_col_ind, bsr_val, row_ptr_type, col_ind_type, &
                idx_base, data_type) bind(c)
            import
            type(c_ptr) :: descr
            integer(c_int64_t), value :: mb, nb, nnzb, block_dim
            integer(c_int), value :: block_dir, row_ptr_type, col_ind_type, idx_base, data_type
            type(c_ptr), value :: bsr_row_ptr, bsr_col_ind, bsr_val
        end function

        integer(c_int) function rocsparse_create_bell_descr(descr, rows, cols, ell_block_dir, &
                ell_block_dim, ell_cols, ell_col_ind, ell_val, idx_type, idx_base, data_type) &
                bind(c)
            import
            type(c_ptr) :: descr
            integer(c_int64_t), value :: rows, cols, ell_block_dim, ell_cols
            integer(c_int), value :: ell_block_dir, idx_type, idx_base, data_type
            type(c_ptr), value :: ell_col_ind, ell_val
        end function

        integer(c_int) function rocsparse_create_const_bell_descr(descr, rows, cols, &
                ell_block_dir, ell_block_dim, ell_cols, ell_col_ind, ell_val, idx_type, idx_base, &
                data_type) bind(c)
            import
            type(c_ptr) :: descr
            integer(c_int64_t), value :: rows, cols, ell_block_dim, ell_cols
            integer(c_int), value :: ell_block_dir, idx_type, idx_base, data_type
            type(c_ptr), value :: ell_col_ind, ell_val
        end function

        integer(c_int) function rocsparse_destroy_spmat_descr(descr) bind(c)
            import
            type(c_ptr), value :: descr
        end function

        integer(c_int) function rocsparse_coo_get(descr, rows, cols, nnz, coo_row_ind, &
                coo_col_ind, coo_val, idx_type, idx_base, data_type) bind(c)
            import
            type(c_ptr), value :: descr, rows, cols, nnz, coo_row_ind, coo_col_ind, coo_val, &
                    idx_type, idx_base, data_type
        end function

        integer(c_int) function rocsparse_const_coo_get(descr, rows, cols, nnz, coo_row_ind, &
                coo_col_ind, coo_val, idx_type, idx_base, data_type) bind(c)
            import
            type(c_ptr), value :: descr, rows, cols, nnz, coo_row_ind, coo_col_ind, coo_val, &
                    idx_type, idx_base, data_type
        end function

        integer(c_int) function rocsparse_coo_aos_get(descr, rows, cols, nnz, coo_ind, coo_val, &
                idx_type, idx_base, data_type) bind(c)
            import
            type(c_ptr), value :: descr, rows, cols, nnz, coo_ind, coo_val, idx_type, idx_base, &
                    data_type
        end function

        integer(c_int) function rocsparse_const_coo_aos_get(descr, rows, cols, nnz, coo_ind, &
                coo_val, idx_type, idx_base, data_type) bind(c)
            import
            type(c_ptr), value :: descr, rows, cols, nnz, coo_ind, coo_val, idx_type, idx_base, &
                    data_type
        end function

        integer(c_int) function rocsparse_csr_get(descr, rows, cols, nnz, csr_row_ptr, &
                csr_col_ind, csr_val, row_ptr_type, col_ind_type, idx_base, data_type) bind(c)
            import
            type(c_ptr), value :: descr, rows, cols, nnz, csr_row_ptr, csr_col_ind, csr_val, &
                    row_ptr_type, col_ind_type, idx_base, data_type
        end function

        integer(c_int) function rocsparse_const_csr_get(descr, rows, cols, nnz, csr_row_ptr, &
                csr_col_ind, csr_val, row_ptr_type, col_ind_type, idx_base, data_type) bind(c)
            import
            type(c_ptr), value :: descr, rows, cols, nnz, csr_row_ptr, csr_col_ind, csr_val, &
                    row_ptr_type, col_ind_type, idx_base, data_type
        end function

        integer(c_int) function rocsparse_csc_get(descr, rows, cols, nnz, csc_col_ptr, &
                csc_row_ind, csc_val, col_ptr_type, row_ind_type, idx_base, data_type) bind(c)
            import
            type(c_ptr), value :: descr, rows, cols, nnz, csc_col_ptr, csc_row_ind, csc_val, &
                    col_ptr_type, row_ind_type, idx_base, data_type
        end function

        integer(c_int) function rocsparse_const_csc_get(descr, rows, cols, nnz, csc_col_ptr, &
                csc_row_ind, csc_val, col_ptr_type, row_ind_type, idx_base, data_type) bind(c)
            import
            type(c_ptr), value :: descr, rows, cols, nnz, csc_col_ptr, csc_row_ind, csc_val, &
                    col_ptr_type, row_ind_type, idx_base, data_type
        end function

        integer(c_int) function rocsparse_ell_get(descr, rows, cols, ell_col_ind, ell_val, &
                ell_width, idx_type, idx_base, data_type) bind(c)
            import
            type(c_ptr), value :: descr, rows, cols, ell_col_ind, ell_val, ell_width, idx_type, &
                    idx_base, data_type
        end function

        integer(c_int) function rocsparse_const_ell_get(descr, rows, cols, ell_col_ind, ell_val, &
                ell_width, idx_type, idx_base, data_type) bind(c)
            import
            type(c_ptr), value :: descr, rows, cols, ell_col_ind, ell_val, ell_width, idx_type, &
                    idx_base, data_type
        end function

        integer(c_int) function rocsparse_bsr_get(descr, brows, bcols, bnnz, bdir, bdim, &
                bsr_row_ptr, bsr_col_ind, bsr_val, row_ptr_type, col_ind_type, idx_base, &
                data_type) bind(c)
            import
            type(c_ptr), value :: descr, brows, bcols, bnnz, bdir, bdim, bsr_row_ptr, bsr_col_ind, &
                    bsr_val, row_ptr_type, col_ind_type, idx_base, data_type
        end function

        integer(c_int) function rocsparse_const_bsr_get(descr, brows, bcols, bnnz, bdir, bdim, &
                bsr_row_ptr, bsr_col_ind, bsr_val, row_ptr_type, col_ind_type, idx_base, &
                data_type) bind(c)
            import
            type(c_ptr), value :: descr, brows, bcols, bnnz, bdir, bdim, bsr_row_ptr, bsr_col_ind, &
                    bsr_val, row_ptr_type, col_ind_type, idx_base, data_type
        end function

        integer(c_int) function rocsparse_bell_get(descr, rows, cols, ell_block_dir, &
                ell_block_dim, ell_cols, ell_col_ind, ell_val, idx_type, idx_base, data_type) &
                bind(c)
            import
            type(c_ptr), value :: descr, rows, cols, ell_block_dir, ell_block_dim, ell_cols, &
                    ell_col_ind, ell_val, idx_type, idx_base, data_type
        end function

        integer(c_int) function rocsparse_const_bell_get(descr, rows, cols, ell_block_dir, &
                ell_block_dim, ell_cols, ell_col_ind, ell_val, idx_type, idx_base, data_type) &
                bind(c)
            import
            type(c_ptr), value :: descr, rows, cols, ell_block_dir, ell_block_dim, ell_cols, &
                    ell_col_ind, ell_val, idx_type, idx_base, data_type
        end function

        integer(c_int) function rocsparse_coo_set_pointers(descr, coo_row_ind, coo_col_ind, &
                coo_val) bind(c)
            import
            type(c_ptr), value :: descr, coo_row_ind, coo_col_ind, coo_val
        end function

        integer(c_int) function rocsparse_coo_aos_set_pointers(descr, coo_ind, coo_val) bind(c)
            import
            type(c_ptr), value :: descr, coo_ind, coo_val
        end function

        integer(c_int) function rocsparse_csr_set_pointers(descr, csr_row_ptr, csr_col_ind, &
                csr_val) bind(c)
            import
            type(c_ptr), value :: descr, csr_row_ptr, csr_col_ind, csr_val
        end function

        integer(c_int) function rocsparse_csc_set_pointers(descr, csc_col_ptr, csc_row_ind, &
                csc_val) bind(c)
            import
            type(c_ptr), value :: descr, csc_col_ptr, csc_row_ind, csc_val
        end function

        integer(c_int) function rocsparse_ell_set_pointers(descr, ell_col_ind, ell_val) bind(c)
            import
            type(c_ptr), value :: descr, ell_col_ind, ell_val
        end function

        integer(c_int) function rocsparse_bsr_set_pointers(descr, bsr_row_ptr, bsr_col_ind, &
                bsr_val) bind(c)
            import
            type(c_ptr), value :: descr, bsr_row_ptr, bsr_col_ind, bsr_val
        end function

        integer(c_int) function rocsparse_spmat_get_size(descr, rows, cols, nnz) bind(c)
            import
            type(c_ptr), value :: descr, rows, cols, nnz
        end function

        integer(c_int) function rocsparse_spmat_get_format(descr, format) bind(c)
            import
            type(c_ptr), value :: descr, format
        end function

        integer(c_int) function rocsparse_spmat_get_index_base(descr, idx_base) bind(c)
            import
            type(c_ptr), value :: descr, idx_base
        end function

        integer(c_int) function rocsparse_spmat_get_values(descr, values) bind(c)
            import
            type(c_ptr), value :: descr, values
        end function

        integer(c_int) function rocsparse_const_spmat_get_values(descr, values) bind(c)
            import
            type(c_ptr), value :: descr, values
        end function

        integer(c_int) function rocsparse_spmat_set_values(descr, values) bind(c)
            import
            type(c_ptr), value :: descr, values
        end function

        integer(c_int) function rocsparse_spmat_get_strided_batch(descr, batch_count) bind(c)
            import
            type(c_ptr), value :: descr, batch_count
        end function

        integer(c_int) function rocsparse_spmat_set_strided_batch(descr, batch_count) bind(c)
            import
            type(c_ptr), value :: descr
            integer(c_int), value :: batch_count
        end function

        integer(c_int) function rocsparse_coo_set_strided_batch(descr, batch_count, batch_stride) &
                bind(c)
            import
            type(c_ptr), value :: descr
            integer(c_int), value :: batch_count
            integer(c_int64_t), value :: batch_stride
        end function

        integer(c_int) function rocsparse_csr_set_strided_batch(descr, batch_count, &
                offsets_batch_stride, columns_values_batch_stride) bind(c)
            import
            type(c_ptr), value :: descr
            integer(c_int), value :: batch_count
            integer(c_int64_t), value :: offsets_batch_stride, columns_values_batch_stride
        end function

        integer(c_int) function rocsparse_csc_set_strided_batch(descr, batch_count, &
                offsets_batch_stride, rows_values_batch_stride) bind(c)
            import
            type(c_ptr), value :: descr
            integer(c_int), value :: batch_count
            integer(c_int64_t), value :: offsets_batch_stride, rows_values_batch_stride
        end function

        integer(c_int) function rocsparse_spmat_get_attribute(descr, attribute, data, data_size) &
                bind(c)
            import
            type(c_ptr), value :: descr, data
            integer(c_int), value :: attribute
            integer(c_size_t), value :: data_size
        end function

        integer(c_int) function rocsparse_spmat_set_attribute(descr, attribute, data, data_size) &
                bind(c)
            import
            type(c_ptr), value :: descr, data
            integer(c_int), value :: attribute
            integer(c_size_t), value :: data_size
        end function

        integer(c_int) function rocsparse_sgemmi(handle, trans_A, trans_B, m, n, k, nnz, alpha, A, &
                lda, descr, csr_val, csr_row_ptr, csr_col_ind, beta, C, ldc) bind(c)
            import
            type(c_ptr), value :: handle, alpha, A, descr, csr_val, csr_row_ptr, csr_col_ind, &
                    beta, C
            integer(c_int), value :: trans_A, trans_B, m, n, k, nnz, lda, ldc
        end function

        integer(c_int) function rocsparse_dgemmi(handle, trans_A, trans_B, m, n, k, nnz, alpha, A, &
                lda, descr, csr_val, csr_row_ptr, csr_col_ind, beta, C, ldc) bind(c)
            import
            type(c_ptr), value :: handle, alpha, A, descr, csr_val, csr_row_ptr, csr_col_ind, &
                    beta, C
            integer(c_int), value :: trans_A, trans_B, m, n, k, nnz, lda, ldc
        end function

        integer(c_int) function rocsparse_cgemmi(handle, trans_A, trans_B, m, n, k, nnz, alpha, A, &
                lda, descr, csr_val, csr_row_ptr, csr_col_ind, beta, C, ldc) bind(c)
            import
            type(c_ptr), value :: handle, alpha, A, descr, csr_val, csr_row_ptr, csr_col_ind, &
                    beta, C
            integer(c_int), value :: trans_A, trans_B, m, n, k, nnz, lda, ldc
        end function

        integer(c_int) function rocsparse_zgemmi(handle, trans_A, trans_B, m, n, k, nnz, alpha, A, &
                lda, descr, csr_val, csr_row_ptr, csr_col_ind, beta, C, ldc) bind(c)
            import
            type(c_ptr), value :: handle, alpha, A, descr, csr_val, csr_row_ptr, csr_col_ind, &
                    beta, C
            integer(c_int), value :: trans_A, trans_B, m, n, k, nnz, lda, ldc
        end function

        integer(c_int) function rocsparse_sgemvi_buffer_size(handle, trans, m, n, nnz, &
                buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, buffer_size
            integer(c_int), value :: trans, m, n, nnz
        end function

        integer(c_int) function rocsparse_dgemvi_buffer_size(handle, trans, m, n, nnz, &
                buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, buffer_size
            integer(c_int), value :: trans, m, n, nnz
        end function

        integer(c_int) function rocsparse_cgemvi_buffer_size(handle, trans, m, n, nnz, &
                buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, buffer_size
            integer(c_int), value :: trans, m, n, nnz
        end function

        integer(c_int) function rocsparse_zgemvi_buffer_size(handle, trans, m, n, nnz, &
                buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, buffer_size
            integer(c_int), value :: trans, m, n, nnz
        end function

        integer(c_int) function rocsparse_sgemvi(handle, trans, m, n, alpha, A, lda, nnz, x_val, &
                x_ind, beta, y, idx_base, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, A, x_val, x_ind, beta, y, temp_buffer
            integer(c_int), value :: trans, m, n, lda, nnz, idx_base
        end function

        integer(c_int) function rocsparse_dgemvi(handle, trans, m, n, alpha, A, lda, nnz, x_val, &
                x_ind, beta, y, idx_base, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, A, x_val, x_ind, beta, y, temp_buffer
            integer(c_int), value :: trans, m, n, lda, nnz, idx_base
        end function

        integer(c_int) function rocsparse_cgemvi(handle, trans, m, n, alpha, A, lda, nnz, x_val, &
                x_ind, beta, y, idx_base, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, A, x_val, x_ind, beta, y, temp_buffer
            integer(c_int), value :: trans, m, n, lda, nnz, idx_base
        end function

        integer(c_int) function rocsparse_zgemvi(handle, trans, m, n, alpha, A, lda, nnz, x_val, &
                x_ind, beta, y, idx_base, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, A, x_val, x_ind, beta, y, temp_buffer
            integer(c_int), value :: trans, m, n, lda, nnz, idx_base
        end function

        integer(c_int) function rocsparse_spsv(handle, trans, alpha, mat, x, y, compute_type, alg, &
                stage, buffer_size, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, mat, x, y, buffer_size, temp_buffer
            integer(c_int), value :: trans, compute_type, alg, stage
        end function

        integer(c_int) function rocsparse_spsm(handle, trans_A, trans_B, alpha, matA, matB, matC, &
                compute_type, alg, stage, buffer_size, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, matA, matB, matC, buffer_size, temp_buffer
            integer(c_int), value :: trans_A, trans_B, compute_type, alg, stage
        end function

        integer(c_int) function rocsparse_create_hyb_mat(hyb) bind(c)
            import
            type(c_ptr) :: hyb
        end function

        integer(c_int) function rocsparse_destroy_hyb_mat(hyb) bind(c)
            import
            type(c_ptr), value :: hyb
        end function

        integer(c_int) function rocsparse_copy_hyb_mat(dest, src) bind(c)
            import
            type(c_ptr), value :: dest, src
        end function

        integer(c_int) function rocsparse_scsr2hyb(handle, m, n, descr, csr_val, csr_row_ptr, &
                csr_col_ind, hyb, user_ell_width, partition_type) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, hyb
            integer(c_int), value :: m, n, user_ell_width, partition_type
        end function

        integer(c_int) function rocsparse_dcsr2hyb(handle, m, n, descr, csr_val, csr_row_ptr, &
                csr_col_ind, hyb, user_ell_width, partition_type) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, hyb
            integer(c_int), value :: m, n, user_ell_width, partition_type
        end function

        integer(c_int) function rocsparse_ccsr2hyb(handle, m, n, descr, csr_val, csr_row_ptr, &
                csr_col_ind, hyb, user_ell_width, partition_type) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, hyb
            integer(c_int), value :: m, n, user_ell_width, partition_type
        end function

        integer(c_int) function rocsparse_zcsr2hyb(handle, m, n, descr, csr_val, csr_row_ptr, &
                csr_col_ind, hyb, user_ell_width, partition_type) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, hyb
            integer(c_int), value :: m, n, user_ell_width, partition_type
        end function

        integer(c_int) function rocsparse_hyb2csr_buffer_size(handle, descr, hyb, csr_row_ptr, &
                buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr, hyb, csr_row_ptr, buffer_size
        end function

        integer(c_int) function rocsparse_shyb2csr(handle, descr, hyb, csr_val, csr_row_ptr, &
                csr_col_ind, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, hyb, csr_val, csr_row_ptr, csr_col_ind, &
                    temp_buffer
        end function

        integer(c_int) function rocsparse_dhyb2csr(handle, descr, hyb, csr_val, csr_row_ptr, &
                csr_col_ind, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, hyb, csr_val, csr_row_ptr, csr_col_ind, &
                    temp_buffer
        end function

        integer(c_int) function rocsparse_chyb2csr(handle, descr, hyb, csr_val, csr_row_ptr, &
                csr_col_ind, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, hyb, csr_val, csr_row_ptr, csr_col_ind, &
                    temp_buffer
        end function

        integer(c_int) function rocsparse_zhyb2csr(handle, descr, hyb, csr_val, csr_row_ptr, &
                csr_col_ind, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, hyb, csr_val, csr_row_ptr, csr_col_ind, &
                    temp_buffer
        end function

        integer(c_int) function rocsparse_shybmv(handle, trans, alpha, descr, hyb, x, beta, y) &
                bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, hyb, x, beta, y
            integer(c_int), value :: trans
        end function

        integer(c_int) function rocsparse_dhybmv(handle, trans, alpha, descr, hyb, x, beta, y) &
                bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, hyb, x, beta, y
            integer(c_int), value :: trans
        end function

        integer(c_int) function rocsparse_chybmv(handle, trans, alpha, descr, hyb, x, beta, y) &
                bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, hyb, x, beta, y
            integer(c_int), value :: trans
        end function

        integer(c_int) function rocsparse_zhybmv(handle, trans, alpha, descr, hyb, x, beta, y) &
                bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, hyb, x, beta, y
            integer(c_int), value :: trans
        end function

        integer(c_int) function rocsparse_check_matrix_hyb_buffer_size(handle, hyb, idx_base, &
                matrix_type, uplo, storage, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, hyb, buffer_size
            integer(c_int), value :: idx_base, matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_check_matrix_hyb(handle, hyb, idx_base, matrix_type, &
                uplo, storage, data_status, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, hyb, data_status, temp_buffer
            integer(c_int), value :: idx_base, matrix_type, uplo, storage
        end function

        integer(c_int) function rocsparse_scsritsv_buffer_size(handle, trans, m, nnz, descr, &
                csr_val, csr_row_ptr, csr_col_ind, info, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    buffer_size
            integer(c_int), value :: trans, m, nnz
        end function

        integer(c_int) function rocsparse_dcsritsv_buffer_size(handle, trans, m, nnz, descr, &
                csr_val, csr_row_ptr, csr_col_ind, info, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    buffer_size
            integer(c_int), value :: trans, m, nnz
        end function

        integer(c_int) function rocsparse_ccsritsv_buffer_size(handle, trans, m, nnz, descr, &
                csr_val, csr_row_ptr, csr_col_ind, info, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    buffer_size
            integer(c_int), value :: trans, m, nnz
        end function

        integer(c_int) function rocsparse_zcsritsv_buffer_size(handle, trans, m, nnz, descr, &
                csr_val, csr_row_ptr, csr_col_ind, info, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    buffer_size
            integer(c_int), value :: trans, m, nnz
        end function

        integer(c_int) function rocsparse_scsritsv_analysis(handle, trans, m, nnz, descr, csr_val, &
                csr_row_ptr, csr_col_ind, info, analysis, solve, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: trans, m, nnz, analysis, solve
        end function

        integer(c_int) function rocsparse_dcsritsv_analysis(handle, trans, m, nnz, descr, csr_val, &
                csr_row_ptr, csr_col_ind, info, analysis, solve, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: trans, m, nnz, analysis, solve
        end function

        integer(c_int) function rocsparse_ccsritsv_analysis(handle, trans, m, nnz, descr, csr_val, &
                csr_row_ptr, csr_col_ind, info, analysis, solve, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: trans, m, nnz, analysis, solve
        end function

        integer(c_int) function rocsparse_zcsritsv_analysis(handle, trans, m, nnz, descr, csr_val, &
                csr_row_ptr, csr_col_ind, info, analysis, solve, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: trans, m, nnz, analysis, solve
        end function

        integer(c_int) function rocsparse_scsritsv_solve(handle, host_nmaxiter, host_tol, &
                host_history, trans, m, nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, &
                info, x, y, policy, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, host_nmaxiter, host_tol, host_history, alpha, descr, &
                    csr_val, csr_row_ptr, csr_col_ind, info, x, y, temp_buffer
            integer(c_int), value :: trans, m, nnz, policy
        end function

        integer(c_int) function rocsparse_dcsritsv_solve(handle, host_nmaxiter, host_tol, &
                host_history, trans, m, nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, &
                info, x, y, policy, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, host_nmaxiter, host_tol, host_history, alpha, descr, &
                    csr_val, csr_row_ptr, csr_col_ind, info, x, y, temp_buffer
            integer(c_int), value :: trans, m, nnz, policy
        end function

        integer(c_int) function rocsparse_ccsritsv_solve(handle, host_nmaxiter, host_tol, &
                host_history, trans, m, nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, &
                info, x, y, policy, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, host_nmaxiter, host_tol, host_history, alpha, descr, &
                    csr_val, csr_row_ptr, csr_col_ind, info, x, y, temp_buffer
            integer(c_int), value :: trans, m, nnz, policy
        end function

        integer(c_int) function rocsparse_zcsritsv_solve(handle, host_nmaxiter, host_tol, &
                host_history, trans, m, nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, &
                info, x, y, policy, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, host_nmaxiter, host_tol, host_history, alpha, descr, &
                    csr_val, csr_row_ptr, csr_col_ind, info, x, y, temp_buffer
            integer(c_int), value :: trans, m, nnz, policy
        end function

        integer(c_int) function rocsparse_csritsv_zero_pivot(handle, descr, info, position) &
                bind(c)
            import
            type(c_ptr), value :: handle, descr, info, position
        end function

        integer(c_int) function rocsparse_csritsv_clear(handle, descr, info) bind(c)
            import
            type(c_ptr), value :: handle, descr, info
        end function

        integer(c_int) function rocsparse_spitsv(handle, host_nmaxiter, host_tol, host_history, &
                trans, alpha, mat, x, y, compute_type, alg, stage, buffer_size, temp_buffer) &
                bind(c)
            import
            type(c_ptr), value :: handle, host_nmaxiter, host_tol, host_history, alpha, mat, x, y, &
                    buffer_size, temp_buffer
            integer(c_int), value :: trans, compute_type, alg, stage
        end function

        integer(c_int) function rocsparse_csritilu0_buffer_size(handle, alg, option, nmaxiter, m, &
                nnz, csr_row_ptr, csr_col_ind, idx_base, datatype, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, csr_row_ptr, csr_col_ind, buffer_size
            integer(c_int), value :: alg, option, nmaxiter, m, nnz, idx_base, datatype
        end function

        integer(c_int) function rocsparse_csritilu0_preprocess(handle, alg, option, nmaxiter, m, &
                nnz, csr_row_ptr, csr_col_ind, idx_base, datatype, buffer_size, buffer) bind(c)
            import
            type(c_ptr), value :: handle, csr_row_ptr, csr_col_ind, buffer
            integer(c_int), value :: alg, option, nmaxiter, m, nnz, idx_base, datatype
            integer(c_size_t), value :: buffer_size
        end function

        integer(c_int) function rocsparse_scsritilu0_compute(handle, alg, option, nmaxiter, tol, &
                m, nnz, csr_row_ptr, csr_col_ind, csr_val, ilu0, idx_base, buffer_size, buffer) &
                bind(c)
            import
            type(c_ptr), value :: handle, nmaxiter, csr_row_ptr, csr_col_ind, csr_val, ilu0, &
                    buffer
            integer(c_int), value :: alg, option, m, nnz, idx_base
            real(c_float), value :: tol
            integer(c_size_t), value :: buffer_size
        end function

        integer(c_int) function rocsparse_dcsritilu0_compute(handle, alg, option, nmaxiter, tol, &
                m, nnz, csr_row_ptr, csr_col_ind, csr_val, ilu0, idx_base, buffer_size, buffer) &
                bind(c)
            import
            type(c_ptr), value :: handle, nmaxiter, csr_row_ptr, csr_col_ind, csr_val, ilu0, &
                    buffer
            integer(c_int), value :: alg, option, m, nnz, idx_base
            real(c_double), value :: tol
            integer(c_size_t), value :: buffer_size
        end function

        integer(c_int) function rocsparse_ccsritilu0_compute(handle, alg, option, nmaxiter, tol, &
                m, nnz, csr_row_ptr, csr_col_ind, csr_val, ilu0, idx_base, buffer_size, buffer) &
                bind(c)
            import
            type(c_ptr), value :: handle, nmaxiter, csr_row_ptr, csr_col_ind, csr_val, ilu0, &
                    buffer
            integer(c_int), value :: alg, option, m, nnz, idx_base
            real(c_float), value :: tol
            integer(c_size_t), value :: buffer_size
        end function

        integer(c_int) function rocsparse_zcsritilu0_compute(handle, alg, option, nmaxiter, tol, &
                m, nnz, csr_row_ptr, csr_col_ind, csr_val, ilu0, idx_base, buffer_size, buffer) &
                bind(c)
            import
            type(c_ptr), value :: handle, nmaxiter, csr_row_ptr, csr_col_ind, csr_val, ilu0, &
                    buffer
            integer(c_int), value :: alg, option, m, nnz, idx_base
            real(c_double), value :: tol
            integer(c_size_t), value :: buffer_size
        end function

        integer(c_int) function rocsparse_scsritilu0_history(handle, alg, niter, data, &
                buffer_size, buffer) bind(c)
            import
            type(c_ptr), value :: handle, niter, data, buffer
            integer(c_int), value :: alg
            integer(c_size_t), value :: buffer_size
        end function

        integer(c_int) function rocsparse_dcsritilu0_history(handle, alg, niter, data, &
                buffer_size, buffer) bind(c)
            import
            type(c_ptr), value :: handle, niter, data, buffer
            integer(c_int), value :: alg
            integer(c_size_t), value :: buffer_size
        end function

        integer(c_int) function rocsparse_ccsritilu0_history(handle, alg, niter, data, &
                buffer_size, buffer) bind(c)
            import
            type(c_ptr), value :: handle, niter, data, buffer
            integer(c_int), value :: alg
            integer(c_size_t), value :: buffer_size
        end function

        integer(c_int) function rocsparse_zcsritilu0_history(handle, alg, niter, data, &
                buffer_size, buffer) bind(c)
            import
            type(c_ptr), value :: handle, niter, data, buffer
            integer(c_int), value :: alg
            integer(c_size_t), value :: buffer_size
        end function

        integer(c_int) function rocsparse_scsrcolor(handle, m, nnz, descr, csr_val, csr_row_ptr, &
                csr_col_ind, fraction_to_color, ncolors, coloring, reordering, info) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, &
                    fraction_to_color, ncolors, coloring, reordering, info
            integer(c_int), value :: m, nnz
        end function

        integer(c_int) function rocsparse_dcsrcolor(handle, m, nnz, descr, csr_val, csr_row_ptr, &
                csr_col_ind, fraction_to_color, ncolors, coloring, reordering, info) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, &
                    fraction_to_color, ncolors, coloring, reordering, info
            integer(c_int), value :: m, nnz
        end function

        integer(c_int) function rocsparse_ccsrcolor(handle, m, nnz, descr, csr_val, csr_row_ptr, &
                csr_col_ind, fraction_to_color, ncolors, coloring, reordering, info) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, &
                    fraction_to_color, ncolors, coloring, reordering, info
            integer(c_int), value :: m, nnz
        end function

        integer(c_int) function rocsparse_zcsrcolor(handle, m, nnz, descr, csr_val, csr_row_ptr, &
                csr_col_ind, fraction_to_color, ncolors, coloring, reordering, info) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, &
                    fraction_to_color, ncolors, coloring, reordering, info
            integer(c_int), value :: m, nnz
        end function

        integer(c_int) function rocsparse_create_color_info(info) bind(c)
            import
            type(c_ptr) :: info
        end function

        integer(c_int) function rocsparse_copy_color_info(dest, src) bind(c)
            import
            type(c_ptr), value :: dest, src
        end function

        integer(c_int) function rocsparse_destroy_color_info(info) bind(c)
            import
            type(c_ptr), value :: info
        end function

        integer(c_int) function rocsparse_saxpyi(handle, nnz, alpha, x_val, x_ind, y, idx_base) &
                bind(c)
            import
            type(c_ptr), value :: handle, alpha, x_val, x_ind, y
            integer(c_int), value :: nnz, idx_base
        end function

        integer(c_int) function rocsparse_daxpyi(handle, nnz, alpha, x_val, x_ind, y, idx_base) &
                bind(c)
            import
            type(c_ptr), value :: handle, alpha, x_val, x_ind, y
            integer(c_int), value :: nnz, idx_base
        end function

        integer(c_int) function rocsparse_caxpyi(handle, nnz, alpha, x_val, x_ind, y, idx_base) &
                bind(c)
            import
            type(c_ptr), value :: handle, alpha, x_val, x_ind, y
            integer(c_int), value :: nnz, idx_base
        end function

        integer(c_int) function rocsparse_zaxpyi(handle, nnz, alpha, x_val, x_ind, y, idx_base) &
                bind(c)
            import
            type(c_ptr), value :: handle, alpha, x_val, x_ind, y
            integer(c_int), value :: nnz, idx_base
        end function

        integer(c_int) function rocsparse_sdoti(handle, nnz, x_val, x_ind, y, result, idx_base) &
                bind(c)
            import
            type(c_ptr), value :: handle, x_val, x_ind, y, result
            integer(c_int), value :: nnz, idx_base
        end function

        integer(c_int) function rocsparse_ddoti(handle, nnz, x_val, x_ind, y, result, idx_base) &
                bind(c)
            import
            type(c_ptr), value :: handle, x_val, x_ind, y, result
            integer(c_int), value :: nnz, idx_base
        end function

        integer(c_int) function rocsparse_cdoti(handle, nnz, x_val, x_ind, y, result, idx_base) &
                bind(c)
            import
            type(c_ptr), value :: handle, x_val, x_ind, y, result
            integer(c_int), value :: nnz, idx_base
        end function

        integer(c_int) function rocsparse_zdoti(handle, nnz, x_val, x_ind, y, result, idx_base) &
                bind(c)
            import
            type(c_ptr), value :: handle, x_val, x_ind, y, result
            integer(c_int), value :: nnz, idx_base
        end function

        integer(c_int) function rocsparse_cdotci(handle, nnz, x_val, x_ind, y, result, idx_base) &
                bind(c)
            import
            type(c_ptr), value :: handle, x_val, x_ind, y, result
            integer(c_int), value :: nnz, idx_base
        end function

        integer(c_int) function rocsparse_zdotci(handle, nnz, x_val, x_ind, y, result, idx_base) &
                bind(c)
            import
            type(c_ptr), value :: handle, x_val, x_ind, y, result
            integer(c_int), value :: nnz, idx_base
        end function

        integer(c_int) function rocsparse_sgthr(handle, nnz, y, x_val, x_ind, idx_base) bind(c)
            import
            type(c_ptr), value :: handle, y, x_val, x_ind
            integer(c_int), value :: nnz, idx_base
        end function

        integer(c_int) function rocsparse_dgthr(handle, nnz, y, x_val, x_ind, idx_base) bind(c)
            import
            type(c_ptr), value :: handle, y, x_val, x_ind
            integer(c_int), value :: nnz, idx_base
        end function

        integer(c_int) function rocsparse_cgthr(handle, nnz, y, x_val, x_ind, idx_base) bind(c)
            import
            type(c_ptr), value :: handle, y, x_val, x_ind
            integer(c_int), value :: nnz, idx_base
        end function

        integer(c_int) function rocsparse_zgthr(handle, nnz, y, x_val, x_ind, idx_base) bind(c)
            import
            type(c_ptr), value :: handle, y, x_val, x_ind
            integer(c_int), value :: nnz, idx_base
        end function

        integer(c_int) function rocsparse_sgthrz(handle, nnz, y, x_val, x_ind, idx_base) bind(c)
            import
            type(c_ptr), value :: handle, y, x_val, x_ind
            integer(c_int), value :: nnz, idx_base
        end function

        integer(c_int) function rocsparse_dgthrz(handle, nnz, y, x_val, x_ind, idx_base) bind(c)
            import
            type(c_ptr), value :: handle, y, x_val, x_ind
            integer(c_int), value :: nnz, idx_base
        end function

        integer(c_int) function rocsparse_cgthrz(handle, nnz, y, x_val, x_ind, idx_base) bind(c)
            import
            type(c_ptr), value :: handle, y, x_val, x_ind
            integer(c_int), value :: nnz, idx_base
        end function

        integer(c_int) function rocsparse_zgthrz(handle, nnz, y, x_val, x_ind, idx_base) bind(c)
            import
            type(c_ptr), value :: handle, y, x_val, x_ind
            integer(c_int), value :: nnz, idx_base
        end function

        integer(c_int) function rocsparse_sroti(handle, nnz, x_val, x_ind, y, c, s, idx_base) &
                bind(c)
            import
            type(c_ptr), value :: handle, x_val, x_ind, y, c, s
            integer(c_int), value :: nnz, idx_base
        end function

        integer(c_int) function rocsparse_droti(handle, nnz, x_val, x_ind, y, c, s, idx_base) &
                bind(c)
            import
            type(c_ptr), value :: handle, x_val, x_ind, y, c, s
            integer(c_int), value :: nnz, idx_base
        end function

        integer(c_int) function rocsparse_ssctr(handle, nnz, x_val, x_ind, y, idx_base) bind(c)
            import
            type(c_ptr), value :: handle, x_val, x_ind, y
            integer(c_int), value :: nnz, idx_base
        end function

        integer(c_int) function rocsparse_dsctr(handle, nnz, x_val, x_ind, y, idx_base) bind(c)
            import
            type(c_ptr), value :: handle, x_val, x_ind, y
            integer(c_int), value :: nnz, idx_base
        end function

        integer(c_int) function rocsparse_csctr(handle, nnz, x_val, x_ind, y, idx_base) bind(c)
            import
            type(c_ptr), value :: handle, x_val, x_ind, y
            integer(c_int), value :: nnz, idx_base
        end function

        integer(c_int) function rocsparse_zsctr(handle, nnz, x_val, x_ind, y, idx_base) bind(c)
            import
            type(c_ptr), value :: handle, x_val, x_ind, y
            integer(c_int), value :: nnz, idx_base
        end function

        integer(c_int) function rocsparse_isctr(handle, nnz, x_val, x_ind, y, idx_base) bind(c)
            import
            type(c_ptr), value :: handle, x_val, x_ind, y
            integer(c_int), value :: nnz, idx_base
        end function

        integer(c_int) function rocsparse_create_identity_permutation(handle, n, p) bind(c)
            import
            type(c_ptr), value :: handle, p
            integer(c_int), value :: n
        end function

        integer(c_int) function rocsparse_set_identity_permutation(handle, n, p, indextype) &
                bind(c)
            import
            type(c_ptr), value :: handle, p
            integer(c_int64_t), value :: n
            integer(c_int), value :: indextype
        end function

        integer(c_int) function rocsparse_inverse_permutation(handle, n, p, q, base) bind(c)
            import
            type(c_ptr), value :: handle, p, q
            integer(c_int), value :: n, base
        end function

        integer(c_int) function rocsparse_scsrilu0_buffer_size(handle, m, nnz, descr, csr_val, &
                csr_row_ptr, csr_col_ind, info, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    buffer_size
            integer(c_int), value :: m, nnz
        end function

        integer(c_int) function rocsparse_dcsrilu0_buffer_size(handle, m, nnz, descr, csr_val, &
                csr_row_ptr, csr_col_ind, info, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    buffer_size
            integer(c_int), value :: m, nnz
        end function

        integer(c_int) function rocsparse_ccsrilu0_buffer_size(handle, m, nnz, descr, csr_val, &
                csr_row_ptr, csr_col_ind, info, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    buffer_size
            integer(c_int), value :: m, nnz
        end function

        integer(c_int) function rocsparse_zcsrilu0_buffer_size(handle, m, nnz, descr, csr_val, &
                csr_row_ptr, csr_col_ind, info, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    buffer_size
            integer(c_int), value :: m, nnz
        end function

        integer(c_int) function rocsparse_scsrilu0_analysis(handle, m, nnz, descr, csr_val, &
                csr_row_ptr, csr_col_ind, info, analysis, solve, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: m, nnz, analysis, solve
        end function

        integer(c_int) function rocsparse_dcsrilu0_analysis(handle, m, nnz, descr, csr_val, &
                csr_row_ptr, csr_col_ind, info, analysis, solve, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: m, nnz, analysis, solve
        end function

        integer(c_int) function rocsparse_ccsrilu0_analysis(handle, m, nnz, descr, csr_val, &
                csr_row_ptr, csr_col_ind, info, analysis, solve, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: m, nnz, analysis, solve
        end function

        integer(c_int) function rocsparse_zcsrilu0_analysis(handle, m, nnz, descr, csr_val, &
                csr_row_ptr, csr_col_ind, info, analysis, solve, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: m, nnz, analysis, solve
        end function

        integer(c_int) function rocsparse_scsrilu0(handle, m, nnz, descr, csr_val, csr_row_ptr, &
                csr_col_ind, info, policy, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: m, nnz, policy
        end function

        integer(c_int) function rocsparse_dcsrilu0(handle, m, nnz, descr, csr_val, csr_row_ptr, &
                csr_col_ind, info, policy, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: m, nnz, policy
        end function

        integer(c_int) function rocsparse_ccsrilu0(handle, m, nnz, descr, csr_val, csr_row_ptr, &
                csr_col_ind, info, policy, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: m, nnz, policy
        end function

        integer(c_int) function rocsparse_zcsrilu0(handle, m, nnz, descr, csr_val, csr_row_ptr, &
                csr_col_ind, info, policy, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: m, nnz, policy
        end function

        integer(c_int) function rocsparse_scsrilu0_numeric_boost(handle, info, enable_boost, &
                boost_tol, boost_val) bind(c)
            import
            type(c_ptr), value :: handle, info, boost_tol, boost_val
            integer(c_int), value :: enable_boost
        end function

        integer(c_int) function rocsparse_dcsrilu0_numeric_boost(handle, info, enable_boost, &
                boost_tol, boost_val) bind(c)
            import
            type(c_ptr), value :: handle, info, boost_tol, boost_val
            integer(c_int), value :: enable_boost
        end function

        integer(c_int) function rocsparse_ccsrilu0_numeric_boost(handle, info, enable_boost, &
                boost_tol, boost_val) bind(c)
            import
            type(c_ptr), value :: handle, info, boost_tol, boost_val
            integer(c_int), value :: enable_boost
        end function

        integer(c_int) function rocsparse_zcsrilu0_numeric_boost(handle, info, enable_boost, &
                boost_tol, boost_val) bind(c)
            import
            type(c_ptr), value :: handle, info, boost_tol, boost_val
            integer(c_int), value :: enable_boost
        end function

        integer(c_int) function rocsparse_dscsrilu0_numeric_boost(handle, info, enable_boost, &
                boost_tol, boost_val) bind(c)
            import
            type(c_ptr), value :: handle, info, boost_tol, boost_val
            integer(c_int), value :: enable_boost
        end function

        integer(c_int) function rocsparse_dccsrilu0_numeric_boost(handle, info, enable_boost, &
                boost_tol, boost_val) bind(c)
            import
            type(c_ptr), value :: handle, info, boost_tol, boost_val
            integer(c_int), value :: enable_boost
        end function

        integer(c_int) function rocsparse_csrilu0_zero_pivot(handle, info, position) bind(c)
            import
            type(c_ptr), value :: handle, info, position
        end function

        integer(c_int) function rocsparse_csrilu0_singular_pivot(handle, info, position) bind(c)
            import
            type(c_ptr), value :: handle, info, position
        end function

        integer(c_int) function rocsparse_csrilu0_set_tolerance(handle, info, tolerance) bind(c)
            import
            type(c_ptr), value :: handle, info
            real(c_double), value :: tolerance
        end function

        integer(c_int) function rocsparse_csrilu0_get_tolerance(handle, info, tolerance) bind(c)
            import
            type(c_ptr), value :: handle, info, tolerance
        end function

        integer(c_int) function rocsparse_csrilu0_clear(handle, info) bind(c)
            import
            type(c_ptr), value :: handle, info
        end function

        integer(c_int) function rocsparse_scsric0_buffer_size(handle, m, nnz, descr, csr_val, &
                csr_row_ptr, csr_col_ind, info, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    buffer_size
            integer(c_int), value :: m, nnz
        end function

        integer(c_int) function rocsparse_dcsric0_buffer_size(handle, m, nnz, descr, csr_val, &
                csr_row_ptr, csr_col_ind, info, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    buffer_size
            integer(c_int), value :: m, nnz
        end function

        integer(c_int) function rocsparse_ccsric0_buffer_size(handle, m, nnz, descr, csr_val, &
                csr_row_ptr, csr_col_ind, info, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    buffer_size
            integer(c_int), value :: m, nnz
        end function

        integer(c_int) function rocsparse_zcsric0_buffer_size(handle, m, nnz, descr, csr_val, &
                csr_row_ptr, csr_col_ind, info, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    buffer_size
            integer(c_int), value :: m, nnz
        end function

        integer(c_int) function rocsparse_scsric0_analysis(handle, m, nnz, descr, csr_val, &
                csr_row_ptr, csr_col_ind, info, analysis, solve, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: m, nnz, analysis, solve
        end function

        integer(c_int) function rocsparse_dcsric0_analysis(handle, m, nnz, descr, csr_val, &
                csr_row_ptr, csr_col_ind, info, analysis, solve, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: m, nnz, analysis, solve
        end function

        integer(c_int) function rocsparse_ccsric0_analysis(handle, m, nnz, descr, csr_val, &
                csr_row_ptr, csr_col_ind, info, analysis, solve, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: m, nnz, analysis, solve
        end function

        integer(c_int) function rocsparse_zcsric0_analysis(handle, m, nnz, descr, csr_val, &
                csr_row_ptr, csr_col_ind, info, analysis, solve, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: m, nnz, analysis, solve
        end function

        integer(c_int) function rocsparse_scsric0(handle, m, nnz, descr, csr_val, csr_row_ptr, &
                csr_col_ind, info, policy, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: m, nnz, policy
        end function

        integer(c_int) function rocsparse_dcsric0(handle, m, nnz, descr, csr_val, csr_row_ptr, &
                csr_col_ind, info, policy, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: m, nnz, policy
        end function

        integer(c_int) function rocsparse_ccsric0(handle, m, nnz, descr, csr_val, csr_row_ptr, &
                csr_col_ind, info, policy, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: m, nnz, policy
        end function

        integer(c_int) function rocsparse_zcsric0(handle, m, nnz, descr, csr_val, csr_row_ptr, &
                csr_col_ind, info, policy, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: m, nnz, policy
        end function

        integer(c_int) function rocsparse_csric0_zero_pivot(handle, info, position) bind(c)
            import
            type(c_ptr), value :: handle, info, position
        end function

        integer(c_int) function rocsparse_csric0_singular_pivot(handle, info, position) bind(c)
            import
            type(c_ptr), value :: handle, info, position
        end function

        integer(c_int) function rocsparse_csric0_set_tolerance(handle, info, tolerance) bind(c)
            import
            type(c_ptr), value :: handle, info
            real(c_double), value :: tolerance
        end function

        integer(c_int) function rocsparse_csric0_get_tolerance(handle, info, tolerance) bind(c)
            import
            type(c_ptr), value :: handle, info, tolerance
        end function

        integer(c_int) function rocsparse_csric0_clear(handle, info) bind(c)
            import
            type(c_ptr), value :: handle, info
        end function

        integer(c_int) function rocsparse_sprune_csr2csr_buffer_size(handle, m, n, nnz_A, &
                csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, threshold, csr_descr_C, &
                csr_val_C, csr_row_ptr_C, csr_col_ind_C, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, &
                    threshold, csr_descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C, buffer_size
            integer(c_int), value :: m, n, nnz_A
        end function

        integer(c_int) function rocsparse_dprune_csr2csr_buffer_size(handle, m, n, nnz_A, &
                csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, threshold, csr_descr_C, &
                csr_val_C, csr_row_ptr_C, csr_col_ind_C, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, &
                    threshold, csr_descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C, buffer_size
            integer(c_int), value :: m, n, nnz_A
        end function

        integer(c_int) function rocsparse_sprune_csr2csr_nnz(handle, m, n, nnz_A, csr_descr_A, &
                csr_val_A, csr_row_ptr_A, csr_col_ind_A, threshold, csr_descr_C, csr_row_ptr_C, &
                nnz_total_dev_host_ptr, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, &
                    threshold, csr_descr_C, csr_row_ptr_C, nnz_total_dev_host_ptr, temp_buffer
            integer(c_int), value :: m, n, nnz_A
        end function

        integer(c_int) function rocsparse_dprune_csr2csr_nnz(handle, m, n, nnz_A, csr_descr_A, &
                csr_val_A, csr_row_ptr_A, csr_col_ind_A, threshold, csr_descr_C, csr_row_ptr_C, &
                nnz_total_dev_host_ptr, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, &
                    threshold, csr_descr_C, csr_row_ptr_C, nnz_total_dev_host_ptr, temp_buffer
            integer(c_int), value :: m, n, nnz_A
        end function

        integer(c_int) function rocsparse_sprune_csr2csr(handle, m, n, nnz_A, csr_descr_A, &
                csr_val_A, csr_row_ptr_A, csr_col_ind_A, threshold, csr_descr_C, csr_val_C, &
                csr_row_ptr_C, csr_col_ind_C, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, &
                    threshold, csr_descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C, temp_buffer
            integer(c_int), value :: m, n, nnz_A
        end function

        integer(c_int) function rocsparse_dprune_csr2csr(handle, m, n, nnz_A, csr_descr_A, &
                csr_val_A, csr_row_ptr_A, csr_col_ind_A, threshold, csr_descr_C, csr_val_C, &
                csr_row_ptr_C, csr_col_ind_C, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, &
                    threshold, csr_descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C, temp_buffer
            integer(c_int), value :: m, n, nnz_A
        end function

        integer(c_int) function rocsparse_sprune_csr2csr_by_percentage_buffer_size(handle, m, n, &
                nnz_A, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, percentage, &
                csr_descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C, info, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, &
                    csr_descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C, info, buffer_size
            integer(c_int), value :: m, n, nnz_A
            real(c_float), value :: percentage
        end function

        integer(c_int) function rocsparse_dprune_csr2csr_by_percentage_buffer_size(handle, m, n, &
                nnz_A, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, percentage, &
                csr_descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C, info, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, &
                    csr_descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C, info, buffer_size
            integer(c_int), value :: m, n, nnz_A
            real(c_double), value :: percentage
        end function

        integer(c_int) function rocsparse_sprune_csr2csr_nnz_by_percentage(handle, m, n, nnz_A, &
                csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, percentage, csr_descr_C, &
                csr_row_ptr_C, nnz_total_dev_host_ptr, info, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, &
                    csr_descr_C, csr_row_ptr_C, nnz_total_dev_host_ptr, info, temp_buffer
            integer(c_int), value :: m, n, nnz_A
            real(c_float), value :: percentage
        end function

        integer(c_int) function rocsparse_dprune_csr2csr_nnz_by_percentage(handle, m, n, nnz_A, &
                csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, percentage, csr_descr_C, &
                csr_row_ptr_C, nnz_total_dev_host_ptr, info, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, &
                    csr_descr_C, csr_row_ptr_C, nnz_total_dev_host_ptr, info, temp_buffer
            integer(c_int), value :: m, n, nnz_A
            real(c_double), value :: percentage
        end function

        integer(c_int) function rocsparse_sprune_csr2csr_by_percentage(handle, m, n, nnz_A, &
                csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, percentage, csr_descr_C, &
                csr_val_C, csr_row_ptr_C, csr_col_ind_C, info, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, &
                    csr_descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C, info, temp_buffer
            integer(c_int), value :: m, n, nnz_A
            real(c_float), value :: percentage
        end function

        integer(c_int) function rocsparse_dprune_csr2csr_by_percentage(handle, m, n, nnz_A, &
                csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, percentage, csr_descr_C, &
                csr_val_C, csr_row_ptr_C, csr_col_ind_C, info, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, &
                    csr_descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C, info, temp_buffer
            integer(c_int), value :: m, n, nnz_A
            real(c_double), value :: percentage
        end function

        integer(c_int) function rocsparse_sprune_dense2csr_buffer_size(handle, m, n, A, lda, &
                threshold, descr, csr_val, csr_row_ptr, csr_col_ind, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, A, threshold, descr, csr_val, csr_row_ptr, csr_col_ind, &
                    buffer_size
            integer(c_int), value :: m, n, lda
        end function

        integer(c_int) function rocsparse_dprune_dense2csr_buffer_size(handle, m, n, A, lda, &
                threshold, descr, csr_val, csr_row_ptr, csr_col_ind, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, A, threshold, descr, csr_val, csr_row_ptr, csr_col_ind, &
                    buffer_size
            integer(c_int), value :: m, n, lda
        end function

        integer(c_int) function rocsparse_sprune_dense2csr_nnz(handle, m, n, A, lda, threshold, &
                descr, csr_row_ptr, nnz_total_dev_host_ptr, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, A, threshold, descr, csr_row_ptr, &
                    nnz_total_dev_host_ptr, temp_buffer
            integer(c_int), value :: m, n, lda
        end function

        integer(c_int) function rocsparse_dprune_dense2csr_nnz(handle, m, n, A, lda, threshold, &
                descr, csr_row_ptr, nnz_total_dev_host_ptr, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, A, threshold, descr, csr_row_ptr, &
                    nnz_total_dev_host_ptr, temp_buffer
            integer(c_int), value :: m, n, lda
        end function

        integer(c_int) function rocsparse_sprune_dense2csr(handle, m, n, A, lda, threshold, descr, &
                csr_val, csr_row_ptr, csr_col_ind, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, A, threshold, descr, csr_val, csr_row_ptr, csr_col_ind, &
                    temp_buffer
            integer(c_int), value :: m, n, lda
        end function

        integer(c_int) function rocsparse_dprune_dense2csr(handle, m, n, A, lda, threshold, descr, &
                csr_val, csr_row_ptr, csr_col_ind, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, A, threshold, descr, csr_val, csr_row_ptr, csr_col_ind, &
                    temp_buffer
            integer(c_int), value :: m, n, lda
        end function

        integer(c_int) function rocsparse_sprune_dense2csr_by_percentage_buffer_size(handle, m, n, &
                A, lda, percentage, descr, csr_val, csr_row_ptr, csr_col_ind, info, buffer_size) &
                bind(c)
            import
            type(c_ptr), value :: handle, A, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    buffer_size
            integer(c_int), value :: m, n, lda
            real(c_float), value :: percentage
        end function

        integer(c_int) function rocsparse_dprune_dense2csr_by_percentage_buffer_size(handle, m, n, &
                A, lda, percentage, descr, csr_val, csr_row_ptr, csr_col_ind, info, buffer_size) &
                bind(c)
            import
            type(c_ptr), value :: handle, A, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    buffer_size
            integer(c_int), value :: m, n, lda
            real(c_double), value :: percentage
        end function

        integer(c_int) function rocsparse_sprune_dense2csr_nnz_by_percentage(handle, m, n, A, lda, &
                percentage, descr, csr_row_ptr, nnz_total_dev_host_ptr, info, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, A, descr, csr_row_ptr, nnz_total_dev_host_ptr, info, &
                    temp_buffer
            integer(c_int), value :: m, n, lda
            real(c_float), value :: percentage
        end function

        integer(c_int) function rocsparse_dprune_dense2csr_nnz_by_percentage(handle, m, n, A, lda, &
                percentage, descr, csr_row_ptr, nnz_total_dev_host_ptr, info, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, A, descr, csr_row_ptr, nnz_total_dev_host_ptr, info, &
                    temp_buffer
            integer(c_int), value :: m, n, lda
            real(c_double), value :: percentage
        end function

        integer(c_int) function rocsparse_sprune_dense2csr_by_percentage(handle, m, n, A, lda, &
                percentage, descr, csr_val, csr_row_ptr, csr_col_ind, info, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, A, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: m, n, lda
            real(c_float), value :: percentage
        end function

        integer(c_int) function rocsparse_dprune_dense2csr_by_percentage(handle, m, n, A, lda, &
                percentage, descr, csr_val, csr_row_ptr, csr_col_ind, info, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, A, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: m, n, lda
            real(c_double), value :: percentage
        end function

        integer(c_int) function rocsparse_snnz_compress(handle, m, descr_A, csr_val_A, &
                csr_row_ptr_A, nnz_per_row, nnz_C, tol) bind(c)
            import
            type(c_ptr), value :: handle, descr_A, csr_val_A, csr_row_ptr_A, nnz_per_row, nnz_C
            integer(c_int), value :: m
            real(c_float), value :: tol
        end function

        integer(c_int) function rocsparse_dnnz_compress(handle, m, descr_A, csr_val_A, &
                csr_row_ptr_A, nnz_per_row, nnz_C, tol) bind(c)
            import
            type(c_ptr), value :: handle, descr_A, csr_val_A, csr_row_ptr_A, nnz_per_row, nnz_C
            integer(c_int), value :: m
            real(c_double), value :: tol
        end function

        integer(c_int) function rocsparse_cnnz_compress(handle, m, descr_A, csr_val_A, &
                csr_row_ptr_A, nnz_per_row, nnz_C, tol) bind(c)
            import
            type(c_ptr), value :: handle, descr_A, csr_val_A, csr_row_ptr_A, nnz_per_row, nnz_C
            integer(c_int), value :: m
            complex(c_float_complex), value :: tol
        end function

        integer(c_int) function rocsparse_znnz_compress(handle, m, descr_A, csr_val_A, &
                csr_row_ptr_A, nnz_per_row, nnz_C, tol) bind(c)
            import
            type(c_ptr), value :: handle, descr_A, csr_val_A, csr_row_ptr_A, nnz_per_row, nnz_C
            integer(c_int), value :: m
            complex(c_double_complex), value :: tol
        end function

        integer(c_int) function rocsparse_scsr2csr_compress(handle, m, n, descr_A, csr_val_A, &
                csr_row_ptr_A, csr_col_ind_A, nnz_A, nnz_per_row, csr_val_C, csr_row_ptr_C, &
                csr_col_ind_C, tol) bind(c)
            import
            type(c_ptr), value :: handle, descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, &
                    nnz_per_row, csr_val_C, csr_row_ptr_C, csr_col_ind_C
            integer(c_int), value :: m, n, nnz_A
            real(c_float), value :: tol
        end function

        integer(c_int) function rocsparse_dcsr2csr_compress(handle, m, n, descr_A, csr_val_A, &
                csr_row_ptr_A, csr_col_ind_A, nnz_A, nnz_per_row, csr_val_C, csr_row_ptr_C, &
                csr_col_ind_C, tol) bind(c)
            import
            type(c_ptr), value :: handle, descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, &
                    nnz_per_row, csr_val_C, csr_row_ptr_C, csr_col_ind_C
            integer(c_int), value :: m, n, nnz_A
            real(c_double), value :: tol
        end function

        integer(c_int) function rocsparse_ccsr2csr_compress(handle, m, n, descr_A, csr_val_A, &
                csr_row_ptr_A, csr_col_ind_A, nnz_A, nnz_per_row, csr_val_C, csr_row_ptr_C, &
                csr_col_ind_C, tol) bind(c)
            import
            type(c_ptr), value :: handle, descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, &
                    nnz_per_row, csr_val_C, csr_row_ptr_C, csr_col_ind_C
            integer(c_int), value :: m, n, nnz_A
            complex(c_float_complex), value :: tol
        end function

        integer(c_int) function rocsparse_zcsr2csr_compress(handle, m, n, descr_A, csr_val_A, &
                csr_row_ptr_A, csr_col_ind_A, nnz_A, nnz_per_row, csr_val_C, csr_row_ptr_C, &
                csr_col_ind_C, tol) bind(c)
            import
            type(c_ptr), value :: handle, descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, &
                    nnz_per_row, csr_val_C, csr_row_ptr_C, csr_col_ind_C
            integer(c_int), value :: m, n, nnz_A
            complex(c_double_complex), value :: tol
        end function

        integer(c_int) function rocsparse_sddmm_buffer_size(handle, opA, opB, alpha, A, B, beta, &
                C, compute_type, alg, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, alpha, A, B, beta, C, buffer_size
            integer(c_int), value :: opA, opB, compute_type, alg
        end function

        integer(c_int) function rocsparse_sddmm_preprocess(handle, opA, opB, alpha, A, B, beta, C, &
                compute_type, alg, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, A, B, beta, C, temp_buffer
            integer(c_int), value :: opA, opB, compute_type, alg
        end function

        integer(c_int) function rocsparse_sddmm(handle, opA, opB, alpha, A, B, beta, C, &
                compute_type, alg, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, A, B, beta, C, temp_buffer
            integer(c_int), value :: opA, opB, compute_type, alg
        end function

        integer(c_int) function rocsparse_csrsort_buffer_size(handle, m, n, nnz, csr_row_ptr, &
                csr_col_ind, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, csr_row_ptr, csr_col_ind, buffer_size
            integer(c_int), value :: m, n, nnz
        end function

        integer(c_int) function rocsparse_csrsort(handle, m, n, nnz, descr, csr_row_ptr, &
                csr_col_ind, perm, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_row_ptr, csr_col_ind, perm, temp_buffer
            integer(c_int), value :: m, n, nnz
        end function

        integer(c_int) function rocsparse_cscsort_buffer_size(handle, m, n, nnz, csc_col_ptr, &
                csc_row_ind, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, csc_col_ptr, csc_row_ind, buffer_size
            integer(c_int), value :: m, n, nnz
        end function

        integer(c_int) function rocsparse_cscsort(handle, m, n, nnz, descr, csc_col_ptr, &
                csc_row_ind, perm, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, csc_col_ptr, csc_row_ind, perm, temp_buffer
            integer(c_int), value :: m, n, nnz
        end function

        integer(c_int) function rocsparse_coosort_buffer_size(handle, m, n, nnz, coo_row_ind, &
                coo_col_ind, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, coo_row_ind, coo_col_ind, buffer_size
            integer(c_int), value :: m, n, nnz
        end function

        integer(c_int) function rocsparse_coosort_by_row(handle, m, n, nnz, coo_row_ind, &
                coo_col_ind, perm, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, coo_row_ind, coo_col_ind, perm, temp_buffer
            integer(c_int), value :: m, n, nnz
        end function

        integer(c_int) function rocsparse_coosort_by_column(handle, m, n, nnz, coo_row_ind, &
                coo_col_ind, perm, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, coo_row_ind, coo_col_ind, perm, temp_buffer
            integer(c_int), value :: m, n, nnz
        end function

        integer(c_int) function rocsparse_csr2csc_buffer_size(handle, m, n, nnz, csr_row_ptr, &
                csr_col_ind, copy_values, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, csr_row_ptr, csr_col_ind, buffer_size
            integer(c_int), value :: m, n, nnz, copy_values
        end function

        integer(c_int) function rocsparse_scsr2csc(handle, m, n, nnz, csr_val, csr_row_ptr, &
                csr_col_ind, csc_val, csc_row_ind, csc_col_ptr, copy_values, idx_base, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, csr_val, csr_row_ptr, csr_col_ind, csc_val, csc_row_ind, &
                    csc_col_ptr, temp_buffer
            integer(c_int), value :: m, n, nnz, copy_values, idx_base
        end function

        integer(c_int) function rocsparse_dcsr2csc(handle, m, n, nnz, csr_val, csr_row_ptr, &
                csr_col_ind, csc_val, csc_row_ind, csc_col_ptr, copy_values, idx_base, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, csr_val, csr_row_ptr, csr_col_ind, csc_val, csc_row_ind, &
                    csc_col_ptr, temp_buffer
            integer(c_int), value :: m, n, nnz, copy_values, idx_base
        end function

        integer(c_int) function rocsparse_ccsr2csc(handle, m, n, nnz, csr_val, csr_row_ptr, &
                csr_col_ind, csc_val, csc_row_ind, csc_col_ptr, copy_values, idx_base, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, csr_val, csr_row_ptr, csr_col_ind, csc_val, csc_row_ind, &
                    csc_col_ptr, temp_buffer
            integer(c_int), value :: m, n, nnz, copy_values, idx_base
        end function

        integer(c_int) function rocsparse_zcsr2csc(handle, m, n, nnz, csr_val, csr_row_ptr, &
                csr_col_ind, csc_val, csc_row_ind, csc_col_ptr, copy_values, idx_base, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, csr_val, csr_row_ptr, csr_col_ind, csc_val, csc_row_ind, &
                    csc_col_ptr, temp_buffer
            integer(c_int), value :: m, n, nnz, copy_values, idx_base
        end function

        integer(c_int) function rocsparse_scsrgemm_buffer_size(handle, trans_A, trans_B, m, n, k, &
                alpha, descr_A, nnz_A, csr_row_ptr_A, csr_col_ind_A, descr_B, nnz_B, &
                csr_row_ptr_B, csr_col_ind_B, beta, descr_D, nnz_D, csr_row_ptr_D, csr_col_ind_D, &
                info_C, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr_A, csr_row_ptr_A, csr_col_ind_A, descr_B, &
                    csr_row_ptr_B, csr_col_ind_B, beta, descr_D, csr_row_ptr_D, csr_col_ind_D, &
                    info_C, buffer_size
            integer(c_int), value :: trans_A, trans_B, m, n, k, nnz_A, nnz_B, nnz_D
        end function

        integer(c_int) function rocsparse_dcsrgemm_buffer_size(handle, trans_A, trans_B, m, n, k, &
                alpha, descr_A, nnz_A, csr_row_ptr_A, csr_col_ind_A, descr_B, nnz_B, &
                csr_row_ptr_B, csr_col_ind_B, beta, descr_D, nnz_D, csr_row_ptr_D, csr_col_ind_D, &
                info_C, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr_A, csr_row_ptr_A, csr_col_ind_A, descr_B, &
                    csr_row_ptr_B, csr_col_ind_B, beta, descr_D, csr_row_ptr_D, csr_col_ind_D, &
                    info_C, buffer_size
            integer(c_int), value :: trans_A, trans_B, m, n, k, nnz_A, nnz_B, nnz_D
        end function

        integer(c_int) function rocsparse_ccsrgemm_buffer_size(handle, trans_A, trans_B, m, n, k, &
                alpha, descr_A, nnz_A, csr_row_ptr_A, csr_col_ind_A, descr_B, nnz_B, &
                csr_row_ptr_B, csr_col_ind_B, beta, descr_D, nnz_D, csr_row_ptr_D, csr_col_ind_D, &
                info_C, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr_A, csr_row_ptr_A, csr_col_ind_A, descr_B, &
                    csr_row_ptr_B, csr_col_ind_B, beta, descr_D, csr_row_ptr_D, csr_col_ind_D, &
                    info_C, buffer_size
            integer(c_int), value :: trans_A, trans_B, m, n, k, nnz_A, nnz_B, nnz_D
        end function

        integer(c_int) function rocsparse_zcsrgemm_buffer_size(handle, trans_A, trans_B, m, n, k, &
                alpha, descr_A, nnz_A, csr_row_ptr_A, csr_col_ind_A, descr_B, nnz_B, &
                csr_row_ptr_B, csr_col_ind_B, beta, descr_D, nnz_D, csr_row_ptr_D, csr_col_ind_D, &
                info_C, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr_A, csr_row_ptr_A, csr_col_ind_A, descr_B, &
                    csr_row_ptr_B, csr_col_ind_B, beta, descr_D, csr_row_ptr_D, csr_col_ind_D, &
                    info_C, buffer_size
            integer(c_int), value :: trans_A, trans_B, m, n, k, nnz_A, nnz_B, nnz_D
        end function

        integer(c_int) function rocsparse_csrgemm_nnz(handle, trans_A, trans_B, m, n, k, descr_A, &
                nnz_A, csr_row_ptr_A, csr_col_ind_A, descr_B, nnz_B, csr_row_ptr_B, csr_col_ind_B, &
                descr_D, nnz_D, csr_row_ptr_D, csr_col_ind_D, descr_C, csr_row_ptr_C, nnz_C, &
                info_C, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr_A, csr_row_ptr_A, csr_col_ind_A, descr_B, &
                    csr_row_ptr_B, csr_col_ind_B, descr_D, csr_row_ptr_D, csr_col_ind_D, descr_C, &
                    csr_row_ptr_C, nnz_C, info_C, temp_buffer
            integer(c_int), value :: trans_A, trans_B, m, n, k, nnz_A, nnz_B, nnz_D
        end function

        integer(c_int) function rocsparse_scsrgemm(handle, trans_A, trans_B, m, n, k, alpha, &
                descr_A, nnz_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, descr_B, nnz_B, &
                csr_val_B, csr_row_ptr_B, csr_col_ind_B, beta, descr_D, nnz_D, csr_val_D, &
                csr_row_ptr_D, csr_col_ind_D, descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C, &
                info_C, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, &
                    descr_B, csr_val_B, csr_row_ptr_B, csr_col_ind_B, beta, descr_D, csr_val_D, &
                    csr_row_ptr_D, csr_col_ind_D, descr_C, csr_val_C, csr_row_ptr_C, &
                    csr_col_ind_C, info_C, temp_buffer
            integer(c_int), value :: trans_A, trans_B, m, n, k, nnz_A, nnz_B, nnz_D
        end function

        integer(c_int) function rocsparse_dcsrgemm(handle, trans_A, trans_B, m, n, k, alpha, &
                descr_A, nnz_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, descr_B, nnz_B, &
                csr_val_B, csr_row_ptr_B, csr_col_ind_B, beta, descr_D, nnz_D, csr_val_D, &
                csr_row_ptr_D, csr_col_ind_D, descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C, &
                info_C, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, &
                    descr_B, csr_val_B, csr_row_ptr_B, csr_col_ind_B, beta, descr_D, csr_val_D, &
                    csr_row_ptr_D, csr_col_ind_D, descr_C, csr_val_C, csr_row_ptr_C, &
                    csr_col_ind_C, info_C, temp_buffer
            integer(c_int), value :: trans_A, trans_B, m, n, k, nnz_A, nnz_B, nnz_D
        end function

        integer(c_int) function rocsparse_ccsrgemm(handle, trans_A, trans_B, m, n, k, alpha, &
                descr_A, nnz_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, descr_B, nnz_B, &
                csr_val_B, csr_row_ptr_B, csr_col_ind_B, beta, descr_D, nnz_D, csr_val_D, &
                csr_row_ptr_D, csr_col_ind_D, descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C, &
                info_C, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, &
                    descr_B, csr_val_B, csr_row_ptr_B, csr_col_ind_B, beta, descr_D, csr_val_D, &
                    csr_row_ptr_D, csr_col_ind_D, descr_C, csr_val_C, csr_row_ptr_C, &
                    csr_col_ind_C, info_C, temp_buffer
            integer(c_int), value :: trans_A, trans_B, m, n, k, nnz_A, nnz_B, nnz_D
        end function

        integer(c_int) function rocsparse_zcsrgemm(handle, trans_A, trans_B, m, n, k, alpha, &
                descr_A, nnz_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, descr_B, nnz_B, &
                csr_val_B, csr_row_ptr_B, csr_col_ind_B, beta, descr_D, nnz_D, csr_val_D, &
                csr_row_ptr_D, csr_col_ind_D, descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C, &
                info_C, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, &
                    descr_B, csr_val_B, csr_row_ptr_B, csr_col_ind_B, beta, descr_D, csr_val_D, &
                    csr_row_ptr_D, csr_col_ind_D, descr_C, csr_val_C, csr_row_ptr_C, &
                    csr_col_ind_C, info_C, temp_buffer
            integer(c_int), value :: trans_A, trans_B, m, n, k, nnz_A, nnz_B, nnz_D
        end function

        integer(c_int) function rocsparse_csrgemm_symbolic(handle, trans_A, trans_B, m, n, k, &
                descr_A, nnz_A, csr_row_ptr_A, csr_col_ind_A, descr_B, nnz_B, csr_row_ptr_B, &
                csr_col_ind_B, descr_D, nnz_D, csr_row_ptr_D, csr_col_ind_D, descr_C, nnz_C, &
                csr_row_ptr_C, csr_col_ind_C, info_C, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr_A, csr_row_ptr_A, csr_col_ind_A, descr_B, &
                    csr_row_ptr_B, csr_col_ind_B, descr_D, csr_row_ptr_D, csr_col_ind_D, descr_C, &
                    csr_row_ptr_C, csr_col_ind_C, info_C, temp_buffer
            integer(c_int), value :: trans_A, trans_B, m, n, k, nnz_A, nnz_B, nnz_D, nnz_C
        end function

        integer(c_int) function rocsparse_scsrgemm_numeric(handle, trans_A, trans_B, m, n, k, &
                alpha, descr_A, nnz_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, descr_B, nnz_B, &
                csr_val_B, csr_row_ptr_B, csr_col_ind_B, beta, descr_D, nnz_D, csr_val_D, &
                csr_row_ptr_D, csr_col_ind_D, descr_C, nnz_C, csr_val_C, csr_row_ptr_C, &
                csr_col_ind_C, info_C, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, &
                    descr_B, csr_val_B, csr_row_ptr_B, csr_col_ind_B, beta, descr_D, csr_val_D, &
                    csr_row_ptr_D, csr_col_ind_D, descr_C, csr_val_C, csr_row_ptr_C, &
                    csr_col_ind_C, info_C, temp_buffer
            integer(c_int), value :: trans_A, trans_B, m, n, k, nnz_A, nnz_B, nnz_D, nnz_C
        end function

        integer(c_int) function rocsparse_dcsrgemm_numeric(handle, trans_A, trans_B, m, n, k, &
                alpha, descr_A, nnz_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, descr_B, nnz_B, &
                csr_val_B, csr_row_ptr_B, csr_col_ind_B, beta, descr_D, nnz_D, csr_val_D, &
                csr_row_ptr_D, csr_col_ind_D, descr_C, nnz_C, csr_val_C, csr_row_ptr_C, &
                csr_col_ind_C, info_C, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, &
                    descr_B, csr_val_B, csr_row_ptr_B, csr_col_ind_B, beta, descr_D, csr_val_D, &
                    csr_row_ptr_D, csr_col_ind_D, descr_C, csr_val_C, csr_row_ptr_C, &
                    csr_col_ind_C, info_C, temp_buffer
            integer(c_int), value :: trans_A, trans_B, m, n, k, nnz_A, nnz_B, nnz_D, nnz_C
        end function

        integer(c_int) function rocsparse_ccsrgemm_numeric(handle, trans_A, trans_B, m, n, k, &
                alpha, descr_A, nnz_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, descr_B, nnz_B, &
                csr_val_B, csr_row_ptr_B, csr_col_ind_B, beta, descr_D, nnz_D, csr_val_D, &
                csr_row_ptr_D, csr_col_ind_D, descr_C, nnz_C, csr_val_C, csr_row_ptr_C, &
                csr_col_ind_C, info_C, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, &
                    descr_B, csr_val_B, csr_row_ptr_B, csr_col_ind_B, beta, descr_D, csr_val_D, &
                    csr_row_ptr_D, csr_col_ind_D, descr_C, csr_val_C, csr_row_ptr_C, &
                    csr_col_ind_C, info_C, temp_buffer
            integer(c_int), value :: trans_A, trans_B, m, n, k, nnz_A, nnz_B, nnz_D, nnz_C
        end function

        integer(c_int) function rocsparse_zcsrgemm_numeric(handle, trans_A, trans_B, m, n, k, &
                alpha, descr_A, nnz_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, descr_B, nnz_B, &
                csr_val_B, csr_row_ptr_B, csr_col_ind_B, beta, descr_D, nnz_D, csr_val_D, &
                csr_row_ptr_D, csr_col_ind_D, descr_C, nnz_C, csr_val_C, csr_row_ptr_C, &
                csr_col_ind_C, info_C, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, &
                    descr_B, csr_val_B, csr_row_ptr_B, csr_col_ind_B, beta, descr_D, csr_val_D, &
                    csr_row_ptr_D, csr_col_ind_D, descr_C, csr_val_C, csr_row_ptr_C, &
                    csr_col_ind_C, info_C, temp_buffer
            integer(c_int), value :: trans_A, trans_B, m, n, k, nnz_A, nnz_B, nnz_D, nnz_C
        end function

        integer(c_int) function rocsparse_sbsrgemm_buffer_size(handle, dir, trans_A, trans_B, mb, &
                nb, kb, block_dim, alpha, descr_A, nnzb_A, bsr_row_ptr_A, bsr_col_ind_A, descr_B, &
                nnzb_B, bsr_row_ptr_B, bsr_col_ind_B, beta, descr_D, nnzb_D, bsr_row_ptr_D, &
                bsr_col_ind_D, info_C, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr_A, bsr_row_ptr_A, bsr_col_ind_A, descr_B, &
                    bsr_row_ptr_B, bsr_col_ind_B, beta, descr_D, bsr_row_ptr_D, bsr_col_ind_D, &
                    info_C, buffer_size
            integer(c_int), value :: dir, trans_A, trans_B, mb, nb, kb, block_dim, nnzb_A, nnzb_B, &
                    nnzb_D
        end function

        integer(c_int) function rocsparse_dbsrgemm_buffer_size(handle, dir, trans_A, trans_B, mb, &
                nb, kb, block_dim, alpha, descr_A, nnzb_A, bsr_row_ptr_A, bsr_col_ind_A, descr_B, &
                nnzb_B, bsr_row_ptr_B, bsr_col_ind_B, beta, descr_D, nnzb_D, bsr_row_ptr_D, &
                bsr_col_ind_D, info_C, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr_A, bsr_row_ptr_A, bsr_col_ind_A, descr_B, &
                    bsr_row_ptr_B, bsr_col_ind_B, beta, descr_D, bsr_row_ptr_D, bsr_col_ind_D, &
                    info_C, buffer_size
            integer(c_int), value :: dir, trans_A, trans_B, mb, nb, kb, block_dim, nnzb_A, nnzb_B, &
                    nnzb_D
        end function

        integer(c_int) function rocsparse_cbsrgemm_buffer_size(handle, dir, trans_A, trans_B, mb, &
                nb, kb, block_dim, alpha, descr_A, nnzb_A, bsr_row_ptr_A, bsr_col_ind_A, descr_B, &
                nnzb_B, bsr_row_ptr_B, bsr_col_ind_B, beta, descr_D, nnzb_D, bsr_row_ptr_D, &
                bsr_col_ind_D, info_C, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr_A, bsr_row_ptr_A, bsr_col_ind_A, descr_B, &
                    bsr_row_ptr_B, bsr_col_ind_B, beta, descr_D, bsr_row_ptr_D, bsr_col_ind_D, &
                    info_C, buffer_size
            integer(c_int), value :: dir, trans_A, trans_B, mb, nb, kb, block_dim, nnzb_A, nnzb_B, &
                    nnzb_D
        end function

        integer(c_int) function rocsparse_zbsrgemm_buffer_size(handle, dir, trans_A, trans_B, mb, &
                nb, kb, block_dim, alpha, descr_A, nnzb_A, bsr_row_ptr_A, bsr_col_ind_A, descr_B, &
                nnzb_B, bsr_row_ptr_B, bsr_col_ind_B, beta, descr_D, nnzb_D, bsr_row_ptr_D, &
                bsr_col_ind_D, info_C, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr_A, bsr_row_ptr_A, bsr_col_ind_A, descr_B, &
                    bsr_row_ptr_B, bsr_col_ind_B, beta, descr_D, bsr_row_ptr_D, bsr_col_ind_D, &
                    info_C, buffer_size
            integer(c_int), value :: dir, trans_A, trans_B, mb, nb, kb, block_dim, nnzb_A, nnzb_B, &
                    nnzb_D
        end function

        integer(c_int) function rocsparse_bsrgemm_nnzb(handle, dir, trans_A, trans_B, mb, nb, kb, &
                block_dim, descr_A, nnzb_A, bsr_row_ptr_A, bsr_col_ind_A, descr_B, nnzb_B, &
                bsr_row_ptr_B, bsr_col_ind_B, descr_D, nnzb_D, bsr_row_ptr_D, bsr_col_ind_D, &
                descr_C, bsr_row_ptr_C, nnzb_C, info_C, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr_A, bsr_row_ptr_A, bsr_col_ind_A, descr_B, &
                    bsr_row_ptr_B, bsr_col_ind_B, descr_D, bsr_row_ptr_D, bsr_col_ind_D, descr_C, &
                    bsr_row_ptr_C, nnzb_C, info_C, temp_buffer
            integer(c_int), value :: dir, trans_A, trans_B, mb, nb, kb, block_dim, nnzb_A, nnzb_B, &
                    nnzb_D
        end function

        integer(c_int) function rocsparse_sbsrgemm(handle, dir, trans_A, trans_B, mb, nb, kb, &
                block_dim, alpha, descr_A, nnzb_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, &
                descr_B, nnzb_B, bsr_val_B, bsr_row_ptr_B, bsr_col_ind_B, beta, descr_D, nnzb_D, &
                bsr_val_D, bsr_row_ptr_D, bsr_col_ind_D, descr_C, bsr_val_C, bsr_row_ptr_C, &
                bsr_col_ind_C, info_C, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, &
                    descr_B, bsr_val_B, bsr_row_ptr_B, bsr_col_ind_B, beta, descr_D, bsr_val_D, &
                    bsr_row_ptr_D, bsr_col_ind_D, descr_C, bsr_val_C, bsr_row_ptr_C, &
                    bsr_col_ind_C, info_C, temp_buffer
            integer(c_int), value :: dir, trans_A, trans_B, mb, nb, kb, block_dim, nnzb_A, nnzb_B, &
                    nnzb_D
        end function

        integer(c_int) function rocsparse_dbsrgemm(handle, dir, trans_A, trans_B, mb, nb, kb, &
                block_dim, alpha, descr_A, nnzb_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, &
                descr_B, nnzb_B, bsr_val_B, bsr_row_ptr_B, bsr_col_ind_B, beta, descr_D, nnzb_D, &
                bsr_val_D, bsr_row_ptr_D, bsr_col_ind_D, descr_C, bsr_val_C, bsr_row_ptr_C, &
                bsr_col_ind_C, info_C, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, &
                    descr_B, bsr_val_B, bsr_row_ptr_B, bsr_col_ind_B, beta, descr_D, bsr_val_D, &
                    bsr_row_ptr_D, bsr_col_ind_D, descr_C, bsr_val_C, bsr_row_ptr_C, &
                    bsr_col_ind_C, info_C, temp_buffer
            integer(c_int), value :: dir, trans_A, trans_B, mb, nb, kb, block_dim, nnzb_A, nnzb_B, &
                    nnzb_D
        end function

        integer(c_int) function rocsparse_cbsrgemm(handle, dir, trans_A, trans_B, mb, nb, kb, &
                block_dim, alpha, descr_A, nnzb_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, &
                descr_B, nnzb_B, bsr_val_B, bsr_row_ptr_B, bsr_col_ind_B, beta, descr_D, nnzb_D, &
                bsr_val_D, bsr_row_ptr_D, bsr_col_ind_D, descr_C, bsr_val_C, bsr_row_ptr_C, &
                bsr_col_ind_C, info_C, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, &
                    descr_B, bsr_val_B, bsr_row_ptr_B, bsr_col_ind_B, beta, descr_D, bsr_val_D, &
                    bsr_row_ptr_D, bsr_col_ind_D, descr_C, bsr_val_C, bsr_row_ptr_C, &
                    bsr_col_ind_C, info_C, temp_buffer
            integer(c_int), value :: dir, trans_A, trans_B, mb, nb, kb, block_dim, nnzb_A, nnzb_B, &
                    nnzb_D
        end function

        integer(c_int) function rocsparse_zbsrgemm(handle, dir, trans_A, trans_B, mb, nb, kb, &
                block_dim, alpha, descr_A, nnzb_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, &
                descr_B, nnzb_B, bsr_val_B, bsr_row_ptr_B, bsr_col_ind_B, beta, descr_D, nnzb_D, &
                bsr_val_D, bsr_row_ptr_D, bsr_col_ind_D, descr_C, bsr_val_C, bsr_row_ptr_C, &
                bsr_col_ind_C, info_C, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, &
                    descr_B, bsr_val_B, bsr_row_ptr_B, bsr_col_ind_B, beta, descr_D, bsr_val_D, &
                    bsr_row_ptr_D, bsr_col_ind_D, descr_C, bsr_val_C, bsr_row_ptr_C, &
                    bsr_col_ind_C, info_C, temp_buffer
            integer(c_int), value :: dir, trans_A, trans_B, mb, nb, kb, block_dim, nnzb_A, nnzb_B, &
                    nnzb_D
        end function

        integer(c_int) function rocsparse_spgemm(handle, trans_A, trans_B, alpha, A, B, beta, D, &
                C, compute_type, alg, stage, buffer_size, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, A, B, beta, D, C, buffer_size, temp_buffer
            integer(c_int), value :: trans_A, trans_B, compute_type, alg, stage
        end function

        integer(c_int) function rocsparse_csrgeam_nnz(handle, m, n, descr_A, nnz_A, csr_row_ptr_A, &
                csr_col_ind_A, descr_B, nnz_B, csr_row_ptr_B, csr_col_ind_B, descr_C, &
                csr_row_ptr_C, nnz_C) bind(c)
            import
            type(c_ptr), value :: handle, descr_A, csr_row_ptr_A, csr_col_ind_A, descr_B, &
                    csr_row_ptr_B, csr_col_ind_B, descr_C, csr_row_ptr_C, nnz_C
            integer(c_int), value :: m, n, nnz_A, nnz_B
        end function

        integer(c_int) function rocsparse_scsrgeam(handle, m, n, alpha, descr_A, nnz_A, csr_val_A, &
                csr_row_ptr_A, csr_col_ind_A, beta, descr_B, nnz_B, csr_val_B, csr_row_ptr_B, &
                csr_col_ind_B, descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, &
                    beta, descr_B, csr_val_B, csr_row_ptr_B, csr_col_ind_B, descr_C, csr_val_C, &
                    csr_row_ptr_C, csr_col_ind_C
            integer(c_int), value :: m, n, nnz_A, nnz_B
        end function

        integer(c_int) function rocsparse_dcsrgeam(handle, m, n, alpha, descr_A, nnz_A, csr_val_A, &
                csr_row_ptr_A, csr_col_ind_A, beta, descr_B, nnz_B, csr_val_B, csr_row_ptr_B, &
                csr_col_ind_B, descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, &
                    beta, descr_B, csr_val_B, csr_row_ptr_B, csr_col_ind_B, descr_C, csr_val_C, &
                    csr_row_ptr_C, csr_col_ind_C
            integer(c_int), value :: m, n, nnz_A, nnz_B
        end function

        integer(c_int) function rocsparse_ccsrgeam(handle, m, n, alpha, descr_A, nnz_A, csr_val_A, &
                csr_row_ptr_A, csr_col_ind_A, beta, descr_B, nnz_B, csr_val_B, csr_row_ptr_B, &
                csr_col_ind_B, descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, &
                    beta, descr_B, csr_val_B, csr_row_ptr_B, csr_col_ind_B, descr_C, csr_val_C, &
                    csr_row_ptr_C, csr_col_ind_C
            integer(c_int), value :: m, n, nnz_A, nnz_B
        end function

        integer(c_int) function rocsparse_zcsrgeam(handle, m, n, alpha, descr_A, nnz_A, csr_val_A, &
                csr_row_ptr_A, csr_col_ind_A, beta, descr_B, nnz_B, csr_val_B, csr_row_ptr_B, &
                csr_col_ind_B, descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, &
                    beta, descr_B, csr_val_B, csr_row_ptr_B, csr_col_ind_B, descr_C, csr_val_C, &
                    csr_row_ptr_C, csr_col_ind_C
            integer(c_int), value :: m, n, nnz_A, nnz_B
        end function

        integer(c_int) function rocsparse_bsrgeam_nnzb(handle, dir, mb, nb, block_dim, descr_A, &
                nnzb_A, bsr_row_ptr_A, bsr_col_ind_A, descr_B, nnzb_B, bsr_row_ptr_B, &
                bsr_col_ind_B, descr_C, bsr_row_ptr_C, nnzb_C) bind(c)
            import
            type(c_ptr), value :: handle, descr_A, bsr_row_ptr_A, bsr_col_ind_A, descr_B, &
                    bsr_row_ptr_B, bsr_col_ind_B, descr_C, bsr_row_ptr_C, nnzb_C
            integer(c_int), value :: dir, mb, nb, block_dim, nnzb_A, nnzb_B
        end function

        integer(c_int) function rocsparse_sbsrgeam(handle, dir, mb, nb, block_dim, alpha, descr_A, &
                nnzb_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, beta, descr_B, nnzb_B, bsr_val_B, &
                bsr_row_ptr_B, bsr_col_ind_B, descr_C, bsr_val_C, bsr_row_ptr_C, bsr_col_ind_C) &
                bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, &
                    beta, descr_B, bsr_val_B, bsr_row_ptr_B, bsr_col_ind_B, descr_C, bsr_val_C, &
                    bsr_row_ptr_C, bsr_col_ind_C
            integer(c_int), value :: dir, mb, nb, block_dim, nnzb_A, nnzb_B
        end function

        integer(c_int) function rocsparse_dbsrgeam(handle, dir, mb, nb, block_dim, alpha, descr_A, &
                nnzb_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, beta, descr_B, nnzb_B, bsr_val_B, &
                bsr_row_ptr_B, bsr_col_ind_B, descr_C, bsr_val_C, bsr_row_ptr_C, bsr_col_ind_C) &
                bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, &
                    beta, descr_B, bsr_val_B, bsr_row_ptr_B, bsr_col_ind_B, descr_C, bsr_val_C, &
                    bsr_row_ptr_C, bsr_col_ind_C
            integer(c_int), value :: dir, mb, nb, block_dim, nnzb_A, nnzb_B
        end function

        integer(c_int) function rocsparse_cbsrgeam(handle, dir, mb, nb, block_dim, alpha, descr_A, &
                nnzb_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, beta, descr_B, nnzb_B, bsr_val_B, &
                bsr_row_ptr_B, bsr_col_ind_B, descr_C, bsr_val_C, bsr_row_ptr_C, bsr_col_ind_C) &
                bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, &
                    beta, descr_B, bsr_val_B, bsr_row_ptr_B, bsr_col_ind_B, descr_C, bsr_val_C, &
                    bsr_row_ptr_C, bsr_col_ind_C
            integer(c_int), value :: dir, mb, nb, block_dim, nnzb_A, nnzb_B
        end function

        integer(c_int) function rocsparse_zbsrgeam(handle, dir, mb, nb, block_dim, alpha, descr_A, &
                nnzb_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, beta, descr_B, nnzb_B, bsr_val_B, &
                bsr_row_ptr_B, bsr_col_ind_B, descr_C, bsr_val_C, bsr_row_ptr_C, bsr_col_ind_C) &
                bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, &
                    beta, descr_B, bsr_val_B, bsr_row_ptr_B, bsr_col_ind_B, descr_C, bsr_val_C, &
                    bsr_row_ptr_C, bsr_col_ind_C
            integer(c_int), value :: dir, mb, nb, block_dim, nnzb_A, nnzb_B
        end function

        integer(c_int) function rocsparse_scsrmm(handle, trans_A, trans_B, m, n, k, nnz, alpha, &
                descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb, beta, C, ldc) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, &
                    beta, C
            integer(c_int), value :: trans_A, trans_B, m, n, k, nnz, ldb, ldc
        end function

        integer(c_int) function rocsparse_dcsrmm(handle, trans_A, trans_B, m, n, k, nnz, alpha, &
                descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb, beta, C, ldc) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, &
                    beta, C
            integer(c_int), value :: trans_A, trans_B, m, n, k, nnz, ldb, ldc
        end function

        integer(c_int) function rocsparse_ccsrmm(handle, trans_A, trans_B, m, n, k, nnz, alpha, &
                descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb, beta, C, ldc) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, &
                    beta, C
            integer(c_int), value :: trans_A, trans_B, m, n, k, nnz, ldb, ldc
        end function

        integer(c_int) function rocsparse_zcsrmm(handle, trans_A, trans_B, m, n, k, nnz, alpha, &
                descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb, beta, C, ldc) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, &
                    beta, C
            integer(c_int), value :: trans_A, trans_B, m, n, k, nnz, ldb, ldc
        end function

        integer(c_int) function rocsparse_spmm(handle, trans_A, trans_B, alpha, mat_A, mat_B, &
                beta, mat_C, compute_type, alg, stage, buffer_size, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, mat_A, mat_B, beta, mat_C, buffer_size, &
                    temp_buffer
            integer(c_int), value :: trans_A, trans_B, compute_type, alg, stage
        end function

        integer(c_int) function rocsparse_scsrmv_analysis(handle, trans, m, n, nnz, descr, &
                csr_val, csr_row_ptr, csr_col_ind, info) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info
            integer(c_int), value :: trans, m, n, nnz
        end function

        integer(c_int) function rocsparse_dcsrmv_analysis(handle, trans, m, n, nnz, descr, &
                csr_val, csr_row_ptr, csr_col_ind, info) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info
            integer(c_int), value :: trans, m, n, nnz
        end function

        integer(c_int) function rocsparse_ccsrmv_analysis(handle, trans, m, n, nnz, descr, &
                csr_val, csr_row_ptr, csr_col_ind, info) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info
            integer(c_int), value :: trans, m, n, nnz
        end function

        integer(c_int) function rocsparse_zcsrmv_analysis(handle, trans, m, n, nnz, descr, &
                csr_val, csr_row_ptr, csr_col_ind, info) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info
            integer(c_int), value :: trans, m, n, nnz
        end function

        integer(c_int) function rocsparse_csrmv_clear(handle, info) bind(c)
            import
            type(c_ptr), value :: handle, info
        end function

        integer(c_int) function rocsparse_scsrmv(handle, trans, m, n, nnz, alpha, descr, csr_val, &
                csr_row_ptr, csr_col_ind, info, x, beta, y) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    x, beta, y
            integer(c_int), value :: trans, m, n, nnz
        end function

        integer(c_int) function rocsparse_dcsrmv(handle, trans, m, n, nnz, alpha, descr, csr_val, &
                csr_row_ptr, csr_col_ind, info, x, beta, y) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    x, beta, y
            integer(c_int), value :: trans, m, n, nnz
        end function

        integer(c_int) function rocsparse_ccsrmv(handle, trans, m, n, nnz, alpha, descr, csr_val, &
                csr_row_ptr, csr_col_ind, info, x, beta, y) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    x, beta, y
            integer(c_int), value :: trans, m, n, nnz
        end function

        integer(c_int) function rocsparse_zcsrmv(handle, trans, m, n, nnz, alpha, descr, csr_val, &
                csr_row_ptr, csr_col_ind, info, x, beta, y) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    x, beta, y
            integer(c_int), value :: trans, m, n, nnz
        end function

        integer(c_int) function rocsparse_scoomv(handle, trans, m, n, nnz, alpha, descr, coo_val, &
                coo_row_ind, coo_col_ind, x, beta, y) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, coo_val, coo_row_ind, coo_col_ind, x, &
                    beta, y
            integer(c_int), value :: trans, m, n, nnz
        end function

        integer(c_int) function rocsparse_dcoomv(handle, trans, m, n, nnz, alpha, descr, coo_val, &
                coo_row_ind, coo_col_ind, x, beta, y) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, coo_val, coo_row_ind, coo_col_ind, x, &
                    beta, y
            integer(c_int), value :: trans, m, n, nnz
        end function

        integer(c_int) function rocsparse_ccoomv(handle, trans, m, n, nnz, alpha, descr, coo_val, &
                coo_row_ind, coo_col_ind, x, beta, y) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, coo_val, coo_row_ind, coo_col_ind, x, &
                    beta, y
            integer(c_int), value :: trans, m, n, nnz
        end function

        integer(c_int) function rocsparse_zcoomv(handle, trans, m, n, nnz, alpha, descr, coo_val, &
                coo_row_ind, coo_col_ind, x, beta, y) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, coo_val, coo_row_ind, coo_col_ind, x, &
                    beta, y
            integer(c_int), value :: trans, m, n, nnz
        end function

        integer(c_int) function rocsparse_sellmv(handle, trans, m, n, alpha, descr, ell_val, &
                ell_col_ind, ell_width, x, beta, y) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, ell_val, ell_col_ind, x, beta, y
            integer(c_int), value :: trans, m, n, ell_width
        end function

        integer(c_int) function rocsparse_dellmv(handle, trans, m, n, alpha, descr, ell_val, &
                ell_col_ind, ell_width, x, beta, y) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, ell_val, ell_col_ind, x, beta, y
            integer(c_int), value :: trans, m, n, ell_width
        end function

        integer(c_int) function rocsparse_cellmv(handle, trans, m, n, alpha, descr, ell_val, &
                ell_col_ind, ell_width, x, beta, y) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, ell_val, ell_col_ind, x, beta, y
            integer(c_int), value :: trans, m, n, ell_width
        end function

        integer(c_int) function rocsparse_zellmv(handle, trans, m, n, alpha, descr, ell_val, &
                ell_col_ind, ell_width, x, beta, y) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, ell_val, ell_col_ind, x, beta, y
            integer(c_int), value :: trans, m, n, ell_width
        end function

        integer(c_int) function rocsparse_spmv(handle, trans, alpha, mat, x, beta, y, &
                compute_type, alg, stage, buffer_size, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, mat, x, beta, y, buffer_size, temp_buffer
            integer(c_int), value :: trans, compute_type, alg, stage
        end function

        integer(c_int) function rocsparse_spmv_ex(handle, trans, alpha, mat, x, beta, y, &
                compute_type, alg, stage, buffer_size, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, mat, x, beta, y, buffer_size, temp_buffer
            integer(c_int), value :: trans, compute_type, alg, stage
        end function

        integer(c_int) function rocsparse_create_spvec_descr(descr, size, nnz, indices, values, &
                idx_type, idx_base, data_type) bind(c)
            import
            type(c_ptr) :: descr
            integer(c_int64_t), value :: size, nnz
            type(c_ptr), value :: indices, values
            integer(c_int), value :: idx_type, idx_base, data_type
        end function

        integer(c_int) function rocsparse_create_const_spvec_descr(descr, size, nnz, indices, &
                values, idx_type, idx_base, data_type) bind(c)
            import
            type(c_ptr) :: descr
            integer(c_int64_t), value :: size, nnz
            type(c_ptr), value :: indices, values
            integer(c_int), value :: idx_type, idx_base, data_type
        end function

        integer(c_int) function rocsparse_destroy_spvec_descr(descr) bind(c)
            import
            type(c_ptr), value :: descr
        end function

        integer(c_int) function rocsparse_spvec_get(descr, size, nnz, indices, values, idx_type, &
                idx_base, data_type) bind(c)
            import
            type(c_ptr), value :: descr, size, nnz, indices, values, idx_type, idx_base, data_type
        end function

        integer(c_int) function rocsparse_const_spvec_get(descr, size, nnz, indices, values, &
                idx_type, idx_base, data_type) bind(c)
            import
            type(c_ptr), value :: descr, size, nnz, indices, values, idx_type, idx_base, data_type
        end function

        integer(c_int) function rocsparse_spvec_get_index_base(descr, idx_base) bind(c)
            import
            type(c_ptr), value :: descr, idx_base
        end function

        integer(c_int) function rocsparse_spvec_get_values(descr, values) bind(c)
            import
            type(c_ptr), value :: descr, values
        end function

        integer(c_int) function rocsparse_const_spvec_get_values(descr, values) bind(c)
            import
            type(c_ptr), value :: descr, values
        end function

        integer(c_int) function rocsparse_spvec_set_values(descr, values) bind(c)
            import
            type(c_ptr), value :: descr, values
        end function

        integer(c_int) function rocsparse_axpby(handle, alpha, x, beta, y) bind(c)
            import
            type(c_ptr), value :: handle, alpha, x, beta, y
        end function

        integer(c_int) function rocsparse_gather(handle, y, x) bind(c)
            import
            type(c_ptr), value :: handle, y, x
        end function

        integer(c_int) function rocsparse_scatter(handle, x, y) bind(c)
            import
            type(c_ptr), value :: handle, x, y
        end function

        integer(c_int) function rocsparse_rot(handle, c, s, x, y) bind(c)
            import
            type(c_ptr), value :: handle, c, s, x, y
        end function

        integer(c_int) function rocsparse_spvv(handle, trans, x, y, result, compute_type, &
                buffer_size, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, x, y, result, buffer_size, temp_buffer
            integer(c_int), value :: trans, compute_type
        end function

        integer(c_int) function rocsparse_scsrsv_buffer_size(handle, trans, m, nnz, descr, &
                csr_val, csr_row_ptr, csr_col_ind, info, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    buffer_size
            integer(c_int), value :: trans, m, nnz
        end function

        integer(c_int) function rocsparse_dcsrsv_buffer_size(handle, trans, m, nnz, descr, &
                csr_val, csr_row_ptr, csr_col_ind, info, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    buffer_size
            integer(c_int), value :: trans, m, nnz
        end function

        integer(c_int) function rocsparse_ccsrsv_buffer_size(handle, trans, m, nnz, descr, &
                csr_val, csr_row_ptr, csr_col_ind, info, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    buffer_size
            integer(c_int), value :: trans, m, nnz
        end function

        integer(c_int) function rocsparse_zcsrsv_buffer_size(handle, trans, m, nnz, descr, &
                csr_val, csr_row_ptr, csr_col_ind, info, buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    buffer_size
            integer(c_int), value :: trans, m, nnz
        end function

        integer(c_int) function rocsparse_scsrsv_analysis(handle, trans, m, nnz, descr, csr_val, &
                csr_row_ptr, csr_col_ind, info, analysis, solve, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: trans, m, nnz, analysis, solve
        end function

        integer(c_int) function rocsparse_dcsrsv_analysis(handle, trans, m, nnz, descr, csr_val, &
                csr_row_ptr, csr_col_ind, info, analysis, solve, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: trans, m, nnz, analysis, solve
        end function

        integer(c_int) function rocsparse_ccsrsv_analysis(handle, trans, m, nnz, descr, csr_val, &
                csr_row_ptr, csr_col_ind, info, analysis, solve, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: trans, m, nnz, analysis, solve
        end function

        integer(c_int) function rocsparse_zcsrsv_analysis(handle, trans, m, nnz, descr, csr_val, &
                csr_row_ptr, csr_col_ind, info, analysis, solve, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    temp_buffer
            integer(c_int), value :: trans, m, nnz, analysis, solve
        end function

        integer(c_int) function rocsparse_scsrsv_solve(handle, trans, m, nnz, alpha, descr, &
                csr_val, csr_row_ptr, csr_col_ind, info, x, y, policy, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    x, y, temp_buffer
            integer(c_int), value :: trans, m, nnz, policy
        end function

        integer(c_int) function rocsparse_dcsrsv_solve(handle, trans, m, nnz, alpha, descr, &
                csr_val, csr_row_ptr, csr_col_ind, info, x, y, policy, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    x, y, temp_buffer
            integer(c_int), value :: trans, m, nnz, policy
        end function

        integer(c_int) function rocsparse_ccsrsv_solve(handle, trans, m, nnz, alpha, descr, &
                csr_val, csr_row_ptr, csr_col_ind, info, x, y, policy, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    x, y, temp_buffer
            integer(c_int), value :: trans, m, nnz, policy
        end function

        integer(c_int) function rocsparse_zcsrsv_solve(handle, trans, m, nnz, alpha, descr, &
                csr_val, csr_row_ptr, csr_col_ind, info, x, y, policy, temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, info, &
                    x, y, temp_buffer
            integer(c_int), value :: trans, m, nnz, policy
        end function

        integer(c_int) function rocsparse_csrsv_zero_pivot(handle, descr, info, position) bind(c)
            import
            type(c_ptr), value :: handle, descr, info, position
        end function

        integer(c_int) function rocsparse_csrsv_clear(handle, descr, info) bind(c)
            import
            type(c_ptr), value :: handle, descr, info
        end function

        integer(c_int) function rocsparse_scsrsm_buffer_size(handle, trans_A, trans_B, m, nrhs, &
                nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb, info, policy, &
                buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, &
                    info, buffer_size
            integer(c_int), value :: trans_A, trans_B, m, nrhs, nnz, ldb, policy
        end function

        integer(c_int) function rocsparse_dcsrsm_buffer_size(handle, trans_A, trans_B, m, nrhs, &
                nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb, info, policy, &
                buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, &
                    info, buffer_size
            integer(c_int), value :: trans_A, trans_B, m, nrhs, nnz, ldb, policy
        end function

        integer(c_int) function rocsparse_ccsrsm_buffer_size(handle, trans_A, trans_B, m, nrhs, &
                nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb, info, policy, &
                buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, &
                    info, buffer_size
            integer(c_int), value :: trans_A, trans_B, m, nrhs, nnz, ldb, policy
        end function

        integer(c_int) function rocsparse_zcsrsm_buffer_size(handle, trans_A, trans_B, m, nrhs, &
                nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb, info, policy, &
                buffer_size) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, &
                    info, buffer_size
            integer(c_int), value :: trans_A, trans_B, m, nrhs, nnz, ldb, policy
        end function

        integer(c_int) function rocsparse_scsrsm_analysis(handle, trans_A, trans_B, m, nrhs, nnz, &
                alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb, info, analysis, solve, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, &
                    info, temp_buffer
            integer(c_int), value :: trans_A, trans_B, m, nrhs, nnz, ldb, analysis, solve
        end function

        integer(c_int) function rocsparse_dcsrsm_analysis(handle, trans_A, trans_B, m, nrhs, nnz, &
                alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb, info, analysis, solve, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, &
                    info, temp_buffer
            integer(c_int), value :: trans_A, trans_B, m, nrhs, nnz, ldb, analysis, solve
        end function

        integer(c_int) function rocsparse_ccsrsm_analysis(handle, trans_A, trans_B, m, nrhs, nnz, &
                alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb, info, analysis, solve, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, &
                    info, temp_buffer
            integer(c_int), value :: trans_A, trans_B, m, nrhs, nnz, ldb, analysis, solve
        end function

        integer(c_int) function rocsparse_zcsrsm_analysis(handle, trans_A, trans_B, m, nrhs, nnz, &
                alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb, info, analysis, solve, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, &
                    info, temp_buffer
            integer(c_int), value :: trans_A, trans_B, m, nrhs, nnz, ldb, analysis, solve
        end function

        integer(c_int) function rocsparse_scsrsm_solve(handle, trans_A, trans_B, m, nrhs, nnz, &
                alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb, info, policy, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, &
                    info, temp_buffer
            integer(c_int), value :: trans_A, trans_B, m, nrhs, nnz, ldb, policy
        end function

        integer(c_int) function rocsparse_dcsrsm_solve(handle, trans_A, trans_B, m, nrhs, nnz, &
                alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb, info, policy, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, &
                    info, temp_buffer
            integer(c_int), value :: trans_A, trans_B, m, nrhs, nnz, ldb, policy
        end function

        integer(c_int) function rocsparse_ccsrsm_solve(handle, trans_A, trans_B, m, nrhs, nnz, &
                alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb, info, policy, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, &
                    info, temp_buffer
            integer(c_int), value :: trans_A, trans_B, m, nrhs, nnz, ldb, policy
        end function

        integer(c_int) function rocsparse_zcsrsm_solve(handle, trans_A, trans_B, m, nrhs, nnz, &
                alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb, info, policy, &
                temp_buffer) bind(c)
            import
            type(c_ptr), value :: handle, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, &
                    info, temp_buffer
            integer(c_int), value :: trans_A, trans_B, m, nrhs, nnz, ldb, policy
        end function

        integer(c_int) function rocsparse_csrsm_zero_pivot(handle, info, position) bind(c)
            import
            type(c_ptr), value :: handle, info, position
        end function

        integer(c_int) function rocsparse_csrsm_clear(handle, info) bind(c)
            import
            type(c_ptr), value :: handle, info
        end function
    end interface
end module
