// Calls whose results are known to the bit.
#pragma once

#include "common/generic_matrix.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/guarded.hpp"

#include <list>

namespace tests
{
// Makes guarded, barely aligned arguments, and checks all of them after each call.
class conversion_case : public context
{
public:
    bool captured = false;

    template <typename T>
    T* in(const host_vector<T>& contents, size_t alignment = alignof(T))
    {
        return static_cast<T*>(add(std::as_bytes(std::span(contents)), alignment));
    }

    // An output: it starts as junk, and the call has to leave `expected` in it.
    template <typename T>
    T* out(const host_vector<T>& expected, size_t alignment = alignof(T))
    {
        T* data = in(expected, alignment);
        arrays_.back().memory.fill(0x5a);
        return data;
    }

    // The same, but the padding is left as it is.
    template <typename T>
    T* out_dense(dense_matrix<T> expected)
    {
        T* data = in(expected.values);
        for(int64_t row = 0; row < expected.rows; ++row)
            for(int64_t col = 0; col < expected.cols; ++col)
                expected(row, col) = make_scalar<T>(7, 7);
        arrays_.back().memory.write(expected.values.data());
        return data;
    }

    // For the arrays of a device_pattern with 32-bit indices.
    int32_t* in(const device_buffer& indices)
    {
        return reinterpret_cast<int32_t*>(in(indices.to_host(), 4));
    }
    int32_t* out(const device_buffer& indices)
    {
        return reinterpret_cast<int32_t*>(out(indices.to_host(), 4));
    }

    template <typename Function, typename... Arguments>
    void expect(const char* name, Function function, const Arguments&... arguments)
    {
        run(name, [&] { EXPECT_STATUS(success, function(handle, arguments...)); });
    }

    // For a function whose last argument is a count, which a captured call leaves on the device.
    template <typename Function, typename... Arguments>
    void expect_count(const char* name, int32_t count, Function function,
                      const Arguments&... arguments)
    {
        const auto mode = captured ? rocsparse_pointer_mode_device : rocsparse_pointer_mode_host;
        check(rocsparse_set_pointer_mode(handle, mode));
        scalar<int32_t> result(stream, mode, -7);
        expect(name, function, arguments..., result.data());
        EXPECT_EQ(result.get(), count) << name;
    }

private:
    struct array
    {
        array(hipStream_t stream, std::span<const std::byte> contents, size_t alignment)
            : memory(stream, contents.size(), alignment), expected(contents.begin(), contents.end())
        {
            memory.write(contents.data());
        }

        guarded_bytes memory;
        host_vector<std::byte> expected;
    };

    void* add(std::span<const std::byte> contents, size_t alignment)
    {
        return arrays_.emplace_back(stream, contents, alignment).memory.data();
    }

    void run(const char* name, const std::function<void()>& call)
    {
        SCOPED_TRACE(name);
        if(captured)
            captured_graph(stream, call).replay();
        else
            call();
        for(const array& each : arrays_)
        {
            host_vector<std::byte> actual(each.expected.size());
            each.memory.read(actual.data());
            EXPECT_TRUE(same_bits(actual, each.expected))
                << "array of " << actual.size() << " bytes";
        }
        arrays_.clear();
    }

    std::list<array> arrays_;
};
} // namespace tests
