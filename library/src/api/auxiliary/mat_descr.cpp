#include "api/entry.hpp"
#include "core/descriptors.hpp"

using namespace rocsparse;

namespace
{

// The getters have no status to return, so a null descriptor reads as a new one.
_rocsparse_mat_descr or_default(const _rocsparse_mat_descr* descr)
{
    return descr ? *descr : _rocsparse_mat_descr{};
}

} // namespace

rocsparse_status rocsparse_create_mat_descr(rocsparse_mat_descr* descr)
{
    return entry(CALL(descr), [&] { *descr = new _rocsparse_mat_descr; });
}

rocsparse_status rocsparse_copy_mat_descr(rocsparse_mat_descr dest, const rocsparse_mat_descr src)
{
    return entry(CALL(dest, src),
                 [&]
                 {
                     require(dest != src, rocsparse_status_invalid_pointer, "dest is src");
                     *dest = *src;
                 });
}

rocsparse_status rocsparse_destroy_mat_descr(rocsparse_mat_descr descr)
{
    return entry(CALL(unchecked(descr)), [&] { delete descr; });
}

rocsparse_status rocsparse_set_mat_index_base(rocsparse_mat_descr descr, rocsparse_index_base base)
{
    return entry(CALL(descr, base), [&] { descr->base = base; });
}

rocsparse_index_base rocsparse_get_mat_index_base(const rocsparse_mat_descr descr)
{
    return or_default(descr).base;
}

rocsparse_status rocsparse_set_mat_type(rocsparse_mat_descr descr, rocsparse_matrix_type type)
{
    return entry(CALL(descr, type), [&] { descr->type = type; });
}

rocsparse_matrix_type rocsparse_get_mat_type(const rocsparse_mat_descr descr)
{
    return or_default(descr).type;
}

rocsparse_status rocsparse_set_mat_fill_mode(rocsparse_mat_descr descr,
                                             rocsparse_fill_mode fill_mode)
{
    return entry(CALL(descr, fill_mode), [&] { descr->fill = fill_mode; });
}

rocsparse_fill_mode rocsparse_get_mat_fill_mode(const rocsparse_mat_descr descr)
{
    return or_default(descr).fill;
}

rocsparse_status rocsparse_set_mat_diag_type(rocsparse_mat_descr descr,
                                             rocsparse_diag_type diag_type)
{
    return entry(CALL(descr, diag_type), [&] { descr->diagonal = diag_type; });
}

rocsparse_diag_type rocsparse_get_mat_diag_type(const rocsparse_mat_descr descr)
{
    return or_default(descr).diagonal;
}

rocsparse_status rocsparse_set_mat_storage_mode(rocsparse_mat_descr descr,
                                                rocsparse_storage_mode storage_mode)
{
    return entry(CALL(descr, storage_mode), [&] { descr->storage = storage_mode; });
}

rocsparse_storage_mode rocsparse_get_mat_storage_mode(const rocsparse_mat_descr descr)
{
    return or_default(descr).storage;
}
