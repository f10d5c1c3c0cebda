#pragma once

#include "benchmarks/measure.hpp"

namespace bench
{
// The contender of a problem that no peer shares, and which has its own prepare() and call().
template <typename Problem>
struct self_calling : direct_contender
{
    using problem_type = Problem;

    explicit self_calling(Problem& made) : operands(made) {}
    void prepare() override { operands.prepare(); }
    void run() override { clients::check(operands.call(), operands.run.routine.c_str()); }

    Problem& operands;
};
} // namespace bench
