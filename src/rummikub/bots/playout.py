"""Simulating an endgame to its end, with each player following their habit."""

from collections.abc import Iterator

from rummikub.bots.rivals import Guess, Habit
from rummikub.bots.table_solver import TableSolver
from rummikub.core.game import View, closing_turns
from rummikub.core.scoring import final_total, rack_total, score_totals
from rummikub.core.tiles import JOKER, Tiles, holds, without, without_jokers

LOWEST_TO_SHED = (11, 8, 5)

_WORTH_OF_A_WIN = 10_000
"""More than any score, so that points only break ties."""


def play_out(view: View, solver: TableSolver, tiles: Tiles, guess: Guess) -> int:
    """What it is worth to play `tiles` now, or to pass if there are none."""
    racks, opened = list(guess.racks), list(view.opened)
    rules, seat = view.rules, view.seat
    closing = closing_turns(rules, view.passes, view.history)
    while True:
        closing = 0 if tiles and rules.empty_pool == "until_all_pass" else closing + 1
        if tiles:
            solver = solver.after(tiles)
            racks[seat], opened[seat] = without(racks[seat], tiles), True
        if closing >= view.players or not racks[seat]:
            break
        seat = (seat + 1) % view.players
        others = racks[:seat] + racks[seat + 1 :]
        tiles = _reply(solver.for_player(opened[seat]), guess.habits[seat], racks[seat], others)
    totals = [
        final_total(rack_total(rack, rules), rules, opened=has_opened)
        for rack, has_opened in zip(racks, opened, strict=True)
    ]
    result = score_totals(totals, [*map(len, racks)])
    return _WORTH_OF_A_WIN * (view.seat in result.winners) + result.scores[view.seat]


def from_number(lowest: int, rack: Tiles) -> Tiles:
    return tuple(tile for tile in rack if tile is JOKER or tile.number >= lowest)


def harmless_tiles(targets: Tiles, theirs: Tiles, solver: TableSolver, rack: Tiles) -> Tiles:
    """As much of `rack`, high tiles first, as gives a rival's `targets` no set to join."""
    harmless: Tiles = ()
    for tile in sorted(rack, key=lambda tile: (-tile.number, tile)):
        if holds(solver.unplayable_tiles(theirs, (*harmless, tile)), targets):
            harmless += (tile,)
    return harmless


def _reply(solver: TableSolver, habit: Habit, rack: Tiles, others: list[Tiles]) -> Tiles:
    if habit is Habit.EAGER or not solver.opened:
        return solver.best_tiles(rack)
    if solver.can_play(rack):
        return rack
    return _shed(solver, rack, others) if habit is Habit.SHREWD else ()


def _shed(solver: TableSolver, rack: Tiles, others: list[Tiles]) -> Tiles:
    """Lay enough to have the lowest total, but nothing that lets a lone rival go out."""
    rules = solver.rules
    excess = rack_total(rack, rules) - min(rack_total(other, rules) for other in others)
    if excess < 0:
        return ()
    rival = others[0] if len(others) == 1 else ()
    for part in _parts_safest_first(solver, rack, rival):
        if rack_total(part, rules) > excess:
            tiles = solver.best_tiles(part, "points")
            if rack_total(tiles, rules) > excess and not solver.after(tiles).can_play(rival):
                return tiles
    return ()


def _parts_safest_first(solver: TableSolver, rack: Tiles, rival: Tiles) -> Iterator[Tiles]:
    numbered = without_jokers(rack)
    if stuck := solver.unplayable_tiles(rival):
        yield harmless_tiles(stuck, rival, solver, numbered)
    yield from (from_number(lowest, numbered) for lowest in LOWEST_TO_SHED)
    yield numbered
    yield rack
