"""Set up if need be, Chromium included, then run all the tests. Arguments go to pytest."""

import os
import platform
import runpy
import sys

from environment import ROOT, install, program, run, uv


def is_debian() -> bool:
    return sys.platform == "linux" and platform.freedesktop_os_release()["ID"] == "debian"


def install_chromium() -> None:
    if runpy.run_path(str(ROOT / "tests/support/chromium.py"))["installed_chromium"]():
        return
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if is_root and is_debian():
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-y", "-qq", "chromium-headless-shell")
    else:
        run(program("python"), "-m", "playwright", "install", "chromium")


if __name__ == "__main__":
    install("--all-extras")
    run(program("python"), "-m", "scripts.client.node")
    install_chromium()
    os.environ["UV"] = uv()  # the installation tests build with it
    # Without bytecode, each of the hundreds of processes that tests start compiles the package.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    workers = (os.cpu_count() or 1) * 2  # a test often waits, for a browser or a server
    run(program("python"), "-m", "pytest", "-n", str(workers), *sys.argv[1:])
