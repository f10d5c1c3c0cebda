/**
 * \file
 * Products of a dense matrix with a sparse matrix or a sparse vector.
 */
#ifndef ROCSPARSE_GEMMI_H
#define ROCSPARSE_GEMMI_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

#endif
