# shellcheck shell=bash
expect 0 '^gemmi +z .* passed' -f csrgemm,csrgemm_reuse,bsrgemm,spgemm,csrgeam,bsrgeam,gemmi -r s,z \
    --beta 2 --indexbaseB 1 --indexbaseD 1 --blockdim 3 -k 5 --generate rmat:5 -i 1 -v 1
! grep -q 'no effect' output || fail 'a flag of the sparse products is called unused' output
expect 0 '^spgemm bsr .* passed' -f spgemm --format csr,bsr --indextype d --beta 1 -m 30 -n 20 -i 1 -v 1
expect 0 '^spgemm_rap csr +d .* passed' --case spgemm,spgemm_numeric,csrgeam,spgemm_ap,spgemm_rap \
    --generate poisson3d:5 -i 1 --json products.json
has output '^  scratch: [1-9][0-9]* bytes'
has products.json '"scratch_bytes": ?[1-9]'
expect 0 '^gemvi +c .* passed' -f gemvi -r c -m 40 -n 90 -z 11 --beta 2 -i 1 -v 1

printf '%s\n' '%%MatrixMarket matrix coordinate real general' '3 2 2' '1 2 4' '3 1 5' >second.mtx
expect 0 '^csrgemm .* passed' -f csrgemm -m 7 -n 3 --mtxB second.mtx -i 1 -v 1
expect 0 '^csrgeam .* passed' -f csrgeam -m 3 -n 2 --beta 1 --mtxB second.mtx -i 1 -v 1
expect 2 'second.mtx: a matrix of 3 x 2 does not fit' -f csrgemm -m 7 --mtxB second.mtx
expect 0 '^csrgemm +d .* passed' -f csrgemm -r s,d -m 7 -n 3 --mtxB <(cat second.mtx) -i 1 -v 1
expect 2 "json would overwrite the operand's file" -f csrgemm -m 7 -n 3 --mtxB second.mtx --json second.mtx
