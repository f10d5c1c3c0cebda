/**
 * \file
 * Marks the functions that the shared library exports.
 */
#ifndef ROCSPARSE_EXPORT_H
#define ROCSPARSE_EXPORT_H

#define ROCSPARSE_EXPORT __attribute__((visibility("default")))

#endif
