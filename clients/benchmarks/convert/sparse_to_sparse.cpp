// From the format of --format to that of --formatB. BSR has the matrix cut into blocks.
#include "benchmarks/convert/conversion.hpp"
#include "common/limits.hpp"
#include "reference/block_conversion.hpp"

namespace bench
{
namespace
{
class between_formats : public conversion
{
public:
    explicit between_formats(const context& setting) : conversion(setting)
    {
        storage how = run.sparse_storage();
        store(source_, how, false);
        how.format = run.value_or(flags::format_b, rocsparse_format_csr);
        if(how.format == rocsparse_format_bell)
            throw clients::input_error("sparse_to_sparse does not take --formatB bell");
        store(target_, how, true);
    }

    [[nodiscard]] bool has_analysis() const override { return true; }
    void clear() override { descr_ = {}; }

    void analyse() override
    {
        descr_ = clients::make_descr<clients::sparse_to_sparse_descr>(
            rocsparse_create_sparse_to_sparse_descr, source_.descr.get(), target_.descr.get(),
            rocsparse_sparse_to_sparse_alg_default);
        check(rocsparse_sparse_to_sparse_permissive(descr_));
        run_stage(rocsparse_sparse_to_sparse_stage_analysis);
    }

    void call() override { run_stage(rocsparse_sparse_to_sparse_stage_compute); }

private:
    struct operand
    {
        std::optional<device_matrix> arrays; // in BSR, the pattern of the blocks
        device_memory block_values;
        clients::spmat_descr descr;
    };

    // No stage uses its buffer.
    void run_stage(rocsparse_sparse_to_sparse_stage stage)
    {
        check(rocsparse_sparse_to_sparse(run.handle, descr_, source_.descr, target_.descr, stage, 0,
                                         nullptr),
              "sparse_to_sparse");
    }

    void store(operand& made, storage how, bool is_target)
    {
        const bool has_blocks = how.format == rocsparse_format_bsr;
        if(has_blocks)
            with_type(run.type, [&]<typename T>(T) { store_blocks<T>(made, how, is_target); });
        else
            made.descr = made.arrays.emplace(matrix_, how, lay_out(matrix_.pattern(), how.format))
                             .describe();
        const device_matrix& a = *made.arrays;
        const std::initializer_list<array_view> all{
            a.offsets, a.row_ind, a.col_ind, view_of(has_blocks ? made.block_values : a.values)};
        is_target ? writes(all) : reads(all);
    }

    template <typename T>
    void store_blocks(operand& made, storage how, bool is_target)
    {
        const clients::block_shape shape = run.square_blocks();
        const clients::csr_pattern<> pattern =
            clients::reference::covering_blocks(matrix_.pattern(), shape);
        const double elements = static_cast<double>(shape.size()) * pattern.nnz();
        clients::require_index(
            "the matrix with these blocks",
            std::max(elements, 1.0 * shape.height * std::max(pattern.rows, pattern.cols)));
        clients::require_memory("the matrix with these blocks", 4 * elements * (sizeof(T) + 4));
        const auto blocks = clients::reference::to_blocks(matrix_.as<T>(), shape);
        // A target made from blocks also gets the zeros that fill them.
        if(!is_target)
            matrix_ = host_matrix(expanded(blocks));
        how.format = rocsparse_format_csr;
        const device_matrix& a =
            made.arrays.emplace(host_matrix(clients::csr_matrix<T>{
                                    pattern, clients::host_vector<T>(pattern.nnz(), T{})}),
                                how);
        made.block_values = device_memory(std::as_bytes(std::span(blocks.values)));
        made.descr = a.describe_blocks(shape, made.block_values, run.type);
    }

    operand source_;
    operand target_;
    clients::sparse_to_sparse_descr descr_;
};

const registration added = []
{
    add_routine({.name = "sparse_to_sparse",
                 .run = run_alone<between_formats>,
                 .formats = all_formats_and(rocsparse_format_bsr)});
};
} // namespace
} // namespace bench
