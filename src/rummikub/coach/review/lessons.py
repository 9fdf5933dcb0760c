"""What one choice does that a worse one does not: its pattern, and the tiles that show it."""

from dataclasses import dataclass, replace

from rummikub.bots.limited_search import limited_play
from rummikub.bots.table_solver import TableSolver
from rummikub.coach.review.choices import Choice
from rummikub.coach.review.patterns import Pattern, breaks, patterns_in
from rummikub.core.game import View
from rummikub.core.scoring import rack_total
from rummikub.core.tiles import JOKER, Table, Tiles, without

KEEPING: tuple[Pattern, ...] = ("keep_joker", "hold")

_HIGH_TILE = 8
_LAST_ROUNDS = 2
_MOST_NAMED = 3
"""More sets to break, or more tiles to draw for, are too many to learn from."""


@dataclass(frozen=True, slots=True)
class Lesson:
    pattern: Pattern
    tiles: Tiles
    """Those that the pattern keeps, or finds a place for. There is at least one."""
    extra: Tiles = ()
    """Others that only the better choice lays, with no need of the pattern."""
    sets: Table = ()
    """Those that the better choice breaks, if they are few."""
    stuck: Tiles = ()
    """If the better choice is to draw, the tiles that the biggest play leaves, if they are few."""


def lesson_in(view: View, solver: TableSolver, better: Choice, worse: Choice) -> Lesson:
    more = without(better.played, worse.played)
    if not more or better.played.count(JOKER) < worse.played.count(JOKER):
        stuck = without(view.rack, solver.best_tiles(view.rack))
        is_drawn_for = not better.played and view.pool_size and len(stuck) <= _MOST_NAMED
        return replace(lesson_in_keeping(better, worse), stuck=stuck if is_drawn_for else ())
    if not view.has_opened and not worse.played:
        return Lesson("opening", more)
    is_ending = view.pool_size <= _LAST_ROUNDS * view.players
    if is_ending and rack_total(more, view.rules) >= _HIGH_TILE * len(more):
        return Lesson("high_tiles", more)
    return lesson_in_laying(view, solver, better, worse)


def lesson_in_keeping(better: Choice, worse: Choice) -> Lesson:
    kept, more = without(worse.played, better.played), without(better.played, worse.played)
    return Lesson("keep_joker" if JOKER in kept else "hold", kept, more)


def lesson_in_laying(view: View, solver: TableSolver, better: Choice, worse: Choice) -> Lesson:
    more = without(better.played, worse.played)
    hard = without(better.played, _laid_plainly(solver, better))
    extra = without(more, hard)
    if extra == more:
        return Lesson("plain", more)
    pattern = patterns_in(view.table, better.table, worse.table)[0]
    if pattern == "plain":  # the worse choice broke sets in the same way, for other tiles
        pattern = patterns_in(view.table, better.table)[0]
    sets = tuple(old for old, _ in breaks(view.table, better.table))
    return Lesson(pattern, without(more, extra), extra, sets if len(sets) <= _MOST_NAMED else ())


def _laid_plainly(solver: TableSolver, choice: Choice) -> Tiles:
    """The choice's tiles that can be laid with no set broken."""
    if not choice.broken:
        return choice.played
    play = limited_play(solver, choice.played, dict.fromkeys(choice.played, 0), 0)
    return play.played if play else ()
