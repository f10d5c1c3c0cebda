// Living with the graph captures of the caller's threads.
#pragma once

#include "core/error.hpp"

namespace rocsparse
{

// While a thread captures in the global mode, allocating, freeing and waiting spoil its capture
// from any thread that has not declared, with this, that only its own captures bind it.
class spare_other_captures
{
public:
    spare_other_captures()
    {
        exchange(callers_mode_);
        if(callers_mode_ == hipStreamCaptureModeRelaxed)
            restore();
    }

    spare_other_captures(const spare_other_captures&) = delete;
    spare_other_captures& operator=(const spare_other_captures&) = delete;
    ~spare_other_captures() { restore(); }

private:
    // If this fails, so does the call that it guards.
    static void exchange(hipStreamCaptureMode& mode)
    {
        static_cast<void>(hipThreadExchangeStreamCaptureMode(&mode));
    }

    void restore() const
    {
        hipStreamCaptureMode mode = callers_mode_;
        exchange(mode);
    }

    hipStreamCaptureMode callers_mode_ = hipStreamCaptureModeThreadLocal;
};

inline bool is_capturing(hipStream_t stream)
{
    hipStreamCaptureStatus capture = hipStreamCaptureStatusNone;
    check(hipStreamIsCapturing(stream, &capture));
    return capture != hipStreamCaptureStatusNone;
}

} // namespace rocsparse
