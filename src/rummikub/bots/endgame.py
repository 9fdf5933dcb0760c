"""Choosing a play once the pool is empty, by playing each candidate out on guessed racks.

With two players the racks are known, and only the rival's habit is guessed.
"""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import islice
from math import sqrt
from random import Random
from statistics import fmean, pstdev

from rummikub.bots.playout import LOWEST_TO_SHED, from_number, harmless_tiles, play_out
from rummikub.bots.rivals import Guess
from rummikub.bots.small_plays import smallest_play
from rummikub.bots.table_solver import TableSolver
from rummikub.core.game import View
from rummikub.core.tiles import NUMBERS, Tiles, without_jokers

_CANDIDATES = 32
_GUESSES_BY_ROUND = (4, 8, 16, 32)
_GUESSES_TO_CONFIRM = 64
_STANDARD_ERRORS = 0.75
_SHARE_OFFERED = 0.8

_WorthOf = Callable[[Tiles, Guess], int]


def endgame_play(view: View, solver: TableSolver, deals: Iterator[Guess], rng: Random) -> Tiles:
    """The best candidate, if it also beats passing on fresh guesses.

    Most plays help the rivals, and the best of many on few guesses has often just been lucky.
    """
    worth_of = cache(partial(play_out, view, solver))
    candidates = _candidates(solver, _parts_of(view, solver, rng, deals))
    tiles = _best_of(candidates, worth_of, deals, solver)
    return tiles if tiles and _beats_passing(tiles, worth_of, deals, solver) else ()


def _best_of(
    candidates: list[Tiles], worth_of: _WorthOf, deals: Iterator[Guess], solver: TableSolver
) -> Tiles:
    """Each round drops the worse half, and the next makes more guesses."""
    worth = dict.fromkeys(candidates, 0)
    for count in _GUESSES_BY_ROUND:
        for guess in islice(deals, count if len(worth) > 1 else 0):
            for tiles in worth:
                worth[tiles] += worth_of(tiles, guess)
            if solver.budget.spent > _step_limit(solver):
                return max(worth, key=worth.__getitem__)
        ranked = sorted(worth, key=worth.__getitem__, reverse=True)
        worth = {tiles: worth[tiles] for tiles in ranked[: (len(ranked) + 1) // 2]}
    return next(iter(worth))


def _beats_passing(
    tiles: Tiles, worth_of: _WorthOf, deals: Iterator[Guess], solver: TableSolver
) -> bool:
    leads = []
    for guess in islice(deals, _GUESSES_TO_CONFIRM):
        leads.append(worth_of(tiles, guess) - worth_of((), guess))
        if solver.budget.spent > 2 * _step_limit(solver):
            break
    return fmean(leads) > _STANDARD_ERRORS * pstdev(leads) / sqrt(len(leads))


def _step_limit(solver: TableSolver) -> int:
    return solver.budget.limit // 3


def _candidates(solver: TableSolver, parts: Iterator[Tiles]) -> list[Tiles]:
    plays: dict[Tiles, None] = {(): None}
    for rack in islice(parts, 2 * _CANDIDATES):
        plays[solver.best_tiles(rack, "points")] = None
        # The whole rack comes first: if it has no play, no part of it has.
        if len(plays) in (1, _CANDIDATES) or solver.budget.spent > _step_limit(solver) // 8:
            break
    return list(plays)


def _parts_of(
    view: View, solver: TableSolver, rng: Random, deals: Iterator[Guess]
) -> Iterator[Tiles]:
    """Parts of the rack to play from, the likeliest first."""
    numbered = without_jokers(view.rack)
    yield view.rack
    yield from (from_number(lowest, numbered) for lowest in LOWEST_TO_SHED)
    yield numbered
    yield smallest_play(view, solver, numbered)
    yield from (from_number(lowest, numbered) for lowest in reversed(NUMBERS[1::2]))
    for guess in deals:
        rack = numbered
        for seat, theirs in enumerate(guess.racks):
            if seat != view.seat and (stuck := solver.unplayable_tiles(theirs)):
                targets = rng.sample(stuck, rng.randint(1, len(stuck)))
                rack = harmless_tiles(tuple(targets), theirs, solver, rack)
        yield rack
        faces = [tile for tile in sorted(set(view.rack)) if rng.random() < _SHARE_OFFERED]
        yield from_number(rng.choice(NUMBERS[:9]), tuple(t for t in view.rack if t in faces))
