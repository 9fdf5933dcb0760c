"""From one table to another, in steps that a person can follow with real tiles.

Each step makes one of the final sets. The sets that it takes from may lie unfinished for a while.
"""

from dataclasses import dataclass

from rummikub.core.sets import read_set
from rummikub.core.tiles import Table, Tiles, tiles_on, without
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
    """Tiles lying together, the final set that they are to become, and its place in the end."""

    tiles: Tiles
    goal: Tiles = ()
    place: int = -1

    @property
    def leaving(self) -> Tiles:
        return without(self.tiles, self.goal)

    @property
    def wanted(self) -> Tiles:
        return without(self.goal, self.tiles)


def steps_between(before: Table, after: Table) -> tuple[Step, ...]:
    """The steps of any legal play. The last one leaves `after`, perhaps in another order."""
    heirs = heirs_of(before, after)
    piles = [
        _Pile(tiles) if heir is None else _Pile(tiles, after[heir], heir)
        for tiles, heir in zip(before, heirs, strict=True)
    ]
    unbuilt = [pile for pile in piles if pile.wanted]
    unbuilt += [_Pile((), tiles, place) for place, tiles in enumerate(after) if place not in heirs]
    steps = []
    while unbuilt:
        givers = [pile for pile in piles if pile.leaving]
        pile = min(unbuilt, key=lambda pile: _awkwardness(pile, givers))
        unbuilt.remove(pile)
        if pile.leaving:
            # Sets that trade tiles wait on each other, so one is laid afresh.
            fresh = _Pile((), pile.goal, pile.place)
            pile.goal, pile = (), fresh
        steps.append(_build(pile, _sources(pile, givers), piles))
    return tuple(steps)


def _awkwardness(pile: _Pile, givers: list[_Pile]) -> tuple[int, int]:
    """Add to a set only once it has given what it must, and leave few sets unfinished."""
    sources = _sources(pile, givers)
    spoilt = sum(not read_set(without(source.tiles, tiles)) for source, tiles in sources)
    mends = bool(pile.tiles) and not read_set(pile.tiles)
    return len(pile.tiles) if pile.leaving else 0, spoilt - mends


def _sources(pile: _Pile, givers: list[_Pile]) -> list[tuple[_Pile, Tiles]]:
    """Where on the table the wanted tiles are to be had, from few sets. The rack has the rest."""
    sources = []
    wanted = pile.wanted
    for giver in sorted(givers, key=lambda giver: len(without(wanted, giver.leaving))):
        still_wanted = without(wanted, giver.leaving)
        if still_wanted != wanted:
            sources.append((giver, without(wanted, still_wanted)))
            wanted = still_wanted
    return sources


def _build(pile: _Pile, sources: list[tuple[_Pile, Tiles]], piles: list[_Pile]) -> Step:
    """Make `pile` its goal, changing `piles`, the table, to match."""
    onto = Spot(piles.index(pile), pile.tiles) if pile.tiles else None
    taken = tuple((Spot(piles.index(source), source.tiles), tiles) for source, tiles in sources)
    from_rack = without(pile.wanted, tiles_on(tiles for _, tiles in sources))
    for source, tiles in sources:
        source.tiles = without(source.tiles, tiles)
        if not source.tiles:
            piles.remove(source)
        elif not (source.leaving or source.wanted):
            source.tiles = source.goal
    if not onto:
        later = (place for place, other in enumerate(piles) if other.place > pile.place)
        piles.insert(next(later, len(piles)), pile)
    pile.tiles = pile.goal
    table = tuple(other.tiles for other in piles)
    return Step(taken, from_rack, onto, pile.goal, piles.index(pile), table)
