# shellcheck shell=bash
expect 0 '^hybmv .* passed' -f hybmv -r s,z --transposeA C --beta 2 --hybpart 1 --hybellwidth 3 -m 50 -i 1 -v 1
expect 0 '^check_matrix_hyb .* passed' -f csr2hyb,hyb2csr,check_matrix_hyb -r d,c --indexbaseA 1 -m 50 -i 1 -v 1
expect 0 'twice as wide' -f csr2hyb --hybpart user --hybellwidth 40 -m 50 -i 1
expect 0 '^prune_dense2csr .* passed' -f prune_csr2csr,prune_dense2csr -r s,d --threshold 0.5 --indexbaseB 1 --denseld 55 \
    -m 50 -i 1 -v 1
expect 0 '^prune_dense2csr_by_percentage .* passed' -f prune_csr2csr_by_percentage,prune_dense2csr_by_percentage -r s,d \
    --percentage 90 -m 50 -i 1 -v 1
expect 0 '^nnz_compress .* passed' -f csr2csr_compress,nnz_compress -r s,z --threshold 0.5 -m 50 -i 1 -v 1
expect 2 'between 0 and 100' -f prune_csr2csr_by_percentage --percentage 101
expect 0 '^sparse_to_sparse bsr .* passed' -f sparse_to_sparse --format coo,coo_aos,csr,csc,ell,bsr --formatB ell \
    --blockdim 3 --indexbaseA 1 -m 50 -i 1 -v 1
expect 0 '^sparse_to_sparse coo .* passed' -f sparse_to_sparse --formatB 6 --direction 1 --indextype d -r c -m 51 -i 1 -v 1
