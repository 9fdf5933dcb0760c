"""A player's turns, each with the signs of skill that had been seen by then."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from math import log, log1p
from statistics import fmean

from rummikub.bots.table_solver import TableSolver, TurnBudget
from rummikub.coach.review.solver import CachingSolver
from rummikub.core.game import Game, View, states
from rummikub.core.moves import Turn
from rummikub.core.tiles import without_jokers
from rummikub.solver import SERVER_BUDGET, TooHardError, is_compiled, sets_broken

STEPS_TO_WEIGH_A_TURN = 2 * SERVER_BUDGET // (1 if is_compiled() else 40)
"""The app gets as many as a server, since a review shows a progress bar."""


@dataclass(frozen=True, slots=True)
class Situation:
    """One of a player's turns as it began, and what they then did."""

    view: View
    turn: Turn
    signs: Sequence[float]
    """From earlier turns alone, so that no choice is credited with its maker's skill."""

    def solver(self) -> TableSolver:
        budget = TurnBudget(limit=STEPS_TO_WEIGH_A_TURN)
        return CachingSolver(self.view.table, self.view.rules, self.view.has_opened, budget)


def situations(game: Game, seat: int) -> Iterator[Situation]:
    broken: list[list[int]] = [[] for _ in game.racks]
    found_all: list[bool] = []
    held_back: list[bool] = []
    for before, after in pairwise(states(game)):
        turn = after.history[-1]
        if turn.seat == seat:
            view = before.view()
            situation = Situation(view, turn, _signs(view, broken, found_all, held_back))
            yield situation
            with suppress(TooHardError):
                if most := situation.solver().best_tiles(without_jokers(view.rack)):
                    found_all.append(len(turn.played) >= len(most))
                    held_back.append(not turn.played and len(most) > 3)
        if turn.played:
            broken[turn.seat].append(sets_broken(before.table, turn.table))


def _signs(
    view: View, broken: list[list[int]], found_all: list[bool], held_back: list[bool]
) -> list[float]:
    """People who see more break more sets. After a change here, train the model again."""
    rivals = [seat for seat in range(view.players) if seat != view.seat]
    return [
        log(view.players),
        log1p(len(view.history) / view.players),
        _smoothed_mean(0.5, broken[view.seat]),
        fmean(_smoothed_mean(0.5, broken[seat]) for seat in rivals),
        _smoothed_mean(0.5, found_all),
        _smoothed_mean(0, held_back),
    ]


def _smoothed_mean(prior: float, samples: Sequence[float]) -> float:
    """A few samples say little, so the prior counts as two more."""
    return (sum(samples) + 2 * prior) / (len(samples) + 2)
