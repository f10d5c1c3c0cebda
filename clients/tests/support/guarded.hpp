// Device memory between two guard bands. A write into them fails the test when the memory is
// freed, and a read from them gives a huge value or index.
#pragma once

#include "common/device_array.hpp"
#include "tests/support/context.hpp"

namespace tests
{
// All copies go through the stream and wait for it.
class guarded_bytes
{
public:
    // The bytes start `shift` behind a well aligned address. data() is null if there are none.
    guarded_bytes(hipStream_t stream, size_t bytes, size_t shift = 0);
    guarded_bytes(const guarded_bytes&) = delete;
    guarded_bytes& operator=(const guarded_bytes&) = delete;
    ~guarded_bytes();

    [[nodiscard]] void* data() const { return bytes_ == 0 ? nullptr : memory_.data() + front_; }
    [[nodiscard]] size_t bytes() const { return bytes_; }
    [[nodiscard]] bool guards_intact() const;

    void fill(unsigned char byte);
    void write(const void* host);
    void read(void* host) const;

private:
    void copy(void* to, const void* from, size_t bytes, hipMemcpyKind kind) const;

    hipStream_t stream_;
    size_t front_;
    size_t bytes_;
    device_buffer memory_;
};

enum class placement
{
    aligned,
    misaligned // as little as the element's type allows
};

template <typename T>
class guarded_array
{
public:
    guarded_array(hipStream_t stream, const host_vector<T>& host,
                  placement place = placement::aligned)
        : memory_(stream, host.size() * sizeof(T), place == placement::aligned ? 0 : alignof(T))
    {
        upload(host);
    }

    [[nodiscard]] T* data() const { return static_cast<T*>(memory_.data()); }
    [[nodiscard]] size_t size() const { return memory_.bytes() / sizeof(T); }

    void upload(const host_vector<T>& host)
    {
        if(host.size() != size())
            throw std::logic_error("an upload of the wrong size");
        memory_.write(host.data());
    }

    [[nodiscard]] host_vector<T> to_host() const
    {
        host_vector<T> host(size());
        memory_.read(host.data());
        return host;
    }

private:
    guarded_bytes memory_;
};

// A scalar argument or result, kept where the pointer mode wants it.
template <typename T>
class scalar
{
public:
    scalar(hipStream_t stream, rocsparse_pointer_mode mode, T value)
        : on_host_(mode == rocsparse_pointer_mode_host), host_(value),
          device_(stream, host_vector<T>(on_host_ ? 0 : 1, value))
    {
    }

    [[nodiscard]] T* data() { return on_host_ ? &host_ : device_.data(); }
    [[nodiscard]] T get() const { return on_host_ ? host_ : device_.to_host().front(); }

private:
    bool on_host_;
    T host_;
    guarded_array<T> device_;
};
} // namespace tests
