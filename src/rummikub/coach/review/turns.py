"""What each turn of a recorded game could have been."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from rummikub.coach.hints import search_in
from rummikub.core.game import Game, last_drawn, states
from rummikub.core.moves import Turn
from rummikub.core.position import Position
from rummikub.core.tiles import Tiles
from rummikub.solver import TooHardError

Missed = Literal["win", "opening", "play"]

_GRADING_STEPS = 5_000
"""Enough to grade most plays that a person could have seen, and little for a game's worth."""


@dataclass(frozen=True, slots=True)
class ReviewedTurn:
    before: Game
    turn: Turn
    drawn: Tiles
    best: Tiles | None
    """The tiles of a biggest play: empty if there was no play, None if it was too hard to tell."""

    @property
    def missed(self) -> Missed | None:
        """Only a missed win is surely a mistake: holding tiles back can be good play."""
        seat, played = self.turn.seat, self.turn.played
        if not self.best:
            return None
        if len(played) < len(self.best) == len(self.before.racks[seat]):
            return "win"
        if played:
            return None
        return "play" if self.before.opened[seat] else "opening"

    @property
    def broken(self) -> int | None:
        """The fewest sets that the missed play breaks, if that is quickly proved."""
        if not (self.best and self.missed):
            return None
        try:
            play = search_in(self.before.view().position, self.best, _GRADING_STEPS).tidiest()
        except TooHardError:
            return None
        return play.broken if play and play.is_tidiest else None


def review_turns(game: Game) -> Iterator[ReviewedTurn]:
    for before, after in pairwise(states(game)):
        yield ReviewedTurn(
            before, after.history[-1], last_drawn(after), _best(before.view().position)
        )


def _best(position: Position) -> Tiles | None:
    try:
        return search_in(position).best_tiles()
    except TooHardError:
        return None
