// The HYB format.
#include "reference/hyb.hpp"

#include "common/generators.hpp"
#include "common/generic_layout.hpp"
#include "reference/product.hpp"
#include "tests/support/argument_sweep.hpp"
#include "tests/support/device_blocks.hpp"
#include "tests/support/launches.hpp"
#include "tests/support/patterns.hpp"
#include "tests/support/scratch.hpp"

namespace tests
{
namespace
{
constexpr auto f64 = rocsparse_datatype_f64_r;
constexpr auto automatic = rocsparse_hyb_partition_auto;
constexpr auto users = rocsparse_hyb_partition_user;
constexpr auto plain = rocsparse_operation_none;

// The layout behind a rocsparse_hyb_mat. rocSPARSE's tests cast to it, so the library keeps it.
struct members
{
    int32_t m, n, partition, ell_nnz, ell_width;
    int32_t* ell_col_ind;
    void* ell_val;
    int32_t coo_nnz;
    int32_t* coo_row_ind;
    int32_t* coo_col_ind;
    void* coo_val;
};

members members_of(rocsparse_hyb_mat hyb)
{
    members seen;
    std::memcpy(&seen, static_cast<void*>(hyb), sizeof(seen));
    return seen;
}

template <typename T>
bool holds(const void* array, const host_vector<T>& expected)
{
    host_vector<T> found(expected.size());
    if(!found.empty())
        check(hipMemcpy(found.data(), array, found.size() * sizeof(T), hipMemcpyDeviceToHost));
    return same_bits(found, expected);
}

const host_blocks example{{3, 3, {0, 3, 3, 4}, {0, 1, 2, 1}}, {}, {1, 2, 3, 4}};

struct converted
{
    const context& on;
    rocsparse_datatype type;
    device_blocks csr;
    hyb_mat hyb;

    converted(const context& where, const host_blocks& matrix, rocsparse_datatype value_type = f64,
              rocsparse_index_base base = {})
        : on(where), type(value_type), csr(on, matrix, type, base)
    {
        check(convert(automatic));
    }

    [[nodiscard]] csr_matrix<number> host() const { return {csr.host, csr.host.values}; }

    // csr2hyb refuses null arrays even if there are no entries.
    rocsparse_status convert(rocsparse_hyb_partition partition, int32_t width = -1)
    {
        const bool any = csr.host.nnz() > 0;
        return CALL_TYPED(type, csr2hyb, on.handle, csr.host.rows, csr.host.cols, csr.descr,
                          any ? csr.values() : any_pointer{unread}, csr.offsets.data(),
                          any ? csr.indices.data() : unread, hyb, width, partition);
    }

    void expect_arrays(int32_t width) const
    {
        const members seen = members_of(hyb);
        const reference::hyb_matrix expected(host(), width, csr.base);
        ASSERT_EQ(std::tuple(seen.m, seen.n, seen.ell_width, seen.ell_nnz, seen.coo_nnz),
                  std::tuple(csr.host.rows, csr.host.cols, width, width * csr.host.rows,
                             std::ssize(expected.coo_val)));
        EXPECT_TRUE(holds(seen.ell_col_ind, expected.ell_col_ind));
        EXPECT_TRUE(holds(seen.ell_val, encode(expected.ell_val, type)));
        EXPECT_TRUE(holds(seen.coo_row_ind, expected.coo_row_ind));
        EXPECT_TRUE(holds(seen.coo_col_ind, expected.coo_col_ind));
        EXPECT_TRUE(holds(seen.coo_val, encode(expected.coo_val, type)));
    }

    void expect_way_back(bool captured)
    {
        size_t bytes = 0;
        check(rocsparse_hyb2csr_buffer_size(on.handle, csr.descr, hyb, csr.offsets.data(), &bytes));
        scratch buffer(on.stream, bytes, placement::misaligned);
        csr.spoil_offsets();
        csr.spoil_entries();
        buffer.run(
            captured,
            [&]
            {
                check(CALL_TYPED(type, hyb2csr, on.handle, csr.descr, hyb, csr.values(),
                                 csr.offsets.data(), csr.indices.data(),
                                 csr.host.nnz() > 0 ? buffer.data() : nullptr));
            },
            [&] { csr.expect_its_contents(); });
    }

    // Whole numbers make it exact.
    void expect_product(rocsparse_operation operation, double beta, rocsparse_pointer_mode mode,
                        bool captured) const
    {
        const csr_matrix<number> op_a = reference::applied(host(), operation);
        typed_array x(on.stream, op_a.nnz() > 0 ? op_a.cols : 0, type),
            y(on.stream, op_a.rows, type);
        x.upload(random_numbers(op_a.nnz() > 0 ? op_a.cols : 0, type, true, 2));
        const numbers before = beta == 0 ? numbers(op_a.rows, quiet_nan<number>())
                                         : random_numbers(op_a.rows, type, true, 3);
        numbers expected(op_a.rows, number{});
        for(int32_t row = 0; row < op_a.rows; ++row)
        {
            std::complex<double> sum = beta == 0 ? 0 : beta * widen(before[row]);
            for(int32_t at = op_a.row_ptr[row]; at < op_a.row_ptr[row + 1]; ++at)
                sum += 2.0 * widen(op_a.values[at]) * widen(x.uploaded()[op_a.col_ind[at]]);
            expected[row] = sum;
        }
        const typed_scalars scalars(on.stream, reals({2, beta}), type, mode);
        const auto factor = [&](int which) { return any_const_pointer{scalars.pointer(which)}; };
        check(rocsparse_set_pointer_mode(on.handle, mode));
        y.upload(before);
        call_and_verify(
            on.stream, captured,
            [&]
            {
                check(CALL_TYPED(type, hybmv, on.handle, operation, factor(0), csr.descr, hyb,
                                 any_pointer{x.data()}, factor(1), any_pointer{y.data()}));
            },
            [&]
            {
                EXPECT_TRUE(y.to_host() == expected);
                y.upload(before);
            });
    }

    [[nodiscard]] rocsparse_data_status fault(rocsparse_storage_mode storage = {},
                                              rocsparse_matrix_type kind = {}) const
    {
        size_t bytes = 0;
        check(rocsparse_check_matrix_hyb_buffer_size(on.handle, hyb, csr.base, kind, {}, storage,
                                                     &bytes));
        const scratch buffer(on.stream, bytes);
        auto found = rocsparse_data_status_invalid_offset_ptr;
        check(rocsparse_check_matrix_hyb(on.handle, hyb, csr.base, kind, {}, storage, &found,
                                         buffer.data()));
        return found;
    }
};

TEST(hybrid, gives_the_known_result)
{
    const context on;
    const converted a(on, example);
    const members seen = members_of(a.hyb);
    ASSERT_EQ(std::pair(seen.ell_width, seen.coo_nnz), std::pair(2, 1));
    EXPECT_TRUE(holds<int32_t>(seen.ell_col_ind, {0, -1, 1, 1, -1, -1}));
    EXPECT_TRUE(holds<double>(seen.ell_val, {1, 0, 4, 2, 0, 0}));
    EXPECT_TRUE(holds<int32_t>(seen.coo_row_ind, {0}) && holds<int32_t>(seen.coo_col_ind, {2})
                && holds<double>(seen.coo_val, {3}));
    const launches launched;
    a.expect_product(plain, 0, rocsparse_pointer_mode_host, false);
    EXPECT_TRUE(launched.include("spmv_coo"));
}

TEST(hybrid, matches_the_reference)
{
    const context on;
    int number = 0;
    for(const csr_pattern<>& pattern :
        std::vector<csr_pattern<>>{{0, 0, {0}, {}},
                                   {0, 3, {0}, {}},
                                   {2, 0, {0, 0, 0}, {}},
                                   {1, 3, {0, 0}, {}},
                                   {2, 3, {0, 0, 0}, {}},
                                   {1, 1, {0, 1}, {0}},
                                   random_pattern(33, 65, 1500, 1),
                                   random_pattern(2, 4000, 5000, 2),
                                   make_pattern(shape::hubs, 700),
                                   make_pattern(shape::empty_rows, 130)})
        for(const auto partition : {automatic, users, rocsparse_hyb_partition_max})
        {
            SCOPED_TRACE(++number);
            const rocsparse_datatype type = all_precisions[number % 4];
            converted a(on, {pattern, {}, random_numbers(pattern.nnz(), type, true, 1)}, type,
                        static_cast<rocsparse_index_base>(number / 4 % 2));
            const int32_t rows = std::max(pattern.rows, 1);
            int32_t width = partition == automatic ? (pattern.nnz() - 1) / rows + 1
                            : partition == users   ? number % 2
                                                   : longest_row(pattern);
            width = pattern.rows > 0 && pattern.cols > 0 ? width : 0;
            if(width > (2 * pattern.nnz() - 1) / rows + 1)
            {
                EXPECT_STATUS(invalid_value, a.convert(partition, width));
                continue;
            }
            check(a.convert(partition, width));
            a.expect_arrays(width);
            a.expect_way_back(number % 2 == 0);
            EXPECT_EQ(a.fault(), rocsparse_data_status_success);
            for(const auto operation :
                {plain, rocsparse_operation_transpose, rocsparse_operation_conjugate_transpose})
                a.expect_product(operation, (number + operation) % 3,
                                 static_cast<rocsparse_pointer_mode>(number / 2 % 2),
                                 (number + operation) % 2 == 0);
        }
}

TEST(hybrid, copies_are_deep)
{
    const context on;
    converted a(on, example);
    const hyb_mat copy;
    check(rocsparse_copy_hyb_mat(copy, a.hyb));
    check(rocsparse_copy_hyb_mat(copy, a.hyb));
    EXPECT_STATUS(invalid_pointer, rocsparse_copy_hyb_mat(copy, copy));
    EXPECT_STATUS(invalid_pointer, rocsparse_copy_hyb_mat(
                                       copy, converted(on, example, rocsparse_datatype_f32_r).hyb));
    check(a.convert(users, 1));
    EXPECT_STATUS(invalid_pointer, rocsparse_copy_hyb_mat(copy, a.hyb));
    a.hyb = {};
    check(rocsparse_copy_hyb_mat(a.hyb, hyb_mat()));
    check(rocsparse_copy_hyb_mat(a.hyb, copy));
    EXPECT_NE(members_of(a.hyb).ell_val, members_of(copy).ell_val);
    a.expect_arrays(2);
}

TEST(hybrid, faults_are_found_in_both_parts)
{
    const context on;
    EXPECT_EQ(converted(on, {example, {}, {INFINITY, 2, NAN, 4}}).fault(),
              rocsparse_data_status_inf);
    EXPECT_EQ(converted(on, {example, {}, {1, 2, NAN, 4}}).fault(), rocsparse_data_status_nan);
    EXPECT_EQ(converted(on, example).fault({}, rocsparse_matrix_type_triangular),
              rocsparse_data_status_invalid_fill);
    const converted unsorted(on, {{3, 3, {0, 3, 3, 4}, {1, 0, 2, 1}}, {}, example.values});
    EXPECT_EQ(unsorted.fault(), rocsparse_data_status_invalid_sorting);
    EXPECT_EQ(unsorted.fault(rocsparse_storage_mode_unsorted), rocsparse_data_status_success);
}

TEST(hybrid, refuses_bad_arguments)
{
    const context on;
    converted a(on, example);
    const mat_descr descr;
    const auto general = rocsparse_matrix_type_general;
    const auto lower = rocsparse_fill_mode_lower;
    const auto sorted = rocsparse_storage_mode_sorted;
    sweep_arguments(rocsparse_create_hyb_mat, unread);
    sweep_arguments(rocsparse_destroy_hyb_mat, unread);
    sweep_arguments(rocsparse_copy_hyb_mat, unread, unread);
    sweep_arguments(rocsparse_scsr2hyb, on.handle, 3, 3, descr, unread, unread, unread, a.hyb,
                    unchecked(0), automatic);
    sweep_arguments(rocsparse_hyb2csr_buffer_size, on.handle, descr, a.hyb, unread, unread);
    sweep_arguments(rocsparse_dhyb2csr, on.handle, descr, a.hyb, unread, unread, unread, unread);
    sweep_arguments(rocsparse_dhybmv, on.handle, plain, unread, descr, a.hyb, unread, unread,
                    unread);
    sweep_arguments(rocsparse_chybmv, on.handle, plain, unread, descr, hyb_mat(), unread, unread,
                    unread);
    sweep_arguments(rocsparse_check_matrix_hyb_buffer_size, on.handle, a.hyb, a.csr.base, general,
                    lower, sorted, unread);
    sweep_arguments(rocsparse_check_matrix_hyb, on.handle, a.hyb, a.csr.base, general, lower,
                    sorted, unread, unread);

    EXPECT_STATUS(invalid_value, a.convert(users, -1));
    EXPECT_STATUS(invalid_value, a.convert(users, 4));
    const device_array<int32_t> falling(host_vector<int32_t>{0, 5, 0});
    EXPECT_STATUS(invalid_value, rocsparse_dcsr2hyb(on.handle, 2, 2, descr, unread, falling.data(),
                                                    unread, a.hyb, 0, automatic));
    a.expect_arrays(2);
    EXPECT_STATUS(type_mismatch,
                  rocsparse_shyb2csr(on.handle, descr, a.hyb, unread, unread, unread, unread));
    const auto multiply = [&]
    { return rocsparse_dhybmv(on.handle, plain, unread, descr, a.hyb, unread, unread, unread); };
    check(rocsparse_set_mat_storage_mode(descr, rocsparse_storage_mode_unsorted));
    EXPECT_STATUS(requires_sorted_storage, multiply());
    check(rocsparse_set_mat_type(descr, rocsparse_matrix_type_triangular));
    EXPECT_STATUS(not_implemented, multiply());

    const int32_t negative = -1;
    std::memcpy(static_cast<void*>(a.hyb.get()), &negative, sizeof(negative));
    EXPECT_STATUS(invalid_size, rocsparse_dhyb2csr(on.handle, a.csr.descr, a.hyb, unread, unread,
                                                   unread, unread));
}
} // namespace
} // namespace tests
