// The conversions between CSR and the other sparse formats.
#include "benchmarks/convert/conversion.hpp"

namespace bench
{
namespace
{
class with_coo : public conversion
{
public:
    explicit with_coo(const context& setting) : conversion(setting)
    {
        reads({to_csr_ ? coo_.row_ind : csr_.offsets});
        writes({to_csr_ ? csr_.offsets : coo_.row_ind});
    }

    void call() override
    {
        if(to_csr_)
            check(rocsparse_coo2csr(run.handle, coo_.row_ind, csr_.nnz, csr_.rows, csr_.offsets,
                                    base_),
                  "coo2csr");
        else
            check(rocsparse_csr2coo(run.handle, csr_.offsets, csr_.nnz, csr_.rows, coo_.row_ind,
                                    base_),
                  "csr2coo");
    }

private:
    bool to_csr_ = run.name == "coo2csr";
    rocsparse_index_base base_ = run[flags::base];
    device_matrix csr_ = stored({.base = base_});
    device_matrix coo_ = stored({.format = rocsparse_format_coo, .base = base_});
};

class with_ell : public conversion
{
public:
    explicit with_ell(const context& setting) : conversion(setting)
    {
        const device_matrix& from = to_csr_ ? ell_ : csr_;
        const device_matrix& to = to_csr_ ? csr_ : ell_;
        reads({csr_.offsets, from.col_ind, view_of(from.values)});
        writes({to.col_ind, view_of(to.values)});
    }

    void call() override
    {
        if(to_csr_)
            check(TYPED(ell2csr)(run.type, run.handle, csr_.rows, csr_.cols, ell_descr_,
                                 ell_.ell_width, ell_.values.data(), ell_.col_ind, csr_descr_,
                                 csr_.values.data(), csr_.offsets, csr_.col_ind),
                  "ell2csr");
        else
            check(TYPED(csr2ell)(run.type, run.handle, csr_.rows, csr_descr_, csr_.values.data(),
                                 csr_.offsets, csr_.col_ind, ell_descr_, ell_.ell_width,
                                 ell_.values.data(), ell_.col_ind),
                  "csr2ell");
    }

private:
    [[nodiscard]] rocsparse_index_base base_of(bool result) const
    {
        return result ? run.value_or(flags::base_b, run[flags::base]) : run[flags::base];
    }

    bool to_csr_ = run.name == "ell2csr";
    device_matrix csr_ = stored({.base = base_of(to_csr_)});
    device_matrix ell_ = stored({.format = rocsparse_format_ell, .base = base_of(!to_csr_)});
    clients::mat_descr csr_descr_{csr_.stored_as.base};
    clients::mat_descr ell_descr_{ell_.stored_as.base};
};

const registration added = []
{
    add_routine({.name = "coo2csr", .run = run_alone<with_coo>, .has_values = false});
    add_routine({.name = "csr2coo", .run = run_alone<with_coo>, .has_values = false});
    add_routine({.name = "csr2ell", .run = run_alone<with_ell>});
    add_routine({.name = "ell2csr", .run = run_alone<with_ell>});
};
} // namespace
} // namespace bench
