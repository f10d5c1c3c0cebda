// The entries of a sparse matrix descriptor that are named after a format.
#include "api/entry.hpp"
#include "api/generic_descriptors.hpp"
#include "api/index_range.hpp"
#include "api/shape.hpp"

#include <algorithm>

using namespace rocsparse;

namespace
{

rocsparse_spmat_descr create(rocsparse_format format, int64_t rows, int64_t columns,
                             int64_t entries, sparse_arrays arrays, rocsparse_indextype offset_type,
                             rocsparse_indextype index_type, rocsparse_index_base base,
                             rocsparse_datatype value_type)
{
    _rocsparse_spmat_descr made{.format = format,
                                .rows = rows,
                                .columns = columns,
                                .entries = entries,
                                .arrays = arrays,
                                .offset_type = offset_type,
                                .index_type = index_type,
                                .value_type = value_type,
                                .attributes = {.base = base}};
    require(std::max(rows, columns) <= largest(index_type), rocsparse_status_invalid_size,
            "rows or cols does not fit the index type");
    // No array of an ELL matrix counts its entries, and all its slots may be unused.
    if(format != rocsparse_format_ell)
    {
        require(entries <= largest(offset_type) - (made.is_compressed() ? base : 0),
                rocsparse_status_invalid_size, "nnz does not fit the index type");
        require_room(rows, columns, entries);
    }
    return new _rocsparse_spmat_descr(std::move(made));
}

// What the getters of all formats give.
void describe(const _rocsparse_spmat_descr& A, rocsparse_format format, int64_t* rows,
              int64_t* columns, rocsparse_indextype* index_type, rocsparse_index_base* base,
              rocsparse_datatype* value_type)
{
    require_format(A.format == format);
    *rows = A.rows;
    *columns = A.columns;
    *index_type = A.index_type;
    *base = A.attributes.base;
    *value_type = A.value_type;
}

void set_pointers(_rocsparse_spmat_descr& A, rocsparse_format format, sparse_arrays arrays)
{
    require_format(A.format == format);
    A.arrays = arrays;
    A.plans = {};
}

} // namespace

#define CREATE_COO(name, Descriptor, Void)                                                         \
    rocsparse_status name(Descriptor* descr, int64_t rows, int64_t cols, int64_t nnz,              \
                          Void* coo_row_ind, Void* coo_col_ind, Void* coo_val,                     \
                          rocsparse_indextype idx_type, rocsparse_index_base idx_base,             \
                          rocsparse_datatype data_type)                                            \
    {                                                                                              \
        return entry(CALL(descr, rows, cols, nnz, array(coo_row_ind, nnz > 0),                     \
                          array(coo_col_ind, nnz > 0), array(coo_val, nnz > 0), idx_type,          \
                          idx_base, data_type),                                                    \
                     [&]                                                                           \
                     {                                                                             \
                         *descr = create(rocsparse_format_coo, rows, cols, nnz,                    \
                                         {.row_indices = writable(coo_row_ind),                    \
                                          .indices = writable(coo_col_ind),                        \
                                          .values = writable(coo_val)},                            \
                                         idx_type, idx_type, idx_base, data_type);                 \
                     });                                                                           \
    }
CREATE_COO(rocsparse_create_coo_descr, rocsparse_spmat_descr, void)
CREATE_COO(rocsparse_create_const_coo_descr, rocsparse_const_spmat_descr, const void)

#define COO_GET(name, Descriptor, Void)                                                            \
    rocsparse_status name(Descriptor descr, int64_t* rows, int64_t* cols, int64_t* nnz,            \
                          Void** coo_row_ind, Void** coo_col_ind, Void** coo_val,                  \
                          rocsparse_indextype* idx_type, rocsparse_index_base* idx_base,           \
                          rocsparse_datatype* data_type)                                           \
    {                                                                                              \
        return entry(CALL(descr, rows, cols, nnz, coo_row_ind, coo_col_ind, coo_val, idx_type,     \
                          idx_base, data_type),                                                    \
                     [&]                                                                           \
                     {                                                                             \
                         describe(*descr, rocsparse_format_coo, rows, cols, idx_type, idx_base,    \
                                  data_type);                                                      \
                         *nnz = descr->entries;                                                    \
                         *coo_row_ind = descr->arrays.row_indices;                                 \
                         *coo_col_ind = descr->arrays.indices;                                     \
                         *coo_val = descr->arrays.values;                                          \
                     });                                                                           \
    }
COO_GET(rocsparse_coo_get, rocsparse_spmat_descr, void)
COO_GET(rocsparse_const_coo_get, rocsparse_const_spmat_descr, const void)

rocsparse_status rocsparse_coo_set_pointers(rocsparse_spmat_descr descr, void* coo_row_ind,
                                            void* coo_col_ind, void* coo_val)
{
    return entry(CALL(descr, array(coo_row_ind, has_entries(descr)),
                      array(coo_col_ind, has_entries(descr)), array(coo_val, has_entries(descr))),
                 [&]
                 {
                     set_pointers(
                         *descr, rocsparse_format_coo,
                         {.row_indices = coo_row_ind, .indices = coo_col_ind, .values = coo_val});
                 });
}

rocsparse_status rocsparse_create_coo_aos_descr(rocsparse_spmat_descr* descr, int64_t rows,
                                                int64_t cols, int64_t nnz, void* coo_ind,
                                                void* coo_val, rocsparse_indextype idx_type,
                                                rocsparse_index_base idx_base,
                                                rocsparse_datatype data_type)
{
    return entry(CALL(descr, rows, cols, nnz, array(coo_ind, nnz > 0), array(coo_val, nnz > 0),
                      idx_type, idx_base, data_type),
                 [&]
                 {
                     *descr = create(rocsparse_format_coo_aos, rows, cols, nnz,
                                     {.indices = coo_ind, .values = coo_val}, idx_type, idx_type,
                                     idx_base, data_type);
                 });
}

#define COO_AOS_GET(name, Descriptor, Void)                                                        \
    rocsparse_status name(Descriptor descr, int64_t* rows, int64_t* cols, int64_t* nnz,            \
                          Void** coo_ind, Void** coo_val, rocsparse_indextype* idx_type,           \
                          rocsparse_index_base* idx_base, rocsparse_datatype* data_type)           \
    {                                                                                              \
        return entry(                                                                              \
            CALL(descr, rows, cols, nnz, coo_ind, coo_val, idx_type, idx_base, data_type),         \
            [&]                                                                                    \
            {                                                                                      \
                describe(*descr, rocsparse_format_coo_aos, rows, cols, idx_type, idx_base,         \
                         data_type);                                                               \
                *nnz = descr->entries;                                                             \
                *coo_ind = descr->arrays.indices;                                                  \
                *coo_val = descr->arrays.values;                                                   \
            });                                                                                    \
    }
COO_AOS_GET(rocsparse_coo_aos_get, rocsparse_spmat_descr, void)
COO_AOS_GET(rocsparse_const_coo_aos_get, rocsparse_const_spmat_descr, const void)

rocsparse_status rocsparse_coo_aos_set_pointers(rocsparse_spmat_descr descr, void* coo_ind,
                                                void* coo_val)
{
    return entry(
        CALL(descr, array(coo_ind, has_entries(descr)), array(coo_val, has_entries(descr))),
        [&] {
            set_pointers(*descr, rocsparse_format_coo_aos, {.indices = coo_ind, .values = coo_val});
        });
}

// CSR and CSC differ in the names of their parameters, which the logs show.

#define CREATE_COMPRESSED(name, Descriptor, Void, format, ptr, ind, val, ptr_type, ind_type)       \
    rocsparse_status name(Descriptor* descr, int64_t rows, int64_t cols, int64_t nnz, Void* ptr,   \
                          Void* ind, Void* val, rocsparse_indextype ptr_type,                      \
                          rocsparse_indextype ind_type, rocsparse_index_base idx_base,             \
                          rocsparse_datatype data_type)                                            \
    {                                                                                              \
        return entry(CALL(descr, rows, cols, nnz, array(ptr, nnz > 0), array(ind, nnz > 0),        \
                          array(val, nnz > 0), ptr_type, ind_type, idx_base, data_type),           \
                     [&]                                                                           \
                     {                                                                             \
                         *descr = create(format, rows, cols, nnz,                                  \
                                         {.offsets = writable(ptr),                                \
                                          .indices = writable(ind),                                \
                                          .values = writable(val)},                                \
                                         ptr_type, ind_type, idx_base, data_type);                 \
                     });                                                                           \
    }

#define COMPRESSED_GET(name, Descriptor, Void, format, ptr, ind, val, ptr_type, ind_type)          \
    rocsparse_status name(Descriptor descr, int64_t* rows, int64_t* cols, int64_t* nnz,            \
                          Void** ptr, Void** ind, Void** val, rocsparse_indextype* ptr_type,       \
                          rocsparse_indextype* ind_type, rocsparse_index_base* idx_base,           \
                          rocsparse_datatype* data_type)                                           \
    {                                                                                              \
        return entry(                                                                              \
            CALL(descr, rows, cols, nnz, ptr, ind, val, ptr_type, ind_type, idx_base, data_type),  \
            [&]                                                                                    \
            {                                                                                      \
                describe(*descr, format, rows, cols, ind_type, idx_base, data_type);               \
                *nnz = descr->entries;                                                             \
                *ptr = descr->arrays.offsets;                                                      \
                *ind = descr->arrays.indices;                                                      \
                *val = descr->arrays.values;                                                       \
                *ptr_type = descr->offset_type;                                                    \
            });                                                                                    \
    }

#define COMPRESSED_SET_POINTERS(name, format, ptr, ind, val)                                       \
    rocsparse_status name(rocsparse_spmat_descr descr, void* ptr, void* ind, void* val)            \
    {                                                                                              \
        return entry(                                                                              \
            CALL(descr, array(ptr, has_entries(descr)), array(ind, has_entries(descr)),            \
                 array(val, has_entries(descr))),                                                  \
            [&]                                                                                    \
            { set_pointers(*descr, format, {.offsets = ptr, .indices = ind, .values = val}); });   \
    }

#define CREATE_CSR(name, Descriptor, Void)                                                         \
    CREATE_COMPRESSED(name, Descriptor, Void, rocsparse_format_csr, csr_row_ptr, csr_col_ind,      \
                      csr_val, row_ptr_type, col_ind_type)
CREATE_CSR(rocsparse_create_csr_descr, rocsparse_spmat_descr, void)
CREATE_CSR(rocsparse_create_const_csr_descr, rocsparse_const_spmat_descr, const void)

#define CSR_GET(name, Descriptor, Void)                                                            \
    COMPRESSED_GET(name, Descriptor, Void, rocsparse_format_csr, csr_row_ptr, csr_col_ind,         \
                   csr_val, row_ptr_type, col_ind_type)
CSR_GET(rocsparse_csr_get, rocsparse_spmat_descr, void)
CSR_GET(rocsparse_const_csr_get, rocsparse_const_spmat_descr, const void)

COMPRESSED_SET_POINTERS(rocsparse_csr_set_pointers, rocsparse_format_csr, csr_row_ptr, csr_col_ind,
                        csr_val)

#define CREATE_CSC(name, Descriptor, Void)                                                         \
    CREATE_COMPRESSED(name, Descriptor, Void, rocsparse_format_csc, csc_col_ptr, csc_row_ind,      \
                      csc_val, col_ptr_type, row_ind_type)
CREATE_CSC(rocsparse_create_csc_descr, rocsparse_spmat_descr, void)
CREATE_CSC(rocsparse_create_const_csc_descr, rocsparse_const_spmat_descr, const void)

#define CSC_GET(name, Descriptor, Void)                                                            \
    COMPRESSED_GET(name, Descriptor, Void, rocsparse_format_csc, csc_col_ptr, csc_row_ind,         \
                   csc_val, col_ptr_type, row_ind_type)
CSC_GET(rocsparse_csc_get, rocsparse_spmat_descr, void)
CSC_GET(rocsparse_const_csc_get, rocsparse_const_spmat_descr, const void)

COMPRESSED_SET_POINTERS(rocsparse_csc_set_pointers, rocsparse_format_csc, csc_col_ptr, csc_row_ind,
                        csc_val)

rocsparse_status rocsparse_create_ell_descr(rocsparse_spmat_descr* descr, int64_t rows,
                                            int64_t cols, void* ell_col_ind, void* ell_val,
                                            int64_t ell_width, rocsparse_indextype idx_type,
                                            rocsparse_index_base idx_base,
                                            rocsparse_datatype data_type)
{
    return entry(
        CALL(descr, rows, cols, array(ell_col_ind, rows > 0 && ell_width > 0),
             array(ell_val, rows > 0 && ell_width > 0), ell_width, idx_type, idx_base, data_type),
        [&]
        {
            require(ell_width <= largest(idx_type)
                        && (rows == 0 || ell_width <= largest(rocsparse_indextype_i64) / rows),
                    rocsparse_status_invalid_size, "ell_width is too large");
            *descr = create(rocsparse_format_ell, rows, cols, rows * ell_width,
                            {.indices = ell_col_ind, .values = ell_val}, idx_type, idx_type,
                            idx_base, data_type);
            (*descr)->ell_width = ell_width;
        });
}

#define ELL_GET(name, Descriptor, Void)                                                            \
    rocsparse_status name(Descriptor descr, int64_t* rows, int64_t* cols, Void** ell_col_ind,      \
                          Void** ell_val, int64_t* ell_width, rocsparse_indextype* idx_type,       \
                          rocsparse_index_base* idx_base, rocsparse_datatype* data_type)           \
    {                                                                                              \
        return entry(CALL(descr, rows, cols, ell_col_ind, ell_val, ell_width, idx_type, idx_base,  \
                          data_type),                                                              \
                     [&]                                                                           \
                     {                                                                             \
                         describe(*descr, rocsparse_format_ell, rows, cols, idx_type, idx_base,    \
                                  data_type);                                                      \
                         *ell_width = descr->ell_width;                                            \
                         *ell_col_ind = descr->arrays.indices;                                     \
                         *ell_val = descr->arrays.values;                                          \
                     });                                                                           \
    }
ELL_GET(rocsparse_ell_get, rocsparse_spmat_descr, void)
ELL_GET(rocsparse_const_ell_get, rocsparse_const_spmat_descr, const void)

rocsparse_status rocsparse_ell_set_pointers(rocsparse_spmat_descr descr, void* ell_col_ind,
                                            void* ell_val)
{
    return entry(
        CALL(descr, array(ell_col_ind, has_entries(descr)), array(ell_val, has_entries(descr))),
        [&] {
            set_pointers(*descr, rocsparse_format_ell, {.indices = ell_col_ind, .values = ell_val});
        });
}
