/**
 * \file
 * Another name for the whole interface, which programs written for rocSPARSE include.
 */
#include "rocsparse.h"
