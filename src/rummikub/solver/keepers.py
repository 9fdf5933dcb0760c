"""The ways in which a final set can hold a former one."""

from rummikub.solver import bits
from rummikub.solver.heap import Heap


class Keeper:
    """A stretch of run of some `length`, or with none a group, that holds a former set."""

    def __init__(self, packed: int, cell: int, length: int) -> None:
        self.packed = packed
        self.cells = self.packed & bits.NUMBERED
        self.jokers = bits.jokers_in(self.packed)
        self.cell = cell
        self.number = self.cell & 15
        self.length = length
        # The sweep's notes: the former set's bit, whether this is its last keeper, the length of
        # the open run that leads into it (now, and in the best layout), and that run itself.
        self.former = 0
        self.is_last_chance = False
        self.lead = 0
        self.best_lead = 0
        self.leading = 0


def keepers_of(former: int, tiles: Heap) -> list[Keeper]:
    """Every group of `tiles` that holds `former`, and each stretch that does with none to spare."""
    cells = former & bits.NUMBERED
    keepers: list[Keeper] = []
    if not tiles.holds(former):
        return keepers
    first = bits.first_cell(cells) if cells else 0
    if bits.is_one_number(cells):
        for number in range(first & 15, (first & 15) + 1 if cells else 13):
            others = tiles.once & bits.COLUMN << number & ~cells
            _add_groups(keepers, former, tiles, number, cells, others)
    if bits.is_one_colour(cells):
        for start in range(first if cells else 60, (first & 48) - 1, -1):
            if start == first or (former & bits.JOKERS and start & 15 < 13):
                _add_stretches(keepers, former, tiles, start, 0, 0)
    return keepers


def _add_groups(
    keepers: list[Keeper], former: int, tiles: Heap, number: int, cells: int, others: int
) -> None:
    for jokers in range(bits.jokers_in(former), tiles.jokers + 1):
        if 3 <= bits.count(cells) + jokers <= 4:
            keepers.append(Keeper(cells + bits.JOKER * jokers, number, 0))
    while others:
        tile = others & ~(others - 1)
        others ^= tile
        _add_groups(keepers, former, tiles, number, cells | tile, others)


def _add_stretches(
    keepers: list[Keeper], former: int, tiles: Heap, start: int, packed: int, length: int
) -> None:
    if not tiles.holds(packed):
        return
    if bits.holds(packed, former):
        first = packed & bits.ONE << start or bits.JOKER
        if not bits.holds(packed - first, former):
            keepers.append(Keeper(packed, start, length))
    elif (start & 15) + length < 13:
        tile = bits.ONE << start + length
        _add_stretches(keepers, former, tiles, start, packed + tile, length + 1)
        if not tile & former and bits.jokers_in(packed) < tiles.jokers:
            _add_stretches(keepers, former, tiles, start, packed + bits.JOKER, length + 1)
