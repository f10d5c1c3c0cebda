#!/usr/bin/env bash
# Builds a project that embeds the latest commit with FetchContent, on host and without optimisation.
# Then runs what it installs, with the build tree gone. Arguments go to cmake.
set -euo pipefail
trap 'echo "failed: $BASH_COMMAND" >&2' ERR

here=$(dirname "$(realpath "$0")")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

unset CMAKE_BUILD_TYPE
cmake -S "$here/embedding" -B build -G Ninja --no-warn-unused-cli -DROCSPARSE_PLATFORM=host \
    -Drepository="file://$(git -C "$here" rev-parse --show-toplevel)" \
    -Drevision="$(git -C "$here" rev-parse HEAD)" \
    -DCMAKE_DISABLE_FIND_PACKAGE_{CLI11,GTest,ZLIB,nlohmann_json}=ON "$@"
[[ -e build/inherited-flags && ! -s build/inherited-flags && ! -e build/CPackConfig.cmake ]]

cmake --build build --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
cmake --install build --prefix prefix >/dev/null
rm -rf build

prefix/bin/consumer
[[ ! -e prefix/bin/rocsparse-bench ]] || prefix/bin/rocsparse-bench -f csrsv -v 1 -i 1
