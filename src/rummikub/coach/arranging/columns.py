"""The columns of the linear program: each set that could be laid, on each row that it could be on.

The resources are the 53 tiles, then room for the tiles left over, then the rows.
"""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from rummikub.coach.arranging.simplex import TOLERANCE
from rummikub.core.rules import Rules
from rummikub.core.sets import SMALLEST_SET, jokerless_sets
from rummikub.core.tiles import HIGHEST, JOKER, TILES, Table, Tile, Tiles, shared_tiles, tiles_on

_LEFT_OVER = len(TILES)
_FIRST_ROW = _LEFT_OVER + 1
_ABSENT = -1e9


class Placement(NamedTuple):
    """A set, sorted, and the row that it is built on, if any. A single tile is one left over."""

    tiles: Tiles
    row: int | None
    staying: int
    uses: tuple[int, ...]

    def value(self, tile_value: float) -> float:
        """Each tile that it accounts for is worth `tile_value`, and 1 more if it stays."""
        return tile_value * len(self.tiles) + self.staying


class Columns:
    """Jokers make the placements too many to list, so they are put in as prices call for them."""

    def __init__(self, rows: Table, left_over: int, rules: Rules) -> None:
        counts = Counter(tiles_on(rows))
        self.capacities = [*(counts[tile] for tile in TILES), left_over, *[1] * len(rows)]
        self._rows = rows
        self._most_jokers = min(counts[JOKER], rules.jokers_per_set or counts[JOKER])
        self._shapes = [
            shape
            for shape in jokerless_sets(HIGHEST, rules.runs)
            if sum(face not in counts for face in shape) <= self._most_jokers
        ]
        self._left_over = [Placement((tile,), None, 0, (tile, _LEFT_OVER)) for tile in counts]
        self._shapes_on = {
            at: list(self._shapes_for(row)) for at, row in [(None, ()), *enumerate(rows)]
        }

    def placement(self, tiles: Tiles, row: int | None) -> Placement:
        tiles = tuple(sorted(tiles))
        staying = 0 if row is None else len(shared_tiles(self._rows[row], tiles))
        if row is None or not staying:
            return Placement(tiles, None, 0, tiles)
        return Placement(tiles, row, staying, (*tiles, _FIRST_ROW + row))

    def profitable(
        self, prices: Sequence[float], tile_value: float, banned: Container[Placement]
    ) -> list[Placement]:
        """For each shape on each row, a placement that is worth more than it costs; best first."""
        gains = [tile_value - prices[tile] if self.capacities[tile] else _ABSENT for tile in TILES]
        on_no_row = [self._best_jokers(shape, gains, 0)[0] for shape in self._shapes]

        def profit(placement: Placement) -> float:
            return placement.value(tile_value) - sum(prices[used] for used in placement.uses)

        found: list[tuple[float, int, Placement]] = []
        for at, shapes in self._shapes_on.items():
            row, price = ((), 0.0) if at is None else (self._rows[at], prices[_FIRST_ROW + at])
            own_jokers, row_gains = row.count(JOKER), gains.copy()
            for tile in set(row) - {JOKER}:
                row_gains[tile] += 1
            for index, most_staying in shapes:
                if on_no_row[index] + most_staying - price < TOLERANCE:
                    continue
                shape = self._shapes[index]
                gain, replaced = self._best_jokers(shape, row_gains, own_jokers)
                if gain - price >= TOLERANCE:
                    best = self.placement(_with_jokers(shape, replaced), at)
                    if best in banned:
                        allowed = (one for one in self._all_of(shape, at) if one not in banned)
                        best = max(allowed, key=profit, default=best)
                    found.append((price - gain, len(found), best))
        return [*(placement for *_, placement in sorted(found)), *self._left_over]

    def _shapes_for(self, row: Tiles) -> Iterator[tuple[int, int]]:
        """The index of each shape worth building on the row, and how many tiles might stay."""
        faces, jokers = set(row), row.count(JOKER)
        for index, shape in enumerate(self._shapes):
            # An end of a long run that keeps nothing of the row may as well be a set of its own.
            ends = shape[:SMALLEST_SET], shape[-SMALLEST_SET:]
            if len(shape) >= 2 * SMALLEST_SET and sum(map(faces.isdisjoint, ends)) > jokers:
                continue
            if (staying := len(faces.intersection(shape)) + jokers) or not row:
                yield index, staying

    def _best_jokers(self, shape: Tiles, gains: list[float], own: int) -> tuple[float, list[Tile]]:
        """The most that a shape can gain, and the tiles that jokers then stand for."""
        total, replaced = 0.0, list[Tile]()
        for face in sorted(shape, key=gains.__getitem__):
            as_joker = gains[JOKER] + (len(replaced) < own)
            if len(replaced) < self._most_jokers and as_joker > gains[face]:
                replaced.append(face)
                total += as_joker
            else:
                total += gains[face]
        return total, replaced

    def _all_of(self, shape: Tiles, row: int | None) -> Iterator[Placement]:
        for count in range(self._most_jokers + 1):
            for replaced in combinations(shape, count):
                yield self.placement(_with_jokers(shape, replaced), row)


def _with_jokers(shape: Tiles, replaced: Container[Tile]) -> Tiles:
    return tuple([JOKER if face in replaced else face for face in shape])
