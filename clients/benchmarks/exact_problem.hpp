// A problem whose result is right or wrong, and which reads and writes no dense operand.
#pragma once

#include "benchmarks/measure.hpp"

#include <atomic>

namespace bench
{
class exact_problem : public problem
{
public:
    explicit exact_problem(const context& setting) : run(setting) { refuse_operand_files(run); }

    void write_result(const std::string& /*path*/) final {}

    const context& run;

protected:
    void describe_matrix(const clients::csr_pattern<>& pattern, size_t bytes, result& outcome) const
    {
        outcome.m = pattern.rows;
        outcome.n = pattern.cols;
        outcome.nnz = outcome.matrix_nnz = pattern.nnz();
        outcome.bytes = static_cast<double>(bytes);
        outcome.options = {{"indexbaseA", spelling(run.chosen.base)}};
    }

    // The error is the share of the indices below `count` for which is_right(index) fails.
    template <typename IsRight>
    static clients::reference::verdict judge(int32_t count, const IsRight& is_right)
    {
        std::atomic<int32_t> wrong = 0;
        clients::parallel_for(count,
                              [&](int32_t index)
                              {
                                  if(!is_right(index))
                                      ++wrong;
                              });
        return {static_cast<double>(wrong) / std::max(count, 1), wrong == 0};
    }
};
} // namespace bench
