"""Games whose tiles a test has chosen."""

from dataclasses import replace
from random import Random

from rummikub import Game, Rules, parse_tiles
from rummikub.core.deal import Deal
from rummikub.core.game import dealt
from rummikub.core.notation import as_table
from rummikub.core.rules import RACK_SIZE, box
from rummikub.core.tiles import holds, tiles_on, without

OUT_AT_ONCE = "r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 k1 k2 k3 k4"
"""A rack that wins with its first move."""
OPENING = "k10 b10 r10"
HOPELESS = "k1 k3 k7 k12 b6 b8 b11 o2 o4 o7 o9 r1 r3 r8"
ALSO_HOPELESS = "k2 k4 k8 k13 b7 b9 b12 o1 o3 o6 o8 r2 r4 r9"


def _others(chosen, rules, players):
    tiles = box(rules, players)
    assert holds(tiles, chosen), f"too many of {without(chosen, tiles)}"
    others = list(without(tiles, chosen))
    Random(0).shuffle(others)
    return others


def _pick(players, first):
    return (tuple((s, parse_tiles(f"r{13 if s == first else s + 2}")[0]) for s in range(players)),)


def rigged_game(racks, pool="", first=0, rules=None):
    """A real deal, with each rack filled up to 14 and the pool beginning with `pool`."""
    rules = rules or Rules()
    chosen, top = [parse_tiles(rack) for rack in racks], parse_tiles(pool)
    others = _others(tiles_on((*chosen, top)), rules, len(racks))
    full = tuple((*rack, *(others.pop() for _ in range(RACK_SIZE - len(rack)))) for rack in chosen)
    return dealt(Deal(full, (*top, *others), first, _pick(len(racks), first)), rules)


def game_at(racks, table="", pool="", pool_size=None, opened=True, turn=0, rules=None):
    """A game in any position. No deal leads to it, so its record does not replay."""
    rules, players = rules or Rules(), len(racks)
    rows, sets, top = tuple(map(parse_tiles, racks)), as_table(table), parse_tiles(pool)
    whole_pool = (*top, *_others(tiles_on((*rows, *sets, top)), rules, players))
    game = dealt(Deal(rows, whole_pool[:pool_size], turn, _pick(players, turn)), rules)
    return replace(
        game, table=sets, opened=(opened,) * players if isinstance(opened, bool) else tuple(opened)
    )


class Dealer:
    """A table's way to deal: at random, until a test chooses."""

    def __init__(self):
        self.chosen = lambda players, rules: Game.new(players, rules=rules)

    def __call__(self, players, rules, number):
        return self.chosen(players, rules)

    def rig(self, racks, pool="", first=0):
        """Choose the tiles of every deal from now on."""
        self.chosen = lambda players, rules: rigged_game(
            [*racks, *[""] * (players - len(racks))], pool, first, rules
        )
