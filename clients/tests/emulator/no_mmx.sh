#!/usr/bin/env bash
# Fails if a library uses an MMX register. After that, a caller's `long double` arithmetic gives NaN.
set -euo pipefail

objdump --disassemble --no-show-raw-insn -- "$1" |
    awk '/>:$/ { name = $2 } /%mm[0-7]/ { print name, $0; found = 1 } END { exit found }'
