// The conversions of block formats. Where the source has blocks, each entry of the matrix becomes
// one.
#include "benchmarks/convert/conversion.hpp"
#include "common/api/by_precision.hpp"
#include "common/limits.hpp"
#include "reference/block_conversion.hpp"

namespace bench
{
namespace
{
using clients::block_shape;
using clients::bsr_matrix;
using clients::by_precision;
namespace reference = clients::reference;

const flag<int32_t> new_block_rows({.names = "--row-blockdimB",
                                    .group = "Blocks",
                                    .help = "Rows of a block that gebsr2gebsr makes",
                                    .usual = "2",
                                    .lowest = 1});
const flag<int32_t> new_block_columns({.names = "--col-blockdimB",
                                       .group = "Blocks",
                                       .help = "Its columns",
                                       .usual = "2",
                                       .lowest = 1});

// A matrix on the device. CSR has blocks of one element.
struct device_blocks
{
    device_blocks() = default;

    template <typename T>
    device_blocks(const bsr_matrix<T>& host, rocsparse_index_base base)
        : rows(host.rows), cols(host.cols), nnz(host.nnz()), shape(host.shape), descr(base),
          offsets(upload_indices(host.row_ptr, base)), indices(upload_indices(host.col_ind, base)),
          values(std::as_bytes(std::span(host.values)))
    {
    }

    int32_t rows = 0;
    int32_t cols = 0;
    int32_t nnz = 0;
    block_shape shape;
    clients::mat_descr descr;
    device_memory offsets;
    device_memory indices;
    device_memory values;
};

template <typename T>
bsr_matrix<T> as_blocks(clients::csr_matrix<T> matrix)
{
    clients::host_vector<T> values = std::move(matrix.values);
    return {clients::without_values(std::move(matrix)), {}, std::move(values)};
}

class block_conversion : public conversion
{
public:
    using conversion::conversion;

protected:
    [[nodiscard]] block_shape shape_given(rocsparse_direction direction) const
    {
        if(is_general_)
            return {run[flags::block_rows], run[flags::block_columns], direction};
        return {run[flags::block_dim], run[flags::block_dim], direction};
    }

    [[nodiscard]] rocsparse_index_base result_base() const
    {
        return run.value_or(flags::base_b, base_);
    }

    // Refuses blocks that the expanded matrix's indices, or the memory, would not hold.
    void require_room(const clients::csr_pattern<>& blocks, block_shape shape) const
    {
        const std::string subject = "the matrix with these blocks";
        const double elements = static_cast<double>(shape.size()) * blocks.nnz();
        const double rows = static_cast<double>(shape.height) * blocks.rows;
        clients::require_index(
            subject, std::max({elements, rows, static_cast<double>(shape.width) * blocks.cols}));
        clients::require_memory(subject,
                                4 * (elements * static_cast<double>(run.type.bytes + 4) + rows));
    }

    template <typename T>
    [[nodiscard]] bsr_matrix<T> entries_as_blocks(block_shape shape) const
    {
        require_room(matrix_.pattern(), shape);
        return clients::with_random_blocks<T>(matrix_.pattern(), shape, 1);
    }

    template <typename T>
    [[nodiscard]] bsr_matrix<T> cut_into_blocks(const clients::csr_matrix<T>& matrix,
                                                block_shape shape) const
    {
        require_room(reference::covering_blocks(matrix, shape), shape);
        return reference::to_blocks(matrix, shape);
    }

    bool is_general_ = run.name.find("gebsr") != std::string::npos;
    rocsparse_index_base base_ = run[flags::base];
    device_blocks a_;
    device_blocks c_;
};

class to_blocks : public block_conversion
{
public:
    explicit to_blocks(const context& setting) : block_conversion(setting)
    {
        const block_shape shape = shape_given(run[flags::direction]);
        with_type(run.type,
                  [&]<typename T>(T)
                  {
                      if(from_csr_)
                      {
                          a_ = {as_blocks(matrix_.as<T>()), base_};
                          c_ = {cut_into_blocks(matrix_.as<T>(), shape), result_base()};
                          return;
                      }
                      const bsr_matrix<T> source = entries_as_blocks<T>(shape);
                      a_ = {source, base_};
                      c_ = {cut_into_blocks(
                                expanded(source),
                                {run[new_block_rows], run[new_block_columns], shape.direction}),
                            result_base()};
                  });
        reads({view_of(a_.offsets), view_of(a_.indices), view_of(a_.values), view_of(c_.offsets)});
        writes({view_of(c_.indices), view_of(c_.values)});
        if(from_csr_)
            return;
        size_t bytes = 0;
        check(TYPED(gebsr2gebsr_buffer_size)(run.type, run.handle, shape.direction, a_.rows,
                                             a_.cols, a_.nnz, a_.descr, a_.values.data(),
                                             a_.offsets.data(), a_.indices.data(), shape.height,
                                             shape.width, c_.shape.height, c_.shape.width, &bytes),
              "asking for the buffer's size");
        buffer_ = device_memory(bytes);
    }

    void call() override
    {
        const auto [height, width, direction] = c_.shape;
        if(!from_csr_)
            check(TYPED(gebsr2gebsr)(run.type, run.handle, direction, a_.rows, a_.cols, a_.nnz,
                                     a_.descr, a_.values.data(), a_.offsets.data(),
                                     a_.indices.data(), a_.shape.height, a_.shape.width, c_.descr,
                                     c_.values.data(), c_.offsets.data(), c_.indices.data(), height,
                                     width, buffer_.data()),
                  "gebsr2gebsr");
        else if(is_general_)
            check(TYPED(csr2gebsr)(run.type, run.handle, direction, a_.rows, a_.cols, a_.descr,
                                   a_.values.data(), a_.offsets.data(), a_.indices.data(), c_.descr,
                                   c_.values.data(), c_.offsets.data(), c_.indices.data(), height,
                                   width, nullptr),
                  "csr2gebsr");
        else
            check(TYPED(csr2bsr)(run.type, run.handle, direction, a_.rows, a_.cols, a_.descr,
                                 a_.values.data(), a_.offsets.data(), a_.indices.data(), height,
                                 c_.descr, c_.values.data(), c_.offsets.data(), c_.indices.data()),
                  "csr2bsr");
    }

private:
    bool from_csr_ = run.name.starts_with("csr");
    device_memory buffer_;
};

class to_csr : public block_conversion
{
public:
    explicit to_csr(const context& setting) : block_conversion(setting)
    {
        with_type(run.type,
                  [&]<typename T>(T)
                  {
                      const bsr_matrix<T> source =
                          entries_as_blocks<T>(shape_given(run[flags::direction]));
                      a_ = {source, base_};
                      c_ = {as_blocks(expanded(source)), result_base()};
                  });
        reads({view_of(a_.offsets), view_of(a_.indices), view_of(a_.values)});
        writes({view_of(c_.offsets), view_of(c_.indices), view_of(c_.values)});
    }

    void call() override
    {
        const auto with_sizes = [&](auto typed, auto... sizes)
        {
            return typed(run.type, run.handle, a_.shape.direction, a_.rows, a_.cols, a_.descr,
                         a_.values.data(), a_.offsets.data(), a_.indices.data(), sizes..., c_.descr,
                         c_.values.data(), c_.offsets.data(), c_.indices.data());
        };
        check(is_general_ ? with_sizes(TYPED(gebsr2csr), a_.shape.height, a_.shape.width)
                          : with_sizes(TYPED(bsr2csr), a_.shape.height),
              "the conversion");
    }
};

class to_columns : public block_conversion
{
public:
    explicit to_columns(const context& setting) : block_conversion(setting)
    {
        with_type(run.type,
                  [&]<typename T>(T)
                  {
                      const bsr_matrix<T> source =
                          entries_as_blocks<T>(shape_given(rocsparse_direction_row));
                      a_ = {source, base_};
                      c_ = {reference::ordered_by_column(source), base_};
                  });
        reads({view_of(a_.offsets), view_of(a_.indices)});
        writes({view_of(c_.offsets), view_of(c_.indices)});
        if(action_ == rocsparse_action_numeric)
        {
            reads({view_of(a_.values)});
            writes({view_of(c_.values)});
        }
        size_t bytes = 0;
        check(with_source(TYPED(gebsr2gebsc_buffer_size), &bytes), "asking for the buffer's size");
        buffer_ = device_memory(bytes);
    }

    void call() override
    {
        check(with_source(TYPED(gebsr2gebsc), c_.values.data(), c_.indices.data(),
                          c_.offsets.data(), action_, base_, buffer_.data()),
              "gebsr2gebsc");
    }

private:
    template <typename Typed, typename... Rest>
    rocsparse_status with_source(Typed typed, Rest... rest) const
    {
        return typed(run.type, run.handle, a_.rows, a_.cols, a_.nnz, a_.values.data(),
                     a_.offsets.data(), a_.indices.data(), a_.shape.height, a_.shape.width,
                     rest...);
    }

    rocsparse_action action_ =
        run[flags::symbolic] ? rocsparse_action_symbolic : rocsparse_action_numeric;
    device_memory buffer_;
};

CLIENTS_TYPED_FUNCTION(bsrpad_value);

// Pads with ones the matrix that csr2bsr gives.
class padding : public exact_problem, public contender
{
public:
    explicit padding(const context& setting) : exact_problem(setting)
    {
        const block_shape shape{run[flags::block_dim], run[flags::block_dim]};
        clients::require_memory("the matrix with these blocks",
                                4.0 * reference::covering_blocks(matrix_.pattern(), shape).nnz()
                                    * static_cast<double>(shape.size())
                                    * static_cast<double>(run.type.bytes));
        with_type(run.type,
                  [&]<typename T>(T)
                  {
                      const bsr_matrix<T> blocks = reference::to_blocks(matrix_.as<T>(), shape);
                      a_ = {blocks, run[flags::base]};
                      const auto values =
                          reference::padded(blocks, matrix_->rows, one_.as<T>()).values;
                      const auto bytes = std::as_bytes(std::span(values));
                      expected_.assign(bytes.begin(), bytes.end());
                  });
        values_ = device_memory(a_.values.bytes());
    }

    void describe(result& outcome) const override { outcome.set_sizes(matrix_.pattern()); }

    verdict verify() override
    {
        return judge(1, [&](int32_t) { return values_.to_host() == expected_; });
    }

    void prepare() override { values_.copy_from(a_.values, run.stream); }

    void call() override
    {
        with_type(run.type,
                  [&]<typename T>(T)
                  {
                      check(bsrpad_value<T>(run.handle, matrix_->rows, a_.rows, a_.nnz,
                                            a_.shape.height, one_.as<T>(), a_.descr, values_.data(),
                                            a_.offsets.data(), a_.indices.data()),
                            "bsrpad_value");
                  });
    }

private:
    host_matrix matrix_ = run.matrix();
    scalar one_{run.type, 1};
    device_blocks a_;
    device_memory values_;
    host_bytes expected_;
};

const registration added = []
{
    for(const char* name : {"csr2bsr", "csr2gebsr", "gebsr2gebsr"})
        add_routine({.name = name, .run = run_alone<to_blocks>});
    for(const char* name : {"bsr2csr", "gebsr2csr"})
        add_routine({.name = name, .run = run_alone<to_csr>});
    add_routine({.name = "gebsr2gebsc", .run = run_alone<to_columns>});
    add_routine({.name = "bsrpad_value", .run = run_alone<padding>});
};
} // namespace
} // namespace bench
