// In CSR and CSC only the entries below the last offset count, however large nnz is.
#include "common/generic_descr.hpp"
#include "tests/support/patterns.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/unsorted.hpp"

namespace tests
{
namespace
{
constexpr auto base = rocsparse_index_base_one;
constexpr auto force = rocsparse_analysis_policy_force;
constexpr auto automatic = rocsparse_solve_policy_auto;
constexpr auto f64 = rocsparse_datatype_f64_r;
constexpr auto i32 = rocsparse_indextype_i32;

// A matrix on the device whose arrays go on for `extra` entries. They lie in its first column, or
// outside it.
struct padded_matrix : context
{
    padded_matrix(const csr_matrix<double>& a, int32_t extra)
        : m(a.rows), n(a.cols), entries(a.nnz()), nnz(entries + extra),
          offsets(stream, based(a.row_ptr, base)), indices(stream, padded_indices(a, extra)),
          values(stream, padded_values(a, extra))
    {
    }

    static index_list padded_indices(const csr_pattern<>& a, int32_t extra)
    {
        index_list all = based(a.col_ind, base);
        for(int32_t k = 0; k < extra; ++k)
            all.push_back(k % 3 == 2 ? INT32_MAX : base);
        return all;
    }

    static host_vector<double> padded_values(const csr_matrix<double>& a, int32_t extra)
    {
        host_vector<double> all = a.values;
        all.insert(all.end(), extra, 100);
        return all;
    }

    template <typename Stage, typename... Rest>
    void call(Stage stage, Rest... rest)
    {
        check(stage(handle, m, nnz, descr, values.data(), offsets.data(), indices.data(), info,
                    rest...));
    }

    spmat_descr describe(decltype(&rocsparse_create_csr_descr) create) const
    {
        return make_descr<spmat_descr>(create, m, n, nnz, offsets.data(), indices.data(),
                                       values.data(), i32, i32, base, f64);
    }

    int32_t m, n, entries, nnz;
    guarded_array<int32_t> offsets;
    guarded_array<int32_t> indices;
    guarded_array<double> values;
    mat_descr descr{base};
    mat_info info;
};

// `result_of` gives the same with any padding as without.
template <typename Result>
void expect_padding_ignored(const Result& result_of)
{
    for(const csr_matrix<double>& a :
        {csr_matrix<double>{{1, 1, {0, 1}, {0}}, {2}},
         csr_matrix<double>{{2, 2, {0, 0, 0}, {}}, {}}, make_matrix<double>(shape::grid, 36),
         make_matrix<double>(shape::mixed, sized(60, 900))})
    {
        padded_matrix exact(a, 0);
        const dense_matrix<double> expected = column_matrix(result_of(exact));
        for(const int32_t extra : {1, 2100})
        {
            padded_matrix padded(a, extra);
            EXPECT_TRUE(matches(column_matrix(result_of(padded)), expected))
                << a.rows << " rows, " << extra << " entries of padding";
        }
    }
}

TEST(padding, is_ignored_by_csrsv)
{
    for(const auto trans : {rocsparse_operation_none, rocsparse_operation_transpose})
        expect_padding_ignored(
            [&](padded_matrix& a)
            {
                const double one = 1;
                const guarded_array x(a.stream, random_vector<double>(a.m, 1));
                const auto call = [&](auto stage, auto... rest)
                { check(stage(a.handle, trans, a.m, a.nnz, rest...)); };
                size_t bytes = 0;
                a.call(rocsparse_dcsrilu0_buffer_size, &bytes);
                const scratch buffer(a.stream, bytes);
                call(rocsparse_dcsrsv_analysis, a.descr.get(), a.values.data(), a.offsets.data(),
                     a.indices.data(), a.info.get(), force, automatic, buffer.data());
                call(rocsparse_dcsrsv_solve, &one, a.descr.get(), a.values.data(), a.offsets.data(),
                     a.indices.data(), a.info.get(), x.data(), x.data(), automatic, buffer.data());
                return x.to_host();
            });
}

// The capture shows that the plan is recognised as that of the padded arrays.
TEST(padding, is_ignored_by_spsv)
{
    for(const auto create : {rocsparse_create_csr_descr, rocsparse_create_csc_descr})
        expect_padding_ignored(
            [&](padded_matrix& a)
            {
                const double one = 1;
                const spmat_descr matrix = a.describe(create);
                const guarded_array values(a.stream, random_vector<double>(a.m, 1));
                const dnvec_descr x = describe_vector(values.data(), a.m);
                size_t bytes = 0;
                const auto run = [&](rocsparse_spsv_stage stage, void* buffer)
                {
                    check(rocsparse_spsv(a.handle, rocsparse_operation_none, &one, matrix, x, x,
                                         f64, rocsparse_spsv_alg_default, stage, &bytes, buffer));
                };
                run(rocsparse_spsv_stage_buffer_size, nullptr);
                const scratch buffer(a.stream, bytes);
                run(rocsparse_spsv_stage_preprocess, buffer.data());
                captured_graph(a.stream, [&] { run(rocsparse_spsv_stage_compute, buffer.data()); })
                    .replay();
                return values.to_host();
            });
}

TEST(padding, is_neither_read_nor_written_by_the_factorizations)
{
    for(const bool lu : {true, false})
        expect_padding_ignored(
            [&](padded_matrix& a)
            {
                size_t bytes = 0;
                a.call(lu ? rocsparse_dcsrilu0_buffer_size : rocsparse_dcsric0_buffer_size, &bytes);
                const scratch buffer(a.stream, bytes);
                a.call(lu ? rocsparse_dcsrilu0_analysis : rocsparse_dcsric0_analysis, force,
                       automatic, buffer.data());
                a.call(lu ? rocsparse_dcsrilu0 : rocsparse_dcsric0, automatic, buffer.data());
                host_vector<double> factors = a.values.to_host();
                EXPECT_EQ(std::count(factors.begin() + a.entries, factors.end(), 100),
                          a.nnz - a.entries);
                factors.resize(a.entries);
                return factors;
            });
}

TEST(padding, is_ignored_by_sparse_to_dense)
{
    expect_padding_ignored(
        [&](padded_matrix& a)
        {
            const guarded_array values(a.stream, random_vector<double>(int64_t{a.m} * a.n, 1));
            const auto dense = make_descr<dnmat_descr>(rocsparse_create_dnmat_descr, a.m, a.n, a.m,
                                                       values.data(), f64, rocsparse_order_column);
            const scratch buffer(a.stream, sizeof(int32_t));
            check(rocsparse_sparse_to_dense(a.handle, a.describe(rocsparse_create_csr_descr), dense,
                                            rocsparse_sparse_to_dense_alg_default, nullptr,
                                            buffer.data()));
            return values.to_host();
        });
}

// The last rows are short, long or empty, and the padding is shorter or longer than a tile.
template <typename Body>
void for_each_unsorted_matrix(const Body& body)
{
    for(const index_list& lengths :
        {index_list{0}, index_list{5, 0, 9}, index_list{40, 3000, 0, 0}, index_list(300, 7)})
        for(const int32_t extra : {1, 2100})
        {
            SCOPED_TRACE(testing::Message() << lengths.size() << " rows, padding " << extra);
            const csr_pattern<> pattern = random_rows(lengths, 5000);
            padded_matrix a({pattern, host_vector<double>(pattern.nnz(), 1)}, extra);
            body(pattern, a);
        }
}

TEST(padding, stays_where_it_is_in_csrsort)
{
    for_each_unsorted_matrix(
        [](const csr_pattern<>& pattern, padded_matrix& a)
        {
            const index_list before = a.indices.to_host();
            index_list order = identity_order(a.nnz);
            const guarded_array perm(a.stream, order);
            size_t bytes = 0;
            check(rocsparse_csrsort_buffer_size(a.handle, a.m, a.n, a.nnz, a.offsets.data(),
                                                a.indices.data(), &bytes));
            const scratch buffer(a.stream, bytes);
            check(rocsparse_csrsort(a.handle, a.m, a.n, a.nnz, a.descr, a.offsets.data(),
                                    a.indices.data(), perm.data(), buffer.data()));

            const index_list sorted = stable_order(row_of_each_entry(pattern), pattern.col_ind);
            std::copy(sorted.begin(), sorted.end(), order.begin());
            EXPECT_TRUE(same_indices(perm.to_host(), order));
            EXPECT_TRUE(same_indices(a.indices.to_host(), gathered(before, order)));
        });
}

TEST(padding, gets_no_row_from_csr2coo)
{
    for_each_unsorted_matrix(
        [](const csr_pattern<>& pattern, padded_matrix& a)
        {
            const guarded_array rows(a.stream, index_list(a.nnz, -7));
            check(rocsparse_csr2coo(a.handle, a.offsets.data(), a.nnz, a.m, rows.data(), base));
            index_list expected = based(row_of_each_entry(pattern), base);
            expected.resize(a.nnz, -7);
            EXPECT_TRUE(same_indices(rows.to_host(), expected));
        });
}
} // namespace
} // namespace tests
