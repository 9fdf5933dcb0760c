"""The scores at the end of a game."""

from collections.abc import Collection, Sequence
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


def final_total(total: int, rules: Rules, *, opened: bool, could_open: bool = False) -> int:
    """What a rack of this total counts at the end.

    A player `could_open` if their rack held an opening when their last turn began.
    """
    if opened or rules.unopened_penalty is None:
        return total
    return rules.unopened_penalty * (2 if could_open else 1)


def score(
    racks: Sequence[TilesLike],
    *,
    rules: Rules = DEFAULT_RULES,
    unopened: Collection[int] = (),
    could_open: Collection[int] = (),
) -> Result:
    """Score a game from the racks as it ended, in seat order.

    For `unopened_penalty`, give the seats that never opened, and which of them `could_open`.
    """
    rows = [as_tiles(rack) for rack in racks]
    check_supply(tiles_on(rows), for_players(rules, len(rows)))
    if rows.count(()) > 1:
        raise PositionError("Only one rack can be empty: the game ends when a player goes out.")
    unopened = {*unopened, *could_open}
    for seat in unopened:
        if seat not in range(len(rows)):
            raise PositionError(f"The seats are 0 to {len(rows) - 1}, not {seat!r}.")
        if not rows[seat]:
            raise PositionError("A player who went out has opened.")
    totals = [
        final_total(
            rack_total(rack, rules), rules, opened=s not in unopened, could_open=s in could_open
        )
        for s, rack in enumerate(rows)
    ]
    return score_totals(totals, [len(rack) for rack in rows])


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


Finish = tuple[bool, int]


def finishes(scores: Sequence[int], winners: Sequence[int]) -> list[Finish]:
    """A sort key for each seat, greater for finishing ahead. A winner of a tie may score 0."""
    return [(seat in winners, points) for seat, points in enumerate(scores)]
