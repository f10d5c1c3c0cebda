// What the conversions share. Every array starts out with the right contents, so a routine only has
// to say which of them it reads and which it writes.
#pragma once

#include "benchmarks/core/routine.hpp"

namespace bench
{
class conversion : public exact_problem, public contender
{
public:
    using exact_problem::exact_problem;

    void describe(result& outcome) const final
    {
        outcome.set_sizes(matrix_.pattern());
        outcome.bytes = static_cast<double>(bytes_);
    }

    verdict verify() final
    {
        verdict all;
        for(const output& each : outputs_)
            all.include(judge(1, [&](int32_t) { return download(each.array) == each.expected; }));
        return all;
    }

    void prepare() final
    {
        for(const output& each : outputs_)
            check(hipMemsetAsync(each.array, 0xff, each.array.bytes, run.stream));
    }

protected:
    static array_view view_of(const device_memory& memory)
    {
        return {memory.data(), memory.bytes()};
    }

    void reads(std::initializer_list<array_view> arrays)
    {
        for(const array_view& array : arrays)
            bytes_ += array.bytes;
    }

    // What the arrays hold now is what a call has to leave in them.
    void writes(std::initializer_list<array_view> arrays)
    {
        reads(arrays);
        for(const array_view& array : arrays)
            if(array.bytes != 0)
                outputs_.push_back({array, download(array)});
    }

    [[nodiscard]] device_matrix stored(storage how) const
    {
        return {matrix_, how, lay_out(matrix_.pattern(), how.format)};
    }

    host_matrix matrix_ = run.matrix();

private:
    struct output
    {
        array_view array;
        host_bytes expected;
    };

    static host_bytes download(array_view array)
    {
        host_bytes host(array.bytes);
        check(hipMemcpy(host.data(), array, array.bytes, hipMemcpyDeviceToHost));
        return host;
    }

    std::vector<output> outputs_;
    size_t bytes_ = 0;
};
} // namespace bench
