// Level 1, its generic twins and the sparse vector's descriptor.
#include "reference/sparse_vector.hpp"
#include "tests/support/argument_sweep.hpp"
#include "tests/support/choices.hpp"
#include "tests/support/guarded.hpp"

namespace tests
{
namespace
{
constexpr auto zero = rocsparse_index_base_zero;
constexpr auto one = rocsparse_index_base_one;
constexpr auto i32 = rocsparse_indextype_i32;
constexpr auto i64 = rocsparse_indextype_i64;
constexpr auto i8_r = rocsparse_datatype_i8_r;
constexpr auto f32_r = rocsparse_datatype_f32_r;
constexpr auto none = rocsparse_operation_none;

struct settings
{
    int32_t size;
    int32_t nnz;
    rocsparse_index_base base = zero;
    rocsparse_pointer_mode mode = rocsparse_pointer_mode_host;
    rocsparse_indextype index_type = i32; // of the generic routines
    rocsparse_operation trans = none;
};

// Calls in device pointer mode go through a graph.
template <typename T>
vector_values<T> run(vector_routine routine, settings s, const vector_values<T>& given, T alpha,
                     T beta)
{
    const context on;
    check(rocsparse_set_pointer_mode(on.handle, s.mode));
    const bool wide = is_generic(routine) && s.index_type == i64;
    const guarded_array narrow_indices(on.stream, random_positions<int32_t>(s.nnz, s.size, s.base));
    const guarded_array wide_indices(on.stream, random_positions<int64_t>(s.nnz, s.size, s.base));
    const guarded_array x(on.stream, given.x, placement::misaligned);
    const guarded_array y(on.stream, given.y, placement::misaligned);
    scalar a(on.stream, s.mode, alpha);
    scalar b(on.stream, s.mode, beta);
    scalar result(on.stream, s.mode, given.result);
    const vector_call<T> call{
        s.size,
        s.nnz,
        wide ? static_cast<void*>(wide_indices.data()) : narrow_indices.data(),
        wide ? i64 : i32,
        s.base,
        x.data(),
        y.data(),
        a.data(),
        b.data(),
        result.data(),
        s.trans};
    const guarded_bytes buffer(on.stream, s.nnz == 0 ? 0 : call.spvv_buffer_size(on.handle));
    const auto enqueue = [&] { check(call(on.handle, routine, buffer.data())); };
    if(s.mode == rocsparse_pointer_mode_device)
        captured_graph(on.stream, enqueue).replay();
    else
        enqueue();
    return {x.to_host(), y.to_host(), result.get()};
}

template <typename T>
vector_values<T> exact_values(settings s)
{
    return {small_integers<T>(s.nnz, 1), small_integers<T>(s.size, 2), T{0.5}};
}

template <typename T>
void expect_reference(vector_routine routine, settings s, const vector_values<T>& given, T alpha,
                      T beta)
{
    SCOPED_TRACE(std::string(vector_routine_names[static_cast<int>(routine)]) + ", nnz "
                 + std::to_string(s.nnz));
    const vector_values<T> actual = run(routine, s, given, alpha, beta);
    const vector_values<T> expected = reference::apply(
        routine, random_positions<int32_t>(s.nnz, s.size, 0), given, alpha, beta, s.trans);
    EXPECT_TRUE(actual.x == expected.x || same_bits(actual.x, expected.x));
    EXPECT_TRUE(actual.y == expected.y);
    EXPECT_TRUE(actual.result == expected.result);
}

TEST(sparse_vector, every_routine_matches_the_reference)
{
    constexpr auto host = rocsparse_pointer_mode_host;
    constexpr auto device = rocsparse_pointer_mode_device;
    for(const settings s : {settings{0, 0},
                            {9, 0, one, device, i64},
                            {1, 1, one},
                            {300, 257, zero, device, i32, rocsparse_operation_transpose},
                            {700, 700, one, host, i64, rocsparse_operation_conjugate_transpose},
                            {sized(3000, 3000000), sized(1100, 1100000), one, device, i64}})
        for_each_precision(
            [&]<typename T>(T)
            {
                for(size_t number = 0; number < vector_routine_names.size(); ++number)
                    if(const auto routine = static_cast<vector_routine>(number);
                       is_offered<T>(routine))
                        expect_reference(routine, s, exact_values<T>(s), make_scalar<T>(2, -1),
                                         make_scalar<T>(-3, 0.5));
            });
}

TEST(sparse_vector, zero_scalars_hide_nan_and_beta_one_keeps_y)
{
    for(const auto mode : both_pointer_modes)
    {
        const settings s{40, 7, zero, mode};
        const vector_values<double> finite = exact_values<double>(s);
        const auto nans = [](int32_t count)
        { return host_vector<double>(count, quiet_nan<double>()); };
        expect_reference<double>(vector_routine::axpby, s, {finite.x, nans(s.size)}, 2, 0);
        expect_reference<double>(vector_routine::axpby, s, finite, 2, 1);
        expect_reference<double>(vector_routine::axpyi, s, {nans(s.nnz), finite.y}, 0, 0);
    }
}

TEST(sparse_vector, a_dot_product_that_rounds_has_the_same_bits_each_time)
{
    settings s{sized(9000, 4000000), sized(9000, 4000000)};
    vector_values<float> given = exact_values<float>(s);
    random_stream random(3);
    for(float& value : given.x)
        value = random.value<float>();
    const float first = run(vector_routine::doti, s, given, 0.F, 0.F).result;
    EXPECT_EQ(run(vector_routine::doti, s, given, 0.F, 0.F).result, first);
    s.mode = rocsparse_pointer_mode_device;
    EXPECT_EQ(run(vector_routine::spvv, s, given, 0.F, 0.F).result, first);
}

spvec_descr sparse(int64_t size, int64_t nnz, void* indices, void* values,
                   rocsparse_indextype index_type, rocsparse_datatype type)
{
    return make_descr<spvec_descr>(rocsparse_create_spvec_descr, size, nnz, indices, values,
                                   index_type, one, type);
}

dnvec_descr dense(int64_t size, void* values, rocsparse_datatype type)
{
    return make_descr<dnvec_descr>(rocsparse_create_dnvec_descr, size, values, type);
}

template <typename J>
void expect_byte_results(rocsparse_indextype index_type)
{
    const context on;
    const guarded_array<J> indices(on.stream, {4, 1, 3});
    guarded_array<int8_t> x_val(on.stream, {-128, 127, 5}, placement::misaligned);
    const guarded_array<int8_t> y_val(on.stream, {100, 9, -2, 120}, placement::misaligned);
    const spvec_descr x = sparse(4, 3, indices.data(), x_val.data(), index_type, i8_r);
    const dnvec_descr y = dense(4, y_val.data(), i8_r);

    size_t bytes = 0;
    int32_t whole = 7;
    float real = 0;
    check(rocsparse_spvv(on.handle, none, x, y, &whole, rocsparse_datatype_i32_r, &bytes, nullptr));
    EXPECT_EQ(whole, 7);
    const guarded_bytes buffer(on.stream, bytes);
    check(rocsparse_spvv(on.handle, none, x, y, &whole, rocsparse_datatype_i32_r, &bytes,
                         buffer.data()));
    check(rocsparse_spvv(on.handle, none, x, y, &real, f32_r, &bytes, buffer.data()));
    EXPECT_EQ(whole, -2670);
    EXPECT_EQ(real, -2670);

    check(rocsparse_gather(on.handle, y, x));
    EXPECT_TRUE((x_val.to_host() == host_vector<int8_t>{120, 100, -2}));
    x_val.upload({1, -2, 3});
    check(rocsparse_scatter(on.handle, x, y));
    EXPECT_TRUE((y_val.to_host() == host_vector<int8_t>{-2, 9, 3, 1}));
}

TEST(sparse_vector, takes_bytes)
{
    expect_byte_results<int32_t>(i32);
    expect_byte_results<int64_t>(i64);
}

TEST(sparse_vector, scatters_integers)
{
    const context on;
    const guarded_array<int32_t> indices(on.stream, {3, 1});
    const guarded_array<int32_t> x(on.stream, {-1, INT32_MAX});
    const guarded_array<int32_t> y(on.stream, {5, 6, 7});
    const auto enqueue = [&]
    { check(rocsparse_isctr(on.handle, 2, x.data(), indices.data(), y.data(), one)); };
    captured_graph(on.stream, enqueue).replay();
    EXPECT_TRUE((y.to_host() == host_vector<int32_t>{INT32_MAX, 6, -1}));
}

TEST(sparse_vector, checks_each_argument)
{
    const context on;
    for_each_precision(
        [&]<typename T>(T)
        {
            sweep_arguments(axpyi<T>, on.handle, 3, unread, unread, unread, unread, zero);
            for(const auto dot : {doti<T>, dotci<T>})
                sweep_arguments(dot, on.handle, 3, unread, unread, unread, unread, zero);
            sweep_arguments(gthr<T>, on.handle, 3, unread, unread, unread, zero);
            sweep_arguments(gthrz<T>, on.handle, 3, unread, unread, unread, zero);
            sweep_arguments(sctr<T>, on.handle, 3, unread, unread, unread, zero);
            if constexpr(!is_complex<T>)
                sweep_arguments(roti<T>, on.handle, 3, unread, unread, unread, unread, unread,
                                zero);
        });
    sweep_arguments(rocsparse_isctr, on.handle, 3, unread, unread, unread, zero);

    const spvec_descr x = sparse(4, 3, unread, unread, i32, f32_r);
    const dnvec_descr y = dense(4, unread, f32_r);
    sweep_arguments(rocsparse_axpby, on.handle, unread, x, unread, y);
    sweep_arguments(rocsparse_gather, on.handle, y, x);
    sweep_arguments(rocsparse_scatter, on.handle, x, y);
    sweep_arguments(rocsparse_rot, on.handle, unread, unread, x, y);
    sweep_arguments(rocsparse_spvv, on.handle, none, x, y, unread, f32_r, unread,
                    unchecked<void*>(nullptr));
}

TEST(sparse_vector, refuses_operands_that_disagree_or_are_not_offered)
{
    const context on;
    const spvec_descr x = sparse(4, 3, unread, unread, i32, f32_r);
    const dnvec_descr y = dense(4, unread, f32_r);
    const spvec_descr x_bytes = sparse(4, 3, unread, unread, i32, i8_r);
    const dnvec_descr y_bytes = dense(4, unread, i8_r);
    const spvec_descr x_short = sparse(4, 3, unread, unread, rocsparse_indextype_u16, f32_r);
    EXPECT_STATUS(invalid_size, rocsparse_scatter(on.handle, x, dense(3, unread, f32_r)));
    EXPECT_STATUS(not_implemented, rocsparse_gather(on.handle, y_bytes, x));
    EXPECT_STATUS(not_implemented, rocsparse_axpby(on.handle, unread, x_short, unread, y));
    EXPECT_STATUS(not_implemented, rocsparse_rot(on.handle, unread, unread, x_bytes, y_bytes));
    EXPECT_STATUS(not_implemented,
                  rocsparse_spvv(on.handle, none, x_short, y, unread, f32_r, unread, nullptr));
    EXPECT_STATUS(not_implemented,
                  rocsparse_spvv(on.handle, none, x_bytes, y_bytes, unread, i8_r, unread, nullptr));
    EXPECT_STATUS(not_implemented, rocsparse_spvv(on.handle, none, x, y, unread,
                                                  rocsparse_datatype_f64_r, unread, nullptr));
}

template <typename Descriptor, typename Void>
void expect_round_trip(auto create, auto get, auto get_values)
{
    std::array<char, 2> arrays{};
    Descriptor x = nullptr;
    sweep_arguments(create, &x, at_least{3}, 3, unread, unread, i32, one, f32_r);
    EXPECT_STATUS(invalid_size, create(&x, int64_t{1} << 31, 3, unread, unread, i32, one, f32_r));
    check(create(&x, int64_t{1} << 40, 3, &arrays.front(), &arrays.back(), i64, one, i8_r));
    sweep_arguments(get, x, unread, unread, unread, unread, unread, unread, unread);
    sweep_arguments(get_values, x, unread);

    int64_t size = 0;
    int64_t nnz = 0;
    Void* indices = nullptr;
    Void* values = nullptr;
    auto index_type = i32;
    auto base = zero;
    auto type = f32_r;
    check(get(x, &size, &nnz, &indices, &values, &index_type, &base, &type));
    EXPECT_TRUE(size == int64_t{1} << 40 && nnz == 3 && index_type == i64 && base == one
                && type == i8_r);
    EXPECT_TRUE(indices == &arrays.front() && values == &arrays.back());
    check(get_values(x, &indices));
    EXPECT_EQ(indices, values);
    check(rocsparse_destroy_spvec_descr(x));
}

TEST(spvec_descr, gives_back_what_it_was_given)
{
    expect_round_trip<rocsparse_spvec_descr, void>(rocsparse_create_spvec_descr,
                                                   rocsparse_spvec_get, rocsparse_spvec_get_values);
    expect_round_trip<rocsparse_const_spvec_descr, const void>(rocsparse_create_const_spvec_descr,
                                                               rocsparse_const_spvec_get,
                                                               rocsparse_const_spvec_get_values);

    const spvec_descr x = sparse(4, 3, unread, unread, i32, f32_r);
    float replacement = 0;
    void* values = nullptr;
    auto base = zero;
    check(rocsparse_spvec_set_values(x, &replacement));
    check(rocsparse_spvec_get_values(x, &values));
    check(rocsparse_spvec_get_index_base(x, &base));
    EXPECT_EQ(values, &replacement);
    EXPECT_EQ(base, one);
    sweep_arguments(rocsparse_spvec_set_values, x, unread);
    sweep_arguments(rocsparse_spvec_get_index_base, x, unread);
    sweep_arguments(rocsparse_destroy_spvec_descr, x);
}
} // namespace
} // namespace tests
