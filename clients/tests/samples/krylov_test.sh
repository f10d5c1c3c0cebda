#!/usr/bin/env bash
# Runs sample-krylov as a user would. Usage: krylov_test.sh SAMPLE
set -euo pipefail

sample=$(realpath "$1")
poisson=$(realpath "$(dirname "$0")/../../../data/poisson2d_16.mtx")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# ends STATUS PATTERN ARGUMENT...
ends() {
    local status=0
    "$sample" "${@:3}" >log 2>&1 || status=$?
    if [[ $status != "$1" ]] || ! grep -Eq -- "$2" log; then
        printf 'FAILED: expected status %s and "%s", got %s from: %s\n' "$1" "$2" "$status" "${*:3}"
        cat log
        exit 1
    fi
}

# dense FILE ROWS COLUMNS VALUE...: column by column, leaving out each value that is a dot.
dense() {
    local at=0 value entries=()
    for value in "${@:4}"; do
        [[ $value == . ]] || entries+=("$((at % $2 + 1)) $((at / $2 + 1)) $value")
        at=$((at + 1))
    done
    printf '%s\n' '%%MatrixMarket matrix coordinate real general' "$2 $3 ${#entries[@]}" \
        "${entries[@]}" >"$1"
}

# solution_is VALUES: x.mtx to six digits.
solution_is() {
    diff <(awk '!/^%/ && NF == 1 { printf "%s%.6g", gap, $1; gap = " " }' x.mtx) <(printf %s "$1")
}

converged='^true relative residual [0-9.]+e-(09|1[0-9]) after [0-9]{1,2} iterations'
ends 0 'CG with IC' "$poisson"
grep -Eq "$converged" log
ends 0 "$converged" "$poisson" --method bicgstab
ends 1 'within --max-iterations' "$poisson" --max-iterations 2

# A ring: ILU(0) and IC(0) drop fill, so the methods have work to do.
dense ring.mtx 4 4 4 -1 . -1 -1 4 -1 . . -1 4 -1 -1 . -1 4
dense b.mtx 4 1 -2 4 6 12
for method in cg bicgstab; do
    ends 0 'true relative' ring.mtx --rhs b.mtx --output x.mtx --method $method
    solution_is '1 2 3 4'
done
# Blocks keep that fill, so one iteration is enough, whether they need padding or not.
for method in cg bicgstab; do
    for dim in 2 3 9; do
        ends 0 "on blocks of size $dim" ring.mtx --rhs b.mtx --output x.mtx --method $method --blockdim $dim
        grep -q 'after 1 iterations' log
        solution_is '1 2 3 4'
    done
done
ends 0 "$converged" "$poisson" --blockdim 3
# Sorted by colour, a path has fill to drop, and x comes back in the file's order.
dense path.mtx 5 5 4 -1 . . . -1 5 -1 . . . -1 6 -1 . . . -1 7 -1 . . . -1 8
dense path_b.mtx 5 1 2 6 12 20 36
for method in cg bicgstab; do
    ends 0 'after 1 iterations' path.mtx --rhs path_b.mtx --method $method --reorder none
    ends 0 'after [2-5] iterations' path.mtx --rhs path_b.mtx --output x.mtx --method $method --reorder colour
    solution_is '1 2 3 4 5'
done
ends 0 '^[2-5] colours' "$poisson" --reorder colour
grep -Eq "$converged" log
dense huge.mtx 4 1 -2e200 4e200 6e200 12e200
ends 0 'true relative' ring.mtx --rhs huge.mtx --output x.mtx
solution_is '1e+200 2e+200 3e+200 4e+200'
dense zeros.mtx 4 1 0 0 0 0
ends 0 'after 0 iterations' ring.mtx --rhs zeros.mtx
dense unsymmetric.mtx 2 2 2 . 1 4
ends 0 'BiCGStab with ILU' unsymmetric.mtx --output x.mtx
solution_is '0.375 0.25'
ends 0 '^2 colours' unsymmetric.mtx --output x.mtx --reorder colour
solution_is '0.375 0.25'
dense three.mtx 1 1 3
ends 1 'rounding keeps' three.mtx --tolerance 1e-30

dense singular.mtx 2 2 1 1 1 1
ends 3 'zero pivot in row 2.*leaves 0' singular.mtx
ends 3 'zero pivot in row 2.*leaves 0' singular.mtx --method bicgstab
ends 3 'zero pivot in block row 1.*leaves 0' singular.mtx --blockdim 2
dense swap.mtx 2 2 . 1 1 .
ends 3 'zero pivot in row 1.*no diagonal entry' swap.mtx
dense indefinite.mtx 2 2 1 2 2 1
dense second.mtx 2 1 1 -2
ends 4 'breakdown in iteration 1.*not positive definite' indefinite.mtx --rhs second.mtx
grep -q 'negative pivot in row 2' log
# Singular, though the fill that ILU(0) drops hides that from its pivots.
dense arrow.mtx 3 3 1 1 1 1 2 . 1 . 2
dense outside.mtx 3 1 0 1 1
ends 4 'breakdown in iteration' arrow.mtx --method bicgstab --rhs outside.mtx

dense nan.mtx 1 1 nan
ends 2 'NaN or Inf' nan.mtx
ends 2 'must be square' b.mtx
ends 2 'needs 2 x 1' swap.mtx --rhs b.mtx
ends 2 'not symmetric' unsymmetric.mtx --method cg
ends 2 'absent.mtx' absent.mtx
ends 2 'cannot write' three.mtx --output no/x.mtx
ends 2 'name one matrix'
for flag in --method=lu --tolerance=0 --tolerance=nan --max-iterations=1.5 --blockdim=0 \
    --blockdim=2147483647 --reorder=rcm --unknown --rhs; do
    ends 2 "${flag%=*}" three.mtx "$flag"
done
ends 0 'Exit status' --help
