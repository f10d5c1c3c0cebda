#include "benchmarks/core/dense_operands.hpp"

#include "benchmarks/core/routine.hpp"
#include "common/limits.hpp"
#include "common/matrix_market.hpp"

#include <cstring>

namespace bench
{
namespace
{
struct operand_file
{
    value_type type;
    host_dense matrix;
};

template <typename T>
operand_file read_operand(const std::string& path, bool single)
{
    const clients::dense_matrix<T> read = clients::read_dense<T>(path, single);
    const auto bytes = std::as_bytes(std::span(read.values).first(read.rows * read.cols));
    return {value_type(clients::precision_letter<T>),
            {{read.rows, read.cols}, host_bytes(bytes.begin(), bytes.end())}};
}

// Read once for the whole run, as it may be a pipe.
const operand_file& given_operand(const std::string& path, clients::value_limits limits)
{
    static const operand_file file =
        limits.real ? read_operand<double>(path, limits.single)
                    : read_operand<rocsparse_double_complex>(path, limits.single);
    return file;
}

host_bytes in_order(const host_bytes& values, dense_shape from, rocsparse_order order,
                    value_type type)
{
    const dense_shape to{from.rows, from.cols, order};
    host_bytes moved(from.size() * type.bytes);
    for(int64_t at = 0; at < from.size(); ++at)
    {
        const int64_t row = at % from.rows;
        const int64_t col = at / from.rows;
        std::memcpy(&moved[to.offset(row, col) * type.bytes],
                    &values[from.offset(row, col) * type.bytes], type.bytes);
    }
    return moved;
}

std::string size_text(const std::string& rows, const std::string& cols, bool swapped)
{
    return swapped ? cols + " x " + rows : rows + " x " + cols;
}
} // namespace

host_dense right_hand_sides(const context& run, int32_t m, bool single_vector,
                            rocsparse_operation operation, rocsparse_order order)
{
    const int32_t k = single_vector ? 1 : run[flags::k];
    if(!run.has(flags::rhs))
    {
        clients::require_memory("a dense operand of this size, with its result,",
                                2.0 * m * k * run.type.bytes);
        return {stored_shape(m, k, operation, order), random_values(run.type, int64_t{m} * k, 2)};
    }

    const std::string path = run[flags::rhs];
    const operand_file& file = given_operand(path, run.matrices.limits);
    dense_shape shape = file.matrix.shape;
    if(single_vector && shape.rows == 1)
        std::swap(shape.rows, shape.cols);
    const bool any_k = !single_vector && !run.has(flags::k);
    if(const dense_shape used = shape.after(operation);
       used.rows != m || (used.cols != k && !any_k))
        throw clients::input_error(clients::printable(path) + ": the operand is "
                                   + size_text(std::to_string(file.matrix.shape.rows),
                                               std::to_string(file.matrix.shape.cols), false)
                                   + ", but " + run.name + " needs "
                                   + size_text(std::to_string(m), any_k ? "k" : std::to_string(k),
                                               operation != rocsparse_operation_none)
                                   + " for this matrix");
    return {{shape.rows, shape.cols, order},
            in_order(converted(file.matrix.values, file.type, run.type), shape, order, run.type)};
}

clients::dnvec_descr describe_vector(const device_memory& values, value_type type)
{
    return clients::make_descr<clients::dnvec_descr>(
        rocsparse_create_dnvec_descr, values.bytes() / type.bytes, values.data(), type.id);
}

clients::dnmat_descr describe_dense(const device_memory& values, dense_shape shape, value_type type,
                                    int32_t members)
{
    auto descr = clients::make_descr<clients::dnmat_descr>(rocsparse_create_dnmat_descr, shape.rows,
                                                           shape.cols, shape.ld(), values.data(),
                                                           type.id, shape.order);
    if(members > 1)
        clients::check(rocsparse_dnmat_set_strided_batch(descr, members, shape.size()),
                       "describing a batch");
    return descr;
}

void write_dense(const std::string& path, const host_bytes& values, dense_shape shape,
                 value_type type)
{
    with_type(type,
              [&]<typename T>(T)
              {
                  clients::dense_matrix<T> matrix;
                  matrix.rows = shape.rows;
                  matrix.cols = shape.cols;
                  matrix.order = shape.order;
                  matrix.ld = shape.ld();
                  matrix.values.assign(values_in<T>(values), values_in<T>(values) + shape.size());
                  clients::write_dense(path, matrix);
              });
}
} // namespace bench
