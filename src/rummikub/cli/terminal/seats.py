"""Who is playing."""

from collections.abc import Sequence

from rummikub.bots import LEVELS
from rummikub.bots.custom import is_custom
from rummikub.core.errors import RummikubError
from rummikub.core.rules import check_players
from rummikub.tables.seats import Seat, with_computers_named

YOU = "You"
MAX_NAME_LENGTH = 20
KEYBOARD = "keyboard"
"""The device that all the people share."""
_DEFAULT_RIVAL = "medium"
"""As docs/terminal.md promises for `rummikub play` with no computer named."""


def seats_for(players: Sequence[str], *, watch: bool) -> tuple[Seat, ...]:
    """A level is a computer, and any other word a person. Whoever is missing is filled in."""
    words = [player.strip() for player in players]
    has_people = any(not _level_named(word) for word in words)
    if watch and has_people:
        raise RummikubError(
            f"With --watch every player is a computer: {', '.join(LEVELS)}, or module:Name."
        )
    if not (watch or has_people):
        words.insert(0, YOU)
    if len(words) < 2:
        words += [_DEFAULT_RIVAL] * 2
    check_players(len(words))
    seats = with_computers_named(tuple(map(_seat_for, words)))
    if len({seat.name.casefold() for seat in seats}) < len(seats):
        raise RummikubError("Give each player a different name.")
    return seats


def _level_named(word: str) -> str | None:
    if is_custom(word):
        return word
    return word.lower() if word.lower() in LEVELS else None


def _seat_for(name: str) -> Seat:
    if level := _level_named(name):
        return Seat("", level=level)
    if not (0 < len(name) <= MAX_NAME_LENGTH and name.isprintable()):
        raise RummikubError(
            f"A name is 1 to {MAX_NAME_LENGTH} printable characters, not {name[:40]!r}."
        )
    return Seat(YOU if name.lower() == YOU.lower() else name, player=KEYBOARD)
