"""Rows of real tiles, taken as a person would: sets may touch, and a run may lie either way."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count, islice
from typing import TypedDict

from rummikub.core.notation import format_tiles
from rummikub.core.rules import Rules
from rummikub.core.sets import SMALLEST_SET, cut_into_sets, read_set
from rummikub.core.tiles import HIGHEST, Table, Tile, Tiles


class PlacedJson(TypedDict):
    tiles: str
    places: list[int]


@dataclass(frozen=True, slots=True)
class Placed:
    """Some of the tiles given, each with its place."""

    tiles: Tiles = ()
    places: tuple[int, ...] = ()

    def __len__(self) -> int:
        return len(self.tiles)

    def __add__(self, other: Placed) -> Placed:
        return Placed(self.tiles + other.tiles, self.places + other.places)

    def __getitem__(self, part: slice) -> Placed:
        return Placed(self.tiles[part], self.places[part])

    def split(self, wanted: Iterable[Tile]) -> tuple[Placed, Placed]:
        """One copy for each of `wanted` that is here, and the rest."""
        owed, found, rest = list(wanted), Placed(), Placed()
        for at, tile in enumerate(self.tiles):
            if tile in owed:
                owed.remove(tile)
                found += self[at : at + 1]
            else:
                rest += self[at : at + 1]
        return found, rest

    def as_json(self) -> PlacedJson:
        return {"tiles": format_tiles(self.tiles), "places": list(self.places)}


def with_places(rows: Table) -> list[Placed]:
    places = count()
    return [Placed(row, tuple(islice(places, len(row)))) for row in rows]


def joined(rows: Iterable[Placed]) -> Placed:
    return sum(rows, Placed())


def table_of(rows: Iterable[Placed]) -> Table:
    return tuple(row.tiles for row in rows)


def separated(rows: Table, rules: Rules, known: Table = ()) -> list[Placed]:
    """The rows, with sets that touch cut apart, and runs that lie right to left turned round."""
    return [part for row in with_places(rows) for part in parts_of(row, rules, known)]


def parts_of(row: Placed, rules: Rules, known: Table = ()) -> list[Placed]:
    """A row cut between the sets that it holds. Given a choice, it cuts off a set that is `known`.

    Tiles that are in no set stay with the set before them.
    """
    sets = cut_into_sets(row.tiles, rules)
    if sets is None:
        starts = list(islice(_set_starts(row.tiles, rules), 2))
        if len(starts) < 2:
            return [row]
        return [row[: starts[1]], *parts_of(row[starts[1] :], rules, known)]
    if len(sets) == 1:
        return _sets_in_order(row, rules) or [row]
    familiar = {tuple(sorted(tiles)) for tiles in known}

    def is_familiar(tiles: Tiles) -> bool:
        return tuple(sorted(tiles)) in familiar

    cuts = (
        at
        for at in range(1, len(row))
        if any(map(is_familiar, sides := (row.tiles[:at], row.tiles[at:])))
        and all(cut_into_sets(side, rules) for side in sides)
    )
    cut = next(cuts, len(row) - len(sets[-1]))
    return [*parts_of(row[:cut], rules, known), *parts_of(row[cut:], rules, known)]


def is_in_order(tiles: Tiles, rules: Rules) -> bool:
    """Whether they are a group, or a run that rises from left to right."""
    reading = read_set(tiles, rules)
    return reading is not None and reading.tiles == tiles


def _sets_in_order(row: Placed, rules: Rules) -> list[Placed]:
    """The row as sets that each lie in order, one way or the other. Empty if it cannot be.

    So `r4 r5 r6 r1 r2 r3` is two runs that touch, although the referee would take it as one.
    """
    for turned in (row, row[::-1]):
        if is_in_order(turned.tiles, rules):
            return [turned]
    for cut in range(len(row) - SMALLEST_SET, SMALLEST_SET - 1, -1):
        left, right = _sets_in_order(row[:cut], rules), _sets_in_order(row[cut:], rules)
        if left and right:
            return left + right
    return []


def _set_starts(tiles: Tiles, rules: Rules) -> Iterator[int]:
    """Where sets begin in a row, if each is taken to be as long as can be."""
    end = 0
    for start in range(len(tiles)):
        if start >= end:
            ends = range(min(len(tiles), start + HIGHEST), start + SMALLEST_SET - 1, -1)
            if end := next((at for at in ends if read_set(tiles[start:at], rules)), 0):
                yield start
