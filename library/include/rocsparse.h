/**
 * \file
 * Lets programs write `<rocsparse.h>` for `<rocsparse/rocsparse.h>`.
 */
#include "rocsparse/rocsparse.h"
