// The colouring of a graph and the order of its rows, shared by csrcolor and its peer.
#pragma once

#include "benchmarks/core/routine.hpp"

namespace bench
{
class coloring_problem : public exact_problem
{
public:
    explicit coloring_problem(const context& setting);

    void describe(result& outcome) const override;
    verdict verify() override;

    // Queues spoiling the outputs.
    void poison();

    const host_matrix graph; // the pattern of A + transpose(A) + I
    const device_matrix a;
    const scalar whole_graph{run.type, 1}; // as the fraction to colour
    device_memory colors;
    device_memory reordering;
    int32_t count = 0;
};
} // namespace bench
