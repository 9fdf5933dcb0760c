"""What PyInstaller packs. scripts/build_download.py runs it."""

import sys
import sysconfig
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

HERE = Path(SPECPATH)  # noqa: F821 (PyInstaller defines it)
UNUSED = ("rummikub.camera", "rummikub.device", "rummikub.env")

# Commands are imported by name, and the compiled solver's imports cannot be traced.
modules = collect_submodules("rummikub", lambda name: not name.startswith(UNUSED))

files = [
    *collect_data_files("rummikub", includes=["web/**", "coach/*.txt", "bots/model/*.json"]),
    # Alembic reads these from disk.
    *collect_data_files(
        "rummikub.server.storage.migrations", include_py_files=True, includes=["**/*.py"]
    ),
    # The version, and the licences of all that is packed.
    *copy_metadata("rummikub", recursive=True),
    *(
        (licence, "python-licence")
        for folder in (sys.base_prefix, sysconfig.get_path("stdlib"))
        for licence in Path(folder).glob("LICENSE.txt")
    ),
]

found = Analysis(
    [HERE / "launch.py"],
    hiddenimports=modules,
    datas=files,
    excludes=["readline", "tkinter", "setuptools"],
)
code = [PYZ(found.pure), found.scripts]

if sys.platform == "darwin":
    # One file, because macOS would ask about each unsigned library of a folder.
    EXE(*code, found.binaries, found.datas, name="Rummikub")
else:
    # A folder, which starts sooner and leaves nothing behind if it is killed.
    icon = HERE / "icon.ico" if sys.platform == "win32" else None
    program = EXE(*code, exclude_binaries=True, name="Rummikub", icon=icon)
    COLLECT(program, found.binaries, found.datas, name="Rummikub", strip=sys.platform == "linux")
