"""A person's chance of winning after a choice, by the model that `master` plays by."""

from dataclasses import dataclass, replace
from math import tanh
from operator import sub
from statistics import fmean, stdev

from rummikub.bots.limited_search import limited_play
from rummikub.bots.model.features import Outlook, Style
from rummikub.bots.model.networks import Figures, trained_model, weighted_sum
from rummikub.bots.table_solver import TableSolver
from rummikub.coach.review.situations import Situation
from rummikub.core.tiles import Table, Tiles, without

_LEAST_LEAD = 0.03
"""The networks have the same features and shape, so they share errors that the spread hides."""


@dataclass(frozen=True, slots=True)
class Chance:
    estimates: tuple[float, ...]
    """One from each network."""

    @property
    def mean(self) -> float:
        return fmean(self.estimates)

    def surely_beats(self, other: "Chance") -> bool:
        """Whether its lead is beyond the noise."""
        leads: list[float] = list(map(sub, self.estimates, other.estimates))
        return fmean(leads) > _LEAST_LEAD + stdev(leads)


class Chances:
    """Those of one turn."""

    def __init__(self, situation: Situation, solver: TableSolver) -> None:
        self._situation = situation
        self._solver = solver
        self.outlook = Outlook(situation.view, solver)

    def after(self, played: Tiles, table: Table) -> Chance:
        """A draw is worth what it might have brought, not what it did."""
        model = trained_model()
        if len(played) == len(self._situation.view.rack):
            return Chance((1.0,) * len(model.networks))
        style = Style(
            0, *(weighted_sum(one, self._situation.signs) for one in model.style_from_signs)
        )
        (estimates,) = model.log_odds(
            [*style, *self.outlook.figures], [self.figures(played, table)]
        )
        return Chance(tuple((1 + tanh(model.calibrated(one) / 2)) / 2 for one in estimates))

    def figures(self, played: Tiles, table: Table) -> Figures:
        rack = without(self._situation.view.rack, played)
        solver = replace(self._solver, table=table, opened=True)
        plain = limited_play(solver, rack, dict.fromkeys(rack, 0), 0)
        return self.outlook.after(played, without(rack, plain.played) if plain else rack)
