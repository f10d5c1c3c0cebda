// The routines on a sparse and a dense vector.
#include "benchmarks/routine.hpp"
#include "benchmarks/self_calling.hpp"
#include "benchmarks/vector_size.hpp"
#include "common/matrix_market.hpp"
#include "reference/sparse_vector.hpp"

namespace bench
{
namespace
{
using namespace clients;

host_vector<int32_t> sorted_positions(int32_t nnz, int32_t size)
{
    host_vector<int32_t> positions = random_positions<int32_t>(nnz, size, 0);
    std::sort(positions.begin(), positions.end());
    return positions;
}

template <typename T>
struct vector_problem : problem
{
    explicit vector_problem(const context& setting) : run(setting)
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

template <typename T>
using vector_contender = self_calling<vector_problem<T>>;

const bool added = []
{
    for(const char* name : vector_routine_names)
        add_routine<vector_contender>({.name = name});
    return true;
}();
} // namespace
} // namespace bench
