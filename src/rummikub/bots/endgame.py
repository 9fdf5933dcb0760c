"""Choosing a play once the pool is empty, by playing each candidate out on guessed racks.

With two players the racks are known, and only the rival's habit is guessed.
"""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from random import Random

from rummikub.bots.plays import STEPS_A_TURN, Position
from rummikub.bots.rivals import Guess, Habit, guesses
from rummikub.bots.thrift import smallest_play, without_jokers
from rummikub.core.scoring import rack_total, score_totals
from rummikub.core.tiles import JOKER, NUMBERS, Tiles, without
from rummikub.core.view import View

_CANDIDATES = 24
_GUESSES_BY_ROUND = (4, 8, 16, 32)
_STEPS_TO_THINK = STEPS_A_TURN // 3
_WORTH_OF_A_WIN = 10_000
"""In points, which therefore only break ties."""

_LOWEST_TO_SHED = (11, 8, 5)


def endgame_play(view: View, position: Position, dice: Random) -> Tiles:
    """The best candidate. Each round drops the worse half, and the next makes more guesses."""
    worth = dict.fromkeys(_candidates(view, position, dice), 0)
    deals = guesses(view, position, dice)
    play_out = cache(lambda tiles, guess: _play_out(view, position, tiles, guess))
    for count in _GUESSES_BY_ROUND:
        for guess in islice(deals, count if len(worth) > 1 else 0):
            for tiles in worth:
                worth[tiles] += play_out(tiles, guess)
            if position.work.steps > _STEPS_TO_THINK:
                return max(worth, key=worth.__getitem__)
        ranked = sorted(worth, key=worth.__getitem__, reverse=True)
        worth = {tiles: worth[tiles] for tiles in ranked[: (len(ranked) + 1) // 2]}
    return next(iter(worth))


def _candidates(view: View, position: Position, dice: Random) -> list[Tiles]:
    plays: dict[Tiles, None] = {(): None}
    for rack in islice(_parts_of(view, position, dice), 2 * _CANDIDATES):
        plays[position.best(rack, "points")] = None
        # The whole rack comes first: if it has no play, no part of it has.
        if len(plays) in (1, _CANDIDATES) or position.work.steps > _STEPS_TO_THINK // 8:
            break
    return list(plays)


def _parts_of(view: View, position: Position, dice: Random) -> Iterator[Tiles]:
    """Parts of the rack to play from, the likeliest first."""
    numbered = without_jokers(view.rack)
    yield view.rack
    yield from (_from(lowest, numbered) for lowest in _LOWEST_TO_SHED)
    yield numbered
    yield smallest_play(view, position, numbered)
    yield from (_from(lowest, numbered) for lowest in reversed(NUMBERS))
    while True:
        lowest, share = dice.choice(NUMBERS[:9]), dice.choice((0.6, 0.8, 0.9))
        faces = [tile for tile in sorted(set(view.rack)) if dice.random() < share]
        yield _from(lowest, tuple(tile for tile in view.rack if tile in faces))


def _from(lowest: int, rack: Tiles) -> Tiles:
    return tuple(tile for tile in rack if tile is JOKER or tile.number >= lowest)


def _play_out(view: View, position: Position, tiles: Tiles, guess: Guess) -> int:
    """What playing `tiles` now is worth, if everyone then follows their habit."""
    racks, opened = list(guess.racks), list(view.opened)
    totals = [rack_total(rack, view.rules) for rack in racks]
    seat, passes = view.seat, view.passes
    while True:
        passes = 0 if tiles else passes + 1
        if tiles:
            position = position.after(tiles)
            racks[seat], opened[seat] = without(racks[seat], tiles), True
            totals[seat] = rack_total(racks[seat], view.rules)
        if passes == view.players or not racks[seat]:
            break
        seat = (seat + 1) % view.players
        excess = totals[seat] - min(totals[:seat] + totals[seat + 1 :])
        tiles = _reply(position.for_player(opened[seat]), racks[seat], guess.habits[seat], excess)
    result = score_totals(totals, [len(rack) for rack in racks])
    return _WORTH_OF_A_WIN * (view.seat in result.winners) + result.scores[view.seat]


def _reply(position: Position, rack: Tiles, habit: Habit, excess: int) -> Tiles:
    """`excess` is how far the rack's total is above the lowest of the others."""
    if habit is Habit.EAGER or not position.opened:
        return position.best(rack)
    if position.takes(rack):
        return rack
    if habit is Habit.PATIENT or excess < 0:
        return ()
    for lowest in _LOWEST_TO_SHED:
        high = _from(lowest, rack)
        if rack_total(high, position.rules) > excess:
            tiles = position.best(high, "points")
            if rack_total(tiles, position.rules) > excess:
                return tiles
    return position.best(rack, "points")
