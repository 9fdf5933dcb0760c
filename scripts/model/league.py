"""`master`'s games against a league of all the bots and its own earlier selves."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

import numpy as np

from rummikub.bots.base import Strategy
from rummikub.bots.ladder import LADDER
from rummikub.bots.master import Master, best_of, figures_for
from rummikub.bots.model.networks import Figures
from rummikub.bots.roster import make_strategy
from rummikub.bots.table_solver import TableSolver
from rummikub.core.game import Game, View
from rummikub.core.rules import DEFAULT_RULES, Rules
from rummikub.core.tiles import Tiles
from scripts.model.examples import Array, Episode, Examples

Layers = Sequence[tuple[Array, Array]]
"""The weights and the biases of each layer, with the networks along the first axis."""

_SELF = "an earlier self"
_KINDS = {"hoarder": 8, "patient": 4, "greedy": 5, "hard": 1, "medium": 0.3, _SELF: 0.5}
_KINDS |= {"easy": 0.05} | dict.fromkeys(LADDER, 0.05)
"""Mostly the strong ones, since it beats the others whatever it does."""
_TABLE_SIZES = {2: 4, 3: 12, 4: 46, 5: 8, 6: 30}
_ALL_ALIKE = 0.55
_HOUSE_RULES = {
    "opening_turn": "play_on",
    "empty_pool": "last_round",
    "unopened_penalty": 100,
    "opening_points": 50,
    "jokers": 4,
    "copies": 3,
}
_WITH_A_HOUSE_RULE = 0.02
_EXPLORING = 0.05
_EXPLORING_LATE = 0.2
_LATE_ROUNDS = 3
_OPENS_LATE = 0.5
"""In this share of games it waits to open. Otherwise it would never learn what waiting is worth."""
_SHARE_OF_STEPS = 1 / 200
"""The endgame would take most of the time, and loses little by this."""


@dataclass(frozen=True)
class Learner(Master):
    """It plays by weights in training, and notes what it did."""

    layers: Layers
    explores: bool = False
    opens_at_pool: int | None = None
    episode: Episode = field(default_factory=Episode)

    def choose_among(self, view: View, solver: TableSolver, choices: list[Tiles]) -> Tiles:
        turn, figures = figures_for(view, solver, choices)
        rows = [[*turn, *one] for one in figures]
        made = meant = best_of(log_odds(self.layers, rows).T.tolist()) if len(rows) > 1 else 0
        if self.explores and len(rows) > 1:
            made = self._explore(view, len(rows), meant)
        self.episode.made.append(rows[made])
        self.episode.meant.append(rows[meant])
        return choices[made]

    def _explore(self, view: View, choices: int, meant: int) -> int:
        if not view.has_opened and self.opens_at_pool is not None:
            return int(view.pool_size <= self.opens_at_pool)
        rng, is_late = self.rng(view), view.pool_size <= _LATE_ROUNDS * view.players
        if rng.random() < (_EXPLORING_LATE if is_late else _EXPLORING):
            return rng.choices(range(choices), (3, 5, 1)[:choices])[0]
        return meant


def log_odds(layers: Layers, rows: Sequence[Figures]) -> Array:
    """By network and row. NumPy is many times quicker than the code that plays."""
    values = np.asarray(rows, np.float32)
    for weights, biases in layers[:-1]:
        values = np.maximum(values @ weights + biases, 0)
    return (values @ layers[-1][0] + layers[-1][1])[..., 0]


def house_rules(rng: Random) -> Rules:
    chosen = {
        name: value for name, value in _HOUSE_RULES.items() if rng.random() < _WITH_A_HOUSE_RULE
    }
    return Rules(**chosen) if chosen else DEFAULT_RULES


def play_games(selves: Sequence[Layers], seeds: Sequence[str]) -> Examples:
    """The last of `selves` is the one that learns."""
    return Examples.of(_play(selves, Random(seed)) for seed in seeds)


def _play(selves: Sequence[Layers], rng: Random) -> Episode:
    (players,) = rng.choices(list(_TABLE_SIZES), list(_TABLE_SIZES.values()))
    kinds = rng.choices(list(_KINDS), list(_KINDS.values()), k=players - 1)
    kinds = kinds[:1] * len(kinds) if rng.random() < _ALL_ALIKE else kinds
    game = Game.new(players, rules=house_rules(rng), seed=rng.getrandbits(64))
    opens_at = int(len(game.pool) * rng.random() ** 2) if rng.random() < _OPENS_LATE else None
    learner = Learner(rng.getrandbits(32), False, selves[-1], True, opens_at)
    bots: list[Strategy] = [learner]
    for kind in kinds:
        seed = rng.getrandbits(32)
        is_self = kind == _SELF
        bots.append(
            Learner(seed, False, rng.choice(selves))
            if is_self
            else make_strategy(kind, seed, tidy=False)
        )
    while not (result := game.result):
        game = game.apply(bots[game.turn].choose_with_budget(game.view(), _SHARE_OF_STEPS))
    learner.episode.won = (0 in result.winners) / len(result.winners)
    return learner.episode
