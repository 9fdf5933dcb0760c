"""Tiles, and arithmetic on rows of them."""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntEnum
from itertools import chain

HIGHEST = 13
NUMBERS = range(1, HIGHEST + 1)


class Colour(IntEnum):
    BLACK = 0
    BLUE = 1
    ORANGE = 2
    RED = 3

    @property
    def letter(self) -> str:
        return "kbor"[self]

    @property
    def word(self) -> str:
        return self.name.lower()


class Tile(int):
    """One of the 53 faces. Copies of a tile are alike, and `str(tile)` is its notation.

    A tile is its index (black 1 to 13, then blue, orange, red, and the joker last), so tiles sort
    into runs and index arrays at no cost. The joker's `colour` is None and its `number` 0.
    """

    colour: Colour | None
    number: int

    def __new__(cls, index: int) -> Tile:
        return TILES[index]

    @staticmethod
    def of(colour: int, number: int) -> Tile:
        return TILES[colour * HIGHEST + number - 1]

    @property
    def is_joker(self) -> bool:
        return self.colour is None

    @property
    def name(self) -> str:
        """The tile in words, such as "red 7"."""
        return "joker" if self.colour is None else f"{self.colour.word} {self.number}"

    def __repr__(self) -> str:
        return "j" if self.colour is None else f"{self.colour.letter}{self.number}"

    def __format__(self, spec: str) -> str:
        return format(repr(self), spec)

    def __bool__(self) -> bool:
        return True

    def __reduce__(self) -> tuple[type[Tile], tuple[int]]:
        return Tile, (int(self),)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A tile cannot be changed.")


def _mint(index: int, colour: Colour | None, number: int) -> Tile:
    tile = int.__new__(Tile, index)
    vars(tile).update(colour=colour, number=number)
    return tile


NUMBERED = tuple(_mint(c * HIGHEST + n - 1, c, n) for c in Colour for n in NUMBERS)
JOKER = _mint(len(NUMBERED), None, 0)
TILES: tuple[Tile, ...] = (*NUMBERED, JOKER)

Tiles = tuple[Tile, ...]
"""A set, a rack or any other row of tiles."""

Table = tuple[Tiles, ...]


def tiles_on(table: Iterable[Tiles]) -> Tiles:
    return tuple(chain.from_iterable(table))


def without(tiles: Iterable[Tile], taken: Iterable[Tile]) -> Tiles:
    """`tiles` in their order, less one copy for each of `taken` that is among them."""
    owed = [0] * len(TILES)
    for tile in taken:
        owed[tile] += 1
    left = []
    for tile in tiles:
        if owed[tile]:
            owed[tile] -= 1
        else:
            left.append(tile)
    return tuple(left)


def shared_tiles(tiles: Tiles, others: Iterable[Tile]) -> Tiles:
    """Those of `tiles` that are among `others` too, as many times as both have them."""
    return without(tiles, without(tiles, others))


def without_jokers(tiles: Iterable[Tile]) -> Tiles:
    return tuple([tile for tile in tiles if tile is not JOKER])


def holds(whole: Iterable[Tile], part: Iterable[Tile]) -> bool:
    """Whether every tile of `part` is in `whole`, as many times."""
    left = list(whole)
    for tile in part:
        if tile not in left:
            return False
        left.remove(tile)
    return True


def in_words(tiles: Iterable[Tile]) -> str:
    """Tiles for a sentence: "red 4, red 5 and joker"."""
    *others, last = (tile.name for tile in tiles)
    return f"{', '.join(others)} and {last}" if others else last


def count_in_words(tiles: int) -> str:
    return "1 tile" if tiles == 1 else f"{tiles} tiles"
