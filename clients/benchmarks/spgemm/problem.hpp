// Products and sums of sparse matrices, shared by their routines and peers.
#pragma once

#include "benchmarks/core/routine.hpp"
#include "common/block_matrix.hpp"
#include "reference/spgemm.hpp"

namespace bench
{
// Memory that is allocated only when more is asked for, and so not within a timed call.
class kept_memory
{
public:
    any_pointer reserve(size_t bytes);

    [[nodiscard]] any_pointer data() const { return memory_.data(); }
    [[nodiscard]] size_t bytes() const { return used_; }
    void poison(hipStream_t queue) { memory_.poison(queue); }

    template <typename T>
    [[nodiscard]] clients::host_vector<T> to_host() const
    {
        clients::host_vector<T> host = memory_.to_host<T>();
        host.resize(used_ / sizeof(T));
        return host;
    }

private:
    device_memory memory_;
    size_t used_ = 0;
};

// C = alpha A B + beta D, or without A, a sum.
class sparse_problem : public exact_problem
{
public:
    struct operand
    {
        host_matrix host;
        host_bytes values; // of its blocks
        clients::index_style style;
        device_memory offsets;
        device_memory columns;
        device_memory device_values;
        clients::mat_descr descr{style.base};

        [[nodiscard]] int32_t nnz() const { return host->nnz(); }
    };

    void describe(result& outcome) const override;
    verdict verify() override;

    // Makes room for C's columns and values.
    void allocate_result(int64_t count);
    void poison_result(bool with_pattern);

    const bool has_blocks;
    const clients::block_shape shape;
    const scalar alpha;
    const scalar beta;
    std::optional<operand> a;
    std::optional<operand> b;
    std::optional<operand> d;

    int32_t rows = 0;
    int32_t cols = 0;
    int64_t nnz_c = 0;
    const clients::index_style style_c;
    const clients::mat_descr descr_c{style_c.base};
    kept_memory offsets_c;
    kept_memory columns_c;
    kept_memory values_c;

protected:
    explicit sparse_problem(const context& setting);

    [[nodiscard]] operand upload(const host_matrix& host,
                                 const flag<rocsparse_index_base>& base) const;
    void set_shape(int32_t row_count, int32_t col_count);

private:
    [[nodiscard]] clients::index_style style_for(const flag<rocsparse_index_base>& base) const;
    [[nodiscard]] double products() const;
};

// A whole product: the timed call runs every stage.
struct spgemm_problem : sparse_problem
{
    explicit spgemm_problem(const context& setting);
};

// The values again, after an analysis that has found the columns.
struct spgemm_reuse_problem : spgemm_problem
{
    using spgemm_problem::spgemm_problem;
};

// A sum. What csrgeam calls A and B are `b` and `d` here.
struct spgeam_problem : sparse_problem
{
    explicit spgeam_problem(const context& setting);
};
} // namespace bench
