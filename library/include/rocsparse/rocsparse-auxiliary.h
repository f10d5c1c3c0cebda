/**
 * \file
 * Handles, matrix descriptors and info objects. Only the calls that say so may block.
 */
#ifndef ROCSPARSE_AUXILIARY_H
#define ROCSPARSE_AUXILIARY_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

#include <hip/hip_runtime_api.h>

/**
 * Creates a handle on the current device, with the default stream and host pointer mode. It reads
 * ROCSPARSE_LAYER and the ROCSPARSE_LOG_*_PATH variables now. May block.
 *
 * \retval rocsparse_status_arch_mismatch The wavefronts of the device are neither 32 nor 64 wide.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_handle(rocsparse_handle* handle);

/** Frees a handle, but not its stream. May block. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_handle(rocsparse_handle handle);

/** The name of a status, such as "rocsparse_status_success". Never null. */
ROCSPARSE_EXPORT const char* rocsparse_get_status_name(rocsparse_status status);

/** What a status means, in a few words. Never null. */
ROCSPARSE_EXPORT const char* rocsparse_get_status_description(rocsparse_status status);

/** Sends the work of later calls to `stream`, which the caller still owns. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_stream(rocsparse_handle handle, hipStream_t stream);

/** Gives the stream that calls work on. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_get_stream(rocsparse_handle handle,
                                                       hipStream_t* stream);

/** Says whether the scalars of later calls are in host or device memory. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_pointer_mode(rocsparse_handle handle,
                                                             rocsparse_pointer_mode pointer_mode);

/** Gives the pointer mode. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_get_pointer_mode(rocsparse_handle handle,
                                                             rocsparse_pointer_mode* pointer_mode);

/** Gives the version of the interface, as major * 100000 + minor * 100 + patch. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_get_version(rocsparse_handle handle, int* version);

/**
 * Writes the revision that the library was built from into `rev`, a host array of at least 64
 * characters.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_get_git_rev(rocsparse_handle handle, char* rev);

/** Creates a descriptor: zero-based, general, lower, non-unit and sorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_mat_descr(rocsparse_mat_descr* descr);

/** Gives `dest` all the properties of `src`, which must be another descriptor. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_copy_mat_descr(rocsparse_mat_descr dest,
                                                           const rocsparse_mat_descr src);

/** Frees a descriptor. A null one is accepted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_mat_descr(rocsparse_mat_descr descr);

/** Sets the index base. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_mat_index_base(rocsparse_mat_descr descr,
                                                               rocsparse_index_base base);

/** The index base; zero for a null descriptor. */
ROCSPARSE_EXPORT rocsparse_index_base rocsparse_get_mat_index_base(const rocsparse_mat_descr descr);

/** Sets the matrix type. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_mat_type(rocsparse_mat_descr descr,
                                                         rocsparse_matrix_type type);

/** The matrix type; general for a null descriptor. */
ROCSPARSE_EXPORT rocsparse_matrix_type rocsparse_get_mat_type(const rocsparse_mat_descr descr);

/** Sets the fill mode. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_mat_fill_mode(rocsparse_mat_descr descr,
                                                              rocsparse_fill_mode fill_mode);

/** The fill mode; lower for a null descriptor. */
ROCSPARSE_EXPORT rocsparse_fill_mode rocsparse_get_mat_fill_mode(const rocsparse_mat_descr descr);

/** Sets the diagonal type. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_mat_diag_type(rocsparse_mat_descr descr,
                                                              rocsparse_diag_type diag_type);

/** The diagonal type; non-unit for a null descriptor. */
ROCSPARSE_EXPORT rocsparse_diag_type rocsparse_get_mat_diag_type(const rocsparse_mat_descr descr);

/** Sets the storage mode. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_set_mat_storage_mode(rocsparse_mat_descr descr, rocsparse_storage_mode storage_mode);

/** The storage mode; sorted for a null descriptor. */
ROCSPARSE_EXPORT rocsparse_storage_mode
rocsparse_get_mat_storage_mode(const rocsparse_mat_descr descr);

/** Creates an empty info object, in which analyses keep their results. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_mat_info(rocsparse_mat_info* info);

/**
 * Copies the analyses and settings of `src` to `dest`, which must be another info object.
 * Afterwards either can be used, cleared or destroyed without affecting the other. May block until
 * all streams are idle, but does not invalidate a graph capture in another thread.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_copy_mat_info(rocsparse_mat_info dest,
                                                          const rocsparse_mat_info src);

/** Frees an info object and its analyses. A null one is accepted. May block. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_mat_info(rocsparse_mat_info info);

#endif
