"""Ended games, as lists show them: no record has to be replayed for this."""

import hashlib
from dataclasses import asdict, dataclass, replace
from typing import Any

from rummikub.core.record import with_player_names
from rummikub.tables.events import GameEnded, ResultVoided
from rummikub.tables.messages import Count
from rummikub.tables.state import TableState

PAGE_LENGTH = 20


@dataclass(frozen=True, slots=True)
class Participant:
    name: str
    """On a server, a person's is stored as the id under which it is looked up."""
    player: str | None
    level: str | None
    has_left: bool


@dataclass(frozen=True, slots=True)
class EndedGame:
    """One that was abandoned, or counts for nothing, has no scores and no winners."""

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

    @property
    def key(self) -> str:
        return f"{self.code}-{self.number}"

    @property
    def players(self) -> dict[str, int]:
        """The seat of each. Any later seats of theirs were their guests'."""
        numbered = reversed(list(enumerate(self.seats)))
        return {seat.player: number for number, seat in numbered if seat.player}

    def is_guest(self, number: int) -> bool:
        return self.players.get(self.seats[number].player or "") != number


@dataclass(frozen=True, slots=True)
class ListedRow:
    """A row of the asker's lists: a game, or with no number a table."""

    code: str
    number: Count = None

    def __post_init__(self) -> None:
        if not (self.code.isascii() and self.code.isalpha()):
            raise ValueError("a table's code is made of letters")


def has_result_to_enter(state: TableState) -> bool:
    """Whether its events end a game, or take the result from one."""
    return GameEnded in state.events or ResultVoided in state.events


def game_just_ended(state: TableState, now: int) -> EndedGame:
    game = ended_game(state, now)
    return replace(game, turns=state.turns, hinted=bool(state.hinted_turns), is_void=state.is_void)


def ended_game(state: TableState, ended: int) -> EndedGame:
    participants = tuple(
        Participant(seat.name, seat.owner, seat.level if seat.is_computer else None, seat.has_left)
        for seat in state.seats
    )
    scores, winners = (state.result.scores, state.result.winners) if state.result else ((), ())
    return EndedGame(state.code, state.game_number, ended, participants, scores, winners)


def identity_of(record: str) -> str:
    """A game is its deal and its moves, wherever it is stored and whatever its players' names."""
    return hashlib.sha256(with_player_names(record, ()).encode()).hexdigest()[:32]


def to_stored(game: EndedGame) -> dict[str, Any]:
    return asdict(game)


def from_stored(stored: dict[str, Any]) -> EndedGame:
    read: dict[str, Any] = {
        "seats": tuple(Participant(**seat) for seat in stored["seats"]),
        **{name: tuple(stored.get(name, ())) for name in ("scores", "winners", "ratings")},
    }
    return EndedGame(**stored | read)


def game_as_json(game: EndedGame, own_seat: int | None) -> dict[str, Any]:
    return {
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
        "your_ratings": () if own_seat is None else game.ratings,
    }
