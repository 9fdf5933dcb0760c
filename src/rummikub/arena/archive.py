"""A folder with one record for each game, from which a tournament can be resumed."""

import re
from dataclasses import dataclass
from pathlib import Path

from rummikub.arena.tournament import Outcome, Tournament
from rummikub.bots.custom import code_digest, is_custom
from rummikub.core.errors import RecordError, RummikubError
from rummikub.core.record import MAX_RECORD_BYTES, Record, header

_FILE_NAME = re.compile(r"game-0*([1-9][0-9]*)\.txt")
_DIGESTS = ".bots.sha256"
_VERSION = re.compile(rb"(?<=^rummikub record )[0-9]+")
"""A tournament that was begun with an older version of the record can still be resumed."""


@dataclass(frozen=True)
class Archive:
    folder: Path
    tournament: Tournament

    def numbers(self) -> list[int]:
        """The games that have a file. Makes the folder if there is none."""
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            found = (_FILE_NAME.fullmatch(path.name) for path in self.folder.iterdir())
            return sorted({int(match[1]) - 1 for match in found if match})
        except OSError as error:
            raise RummikubError(
                f"Cannot keep records in {self.folder}: {error.strerror}."
            ) from error

    def check_code(self) -> None:
        """Refuse the games of a user's bot that has changed since. Otherwise note its code."""
        path, names = self.folder / _DIGESTS, dict.fromkeys(self.tournament.names)
        digests = {name: code_digest(name) for name in names if is_custom(name)}
        try:
            lines = path.read_text("utf-8", "replace").splitlines() if path.exists() else []
            for digest, _, name in (line.partition(" ") for line in lines):
                if digests.get(name, digest) != digest and self.numbers():
                    raise RummikubError(
                        f"{name} has changed since it played the games in {self.folder}. "
                        f"Choose another folder, or remove {path} if it plays just as it did."
                    )
            if digests:
                path.write_text("".join(f"{digests[name]} {name}\n" for name in digests), "utf-8")
        except OSError as error:
            raise RummikubError(f"Cannot keep {path}: {error.strerror}.") from error

    def save(self, outcome: Outcome) -> None:
        assert outcome.record is not None
        path = self._path(outcome.number)
        try:
            path.write_bytes(outcome.record.encode())
        except OSError as error:
            raise RummikubError(f"Cannot write {path}: {error.strerror}.") from error

    def load(self, number: int) -> Outcome | None:
        """The outcome of a game that was played to its end, or None if it is still to play.

        A forfeited game is played again, since a record does not hold the reason.
        """
        path = self._path(number)
        try:
            with path.open("rb") as file:
                content = file.read(MAX_RECORD_BYTES + 1)
        except FileNotFoundError:
            return None
        except OSError as error:
            raise RummikubError(f"Cannot read {path}: {error.strerror}.") from error
        expected = header(self.tournament.start(number)).encode()
        try:
            record = Record.parse(content)
        except RecordError as error:
            if _is_cut_off(content, expected):
                return None
            raise RummikubError(f"{path}: {error} Remove it to play that game again.") from error
        if _VERSION.sub(b"", header(record).encode()) != _VERSION.sub(b"", expected):
            raise RummikubError(
                f"{path} is from a tournament with other bots, rules or seed. "
                "Repeat those to resume it, or choose another folder."
            )
        return self.tournament.outcome(number, record.game) if record.game.is_over else None

    def _path(self, number: int) -> Path:
        return self.folder / f"game-{number + 1:06}.txt"


def _is_cut_off(content: bytes, heading: bytes) -> bool:
    """Whether this is the start of our own record, left by a run that was stopped as it wrote."""
    content, heading = (_VERSION.sub(b"", text) for text in (content, heading))
    return heading.startswith(content[: len(heading)]) and b"\nend" not in content
