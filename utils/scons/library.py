"""libmuntin, shared and static, and the headers that are generated for it."""

import re
from dataclasses import dataclass
from pathlib import Path

from SCons.Environment import Base as Environment
from SCons.Node.FS import File

from toolchain import SCALAR_F64

VERSION = "0.1.0"
PREFIXES = {"NEON": "NE", "CL": "CL", "CUDA": "CUDA"}
# Headers that ACL programs include by a name that is no function's.
FUNCTION_GROUPS = ("Logical", "ElementwiseOperations")
# What the GPU drivers are built from, and the loops that are compiled for each instruction set.
BUILT_APART = ("src/gpu/cl/", "src/gpu/cuda/", "src/runtime/CL/", "src/runtime/CUDA/", "src/cpu/simd/")


@dataclass(frozen=True)
class Binaries:
    shared: list[File]
    static: list[File]


@dataclass(frozen=True)
class Library:
    binaries: Binaries
    generated_headers: dict[str, list[File]]


def sources(env: Environment, folder: str) -> list[str]:
    """The C++ files under a folder, from the project's root."""
    root = Path(env.Dir("#").abspath)
    return sorted(str(path.relative_to(root)) for path in (root / folder).rglob("*.cpp"))


def compile_all(env: Environment, files: list[str]) -> list[File]:
    return [env.Object(f"$OUT/obj/{file.removesuffix('.cpp')}.o", f"#{file}")[0] for file in files]


def generate_headers(env: Environment) -> dict[str, list[File]]:
    """A one-line header for each function, by its include path."""

    def find(pattern: str, file: str) -> list[str]:
        return re.findall(pattern, env.File(f"#arm_compute/{file}").get_text_contents(), re.MULTILINE)

    common = find(r"ROW\(\w+,\s*\w+,\s*(\w+),", "core/ElementwiseTable.h")
    common += find(r"^using MUNTIN_NAMED\((\w+)\)", "runtime/functions/Names.inc")
    forwards = {"support/Half.h": "arm_compute/core/Half.h"}
    forwards["arm_compute/runtime/CL/CLSubTensor.h"] = "arm_compute/runtime/CL/CLTensor.h"
    for folder, prefix in PREFIXES.items():
        umbrella = f"runtime/{folder}/{prefix}Functions.h"
        for name in (*common, *FUNCTION_GROUPS, *find(rf"^using {prefix}(?!Operator)(\w+) =", umbrella)):
            forwards[f"arm_compute/runtime/{folder}/functions/{prefix}{name}.h"] = f"arm_compute/{umbrella}"
    return {
        path: env.Textfile(f"$OUT/include/{path}", [f'#include "{target}"', ""]) for path, target in forwards.items()
    }


def embed_kernel_sources(env: Environment) -> list[File]:
    """A header with the text of each .cl file, such as files::Map and files::CudaPrelude."""
    lines = ["#pragma once", "#include <string_view>", "namespace arm_compute::gpu::files {"]
    for path in sorted(Path(env.Dir("#src/gpu").abspath).rglob("*.cl")):
        name = path.parent.name.replace("source", "").title() + path.stem
        lines.append(f'inline constexpr std::string_view {name} = R"muntin({path.read_text()})muntin";')
    header: list[File] = env.Textfile("$OUT/include/src/gpu/source/Files.h", [*lines, "}", ""])
    return header


def simd_units(env: Environment, files: list[str], name: str, batches: int) -> dict[str, File]:
    """Half of each file's time goes on Highway's headers, so a build for several levels compiles them in batches."""
    if len(env["LEVELS"]) == 1:
        return {Path(file).stem: env.File(f"#{file}") for file in files}
    includes = [f'#include "{file}"' for file in files]
    return {f"{name}{i}": env.Textfile(f"$OUT/simd/{name}{i}.cpp", includes[i::batches])[0] for i in range(batches)}


def compile_levels(env: Environment) -> list[File]:
    """src/cpu/simd, once for each instruction set."""
    objects = []
    image_files = sources(env, "src/cpu/simd/image")
    units = simd_units(env, [file for file in sources(env, "src/cpu/simd") if file not in image_files], "batch", 4)
    image_units = simd_units(env, image_files, "image", 2)
    for level in env["LEVELS"]:
        level_env = env.Clone()
        level_env.Append(
            CXXFLAGS=["-isystem", "build/deps/highway", "-fno-math-errno", "-fno-trapping-math", *level.flags.split()]
        )
        level_env.Append(
            CPPDEFINES={"MUNTIN_LEVEL": level.name, "MUNTIN_HIGHWAY_TARGET": f"HWY_{level.highway_target}"}
        )
        level_env.Append(CPPDEFINES={"hwy": f"hwy_{level.name}", "HWY_IS_DEBUG_BUILD": 0, "HWY_DISABLE_PCLMUL_AES": 1})
        for name, unit in (units if level is SCALAR_F64 else units | image_units).items():
            objects += level_env.Object(f"$OUT/obj/src/cpu/simd/{name}.{level.name}.o", unit)
    return objects


def exporting(base: Environment) -> Environment:
    """For the code of a library, which exports only what is marked MUNTIN_API."""
    env = base.Clone()
    env.Append(
        CXXFLAGS=["-fvisibility=hidden", "-fvisibility-inlines-hidden", "-fno-semantic-interposition", "-Wconversion"]
    )
    env["STATIC_AND_SHARED_OBJECTS_ARE_THE_SAME"] = True
    return env


def link(env: Environment, name: str, objects: list[File]) -> Binaries:
    exports = env.File("#utils/scons/exports.map")
    # The pool's threads and the GPU schedulers outlive any dlclose(), so the code must stay mapped.
    flags = [f"-Wl,--version-script={exports.path}", "-Wl,-Bsymbolic-functions", "-Wl,-z,nodelete", "-Wl,-z,defs"]
    soname = f"lib{name}.so.{VERSION.rpartition('.')[0]}"
    shared = env.SharedLibrary(
        f"$OUT/lib/{name}", objects, SHLIBVERSION=VERSION, SONAME=soname, LINKFLAGS=env["LINKFLAGS"] + flags
    )
    env.Depends(shared, exports)
    binaries = Binaries(shared, env.StaticLibrary(f"$OUT/lib/{name}", objects))
    env.Alias("library", [binaries.shared, binaries.static])
    return binaries


def declare(base: Environment) -> Library:
    env = exporting(base)
    portable = [file for file in sources(env, "src") if not file.startswith(BUILT_APART)]
    library = Library(link(env, "muntin", compile_levels(env) + compile_all(env, portable)), generate_headers(env))
    kernel_sources = embed_kernel_sources(env)
    for alias in ("compile_commands", "library"):
        env.Alias(alias, [*library.generated_headers.values(), kernel_sources])
    return library
