// The entries of a sparse matrix descriptor that are named after a format.
#include "api/entry.hpp"
#include "api/generic_descriptors.hpp"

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
    if(format != rocsparse_format_ell && format != rocsparse_format_bell)
    {
        require(entries <= largest(offset_type) - (made.is_coordinate() ? 0 : base),
                rocsparse_status_invalid_size, "nnz does not fit the index type");
        require_room(rows, columns, entries);
    }
    return new _rocsparse_spmat_descr(std::move(made));
}

bool product_fits(int64_t a, int64_t b)
{
    return a == 0 || b <= largest(rocsparse_indextype_i64) / a;
}

void require_block_dim(int64_t block_dim, rocsparse_indextype index_type)
{
    require(block_dim <= largest(rocsparse_indextype_i32) && block_dim <= largest(index_type),
            rocsparse_status_invalid_size, "the block size is too large");
}

// What the getters of all formats give.
template <class Void>
void describe(const _rocsparse_spmat_descr& A, rocsparse_format format, int64_t* rows,
              int64_t* columns, Void** indices, Void** values, rocsparse_indextype* index_type,
              rocsparse_index_base* base, rocsparse_datatype* value_type)
{
    require_format(A.format == format);
    *rows = A.rows;
    *columns = A.columns;
    *indices = A.arrays.indices;
    *values = A.arrays.values;
    *index_type = A.index_type;
    *base = A.attributes.base;
    *value_type = A.value_type;
}

void replace_arrays(_rocsparse_spmat_descr& A, rocsparse_format format, sparse_arrays arrays)
{
    require_format(A.format == format);
    A.arrays = arrays;
    A.plans = {};
}

// `lines` are the offsets, or in COO the rows.
template <rocsparse_format Format>
rocsparse_status set_pointers(const char* name, rocsparse_spmat_descr descr, void* lines,
                              void* indices, void* values)
{
    const char* names =
        Format == rocsparse_format_coo   ? "descr, coo_row_ind, coo_col_ind, coo_val"
        : Format == rocsparse_format_csr ? "descr, csr_row_ptr, csr_col_ind, csr_val"
        : Format == rocsparse_format_csc ? "descr, csc_col_ptr, csc_row_ind, csc_val"
                                         : "descr, bsr_row_ptr, bsr_col_ind, bsr_val";
    sparse_arrays arrays{.indices = indices, .values = values};
    (Format == rocsparse_format_coo ? arrays.row_indices : arrays.offsets) = lines;
    const bool any = has_entries(descr);
    return entry({name, names, {descr, array(lines, any), array(indices, any), array(values, any)}},
                 [&] { replace_arrays(*descr, Format, arrays); });
}

// Each of these serves an entry and its const twin.

template <class Descriptor, class Void>
rocsparse_status create_coo_descr(const char* name, Descriptor* descr, int64_t rows, int64_t cols,
                                  int64_t nnz, Void* coo_row_ind, Void* coo_col_ind, Void* coo_val,
                                  rocsparse_indextype idx_type, rocsparse_index_base idx_base,
                                  rocsparse_datatype data_type)
{
    return entry(CALL_AS(name, descr, rows, cols, nnz, array(coo_row_ind, nnz > 0),
                         array(coo_col_ind, nnz > 0), array(coo_val, nnz > 0), idx_type, idx_base,
                         data_type),
                 [&]
                 {
                     *descr = create(rocsparse_format_coo, rows, cols, nnz,
                                     {.row_indices = writable(coo_row_ind),
                                      .indices = writable(coo_col_ind),
                                      .values = writable(coo_val)},
                                     idx_type, idx_type, idx_base, data_type);
                 });
}

template <class Void>
rocsparse_status coo_get(const char* name, rocsparse_const_spmat_descr descr, int64_t* rows,
                         int64_t* cols, int64_t* nnz, Void** coo_row_ind, Void** coo_col_ind,
                         Void** coo_val, rocsparse_indextype* idx_type,
                         rocsparse_index_base* idx_base, rocsparse_datatype* data_type)
{
    return entry(CALL_AS(name, descr, rows, cols, nnz, coo_row_ind, coo_col_ind, coo_val, idx_type,
                         idx_base, data_type),
                 [&]
                 {
                     describe(*descr, rocsparse_format_coo, rows, cols, coo_col_ind, coo_val,
                              idx_type, idx_base, data_type);
                     *nnz = descr->entries;
                     *coo_row_ind = descr->arrays.row_indices;
                 });
}

template <class Void>
rocsparse_status coo_aos_get(const char* name, rocsparse_const_spmat_descr descr, int64_t* rows,
                             int64_t* cols, int64_t* nnz, Void** coo_ind, Void** coo_val,
                             rocsparse_indextype* idx_type, rocsparse_index_base* idx_base,
                             rocsparse_datatype* data_type)
{
    return entry(
        CALL_AS(name, descr, rows, cols, nnz, coo_ind, coo_val, idx_type, idx_base, data_type),
        [&]
        {
            describe(*descr, rocsparse_format_coo_aos, rows, cols, coo_ind, coo_val, idx_type,
                     idx_base, data_type);
            *nnz = descr->entries;
        });
}

// CSR and CSC differ in the names of their arguments.
template <rocsparse_format Format>
constexpr const char* compressed_names =
    Format == rocsparse_format_csr ? "descr, rows, cols, nnz, csr_row_ptr, csr_col_ind, csr_val, "
                                     "row_ptr_type, col_ind_type, idx_base, data_type"
                                   : "descr, rows, cols, nnz, csc_col_ptr, csc_row_ind, csc_val, "
                                     "col_ptr_type, row_ind_type, idx_base, data_type";

template <rocsparse_format Format, class Descriptor, class Void>
rocsparse_status create_compressed(const char* name, Descriptor* descr, int64_t rows, int64_t cols,
                                   int64_t nnz, Void* offsets, Void* indices, Void* values,
                                   rocsparse_indextype offset_type, rocsparse_indextype index_type,
                                   rocsparse_index_base base, rocsparse_datatype type)
{
    const sparse_arrays arrays{writable(offsets), nullptr, writable(indices), writable(values)};
    return entry(
        {name,
         compressed_names<Format>,
         {descr, rows, cols, nnz, array(offsets, nnz > 0), array(indices, nnz > 0),
          array(values, nnz > 0), offset_type, index_type, base, type}},
        [&]
        { *descr = create(Format, rows, cols, nnz, arrays, offset_type, index_type, base, type); });
}

template <rocsparse_format Format, class Void>
rocsparse_status compressed_get(const char* name, rocsparse_const_spmat_descr descr, int64_t* rows,
                                int64_t* cols, int64_t* nnz, Void** offsets, Void** indices,
                                Void** values, rocsparse_indextype* offset_type,
                                rocsparse_indextype* index_type, rocsparse_index_base* base,
                                rocsparse_datatype* type)
{
    return entry(
        {name,
         compressed_names<Format>,
         {descr, rows, cols, nnz, offsets, indices, values, offset_type, index_type, base, type}},
        [&]
        {
            describe(*descr, Format, rows, cols, indices, values, index_type, base, type);
            *nnz = descr->entries;
            *offsets = descr->arrays.offsets;
            *offset_type = descr->offset_type;
        });
}

template <class Void>
rocsparse_status ell_get(const char* name, rocsparse_const_spmat_descr descr, int64_t* rows,
                         int64_t* cols, Void** ell_col_ind, Void** ell_val, int64_t* ell_width,
                         rocsparse_indextype* idx_type, rocsparse_index_base* idx_base,
                         rocsparse_datatype* data_type)
{
    return entry(CALL_AS(name, descr, rows, cols, ell_col_ind, ell_val, ell_width, idx_type,
                         idx_base, data_type),
                 [&]
                 {
                     describe(*descr, rocsparse_format_ell, rows, cols, ell_col_ind, ell_val,
                              idx_type, idx_base, data_type);
                     *ell_width = descr->ell_width;
                 });
}

template <class Void>
rocsparse_status bsr_get(const char* name, rocsparse_const_spmat_descr descr, int64_t* brows,
                         int64_t* bcols, int64_t* bnnz, rocsparse_direction* bdir, int64_t* bdim,
                         Void** bsr_row_ptr, Void** bsr_col_ind, Void** bsr_val,
                         rocsparse_indextype* row_ptr_type, rocsparse_indextype* col_ind_type,
                         rocsparse_index_base* idx_base, rocsparse_datatype* data_type)
{
    return entry(CALL_AS(name, descr, brows, bcols, bnnz, bdir, bdim, bsr_row_ptr, bsr_col_ind,
                         bsr_val, row_ptr_type, col_ind_type, idx_base, data_type),
                 [&]
                 {
                     describe(*descr, rocsparse_format_bsr, brows, bcols, bsr_col_ind, bsr_val,
                              col_ind_type, idx_base, data_type);
                     *bnnz = descr->entries;
                     *bdir = descr->block_direction;
                     *bdim = descr->block_dim;
                     *bsr_row_ptr = descr->arrays.offsets;
                     *row_ptr_type = descr->offset_type;
                 });
}

template <class Descriptor, class Void>
rocsparse_status create_bell_descr(const char* name, Descriptor* descr, int64_t rows, int64_t cols,
                                   rocsparse_direction ell_block_dir, int64_t ell_block_dim,
                                   int64_t ell_cols, Void* ell_col_ind, Void* ell_val,
                                   rocsparse_indextype idx_type, rocsparse_index_base idx_base,
                                   rocsparse_datatype data_type)
{
    const auto make = [&]
    {
        require_block_dim(ell_block_dim, idx_type);
        require(ell_cols <= cols && product_fits(rows, ell_cols), rocsparse_status_invalid_size,
                "ell_cols is too large");
        rocsparse_spmat_descr made =
            create(rocsparse_format_bell, rows, cols, rows * ell_cols,
                   {.indices = writable(ell_col_ind), .values = writable(ell_val)}, idx_type,
                   idx_type, idx_base, data_type);
        made->ell_width = ell_cols;
        made->block_dim = ell_block_dim;
        made->block_direction = ell_block_dir;
        *descr = made;
    };
    const bool has_slots = rows > 0 && ell_cols > 0;
    return entry(CALL_AS(name, descr, rows, cols, ell_block_dir, at_least(ell_block_dim, 1),
                         ell_cols, array(ell_col_ind, has_slots), array(ell_val, has_slots),
                         idx_type, idx_base, data_type),
                 make);
}

template <class Void>
rocsparse_status bell_get(const char* name, rocsparse_const_spmat_descr descr, int64_t* rows,
                          int64_t* cols, rocsparse_direction* ell_block_dir, int64_t* ell_block_dim,
                          int64_t* ell_cols, Void** ell_col_ind, Void** ell_val,
                          rocsparse_indextype* idx_type, rocsparse_index_base* idx_base,
                          rocsparse_datatype* data_type)
{
    return entry(CALL_AS(name, descr, rows, cols, ell_block_dir, ell_block_dim, ell_cols,
                         ell_col_ind, ell_val, idx_type, idx_base, data_type),
                 [&]
                 {
                     describe(*descr, rocsparse_format_bell, rows, cols, ell_col_ind, ell_val,
                              idx_type, idx_base, data_type);
                     *ell_block_dir = descr->block_direction;
                     *ell_block_dim = descr->block_dim;
                     *ell_cols = descr->ell_width;
                 });
}

} // namespace

FORWARD_PAIR(10, create_coo_descr, rocsparse_create_coo_descr, rocsparse_create_const_coo_descr)
FORWARD_PAIR(10, coo_get, rocsparse_coo_get, rocsparse_const_coo_get)
FORWARD(rocsparse_coo_set_pointers, 4, set_pointers<rocsparse_format_coo>)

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

FORWARD_PAIR(9, coo_aos_get, rocsparse_coo_aos_get, rocsparse_const_coo_aos_get)

rocsparse_status rocsparse_coo_aos_set_pointers(rocsparse_spmat_descr descr, void* coo_ind,
                                                void* coo_val)
{
    const auto body = [&]
    { replace_arrays(*descr, rocsparse_format_coo_aos, {.indices = coo_ind, .values = coo_val}); };
    return entry(
        CALL(descr, array(coo_ind, has_entries(descr)), array(coo_val, has_entries(descr))), body);
}

FORWARD_PAIR(11, create_compressed<rocsparse_format_csr>, rocsparse_create_csr_descr,
             rocsparse_create_const_csr_descr)

// No header declares it, but hipSPARSE links to it.
ROCSPARSE_EXPORT decltype(rocsparse_create_csr_descr) rocsparse_create_csr_descr_SWDEV_453599;
FORWARD(rocsparse_create_csr_descr_SWDEV_453599, 11, create_compressed<rocsparse_format_csr>)
FORWARD_PAIR(11, compressed_get<rocsparse_format_csr>, rocsparse_csr_get, rocsparse_const_csr_get)
FORWARD(rocsparse_csr_set_pointers, 4, set_pointers<rocsparse_format_csr>)
FORWARD_PAIR(11, create_compressed<rocsparse_format_csc>, rocsparse_create_csc_descr,
             rocsparse_create_const_csc_descr)
FORWARD_PAIR(11, compressed_get<rocsparse_format_csc>, rocsparse_csc_get, rocsparse_const_csc_get)
FORWARD(rocsparse_csc_set_pointers, 4, set_pointers<rocsparse_format_csc>)

rocsparse_status rocsparse_create_ell_descr(rocsparse_spmat_descr* descr, int64_t rows,
                                            int64_t cols, void* ell_col_ind, void* ell_val,
                                            int64_t ell_width, rocsparse_indextype idx_type,
                                            rocsparse_index_base idx_base,
                                            rocsparse_datatype data_type)
{
    return entry(CALL(descr, rows, cols, array(ell_col_ind, rows > 0 && ell_width > 0),
                      array(ell_val, rows > 0 && ell_width > 0), ell_width, idx_type, idx_base,
                      data_type),
                 [&]
                 {
                     require(ell_width <= largest(idx_type) && product_fits(rows, ell_width),
                             rocsparse_status_invalid_size, "ell_width is too large");
                     *descr = create(rocsparse_format_ell, rows, cols, rows * ell_width,
                                     {.indices = ell_col_ind, .values = ell_val}, idx_type,
                                     idx_type, idx_base, data_type);
                     (*descr)->ell_width = ell_width;
                 });
}

FORWARD_PAIR(9, ell_get, rocsparse_ell_get, rocsparse_const_ell_get)

rocsparse_status rocsparse_ell_set_pointers(rocsparse_spmat_descr descr, void* ell_col_ind,
                                            void* ell_val)
{
    const auto body = [&]
    { replace_arrays(*descr, rocsparse_format_ell, {.indices = ell_col_ind, .values = ell_val}); };
    return entry(
        CALL(descr, array(ell_col_ind, has_entries(descr)), array(ell_val, has_entries(descr))),
        body);
}

rocsparse_status rocsparse_create_bsr_descr(rocsparse_spmat_descr* descr, int64_t mb, int64_t nb,
                                            int64_t nnzb, rocsparse_direction block_dir,
                                            int64_t block_dim, void* bsr_row_ptr, void* bsr_col_ind,
                                            void* bsr_val, rocsparse_indextype row_ptr_type,
                                            rocsparse_indextype col_ind_type,
                                            rocsparse_index_base idx_base,
                                            rocsparse_datatype data_type)
{
    const auto make = [&]
    {
        require_block_dim(block_dim, col_ind_type);
        require(product_fits(std::max(mb, nb), block_dim)
                    && product_fits(nnzb, block_dim * block_dim),
                rocsparse_status_invalid_size, "the scalars are too many for 64 bits");
        require(!product_fits(mb, nb) || nnzb <= mb * nb, rocsparse_status_invalid_size,
                "nnzb is more than mb * nb");
        *descr = create(rocsparse_format_bsr, mb, nb, nnzb,
                        {.offsets = bsr_row_ptr, .indices = bsr_col_ind, .values = bsr_val},
                        row_ptr_type, col_ind_type, idx_base, data_type);
        (*descr)->block_dim = block_dim;
        (*descr)->block_direction = block_dir;
    };
    return entry(CALL(descr, mb, nb, nnzb, block_dir, at_least(block_dim, 1),
                      array(bsr_row_ptr, nnzb > 0), array(bsr_col_ind, nnzb > 0),
                      array(bsr_val, nnzb > 0), row_ptr_type, col_ind_type, idx_base, data_type),
                 make);
}

FORWARD_PAIR(13, bsr_get, rocsparse_bsr_get, rocsparse_const_bsr_get)
FORWARD(rocsparse_bsr_set_pointers, 4, set_pointers<rocsparse_format_bsr>)
FORWARD_PAIR(11, create_bell_descr, rocsparse_create_bell_descr, rocsparse_create_const_bell_descr)
FORWARD_PAIR(11, bell_get, rocsparse_bell_get, rocsparse_const_bell_get)
