"""The rule on where a joker retrieved from the table may go."""

from collections import Counter
from dataclasses import dataclass
from itertools import permutations

from rummikub.core.refusal import Reason, Refusal
from rummikub.core.rules import JokerReuse
from rummikub.core.sets import read_set
from rummikub.core.tiles import JOKER, TILES, Table, Tile, Tiles, holds, without


@dataclass(frozen=True, slots=True)
class TableJoker:
    """A joker as the turn began: its set, and the tile whose gap in a run it filled, if any."""

    home: Tiles
    gap: Tile | None

    @property
    def neighbours(self) -> Tiles:
        return tuple(tile for tile in self.home if tile is not JOKER)

    def stayed_in(self, final: Tiles) -> bool:
        return holds(final, self.home) or holds(self.home, final)

    def has_neighbour_in(self, tiles: Tiles) -> bool:
        return any(tile in tiles for tile in self.neighbours)


def table_jokers(table: Table) -> list[TableJoker]:
    jokers = []
    for home in table:
        if JOKER in home:
            gaps: list[Tile | None] = [*_gaps(home)]
            gaps += [None] * (home.count(JOKER) - len(gaps))
            jokers += [TableJoker(home, gap) for gap in gaps]
    return jokers


def joker_refusal(before: Table, after: Table, played: Tiles, reuse: JokerReuse) -> Refusal | None:
    """Jokers are alike, so a play stands if any account of which went where makes it legal."""
    jokers = table_jokers(before)
    if reuse == "free" or not jokers:
        return None
    places = [place for place, final in enumerate(after) for tile in final if tile is JOKER]
    hung_in: list[list[int]] = []
    lonely_in: list[list[int]] = []
    # An account gives the table's jokers their places; those left over came from the rack.
    for account in permutations(places):
        moves = list(zip(jokers, account, strict=False))
        if hung := [
            place for joker, place in moves if _is_hung(joker, after[place], before, after)
        ]:
            hung_in.append(hung)
            continue
        if reuse == "new_set":
            return None
        lonely = [
            place
            for joker, place in moves
            if place not in account[len(jokers) :] and _lacks_rack_tile(joker, after[place], played)
        ]
        if not lonely:
            return None
        lonely_in.append(lonely)
    reason = Reason.JOKER_NEEDS_RACK_TILE if lonely_in else Reason.JOKER_NEEDS_NEW_SET
    at_fault = min(lonely_in or hung_in, key=len)
    return Refusal(reason, tuple(sorted(set(at_fault))))


def _gaps(home: Tiles) -> list[Tile]:
    reading = read_set(home)
    numbered = sorted(tile for tile in home if tile is not JOKER)
    if not (reading and reading.is_run and numbered):
        return []
    return [tile for tile in TILES[numbered[0] : numbered[-1]] if tile not in home]


def _is_hung(joker: TableJoker, final: Tiles, before: Table, after: Table) -> bool:
    if joker.gap is not None and holds(final, (*joker.neighbours, joker.gap)):
        return True
    if joker.stayed_in(final):
        return False
    others = without(final, [JOKER])
    return any(
        holds(others, former)
        and not joker.has_neighbour_in(without(others, former))
        and _times_standing(former, after) < _times_standing(former, before)
        for former in before
    )


def _lacks_rack_tile(joker: TableJoker, final: Tiles, played: Tiles) -> bool:
    if joker.stayed_in(final) or joker.has_neighbour_in(final):
        return False
    return not any(tile in played for tile in final if tile is not JOKER)


def _times_standing(tiles: Tiles, table: Table) -> int:
    wanted = Counter(tiles)
    return sum(len(other) == len(tiles) and Counter(other) == wanted for other in table)
