#!/usr/bin/env bash
# Installs the given build, moves the installation, and uses it in each way that a user can.
set -euo pipefail
trap 'echo "failed: $BASH_COMMAND" >&2' ERR

here=$(dirname "$(realpath "$0")")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cmake --install "$1" --prefix "$work/first" >/dev/null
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

echo "A program builds with find_package"
cmake -S "$here" -B consumer -G Ninja -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
cmake --build consumer
consumer/consumer

echo "Each header compiles alone"
strict=(-pedantic -Wall -Wextra -Werror -fsyntax-only "${cflags[@]}")
for header in "$prefix"/include/rocsparse.h "$prefix"/include/rocsparse/*.h; do
    printf '#include <%s>\nint main(void) { return 0; }\n' "${header#"$prefix"/include/}" >alone.c
    gcc -std=c99 "${strict[@]}" alone.c
    g++ -std=c++11 "${strict[@]}" -x c++ alone.c
done

echo "The library exports exactly what its headers declare"
diff <(gcc -E -P "${cflags[@]}" "$prefix/include/rocsparse.h" | grep -oP '\brocsparse_\w+(?=\s*\()' | sort) \
    <(nm -D --defined-only --format=just-symbols "$PKG_CONFIG_PATH/../librocsparse.so.1" | sort)

if [[ -e $1/bin/rocsparse-bench ]]; then
    echo "The installed benchmark runs"
    "$prefix/bin/rocsparse-bench" -f csrsv -v 1 -i 1
fi
