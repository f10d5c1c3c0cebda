// The method that every routine is measured by.
#pragma once

#include "benchmarks/progress.hpp"
#include "benchmarks/result.hpp"
#include "benchmarks/workload.hpp"

#include <functional>
#include <stdexcept>

namespace bench
{
// What may differ between a routine's cases on one matrix.
struct variant
{
    std::string name{}; // empty to go by the routine's
    int32_t k = 128;
    rocsparse_order order = rocsparse_order_column;
    rocsparse_order order_b = rocsparse_order_column;
    rocsparse_order order_c = rocsparse_order_column;
    rocsparse_format format = rocsparse_format_csr;

    // For a named case.
    char precision = 'd';
    bool transposed = false;
    bool once = false;
    bool times_analysis = false;
};

// What a case works with. All device work goes to `stream`, which is also the handle's.
struct context : variant
{
    const options& chosen;
    const std::string& routine;
    workload& matrices;
    rocsparse_handle handle;
    hipStream_t stream;
    progress& status;
};

// For a routine with no dense operand or result. Throws input_error if a flag names a file for one.
void refuse_operand_files(const context& run);

// Thrown by a problem that makes no sense for the matrix, with the reason.
struct skipped : std::runtime_error
{
    using std::runtime_error::runtime_error;
};

// The operands of a case. Each contender leaves its result in the same place.
class problem
{
public:
    virtual ~problem() = default;

    // Fills in the sizes, the work and the options that matter.
    virtual void describe(result& outcome) const = 0;
    virtual clients::reference::verdict verify() = 0;
    virtual void write_result(const std::string& path) = 0;
};

// One implementation of a routine: the library's, or a peer's.
class contender
{
public:
    virtual ~contender() = default;

    [[nodiscard]] virtual std::string name() const { return "rocsparse"; }
    [[nodiscard]] virtual std::string version() const { return {}; }

    // analyse() is timed, with its allocations. clear() is not, and frees all that it made.
    [[nodiscard]] virtual bool has_analysis() const { return true; }
    virtual void analyse() {}
    virtual void clear() {}

    // run() is timed. prepare() is not, and restores the inputs and poisons the outputs.
    virtual void prepare() = 0;
    virtual void run() = 0;

    // Adds what the runs have shown besides their result, such as a zero pivot.
    virtual void report(result& /*outcome*/) {}
};

// A contender that has no analysis to time.
class direct_contender : public contender
{
public:
    [[nodiscard]] bool has_analysis() const final { return false; }
};

// A bare call asks for its buffer's size each time, but frameworks keep their allocations.
inline void reserve(clients::device_buffer& buffer, size_t bytes)
{
    if(buffer.size() < bytes)
        buffer = clients::device_buffer(bytes);
}

// Thrown by a peer that does not offer the case, with the reason.
struct not_offered : std::runtime_error
{
    using std::runtime_error::runtime_error;
};

// A peer is made only when its turn comes, and freed before the next.
using peer_maker = std::function<std::unique_ptr<contender>()>;

// Of several peers, the fastest one counts.
result measure(const context& run, problem& operands, contender& ours,
               const std::vector<peer_maker>& peers);
} // namespace bench
