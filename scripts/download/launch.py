"""The download's entry point: the `rummikub` command, made fit for a double click."""

import multiprocessing
import os
import shutil
import subprocess
import sys


def keep_libraries_to_ourselves() -> None:
    """On Linux, the browser would inherit the path to our libraries, and they may not suit it."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    # Our own workers do need that path. This has each of them set it anew.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def open_game() -> None:
    from rummikub.cli.common.exit_codes import UNUSABLE_INPUT
    from rummikub.cli.serve import open_in_browser
    from rummikub.core.errors import RummikubError

    try:
        open_in_browser()
    except RummikubError as error:
        report(str(error))
        sys.exit(UNUSABLE_INPUT)


def report(problem: str) -> None:
    """After a double click, Windows closes the console at once, and Linux never opened one."""
    print(f"rummikub: {problem}", file=sys.stderr)
    if sys.platform == "win32" and sys.stdin.isatty():
        input("Press Enter to close this window.")
    elif not sys.stderr.isatty() and (notify := shutil.which("notify-send")):
        subprocess.call([notify, "Rummikub cannot start", problem])


if __name__ == "__main__":
    if sys.platform == "linux":
        keep_libraries_to_ourselves()
    multiprocessing.freeze_support()  # a worker goes no further, so the imports wait until here
    if sys.argv[1:]:
        from rummikub.cli.main import main

        main()
    else:
        open_game()
