"""The plays that a person sees: built up a step at a time, and the easiest step first.

A step's *effort* is how many more of the table's sets it breaks. A player's *sight* of a tile is
the most effort that they will go to for it in this turn.
"""

from collections.abc import Iterator, Mapping
from itertools import combinations

from rummikub.bots.board import Board
from rummikub.bots.casual import belong_together
from rummikub.core.tiles import Tile, Tiles, holds, without
from rummikub.solver import Solution

Sight = Mapping[Tile, int]

OVERLOOKED = -1
"""The sight of a tile that is not even tried against the ends of sets."""


def play_seen(board: Board, rack: Tiles, sight: Sight, most_broken: int) -> Solution | None:
    """All that a player finds a place for, breaking no more than `most_broken` sets."""
    most = board.best(rack)
    play: Solution | None = None
    while len(laid := play.played if play else ()) < len(most):
        already = play.broken if play else 0
        easiest, limit = None, most_broken
        for step, effort in _steps(board, rack, laid, most, sight):
            if found := board.lay_within(laid + step, min(already + effort, limit)):
                easiest, limit = found, found.broken - 1
                if limit < already:
                    break
        if not easiest:
            break
        play = easiest
    return play


def _steps(
    board: Board, rack: Tiles, laid: Tiles, most: Tiles, sight: Sight
) -> Iterator[tuple[Tiles, int]]:
    """What might be laid next, each with the most effort at which it is seen."""
    rest, has_opened = without(rack, laid), board.opened or bool(laid)
    # Sets that lie whole on the rack are seen at one look, and so are not laid in part.
    own_sets = Board((), board.rules, has_opened, board.work).best(rest)
    if own_sets and sight[own_sets[0]] != OVERLOOKED:
        yield own_sets, 0
    if not has_opened:
        return
    hopeful = sorted(set(rest) - set(board.unplayable_tiles(rack, rack)))
    steps: list[Tiles] = [(tile,) for tile in hopeful]
    steps += [pair for pair in combinations(hopeful, 2) if belong_together(*pair)]
    if holds(most, laid):
        steps.append(without(most, laid))
    for step in steps:
        if (effort := min(sight[tile] for tile in step)) != OVERLOOKED:
            yield step, effort
