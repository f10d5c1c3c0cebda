// cuSPARSE's objects and enums, from the clients' own.
#pragma once

#include "benchmarks/measure.hpp"
#include "common/device_array.hpp"

#include <cusparse.h>

namespace bench::cusparse
{
inline void check(cusparseStatus_t status)
{
    if(status == CUSPARSE_STATUS_NOT_SUPPORTED)
        throw not_offered("it does not support this case");
    if(status == CUSPARSE_STATUS_INSUFFICIENT_RESOURCES || status == CUSPARSE_STATUS_ALLOC_FAILED)
        throw not_offered("it lacks the memory for this case");
    if(status != CUSPARSE_STATUS_SUCCESS)
        throw std::runtime_error(std::string("cuSPARSE failed: ") + cusparseGetErrorString(status));
}

// For the first call that names an algorithm: an older library does not know the newer ones.
inline void check_algorithm(cusparseStatus_t status)
{
    if(status == CUSPARSE_STATUS_INVALID_VALUE)
        throw not_offered("it refuses this algorithm for this case");
    check(status);
}

// Of the library that is loaded, which may be newer than its header.
inline int loaded(libraryPropertyType part)
{
    int number = 0;
    check(cusparseGetProperty(part, &number));
    return number;
}

template <typename Contender = contender>
struct peer : Contender
{
    [[nodiscard]] std::string version() const final
    {
        return std::to_string(loaded(MAJOR_VERSION)) + "." + std::to_string(loaded(MINOR_VERSION))
               + "." + std::to_string(loaded(PATCH_LEVEL));
    }
};

// Calls create(&object, arguments...) and owns the object.
template <typename Owner, typename Raw, typename... Parameters, typename... Arguments>
Owner make(cusparseStatus_t (*create)(Raw*, Parameters...), Arguments... arguments)
{
    Raw raw{};
    check(create(&raw, arguments...));
    return Owner(raw);
}

using sparse_descr = clients::owner<cusparseSpMatDescr_t, cusparseDestroySpMat>;
using vector_descr = clients::owner<cusparseDnVecDescr_t, cusparseDestroyDnVec>;
using dense_descr = clients::owner<cusparseDnMatDescr_t, cusparseDestroyDnMat>;

template <typename T>
inline constexpr cudaDataType data_type = clients::is_complex<T>
                                              ? (clients::is_single<T> ? CUDA_C_32F : CUDA_C_64F)
                                              : (clients::is_single<T> ? CUDA_R_32F : CUDA_R_64F);

// Creating a handle is slow, so all cases share one, which lasts as long as the process.
inline cusparseHandle_t handle_on(hipStream_t stream)
{
    static const auto handle = make<cusparseHandle_t>(cusparseCreate);
    check(cusparseSetStream(handle, stream));
    return handle;
}

// Real values need no conjugation, and not every cuSPARSE routine accepts it for them.
template <typename T>
cusparseOperation_t operation(rocsparse_operation ours)
{
    if(ours == rocsparse_operation_none)
        return CUSPARSE_OPERATION_NON_TRANSPOSE;
    const bool conjugates = clients::is_complex<T> && ours != rocsparse_operation_transpose;
    return conjugates ? CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE : CUSPARSE_OPERATION_TRANSPOSE;
}

inline cusparseIndexBase_t index_base(rocsparse_index_base ours)
{
    return ours == rocsparse_index_base_one ? CUSPARSE_INDEX_BASE_ONE : CUSPARSE_INDEX_BASE_ZERO;
}

inline cusparseOrder_t order(rocsparse_order ours)
{
    return ours == rocsparse_order_column ? CUSPARSE_ORDER_COL : CUSPARSE_ORDER_ROW;
}

template <typename T>
sparse_descr describe(const clients::device_csr<T>& a)
{
    return make<sparse_descr>(cusparseCreateCsr, a.rows, a.cols, a.nnz, a.row_ptr.data(),
                              a.col_ind.data(), a.values.data(), CUSPARSE_INDEX_32I,
                              CUSPARSE_INDEX_32I, index_base(a.base), data_type<T>);
}

template <typename T>
vector_descr describe(const clients::device_array<T>& x)
{
    return make<vector_descr>(cusparseCreateDnVec, static_cast<int64_t>(x.size()), x.data(),
                              data_type<T>);
}

template <typename T>
dense_descr describe(const clients::device_array<T>& values, const clients::dense_matrix<T>& shape)
{
    return make<dense_descr>(cusparseCreateDnMat, shape.rows, shape.cols, shape.ld, values.data(),
                             data_type<T>, order(shape.order));
}
} // namespace bench::cusparse
