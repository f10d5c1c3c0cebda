#include "api/entry.hpp"

#include <cstring>

using namespace rocsparse;

rocsparse_status rocsparse_create_handle(rocsparse_handle* handle)
{
    return entry(CALL(handle),
                 [&]
                 {
                     *handle = nullptr;
                     *handle = new _rocsparse_handle;
                 });
}

rocsparse_status rocsparse_destroy_handle(rocsparse_handle handle)
{
    const rocsparse_status status = entry(handle, CALL(handle), [] {});
    delete handle;
    return status;
}

rocsparse_status rocsparse_set_stream(rocsparse_handle handle, hipStream_t stream)
{
    return entry(handle, CALL(handle, unchecked(stream)), [&] { handle->stream = stream; });
}

rocsparse_status rocsparse_get_stream(rocsparse_handle handle, hipStream_t* stream)
{
    return entry(handle, CALL(handle, stream), [&] { *stream = handle->stream; });
}

rocsparse_status rocsparse_set_pointer_mode(rocsparse_handle handle,
                                            rocsparse_pointer_mode pointer_mode)
{
    return entry(handle, CALL(handle, pointer_mode), [&] { handle->pointer_mode = pointer_mode; });
}

rocsparse_status rocsparse_get_pointer_mode(rocsparse_handle handle,
                                            rocsparse_pointer_mode* pointer_mode)
{
    return entry(handle, CALL(handle, pointer_mode), [&] { *pointer_mode = handle->pointer_mode; });
}

rocsparse_status rocsparse_get_version(rocsparse_handle handle, int* version)
{
    constexpr int number =
        ROCSPARSE_VERSION_MAJOR * 100000 + ROCSPARSE_VERSION_MINOR * 100 + ROCSPARSE_VERSION_PATCH;
    return entry(handle, CALL(handle, version), [&] { *version = number; });
}

rocsparse_status rocsparse_get_git_rev(rocsparse_handle handle, char* rev)
{
    static_assert(sizeof(ROCSPARSE_GIT_REV) <= 64);
    return entry(handle, CALL(handle, rev),
                 [&] { std::memcpy(rev, ROCSPARSE_GIT_REV, sizeof(ROCSPARSE_GIT_REV)); });
}
