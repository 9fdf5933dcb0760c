"""`level1` to `level10`: one strategy that plays as people do, with ten sets of parameters."""

from dataclasses import dataclass
from random import Random

from rummikub.bots.base import Searcher
from rummikub.bots.casual import PLAIN_TACTICS
from rummikub.bots.limited_search import OVERLOOKED, EffortLimits, limited_play
from rummikub.bots.small_plays import is_opening_overdue, smallest_play
from rummikub.bots.table_solver import TableSolver
from rummikub.core.game import View
from rummikub.core.tiles import JOKER, Table, Tiles, without_jokers


@dataclass(frozen=True, slots=True)
class Parameters:
    notice_chance: float = 1
    """The chance that it looks at a tile at all, in any one turn."""
    break_chance: float = 1
    """The chance that it then tries breaking one more set for the tile. It is rolled repeatedly."""
    most_broken: int | None = None
    """The most sets that it breaks in a turn. With None it sees every play."""
    keeps_jokers: bool = False
    """It holds its jokers until it goes out, or the pool is empty."""
    lays_least: bool = False
    """It opens with little, and against several rivals lays the least that spares it a draw."""
    draws_up_to: int = 0
    """Against one rival, it draws rather than lay this many tiles or fewer."""


LADDER = {
    "level1": Parameters(notice_chance=0.55, break_chance=0, most_broken=0),
    "level2": Parameters(notice_chance=0.7, break_chance=0.034, most_broken=1),
    "level3": Parameters(notice_chance=0.8, break_chance=0.087, most_broken=1),
    "level4": Parameters(notice_chance=0.9, break_chance=0.127, most_broken=2),
    "level5": Parameters(break_chance=0.195, most_broken=2),
    "level6": Parameters(break_chance=0.31, most_broken=3),
    "level7": Parameters(break_chance=0.43, most_broken=4),
    "level8": Parameters(break_chance=0.51, most_broken=4, keeps_jokers=True),
    "level9": Parameters(break_chance=0.76, most_broken=5, keeps_jokers=True),
    "level10": Parameters(keeps_jokers=True, lays_least=True, draws_up_to=4),
}


@dataclass(frozen=True)
class Level(Searcher):
    parameters: Parameters
    tactics = PLAIN_TACTICS

    def choose_tiles(self, view: View, solver: TableSolver) -> Tiles:
        if not solver.best_tiles(view.rack):
            return ()
        parameters, rng = self.parameters, self.rng(view)
        limits = {tile: self._effort_limit(rng) for tile in sorted(set(view.rack))}
        objective = "tiles" if view.pool_size else "points"
        tiles = self._tiles_found(solver, view.rack, limits, objective)
        if len(tiles) == len(view.rack) or not view.pool_size:
            return tiles
        if parameters.keeps_jokers and JOKER in tiles:
            numbered = self._tiles_found(solver, without_jokers(view.rack), limits, objective)
            tiles = numbered if numbered or not is_opening_overdue(view) else tiles
        if view.has_opened and view.players == 2:
            return tiles if len(tiles) > parameters.draws_up_to else ()
        return smallest_play(view, solver, tiles) if parameters.lays_least else tiles

    def lay_out(self, solver: TableSolver, tiles: Tiles) -> Table:
        """A limit on broken sets holds even for a bot that was told not to tidy."""
        if self.parameters.most_broken is None:
            return super().lay_out(solver, tiles)
        play = solver.play_within_breaks(tiles, self.parameters.most_broken)
        assert play
        return play.table

    def _effort_limit(self, rng: Random) -> int:
        if rng.random() >= self.parameters.notice_chance:
            return OVERLOOKED
        effort = 0
        while (
            effort < (self.parameters.most_broken or 0)
            and rng.random() < self.parameters.break_chance
        ):
            effort += 1
        return effort

    def _tiles_found(
        self, solver: TableSolver, rack: Tiles, limits: EffortLimits, objective: str
    ) -> Tiles:
        if self.parameters.most_broken is None:
            return solver.best_tiles(rack, objective)
        play = limited_play(solver, rack, limits, self.parameters.most_broken)
        return play.played if play else ()
