/**
 * \file
 * The debug switches. They hold for the whole process, and any thread may turn them. A `state`
 * function returns 0 or 1.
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
 * The main switch. Turning it also turns `arguments`, and with that `arguments_verbose`.
 * @{
 */
ROCSPARSE_EXPORT void rocsparse_enable_debug(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug(void);
ROCSPARSE_EXPORT int rocsparse_state_debug(void);
/** @} */

/**
 * Records the name and position of a refused argument. Turning it also turns `arguments_verbose`.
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
 * Prints why a call fails. Turning it also turns `arguments_verbose`.
 * @{
 */
ROCSPARSE_EXPORT void rocsparse_enable_debug_verbose(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug_verbose(void);
ROCSPARSE_EXPORT int rocsparse_state_debug_verbose(void);
/** @} */

/**
 * Asks for each kernel launch to be checked. The library does that in either state.
 * @{
 */
ROCSPARSE_EXPORT void rocsparse_enable_debug_kernel_launch(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug_kernel_launch(void);
ROCSPARSE_EXPORT int rocsparse_state_debug_kernel_launch(void);
/** @} */

/**
 * Asks for the host's checks to stay on in a release build. They do in either state.
 * @{
 */
ROCSPARSE_EXPORT void rocsparse_enable_debug_force_host_assert(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug_force_host_assert(void);
ROCSPARSE_EXPORT int rocsparse_state_debug_force_host_assert(void);
/** @} */

#endif
