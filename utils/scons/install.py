"""`scons install`: headers, libraries, a pkg-config file for each, and the CMake package."""

from pathlib import Path

from SCons.Environment import Base as Environment

from back_ends import BackEnd
from library import VERSION, Library
from utilities import PUBLIC_HEADERS, Utilities

FOLDERS = {"opencl": "CL", "cuda": "CUDA"}


def declare(env: Environment, muntin: Library, back_ends: dict[str, BackEnd], utils: Utilities) -> None:
    root = Path(env.Dir("#").abspath)
    prefix = env.Dir(str((Path(env.GetLaunchDir()) / Path(env["prefix"]).expanduser()).resolve()))
    written = [path for pattern in ("*.h", "*.inc") for path in (root / "arm_compute").rglob(pattern)]
    parts = {name: back_end.binaries for name, back_end in back_ends.items()}
    if utils.binaries:
        parts["utils"] = utils.binaries
        written += [root / header for header in PUBLIC_HEADERS]
    headers = {str(path.relative_to(root)): [env.File(str(path))] for path in written} | muntin.generated_headers
    absent = {folder for name, folder in FOLDERS.items() if name not in back_ends}
    files = [
        env.InstallAs(prefix.File(f"include/muntin/{path}"), header)
        for path, header in headers.items()
        if absent.isdisjoint(Path(path).parts)
    ]
    for binaries in (muntin.binaries, *parts.values()):
        files += env.InstallVersionedLib(prefix.Dir("lib"), binaries.shared)
        files += env.Install(prefix.Dir("lib"), binaries.static)
    templates = {f"muntin{part}.pc": "lib/pkgconfig" for part in ("", *(f"-{name}" for name in parts))}
    for name, folder in (templates | {"muntinConfig.cmake": "lib/cmake/muntin"}).items():
        values = {"@VERSION@": VERSION, "@PARTS@": " ".join(parts)}
        filled = env.Substfile(f"$OUT/{name}", f"#utils/scons/{name}.in", SUBST_DICT=values)
        files += env.Install(prefix.Dir(folder), filled)
    env.Alias("install", files)
