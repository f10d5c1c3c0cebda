/**
 * \file
 * The debug switches.
 */
#ifndef ROCSPARSE_DEBUG_H
#define ROCSPARSE_DEBUG_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

#endif
