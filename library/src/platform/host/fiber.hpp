#pragma once

#include <boost/context/detail/fcontext.hpp>
#include <boost/context/stack_context.hpp>
#include <cstddef>

namespace hip_emulator
{

// A stack and a place to resume. Built on Boost.Context's bare switch, because its fiber class
// informs AddressSanitizer only through ucontext, which costs a system call per switch.
class fiber
{
public:
    // Stands for the OS thread's own stack.
    fiber() = default;

    // Calls `entry`, which must never return, when first switched to. `number` counts the fibers.
    fiber(void (*entry)(), std::size_t number);

    fiber(const fiber&) = delete;
    fiber& operator=(const fiber&) = delete;
    ~fiber();

    // Suspends this fiber, which is the running one.
    void switch_to(fiber& next);

private:
    static void start(boost::context::detail::transfer_t transfer);
    void arrive_from(fiber& previous, boost::context::detail::fcontext_t its_context);

    boost::context::detail::fcontext_t context_ = nullptr;
    fiber* successor_ = nullptr;
    void (*entry_)() = nullptr;
    boost::context::stack_context stack_;

    // What AddressSanitizer is told.
    const void* stack_bottom_ = nullptr;
    std::size_t stack_bytes_ = 0;
    void* fake_stack_ = nullptr;
};

} // namespace hip_emulator
