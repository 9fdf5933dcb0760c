"""A match on disk: a folder with a record for each game, and `match.json` until it ends."""

from __future__ import annotations

import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from secrets import token_hex

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from rummikub.bots import LEVELS
from rummikub.cli.files import read_record
from rummikub.cli.paint import printable
from rummikub.cli.terminal.seats import Seat
from rummikub.core.errors import RecordError, RummikubError
from rummikub.core.game import Game
from rummikub.core.match import Match
from rummikub.core.record import Record

VERSION = 1
_SETTINGS = "match.json"


@dataclass
class SavedMatch:
    folder: Path
    seats: tuple[Seat, ...]
    rounds: int | None
    seed: int | None
    games: list[Game] = field(default_factory=list)
    """Every game so far. All but the last are over."""

    @property
    def game(self) -> Game:
        return self.games[-1]

    @property
    def match(self) -> Match:
        results = tuple(result for game in self.games if (result := game.result))
        return Match(len(self.seats), self.rounds, self.game.rules, results)

    @property
    def record_path(self) -> Path:
        return _record_path(self.folder, len(self.games))

    def begin(self, game: Game) -> None:
        """Save the first deal, and only then mark the folder as holding a match."""
        if _record_path(self.folder, 1).exists() or (self.folder / _SETTINGS).exists():
            raise RummikubError(
                f"{self.folder} already holds a match. Add --resume, or name another folder."
            )
        self.deal(game)
        levels = [seat.level for seat in self.seats]
        settings = {"version": VERSION, "levels": levels, "rounds": self.rounds, "seed": self.seed}
        _write(self.folder / _SETTINGS, json.dumps(settings) + "\n")

    def deal(self, game: Game) -> None:
        self.games.append(game)
        self.update(game)

    def update(self, game: Game) -> None:
        _write(self.record_path, str(Record(game, tuple(seat.name for seat in self.seats))))
        self.games[-1] = game

    def close(self) -> None:
        """Leave nothing to resume. The records stay."""
        with _saving(self.folder):
            (self.folder / _SETTINGS).unlink(missing_ok=True)


def new_folder() -> Path:
    return _home() / f"{time.strftime('%Y%m%d-%H%M')}-{token_hex(2)}"


def latest_folder() -> Path:
    """That of the unfinished match that was played last."""
    folders = [settings.parent for settings in _home().glob(f"*/{_SETTINGS}")]
    if not folders:
        raise RummikubError("There is no unfinished match to resume. Start one with: rummikub play")
    return max(folders, key=lambda folder: folder.stat().st_mtime_ns)


def check_resumable(folder: Path) -> None:
    if not (folder / _SETTINGS).is_file():
        raise RummikubError(f"There is no unfinished match in {folder}.")


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """Keep other terminals out of a match. The lock goes with the process, however that ends."""
    lock = FileLock(folder / ".lock", timeout=0)
    with _saving(folder):
        folder.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise RummikubError(f"The match in {folder} is open in another terminal.") from None
    try:
        yield
    finally:
        lock.release()


def load(folder: Path) -> SavedMatch:
    levels, rounds, seed = _read_settings(folder / _SETTINGS)
    records = [_read_game(_record_path(folder, 1), len(levels))]
    while records[-1].game.is_over and (path := _record_path(folder, len(records) + 1)).exists():
        records.append(_read_game(path, len(levels)))
    seats = tuple(map(Seat, map(printable, records[0].names), levels))
    return SavedMatch(folder, seats, rounds, seed, [record.game for record in records])


def _read_settings(path: Path) -> tuple[list[str | None], int | None, int | None]:
    try:
        settings = json.loads(path.read_bytes())
    except OSError as error:
        raise RummikubError(f"Cannot read {path}: {error.strerror}.") from error
    except (ValueError, RecursionError):
        settings = None
    match settings:
        case {"version": int(version)} if version > VERSION:
            raise RummikubError(f"{path} has version {version}. Upgrade rummikub to resume it.")
        case {
            "version": 1,
            "levels": list(levels),
            "rounds": int() | None as rounds,
            "seed": int() | None as seed,
        } if all(level in (None, *LEVELS) for level in levels):
            return levels, rounds, seed
    raise RummikubError(f"{path} is damaged. Delete it to give up that match; its records stay.")


def _read_game(path: Path, players: int) -> Record:
    try:
        record = read_record(str(path))
    except RecordError as error:
        raise RummikubError(f"Cannot resume from {path}. {error}") from error
    if record.game.players != players:
        raise RummikubError(f"{path} has {record.game.players} players; its match has {players}.")
    return record


def _home() -> Path:
    return user_data_path("rummikub", appauthor=False) / "terminal"


def _record_path(folder: Path, number: int) -> Path:
    return folder / f"game-{number}.txt"


def _write(path: Path, text: str) -> None:
    """Replace a file in one step, so that a kill or a power cut leaves the old or the new."""
    unfinished = path.with_name(f"{path.name}.part")
    with _saving(path.parent):
        with unfinished.open("wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path)


@contextmanager
def _saving(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise RummikubError(f"Cannot save in {folder}: {error.strerror}.") from error
