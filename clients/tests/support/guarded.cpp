#include "tests/support/guarded.hpp"

#include <gtest/gtest.h>

namespace tests
{
namespace
{
constexpr size_t guard_bytes = 256;

// Neither 0 nor 0xff, the bytes that a stray memset is likely to write.
constexpr unsigned char guard_byte = 0x7f;
} // namespace

guarded_bytes::guarded_bytes(hipStream_t stream, size_t bytes, size_t shift)
    : stream_(stream), front_(guard_bytes + shift), bytes_(bytes),
      memory_(bytes == 0 ? 0 : front_ + bytes + guard_bytes)
{
    if(bytes != 0)
        check(hipMemsetAsync(memory_.data(), guard_byte, memory_.bytes(), stream_));
}

guarded_bytes::~guarded_bytes()
{
    bool intact = true;
    EXPECT_NO_THROW(intact = guards_intact());
    EXPECT_TRUE(intact) << "a write just outside an array of " << bytes_ << " bytes";
}

bool guarded_bytes::guards_intact() const
{
    if(bytes_ == 0)
        return true;
    std::vector<unsigned char> guards(front_ + guard_bytes);
    copy(guards.data(), memory_.data(), front_, hipMemcpyDeviceToHost);
    copy(guards.data() + front_, memory_.data() + front_ + bytes_, guard_bytes,
         hipMemcpyDeviceToHost);
    return guards == std::vector<unsigned char>(guards.size(), guard_byte);
}

void guarded_bytes::fill(unsigned char byte)
{
    if(bytes_ != 0)
        check(hipMemsetAsync(data(), byte, bytes_, stream_));
}

void guarded_bytes::write(const void* host)
{
    copy(data(), host, bytes_, hipMemcpyHostToDevice);
}

void guarded_bytes::read(void* host) const
{
    copy(host, data(), bytes_, hipMemcpyDeviceToHost);
}

void guarded_bytes::copy(void* to, const void* from, size_t bytes, hipMemcpyKind kind) const
{
    if(bytes != 0)
        check(hipMemcpyAsync(to, from, bytes, kind, stream_));
    check(hipStreamSynchronize(stream_), "waiting for the stream");
}
} // namespace tests
