// cuBLAS has no batched trmv, so a batch goes to its general product.
#include "benchmarks/trmv/problem.hpp"

#include <cublas_v2.h>

namespace bench::cublas
{
namespace
{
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

class trmv : public contender
{
public:
    trmv(trmv_problem& operands, int /*algorithm*/) : p_(operands) {}

    [[nodiscard]] std::string name() const override
    {
        return single_ ? "cublas trmv" : "cublas gemvStridedBatched";
    }

    [[nodiscard]] std::string version() const override
    {
        std::string text;
        for(const libraryPropertyType part : {MAJOR_VERSION, MINOR_VERSION, PATCH_LEVEL})
        {
            int number = 0;
            check(cublasGetProperty(part, &number));
            text += (text.empty() ? "" : ".") + std::to_string(number);
        }
        return text;
    }

    void prepare() override { p_.restore(); }
    void call() override { check(single_ ? triangular() : general()); }

private:
    cublasStatus_t triangular()
    {
        const auto& s = p_.shape;
        return typed_function{cublasStrmv, cublasDtrmv, cublasCtrmv, cublasZtrmv}(
            p_.run.type, handle_,
            s.fill == rocsparse_fill_mode_upper ? CUBLAS_FILL_MODE_UPPER : CUBLAS_FILL_MODE_LOWER,
            operation(s.operation),
            s.diag == rocsparse_diag_type_unit ? CUBLAS_DIAG_UNIT : CUBLAS_DIAG_NON_UNIT, s.n,
            p_.a.data(), s.lda, p_.x.data(), s.incx);
    }

    cublasStatus_t general()
    {
        const auto& s = p_.shape;
        return typed_function{cublasSgemvStridedBatched, cublasDgemvStridedBatched,
                              cublasCgemvStridedBatched, cublasZgemvStridedBatched}(
            p_.run.type, handle_, operation(s.operation), s.n, s.n, one_.pointer(), p_.a.data(),
            s.lda, s.stride_a, p_.original_x.data(), s.incx, s.stride_x, zero_.pointer(),
            p_.x.data(), s.incx, s.stride_x, s.batch_count);
    }

    trmv_problem& p_;
    bool single_ = p_.shape.batch_count == 1;
    scalar zero_{p_.run.type, 0};
    scalar one_{p_.run.type, 1};
    cublasHandle_t handle_ = handle_on(p_.run.stream);
};

const registration added = [] { add_peer<trmv_problem, trmv>(); };
} // namespace
} // namespace bench::cublas
