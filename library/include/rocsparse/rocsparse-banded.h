/**
 * \file
 * Tridiagonal and pentadiagonal solvers.
 */
#ifndef ROCSPARSE_BANDED_H
#define ROCSPARSE_BANDED_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

#endif
