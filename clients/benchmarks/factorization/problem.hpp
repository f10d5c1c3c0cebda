// An incomplete factorisation in place, shared by csrilu0, csric0, their BSR forms and their peers.
#pragma once

#include "benchmarks/core/routine.hpp"
#include "benchmarks/triangular/dominant_blocks.hpp"

namespace bench
{
// Suites leave these out: a factorisation's work grows with the square of a row's length.
inline std::vector<std::string> families_with_long_rows()
{
    return {"rmat", "circuit", "factor2d", "factor3d"};
}

class factorization_problem : public problem
{
public:
    explicit factorization_problem(const context& setting, bool has_blocks = false);

    void describe(result& outcome) const override;
    verdict verify() override;
    void write_result(const std::string& path) override;

    // Queues putting the values of A back.
    void restore() { factors.copy_from(blocks ? blocks->values : a->values, run.stream); }

    // Takes the positions from the two pivot calls, puts them in words, and checks the first.
    void report_pivots(rocsparse_int zero, rocsparse_int singular, result& outcome);

    const bool is_cholesky;
    const std::shared_ptr<const device_matrix> a;
    const std::unique_ptr<const dominant_blocks> blocks; // if the entries of `a` stand for blocks
    device_memory factors;
    bool has_singular_pivot = false; // known once the library has run

private:
    [[nodiscard]] const host_matrix& scalars() const
    {
        return blocks ? blocks->expanded : run.matrix();
    }

    std::optional<int32_t> verified_zero_pivot_;
};

struct block_factorization_problem : factorization_problem
{
    explicit block_factorization_problem(const context& setting)
        : factorization_problem(setting, true)
    {
    }
};
} // namespace bench
