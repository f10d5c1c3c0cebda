// A matrix in any format that sparse_to_sparse takes, with its right contents on the host.
#pragma once

#include "common/generic_matrix.hpp"
#include "reference/block_conversion.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/set_pointers.hpp"
#include "tests/support/typed_array.hpp"

namespace tests::between_formats
{
struct form
{
    rocsparse_format format = rocsparse_format_csr;
    rocsparse_datatype type = rocsparse_datatype_f64_r;
    index_style style{};
    block_shape blocks{};
};

class stored_matrix
{
public:
    stored_matrix(const context& on, const csr_matrix<number>& matrix, form how,
                  bool scrambled = false)
        : stream_(on.stream), how_(how), pattern_(lay_out(matrix, scrambled), how.style),
          values_(on.stream, std::ssize(stored_), how.type, placement::misaligned)
    {
        values_.upload(stored_);
        stored_ = values_.uploaded();
    }

    // What a conversion from it sees.
    [[nodiscard]] const csr_matrix<number>& entries() const { return entries_; }
    [[nodiscard]] int64_t count() const { return pattern_.positions; }

    [[nodiscard]] spmat_descr describe() const { return describe(pattern_); }

    // As a caller has it before the analysis.
    [[nodiscard]] spmat_descr describe_without_entries() const
    {
        sparse_layout empty;
        empty.format = pattern_.format;
        empty.rows = static_cast<int32_t>(pattern_.rows);
        empty.cols = static_cast<int32_t>(pattern_.cols);
        return describe(device_pattern(empty, how_.style));
    }

    void set_pointers(rocsparse_spmat_descr descr) const
    {
        check(tests::set_pointers(descr, how_.format, pattern_.offsets.data(),
                                  pattern_.row_ind.data(), pattern_.col_ind.data(),
                                  values_.data()));
    }

    void spoil()
    {
        for(const device_buffer* array : {&pattern_.offsets, &pattern_.row_ind, &pattern_.col_ind})
            if(array->size() > 0)
                check(hipMemsetAsync(array->data(), 0x55, array->size(), stream_));
        values_.upload(numbers(stored_.size(), quiet_nan<number>()));
    }

    void expect_its_contents() const
    {
        EXPECT_TRUE(same_bits(values_.to_host(), stored_));
        EXPECT_TRUE(index_arrays() == indices_);
    }

private:
    sparse_layout lay_out(const csr_matrix<number>& matrix, bool scrambled)
    {
        entries_ = matrix;
        if(how_.format == rocsparse_format_bsr)
        {
            const bsr_matrix<number> blocks = reference::to_blocks(matrix, how_.blocks);
            entries_ = expanded(blocks);
            stored_ = blocks.values;
            return make_layout(blocks, rocsparse_format_csr);
        }
        sparse_layout layout = make_layout(matrix, how_.format);
        for(int64_t at = 0; at < layout.positions(); ++at)
            if(layout.entry_at[at] == sparse_layout::padding)
                layout.col_ind[at] = -1 - how_.style.base;
        if(scrambled)
            scramble(layout, 1);
        stored_.assign(layout.positions(), number{});
        layout.store(matrix.values.data(), stored_.data());
        return layout;
    }

    [[nodiscard]] spmat_descr describe(const device_pattern& a) const
    {
        if(how_.format != rocsparse_format_bsr)
            return a.describe(values_.data(), how_.type);
        return make_descr<spmat_descr>(rocsparse_create_bsr_descr, a.rows, a.cols, a.positions,
                                       how_.blocks.direction, how_.blocks.height, a.offsets.data(),
                                       a.col_ind.data(), values_.data(), a.style.offset_type(),
                                       a.style.index_type(), a.style.base, how_.type);
    }

    [[nodiscard]] std::array<host_vector<std::byte>, 3> index_arrays() const
    {
        return {pattern_.offsets.to_host(), pattern_.row_ind.to_host(), pattern_.col_ind.to_host()};
    }

    hipStream_t stream_;
    form how_;
    csr_matrix<number> entries_;
    numbers stored_;
    device_pattern pattern_;
    typed_array values_;
    std::array<host_vector<std::byte>, 3> indices_ = index_arrays();
};

struct converter
{
    converter(const context& where, const stored_matrix& from, const stored_matrix& to)
        : on(where), source(from.describe()), target(to.describe_without_entries()),
          descr(make_descr<sparse_to_sparse_descr>(rocsparse_create_sparse_to_sparse_descr,
                                                   source.get(), target.get(),
                                                   rocsparse_sparse_to_sparse_alg_default))
    {
    }

    // No stage uses its buffer.
    [[nodiscard]] rocsparse_status run(rocsparse_sparse_to_sparse_stage stage) const
    {
        return rocsparse_sparse_to_sparse(on.handle, descr, source, target, stage, 0, nullptr);
    }
    [[nodiscard]] rocsparse_status analyse() const
    {
        return run(rocsparse_sparse_to_sparse_stage_analysis);
    }
    [[nodiscard]] rocsparse_status compute() const
    {
        return run(rocsparse_sparse_to_sparse_stage_compute);
    }

    const context& on;
    spmat_descr source;
    spmat_descr target;
    sparse_to_sparse_descr descr;
};
} // namespace tests::between_formats
