#!/usr/bin/env bash
# Packs the given build, and runs a C99 program and the benchmark from each unpacked package.
set -euo pipefail
trap 'echo "failed: $BASH_COMMAND" >&2' ERR

here=$(dirname "$(realpath "$0")")
build=$(realpath "${1:?usage: packages.sh BUILD_FOLDER}")
work=$(realpath "$(mktemp -d)")
trap 'rm -rf "$work"' EXIT
cd "$work"

cpack --config "$build/CPackConfig.cmake" -B . >/dev/null
rm -rf _CPack_Packages

# use PREFIX
use() {
    local flags program found
    found=$(pkg-config --cflags --libs "$(find "$1" -name rocsparse.pc)")
    read -ra flags <<<"$found"
    gcc -std=c99 -pedantic -Werror "$here/../../samples/csrsv.c" "${flags[@]}" -o app
    ./app
    "$1/bin/rocsparse-bench" -f csrsv -v 1 -i 1

    # The build tree is still there, and must not be what made them run.
    for program in ./app "$1/bin/rocsparse-bench"; do
        found=$(ldd "$program")
        [[ $found == *"librocsparse.so.1 => $1/"* && $found != *"$build/"* ]]
    done
}

echo "The tarball works where it is unpacked"
mkdir tarball
tar -xf rocsparse-*.tar.gz -C tarball --strip-components=1
use "$work/tarball"

echo "So does the Debian package, which names its dependencies and has ldconfig run"
dpkg-deb --raw-extract rocsparse-*.deb deb
use "$work/deb/usr"
grep -q '^Depends: .*libstdc++6' deb/DEBIAN/control
grep -q ldconfig deb/DEBIAN/triggers
