/**
 * \file
 * Marks the functions that the shared library exports, and gives them C linkage.
 */
#ifndef ROCSPARSE_EXPORT_H
#define ROCSPARSE_EXPORT_H

#ifdef __cplusplus
#define ROCSPARSE_EXPORT extern "C" __attribute__((visibility("default")))
#else
#define ROCSPARSE_EXPORT __attribute__((visibility("default")))
#endif

#endif
