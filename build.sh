#!/usr/bin/env bash
# Installs what is missing, builds, and runs the demo or the tests.
set -euo pipefail

root=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=utils/scripts/setup.sh
source "$root/utils/scripts/setup.sh"

case "${1:-}" in
demo)
    set_up_host
    shift
    target=cpu photo=$root/examples/data/cat.png
    while [ $# -gt 0 ]; do
        case $1 in
        --target) target=${2:?--target needs cpu, opencl or cuda} && shift ;;
        *) photo=$1 ;;
        esac
        shift
    done
    [ "$target" != opencl ] || set_up_opencl
    scons -Q -C "$root" examples
    "$root/build/native/bin/demo" --target "$target" -- "$photo" "$root/build/demo.png"
    ;;
test)
    set_up_host
    scons -Q -C "$root" library examples tests
    "$root/build/native/bin/unit_tests" --gtest_brief=1
    "$root/build/native/bin/validation_tests" --gtest_brief=1
    ;;
test-gpu)
    set_up_host
    set_up_opencl
    scons -Q -C "$root" opencl=1 gpu_tests
    # Compiling takes nearly all the time, so the suites run side by side, and kernels are not saved.
    printf '%s\0' "$root"/build/native/bin/{opencl,cuda}_tests |
        MUNTIN_CACHE_DIR='' xargs -0 -P 2 -I{} sh -c '[ ! -x "$1" ] || "$1" --gtest_brief=1' - {}
    ;;
test-python)
    set_up_host
    set_up_python pytest "opencv-python-headless>=5" "$root"
    "$deps/venv/bin/python" -B -m pytest -q "$root/tests/python"
    ;;
setup)
    set_up_host
    set_up_opencl
    set_up_cross
    ;;
*)
    echo "usage: $0 demo [--target cpu|opencl|cuda] [IMAGE] | test | test-gpu | test-python | setup" >&2
    exit 2
    ;;
esac
