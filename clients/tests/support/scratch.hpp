// The buffer of a call that must not depend on what it holds.
#pragma once

#include "tests/support/guarded.hpp"

#include <gtest/gtest.h>

namespace tests
{
class scratch
{
public:
    scratch(hipStream_t stream, size_t reported_bytes, placement place = placement::aligned)
        : stream_(stream), memory_(stream, reported_bytes, place == placement::aligned ? 0 : 1)
    {
        EXPECT_GT(reported_bytes, 0);
        memory_.fill(0xa5);
    }

    [[nodiscard]] void* data() const { return memory_.data(); }

    // Makes the call and then verifies. A captured call is replayed twice, on different leftovers,
    // so `verify` also restores what the call changes in place.
    void run(bool captured, const std::function<void()>& call, const std::function<void()>& verify)
    {
        if(!captured)
        {
            call();
            return verify();
        }
        const captured_graph graph(stream_, call);
        for(const unsigned char byte : {0x00, 0xff})
        {
            memory_.fill(byte);
            graph.replay();
            verify();
        }
    }

private:
    hipStream_t stream_;
    guarded_bytes memory_;
};

// scratch::run for a call that takes no buffer.
inline void call_and_verify(hipStream_t stream, bool captured, const std::function<void()>& call,
                            const std::function<void()>& verify)
{
    scratch(stream, 1).run(captured, call, verify);
}
} // namespace tests
