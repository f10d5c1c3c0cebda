// cusparseXcsrilu02 and cusparseXcsric02, by levels. Both are deprecated, and have no successor.
#define DISABLE_CUSPARSE_DEPRECATED

#include "benchmarks/factorization_problem.hpp"
#include "benchmarks/peer/cuda_value.hpp"
#include "benchmarks/peer/cusparse.hpp"
#include "benchmarks/routine.hpp"
#include "common/api/by_precision.hpp"

namespace bench::cusparse
{
namespace
{
using clients::by_precision;
using matrix_descr = clients::owner<cusparseMatDescr_t, cusparseDestroyMatDescr>;

template <typename T>
struct ilu_calls
{
    using plan = clients::owner<csrilu02Info_t, cusparseDestroyCsrilu02Info>;

    static constexpr const char* name = "cusparseXcsrilu02";
    static constexpr auto create_plan = cusparseCreateCsrilu02Info;
    static constexpr auto buffer_size =
        by_precision<T, cusparseScsrilu02_bufferSize, cusparseDcsrilu02_bufferSize,
                     cusparseCcsrilu02_bufferSize, cusparseZcsrilu02_bufferSize>;
    static constexpr auto analysis =
        by_precision<T, cusparseScsrilu02_analysis, cusparseDcsrilu02_analysis,
                     cusparseCcsrilu02_analysis, cusparseZcsrilu02_analysis>;
    static constexpr auto factorize =
        by_precision<T, cusparseScsrilu02, cusparseDcsrilu02, cusparseCcsrilu02, cusparseZcsrilu02>;
};

template <typename T>
struct ic_calls
{
    using plan = clients::owner<csric02Info_t, cusparseDestroyCsric02Info>;

    static constexpr const char* name = "cusparseXcsric02";
    static constexpr auto create_plan = cusparseCreateCsric02Info;
    static constexpr auto buffer_size =
        by_precision<T, cusparseScsric02_bufferSize, cusparseDcsric02_bufferSize,
                     cusparseCcsric02_bufferSize, cusparseZcsric02_bufferSize>;
    static constexpr auto analysis =
        by_precision<T, cusparseScsric02_analysis, cusparseDcsric02_analysis,
                     cusparseCcsric02_analysis, cusparseZcsric02_analysis>;
    static constexpr auto factorize =
        by_precision<T, cusparseScsric02, cusparseDcsric02, cusparseCcsric02, cusparseZcsric02>;
};

template <typename T, typename Calls>
class factorizer : public peer<>
{
public:
    explicit factorizer(factorization_problem<T>& operands) : p_(operands)
    {
        if(p_.a.nnz == 0)
            throw not_offered("the problem is empty");
        if(p_.has_singular_pivot)
            throw not_offered("its result is undefined behind a singular pivot");
        check(cusparseSetMatIndexBase(descr_, index_base(p_.a.base)));
    }

    [[nodiscard]] std::string name() const override { return Calls::name; }

    void analyse() override
    {
        plan_ = make<typename Calls::plan>(Calls::create_plan);
        int bytes = 0;
        call(Calls::buffer_size, &bytes);
        if(bytes < 0)
            throw not_offered("the size of its buffer overflows");
        buffer_ = clients::device_buffer(bytes);
        call(Calls::analysis, CUSPARSE_SOLVE_POLICY_USE_LEVEL, buffer_.data());
    }

    void clear() override
    {
        plan_ = {};
        buffer_ = {};
    }

    void prepare() override { p_.restore(); }
    void run() override { call(Calls::factorize, CUSPARSE_SOLVE_POLICY_USE_LEVEL, buffer_.data()); }

private:
    using value = cuda_value<T>;

    template <typename Stage, typename... Rest>
    void call(Stage stage, Rest... rest)
    {
        check(stage(handle_, p_.a.rows, p_.a.nnz, descr_,
                    reinterpret_cast<value*>(p_.a.values.data()), p_.a.row_ptr.data(),
                    p_.a.col_ind.data(), plan_, rest...));
    }

    factorization_problem<T>& p_;
    cusparseHandle_t handle_ = handle_on(p_.run.stream);
    matrix_descr descr_ = make<matrix_descr>(cusparseCreateMatDescr);
    clients::device_buffer buffer_;
    typename Calls::plan plan_;
};

template <typename T>
std::unique_ptr<contender> make_factorizer(factorization_problem<T>& operands)
{
    if(operands.kind == factorization::ic0)
        return std::make_unique<factorizer<T, ic_calls<T>>>(operands);
    return std::make_unique<factorizer<T, ilu_calls<T>>>(operands);
}

template <typename... T>
bool add_factorizers()
{
    (peer_makers<factorization_problem<T>>().push_back(make_factorizer<T>), ...);
    return true;
}

const bool added =
    add_factorizers<float, double, rocsparse_float_complex, rocsparse_double_complex>();
} // namespace
} // namespace bench::cusparse
