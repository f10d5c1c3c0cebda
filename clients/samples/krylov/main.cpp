// Solves a sparse system from a Matrix Market file, by CG with IC(0) or BiCGStab with ILU(0).
#include "iteration.hpp"
#include "reordering.hpp"

#include <cstdio>

namespace krylov
{
namespace
{
enum exit_status
{
    converged,
    not_converged,
    bad_input,
    met_zero_pivot,
    broke_down,
    other_failure
};

exit_status fail(exit_status status, const std::string& message)
{
    std::fflush(stdout);
    std::fprintf(stderr, "sample-krylov: %s\n", message.c_str());
    return status;
}

// The recurrence's residual drifts from the true one, so the iteration runs in cycles: each solves
// for a correction from the true residual, scaled to norm 1. One cycle is usually enough.
class solver
{
public:
    solver(const linear_system& system, const options& chosen, iteration& steps)
        : system_(system), options_(chosen), steps_(steps), x_(system.b.size(), 0), r_(system.b),
          b_norm_(norm(system.b))
    {
    }

    exit_status solve()
    {
        step_report last{};
        bool improved = true;
        const auto can_go_on = [&]
        {
            return improved && count_ < options_.max_iterations
                   && (last.breakdown == nullptr || last.restart_helps);
        };
        while(true_residual() > options_.tolerance && can_go_on())
        {
            const double before = true_residual();
            last = run_cycle();
            improved = true_residual() < before;
        }

        std::printf("true relative residual %.3e after %d iterations\n", true_residual(), count_);
        if(true_residual() <= options_.tolerance)
            return converged;
        if(last.breakdown != nullptr)
            return fail(broke_down,
                        "breakdown in iteration " + std::to_string(count_) + ": " + last.breakdown);
        if(count_ == options_.max_iterations)
            return fail(not_converged, "not converged within --max-iterations");
        return fail(not_converged, "not converged: rounding keeps the true residual from falling "
                                   "further; try a larger --tolerance");
    }

    [[nodiscard]] const vector& solution() const { return x_; }

private:
    [[nodiscard]] double true_residual() const { return b_norm_ == 0 ? 0 : norm(r_) / b_norm_; }

    step_report run_cycle()
    {
        const double scale = norm(r_);
        for(double& value : r_)
            value /= scale;
        steps_.start(r_);

        step_report last{};
        for(bool done = false; !done;)
        {
            last = steps_.advance();
            ++count_;
            const double estimate = last.residual * (scale / b_norm_);
            // Below the rounding of its own start, the recurrence tells nothing.
            done = estimate <= options_.tolerance
                   || last.residual <= clients::epsilon<double> || last.breakdown != nullptr
                   || count_ == options_.max_iterations;
            if(last.residual <= clients::epsilon<double>)
                last.breakdown = nullptr;
            if(done || count_ < 10 || count_ % 10 == 0)
            {
                std::printf("iteration %5d  residual %.3e\n", count_, estimate);
                std::fflush(stdout);
            }
        }

        const vector correction = steps_.solution();
        for(size_t i = 0; i < x_.size(); ++i)
            x_[i] += scale * correction[i];
        r_ = system_.residual(x_);
        return last;
    }

    const linear_system& system_;
    const options& options_;
    iteration& steps_;
    vector x_;
    vector r_;
    double b_norm_;
    int count_ = 0;
};

exit_status run(const options& chosen)
{
    linear_system system = read_system(chosen);
    const method used = choose_method(system, chosen);
    const std::string blocks =
        chosen.block_dim ? " on blocks of size " + std::to_string(*chosen.block_dim) : "";
    std::printf("%d rows, %d entries: %s%s\n", system.a.rows, system.a.nnz(),
                used == method::cg ? "CG with IC(0)" : "BiCGStab with ILU(0)", blocks.c_str());

    coloring order;
    if(chosen.reorders_by_color)
    {
        order = color_rows(system.a);
        system = reordered(system, order.rows);
        std::printf("%d colours; messages count the rows in order of colour\n", order.colors);
    }

    const clients::stream stream;
    const operators library(system.a, used, chosen.block_dim, stream);
    if(const auto row = library.negative_pivot())
        std::printf("IC(0) met a negative pivot in row %d, counted from 1, and took its magnitude; "
                    "CG may be slow\n",
                    *row + 1);

    iteration steps(library, used, system.a.rows, stream);
    solver cycles(system, chosen, steps);
    const exit_status status = cycles.solve();
    if(!chosen.output_file.empty())
        write_solution(chosen.output_file, chosen.reorders_by_color
                                               ? restored(cycles.solution(), order.rows)
                                               : cycles.solution());
    return status;
}
} // namespace
} // namespace krylov

int main(int argc, char** argv)
{
    try
    {
        const auto chosen = krylov::parse_command_line(argc, argv);
        return chosen ? krylov::run(*chosen) : EXIT_SUCCESS;
    }
    catch(const clients::input_error& error)
    {
        return krylov::fail(krylov::bad_input, error.what());
    }
    catch(const krylov::zero_pivot& error)
    {
        return krylov::fail(krylov::met_zero_pivot, error.what());
    }
    catch(const std::exception& error)
    {
        return krylov::fail(krylov::other_failure, error.what());
    }
}
