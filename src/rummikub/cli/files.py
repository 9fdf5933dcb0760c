"""Reading the files that users name on the command line."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from rummikub.core.errors import RummikubError
from rummikub.core.record import MAX_RECORD_BYTES, Record


@contextmanager
def open_input(name: str) -> Iterator[BinaryIO]:
    """A file, or standard input for `-`."""
    if name == "-":
        yield sys.stdin.buffer
        return
    try:
        file = Path(name).open("rb")  # noqa: SIM115 (errors while it is in use are not ours to word)
    except OSError as error:
        raise RummikubError(f"Cannot read {name}: {error.strerror}.") from error
    with file:
        yield file


def read_record(name: str) -> Record:
    with open_input(name) as file:
        return Record.parse(file.read(MAX_RECORD_BYTES + 1))
