"""The rules as evidence of what a tile is: rows are usually sets, and a box has few of each tile.

It only tips the balance between tiles that look alike, and a tile that it changes is never sure.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress
from typing import NamedTuple

from rummikub.core.rules import PLAYERS, Rules, box, box_size
from rummikub.core.sets import cut_into_sets
from rummikub.core.tiles import TILES, Tile, without

_CLEAR, _CLEAR_BY_LOOK = 0.99, 0.95
"""A set alone cannot make a tile sure: if 5s look like 6s, they still make a group."""
_LEAST_CHANCE = 0.0003
"""Below this, a tile does not look like that one at all."""
_ODDS_OF_A_SET = 30
_ODDS_OF_A_SURPLUS = 0.03
_MISREADS_IN_A_BOX = 3
"""With more surplus tiles than this, the box is taken to be the one for six players."""
_ALTERNATIVES = 3


class Guess(NamedTuple):
    tile: Tile
    is_sure: bool
    alternatives: tuple[Tile, ...]


def guesses(looks: Sequence[Sequence[float]], rows: list[list[int]], rules: Rules) -> list[Guess]:
    """`looks` has, for each tile found, the chance of each `Tile`."""
    ranked = [sorted(TILES, key=look.__getitem__, reverse=True) for look in looks]
    tiles = [likeliest for likeliest, *_ in ranked]
    stock = Counter(box(_with_likely_box(tiles, rules)))
    row_of = {index: row for row in rows for index in row}
    confidence = {}
    # The least certain go first, so that it is they that give way.
    for index in sorted(range(len(tiles)), key=lambda index: max(looks[index])):
        weights = {}
        for tile in TILES:
            if (weight := looks[index][tile]) >= _LEAST_CHANCE:
                tiles[index] = tile
                if cut_into_sets(tuple(tiles[other] for other in row_of[index]), rules):
                    weight *= _ODDS_OF_A_SET
                if tiles.count(tile) > stock[tile]:
                    weight *= _ODDS_OF_A_SURPLUS
                weights[tile] = weight
        tiles[index] = max(weights, key=weights.__getitem__, default=tiles[index])
        confidence[index] = weights[tiles[index]] / sum(weights.values()) if weights else 0
    is_clear = [
        looks[index][tile] >= _CLEAR_BY_LOOK and confidence[index] >= _CLEAR
        for index, tile in enumerate(tiles)
    ]
    surplus = Counter(compress(tiles, is_clear)) - stock
    return [
        Guess(tile, clear and tile not in surplus, without(likely, [tile])[:_ALTERNATIVES])
        for tile, clear, likely in zip(tiles, is_clear, ranked, strict=True)
    ]


def _with_likely_box(tiles: list[Tile], rules: Rules) -> Rules:
    if len(without(tiles, box(rules))) <= _MISREADS_IN_A_BOX:
        return rules
    copies, jokers = box_size(rules, PLAYERS[-1])
    return replace(rules, copies=copies, jokers=jokers)
