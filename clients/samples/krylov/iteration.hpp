// One iteration of CG or BiCGStab, captured once in a graph and replayed.
#pragma once

#include "linear_system.hpp"
#include "operators.hpp"
#include "updates.hpp"

namespace krylov
{
struct step_report
{
    double residual;       // its norm, as the recurrence has it
    const char* breakdown; // why the method cannot go on, or null
    bool restart_helps;
};

class iteration
{
public:
    iteration(const operators& library, method chosen, int32_t size, hipStream_t stream);

    // Begins to solve A x = b from x = 0.
    void start(const vector& b);
    step_report advance();
    [[nodiscard]] vector solution() const { return x_.to_host(); }

private:
    static hipError_t destroy(hipGraphExec_t graph) { return hipGraphExecDestroy(graph); }

    void enqueue_cg(const operators& library);
    void enqueue_bicgstab(const operators& library);

    method method_;
    updates update_;
    clients::device_array<double> x_;
    clients::device_array<double> r_;      // the residual
    clients::device_array<double> p_;      // the search direction
    clients::device_array<double> z_;      // what the preconditioner gives
    clients::device_array<double> v_;      // A times the direction
    clients::device_array<double> t_;      // BiCGStab: A times the second direction
    clients::device_array<double> shadow_; // BiCGStab: the first residual
    clients::device_array<scalars> now_{1};
    clients::device_array<scalars> before_{1};
    clients::owner<hipGraphExec_t, destroy> graph_;
};
} // namespace krylov
