"""A photo's tiles, rows and doubts, from what the model found in it."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count
from statistics import median
from typing import Literal, TypedDict

from rummikub.core.fields import RulesField
from rummikub.core.notation import format_sets
from rummikub.core.rules import DEFAULT_RULES
from rummikub.core.tiles import Table, Tile
from rummikub.scan.evidence import Guess, guesses
from rummikub.scan.false_positives import IS_SURELY_A_TILE, candidates, without_strays
from rummikub.scan.found import Found, FoundField
from rummikub.scan.rows import in_reading_order, rows_of
from rummikub.scan.sixes import judged_by_neighbours

Advice = Literal["no_tiles", "blurred", "distant", "no_colour"]

_MOST_BLUR = 0.06
_LEAST_CHROMA = 0.005
_LEAST_PIXELS, _LEAST_SHARE = 14, 1 / 100
"""How wide the usual tile must be: in pixels, and as a share of the photo's longer side."""


@dataclass(frozen=True)
class ScannedTile:
    tile: Tile
    corners: tuple[tuple[float, float], ...]
    """In the photo's pixels, clockwise from the top left of the tile held upright."""
    sure: bool
    alternatives: tuple[Tile, ...]
    """What else it may be, likeliest first."""


@dataclass(frozen=True)
class Scan:
    tiles: tuple[ScannedTile, ...] = ()
    """Row after row."""
    table: Table = ()
    """Each row of touching tiles as it lies, legal or not."""
    advice: Advice | None = None
    """Why nothing was read."""


@dataclass(frozen=True)
class Findings:
    """The model's output for a photo of that size."""

    width: int
    height: int
    found: FoundField
    rules: RulesField = DEFAULT_RULES


class ScannedTileJson(TypedDict):
    tile: str
    corners: list[list[float]]
    sure: bool
    alternatives: list[str]


class ScanJson(TypedDict):
    tiles: list[ScannedTileJson]
    rows: list[list[int]]
    """Indices into `tiles`."""
    table: list[str]
    advice: Advice | None


def interpret(findings: Findings, scale: float = 1) -> Scan:
    """`scale` is how many of the photo's pixels one of the model's stands for."""
    found = candidates(findings.found, findings.width, findings.height)
    if advice := _advice(found, max(findings.width, findings.height)):
        return Scan(advice=advice)
    outlines = [one.outline for one in found]
    if not (rows := in_reading_order(without_strays(rows_of(outlines), found), outlines)):
        return Scan(advice="no_tiles")
    found = judged_by_neighbours([found[index] for row in rows for index in row])
    rows = _renumbered(rows)
    guessed = guesses([one.chances for one in found], rows, findings.rules)
    tiles = [_scanned(one, guess, scale) for one, guess in zip(found, guessed, strict=True)]
    table = tuple(tuple(tiles[index].tile for index in row) for row in rows)
    return Scan(tuple(tiles), table)


def interpret_as_json(findings: Findings) -> ScanJson:
    return scan_as_json(interpret(findings))


def scan_as_json(scan: Scan) -> ScanJson:
    return {
        "tiles": [
            {
                "tile": str(one.tile),
                "corners": [list(corner) for corner in one.corners],
                "sure": one.sure,
                "alternatives": [str(tile) for tile in one.alternatives],
            }
            for one in scan.tiles
        ],
        "rows": _renumbered(scan.table),
        "table": format_sets(scan.table),
        "advice": scan.advice,
    }


def _scanned(found: Found, guess: Guess, scale: float) -> ScannedTile:
    points = (corner * scale for corner in found.outline.corners)
    corners = tuple((round(at.real, 1), round(at.imag, 1)) for at in points)
    is_sure = guess.is_sure and found.is_tile >= IS_SURELY_A_TILE
    return ScannedTile(guess.tile, corners, is_sure, guess.alternatives)


def _renumbered(rows: Iterable[Iterable[object]]) -> list[list[int]]:
    """The indices of tiles that are listed row after row."""
    indices = count()
    return [[next(indices) for _ in row] for row in rows]


def _advice(found: list[Found], longer_side: int) -> Advice | None:
    if not found:
        return "no_tiles"
    width = median(abs(one.outline.across) for one in found)
    if width < max(_LEAST_PIXELS, _LEAST_SHARE * longer_side):
        return "distant"
    if max(one.chroma for one in found) < _LEAST_CHROMA:
        return "no_colour"
    return "blurred" if median(one.blur for one in found) > _MOST_BLUR else None
