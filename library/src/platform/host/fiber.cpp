#include "fiber.hpp"
#include "device.hpp"

#include <boost/context/protected_fixedsize_stack.hpp>

// Weak, so that a program built with AddressSanitizer can use an emulator built without it.
extern "C"
{
    [[gnu::weak]] void __sanitizer_start_switch_fiber(void**, const void*, std::size_t);
    [[gnu::weak]] void __sanitizer_finish_switch_fiber(void*, const void**, std::size_t*);
    [[gnu::weak]] void __asan_unpoison_memory_region(const volatile void*, std::size_t);
}

namespace hip_emulator
{
namespace
{

namespace context = boost::context::detail;

boost::context::protected_fixedsize_stack stack_allocator()
{
    return {stack_bytes};
}

bool sanitized()
{
    return __asan_unpoison_memory_region != nullptr;
}

} // namespace

fiber::fiber(void (*entry)(), std::size_t number)
    : entry_(entry), stack_(stack_allocator().allocate()),
      stack_bottom_(static_cast<std::byte*>(stack_.sp) - stack_bytes), stack_bytes_(stack_bytes)
{
    // Stacks that all began at a page's end would compete for the same few cache sets.
    const std::size_t stagger = number * 7 % 64 * 64;
    context_ = context::make_fcontext(static_cast<std::byte*>(stack_.sp) - stagger,
                                      stack_bytes - stagger, start);
}

fiber::~fiber()
{
    if(entry_ == nullptr)
        return;
    if(sanitized()) // The frames that never returned are still marked.
        __asan_unpoison_memory_region(stack_bottom_, stack_bytes_);
    stack_allocator().deallocate(stack_);
}

void fiber::switch_to(fiber& next)
{
    successor_ = &next;
    if(sanitized())
        __sanitizer_start_switch_fiber(&fake_stack_, next.stack_bottom_, next.stack_bytes_);
    const context::transfer_t transfer = context::jump_fcontext(next.context_, this);
    arrive_from(*static_cast<fiber*>(transfer.data), transfer.fctx);
}

void fiber::start(context::transfer_t transfer)
{
    fiber& previous = *static_cast<fiber*>(transfer.data);
    fiber& self = *previous.successor_;
    self.arrive_from(previous, transfer.fctx);
    self.entry_();
}

void fiber::arrive_from(fiber& previous, context::fcontext_t its_context)
{
    previous.context_ = its_context;
    if(sanitized())
        __sanitizer_finish_switch_fiber(fake_stack_, &previous.stack_bottom_,
                                        &previous.stack_bytes_);
}

} // namespace hip_emulator
