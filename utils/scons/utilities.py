"""libmuntin-utils: image and .npy files and the example helpers, which alone need the image libraries."""

import sys
from dataclasses import dataclass

from SCons.Environment import Base as Environment
from SCons.Node.FS import File

from back_ends import has_headers
from library import Binaries, Library, compile_all, exporting, link, sources

FOLDERS = ("utils/example", "utils/image", "utils/io", "utils/npy")
PUBLIC_HEADERS = (
    "utils/ImageLoader.h",
    "utils/Utils.h",
    "utils/example/Example.h",
    "utils/example/Operands.h",
    "utils/image/ImageFile.h",
    "utils/npy/NpyFile.h",
)
IMAGE_HEADERS = ("png.h", "turbojpeg.h", "libexif/exif-data.h")
IMAGE_LIBRARIES = ["png16", "z", "turbojpeg", "exif"]


@dataclass(frozen=True)
class Utilities:
    objects: list[File]
    # The project's own programs link the objects, whether or not the library is built.
    binaries: Binaries | None


def with_packages(base: Environment) -> Environment:
    """Finds the static libraries that the set-up unpacks for a cross build."""
    env = base.Clone()
    if env["arch"] != "native":
        packages = f"build/deps/{env['arch']}/usr"
        env.Append(CXXFLAGS=["-isystem", f"{packages}/include", "-isystem", f"{packages}/include/$TRIPLET"])
        env.Append(LINKFLAGS=[f"-L{packages}/lib/$TRIPLET"])
    return env


def is_chosen(env: Environment) -> bool:
    """By default, a build for the host has the library if the headers are there."""
    if env["utils"] == "auto":
        return env["arch"] == "native" and has_headers(env, (), IMAGE_HEADERS)
    if env["utils"] == "1" and not has_headers(env, (), IMAGE_HEADERS):
        sys.exit(f"scons: utils=1 needs the headers {', '.join(IMAGE_HEADERS)}")
    return bool(env["utils"] == "1")


def declare(base: Environment, muntin: Library) -> Utilities:
    env = exporting(base)
    objects = compile_all(with_packages(env), [file for folder in FOLDERS for file in sources(env, folder)])
    if not is_chosen(env):
        return Utilities(objects, None)
    # The unpacked archives are not position-independent, so this links the compiler's own image libraries.
    env.Append(LIBS=[*muntin.binaries.shared[:1], *IMAGE_LIBRARIES], RPATH=[env.Literal("\\$$ORIGIN")])
    return Utilities(objects, link(env, "muntin-utils", objects))
