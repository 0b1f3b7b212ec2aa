"""The Python package: one extension module, and the type stubs that nanobind derives from it."""

import subprocess
from pathlib import Path

from SCons.Environment import Base as Environment

from library import VERSION, Library, compile_all, sources

QUERY = """
import sysconfig, nanobind, numpy
print(sysconfig.get_config_var("EXT_SUFFIX"), nanobind.source_dir(), nanobind.include_dir(), sep="\\n")
print(numpy.get_include(), sysconfig.get_path("include"), sep="\\n")
"""


def declare(base: Environment, muntin: Library) -> None:
    if not base["python"]:
        base.AlwaysBuild(base.Alias("python", [], "@echo 'scons: name an interpreter with python=' >&2; false"))
        return
    suffix, nanobind, *includes = subprocess.check_output([base["python"], "-c", QUERY], text=True).splitlines()
    env = base.Clone()
    env["STATIC_AND_SHARED_OBJECTS_ARE_THE_SAME"] = True
    for folder in (*includes, str(Path(nanobind).parent / "ext/robin_map/include")):
        env.Append(CXXFLAGS=["-isystem", folder])
    env.Append(CXXFLAGS=["-fvisibility=hidden"], CPPDEFINES={"NDEBUG": None, "MUNTIN_VERSION": VERSION})
    runtime = env.Object(
        "$OUT/obj/nanobind.o", f"{nanobind}/nb_combined.cpp", CXXFLAGS=[*env["CXXFLAGS"], "-w", "-fno-strict-aliasing"]
    )
    module = env.SharedLibrary(
        "$OUT/python/muntin/__init__",
        [*compile_all(env, sources(env, "utils/python")), runtime, muntin.binaries.static],
        SHLIBPREFIX="",
        SHLIBSUFFIX=suffix,
        LINKFLAGS=[*env["LINKFLAGS"], "-s", "-Wl,--exclude-libs,ALL"],
    )
    stubs = env.Command(
        ["$OUT/python/muntin/__init__.pyi", "$OUT/python/muntin/py.typed"],
        [module, "#utils/python/stub_patterns.txt"],
        '"$python" -B -m nanobind.stubgen -q -m muntin -i ${TARGET.dir.dir} -p ${SOURCES[1]}'
        " -o $TARGET -M ${TARGETS[1]}",
    )
    env.Alias("python", [module, stubs])
