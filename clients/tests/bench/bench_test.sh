#!/usr/bin/env bash
# Runs rocsparse-bench as a user would. Usage: bench_test.sh BENCH
set -euo pipefail

bench=$(realpath "$1")
poisson=$(realpath "$(dirname "$0")/../../../data/poisson2d_16.mtx")
report=$(realpath "$(dirname "$0")/../../../scripts/report")
families=$(realpath "$(dirname "$0")/families")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
failures=0
launcher=()

fail() {
    printf 'FAILED: %s\n' "$1"
    cat "$2"
    failures=$((failures + 1))
}

# has FILE PATTERN...: each extended regular expression matches a line.
has() {
    local file=$1 pattern
    for pattern in "${@:2}"; do
        grep -Eq -- "$pattern" "$file" || fail "no line of $file matches: $pattern" "$file"
    done
}

# expect STATUS PATTERN FLAG...
expect() {
    local status=0
    "${launcher[@]}" "$bench" "${@:3}" >output 2>&1 || status=$?
    [[ $status == "$1" ]] || fail "status $status, not $1, from: ${*:3}" output
    has output "$2"
}

# matrix FILE BANNER LINE...
matrix() {
    printf '%s\n' "%%MatrixMarket matrix $2" "${@:3}" >"$1"
}

# holds FILE WORDS: what follows the banner.
holds() {
    [[ $(tail -n +2 "$1" | xargs) == "$2" ]] || fail "$1 does not hold: $2" "$1"
}

# json FILE FILTER TEXT
json() {
    [[ $(jq -r "$2" <"$1") == "$3" ]] || fail "$2 is not: $3" <(jq -r "$2" <"$1")
}

# Sources of matrices
expect 0 '^csrsv +s +poisson2d_16 +256 +736 +- +31 .* passed$' -f csrsv --mtx "$poisson" -v 1
has output '^device 0: .' '^routine .* levels .* GFlop/s +GB/s +error'
expect 0 'laplacian:4x3x2 +24 +70 +- +7 ' -f csrsv --dimx 4 --dimy 3 --dimz 2 -i 1
expect 0 'random +50 +[0-9]+ +128 .* passed' -f csrsm -m 50 -n 50 -z 200 -i 1 -v 1
expect 0 'random +0 +0 .* passed' -f csrsv,csrsm -m 0 -i 1 -v 1
expect 0 '^csrsm +d +rmat:5 +32 +[0-9]+ +3 ' -f csrsv,csrsm -k 2,3 -r d --generate band:9,rmat:5 -i 1
[[ $(grep -c '^csrs' output) == 6 ]] || fail 'lists do not give six cases' output
mkdir suite
for name in mdual copter2 bcsstk29 Dubcova1 soc-brightkite luxembourg_osm ScaleMicrogrid_N1000; do
    matrix "suite/$name.mtx" 'coordinate pattern general' '2 2 1' '1 2'
done
expect 2 'suite has no ani4_amd_chol.mtx' -f csrsv --suite real --matrices-dir suite
gzip <suite/mdual.mtx >suite/ani4_amd_chol.mtx.gz
expect 0 '^csrsm +d +ani4_amd_chol +2 +3 +64 .* passed' -f csrsm --suite real --matrices-dir suite -i 1

# Every option reaches both the library and the check
for precision in s d c z; do
    for flags in '--transposeA T --uplo U --indexbaseA 1 --apolicy F' '--transposeB T --diag U' \
        '--transposeA C --transposeB C --alpha -2 --alphai 0.5'; do
        read -ra words <<<"$flags"
        expect 0 passed -f csrsv,csrsm,spsv,spsm -k 3 -r "$precision" --generate circuit:40 -i 1 -v 1 "${words[@]}"
    done
done

# Named cases and suites
cases=csrsv,csrsv_t,csrsv_analysis,csrsm8,csrsm64,csrilu0,csrilu0_once,spmv,spmv_t,spmv_once,spmv_t_once
cases+=,coomv,spmm64,spmm8_colmajor,spmm32_once,sddmm32,sddmm128,sddmm32_colmajor,sddmm32_once,csrsort,csr2csc
expect 0 '^csr2csc +d +rcm\+cloud:3 .* passed' --case $cases --generate rcm+cloud:3 -i 1 --json cases.json
json cases.json '[.results[].case] | join(",")' "$cases"
json cases.json '[.results[].precision] | add' ddddddddddddsdsssss-d
json cases.json '[.results[].k | values] | join(" ")' '8 64 64 8 32 32 128 32 32'
# cases_with CONDITION NAMES
cases_with() { json cases.json "[.results[] | select($1).case] | join(\" \")" "$2"; }
cases_with '.passed != true' ''
cases_with '.options.transposeA == "T"' 'csrsv_t spmv_t spmv_t_once'
cases_with '.options.once == "1"' 'csrilu0_once spmv_once spmv_t_once spmm32_once sddmm32_once'
cases_with '.options.orderC == "row" or .options.order == "row"' 'spmm64 spmm32_once sddmm32 sddmm128 sddmm32_once'
cases_with '.analysis_us == null' \
    'csrsv_analysis csrilu0_once spmv_once spmv_t_once coomv spmm32_once sddmm32_once csrsort csr2csc'
if grep -q 'CPU EMULATOR' output; then # a GPU counts its memory in steps of megabytes
    json cases.json '.results[0] | .memory_bytes > 0 and .memory_ratio == .memory_bytes / (4 * (.m + 1) + 12 * .nnz)' true
fi
expect 0 '^spmm32_once csc +z .* 3 .* passed' --case spmm32_once -k 2,3 -r s,z --format csc --generate factor2d:4 -i 1
[[ $(grep -c '^spmm' output) == 4 ]] || fail 'flags do not override a case' output
expect 0 '^spsm coo .* - +[0-9.]+ .* passed' -f csrsv,csrsm,spsv,spsm,csric0,csrmv,spmv,spmm,sddmm --once -k 3 \
    --generate coloured+shuffled+factor3d:3 -i 1 -v 1
expect 0 passed --case csrsv --suite real,real --matrices-dir suite -i 1 --json report.json
json report.json '[.suite, (.results | length), .results[9].suite] | join(" ")' 'real,real 16 real'
expect 2 'the families are .* rcm\+' -f csrsv --generate rcm+ring:4
expect 2 'beyond the 32-bit index type' -f csrsv --generate factor3d:200

# Operands and results in files
matrix l.mtx 'coordinate real general' '3 3 6' '1 1 2' '2 1 1' '2 2 4' '3 2 2' '3 3 8' '1 3 99'
matrix b.mtx 'array real general' '3 1' 2 9 28
matrix wide.mtx 'array real general' '2 3' 2 8 9 24 28 58
expect 0 passed -f csrsv --mtx l.mtx --rhs b.mtx --alpha 2 --output y.mtx -v 1
holds y.mtx '3 1 2 4 6'
expect 0 passed -f csrsm -r d --mtx l.mtx --rhs wide.mtx --transposeB T --output y.mtx -v 1
holds y.mtx '2 3 1 4 2 5 3 6'
for order_b in row column; do
    for order_c in row column; do
        orders=(--orderB "$order_b" --orderC "$order_c")
        expect 0 '^spsm csc .* passed' -f spsv,spsm --format coo,coo_aos,csr,csc --indextype m -k 3 \
            --generate circuit:40 -i 1 -v 1 "${orders[@]}"
        expect 0 passed -f spsm --mtx l.mtx --rhs wide.mtx --transposeB T --output y.mtx -v 1 "${orders[@]}"
        holds y.mtx '3 2 1 2 3 4 5 6'
    done
done
expect 2 'spsv does not take --format ell' -f spsv --format ell

cp l.mtx 'a "b".mtx'
expect 0 csrsv -f csrsv -r d --mtx 'a "b".mtx' -i 4 -v 1 --json report.json
has report.json '"device": ".+"' '"routine": "csrsv"' '"matrix": "a \\"b\\""' '"uplo": "L"' \
    '"nnz": 5,' '"matrix_nnz": 6,' '"levels": 3,' '"iterations": 4,' '"bytes": 124,' \
    '"time_us": [0-9]' '"analysis_us": [0-9]' '"error": [0-9]' '"passed": true' '"peer": null'

# SDDMM
expect 0 '^sddmm coo +s +random +20 +50 +128 .* passed' -f sddmm -m 20 -n 9 -z 50 -i 1 -v 1
expect 0 'random +0 +0 .* passed' -f sddmm -m 0 -k 0,2 --format 0,1,2,3,4 -i 1 -v 1
for flags in '-r s --order 0 --orderB row --preprocess 0' '-r d --indextype m --beta 2 --transposeA T' \
    '-r c --batch_count 3 --transposeB C --indexbaseA 1' '-r z --indextype d --alphai 2 --betai 1'; do
    read -ra words <<<"$flags"
    expect 0 passed -f sddmm -m 20 -n 9 -z 50 -k 0,5 --format coo,1,CSR,3,ell -i 1 -v 1 "${words[@]}"
    has output '^sddmm coo ' '^sddmm coo_aos ' '^sddmm csr ' '^sddmm csc ' '^sddmm ell '
done
expect 0 '^sddmm32 csr +s +mdual +2 +4 +32 .* passed' -f sddmm --suite real --matrices-dir suite -i 1 \
    --json report.json
has output '^sddmm32_colmajor csr .* 32 ' '^sddmm128 csr .* 128 '
has report.json '"routine": "sddmm"' '"case": "sddmm128 csr"' '"order": "row"' '"order": "column"'
expect 0 '^sddmm csc +s +mdual +2 +4 +7 ' -f sddmm --suite real --matrices-dir suite -i 1 -k 7 --format csc
expect 0 sddmm -f sddmm --mtx l.mtx --format csc --alpha 0 --beta 2 --output y.mtx
holds y.mtx '6 1 4 198 2 8 4 16'
mapfile -t full_row < <(seq -f '1 %g' 5000)
matrix hub.mtx 'coordinate pattern general' '5000 5000 5000' "${full_row[@]}"
expect 0 'skipped sddmm ell on hub.mtx: ELL would store 25000000' -f sddmm --mtx hub.mtx -k 1 -i 1 \
    --format ell,csr
has output '^sddmm csr '
expect 1 'verification failed' -f sddmm --alpha nan -k 2 -i 1 -v 1
expect 2 'does not take --rhs' -f sddmm --rhs b.mtx
expect 2 "beyond this machine's memory" -f sddmm -m 100000 -k 2000000000

# Products
products=csrmv,coomv,ellmv,spmv,csrmm,spmm
for words in '-m 0' '-m 20 -n 9 -z 50 -r s --orderB row --orderC row --preprocess 0' \
    '-m 20 -n 9 -z 50 -r d --transposeA T --transposeB T --beta 2 --indextype m' \
    '--generate rmat:6 -r z --transposeA C --transposeB C --alphai 2 --betai 1 --indexbaseA 1'; do
    read -ra flags <<<"$words"
    expect 0 '^csrmv .* passed' -f $products -k 0,5 --format 0,1,2,3,4 -i 1 -v 1 "${flags[@]}"
    has output '^coomv ' '^ellmv ' '^spmv csc ' '^csrmm ' '^spmm ell '
done
expect 0 '^spmm ell .* passed' -f spmm -m 20 -n 9 -z 50 -k 0,5 --format 0,1,2,3,4 --batch_count 3 \
    --beta 2 --transposeB T --orderC row -i 1 -v 1 --json report.json
has report.json '"batch_count": *3'
expect 2 "beyond this machine's memory" -f spmm -m 100000 --batch_count 2000000000
expect 0 '^spmm64 csr +s +mdual +2 +4 +64 .* passed' -f spmv,spmm --suite real --matrices-dir suite -i 1
has output '^spmv csr +d +mdual .* passed'
expect 1 'verification failed' -f spmv --alpha nan -i 1 -v 1

# Sorts and checks
for words in '-m 0' '-m 1' '-m 30 -n 9 -z 99 --indexbaseA 1 --storage 1 --transposeA T -r z' \
    '--generate rmat:8 --indextype d'; do
    read -ra flags <<<"$words"
    expect 0 '^csrsort +- .* passed' -f csrsort,cscsort,coosort,csr2csc -i 2 -v 1 "${flags[@]}"
    expect 0 '^check_spmat ell .* passed' --format 0,1,2,3,4 -i 1 -v 1 "${flags[@]}" \
        -f check_matrix_csr,check_matrix_csc,check_matrix_coo,check_matrix_ell,check_spmat
done
matrix infinite.mtx 'coordinate complex general' '2 2 2' '1 2 1 inf' '1 1 3 0'
expect 0 'the check found a fault' -f csrsort,check_matrix_csr -r c --mtx infinite.mtx -v 1
expect 2 'takes neither --rhs nor --output' -f csrsort --output y.mtx

# Conversions
conversions=coo2csr,csr2coo,csr2ell,ell2csr,nnz,dense2csr,dense2csc,dense2coo,csr2dense,csc2dense,coo2dense
expect 0 '^coo2dense +z .* passed' -f "$conversions" -r z -m 20 -n 9 -z 50 --indexbaseA 1 -i 1 -v 1
expect 0 '^coo2dense .* passed' -f "$conversions" -m 0 -i 1 -v 1
expect 0 '^sparse_to_dense ell .* passed' -f dense_to_sparse,sparse_to_dense -m 20 -n 9 -z 50 \
    --format 0,1,2,3,4 --order row --indextype m -i 1 -v 1
expect 0 'skipped nnz .* the dense matrix would have' -f nnz -m 40000 -z 1

# Sparse vectors and permutations
vectors=axpyi,doti,gthr,gthrz,sctr,axpby,gather,scatter,rot,spvv
expect 0 '^roti +s .* passed' -f "$vectors,roti" -m 2000 -z 600 --alpha 0.6 --beta 0.8 -i 1 -v 1
expect 0 '^dotci +z .* passed' -f "$vectors,dotci" -r z -z 200 --alphai 0.3 --betai 2 \
    --transposeA C --indextype d --indexbaseA 1 -i 1 -v 1
expect 0 '^identity .* passed' -f identity,inverse_permutation -n 300 --indextype d --indexbaseA 1 -i 1 -v 1
expect 0 passed -f "$vectors,identity,inverse_permutation" -m 0 -i 1 -v 1
expect 1 'verification failed' -f axpyi --alpha nan -i 1 -v 1
expect 2 'roti does not take -r c' -f roti -r c
expect 2 'doti takes sizes, and no matrix' -f doti --generate band:9

# Dense triangular products
expect 0 '^trmv +s +n=128 N +128 +8256 .* passed' -f trmv -i 1 -v 1
expect 0 '^trmv_batched +z +n=20 C +20 +570 .* passed' -f trmv,trmv_batched,trmv_strided_batched -r z \
    -m 20 --lda 23 --incx -2 --batch_count 3 --uplo U --transposeA C --diag U -i 2 -v 1 --json report.json
has output 'skipped trmv on .*takes one matrix' '^trmv_strided_batched .* passed'
has report.json '"matrix": "n=20 C"' '"bytes": 11040,'
expect 0 passed -f trmv_batched -m 0 --batch_count 2 -i 1 -v 1
expect 2 'lda must be at least 128' -f trmv --lda 127
expect 2 'incx must not be 0' -f trmv --incx 0
expect 2 'trmv takes sizes, and no matrix' -f trmv --generate band:9
expect 2 'csrsv does not take the dense matrices' -f csrsv --suite dense
expect 2 "needs [0-9]+ GB, beyond this machine's memory" -f trmv_batched -m 2000000000 --batch_count 2000000000

# Zero pivots and failed verification
matrix singular.mtx 'coordinate real general' '3 3 3' '1 1 1' '2 1 1' '3 3 0'
expect 0 'zero pivot at position 1: row 2,' -f csrsv --mtx singular.mtx -v 1
expect 0 'zero pivot at position 2: row 2,' -f csrsm -k 2 --mtx singular.mtx --indexbaseA 1 -v 1
matrix nan.mtx 'array real general' '3 1' 2 NaN 28
expect 1 'verification failed: .* NaN' -f csrsv --mtx l.mtx --rhs nan.mtx -v 1
expect 0 csrsv -f csrsv --mtx l.mtx --rhs nan.mtx -v 0

# Bad input
matrix junk.mtx 'coordinate real general' '2 2 1' '1 1 x'
matrix complex.mtx 'coordinate complex general' '1 1 1' '1 1 1 2'
expect 2 "junk.mtx:3: the value 'x' is not a number" -f csrsv --mtx junk.mtx
expect 2 'complex.mtx:1: the file is complex' -f csrsv --mtx complex.mtx
expect 0 passed -f csrsv --mtx complex.mtx --dominant -v 1
expect 2 'absent.mtx: cannot open' -f csrsv --mtx absent.mtx
expect 2 'wide.mtx: csrsv needs a square matrix' -f csrsv --mtx wide.mtx
expect 2 'wide.mtx: --dominant needs a square matrix' -f csrsv --mtx wide.mtx --dominant
expect 2 'wide.mtx: the operand is 2 x 3, but csrsm needs 3 x k' -f csrsm --mtx l.mtx --rhs wide.mtx
expect 2 'no/y.mtx: cannot write' -f csrsv --mtx l.mtx --output no/y.mtx
expect 2 'no/r.json: cannot write' -f csrsv --mtx l.mtx --json no/r.json
expect 2 'holds one result' -f csrsv,csrsm --mtx l.mtx --output y.mtx
expect 2 'the families are poisson2d' -f csrsv --generate ring:4
expect 2 'beyond the 32-bit index type' -f csrsv --generate poisson3d:5000
expect 2 "beyond this machine's memory" -f csrsm -m 100000 -k 2000000000
expect 2 'needs --matrices-dir' -f csrsv --suite real
expect 2 'there is no device 999' -f csrsv -d 999
expect 2 'excludes' -f csrsv --mtx l.mtx --generate band:4
expect 2 'name a routine'
for flag in --function=none --precision=q --sizem=-1 --iters=0 --uplo=X --verify=2 --unknown \
    --format=7 --format=hyb --case=none --suite=none --alpha=x --sizek=1.5 \
    --matrix_type=4 --spmv_alg=8 --action=2 --order=2 --indextype=q --batch_count=0 --preprocess=2; do
    expect 2 "${flag%=*}" -f csrsv "$flag"
done
expect 0 'Exit status' --help

# What rocSPARSE's users type
for name in cscmv coomv_aos coomm cscmm coosv coosm csrmv_managed {dense_to_sparse,sparse_to_dense}_{coo,csr,csc}; do
    expect 0 "^$name +d +l .* passed" -f "$name" -r d --mtx l.mtx -i 1 -v 1 --json report.json
    format=$(grep -oE 'coo(mv_aos)?|csr|csc' <<<"${name/managed/}")
    [[ $name == *managed ]] || json report.json '.results[0].options.format' "${format/mv/}"
done
for counts in '--batch_count_A 3 --batch_count_B 1' '--batch_count_B 3 --batch_count_C 3' '--batch_count_A 3'; do
    read -ra flags <<<"$counts"
    expect 0 '^cscmm_batched .* passed' -f csrmm_batched,coomm_batched,cscmm_batched --mtx l.mtx -n 2 \
        --beta 2 -i 1 -v 1 "${flags[@]}" --json report.json
    json report.json '[.results[] | .k, .options.batch_count] | join(" ")' '2 3 2 3 2 3'
done
expect 2 'must be 1 or the count of C' -f csrmm_batched --batch_count_A 2 --batch_count_C 3
expect 0 '^csrmm +s +random +9 +[0-9]+ +128 ' -f csrmm -m 9 -n 2 -i 1
expect 0 'sizen had no effect' -f csrmm --mtx l.mtx -n 2 -k 3 -i 1
expect 0 '^spmv csc ' -f spmv --formatA 3 --spmv_alg 0 -i 1
expect 0 '^dense_to_sparse csr ' -f dense_to_sparse --formatB 2 -m 5 -i 1
expect 2 'spmv does not take --format bell' -f spmv --formatA 5
expect 0 passed -f spmv,spmm,sddmm --format csr --spmv_alg 3 --spmm_alg 4 --sddmm_alg 1 -m 9 -k 2 -i 1 -v 1
expect 3 'spmv failed' -f spmv --format csr --spmv_alg 4 -i 1
expect 0 passed -f csrmv --matrix_type 1 --mtx l.mtx --rhs b.mtx --output y.mtx -v 1
holds y.mtx '3 1 13 94 242'
for type in 1 2 3; do
    expect 0 '^check_spmat .* passed' -f csrmv,spmv,check_matrix_csr,check_matrix_coo,check_spmat --format csr \
        --matrix_type $type --uplo U -r z --transposeA T --generate circuit:30 -i 1 -v 1
done
expect 0 '^csr2csc .* passed' -f csr2csc --action 1 --mtx l.mtx -i 1 -v 1 --json report.json
json report.json '.results[0].bytes' 80
expect 0 '^ell2csr .* passed' -f csr2ell,ell2csr --indexbaseB 1 --mtx l.mtx -i 1 -v 1
expect 0 '^nnz .* passed' -f "${conversions#*ell2csr,},dense_to_sparse,sparse_to_dense" --denseld 25 --direction 1 \
    --order row -m 20 -n 9 -z 50 -i 1 -v 1
! grep -q 'no effect' output || fail 'a flag of the conversions is called unused' output
expect 2 'denseld must be at least 20' -f csr2dense --denseld 19 -m 20
expect 0 '^rocsparse-bench: --blockdim had no effect' -f csrmv --blockdim 4 --threshold 0.5 --indexbaseD 1 -i 1
expect 0 '^rocsparse-bench [0-9]+\.[0-9]+\.[0-9]+$' --version
expect 2 'use --mtx, --rocalution or --smtx' -f csrmv --rocsparseio a.bin
expect 2 'use --mtx, --rocalution or --smtx' -f csrmv --bsmtx=a.bsmtx
expect 2 'give lists to' -f csrmv --bench-x -m 10 20

# The other formats, and where files come from
mkdir a b
{
    printf '#rocALUTION binary csr file\n'
    printf '%b\0\0\0' '\1' '\2' '\2' '\2' '\0' '\1' '\2' '\1' '\0'
    printf '\0\0\0\0\0\0%b\x40' '\x08' '\x1c' # 3 and 7
} >a/swap.csr
printf '2, 2, 2\n0 1 2\n1 0\n' >a/swap.smtx
matrix a/swap.mtx 'coordinate unsigned-integer general' '2 2 2' '1 2 3' '2 1 7'
matrix x.mtx 'array real general' '2 1' 1 10
for source in '--rocalution swap.csr' '--file swap.csr' '--file swap.mtx' '--smtx swap.smtx' '--file swap.smtx'; do
    read -ra flags <<<"$source"
    expect 0 '^csrmv +s +swap +2 +2 ' -f csrmv "${flags[@]}" --matrices-dir a --rhs x.mtx --output y.mtx -i 1
    if [[ $source == *smtx ]]; then holds y.mtx '2 1 10 1'; else holds y.mtx '2 1 30 7'; fi
done
head -c -1 a/swap.csr >cut.csr
expect 2 'cut.csr: the file is truncated' -f csrmv --rocalution cut.csr
expect 2 'name the format with --mtx' -f csrmv --file output
tar czf l.tar.gz l.mtx
expect 2 'l.tar.gz:1: the file is a tar archive; unpack it' -f csrmv --mtx l.tar.gz
expect 2 'unpack it' -f csrmv --file l.tar.gz
expect 0 '^csrsv +z .* passed' -f csrsort,csrmv,csrsv -r s,d,z --mtx <(cat l.mtx) -i 1 -v 1
expect 0 '^csrsv +z .* passed' -f csrmv,csrsv -r s,z --mtx l.mtx --rhs <(cat b.mtx) -i 1 -v 1
cp l.mtx kept.mtx
ln -s kept.mtx link.mtx
for flag in --output --json; do
    expect 2 "$flag would overwrite the matrix's file" -f csrsv --mtx kept.mtx $flag ./link.mtx
done
expect 2 "json would overwrite the operand's file" -f csrsv --mtx l.mtx --rhs kept.mtx --json kept.mtx
cmp -s l.mtx kept.mtx || fail 'an input was overwritten' kept.mtx
cp l.mtx b/swap.mtx
expect 0 '^csrmv +s +b/swap.mtx +3 ' -f csrmv --mtx a/swap.mtx b/swap.mtx l.mtx l.mtx x.mtx -i 1 --json report.json
json report.json '[.results[].matrix] | join(",")' 'a/swap.mtx,b/swap.mtx,l.mtx #3,l.mtx #4,x'

# Files beyond the reader's limits are refused in one second of CPU time and 1 GiB. The sanitizers
# and the GPU runtimes reserve far more address space than that, so they run with neither cap.
"$bench" -f csrsv -m 1 -i 1 >output
capped=false
if grep -q 'CPU EMULATOR' output && [[ $(ldd "$bench") != *libasan* ]]; then
    capped=true
fi

# refused PATTERN FLAG...
refused() {
    local launcher=()
    if $capped; then launcher=(prlimit --cpu=1 "--${resource:-as}=$((1 << 30))"); fi
    expect 2 "$1" -f csrsv "${@:2}"
}

# refused_header PATTERN BANNER SIZES
refused_header() {
    matrix big.mtx "$2" "$3"
    refused "big.mtx:2: .*$1" --mtx big.mtx
}

refused_header 'index type' 'coordinate real general' '2147483647 1 0'
refused_header 'index type' 'coordinate real general' '1 1 2147483647'
refused_header 'index type' 'coordinate real symmetric' '9 9 1100000000'
refused_header 'index type' 'array real general' '50000 50000'
refused_header 'too few entries' 'coordinate real general' '9 9 20000000'
refused 'zero:1: the line is too long' --mtx /dev/zero
matrix start.mtx 'coordinate real general' '9 9 99999' '1 1 1'
for line in '' '%' "$(printf '%9999s' '')" "$(printf '1 1 1%99999s' '')"; do
    # Concatenated gzip streams are one file: this one holds 1 GB.
    awk -v line="$line" 'BEGIN { for(n = 0; n < 1e6; n += length(line) + 1) print line }' | gzip >part.gz
    { gzip <start.mtx && printf 'part.gz\n%.0s' {1..1000} | xargs cat; } >bomb.gz
    refused 'bomb.gz:[0-9]+: too many blanks and comments' --mtx bomb.gz
done
refused 'too many blanks and comments' --mtx <(yes '% and no banner')
if $capped; then
    for resource in data as; do
        refused_header 'may use 1074 MB' 'coordinate real general' '2000000000 2000000000 1'
    done
    refused_header 'needs 1440 MB' 'coordinate real general' '9 9 30000000'
    refused_header 'needs 1280 MB' 'coordinate real symmetric' '9 9 20000000'
    refused_header 'needs 43 GB' 'array real general' '30000 30000'
    for sizes in '0 2000000000' '3 2000000000'; do
        matrix big.mtx 'coordinate real general' "$sizes 0"
        refused "big.mtx:2: .* beyond this machine's memory" --mtx l.mtx --rhs big.mtx
    done
fi

# named NAME SHOWN: a file's name stays text in the table, in JSON and in errors.
named() {
    cp -- l.mtx "$1.mtx"
    cp -- junk.mtx "$1.junk"
    expect 0 passed -f csrsv --mtx="$1.mtx" --output="$1.y" --json="$1.json" -i 1 -v 1
    grep -Fq -- " $2 " output || fail "the table does not show: $2" output
    [[ -s $1.y && $(jq -r '.results[0].matrix' <"$1.json") == "${3:-$1}" ]] || fail "JSON does not hold: $2" output
    for flag in --mtx="$1.junk" --mtx="$1.absent" --rhs="$1.junk" --output="$1/y" --json="$1/r"; do
        expect 2 . -f csrsv -m 2 -i 1 "$flag"
        grep -Fq -- "rocsparse-bench: $2" output || fail "the error does not show: $2" output
    done
}

for name in "it's \"a\" b" "\$(touch ran) \`touch ran\`;*" '-f' 'a\n%s{}' 'é 行列'; do
    named "$name" "$name"
done
named $'two\nlines\r\t' 'two\x0alines\x0d\x09'
named $'\e[2J\e]0;title\a' '\x1b[2J\x1b]0;title\x07'
named $'a\xff\x9b' 'a\xff\x9b' $'a\xef\xbf\xbd\xef\xbf\xbd'
named $'a\xc2\x9b\xe2\x80\xae' 'a\xc2\x9b\xe2\x80\xae'
[[ ! -e ran ]] || fail 'a file name was run' output

name=$'![a](b) <i>\\|*c* _d_e\n\e'
cp l.mtx "$name.mtx"
expect 0 passed -f csrsv --mtx "$name.mtx" -i 1 -v 1 --json alone.json
jq '.results[0] |= . + {case: .matrix, peer: {name: "peer", time_us: 1, analysis_us: 1}}' alone.json >compared.json
printf '%s\n' '<!-- tables -->' '<!-- end of tables -->' >performance.md
"$report" --docs . compared.json
grep -Fq '| !\[a\](b) &lt;i&gt;\\\|\*c\* \_d_e\\n\\x1b |' performance.md || fail 'a name is markup' performance.md
grep -Fq '<title>![a](b) &lt;i&gt;\|*c* _d_e\n\x1b: ' speedup.svg || fail 'a name is markup' speedup.svg
grep -Fq $'\t''![a](b) <i>\|*c* _d_e\n\x1b'$'\t' performance.tsv || fail 'a name breaks a line' performance.tsv
"$report" "$name.mtx" 2>output && fail 'the report took a matrix' output
has output '_d_e\\n\\x1b.mtx: not a verified run'

# with_peer SUITE SPEED-UPS [CHANGE]: a run of csrsv with these speed-ups, and twice them for the analysis.
with_peer() {
    jq --arg suite "$1" --argjson ratios "[$2]" '.results = [.results[0] + ($ratios | to_entries[] | {
        matrix: "=m\(.key)", suite: $suite, time_us: 10, analysis_us: 10,
        peer: {name: "solver ALG\(.key)", version: "12.9.8", time_us: (10 * .value), analysis_us: (20 * .value)}})
        | '"${3:-.}]" alone.json
}
with_peer large 9,9,9 >stale.json
with_peer large 1,4,128 >large.json
with_peer meshes 0.5,2 >meshes.json
with_peer meshes 3 '.options.uplo = "U"' >upper.json
"$report" --docs . stale.json large.json meshes.json
has performance.md '^\| case \| peer \| large \| meshes \|$' '^\| csrsv_analysis \| .* \| 16.00 / 2.00 / 8.00 \|' \
    '^\| csrsv \| solver 12.9.8 \| 8.00 / 1.00 / 4.00 \| 1.00 / 0.50 / 1.25 \|$'
has performance.tsv $'^csrsv\tmeshes\t\'=m1\t3\t5\t3\t10\t20\t2.00\t7.00\t.*\tsolver ALG1\t12.9.8$'
with_peer blocks 5 '.case = "bsrsv3"' >blocks.json
"$report" --docs . large.json blocks.json
has performance.md '^\| case \| peer \| large \|$' '^\| case \| peer \| blocks \|$' '^\| bsrsv3 \| .* 5.00 \|$'
"$report" --docs . meshes.json upper.json
has performance.md '^\| csrsv uplo=L \| .* 1.00 / 0.50 ' '^\| csrsv uplo=U \| .* 3.00 / 3.00 '

for precision in s z; do
    expect 0 '^csric0 .*circuit:99' -f csrilu0,csric0 -r $precision --generate rmat:6,circuit:99 \
        --indexbaseA 1 -v 1 -i 1
done
matrix singular.mtx 'coordinate real symmetric' '2 2 3' '1 1 4' '2 1 2' '2 2 1'
expect 0 'zero pivot at position 1: row 2' -f csrilu0 --mtx singular.mtx -v 1 --output lu.mtx
holds lu.mtx '4 1 4 2 0.5 0'
matrix indefinite.mtx 'coordinate real symmetric' '2 2 3' '1 1 1' '2 1 3' '2 2 5'
expect 0 'singular pivot at position 1: row 2' -f csric0 --mtx indefinite.mtx -v 1
expect 2 'csric0 needs a square matrix' -f csric0 -m 3 -n 4

# Flags that apply to no case
for flag in --sizek=3 --beta=2 --alphai=1 --format=csc --orderB=row --indextype=d --storage=1 \
    --batch_count=2 --incx=2 --preprocess=0 --sizem=5 --sizennz=5; do
    expect 0 "^rocsparse-bench: ${flag%=*} had no effect" -f csrsv --mtx l.mtx -i 1 "$flag"
done
expect 0 'rhs had no effect' -f csrilu0 --mtx l.mtx --rhs b.mtx -i 1
expect 0 'dominant had no effect' -f trmv -m 4 --dominant -i 1
expect 0 '^sddmm ' -f csrsv,sddmm -m 9 -z 20 -k 2 --beta 2 --uplo U --format csc --preprocess 0 -i 1
! grep -q 'no effect' output || fail 'a flag that one case uses is called unused' output
expect 0 '^csr2coo .* passed' -f coo2csr,csr2coo --mtx complex.mtx -i 1 -v 1
expect 0 'found a fault: a value is infinite' -f check_matrix_coo -r c --mtx infinite.mtx -i 1

for family in "$families"/*.sh; do
    # shellcheck source=/dev/null
    source "$family"
done

# Only the nvidia platform has a peer.
if "$bench" -f csrsv --compare >output 2>&1 || ! grep -q 'nvidia platform' output; then
    expect 0 '^csrsm k=4 analysis: .* geometric mean [0-9]' -f csrsv,csrsm -k 4 \
        --generate band:99,rmat:6 --compare
    expect 0 '^csric0: .* geometric mean [0-9]' -f csrilu0,csric0 --generate band:99,rmat:6 --compare
    expect 0 '^sddmm ell k=4: .* geometric mean [0-9]' -f sddmm -k 4 --format csr,ell \
        --batch_count 2 --generate band:99,rmat:6 --compare
    expect 0 passed -f trmv -r z --transposeA C --uplo U --compare
    expect 0 passed -f trmv_strided_batched --diag U --batch_count 3 --incx 2 --compare
fi

[[ $failures == 0 ]]
