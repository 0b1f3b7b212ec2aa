"""libmuntin-opencl and libmuntin-cuda: the drivers, which alone need anything of their toolkits."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from SCons.Environment import Base as Environment

from library import Binaries, Library, compile_all, exporting, link, sources


@dataclass(frozen=True)
class Toolkit:
    name: str
    folders: tuple[str, ...]
    libraries: tuple[str, ...]
    compile_flags: tuple[str, ...] = ()
    link_flags: tuple[str, ...] = ()

    def add_to(self, env: Environment) -> None:
        env.Append(CXXFLAGS=list(self.compile_flags), LINKFLAGS=list(self.link_flags), LIBS=list(self.libraries))
        env.Append(CPPDEFINES={f"MUNTIN_{self.name.upper()}": 1})


@dataclass(frozen=True)
class BackEnd:
    toolkit: Toolkit
    binaries: Binaries


def has_headers(env: Environment, flags: tuple[str, ...], headers: tuple[str, ...]) -> bool:
    test = "".join(f"#if !__has_include(<{header}>)\n#error\n#endif\n" for header in headers)
    command = [env["LINK"], *flags, "-E", "-x", "c++", "-"]
    return subprocess.run(command, input=test, capture_output=True, text=True, check=False).returncode == 0


def cuda_toolkit(env: Environment) -> Toolkit:
    nvcc = shutil.which("nvcc")
    root = Path(os.environ.get("CUDA_PATH") or (Path(nvcc).resolve().parents[1] if nvcc else "/usr/local/cuda"))
    # The libraries are opened at run time. A cross build must leave finding them to the board.
    search = (f"-Wl,-rpath,{root}/lib64:{root}/lib",) if env["arch"] == "native" and root != Path("/usr") else ()
    include = ("-isystem", f"{root}/include") if root != Path("/usr") else ()
    return Toolkit("cuda", ("src/gpu/cuda", "src/runtime/CUDA"), ("dl",), include, search)


def chosen_toolkits(env: Environment) -> list[Toolkit]:
    """By default, a build for the host has each toolkit whose headers are there."""
    candidates = (
        (Toolkit("opencl", ("src/gpu/cl", "src/runtime/CL"), ("clblast", "OpenCL")), ("CL/opencl.hpp", "clblast.h")),
        (cuda_toolkit(env), ("cuda.h", "nvrtc.h", "cublas_v2.h")),
    )
    chosen = []
    for toolkit, headers in candidates:
        choice = env[toolkit.name]
        if choice == "0" or (choice == "auto" and env["arch"] != "native"):
            continue
        if has_headers(env, toolkit.compile_flags, headers):
            chosen.append(toolkit)
        elif choice == "1":
            sys.exit(f"scons: {toolkit.name}=1 needs the headers {', '.join(headers)}")
    return chosen


def declare(base: Environment, muntin: Library) -> dict[str, BackEnd]:
    back_ends = {}
    for toolkit in chosen_toolkits(base):
        env = exporting(base)
        toolkit.add_to(env)
        env.Append(LIBS=muntin.binaries.shared[:1], RPATH=[env.Literal("\\$$ORIGIN")])
        objects = compile_all(env, [file for folder in toolkit.folders for file in sources(env, folder)])
        back_ends[toolkit.name] = BackEnd(toolkit, link(env, f"muntin-{toolkit.name}", objects))
    return back_ends
