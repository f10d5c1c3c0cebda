#include "streams.hpp"

#include <condition_variable>
#include <hip/hip_runtime.h>
#include <utility>

namespace hip_emulator
{
namespace
{

// As on a GPU, a call blocks when its stream's queue is full.
constexpr std::uint64_t max_queued = 4096;

struct stream_registry
{
    std::mutex mutex;
    std::condition_variable work_finished;
    std::shared_ptr<stream_state> null_stream = std::make_shared<stream_state>();
    std::vector<std::shared_ptr<stream_state>> all{null_stream};
    handle_table<hipStream_t, stream_state> handles;
};

stream_registry& registry()
{
    return lasting<stream_registry>();
}

bool is_null(const stream_state& stream)
{
    return &stream == registry().null_stream.get();
}

thread_local hipStreamCaptureMode thread_mode = hipStreamCaptureModeGlobal;

// Whether a capture forbids this thread to allocate or block.
bool restricts_this_thread(const capture& active)
{
    if(active.mode == hipStreamCaptureModeRelaxed || thread_mode == hipStreamCaptureModeRelaxed)
        return false;
    return active.thread == std::this_thread::get_id()
           || (active.mode == hipStreamCaptureModeGlobal
               && thread_mode == hipStreamCaptureModeGlobal);
}

[[noreturn]] void spoil(capture& active, hipError_t error)
{
    active.invalidated = true;
    throw refusal{error};
}

void throw_fault(stream_state& stream)
{
    const hipError_t fault = std::exchange(stream.fault, hipSuccess);
    require(fault == hipSuccess, fault);
}

hipError_t run_guarded(const work& run) noexcept
{
    try
    {
        return run();
    }
    catch(const std::bad_alloc&)
    {
        return hipErrorOutOfMemory;
    }
    catch(...)
    {
        return hipErrorLaunchFailure;
    }
}

} // namespace

bool marker::reached() const
{
    return !stream || stream->completed >= position;
}

runtime::runtime() : lock_(registry().mutex) {}

hipStream_t runtime::create_stream(bool blocking)
{
    const auto created = std::make_shared<stream_state>();
    created->blocking = blocking;
    registry().all.push_back(created);
    return registry().handles.add(created);
}

void runtime::destroy_stream(hipStream_t handle)
{
    const auto doomed = registry().handles.at(handle);
    registry().handles.erase(handle);
    if(const auto active = std::exchange(doomed->capturing, {}).in;
       active && active->origin == doomed.get())
        end_capture(*active);
    advance(doomed->end());
    std::erase(registry().all, doomed);
    throw_fault(*doomed);
}

std::shared_ptr<stream_state> runtime::stream(hipStream_t handle)
{
    return handle == nullptr ? registry().null_stream : registry().handles.at(handle);
}

void runtime::end_capture(capture& active)
{
    active.ended = true;
    for(const auto& member : registry().all)
        if(member->capturing.in.get() == &active)
            member->capturing = {};
}

void runtime::submit(hipStream_t handle, work run, std::vector<marker> after)
{
    const auto target = stream(handle);
    if(const auto& active = target->capturing.in)
    {
        require(!active->invalidated, hipErrorStreamCaptureInvalidated);
        target->capturing.follows.insert(active->recorded.size());
        active->recorded.push_back(std::move(run));
        return;
    }
    order_with_null_stream(*target, after);
    target->queue.push_back({std::move(run), std::move(after)});
    if(++target->submitted > max_queued)
        advance({target, target->submitted - max_queued});
}

void runtime::order_with_null_stream(stream_state& stream, std::vector<marker>& after)
{
    if(!stream.blocking)
        return;
    for(const auto& other : registry().all)
    {
        if(!other->blocking || is_null(*other) == is_null(stream))
            continue;
        if(other->capturing.in)
            spoil(*other->capturing.in, hipErrorStreamCaptureImplicit);
        if(!other->end().reached())
            after.push_back(other->end());
    }
}

void runtime::advance(const marker& until)
{
    while(!until.reached())
    {
        stream_state& stream = *until.stream;
        if(stream.running)
            registry().work_finished.wait(lock_);
        else if(std::vector<marker>& after = stream.queue.front().after; after.empty())
            run_next(stream);
        else if(after.back().reached())
            after.pop_back();
        else
            advance(marker(after.back())); // A copy: another thread may pop it meanwhile.
    }
}

void runtime::run_next(stream_state& stream)
{
    work run = std::move(stream.queue.front().run);
    stream.queue.pop_front();
    stream.running = true;
    const bool dropped = stream.fault != hipSuccess;
    lock_.unlock();
    const hipError_t fault = dropped || !run ? hipSuccess : run_guarded(run);
    run = nullptr;
    lock_.lock();
    if(fault != hipSuccess)
        stream.fault = fault;
    stream.running = false;
    ++stream.completed;
    registry().work_finished.notify_all();
}

void runtime::wait(const marker& until)
{
    if(!until.stream)
        return;
    advance(until);
    throw_fault(*until.stream);
    if(is_null(*until.stream))
        for(const auto& other : registry().all)
            if(other->blocking)
                throw_fault(*other);
}

void runtime::poll(const marker& until)
{
    if(!until.reached())
    {
        advance({until.stream, until.stream->completed + 1});
        throw refusal{hipErrorNotReady};
    }
    wait(until);
}

marker runtime::synchronization_point(hipStream_t handle)
{
    refuse_if_captured(handle);
    refuse_if_capture_forbids();
    const auto target = stream(handle);
    std::vector<marker> after;
    if(is_null(*target))
        order_with_null_stream(*target, after);
    if(!after.empty())
        submit(handle, nullptr);
    return target->end();
}

void runtime::synchronize_device()
{
    for(const auto& member : registry().all)
        if(member->capturing.in)
            spoil(*member->capturing.in, hipErrorStreamCaptureUnsupported);
    drain();
    for(const auto& member : registry().all)
        throw_fault(*member);
}

void runtime::drain()
{
    std::vector<marker> ends;
    for(const auto& member : registry().all)
        ends.push_back(member->end());
    for(const marker& end : ends)
        advance(end);
}

void runtime::refuse_if_capture_forbids()
{
    for(const auto& member : registry().all)
        if(const auto& active = member->capturing.in; active && restricts_this_thread(*active))
            spoil(*active, hipErrorStreamCaptureUnsupported);
}

void runtime::refuse_if_captured(hipStream_t handle)
{
    if(const auto active = stream(handle)->capturing.in)
        spoil(*active, hipErrorStreamCaptureUnsupported);
}

hipError_t enqueue(hipStream_t stream, std::function<void()> function)
{
    return api_call(
        [&]
        {
            runtime().submit(stream,
                             [queued = std::move(function)]
                             {
                                 queued();
                                 return hipSuccess;
                             });
        });
}

} // namespace hip_emulator

using namespace hip_emulator;

hipError_t hipStreamCreate(hipStream_t* stream)
{
    return hipStreamCreateWithFlags(stream, hipStreamDefault);
}

hipError_t hipStreamCreateWithFlags(hipStream_t* stream, unsigned flags)
{
    return answer(stream,
                  [&]
                  {
                      require(flags == hipStreamDefault || flags == hipStreamNonBlocking);
                      return runtime().create_stream(flags == hipStreamDefault);
                  });
}

hipError_t hipStreamDestroy(hipStream_t stream)
{
    return api_call([&] { runtime().destroy_stream(stream); });
}

hipError_t hipStreamSynchronize(hipStream_t stream)
{
    return locked_call([&](runtime& state) { state.wait(state.synchronization_point(stream)); });
}

hipError_t hipStreamQuery(hipStream_t stream)
{
    return locked_call([&](runtime& state) { state.poll(state.synchronization_point(stream)); });
}

hipError_t hipDeviceSynchronize()
{
    return api_call([] { runtime().synchronize_device(); });
}

hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t function, void* user_data)
{
    if(function == nullptr)
        return remember(hipErrorInvalidValue);
    return enqueue(stream, [=] { function(user_data); });
}

hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode* mode)
{
    return api_call(
        [&]
        {
            require(mode != nullptr && *mode <= hipStreamCaptureModeRelaxed);
            std::swap(*mode, thread_mode);
        });
}
