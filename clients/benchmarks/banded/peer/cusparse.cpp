// gtsv2 and its relatives, each with the method that ours was asked for.
#include "benchmarks/peer/cusparse.hpp"

#include "benchmarks/banded/problem.hpp"

namespace bench::cusparse
{
namespace
{
class banded : public peer<>
{
public:
    banded(banded_problem& operands, int /*algorithm*/) : peer(operands.run), p_(operands)
    {
        if(p_.call.m < 3 || p_.call.count == 0)
            throw not_offered("it needs three rows and a right-hand side");
        if(p_.call.is_interleaved() && p_.call.stride != p_.call.count)
            throw not_offered("its interleaved systems have no padding");
        size_t bytes = 0;
        check(call_with(&bytes));
        buffer_ = device_memory(bytes);
    }

    [[nodiscard]] std::string name() const override
    {
        constexpr std::array names{"gtsv2", "gtsv2_nopivot", "gtsv2StridedBatch",
                                   "gtsvInterleavedBatch", "gpsvInterleavedBatch"};
        return std::string("cusparse ") + names.at(static_cast<size_t>(p_.call.form));
    }

    void prepare() override { p_.restore(); }
    void call() override { check(call_with(buffer_.data().address)); }
    [[nodiscard]] std::optional<size_t> scratch_bytes() const override { return buffer_.bytes(); }

private:
    // It numbers Thomas, LU and QR from 0, and has only QR for five diagonals.
    [[nodiscard]] int algorithm() const
    {
        return p_.call.algorithm == rocsparse_gtsv_interleaved_alg_default ? 2
                                                                           : p_.call.algorithm - 1;
    }

    // Asks for the size with a size_t*, and solves with a void*.
    template <typename Last>
    cusparseStatus_t call_with(Last last)
    {
        const auto stage = [&](auto size, auto solve, auto... arguments)
        {
            return std::get<std::is_same_v<Last, void*>>(std::tuple{size, solve})(
                p_.run.type, handle_, arguments..., last);
        };
        const clients::banded_call& c = p_.call;
        const auto d = [&](size_t k) { return p_.diagonals.at(k).data(); };
        const any_pointer x = p_.x.data();
        switch(c.form)
        {
        case banded_form::gtsv:
            return stage(PEER_TYPED(gtsv2_bufferSizeExt), PEER_TYPED(gtsv2), c.m, c.count, d(0),
                         d(1), d(2), x, c.stride);
        case banded_form::no_pivot:
            return stage(PEER_TYPED(gtsv2_nopivot_bufferSizeExt), PEER_TYPED(gtsv2_nopivot), c.m,
                         c.count, d(0), d(1), d(2), x, c.stride);
        case banded_form::strided:
            return stage(PEER_TYPED(gtsv2StridedBatch_bufferSizeExt), PEER_TYPED(gtsv2StridedBatch),
                         c.m, d(0), d(1), d(2), x, c.count, c.stride);
        case banded_form::interleaved:
            return stage(PEER_TYPED(gtsvInterleavedBatch_bufferSizeExt),
                         PEER_TYPED(gtsvInterleavedBatch), algorithm(), c.m, d(0), d(1), d(2), x,
                         c.count);
        default:
            return stage(PEER_TYPED(gpsvInterleavedBatch_bufferSizeExt),
                         PEER_TYPED(gpsvInterleavedBatch), 0, c.m, d(0), d(1), d(2), d(3), d(4), x,
                         c.count);
        }
    }

    banded_problem& p_;
    device_memory buffer_;
};

const registration added = [] { add_peer<banded_problem, banded>(); };
} // namespace
} // namespace bench::cusparse
