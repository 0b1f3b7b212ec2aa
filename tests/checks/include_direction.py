"""Checks that includes point only down the layers of docs/architecture.md."""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
LAYERS = (
    ("examples/", "tests/"),
    ("utils/",),
    ("arm_compute/runtime/", "src/runtime/"),
    ("src/cpu/operators/",),
    ("src/cpu/kernels/", "src/gpu/kernels/"),
    ("src/cpu/simd/", "src/gpu/"),
    ("src/ops/",),
    ("arm_compute/core/", "arm_compute/function_info/", "src/core/"),
)


def depth(path: str) -> int:
    return next(index for index, folders in enumerate(LAYERS) if path.startswith(folders))


def is_allowed(file: str, included: str) -> bool:
    leaks_private_header = included.startswith("src/") and file.startswith(("arm_compute/", "utils/", "examples/"))
    return depth(included) >= depth(file) and not leaks_private_header


files = subprocess.check_output(["git", "ls-files", "*.h", "*.cpp"], cwd=ROOT, text=True).split()
faults = [
    f"{file} may not include {included}"
    for file in files
    for included in re.findall(r'^#include "(.+)"', (ROOT / file).read_text(), re.MULTILINE)
    if not is_allowed(file, included)
]
sys.exit("\n".join(faults) or None)
