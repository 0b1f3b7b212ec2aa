"""`scons install`: headers, libraries, muntin.pc and the CMake package."""

from pathlib import Path

from SCons.Environment import Base as Environment

from library import VERSION, Library


def declare(env: Environment, muntin: Library) -> None:
    root = Path(env.Dir("#").abspath)
    prefix = env.Dir(str((Path(env.GetLaunchDir()) / Path(env["prefix"]).expanduser()).resolve()))
    headers = {str(path.relative_to(root)): [env.File(str(path))] for path in (root / "arm_compute").rglob("*.h")}
    files = [
        env.InstallAs(prefix.File(f"include/muntin/{path}"), header)
        for path, header in (headers | muntin.generated_headers).items()
    ]
    files += env.InstallVersionedLib(prefix.Dir("lib"), muntin.shared)
    files += env.Install(prefix.Dir("lib"), muntin.static)
    for folder, name in (("lib/pkgconfig", "muntin.pc"), ("lib/cmake/muntin", "muntinConfig.cmake")):
        filled = env.Substfile(f"$OUT/{name}", f"#utils/scons/{name}.in", SUBST_DICT={"@VERSION@": VERSION})
        files += env.Install(prefix.Dir(folder), filled)
    env.Alias("install", files)
