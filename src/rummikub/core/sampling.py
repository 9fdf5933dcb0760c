"""Guessing the tiles that a seat cannot see, for `View.sample`."""

from collections.abc import Mapping, Sequence
from random import Random

from rummikub.core.deal import Deal
from rummikub.core.moves import Turn
from rummikub.core.tiles import Tiles


def deal_unseen(
    unseen: Tiles, rack_sizes: Sequence[int], known_racks: Mapping[int, Tiles], rng: Random
) -> tuple[tuple[Tiles, ...], Tiles]:
    """Every seat's rack, with the unknown ones dealt at random, and the tiles left over."""
    tiles = list(unseen)
    rng.shuffle(tiles)
    racks = tuple(
        known_racks[seat] if seat in known_racks else tuple(tiles.pop() for _ in range(size))
        for seat, size in enumerate(rack_sizes)
    )
    return racks, tuple(tiles)


def deal_leading_to(
    racks: tuple[Tiles, ...],
    pool: Tiles,
    history: Sequence[Turn],
    seat_to_move: int,
    rng: Random | None = None,
) -> Deal:
    """A deal from which `history` leads to these racks and pool, so that a record replays.

    With no `rng`, the tiles that were played are taken to be those that were held longest.
    """
    earlier = list(racks)
    for turn in reversed(history):
        rack = earlier[turn.seat]
        kept = len(rack) - turn.drawn
        rack, pool = rack[:kept], rack[kept:] + pool
        earlier[turn.seat] = _mixed_into(rack, turn.played, rng) if rng else turn.played + rack
    return Deal(tuple(earlier), pool, history[0].seat if history else seat_to_move)


def _mixed_into(rack: Tiles, played: Tiles, rng: Random) -> Tiles:
    """Each goes before any twin, since a play takes a rack's first copy."""
    tiles = list(rack)
    for tile in played:
        tiles.insert(rng.randint(0, tiles.index(tile) if tile in tiles else len(tiles)), tile)
    return tuple(tiles)
