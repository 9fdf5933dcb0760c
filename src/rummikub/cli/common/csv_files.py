"""`--csv` and `--turns-csv`: the files that `arena` and `replay` export."""

import heapq
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, TextIO, TypeVar

import click

from rummikub.arena.export import PLAYER_COLUMNS, TURN_COLUMNS, Rows
from rummikub.core.errors import RummikubError

_Command = TypeVar("_Command", bound=Callable[..., Any])

_MOST_WAITING = 5000
"""Games that wait in memory for an earlier one, which may be stuck."""


def csv_options(command: _Command) -> _Command:
    file = click.Path(dir_okay=False, path_type=Path)
    players = click.option("--csv", type=file, help="Write a row for each player in each game.")
    turns = click.option("--turns-csv", type=file, help="Write a row for each turn.")
    return players(turns(command))


@contextmanager
def csv_files(
    players: Path | None, turns: Path | None, more_columns: str
) -> Iterator[Callable[[int, Rows], None]]:
    """Gives a function that takes a game's number, from 0, and its rows, in any order."""
    if players and turns and players.resolve() == turns.resolve():
        raise RummikubError("Give --csv and --turns-csv a file each.")
    files = _File(players, f"{PLAYER_COLUMNS},{more_columns}"), _File(turns, TURN_COLUMNS)
    waiting: list[tuple[int, Rows]] = []
    due = 0

    def write_first() -> None:
        nonlocal due
        number, rows = heapq.heappop(waiting)
        due = max(due, number + 1)
        for file, text in zip(files, rows, strict=True):
            file.write(text)

    def add(number: int, rows: Rows) -> None:
        heapq.heappush(waiting, (number, rows))
        while waiting and (waiting[0][0] <= due or len(waiting) > _MOST_WAITING):
            write_first()

    with ExitStack() as stack:
        for file in files:
            stack.callback(file.close)
        try:
            yield add
        finally:
            while waiting:
                write_first()


class _File:
    """It is opened for the first game, so a command that is refused leaves an older file whole."""

    def __init__(self, path: Path | None, columns: str) -> None:
        self._path, self._columns = path, columns
        self._file: TextIO | None = None
        try:
            if path and str(path) == "-":
                raise RummikubError("A CSV file needs a name, not -.")
            if path and path.is_file() and _is_record(path):
                raise RummikubError(f"{path} is a game record. Name another file for the CSV.")
        except OSError as error:
            raise self._failure(error) from error

    def write(self, text: str) -> None:
        if not self._path:
            return
        try:
            if not self._file:
                self._file = self._path.open("w", encoding="utf-8", newline="")
                self._file.write(f"{self._columns}\n")
            self._file.write(text)
        except OSError as error:
            raise self._failure(error) from error

    def close(self) -> None:
        try:
            if self._file:
                self._file.close()
        except OSError as error:
            raise self._failure(error) from error

    def _failure(self, error: OSError) -> RummikubError:
        return RummikubError(f"Cannot write {self._path}: {error.strerror}.")


def _is_record(path: Path) -> bool:
    with path.open("rb") as file:
        return b"rummikub record" in file.readline(40)
