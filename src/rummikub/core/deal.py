"""Setting up: the pick for who starts, the racks and the pool."""

from dataclasses import dataclass
from random import Random

from rummikub.core.rules import RACK_SIZE, Rules, box
from rummikub.core.tiles import JOKER, Tile, Tiles

PickRound = tuple[tuple[int, Tile], ...]
"""Each seat still in the pick, with the tile that it picked."""


@dataclass(frozen=True, slots=True)
class Deal:
    """All that chance decides in a game. The pool is drawn from its front."""

    racks: tuple[Tiles, ...]
    pool: Tiles
    first: int
    pick: tuple[PickRound, ...] = ()


def shuffle_and_deal(players: int, rules: Rules, random: Random) -> Deal:
    tiles = list(box(rules, players))
    first, pick = _pick_first(players, tiles, random)
    random.shuffle(tiles)
    racks = tuple(tuple(tiles[s * RACK_SIZE : (s + 1) * RACK_SIZE]) for s in range(players))
    return Deal(racks, tuple(tiles[players * RACK_SIZE :]), first, pick)


def _pick_first(
    players: int, tiles: list[Tile], random: Random
) -> tuple[int, tuple[PickRound, ...]]:
    # A joker is picked again at once, which is the same as never picking one.
    numbered = [tile for tile in tiles if tile is not JOKER]
    seats = list(range(players))
    rounds = []
    while len(seats) > 1:
        picked = tuple(zip(seats, random.sample(numbered, len(seats)), strict=True))
        highest = max(tile.number for _, tile in picked)
        seats = [seat for seat, tile in picked if tile.number == highest]
        rounds.append(picked)
    return seats[0], tuple(rounds)
