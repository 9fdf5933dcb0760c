"""Makes the project's own environment, in .venv, on a machine that has only Python."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"


def program(name: str, venv: Path = VENV) -> str:
    return str(venv / "Scripts" / f"{name}.exe" if os.name == "nt" else venv / "bin" / name)


def run(*command: str) -> None:
    """Run a step from the project's root, and stop with its status if it fails."""
    if status := subprocess.call(command, cwd=ROOT):
        sys.exit(status)


def install(*options: str) -> None:
    """Install the locked dependencies and the project. It is quick when nothing has changed."""
    if not VENV.exists():
        print("Setting up in .venv. This happens once, and takes a minute.", flush=True)
        # uv remembers an earlier build here, even if its compiled modules have been cleaned away.
        options += ("--reinstall-package", "rummikub")
    sync(VENV, *options)


def sync(venv: Path, *options: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs before any install could check)
        sys.exit(f"rummikub needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    os.environ["UV_PROJECT_ENVIRONMENT"] = str(venv)
    os.environ.pop("VIRTUAL_ENV", None)
    run(uv(), "sync", "--frozen", "--inexact", "--quiet", "--python", sys.executable, *options)


def uv() -> str:
    tools = ROOT / ".tools"
    found = shutil.which("uv") or shutil.which(program("uv", tools))
    if not found:
        run(sys.executable, "-m", "venv", "--clear", str(tools))
        run(program("python", tools), "-m", "pip", "install", "--quiet", "uv")
    return found or program("uv", tools)
