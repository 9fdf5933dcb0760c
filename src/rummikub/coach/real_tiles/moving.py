"""Which of the tiles on a table stay, and which go where, to make certain sets of them."""

from typing import NamedTuple

from rummikub.coach.arranging import match_rows
from rummikub.coach.real_tiles.rows import Placed, joined, table_of
from rummikub.core.tiles import Table, Tiles, without


class Gathered(NamedTuple):
    """The tiles for one set."""

    staying: Placed
    in_the_way: Placed
    """The other tiles of the row that it is built on."""
    moved: Placed
    missing: Tiles


def gather(rows: list[Placed], sets: Table) -> tuple[list[Gathered], Placed]:
    """The tiles for each set, with as few moved as can be; and those that no set needs."""
    loose, homes = list(rows), {}
    for place, at in match_rows(table_of(rows), sets).items():
        homes[place] = rows[at].split(sets[place])
        loose[at] = homes[place][1]
    gathered = []
    for place, tiles in enumerate(sets):
        staying, in_the_way = homes.get(place, (Placed(), Placed()))
        moved, missing = _fetch(without(tiles, staying.tiles), loose)
        gathered.append(Gathered(staying, in_the_way, moved, missing))
    return gathered, joined(loose)


def _fetch(wanted: Tiles, loose: list[Placed]) -> tuple[Placed, Tiles]:
    """Takes tiles out of `loose`, from few rows. Also gives those that are not there."""
    found = Placed()
    for at in sorted(range(len(loose)), key=lambda at: len(without(wanted, loose[at].tiles))):
        taken, loose[at] = loose[at].split(wanted)
        found, wanted = found + taken, without(wanted, taken.tiles)
    return found, wanted
