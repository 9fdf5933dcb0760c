"""Dropping finds that are no tiles, such as lettering on a rack or a second find of one tile."""

from collections.abc import Iterator
from dataclasses import replace
from statistics import median

from rummikub.scan.found import Found
from rummikub.scan.outline import Outline

IS_SURELY_A_TILE = 0.98
_IS_PLAINLY_A_TILE, _MAY_BE_A_TILE = 0.9, 0.4
_LEGIBLE = 0.6
_WHEN_CUT = 0.93
"""So a tile that the frame cuts is never sure, and is plain to see only if its numeral is."""
_NEIGHBOURS = 5
_LARGER_THAN_NEIGHBOURS = 2.2
"""In area. Tiles are all one size, and those near each other are about as far from the camera."""
_SAME_TILE = 0.38
"""In tile widths and heights. On a rack, the next shelf's tiles can be half a height away."""


def candidates(found: list[Found], width: int, height: int) -> list[Found]:
    """What may be tiles, each once."""
    kept: list[Found] = []
    for one in sorted(_judged_by_size(found), key=lambda one: one.is_tile, reverse=True):
        if not any(_overlap(one, other) for other in kept):
            kept.append(one)
    return [one if _is_in_frame(one.outline, width, height) else _doubted(one) for one in kept]


def without_strays(rows: list[list[int]], found: list[Found]) -> list[list[int]]:
    """A neighbour in a row vouches for a find. One that lies alone must be plain to see."""
    return [row for row in rows if len(row) > 1 or _is_plain(found[row[0]])]


def _judged_by_size(found: list[Found]) -> Iterator[Found]:
    """A find of an odd size stays, as doubtful, only if it is plain to see."""
    found = [one for one in found if one.is_tile >= _MAY_BE_A_TILE and one.outline.area > 1]
    plain = [one.outline for one in found if _is_plain(one)]
    for one in found:
        if _is_like_its_neighbours(one.outline, plain):
            yield one
        elif _is_plain(one):
            yield replace(one, is_tile=_IS_PLAINLY_A_TILE)


def _is_like_its_neighbours(outline: Outline, others: list[Outline]) -> bool:
    nearest = outline.nearest(others, _NEIGHBOURS)
    ratio = median(other.area / outline.area for other in nearest) if nearest else 1
    return max(ratio, 1 / ratio) < _LARGER_THAN_NEIGHBOURS


def _is_in_frame(outline: Outline, width: int, height: int) -> bool:
    """Whether all of the numeral is. A 12 that the frame cuts can look just like a 1."""
    numeral = (outline.point(x, y) for x in (-0.3, 0.3) for y in (-0.3, 0.05))
    return all(0 <= at.real <= width and 0 <= at.imag <= height for at in numeral)


def _doubted(one: Found) -> Found:
    return replace(one, is_tile=one.is_tile * one.legibility * _WHEN_CUT)


def _is_plain(one: Found) -> bool:
    return one.is_tile >= _IS_PLAINLY_A_TILE and one.legibility >= _LEGIBLE


def _overlap(one: Found, other: Found) -> bool:
    larger = one.outline if one.outline.area > other.outline.area else other.outline
    step = larger.in_tiles(one.outline.centre - other.outline.centre)
    return abs(step.real) < _SAME_TILE and abs(step.imag) < _SAME_TILE
