// cusparseXbsrmv and cusparseXbsrmm, against any of our products with square blocks.
#include "benchmarks/peer/cusparse.hpp"

#include "benchmarks/block_product/problem.hpp"

namespace bench::cusparse
{
namespace
{
class product : public peer<>
{
public:
    product(block_product_problem& operands, int /*algorithm*/) : peer(operands.run), p_(operands)
    {
        if(a_.nnz == 0 || p_.c.bytes() == 0)
            throw not_offered("the problem is empty");
        if(!a_.stored_as.is_plain_csr())
            throw not_offered("only BSR with 32-bit indices is compared");
        if(p_.shape.height != p_.shape.width || p_.shape.height == 1)
            throw not_offered("it takes only square blocks of more than one element");
    }

    [[nodiscard]] std::string name() const override
    {
        return p_.single_vector ? "cusparseXbsrmv" : "cusparseXbsrmm";
    }

    void prepare() override { p_.restore(); }

    void call() override
    {
        constexpr auto plain = CUSPARSE_OPERATION_NON_TRANSPOSE;
        if(p_.single_vector)
            check(PEER_TYPED(bsrmv)(type_, handle_, direction_, plain, a_.rows, a_.cols, a_.nnz,
                                    p_.alpha.pointer(), descr_, p_.values.data(), a_.offsets,
                                    a_.col_ind, p_.shape.height, p_.b.data(), p_.beta.pointer(),
                                    p_.c.data()));
        else
            check(PEER_TYPED(bsrmm)(
                type_, handle_, direction_, plain, operation(p_.b_operation, type_), a_.rows,
                p_.c_shape.cols, a_.cols, a_.nnz, p_.alpha.pointer(), descr_, p_.values.data(),
                a_.offsets, a_.col_ind, p_.shape.height, p_.b.data(), p_.host_b.shape.ld(),
                p_.beta.pointer(), p_.c.data(), p_.c_shape.ld()));
    }

private:
    block_product_problem& p_;
    const device_matrix& a_ = *p_.pattern;
    value_type type_ = p_.run.type;
    cusparseDirection_t direction_ = direction(p_.shape.direction);
    matrix_descr descr_ = general_matrix(a_.stored_as.base);
};

const registration added = [] { add_peer<block_product_problem, product>(); };
} // namespace
} // namespace bench::cusparse
