# shellcheck shell=bash
expect 0 '^csritsv +z +poisson2d:8 .* passed$' -f csritsv -r z --generate poisson2d:8 --transposeA C --uplo U --alphai 2 -i 1 -v 1
expect 0 '^spitsv.* passed$' -f spitsv_csr --generate rmat:5 --indextype m --indexbaseA 1 --diag U -i 1 -v 1
expect 1 '^  sweeps: 2, the limit of --sweeps$' -f csritsv --generate poisson2d:8 --sweeps 2 -i 1 -v 1
expect 0 '^csritilu0 +c +stencil27:3 .* passed$' -f csritilu0 -r c --generate stencil27:3 --itilu0_alg 3 --indexbaseA 1 -i 1 -v 1
expect 0 '^csrcolor +d +rmat:6 .* passed$' --case csrcolor --generate rmat:6 --indexbaseA 1 -i 1 -v 1
expect 0 '^  colours: 17$' -f csrcolor --generate band:17 -i 1 -v 1
expect 0 '^csrcolor +s +random +50 .* passed$' -f csrcolor -m 50 -z 200 -i 1 -v 1
expect 0 '^csritilu0 +s +random +0 .* passed$' -f csritsv,spitsv_csr,csrcolor,csritilu0 -m 0 -i 1 -v 1
