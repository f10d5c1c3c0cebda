/**
 * \file
 * Conversions to, from and between block formats, and their checks.
 */
#ifndef ROCSPARSE_BLOCK_CONVERSION_H
#define ROCSPARSE_BLOCK_CONVERSION_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

#endif
