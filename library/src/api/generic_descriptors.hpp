// The descriptors of the generic interface. They own no arrays. A const descriptor is the same
// struct: the type of its pointer keeps it from the calls that write.
#pragma once

#include "api/entry.hpp"
#include "api/spgemm/terms.hpp"
#include "core/descriptors.hpp"
#include "core/error.hpp"
#include "ops/iterative/iterative.hpp"
#include "ops/sddmm/sddmm.hpp"
#include "ops/spmm/spmm.hpp"
#include "ops/spmv/spmv.hpp"
#include "ops/triangular/solver.hpp"

struct _rocsparse_spvec_descr
{
    int64_t size;
    int64_t entries;
    void* indices;
    void* values;
    rocsparse_indextype index_type;
    rocsparse_index_base base;
    rocsparse_datatype value_type;
};

struct _rocsparse_dnvec_descr
{
    int64_t size;
    void* values;
    rocsparse_datatype value_type;
};

struct _rocsparse_dnmat_descr
{
    int64_t rows;
    int64_t columns;
    int64_t ld;
    void* values;
    rocsparse_datatype value_type;
    rocsparse_order order;
    rocsparse_int batch_count = 1;
    int64_t batch_stride = 0;
};

namespace rocsparse
{

// The arrays of a sparse matrix. Those that its format lacks are null.
struct sparse_arrays
{
    void* offsets = nullptr;     // CSR, CSC and BSR; may be null if there are no entries
    void* row_indices = nullptr; // COO
    void* indices = nullptr;     // columns; in CSC rows, and in COO AoS both
    void* values = nullptr;
};

// What the operations have learnt about a pattern.
struct sparse_plans
{
    triangular::solver triangular;
    product::kept_plan<sddmm::plan> sddmm;
    spmv::plans spmv;
    product::kept_plan<spmm::plan> spmm[2]; // for the stored pattern and for its transpose
    iterative::jacobi_state spitsv;
};

} // namespace rocsparse

struct _rocsparse_spmat_descr
{
    rocsparse_format format;
    // BSR counts these three in blocks, and Blocked ELL in scalars.
    int64_t rows;
    int64_t columns;
    int64_t entries; // in ELL and Blocked ELL, padding included
    int64_t ell_width = 0;
    int64_t block_dim = 1;
    rocsparse_direction block_direction = rocsparse_direction_row;
    rocsparse::sparse_arrays arrays;
    rocsparse_indextype offset_type; // the index type, in formats without offsets
    rocsparse_indextype index_type;
    rocsparse_datatype value_type;
    _rocsparse_mat_descr attributes;

    rocsparse_int batch_count = 1;
    int64_t offsets_stride = 0;
    int64_t entries_stride = 0; // of indices and values; an entry of COO AoS is two indices

    mutable rocsparse::sparse_plans plans{};
    rocsparse::product_terms spgemm{}; // of which this matrix is the result

    bool is_compressed() const
    {
        return format == rocsparse_format_csr || format == rocsparse_format_csc;
    }

    bool is_coordinate() const
    {
        return format == rocsparse_format_coo || format == rocsparse_format_coo_aos;
    }
};

namespace rocsparse
{

inline void* writable(const void* array)
{
    return const_cast<void*>(array);
}

// For the checks of an entry, which come before `descr` is known not to be null.
inline bool has_entries(const _rocsparse_spmat_descr* descr)
{
    return descr && descr->entries > 0;
}

rocsparse_status destroy(const char* name, const auto* descr)
{
    return entry(CALL_AS(name, descr), [&] { delete descr; });
}

rocsparse_status get_values(const char* name, const auto* descr, auto** values)
{
    return entry(CALL_AS(name, descr, values), [&] { *values = descr->values; });
}

inline void require_format(bool matches)
{
    require(matches, rocsparse_status_invalid_value, "descr has another format");
}

} // namespace rocsparse
