/**
 * \file
 * Dropping small entries.
 */
#ifndef ROCSPARSE_PRUNE_H
#define ROCSPARSE_PRUNE_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

#endif
