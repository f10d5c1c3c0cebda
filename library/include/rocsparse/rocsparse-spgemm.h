/**
 * \file
 * Products and sums of sparse matrices.
 */
#ifndef ROCSPARSE_SPGEMM_H
#define ROCSPARSE_SPGEMM_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

#endif
