/**
 * \file
 * The debug switches. They hold for the whole process, and any thread may set them. `enable` turns
 * a switch on, `disable` turns it off, and `state` returns 1 if it is on and 0 if not. None of them
 * blocks.
 *
 * A switch starts from its environment variable, which is 0 or 1: `ROCSPARSE_DEBUG`, or for example
 * `ROCSPARSE_DEBUG_ARGUMENTS_VERBOSE`. If that is not set it starts as `ROCSPARSE_DEBUG` does,
 * except that `kernel_launch` starts off. What the switches print goes to stderr.
 */
#ifndef ROCSPARSE_DEBUG_H
#define ROCSPARSE_DEBUG_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

/**
 * The main switch. Turning it on or off does the same to `arguments` and `arguments_verbose`.
 * @{
 */
ROCSPARSE_EXPORT void rocsparse_enable_debug(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug(void);
ROCSPARSE_EXPORT int rocsparse_state_debug(void);
/** @} */

/**
 * Records the name and position of a refused argument. Turning it on or off does the same to
 * `arguments_verbose`.
 * @{
 */
ROCSPARSE_EXPORT void rocsparse_enable_debug_arguments(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug_arguments(void);
ROCSPARSE_EXPORT int rocsparse_state_debug_arguments(void);
/** @} */

/**
 * Prints each refused argument that is recorded.
 * @{
 */
ROCSPARSE_EXPORT void rocsparse_enable_debug_arguments_verbose(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug_arguments_verbose(void);
ROCSPARSE_EXPORT int rocsparse_state_debug_arguments_verbose(void);
/** @} */

/**
 * Prints why a call fails. Turning it on or off does the same to `arguments_verbose`.
 * @{
 */
ROCSPARSE_EXPORT void rocsparse_enable_debug_verbose(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug_verbose(void);
ROCSPARSE_EXPORT int rocsparse_state_debug_verbose(void);
/** @} */

/**
 * Has no effect: the library always checks its kernel launches.
 * @{
 */
ROCSPARSE_EXPORT void rocsparse_enable_debug_kernel_launch(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug_kernel_launch(void);
ROCSPARSE_EXPORT int rocsparse_state_debug_kernel_launch(void);
/** @} */

/**
 * Has no effect: the checks on the host are always on, in a release build too.
 * @{
 */
ROCSPARSE_EXPORT void rocsparse_enable_debug_force_host_assert(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug_force_host_assert(void);
ROCSPARSE_EXPORT int rocsparse_state_debug_force_host_assert(void);
/** @} */

#endif
