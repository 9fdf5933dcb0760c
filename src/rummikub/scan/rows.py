"""Which tiles lie side by side in one row."""

from collections.abc import Sequence
from itertools import combinations

from rummikub.scan.outline import Outline

_WIDEST_GAP = 0.42
"""In tile widths."""
_HIGHEST_STEP = 0.4
"""In tile heights."""
_STEEPEST = 0.35
"""How far a neighbour's top edge may slope, in heights for each width."""

_Side = tuple[int, bool]
"""A tile, and whether this is its right side."""


def rows_of(outlines: Sequence[Outline]) -> list[list[int]]:
    """Indices, from left to right as most of a row's tiles stand."""
    beside = _neighbours(outlines)
    rows: list[list[int]] = []
    placed: set[int] = set()
    # A ring of tiles has no end, so it comes last and starts anywhere.
    sides = [(tile, is_right) for tile in range(len(outlines)) for is_right in (False, True)]
    for start in sorted(sides, key=beside.__contains__):
        row, upright = [], 0
        side: _Side | None = start
        while side and side[0] not in placed:
            tile, is_right = side
            placed.add(tile)
            row.append(tile)
            upright += -1 if is_right else 1
            side = beside.get((tile, not is_right))
        if row:
            rows.append(row if upright >= 0 else row[::-1])
    return rows


def _neighbours(outlines: Sequence[Outline]) -> dict[_Side, _Side]:
    """The nearest pairs are joined first, and each side has one neighbour at most."""
    pairs = []
    for (i, one), (k, other) in combinations(enumerate(outlines), 2):
        step = other.centre - one.centre
        if abs(step) < 2 * abs(one.across) and _are_parallel(one, other):
            there, back = one.in_tiles(step), other.in_tiles(-step)
            gap = (abs(there.real) + abs(back.real)) / 2 - 1
            rise = (abs(there.imag) + abs(back.imag)) / 2
            if abs(gap) < _WIDEST_GAP and rise < _HIGHEST_STEP:
                pairs.append((abs(gap) + rise, (i, there.real > 0), (k, back.real > 0)))
    beside: dict[_Side, _Side] = {}
    for _, left, right in sorted(pairs):
        if left not in beside and right not in beside:
            beside[left], beside[right] = right, left
    return beside


def _are_parallel(one: Outline, other: Outline) -> bool:
    """One may be upside down."""
    edge = one.in_tiles(other.across)
    return abs(edge.imag) < _STEEPEST * abs(edge.real)


def in_reading_order(rows: list[list[int]], outlines: Sequence[Outline]) -> list[list[int]]:
    """Rows from the top of the photo down. Those that are about level go from left to right."""
    middles = [sum(outlines[tile].centre for tile in row) / len(row) for row in rows]
    keys, line_ends = {}, float("-inf")
    for index in sorted(range(len(rows)), key=lambda index: middles[index].imag):
        if middles[index].imag > line_ends:
            line_ends = middles[index].imag + abs(outlines[rows[index][0]].down) / 2
        keys[index] = line_ends, middles[index].real
    return [rows[index] for index in sorted(keys, key=keys.__getitem__)]
