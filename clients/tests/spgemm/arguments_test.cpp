// What sparse products and sums refuse, and the habits of their callers that they accept.
#include "common/generic_matrix.hpp"
#include "tests/support/argument_sweep.hpp"

namespace tests
{
namespace
{
constexpr auto none = rocsparse_operation_none;
constexpr auto by_row = rocsparse_direction_row;
constexpr double one = 1;

struct sparse_arguments : testing::Test
{
    const context device;
    rocsparse_handle handle = device.handle;
    const mat_descr owned_descr;
    rocsparse_mat_descr descr = owned_descr;
    const mat_info owned_info;
    rocsparse_mat_info info = owned_info;
    size_t bytes = 0;
    const unchecked<double*> any_values{unread};
    const unchecked<int32_t*> any_columns{unread};

    // A = [[1, 2], [0, 3]]
    const csr_matrix<double> host{{2, 2, {0, 2, 3}, {0, 1, 1}}, {1, 2, 3}};
    const device_csr<double> a{host};
};

#define PATTERN descr, 3, unread, unread
#define MATRIX descr, 3, unread, unread, unread
#define NO_PATTERN nullptr, 0, nullptr, nullptr
#define NO_MATRIX nullptr, 0, nullptr, nullptr, nullptr
#define PATTERN_OF_A descr, 3, a.row_ptr.data(), a.col_ind.data()
#define MATRIX_OF_A descr, 3, a.values.data(), a.row_ptr.data(), a.col_ind.data()

// The info is written even by a call that is refused, so the sweep must not replace it with junk.
rocsparse_mat_info real_info;

template <typename... First>
rocsparse_status with_real_info(rocsparse_status (*function)(First...), First... arguments)
{
    const auto restored = []<typename T>(T argument)
    {
        if constexpr(std::is_same_v<T, rocsparse_mat_info>)
            return argument ? real_info : nullptr;
        else
            return argument;
    };
    return function(restored(arguments)...);
}

template <auto Function, typename... Parameters>
auto keeping_info(rocsparse_status (*)(Parameters...))
{
    return +[](Parameters... arguments) { return with_real_info(Function, arguments...); };
}

#define KEEPING_INFO(function) keeping_info<function>(function)

TEST_F(sparse_arguments, csrgemm_bsrgemm_check_the_operands_of_the_recorded_terms)
{
    real_info = info;
    const unchecked<const double*> scalar(unread);
    sweep_arguments(KEEPING_INFO(rocsparse_dcsrgemm_buffer_size), handle, none, none, 2, 2, 2,
                    scalar, PATTERN, PATTERN, scalar, PATTERN, info, &bytes);
    sweep_arguments(KEEPING_INFO(rocsparse_dbsrgemm_buffer_size), handle, by_row, none, none, 2, 2,
                    2, at_least{1}, scalar, PATTERN, PATTERN, scalar, PATTERN, info, &bytes);

    // All calls above were refused, but recorded both terms, which the later stages now check.
    sweep_arguments(KEEPING_INFO(rocsparse_csrgemm_nnz), handle, none, none, 2, 2, 2, PATTERN,
                    PATTERN, PATTERN, descr, unread, unread, info, unread);
    sweep_arguments(KEEPING_INFO(rocsparse_bsrgemm_nnzb), handle, by_row, none, none, 2, 2, 2,
                    at_least{1}, PATTERN, PATTERN, PATTERN, descr, unread, unread, info, unread);
    sweep_arguments(KEEPING_INFO(rocsparse_csrgemm_symbolic), handle, none, none, 2, 2, 2, PATTERN,
                    PATTERN, PATTERN, PATTERN, info, unread);
    sweep_arguments(KEEPING_INFO(rocsparse_dcsrgemm_numeric), handle, none, none, 2, 2, 2, unread,
                    MATRIX, MATRIX, unread, MATRIX, MATRIX, info, unread);
    // Only C's offsets tell that its arrays are needed.
    sweep_arguments(KEEPING_INFO(rocsparse_dcsrgemm), handle, none, none, 2, 2, 2, unread, MATRIX,
                    MATRIX, unread, MATRIX, descr, unread, a.row_ptr.data(), unread, info, unread);
    sweep_arguments(KEEPING_INFO(rocsparse_dbsrgemm), handle, by_row, none, none, 2, 2, 2,
                    at_least{1}, unread, MATRIX, MATRIX, unread, MATRIX, descr, unread,
                    a.row_ptr.data(), unread, info, unread);
}

TEST_F(sparse_arguments, csrgemm_needs_a_scalar_and_a_first_stage)
{
    EXPECT_STATUS(invalid_pointer,
                  rocsparse_csrgemm_nnz(handle, none, none, 2, 2, 2, PATTERN, PATTERN, PATTERN,
                                        descr, unread, unread, info, unread));
    EXPECT_STATUS(invalid_pointer,
                  rocsparse_dcsrgemm_buffer_size(handle, none, none, 2, 2, 2, nullptr, PATTERN,
                                                 PATTERN, nullptr, PATTERN, info, &bytes));
}

TEST_F(sparse_arguments, csrgemm_refuses_transposes_and_other_types)
{
    for(const auto op : {rocsparse_operation_transpose, rocsparse_operation_conjugate_transpose})
    {
        EXPECT_STATUS(not_implemented,
                      rocsparse_dcsrgemm_buffer_size(handle, op, none, 2, 2, 2, unread, PATTERN,
                                                     PATTERN, nullptr, NO_PATTERN, info, &bytes));
        EXPECT_STATUS(not_implemented,
                      rocsparse_csrgemm_nnz(handle, none, op, 2, 2, 2, PATTERN, PATTERN, NO_PATTERN,
                                            descr, unread, unread, info, unread));
    }
    check(rocsparse_set_mat_type(descr, rocsparse_matrix_type_symmetric));
    EXPECT_STATUS(not_implemented,
                  rocsparse_dcsrgemm_buffer_size(handle, none, none, 2, 2, 2, unread, PATTERN,
                                                 PATTERN, nullptr, NO_PATTERN, info, &bytes));
}

TEST_F(sparse_arguments, csrgemm_scales_with_no_factors_no_buffer_and_the_columns_of_d)
{
    const double three = 3;
    const device_array<int32_t> offsets(3);
    const device_array<double> values(3);
    int32_t nnz = 0;
    check(rocsparse_dcsrgemm_buffer_size(handle, none, none, 2, 2, 0, nullptr, NO_PATTERN,
                                         NO_PATTERN, unread, PATTERN_OF_A, info, &bytes));
    // The terms go with a copy of the info.
    const mat_info copy;
    check(rocsparse_copy_mat_info(copy, info));
    check(rocsparse_csrgemm_nnz(handle, none, none, 2, 2, 0, NO_PATTERN, NO_PATTERN, PATTERN_OF_A,
                                descr, offsets.data(), &nnz, copy, nullptr));
    check(rocsparse_dcsrgemm(handle, none, none, 2, 2, 0, nullptr, NO_MATRIX, NO_MATRIX, &three,
                             MATRIX_OF_A, descr, values.data(), offsets.data(), a.col_ind.data(),
                             copy, nullptr));
    check(hipStreamSynchronize(device.stream));
    EXPECT_EQ(nnz, 3);
    EXPECT_EQ(a.col_ind.to_host(), host.col_ind);
    EXPECT_EQ(values.to_host(), (host_vector<double>{3, 6, 9}));
}

TEST_F(sparse_arguments, csrgemm_csrgeam_take_null_arrays_for_an_empty_problem)
{
    int32_t nnz = -1;
    check(rocsparse_dcsrgemm_buffer_size(handle, none, none, 2, 2, 0, &one, descr, 0, nullptr,
                                         nullptr, descr, 0, nullptr, nullptr, nullptr, NO_PATTERN,
                                         info, &bytes));
    check(rocsparse_csrgemm_nnz(handle, none, none, 2, 2, 0, descr, 0, nullptr, nullptr, descr, 0,
                                nullptr, nullptr, NO_PATTERN, descr, nullptr, &nnz, info, nullptr));
    EXPECT_EQ(std::exchange(nnz, -1), 0);
    check(rocsparse_csrgeam_nnz(handle, 2, 2, descr, 0, nullptr, nullptr, descr, 0, nullptr,
                                nullptr, descr, nullptr, &nnz));
    EXPECT_EQ(nnz, 0);
}

TEST_F(sparse_arguments, csrgeam_bsrgeam)
{
    sweep_arguments(rocsparse_csrgeam_nnz, handle, 2, 2, PATTERN, PATTERN, descr, unread, unread);
    sweep_arguments(rocsparse_bsrgeam_nnzb, handle, by_row, 2, 2, at_least{1}, PATTERN, PATTERN,
                    descr, unread, unread);
    const auto add = [&](double* values, int32_t* columns)
    {
        return rocsparse_dcsrgeam(handle, 2, 2, unread, MATRIX, unread, MATRIX, descr, values,
                                  a.row_ptr.data(), columns);
    };
    sweep_arguments(rocsparse_dcsrgeam, handle, 2, 2, unread, MATRIX, unread, MATRIX, descr,
                    any_values, unread, any_columns);
    sweep_arguments(rocsparse_dbsrgeam, handle, by_row, 2, 2, at_least{1}, unread, MATRIX, unread,
                    MATRIX, descr, any_values, unread, any_columns);
    EXPECT_STATUS(invalid_pointer, add(nullptr, unread));
    EXPECT_STATUS(invalid_pointer, add(unread, nullptr));
    check(rocsparse_set_mat_storage_mode(descr, rocsparse_storage_mode_unsorted));
    EXPECT_STATUS(requires_sorted_storage, add(unread, unread));
    check(rocsparse_set_mat_type(descr, rocsparse_matrix_type_triangular));
    EXPECT_STATUS(not_implemented, add(unread, unread));
}

TEST_F(sparse_arguments, spgemm_refuses_operands_that_disagree)
{
    const device_sparse<double> good(host, rocsparse_format_csr);
    const auto alg = rocsparse_spgemm_alg_default;
    const auto first = rocsparse_spgemm_stage_buffer_size;
    sweep_arguments(rocsparse_spgemm, handle, none, none, unread, good.descr.get(),
                    good.descr.get(), unchecked<const void*>(nullptr), good.descr.get(),
                    good.descr.get(), datatype<double>, alg, first, &bytes,
                    unchecked<void*>(nullptr));
    const auto with_b =
        [&](rocsparse_spmat_descr b, rocsparse_spgemm_stage stage, rocsparse_operation op = none)
    {
        return rocsparse_spgemm(handle, op, none, unread, good.descr, b, nullptr, good.descr,
                                good.descr, datatype<double>, alg, stage, &bytes, unread);
    };
    EXPECT_STATUS(invalid_pointer, with_b(good.descr, rocsparse_spgemm_stage_nnz));
    EXPECT_STATUS(not_implemented, with_b(good.descr, first, rocsparse_operation_transpose));
    EXPECT_STATUS(not_implemented,
                  with_b(device_sparse<double>(host, rocsparse_format_csc).descr, first));
    EXPECT_STATUS(not_implemented,
                  with_b(good.pattern.describe(static_cast<float*>(unread)), first));
    EXPECT_STATUS(
        type_mismatch,
        with_b(device_sparse<double>(host, rocsparse_format_csr, {index_width::i64_i32}).descr,
               first));
    const csr_matrix<double> wide{{2, 3, {0, 0, 0}, {}}, {}};
    EXPECT_STATUS(invalid_size,
                  with_b(device_sparse<double>(wide, rocsparse_format_csr).descr, first));
}

// C starts with no arrays, stands for D too, and moves between stages. Only the last reads alpha.
TEST_F(sparse_arguments, spgemm_as_hipsparse_calls_it)
{
    const device_sparse<double> square(host, rocsparse_format_csr);
    for(const double* beta : {static_cast<const double*>(nullptr), &one})
    {
        const auto c = make_descr<spmat_descr>(
            rocsparse_create_csr_descr, 2, 2, 0, nullptr, nullptr, nullptr, rocsparse_indextype_i32,
            rocsparse_indextype_i32, rocsparse_index_base_zero, datatype<double>);
        const auto run = [&](const void* alpha, rocsparse_spgemm_stage stage)
        {
            const device_buffer buffer(bytes);
            check(rocsparse_spgemm(handle, none, none, alpha, square.descr, square.descr, beta, c,
                                   c, datatype<double>, rocsparse_spgemm_alg_default, stage, &bytes,
                                   buffer.data()));
            check(hipStreamSynchronize(device.stream));
        };
        run(unread, rocsparse_spgemm_stage_buffer_size);
        const device_array<int32_t> first_offsets(3);
        check(rocsparse_csr_set_pointers(c, first_offsets.data(), nullptr, nullptr));
        run(unread, rocsparse_spgemm_stage_nnz);
        const device_array<int32_t> offsets(first_offsets.to_host());
        const device_array<int32_t> columns(3);
        const device_array<double> values(3);
        check(rocsparse_csr_set_pointers(c, offsets.data(), columns.data(), values.data()));
        run(unread, rocsparse_spgemm_stage_buffer_size);
        run(&one, rocsparse_spgemm_stage_compute);
        EXPECT_EQ(columns.to_host(), host.col_ind);
        EXPECT_EQ(values.to_host(), (host_vector<double>{1, 8, 9}));
    }
}
} // namespace
} // namespace tests
