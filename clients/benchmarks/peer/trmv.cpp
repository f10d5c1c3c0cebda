// cuBLAS has no batched trmv, so a batch goes to its general product.
#include "benchmarks/peer/cuda_value.hpp"
#include "benchmarks/routine.hpp"
#include "benchmarks/trmv_problem.hpp"
#include "common/api/by_precision.hpp"

#include <cublas_v2.h>

namespace bench::cublas
{
namespace
{
using clients::by_precision;

void check(cublasStatus_t status)
{
    if(status == CUBLAS_STATUS_NOT_SUPPORTED)
        throw not_offered("it does not support this case");
    if(status != CUBLAS_STATUS_SUCCESS)
        throw std::runtime_error(std::string("cuBLAS failed: ") + cublasGetStatusString(status));
}

// Creating a handle is slow, so all cases share one, which lasts as long as the process.
cublasHandle_t handle_on(hipStream_t stream)
{
    static cublasHandle_t handle = nullptr;
    if(!handle)
        check(cublasCreate(&handle));
    check(cublasSetStream(handle, stream));
    return handle;
}

cublasOperation_t operation(rocsparse_operation ours)
{
    if(ours == rocsparse_operation_none)
        return CUBLAS_OP_N;
    return ours == rocsparse_operation_transpose ? CUBLAS_OP_T : CUBLAS_OP_C;
}

template <typename T>
class trmv : public direct_contender
{
public:
    using problem_type = trmv_problem<T>;

    explicit trmv(problem_type& p) : p_(p) {}

    [[nodiscard]] std::string name() const override
    {
        return single_ ? "cublas trmv" : "cublas gemvStridedBatched";
    }

    void prepare() override { p_.restore(); }
    void run() override { check(single_ ? triangular() : general()); }

private:
    using value = cuda_value<T>;

    static value* values(const clients::device_array<T>& array)
    {
        return reinterpret_cast<value*>(array.data());
    }

    cublasStatus_t triangular()
    {
        const auto& s = p_.shape;
        return by_precision<T, cublasStrmv, cublasDtrmv, cublasCtrmv, cublasZtrmv>(
            handle_,
            s.fill == rocsparse_fill_mode_upper ? CUBLAS_FILL_MODE_UPPER : CUBLAS_FILL_MODE_LOWER,
            operation(s.operation),
            s.diag == rocsparse_diag_type_unit ? CUBLAS_DIAG_UNIT : CUBLAS_DIAG_NON_UNIT, s.n,
            values(p_.a), s.lda, values(p_.x), s.incx);
    }

    cublasStatus_t general()
    {
        const auto& s = p_.shape;
        const value zero{};
        value one{};
        if constexpr(clients::is_complex<T>)
            one.x = 1;
        else
            one = 1;
        return by_precision<T, cublasSgemvStridedBatched, cublasDgemvStridedBatched,
                            cublasCgemvStridedBatched, cublasZgemvStridedBatched>(
            handle_, operation(s.operation), s.n, s.n, &one, values(p_.a), s.lda, s.stride_a,
            values(p_.original_x), s.incx, s.stride_x, &zero, values(p_.x), s.incx, s.stride_x,
            s.batch_count);
    }

    problem_type& p_;
    bool single_ = p_.shape.batch_count == 1;
    cublasHandle_t handle_ = handle_on(p_.run.stream);
};

const bool added = add_peer<trmv>();
} // namespace
} // namespace bench::cublas
