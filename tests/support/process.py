"""The `rummikub` command as a real process."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager

RUMMIKUB = (sys.executable, "-m", "rummikub")


@contextmanager
def serving(*arguments, command=RUMMIKUB, env=None, cwd=None):
    """Yields the process once it is ready, with its address as `.url`."""
    with subprocess.Popen(
        [*command, *map(str, arguments)],
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | (env or {}),
        cwd=cwd,
    ) as process:
        try:
            process.url = re.search(r"http://\S+", process.stdout.readline())[0]
            yield process
        finally:
            process.kill()
