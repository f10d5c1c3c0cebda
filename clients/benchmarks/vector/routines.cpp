// The routines on a sparse and a dense vector.
#include "benchmarks/core/routine.hpp"
#include "reference/sparse_vector.hpp"

namespace bench
{
namespace
{
using clients::host_vector;
using clients::vector_routine;

// The host keeps every value in this type.
using number = rocsparse_double_complex;

vector_routine routine_of(const context& run)
{
    const auto& names = clients::vector_routine_names;
    const auto named = static_cast<vector_routine>(std::find(names.begin(), names.end(), run.name)
                                                   - names.begin());
    if(!with_type(run.type, [named]<typename T>(T) { return clients::is_offered<T>(named); }))
        throw clients::input_error(run.name + " does not take -r " + run.type.letter);
    return named;
}

host_vector<int32_t> sorted_positions(int32_t nnz, int32_t size)
{
    host_vector<int32_t> positions = clients::random_positions<int32_t>(nnz, size, 0);
    std::sort(positions.begin(), positions.end());
    return positions;
}

class vector_problem : public problem, public contender
{
public:
    explicit vector_problem(const context& setting) : problem(setting)
    {
        with_type(run.type,
                  [this]<typename T>(T)
                  {
                      using arguments = clients::vector_call<T>;
                      const std::shared_ptr<const arguments> bound(new arguments{
                          size_, nnz_, indices_.data(), index_type_, base_, x_.data(), y_.data(),
                          alpha_.pointer(), beta_.pointer(), dot_.pointer(), operation_});
                      buffer_ = device_memory(bound->spvv_buffer_size(run.handle));
                      call_ = [this, bound]
                      { return (*bound)(run.handle, routine_, buffer_.data()); };
                  });
    }

    void prepare() override
    {
        x_.copy_from(given_x_, run.stream);
        y_.copy_from(given_y_, run.stream);
        dot_ = scalar(run.type, given_.result.x);
    }

    void call() override { check(call_(), run.name.c_str()); }

    void describe(result& outcome) const override
    {
        const bool rotates = is(vector_routine::roti, vector_routine::rot);
        const bool adds = is(vector_routine::axpyi, vector_routine::axpby);
        const int accesses = rotates ? 4 : adds || is(vector_routine::gthrz) ? 3 : 2;
        const int scaling = !is(vector_routine::axpby) || beta_.wide() == 1.0 ? 0
                            : beta_.is_zero()                                 ? 1
                                                                              : 2;
        const int flops = rotates ? 6 : adds || is_dot() ? 2 : 0;
        outcome.m = size_;
        outcome.n = 1;
        outcome.nnz = outcome.matrix_nnz = nnz_;
        outcome.flops = run.type.flops_per_term() / 2 * flops * nnz_;
        outcome.bytes =
            static_cast<double>(accesses * x_.bytes() + scaling * y_.bytes() + indices_.bytes());
        outcome.options = {{&flags::index_width, {wide_ ? "d" : "s"}}};
        if(!run.type.is_complex)
            outcome.options.insert({{&flags::alpha_imaginary, {}}, {&flags::beta_imaginary, {}}});
    }

    verdict verify() override
    {
        const auto expected = clients::reference::apply(
            routine_, positions_, given_, alpha_.as<number>(), beta_.as<number>(), operation_);
        const double scale = 8 * (1 + std::abs(alpha_.wide()) + std::abs(beta_.wide()));
        const double epsilon =
            run.type.is_single ? clients::epsilon<float> : clients::epsilon<double>;
        verdict worst;
        const auto compare = [&](const host_bytes& stored, const host_vector<number>& right)
        {
            const host_bytes actual = converted(stored, run.type, value_type('z'));
            for(size_t i = 0; i < right.size(); ++i)
            {
                const double error = std::abs(clients::widen(values_in<number>(actual)[i])
                                              - clients::widen(right[i]))
                                     / scale;
                worst.include({error, error <= 4 * epsilon});
            }
        };
        compare(x_.to_host(), expected.x);
        compare(y_.to_host(), expected.y);
        compare(dot_bytes(), {expected.result});
        return worst;
    }

    void write_result(const std::string& path) override
    {
        const bool gathers =
            is(vector_routine::gthr, vector_routine::gthrz, vector_routine::gather);
        const host_bytes values = is_dot() ? dot_bytes() : (gathers ? x_ : y_).to_host();
        write_dense(path, values, {static_cast<int64_t>(values.size() / run.type.bytes), 1},
                    run.type);
    }

private:
    template <typename... Routines>
    [[nodiscard]] bool is(Routines... any) const
    {
        return ((routine_ == any) || ...);
    }

    [[nodiscard]] bool is_dot() const
    {
        return is(vector_routine::doti, vector_routine::dotci, vector_routine::spvv);
    }

    [[nodiscard]] host_bytes dot_bytes() const
    {
        const std::byte* const first = dot_.pointer();
        return {first, first + run.type.bytes};
    }

    [[nodiscard]] host_vector<number> draw(int32_t count, uint64_t seed) const
    {
        host_vector<number> values = clients::small_integers<number>(count, seed);
        if(!run.type.is_complex)
            for(number& value : values)
                value.y = 0;
        return values;
    }

    [[nodiscard]] device_memory upload(const host_vector<number>& values) const
    {
        return device_memory(
            converted(std::as_bytes(std::span(values)), value_type('z'), run.type));
    }

    vector_routine routine_ = routine_of(run);
    int32_t nnz_ = run.value_or(flags::nnz, run[flags::m] / 8);
    int32_t size_ = run.checked_length(std::max(run[flags::m], nnz_));
    bool wide_ =
        clients::is_generic(routine_) && run[flags::index_width] == clients::index_width::i64_i64;
    rocsparse_indextype index_type_ = wide_ ? rocsparse_indextype_i64 : rocsparse_indextype_i32;
    rocsparse_index_base base_ = run[flags::base];
    rocsparse_operation operation_ = run[flags::transpose_a];
    scalar alpha_ = run.alpha();
    scalar beta_ = run.beta();
    scalar dot_{run.type, 0};
    host_vector<int32_t> positions_ = sorted_positions(nnz_, size_);
    clients::vector_values<number> given_{draw(nnz_, 1), draw(size_, 2), number{0.5}};
    device_memory indices_ = upload_indices_as(index_type_, positions_, base_);
    device_memory given_x_ = upload(given_.x);
    device_memory given_y_ = upload(given_.y);
    device_memory x_{given_x_.bytes()};
    device_memory y_{given_y_.bytes()};
    device_memory buffer_;
    std::function<rocsparse_status()> call_;
};

const registration added = []
{
    for(const char* name : clients::vector_routine_names)
        add_routine({.name = name, .run = run_alone<vector_problem>, .takes_sizes = true});
};
} // namespace
} // namespace bench
