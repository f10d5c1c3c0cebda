#include "tests/support/context.hpp"

#include <gtest/gtest.h>

namespace tests
{
namespace
{
hipStream_t create_independent_stream()
{
    hipStream_t stream = nullptr;
    check(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
    return stream;
}
} // namespace

context::context() : stream(create_independent_stream())
{
    check(rocsparse_set_stream(handle, stream));
}

captured_graph::captured_graph(hipStream_t stream, const std::function<void()>& enqueue)
    : stream_(stream)
{
    check(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    EXPECT_NO_THROW(enqueue());
    hipGraph_t graph = nullptr;
    check(hipStreamEndCapture(stream, &graph), "capturing a graph");
    check(hipGraphInstantiate(&executable_, graph, nullptr, nullptr, 0));
    check(hipGraphDestroy(graph));
}

captured_graph::~captured_graph()
{
    EXPECT_EQ(hipGraphExecDestroy(executable_), hipSuccess);
}

void captured_graph::replay() const
{
    check(hipGraphLaunch(executable_, stream_));
    check(hipStreamSynchronize(stream_), "replaying a graph");
}
} // namespace tests
