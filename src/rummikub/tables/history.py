"""Ended games, as lists show them: no record has to be replayed for this."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from rummikub.core.scoring import Result
from rummikub.tables.messages import Count
from rummikub.tables.state import Seat, TableState

PAGE_LENGTH = 20


@dataclass(frozen=True, slots=True)
class Participant:
    name: str
    player: str | None
    level: str | None
    has_left: bool


@dataclass(frozen=True, slots=True)
class EndedGame:
    """An abandoned one has no scores and no winners."""

    code: str
    number: int
    ended: int
    seats: tuple[Participant, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    turns: int = 0
    """0 if it is not known, and then neither is `hinted`."""
    hinted: bool = False

    def seat_of(self, player: str) -> int | None:
        """Any later seats of theirs were their guests'."""
        return next((n for n, seat in enumerate(self.seats) if seat.player == player), None)


@dataclass(frozen=True, slots=True)
class Dropping:
    """Takes a row off the asker's lists, or puts it back: a game, or with no number a table."""

    code: str
    number: Count = None
    dropped: bool = True

    def __post_init__(self) -> None:
        if not (self.code.isascii() and self.code.isalpha()):
            raise ValueError("a table's code is made of letters")


def ended_game(
    code: str, number: int, ended: int, seats: tuple[Seat, ...], result: Result | None
) -> EndedGame:
    participants = tuple(
        Participant(seat.name, seat.former_player, None, has_left=True)
        if seat.has_left
        else Participant(seat.name, seat.player, seat.level, has_left=False)
        for seat in seats
    )
    scores, winners = (result.scores, result.winners) if result else ((), ())
    return EndedGame(code, number, ended, participants, scores, winners)


def just_ended(state: TableState, now: int) -> EndedGame:
    assert state.game
    game = ended_game(state.code, state.game_number, now, state.seats, state.game.result)
    return replace(game, turns=state.turns, hinted=bool(state.hinted_turns))


def to_stored(game: EndedGame) -> dict[str, Any]:
    return asdict(game)


def from_stored(stored: dict[str, Any]) -> EndedGame:
    read: dict[str, Any] = {
        "seats": tuple(Participant(**seat) for seat in stored["seats"]),
        "scores": tuple(stored["scores"]),
        "winners": tuple(stored["winners"]),
    }
    return EndedGame(**stored | read)


def game_as_json(game: EndedGame, player: str) -> dict[str, Any]:
    return {
        "code": game.code,
        "number": game.number,
        "ended": game.ended,
        "names": [seat.name for seat in game.seats],
        "levels": [seat.level for seat in game.seats],
        "left": [number for number, seat in enumerate(game.seats) if seat.has_left],
        "scores": game.scores,
        "winners": game.winners,
        "your_seat": game.seat_of(player),
    }
