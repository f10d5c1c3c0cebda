// cusparseXcsrcolor.
#include "benchmarks/peer/cusparse.hpp"

#include "benchmarks/iterative/coloring.hpp"

namespace bench::cusparse
{
namespace
{
class csrcolor : public peer<>
{
public:
    csrcolor(coloring_problem& operands, int /*algorithm*/) : peer(operands.run), p_(operands)
    {
        if(a_.nnz == 0)
            throw not_offered("the problem is empty");
    }

    [[nodiscard]] std::string name() const override { return "cusparseXcsrcolor"; }
    [[nodiscard]] std::optional<int32_t> colors() const override { return p_.count; }
    void prepare() override { p_.poison(); }

    void call() override
    {
        check(PEER_TYPED(csrcolor)(a_.type, handle_, a_.rows, a_.nnz, descr_, a_.values.data(),
                                   a_.offsets, a_.col_ind, p_.whole_graph.pointer(), &p_.count,
                                   p_.colors.data(), p_.reordering.data(), info_));
    }

private:
    coloring_problem& p_;
    const device_matrix& a_ = p_.a;
    matrix_descr descr_ = general_matrix(a_.stored_as.base);
    clients::owner<cusparseColorInfo_t, cusparseDestroyColorInfo> info_ =
        make<decltype(info_)>(cusparseCreateColorInfo);
};

const registration added = [] { add_peer<coloring_problem, csrcolor>(); };
} // namespace
} // namespace bench::cusparse
