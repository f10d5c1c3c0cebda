// The conversions between dense and sparse matrices, and the count that precedes them.
#include "benchmarks/convert/with_dense.hpp"

namespace bench
{
namespace
{
// The total stays on the device.
class count_entries : public with_dense
{
public:
    explicit count_entries(const context& setting) : with_dense(setting)
    {
        reads({view_of(dense_)});
        writes({view_of(counts_), view_of(total_)});
    }

    void call() override
    {
        check(rocsparse_set_pointer_mode(run.handle, rocsparse_pointer_mode_device));
        const auto status = TYPED(nnz)(run.type, run.handle, direction_, sparse_.rows, sparse_.cols,
                                       descr_, dense_.data(), ld_, counts_.data(), total_.data());
        check(rocsparse_set_pointer_mode(run.handle, rocsparse_pointer_mode_host));
        check(status, "nnz");
    }

private:
    rocsparse_direction direction_ = run[flags::direction];
    device_memory counts_ = counts(direction_ == rocsparse_direction_column);
    device_memory total_ = upload_indices({sparse_.nnz}, rocsparse_index_base_zero);
};

class typed_conversion : public with_dense
{
public:
    explicit typed_conversion(const context& setting) : with_dense(setting)
    {
        declare(to_sparse_);
        if(to_sparse_)
            reads({view_of(counts_)});
    }

    void call() override { check(to_sparse_ ? from_dense() : to_dense(), run.name.c_str()); }

private:
    rocsparse_status from_dense()
    {
        const auto convert = coordinates_ ? TYPED(dense2coo)
                             : by_column_ ? TYPED(dense2csc)
                                          : TYPED(dense2csr);
        return convert(run.type, run.handle, sparse_.rows, sparse_.cols, descr_, dense_.data(), ld_,
                       counts_.data(), sparse_.values.data(), major_, minor_);
    }

    rocsparse_status to_dense()
    {
        if(coordinates_)
            return TYPED(coo2dense)(run.type, run.handle, sparse_.rows, sparse_.cols, sparse_.nnz,
                                    descr_, sparse_.values.data(), major_, minor_, dense_.data(),
                                    ld_);
        const auto convert = by_column_ ? TYPED(csc2dense) : TYPED(csr2dense);
        return convert(run.type, run.handle, sparse_.rows, sparse_.cols, descr_,
                       sparse_.values.data(), major_, minor_, dense_.data(), ld_);
    }

    bool to_sparse_ = run.name.starts_with("dense");
    bool by_column_ = sparse_.stored_as.format == rocsparse_format_csc;
    bool coordinates_ = sparse_.stored_as.format == rocsparse_format_coo;
    any_pointer major_ = coordinates_ ? sparse_.row_ind : sparse_.offsets;
    any_pointer minor_ = by_column_ ? sparse_.row_ind : sparse_.col_ind;
    device_memory counts_ = counts(by_column_);
};

class generic_conversion : public with_dense
{
public:
    explicit generic_conversion(const context& setting) : with_dense(setting)
    {
        declare(to_sparse_);
        convert();
        buffer_ = device_memory(bytes_);
    }

    void call() override { convert(); }

private:
    // With no buffer, only sets its size.
    void convert()
    {
        if(to_sparse_)
            check(rocsparse_dense_to_sparse(run.handle, dense_descr_, sparse_descr_,
                                            rocsparse_dense_to_sparse_alg_default, &bytes_,
                                            buffer_.data()),
                  "dense_to_sparse");
        else
            check(rocsparse_sparse_to_dense(run.handle, sparse_descr_, dense_descr_,
                                            rocsparse_sparse_to_dense_alg_default, &bytes_,
                                            buffer_.data()),
                  "sparse_to_dense");
    }

    bool to_sparse_ = run.name.starts_with("dense");
    clients::spmat_descr sparse_descr_ = sparse_.describe();
    clients::dnmat_descr dense_descr_ = clients::make_descr<clients::dnmat_descr>(
        rocsparse_create_dnmat_descr, shape_.rows, shape_.cols, ld_, dense_.data(), run.type.id,
        shape_.order);
    size_t bytes_ = 0;
    device_memory buffer_;
};

const registration added = []
{
    for(const auto format : {rocsparse_format_csr, rocsparse_format_csc, rocsparse_format_coo})
    {
        const std::string name = clients::format_name(format);
        add_routine(
            {.name = "dense2" + name, .run = run_alone<typed_conversion>, .format = format});
        add_routine(
            {.name = name + "2dense", .run = run_alone<typed_conversion>, .format = format});
        add_aliases({{"dense_to_sparse_" + name, "dense_to_sparse", "--format " + name},
                     {"sparse_to_dense_" + name, "sparse_to_dense", "--format " + name}});
    }
    for(const char* name : {"dense_to_sparse", "sparse_to_dense"})
        add_routine({.name = name, .run = run_alone<generic_conversion>, .formats = all_formats()});
    add_routine({.name = "nnz", .run = run_alone<count_entries>});
};
} // namespace
} // namespace bench
