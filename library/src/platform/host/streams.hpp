// Streams hold their work until something waits for it; the thread that waits then runs it.
#pragma once

#include "errors.hpp"

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <hip/hip_runtime_api.h>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <thread>
#include <vector>

namespace hip_emulator
{

using work = std::function<hipError_t()>;

struct stream_state;

// The point in a stream after its first `position` pieces of work.
struct marker
{
    std::shared_ptr<stream_state> stream;
    std::uint64_t position = 0;

    bool reached() const;
};

struct capture
{
    hipStreamCaptureMode mode;
    std::thread::id thread;
    const stream_state* origin;
    bool invalidated = false;
    bool ended = false;
    std::vector<work> recorded; // In the order of the calls, which respects every dependency.
};

// A point in a capture: the recorded work that comes before it.
struct capture_point
{
    std::shared_ptr<capture> in;
    std::set<std::size_t> follows;
};

struct stream_state : std::enable_shared_from_this<stream_state>
{
    struct queued_work
    {
        work run;
        std::vector<marker> after;
    };

    bool blocking = true; // Ordered with the null stream.
    std::deque<queued_work> queue;
    std::uint64_t submitted = 0;
    std::uint64_t completed = 0;
    bool running = false;
    hipError_t fault = hipSuccess; // Work is dropped until a synchronisation has returned it.
    capture_point capturing;

    marker end() { return {shared_from_this(), submitted}; }
};

// The live objects behind one kind of handle, so that a stale handle is an error and no crash.
template <class Handle, class Object>
class handle_table
{
public:
    Handle add(std::shared_ptr<Object> object)
    {
        // A serial number, so that none comes twice.
        const auto handle = reinterpret_cast<Handle>(++issued_ * alignof(std::max_align_t));
        objects_.emplace(handle, std::move(object));
        return handle;
    }

    std::shared_ptr<Object> at(Handle handle) const
    {
        const auto found = objects_.find(handle);
        require(found != objects_.end(), hipErrorInvalidHandle);
        return found->second;
    }

    void erase(Handle handle) { require(objects_.erase(handle) == 1, hipErrorInvalidHandle); }

private:
    std::map<Handle, std::shared_ptr<Object>> objects_;
    std::uintptr_t issued_ = 0;
};

// The one T of the process. It is never destroyed: static destructors call the runtime too.
template <class T>
T& lasting()
{
    static T* const object = new T;
    return *object;
}

// Access to the runtime's state. An object holds the lock on all of it, and lets go only while
// it runs work or waits for another thread to.
class runtime
{
public:
    runtime();

    hipStream_t create_stream(bool blocking);
    void destroy_stream(hipStream_t handle);
    std::shared_ptr<stream_state> stream(hipStream_t handle);

    // Returns its streams to running their work.
    void end_capture(capture& active);

    // Queues the work, or records it if the stream is being captured.
    void submit(hipStream_t handle, work run, std::vector<marker> after = {});

    // These throw a fault of the work that they wait for. `poll` runs one piece of work, so that a
    // loop of queries ends, and throws hipErrorNotReady.
    void wait(const marker& until);
    void poll(const marker& until);
    void synchronize_device();

    // The point that a synchronisation of the stream waits for.
    marker synchronization_point(hipStream_t handle);

    // Runs all queued work, and leaves its faults for a synchronisation.
    void drain();

    // These refuse, and spoil the capture: a call that allocates or blocks while a capture's mode
    // forbids that, and a call that the stream's own capture cannot record.
    void refuse_if_capture_forbids();
    void refuse_if_captured(hipStream_t handle);

private:
    void advance(const marker& until);
    void run_next(stream_state& stream);
    void order_with_null_stream(stream_state& stream, std::vector<marker>& after);

    std::unique_lock<std::mutex> lock_;
};

// A runtime call whose body(runtime&) holds the lock from its start.
template <class Body>
hipError_t locked_call(const Body& body) noexcept
{
    return api_call(
        [&]
        {
            runtime state;
            body(state);
        });
}

} // namespace hip_emulator
