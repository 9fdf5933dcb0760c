"""The scores at the end of a game."""

from collections.abc import Sequence
from dataclasses import dataclass

from rummikub.core.errors import PositionError
from rummikub.core.notation import TilesLike, as_tiles
from rummikub.core.position import check_supply
from rummikub.core.rules import DEFAULT_RULES, Rules, for_players
from rummikub.core.tiles import JOKER, Tiles, tiles_on


@dataclass(frozen=True, slots=True)
class Result:
    """A finished game: a score for each seat, and the seats that won."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]


def rack_total(rack: Tiles, rules: Rules) -> int:
    return sum(rules.joker_penalty if tile is JOKER else tile.number for tile in rack)


def score(racks: Sequence[TilesLike], *, rules: Rules = DEFAULT_RULES) -> Result:
    """Score a game from the racks as it ended, in seat order."""
    rows = [as_tiles(rack) for rack in racks]
    check_supply(tiles_on(rows), for_players(rules, len(rows)))
    if rows.count(()) > 1:
        raise PositionError("Only one rack can be empty: the game ends when a player goes out.")
    return score_totals([rack_total(rack, rules) for rack in rows], [len(rack) for rack in rows])


def score_totals(totals: Sequence[int], tile_counts: Sequence[int]) -> Result:
    """The lowest total wins, and of equal totals the fewest tiles."""
    racks = list(zip(totals, tile_counts, strict=True))
    best = min(racks)
    winners = tuple(seat for seat, rack in enumerate(racks) if rack == best)
    scores = [best[0] - total for total in totals]
    share, odd_points = divmod(-sum(scores), len(winners))
    for order, seat in enumerate(winners):
        scores[seat] = share + (order < odd_points)
    return Result(tuple(scores), winners)
