"""Builds the frontend into the wheel, so that installing the wheel needs no Node."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class FrontendHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # in a checkout, make builds the frontend
            return
        npm = shutil.which("npm")
        if npm is None:
            raise SystemExit("Building Treeroom from source needs Node 20 or later, with npm.")
        frontend = Path(self.root, "frontend")
        subprocess.run([npm, "ci", "--ignore-scripts"], cwd=frontend, check=True)
        subprocess.run([npm, "run", "build"], cwd=frontend, check=True)
