"""Running `rummikub arena` as a user does, from the folder that holds their bots."""

import json
import subprocess
import sys
import time
from pathlib import Path


def start(arguments, *more, cwd=Path(__file__).parent, **options):
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "rummikub", "arena", *arguments.split(), *map(str, more)],
        cwd=cwd,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
        **options,
    )


def run(arguments, *more, **options):
    """The exit status, standard output and standard error."""
    process = start(arguments, *more, **options)
    out, errors = process.communicate()
    return process.returncode, out, errors


def report(arguments, *more):
    status, out, errors = run(arguments, *more, "--json")
    assert status == 0, errors
    return json.loads(out)


def records_in(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.txt")}


def wait_for_records(process, folder, count):
    while len(records_in(folder)) < count:
        assert process.poll() is None, process.stderr.read()
        time.sleep(0.01)
