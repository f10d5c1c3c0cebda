// An incomplete factorisation in place, shared by csrilu0, csric0 and their peers.
#pragma once

#include "benchmarks/measure.hpp"
#include "common/device_array.hpp"
#include "reference/factorization.hpp"

namespace bench
{
using clients::reference::factorization;

template <typename T>
class factorization_problem : public problem
{
public:
    explicit factorization_problem(const context& setting);

    void describe(result& outcome) const override;
    clients::reference::verdict verify() override;
    void write_result(const std::string& path) override;

    // Queues putting the values of A back.
    void restore() { a.values.copy_from(original_, run.stream); }

    // Takes the positions from the two pivot calls, puts them in words, and checks the first.
    void report_pivots(rocsparse_int zero, rocsparse_int singular, result& outcome);

    const context& run;
    const factorization kind;
    const clients::csr_matrix<T>& host;
    clients::device_csr<T> a;
    bool has_singular_pivot = false; // known once the library has run

private:
    clients::device_array<T> original_;
    std::optional<int32_t> verified_zero_pivot_;
};
} // namespace bench
