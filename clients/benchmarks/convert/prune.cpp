// Pruning and compression. The stage that counts and the one that fills are timed together.
#include "reference/prune.hpp"

#include "benchmarks/convert/with_dense.hpp"
#include "common/api/conversion.hpp"

namespace bench
{
namespace
{
const flag<double> threshold({"--threshold", "Conversions",
                              "The magnitude that pruning keeps entries above", "1"});
const flag<double> percentage({"--percentage", "Conversions",
                               "The share of the entries that it drops", "0"});

// Like TYPED, for functions with no complex forms: the real ones stand in for those.
#define REAL(name)                                                                                 \
    (typed_function{rocsparse_s##name, rocsparse_d##name, rocsparse_s##name, rocsparse_d##name})

// Becomes a real number of either precision.
struct any_real
{
    double value;

    template <typename Real>
    operator Real() const
    {
        return static_cast<Real>(value);
    }
};

template <typename Base>
class pruning : public Base
{
protected:
    explicit pruning(const context& setting) : Base(setting)
    {
        this->writes({c_.offsets, c_.col_ind, Base::view_of(c_.values)});
    }

    // Calls one of a stage's two forms. `source` has the arguments that come before the limit, and
    // `last` is the buffer or the place for its size.
    template <typename ByThreshold, typename ByPercentage, typename Source, typename Outputs,
              typename Last>
    void run_stage(ByThreshold by_threshold, ByPercentage by_percentage, Source source,
                   Outputs outputs, Last last)
    {
        const auto with_limit = [&](auto stage, auto limit, auto... rest)
        {
            return std::apply(stage, std::tuple_cat(source, std::tuple{limit, descr_c_.get()},
                                                    outputs, std::tuple{rest...}));
        };
        check(by_percentage_ ? with_limit(by_percentage, share_, info_.get(), last)
                             : with_limit(by_threshold, limit_.pointer(), last),
              "pruning");
    }

    // The outputs of the stage that counts, and of the one that fills.
    std::tuple<any_pointer, int32_t*> counted() { return {c_.offsets, &total_}; }
    [[nodiscard]] std::tuple<any_pointer, any_pointer, any_pointer> filled() const
    {
        return {c_.values.data(), c_.offsets, c_.col_ind};
    }

    static constexpr bool is_dense = std::is_same_v<Base, with_dense>;

    const bool compresses_ = this->run.name == "csr2csr_compress";
    const bool by_percentage_ = this->run.name.ends_with("percentage");
    const scalar limit_{this->run.type, this->run[by_percentage_ ? percentage : threshold]};
    const any_real share_{limit_.wide().real()};
    const rocsparse_index_base base_ = this->run[flags::base];
    const device_matrix c_{
        kept(), {.base = compresses_ ? base_ : this->run.value_or(flags::base_b, base_)}};
    const clients::mat_descr descr_c_{c_.stored_as.base};
    const clients::mat_info info_;
    int32_t total_ = 0;
    size_t bytes_ = 0;
    device_memory buffer_;

private:
    [[nodiscard]] host_matrix kept() const
    {
        if(this->run.type.is_complex && !compresses_)
            throw skipped("pruning has no complex form");
        if(!(share_.value >= 0) || (by_percentage_ && share_.value > 100))
            throw clients::input_error(by_percentage_ ? "--percentage must lie between 0 and 100"
                                                      : "--threshold must not be negative");
        return with_type(
            this->run.type,
            [&]<typename T>(T)
            {
                const clients::csr_matrix<T>& a = this->matrix_.template as<T>();
                const auto limit = static_cast<clients::real_t<T>>(share_.value);
                const int64_t zeros = is_dense ? int64_t{a.rows} * a.cols - a.nnz() : 0;
                return host_matrix(reference::pruned(
                    a, by_percentage_ ? reference::percentile(a.values, zeros, limit) : limit));
            });
    }
};

class prune_sparse : public pruning<conversion>
{
    device_matrix a_{matrix_, {.base = base_}};
    clients::mat_descr descr_a_{base_};

    [[nodiscard]] auto source() const
    {
        return std::tuple{run.type,       run.handle,       a_.rows,    a_.cols,   a_.nnz,
                          descr_a_.get(), a_.values.data(), a_.offsets, a_.col_ind};
    }

public:
    explicit prune_sparse(const context& setting) : pruning(setting)
    {
        reads({a_.offsets, a_.col_ind, view_of(a_.values)});
        if(compresses_)
            bytes_ = a_.rows * sizeof(int32_t);
        else
            run_stage(REAL(prune_csr2csr_buffer_size),
                      REAL(prune_csr2csr_by_percentage_buffer_size), source(), filled(), &bytes_);
        buffer_ = device_memory(bytes_);
    }

    void call() override
    {
        const any_pointer buffer = buffer_.data();
        if(compresses_)
            return with_type(
                run.type,
                [&]<typename T>(T)
                {
                    check(clients::nnz_compress<T>(run.handle, a_.rows, descr_a_, a_.values.data(),
                                                   a_.offsets, buffer, &total_, limit_.as<T>()),
                          "nnz_compress");
                    check(clients::csr2csr_compress<T>(run.handle, a_.rows, a_.cols, descr_a_,
                                                       a_.values.data(), a_.offsets, a_.col_ind,
                                                       a_.nnz, buffer, c_.values.data(), c_.offsets,
                                                       c_.col_ind, limit_.as<T>()),
                          "csr2csr_compress");
                });
        run_stage(REAL(prune_csr2csr_nnz), REAL(prune_csr2csr_nnz_by_percentage), source(),
                  counted(), buffer);
        run_stage(REAL(prune_csr2csr), REAL(prune_csr2csr_by_percentage), source(), filled(),
                  buffer);
    }
};

class prune_dense : public pruning<with_dense>
{
    [[nodiscard]] auto source() const
    {
        return std::tuple{run.type, run.handle, c_.rows, c_.cols, dense_.data(), ld_};
    }

public:
    explicit prune_dense(const context& setting) : pruning(setting)
    {
        reads({view_of(dense_)});
        run_stage(REAL(prune_dense2csr_buffer_size),
                  REAL(prune_dense2csr_by_percentage_buffer_size), source(), filled(), &bytes_);
        buffer_ = device_memory(bytes_);
    }

    void call() override
    {
        const any_pointer buffer = buffer_.data();
        run_stage(REAL(prune_dense2csr_nnz), REAL(prune_dense2csr_nnz_by_percentage), source(),
                  counted(), buffer);
        run_stage(REAL(prune_dense2csr), REAL(prune_dense2csr_by_percentage), source(), filled(),
                  buffer);
    }
};

const registration added = []
{
    for(const char* name : {"prune_csr2csr", "prune_csr2csr_by_percentage", "csr2csr_compress"})
        add_routine({.name = name, .run = run_alone<prune_sparse>});
    for(const char* name : {"prune_dense2csr", "prune_dense2csr_by_percentage"})
        add_routine({.name = name, .run = run_alone<prune_dense>});
    add_aliases({{"nnz_compress", "csr2csr_compress", ""}});
};
} // namespace
} // namespace bench
