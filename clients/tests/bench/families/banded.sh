# shellcheck shell=bash
expect 0 '^gtsv_no_pivot +z +1100:3 .* passed' -f gtsv,gtsv_no_pivot -r s,d,c,z -m 1100 -n 3 -i 1 -v 1
expect 0 '^gtsv +s +9:0 .* passed' -f gtsv -m 9 -n 0 -i 1 -v 1
expect 0 '^gpsv_interleaved_batch +z +70:5 .* passed' -r s,d,c,z -m 70 --batch_count 5 --batch_stride 72 \
    -f gtsv_no_pivot_strided_batch,gtsv_interleaved_batch,gpsv_interleaved_batch -i 2 -v 1
expect 0 'passed' -f gtsv_interleaved_batch --gtsv_interleaved_alg 1 -m 20 --batch_count 9 -i 1 -v 1
expect 0 '^gpsv_interleaved +d +40:2 .* passed' -m 40 -n 2 --batch_count 2 -i 1 \
    --case gtsv,gtsv_no_pivot,gtsv_strided,gtsv_interleaved,gpsv_interleaved
expect 2 'needs at least 3 rows' -f gpsv_interleaved_batch -m 2
expect 2 'batch_stride must be at least 20' -f gtsv_no_pivot_strided_batch -m 20 --batch_stride 19
expect 2 'gtsv takes sizes' -f gtsv --generate band:9
expect 2 'csrsv does not take the banded matrices' -f csrsv --suite banded
ROCSPARSE_LAYER=2 expect 0 'bench -f gtsv_no_pivot -r s -m 9 -n 2$' -f gtsv_no_pivot -m 9 -n 2 -i 1
ROCSPARSE_LAYER=2 expect 0 '-f gtsv_interleaved_batch -r d -m 9 --batch_count 2 --batch_stride 3 --gtsv_interleaved_alg 2$' \
    -f gtsv_interleaved_batch -r d -m 9 --batch_count 2 --batch_stride 3 --gtsv_interleaved_alg lu -i 1
