#include "benchmarks/peer/cusparse.hpp"

namespace bench::cusparse
{
void check(cusparseStatus_t status)
{
    if(status == CUSPARSE_STATUS_NOT_SUPPORTED)
        throw not_offered("it does not support this case");
    if(status == CUSPARSE_STATUS_INSUFFICIENT_RESOURCES || status == CUSPARSE_STATUS_ALLOC_FAILED)
        throw not_offered("it lacks the memory for this case");
    if(status != CUSPARSE_STATUS_SUCCESS)
        throw std::runtime_error(std::string("cuSPARSE failed: ") + cusparseGetErrorString(status));
}

void check_algorithm(cusparseStatus_t status)
{
    if(status == CUSPARSE_STATUS_INVALID_VALUE)
        throw not_offered("it refuses this algorithm for this case");
    check(status);
}

size_t checked_size(int bytes)
{
    if(bytes < 0)
        throw not_offered("the size of its buffer overflows");
    return bytes;
}

std::array<int, 3> loaded_version()
{
    const auto property = [](libraryPropertyType part)
    {
        int number = 0;
        check(cusparseGetProperty(part, &number));
        return number;
    };
    return {property(MAJOR_VERSION), property(MINOR_VERSION), property(PATCH_LEVEL)};
}

// Creating a handle is slow, so all cases share one, which lasts as long as the process.
cusparseHandle_t handle_on(hipStream_t stream)
{
    static const auto handle = make<cusparseHandle_t>(cusparseCreate);
    check(cusparseSetStream(handle, stream));
    return handle;
}

cudaDataType data_type(value_type type)
{
    if(type.id == rocsparse_datatype_f16_r)
        return CUDA_R_16F;
    if(type.id == rocsparse_datatype_bf16_r)
        return CUDA_R_16BF;
    if(type.is_complex)
        return type.is_single ? CUDA_C_32F : CUDA_C_64F;
    return type.is_single ? CUDA_R_32F : CUDA_R_64F;
}

// Real values need no conjugation, and not every cuSPARSE routine accepts it for them.
cusparseOperation_t operation(rocsparse_operation ours, value_type type)
{
    if(ours == rocsparse_operation_none)
        return CUSPARSE_OPERATION_NON_TRANSPOSE;
    const bool conjugates = type.is_complex && ours != rocsparse_operation_transpose;
    return conjugates ? CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE : CUSPARSE_OPERATION_TRANSPOSE;
}

cusparseIndexBase_t index_base(rocsparse_index_base ours)
{
    return ours == rocsparse_index_base_one ? CUSPARSE_INDEX_BASE_ONE : CUSPARSE_INDEX_BASE_ZERO;
}

cusparseDirection_t direction(rocsparse_direction ours)
{
    return ours == rocsparse_direction_row ? CUSPARSE_DIRECTION_ROW : CUSPARSE_DIRECTION_COLUMN;
}

cusparseFillMode_t fill_mode(rocsparse_fill_mode ours)
{
    return ours == rocsparse_fill_mode_lower ? CUSPARSE_FILL_MODE_LOWER : CUSPARSE_FILL_MODE_UPPER;
}

cusparseDiagType_t diag_type(rocsparse_diag_type ours)
{
    return ours == rocsparse_diag_type_unit ? CUSPARSE_DIAG_TYPE_UNIT : CUSPARSE_DIAG_TYPE_NON_UNIT;
}

matrix_descr general_matrix(rocsparse_index_base base)
{
    auto descr = make<matrix_descr>(cusparseCreateMatDescr);
    check(cusparseSetMatIndexBase(descr, index_base(base)));
    return descr;
}

sparse_descr sparse_of(const device_matrix& a, any_pointer values)
{
    const cusparseIndexBase_t base = index_base(a.stored_as.base);
    if(a.stored_as.format == rocsparse_format_coo)
        return make<sparse_descr>(cusparseCreateCoo, a.rows, a.cols, a.nnz, a.row_ind, a.col_ind,
                                  values, CUSPARSE_INDEX_32I, base, data_type(a.type));
    auto descr =
        make<sparse_descr>(cusparseCreateCsr, a.rows, a.cols, a.nnz, a.offsets, a.col_ind, values,
                           CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I, base, data_type(a.type));
    if(a.stored_as.members > 1)
        check(cusparseCsrSetStridedBatch(descr, a.stored_as.members, 0, a.nnz));
    return descr;
}

vector_descr vector_of(const device_memory& values, value_type type)
{
    return make<vector_descr>(cusparseCreateDnVec, values.bytes() / type.bytes, values.data(),
                              data_type(type));
}

dense_descr matrix_of(const device_memory& values, dense_shape shape, value_type type,
                      int32_t members)
{
    auto descr = make<dense_descr>(cusparseCreateDnMat, shape.rows, shape.cols, shape.ld(),
                                   values.data(), data_type(type),
                                   shape.column_major() ? CUSPARSE_ORDER_COL : CUSPARSE_ORDER_ROW);
    if(members > 1)
        check(cusparseDnMatSetStridedBatch(descr, members, shape.size()));
    return descr;
}
} // namespace bench::cusparse
