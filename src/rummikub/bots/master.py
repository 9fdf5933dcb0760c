"""`master`: plays only to win, by the model's chances and, on an empty pool, by playouts."""

from collections.abc import Sequence
from statistics import fmean

from rummikub.bots.base import Searcher
from rummikub.bots.endgame import endgame_play
from rummikub.bots.model.features import MASTER, Outlook
from rummikub.bots.model.networks import Figures, trained_model
from rummikub.bots.rivals import guesses
from rummikub.bots.small_plays import smallest_play
from rummikub.bots.table_solver import TableSolver
from rummikub.core.game import View
from rummikub.core.moves import Move
from rummikub.core.tiles import Tiles, without_jokers

_LEAD_TO_PLAY = 0.03
"""In log-odds. Drawing is usually right, so a smaller lead for a play is likelier to be noise."""


class Master(Searcher):
    def choose_quickly(self, view: View) -> Move | None:
        """Never in the endgame, where fewer steps give a weaker move instead of an error."""
        return super().choose_quickly(view) if view.pool_size else None

    def choose_tiles(self, view: View, solver: TableSolver) -> Tiles:
        if solver.can_play(view.rack):
            return view.rack
        if not view.pool_size:
            rng = self.rng(view)
            return endgame_play(view, solver, guesses(view, solver, rng), rng)
        return self.choose_among(view, solver, choices_for(view, solver))

    def choose_among(self, view: View, solver: TableSolver, choices: list[Tiles]) -> Tiles:
        if len(choices) == 1:
            return choices[0]
        estimates = trained_model().log_odds(*figures_for(view, solver, choices))
        return choices[best_of(estimates)]


def choices_for(view: View, solver: TableSolver) -> list[Tiles]:
    """A draw, the least that it can lay, and the most. It spends a joker only to open."""
    numbered = without_jokers(view.rack)
    most = solver.best_tiles(numbered)
    least = smallest_play(view, solver, numbered if most or view.has_opened else view.rack)
    return list(dict.fromkeys([(), least, most]))


def figures_for(
    view: View, solver: TableSolver, choices: Sequence[Tiles]
) -> tuple[Figures, list[Figures]]:
    outlook = Outlook(view, solver)
    return [*MASTER, *outlook.figures], [outlook.after(tiles) for tiles in choices]


def best_of(estimates: Sequence[Sequence[float]]) -> int:
    """The first choice is the draw. Rounding keeps machines from differing over a near tie."""
    worth = [round(fmean(one) - _LEAD_TO_PLAY * bool(n), 6) for n, one in enumerate(estimates)]
    return worth.index(max(worth))
