// The two sides of a case: a problem holds the operands, and contenders make the calls.
#pragma once

#include "benchmarks/core/flags.hpp"
#include "benchmarks/core/result.hpp"
#include "benchmarks/core/workload.hpp"

#include <functional>

namespace bench
{
using clients::check;
using clients::reference::verdict;

struct routine;
class progress;

// What a case works with. Read its flags before the timed call. All device work goes to `stream`,
// which is also the handle's.
struct context : settings
{
    const routine& subject;
    const std::string& name; // of the routine
    value_type type;
    workload& matrices;
    rocsparse_handle handle;
    hipStream_t stream;
    progress& status;

    [[nodiscard]] scalar alpha() const;
    [[nodiscard]] scalar beta() const;
    [[nodiscard]] const host_matrix& matrix() const { return matrices.matrix(type); }

    // The whole matrix if it is to count as general, and else one triangle. Throws input_error.
    [[nodiscard]] const host_matrix& stored_part(rocsparse_matrix_type kind,
                                                 rocsparse_fill_mode fill) const;

    // From --blockdim, or from --row-blockdimA and --col-blockdimA; both with --direction.
    [[nodiscard]] clients::block_shape square_blocks() const;
    [[nodiscard]] clients::block_shape general_blocks() const;

    // Whether the routine takes descriptors, and so any format, index width and dense order.
    [[nodiscard]] bool is_generic() const;
    [[nodiscard]] storage sparse_storage() const;
    [[nodiscard]] rocsparse_order dense_order(const flag<rocsparse_order>& which) const;

    // For a routine that takes sizes. Throws input_error for one beyond the memory, or for --rhs.
    [[nodiscard]] int32_t checked_length(int32_t length) const;

    // For a routine with no dense operand or result. Throws input_error if a flag names a file.
    void refuse_operand_files() const;
};

// Thrown by a problem that makes no sense for the matrix, with the reason.
struct skipped : std::runtime_error
{
    using std::runtime_error::runtime_error;
};

// Thrown by a peer that does not offer the case, with the reason.
struct not_offered : std::runtime_error
{
    using std::runtime_error::runtime_error;
};

// The operands of a case. Each contender leaves its result in the same place.
class problem
{
public:
    explicit problem(const context& setting) : run(setting) {}
    virtual ~problem() = default;

    // Fills in the sizes and the work.
    virtual void describe(result& outcome) const = 0;
    virtual verdict verify() = 0;
    virtual void write_result(const std::string& path) = 0;

    const context& run;
};

// A problem whose result is right or wrong, and which reads and writes no dense operand.
class exact_problem : public problem
{
public:
    explicit exact_problem(const context& setting) : problem(setting)
    {
        run.refuse_operand_files();
    }

    void write_result(const std::string& /*path*/) final {}

protected:
    // The error is the share of the indices below `count` for which is_right(index) fails.
    static verdict judge(int32_t count, const std::function<bool(int32_t)>& is_right);
};

// One implementation of a routine: the library's, or a peer's.
class contender
{
public:
    virtual ~contender() = default;

    [[nodiscard]] virtual std::string name() const { return "rocsparse"; }
    [[nodiscard]] virtual std::string version() const { return {}; }

    // analyse() is timed, with its allocations: apart, or under --once with the call. clear() is
    // not timed, comes before anything else, and frees all that an analysis made.
    [[nodiscard]] virtual bool has_analysis() const { return false; }
    virtual void analyse() {}
    virtual void clear() {}

    // call() is timed. prepare() is not, and restores the inputs and poisons the outputs.
    virtual void prepare() = 0;
    virtual void call() = 0;

    // The buffers that the latest call needed, if they are worth comparing.
    [[nodiscard]] virtual std::optional<size_t> scratch_bytes() const { return std::nullopt; }

    // How many colours the latest call used, if it was a colouring.
    [[nodiscard]] virtual std::optional<int32_t> colors() const { return std::nullopt; }

    // Adds what the calls have shown besides their result, such as a zero pivot.
    virtual void report(result& /*outcome*/) {}
};

// A routine that sizes a buffer, preprocesses and computes, and keeps its plan in some object.
class staged_contender : public contender
{
public:
    enum class usage
    {
        planned,   // preprocessed beforehand
        unplanned, // with its object and buffer made beforehand, and no preprocessing
        bare // the timed call makes the object, asks for the size, computes and destroys the object
    };

    explicit staged_contender(usage how = usage::planned) : usage_(how) {}

    [[nodiscard]] bool has_analysis() const final { return usage_ == usage::planned; }
    void analyse() final;
    void clear() final;
    void call() final;

protected:
    // Replaces the object that holds the plan with a new one.
    virtual void renew() = 0;
    virtual void destroy() {}
    virtual size_t buffer_size() = 0;
    virtual void preprocess(any_pointer buffer) = 0;
    virtual void compute(any_pointer buffer) = 0;

private:
    void size_buffer();

    usage usage_;
    device_memory buffer_;
};
} // namespace bench
