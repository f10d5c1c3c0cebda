/**
 * \file
 * Products of a matrix in a block format with vectors and dense matrices.
 */
#ifndef ROCSPARSE_BLOCK_PRODUCTS_H
#define ROCSPARSE_BLOCK_PRODUCTS_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

#endif
