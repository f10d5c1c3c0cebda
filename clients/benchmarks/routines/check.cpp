// The matrix checks, on a matrix whose pattern has no fault.
#include "common/api/check.hpp"

#include "benchmarks/exact_problem.hpp"
#include "benchmarks/routine.hpp"
#include "benchmarks/sensible_ell.hpp"

namespace bench
{
namespace
{
using clients::check;

// Only the values can be at fault here, unless the check is wrong.
std::string in_words(rocsparse_data_status fault)
{
    if(fault == rocsparse_data_status_nan)
        return "a value is NaN";
    if(fault == rocsparse_data_status_inf)
        return "a value is infinite";
    return "rocsparse_data_status " + std::to_string(fault);
}

clients::sparse_layout lay_out(const context& run, const clients::csr_pattern<>& pattern,
                               rocsparse_format format)
{
    if(format == rocsparse_format_ell)
        require_sensible_ell(pattern);
    clients::sparse_layout layout = clients::make_layout(pattern, format);
    if(run.chosen.storage == rocsparse_storage_mode_unsorted)
        clients::scramble(layout, 1);
    // Padding must be -1 once the upload has added the base.
    if(format == rocsparse_format_ell)
        for(int64_t at = 0; at < layout.positions(); ++at)
            if(layout.entry_at[at] == clients::sparse_layout::padding)
                layout.col_ind[at] = -1 - run.chosen.base;
    return layout;
}

template <typename T>
class check_problem : public exact_problem
{
public:
    // A typed routine's name ends in its format.
    explicit check_problem(const context& setting)
        : exact_problem(setting), generic(run.routine == "check_spmat"),
          host(run.matrices.matrix<T>()),
          a(lay_out(run, host, generic ? run.format : named_format()), host.values,
            {generic ? run.chosen.index_width : clients::index_width::i32_i32, run.chosen.base})
    {
        check(rocsparse_spmat_set_attribute(a.descr, rocsparse_spmat_storage_mode,
                                            &run.chosen.storage, sizeof(run.chosen.storage)));
    }

    void describe(result& outcome) const override
    {
        describe_matrix(host, a.bytes(), outcome);
        outcome.options["storage"] = spelling(run.chosen.storage);
        if(generic)
            outcome.options.insert({{"format", spelling(run.format)},
                                    {"indextype", spelling(run.chosen.index_width)}});
    }

    // A file may hold values that are not finite.
    clients::reference::verdict verify() override
    {
        auto expected = rocsparse_data_status_success;
        for(const T value : host.values)
            for(const double part :
                {std::real(clients::widen(value)), std::imag(clients::widen(value))})
                if(!std::isfinite(part) && expected != rocsparse_data_status_nan)
                    expected =
                        std::isnan(part) ? rocsparse_data_status_nan : rocsparse_data_status_inf;
        return {found == expected ? 0.0 : 1.0, found == expected};
    }

    const bool generic;
    const clients::csr_matrix<T>& host;
    const clients::device_sparse<T> a;
    rocsparse_data_status found{};

private:
    [[nodiscard]] rocsparse_format named_format() const
    {
        return *std::find_if(clients::all_formats.begin(), clients::all_formats.end(),
                             [&](rocsparse_format format)
                             { return run.routine.ends_with(spelling(format)); });
    }
};

template <typename T>
class matrix_check : public direct_contender
{
public:
    using problem_type = check_problem<T>;

    explicit matrix_check(problem_type& operands) : p_(operands)
    {
        const clients::device_pattern& a = p_.a.pattern;
        if(p_.generic)
            bind_generic();
        else if(a.format == rocsparse_format_csr)
            bind(clients::check_matrix_csr_buffer_size<T>, clients::check_matrix_csr<T>,
                 a.positions, a.offsets, a.col_ind);
        else if(a.format == rocsparse_format_csc)
            bind(clients::check_matrix_csc_buffer_size<T>, clients::check_matrix_csc<T>,
                 a.positions, a.offsets, a.row_ind);
        else if(a.format == rocsparse_format_coo)
            bind(clients::check_matrix_coo_buffer_size<T>, clients::check_matrix_coo<T>,
                 a.positions, a.row_ind, a.col_ind);
        else
            bind(clients::check_matrix_ell_buffer_size<T>, clients::check_matrix_ell<T>,
                 a.ell_width, a.col_ind);
        buffer_ = clients::device_buffer(bytes_);
    }

    void prepare() override { p_.found = rocsparse_data_status_invalid_index; }
    void run() override { check(call_(), "the check"); }

    void report(result& outcome) override
    {
        if(p_.found != rocsparse_data_status_success)
            outcome.notes.push_back("the check found a fault: " + in_words(p_.found));
    }

private:
    void bind_generic()
    {
        const auto call = [this](rocsparse_check_spmat_stage stage)
        {
            return rocsparse_check_spmat(p_.run.handle, p_.a.descr, &p_.found, stage, &bytes_,
                                         buffer_.data());
        };
        check(call(rocsparse_check_spmat_stage_buffer_size), "check_spmat");
        call_ = [call] { return call(rocsparse_check_spmat_stage_compute); };
    }

    template <typename Query, typename Function, typename... Arrays>
    void bind(Query query, Function function, int64_t count, const Arrays&... arrays)
    {
        const auto call = [this, count, &arrays...](auto stage, auto... rest)
        {
            return stage(p_.run.handle, p_.host.rows, p_.host.cols, static_cast<int32_t>(count),
                         p_.a.values.data(), reinterpret_cast<const int32_t*>(arrays.data())...,
                         p_.run.chosen.base, rocsparse_matrix_type_general,
                         rocsparse_fill_mode_lower, p_.run.chosen.storage, rest...);
        };
        check(call(query, &bytes_), "asking for the buffer's size");
        call_ = [this, call, function] { return call(function, &p_.found, buffer_.data()); };
    }

    problem_type& p_;
    size_t bytes_ = 0;
    clients::device_buffer buffer_;
    std::function<rocsparse_status()> call_;
};

const bool added = add_routine<matrix_check>({.name = "check_matrix_csr"})
                   && add_routine<matrix_check>({.name = "check_matrix_csc"})
                   && add_routine<matrix_check>({.name = "check_matrix_coo"})
                   && add_routine<matrix_check>({.name = "check_matrix_ell"})
                   && add_routine<matrix_check>(
                       {.name = "check_spmat",
                        .formats = {clients::all_formats.begin(), clients::all_formats.end()}});
} // namespace
} // namespace bench
