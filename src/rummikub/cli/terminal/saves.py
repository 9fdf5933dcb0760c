"""A match on disk: a folder with a record for each game, and `match.json` until it ends."""

from __future__ import annotations

import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from secrets import token_hex

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from rummikub.bots import LEVELS
from rummikub.bots.custom import is_custom
from rummikub.cli.common.console import printable
from rummikub.cli.common.files import read_record
from rummikub.cli.terminal.seats import KEYBOARD
from rummikub.core.errors import RecordError, RummikubError
from rummikub.core.game import Game
from rummikub.core.record import Record
from rummikub.core.rules import Rules
from rummikub.tables.errors import RefusedError
from rummikub.tables.seats import Seat
from rummikub.tables.settings import Settings
from rummikub.tables.state import TableState

VERSION = 1
_SETTINGS = "match.json"


@dataclass(frozen=True)
class SavedMatch:
    """The store of one table. It keeps no revision, since `claimed` shuts other writers out."""

    folder: Path
    seed: int | None = None

    @classmethod
    def found_in(cls, folder: Path) -> SavedMatch:
        if not (folder / _SETTINGS).is_file():
            raise RummikubError(f"There is no unfinished match in {folder}.")
        _, _, seed = _read_settings(folder / _SETTINGS)
        return cls(folder, seed)

    def deal(self, players: int, rules: Rules, number: int) -> Game:
        """With a seed, the first game is `Game.new` of that seed."""
        seed = None if self.seed is None else self.seed + number - 1
        return Game.new(players, rules=rules, seed=seed)

    def record_path(self, number: int) -> Path:
        return self.folder / f"game-{number}.txt"

    async def load(self, code: str = "") -> TableState:
        levels, rounds, _ = _read_settings(self.folder / _SETTINGS)
        records = [_read_game(self.record_path(1), len(levels))]
        while records[-1].game.is_over and (path := self.record_path(len(records) + 1)).exists():
            records.append(_read_game(path, len(levels)))
        *earlier, game = (record.game for record in records)
        seats = tuple(
            Seat(printable(name), None if level else KEYBOARD, level)
            for name, level in zip(records[0].names, levels, strict=True)
        )
        return TableState(
            code,
            seats,
            Settings(rounds, game.rules),
            earlier_results=tuple(ended.result for ended in earlier if ended.result),
            game_number=len(records),
            game=game,
        )

    async def save(self, state: TableState, follows: TableState | None) -> None:
        """A new match's deal is saved first, and only then is the folder marked as holding one."""
        assert state.game
        if not follows and (self.record_path(1).exists() or (self.folder / _SETTINGS).exists()):
            raise RummikubError(
                f"{self.folder} already holds a match. Add --resume, or name another folder."
            )
        record = Record(state.game, tuple(seat.name for seat in state.seats))
        _write(self.record_path(state.game_number), str(record))
        if not follows:
            levels, rounds = [seat.level for seat in state.seats], state.settings.rounds
            settings = {"version": VERSION, "levels": levels, "rounds": rounds, "seed": self.seed}
            _write(self.folder / _SETTINGS, json.dumps(settings) + "\n")

    def close(self) -> None:
        """Leave nothing to resume. The records stay."""
        with _saving(self.folder):
            (self.folder / _SETTINGS).unlink(missing_ok=True)


def new_folder() -> Path:
    return _home() / f"{time.strftime('%Y%m%d-%H%M')}-{token_hex(2)}"


def latest_folder() -> Path:
    """The folder of the unfinished match that was played last."""
    folders = [settings.parent for settings in _home().glob(f"*/{_SETTINGS}")]
    if not folders:
        raise RummikubError("There is no unfinished match to resume. Start one with: rummikub play")
    return max(folders, key=lambda folder: folder.stat().st_mtime_ns)


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """Keep other terminals out of a match. The lock is released however the process ends."""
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
        } if all(level in (None, *LEVELS) or is_custom(level) for level in levels):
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
        raise RefusedError("not_saved", f"Cannot save in {folder}: {error.strerror}.") from error
