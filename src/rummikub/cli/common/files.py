"""Reading the files that users name on the command line."""

import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from rummikub.core.encoding import encoding_of
from rummikub.core.errors import RummikubError
from rummikub.core.record import MAX_RECORD_BYTES, Record


@contextmanager
def open_input(name: str) -> Iterator[BinaryIO]:
    """A file, or standard input for `-`."""
    if name == "-":
        yield sys.stdin.buffer
        return
    try:
        file = Path(name).open("rb")  # noqa: SIM115 (only a failure to open is reworded)
    except OSError as error:
        raise RummikubError(f"Cannot read {name}: {error.strerror}.") from error
    with file:
        yield file


def lines_of(file: BinaryIO, limit: int) -> Iterator[str]:
    """Lines of UTF-8 or UTF-16. One longer than `limit` is cut short just past it."""
    assert isinstance(file, io.BufferedReader)
    text = io.TextIOWrapper(file, encoding_of(file.peek(2)), errors="replace")
    while line := text.readline(limit + 1):
        rest = line
        while len(rest) > limit and not rest.endswith("\n"):
            rest = text.readline(limit + 1)
        yield line.removesuffix("\n").replace("\ufeff", " ")


def read_record(name: str) -> Record:
    with open_input(name) as file:
        return Record.parse(file.read(MAX_RECORD_BYTES + 1))


def records_in(name: str) -> list[str]:
    """A folder's `.txt` files, with `game-2.txt` before `game-10.txt`, or else just `name`."""
    if name == "-" or not os.path.isdir(name):  # noqa: PTH112 (`Path.is_dir` can raise)
        return [name]
    if not (found := [str(path) for path in Path(name).glob("*.txt")]):
        raise RummikubError(f"Cannot read {name}: the folder has no .txt files.")
    return sorted(found, key=lambda path: re.sub("[0-9]+", lambda run: run[0].zfill(12), path))


def write_picture(name: str, svg: str) -> None:
    try:
        Path(name).write_text(svg, encoding="utf-8")
    except OSError as error:
        raise RummikubError(f"Cannot write {name}: {error.strerror}.") from error
