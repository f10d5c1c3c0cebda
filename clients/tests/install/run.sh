#!/usr/bin/env bash
# Installs the given build, moves the installation, and uses it in each way that a user can.
set -euo pipefail
trap 'echo "failed: $BASH_COMMAND" >&2' ERR

here=$(dirname "$(realpath "$0")")
build=$(realpath "${1:?usage: run.sh BUILD_FOLDER}")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cmake --install "$build" --prefix "$work/first" >/dev/null
prefix=$work/moved
mv "$work/first" "$prefix"
cd "$work"

PKG_CONFIG_PATH=$(dirname "$(find "$prefix" -name rocsparse.pc)")
export PKG_CONFIG_PATH
read -ra cflags <<<"$(pkg-config --cflags rocsparse)"
read -ra libs <<<"$(pkg-config --libs rocsparse)"

echo "A program builds with pkg-config"
g++ "$here/../../samples/csrsm.cpp" "${cflags[@]}" "${libs[@]}" -o app
./app

# run_page PAGE: its blocks of C are one program.
run_page() {
    awk '/^```/ { inside = /c$/; next } inside' "$here/../../../$1" >page.c
    gcc -std=c99 page.c "${cflags[@]}" "${libs[@]}" -o page && ./page
}

echo "The manual's examples print what they should"
[[ $(run_page README.md) == "2 9 28" ]]
[[ $(run_page docs/walkthrough.md) == $'1 2 3\n0.5 1 1.5' ]]

# consume PROJECT OPTION...
consume() {
    rm -rf consumer
    cmake -S "$here/$1" -B consumer -G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "${@:2}" >/dev/null
    cmake --build consumer
    consumer/consumer
}

echo "A program builds with find_package, which also provides hip::host"
consume . -DCMAKE_PREFIX_PATH="$prefix"
consumer/dense-consumer

compat=$prefix/include/rocsparse/compat
if [[ -d $compat ]]; then
    echo "So does one that looks for HIP first"
    consume hip_first -DCMAKE_PREFIX_PATH="$prefix"

    echo "A program with hip/ headers of its own does not get ours"
    cp -r "$compat" own
    consume own_hip -DCMAKE_PREFIX_PATH="$prefix" -Down_headers="$work/own"
    [[ $(<consumer/compile_commands.json) != *rocsparse/compat* ]]
    read -ra nohip <<<"$(pkg-config --cflags --libs rocsparse-nohip)"
    [[ ${nohip[*]} != *rocsparse/compat* ]]
    gcc "$here/../../samples/csrsv.c" -Iown "${nohip[@]}" -o app
    ./app
fi

echo "Each header compiles alone"
strict=(-pedantic -Wall -Wextra -Werror -fsyntax-only "${cflags[@]}")
for header in "$prefix"/include/rocsparse.h "$prefix"/include/rocsparse/*.h; do
    printf '#include <%s>\nint main(void) { return 0; }\n' "${header#"$prefix"/include/}" >alone.c
    gcc -std=c99 "${strict[@]}" alone.c
    g++ -std=c++11 "${strict[@]}" -x c++ alone.c
done
for header in "$compat"/hip/{hip_*,library_types}.h; do
    [[ -e $header ]] || continue
    printf '#include <%s>\nint main(void) { return 0; }\n' "${header#"$compat"/}" >alone.c
    gcc -std=c99 "${strict[@]}" alone.c
    g++ -std=c++11 "${strict[@]}" -x c++ alone.c
done

# exports_match PREFIX HEADER LIBRARY: but for the few that other projects declare for themselves.
exports_match() {
    diff <(gcc -E -P "${cflags[@]}" "$2" | grep -oP "\\b$1_\\w+(?=\\s*\\()" | sort) \
        <(nm -D --defined-only --format=just-symbols "$PKG_CONFIG_PATH/../$3" | grep -vE '_argdescr_|_SWDEV_' | sort)
}

echo "The library exports exactly what its headers declare, and so nothing of rocblas"
exports_match rocsparse "$prefix/include/rocsparse.h" librocsparse.so.1

echo "The dense library builds with pkg-config, and its header goes with the sparse one"
read -ra dense_cflags <<<"$(pkg-config --cflags rocblas-trmv)"
read -ra dense_libs <<<"$(pkg-config --libs rocblas-trmv)"
gcc "$here/../../samples/trmv.c" "${dense_cflags[@]}" "${dense_libs[@]}" -o dense
./dense
printf '#include <%s>\n' rocblas/rocblas.h rocsparse.h >both.c
gcc -std=c99 "${strict[@]}" "${dense_cflags[@]}" both.c
g++ -std=c++11 "${strict[@]}" "${dense_cflags[@]}" -x c++ both.c

echo "Its header is in a folder of its own, and it exports exactly what that declares"
dense_header=$prefix/include/rocblas-trmv/rocblas/rocblas.h
[[ $(find "$prefix" -name rocblas.h) == "$dense_header" && ${cflags[*]} != *rocblas-trmv* ]]
exports_match rocblas "$dense_header" librocblas-trmv.so.1

if [[ -e $build/bin/rocblas-fortran-test ]] && command -v gfortran >/dev/null; then
    echo "A Fortran program builds with the installed module"
    gcc -c "$here/../fortran/device.c" "${dense_cflags[@]}"
    gfortran "$here/../fortran/trmv_test.f90" device.o "${dense_cflags[@]}" "${dense_libs[@]}" -o fortran
    ./fortran

    echo "So does one with the source of the sparse modules"
    gfortran "$prefix"/include/rocsparse/rocsparse{_enums,}.f90 "$here/../../samples/solve.f90" \
        "${libs[@]}" -o fortran
    ./fortran
fi

if [[ -e $build/bin/rocsparse-bench ]]; then
    echo "The installed benchmark runs"
    "$prefix/bin/rocsparse-bench" -f csrsv -v 1 -i 1
fi
