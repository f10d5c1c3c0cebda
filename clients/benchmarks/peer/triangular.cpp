// cusparseSpSV and cusparseSpSM. They always get CSR with 32-bit indices.
#include "benchmarks/peer/cusparse.hpp"
#include "benchmarks/routine.hpp"
#include "benchmarks/triangular_problem.hpp"

#include <bit>

namespace bench::cusparse
{
namespace
{
template <typename T>
sparse_descr describe_triangle(const triangular_problem<T>& operands)
{
    if(operands.b.size() == 0 || operands.a.device.nnz == 0)
        throw not_offered("the problem is empty");
    if(operands.a.zero_pivot)
        throw not_offered("it would divide by the zero pivot");
    if(clients::is_complex<T> && operands.b_operation == rocsparse_operation_conjugate_transpose)
        throw not_offered("it cannot conjugate B");

    sparse_descr a = describe(operands.a.device);
    auto fill = operands.form.fill == rocsparse_fill_mode_lower ? CUSPARSE_FILL_MODE_LOWER
                                                                : CUSPARSE_FILL_MODE_UPPER;
    auto diag = operands.form.diag == rocsparse_diag_type_unit ? CUSPARSE_DIAG_TYPE_UNIT
                                                               : CUSPARSE_DIAG_TYPE_NON_UNIT;
    check(cusparseSpMatSetAttribute(a, CUSPARSE_SPMAT_FILL_MODE, &fill, sizeof(fill)));
    check(cusparseSpMatSetAttribute(a, CUSPARSE_SPMAT_DIAG_TYPE, &diag, sizeof(diag)));
    return a;
}

// The two solves take the same steps. These traits hold what differs.
template <typename T, int Number>
struct spsv_calls
{
    using problem_type = vector_solve<T>;
    using operand = vector_descr;
    using plan = clients::owner<cusparseSpSVDescr_t, cusparseSpSV_destroyDescr>;

    static constexpr const char* name = Number == 1 ? "cusparseSpSV ALG1" : "cusparseSpSV ALG2";
    static constexpr auto create_plan = cusparseSpSV_createDescr;
    static constexpr auto buffer_size = cusparseSpSV_bufferSize;
    static constexpr auto analysis = cusparseSpSV_analysis;
    static constexpr auto solve = cusparseSpSV_solve;
    static constexpr std::tuple<> b_operation{};

    // Headers before 12.9 name only the default, which is then the first algorithm.
    static cusparseSpSVAlg_t algorithm()
    {
        const bool numbered =
            std::pair{loaded(MAJOR_VERSION), loaded(MINOR_VERSION)} >= std::pair{12, 9};
        return std::bit_cast<cusparseSpSVAlg_t>(Number == 1 && !numbered ? 0 : Number);
    }

    static operand describe_operand(const clients::device_array<T>& x,
                                    const clients::dense_matrix<T>& /*shape*/)
    {
        return describe(x);
    }
};

template <typename T>
struct spsm_calls
{
    using problem_type = matrix_solve<T>;
    using operand = dense_descr;
    using plan = clients::owner<cusparseSpSMDescr_t, cusparseSpSM_destroyDescr>;

    static constexpr const char* name = "cusparseSpSM";
    static constexpr auto create_plan = cusparseSpSM_createDescr;
    static constexpr auto buffer_size = cusparseSpSM_bufferSize;
    static constexpr auto analysis = cusparseSpSM_analysis;
    static constexpr auto solve = cusparseSpSM_solve;
    static cusparseSpSMAlg_t algorithm() { return CUSPARSE_SPSM_ALG_DEFAULT; }
    // A transposed B is described as row-major instead.
    static constexpr std::tuple b_operation{CUSPARSE_OPERATION_NON_TRANSPOSE};

    static operand describe_operand(const clients::device_array<T>& x,
                                    const clients::dense_matrix<T>& shape)
    {
        return describe(x, shape);
    }
};

template <typename T, typename Calls>
class solver : public peer<>
{
public:
    using problem_type = typename Calls::problem_type;

    explicit solver(problem_type& operands)
        : alpha_(operands.alpha), p_(operands), a_(describe_triangle(p_)),
          b_(Calls::describe_operand(p_.b, p_.host_b)), y_(Calls::describe_operand(p_.y, p_.host_y))
    {
    }

    [[nodiscard]] std::string name() const override { return Calls::name; }

    void analyse() override
    {
        plan_ = make<typename Calls::plan>(Calls::create_plan);
        size_t bytes = 0;
        check_algorithm(call(Calls::buffer_size, &bytes));
        buffer_ = clients::device_buffer(bytes);
        check(call(Calls::analysis, buffer_.data()));
    }

    void clear() override
    {
        plan_ = {};
        buffer_ = {};
    }

    void prepare() override { p_.y.poison(p_.run.stream); }
    void run() override { check(call(Calls::solve)); }

private:
    template <typename Function, typename... Rest>
    cusparseStatus_t call(Function function, Rest... rest)
    {
        const auto with_b_operation = [&](auto... b_operation)
        {
            return function(handle_, operation<T>(p_.form.operation), b_operation..., &alpha_, a_,
                            b_, y_, data_type<T>, algorithm_, plan_, rest...);
        };
        return std::apply(with_b_operation, Calls::b_operation);
    }

    alignas(sizeof(T)) T alpha_; // as CUDA's complex types are
    problem_type& p_;
    cusparseHandle_t handle_ = handle_on(p_.run.stream);
    decltype(Calls::algorithm()) algorithm_ = Calls::algorithm();
    sparse_descr a_;
    typename Calls::operand b_;
    typename Calls::operand y_;
    clients::device_buffer buffer_;
    typename Calls::plan plan_;
};

template <typename T>
using spsv1 = solver<T, spsv_calls<T, 1>>;
template <typename T>
using spsv2 = solver<T, spsv_calls<T, 2>>;
template <typename T>
using spsm = solver<T, spsm_calls<T>>;

const bool added = add_peer<spsv2>() && add_peer<spsv1>() && add_peer<spsm>();
} // namespace
} // namespace bench::cusparse
