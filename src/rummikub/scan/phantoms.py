"""Dropping finds that are no tiles, such as lettering on a rack or a second find of one tile."""

from dataclasses import replace
from statistics import median

from rummikub.scan.found import Found

IS_SURELY_A_TILE = 0.9
_IS_A_TILE = 0.4
_USUAL_AREAS = 5
"""Tiles are all one size. Distance rarely makes one look more than this many times another."""
_ODD_SIZE_DISCOUNT = 0.41
"""So a find of an odd size stays, as doubtful, only if it is plainly a tile."""
_SAME_TILE = 0.38
"""In tile widths and heights. On a rack, the next shelf's tiles can be half a height away."""


def without_phantoms(found: list[Found]) -> list[Found]:
    found = [one for one in found if one.is_tile >= _IS_A_TILE and one.outline.area > 1]
    if areas := [one.outline.area for one in found if one.is_tile >= IS_SURELY_A_TILE]:
        usual = median(areas)
        found = [one if _is_about(usual, one.outline.area) else _discounted(one) for one in found]
    kept: list[Found] = []
    for one in sorted(found, key=lambda one: one.is_tile, reverse=True):
        if one.is_tile >= _IS_A_TILE and not any(_overlap(one, other) for other in kept):
            kept.append(one)
    return kept


def _is_about(usual: float, area: float) -> bool:
    return usual / _USUAL_AREAS < area < usual * _USUAL_AREAS


def _discounted(one: Found) -> Found:
    return replace(one, is_tile=one.is_tile * _ODD_SIZE_DISCOUNT)


def _overlap(one: Found, other: Found) -> bool:
    larger = one.outline if one.outline.area > other.outline.area else other.outline
    step = larger.in_tiles(one.outline.centre - other.outline.centre)
    return abs(step.real) < _SAME_TILE and abs(step.imag) < _SAME_TILE
