"""What a player might have done with a turn, and the chance of winning after each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rummikub.bots.limited_search import limited_play
from rummikub.bots.table_solver import TableSolver
from rummikub.coach.review.chances import Chance, Chances
from rummikub.core.game import View
from rummikub.core.tiles import Table, Tiles, without_jokers
from rummikub.solver import sets_broken

_BREAK_LIMITS = (0, 1, 3)
"""Plays that break at most so many sets are compared too, even if a bigger play exists."""


@dataclass(frozen=True, slots=True)
class Choice:
    played: Tiles
    """Empty for a draw or a pass."""
    table: Table
    broken: int
    chance: Chance

    def lays(self, tiles: Tiles) -> bool:
        """Two plays of the same tiles are one choice, however they leave the table."""
        return sorted(tiles) == sorted(self.played)


def options(view: View, solver: TableSolver) -> dict[Tiles, Table]:
    """The choices worth weighing, as the table that each leaves, the simplest first."""
    tables: dict[Tiles, Table] = {(): view.table}
    for tiles in _plays(view, solver):
        if tiles not in tables:
            tables[tiles] = solver.table_after(tiles, tidy=True)
    return tables


def weigh(view: View, chances: Chances, choices: Sequence[tuple[Tiles, Table]]) -> list[Choice]:
    """All at once, since most of the model's work is the same for each."""
    return [
        Choice(played, table, sets_broken(view.table, table), chance)
        for (played, table), chance in zip(choices, chances.after_each(choices), strict=True)
    ]


def _plays(view: View, solver: TableSolver) -> Iterator[Tiles]:
    racks = dict.fromkeys([without_jokers(view.rack), view.rack])
    for rack in racks:
        for limit in _BREAK_LIMITS:
            if play := limited_play(solver, rack, dict.fromkeys(rack, limit), limit):
                yield play.played
    yield from map(solver.best_tiles, racks)
    if view.pool_size <= view.players:
        yield solver.best_tiles(view.rack, "points")
