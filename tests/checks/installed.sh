#!/usr/bin/env bash
# Installs to a temporary prefix, and uses it as an application would.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
prefix=$(mktemp -d)
trap 'rm -rf "$prefix"' EXIT
scons -s -C "$root" install utils=1 prefix="$prefix"
cd "$prefix"
export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
read -ra cflags <<<"$(pkg-config --cflags muntin)"
read -ra libs <<<"$(pkg-config --libs muntin)"

# Each header compiles alone as C++17. Generated ones with the same text need only one try.
find include -name '*.h' -exec md5sum {} + | sort | uniq -w 32 | cut -c 35- |
    xargs -P "$(nproc)" -I{} g++ -std=c++17 -Wall -Wextra -Wpedantic -Werror "${cflags[@]}" -fsyntax-only -include {} -x c++ /dev/null

# Every exported name is one that the headers declare.
exported=$(for library in lib/*.so; do nm -DC --defined-only "$library"; done | cut -c 20- | sed -E 's/^(vtable|typeinfo|typeinfo name) for //; s/[([<].*//')
if grep -v '^arm_compute::' <<<"$exported"; then exit 1; fi
for name in $(tr -s ':~' '\n' <<<"$exported" | grep -v '^operator' | sort -u); do
    grep -rqw "$name" include || { echo "$name is exported, but no header declares it" && exit 1; }
done

# The README's example, linked in each way.
sed -n '/^```cpp$/,/^```$/p' "$root/README.md" | grep -v '^```' >app.cpp
g++ -std=c++17 app.cpp "${cflags[@]}" "${libs[@]}" -o shared
g++ -std=c++17 app.cpp "${cflags[@]}" lib/libmuntin.a -pthread -o static
cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.16)
project(app CXX)
find_package(muntin REQUIRED)
add_executable(app app.cpp)
target_link_libraries(app muntin::muntin)
END
cmake -S . -B cmake -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
cmake --build cmake >/dev/null
for app in ./shared ./static cmake/app; do [ "$($app)" = $'101 102 103\n104 105 255' ]; done
if ldd shared | grep -Ei 'opencl|clblast|cuda|nvrtc|png|jpeg|exif'; then exit 1; fi

sed -n '/^```cpp$/,/^```$/p' "$root/docs/fusion.md" | grep -v '^```' >app.cpp
g++ -std=c++17 app.cpp "${cflags[@]}" "${libs[@]}" -o shared
[ "$(./shared | tail -n 1)" = "255" ]

# The utilities page's example, linked in each way. It transposes a gray image.
sed -n '/^```cpp$/,/^```$/p' "$root/docs/utils.md" | grep -v '^```' >app.cpp
read -ra flags <<<"$(pkg-config --cflags --libs muntin-utils)"
g++ -std=c++17 app.cpp "${flags[@]}" -o shared
read -ra flags <<<"$(pkg-config --static --cflags --libs muntin-utils | sed -E 's/-l(muntin[-a-z]*)/-l:lib\1.a/g')"
g++ -std=c++17 app.cpp "${flags[@]}" -o static
sed -i 's/muntin::[a-z]*/muntin::utils/' CMakeLists.txt
cmake --build cmake >/dev/null
printf 'P5 3 2 255\nabcdef' >in.pgm
for app in ./shared ./static cmake/app; do
    $app in.pgm out.ppm
    [ "$(cat out.ppm)" = $'P6\n2 3\n255\naaadddbbbeeecccfff' ]
    rm out.ppm
done

# The GPU page's example on each back end that was built. CUDA may have no device, and must then say so.
for back_end in opencl cuda; do
    [ -f "lib/pkgconfig/muntin-$back_end.pc" ] || continue
    sed -n '/^```cpp$/,/^```$/p' "$root/docs/gpu.md" | grep -v '^```' >app.cpp
    [ $back_end = opencl ] || sed -i 's/CL/CUDA/g' app.cpp
    read -ra flags <<<"$(pkg-config --cflags --libs "muntin-$back_end")"
    g++ -std=c++17 app.cpp "${flags[@]}" -o shared
    sed -i "s/muntin::[a-z]*/muntin::$back_end/" CMakeLists.txt
    cmake --build cmake >/dev/null
    for app in ./shared cmake/app; do
        said=$(MUNTIN_CACHE_DIR='' $app 2>&1) || [[ $back_end = cuda && $said = *CUDA:* ]]
        [[ $said = $'19 22\n43 50' || $said = *CUDA:* ]]
    done
done
