/**
 * \file
 * Iterative solves and factorisations, and colouring.
 */
#ifndef ROCSPARSE_ITERATIVE_H
#define ROCSPARSE_ITERATIVE_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

#endif
