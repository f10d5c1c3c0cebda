#include "benchmarks/core/routine.hpp"

#include "common/limits.hpp"

#include <atomic>

namespace bench
{
scalar context::alpha() const
{
    return {type, (*this)[flags::alpha], type.is_complex ? (*this)[flags::alpha_imaginary] : 0};
}

scalar context::beta() const
{
    return {type, (*this)[flags::beta], type.is_complex ? (*this)[flags::beta_imaginary] : 0};
}

const host_matrix& context::stored_part(rocsparse_matrix_type kind, rocsparse_fill_mode fill) const
{
    if(kind == rocsparse_matrix_type_general)
        return matrix();
    matrices.require_square("--matrix_type " + read(flags::matrix_type).text);
    return matrices.triangle(matrix(), fill);
}

clients::block_shape context::square_blocks() const
{
    return {(*this)[flags::block_dim], (*this)[flags::block_dim], (*this)[flags::direction]};
}

clients::block_shape context::general_blocks() const
{
    return {(*this)[flags::block_rows], (*this)[flags::block_columns], (*this)[flags::direction]};
}

bool context::is_generic() const
{
    return !subject.formats.empty();
}

storage context::sparse_storage() const
{
    if(is_generic())
        return {(*this)[flags::format], (*this)[flags::index_width], (*this)[flags::base]};
    return {.format = subject.format, .base = (*this)[flags::base]};
}

rocsparse_order context::dense_order(const flag<rocsparse_order>& which) const
{
    return is_generic() ? (*this)[which] : rocsparse_order_column;
}

int32_t context::checked_length(int32_t length) const
{
    if(has(flags::rhs))
        throw clients::input_error(name + " takes sizes, and no matrix or --rhs");
    // The operands, the results and the check's copies of both.
    clients::require_memory("a vector of this size", 96.0 * length);
    return length;
}

void context::refuse_operand_files() const
{
    if(has(flags::rhs) || has(flags::output))
        throw clients::input_error(name + " takes neither --rhs nor --output");
}

verdict exact_problem::judge(int32_t count, const std::function<bool(int32_t)>& is_right)
{
    std::atomic<int32_t> wrong = 0;
    clients::parallel_for(count,
                          [&](int32_t index)
                          {
                              if(!is_right(index))
                                  ++wrong;
                          });
    return {static_cast<double>(wrong) / std::max(count, 1), wrong == 0};
}

// Frameworks keep their allocations, so a bare call allocates only in its warm-up.
void staged_contender::size_buffer()
{
    if(const size_t bytes = buffer_size(); bytes > buffer_.bytes())
        buffer_ = device_memory(bytes);
}

void staged_contender::analyse()
{
    size_buffer();
    preprocess(buffer_.data());
}

void staged_contender::clear()
{
    renew();
    buffer_ = {};
    if(usage_ == usage::unplanned)
        size_buffer();
}

void staged_contender::call()
{
    if(usage_ == usage::bare)
    {
        renew();
        size_buffer();
    }
    compute(buffer_.data());
    if(usage_ == usage::bare)
        destroy();
}
} // namespace bench
