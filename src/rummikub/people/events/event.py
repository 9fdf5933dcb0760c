"""All that is stored of an event. Rounds, tables and games count from 1, and entrants from 0."""

import hmac
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeVar

from rummikub.people.events.terms import Terms
from rummikub.tables.errors import RefusedError, require
from rummikub.tables.tokens import new_secret

_T = TypeVar("_T")

Status = Literal["playing", "resting", "left"]
"""Someone who is resting sits the next round out, and then plays again."""


@dataclass(slots=True)
class Entrant:
    name: str
    """Empty if they were removed before they had played."""
    lot: int
    """Random. It orders those whom the standings cannot separate."""
    status: Status = "playing"
    player: str | None = None
    """Who has this name on their device."""
    member: int | None = None
    """In the event's circle."""


@dataclass(slots=True)
class Assistant:
    id: str
    player: str
    name: str


@dataclass(slots=True)
class NameRequest:
    """A device asks the organiser for a name that it cannot simply take."""

    player: str
    entrant: int
    code: str


@dataclass(slots=True)
class GameResult:
    players: list[int]
    """Entrants, in seat order. Someone at the table may have missed the game."""
    scores: list[int]
    winners: list[int]
    """Indexes into `players`, as are `stand_ins`."""
    at: int
    by: str | None = None
    """The player who entered it, unless it came from an online table."""
    is_confirmed: bool = False
    """By a second person, or by the organiser."""
    stand_ins: list[int] = field(default_factory=list)

    def agrees_with(self, other: "GameResult") -> bool:
        return self._by_entrant() == other._by_entrant()

    def _by_entrant(self) -> set[tuple[int, int, bool]]:
        seats = enumerate(zip(self.players, self.scores, strict=True))
        return {(entrant, score, seat in self.winners) for seat, (entrant, score) in seats}


@dataclass(slots=True)
class EventGame:
    result: GameResult | None = None
    objections: list[GameResult] = field(default_factory=list)
    """Entries that disagree with the result, which counts until the organiser decides."""
    replaced: list[GameResult] = field(default_factory=list)
    revision: int = 0


@dataclass(slots=True)
class EventTable:
    seats: list[int]
    games: list[EventGame]
    code: str | None = None
    """The online table's code, once it is dealt."""
    games_left: int = 0
    """How many games the online table has yet to finish."""

    @property
    def has_results(self) -> bool:
        return any(game.result for game in self.games)


@dataclass(slots=True)
class Round:
    tables: list[EventTable]
    seated: int
    """When, in seconds since 1970."""
    is_final: bool = False
    carries: bool = False
    """Whether the finalists keep what they had."""
    rested: list[int] = field(default_factory=list)
    began: int | None = None
    seed: str | None = None
    """What fixes its deals, in duplicate play."""

    @property
    def is_in_play(self) -> bool:
        """Whether an online table has games left."""
        return any(table.games_left for table in self.tables)

    def table_of(self, entrant: int) -> EventTable | None:
        return next((table for table in self.tables if entrant in table.seats), None)


class Place(NamedTuple):
    """Where a game is in its event."""

    round: int
    table: int
    game: int


@dataclass(slots=True)
class Event:
    id: str
    name: str
    terms: Terms
    organiser: str | None
    """None once they have deleted their data, if they had no assistant to take over."""
    created: int
    circle: str | None = None
    secret: str = field(default_factory=new_secret)
    """The keys in its links are derived from this."""
    assistants_dismissed: int = 0
    assistants: list[Assistant] = field(default_factory=list)
    entrants: list[Entrant] = field(default_factory=list)
    requests: list[NameRequest] = field(default_factory=list)
    rounds: list[Round] = field(default_factory=list)
    is_over: bool = False

    @property
    def players(self) -> set[str]:
        """Those whose lists it is on."""
        return set(filter(None, (self.organiser, *(one.player for one in self.holders))))

    @property
    def holders(self) -> list[Entrant | Assistant | NameRequest]:
        """All that may name a player, but the organiser."""
        return [*self.entrants, *self.assistants, *self.requests]

    @property
    def door_key(self) -> str:
        return self._key("door")

    @property
    def assistant_key(self) -> str:
        """It changes when one is dismissed, so that they cannot come back by it."""
        return self._key(f"assistant {self.assistants_dismissed}")

    def table_key(self, number: int) -> str:
        """The same in every round, so that one printed code can stay on the table."""
        return self._key(f"table {number}")

    def is_official(self, player: str) -> bool:
        return player == self.organiser or any(one.player == player for one in self.assistants)

    def require_official(self, player: str) -> None:
        require(self.is_official(player), "not_organiser")

    def entrant(self, number: int) -> Entrant:
        require(number in range(len(self.entrants)) and self.entrants[number].name, "no_entrant")
        return self.entrants[number]

    def entrant_of(self, player: str) -> int | None:
        return next((n for n, one in enumerate(self.entrants) if one.player == player), None)

    def round(self, number: int) -> Round:
        return _numbered(self.rounds, number, "round")

    def table(self, round_number: int, number: int) -> EventTable:
        return _numbered(self.round(round_number).tables, number, "table")

    def game(self, place: Place) -> EventGame:
        return _numbered(self.table(place.round, place.table).games, place.game, "game")

    def results(self) -> Iterator[tuple[Place, GameResult]]:
        for round_number, played in enumerate(self.rounds, 1):
            for table_number, table in enumerate(played.tables, 1):
                for number, game in enumerate(table.games, 1):
                    if game.result:
                        yield Place(round_number, table_number, number), game.result

    def _key(self, purpose: str) -> str:
        return hmac.new(self.secret.encode(), purpose.encode(), "sha256").hexdigest()[:20]


def _numbered(things: Sequence[_T], number: int, kind: str) -> _T:
    if not 1 <= number <= len(things):
        raise RefusedError("not_in_event", f"There is no {kind} {number}.", {"kind": kind})
    return things[number - 1]
