# The set-up behind build.sh. Expects $root, the project's folder. What is not a system package goes in build/deps.
# shellcheck shell=bash

deps=${root:?}/build/deps
highway_version=1.4.0
# What the examples and tests link. The library itself needs none of it.
program_packages=(libpng-dev zlib1g-dev libturbojpeg0-dev libexif-dev libgtest-dev)

install_packages() {
    local sudo=()
    if ! command -v apt-get >/dev/null; then
        echo "Install your system's equivalents of these Debian packages, then run this again: $*" >&2
        exit 1
    fi
    echo "Installing $*"
    [ "$(id -u)" = 0 ] || sudo=(sudo)
    "${sudo[@]}" apt-get -qq update || true # one dead source must not stop the rest; the install says if it matters
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq install -y --no-install-recommends "$@" >/dev/null
}

has_header() { printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$1" | g++ -E -x c++ - >/dev/null 2>&1; }

# Each argument is PACKAGE=PROOF: a Debian package, and a command or a header that shows it is there.
need() {
    local missing=() entry
    for entry; do
        command -v "${entry#*=}" >/dev/null || has_header "${entry#*=}" || missing+=("${entry%%=*}")
    done
    [ ${#missing[@]} = 0 ] || install_packages "${missing[@]}"
}

has_system_highway() {
    g++ -E -x c++ - >/dev/null 2>&1 <<<'#include <hwy/highway.h>
#if HWY_MAJOR * 100 + HWY_MINOR < 102
#error
#endif'
}

# The system's Highway if it is 1.2 or later, else conda-forge's, else the tagged source. Only headers are used.
set_up_highway() {
    if [ -d "$deps/highway/hwy" ] || has_system_highway; then return; fi
    echo "Fetching Highway $highway_version"
    local conda download=$deps/highway-download headers
    rm -rf "$download"
    mkdir -p "$deps/highway"
    if conda=$(command -v micromamba mamba conda | head -n 1; true) && [ -n "$conda" ] &&
        "$conda" create -q -y -p "$download" --override-channels -c conda-forge --no-deps "libhwy=$highway_version" >/dev/null; then
        headers=$download/include/hwy
    else
        need git=git ca-certificates=/usr/sbin/update-ca-certificates
        rm -rf "$download"
        git -c advice.detachedHead=false clone -q --depth 1 -b $highway_version https://github.com/google/highway "$download"
        headers=$download/hwy
    fi
    mv "$headers" "$deps/highway/"
    rm -rf "$download"
}

set_up_host() {
    need g++=g++ scons=scons ccache=ccache pkgconf=pkg-config libpng-dev=png.h zlib1g-dev=zlib.h \
        libturbojpeg0-dev=turbojpeg.h libexif-dev=libexif/exif-data.h libgtest-dev=gtest/gtest.h \
        libbenchmark-dev=benchmark/benchmark.h libeigen3-dev=eigen3/Eigen/Core
    set_up_highway
}

# PoCL runs OpenCL on the CPU, so there is always a device.
set_up_opencl() {
    need opencl-clhpp-headers=CL/opencl.hpp libclblast-dev=clblast.h
    [ "$(g++ -print-file-name=libOpenCL.so)" != libOpenCL.so ] || install_packages ocl-icd-opencl-dev
    [ -f /etc/OpenCL/vendors/pocl.icd ] || install_packages pocl-opencl-icd
}

# A virtual environment in build/deps/venv, with the packages named.
set_up_python() {
    if [ ! -x "$deps/venv/bin/pip" ]; then
        install_packages python3-venv python3-dev
        /usr/bin/python3 -m venv --clear "$deps/venv"
    fi
    "$deps/venv/bin/pip" install -q "$@"
}

# Unpacks another architecture's packages into build/deps/$1, with an apt state of its own so that the system's stays
# as it is. $2 is Debian's name for the architecture.
unpack_foreign_packages() {
    local target=$deps/$1 state=$deps/$1-download package
    [ ! -d "$target" ] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "To cross-compile the examples and tests, unpack these $2 packages into $target: ${program_packages[*]}" >&2
        return
    fi
    echo "Fetching libraries for $1"
    mkdir -p "$state/lists/partial"
    touch "$state/status"
    local apt=(apt-get -qq -o "APT::Architecture=$2" -o "APT::Architectures=$2" -o "Dir::State::Lists=$state/lists"
        -o "Dir::State::status=$state/status" -o "Dir::Cache=$state" -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update
    (cd "$state" && "${apt[@]}" download "${program_packages[@]}")
    for package in "$state"/*.deb; do dpkg -x "$package" "$state/root"; done
    find "$state/root" -name '*.so' -delete # link statically, so that programs can be copied to a board
    mv "$state/root" "$target"
    rm -rf "$state"
}

set_up_cross() {
    need g++-aarch64-linux-gnu=aarch64-linux-gnu-g++ g++-arm-linux-gnueabihf=arm-linux-gnueabihf-g++ qemu-user=qemu-aarch64
    unpack_foreign_packages armv8a arm64
    unpack_foreign_packages armv7a armhf
}
