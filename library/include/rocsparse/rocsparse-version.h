/**
 * \file
 * The version of the rocSPARSE interface that this library implements.
 */
#ifndef ROCSPARSE_VERSION_H
#define ROCSPARSE_VERSION_H

#define ROCSPARSE_VERSION_MAJOR 3
#define ROCSPARSE_VERSION_MINOR 2
#define ROCSPARSE_VERSION_PATCH 0
/** Always 0: rocsparse_get_git_rev() tells the revision. */
#define ROCSPARSE_VERSION_TWEAK 0

#endif
