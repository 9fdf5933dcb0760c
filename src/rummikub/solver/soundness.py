"""A quick way to pass good input. `core.position` takes longer than most searches do."""

from rummikub.core.rules import Rules, box_size
from rummikub.core.tiles import Tile
from rummikub.solver import bits
from rummikub.solver.heap import Heap


def is_sound(rack: object, table: object, rules: Rules) -> bool:
    """Whether these are tuples of tiles, as parsed, that a real game could hold."""
    copies, jokers = box_size(rules)
    seen = Heap()
    if type(table) is not tuple or not _count_in(rack, seen):
        return False
    for tiles in table:
        if not (_count_in(tiles, seen) and _is_set(tiles)):
            return False
    return seen.jokers <= jokers and (copies == 3 or not seen.thrice)


def _count_in(tiles: object, seen: Heap) -> bool:
    if type(tiles) is not tuple:
        return False
    for tile in tiles:
        if type(tile) is not Tile:
            return False
        packed = bits.ONE << bits.cell_of(tile)
        if packed & seen.thrice:
            return False
        seen.add(packed)
    return seen.jokers <= 4


def _is_set(tiles: tuple[Tile, ...]) -> bool:
    packed, size = bits.pack(tiles), len(tiles)
    cells = packed & bits.NUMBERED
    if not 3 <= size <= 13 or bits.size(packed) != size:
        return False
    if size <= 4 and bits.is_one_number(cells):
        return True
    return bits.is_one_colour(cells) and not cells >> bits.first_cell(cells) >> size
