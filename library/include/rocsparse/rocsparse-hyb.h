/**
 * \file
 * The HYB format.
 */
#ifndef ROCSPARSE_HYB_H
#define ROCSPARSE_HYB_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

#endif
