"""Setting up: the pick for who starts, the racks and the pool."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from numbers import Integral
from random import Random, SystemRandom
from typing import TypedDict

from rummikub.core.errors import PositionError, RummikubError
from rummikub.core.position import check_position
from rummikub.core.rules import RACK_SIZE, Rules, box, for_players
from rummikub.core.tiles import JOKER, Table, Tile, Tiles, tiles_on, without, without_jokers

_PAIRS_FOR_A_REDEAL = 3

PickRound = tuple[tuple[int, Tile], ...]
"""Each seat still in the pick, with the tile that it picked."""


class PickJson(TypedDict):
    seat: int
    tile: str


@dataclass(frozen=True, slots=True)
class Deal:
    """All that chance decides in a game. The pool is drawn from its front."""

    racks: tuple[Tiles, ...]
    pool: Tiles
    first: int
    pick: tuple[PickRound, ...] = ()


@dataclass(frozen=True, slots=True)
class Start:
    """What everyone knows of how a game began. Only one set up from a position has a table."""

    table: Table = ()
    opened: tuple[int, ...] = ()
    """The seats that had already opened."""
    first_ruling: bool = field(default=False, compare=False)
    """The game comes from a version 1 record, whose turns had a looser ruling on jokers."""


FROM_SCRATCH = Start()


def make_rng(seed: int | None) -> Random:
    """The seed may be one of NumPy's integers, which `Random` itself refuses."""
    if seed is None:
        return SystemRandom()
    return Random(int(seed) if isinstance(seed, Integral) else seed)


def shuffle_and_deal(players: int, rules: Rules, rng: Random) -> Deal:
    tiles = list(box(rules, players))
    first, pick = pick_first(players, tiles, rng)
    while True:  # whatever the box and the players, more than half of all deals stand
        rng.shuffle(tiles)
        racks = tuple(tuple(tiles[s * RACK_SIZE : (s + 1) * RACK_SIZE]) for s in range(players))
        if not any(calls_for_redeal(rack, rules) for rack in racks):
            return Deal(racks, tuple(tiles[players * RACK_SIZE :]), first, pick)


def calls_for_redeal(rack: Tiles, rules: Rules) -> bool:
    if rules.redeal == "never":
        return False
    pairs = sum(count > 1 for tile, count in Counter(rack).items() if tile is not JOKER)
    return pairs >= _PAIRS_FOR_A_REDEAL


def is_whole_deal(deal: Deal, start: Start) -> bool:
    """Whether a game began with a full rack each, and nothing played."""
    return start == FROM_SCRATCH and all(len(rack) == RACK_SIZE for rack in deal.racks)


def is_misdeal(deal: Deal, start: Start, rules: Rules) -> bool:
    """Whether it should have been dealt again."""
    return any(calls_for_redeal(rack, rules) for rack in deal.racks) and is_whole_deal(deal, start)


def deal_around(
    racks: tuple[Tiles, ...], table: Table, first: int, rules: Rules, rng: Random
) -> Deal:
    """All other tiles are shuffled into the pool."""
    check_racks(racks, table, rules)
    if not isinstance(first, Integral) or first not in range(len(racks)):
        raise RummikubError(f"The seats are 0 to {len(racks) - 1}, not {first!r}.")
    pool = list(without(box(rules, len(racks)), tiles_on((*racks, *table))))
    rng.shuffle(pool)
    return Deal(racks, tuple(pool), int(first))


def check_racks(racks: tuple[Tiles, ...], table: Table, rules: Rules) -> None:
    """Raise unless a game could start with these racks and this table."""
    check_position(tiles_on(racks), table, for_players(rules, len(racks)))
    for rack in racks:
        check_not_empty(rack)


def check_not_empty(rack: Tiles) -> None:
    if not rack:
        raise PositionError("A rack is empty, so the game would be over.")


def pick_first(
    players: int, tiles: Sequence[Tile], rng: Random
) -> tuple[int, tuple[PickRound, ...]]:
    """The seat that starts, and each round of picking."""
    # A joker is picked again at once, which is the same as never picking one.
    numbered = without_jokers(tiles)
    seats = list(range(players))
    rounds = []
    while len(seats) > 1:
        picked = tuple(zip(seats, rng.sample(numbered, len(seats)), strict=True))
        highest = max(tile.number for _, tile in picked)
        seats = [seat for seat, tile in picked if tile.number == highest]
        rounds.append(picked)
    return seats[0], tuple(rounds)


def pick_as_json(rounds: Sequence[PickRound]) -> list[list[PickJson]]:
    return [[{"seat": seat, "tile": str(tile)} for seat, tile in picked] for picked in rounds]
