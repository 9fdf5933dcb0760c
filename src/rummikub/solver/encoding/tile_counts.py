"""Any tiles at all, copies included: a rack, a table, or both."""

from rummikub.core.tiles import JOKER, TILES, Tiles
from rummikub.solver.encoding import bits, memo_keys
from rummikub.solver.encoding.bits import Word


class TileCounts:
    """The cells of the tiles held at least `once`, `twice` and `thrice`, and a count of `jokers`.

    So r5 r5 r6 has r5 and r6 in `once`, and r5 in `twice`.
    """

    def __init__(self) -> None:
        self.once = self.twice = self.thrice = 0
        self.jokers = 0

    def copy(self) -> "TileCounts":
        counts = TileCounts()
        counts.take_on(self)
        return counts

    def take_on(self, other: "TileCounts") -> None:
        self.once, self.twice, self.thrice = other.once, other.twice, other.thrice
        self.jokers = other.jokers

    def add(self, packed: Word) -> None:
        self.thrice |= self.twice & packed
        self.twice |= self.once & packed
        self.once |= packed & bits.NUMBERED
        self.jokers += bits.jokers_in(packed)

    def remove(self, packed: Word) -> None:
        self.once &= ~packed | self.twice
        self.twice &= ~packed | self.thrice
        self.thrice &= ~packed
        self.jokers -= bits.jokers_in(packed)

    def add_tiles(self, tiles: Tiles) -> None:
        for tile in tiles:
            self.add(bits.ONE << bits.cell_of(tile))

    def plus(self, other: "TileCounts") -> "TileCounts":
        counts = self.copy()
        counts.add(other.once)
        counts.add(other.twice)
        counts.add(other.thrice)
        counts.jokers += other.jokers
        return counts

    def minus(self, other: "TileCounts") -> "TileCounts":
        counts = self.copy()
        counts.remove(other.once)
        counts.remove(other.twice)
        counts.remove(other.thrice)
        counts.jokers = max(0, self.jokers - other.jokers)
        return counts

    def with_count(self, cell: int, count: int) -> "TileCounts":
        counts = self.copy()
        while counts.count(cell) < count:
            counts.add(bits.ONE << cell)
        while counts.count(cell) > count:
            counts.remove(bits.ONE << cell)
        return counts

    def size(self) -> int:
        numbered = bits.count(self.once) + bits.count(self.twice) + bits.count(self.thrice)
        return numbered + self.jokers

    def count(self, cell: int) -> int:
        if cell == bits.JOKER_CELL:
            return self.jokers
        return (self.once >> cell & 1) + (self.twice >> cell & 1) + (self.thrice >> cell & 1)

    def kinds(self) -> Word:
        """The cells of the tiles held, the joker's among them."""
        return self.once | bits.JOKER if self.jokers else self.once

    def holds(self, packed: Word) -> bool:
        return not packed & bits.NUMBERED & ~self.once and bits.jokers_in(packed) <= self.jokers

    def is_empty(self) -> bool:
        return not self.once and not self.jokers

    def first(self) -> int:
        """The lowest cell held. There must be some tile."""
        return bits.first(self.once) if self.once else bits.JOKER_CELL

    def hashed(self, key: Word) -> Word:
        """A hash of `key` followed by these tiles."""
        key = memo_keys.combine(key, self.once + bits.JOKER * self.jokers)
        return memo_keys.combine(memo_keys.combine(key, self.twice), self.thrice)

    def tiles(self) -> Tiles:
        tiles = []
        cells = self.once
        while cells:
            cell = bits.first(cells)
            for _ in range(self.count(cell)):
                tiles.append(TILES[bits.tile_at(cell)])
            cells = bits.without_first(cells)
        return tuple(tiles + [JOKER] * self.jokers)


def count_tiles(tiles: Tiles) -> TileCounts:
    counts = TileCounts()
    counts.add_tiles(tiles)
    return counts
