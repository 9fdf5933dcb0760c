"""The questions that bots put to the solver, and the limit on their work in a turn."""

from __future__ import annotations

import sys
from dataclasses import dataclass, field, replace

from rummikub.core.rules import Rules
from rummikub.core.tiles import Table, Tiles, tiles_on, without, without_jokers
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
"""How many times slower the solver runs. On a slow phone a turn should still take under 3 s."""

STEPS_A_TURN = SERVER_BUDGET // _SLOWNESS
"""Past this the solver raises TooHardError. It is in steps so that moves are repeatable."""

_STEPS_OVERHEAD = 100 if is_compiled() else 10
"""The overhead of each search, as a number of steps."""

_STEPS_WITHIN_BREAKS = 20_000
"""The limit for `play_within_breaks`. To prove that there is no such play can take millions."""


@dataclass(slots=True)
class TurnBudget:
    """The search steps allowed and spent in one turn, shared by all of that turn's searches."""

    limit: int = STEPS_A_TURN
    spent: int = 0

    @property
    def left(self) -> int:
        return self.limit - self.spent


@dataclass(frozen=True, slots=True)
class TableSolver:
    """Answers what can be played on one table, by a player who has opened or has not."""

    table: Table
    rules: Rules
    opened: bool
    budget: TurnBudget = field(default_factory=TurnBudget)
    loose: Tiles = ()
    """Tiles added by `after`. They are not laid out in sets, so the joker rule ignores them."""

    def best_tiles(self, rack: Tiles, objective: str = "tiles") -> Tiles:
        """The tiles of a best play, or none."""
        return self._best_tiles(rack, (), objective)

    def can_play(self, tiles: Tiles) -> bool:
        """Whether one play can lay all of these."""
        return bool(self._best_tiles(tiles, tiles, "tiles"))

    def unplayable_tiles(self, rack: Tiles, extra: Tiles = ()) -> Tiles:
        """The rack's tiles that fit no set without a rack joker, even with `extra` on the table."""
        return unplayable_tiles(without_jokers(rack), (*self.table, self.loose, extra), self.rules)

    def after(self, tiles: Tiles) -> TableSolver:
        """A solver for the table as it would be once `tiles` are played."""
        return TableSolver(
            (), self.rules, True, self.budget, tiles_on(self.table) + self.loose + tiles
        )

    def for_player(self, opened: bool) -> TableSolver:
        return self if opened == self.opened else replace(self, opened=opened)

    def table_after(self, tiles: Tiles, *, tidy: bool) -> Table:
        """The table after a play of exactly these tiles, which must be legal."""
        search = Search(
            tiles, self.table, self.opened, self.rules, None, tiles, (), self.budget.left
        )
        if tidy:
            solution = search.tidiest()
            table = solution.table if solution else None
        else:
            table = search.any_table()
        assert table is not None
        return table

    def play_within_breaks(self, tiles: Tiles, most_broken: int) -> Solution | None:
        """The tidiest play of exactly these tiles, if one breaks so few sets and is soon found."""
        steps = min(self.budget.left, _STEPS_WITHIN_BREAKS)
        search = Search(tiles, self.table, self.opened, self.rules, None, tiles, (), steps)
        try:
            return search.breaking_at_most(most_broken)
        except TooHardError:
            if steps < _STEPS_WITHIN_BREAKS:
                raise
            return None
        finally:
            self.budget.spent += _STEPS_OVERHEAD + steps - search.budget.steps

    def _best_tiles(self, rack: Tiles, must_play: Tiles, objective: str) -> Tiles:
        if not rack:
            return ()
        loose = self.loose if self.opened else ()
        steps = self.budget.left
        search = Search(
            rack + loose,
            self.table,
            self.opened,
            self.rules,
            worth_of(objective, self.rules),
            must_play + loose,
            (),
            steps,
        )
        tiles = search.best_tiles()
        self.budget.spent += _STEPS_OVERHEAD + steps - search.budget.steps
        return without(tiles, loose) if loose else tiles
