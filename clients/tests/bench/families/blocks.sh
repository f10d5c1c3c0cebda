# shellcheck shell=bash
block_routines=csr2bsr,csr2gebsr,bsr2csr,gebsr2csr,gebsr2gebsr,gebsr2gebsc,bsrpad_value,check_matrix_gebsr,check_matrix_gebsc
for words in '-m 0' '-m 31 -n 9 -z 99 -r z --direction 1 --indexbaseA 1 --indexbaseB 0 --storage 1 --action 1' \
    '-m 50 -r s,d,c --blockdim 3 --row-blockdimA 5 --col-blockdimA 1 --row-blockdimB 3 --col-blockdimB 4'; do
    read -ra flags <<<"$words"
    expect 0 '^gebsr2gebsr .* passed' -f $block_routines -i 1 -v 1 "${flags[@]}"
done
expect 0 '^check_spmat.* passed' -f check_spmat --format bsr --blockdim 3 --indextype m --matrix_type 3 -i 1 -v 1
expect 2 'with these blocks' -f bsr2csr --blockdim 100000
expect 0 '^spmv bsr +z .* passed' -f bsrmv,bsrxmv,gebsrmv,bsrmm,gebsrmm,bellmm,spmv --format bsr \
    --blockdim 5 --row-blockdimA 3 --direction 1 --indexbaseA 1 --beta 2 -k 7 -r s,z \
    --generate circuit:30 -i 1 -v 1
expect 0 '^bsrmm8 +d .* passed' --case bsrmv3,bsrmv8,bsrmm3,bsrmm8 --generate circuit:300 -i 1
expect 0 '^bsrilu0_3 +d .* passed' --case bsrsv3,bsrilu0_3 --generate rcm+cloud:4 -i 1
expect 0 '^bsric0 +z .* passed' -f bsrsv,bsrsm,bsrilu0,bsric0 -r z -k 3 --blockdim 5 --direction 1 \
    --indexbaseA 1 --transposeA T --transposeB T --uplo U --generate circuit:30 -v 1 -i 1
