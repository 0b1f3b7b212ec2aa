"""Has SCons build the package when pip makes a wheel."""

import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SConsHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        for command in (
            ["bash", "-ec", "root=$PWD; source utils/scripts/setup.sh; set_up_highway"],
            [sys.executable, "-m", "SCons", "-Q", f"python={sys.executable}", "python"],
        ):
            subprocess.run(command, cwd=self.root, check=True)
        package = Path(self.root, "build/native/python/muntin")
        for name in (f"__init__{sysconfig.get_config_var('EXT_SUFFIX')}", "__init__.pyi", "py.typed"):
            build_data["force_include"][str(package / name)] = f"muntin/{name}"
        build_data.update(pure_python=False, infer_tag=True)
