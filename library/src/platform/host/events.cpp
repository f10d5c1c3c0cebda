#include "streams.hpp"

#include <chrono>

using namespace hip_emulator;

namespace
{

using time_point = std::chrono::steady_clock::time_point;

// An event's last record: in a stream, or in a capture.
struct event_state
{
    bool timed = true;
    marker point;
    std::shared_ptr<time_point> time;
    capture_point captured;
};

handle_table<hipEvent_t, event_state>& events()
{
    return lasting<handle_table<hipEvent_t, event_state>>();
}

// A copy, since a wait lets other threads record the event again.
event_state uncaptured_record(hipEvent_t event)
{
    const auto record = events().at(event);
    require(!record->captured.in, hipErrorCapturedEvent);
    return *record;
}

void join_capture(stream_state& stream, const capture_point& point)
{
    require(!point.in->ended, hipErrorCapturedEvent);
    require(!stream.capturing.in || stream.capturing.in == point.in, hipErrorStreamCaptureMerge);
    stream.capturing.in = point.in;
    stream.capturing.follows.insert(point.follows.begin(), point.follows.end());
}

} // namespace

hipError_t hipEventCreate(hipEvent_t* event)
{
    return hipEventCreateWithFlags(event, hipEventDefault);
}

hipError_t hipEventCreateWithFlags(hipEvent_t* event, unsigned flags)
{
    return answer(event,
                  [&]
                  {
                      require((flags & ~(hipEventBlockingSync | hipEventDisableTiming)) == 0);
                      const auto created = std::make_shared<event_state>();
                      created->timed = (flags & hipEventDisableTiming) == 0;
                      const runtime state;
                      return events().add(created);
                  });
}

hipError_t hipEventDestroy(hipEvent_t event)
{
    return locked_call([&](runtime& /*state*/) { events().erase(event); });
}

hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream)
{
    return locked_call(
        [&](runtime& state)
        {
            const auto record = events().at(event);
            const auto target = state.stream(stream);
            record->captured = target->capturing;
            if(record->captured.in)
                return;
            const auto time = std::make_shared<time_point>();
            state.submit(stream,
                         [time]
                         {
                             *time = std::chrono::steady_clock::now();
                             return hipSuccess;
                         });
            record->time = time;
            record->point = target->end();
        });
}

hipError_t hipEventSynchronize(hipEvent_t event)
{
    return locked_call(
        [&](runtime& state)
        {
            state.refuse_if_capture_forbids();
            state.wait(uncaptured_record(event).point);
        });
}

hipError_t hipEventQuery(hipEvent_t event)
{
    return locked_call([&](runtime& state) { state.poll(uncaptured_record(event).point); });
}

hipError_t hipEventElapsedTime(float* milliseconds, hipEvent_t start, hipEvent_t stop)
{
    return answer(
        milliseconds,
        [&]
        {
            const runtime state;
            const auto time_of = [](hipEvent_t event)
            {
                const event_state record = uncaptured_record(event);
                require(record.timed && record.time, hipErrorInvalidHandle);
                require(record.point.reached(), hipErrorNotReady);
                return *record.time;
            };
            return std::chrono::duration<float, std::milli>(time_of(stop) - time_of(start)).count();
        });
}

hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags)
{
    return api_call(
        [&]
        {
            require(flags == 0);
            runtime state;
            const auto record = events().at(event);
            const auto target = state.stream(stream);
            if(record->captured.in)
            {
                require(stream != nullptr, hipErrorStreamCaptureImplicit);
                join_capture(*target, record->captured);
            }
            else if(record->point.stream)
            {
                require(!target->capturing.in, hipErrorStreamCaptureIsolation);
                state.submit(stream, nullptr, {record->point});
            }
        });
}
