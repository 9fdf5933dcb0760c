"""From one table to another, in steps that a person can follow with real tiles.

Each step makes one of the final sets. The sets that it takes from may lie unfinished for a while.
"""

from dataclasses import dataclass, field

from rummikub.core.sets import read_set
from rummikub.core.tiles import Table, Tile, Tiles, without
from rummikub.solver.placing import heirs_of


@dataclass(frozen=True, slots=True)
class Spot:
    """A set as a step finds it: its place on the table, and its tiles."""

    place: int
    tiles: Tiles


@dataclass(frozen=True, slots=True)
class Step:
    """Tiles `taken` from sets and `from_rack` go `onto` a set, or into a new one if that is None.

    That `makes` a set, which lies at `place` in `table`, the whole table after the step.
    """

    taken: tuple[tuple[Spot, Tiles], ...]
    from_rack: Tiles
    onto: Spot | None
    makes: Tiles
    place: int
    table: Table


@dataclass(eq=False)
class _Pile:
    """Tiles lying together: what they are now, what they will be, and which of them must go."""

    tiles: Tiles
    goal: Tiles
    leaving: list[Tile] = field(init=False)
    wanted: Tiles = field(init=False)

    def __post_init__(self) -> None:
        self.leaving = list(without(self.tiles, self.goal))
        self.wanted = without(self.goal, self.tiles)

    def give(self, tiles: Tiles) -> None:
        for tile in tiles:
            self.leaving.remove(tile)
        self.tiles = without(self.tiles, tiles) if self.leaving or self.wanted else self.goal

    def receive(self) -> None:
        self.wanted = ()
        self.tiles = (*self.goal, *self.leaving)


def steps_between(before: Table, after: Table) -> tuple[Step, ...]:
    """The steps of any legal play. The last one leaves `after`, but for the order of its sets."""
    heirs = heirs_of(before, after)
    piles = [
        _Pile(tiles, () if heir is None else after[heir])
        for tiles, heir in zip(before, heirs, strict=True)
    ]
    unbuilt = [pile for pile in piles if pile.wanted]
    unbuilt += [_Pile((), tiles) for place, tiles in enumerate(after) if place not in heirs]
    steps = []
    while unbuilt:
        pile = min(unbuilt, key=lambda pile: _awkwardness(pile, piles))
        unbuilt.remove(pile)
        steps.append(_build(pile, piles))
        piles = [pile for pile in piles if pile.tiles]
    return tuple(steps)


def _awkwardness(pile: _Pile, piles: list[_Pile]) -> tuple[bool, int]:
    """Sets are best added to once they have given what they must, and best left whole."""
    sources = _sources(pile, piles)
    spoilt = sum(not read_set(without(source.tiles, tiles)) for source, tiles in sources)
    mends = bool(pile.tiles) and not read_set(pile.tiles)
    return bool(pile.leaving), spoilt - mends


def _sources(pile: _Pile, piles: list[_Pile]) -> list[tuple[_Pile, Tiles]]:
    """Where on the table the wanted tiles are to be had, from few sets. The rack has the rest."""
    sources = []
    wanted = pile.wanted
    givers = [other for other in piles if other.leaving]
    for giver in sorted(givers, key=lambda other: len(without(wanted, other.leaving))):
        still_wanted = without(wanted, giver.leaving)
        if still_wanted != wanted:
            sources.append((giver, without(wanted, still_wanted)))
            wanted = still_wanted
    return sources


def _build(pile: _Pile, piles: list[_Pile]) -> Step:
    onto = Spot(piles.index(pile), pile.tiles) if pile.tiles else None
    from_rack = pile.wanted
    taken = []
    for source, tiles in _sources(pile, piles):
        taken.append((Spot(piles.index(source), source.tiles), tiles))
        source.give(tiles)
        from_rack = without(from_rack, tiles)
    if pile not in piles:
        piles.append(pile)
    pile.receive()
    lying = [other for other in piles if other.tiles]
    table = tuple(other.tiles for other in lying)
    return Step(tuple(taken), from_rack, onto, pile.goal, lying.index(pile), table)
