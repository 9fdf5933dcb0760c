"""What the model finds in a photo: a row of numbers for each tile."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from rummikub.core.fields import MAX_TILES
from rummikub.core.tiles import HIGHEST, NUMBERED, Colour
from rummikub.scan.outline import Outline

PHOTO_SIDE = 2048
"""A photo is reduced until its longer side is at most this, before the model sees it."""
MAX_PHOTO_PIXELS = 52_000_000
"""Phones round down: what they call 50 megapixels can be 8192 by 6144, or a little more."""
MAX_FOUND = 2 * MAX_TILES

_CORNERS, _IS_TILE, _BLUR, _CHROMA = slice(0, 8), 8, 9, 10
_JOKER = 11
"""The chance of each number follows, and then of each colour."""
_COLOURS = _JOKER + 1 + HIGHEST
_COLUMNS = _COLOURS + len(Colour)
_LARGEST = 1e6


@dataclass(frozen=True)
class Found:
    outline: Outline
    is_tile: float
    """The chance that it is a face-up tile at all."""
    blur: float
    """A standard deviation, in tile widths."""
    chroma: float
    """The most that red and blue differ on it or beside it, from 0 to 1."""
    chances: tuple[float, ...]
    """Of each `Tile`, by its look alone."""

    @cached_property
    def legibility(self) -> float:
        """The chance of its likeliest number, whatever the colour, or of a joker."""
        *numbered, joker = self.chances
        return max(joker, *(sum(numbered[first::HIGHEST]) for first in range(HIGHEST)))

    @classmethod
    def from_row(cls, row: list[float]) -> "Found":
        corners = row[_CORNERS]
        numbered = (
            row[_JOKER + one.number] * row[_COLOURS + (one.colour or 0)] for one in NUMBERED
        )
        outline = Outline(tuple(map(complex, corners[::2], corners[1::2])))
        return cls(outline, row[_IS_TILE], row[_BLUR], row[_CHROMA], (*numbered, row[_JOKER]))


def _read_found(rows: object) -> list[Found]:
    if not isinstance(rows, list) or len(rows) > MAX_FOUND:
        raise ValueError(f"what was found is a list of at most {MAX_FOUND} rows")
    for row in rows:
        if not (isinstance(row, list) and len(row) == _COLUMNS and all(map(_is_number, row))):
            raise ValueError(f"each row that was found has {_COLUMNS} numbers")
        if min(row[_IS_TILE:]) < 0:
            raise ValueError("a chance cannot be negative")
    return [Found.from_row(row) for row in rows]


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and abs(value) < _LARGEST


FoundField = Annotated[list[Found], _read_found, list[list[float]]]
