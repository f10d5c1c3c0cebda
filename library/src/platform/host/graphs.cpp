// Stream capture. A graph is the list of the work that was recorded.
#include "streams.hpp"

using namespace hip_emulator;

namespace
{

using recording = const std::vector<work>;

template <class Handle>
handle_table<Handle, recording>& recordings()
{
    return lasting<handle_table<Handle, recording>>();
}

template <class Handle>
hipError_t destroy(Handle handle)
{
    return locked_call([&](runtime& /*state*/) { recordings<Handle>().erase(handle); });
}

hipError_t replay(recording& recorded)
{
    for(const work& run : recorded)
        if(const hipError_t fault = run(); fault != hipSuccess)
            return fault;
    return hipSuccess;
}

} // namespace

hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode)
{
    return api_call(
        [&]
        {
            require(stream != nullptr, hipErrorStreamCaptureUnsupported);
            require(mode <= hipStreamCaptureModeRelaxed);
            runtime state;
            const auto origin = state.stream(stream);
            require(!origin->capturing.in, hipErrorIllegalState);
            origin->capturing.in = std::make_shared<capture>(
                capture{mode, std::this_thread::get_id(), origin.get(), false, false, {}});
        });
}

hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t* graph)
{
    return answer(graph,
                  [&]
                  {
                      *graph = nullptr;
                      runtime state;
                      const auto origin = state.stream(stream);
                      const auto [active, joined] = origin->capturing;
                      require(active != nullptr, hipErrorIllegalState);
                      require(active->origin == origin.get(), hipErrorStreamCaptureUnmatched);
                      require(active->mode == hipStreamCaptureModeRelaxed
                                  || active->thread == std::this_thread::get_id(),
                              hipErrorStreamCaptureWrongThread);
                      state.end_capture(*active);
                      require(!active->invalidated, hipErrorStreamCaptureInvalidated);
                      require(joined.size() == active->recorded.size(),
                              hipErrorStreamCaptureUnjoined);
                      return recordings<hipGraph_t>().add(
                          std::make_shared<recording>(std::move(active->recorded)));
                  });
}

hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus* status)
{
    return answer(status,
                  [&]
                  {
                      runtime state;
                      const auto active = state.stream(stream)->capturing.in;
                      if(!active)
                          return hipStreamCaptureStatusNone;
                      return active->invalidated ? hipStreamCaptureStatusInvalidated
                                                 : hipStreamCaptureStatusActive;
                  });
}

hipError_t hipGraphInstantiate(hipGraphExec_t* executable, hipGraph_t graph,
                               hipGraphNode_t* error_node, char* log, size_t log_bytes)
{
    if(error_node != nullptr)
        *error_node = nullptr;
    if(log != nullptr && log_bytes > 0)
        log[0] = '\0';
    return hipGraphInstantiateWithFlags(executable, graph, 0);
}

hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t* executable, hipGraph_t graph,
                                        unsigned long long flags)
{
    return answer(executable,
                  [&]
                  {
                      require(flags == 0, hipErrorNotSupported);
                      const runtime state;
                      return recordings<hipGraphExec_t>().add(recordings<hipGraph_t>().at(graph));
                  });
}

hipError_t hipGraphLaunch(hipGraphExec_t executable, hipStream_t stream)
{
    return locked_call(
        [&](runtime& state)
        {
            state.submit(stream, [recorded = recordings<hipGraphExec_t>().at(executable)]
                         { return replay(*recorded); });
        });
}

hipError_t hipGraphExecDestroy(hipGraphExec_t executable)
{
    return destroy(executable);
}

hipError_t hipGraphDestroy(hipGraph_t graph)
{
    return destroy(graph);
}
