"""A person's chance of winning after a choice, by the model that `master` plays by."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from math import tanh
from operator import sub
from statistics import fmean, stdev

from rummikub.bots.limited_search import limited_play
from rummikub.bots.model.features import Outlook, Style
from rummikub.bots.model.networks import Figures, trained_model, weighted_sum
from rummikub.bots.table_solver import TableSolver
from rummikub.coach.review.situations import Situation
from rummikub.core.tiles import JOKER, Table, Tiles, without

LEAST_LEAD = 0.03
"""The networks have the same features and shape, so they share errors that the spread hides."""


class Change(IntEnum):
    """How another choice differs from the one that was made."""

    LAYS_AS_MANY_OR_MORE = 0
    HOLDS_TILES = 1
    KEEPS_A_JOKER = 2


def change_between(made: Tiles, other: Tiles) -> Change:
    if other.count(JOKER) < made.count(JOKER):
        return Change.KEEPS_A_JOKER
    return Change.HOLDS_TILES if len(other) < len(made) else Change.LAYS_AS_MANY_OR_MORE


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
        margin = fmean(leads) - LEAST_LEAD
        return margin > 0 and margin > stdev(leads)  # `stdev` is exact, and so slow

    def toward(self, other: "Chance", share: float) -> "Chance":
        pairs = zip(self.estimates, other.estimates, strict=True)
        return Chance(tuple(own + share * (theirs - own) for own, theirs in pairs))


class Chances:
    """Estimates the chance of winning after each of one turn's choices."""

    def __init__(self, situation: Situation, solver: TableSolver) -> None:
        self._situation = situation
        self._solver = solver
        self.outlook = Outlook(situation.view, solver)

    def after(self, played: Tiles, table: Table) -> Chance:
        return self.after_each([(played, table)])[0]

    def after_each(self, choices: Sequence[tuple[Tiles, Table]]) -> list[Chance]:
        """A lead over the choice that was made counts only as far as playouts bear it out."""
        turn, shares = self._situation.turn, trained_model().real_shares
        own = (turn.played, turn.table)
        batch = list(dict.fromkeys([own, *choices]))
        chances = dict(zip(batch, self.by_networks(batch), strict=True))
        for (played, table), chance in chances.items():
            if chances[own].mean < chance.mean < 1:
                share = shares[change_between(turn.played, played)]
                chances[played, table] = chances[own].toward(chance, share)
        return [chances[choice] for choice in choices]

    def by_networks(self, choices: Sequence[tuple[Tiles, Table]]) -> list[Chance]:
        """A draw is worth what it might have brought, not what it did."""
        model, situation = trained_model(), self._situation
        style = Style(0, *(weighted_sum(one, situation.signs) for one in model.style_from_signs))
        open_ended = [choice for choice in choices if len(choice[0]) < len(situation.view.rack)]
        figures = [self.figures(*choice) for choice in open_ended]
        log_odds = model.log_odds([*style, *self.outlook.figures], figures)
        chances = {
            choice: Chance(tuple((1 + tanh(model.calibrated(one) / 2)) / 2 for one in estimates))
            for choice, estimates in zip(open_ended, log_odds, strict=True)
        }
        return [chances.get(choice) or Chance((1.0,) * len(model.networks)) for choice in choices]

    def figures(self, played: Tiles, table: Table) -> Figures:
        rack = without(self._situation.view.rack, played)
        solver = replace(self._solver, table=table) if played else self._solver
        plain = limited_play(solver.for_player(opened=True), rack, dict.fromkeys(rack, 0), 0)
        return self.outlook.after(played, without(rack, plain.played) if plain else rack)
