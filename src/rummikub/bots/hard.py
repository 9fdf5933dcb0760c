"""`hard`: sees every play, keeps its jokers and minds what it gives away, but never hoards."""

from rummikub.bots.base import Searcher
from rummikub.bots.small_plays import is_opening_overdue, least_helpful, smallest_play
from rummikub.bots.table_solver import TableSolver
from rummikub.core.game import View
from rummikub.core.tiles import Tiles, without, without_jokers


class Hard(Searcher):
    def choose_tiles(self, view: View, solver: TableSolver) -> Tiles:
        if solver.can_play(view.rack):
            return view.rack
        if not view.pool_size:
            return solver.best_tiles(view.rack, "points")
        numbered = without_jokers(view.rack)
        if not view.has_opened:
            opening = smallest_play(view, solver, numbered)
            if opening or not is_opening_overdue(view):
                return opening
            return smallest_play(view, solver, view.rack)
        # Several rivals feed the table well, and each tile held back is one that none can use.
        if view.players > 2:
            return smallest_play(view, solver, numbered)
        return _clearing_play(view, solver, numbered)


def _clearing_play(view: View, solver: TableSolver, rack: Tiles) -> Tiles:
    """A play that leaves nothing playable. Against one rival it pays to be drawing again soon."""
    most = solver.best_tiles(rack)
    others = {solver.best_tiles(without(rack, [tile])) for tile in set(most)} - {()}
    clearing = [
        tiles for tiles in others if not solver.after(tiles).best_tiles(without(rack, tiles))
    ]
    return least_helpful(view, [most, *clearing])
