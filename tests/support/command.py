"""Running `rummikub` as a user does, in a process of its own."""

import json
import os
import subprocess

from tests.support.process import RUMMIKUB


def environment(**changes):
    """This process's environment, less whatever would force colour or a width on the output."""
    styling = {"FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE", "COLUMNS", "LINES"}
    kept = {name: value for name, value in os.environ.items() if name not in styling}
    return {**kept, "PYTHONUTF8": "1", **changes}


def rummikub(*arguments, stdin="", **variables):
    """The finished process, with its output as text. No input may cause a traceback."""
    done = subprocess.run(
        [*RUMMIKUB, *map(str, arguments)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        env=environment(**variables),
        check=False,
    )
    done.stdout, done.stderr = (
        stream.decode().replace("\r\n", "\n") for stream in (done.stdout, done.stderr)
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]
