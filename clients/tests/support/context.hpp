// Where a test's calls run.
#pragma once

#include "common/objects.hpp"

#include <functional>

namespace tests
{
using namespace clients;

#ifdef ROCSPARSE_TEST_EMULATED
inline constexpr bool emulated = true;
#else
inline constexpr bool emulated = false;
#endif

// A size that is quick on the emulator, or one that fills a GPU.
constexpr int sized(int on_emulator, int on_gpu)
{
    return emulated ? on_emulator : on_gpu;
}

// A handle on a stream that does not wait for the null stream, so that work sent there by mistake
// runs out of order.
struct context
{
    context();

    owner<hipStream_t, detail::destroy_stream> stream;
    clients::handle handle;
};

// The work that `enqueue` sends to a stream. Allocating or synchronising in there throws.
class captured_graph
{
public:
    captured_graph(hipStream_t stream, const std::function<void()>& enqueue);
    captured_graph(const captured_graph&) = delete;
    captured_graph& operator=(const captured_graph&) = delete;
    ~captured_graph();

    // Runs the work and waits for it.
    void replay() const;

private:
    hipStream_t stream_;
    hipGraphExec_t executable_ = nullptr;
};
} // namespace tests
