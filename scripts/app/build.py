"""The app's build, step by step. `scripts/build_app.py` runs it, once it has the tools."""

import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from filelock import FileLock

from scripts.app import site, wasm
from scripts.app.places import CLIENT, PACKED, ROOT, SOURCE, STAGED, WORK
from scripts.client import build as client
from scripts.client import node

_IN_THE_APP = (
    "core",
    "solver",
    "bots",
    "scan",
    "coach",
    "tables",
    "people",
    "operations",
    "device",
)


def build(folder: Path, relays: Sequence[str]) -> None:
    site.check_is_ours(folder)
    WORK.mkdir(parents=True, exist_ok=True)
    with FileLock(WORK / "lock"):
        node.install_packages(for_development=True)  # Pyodide and the relay's libraries
        client.build(CLIENT, "--app")
        stage_package()
        wasm.compile_solver(STAGED)
        folders = (path.relative_to(ROOT).as_posix() for path in (STAGED, PACKED))
        node.run("scripts/app/run.mjs", "scripts/app/pack.py", *folders)
        site.write(folder, relays)
    print(f"The app is in {folder}. To try it: python3 -m http.server --directory {folder}")


def stage_package() -> None:
    shutil.rmtree(STAGED, ignore_errors=True)
    for layer in _IN_THE_APP:
        left_out = shutil.ignore_patterns("__pycache__", "*.c", "*.pxd", "*.so", "*.pyd")
        shutil.copytree(SOURCE / layer, STAGED / "rummikub" / layer, ignore=left_out)
    shutil.copy(SOURCE / "__init__.py", STAGED / "rummikub")


if __name__ == "__main__":
    build(Path(sys.argv[1]), sys.argv[2:])
