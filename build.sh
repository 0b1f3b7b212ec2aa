#!/usr/bin/env bash
# Installs what is missing, builds, and runs the demo or the tests.
set -euo pipefail

root=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=utils/scripts/setup.sh
source "$root/utils/scripts/setup.sh"

case "${1:-}" in
demo)
    set_up_host
    scons -Q -C "$root" examples
    "$root/build/native/bin/demo" "${2:-$root/examples/data/cat.png}" "$root/build/demo.png"
    ;;
test)
    set_up_host
    scons -Q -C "$root" library examples tests
    "$root/build/native/bin/unit_tests" --gtest_brief=1
    "$root/build/native/bin/validation_tests" --gtest_brief=1
    ;;
test-python)
    set_up_host
    set_up_python pytest "$root"
    "$deps/venv/bin/python" -B -m pytest -q "$root/tests/python"
    ;;
setup)
    set_up_host
    set_up_cross
    ;;
*)
    echo "usage: $0 demo [IMAGE] | test | test-python | setup" >&2
    exit 2
    ;;
esac
