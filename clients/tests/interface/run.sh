#!/usr/bin/env bash
# Checks the interface, and then that the check notices each kind of change, in a copy of the headers.
set -euo pipefail
trap 'echo "failed: $BASH_COMMAND" >&2' ERR

root=$(realpath "$(dirname "$0")/../../..")
"$root/scripts/check-interface"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# change HEADER SED_SCRIPT: makes a new copy, with this one change.
change() {
    echo "With $2 in $1"
    (cd "$root" && cp -r --parents scripts/check-interface clients/tests/interface \
        library/{interface.txt,include,blas/include,compat/host,compat/common} "$work")
    local header
    header=$(find "$work" -name "$1")
    sed -i "$2" "$header"
    if cmp -s "$header" "$root/${header#"$work"/}"; then
        echo "That changes nothing." >&2
        exit 1
    fi
}

check() { "$work/scripts/check-interface" "$@"; }

# fails_with PATTERN [OPTION]
fails_with() {
    local output
    ! output=$(check "${@:2}" 2>&1) && [[ $output =~ $1 ]]
}

change rocsparse-auxiliary.h 's/int\* version/long* version/'
fails_with 'breaks.*rocsparse_get_version'
change rocblas.h 's/rocblas_fill_upper = 121/rocblas_fill_upper = 120/'
fails_with 'breaks.*rocblas_fill_upper = 121'
change rocblas.h '/rocblas_destroy_handle/d'
fails_with 'breaks.*rocblas_destroy_handle' --update
change rocsparse-types.h 's/int32_t rocsparse_int/int64_t rocsparse_int/'
fails_with 'breaks.*int32_t rocsparse_int'
change rocsparse-complex-types.h 's/T y;/T z = 0, y;/'
fails_with 'layout rocsparse_float_complex: size 12'
change rocsparse-types.h 's/rocsparse_order_column = 1/&, rocsparse_order_next/'
fails_with 'needs a number'

change rocsparse-types.h 's/rocsparse_order_column = 1/&, rocsparse_order_next = 2/'
fails_with 'new.*--update.*rocsparse_order_next = 2'
check --update
grep -q rocsparse_order_next "$work/library/interface.txt"

change rocsparse-auxiliary.h 's/int\* version/int* number/'
check
