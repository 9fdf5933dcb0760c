"""The kinds of play that people miss, by what they do to the table."""

from collections import Counter
from typing import Literal

from rummikub.core.sets import LARGEST_GROUP, SMALLEST_SET
from rummikub.core.tiles import JOKER, Table, Tiles, holds, without
from rummikub.solver import match_sets

TablePattern = Literal["rebuild", "win_joker", "split_run", "borrow_group", "borrow_end", "plain"]
Pattern = TablePattern | Literal["opening", "high_tiles", "keep_joker", "hold"]

PUZZLE_PATTERNS: tuple[TablePattern, ...] = (
    "win_joker",
    "rebuild",
    "split_run",
    "borrow_group",
    "borrow_end",
)
"""The patterns that break a set. A play is named after the first of them that it uses."""
_MOST_BROKEN_FOR_A_NAME = 3
"""Past this, no one step describes a play."""


def patterns_in(before: Table, after: Table, seen: Table | None = None) -> list[TablePattern]:
    """The patterns needed to reach `after` but not `seen`, or just "plain" if there are none."""
    steps = _steps(before, after) - _steps(before, before if seen is None else seen)
    if steps.total() > _MOST_BROKEN_FOR_A_NAME:
        return ["rebuild"]
    return [pattern for pattern in PUZZLE_PATTERNS if pattern in steps] or ["plain"]


def breaks(before: Table, after: Table) -> list[tuple[Tiles, Tiles]]:
    """Each set that is broken, with what it becomes."""
    kept = [() if place is None else after[place] for place in match_sets(before, after)]
    return [(old, new) for old, new in zip(before, kept, strict=True) if not holds(new, old)]


def _steps(before: Table, after: Table) -> Counter[TablePattern]:
    return Counter(_step(old, new, after) for old, new in breaks(before, after))


def _step(old: Tiles, new: Tiles, after: Table) -> TablePattern:
    taken = without(old, new)
    if JOKER in taken:
        return "win_joker"
    if not _is_run(old):
        return "borrow_group" if len(old) == LARGEST_GROUP and len(taken) == 1 else "rebuild"
    if not _is_run(new):
        return "rebuild"
    rests = [tiles for tiles in after if tiles is not new and _is_run(tiles)]
    if any(len(taken) - len(without(taken, run)) >= SMALLEST_SET - 1 for run in rests):
        return "split_run"
    return "borrow_end"


def _is_run(tiles: Tiles) -> bool:
    return len({tile.colour for tile in tiles if tile is not JOKER}) == 1
