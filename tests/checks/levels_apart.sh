#!/usr/bin/env bash
# Fails if code built for one instruction set defines a function outside that level's own namespaces: the linker
# could keep that copy for a CPU that cannot run it. $1 is the build.
set -euo pipefail

for object in "$(dirname "$0")/../../build/$1"/obj/src/cpu/simd/*.o; do
    level=${object%.o}
    level=${level##*.}
    functions=$(nm -C --defined-only "$object" | sed -n 's/^[0-9a-f]* [TW] //p')
    if [ -n "$functions" ] && grep -v -e "simd::$level::" -e "hwy_$level::" <<<"$functions"; then
        echo "$object defines the functions above"
        exit 1
    fi
done
