// Owners of the library's and the runtime's opaque objects. Each converts to what it owns.
#pragma once

#include "common/error.hpp"

#include <memory>
#include <type_traits>

namespace clients
{
template <typename Raw, auto Destroy>
class owner
{
public:
    owner() = default;
    explicit owner(Raw raw) : raw_(raw) {}

    [[nodiscard]] Raw get() const { return raw_.get(); }
    operator Raw() const { return get(); }

private:
    struct destroyer
    {
        void operator()(Raw raw) const { static_cast<void>(Destroy(raw)); }
    };
    std::unique_ptr<std::remove_pointer_t<Raw>, destroyer> raw_;
};

// An object whose Create function takes only the place for the result.
template <typename Raw, auto Create, auto Destroy>
class created : public owner<Raw, Destroy>
{
public:
    created() : owner<Raw, Destroy>(create()) {}

private:
    static Raw create()
    {
        Raw raw{};
        check(Create(&raw), "creating an object");
        return raw;
    }
};

namespace detail
{
// The runtime's own functions may be overloaded or have internal linkage.
inline hipError_t create_stream(hipStream_t* raw)
{
    return hipStreamCreate(raw);
}
inline hipError_t destroy_stream(hipStream_t raw)
{
    return hipStreamDestroy(raw);
}
inline hipError_t create_event(hipEvent_t* raw)
{
    return hipEventCreate(raw);
}
inline hipError_t destroy_event(hipEvent_t raw)
{
    return hipEventDestroy(raw);
}
inline hipError_t free_memory(void* raw)
{
    return hipFree(raw);
}
} // namespace detail

using stream = created<hipStream_t, detail::create_stream, detail::destroy_stream>;
using event = created<hipEvent_t, detail::create_event, detail::destroy_event>;
using handle = created<rocsparse_handle, rocsparse_create_handle, rocsparse_destroy_handle>;
using hyb_mat = created<rocsparse_hyb_mat, rocsparse_create_hyb_mat, rocsparse_destroy_hyb_mat>;
using mat_info = created<rocsparse_mat_info, rocsparse_create_mat_info, rocsparse_destroy_mat_info>;

struct mat_descr
    : created<rocsparse_mat_descr, rocsparse_create_mat_descr, rocsparse_destroy_mat_descr>
{
    mat_descr() = default;

    explicit mat_descr(rocsparse_index_base base,
                       rocsparse_fill_mode fill = rocsparse_fill_mode_lower,
                       rocsparse_diag_type diag = rocsparse_diag_type_non_unit)
    {
        check(rocsparse_set_mat_index_base(get(), base));
        check(rocsparse_set_mat_fill_mode(get(), fill));
        check(rocsparse_set_mat_diag_type(get(), diag));
    }
};
} // namespace clients
