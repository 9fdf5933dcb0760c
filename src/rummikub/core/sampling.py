"""A whole game that fits what one seat knows."""

from random import Random

from rummikub.core.deal import Deal
from rummikub.core.game import Game
from rummikub.core.tiles import Tiles
from rummikub.core.view import View


def sample(view: View, random: Random) -> Game:
    unseen = list(view.unseen)
    random.shuffle(unseen)
    racks = tuple(
        view.rack if seat == view.seat else tuple(unseen.pop() for _ in range(size))
        for seat, size in enumerate(view.rack_sizes)
    )
    pool = tuple(unseen[: view.pool_size])
    return Game(
        rules=view.rules,
        deal=_deal_leading_to(racks, pool, view),
        racks=racks,
        pool=pool,
        turn=view.turn,
        opened=view.opened,
        table=view.table,
        passes=view.passes,
        history=view.history,
        start=view.start,
    )


def _deal_leading_to(racks: tuple[Tiles, ...], pool: Tiles, view: View) -> Deal:
    """Each turn is taken back, so that the sample's record replays."""
    earlier = list(racks)
    for turn in reversed(view.history):
        rack = earlier[turn.seat]
        kept = len(rack) - turn.drawn
        earlier[turn.seat], pool = turn.played + rack[:kept], rack[kept:] + pool
    return Deal(tuple(earlier), pool, view.history[0].seat if view.history else view.turn)
