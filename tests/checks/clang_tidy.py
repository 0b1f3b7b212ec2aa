"""Runs clang-tidy on every C++ file once: as built for the host, or for AArch64 if only that builds it."""

import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).parents[2]


def compiler_flags() -> dict[str, list[str]]:
    flags: dict[str, list[str]] = {}
    builds = (
        ("armv8a", "neon", [], ["--target=aarch64-linux-gnu"]),
        ("native", "avx2", [f"python={sys.executable}"], []),
    )
    for arch, isa, options, target in builds:
        subprocess.run(
            ["scons", "-s", f"arch={arch}", f"isa={isa}", *options, "compile_commands"], cwd=ROOT, check=True
        )
        for entry in json.loads((ROOT / f"build/{arch}-{isa}/compile_commands.json").read_text()):
            words = shlex.split(entry["command"])
            if not entry["output"].endswith("nanobind.o"):
                flags[entry["file"]] = target + words[words.index("-c") + 1 : -1]
    return flags


def passes(file: str, flags: list[str]) -> bool:
    command = ["clang-tidy-19", "--quiet", file, "--", *flags]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    if done.returncode:
        print(done.stdout or done.stderr, flush=True)
    return done.returncode == 0


work = {file: flags for file, flags in compiler_flags().items() if not sys.argv[1:] or file in sys.argv[1:]}
with ThreadPoolExecutor(os.cpu_count()) as pool:
    results = list(pool.map(passes, work, work.values()))
print(f"{sum(results)} of {len(results)} files are clean")
sys.exit(not results or not all(results))
