"""Who is playing."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from rummikub.bots import DEFAULT_LEVEL, LEVELS
from rummikub.core.errors import RummikubError
from rummikub.core.rules import check_players

YOU = "You"
MAX_NAME_LENGTH = 20


@dataclass(frozen=True)
class Seat:
    name: str
    level: str | None = None
    """A computer's level; None for a person."""

    def does(self, verb: str) -> str:
        """ "Ann draws", or "You draw"."""
        return f"{self.name} {self.conjugate(verb)}"

    def conjugate(self, verb: str) -> str:
        if self.name == YOU:
            return verb
        return f"{verb}es" if verb.endswith("s") else f"{verb}s"


def seats_for(players: Sequence[str], *, watch: bool) -> tuple[Seat, ...]:
    """A level is a computer, and any other word a person. Whoever is missing is filled in."""
    numbers = count(1)
    words = [player.strip() for player in players]
    has_people = any(word.lower() not in LEVELS for word in words)
    if watch and has_people:
        raise RummikubError(f"With --watch every player is a computer: {', '.join(LEVELS)}.")
    if not (watch or has_people):
        words.insert(0, YOU)
    if len(words) < 2:
        words += [DEFAULT_LEVEL] * 2
    check_players(len(words))
    seats = tuple(
        Seat(f"Computer {next(numbers)}", word.lower()) if word.lower() in LEVELS else _person(word)
        for word in words
    )
    if len({seat.name.casefold() for seat in seats}) < len(seats):
        raise RummikubError("Give each player a different name.")
    return seats


def _person(name: str) -> Seat:
    if not (0 < len(name) <= MAX_NAME_LENGTH and name.isprintable()):
        raise RummikubError(
            f"A name is 1 to {MAX_NAME_LENGTH} printable characters, not {name[:40]!r}."
        )
    return Seat(YOU if name.lower() == YOU.lower() else name)
