"""Small networks that `scripts/train_model.py` trained, each on its own resample of the games.

Their spread shows how uncertain a chance is.
"""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from operator import mul
from typing import NamedTuple

Figures = Sequence[float]
Neuron = tuple[float, list[float]]
"""A bias and its weights."""

KNOTS = (-20, 0, 1)


class Network(NamedTuple):
    """The first layer is in two parts, since a turn's figures are the same for all its choices."""

    of_turn: list[Neuron]
    of_choice: list[list[float]]
    hidden: list[Neuron]
    output: Neuron

    def log_odds(self, turn: Figures, choices: Sequence[Figures]) -> list[float]:
        sums = [weighted_sum(neuron, turn) for neuron in self.of_turn]
        estimates = []
        for choice in choices:
            first = _activations(list(zip(sums, self.of_choice, strict=True)), choice)
            estimates.append(weighted_sum(self.output, _activations(self.hidden, first)))
        return estimates


class Model(NamedTuple):
    networks: list[Network]
    style_from_signs: list[Neuron]
    """A linear guess at a person's `Style`, less its first field."""
    calibration: Neuron
    """Corrects a person's log-odds, piecewise at `KNOTS`, since a guessed style is less sure."""
    real_shares: list[float]
    """By `Change`: how much of a choice's lead over a person's own is borne out by playouts."""

    def log_odds(self, turn: Figures, choices: Sequence[Figures]) -> Sequence[Sequence[float]]:
        """The log-odds of winning, for each choice by each network. `turn` begins with `Style`."""
        return list(zip(*(one.log_odds(turn, choices) for one in self.networks), strict=True))

    def calibrated(self, log_odds: float) -> float:
        return weighted_sum(self.calibration, [max(log_odds, knot) for knot in KNOTS])


@cache
def trained_model() -> Model:
    networks, *rest = json.loads((files(__package__) / "weights.json").read_bytes())
    return Model([Network(*one) for one in networks], *rest)


def weighted_sum(neuron: Neuron, inputs: Figures) -> float:
    bias, weights = neuron
    return sum(map(mul, weights, inputs), bias)


def _activations(layer: Sequence[Neuron], inputs: Figures) -> list[float]:
    return [max(0.0, sum(map(mul, weights, inputs), bias)) for bias, weights in layer]
