"""6 against 9. If a rack hides the foot of a tile, only its neighbours say which way is up."""

from dataclasses import replace

from rummikub.core.tiles import TILES, Tile
from rummikub.scan.found import Found
from rummikub.scan.outline import Outline

_TURNED = {6: 9, 9: 6}
_UPSIDE_DOWN = tuple(
    Tile.of(tile.colour or 0, _TURNED[tile.number]) if tile.number in _TURNED else tile
    for tile in TILES
)
_NEIGHBOURS, _FEWEST_NEIGHBOURS, _MOST_OF_THEM = 6, 2, 0.8
_NEAR = 2.5
"""In tile widths and heights."""
_CHANCE_IF_OPPOSED = 0.55


def judged_by_neighbours(found: list[Found]) -> list[Found]:
    """A 6 or a 9 that seems upside down among tiles that are not may well be the other."""
    others = [one.outline for one in found if not _is_six_or_nine(one)]
    return [
        _perhaps_turned(one) if _is_six_or_nine(one) and _is_opposed(one.outline, others) else one
        for one in found
    ]


def _is_six_or_nine(one: Found) -> bool:
    return max(TILES, key=one.chances.__getitem__).number in _TURNED


def _is_opposed(outline: Outline, others: list[Outline]) -> bool:
    nearest = outline.nearest(others, _NEIGHBOURS)
    downs = (outline.in_tiles(other.down) for other in nearest)
    opposed = [-down.imag > 2 * abs(down.real) for down in downs]
    if sum(opposed) < max(_FEWEST_NEIGHBOURS, _MOST_OF_THEM * len(nearest)):
        return False
    # One that lies by itself, or in a row that faces another player, is left as it was read.
    return opposed[0] and abs(outline.in_tiles(nearest[0].centre - outline.centre)) < _NEAR


def _perhaps_turned(one: Found) -> Found:
    pairs = zip(one.chances, map(one.chances.__getitem__, _UPSIDE_DOWN), strict=True)
    chances = (as_read + (turned - as_read) * _CHANCE_IF_OPPOSED for as_read, turned in pairs)
    return replace(one, chances=tuple(chances))
