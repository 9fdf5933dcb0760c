"""The questions that bots put to the solver, and the limit on their work in a turn."""

from __future__ import annotations

import sys
from dataclasses import dataclass, field, replace

from rummikub.core.rules import Rules
from rummikub.core.tiles import JOKER, Table, Tiles, tiles_on, without
from rummikub.solver import (
    SERVER_BUDGET,
    Search,
    Solution,
    TooHardError,
    is_compiled,
    unplayable_tiles,
    worth_of,
)

_SLOWNESS = 80 if sys.platform == "emscripten" else 1 if is_compiled() else 40
"""The app may be on a slow phone, where a turn should still take under 3 seconds."""

STEPS_A_TURN = SERVER_BUDGET // _SLOWNESS
"""Past this the solver raises TooHardError. Steps, not seconds, so that a move repeats."""

_STEPS_TO_ASK = 100 if is_compiled() else 10
"""What a question costs besides its search."""

_STEPS_OF_A_LOOK = 20_000
"""To prove that a big play cannot be made tidily can take millions, and no person would try."""


@dataclass(slots=True)
class Work:
    """The steps spent on one turn, shared by every board that it looks at."""

    limit: int = STEPS_A_TURN
    steps: int = 0

    @property
    def left(self) -> int:
        return self.limit - self.steps


@dataclass(frozen=True, slots=True)
class Board:
    """A table, and whether the player at it has opened."""

    table: Table
    rules: Rules
    opened: bool
    work: Work = field(default_factory=Work)
    loose: Tiles = ()
    """Tiles imagined on the table. No layout is kept for them, so the joker rule is set aside."""

    def best(self, rack: Tiles, objective: str = "tiles") -> Tiles:
        """The tiles of a best play, or none."""
        return self._ask(rack, (), objective)

    def takes(self, tiles: Tiles) -> bool:
        """Whether one play can lay all of these."""
        return bool(self._ask(tiles, tiles, "tiles"))

    def unplayable_tiles(self, rack: Tiles, extra: Tiles = ()) -> Tiles:
        """The rack's tiles that only a joker of its own could fit in a set, even given `extra`."""
        return unplayable_tiles(without_jokers(rack), (*self.table, self.loose, extra), self.rules)

    def after(self, tiles: Tiles) -> Board:
        """The board imagined once `tiles` are played."""
        return Board((), self.rules, True, self.work, tiles_on(self.table) + self.loose + tiles)

    def for_player(self, opened: bool) -> Board:
        return self if opened == self.opened else replace(self, opened=opened)

    def lay(self, tiles: Tiles, *, tidy: bool) -> Table:
        """The table after a play of exactly these tiles, which must be legal."""
        search = Search(tiles, self.table, self.opened, self.rules, None, tiles, (), self.work.left)
        if tidy:
            solution = search.tidiest()
            table = solution.table if solution else None
        else:
            table = search.any_table()
        assert table is not None
        return table

    def lay_within(self, tiles: Tiles, most_broken: int) -> Solution | None:
        """The tidiest play of exactly these tiles, if one breaks so few sets and is soon found."""
        budget = min(self.work.left, _STEPS_OF_A_LOOK)
        search = Search(tiles, self.table, self.opened, self.rules, None, tiles, (), budget)
        try:
            return search.breaking_at_most(most_broken)
        except TooHardError:
            if budget < _STEPS_OF_A_LOOK:
                raise
            return None
        finally:
            self.work.steps += _STEPS_TO_ASK + budget - search.budget.steps

    def _ask(self, rack: Tiles, must_play: Tiles, objective: str) -> Tiles:
        if not rack:
            return ()
        loose = self.loose if self.opened else ()
        budget = self.work.left
        search = Search(
            rack + loose,
            self.table,
            self.opened,
            self.rules,
            worth_of(objective, self.rules),
            must_play + loose,
            (),
            budget,
        )
        tiles = search.best_tiles()
        self.work.steps += _STEPS_TO_ASK + budget - search.budget.steps
        return without(tiles, loose) if loose else tiles


def without_jokers(tiles: Tiles) -> Tiles:
    return tuple([tile for tile in tiles if tile is not JOKER])
