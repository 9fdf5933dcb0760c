"""Sets as 64-bit words, which is how the searches hold them.

Each colour has a row of 16 cells, of which the first 13 are its numbers. A set never holds a
numbered tile twice, so it is one bit for each, and a count of its jokers in the top three bits.
"""

from rummikub.core.tiles import TILES, Tiles

ONE = 1
ROW = 0x1FFF
COLUMN = 0x0001_0001_0001_0001
NUMBERED = 0x1FFF_1FFF_1FFF_1FFF
JOKERS = 0xE000_0000_0000_0000
JOKER = 0x2000_0000_0000_0000
JOKER_CELL = 61

_ODD_BITS = 0x5555_5555_5555_5555
_ODD_PAIRS = 0x3333_3333_3333_3333
_ODD_NIBBLES = 0x0F0F_0F0F_0F0F_0F0F
_EACH_BYTE = 0x0101_0101_0101_0101


def cell_of(tile: int) -> int:
    return tile // 13 * 16 + tile % 13 if tile < 52 else JOKER_CELL


def tile_at(cell: int) -> int:
    return cell // 16 * 13 + cell % 16


def pack(tiles: Tiles) -> int:
    packed = 0
    for tile in tiles:
        packed += ONE << cell_of(tile)
    return packed


def unpack(packed: int) -> Tiles:
    """A set's tiles, in the order that is worth most."""
    numbered = packed & NUMBERED
    spare = jokers_in(packed)
    tiles = []
    if numbered and is_one_colour(numbered):
        cell = first_cell(numbered)
        cell -= max(0, cell % 16 + size(packed) - 13)
        for place in range(cell, cell + size(packed)):
            tiles.append(TILES[tile_at(place) if numbered >> place & 1 else 52])
        return tuple(tiles)
    while numbered:
        tiles.append(TILES[tile_at(first_cell(numbered))])
        numbered &= numbered - 1
    return tuple(tiles + [TILES[52]] * spare)


def count(cells: int) -> int:
    cells -= cells >> 1 & _ODD_BITS
    cells = (cells & _ODD_PAIRS) + (cells >> 2 & _ODD_PAIRS)
    return ((cells + (cells >> 4) & _ODD_NIBBLES) * _EACH_BYTE) >> 56 & 0xFF


def first_cell(cells: int) -> int:
    return count(~cells & cells - 1)


def jokers_in(packed: int) -> int:
    return packed >> JOKER_CELL


def size(packed: int) -> int:
    return count(packed & NUMBERED) + jokers_in(packed)


def holds(whole: int, part: int) -> bool:
    return not part & NUMBERED & ~whole and jokers_in(part) <= jokers_in(whole)


def is_one_colour(cells: int) -> bool:
    return not cells or not cells & ~(ROW << (first_cell(cells) & 48))


def is_one_number(cells: int) -> bool:
    return not cells or not cells & ~(COLUMN << (first_cell(cells) & 15))


def fitting(cells: int, jokers: int) -> int:
    """Every cell whose tile would make a set with two of `cells` and so many jokers."""
    if jokers >= 2:
        return NUMBERED
    below, above = cells << 1, cells >> 1
    second, third, fourth = _turned(cells, 16), _turned(cells, 32), _turned(cells, 48)
    if jokers:
        return NUMBERED & (below | above | cells << 2 | cells >> 2 | second | third | fourth)
    in_run = below & cells << 2 | below & above | above & cells >> 2
    return NUMBERED & (in_run | second & third | second & fourth | third & fourth)


def _turned(cells: int, by: int) -> int:
    """The same numbers, with the colours moved round."""
    return (cells >> by | cells << 64 - by) & NUMBERED
