#!/usr/bin/env bash
# Checks which architectures, toolkit and ROCm a build picks, with stand-ins for the cards and tools.
set -euo pipefail
trap 'echo "failed: $BASH_COMMAND" >&2' ERR

root=$(realpath "$(dirname "$0")/../../..")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir bin

# tool PATH COMMAND
tool() {
    printf '#!/bin/sh\n%s\n' "$2" >"$1"
    chmod +x "$1"
}

cat >choose.cmake <<'END'
cmake_minimum_required(VERSION 3.25)
include(${root}/cmake/architectures.cmake)
set(amd_topology nodes)
cmake_language(CALL rocsparse_choose_${vendor}_architectures chosen bin/compiler)
message("chose ${chosen}.")
END

# picks VENDOR PATTERN [OPTION]: the output has to match.
picks() {
    local output
    output=$(PATH=$work/bin:$PATH cmake -Droot="$root" -Dvendor="$1" "${@:3}" -P choose.cmake 2>&1) || true
    [[ $output =~ $2 ]] || { echo "Expected '$2' in: $output" >&2 && false; }
}
nvidia_cards() { tool bin/nvidia-smi "printf '%s\\n' $*"; }
nvcc_knows() { tool bin/compiler "printf 'compute_%s\\n' $*"; }
amd_cards() {
    rm -rf nodes
    for version in 0 "$@"; do
        mkdir -p "nodes/$version"
        printf 'simd_count 4\ngfx_target_version %s\n' "$version" >"nodes/$version/properties"
    done
}

echo "NVIDIA: the cards that are present, or a list with PTX"
nvcc_knows 75 80 86 89 90 100 120 121 110
nvidia_cards 8.0 12.0 8.0
picks nvidia 'chose 80;120\.'
picks nvidia 'chose 75-real;80-real;90;100-real;120\.' -DROCSPARSE_ANY_GPU=ON
nvcc_knows 50 70 75 80 86 89 90
picks nvidia 'chose 80;90-virtual\.'
nvidia_cards 6.1 8.9
picks nvidia 'sm_61 is left out.*chose 89\.'
nvidia_cards 7.0
picks nvidia 'No GPU here is new enough'
tool bin/nvidia-smi 'echo "Driver 550.54 is not loaded"; exit 9'
picks nvidia 'chose 75-real;80-real;90\.'

echo "AMD: the cards that are present, or all that hipcc knows"
tool bin/compiler 'case "$*" in *gfx90a* | *gfx942* | *gfx1100*) ;; *) exit 1 ;; esac'
amd_cards 90402
picks amd 'chose gfx942\.'
picks amd 'chose gfx90a;gfx942;gfx1100\.' -DROCSPARSE_ANY_GPU=ON
amd_cards 90010 120001
picks amd 'gfx1201 is left out.*chose gfx90a\.'
amd_cards 120001
picks amd 'compiles for none of gfx1201'
amd_cards
picks amd 'chose gfx90a;gfx942;gfx1100\.'

echo "An old CUDA is refused by name"
mkdir modules
echo 'set(CUDAToolkit_VERSION 12.3.107)' >modules/FindCUDAToolkit.cmake
output=$(cmake -S "$root" -B old -DROCSPARSE_PLATFORM=nvidia -DCMAKE_MODULE_PATH="$work/modules" 2>&1) && false
[[ $output == *'needs CUDA 12.4 or later'* ]]

if hipcc=$(command -v hipcc); then
    echo "ROCM_PATH comes first for hipcc and for the packages"
    mkdir -p rocm/{bin,lib/cmake/hip}
    tool rocm/bin/hipcc "unset ROCM_PATH; exec '$hipcc' \"\$@\""
    echo "message(FATAL_ERROR \"Reached by \${CMAKE_CXX_COMPILER}\")" >rocm/lib/cmake/hip/hip-config.cmake
    output=$(env -u CXX ROCM_PATH="$work/rocm" cmake -S "$root" -B amd -DROCSPARSE_PLATFORM=amd \
        -DGPU_TARGETS=gfx90a 2>&1) && false
    [[ $output == *"Reached by"*"$work/rocm/bin/hipcc"* ]]
fi
