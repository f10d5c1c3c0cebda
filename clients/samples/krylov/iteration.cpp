#include "iteration.hpp"

namespace krylov
{
namespace
{
using clients::check;

template <typename... T>
void set_to_zero(hipStream_t stream, clients::device_array<T>&... arrays)
{
    (check(hipMemsetAsync(arrays.data(), 0, arrays.bytes(), stream)), ...);
}

step_report judge(method chosen, const scalars& dots)
{
    const double residual = std::sqrt(dots.residual_squared);
    if(!std::isfinite(residual))
        return {residual,
                "the numbers overflowed, so the matrix or its preconditioner is close to singular",
                false};
    if(chosen == method::cg && dots.alpha.denominator <= 0)
        return {residual,
                "a direction p has p'Ap <= 0, so the matrix is not positive definite; try --method "
                "bicgstab",
                false};
    if(chosen == method::cg)
        return {residual, nullptr, false};

    if(dots.alpha.numerator == 0)
        return {residual, "the residual became orthogonal to the first one", true};
    if(dots.alpha.denominator == 0)
        return {residual,
                "A times the search direction is orthogonal to the first residual; the matrix may "
                "be singular",
                true};
    if(dots.omega.numerator == 0)
        return {
            residual,
            "the stabilising step has length 0; the matrix may be singular or far from definite",
            true};
    return {residual, nullptr, false};
}
} // namespace

iteration::iteration(const operators& library, method chosen, int32_t size, hipStream_t stream)
    : method_(chosen), update_{stream, size}, x_(size), r_(size), p_(size), z_(size), v_(size),
      t_(chosen == method::bicgstab ? size : 0), shadow_(t_.size())
{
    check(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    if(chosen == method::cg)
        enqueue_cg(library);
    else
        enqueue_bicgstab(library);
    library.dot(r_.data(), r_.data(), &now_.data()->residual_squared);
    before_.copy_from(now_, stream);

    hipGraph_t recording = nullptr;
    check(hipStreamEndCapture(stream, &recording), "capturing the iteration");
    hipGraphExec_t executable = nullptr;
    const hipError_t instantiated =
        hipGraphInstantiate(&executable, recording, nullptr, nullptr, 0);
    graph_ = decltype(graph_)(executable);
    check(hipGraphDestroy(recording));
    check(instantiated, "instantiating the graph");
}

void iteration::enqueue_cg(const operators& library)
{
    scalars* const now = now_.data();
    library.precondition(r_.data(), z_.data());
    library.dot(r_.data(), z_.data(), &now->alpha.numerator);
    update_.cg_direction(now, before_.data(), z_.data(), p_.data());
    library.multiply(p_.data(), v_.data());
    library.dot(p_.data(), v_.data(), &now->alpha.denominator);
    update_.step(&now->alpha, p_.data(), v_.data(), x_.data(), r_.data());
}

// Preconditioned from the right, so that r is the residual of the system itself.
void iteration::enqueue_bicgstab(const operators& library)
{
    scalars* const now = now_.data();
    library.dot(shadow_.data(), r_.data(), &now->alpha.numerator);
    update_.bicgstab_direction(now, before_.data(), r_.data(), v_.data(), p_.data());
    library.precondition(p_.data(), z_.data());
    library.multiply(z_.data(), v_.data());
    library.dot(shadow_.data(), v_.data(), &now->alpha.denominator);
    update_.step(&now->alpha, z_.data(), v_.data(), x_.data(), r_.data());

    library.precondition(r_.data(), z_.data());
    library.multiply(z_.data(), t_.data());
    library.dot(t_.data(), r_.data(), &now->omega.numerator);
    library.dot(t_.data(), t_.data(), &now->omega.denominator);
    update_.step(&now->omega, z_.data(), t_.data(), x_.data(), r_.data());
}

void iteration::start(const vector& b)
{
    r_.upload(b);
    if(method_ == method::bicgstab)
        shadow_.upload(b);
    set_to_zero(update_.stream, x_, p_, v_, now_, before_);
}

step_report iteration::advance()
{
    check(hipGraphLaunch(graph_, update_.stream));
    check(hipStreamSynchronize(update_.stream), "an iteration");
    return judge(method_, now_.to_host().front());
}
} // namespace krylov
