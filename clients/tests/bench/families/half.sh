# shellcheck shell=bash
expect 0 '^spmv ell +b .* passed' -f spmv,spmm,sddmm -r h,b --format csr,coo,ell --beta 2 -k 9 -m 50 -i 1 -v 1
expect 0 '^spmm csr +h .* passed' -f spmm -r h --format csr --transposeA T --batch_count_A 2 -k 3 -m 50 -i 1 -v 1
expect 0 '^sddmm64_half +h .* passed' --case spmm64_half,sddmm64_half -m 50 -i 1
expect 2 'is for spmv, spmm and sddmm' -f csrmv -r h
expect 2 'without blocks' -f spmv -r b --format bsr
