"""The opening that some tiles hold, taken alone, however they lie."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product

from rummikub.core.rules import Rules, Runs
from rummikub.core.sets import SMALLEST_SET, has_too_many_jokers, jokerless_sets
from rummikub.core.tiles import JOKER, Table, Tile, Tiles, holds, without, without_jokers

_LONGEST_RUN_TO_TRY = 2 * SMALLEST_SET - 1
"""A longer run is worth no more than the two that it splits into."""


def holds_opening(tiles: Tiles, rules: Rules) -> bool:
    points, sets = best_opening(tiles, rules)
    return bool(sets) and points >= rules.opening_points


@lru_cache(maxsize=256)
def best_opening(tiles: Tiles, rules: Rules) -> tuple[int, Table]:
    """Sets that are worth an opening, or else as much as can be; and what they are worth."""
    if rules.opening_jokers == "barred":
        tiles = without_jokers(tiles)
    search = _Search(tiles, rules)
    search.extend(tuple(sorted(tiles, key=_highest_first)), 0, ())
    return search.best


class _Search:
    """Depth first: the highest tile left goes into each of its sets in turn, and then into none."""

    def __init__(self, tiles: Tiles, rules: Rules) -> None:
        self.needed = max(1, rules.opening_points)
        self.best: tuple[int, Table] = 0, ()
        self.points_with: dict[Tiles, int] = {}
        """For each choice of tiles left that was searched, the points laid before it."""
        self.sets_led_by: dict[Tile, list[tuple[int, Tiles]]] = {tile: [] for tile in tiles}
        self.most_worth = dict.fromkeys(tiles, 0)
        held, jokers = set(tiles), tiles.count(JOKER)
        for faces in _shapes(rules.runs):
            if len(faces) - len(held.intersection(faces)) > jokers:
                continue
            for laid in _ways_to_lay(faces, tiles, rules):
                self.sets_led_by[min(laid, key=_highest_first)].append((_value(faces), laid))
                for tile, face in zip(laid, faces, strict=True):
                    self.most_worth[tile] = max(self.most_worth[tile], face.number)

    def extend(self, left: Tiles, points: int, sets: Table) -> None:
        if points > self.best[0]:
            self.best = points, sets
        within_reach = points + sum(self.most_worth[tile] for tile in left)
        if within_reach <= self.best[0] or self.points_with.get(left, -1) >= points:
            return
        self.points_with[left] = points
        for value, laid in self.sets_led_by[left[0]]:
            if len(rest := without(left, laid)) == len(left) - len(laid):
                self.extend(rest, points + value, (*sets, laid))
            if self.best[0] >= self.needed:
                return
        self.extend(left[1:], points, sets)


@cache
def _shapes(runs: Runs) -> list[Tiles]:
    """The sets to try, the highest first."""
    return sorted(jokerless_sets(_LONGEST_RUN_TO_TRY, runs), key=_value, reverse=True)


def _ways_to_lay(faces: Tiles, tiles: Tiles, rules: Rules) -> Iterator[Tiles]:
    for laid in product(*[[t for t in (face, JOKER) if t in tiles] for face in faces]):
        if holds(tiles, laid) and not has_too_many_jokers(laid, rules):
            yield laid


def _value(faces: Tiles) -> int:
    return sum(face.number for face in faces)


def _highest_first(tile: Tile) -> tuple[int, Tile]:
    return -tile.number, tile
