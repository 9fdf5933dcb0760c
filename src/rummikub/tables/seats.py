"""A table's seats, the requests for them and the notices of what became of them."""

from collections.abc import Iterable, Set
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Literal

from rummikub.bots import LADDER_NAMES
from rummikub.bots.custom import is_custom, short_name
from rummikub.tables.names import MAX_NAME_LENGTH, distinct_name

NoticeKind = Literal[
    "given", "taken_back", "invited", "left", "moved", "removed", "declined", "lapsed", "reassigned"
]


@dataclass(frozen=True, slots=True)
class Occupant:
    """Someone who once had a seat."""

    player: str
    name: str
    is_guest: bool


@dataclass(frozen=True, slots=True)
class FormerOwner(Occupant):
    """Someone whose seat the others gave to a stranger, and how far the match had got."""

    first_game: int
    """The number of the first game whose rack the stranger could see."""
    results_before: int
    """How many results of the present match came before that game."""


@dataclass(frozen=True, slots=True)
class Seat:
    """A person's seat has the id of their `player`; a computer's has a `level`."""

    name: str
    player: str | None = None
    level: str | None = None
    is_guest: bool = False
    """Someone else sits here, on that player's device."""
    is_suited: bool = False
    """The level is chosen afresh for each match, to suit the first person seated."""
    covered: bool = False
    """A computer plays for this person until they return."""
    stays_covered: bool = False
    """They were connected when it began, so only a command of theirs ends it."""
    key: str | None = None
    """The hash of a key that moves the seat to another player."""
    has_left: bool = False
    """If there is a `level` too, a computer is finishing the match under this person's name."""
    former_player: str | None = None
    """Whose history has the games, if they have left."""
    displaced: tuple[FormerOwner, ...] = ()
    """Earliest first. Each may take it back."""
    first: Occupant | None = None
    """Who sat down in it, if it has changed hands since. A circle books its games to them."""
    is_program: bool = False
    """Its player has said so. It plays as a person does, but decides nothing for others."""

    @property
    def owner(self) -> str | None:
        """Whose name it bears."""
        return self.player or self.former_player

    @property
    def earlier_occupants(self) -> list[Occupant]:
        return [*self.displaced, self.first] if self.first else [*self.displaced]

    @property
    def is_computer(self) -> bool:
        return bool(self.level) and not self.has_left

    def is_covered(self, present: Set[str]) -> bool:
        """A computer that covers for an absence stops as soon as the player is connected."""
        return self.covered and (self.stays_covered or self.player not in present)


@dataclass(frozen=True, slots=True)
class SeatRequest:
    """A watcher asks for the `seat` that they say is theirs, or with None to play next."""

    id: int
    player: str
    name: str
    """Empty if they ask for a seat, which has a name already."""
    seat: int | None
    granted: bool = False
    code: str = ""
    made: float = 0
    """By `Time.date`."""
    agreed: tuple[str, ...] = ()
    is_program: bool = False


@dataclass(frozen=True, slots=True)
class Notice:
    """What became of a seat. It is stored, so that `player` is told even if they are away."""

    id: int
    kind: NoticeKind
    name: str
    player: str | None
    about: str | None = None
    """Whose `name` it is."""

    def is_for(self, player: str) -> bool:
        is_public = self.kind in ("given", "taken_back", "invited", "left", "reassigned")
        return player == self.player or (is_public and player != self.about)


def displaced_before(
    displaced: Iterable[FormerOwner], player: str | None
) -> tuple[FormerOwner, ...]:
    """Who may still take a seat back from this player: nobody who came after them."""
    return tuple(takewhile(lambda one: one.player != player, displaced))


def with_computers_named(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    named = list(seats)
    computers = [number for number, seat in enumerate(seats) if seat.is_computer]
    taken = [seat.name for number, seat in enumerate(seats) if number not in computers]
    for count, number in enumerate(computers, 1):
        level = seats[number].level or ""
        own_name = (
            short_name(level)[:MAX_NAME_LENGTH] if is_custom(level) else LADDER_NAMES.get(level)
        )
        taken.append(distinct_name(own_name, taken) if own_name else f"Computer {count}")
        named[number] = replace(seats[number], name=taken[-1])
    return tuple(named)
