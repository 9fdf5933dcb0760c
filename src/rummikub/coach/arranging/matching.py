"""Which row each set should be built on, so that the most tiles stay where they lie."""

from typing import NamedTuple

from rummikub.coach.arranging.simplex import Simplex
from rummikub.core.tiles import Table, shared_tiles


class _Pair(NamedTuple):
    shared: int
    uses: tuple[int, int]
    """The set's place, and the row's after those of all the sets."""


def match_rows(rows: Table, sets: Table) -> dict[int, int]:
    """Maps each set's index to its row's, if it has one. No two sets have the same row."""
    faces = [set(row) for row in rows]
    pairs = [
        _Pair(len(shared_tiles(row, tiles)), (place, len(sets) + at))
        for place, tiles in enumerate(sets)
        for at, row in enumerate(rows)
        if not faces[at].isdisjoint(tiles)
    ]
    pairs.sort(key=lambda pair: -pair.shared)
    # An assignment problem's linear program has a solution in whole numbers, and this finds it.
    program = Simplex[_Pair]([1] * (len(sets) + len(rows)))
    chosen = program.maximise(lambda pair: pair.shared, lambda _: pairs)
    return {pair.uses[0]: pair.uses[1] - len(sets) for pair in chosen if chosen[pair] > 0.5}
