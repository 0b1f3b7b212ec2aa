"""Compilers, flags and instruction-set levels for each architecture."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass

from SCons.Environment import Base as Environment


@dataclass(frozen=True)
class Level:
    """One build of src/cpu/simd. src/core/Isa.cpp checks the CPU for each flag."""

    name: str
    highway_target: str
    flags: str = ""


@dataclass(frozen=True)
class Architecture:
    flags: str
    levels: tuple[Level, ...]


AVX2 = "-mavx2 -mfma -mf16c -mbmi -mbmi2"
AVX512 = AVX2 + " -mavx512f -mavx512cd -mavx512vl -mavx512dq -mavx512bw"
VBMI = AVX512 + " -mavx512vbmi -mavx512vbmi2 -mavx512vnni -mavx512bitalg -mavx512vpopcntdq -mgfni -mvaes -mvpclmulqdq"
# Armv7's NEON has no F64, so Highway's scalar emulation supplies those loops, with GCC's vectoriser off.
SCALAR_F64 = Level("vfp", "EMU128", "-DHWY_COMPILE_ONLY_EMU128 -DHWY_BROKEN_EMU128=0 -fno-tree-vectorize")

ARCHITECTURES = {
    "x86_64": Architecture(
        "-march=x86-64",
        (
            Level("sse2", "SSE2"),
            Level("avx2", "AVX2", AVX2),
            Level("avx512", "AVX3", AVX512),
            Level("avx512_vbmi", "AVX3_DL", VBMI),
        ),
    ),
    "aarch64": Architecture(
        "-march=armv8-a",
        (Level("neon", "NEON_WITHOUT_AES"), Level("neon_fp16", "NEON_WITHOUT_AES", "-march=armv8.2-a+fp16+dotprod")),
    ),
    "arm": Architecture(
        "-march=armv7-a -mfpu=neon-vfpv4 -mfloat-abi=hard -mfp16-format=ieee -Wno-psabi",
        (Level("neon", "NEON_WITHOUT_AES"), SCALAR_F64),
    ),
}
COMPILERS = {"native": "g++", "armv8a": "aarch64-linux-gnu-g++", "armv7a": "arm-linux-gnueabihf-g++"}
SANITIZERS = {"address": "-fsanitize=address,undefined -fno-sanitize-recover=all", "thread": "-fsanitize=thread"}


def parallel_jobs() -> int:
    """A job for each core, but no more than one for each gigabyte of a small board."""
    gigabytes = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") >> 30
    return max(1, min(len(os.sched_getaffinity(0)), gigabytes))


def configure(env: Environment) -> None:
    compiler = env["cxx"] or COMPILERS[env["arch"]]
    if not shutil.which(compiler):
        sys.exit(f"scons: {compiler} is not installed; run ./build.sh setup")
    triplet = subprocess.run([compiler, "-dumpmachine"], check=True, capture_output=True, text=True).stdout.strip()
    architecture = ARCHITECTURES.get(triplet.split("-")[0])
    if architecture is None:
        sys.exit(f"scons: Muntin builds for x86-64, AArch64 and Armv7, but {compiler} builds for {triplet}")

    levels = architecture.levels
    if env["isa"]:
        names = [level.name for level in levels if level is not SCALAR_F64]
        if env["isa"] not in names:
            sys.exit(f"scons: isa must be one of {', '.join(names)}, got {env['isa']}")
        levels = tuple(level for level in levels if level.name == env["isa"] or level is SCALAR_F64)
        env.Append(CPPDEFINES={"MUNTIN_ONLY_ISA": env["isa"]})

    variant = [env["arch"], env["isa"], "debug" * env["debug"], env["sanitize"].removeprefix("none")]
    env.Replace(OUT="#build/" + "-".join(filter(None, variant)), LEVELS=levels, TRIPLET=triplet, LINK=compiler)
    env.Replace(CXX=f"ccache {compiler}" if shutil.which("ccache") else compiler)
    if env["arch"] != "native":
        env.Replace(AR=f"{triplet}-ar", RANLIB=f"{triplet}-ranlib")
    env.Replace(CXXCOMSTR="Compiling $TARGET", LINKCOMSTR="Linking $TARGET", SHLINKCOMSTR="Linking $TARGET")
    env.Replace(ARCOMSTR="Archiving $TARGET", RANLIBCOMSTR="Indexing $TARGET")
    env.VariantDir("$OUT/obj", "#", duplicate=False)

    # Contraction into an FMA would make a result depend on what the compiler happened to inline.
    env.Append(CXXFLAGS=f"-std=c++20 -fPIC -pthread -ffp-contract=off {architecture.flags}".split())
    env.Append(CXXFLAGS=["-Wall", "-Wextra", "-Wshadow", *["-Werror"] * env["werror"]])
    env.Append(CXXFLAGS=["-Og", "-g"] if env["debug"] else ["-O2"])
    env.Append(CPPPATH=["#", "$OUT/include"], LINKFLAGS=["-pthread"])
    if sanitizer := SANITIZERS.get(env["sanitize"]):
        env.Append(CXXFLAGS=[*sanitizer.split(), "-O1", "-g1"], LINKFLAGS=sanitizer.split())
