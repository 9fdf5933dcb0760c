"""Guesses at what the other players hold on an empty pool, and at how they will play it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from math import prod
from random import Random

from rummikub.bots.habits import TurnCounts, turn_counts
from rummikub.bots.table_solver import TableSolver
from rummikub.core.game import View
from rummikub.core.tiles import Tile, Tiles


class Habit(Enum):
    """What a player does on an empty pool when they cannot go out."""

    EAGER = auto()
    """Plays all they can."""
    SHREWD = auto()
    """Plays just enough to have the lowest total."""
    PATIENT = auto()
    """Passes."""


_DOUBT = 0.1
"""The weight of a habit that a player's moves contradict. It is not 0, since people vary."""

_HOLDERS_ALIKE = 0.5
"""How often all who hold tiles back have one habit, so that one's pass tells of the others."""

_MOST_LEFT_BY_THE_EAGER = 8


@dataclass(frozen=True, slots=True)
class Guess:
    """A possible rack and habit for each seat."""

    racks: tuple[Tiles, ...]
    habits: tuple[Habit, ...]


def guesses(view: View, solver: TableSolver, rng: Random) -> Iterator[Guess]:
    """Endless deals of the unseen tiles, on an empty pool, that fit how each rival has played."""
    counts = {seat: seen for seat, seen in enumerate(turn_counts(view)) if seat != view.seat}
    feeders = [seat for seat, seen in counts.items() if seen.feeds_table]
    holders = [seat for seat in counts if seat not in feeders]
    beliefs = {seat: _beliefs(seen, view.rack_sizes[seat]) for seat, seen in counts.items()}
    solver = solver.for_player(opened=True)
    playable = (
        {t for t in set(view.unseen) if solver.can_play((t,))} if feeders and holders else set()
    )
    while True:
        racks = [list(rack) for rack in view.sample(rng.getrandbits(64)).racks]
        _swap_playable_tiles(
            playable, [racks[s] for s in feeders], [racks[s] for s in holders], rng
        )
        habits = [Habit.SHREWD] * view.players
        for seat, weights in beliefs.items():
            [habits[seat]] = rng.choices(list(Habit), weights)
        if holders and rng.random() < _HOLDERS_ALIKE:
            together = map(prod, zip(*(beliefs[seat] for seat in holders), strict=True))
            [shared] = rng.choices(list(Habit), list(together))
            habits = [shared if seat in holders else one for seat, one in enumerate(habits)]
        yield Guess(tuple(tuple(sorted(rack)) for rack in racks), tuple(habits))


def _swap_playable_tiles(
    playable: set[Tile], feeders: list[list[Tile]], holders: list[list[Tile]], rng: Random
) -> None:
    """Swap playable tiles from feeders to holders, since a feeder would have laid them."""
    given = [(rack, i) for rack in feeders for i, tile in enumerate(rack) if tile in playable]
    taken = [(rack, i) for rack in holders for i, tile in enumerate(rack) if tile not in playable]
    rng.shuffle(taken)
    for (feeder, i), (holder, j) in zip(given, taken, strict=False):
        if rng.random() > _DOUBT:
            feeder[i], holder[j] = holder[j], feeder[i]


def _beliefs(seen: TurnCounts, rack_size: int) -> list[float]:
    """A weight for each habit, in their order."""
    if seen.feeds_table:
        return [1, _DOUBT, _DOUBT**2]
    if seen.late_plays:
        kept_some_back = rack_size > _MOST_LEFT_BY_THE_EAGER
        return [_DOUBT, 1, _DOUBT**2] if kept_some_back else [1, 0.5, _DOUBT**2]
    if seen.passes:
        return [_DOUBT**2, 0.5, 1]
    return [1, 0.5, 1]
