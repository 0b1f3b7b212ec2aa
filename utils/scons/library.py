"""libmuntin, shared and static, and the headers that are generated for it."""

import re
from dataclasses import dataclass
from pathlib import Path

from SCons.Environment import Base as Environment
from SCons.Node.FS import File

VERSION = "0.1.0"
BATCHES = 4
FUNCTIONS = "arm_compute/runtime/NEON/NEFunctions.h"
# Headers that ACL programs include by a name that is no function's.
FUNCTION_GROUPS = ("NELogical", "NEElementwiseOperations")


@dataclass(frozen=True)
class Library:
    shared: list[File]
    static: list[File]
    generated_headers: dict[str, list[File]]


def sources(env: Environment, folder: str) -> list[str]:
    """The C++ files under a folder, from the project's root."""
    root = Path(env.Dir("#").abspath)
    return sorted(str(path.relative_to(root)) for path in (root / folder).rglob("*.cpp"))


def compile_all(env: Environment, files: list[str]) -> list[File]:
    return [env.Object(f"$OUT/obj/{file.removesuffix('.cpp')}.o", f"#{file}")[0] for file in files]


def generate_headers(env: Environment) -> dict[str, list[File]]:
    """A one-line header for each function, by its include path."""
    table = env.File("#arm_compute/core/ElementwiseTable.h").get_text_contents()
    names = [f"NE{name}" for name in re.findall(r'ROW\(\w+,\s*"\w+",\s*(\w+),', table)]
    names += re.findall(r"^using (NE\w+) =", env.File(f"#{FUNCTIONS}").get_text_contents(), re.MULTILINE)
    forwards = {f"arm_compute/runtime/NEON/functions/{name}.h": FUNCTIONS for name in (*names, *FUNCTION_GROUPS)}
    forwards["support/Half.h"] = "arm_compute/core/Half.h"
    return {
        path: env.Textfile(f"$OUT/include/{path}", [f'#include "{target}"', ""]) for path, target in forwards.items()
    }


def simd_units(env: Environment) -> dict[str, File]:
    """Half of each file's time goes on Highway's headers, so a build for several levels compiles them in batches."""
    files = sources(env, "src/cpu/simd")
    if len(env["LEVELS"]) == 1:
        return {Path(file).stem: env.File(f"#{file}") for file in files}
    includes = [f'#include "{file}"' for file in files]
    return {f"batch{i}": env.Textfile(f"$OUT/simd/batch{i}.cpp", includes[i::BATCHES])[0] for i in range(BATCHES)}


def compile_levels(env: Environment) -> list[File]:
    """src/cpu/simd, once for each instruction set."""
    objects = []
    units = simd_units(env)
    for level in env["LEVELS"]:
        level_env = env.Clone()
        level_env.Append(
            CXXFLAGS=["-isystem", "build/deps/highway", "-fno-math-errno", "-fno-trapping-math", *level.flags.split()]
        )
        level_env.Append(
            CPPDEFINES={"MUNTIN_LEVEL": level.name, "MUNTIN_HIGHWAY_TARGET": f"HWY_{level.highway_target}"}
        )
        level_env.Append(CPPDEFINES={"hwy": f"hwy_{level.name}", "HWY_IS_DEBUG_BUILD": 0, "HWY_DISABLE_PCLMUL_AES": 1})
        for name, unit in units.items():
            objects += level_env.Object(f"$OUT/obj/src/cpu/simd/{name}.{level.name}.o", unit)
    return objects


def declare(base: Environment) -> Library:
    env = base.Clone()
    env.Append(
        CXXFLAGS=["-fvisibility=hidden", "-fvisibility-inlines-hidden", "-fno-semantic-interposition", "-Wconversion"]
    )
    env["STATIC_AND_SHARED_OBJECTS_ARE_THE_SAME"] = True
    portable = [file for file in sources(env, "src") if not file.startswith("src/cpu/simd/")]
    objects = compile_levels(env) + compile_all(env, portable)

    exports = env.File("#utils/scons/exports.map")
    # The pool's threads outlive any dlclose(), so the code must stay mapped.
    link = [f"-Wl,--version-script={exports.path}", "-Wl,-Bsymbolic-functions", "-Wl,-z,nodelete", "-Wl,-z,defs"]
    soname = "libmuntin.so." + VERSION.rpartition(".")[0]
    shared = env.SharedLibrary(
        "$OUT/lib/muntin", objects, SHLIBVERSION=VERSION, SONAME=soname, LINKFLAGS=env["LINKFLAGS"] + link
    )
    env.Depends(shared, exports)
    library = Library(shared, env.StaticLibrary("$OUT/lib/muntin", objects), generate_headers(env))
    env.Alias("compile_commands", list(library.generated_headers.values()))
    env.Alias("library", [library.shared, library.static, *library.generated_headers.values()])
    return library
