// cuSPARSE's objects and enums, from the clients' own.
#pragma once

#include "benchmarks/core/routine.hpp"

// The incomplete factorisations are deprecated, and have no successor.
#define DISABLE_CUSPARSE_DEPRECATED
#include <cusparse.h>

// TYPED for cuSPARSE's functions.
#define PEER_TYPED(name)                                                                           \
    (typed_function{cusparseS##name, cusparseD##name, cusparseC##name, cusparseZ##name})

namespace bench::cusparse
{
// Throws not_offered for a case that it does not support, or has no memory for.
void check(cusparseStatus_t status);

// For the first call that names an algorithm: an older library does not know the newer ones.
void check_algorithm(cusparseStatus_t status);

// The older routines give a buffer's size as an int. Throws not_offered if that has overflowed.
size_t checked_size(int bytes);

// Major, minor and patch of the library that is loaded, which may be newer than its header.
std::array<int, 3> loaded_version();

cusparseHandle_t handle_on(hipStream_t stream);

template <typename Contender = contender>
class peer : public Contender
{
public:
    template <typename... Arguments>
    explicit peer(const context& run, Arguments... arguments)
        : Contender(arguments...), handle_(handle_on(run.stream))
    {
    }

    [[nodiscard]] std::string version() const final
    {
        const auto [major, minor, patch] = loaded_version();
        return std::to_string(major) + "." + std::to_string(minor) + "." + std::to_string(patch);
    }

protected:
    cusparseHandle_t handle_;
};

// Calls create(&object, arguments...) and owns the object.
template <typename Owner, typename Raw, typename... Parameters, typename... Arguments>
Owner make(cusparseStatus_t (*create)(Raw*, Parameters...), Arguments... arguments)
{
    Raw raw{};
    check(create(&raw, arguments...));
    return Owner(raw);
}

using matrix_descr = clients::owner<cusparseMatDescr_t, cusparseDestroyMatDescr>;
using sparse_descr = clients::owner<cusparseSpMatDescr_t, cusparseDestroySpMat>;
using vector_descr = clients::owner<cusparseDnVecDescr_t, cusparseDestroyDnVec>;
using dense_descr = clients::owner<cusparseDnMatDescr_t, cusparseDestroyDnMat>;

cudaDataType data_type(value_type type);
cusparseOperation_t operation(rocsparse_operation ours, value_type type);
cusparseIndexBase_t index_base(rocsparse_index_base ours);
cusparseDirection_t direction(rocsparse_direction ours);
cusparseFillMode_t fill_mode(rocsparse_fill_mode ours);
cusparseDiagType_t diag_type(rocsparse_diag_type ours);

// For the routines that take a matrix as its arrays.
matrix_descr general_matrix(rocsparse_index_base base);

// For CSR, a batch of it, or COO, with 32-bit indices.
sparse_descr sparse_of(const device_matrix& a, any_pointer values);
vector_descr vector_of(const device_memory& values, value_type type);
dense_descr matrix_of(const device_memory& values, dense_shape shape, value_type type,
                      int32_t members = 1);
} // namespace bench::cusparse
