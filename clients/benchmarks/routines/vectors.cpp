// The routines that take no matrix: those on a sparse and a dense vector, and the permutations.
#include "benchmarks/exact_problem.hpp"
#include "benchmarks/routine.hpp"
#include "common/limits.hpp"
#include "common/matrix_market.hpp"
#include "reference/sparse_vector.hpp"

namespace bench
{
namespace
{
using namespace clients;

// The size of a case, once its options are known to make sense.
int32_t checked_size(const context& run, int32_t size)
{
    const options& chosen = run.chosen;
    if(!chosen.files.empty() || !chosen.generated.empty() || chosen.grid || !chosen.suite.empty()
       || !chosen.rhs_file.empty())
        throw input_error(run.routine + " takes sizes, and no matrix or --rhs");
    require_memory("a vector of this size", 6.0 * size * (chosen.precision == 'z' ? 16 : 8));
    return size;
}

host_vector<int32_t> sorted_positions(int32_t nnz, int32_t size)
{
    host_vector<int32_t> positions = random_positions<int32_t>(nnz, size, 0);
    std::sort(positions.begin(), positions.end());
    return positions;
}

// With no peer to share it with, a problem makes its own calls.
template <typename Problem>
struct self_calling : direct_contender
{
    using problem_type = Problem;

    explicit self_calling(Problem& made) : operands(made) {}
    void prepare() override { operands.prepare(); }
    void run() override { check(operands.call(), operands.run.routine.c_str()); }

    Problem& operands;
};

template <typename T>
struct vector_problem : problem
{
    explicit vector_problem(const context& of) : run(of)
    {
        if(!is_offered<T>(routine))
            throw input_error(run.routine + " does not take -r " + precision_letter<T>);
    }

    void prepare()
    {
        x.upload(given.x);
        y.upload(given.y);
        dot = given.result;
    }

    rocsparse_status call() { return arguments(run.handle, routine, buffer.data()); }

    void describe(result& outcome) const override
    {
        using r = vector_routine;
        const bool rotates = routine == r::roti || routine == r::rot;
        const bool adds = routine == r::axpyi || routine == r::axpby;
        const int accesses = rotates ? 4 : adds || routine == r::gthrz ? 3 : 2;
        const int scaling = routine != r::axpby || beta == T{1} ? 0 : beta == T{0} ? 1 : 2;
        outcome.m = size;
        outcome.n = 1;
        outcome.nnz = outcome.matrix_nnz = nnz;
        outcome.flops = (is_complex<T> ? 4.0 : 1.0) * nnz
                        * (rotates            ? 6
                           : adds || is_dot() ? 2
                                              : 0);
        outcome.bytes = static_cast<double>(accesses * x.bytes() + scaling * y.bytes()
                                            + narrow_indices.bytes() + wide_indices.bytes());
        outcome.options = {{"alpha", chosen.alpha},
                           {"alphai", chosen.alpha_imaginary},
                           {"beta", chosen.beta},
                           {"betai", chosen.beta_imaginary},
                           {"transposeA", spelling(chosen.transpose_a)},
                           {"indextype", wide ? "d" : "s"},
                           {"indexbaseA", spelling(chosen.base)}};
    }

    reference::verdict verify() override
    {
        const vector_values<T> expected =
            reference::apply(routine, positions, given, alpha, beta, chosen.transpose_a);
        const double scale = 8 * (1 + magnitude(alpha) + magnitude(beta));
        reference::verdict worst;
        const auto compare = [&](const host_vector<T>& actual, const host_vector<T>& right)
        {
            for(size_t i = 0; i < right.size(); ++i)
            {
                const double error = std::abs(widen(actual[i]) - widen(right[i])) / scale;
                worst.include({error, error <= 4 * epsilon<T>});
            }
        };
        compare(x.to_host(), expected.x);
        compare(y.to_host(), expected.y);
        compare({dot}, {expected.result});
        return worst;
    }

    void write_result(const std::string& path) override
    {
        const bool gathers = routine == vector_routine::gthr || routine == vector_routine::gthrz
                             || routine == vector_routine::gather;
        write_dense(path,
                    column_matrix(is_dot() ? host_vector<T>{dot} : (gathers ? x : y).to_host()));
    }

    [[nodiscard]] bool is_dot() const
    {
        return routine == vector_routine::doti || routine == vector_routine::dotci
               || routine == vector_routine::spvv;
    }

    const context& run;
    const options& chosen = run.chosen;
    vector_routine routine = static_cast<vector_routine>(
        std::find(vector_routine_names.begin(), vector_routine_names.end(), run.routine)
        - vector_routine_names.begin());
    int32_t nnz = chosen.nnz.value_or(chosen.m / 8);
    int32_t size = checked_size(run, std::max(chosen.m, nnz));
    bool wide = is_generic(routine) && chosen.index_width == index_width::i64_i64;
    T alpha = make_scalar<T>(chosen.alpha, chosen.alpha_imaginary);
    T beta = make_scalar<T>(chosen.beta, chosen.beta_imaginary);
    T dot{};
    host_vector<int32_t> positions = sorted_positions(nnz, size);
    vector_values<T> given{small_integers<T>(nnz, 1), small_integers<T>(size, 2), T{0.5}};
    device_array<int32_t> narrow_indices =
        upload_indices(wide ? host_vector<int32_t>() : positions, chosen.base);
    device_array<int64_t> wide_indices = upload_indices(
        wide ? host_vector<int64_t>(positions.begin(), positions.end()) : host_vector<int64_t>(),
        chosen.base);
    device_array<T> x{given.x};
    device_array<T> y{given.y};
    vector_call<T> arguments{size,
                             nnz,
                             wide ? static_cast<void*>(wide_indices.data()) : narrow_indices.data(),
                             wide ? rocsparse_indextype_i64 : rocsparse_indextype_i32,
                             chosen.base,
                             x.data(),
                             y.data(),
                             &alpha,
                             &beta,
                             &dot,
                             chosen.transpose_a};
    device_buffer buffer{arguments.spvv_buffer_size(run.handle)};
};

template <typename J>
struct permutation_problem : exact_problem
{
    explicit permutation_problem(const context& of) : exact_problem(of) {}

    void prepare() { q.poison(run.stream); }

    rocsparse_status call()
    {
        if constexpr(sizeof(J) == 8)
            return rocsparse_set_identity_permutation(run.handle, n, q.data(),
                                                      rocsparse_indextype_i64);
        else if(inverts)
            return rocsparse_inverse_permutation(run.handle, n, p.data(), q.data(), base);
        else
            return rocsparse_create_identity_permutation(run.handle, n, q.data());
    }

    void describe(result& outcome) const override
    {
        outcome.m = outcome.n = outcome.nnz = outcome.matrix_nnz = n;
        outcome.bytes = static_cast<double>(p.bytes() + q.bytes());
        outcome.options = {{"indextype", sizeof(J) == 8 ? "d" : "s"},
                           {"indexbaseA", spelling(base)}};
    }

    reference::verdict verify() override
    {
        const host_vector<J> actual = q.to_host();
        return judge(n,
                     [&](int32_t i) { return actual[inverts ? given[i] - base : i] == i + base; });
    }

    bool inverts = run.routine == "inverse_permutation";
    rocsparse_index_base base = inverts ? run.chosen.base : rocsparse_index_base_zero;
    int32_t n = checked_size(run, run.chosen.n.value_or(run.chosen.m));
    host_vector<J> given = inverts ? random_positions<J>(n, n, base) : host_vector<J>();
    device_array<J> p{given};
    device_array<J> q{static_cast<size_t>(n)};
};

template <typename T>
using vector_contender = self_calling<vector_problem<T>>;

result run_permutation(const context& run)
{
    if(run.routine == "identity" && run.chosen.index_width == index_width::i64_i64)
        return run_case<self_calling<permutation_problem<int64_t>>>(run);
    return run_case<self_calling<permutation_problem<int32_t>>>(run);
}

const bool added = []
{
    for(const char* name : vector_routine_names)
        add_routine<vector_contender>({.name = name});
    for(const char* name : {"identity", "inverse_permutation"})
        routines()[name] = {{.name = name}, {{untyped, run_permutation}}};
    return true;
}();
} // namespace
} // namespace bench
