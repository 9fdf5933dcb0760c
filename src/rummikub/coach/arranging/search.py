"""Branch and price: the table that leaves over the fewest tiles, and then moves the fewest."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from math import floor
from typing import NamedTuple

from rummikub.coach.arranging.columns import Columns, Placement
from rummikub.coach.arranging.matching import match_rows
from rummikub.coach.arranging.simplex import Simplex
from rummikub.core.position import check_supply
from rummikub.core.rules import Rules
from rummikub.core.sets import SMALLEST_SET, as_shown
from rummikub.core.tiles import Table, Tiles, holds, tiles_on, without
from rummikub.solver import SERVER_BUDGET, Search, TooHardError

MOST_PIVOTS = 4_000
MOST_BRANCHES = 60
_BUDGET_OF_A_TRIAL = SERVER_BUDGET // 300
_TILE_VALUE = 20
"""What it is worth to account for a tile: far more than the 1 for leaving it where it lies."""
_FIRST_TILE_VALUES = (-0.5, 0, 1)
"""To solve with these first starts from the sets that stand, and saves nine pivots in ten."""
_DECISION = 200
"""What a branch adds to the value of a placement that it requires, or takes from one it bans."""
_NEGLIGIBLE = 1e-3


class Arrangement(NamedTuple):
    table: Table
    left_over: Tiles
    is_fewest: bool
    """Whether it is proved that no table of as many tiles moves fewer. If false, one may."""


def arrange(rows: Table, rules: Rules) -> Arrangement:
    """A tile moves unless it stays in its row, and each row can become one set at most."""
    tiles = tiles_on(rows)
    check_supply(tiles, rules)
    search = _BranchAndPrice(rows, _lay(tiles, rules, SERVER_BUDGET), rules)
    search.run()
    left_over = tuple(sorted(without(tiles, tiles_on(search.best))))
    return Arrangement(as_shown(search.best, rules), left_over, search.is_complete)


def _lay(tiles: Tiles, rules: Rules, budget: int) -> Table:
    """Sets that hold as many of the tiles as can be."""
    return Search(tiles, (), True, rules, budget=budget).any_table() or ()


class _BranchAndPrice:
    def __init__(self, rows: Table, first: Table, rules: Rules) -> None:
        self.best = first
        self.is_complete = True
        self._most_staying = 0
        self._rows, self._rules, self._tiles = rows, rules, tiles_on(rows)
        self._left_over = len(self._tiles) - len(tiles_on(first))
        self._columns = Columns(rows, self._left_over, rules)
        self._program = Simplex[Placement](self._columns.capacities, MOST_PIVOTS)
        self._branches = 0

    def run(self) -> None:
        try:
            for tile_value in _FIRST_TILE_VALUES:
                self._relax((), frozenset(), tile_value)
            self._explore((), frozenset())
        except TooHardError:
            self.is_complete = False

    def _explore(self, required: tuple[Placement, ...], banned: frozenset[Placement]) -> None:
        """Find the best table that has all of the first placements, and none of the others."""
        self._branches += 1
        if self._branches > MOST_BRANCHES:
            raise TooHardError

        # Step 1. If sets could be laid in fractions, how many tiles could stay?
        amounts, bound = self._relax(required, banned, _TILE_VALUE)
        if bound <= self._most_staying:
            return

        # Step 2. Make a real table that is like that one. Usually it is as good.
        likeliest = sorted(amounts, key=lambda one: (-round(amounts[one], 3), -one.staying))
        self._offer(self._rounded(likeliest))
        if bound <= self._most_staying:
            return

        # Step 3. Otherwise take a set on a row, and try with it and without it.
        undecided = [one for one in likeliest if one.staying and one not in (*required, *banned)]
        if undecided:
            choice = min(undecided, key=lambda one: amounts[one] > 1 - _NEGLIGIBLE)
            if self._completion([*required, choice]) is not None:
                self._explore((*required, choice), banned)
            if bound > self._most_staying:
                self._explore(required, banned | {choice})

    def _relax(
        self, required: tuple[Placement, ...], banned: frozenset[Placement], tile_value: float
    ) -> tuple[dict[Placement, float], int]:
        """The linear program's solution, and its bound on the tiles that stay."""
        decisions = dict.fromkeys(required, _DECISION) | dict.fromkeys(banned, -_DECISION)

        def value_of(placement: Placement) -> float:
            return placement.value(tile_value) + decisions.get(placement, 0)

        def candidates(prices: Sequence[float]) -> list[Placement]:
            return [*required, *self._columns.profitable(prices, tile_value, banned)]

        amounts = self._program.maximise(value_of, candidates)
        total = sum(value_of(placement) * amount for placement, amount in amounts.items())
        staying = total - tile_value * len(self._tiles) - _DECISION * len(required)
        chosen = {one: amount for one, amount in amounts.items() if amount > _NEGLIGIBLE}
        return chosen, floor(staying + _NEGLIGIBLE)

    def _rounded(self, placements: Iterable[Placement]) -> Table:
        """Takes each set in turn, unless its row is taken or more would then be left over."""
        taken, table = list[Placement](), self.best
        for placement in placements:
            is_taken = placement.staying and any(placement.row == one.row for one in taken)
            if is_taken or len(placement.tiles) < SMALLEST_SET:
                continue
            if (completed := self._completion([*taken, placement])) is not None:
                taken, table = [*taken, placement], completed
        return table

    def _completion(self, placements: list[Placement]) -> Table | None:
        """A table with these sets that leaves over no more than it must, if there is one."""
        sets = tuple(placement.tiles for placement in placements)
        if not holds(self._tiles, tiles_on(sets)):
            return None
        rest = without(self._tiles, tiles_on(sets))
        with suppress(TooHardError):
            others = _lay(rest, self._rules, _BUDGET_OF_A_TRIAL)
            return sets + others if len(rest) - len(tiles_on(others)) == self._left_over else None
        self.is_complete = False
        return None

    def _offer(self, table: Table) -> None:
        pairs = match_rows(self._rows, table).items()
        staying = sum(self._columns.placement(table[place], row).staying for place, row in pairs)
        if staying > self._most_staying:
            self.best, self._most_staying = table, staying
