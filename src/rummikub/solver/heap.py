"""Any tiles at all, counted in words."""

from rummikub.core.tiles import TILES, Tiles
from rummikub.solver import bits


class Heap:
    """The cells of the tiles held at least once, twice and three times, and the jokers."""

    def __init__(self) -> None:
        self.once = self.twice = self.thrice = 0
        self.jokers = 0

    def copy(self) -> "Heap":
        heap = Heap()
        heap.once, heap.twice, heap.thrice = self.once, self.twice, self.thrice
        heap.jokers = self.jokers
        return heap

    def add(self, packed: int) -> None:
        self.thrice |= self.twice & packed
        self.twice |= self.once & packed
        self.once |= packed & bits.NUMBERED
        self.jokers += bits.jokers_in(packed)

    def remove(self, packed: int) -> None:
        self.once &= ~packed | self.twice
        self.twice &= ~packed | self.thrice
        self.thrice &= ~packed
        self.jokers -= bits.jokers_in(packed)

    def add_tiles(self, tiles: Tiles) -> None:
        for tile in tiles:
            self.add(bits.ONE << bits.cell_of(tile))

    def plus(self, other: "Heap") -> "Heap":
        heap = self.copy()
        heap.add(other.once)
        heap.add(other.twice)
        heap.add(other.thrice)
        heap.jokers += other.jokers
        return heap

    def minus(self, other: "Heap") -> "Heap":
        heap = self.copy()
        heap.remove(other.once)
        heap.remove(other.twice)
        heap.remove(other.thrice)
        heap.jokers -= other.jokers
        return heap

    def with_count(self, cell: int, count: int) -> "Heap":
        heap = self.copy()
        while heap.count(cell) < count:
            heap.add(bits.ONE << cell)
        while heap.count(cell) > count:
            heap.remove(bits.ONE << cell)
        return heap

    def size(self) -> int:
        return (
            bits.count(self.once) + bits.count(self.twice) + bits.count(self.thrice) + self.jokers
        )

    def count(self, cell: int) -> int:
        if cell == bits.JOKER_CELL:
            return self.jokers
        return (self.once >> cell & 1) + (self.twice >> cell & 1) + (self.thrice >> cell & 1)

    def holds(self, packed: int) -> bool:
        return not packed & bits.NUMBERED & ~self.once and bits.jokers_in(packed) <= self.jokers

    def is_empty(self) -> bool:
        return not self.once and not self.jokers

    def tiles(self) -> Tiles:
        tiles = []
        cells = self.once
        while cells:
            cell = bits.first_cell(cells)
            for _ in range(self.count(cell)):
                tiles.append(TILES[bits.tile_at(cell)])
            cells &= cells - 1
        return tuple(tiles + [TILES[52]] * self.jokers)
