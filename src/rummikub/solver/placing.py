"""Which final set carries on which former one, so that sets stay where they lay."""

from rummikub.core.tiles import JOKER, Table, Tiles
from rummikub.solver import bits


def in_place(before: Table, finals: list[int]) -> Table:
    """The packed `finals` as a table: each in the place of its former set, and new ones last."""
    formers = _packed(before)
    heirs = _heirs(formers, finals)
    newcomers = [bits.unpack(finals[place]) for place in range(len(finals)) if place not in heirs]
    table = []
    for place, heir in enumerate(heirs):
        if heir is None:
            if newcomers:
                table.append(newcomers.pop())
        elif finals[heir] == formers[place]:
            table.append(before[place])
        else:
            table.append(_in_order_of(before[place], finals[heir]))
    return tuple(table + newcomers)


def heirs_of(before: Table, after: Table) -> list[int | None]:
    """For each former set, the place of the final set that carries it on, if one does."""
    return _heirs(_packed(before), _packed(after))


def sets_broken(before: Table, after: Table) -> int:
    """How many former sets no final set holds whole, each final set vouching for one."""
    return count_broken(_packed(before), _packed(after))


def count_broken(formers: list[int], finals: list[int]) -> int:
    return _vouchers(formers, finals).count(None)


def _packed(table: Table) -> list[int]:
    return [bits.pack(tiles) for tiles in table]


def _heirs(formers: list[int], finals: list[int]) -> list[int | None]:
    heirs = _vouchers(formers, finals)
    if None in heirs:
        unclaimed = [heir for heir in range(len(finals)) if heir not in heirs]
        pairs = [
            (-_shared(formers[place], finals[heir]), place, finals[heir], heir)
            for place in range(len(formers))
            if heirs[place] is None
            for heir in unclaimed
            if _shared(formers[place], finals[heir])
        ]
        for _, place, _, heir in sorted(pairs):
            if heirs[place] is None and heir not in heirs:
                heirs[place] = heir
    return heirs


def _shared(former: int, final: int) -> int:
    numbered = bits.count(former & final & bits.NUMBERED)
    return numbered + min(bits.jokers_in(former), bits.jokers_in(final)) if numbered else 0


def _vouchers(formers: list[int], finals: list[int]) -> list[int | None]:
    """A largest matching of former sets to final sets that hold them, unchanged ones first."""
    vouchers: list[int | None] = [None] * len(formers)
    unclaimed = finals.copy()
    heir = 0
    for place in range(len(formers)):
        if formers[place] in unclaimed:
            # Of two sets alike, the one that comes in order is the one that was there.
            in_order = formers[place] in unclaimed[heir:]
            vouchers[place] = heir = unclaimed.index(formers[place], heir if in_order else 0)
            unclaimed[heir] = 0
    for place in range(len(formers)):
        if vouchers[place] is None:
            _claim(place, formers, unclaimed.copy(), vouchers)
    return vouchers


def _claim(place: int, formers: list[int], untried: list[int], vouchers: list[int | None]) -> bool:
    for heir in range(len(untried)):
        if bits.holds(untried[heir], formers[place]):
            untried[heir] = 0
            if heir not in vouchers or _claim(vouchers.index(heir), formers, untried, vouchers):
                vouchers[place] = heir
                return True
    return False


def _in_order_of(former: Tiles, final: int) -> Tiles:
    """A run whose joker led it keeps it there, unless a tile has taken its place."""
    tiles = bits.unpack(final)
    if former[0] is JOKER and tiles[0] is not JOKER and tiles[-1] is JOKER and tiles[0].number > 1:
        return (JOKER, *tiles[:-1])
    return tiles
