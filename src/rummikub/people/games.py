"""Ended games, as lists show them: no record has to be replayed for this."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NotRequired, TypedDict, cast

from rummikub.core.record import with_player_names
from rummikub.tables.state import TableState

PAGE_LENGTH = 20
HIGHEST_SCORE = 9999
"""The most that a correction or a download may claim."""


@dataclass(frozen=True, slots=True)
class Participant:
    name: str
    """On a server, a person's is stored as the id under which it is looked up."""
    player: str | None
    level: str | None
    has_left: bool
    is_guest: bool = False
    """The game is then on that player's list, but not in their record."""


@dataclass(frozen=True, slots=True)
class EndedGame:
    """A game that was abandoned, or counts for nothing, has no scores and no winners."""

    code: str
    number: int
    ended: int
    seats: tuple[Participant, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    turns: int = 0
    """0 if it is not known, and then neither is `hinted`."""
    hinted: bool = False
    is_void: bool = False
    ratings: tuple[int, ...] = ()
    """Its one person's, before and after it, if it was rated."""
    event: str = ""
    """Its id, for a game that was played there with real tiles, and so has no record."""
    source: str = ""
    """What identifies such a game, in place of a record."""
    is_among_strangers: bool = False
    seat_ratings: tuple[tuple[int, ...], ...] = ()
    """Among strangers: each seat's, before and after it. One from a download has none."""

    @property
    def key(self) -> str:
        return f"{self.code}-{self.number}"

    @property
    def players(self) -> dict[str, int]:
        """The seat of each: their first own one, or else their first guest's."""
        seats = sorted(enumerate(self.seats), key=lambda pair: pair[1].is_guest)
        return {seat.player: number for number, seat in reversed(seats) if seat.player}

    def voided(self) -> "EndedGame":
        return replace(self, scores=(), winners=(), is_void=True)

    def ratings_of(self, number: int) -> tuple[int, ...]:
        return self.seat_ratings[number] if self.seat_ratings else self.ratings

    def is_own(self, number: int) -> bool:
        """Whether the seat's player sat in it themselves."""
        seat = self.seats[number]
        return not seat.is_guest and self.players.get(seat.player or "") == number


class StoredParticipant(TypedDict):
    name: str
    player: str | None
    level: str | None
    has_left: bool
    is_guest: NotRequired[bool]


class StoredGame(TypedDict):
    """A game that an earlier release stored may lack the keys that are not required."""

    code: str
    number: int
    ended: int
    seats: Sequence[StoredParticipant]
    scores: Sequence[int]
    winners: Sequence[int]
    turns: NotRequired[int]
    hinted: NotRequired[bool]
    is_void: NotRequired[bool]
    ratings: NotRequired[Sequence[int]]
    event: NotRequired[str]
    source: NotRequired[str]
    is_among_strangers: NotRequired[bool]
    seat_ratings: NotRequired[Sequence[Sequence[int]]]


class EndedGameJson(TypedDict):
    code: str
    number: int
    ended: int
    names: list[str]
    levels: list[str | None]
    left: list[int]
    scores: Sequence[int]
    winners: Sequence[int]
    void: bool
    hinted: bool
    your_seat: int | None
    your_ratings: Sequence[int]
    event: NotRequired[str]
    """The id of the event at which it was played with real tiles. Such a game has no record."""
    among_strangers: NotRequired[bool]


class ExportedGameJson(EndedGameJson):
    record: str
    """For a game with real tiles, its `source`. Empty while a duplicate deal is in use."""


class HistoryPageJson(TypedDict):
    games: list[EndedGameJson]
    next: int | None
    """The `before` of the following page, if there is one."""


def game_just_ended(state: TableState, now: int) -> EndedGame:
    game = replace(ended_game(state, now), is_among_strangers=state.is_among_strangers)
    return replace(game, turns=state.turns, hinted=bool(state.hinted_turns), is_void=state.is_void)


def ended_game(state: TableState, ended: int) -> EndedGame:
    participants = tuple(
        Participant(s.name, s.owner, s.level if s.is_computer else None, s.has_left, s.is_guest)
        for s in state.seats
    )
    scores, winners = (state.result.scores, state.result.winners) if state.result else ((), ())
    return EndedGame(state.code, state.game_number, ended, participants, scores, winners)


def identity_of(record: str) -> str:
    """A game is its deal and its moves, wherever it is stored and whatever its players' names."""
    return hashlib.sha256(with_player_names(record, ()).encode()).hexdigest()[:32]


def to_stored(game: EndedGame) -> StoredGame:
    return cast(StoredGame, _fields_of(game) | {"seats": tuple(map(_fields_of, game.seats))})


def _fields_of(value: EndedGame | Participant) -> dict[str, object]:
    """`asdict` copies each number too, which took a third of the time to restore a backup."""
    return {name: getattr(value, name) for name in value.__dataclass_fields__}


def from_stored(stored: StoredGame) -> EndedGame:
    return EndedGame(
        code=stored["code"],
        number=stored["number"],
        ended=stored["ended"],
        seats=tuple(Participant(**seat) for seat in stored["seats"]),
        scores=tuple(stored["scores"]),
        winners=tuple(stored["winners"]),
        turns=stored.get("turns", 0),
        hinted=stored.get("hinted", False),
        is_void=stored.get("is_void", False),
        ratings=tuple(stored.get("ratings", ())),
        event=stored.get("event", ""),
        source=stored.get("source", ""),
        is_among_strangers=stored.get("is_among_strangers", False),
        seat_ratings=tuple(map(tuple, stored.get("seat_ratings", ()))),
    )


def game_as_json(game: EndedGame, own_seat: int | None) -> EndedGameJson:
    if own_seat is not None and game.seats[own_seat].is_guest:
        own_seat = None
    listed: EndedGameJson = {
        "code": game.code,
        "number": game.number,
        "ended": game.ended,
        "names": [seat.name for seat in game.seats],
        "levels": [seat.level for seat in game.seats],
        "left": [number for number, seat in enumerate(game.seats) if seat.has_left],
        "scores": game.scores,
        "winners": game.winners,
        "void": game.is_void,
        "hinted": game.hinted,
        "your_seat": own_seat,
        "your_ratings": () if own_seat is None else game.ratings_of(own_seat),
        "among_strangers": game.is_among_strangers,
    }
    if game.event:
        listed["event"] = game.event
    return listed
