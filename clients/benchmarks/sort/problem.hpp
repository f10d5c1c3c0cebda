// The operands of the sorts and of csr2csc.
#pragma once

#include "benchmarks/core/routine.hpp"

namespace bench
{
using index_list = clients::host_vector<int32_t>;

// An array that a sort changes in place, and what it holds before each call.
struct restorable
{
    restorable(const index_list& host, rocsparse_index_base base)
        : original(upload_indices(host, base)), current(original.bytes())
    {
    }

    void restore(hipStream_t stream) { current.copy_from(original, stream); }

    device_memory original;
    device_memory current;
};

// Each row of the matrix is shuffled, or in CSC each column.
class segment_sort_problem : public exact_problem
{
public:
    segment_sort_problem(const context& setting, rocsparse_format format);

    void describe(result& outcome) const override;
    verdict verify() override;

    const rocsparse_index_base base;
    const clients::csr_pattern<>& matrix;
    const clients::csr_pattern<> shuffled; // for CSC, the transpose
    const device_memory offsets;
    restorable indices;
    restorable perm;
};

struct csrsort_problem : segment_sort_problem
{
    explicit csrsort_problem(const context& setting)
        : segment_sort_problem(setting, rocsparse_format_csr)
    {
    }
};

struct cscsort_problem : segment_sort_problem
{
    explicit cscsort_problem(const context& setting)
        : segment_sort_problem(setting, rocsparse_format_csc)
    {
    }
};

// All entries are shuffled.
class coosort_problem : public exact_problem
{
public:
    struct coordinates
    {
        index_list rows;
        index_list cols;
    };

    explicit coosort_problem(const context& setting);

    void describe(result& outcome) const override;
    verdict verify() override;
    void restore();

    const rocsparse_index_base base;
    const clients::csr_pattern<>& matrix;
    const bool by_row;
    const coordinates shuffled;
    restorable rows;
    restorable cols;
    restorable perm;
};

class csr2csc_problem : public exact_problem
{
public:
    explicit csr2csc_problem(const context& setting);

    void describe(result& outcome) const override;
    verdict verify() override;
    void poison();

    const bool moves_values;
    const host_matrix& matrix;
    const std::shared_ptr<const device_matrix> csr;
    device_memory col_ptr;
    device_memory row_ind;
    device_memory values;
};
} // namespace bench
