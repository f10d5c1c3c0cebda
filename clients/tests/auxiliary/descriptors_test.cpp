// The descriptors of the generic interface. No call here may read an array.
#include "common/generic_descr.hpp"
#include "tests/support/argument_sweep.hpp"

namespace tests
{
namespace
{
constexpr auto i32 = rocsparse_indextype_i32;
constexpr auto i64 = rocsparse_indextype_i64;
constexpr auto one = rocsparse_index_base_one;
constexpr auto f64 = rocsparse_datatype_f64_r;
constexpr auto by_row = rocsparse_order_row;
constexpr int64_t beyond_i32 = int64_t{1} << 31;

// Distinct arrays.
void* const p = reinterpret_cast<void*>(0x10);
void* const q = reinterpret_cast<void*>(0x20);
void* const r = reinterpret_cast<void*>(0x30);

template <typename Descriptor>
rocsparse_status destroy(Descriptor descr)
{
    if constexpr(std::is_convertible_v<Descriptor, rocsparse_const_dnvec_descr>)
        return rocsparse_destroy_dnvec_descr(descr);
    else if constexpr(std::is_convertible_v<Descriptor, rocsparse_const_dnmat_descr>)
        return rocsparse_destroy_dnmat_descr(descr);
    else
        return rocsparse_destroy_spmat_descr(descr);
}

// The status of a creation, which must give a descriptor exactly if it succeeds.
template <typename Descriptor, typename... Parameters, typename... Arguments>
rocsparse_status try_create(rocsparse_status (*create)(Descriptor*, Parameters...),
                            Arguments... arguments)
{
    Descriptor descr = nullptr;
    const rocsparse_status status = create(&descr, arguments...);
    EXPECT_EQ(descr != nullptr, status == rocsparse_status_success);
    if(descr)
        check(destroy(descr));
    return status;
}

// Sweeps a getter, and expects its outputs to be `expected`.
template <typename Descriptor, typename... Outputs>
void expect_gives(rocsparse_status (*get)(Descriptor, Outputs*...),
                  std::type_identity_t<Descriptor> descr, std::type_identity_t<Outputs>... expected)
{
    std::tuple<Outputs...> outputs{};
    EXPECT_STATUS(success,
                  std::apply([&](auto&... each) { return get(descr, &each...); }, outputs));
    EXPECT_TRUE(outputs == std::tuple(expected...));
    sweep_arguments(get, descr, static_cast<Outputs*>(unread)...);
}

// Sweeps a creation, and expects the getter to give back its arguments.
template <typename Descriptor, typename... Parameters, typename Getter, typename... Given>
void expect_round_trip(rocsparse_status (*create)(Descriptor*, Parameters...), Getter get,
                       Given... given)
{
    sweep_arguments(create, unread, given...);
    Descriptor descr = nullptr;
    check(create(&descr, given...));
    expect_gives(get, descr, given...);
    EXPECT_STATUS(success, destroy(descr));
}

// Each is 3 x 4 with 6 entries.
struct descriptors : testing::Test
{
    dnvec_descr vector = make_descr<dnvec_descr>(rocsparse_create_dnvec_descr, 3, p, f64);
    dnmat_descr dense =
        make_descr<dnmat_descr>(rocsparse_create_dnmat_descr, 3, 4, 5, p, f64, by_row);
    spmat_descr coo =
        make_descr<spmat_descr>(rocsparse_create_coo_descr, 3, 4, 6, p, q, r, i32, one, f64);
    spmat_descr aos =
        make_descr<spmat_descr>(rocsparse_create_coo_aos_descr, 3, 4, 6, q, r, i32, one, f64);
    spmat_descr csr =
        make_descr<spmat_descr>(rocsparse_create_csr_descr, 3, 4, 6, p, q, r, i64, i32, one, f64);
    spmat_descr csc =
        make_descr<spmat_descr>(rocsparse_create_csc_descr, 3, 4, 6, p, q, r, i64, i32, one, f64);
    spmat_descr ell =
        make_descr<spmat_descr>(rocsparse_create_ell_descr, 3, 4, q, r, 2, i32, one, f64);
};

TEST_F(descriptors, give_back_what_they_were_made_of)
{
    expect_round_trip(rocsparse_create_dnvec_descr, rocsparse_dnvec_get, 3, p, f64);
    expect_round_trip(rocsparse_create_const_dnvec_descr, rocsparse_const_dnvec_get, 3, p, f64);
    expect_round_trip(rocsparse_create_dnmat_descr, rocsparse_dnmat_get, 3, 4, at_least{4}, p, f64,
                      by_row);
    expect_round_trip(rocsparse_create_const_dnmat_descr, rocsparse_const_dnmat_get, 3, 4,
                      at_least{3}, p, f64, rocsparse_order_column);
    expect_round_trip(rocsparse_create_coo_descr, rocsparse_coo_get, 3, 4, 6, p, q, r, i32, one,
                      f64);
    expect_round_trip(rocsparse_create_const_coo_descr, rocsparse_const_coo_get, 3, 4, 6, p, q, r,
                      i32, one, f64);
    expect_round_trip(rocsparse_create_coo_aos_descr, rocsparse_coo_aos_get, 3, 4, 6, p, q, i64,
                      one, f64);
    expect_round_trip(rocsparse_create_ell_descr, rocsparse_ell_get, 3, 4, p, q, 2, i64, one, f64);

    const auto compressed = [](auto create, auto get)
    { expect_round_trip(create, get, 3, 4, 6, p, q, r, i64, i32, one, f64); };
    compressed(rocsparse_create_csr_descr, rocsparse_csr_get);
    compressed(rocsparse_create_const_csr_descr, rocsparse_const_csr_get);
    compressed(rocsparse_create_csc_descr, rocsparse_csc_get);
    compressed(rocsparse_create_const_csc_descr, rocsparse_const_csc_get);
}

TEST_F(descriptors, of_all_formats_share_getters)
{
    int format = rocsparse_format_coo;
    for(const rocsparse_spmat_descr a : {coo.get(), aos.get(), csr.get(), csc.get(), ell.get()})
    {
        expect_gives(rocsparse_spmat_get_format, a, rocsparse_format(format++));
        expect_gives(rocsparse_spmat_get_size, a, 3, 4, 6);
        expect_gives(rocsparse_spmat_get_index_base, a, one);
        expect_gives(rocsparse_spmat_get_values, a, r);
    }
}

// Sweeps a setter, and then makes the call.
template <typename Setter, typename... Given>
void sweep_and_set(Setter set, const Given&... given)
{
    sweep_arguments(set, given...);
    EXPECT_STATUS(success, set(given...));
}

TEST_F(descriptors, take_new_values)
{
    sweep_and_set(rocsparse_dnvec_set_values, vector, q);
    expect_gives(rocsparse_dnvec_get_values, vector, q);
    expect_gives(rocsparse_const_dnvec_get_values, vector, q);
    sweep_and_set(rocsparse_dnmat_set_values, dense, q);
    expect_gives(rocsparse_dnmat_get_values, dense, q);
    expect_gives(rocsparse_const_dnmat_get_values, dense, q);
    sweep_and_set(rocsparse_spmat_set_values, csr, p);
    expect_gives(rocsparse_const_spmat_get_values, csr, p);
}

TEST_F(descriptors, take_new_pointers)
{
    sweep_and_set(rocsparse_coo_set_pointers, coo, q, r, p);
    expect_gives(rocsparse_coo_get, coo, 3, 4, 6, q, r, p, i32, one, f64);
    sweep_and_set(rocsparse_coo_aos_set_pointers, aos, r, p);
    expect_gives(rocsparse_const_coo_aos_get, aos, 3, 4, 6, r, p, i32, one, f64);
    sweep_and_set(rocsparse_csr_set_pointers, csr, q, r, p);
    expect_gives(rocsparse_csr_get, csr, 3, 4, 6, q, r, p, i64, i32, one, f64);
    sweep_and_set(rocsparse_csc_set_pointers, csc, q, r, p);
    expect_gives(rocsparse_csc_get, csc, 3, 4, 6, q, r, p, i64, i32, one, f64);
    sweep_and_set(rocsparse_ell_set_pointers, ell, r, p);
    expect_gives(rocsparse_const_ell_get, ell, 3, 4, r, p, 2, i32, one, f64);
}

TEST_F(descriptors, become_batches)
{
    expect_gives(rocsparse_dnmat_get_strided_batch, dense, 1, 0);
    sweep_and_set(rocsparse_dnmat_set_strided_batch, dense, at_least{1}, 0);
    check(rocsparse_dnmat_set_strided_batch(dense, 7, beyond_i32));
    EXPECT_STATUS(invalid_size, rocsparse_dnmat_set_strided_batch(dense, 0, 20));
    expect_gives(rocsparse_dnmat_get_strided_batch, dense, 7, beyond_i32);

    const auto expect_batch = [](auto set, rocsparse_spmat_descr a, auto... strides)
    {
        sweep_arguments(set, a, at_least{1}, strides...);
        expect_gives(rocsparse_spmat_get_strided_batch, a, 1);
        EXPECT_STATUS(success, set(a, 7, strides...));
        expect_gives(rocsparse_spmat_get_strided_batch, a, 7);
    };
    expect_batch(rocsparse_coo_set_strided_batch, coo, 6);
    expect_batch(rocsparse_coo_set_strided_batch, aos, 6);
    expect_batch(rocsparse_csr_set_strided_batch, csr, 0, 6);
    expect_batch(rocsparse_csc_set_strided_batch, csc, 5, 6);
    expect_batch(rocsparse_spmat_set_strided_batch, ell);
}

TEST_F(descriptors, keep_each_attribute_apart)
{
    const auto attributes = [&]
    {
        std::vector<int> values(4, -1);
        for(int i = 0; i < 4; ++i)
            check(rocsparse_spmat_get_attribute(csr, rocsparse_spmat_attribute(i), &values[i],
                                                sizeof(int)));
        return values;
    };
    std::vector<int> expected(4, 0);
    for(const auto& [attribute, last] : {std::pair{rocsparse_spmat_fill_mode, 1},
                                         {rocsparse_spmat_diag_type, 1},
                                         {rocsparse_spmat_matrix_type, 3},
                                         {rocsparse_spmat_storage_mode, 1}})
    {
        sweep_arguments(rocsparse_spmat_get_attribute, csr, attribute, unread, at_least{4});
        sweep_arguments(rocsparse_spmat_set_attribute, csr, attribute, unread, at_least{4});
        for(const int bad : {-1, last + 1})
            EXPECT_STATUS(invalid_value, rocsparse_spmat_set_attribute(csr, attribute, &bad, 4));
        EXPECT_EQ(attributes(), expected);
        check(rocsparse_spmat_set_attribute(csr, attribute, &last, 4));
        expected[attribute] = last;
        EXPECT_EQ(attributes(), expected);
    }
}

TEST_F(descriptors, refuse_the_calls_of_another_format)
{
    EXPECT_STATUS(invalid_value, rocsparse_csr_set_pointers(csc, r, r, p));
    EXPECT_STATUS(invalid_value, rocsparse_csc_set_strided_batch(csr, 2, 0, 6));
    EXPECT_STATUS(invalid_value, rocsparse_coo_set_strided_batch(csr, 2, 6));
    EXPECT_STATUS(invalid_value, rocsparse_coo_aos_get(coo, unread, unread, unread, unread, unread,
                                                       unread, unread, unread));
    expect_gives(rocsparse_spmat_get_values, csc, r);
}

TEST_F(descriptors, need_no_arrays_when_empty)
{
    constexpr std::nullptr_t no = nullptr;
    EXPECT_STATUS(success, try_create(rocsparse_create_dnvec_descr, 0, no, f64));
    EXPECT_STATUS(success, try_create(rocsparse_create_dnmat_descr, 3, 0, 0, no, f64, by_row));
    EXPECT_STATUS(success,
                  try_create(rocsparse_create_coo_descr, 3, 4, 0, no, no, no, i32, one, f64));
    EXPECT_STATUS(success,
                  try_create(rocsparse_create_csr_descr, 3, 4, 0, no, no, no, i32, i32, one, f64));
    EXPECT_STATUS(success, try_create(rocsparse_create_ell_descr, 3, 4, no, no, 0, i32, one, f64));
}

TEST_F(descriptors, refuse_sizes_beyond_their_types)
{
    const auto make_csr = [](int64_t rows, int64_t cols, int64_t nnz, rocsparse_indextype offsets,
                             rocsparse_indextype indices)
    {
        return try_create(rocsparse_create_csr_descr, rows, cols, nnz, p, q, r, offsets, indices,
                          one, f64);
    };
    EXPECT_STATUS(invalid_size, make_csr(beyond_i32, 4, 6, i64, i32));
    EXPECT_STATUS(invalid_size, make_csr(3, beyond_i32, 6, i64, i32));
    EXPECT_STATUS(success, make_csr(beyond_i32, beyond_i32, 6, i64, i64));
    EXPECT_STATUS(invalid_size, make_csr(1 << 20, 1 << 20, beyond_i32 - 1, i32, i32));
    EXPECT_STATUS(success, make_csr(1 << 20, 1 << 20, beyond_i32 - 2, i32, i32));
    EXPECT_STATUS(success, make_csr(1 << 20, 1 << 20, beyond_i32, i64, i32));
    EXPECT_STATUS(invalid_size, make_csr(3, 0, 1, i32, i32));

    const auto make_ell = [](int64_t rows, int64_t width, rocsparse_indextype indices)
    { return try_create(rocsparse_create_ell_descr, rows, rows, p, q, width, indices, one, f64); };
    EXPECT_STATUS(success, make_ell(1 << 20, 1 << 20, i32));
    EXPECT_STATUS(invalid_size, make_ell(3, beyond_i32, i32));
    EXPECT_STATUS(invalid_size, make_ell(2 * beyond_i32, beyond_i32, i64));
}

// Each has 4 x 4 scalars, in blocks of 2 x 2.
struct block_descriptors : testing::Test
{
    static constexpr auto by_columns = rocsparse_direction_column;

    spmat_descr bsr = make_descr<spmat_descr>(rocsparse_create_bsr_descr, 2, 2, 3, by_columns, 2, p,
                                              q, r, i64, i32, one, f64);
    spmat_descr bell = make_descr<spmat_descr>(rocsparse_create_bell_descr, 4, 4, by_columns, 2, 2,
                                               q, r, i32, one, f64);
};

TEST_F(block_descriptors, give_back_what_they_were_made_of)
{
    expect_round_trip(rocsparse_create_bsr_descr, rocsparse_bsr_get, 3, 4, 6, by_columns,
                      at_least{1}, p, q, r, i64, i32, one, f64);
    expect_round_trip(rocsparse_create_bell_descr, rocsparse_bell_get, 3, 4, by_columns,
                      at_least{1}, 2, p, q, i64, one, f64);
    expect_round_trip(rocsparse_create_const_bell_descr, rocsparse_const_bell_get, 6, 9,
                      rocsparse_direction_row, 3, 6, p, q, i32, one, f64);
    expect_gives(rocsparse_spmat_get_format, bsr, rocsparse_format_bsr);
    expect_gives(rocsparse_spmat_get_format, bell, rocsparse_format_bell);
    expect_gives(rocsparse_spmat_get_size, bsr, 2, 2, 3);
    expect_gives(rocsparse_spmat_get_size, bell, 4, 4, 8);
    sweep_and_set(rocsparse_bsr_set_pointers, bsr, q, r, p);
    expect_gives(rocsparse_const_bsr_get, bsr, 2, 2, 3, by_columns, 2, q, r, p, i64, i32, one, f64);
}

TEST_F(block_descriptors, refuse_impossible_sizes_and_need_no_arrays_when_empty)
{
    const auto make_bsr = [](int64_t mb, int64_t nnzb, int64_t block_dim, void* arrays = p)
    {
        return try_create(rocsparse_create_bsr_descr, mb, mb, nnzb, by_columns, block_dim, arrays,
                          arrays, arrays, i64, i64, one, f64);
    };
    EXPECT_STATUS(success, make_bsr(3, 9, 2));
    EXPECT_STATUS(invalid_size, make_bsr(3, 10, 2));
    EXPECT_STATUS(success, make_bsr(4 * beyond_i32, beyond_i32, 2));
    EXPECT_STATUS(invalid_size, make_bsr(3, 1, beyond_i32));
    EXPECT_STATUS(invalid_size, make_bsr(beyond_i32, beyond_i32, 1 << 16));
    EXPECT_STATUS(success, make_bsr(3, 0, 2, nullptr));

    const auto make_bell = [](int64_t ell_cols, void* arrays)
    {
        return try_create(rocsparse_create_bell_descr, 4, 6, by_columns, 2, ell_cols, arrays,
                          arrays, i32, one, f64);
    };
    EXPECT_STATUS(success, make_bell(6, p));
    EXPECT_STATUS(invalid_size, make_bell(8, p));
    EXPECT_STATUS(success, make_bell(0, nullptr));
}

TEST_F(block_descriptors, refuse_the_calls_of_another_format)
{
    EXPECT_STATUS(invalid_value, rocsparse_csr_set_pointers(bsr, p, q, r));
    EXPECT_STATUS(invalid_value, rocsparse_ell_set_pointers(bell, q, r));
    EXPECT_STATUS(invalid_value, rocsparse_bsr_set_pointers(bell, p, q, r));
    EXPECT_STATUS(invalid_value, rocsparse_coo_set_strided_batch(bsr, 2, 6));
    EXPECT_STATUS(invalid_value, rocsparse_coo_set_strided_batch(bell, 2, 6));
}

TEST_F(block_descriptors, are_not_implemented_in_routines_for_other_formats)
{
    const context on;
    const auto x = make_descr<dnvec_descr>(rocsparse_create_dnvec_descr, 4, p, f64);
    const auto B = make_descr<dnmat_descr>(rocsparse_create_dnmat_descr, 4, 4, 4, p, f64, by_row);
    constexpr auto plain = rocsparse_operation_none;
    const double scale = 1;
    size_t size = 0;
    const auto expect_refused = [&](auto routine, const auto&... arguments)
    { EXPECT_STATUS(not_implemented, routine(on.handle, arguments..., &size, r)); };
    for(const rocsparse_spmat_descr A : {bsr.get(), bell.get()})
    {
        for(const auto stage : {rocsparse_spsv_stage_buffer_size, rocsparse_spsv_stage_compute})
            expect_refused(rocsparse_spsv, plain, &scale, A, x, x, f64, rocsparse_spsv_alg_default,
                           stage);
        expect_refused(rocsparse_spsm, plain, plain, &scale, A, B, B, f64,
                       rocsparse_spsm_alg_default, rocsparse_spsm_stage_compute);
        expect_refused(rocsparse_sparse_to_dense, A, B, rocsparse_sparse_to_dense_alg_default);
        expect_refused(rocsparse_dense_to_sparse, B, A, rocsparse_dense_to_sparse_alg_default);
        EXPECT_STATUS(not_implemented,
                      rocsparse_sddmm(on.handle, plain, plain, &scale, B, B, &scale, A, f64,
                                      rocsparse_sddmm_alg_default, r));
    }
    expect_refused(rocsparse_spmv, plain, &scale, bell, x, &scale, x, f64,
                   rocsparse_spmv_alg_default, rocsparse_spmv_stage_compute);
    expect_refused(rocsparse_spmm, plain, plain, &scale, bsr, B, &scale, B, f64,
                   rocsparse_spmm_alg_default, rocsparse_spmm_stage_compute);
    expect_refused(rocsparse_check_spmat, bell, unread, rocsparse_check_spmat_stage_compute);
}

TEST_F(descriptors, refuse_unknown_types_and_null)
{
    for(const int gap : {153, 156, 159, 164})
        EXPECT_STATUS(invalid_value,
                      try_create(rocsparse_create_dnvec_descr, 3, p, rocsparse_datatype(gap)));
    sweep_arguments(rocsparse_destroy_dnvec_descr, vector);
    sweep_arguments(rocsparse_destroy_dnmat_descr, dense);
    sweep_arguments(rocsparse_destroy_spmat_descr, csr);
}
} // namespace
} // namespace tests
