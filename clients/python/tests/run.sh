#!/usr/bin/env bash
# Installs the package into a virtual environment inside a finished build, whose kernels it reuses,
# and runs its tests. Those for CuPy and PyTorch run if that Python has them.
# Usage: run.sh BUILD PLATFORM [PYTEST ARGUMENT...]
set -euo pipefail

build=$(realpath "$1")
package=$(dirname "$(realpath "$0")")/..
environment=$build/python/environment
pip=("$environment/bin/python" -m pip install --quiet --disable-pip-version-check)

[[ -e $environment/bin/pip ]] || "${PYTHON:-python3}" -m venv --system-site-packages "$environment"
if ! "${pip[@]}" numpy scipy pytest scikit-build-core nanobind; then
    echo "The Python tests need these packages, and pip could not install them." >&2
    [[ ${CI:-} == true ]] && exit 1 || exit 77
fi
[[ ${CI:-} != true ]] || "$environment/bin/python" -c 'import torch'

ROCSPARSE_PLATFORM=$2 "${pip[@]}" --no-build-isolation --force-reinstall --no-deps "$package" \
    --config-settings=build-dir="$build/python/build" \
    --config-settings=cmake.define.ROCSPARSE_REUSE_BUILD="$build" \
    --config-settings=cmake.define.ROCSPARSE_REUSE_SOURCES='^library/src/'

cd "$build/python"
exec "$environment/bin/pytest" --quiet "$package/tests" "${@:3}"
